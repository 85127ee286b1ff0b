import pytest

from solvers import replay
from solvers.connections import Problem, Rules
from tests.brute_force import verdict
from tests.solvers.test_connections import random_position

PAGE = "connections/play.html#"
TILES = ["M&M", "20,000", "ICE CREAM", "CAFÉ", "A" * 28, "BASS", "BASS", "<i>x</i>"]


def pick(phone, tiles):
    phone.tap("I played something else")
    for tile in tiles:
        phone.key(tile)


def finish(phone, *groups):
    board = tuple(map(frozenset, groups))
    for _ in range(12):
        if not phone.move:
            break
        phone.key(verdict(board, phone.move.removeprefix("Play ")))
    return phone.text(".notice")


@pytest.mark.parametrize("fourth", "DEFGH")
def test_sure_of_three_always_wins(phone, fourth):
    phone.open(PAGE + "guide=three")
    assert "100% to win · proven best" in phone.odds
    assert "You win" in finish(phone, "ABC" + fourth, "DEFGH".replace(fourth, ""))


def test_a_game_of_sixteen_with_hunches_and_own_guesses(phone):
    phone.open(PAGE)
    phone.choose("Start with", 16)
    assert phone.odds.startswith("2,627,625 boards")
    for group in ("AEIM", "BFJN"):
        pick(phone, group)
        phone.key("correct")
    pick(phone, "CGK")
    phone.key("together")
    assert phone.odds == "5 splits left · 100% to win · proven best"
    assert "You win" in finish(phone, "AEIM", "BFJN", "CGKP", "DHLO")


def test_the_last_life_ends_the_game_and_undo_gives_it_back(phone):
    phone.open(PAGE + "lives=1")
    phone.key("wrong")
    assert "Out of lives" in phone.text(".notice")
    phone.tap("Undo")
    assert "lives=1" in phone.page.url


def test_an_earlier_guess_costs_no_further_life(phone):
    phone.open(PAGE + "lives=2&clues=ABCD-wrong")
    phone.tap("Add an earlier guess")
    for tile in "ABEF":
        phone.key(tile)
    phone.choose("They were", "wrong")
    phone.tap("Save")
    assert phone.odds.startswith("9 splits left · 33% to win")
    assert len(phone.texts("#left li")) == 9
    phone.tap("Undo")
    assert "lives=2" in phone.page.url


@pytest.mark.parametrize(
    ("address", "odds"),
    [
        ("items=8&clues=ABCD-one-away,ABCE-one-away", "6 splits"),
        ("items=12&clues=ABCD-one-away,ABCE-one-away", "350 boards"),
        ("items=16&clues=ABCD-one-away,ABCE-one-away", "80,850 boards"),
        ("items=16&clues=ABCD-one-away,ABCE-one-away,ABC-together", "63,525 boards"),
        ("items=16&clues=ABCD-one-away,ABCE-one-away,ABCF-one-away", "57,750 boards"),
        ("items=16&clues=ABCD-one-away,EFGH-one-away", "40,880 boards"),
        ("items=12&clues=ABCD-one-away,EFGH-correct", "16 splits"),
    ],
)
def test_published_counts(phone, address, odds):
    phone.open(PAGE + address)
    assert phone.odds.startswith(odds)


def test_only_a_third_one_away_makes_three_certain(phone):
    phone.open(PAGE + "items=16&clues=ABCD-one-away,ABCE-one-away")
    assert "Together" not in phone.text("#left")
    pick(phone, "ABCF")
    assert "5,775 of 80,850" in phone.text("#verdict")
    phone.key("one-away")
    assert "Together: ABC" in phone.texts("#left li")


@pytest.mark.parametrize(
    ("items", "turns"), [(8, 0), (8, 1), (8, 2), (12, 3), (12, 5), (16, 3), (16, 5)]
)
def test_rules_and_search_agree_with_python(phone, items, turns):
    phone.open(PAGE)
    for seed in range(12 if items == 8 else 3):
        rules = Rules(items, 1 + seed % 6, **random_position(seed, items, turns))
        hunches = [(h, kind) for kind in ("together", "apart") for h in getattr(rules, kind)]
        boards, counts, best = phone.page.evaluate(
            """async ([items, lives, clues]) => {
              const known = clues.map(([items, kind]) => ({ items, kind }));
              const census = takeCensus(items, known);
              const best = items === 8 && (await bestOfEight(census, 255, lives));
              return [census.boards, replyCounts(census, 2 ** items - 1, maskOf("BCEH")), best];
            }""",
            [items, rules.lives, [list(clue) for clue in (*rules.played, *hunches)]],
        )
        start = rules.start()
        assert boards == start.count
        assert {r: n for r, n in counts.items() if n} == {
            reply: after.count for reply, after in start.after("BCEH").items()
        }
        if items == 8:
            result = replay(Problem(rules).solve())
            assert best == {"guess": result.root.guess, "wins": result.wins}


@pytest.mark.parametrize(
    ("tiles", "verdict"),
    [("EFGH", "other four of row 1. It costs a life"), ("ABCD", "It is free"), ("ABEF", "A probe")],
)
def test_guesses_that_cannot_be_right_are_flagged(phone, tiles, verdict):
    phone.open(PAGE + "lives=3&clues=ABCD-one-away")
    pick(phone, tiles)
    assert verdict in phone.text("#verdict")


def test_a_contradiction_names_its_rows_and_can_be_fixed(phone):
    phone.open(PAGE + "items=16&lives=2&clues=ABCD-wrong,EFGH-one-away,ABC-together")
    assert "Rows 1 and 3 cannot both be true" in phone.text("#clash")
    assert phone.texts("#clash .turn") == ["ABCD Wrong", "ABC Together"]
    phone.tap("Remove row 3")
    assert "boards left" in phone.odds


@pytest.mark.parametrize("gap", ["\n", "\r\n\n", ", ", ",", "\t"])
def test_awkward_tiles_show_as_typed(phone, gap):
    phone.open(PAGE)
    phone.tap("Type the words")
    phone.fill("Type or paste", gap.join(TILES))
    phone.tap("Save")
    phone.page.reload()
    phone.settle()
    assert phone.texts(".tiles span") == TILES
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_short_list_of_words_is_kept_for_mending(phone):
    phone.open(PAGE)
    phone.tap("Type the words")
    phone.fill("Type or paste", "\n".join(TILES[:7]))
    phone.tap("Save")
    assert "7 words, and the board has 8" in phone.text("dialog .problem")
