"""Wordle's play page, as a player uses it."""

import json
from datetime import datetime

import pytest

from tests.browser.players import tile_taps
from tests.browser.test_review import shared
from tests.brute_force import uses_hints, wordle_marks

PLAY = "wordle/play.html#"
WORDS = "Type your guesses"
SQUARES = "⬛🟦⬛⬛🟧\n🟧🟧🟧🟧🟧"


def take_the_advice(phone, secret):
    rows = []
    while not phone.page.locator("#ending").count():
        guess, standing, count = phone.advice
        assert standing == "proven" or count > 40
        rows.append((guess, wordle_marks(secret, guess)))
        phone.type("Enter", *rows[-1][1], "Enter")
    return rows


def review(phone, text):
    phone.menu("Review my game")
    phone.fill(WORDS, text)
    phone.tap("Review it")


def settings(phone):
    return phone.text("#settings")


@pytest.mark.parametrize(
    ("setup", "secret"),
    [
        ("guide=popular", "watch"),
        ("guide=popular&length=8", "elephant"),
        ("guide=popular&language=es&length=4", "niño"),
        ("guide=popular&language=de", "glück"),
        ("guide=nerdle", "96/8-7=5"),
    ],
)
def test_the_advice_wins(phone, setup, secret):
    phone.open(PLAY + setup)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    assert take_the_advice(phone, secret)[-1][0] == secret
    assert f" in {len(phone.rows)} guesses" in phone.text("#ending.won")
    assert phone.attributes("data-grade") == ["best"] * len(phone.rows)


def test_in_hard_mode_the_advice_uses_every_hint(phone):
    phone.open(PLAY + "guide=popular-hard")
    rows = take_the_advice(phone, "night")
    assert all(uses_hints(rows[n][0], *row) for n in range(len(rows)) for row in rows[:n])


def test_hard_mode_names_the_hint_that_a_word_breaks(phone):
    phone.open(PLAY + "guide=popular-hard&turns=tarse-BGBBY")
    for word, hint in (("candy", "must use E"), ("ebony", "must have A in second place")):
        phone.type(*word, *"bgbby", "Enter")
        assert (hint in phone.line, len(phone.rows)) == (True, 1)
        phone.type("Escape")


@pytest.mark.quick
def test_any_word_is_graded_and_the_opening_is_remembered(phone):
    phone.open(PLAY)
    phone.keys("qajaq")
    assert "Blunder" in phone.line
    phone.play(*tile_taps("qajaq", "BYBBB"), "#next")
    assert phone.rows == ["qajaq-BYBBB"]
    keys = [phone.page.locator(f"[data-key={key}]").get_attribute("aria-label") for key in "aqz"]
    assert keys == ["a, yellow", "q, grey", None]
    phone.open("wordle/play.html")
    phone.tap("Your usual: qajaq")
    assert phone.text(".open .tiles") == "qajaq"


def test_a_half_typed_word_cannot_enter_the_advice_by_mistake(phone):
    phone.open(PLAY + "guide=popular")
    phone.mark("BBBBB")
    phone.keys("cra")
    phone.next()
    assert phone.rows == []


def test_a_game_from_the_keyboard(phone):
    phone.open(PLAY + "guide=popular")
    phone.type(*"cranx", "Backspace", "e", *"bg", "Backspace", *"ybbg", "Enter")
    advice = phone.advice[0]
    phone.type("Enter", *"ggggg", "Enter", "Enter")
    assert phone.rows == ["crane-BYBBG", f"{advice}-GGGGG"]


def test_a_word_that_the_game_refuses_gives_way_to_the_next_best(phone):
    phone.open(PLAY + "guide=popular&turns=crane-BYBBG,moist-BYBBB")
    first = phone.advice[0]
    phone.panel("moves")
    phone.tap(f"My game does not accept {first.upper()}")
    assert first not in (phone.advice[0], *phone.attributes("data-move"))
    assert f"without {first.upper()}" in settings(phone)
    phone.tap(f"Allow {first.upper()} again")
    assert phone.advice[0] == first


