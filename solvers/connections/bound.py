"""The counting bound on wins."""

from functools import cache


@cache
def ceiling(groups: int, lives: int) -> int:
    """The most boards that any strategy can win.

    A guess is correct, which leaves a group fewer, or gets one of two replies that cost a life.
    """
    if lives == 0:
        return 0
    if groups == 1:
        return 1
    return ceiling(groups - 1, lives) + 2 * ceiling(groups, lives - 1)
