"""Runs the search kernels on any thread, and reads the tree back from what they remembered."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from solvers.core.errors import InputError
from solvers.core.strategy import Node
from solvers.mastermind.box import Codes, classes, pack_box
from solvers.mastermind.branch_and_bound import best_move
from solvers.mastermind.canonical import name_of
from solvers.mastermind.moves import Moves, guess_of, list_moves, settle_small
from solvers.mastermind.rules import Rules
from solvers.mastermind.settings import (
    GUESS_BITS,
    NEVER,
    UNLIMITED,
    likely_rise,
    one_fewer,
    pack_settings,
)
from solvers.mastermind.workspace import new_workspace
from solvers.search.branches import in_batches
from solvers.search.constraints import Constraints
from solvers.search.memo import UNSOLVED, empty_memo, recall
from solvers.search.notebook import Branch
from solvers.search.work import Allowance, Spares

QUICK_CODES = 700
"""A move on a set up to this size takes about as long as handing it to a thread, so batch them."""

HUGE_CODES, HUGE_WIDTH = 6000, 20
"""On a larger set one move takes most of a minute, so a narrowed search tries no more than this."""


class Runner:
    never = NEVER

    def __init__(self, rules: Rules, constraints: Constraints, megabytes: int = 0) -> None:
        """`megabytes` is for the memo, which otherwise goes by the size of the box."""
        self._request = rules, constraints, megabytes
        self.names, self.replies = rules.codes(), rules.replies()
        self.box = pack_box(rules)
        self.all = np.arange(len(self.names), dtype=np.int32)
        self.weight = len(self.names)
        self.settings = pack_settings(constraints, self.box)
        self.allowance: Allowance = self.settings.allowance
        usual = 4 if len(self.all) < 3000 else 32 if len(self.all) < 10_000 else 512
        self._memo = empty_memo(megabytes or usual)
        self._at_start = min(constraints.max_guesses or UNLIMITED, UNLIMITED)
        self._after_opening = one_fewer(self._at_start)
        self.workspaces = Spares(partial(new_workspace, self.box, self.settings, self._memo))

    def __reduce__(self) -> tuple[object, ...]:
        """Sent to a worker, it becomes that process's own runner, whose memo outlasts the job."""
        return _worker_runner, self._request

    def openings(self) -> list[int]:
        """One of each kind, the most promising first."""
        return self.guesses_of(self.moves(self.all, self._at_start, NEVER)[0])

    def parts(self, opening: int) -> dict[str, Codes]:
        return {self.replies[n]: rest for n, rest in classes(self.box, self.all, opening).items()}

    def floor(self, codes: Codes) -> int:
        return int(self.settings.floor[self._after_opening, len(codes)])

    def likely_rise(self, codes: Codes, bound: int) -> int:
        return likely_rise(self.settings, len(codes), bound)

    def most_rise(self, _codes: Codes, _bound: int) -> int:
        return NEVER

    def jobs(self, codes: Codes, budget: int) -> tuple[list[Moves], int]:
        moves, floor = self.moves(codes, self._after_opening, budget)
        if self.settings.width and len(codes) > HUGE_CODES:
            moves = moves[:HUGE_WIDTH]
        return in_batches(moves, 16 if len(codes) <= QUICK_CODES else 1), floor

    def guesses_of(self, job: Moves) -> list[int]:
        return [guess_of(move) for move in job.tolist()]

    def attempt(self, codes: Codes, moves: Moves, budget: int) -> Branch:
        left = self._after_opening
        total, guess = self.best(codes, moves, left, budget)
        return Branch(total) if guess == UNSOLVED else Branch(total, self._grow(codes, guess, left))

    def follow(self, codes: Codes, plan: Sequence[str]) -> Node:
        """The best tree with this second guess, and then these third guesses in table order."""
        second, *thirds = map(self.names.index, plan)
        return self._grow(codes, second, self._after_opening, thirds)

    def _grow(self, codes: Codes, guess: int, left: int, following: Sequence[int] = ()) -> Node:
        if guess == UNSOLVED or left < min(len(codes), 2):  # Only a given plan can fail so.
            raise InputError("the plans cannot find every code within the limit on guesses")
        node, later = Node(self.names[guess]), one_fewer(left)
        if len(codes) > 1:
            for place, (number, rest) in enumerate(classes(self.box, codes, guess).items()):
                chosen = following[place] if following else self._choose(rest, later)
                node.replies[self.replies[number]] = self._grow(rest, chosen, later)
        return node

    def _choose(self, codes: Codes, left: int) -> int:
        guess = int(codes[0]) if len(codes) <= 2 else settle_small(self.box, codes, left)[1]
        if guess != UNSOLVED:
            return guess
        with self.workspaces.borrow() as space:
            name = name_of(self.box, self.settings, space.symmetries, codes, left)
        total, guess = recall(self._memo, *name, GUESS_BITS)
        if guess == UNSOLVED:  # It was pushed out of the memo.
            return self.best(codes, self.moves(codes, left, NEVER)[0], left, NEVER)[1]
        if len(codes) <= self.settings.renamed_above:
            return guess
        # The guess may belong to another image of the set. Ours is the first to reach the total.
        moves = self.moves(codes, left, total + 1)[0].reshape(-1, 1)
        tried = (self.best(codes, move, left, total + 1)[1] for move in moves)
        return next(guess for guess in tried if guess != UNSOLVED)

    def moves(self, codes: Codes, left: int, budget: int) -> tuple[Moves, int]:
        """The guesses that could cost less than the budget, and a bound for the others."""
        with self.workspaces.borrow() as space:
            count, floor = list_moves(space, codes, left, budget, space.stack.moves[0])
            return space.stack.moves[0, :count].copy(), floor

    def best(self, codes: Codes, moves: Moves, left: int, budget: int) -> tuple[int, int]:
        """The total and guess of the best of these moves, on this thread."""
        with self.workspaces.borrow() as space:
            return best_move(space, 0, codes, moves, left, budget)


@lru_cache(maxsize=1)
def _worker_runner(rules: Rules, constraints: Constraints, megabytes: int) -> Runner:
    return Runner(rules, constraints, megabytes)
