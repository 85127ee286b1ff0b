"""The Wordle commands, catalog keys and bundled lists."""

import json
import re
from fractions import Fraction
from itertools import chain, product

import pytest

from generator.catalog.reader import read_catalog
from generator.games.wordle.lessons import trap
from generator.games.wordle.words import bundled_words
from solvers import InputError
from solvers.wordle import lists, score
from solvers.wordle.equations import equations
from solvers.words import is_polite

IGHT = ("bight", "fight", "light", "might", "night", "right", "sight", "tight")
OWN = "--words ight.txt --guesses probes.txt"


@pytest.fixture(autouse=True)
def _lists(tmp_path):
    (tmp_path / "ight.txt").write_text("\n".join(IGHT))
    (tmp_path / "probes.txt").write_text("flows\nbarns\nforms\n")
    counts = dict.fromkeys(IGHT, 0.1) | {"night": 2, "light": 1}
    (tmp_path / "counts.csv").write_text("".join(f"{w},{n}\n" for w, n in counts.items()))


def analysed(command, options):
    return json.loads(command(f"analyse wordle --json {options}").stdout)


def totals(analysis, weight):
    return {move["guess"]: round(move["value"] * weight) for move in analysis["moves"]}


def test_probes_are_priced(command):
    found = totals(analysed(command, f"{OWN} --move night --move right"), 8)
    expected = {"barns": 21, "forms": 21, "flows": 22, "night": 25, "right": 27}
    assert expected.items() <= found.items()


def test_weights_need_not_be_whole(command):
    analysis = analysed(command, "--words counts.csv --weights 2 --guesses probes.txt --move light")
    assert {"night": 65, "light": 75, "barns": 78}.items() <= totals(analysis, 36).items()


def test_a_solved_strategy_checks(command, tmp_path):
    command(f"solve wordle {OWN} --opening FLOWS --out s.json")
    written = json.loads((tmp_path / "s.json").read_text())
    assert (written["game"], written["rules"]["words"]) == ("wordle", list(IGHT))
    assert "Total guesses: 22" in command("check s.json").stdout


@pytest.mark.parametrize("turn", ["zzght=BBGGG", "ZZGHT=bbggg", "zzght=⬛⬜🟩🟧🟩"])
def test_any_word_may_be_played(command, turn):
    assert analysed(command, f"{OWN} --played {turn}")["count"] == 8


def test_a_wider_list_follows_the_first(command):
    done = command(f"analyse wordle --json {OWN} --played light=BGGGG --played crane=BBBBY")
    assert "wider list" in done.stderr
    assert json.loads(done.stdout)["candidates"] == ["eight"]


def test_the_wider_list_knows_which_words_are_likely_and_has_probes(command):
    best = analysed(command, "--words ight.txt --played mouse=BGGGG")["moves"][0]
    assert (best["lost"], best["guess"] in IGHT) == (0, False)
    assert (
        analysed(command, "--played crane=BBYBB --played walks=BGGGG")["moves"][0]["guess"]
        == "talks"
    )


def test_a_plural_is_found_though_it_is_no_plausible_answer(command):
    assert "boats" not in lists.answers("popular", 5)
    analysis = analysed(command, "--played coats=BGGGG --played gumbo=BBBYY")
    assert analysis["moves"][0]["guess"] == "boats"


def test_accents_are_folded_on_a_bundled_list(command):
    analysis = analysed(command, "--words spanish --played ÉPOCA=GGGGG")
    assert analysis["candidates"] == ["epoca"]


def test_german_may_type_ae_for_an_umlaut(command):
    for accents, word in [("", "hände"), ("--accents ignored", "baume")]:
        played = f"--words german {accents} --played {word}=GGGGG"
        assert analysed(command, played)["candidates"] == [word]
    ae = "--words german --accents ignored --played KÄSE=GGGGG"
    assert analysed(command, ae)["candidates"] == ["kaese"]


def test_french_has_its_words_that_never_change(command):
    assert {"temps", "choix", "poids", "repas", "mieux", "assez"} <= {*lists.known("french", 5)}
    assert "temps" in analysed(command, "--words french --played tempe=GGGGB")["candidates"]
    assert "antes" in lists.answers("spanish", 5)


def test_an_own_list_ignores_accents_and_stays_in_its_language(command, tmp_path):
    (tmp_path / "pt.txt").write_text("limão salão balão carta limbo", "utf-8")
    done = command("analyse wordle --json --words pt.txt --played salao=BBYGG")
    assert json.loads(done.stdout)["candidates"] == ["limao"]
    assert "--accents letters" in done.stderr
    as_letters = "analyse wordle --words pt.txt --accents letters --played"
    assert "limão" in command(f"{as_letters} salão=BBYGG").stdout
    assert "no word fits" in command(f"{as_letters} salao=BBYGG", ok=False).stderr


def test_an_alphabet_with_letters_of_its_own_keeps_them(command, tmp_path):
    (tmp_path / "sv.txt").write_text("måste\nbörja\nvärld\n", "utf-8")
    assert analysed(command, "--words sv.txt")["candidates"] == ["börja", "måste", "värld"]


@pytest.mark.parametrize(
    "text",
    [
        "# Up to 2026-01-31\nNIGHT\nLight\ncigar\n",
        "date,answer\n2026-01-30,night\n2026-01-31,light\n2021-06-19,cigar\n",
        '[{"date": "2026-01-31", "word": "night"}, {"date": "2026-01-30", "word": "light"}]',
    ],
)
def test_a_used_answer_weighs_a_fourteenth(command, tmp_path, text):
    (tmp_path / "past.txt").write_text(text)
    done = command(f"solve wordle {OWN} --used past.txt --out s.json")
    assert "as of 31 January 2026, the game has used 2 of the 8 answers" in done.stderr
    weights = json.loads((tmp_path / "s.json").read_text())["rules"]["weights"]
    assert weights == [1 if word in ("night", "light") else 14 for word in IGHT]


