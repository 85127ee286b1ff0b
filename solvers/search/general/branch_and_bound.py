"""Branch and bound for the least cost. `plain.py` is the same search with no bounds.

A search returns a cost and a guess. With a guess, the cost is exact and below the budget. With
UNSOLVED, it is a lower bound that has reached the budget. Among equal costs the first move in
`list_moves` order wins, so neither the budget nor the memo can change the tree.
"""

from typing import Any

import numpy as np

from solvers.search import lanes
from solvers.search.general.floors import PARTS
from solvers.search.general.moves import best_candidate, best_guess, list_moves, tally, weigh
from solvers.search.general.scan import (
    CLASS_COLUMNS,
    GUESS_MASK,
    PAIRED_BYTES,
    Moves,
    Workspace,
    is_hint,
)
from solvers.search.general.table import NEVER, Secrets, Table
from solvers.search.kernels import inner_kernel, spend
from solvers.search.memo import UNSOLVED, Memo, fingerprint, recall, remember
from solvers.search.work import STOPPED

START, END, COST, STATE, KEY, CHECK, RISE = range(CLASS_COLUMNS)
UNSEEN, BOUNDED, SOLVED = range(3)

RESULT_BITS = NEVER.bit_length() + 1
"""The memo keeps a cost and whether it is exact, but no guess."""

FEW = 12
"""For a set up to this size, trying its own secrets is quicker than a look in the memo."""


@inner_kernel
def best_move(
    table: Table, memo: Memo, space: Workspace, level: int, secrets: Secrets, moves: Moves,
    left: int, least: int, budget: int,
) -> tuple[int, int]:  # fmt: skip
    """The best of the moves, none of which can cost under `least`.

    Each is refuted by raising the bounds of its classes: all by the cheap means before any by the
    costly ones, and then in rounds, since many small proofs cost less than one large one.
    """
    if level + 1 == len(space.path):
        raise RecursionError("the search is too deep")
    best, floor, later = UNSOLVED, NEVER, left - table.countdown
    weight = weigh(table.weights, secrets, table.floors[left])[0]
    for move in moves:
        guess = space.path[level] = move & GUESS_MASK
        total, count = _split(table, space, level, secrets, guess, later, budget - weight)
        classes = space.classes[level, :count]
        total = _first_bounds(table, memo, space, level, classes, later, weight + total, budget)
        while total < budget:
            unspent = _share_out(table, space.members[level], classes, later)
            if unspent == 0:
                best, budget = guess, total
            for part in classes:
                if part[STATE] == SOLVED or total >= budget:
                    continue
                share = min(1 + int((budget - total - 1) * (part[RISE] / unspent)), budget - total)
                goal, unspent = part[COST] + min(share, part[RISE]), unspent - part[RISE]
                members = space.members[level][part[START] : part[END]]
                listed, bound = list_moves(table, space, level + 1, members, later, goal)
                options = space.moves[level + 1][:listed]
                found, chosen = best_move(
                    table, memo, space, level + 1, members, options, later, part[COST], goal
                )
                if table.allowance[STOPPED]:
                    return NEVER, UNSOLVED
                if chosen == UNSOLVED:
                    found = _with_loss(table, members, later, min(found, bound))
                total += _learn(memo, part, found, chosen)
        floor = min(floor, total)
        if budget <= least or table.allowance[STOPPED]:
            break
    return floor, best


@inner_kernel
def _learn(memo: Memo, part: Any, cost: int, guess: int) -> int:
    """Record a class's new bound, or its exact cost, and return the rise."""
    rise: int = max(cost - part[COST], 0)
    part[COST] += rise
    part[STATE] = BOUNDED if guess == UNSOLVED else SOLVED
    remember(memo, part[KEY], part[CHECK], 1, part[COST], min(guess, 0), RESULT_BITS)
    return rise


