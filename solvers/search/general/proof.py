"""Proves which opening is best of all, and keeps each one's bound in a ledger."""

from collections.abc import Callable, Iterable
from functools import partial
from time import thread_time
from typing import NamedTuple

from solvers.core.errors import InputError
from solvers.core.guessing import GuessingRules
from solvers.core.replay import Replay, replay
from solvers.core.strategy import Problem as AnyProblem
from solvers.core.strategy import Strategy
from solvers.search.clock import working_for
from solvers.search.cluster import pool_at
from solvers.search.constraints import Constraints
from solvers.search.general.problem import Problem, check_size, refusing_depth
from solvers.search.general.runner import Runner
from solvers.search.general.table import NEVER, Scale
from solvers.search.ledger import ALL, Ledger
from solvers.search.openings import best_tree
from solvers.search.progress_bar import progress_bar
from solvers.search.work import in_order, in_parallel

MAX_OPENINGS = 100_000
"""A ledger of so many has 10 MB, and takes seconds to save."""

UNKNOWN = NEVER - 1
"""The ledger's `best` until the first opening is searched. A budget is one more than `best`."""


def start(rules: GuessingRules, favourite: str) -> Ledger[GuessingRules]:
    """A new ledger. The favourite opening is searched first, and sets the budget for the others."""
    if (count := len(rules.all_guesses())) > MAX_OPENINGS:
        raise InputError(f"{count:,} openings is over the limit of {MAX_OPENINGS:,} for a ledger")
    return Ledger.blank(rules, UNKNOWN, [favourite], whole=True)


def advance(
    ledger: Ledger[GuessingRules],
    save: Callable[[], None],
    seconds: float,
    memo_megabytes: int = 0,
    scheduler: str | None = None,
) -> None:
    """Search until the time is up or the proof has ended, and save now and then."""
    runner, count = _runner(ledger, memo_megabytes), len(ledger.openings)
    promising = [runner.names[opening] for opening in runner.openings()]
    order = dict.fromkeys([next(iter(ledger.openings)), *promising, *ledger.openings])
    with (
        working_for(seconds, save) as tick,
        pool_at(scheduler, runner.allowance) as pool,
        progress_bar("Proving", count, "openings") as bar,
        refusing_depth(),
    ):
        ledger.update_best(UNKNOWN)
        while waiting := set(ledger.still_open):
            bar.n = count - len(waiting)
            openings = [opening for opening in order if opening in waiting]
            if ledger.best == UNKNOWN:  # With no budget yet, each would be solved in full.
                del openings[1:]
            # Each is either priced exactly, or shown to cost more than the best so far.
            jobs = (partial(_price, runner, opening, ledger.best + 1) for opening in openings)
            for price in in_order(pool.calling(tick), jobs):
                _enter(ledger, price)
                bar.n += 1
            ledger.update_best(UNKNOWN)


class _Price(NamedTuple):
    opening: str
    cost: int
    exact: bool
    seconds: float


def _price(runner: Runner, opening: str, budget: int) -> _Price:
    began, cost = thread_time(), runner.price(opening, budget)
    return _Price(opening, cost, cost < budget, thread_time() - began)


def _enter(ledger: Ledger[GuessingRules], price: _Price) -> None:
    entry = ledger.openings[price.opening][ALL]
    entry.bound, entry.claimed, entry.version = price.cost, 0, Problem.version
    entry.seconds = round(entry.seconds + price.seconds, 3)
    if price.exact:
        entry.found, ledger.best = price.cost, min(ledger.best, price.cost)


def confirm(ledger: Ledger[GuessingRules], openings: Iterable[str]) -> bool:
    """Whether a new search, which trusts nothing in the ledger, agrees with these entries."""
    runner, chosen = _runner(ledger), list(openings)

    def agrees(opening: str) -> bool:
        bound, found = ledger.total(opening), ledger.found(opening)
        cost = runner.price(opening, found + 1 if found else bound)
        bar.n += 1
        return bound <= cost <= (found or cost)

    with progress_bar("Searching again", len(chosen), "openings") as bar:
        return all(in_parallel(agrees, chosen, runner.allowance))


def proven_best(ledger: Ledger[GuessingRules], problem: AnyProblem) -> Replay:
    """The best tree from the winning opening."""
    opening, runner = ledger.winner(), _runner(ledger)
    with progress_bar(problem.label, len(runner.all), "secrets") as bar:
        tree = best_tree(runner, opening, None, None, bar)
    if not tree or runner.price(opening, NEVER) != ledger.lower_bound:
        raise InputError(f"a new search from {opening} does not agree with the ledger")
    return replay(Strategy.answering(problem, tree, proven=True))


def _runner(ledger: Ledger[GuessingRules], memo_megabytes: int = 0) -> Runner:
    check_size(ledger.rules)
    if not Scale.of(position := ledger.rules.start()).exact:
        raise InputError("the weights have too many digits for a proof; round them first")
    return Runner(position, Constraints(), memo_megabytes)
