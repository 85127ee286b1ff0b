"""Looks at a whole block of guesses at once, to find the few that tell a set's secrets well apart.

Of the secrets that give one reply, at most one is won on the next guess. So the weight of all but
the heaviest in each class, which is the guess's *overlap*, must wait for a further one.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.core.strategy import MAX_DEPTH
from solvers.search import lanes
from solvers.search.general.table import MAX_WEIGHT, Bits, Secrets, Table
from solvers.search.kernels import inner_kernel, lowest_bit, spend
from solvers.search.lanes import BYTE, LANES
from solvers.search.struct import Struct

PAIRED_BYTES = 400
"""Comparing pairs takes time in the square of a set's size. It pays up to so many bytes a guess."""

GUESS_BITS = 21
GUESS_MASK = (1 << GUESS_BITS) - 1

Moves = NDArray[np.int64]
"""Each packs a figure above its guess, so that plain sorting puts the lowest figure first."""


@dataclass(frozen=True, eq=False)
class Workspace(Struct):
    """The scratch space of one thread. A level is a number of guesses played in this table."""

    path: NDArray[np.int64]  # the guess played at each level
    moves: Moves  # by level
    members: Secrets  # by level, the secrets in order of their reply
    classes: NDArray[np.int64]  # by level
    counts: NDArray[np.int64]  # by reply, and then the count that stands for none
    allowed: Bits
    staged: NDArray[Any]
    repeats: Bits  # by rank, the guesses to which a heavier secret gave the same reply
    overlaps: NDArray[np.int32]
    firsts: NDArray[np.int32]  # by reply


CLASS_COLUMNS = 7


def new_workspace(table: Table) -> Workspace:
    secrets, guesses = table.replies.shape
    levels = 2 + min(secrets, len(table.floors) if table.countdown else MAX_DEPTH)
    return Workspace(
        path=np.zeros(levels, np.int64),
        moves=np.empty((levels, guesses + secrets), np.int64),
        members=np.empty((levels, secrets), np.int32),
        classes=np.empty((levels, secrets // 2 + 1, CLASS_COLUMNS), np.int64),
        counts=np.zeros((1 << 8 * table.replies.itemsize) + 1, np.int64),
        allowed=np.empty_like(table.probes),
        staged=np.empty(secrets * LANES, table.replies.dtype),
        repeats=np.empty(PAIRED_BYTES, np.int64),
        overlaps=np.empty(LANES, np.int32),
        firsts=np.empty(1 << 8 * table.replies.itemsize, np.int32),
    )


@inner_kernel
def is_hint(having: Bits, path: Any, level: int, trait: Any) -> bool:
    """Whether a guess so far has this trait of the secret, so that all later ones must."""
    found = False
    if trait >= 0:
        for guess in path[:level]:
            found |= having[trait, guess // LANES] >> guess % LANES & 1 != 0
    return found


@inner_kernel
def find_probes(table: Table, space: Workspace, level: int, secrets: Secrets) -> None:
    """Put in `space.allowed` the guesses that may be played here and cannot win."""
    allowed = space.allowed
    for block in range(len(allowed)):
        allowed[block] = table.probes[block]
    for trait in table.traits[secrets[0]]:
        if is_hint(table.having, space.path, level, trait):
            having = table.having[trait]
            for block in range(len(allowed)):
                allowed[block] &= having[block]
    for secret in secrets:
        allowed[secret // LANES] &= ~(1 << secret % LANES)


@inner_kernel
def scan(
    table: Table, space: Workspace, secrets: Secrets, limit: int, margin: int, found: Moves
) -> int:
    """List the allowed guesses whose overlap is below the limit, and return their number.

    The limit falls as it goes, to the least overlap seen plus the margin.
    """
    limit, count = min(limit, MAX_WEIGHT + 1), 0
    for block in range(len(space.allowed)):
        hopeful, start = space.allowed[block], block * LANES
        if hopeful == 0 or limit <= 0:
            continue
        if len(secrets) * table.replies.itemsize <= PAIRED_BYTES:
            hopeful = _by_pairs(table, space, secrets, start, hopeful, limit)
        else:
            _by_firsts(table, space, secrets, start, hopeful)
        while hopeful:
            lane, hopeful = lowest_bit(hopeful), hopeful & (hopeful - 1)
            overlap = space.overlaps[lane]
            if overlap < limit:
                found[count] = overlap << GUESS_BITS | start + lane
                count, limit = count + 1, min(limit, overlap + margin)
    spend(table.allowance, len(space.allowed))
    return count


@inner_kernel
def _by_pairs(
    table: Table, space: Workspace, secrets: Secrets, start: int, hopeful: int, limit: int
) -> int:
    """Put a block's overlaps in `space.overlaps`, unless it returns that no guess is hopeful.

    It compares each secret's replies with those of all the heavier ones, for all guesses at once.
    Most blocks soon reach the limit by a rough sum that fits a byte, and that only rounds down.
    """
    replies, staged, stride = table.replies, space.staged, table.replies.shape[1]
    row, rank, shift = lanes.load(replies, secrets[0] * stride + start), 1, 0
    while limit > BYTE << shift:
        shift += 1
    rough = lanes.differences(row, row)
    lanes.store(staged, 0, row)
    while hopeful and rank < len(secrets):
        secret = np.uint32(secrets[np.uint32(rank)])
        row = lanes.load(replies, secret * stride + start)
        lanes.prefetch(replies, secret * stride + start + 3 * LANES)
        lanes.prefetch(replies, secret * stride + start + 7 * LANES // 2)
        lanes.store(staged, rank * LANES, row)
        nearest = lanes.differences(row, lanes.load(staged, 0))
        for other in range(1, rank):
            apart = lanes.differences(row, lanes.load(staged, other * LANES))
            nearest = lanes.minimum(nearest, apart)
        space.repeats[np.uint32(rank)] = lanes.below(nearest, 1)
        rough = lanes.add_if_equal(rough, min(table.weights[secret] >> shift, BYTE), nearest, 0)
        hopeful, rank = hopeful & lanes.below(rough, (limit - 1 >> shift) + 1), rank + 1
    spend(table.allowance, rank * (rank + 6) // 4)
    overlaps = lanes.fill_sums(0)
    for rank in range(1, len(secrets) if hopeful else 0):
        overlaps = lanes.add_where(overlaps, space.repeats[rank], table.weights[secrets[rank]])
    lanes.store(space.overlaps, 0, overlaps)
    return hopeful


@inner_kernel
def _by_firsts(table: Table, space: Workspace, secrets: Secrets, start: int, guesses: int) -> None:
    """The same for a large set, guess by guess: it notes the first secret to give each reply."""
    replies, staged, firsts, stride = (
        table.replies,
        space.staged,
        space.firsts,
        table.replies.shape[1],
    )
    for rank, secret in enumerate(secrets):
        lanes.store(staged, rank * LANES, lanes.load(replies, secret * stride + start))
        lanes.prefetch(replies, secret * stride + start + 3 * LANES)
        lanes.prefetch(replies, secret * stride + start + 7 * LANES // 2)
    while guesses:
        lane, guesses, overlap = lowest_bit(guesses), guesses & (guesses - 1), 0
        for rank in range(len(secrets) - 1, -1, -1):
            firsts[staged[np.uint32(rank * LANES + lane)]] = rank
        for rank, secret in enumerate(secrets):
            first = firsts[staged[np.uint32(rank * LANES + lane)]]
            overlap += (first != rank) * table.weights[np.uint32(secret)]
        space.overlaps[lane] = overlap
        spend(table.allowance, len(secrets) // 2)
