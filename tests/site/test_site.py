import gzip
import json
import re

import pytest

from generator.games.registry import GAMES
from solvers import read_strategy, replay
from solvers.words import polite
from tests.site.reader import broken_links, page_at, target_of, text_of
from tests.site.test_following import crack, wins_word


@pytest.mark.sweep
def test_every_link_and_anchor_leads_somewhere(site):
    assert list(broken_links(site)) == []


@pytest.mark.sweep
def test_no_page_loads_from_another_host(site):
    pattern = re.compile(r'<(?:script|link|img)[^>]*(?:src|href)="(?:https?:)?//')
    assert [path for path in site.rglob("*.html") if pattern.search(path.read_text("utf-8"))] == []


def test_no_markdown_is_left_unread(site):
    pattern = re.compile(r"<p>(?:[-*+#|]|&#\d+;|\d+\.) ")
    pages = [*site.glob("*.html"), *site.glob("*/*.html"), *site.glob("*/*/index.html")]
    assert [path for path in pages if pattern.search(path.read_text("utf-8"))] == []


def test_ids_are_unique_among_diagrams(site):
    for name in ("how-to-win", "no-idea/lives-6", "sixteen/lives-4"):
        ids = page_at(site / f"connections/{name}.html").xpath("//article//@id")
        assert len(ids) == len(set(ids)) > 5


def test_the_home_page_leads_into_each_game_with_the_most_played_first(site):
    games = {
        game.findtext("a/h2"): game for game in page_at(site / "index.html").find_class("game")
    }
    assert list(games)[:5] == ["Wordle", "Connections", "Hangman", "Mastermind", "Nerdle"]
    ways_in = {title: game.xpath("p/a/@href") for title, game in games.items()}
    # With no guide in the address, the page goes on with the player's own settings.
    assert ways_in["Wordle"] == ["wordle/play.html", "wordle/play.html#open=result"]
    assert ways_in["Nerdle"][:2] == [
        "wordle/play.html#guide=nerdle",
        "wordle/play.html#guide=mini-nerdle",
    ]
    best = replay(read_strategy(site / "strategies/wordle/popular.json"))
    assert f"{best.weighted_average:.2f} guesses" in games["Wordle"].text_content()
    assert "any code in 5 guesses" in games["Mastermind"].text_content()


def test_the_menu_has_the_daily_puzzles_progress_and_offline_use(site):
    listed = page_at(site / "hangman/index.html").get_element_by_id("menu").xpath(".//@href")
    assert {"../progress.html", "../offline.html", "../wordle/play.html#practice=daily"} <= {
        *listed
    }
    assert "../connections/play.html#practice=daily" not in listed


@pytest.mark.parametrize("game", [game.name for game in GAMES.values() if game.play_title])
def test_each_game_has_an_article_that_leads_to_play(site, game):
    assert f"{game}/how-to-win.html" in page_at(site / "index.html").xpath("//article//@href")
    article = page_at(site / game / "how-to-win.html").find(".//article")
    assert article[1].get("class") == "rule"
    taught = {"use-every-clue", "split-what-is-left", "look-ahead"}  # The progress page links here.
    assert taught <= set(article.xpath(".//@id"))
    assert any("play.html" in link for link in article.xpath(".//@href"))


def test_connections_has_one_word_for_a_grouping(site):
    for path in site.glob("connections/**/*.html"):
        for article in page_at(path).iter("article"):
            assert not re.findall(r"\b(?:split|board)s?\b", article.text_content(), re.I), path


def test_only_the_footer_leads_from_the_readers_pages_to_the_manual(site):
    pages = [*site.glob("*.html"), *site.glob("*/*.html"), *site.glob("*/*/index.html")]
    for path in (path for path in pages if path.parent.name != "manual"):
        assert page_at(path).xpath("//main//a[contains(@href, 'manual/')]") == []


def test_the_renaming_of_colours_comes_before_the_table(site):
    text = text_of(site / "mastermind/4x6-from-1234/index.html")
    assert text.index("call them 1 to 4") < text.index("give each a number") < text.index("Step 1")


def test_no_page_is_huge_and_the_site_is_within_its_limit(site):
    sizes = {path: path.stat().st_size for path in site.rglob("*") if path.is_file()}
    assert [path for path, size in sizes.items() if path.suffix == ".html" and size > 250_000] == []
    assert sum(sizes.values()) < 181_000_000


def test_the_parts_of_a_whole_tree_join_up(site):
    folder, lines = site / "mastermind/5x8-within-7", []
    for link in page_at(folder / "tree.html").find_class("parts")[0]:
        part = (
            page_at(folder / link.get("href")).find_class("tree")[0].text.expandtabs().splitlines()
        )
        assert part[0] == "11234"
        way = 0  # The moves that lead to a part are repeated from the one before.
        for line in lines:
            way += line == part[way]
        lines += part[way:]
    assert lines == (folder / "tree.txt").read_text().splitlines()


