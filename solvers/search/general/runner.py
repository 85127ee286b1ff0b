"""Runs the general search's kernels on any thread, and reads trees back from what they found."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np

from solvers.core.analysis import OutOfWorkError
from solvers.core.game import partition
from solvers.core.guessing import MAX_LIMIT, GuessingRules, Position
from solvers.core.strategy import Node
from solvers.search.branches import in_batches
from solvers.search.constraints import Constraints
from solvers.search.general.branch_and_bound import best_move, known_cost, likely_rise
from solvers.search.general.moves import list_moves, weigh
from solvers.search.general.scan import GUESS_MASK, Moves, Workspace, new_workspace
from solvers.search.general.table import NEVER, Scale, Secrets, pack_table
from solvers.search.memo import UNSOLVED, empty_memo
from solvers.search.notebook import Branch
from solvers.search.work import STOPPED, Spares, new_allowance

QUICK_SECRETS, QUICK_SCANNED = 40, 120
"""The moves on a set up to this size are too quick to share among threads; more so with a scan."""


@dataclass(frozen=True)
class Part:
    """A set of secrets, and the guesses that led to it."""

    secrets: Secrets
    path: tuple[int, ...] = ()

    def __len__(self) -> int:
        return len(self.secrets)


def legal_guesses(position: Position) -> Sequence[str]:
    rules, hints = position.rules, position.hints
    guesses: Sequence[str] = rules.all_guesses()
    return [guess for guess in guesses if hints <= rules.traits(guess)] if hints else guesses


class Runner:
    """A limit in the rules may lose some secrets. One in the constraints must lose none."""

    def __init__(self, position: Position, constraints: Constraints, megabytes: int = 0) -> None:
        """`megabytes` is for the memo, which otherwise goes by the size of the search."""
        if constraints.max_guesses:
            position = replace(position, lives=min(constraints.max_guesses, MAX_LIMIT))
        self.scale, self.allowance = Scale.of(position), new_allowance()
        if doomed := position.rules.doomed:
            winnable = tuple(secret for secret in position.candidates if secret not in doomed)
            position = replace(position, candidates=winnable)
        self._position, self._request = position, (position.rules, constraints, megabytes)
        self.table, self.names = pack_table(
            position, legal_guesses(position), self.scale, constraints, self.allowance
        )
        self.all = Part(np.arange(position.count, dtype=np.int32))
        self.weight = self.floor(self.all) if position.lives == 1 else int(self.table.weights.sum())
        self.never = self.scale.loss if constraints.max_guesses else NEVER
        usual = 1 if position.count < 20 else 16 if constraints.opening else 256
        self._memo = empty_memo(megabytes or usual)
        self._workspaces = Spares(partial(new_workspace, self.table))

    def __reduce__(self) -> tuple[object, ...]:
        """Sent to a worker, it becomes that process's own runner, whose memo outlasts the job."""
        return _worker_runner, self._request

    def narrowed(self, width: int) -> "Runner":
        """Another search on the same table, with a memo and an allowance of its own."""
        other = object.__new__(Runner)  # `copy` would go through `__reduce__`, to the game's start.
        vars(other).update(vars(self))
        other.allowance, other._memo = new_allowance(), empty_memo(4)
        other.table = replace(self.table.narrowed(width), allowance=other.allowance)
        return other

    def openings(self) -> list[int]:
        kinds: dict[Hashable, int] = {}
        for guess in self.guesses_of(self.moves(self.all, NEVER)[0]):
            kinds.setdefault(self._position.rules.opening_kind(self.names[guess]), guess)
        return list(kinds.values())

    def price(self, opening: str, budget: int) -> int:
        """What it costs, or a bound that has reached the budget."""
        if self._position.rules.is_final(opening):
            scale = self.scale
            return scale.total + scale.loss * (scale.total - scale.weights.get(opening, 0))
        return self.best(self.all, np.array([self.names.index(opening)]), budget)[0]

    def parts(self, guess: int, whole: Part | None = None) -> dict[str, Part]:
        """What each reply leaves, if the game goes on after it."""
        whole, score = whole or self.all, self._position.rules.score
        if self.table.countdown and self._left(whole) == 1:
            return {}
        secrets, path = whole.secrets.tolist(), (*whole.path, guess)
        replies = dict(zip(secrets, self.table.replies[secrets, guess].tolist(), strict=True))
        classes = partition((secret for secret in secrets if secret != guess), replies.get)
        return {
            score(self.names[rest[0]], self.names[guess]): Part(np.array(rest, np.int32), path)
            for rest in classes.values()
        }

    def floor(self, part: Part) -> int:
        return weigh(self.table.weights, part.secrets, self.table.floors[self._left(part)])[1]

    def likely_rise(self, part: Part, bound: int) -> int:
        return likely_rise(self.table, part.secrets, self._left(part), bound)

    most_rise = likely_rise

    def jobs(self, part: Part, budget: int) -> tuple[list[Moves], int]:
        moves, floor = self.moves(part, budget)
        if len(part) <= max(QUICK_SECRETS, min(QUICK_SCANNED, self.table.scanned)):
            return [moves] if len(moves) else [], floor
        return in_batches(moves, 1 + 20_000 // len(part)), floor

    def guesses_of(self, job: Moves) -> list[int]:
        guesses: list[int] = (job & GUESS_MASK).tolist()
        return guesses

    def attempt(self, part: Part, job: Moves, budget: int) -> Branch:
        cost, guess = self.best(part, job, budget)
        if guess == UNSOLVED:
            return Branch(cost)
        return Branch(cost, self.grow(part, guess, lambda rest: self.solve(rest)[1]))

    def solve(self, part: Part) -> tuple[int, int]:
        """The least cost, and its guess."""
        with self._workspaces.borrow() as space:
            bound, guess, exact = known_cost(
                self.table, self._memo, *self._at(space, part), self._left(part)
            )
        while guess == UNSOLVED:
            budget = bound + (1 if exact else self.likely_rise(part, bound))
            moves, floor = self.moves(part, budget)
            cost, guess = self.best(part, moves, budget, bound)
            bound = min(cost, floor)
        return bound, guess

    def moves(self, part: Part, budget: int) -> tuple[Moves, int]:
        """The guesses that could cost less than the budget, and a bound for the others."""
        with self._workspaces.borrow() as space:
            count, floor = list_moves(self.table, *self._at(space, part), self._left(part), budget)
            return space.moves[len(part.path), :count].copy(), floor

    def best(self, part: Part, moves: Moves, budget: int, least: int = 0) -> tuple[int, int]:
        """The cost and guess of the best of these moves, on this thread."""
        with self._workspaces.borrow() as space:
            found = best_move(
                self.table, self._memo, *self._at(space, part), moves, self._left(part),
                least, budget,
            )  # fmt: skip
        if self.allowance[STOPPED]:
            raise OutOfWorkError
        return found

    def grow(self, part: Part, guess: int, choose: Callable[[Part], int]) -> Node:
        """The tree that starts with this guess. In a settled set, the heaviest is best."""
        node = Node(self.names[guess])
        if len(part) > 1 or guess != part.secrets[0]:
            for reply, rest in self.parts(guess, part).items():
                settled = len(rest) <= self.table.settled[self._left(rest)]
                following = int(rest.secrets[0]) if settled else choose(rest)
                node.replies[reply] = self.grow(rest, following, choose)
        return node

    def _left(self, part: Part) -> int:
        return len(self.table.floors) - 1 - self.table.countdown * len(part.path)

    def _at(self, space: Workspace, part: Part) -> tuple[Workspace, int, Secrets]:
        space.path[: len(part.path)] = part.path
        return space, len(part.path), part.secrets


@lru_cache(maxsize=1)
def _worker_runner(rules: GuessingRules, constraints: Constraints, megabytes: int) -> Runner:
    return Runner(rules.start(), constraints, megabytes)