@inner_kernel
def _with_loss(table: Table, secrets: Secrets, left: int, bound: int) -> int:
    """A cost above that of winning every secret on the last guess must include a loss."""
    weight = weigh(table.weights, secrets, table.floors[left])[0]
    if table.countdown and bound % table.loss > weight * left:
        return (bound // table.loss + 1) * table.loss
    return bound


@inner_kernel
def likely_rise(table: Table, secrets: Secrets, left: int, bound: Any) -> int:
    """How far to raise a bound at one go. Past the estimate, that doubles each time."""
    weight, estimate = weigh(table.weights, secrets, table.estimates[left])
    rise: int = abs(estimate // PARTS - bound) + weight // 32 + 1
    return rise


@inner_kernel
def _share_out(table: Table, secrets: Secrets, classes: Any, left: int) -> int:
    """Note the likely rise of each unsolved class, and return their sum."""
    total = 0
    for part in classes:
        if part[STATE] != SOLVED:
            part[RISE] = likely_rise(table, secrets[part[START] : part[END]], left, part[COST])
            total += part[RISE]
    return total


@inner_kernel
def _split(
    table: Table, space: Workspace, level: int, secrets: Secrets, guess: int, left: int, budget: int
) -> tuple[int, int]:
    """The floor of the guess's classes. If that is below the budget, list those that it does not
    settle, largest first, and return their number too."""
    replies, counts, classes = table.replies, space.counts, space.classes[level]
    steps = table.floors[left]
    spend(table.allowance, 4 * len(secrets))
    for secret in secrets:  # Each reply is in another line of memory, so fetch them all at once.
        lanes.prefetch(replies, np.uint32(secret) * replies.shape[1] + guess)
    floor, largest = tally(replies, table.weights, counts, secrets, guess, steps, budget)
    if floor >= budget or largest <= table.settled[left]:
        return floor, 0
    members, none, count, end = space.members[level], counts[-1], 0, 0
    for secret in secrets:
        if secret == guess:
            continue
        reply = replies[np.uint32(secret), np.uint32(guess)]
        size = counts[reply] - none
        if size > table.settled[left]:
            place = count
            while place > 0 and classes[place - 1, END] - classes[place - 1, START] < size:
                classes[place, START] = classes[place - 1, START]
                classes[place, END] = classes[place - 1, END]
                place -= 1
            classes[place, START], classes[place, END] = end, end + size
            counts[reply], count, end = -1 - end, count + 1, end + size
        if counts[reply] < 0:  # It now says where the class's next secret goes.
            members[np.uint32(-1 - counts[reply])] = secret
            counts[reply] -= 1
    for part in classes[:count]:
        part[COST], part[STATE] = (
            weigh(table.weights, members[part[START] : part[END]], steps)[1],
            UNSEEN,
        )
    return floor, count


@inner_kernel
def _first_bounds(
    table: Table, memo: Memo, space: Workspace, level: int, classes: Any, left: int,
    total: int, budget: int,
) -> int:  # fmt: skip
    """Raise each class from its floor: by its own secrets and the memo, and then by a scan."""
    for part in classes:
        if total >= budget:
            return total
        members, bound = space.members[level][part[START] : part[END]], 0
        if len(members) <= min(FEW, table.scanned):
            least, guess, apart = best_candidate(table, space.counts, members, left)
            bound = min(least, apart)
            part[STATE] = SOLVED if guess != UNSOLVED and least <= apart else UNSEEN
        if part[STATE] == UNSEEN:
            part[KEY], part[CHECK] = name_of(table, space.path, level + 1, members, left)
            known, guess = recall(memo, part[KEY], part[CHECK], 1, RESULT_BITS)
            if known:
                bound, part[STATE] = known, BOUNDED if guess == UNSOLVED else SOLVED
        total += max(bound - part[COST], 0)
        part[COST] = max(bound, part[COST])
    # A large class is slow to scan for the rise that it gives, so it waits for a second pass.
    for most in (min(PAIRED_BYTES // table.replies.itemsize, table.scanned), table.scanned):
        for part in classes:
            if total < budget and part[STATE] == UNSEEN and part[END] - part[START] <= most:
                members = space.members[level][part[START] : part[END]]
                # A narrowed search might miss a best guess that a short scan passed over.
                enough = NEVER if table.width else part[COST] + budget - total
                bound, guess = best_guess(table, space, level + 1, members, left, enough)
                total += _learn(memo, part, bound, guess)
    return total


@inner_kernel
def name_of(table: Table, path: Any, level: int, secrets: Secrets, left: int) -> tuple[int, int]:
    """For the memo: the set, the guesses left, and the hints that must be used."""
    key, check = fingerprint(table.keys, secrets, table.keys[-1 - left])
    for trait in table.traits[secrets[0]]:
        if is_hint(table.having, path, level, trait):
            key += table.keys[len(table.weights) + trait, 0]
            check += table.keys[len(table.weights) + trait, 1]
    return key, check


@inner_kernel
def known_cost(
    table: Table, memo: Memo, space: Workspace, level: int, secrets: Secrets, left: int
) -> tuple[int, int, bool]:
    """What is known of a set without a search: a bound, its guess, and whether it is exact."""
    floor = weigh(table.weights, secrets, table.floors[left])[1]
    if len(secrets) <= table.settled[left]:
        return floor, np.int64(secrets[0]), True  # type: ignore[return-value]
    if len(secrets) <= table.scanned:
        bound, guess = best_guess(table, space, level, secrets, left, NEVER)
        if guess != UNSOLVED:
            return bound, guess, True
    key, check = name_of(table, space.path, level, secrets, left)
    bound, guess = recall(memo, key, check, 1, RESULT_BITS)
    return max(floor, bound), UNSOLVED, guess != UNSOLVED
