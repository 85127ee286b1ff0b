"""Which guesses are worth trying on a set of codes, best first, each with a lower bound."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.mastermind.box import WIN, Box, Codes, reply
from solvers.mastermind.ceilings import bound_mixes, find_ceilings
from solvers.mastermind.row_bounds import bound_row
from solvers.mastermind.scan import guesses_with, most_replies
from solvers.mastermind.settings import GUESS_BITS, NEVER, one_fewer
from solvers.mastermind.symmetry import find_symmetries, is_lowest
from solvers.mastermind.tally import MAX_BY_ROWS, count_guess, group_codes
from solvers.mastermind.workspace import Workspace
from solvers.search import lanes
from solvers.search.kernels import inner_kernel, lowest_bit, popcount, sort, spend
from solvers.search.lanes import LANES
from solvers.search.memo import RESULT_BITS, UNSOLVED
from solvers.search.work import STOPPED

CHECKED = 3
"""With more codes than this for each reply, nearly every guess draws nearly all that it could."""

MAX_THINNED = 200
"""A narrowed search thins the guesses of a set up to this size by their number of replies."""

Moves = NDArray[np.int64]
"""Each packs an estimate, a lower bound and a guess, so that plain sorting puts the best first."""


@inner_kernel
def pack_move(estimate: int, bound: int, guess: int) -> int:
    return min(estimate, (1 << (63 - RESULT_BITS)) - 1) << RESULT_BITS | bound << GUESS_BITS | guess


@inner_kernel
def guess_of(move: Any) -> int:
    guess: int = move & ((1 << GUESS_BITS) - 1)
    return guess


@inner_kernel
def bound_of(move: Any) -> int:
    bound: int = move >> GUESS_BITS & NEVER
    return bound


@inner_kernel
def settle_small(box: Box, codes: Codes, left: int) -> tuple[int, int]:
    """Settle a small set by its own codes, if one tells all of them apart or all but a pair.

    That costs 2n - 1 or 2n. Anything else costs 2n or more, which is then returned as a bound.
    """
    size, runner_up = len(codes), UNSOLVED
    if size > box.replies:
        return 2 * size, UNSOLVED
    for guess in codes:
        seen = 0
        for code in codes:
            seen |= 1 << reply(box, code, guess)
        if popcount(seen) == size:
            return 2 * size - 1, guess
        if popcount(seen) == size - 1 and runner_up == UNSOLVED and left > 2:
            runner_up = guess
    return 2 * size, runner_up


@inner_kernel
def list_moves(
    space: Workspace, codes: Codes, left: int, budget: int, moves: Moves
) -> tuple[int, int]:
    """Fill `moves`. Return how many there are, and a bound for the guesses over budget."""
    box, settings, tally, symmetries = space.box, space.settings, space.tally, space.symmetries
    size, ceiling = len(codes), find_ceilings(box, settings, space.mixes, codes)
    if 3 * size - ceiling >= budget:
        return 0, 3 * size - ceiling
    narrow = settings.width > 0 and size > 2 * box.replies  # Smaller sets are cheap to prove.
    limit = NEVER if narrow else budget  # A narrowed search's choice must not depend on the budget.
    rows, floor = _shortlist(space, codes, ceiling, limit, narrow)

    symmetries.symmetric, surveyed = False, narrow or size > MAX_BY_ROWS
    if surveyed:
        find_symmetries(box, symmetries, codes)
    by_rows = size <= MAX_BY_ROWS or not symmetries.symmetric
    if by_rows and rows:
        group_codes(box, tally, codes)

    kept = 0
    for place in range(rows):
        if settings.allowance[STOPPED]:
            break
        row, listed = space.shortlist.rows[place], space.shortlist.lanes[place]
        counted = by_rows and popcount(listed) > 4  # A row costs about four single guesses.
        hopeful = bound_row(space, row, listed, ceiling, limit) if counted else listed
        if hopeful != listed:
            floor = min(floor, max(limit, lanes.lowest(lanes.load(space.bounds.totals, 0))))
        if not surveyed and kept + popcount(hopeful) >= 4:  # Fewer are quicker to try twice.
            find_symmetries(box, symmetries, codes)
            surveyed = True
        while hopeful:
            lane, hopeful = np.uint32(lowest_bit(hopeful)), hopeful & (hopeful - 1)
            guess = box.row_codes[row * LANES + lane]
            if is_lowest(box, symmetries, guess):
                spend(settings.allowance, box.replies + (0 if counted else size))
                if not counted:
                    count_guess(box, tally, codes, guess, lane)
                moves[kept] = move = _as_move(space, guess, lane, size, left)
                if bound_of(move) < limit:
                    kept += 1
                else:
                    floor = min(floor, bound_of(move))
    sort(moves[:kept])
    return (min(kept, settings.width) if narrow else kept), floor


@inner_kernel
def _as_move(space: Workspace, guess: Any, lane: Any, size: int, left: int) -> int:
    """A counted guess, with the floors of its classes. One that tells nothing costs NEVER."""
    box, settings, sizes = space.box, space.settings, space.tally.sizes
    floors = settings.floor[one_fewer(left)]
    bound, estimate, largest = size, 0, 0
    for number in range(WIN + 1, box.replies):
        members: Any = np.uint32(sizes[np.uint32(number), lane])
        bound += floors[members]
        estimate += settings.estimate[members]
        largest = max(largest, members)
    return pack_move(estimate, NEVER if largest == size else min(bound, NEVER), guess)


@inner_kernel
def _shortlist(
    space: Workspace, codes: Codes, ceiling: int, budget: int, narrow: bool
) -> tuple[int, int]:
    """Drop the mixes that cost too much, and the guesses that draw too few different replies.

    A narrowed search keeps those with nearly the most replies.
    """
    box, mixes, shortlist, size = space.box, space.mixes, space.shortlist, len(codes)
    if space.settings.possible_only:
        rows: int = box.first_row[box.mix_count]
        for row in range(rows):
            shortlist.rows[row], shortlist.lanes[row] = row, 0
        for code in codes:
            shortlist.lanes[box.seat[code] // LANES] |= 1 << box.seat[code] % LANES
        return rows, NEVER
    needed = max(3 * size - budget + 1, 1)
    floor = NEVER if needed == 1 else budget
    if narrow and size <= MAX_THINNED:
        needed = max(most_replies(space, codes, 0) - 1 - size // 20, 1)
    if size > box.replies and not narrow:
        bound_mixes(box, mixes, size, ceiling)
        for mix in range(box.mix_count):
            if mixes.totals[mix] >= budget:
                mixes.ceilings[mix], floor = 0, min(floor, mixes.totals[mix])
    check = needed > 1 and (narrow or size <= CHECKED * box.replies)
    return guesses_with(space, codes, needed, check), floor
