import pytest

from tests.brute_force import key_pegs

PAGE = "mastermind/play.html#"


def finish(phone, secret):
    """Tap true replies to the end, and return each piece of advice."""
    seen = []
    while "Solved" not in phone.text():
        seen.append(phone.advice)
        phone.key(key_pegs(secret, phone.move))
        assert len(seen) < 10
    assert phone.move == secret
    return seen


def test_knuths_game_against_2342(phone):
    phone.open(PAGE + "guide=4x6-knuth")
    assert "4.48 guesses on average" in phone.odds  # 5801 / 1296
    seen = finish(phone, "2342")
    assert [guess for guess, _, _ in seen] == ["1122", "1134", "3521", "4612", "2342"]
    assert seen[0] == ("1122", "rule", 1296)


@pytest.mark.quick
@pytest.mark.parametrize(
    ("guide", "secret"), [("4x6", "6543"), ("5x8", "87781"), ("bulls-and-cows", "0981")]
)
def test_a_whole_game_in_a_guide(phone, guide, secret):
    phone.open(f"{PAGE}guide={guide}")
    assert {said for _, said, _ in finish(phone, secret)[:2]} == {"proven"}


def test_an_own_row_is_its_pegs_and_the_reply_and_is_priced_first(phone):
    phone.open(PAGE + "guide=4x6&turns=1234-B1W1,5566-B0W1")
    keypad = phone.page.locator(".keypad").bounding_box()
    for peg in ("1 red", "3 yellow", "5 white", "5 white"):
        phone.tap(peg)
        assert phone.page.locator(".keypad").bounding_box() == keypad
    assert "3.00 guesses on average your move gives up 0.13 guesses" in phone.odds  # 180 and 172
    assert phone.advice[1:] == ("proven", 60)
    phone.key("B1W1")
    assert phone.rows[2] == "1355B1W1"
    assert {said for _, said, _ in finish(phone, "1613")} == {"proven"}


def test_typing_plays_without_a_pause_between_keys(phone):
    phone.open(PAGE + "guide=4x6")
    phone.type(*"1239", "5", "Backspace", *"411", *"556601")
    assert phone.rows == ["1234B1W1", "5566B0W1"]
    advised = phone.advice[0]
    phone.type("Enter", *"31")
    assert "3 black, 1 white can never happen" in phone.text(".prompt")
    phone.type(*"b1w1")
    assert phone.rows[2] == f"{advised}B1W1"


def test_only_possible_replies_are_plain(phone):
    phone.open(PAGE + "guide=4x6-knuth&turns=1122-B0W3")
    assert (phone.move, "only narrows it down" in phone.text()) == ("1213", True)
    possible = phone.page.locator("#replies button:not(.dimmed)").all()
    assert {button.get_attribute("data-key") for button in possible} == {
        key_pegs(code, "1213") for code in phone.texts("#left li")
    }
    assert len(phone.texts("#left li")) == 16
    assert not phone.page.locator('[data-key="B3W1"]').count()


def test_a_contradiction_names_its_rows_and_can_be_fixed(phone):
    phone.open(PAGE + "guide=5x8&turns=12345-B0W5,88888-B0W0,45132-B1W0")
    assert "Rows 1 and 3 cannot both be true" in phone.text("#clash")
    assert phone.texts("#clash .turn") == ["12345B0W5", "45132B1W0"]
    phone.tap("Edit row 3")
    phone.choose("Reply", "B1W4")
    phone.tap("Save")
    assert "codes left" in phone.odds


def test_a_repeat_is_refused_where_repeats_are_off(phone):
    phone.open(PAGE + "guide=bulls-and-cows")
    phone.type(*"44")
    assert "has a repeat" in phone.text(".prompt")
    phone.type(*"089")
    phone.tap("0 bulls, 0 cows")
    assert phone.odds.startswith("360 numbers left")


def first_peg(phone):
    return phone.page.locator(".keypad button").first.get_attribute("aria-label")


def test_colours_are_remembered_and_travel_with_a_link(phone, new_phone):
    phone.open(PAGE)
    phone.change_game("Classic with blanks")
    usual = phone.address
    phone.tap("Colours")
    phone.choose("Colour 1", "pink")
    phone.tap("Save")
    friend = new_phone()
    friend.open(phone.address)
    assert first_peg(friend) == "1 pink"
    phone.open(usual)
    assert first_peg(phone) == "1 red"
    phone.open(PAGE)
    assert (phone.advice[2], first_peg(phone)) == (2401, "1 pink")


def test_the_blank_is_an_empty_hole_in_play_and_in_the_tables(phone):
    phone.open(PAGE + "guide=4x7")
    assert phone.page.get_by_role("button", name="7 empty").first.locator(".empty").count() == 1
    phone.open("mastermind/4x7/index.html")
    assert phone.texts(".swatch:has(.colour-name)")[-1] == "7 empty"
    assert phone.page.locator(".c7").count() == 0
