"""A position as the kernels see it: secrets and guesses are numbers, and replies a table.

The secrets come first among the guesses, heaviest first. So a guess wins against the secret with
its own number, and a set in ascending order is ranked by weight.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from solvers.core.guessing import Position
from solvers.core.weights import whole_weights
from solvers.search.constraints import Constraints
from solvers.search.general.floors import Branching, Steps, estimate_steps, floor_steps
from solvers.search.kernels import inner_kernel
from solvers.search.lanes import LANES
from solvers.search.memo import random_keys
from solvers.search.struct import Struct
from solvers.search.work import Allowance

Secrets = NDArray[np.int32]
Bits = NDArray[np.int64]
"""A set of guesses, with one word for each LANES of them."""

MAX_WEIGHT = 1 << 25
"""Of all the secrets together. It keeps every cost below NEVER."""
NEVER = (1 << 56) - 1

MANY_REPLIES = 64
"""A game with a guess that draws more gains nothing from floors, so its replies go uncounted."""
MAX_SCANNED = 256
"""By a narrowed search. In a larger set, the least overlap is a poor sign of the best guess."""


class Scale(NamedTuple):
    """Costs are whole numbers: guesses times weight, plus `loss` for each unit of weight lost."""

    weights: Mapping[str, int]
    exact: bool
    total: int
    loss: int
    doomed: int
    """The weight that is lost whatever is played. It is in neither the total nor any cost."""

    @classmethod
    def of(cls, position: Position) -> Self:
        secrets, given = position.candidates, position.rules.secret_weights
        weights, exact = [1] * len(secrets), True
        if given:
            weights, exact = whole_weights([given[secret] for secret in secrets], MAX_WEIGHT)
        weight_of = dict(zip(secrets, weights, strict=True))
        doomed = sum(weight_of.get(secret, 0) for secret in position.rules.doomed)
        total = sum(weights) - doomed
        loss = total * position.lives + 1 if position.lives else NEVER  # More than all guesses.
        return cls(weight_of, exact, total, loss, doomed)

    def worth(self, cost: int) -> tuple[float, float]:
        """The expected guesses, a lost game counting as one more, and the chance to lose."""
        lost, guesses = divmod(cost, self.loss)
        return (guesses + lost) / self.total, (lost + self.doomed) / (self.total + self.doomed)


@dataclass(frozen=True, eq=False)
class Table(Struct):
    replies: NDArray[Any]  # by secret and guess
    weights: NDArray[np.int32]
    floors: Steps
    estimates: Steps
    settled: NDArray[np.int64]  # by guesses left: a set up to this size costs just its floor
    known: NDArray[np.bool_]  # the secrets that are tried even when another is likelier
    final: bool  # a wrong secret loses, so none is tried until it is alone or the last guess
    probes: Bits  # the guesses that are tried when they cannot win
    traits: NDArray[np.int32]  # those of each secret, filled up with -1
    having: Bits  # by trait, the guesses that have it
    keys: NDArray[np.int64]  # summed to name a set: for each secret, trait and number left
    allowance: Allowance
    countdown: int  # 1 with a limit on guesses; without one, the number left stays at 0
    loss: int
    scanned: int  # the largest set that is scanned; past it, the floors say more than an overlap
    width: int  # 0 for the complete search

    def narrowed(self, width: int) -> "Table":
        return replace(self, width=width, scanned=min(self.scanned, MAX_SCANNED))


def pack_table(
    position: Position, guesses: Sequence[str], scale: Scale, constraints: Constraints,
    allowance: Allowance,
) -> tuple[Table, list[str]]:  # fmt: skip
    """The table, and the names of its guesses. The opening has a column even if it is not tried."""
    secrets = sorted(position.candidates, key=scale.weights.__getitem__, reverse=True)
    names = list(dict.fromkeys([*secrets, *guesses, *filter(None, [constraints.opening])]))
    padded = names + names[:1] * (-len(names) % LANES)
    replies = np.ascontiguousarray(position.rules.reply_table(secrets, padded))
    tried = np.fromiter(map(set(guesses).__contains__, padded), bool)
    tried[len(names) :] = False

    final = position.rules.is_final(secrets[0])
    by_secret, by_any = _most_replies(replies, len(names), np.full(1 << 8 * replies.itemsize, -1))
    branching = Branching(0 if final else by_secret, by_any)
    floors = floor_steps(len(secrets) + 1, branching, position.lives, scale.loss)
    settled = np.full(len(floors), 1 if final else 2)
    if position.lives:
        settled[:2] = len(secrets)
    traits, having = _traits(position, padded)
    table = Table(
        replies=replies,
        weights=np.array([scale.weights[secret] for secret in secrets], np.int32),
        floors=floors,
        estimates=estimate_steps(floors, branching),
        settled=settled,
        known=tried[: len(secrets)],
        final=final,
        probes=_bits(tried & (not constraints.possible_only)),
        traits=traits,
        having=having,
        keys=random_keys(len(secrets) + len(having) + len(floors), seed=0),
        allowance=allowance,
        countdown=int(bool(position.lives)),
        loss=scale.loss,
        scanned=3 * branching.any_guess,
        width=0,
    )
    return table.narrowed(constraints.width) if constraints.width else table, names


def _bits(chosen: NDArray[np.bool_]) -> Bits:
    return np.packbits(chosen, axis=-1, bitorder="little").view("<i8")


def _traits(position: Position, guesses: Sequence[str]) -> tuple[NDArray[np.int32], Bits]:
    of_each = list(map(position.rules.traits, guesses))
    numbers = {trait: number for number, trait in enumerate(sorted(frozenset().union(*of_each)))}
    rows = np.fromiter(map(numbers.__getitem__, chain.from_iterable(of_each)), np.int64)
    having = np.zeros((len(numbers), len(guesses)), bool)
    having[rows, np.arange(len(guesses)).repeat(list(map(len, of_each)))] = True
    own = having[:, : position.count].T
    places = np.argsort(~own, axis=1, kind="stable")[:, : own.sum(axis=1).max()]
    traits = np.where(np.take_along_axis(own, places, axis=1), places, -1)
    return np.ascontiguousarray(traits, np.int32), _bits(having)


@inner_kernel
def _most_replies(replies: NDArray[Any], guesses: int, seen: NDArray[Any]) -> tuple[int, int]:
    """`seen` has, for each reply, the last guess that drew it."""
    by_secret = by_any = 1
    for guess in range(guesses):
        count = 0
        for secret in range(len(replies)):
            if secret != guess and seen[replies[secret, guess]] != guess:
                seen[replies[secret, guess]] = guess
                count += 1
        if count > MANY_REPLIES:
            return len(replies), len(replies)
        by_any = max(by_any, count)
        by_secret = by_any if guess < len(replies) else by_secret
    return by_secret, by_any
