"""All that the audit hears from the fast search. A mistake here can only raise a false alarm."""

from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from solvers.mastermind.audit import Numbers
from solvers.mastermind.box import WIN, replies_to
from solvers.mastermind.branch_and_bound import best_move
from solvers.mastermind.ceilings import find_ceilings
from solvers.mastermind.row_bounds import bound_row
from solvers.mastermind.rules import Rules
from solvers.mastermind.runner import Runner
from solvers.mastermind.settings import GUESS_BITS, NEVER, UNLIMITED
from solvers.mastermind.symmetry import lowest_of_kind
from solvers.mastermind.tally import group_codes
from solvers.mastermind.workspace import START, TOTAL, Workspace
from solvers.search.constraints import Constraints
from solvers.search.lanes import LANES
from solvers.search.memo import empty_memo

BUDGETS, LISTED = 12, 300
"""`counted` tries up to so many budgets in a row, and stops once so many guesses are listed."""


class FastSearch:
    def __init__(self, rules: Rules) -> None:
        self.runner = Runner(rules, Constraints(), megabytes=1)

    def claims(self, codes: Numbers, guesses: Numbers, bound: int) -> dict[str, Numbers]:
        """Have the search refute each guess, and read off the bounds that it gave the classes."""
        runner, codes = self.runner, codes.astype(np.int32)
        box, floor = runner.box, runner.settings.floor[UNLIMITED]
        claims = np.zeros((len(runner.replies), len(guesses)), np.int32)
        with self._afresh(codes) as space:
            classes, members = space.stack.classes[0], space.stack.codes[0]
            for place, guess in enumerate(guesses.tolist()):
                sizes = np.bincount(replies_to(box, codes, guess))[WIN + 1 :]
                move = (len(codes) + int(floor[sizes].sum())) << GUESS_BITS | guess
                best_move(space, 0, codes, np.array([move]), UNLIMITED, bound)
                parts = classes[: np.count_nonzero(sizes > 2)]
                claims[replies_to(box, members[parts[:, START]], guess), place] = parts[:, TOTAL]
        return dict(zip(runner.replies, claims, strict=True))

    def counted(self, codes: Numbers) -> dict[int, int]:
        """Raise the budget one at a time, since a count stops as soon as it reaches the budget."""
        runner, codes = self.runner, codes.astype(np.int32)

        def listing(budget: int) -> tuple[Numbers, int]:
            return runner.moves(codes, UNLIMITED, budget)

        too_low = bisect(range(1, 8 * len(codes)), False, key=lambda n: len(listing(n)[0]) > 0)
        highest = np.zeros(len(runner.all), np.int64)
        for budget in (1, *range(too_low, too_low + BUDGETS)):
            moves, floor = listing(budget)
            guesses, bounds = moves % (1 << GUESS_BITS), np.full_like(highest, floor)
            bounds[guesses] = moves >> GUESS_BITS & NEVER
            highest = np.maximum(highest, bounds)
            if len(guesses) >= LISTED:
                break
        with runner.workspaces.borrow() as space:  # Any other may have gone by symmetry.
            lowest = lowest_of_kind(runner.box, space.symmetries, codes)
        return {guess: highest[guess] for guess in guesses[lowest[guesses] == guesses].tolist()}

    def savings(self, codes: Numbers, guesses: Numbers) -> dict[str, Numbers]:
        runner, codes = self.runner, codes.astype(np.int32)
        savings = np.zeros((len(runner.replies), len(guesses)), np.int32)
        with runner.workspaces.borrow() as space:
            ceiling = find_ceilings(space.box, space.settings, space.mixes, codes)
            group_codes(space.box, space.tally, codes)
            for place, seat in enumerate(space.box.seat[guesses].tolist()):
                row, lane = divmod(seat, LANES)
                bit = int(np.int64(1) << lane)
                # The classes get their own ceilings only under a budget that is just within reach.
                bound_row(space, row, bit, ceiling, NEVER)
                budget = int(space.bounds.totals[lane]) + 3 * len(runner.replies)
                bound_row(space, row, bit, ceiling, budget)
                savings[:, place] = space.bounds.saved[: len(savings), lane]
        return dict(zip(runner.replies, savings, strict=True))

    def cost(self, codes: Numbers) -> int:
        """The higher of two answers, of which the second comes from the memo."""
        codes = codes.astype(np.int32)
        moves = self.runner.moves(codes, UNLIMITED, NEVER)[0]
        with self._afresh(codes) as space:
            return max(best_move(space, 0, codes, moves, UNLIMITED, NEVER)[0] for _ in range(2))

    @contextmanager
    def _afresh(self, codes: Numbers) -> Iterator[Workspace]:
        """With a new memo, what the search says does not depend on the paths walked before."""
        megabytes = 1 << min(max(2 * len(codes).bit_length() - 15, 0), 11)
        with self.runner.workspaces.borrow() as space:
            yield space._replace(memo=empty_memo(megabytes))