def test_a_long_list_with_no_opening_starts_no_proof_unasked(command, tmp_path):
    (tmp_path / "long.txt").write_text("\n".join(lists.known("popular", 5)[::10]))
    done = command("solve wordle --words long.txt")
    assert re.search("minutes.*--opening.*--method optimal", done.stderr, re.S)
    assert re.search("Method: +narrowed", done.stdout)


def test_a_stored_proof_is_the_default(run):
    done = run("solve wordle")
    assert re.search("Standing: +proven best\nOpening: +trace", done.stdout)
    assert "narrowed" not in done.stderr


def test_moves_show_the_figure_that_they_are_sorted_by(command):
    played = "--played slate=BBBYB --played bunty=BBBYB"
    table = command(f"analyse wordle --hard --max-guesses 5 {played}").stdout
    heading, *rows = table.split("\n\n")[1].splitlines()
    figures = [tuple(map(float, row.split()[1:3])) for row in rows]
    assert re.match("Guess +Chance to lose +Expected guesses", heading)
    assert figures == sorted(figures)


def test_the_answers_of_nerdle_are_the_true_equations():
    def true(left):
        value = eval(re.sub(r"\d+", r"F(\g<0>)", left), {"F": Fraction})
        return f"{left}={value}" if value.denominator == 1 and value >= 0 else ""

    lefts = map("".join, chain(*(product("0123456789+-*/", repeat=n) for n in (3, 4))))
    plain = [left for left in lefts if re.fullmatch(r"[1-9]\d*([-+*/][1-9]\d*)+", left)]
    assert equations(6) == tuple(sorted(e for e in map(true, plain) if len(e) == 6))
    assert len(equations(8)) == 17723
    assert all(true(each.partition("=")[0]) == each for each in equations(8)[::20])


def test_nerdle_is_played_as_it_is_typed_and_shared(command):
    played = "--words mini-nerdle --played 4x7=28=⬛⬛⬛🟪🟪⬛"
    left = [each for each in equations(6) if score(each, "4*7=28") == "BBBYYB"]
    assert analysed(command, played)["candidates"] == left != []
    assert "Total guesses: 544" in command("solve wordle --words mini-nerdle").stdout


def test_a_file_of_one_length_needs_no_length(command, tmp_path):
    (tmp_path / "six.txt").write_text("planet\nplaner\nplayer\n")
    assert analysed(command, "--words six.txt")["count"] == 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--length 9", "from 4 to 8"),
        ("--words ight.txt --length 6", "no word of 6 letters"),
        ("--played crane", "needs its reply"),
        ("--played cranes=BBBBBB", "cranes"),
        ("--played crane=BYXBG", "BYXBG"),
        ("--hard --played tarse=BGBBY --move candy", "candy"),
        ("--played crane=GBBBB --played moist=BBBBB --played cloud=BBBBB", "row 1 .*row 3"),
        ("--weights 2", "has its own weights"),
        ("--words french --accents letters", "spelled without accents"),
        ("--words ight.txt --used probes.txt", "no word of probes.txt is among"),
        ("--words mini-nerdle --played 4*7=28", "needs its reply"),
        ("--words counts.csv --signs --weights 2", "plain list"),
    ],
)
def test_bad_input_names_its_cause(command, options, cause):
    assert re.search(cause, command(f"analyse wordle {options}", ok=False).stderr)


def entry(tmp_path, keys):
    (tmp_path / "c.toml").write_text(f'[[wordle]]\ntitle = "Ours"\nwords = "ight.txt"\n{keys}')
    return read_catalog(tmp_path / "c.toml")[0].settings


def test_catalog_openings(tmp_path):
    keys = 'hard = true\nopening = "Night"\nmore_openings = ["CRANE", "crane", "night"]'
    problems = entry(tmp_path, keys).problems()
    assert {part: p.opening for part, p in problems.items()} == {"": "night", "from-crane": "crane"}
    assert all(problem.rules.hard for problem in problems.values())


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("ranked = -1", "ranked"), ("lenght = 5", "length"), ('more_openings = ["cat"]', "cat")],
)
def test_catalog_faults(tmp_path, keys, cause):
    with pytest.raises(InputError, match=cause):
        entry(tmp_path, keys)


def test_common_words_weigh_most():
    weight_of = lists.answers("popular", 5)
    assert weight_of["house"] > weight_of["guano"] > weight_of["hiked"] >= 1


@pytest.mark.parametrize("name", lists.NAMES)
def test_only_polite_words_are_advised(name):
    for length in lists.LENGTHS:
        words = bundled_words(name, length)
        assert sorted(words.rules.all_guesses()) == lists.known(name, length)
        assert all(is_polite(word, words.spelling.language) for word in words.rules.all_guesses())
        assert words.wider()
        assert set(words.wider()).isdisjoint(words.rules.words)


def test_a_probe_escapes_the_trap():
    found = trap()
    assert (found.in_turn.wins, found.probed.wins) == (4, 8)


@pytest.mark.sweep
@pytest.mark.parametrize(("mode", "opening"), [("", "trace"), ("--hard", "splat")])
def test_the_command_advises_the_opening_that_the_site_does(command, mode, opening):
    [first] = json.loads(command(f"analyse wordle --json --top 1 {mode}").stdout)["moves"]
    assert first["guess"] == opening