def test_clashing_rows_are_marked_and_an_open_correction_is_not_lost(phone):
    phone.open(PLAY + "guide=popular&turns=crane-GBBBB,jumpy-BBBBB,cloth-BBBBB")
    assert "rows 1 and 3 cannot both be true" in phone.line
    assert len(phone.attributes("data-doubt")) == 2
    phone.play("[data-turn^=cloth] button", *tile_taps("cloth", "GYBBB"))
    phone.reload()
    phone.play("[data-turn^=jumpy] button")
    phone.tap("Cancel")
    assert phone.rows == ["crane-GBBBB", "jumpy-BBBBB", "cloth-GYBBB"]
    assert phone.advice[2] > 0


@pytest.mark.parametrize(
    ("guide", "guesses"),
    [("popular", "words that most people know"), ("nerdle", "only possible answers")],
)
def test_a_proven_opening_says_which_guesses_were_tried(phone, guide, guesses):
    phone.open(f"{PLAY}guide={guide}")
    claim = f"Proven best, if the answer is on our list and you play {guesses}."
    assert claim in phone.panel("why")


def test_a_pasted_list_is_played_until_it_runs_out(phone):
    phone.open(PLAY + "guide=popular&open=list")
    phone.fill("Paste", "Night, light, MIGHT, sight, cat, planet")
    phone.play(".submit")
    assert (phone.advice[1:], settings(phone)) == (("proven", 4), "My list, 5 letters")
    phone.type(*"night", *"bbbbb", "Enter")
    assert "Check the colours: no word on your list fits" in phone.line
    assert phone.advice[2] > 100


def test_a_word_on_no_list_can_still_be_played_to_the_end(phone):
    phone.open(PLAY + "guide=popular&turns=qqqqa-GGGGB")
    assert "no word that the page knows fits row 1" in phone.line
    phone.type(*"qqqqx", *"ggggg", "Enter")
    assert " in 2 guesses" in phone.text("#ending.won")


def test_six_misses_lose_and_practice_then_shows_the_word(phone):
    phone.open(PLAY + "guide=popular&practice=seed")
    for _ in range(6):
        phone.type(*"qajaq", "Enter")
    assert phone.page.locator("#ending.lost").count() == 1
    assert "It was " in phone.text("#result")


def test_the_players_usual_game_outlasts_the_home_page_and_the_daily_puzzle(phone):
    phone.open(PLAY + "open=settings")
    phone.choose("Words", "es")
    phone.play("[type=checkbox]")
    phone.open("index.html")
    phone.page.locator('main a[href$="wordle/play.html"]:visible').first.click()
    phone.settle()
    assert settings(phone) == "Spanish, 5 letters, hard mode"
    phone.menu("Daily puzzle")
    assert settings(phone) == "English, 5 letters"
    phone.menu("Get help with a game")
    assert settings(phone) == "Spanish, 5 letters, hard mode"


@pytest.mark.quick
def test_the_words_alone_give_a_review(phone):
    phone.open(PLAY + "guide=popular&turns=slate-BBBYG,route-GGGGG&open=result")
    phone.fill(WORDS, "Crane south\nTough!\nshave")
    phone.reload()
    assert "Tough!" in phone.text("dialog s")
    phone.tap("Review it")
    assert phone.rows == ["crane-BBGBG", "south-GBBBY", "shave-GGGGG"]
    assert phone.attributes("data-move") == ["crane", "south", "shave"]


def test_a_lost_game_takes_its_answer_and_ends_with_the_guides_way_to_it(phone):
    phone.open(PLAY + "open=result")
    phone.fill(WORDS, "fight light might night right sight")
    phone.fill("If you lost", "TIGHT")
    phone.type("Enter")
    assert phone.rows[-1] == "sight-BGGGG"
    assert "It was tight" in phone.text("#result")
    assert phone.texts("#guide-game li")[-1] == "tight"
    assert "tight" not in "".join(shared(phone)).lower()


def test_squares_alone_ask_for_their_words_and_take_none_from_the_game_before(phone):
    phone.open(PLAY + "guide=popular&turns=slate-BBBYG,route-GGGGG&open=result")
    phone.fill(WORDS, SQUARES)
    phone.tap("Type the words on the board")
    assert phone.rows == ["-BYBBG", "-GGGGG"]
    phone.type(*"crane", "Enter", "Enter", *"route", "Enter")
    assert phone.attributes("data-move") == ["crane", "route"]


def test_a_starred_paste_sets_hard_mode_for_that_game_alone(phone):
    phone.open(PLAY)
    for go_on in (lambda: review(phone, "crane south shave"), lambda: phone.tap("New game")):
        review(phone, f"Wordle 1,234 2/6*\n{SQUARES}\ncrane route")
        assert settings(phone) == "English, 5 letters, hard mode"
        go_on()
        assert settings(phone) == "English, 5 letters"


