"""The method of the long proof, on boxes whose answer is known, and the sums of the real ledger."""

from functools import partial
from itertools import count

import pytest

from generator.games.mastermind.ledger import SUPER, provable_box, super_ledger
from generator.results.store import Store
from solvers import InputError, Strategy, replay
from solvers.mastermind import Problem, Rules, proof
from solvers.mastermind.worst_case import tree_within
from solvers.search import branches, clock
from solvers.search.ledger import Ledger
from solvers.search.ledger_file import load, save
from tests import brute_force

TOTAL = 178292


def advanced(rules, best, seconds=1e6):
    proof.advance(ledger := Ledger.blank(rules, best), lambda: None, seconds)
    return ledger


@pytest.mark.parametrize("best", [2463, 2500, 2440])
def test_the_bound_rises_to_the_optimum_and_no_further(best):
    ledger = advanced(Rules(4, 5), best)
    assert ledger.lower_bound == ledger.best == 2463
    assert all(proof.confirm(ledger, "1123", reply) for reply in ledger.openings["1123"])


@pytest.mark.parametrize("box", [(1, 1), (3, 1), (1, 4), (2, 2), (3, 3)])
def test_the_least_boxes_agree_with_brute_force(box):
    codes = brute_force.all_codes(*box)
    best = proof.proven_best(advanced(Rules(*box), 999), Problem(Rules(*box), "optimal"))
    assert best.total == brute_force.best_total(codes, codes, 9, False)


def test_the_plans_of_a_finished_proof_make_the_best_tree(monkeypatch):
    monkeypatch.setattr(proof, "SECOND_GUESSES", 1)  # Poor plans, which the proof must improve.
    monkeypatch.setattr(proof, "FINAL_WIDTH", 1)
    ledger = advanced(rules := Rules(4, 6), 9000)
    assert ledger.total("1123") == ledger.found("1123") == 5625
    assert proof.proven_best(ledger, Problem(rules, "optimal")).total == 5625
    optima = {"1234": 5673, "1122": 5702, "1112": 5791, "1111": 6318}
    assert all(5625 < ledger.total(name) <= total for name, total in optima.items())
    assert proof.proven_best(ledger, Problem(rules, "optimal", max_guesses=6)).total == 5625
    for limit in range(1, 6):  # Within five, the best total is 5,626.
        with pytest.raises(InputError, match="within the limit on guesses"):
            proof.proven_best(ledger, Problem(rules, "optimal", max_guesses=limit))


def test_an_unfinished_ledger_gives_no_strategy():
    with pytest.raises(InputError, match="the proof has not ended"):
        proof.proven_best(advanced(Rules(3, 5), 451, seconds=0), Problem(Rules(3, 5), "optimal"))


def test_a_proof_that_is_stopped_again_and_again_ends_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(clock, "monotonic", count().__next__)
    monkeypatch.setattr(branches, "NOTED_SECRETS", 20)
    ledger, path, bounds, midway = Ledger.blank(Rules(3, 6), 900), tmp_path / "a.json", [], 0
    while not ledger.winners:
        proof.advance(ledger, partial(save, ledger, path), seconds=12)
        ledger, faults = load(path, provable_box)
        assert faults == ""
        bounds.append(ledger.lower_bound)
        midway += any(e.refuted for each in ledger.openings.values() for e in each.values())
    assert bounds == sorted(bounds)
    assert (bounds[-1], midway > 0) == (854, True)


def test_a_new_search_finds_out_a_false_entry():
    ledger = advanced(Rules(3, 5), 500)
    opening = ledger.winners[0]
    ledger.openings[opening]["B1W0"].bound += 1
    ledger.openings[opening]["B0W1"].found -= 1
    verdicts = {reply: proof.confirm(ledger, opening, reply) for reply in ("B1W0", "B0W1", "B0W2")}
    assert verdicts == {"B1W0": False, "B0W1": False, "B0W2": True}


def test_the_real_ledger_adds_up_to_the_stated_bound():
    ledger = super_ledger()
    assert ledger.lower_bound == ledger.best == TOTAL
    assert (len(ledger.openings), ledger.still_open, ledger.winners) == (7, [], ["11234"])


def guesses_by_reply(result):
    return {
        reply: sum(step.position.count for step in branch.walk() if not step.over)
        for reply, branch in result.root.outcomes.items()
        if not branch.over
    }


@pytest.mark.parametrize("limit", [None, 7])
def test_the_guides_meet_the_bound_of_each_entry(limit):
    guide = Store().result(Problem(SUPER, "optimal", limit))
    entries = super_ledger().openings[guide.root.guess]
    assert guesses_by_reply(guide) == {reply: entry.bound for reply, entry in entries.items()}
    assert guide.total == TOTAL


@pytest.mark.sweep
def test_knuths_rule_is_below_no_entry():
    result = Store().result(Problem(SUPER, "knuth"))
    entries = super_ledger().openings[result.root.guess]
    assert all(entries[reply].bound <= total for reply, total in guesses_by_reply(result).items())


@pytest.mark.sweep
@pytest.mark.parametrize(("box", "fewest"), [((4, 6), 5), ((3, 5), 5), ((4, 4), 4), ((2, 6), 5)])
def test_the_least_worst_case_is_that_of_the_search_for_totals(box, fewest):
    rules = Rules(*box)
    assert tree_within(rules, fewest - 1) is None
    assert replay(Strategy(rules, "own", False, tree_within(rules, fewest))).worst == fewest
    with pytest.raises(ValueError, match="no strategy always wins"):
        Problem(rules, "optimal", max_guesses=fewest - 1).solve()


@pytest.mark.parametrize("box", [(2, 3), (3, 2), (2, 4), (3, 3)])
@pytest.mark.parametrize("limit", [1, 2, 3, 4])
def test_the_worst_case_agrees_with_brute_force(box, limit):
    codes = brute_force.all_codes(*box)
    possible = brute_force.best_total(codes, codes, limit, False) < float("inf")
    assert (tree_within(Rules(*box), limit) is not None) == possible
