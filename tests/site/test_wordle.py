"""Follows the cards and the articles of Wordle and Nerdle by what the pages show."""

import gzip
import json
import re

import pytest

from generator.games.wordle import proofs
from tests.brute_force import wordle_marks
from tests.site.reader import page_at, text_of

MARKS = {"s": "B", "i": "Y", "q": "Y", "u": "G"}


def strategy(site, guide):
    return json.loads((site / f"strategies/wordle/{guide}.json").read_bytes())


def weights(site, guide):
    rules = strategy(site, guide)["rules"]
    return dict(zip(rules["words"], rules.get("weights") or [1] * len(rules["words"]), strict=True))


def words_in(element):
    return [word.text.lower() for word in element.find_class("word")]


def marks_in(element):
    return "".join(MARKS[letter.tag] for letter in element.find_class("letters")[0])


def by_the_rule(words, weight_of):
    return max(words, key=lambda word: (weight_of[word], len(set(word))))


def figures_of(weight_of, opening, seconds):
    """The average and the games lost, for a reader with these second guesses and then the rule."""
    won = []

    def play(guess, left, turn):
        piles = {}
        for word in left:
            piles.setdefault(wordle_marks(word, guess), []).append(word)
        won.extend((weight_of[word], turn) for word in piles.pop("G" * len(guess), []))
        for reply, pile in piles.items() if turn < 6 else ():
            play((turn == 1 and seconds.get(reply)) or by_the_rule(pile, weight_of), pile, turn + 1)

    play(opening, list(weight_of), 1)
    whole, weight = sum(weight_of.values()), sum(weight for weight, _ in won)
    average = f"{sum(weight * turn for weight, turn in won) / weight:.2f}"
    return (
        average,
        f"1 in {round(whole / (whole - weight)):,} games" if whole > weight else "no game",
    )


@pytest.mark.parametrize("guide", ["popular", "nerdle", "mini-nerdle"])
def test_the_card_does_what_it_says(site, guide):
    path = site / f"wordle/{guide}/card.html"
    lines = page_at(path).find_class("seconds")[0]
    seconds = {marks_in(line): words_in(line)[0] for line in lines}
    average, lost = figures_of(weights(site, guide), words_in(page_at(path))[0], seconds)
    assert f"wins in {average} guesses on average, and loses {lost}" in text_of(path)


@pytest.mark.parametrize(
    ("article", "guide"), [("how-to-win", "popular"), ("how-to-win-nerdle", "nerdle")]
)
def test_an_article_measures_its_rule_and_its_example_follows_it(site, article, guide):
    path, weight_of = site / f"wordle/{article}.html", weights(site, guide)
    rows = page_at(path).find_class("worked")[0].xpath("tbody/tr")
    *guesses, secret = played = [row[0].text_content() for row in rows]
    assert f"Open with {played[0].upper()}." in text_of(path)
    assert f"rule wins in {figures_of(weight_of, played[0], {})[0]} guesses" in text_of(path)
    left = list(weight_of)
    for row, guess, following in zip(rows, guesses, played[1:], strict=False):
        assert marks_in(row) == wordle_marks(secret, guess)
        left = [word for word in left if wordle_marks(word, guess) == marks_in(row)]
        assert following == by_the_rule(left, weight_of) == row[1][0].text


def test_the_article_shows_a_true_way_out_of_the_trap(site):
    trap = page_at(site / "wordle/how-to-win.html").find_class("worked")[1].xpath("tbody/tr")
    piles = [(word, row) for row in trap for word in re.findall(r"\wight", row[1].text)]
    assert len(piles) == 8
    assert all(marks_in(row) == wordle_marks(word, row[0].text_content()) for word, row in piles)


@pytest.mark.parametrize(
    ("guide", "secrets", "total"), [("nerdle", 17723, 53512), ("mini-nerdle", 206, 544)]
)
def test_nerdle_is_proven_at_its_known_total(site, guide, secrets, total):
    entries = json.loads((site / "strategies.json").read_bytes())["strategies"]
    [entry] = (each for each in entries if each["path"] == f"strategies/wordle/{guide}.json")
    assert (entry["wins"], entry["total"], entry["standing"]) == (secrets, total, "proven")


@pytest.mark.parametrize(("guide", "count"), [("popular", "3,688 words"), ("nerdle", "17,723 eq")])
def test_a_guide_states_the_proof_of_its_opening_and_offers_the_ledger(site, guide, count):
    path = site / f"wordle/{guide}/index.html"
    assert f"a complete search tried all {count}" in text_of(path)
    [link] = page_at(path).xpath("//a[text()='the ledger of its proof']/@href")
    published = gzip.decompress((path.parent / link).read_bytes())
    assert published == (proofs.FOLDER / f"{guide}.json").read_bytes()


@pytest.mark.parametrize("page", ["popular/from-crane", "popular-hard/index"])
def test_no_other_tree_claims_that_its_opening_is_best(site, page):
    assert "complete search tried all" not in text_of(site / f"wordle/{page}.html")


def test_a_step_of_a_former_opening_leads_to_its_position_on_the_play_page(site):
    """As released, this step followed these two rows."""
    page = (site / "wordle/nerdle/from-48_2d_32_3d_16-41.html").read_text("utf-8")
    turns = "48-32%3D16-YBGYBYYB,17-4%2A4%3D1-GBGGBBGB"
    assert f'"#step-941": "../play.html#guide=nerdle&turns={turns}"' in page