def test_a_finished_game_with_a_doubtful_row_says_so_and_is_not_yet_kept(phone):
    phone.open(PLAY + "guide=popular&turns=crane-BYBBG,route-GGGGG&doubt=1")
    kept = "Object.keys(localStorage).filter((key) => key.includes('progress')).length"
    assert ("Check row 1" in phone.text("#result"), phone.page.evaluate(kept)) == (True, 0)
    phone.tap("All is right")
    assert phone.page.evaluate(kept) == 1


def test_used_answers_are_pasted_once_and_grow_with_the_players_own_games(new_phone):
    def used_on(day):
        phone.page.clock.set_fixed_time(datetime(2027, 3, day, 12))
        phone.open("wordle/play.html")
        phone.type(*"fight", *"bgggg", "Enter")
        phone.panel("left")
        return settings(phone), sorted(phone.texts("#left li:has(.used) .piece"))

    phone = new_phone()
    phone.page.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    phone.open(PLAY + "open=used")
    phone.fill("Past answers", "Night\nLIGHT")
    phone.tap("Save")
    review(phone, "crane might")
    reviewed = phone.address, phone.text("#review")
    phone.open(PLAY + "guide=popular&language=es&turns=perro-GGGGG")
    assert used_on(2) == ("English, 5 letters, 3 used answers", ["light", "might", "night"])
    phone.open(f"{reviewed[0]}&review=on")
    assert phone.text("#review") == reviewed[1]

    phone.open("progress.html")
    with phone.page.expect_download() as download:
        phone.page.get_by_role("button", name="Export").click()
    records = json.loads(download.value.path().read_bytes())["records"]
    assert [each["words"] for each in records if each["type"] == "used"] == [["night", "light"]]
    phone.page.evaluate("localStorage.clear()")
    phone.page.set_input_files("[type=file]", download.value.path())
    phone.page.get_by_text("Imported 3 records").wait_for()
    assert used_on(2)[1] == ["light", "might", "night"]


def test_nerdle_refuses_a_false_equation_and_reads_its_shared_result(phone):
    phone.open(PLAY + "guide=nerdle")
    phone.keys("12+35=48")
    assert phone.text("#line .warning") == "12+35 is 47, not 48."
    phone.mark("B" * 8)
    phone.next()
    assert phone.rows == []
    review(phone, "nerdlegame 728 2/6\n🟪🟪⬛🟪⬛🟩🟩🟪\n🟩🟩🟩🟩🟩🟩🟩🟩\n48-32=16 3*4+6=18")
    assert phone.rows == ["48-32=16-YYBYBGGY", "3*4+6=18-GGGGGGGG"]
    text, link = shared(phone)
    assert text.startswith("Nerdle: Solved in 2 guesses")
    phone.open(link)
    phone.tap("Show the review")
    assert phone.attributes("data-move") == ["48-32=16", "3*4+6=18"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ("turns=cran-BBBBB", "“cran” should have 5 letters"),
        ("turns=cr4ne-BBBBB", "letters only"),
        ("turns=crane-BBXBB", "G, Y or B"),
        ("length=9", "from 4 to 8"),
        ("next=cranes", "5 letters"),
        ("language=xx", "“language”"),
    ],
)
def test_a_damaged_link_names_its_fault(phone, fields, fault):
    phone.open(PLAY + fields)
    assert fault in phone.text(".warning")


def test_a_game_that_was_left_for_the_home_page_can_be_taken_up_again(phone):
    phone.open("wordle/play.html#turns=crane-BYBBG&next=sou")
    phone.open("wordle/play.html")
    phone.tap("Go on with your last game")
    assert phone.rows == ["crane-BYBBG"]
    assert "next=sou" in phone.address
    phone.open("wordle/play.html#turns=crane-GGGGG")
    phone.open("wordle/play.html")
    assert "last game" not in phone.text()


def test_typed_words_outlast_closing_their_form_and_a_slip_is_pointed_out(phone):
    phone.open("wordle/play.html")
    phone.tap("Review my game")
    phone.fill(WORDS, "crane slaet shave")
    phone.tap("Close")
    phone.tap("Review my game")
    assert len(phone.attributes("data-row")) == 3
    assert "does not know SLAET." in phone.text("dialog")