@pytest.mark.sweep
def test_strategies_holds_only_strategy_files_and_each_is_linked(site):
    linked = {
        target_of(path, address)[0]
        for page in ("index", "lives-*", "from-?????", "from-*_3d_??")
        for path in site.glob(f"*/*/{page}.html")
        for address in page_at(path).xpath("//a[@download]/@href")
    }
    files = [path for path in (site / "strategies").rglob("*") if path.is_file()]
    # The replaced guide's file stays for the links that others have made to it.
    assert set(files) - linked == {site / "strategies/mastermind/5x8/strategy.json"}
    unproven = set()
    for path in files:
        unpack = gzip.decompress if path.suffix == ".gz" else bytes
        strategy = json.loads(
            unpack(path.read_bytes())
        )  # Building each tree takes ten times as long.
        assert strategy["game"] in path.parts
        assert strategy["tree"]["guess"]
        if not strategy["proven"] and "-lives-" not in path.name:
            unproven.add((strategy["game"], path.parent.name))
    assert {name for game, name in unproven if game != "wordle"} == {"4x6-knuth"}


@pytest.mark.parametrize(
    ("page", "facts"),
    [
        ("mastermind/4x6-knuth/index", ["1134for cluesB0W2", "3521B0W2", "4612B1W1"]),
        ("mastermind/4x6-knuth/index", ["694 codes take this guide 5 guesses"]),
        ("mastermind/how-to-win", ["about 4.6 guesses", "lowest code that fits 5.76 9", "5,625"]),
        (
            "mastermind/how-to-win",
            ["5,600 guesses", "1122 13 256 4.40", "rule 4.48 5"],
        ),
        (
            "mastermind/how-to-win",
            ["leaves 16 codes", "1213", "leaves 6 codes", "more than 4"],
        ),
        ("mastermind/5x7/index", ["85,645", "7 guesses at most", "proven best"]),
        ("mastermind/index", ["Mastermind for Kids", "Mini Mastermind", "Hit & Blow"]),
        ("mastermind/blind", ["1,296 different sets"]),
        ("connections/how-to-win", ["35 → 17 → 8 → 4 → 2 → 1", "5 31 28 26", "ACEG or ADEF"]),
        ("connections/how-to-win", ["16 25% 79% 100% 12 25% 70% 100% 8 25% 50%", "only 16 still"]),
        (
            "connections/how-to-win",
            ["2,627,625 111", "5,775 49", "with 4 lives 80.0% 100.0%"],
        ),
        ("hangman/everyday/odds", ["loses 3,003", "loses 2,500"]),
        ("hangman/how-to-win", ["1 of 4", "2 of 4", "other letters of WINDOW"]),
    ],
)
def test_articles_state_the_published_figures(site, page, facts):
    text = text_of(site / f"{page}.html")
    assert [fact for fact in facts if fact not in text] == []


def test_the_full_list_beats_or_ties_the_top_six_letters(site):
    rows = page_at(site / "hangman/full/index.html").xpath("//table[.//th='Lost']/tbody/tr")
    lost = [int(row[2].text.replace(",", "")) for row in rows]
    assert [row[0].text for row in rows[:7]] == list("3456789")
    assert all(map(int.__le__, lost, [494, 1591, 1756, 1212, 670, 58, 2]))


def test_showcases_skip_slurs_but_not_their_innocent_neighbours():
    assert polite(["jazz", "fucks", "fag", "class", "title", "cocky"]) == [
        *("jazz", "class", "title", "cocky")
    ]


def test_search_leaves_out_the_tables(site):
    entries = json.loads((site / "search/search_index.json").read_text("utf-8"))["docs"]
    assert any("probe" in entry["text"] for entry in entries)
    assert not [entry for entry in entries if re.search(r"page-\d", entry["location"])]


def test_own_guides_are_complete_and_keep_text_as_text(command, tmp_path):
    title = "<b>M&M</b> *3x5* [a](b) | {{ x }} {#y} `z` \\ $1 \"q\" 'r' </script>"
    words = ["niño", "año", "straße", "ёжик", "чай", "cat", "cot"]
    (tmp_path / "words.csv").write_text("\n".join(words), "utf-16")
    entries = {
        "mastermind": "pegs = 3\ncolours = 5",
        "connections": "",
        "hangman": 'words="words.csv"',
    }
    common = f'name = "own"\ntitle = {json.dumps(title)}\nabout = {json.dumps(title)}'
    (tmp_path / "my.toml").write_text(
        "\n".join(f"[[{g}]]\n{common}\n{e}" for g, e in entries.items())
    )
    command("site --catalog my.toml --out out")

    out = tmp_path / "out"
    assert list(broken_links(out)) == []
    for game in entries:
        page = page_at(out / game / "own/index.html")
        assert page.find(".//h1").text_content() == title
        assert page.find(".//title").text.startswith(title)
        assert title in text_of(out / game / "index.html")
        listing = page_at(out / game / "play.html").get_element_by_id("guides").text
        assert json.loads(listing)[0]["title"] == title
    assert not [path for path in out.rglob("*.html") if "<b>M" in path.read_text("utf-8")]
    assert crack(out / "mastermind/own/index.html", "543")[-1] == "543"
    for word in words:
        shown = "".join(letter if letter == "ß" else letter.upper() for letter in word)
        assert wins_word(out / f"hangman/own/length-{len(word)}.html", shown)
