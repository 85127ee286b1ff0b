"""`prove --from`, which starts a ledger for the game of a strategy file."""

import json
from pathlib import Path

import pytest

from solvers import read_strategy, replay

PROVE = "prove --memo 4 --ledger a.json"
WORDS = "solve wordle --words answers.txt --guesses allowed.txt --opening night --out known.json"


@pytest.fixture
def trap(command):
    """Eight words that end in IGHT. BARNS and FORMS take 21 guesses, FLOWS 22 and NIGHT 25."""
    Path("answers.txt").write_text("\n".join(f"{letter}ight" for letter in "bflmnrst"))
    Path("allowed.txt").write_text("flows\nbarns\nforms\n")
    command(WORDS)


def edit(change):
    change(table := json.loads(Path("a.json").read_bytes()))
    Path("a.json").write_text(json.dumps(table))


def test_it_proves_the_best_opening_and_writes_its_strategy(command, trap):
    assert "0 of the 11 openings" in command(f"{PROVE} --from known.json --hours 0").stdout
    assert "has not ended" in command(f"{PROVE} --hours 0 --out best.json", ok=False).stderr
    done = command(f"{PROVE} --out best.json").stdout
    assert "9 of the 11 openings are ruled out." in done
    assert "barns is proven best. It takes 2.6250 guesses a game, and 21 in all." in done
    best = replay(read_strategy("best.json"))
    assert (best.total, best.strategy.proven, best.strategy.options) == (21, True, {})


def test_lost_games_are_stated(command, trap):
    command(f"{WORDS} --max-guesses 2")
    assert "and loses 37.500% of games" in command(f"{PROVE} --from known.json").stdout


def test_a_bundled_lists_credit_goes_with_its_ledger(command):
    command("solve wordle --out known.json")
    command(f"{PROVE} --from known.json --hours 0")
    assert "CC BY-SA" in json.loads(Path("a.json").read_bytes())["notice"]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda table: table["openings"]["barns"]["all"].update(bound=99), "checksum: barns."),
        (lambda table: table["openings"].pop("barns"), "Missing: barns."),
        (lambda table: table.update(max_guesses=5), "checksum: night, "),
    ],
)
def test_an_edit_is_named_and_searched_again(command, trap, change, named):
    command(f"{PROVE} --from known.json")
    edit(change)
    done = command(PROVE)
    assert named in done.stderr
    assert "barns is proven best. It takes 2.6250" in done.stdout


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda table: table["openings"].update(crane={}), "is no opening of its game"),
        (lambda table: table["words"].append("eight"), '"codes" is 8, but the rules leave 9'),
        (lambda table: table.update(game="wordel"), "did you mean"),
    ],
)
def test_what_goes_against_the_rules_is_refused_and_kept(command, trap, change, cause):
    command(f"{PROVE} --from known.json")
    edit(change)
    before = Path("a.json").read_bytes()
    assert cause in command(PROVE, ok=False).stderr
    assert Path("a.json").read_bytes() == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--from known.json --new 3 3 99", "give just one of them"),
        ("--from known.json --max-guesses 5", "leave out --max-guesses"),
        ("--from known.json --out known.json", "is an input of this command"),
        ("--from answers.txt", "not JSON"),
        ("--from eight.json", "Connections has no ledger"),
    ],
)
def test_a_bad_start_leaves_no_ledger(command, trap, options, cause):
    command("solve connections --lives 2 --out eight.json")
    assert cause in command(f"{PROVE} {options}", ok=False).stderr
    assert not Path("a.json").exists()


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("--colours 5", "No strategy takes under 451 guesses."),
        ("--colours 3 --scoring positional", "openings are ruled out."),
    ],
)
def test_mastermind_gets_the_search_that_solve_would_use(command, box, said):
    command(f"solve mastermind --pegs 3 {box} --out known.json")
    command(f"solve mastermind --pegs 3 {box} --method optimal --out solved.json")
    assert said in command(f"{PROVE} --from known.json --out best.json").stdout
    assert len({replay(read_strategy(name)).total for name in ("best.json", "solved.json")}) == 1
