import random

import pytest

from solvers.mastermind import Rules
from tests.brute_force import all_codes, key_pegs, split_by


def finish(phone, secret):
    """Tap true replies to the end, and return each guess with the odds shown beside it."""
    seen = []
    while "Solved" not in phone.text():
        seen.append((phone.move, phone.odds))
        phone.key(key_pegs(secret, phone.move))
        assert len(seen) < 10
    assert phone.move == secret
    return seen


def play_own(phone, guess):
    phone.tap("I played something else")
    phone.fill("Or type it", guess)
    phone.tap("Save")


def test_knuths_game_against_2342(phone):
    phone.open("mastermind/play.html#guide=4x6-knuth")
    assert [guess for guess, _ in finish(phone, "2342")] == ["1122", "1134", "3521", "4612", "2342"]


@pytest.mark.parametrize(
    ("guide", "secret", "standing"),
    [
        ("4x6", "6543", "proven"),
        ("5x8", "87781", "best found"),
        ("bulls-and-cows", "0981", "proven"),
    ],
)
def test_a_whole_game_in_a_guide(phone, guide, secret, standing):
    phone.open(f"mastermind/play.html#guide={guide}")
    assert all(standing in odds for _, odds in finish(phone, secret))


@pytest.mark.parametrize(
    ("opening", "total"),
    [("6525", 5626), ("6142", 5673), ("5335", 5702), ("4244", 5791), ("6666", 6318)],
)
def test_any_opening_maps_onto_its_proven_continuation(phone, opening, total):
    phone.open("mastermind/play.html#guide=4x6")
    played = phone.page.evaluate(
        """async (opening) => {
          const [guide] = BOX_GUIDES, book = new Codebook(guide.box);
          const cost = async (turns, guess) => {
            const left = book.candidates(turns);
            let total = left.length;
            for (const reply of book.classes(left, guess).keys()) {
              if (reply === "B4W0") continue;
              const later = [...turns, { guess, reply }];
              const advice = await advise(guide, book, later, book.candidates(later));
              if (!advice.standing.startsWith("proven best")) throw Error(advice.standing);
              total += await cost(later, advice.guess);
            }
            return total;
          };
          return cost([], opening);
        }""",
        opening,
    )
    assert played == total


def test_a_game_that_leaves_the_guide(phone):
    phone.open("mastermind/play.html#guide=4x6&turns=1123-B0W1")
    phone.tap("I played something else")
    for peg in ("6 orange", "6 orange", "6 orange", "5 white"):
        phone.tap(peg)
    phone.tap("Save")
    seen = finish(phone, "4536")
    assert seen[0][0] == "6665"
    assert all("live suggestion" in odds for _, odds in seen[1:])


@pytest.mark.parametrize(("guide", "box"), [("4x6", (4, 6)), ("4x8-no-repeats", (4, 8, False))])
@pytest.mark.parametrize("seed", range(3))
def test_rules_and_live_moves_agree_with_python(phone, guide, box, seed):
    dice, codes, position = random.Random(seed), all_codes(*box), Rules(*box).start()
    secret, *guesses = dice.sample(codes, 3)
    for guess in guesses:
        position = position.after(guess)[key_pegs(secret, guess)]
    turns = ",".join(f"{guess}-{key_pegs(secret, guess)}" for guess in guesses)
    phone.open(f"mastermind/play.html#guide={guide}&turns={turns}")

    def left(guess):
        classes = split_by(lambda code: key_pegs(code, guess), position.secrets())
        return sum(len(part) ** 2 for part in classes.values() if part != (guess,))

    assert phone.odds.startswith(f"{position.count} code")
    assert left(phone.move) == min(map(left, codes))
    possible = phone.page.locator("#replies button:not(.dimmed)").all()
    assert {button.get_attribute("data-key") for button in possible} == set(
        position.after(phone.move)
    )


def test_scores_agree_with_python_on_the_widest_boxes(phone):
    phone.open("mastermind/play.html")
    for box in (Rules(4, 10), Rules(5, 8), Rules(8, 4), Rules(8, 8, False)):
        secret, *guesses = random.Random(1).sample(box.codes(), 200)
        scores = phone.page.evaluate(
            """([box, secret, guesses]) => {
              const book = new Codebook(box), one = [book.codes.indexOf(secret)];
              return guesses.map((guess) => [...book.classes(one, guess).keys()][0]);
            }""",
            [box.to_json(), secret, guesses],
        )
        assert scores == [key_pegs(secret, guess) for guess in guesses]


def test_a_contradiction_names_its_rows_and_can_be_fixed(phone):
    phone.open("mastermind/play.html#guide=5x8&turns=12345-B0W5,88888-B0W0,45132-B1W0")
    assert "Rows 1 and 3 cannot both be true" in phone.text("#clash")
    assert phone.texts("#clash .turn") == ["12345B0W5", "45132B1W0"]
    phone.tap("Edit row 3")
    phone.choose("Reply", "B1W4")
    phone.tap("Save")
    assert "codes left" in phone.odds


def test_a_repeat_is_refused_where_repeats_are_off(phone):
    phone.open("mastermind/play.html#guide=bulls-and-cows")
    play_own(phone, "4489")
    assert "has a repeat" in phone.text("dialog .problem")
    phone.fill("Or type it", "4089")
    phone.tap("Save")
    phone.tap("0 bulls, 0 cows")
    assert phone.odds.startswith("360 numbers left")


def test_a_probe_is_flagged_and_few_codes_are_listed(phone):
    phone.open("mastermind/play.html#guide=4x6-knuth&turns=1122-B0W3")
    assert (phone.move, "cannot win" in phone.text()) == ("1213", True)
    assert not phone.page.locator('[data-key="B3W1"]').count()
    phone.key("B1W1")
    assert len(phone.texts("#left li")) == int(phone.odds.split()[0])


def test_the_box_and_its_colours_are_remembered(phone):
    phone.open("mastermind/play.html")
    phone.choose("Box", "4x7")
    phone.tap("Colours")
    phone.choose("Colour 1", "pink")
    phone.tap("Save")
    phone.open("mastermind/play.html")
    assert phone.odds.startswith("2,401 codes")
    assert phone.page.locator("#move .code").get_attribute("aria-label").startswith("1 pink")
