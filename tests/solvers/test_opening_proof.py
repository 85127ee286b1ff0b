"""The proof over all openings, against the plain search, and the finished ledgers of the site."""

import json
import random
from dataclasses import replace
from functools import partial
from itertools import count

import pytest

from generator.games.wordle import proofs
from generator.results.store import STORED, Store
from solvers import InputError, custom, replay, wordle
from solvers.search import clock, openings
from solvers.search.general import Problem, plain, proof
from solvers.search.general.table import Scale
from solvers.search.ledger import ALL
from solvers.search.ledger_file import load, save
from solvers.wordle import lists
from tests.solvers.test_general_search import Arbitrary, arbitrary, cost_of

TRAP = ("bight", "fight", "light", "might", "night", "right", "sight", "tight")


def advanced(rules, favourite=""):
    proof.advance(ledger := proof.start(rules, favourite), lambda: None, seconds=1e6)
    return ledger


def some_words(size):
    return wordle.Rules(tuple(random.Random(0).sample([*lists.answers("popular", 5)], size)))


def assert_agrees_with_the_plain_search(rules):
    ledger, start = advanced(rules), rules.start()
    least = plain.least_cost(start)
    assert cost_of(proof.proven_best(ledger, Problem(rules)).strategy) == least, rules
    for opening in ledger.openings:
        if len(start.after(opening)) > 1:
            assert (opening in ledger.winners) == (plain.cost_with(start, opening) == least), rules
    assert sorted(ledger.winners + ledger.ruled_out) == sorted(ledger.openings)


def test_the_winners_are_the_openings_that_the_plain_search_finds_best():
    for rules in map(arbitrary, range(60)):
        assert_agrees_with_the_plain_search(rules)


@pytest.mark.parametrize("limit", [1, 2, 3, None])
@pytest.mark.parametrize("names", ["a", "ab", "abc", "abcdE"])
def test_where_a_wrong_name_loses(names, limit):
    def reply(secret, guess):
        return str(secret == guess if len(guess) == 1 else secret.lower() in guess)

    questions, weights = ["ab?", "ac?", "cde?"], range(1, len(names) + 1)
    rules = custom.Rules(list(names), reply, questions, weights, limit, wrong_name="loses")
    best = proof.proven_best(advanced(rules), custom.Problem(rules))
    assert cost_of(best.strategy) == cost_of(custom.Problem(rules).solve())


def test_the_trap_has_its_known_winners():
    ledger = advanced(wordle.Rules(TRAP, ("flows", "barns", "forms")), favourite="night")
    assert (sorted(ledger.winners), ledger.lower_bound) == (["barns", "forms"], 21)
    assert ledger.found("night") == 25


def test_a_favourite_that_the_search_may_not_play_is_left_out():
    assert "flows" not in advanced(wordle.Rules(TRAP), favourite="flows").openings


def test_the_likeliest_word_is_an_opening_even_if_it_is_rare():
    rules = wordle.Rules(TRAP, ("barns",), weights=(99, *[1] * 7), rare=("bight", "fight"))
    ledger = advanced(rules)
    assert (ledger.winners, "fight" in ledger.openings) == (["bight"], False)


@pytest.mark.parametrize("hard", [False, True])
def test_solve_finds_the_same_tree_whether_it_takes_openings_whole_or_by_reply(monkeypatch, hard):
    problem = Problem(replace(some_words(60), hard=hard))
    by_reply = problem.solve()
    monkeypatch.setattr(openings, "FEW_OPENINGS", 1)
    assert problem.solve() == by_reply
    assert replay(by_reply).total == advanced(problem.rules).lower_bound


def test_a_proof_that_is_stopped_again_and_again_ends_the_same(tmp_path, monkeypatch):
    whole = advanced(rules := some_words(60))
    monkeypatch.setattr(clock, "monotonic", count().__next__)
    ledger, path, done = proof.start(rules, ""), tmp_path / "a.json", []
    while ledger.still_open:
        proof.advance(ledger, partial(save, ledger, path), seconds=20)
        ledger, faults = load(path, wordle.Rules.from_json)
        assert faults == ""
        done.append(len(ledger.openings) - len(ledger.still_open))
    assert len(done) > 2
    assert done == sorted(done)
    assert (ledger.winners, ledger.lower_bound) == (whole.winners, whole.lower_bound)


@pytest.mark.parametrize("best", [5, 10**6])
def test_a_false_best_total_costs_only_time(best):
    ledger = proof.start(wordle.Rules(TRAP, ("flows", "barns")), "")
    ledger.best = best
    proof.advance(ledger, lambda: None, seconds=1e6)
    assert (ledger.winners, ledger.best) == (["barns"], 21)


def test_a_new_search_finds_out_a_false_entry():
    ledger = advanced(wordle.Rules(TRAP, ("flows", "barns", "forms")), favourite="barns")
    assert proof.confirm(ledger, ledger.openings)
    ledger.openings["flows"][ALL].bound = 23
    ledger.openings["barns"][ALL].found = 20
    verdicts = [proof.confirm(ledger, [opening]) for opening in ("flows", "barns", "forms")]
    assert verdicts == [False, False, True]


def test_rounded_weights_get_no_ledger():
    with pytest.raises(InputError, match="too many digits for a proof"):
        advanced(Arbitrary(3, 4, kinds=2, questions=1, answers=3, weights=(1e12, 1, 2, 3)))


@pytest.mark.parametrize(
    ("name", "winner", "total", "count"),
    [("popular", "trace", 801_742, 3688), ("nerdle", "54-36=18", 53_512, 17_723)],
)
def test_a_stored_guide_meets_the_bound_of_its_finished_ledger(name, winner, total, count):
    ledger = proofs.finished(name)
    assert (ledger.winners, ledger.lower_bound) == ([winner], total)
    assert len(ledger.ruled_out) + 1 == len(ledger.rules.all_guesses()) == count
    assert {opening[0] for opening in ledger.openings} <= set(proofs.STARTS[name])

    problem = Problem(ledger.rules)
    assert Store().path(problem).parent == STORED
    best, scale = Store().result(problem), Scale.of(ledger.rules.start())
    assert (best.root.guess, best.losses, best.strategy.proven) == (winner, 0, True)
    assert best.weighted_average == pytest.approx(total / scale.total, rel=1e-12)


@pytest.mark.sweep
@pytest.mark.parametrize("name", proofs.STARTS)
def test_a_sample_of_a_finished_ledger_holds_in_a_new_search(name):
    ledger = proofs.finished(name)
    assert proof.confirm(ledger, ledger.winners + random.Random(0).sample(ledger.ruled_out, 30))


def test_an_edited_ledger_of_the_site_proves_nothing(tmp_path, monkeypatch):
    table = json.loads((proofs.FOLDER / "popular.json").read_bytes())
    table["openings"]["crane"][ALL]["bound"] += 1
    (tmp_path / "popular.json").write_text(json.dumps(table))
    monkeypatch.setattr(proofs, "FOLDER", tmp_path)
    with pytest.raises(InputError, match=r"proves nothing.*no checksum: crane"):
        proofs.finished.__wrapped__("popular")
