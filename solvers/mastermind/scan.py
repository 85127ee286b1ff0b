"""Counts the different replies that each guess of a row draws. Ceilings rule out most rows."""

from typing import Any

import numpy as np

from solvers.mastermind.box import Codes
from solvers.mastermind.ceilings import find_ceilings
from solvers.mastermind.rules import MAX_PEGS
from solvers.mastermind.workspace import Workspace
from solvers.search import lanes
from solvers.search.kernels import inner_kernel, lowest_bit, spend
from solvers.search.lanes import LANES


@inner_kernel
def most_replies(space: Workspace, codes: Codes, enough: int) -> int:
    """The most replies that any guess draws, or `enough` if that is more."""
    box, mixes = space.box, space.mixes
    ceiling, most = find_ceilings(box, space.settings, mixes, codes), enough
    while ceiling > most:
        for start in range(0, box.mix_count, LANES):
            block = lanes.load(mixes.ceilings, start)
            bits = lanes.at_least(block, ceiling) & ~lanes.at_least(block, ceiling + 1)
            while bits:
                mix, bits = start + lowest_bit(bits), bits & (bits - 1)
                for row in range(box.first_row[mix], box.first_row[mix + 1]):
                    most = max(most, lanes.highest(_replies(space, codes, mix, row)))
                    if most == ceiling:
                        return most
        ceiling -= 1
    return most


@inner_kernel
def guesses_with(space: Workspace, codes: Codes, needed: int, check: bool) -> int:
    """Shortlist the guesses that draw the needed replies, and return how many rows hold them.

    Call `find_ceilings` first. Without `check`, it lists all that their ceiling allows to.
    """
    box, shortlist, count = space.box, space.shortlist, 0
    for start in range(0, box.mix_count, LANES):
        hopeful = lanes.at_least(lanes.load(space.mixes.ceilings, start), needed)
        while hopeful:
            mix, hopeful = start + lowest_bit(hopeful), hopeful & (hopeful - 1)
            for row in range(box.first_row[mix], box.first_row[mix + 1]):
                bits = box.row_lanes[row]
                if check:
                    bits &= lanes.at_least(_replies(space, codes, mix, row), needed)
                shortlist.rows[count], shortlist.lanes[count] = row, bits
                count += bits != 0
    return count


@inner_kernel
def _replies(space: Workspace, codes: Codes, mix: int, row: int) -> Any:
    """How many different replies each guess of the row draws."""
    box, seen = space.box, space.shortlist.seen
    spend(space.settings.allowance, 3 * len(codes) + 8)
    shares, wins = box.shared[mix * box.mix_stride :], lanes.fill(0)
    for shared in range(MAX_PEGS + 1):
        lanes.store(seen, shared * LANES, wins)
    for code in codes:
        bit = lanes.fill(1)
        for peg in range(box.pegs):  # Each black doubles it.
            colours = lanes.load(box.row_colours, (row * box.pegs + peg) * LANES)
            black = lanes.equal(colours, box.colour[np.uint32(code), peg])
            bit = lanes.add(bit, lanes.both(bit, black))
        wins = lanes.either(wins, lanes.equal(bit, 1 << box.pegs))
        start = shares[box.mix[np.uint32(code)]] * LANES
        lanes.store(seen, start, lanes.either(lanes.load(seen, start), bit))
    replies = lanes.both(wins, 2)
    for shared in range(box.pegs + 1):
        others = lanes.both(lanes.load(seen, shared * LANES), (1 << box.pegs) - 1)
        replies = lanes.add(replies, lanes.count_bits(others))
    return replies
