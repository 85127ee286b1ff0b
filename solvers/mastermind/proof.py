"""Adds hours to a ledger: it plans each opening quickly, and then proves that no plan is better."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from time import thread_time
from typing import Any

from solvers.core.errors import InputError
from solvers.core.replay import Replay, replay
from solvers.core.strategy import Node, Strategy
from solvers.mastermind.box import Codes
from solvers.mastermind.moves import Moves
from solvers.mastermind.problem import Problem
from solvers.mastermind.rules import Position, Rules
from solvers.mastermind.runner import Runner
from solvers.mastermind.settings import NEVER, UNLIMITED
from solvers.search.branches import Branches
from solvers.search.clock import working_for
from solvers.search.cluster import pool_at
from solvers.search.constraints import Constraints
from solvers.search.ledger import Entry, Ledger, positions_after
from solvers.search.notebook import Branch, Notebook
from solvers.search.progress_bar import progress_bar
from solvers.search.work import Pool, in_order, threads

SECOND_GUESSES, QUICK_WIDTH = 40, 2
FINALISTS, FINAL_WIDTH = 2, 30
"""To make a plan, many second guesses get a quick narrowed search, and the best a wider one."""

CODES_A_GUESS = 50
"""A plan is seldom further from the best than one guess for every so many codes."""


def advance(
    ledger: Ledger[Rules],
    save: Callable[[], None],
    seconds: float,
    memo_megabytes: int = 0,
    scheduler: str | None = None,
) -> None:
    """Search until the time is up or the proof has ended, and save now and then."""
    runner = Runner(ledger.rules, Constraints(), memo_megabytes)
    _raise_to_floors(ledger, runner)
    ledger.update_best(NEVER)
    with (
        working_for(seconds, save) as tick,
        pool_at(scheduler, runner.allowance) as pool,
        progress_bar(f"Proving {ledger.rules.box}") as bar,
    ):
        while ledger.still_open:
            opening, reply, goal = _next_task(ledger)
            bar.set_postfix_str(f"{opening} {reply}", refresh=False)
            entry, codes = ledger.openings[opening][reply], _codes(runner, opening, reply)
            branches = Branches(runner, _Notes(entry), _timing(pool, entry))
            if goal is not None:
                favourite = runner.names.index(entry.plan.split()[0])
                entry.bound = branches.solve("", codes, goal, lambda _: tick(), favourite).total
                entry.refuted, entry.version = {}, Problem.version
            elif entry.plan:
                entry.found = _played(ledger.rules, runner, codes, entry.plan)
            else:
                branches.notebook.add("", _plan(ledger.rules, runner, codes, branches.pool))
            if entry.bound >= min(entry.claimed, entry.found or NEVER):
                entry.claimed = 0
            ledger.update_best(NEVER)
            tick()


def confirm(ledger: Ledger[Rules], opening: str, reply: str) -> bool:
    """Whether a new search, which trusts nothing in the ledger, agrees with one entry."""
    runner, entry = Runner(ledger.rules, Constraints()), ledger.openings[opening][reply]
    codes = _codes(runner, opening, reply)
    if entry.found and _played(ledger.rules, runner, codes, entry.plan) > entry.found:
        return False
    with threads(runner.allowance) as pool, progress_bar(f"{opening} {reply}"):
        found = Branches(runner, Notebook(None), pool).solve("", codes, entry.bound, lambda _: None)
    return found.tree is None


def proven_best(ledger: Ledger[Rules], problem: Problem) -> Replay:
    """The plans that meet the ledger's bound, with the best play from the fourth guess on.

    A limit on guesses can only raise a total, so the bound holds within any limit.
    """
    opening, bound = ledger.winner(), ledger.lower_bound
    runner = Runner(ledger.rules, problem.constraints)
    replies = {
        reply: runner.follow(_codes(runner, opening, reply), entry.plan.split())
        for reply, entry in ledger.openings[opening].items()
    }
    result = replay(Strategy.answering(problem, Node(opening, replies), proven=True))
    if result.total != bound:
        raise InputError(f"the plans total more than {bound:,} within the limit on guesses")
    return result


def _codes(runner: Runner, opening: str, reply: str) -> Codes:
    return runner.parts(runner.names.index(opening))[reply]


def _raise_to_floors(ledger: Ledger[Rules], runner: Runner) -> None:
    for opening, entries in ledger.openings.items():
        for reply, codes in runner.parts(runner.names.index(opening)).items():
            if entries[reply].bound < (floor := runner.floor(codes)):
                entries[reply].bound, entries[reply].version = floor, Problem.version


def _played(rules: Rules, runner: Runner, codes: Codes, plan: str) -> int:
    """The guesses that a plan takes, counted by the plain rules."""

    def total(position: Position, node: Node) -> int:
        later = positions_after(position, node.guess).items()
        return position.count + sum(total(after, node.replies[reply]) for reply, after in later)

    start = Position(rules, tuple(runner.names[code] for code in codes))
    return total(start, runner.follow(codes, plan.split()))


def _next_task(ledger: Ledger[Rules]) -> tuple[str, str, int | None]:
    """An opening, a reply, and the bound to prove, or None if the entry first needs a plan played.

    Proving a bound in several steps costs about twice as much as in one. So the best opening goes
    first, and what any other's plans lose to it is shared out among its entries in advance.
    """
    opening = min(ledger.still_open, key=lambda name: ledger.found(name) or 0)
    entries = ledger.openings[opening]
    if unplanned := [reply for reply, entry in entries.items() if not entry.found]:
        return opening, unplanned[0], None

    waiting = sorted((r for r in entries if entries[r].gap), key=lambda r: entries[r].codes)
    needed = ledger.best + 1 - ledger.total(opening)
    slack = sum(entries[reply].gap for reply in waiting) - needed
    for place, reply in enumerate(waiting[:-1]):
        entry, doubt = entries[reply], entries[reply].codes // CODES_A_GUESS
        share = slack * entry.codes**2 // sum(entries[r].codes ** 2 for r in waiting[place:])
        if entry.gap > max(share, 0) + doubt // 2:
            rise = entry.gap - share if share > doubt else entry.gap
            return opening, reply, entry.bound + min(rise, needed)
        slack -= entry.gap
    largest = entries[waiting[-1]]
    return opening, waiting[-1], largest.bound + min(largest.gap, needed)


def _plan(rules: Rules, runner: Runner, codes: Codes, pool: Pool) -> Branch:
    moves = runner.moves(codes, UNLIMITED, NEVER)[0][:SECOND_GUESSES].reshape(-1, 1)
    quick = Runner(rules, Constraints(width=QUICK_WIDTH))
    tried = in_order(pool, (partial(_total, quick, codes, move) for move in moves))
    ranked = sorted((branch.total, place) for place, branch in enumerate(tried))
    wide = Runner(rules, Constraints(width=FINAL_WIDTH))
    finals = (partial(wide.attempt, codes, moves[place], NEVER) for _, place in ranked[:FINALISTS])
    return min(in_order(pool, finals), key=lambda branch: branch.total)


def _total(runner: Runner, codes: Codes, move: Moves) -> Branch:
    return Branch(runner.best(codes, move, UNLIMITED, NEVER)[0])


class _Notes(Notebook):
    """Keeps its lines in an entry: each second guess's bound, and the top of the best tree."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry

    def get(self, name: str) -> Branch | None:
        bound = self._entry.refuted.get(name.strip())
        return Branch(bound) if bound else None

    def add(self, name: str, branch: Branch) -> None:
        entry, tree = self._entry, branch.tree
        if name:
            entry.refuted = entry.refuted | {name.strip(): branch.total}
        if tree and branch.total < (entry.found or NEVER):
            entry.found = branch.total
            entry.plan = " ".join(node.guess for node in (tree, *tree.replies.values()))


@dataclass(frozen=True)
class _Timed(Branch):
    seconds: float = 0


def _timed(job: Callable[[], Branch]) -> _Timed:
    start, found = thread_time(), job()
    return _Timed(found.total, found.tree, thread_time() - start)


def _timing(pool: Pool, entry: Entry) -> Pool:
    """The same pool, which charges each job's CPU time to the entry, wherever the job runs."""

    def charge(future: Future[_Timed]) -> None:
        if not future.cancelled() and not future.exception():
            entry.seconds = round(entry.seconds + future.result().seconds, 3)

    def submit(job: Callable[[], Any]) -> Future[Any]:
        future = pool.submit(partial(_timed, job))
        future.add_done_callback(charge)
        return future

    return Pool(submit, pool.size)
