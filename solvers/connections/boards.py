"""Boards in bulk. A group or a guess is a bit mask of items, and a board is a column of groups."""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

ITEMS = "ABCDEFGHIJKLMNOP"

Boards = NDArray[np.uint16]


def mask(items: str) -> int:
    return sum(1 << ITEMS.index(item) for item in items)


def spell(bits: int) -> str:
    return "".join(item for place, item in enumerate(ITEMS) if bits >> place & 1)


@cache
def all_boards(count: int) -> Boards:
    """Every way to split the first `count` items into fours, in alphabetical order."""
    if count == 4:
        return np.array([[mask("ABCD")]], np.uint16)
    smaller, blocks = all_boards(count - 4), []
    for others in combinations(ITEMS[1:count], 3):
        first = mask("A" + "".join(others))
        rest = renaming(((1 << count) - 1) ^ first)[smaller]
        blocks.append(np.vstack([np.full(smaller.shape[1], first, np.uint16), rest]))
    return np.hstack(blocks)


def renaming(items: int) -> NDArray[np.uint16]:
    """A table that turns a mask of A, B, C... into a mask of the given items, in order."""
    table = np.zeros(1, np.uint16)
    for item in spell(items):
        table = np.concatenate([table, table | mask(item)])
    return table


def shared(boards: Boards, items: str) -> NDArray[np.uint8]:
    """For each board, the most of these items that lie in one group."""
    most: NDArray[np.uint8] = np.bitwise_count(boards & mask(items)).max(axis=0)
    return most
