"""Rules out the guesses of a row by what their classes can save, with the cheapest bound first."""

from typing import Any

import numpy as np

from solvers.mastermind.box import WIN, is_reply
from solvers.mastermind.ceilings import is_sparse, most_saved
from solvers.mastermind.scan import most_replies
from solvers.mastermind.tally import count_blacks, count_layer, gather_class, start_row
from solvers.mastermind.workspace import MAX_GROUPS, Workspace
from solvers.search import lanes
from solvers.search.kernels import inner_kernel, lowest_bit, spend
from solvers.search.lanes import BYTE, LANES


@inner_kernel
def bound_row(space: Workspace, row: int, hopeful: int, ceiling: int, budget: int) -> int:
    """Of the lanes whose bits are set, those that might cost less than the budget.

    `space.bounds.totals` gets a bound for each lane. If any lane is left, the row is fully counted.
    """
    hopeful = _by_sizes(space, row, hopeful, ceiling, budget)
    if hopeful & _within(space, 3 * space.box.replies, budget):
        hopeful = _by_ceilings(space, hopeful, budget)
        close = hopeful & _within(space, space.box.replies // 3, budget)
        while close:
            lane, close = lowest_bit(close), close & (close - 1)
            if _by_replies(space, np.uint32(lane), budget) >= budget:
                hopeful &= ~(1 << lane)
    return hopeful


@inner_kernel
def _within(space: Workspace, reach: int, budget: int) -> int:
    """The lanes so near the budget that a costlier bound may well reach it."""
    bits: int = lanes.at_least(lanes.load(space.bounds.totals, 0), max(budget - reach, 0))
    return bits


@inner_kernel
def _by_sizes(space: Workspace, row: int, hopeful: int, ceiling: int, budget: int) -> int:
    """Start as `bound_mixes` does, as if each layer split evenly. Then count them, largest first.

    No guess draws more replies from a class than the `ceiling` of the whole set.
    """
    box, tally, bounds = space.box, space.tally, space.bounds
    start_row(box, tally, row)
    waiting = tally.layer_sizes
    total = lanes.fill_sums(4 * tally.size - min(waiting[box.pegs], 1))
    for shared in range(box.pegs + 1):
        evenly = most_saved(lanes.fill_sums(waiting[shared]), shared + 1, ceiling)
        total = lanes.subtract(total, evenly)
    for _ in range(box.pegs + 1):
        largest = -1
        for shared in range(box.pegs + 1):
            largest = max(largest, waiting[shared] << 4 | shared)
        size, shared = divmod(largest, 16)
        waiting[shared] = -1
        spend(space.settings.allowance, 3 * size + 40)
        count_layer(box, tally, shared)
        total = lanes.add(total, most_saved(lanes.fill_sums(size), shared + 1, ceiling))
        for black in range(shared + 1):
            if is_reply(box, black, shared):
                start = box.reply_number[16 * black + shared] * LANES
                saved = most_saved(lanes.load(tally.sizes, start), 1, ceiling)
                lanes.store(bounds.saved, start, saved)
                total = lanes.subtract(total, saved)
        if shared == box.pegs:  # A code that wins at once saves one more than a class of one.
            total = lanes.subtract(lanes.add(total, min(size, 1)), lanes.load(tally.sizes, WIN))
        hopeful &= lanes.below(total, budget)
        if not hopeful:
            break
    lanes.store(bounds.totals, 0, total)
    return hopeful


@inner_kernel
def _by_ceilings(space: Workspace, hopeful: int, budget: int) -> int:
    """Give each class a ceiling of its own, for all lanes at once.

    Only the few mixes of the class's layer are worked out. A guess of any other mix cannot share
    all its colours with a code, which leaves it 1 + 2 + ... + pegs replies.
    """
    box, tally, bounds = space.box, space.tally, space.bounds
    total, otherwise = lanes.load(bounds.totals, 0), box.pegs * (box.pegs + 1) // 2
    for number in range(box.replies - 1, WIN, -1):  # The larger classes have fewer blacks.
        sizes = lanes.load(tally.sizes, number * LANES)
        if hopeful & lanes.at_least(sizes, box.replies // 2):
            ceilings = lanes.widen(_layer_ceilings(space, number))
            before = lanes.load(bounds.saved, number * LANES)
            saved = lanes.minimum(before, lanes.maximum(ceilings, lanes.minimum(sizes, otherwise)))
            lanes.store(bounds.saved, number * LANES, saved)
            total = lanes.add(total, lanes.subtract(before, saved))
            hopeful &= lanes.below(total, budget)
    lanes.store(bounds.totals, 0, total)
    return hopeful


@inner_kernel
def _layer_ceilings(space: Workspace, number: int) -> Any:
    """For one class of each guess, the highest ceiling among the mixes of its layer."""
    box, tally, bounds = space.box, space.tally, space.bounds
    black, layer = divmod(box.reply_pegs[number], 16)
    count, pegs = tally.layer_group_counts[layer], box.pegs
    if count > MAX_GROUPS:
        return lanes.fill(BYTE)
    spend(space.settings.allowance, count * (count + 20))
    for one in range(count):
        group = tally.layer_groups[layer, one]
        start, bounds.mixes[one] = tally.scored[group], tally.mix[group]
        members = count_blacks(tally, start, start + tally.count[group], black)
        lanes.store(bounds.members, one * LANES, lanes.minimum(members, pegs))

    for one in range(count):
        members = lanes.load(bounds.members, one * LANES)
        shares = box.shared[bounds.mixes[one] * box.mix_stride :]
        for other in range(count):
            sharing = bounds.sharing[other, shares[bounds.mixes[other]]]
            lanes.store(sharing, 0, lanes.add(lanes.load(sharing, 0), members))
    most = none = lanes.fill(0)
    for one in range(count):
        ceiling = lanes.minimum(lanes.load(bounds.members, one * LANES), 1)  # for the win
        for shared in range(pegs + 1):
            sharing = bounds.sharing[one, shared]
            ceiling = lanes.add(ceiling, lanes.minimum(lanes.load(sharing, 0), shared + 1))
            lanes.store(sharing, 0, none)
        most = lanes.maximum(most, ceiling)
    return most


@inner_kernel
def _by_replies(space: Workspace, lane: Any, budget: int) -> int:
    """Raise one lane's total by the true most replies of each class, from the largest down."""
    box, tally, bounds, done = space.box, space.tally, space.bounds, 0
    total: int = bounds.totals[lane]
    while total < budget:
        largest = 0
        for number in range(WIN + 1, box.replies):
            if not done >> number & 1:
                largest = max(largest, tally.sizes[np.uint32(number), lane] << 6 | number)
        size, number = divmod(largest, 64)
        if is_sparse(box, size):
            break
        done |= 1 << number
        gather_class(box, tally, number, lane, bounds.part)
        saved = bounds.saved[number, lane]
        total += saved - most_replies(space, bounds.part[:size], max(saved - budget + total, 0))
    bounds.totals[lane] = total
    return total
