"""Bounds on one set of secrets that need no search, and the guesses worth trying on it."""

from typing import Any

import numpy as np

from solvers.search.general.floors import Steps
from solvers.search.general.scan import GUESS_BITS, GUESS_MASK, Workspace, find_probes, scan
from solvers.search.general.table import NEVER, Secrets, Table
from solvers.search.kernels import inner_kernel, kernel, lowest_bit, sort, spend
from solvers.search.lanes import LANES
from solvers.search.memo import UNSOLVED
from solvers.search.work import STOPPED

LAST = (1 << 63 - GUESS_BITS) - 1
"""Above every estimate."""


@inner_kernel
def weigh(weights: Any, secrets: Secrets, steps: Steps) -> tuple[int, int]:
    """The set's weight, and its cost by these steps."""
    weight = cost = 0
    for rank, secret in enumerate(secrets):
        weight += weights[np.uint32(secret)]
        cost += weights[np.uint32(secret)] * steps[np.uint32(rank)]
    return weight, cost


@inner_kernel
def tally(
    replies: Any, weights: Any, counts: Any, secrets: Secrets, guess: Any, steps: Steps, limit: int
) -> tuple[int, int]:
    """What the guess's classes cost by these steps, and the largest size. It stops at the limit."""
    none = counts[-1] = counts[-1] + len(weights)  # Above every old count, so nothing is cleared.
    cost = largest = 0
    for secret in secrets:
        if secret != guess:
            reply = replies[np.uint32(secret), np.uint32(guess)]
            rank = max(counts[reply] - none, 0)
            counts[reply], largest = none + rank + 1, max(largest, rank + 1)
            cost += weights[np.uint32(secret)] * steps[np.uint32(rank)]
            if cost >= limit:
                break
    return cost, largest


@kernel
def floors_with(table: Table, guesses: int) -> Steps:
    """For each guess at the table's first position, the floor of its classes."""
    secrets, steps = (
        np.arange(len(table.weights), dtype=np.int32),
        table.floors[-1 - table.countdown],
    )
    floors, counts = np.empty(guesses, np.int64), np.zeros(1 + (1 << 16), np.int64)
    for guess in range(guesses):
        floors[guess] = tally(table.replies, table.weights, counts, secrets, guess, steps, NEVER)[0]
    return floors


@inner_kernel
def _may_name(table: Table, secrets: Secrets, secret: Any) -> bool:
    """Where names are final, asking first always loses less: some guess splits any two secrets."""
    return bool(table.known[secret] or (secret == secrets[0] and not table.final))


@inner_kernel
def best_candidate(table: Table, counts: Any, secrets: Secrets, left: int) -> tuple[int, int, int]:
    """The least that a guess that can win costs; that guess, if it costs just that; and the least
    that any other guess costs, which is when it tells all the secrets apart."""
    later, weights = left - table.countdown, table.weights
    steps = table.floors[later]
    weight = weigh(weights, secrets, steps)[0]
    least, best, apart = NEVER, UNSOLVED, weight * steps[0]
    for guess in secrets:
        if apart - weights[guess] * steps[0] >= least:
            break
        if _may_name(table, secrets, guess):
            cost, largest = tally(table.replies, weights, counts, secrets, guess, steps, least)
            if cost < least:
                least, best = cost, guess if largest <= table.settled[later] else UNSOLVED
    spend(table.allowance, len(secrets) ** 2 // 2)
    return weight + least, best, weight + apart


@inner_kernel
def best_guess(
    table: Table, space: Workspace, level: int, secrets: Secrets, left: int, budget: int
) -> tuple[int, int]:
    """The least that any guess costs, by its overlap; and that guess, if it costs just that.

    It looks no further than the budget, since a scan takes time in step with its limit.
    """
    least, best, apart = best_candidate(table, space.counts, secrets, left)
    if least <= apart:
        return least, best
    if least > budget:
        least, best = max(budget, apart), UNSOLVED
    later, found = left - table.countdown, space.moves[level]
    steps = table.floors[later]
    wait = steps[1] - steps[0]
    if wait == 0:
        return apart, UNSOLVED
    find_probes(table, space, level, secrets)
    count = scan(table, space, secrets, (least - apart + wait - 1) // wait, 0, found)
    if count == 0:
        return least, best
    overlap, guess = found[count - 1] >> GUESS_BITS, found[count - 1] & GUESS_MASK
    largest = tally(table.replies, table.weights, space.counts, secrets, guess, steps, NEVER)[1]
    return apart + wait * overlap, guess if largest <= table.settled[later] else UNSOLVED


@inner_kernel
def list_moves(
    table: Table, space: Workspace, level: int, secrets: Secrets, left: int, budget: int
) -> tuple[int, int]:
    """Put the guesses that could cost less than the budget in `space.moves`, best first.

    Return their number, and a bound for the others. Their order does not depend on the budget, nor
    does the choice of a narrowed search.
    """
    size, later, moves = len(secrets), left - table.countdown, space.moves[level]
    if size <= table.settled[left]:
        moves[0] = secrets[0]
        return 1, NEVER
    replies, weights, steps = table.replies, table.weights, table.floors[later]
    weight = weigh(weights, secrets, steps)[0]
    limit = NEVER if table.width else budget
    count, floor = _shortlist(table, space, level, secrets, steps, weight, limit)
    complete, kept, name = floor == NEVER, 0, UNSOLVED
    # Floors drop nothing if there is no limit, and little after a scan if they only count overlap.
    sifted = limit == NEVER or (floor < NEVER and steps[size - 1] == steps[1])
    for guess in moves[:count]:
        if table.allowance[STOPPED]:
            break
        spend(table.allowance, size)
        if not sifted:
            cost = tally(replies, weights, space.counts, secrets, guess, steps, limit - weight)[0]
            if weight + cost >= limit:
                floor, complete = min(floor, weight + cost), False
                continue
        estimates = table.estimates[later]
        estimate, largest = tally(replies, weights, space.counts, secrets, guess, estimates, NEVER)
        if largest == size:
            continue
        last_resort = False
        if largest == size - 1 and _has(secrets, guess):
            # This only names one secret. Among equals, naming before a guess that splits never
            # beats naming after it. So names are needed only as a last run, in any one order.
            equals = weights[secrets[0]] == weights[secrets[-1]]
            if name != UNSOLVED and equals:
                continue
            name, last_resort = guess, equals and not table.width
        else:
            complete = False
        # Such a run makes for long games, so it is tried last, and loses a tie.
        moves[kept] = (LAST if last_resort else estimate) << GUESS_BITS | guess
        kept += 1
    if complete:  # Nothing splits the set, so its secrets are best named from the heaviest down.
        moves[0], kept = secrets[0], 1
    sort(moves[:kept])
    return (min(kept, table.width) if table.width else kept), floor


@inner_kernel
def _has(secrets: Secrets, guess: Any) -> bool:
    found = False
    for secret in secrets:
        found |= secret == guess
    return found


@inner_kernel
def _shortlist(
    table: Table, space: Workspace, level: int, secrets: Secrets, steps: Steps,
    weight: int, budget: int,
) -> tuple[int, int]:  # fmt: skip
    """Put the guesses whose overlap allows it in `space.moves`. Return a bound for the others.

    A narrowed search keeps those with nearly the least overlap.
    """
    moves, count, floor = space.moves[level], 0, NEVER
    find_probes(table, space, level, secrets)
    apart, wait = weight + weight * steps[0], steps[1] - steps[0]
    limit = (budget - apart + wait - 1) // wait if wait else NEVER
    if len(secrets) <= table.scanned and (table.width or limit < weight):
        margin = (1 + weight // 16) * (1 + table.width // 16) if table.width else weight
        listed, least = scan(table, space, secrets, limit, margin, moves), NEVER
        for move in moves[:listed]:
            least = min(least, move >> GUESS_BITS)
        for move in moves[:listed]:
            moves[count] = move & GUESS_MASK
            count += move >> GUESS_BITS < least + margin
        floor = NEVER if table.width else apart + wait * max(limit, 0)
    else:
        for block, bits in enumerate(space.allowed):
            while bits:
                moves[count] = block * LANES + lowest_bit(bits)
                count, bits = count + 1, bits & (bits - 1)
    for secret in secrets:
        moves[count] = secret
        count += _may_name(table, secrets, secret)
    return count, floor
