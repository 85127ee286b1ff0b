"""What a search has learned about sets of secrets, in a table that all threads share.

A set is known by two sums of random 64-bit numbers. All of the first is compared, and of the second
the bits that choose the bucket and those that the result leaves free. An entry is two words, the
first XORed with the second, so that one torn by a race matches no set.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.search.kernels import inner_kernel

Memo = NDArray[np.int64]

UNSOLVED = -1
"""In place of a guess: the total that goes with it is only a lower bound."""

RESULT_BITS = 40
"""Shared by a total and a guess. A game says how many its guesses need, as `guess_bits`."""


def empty_memo(megabytes: int) -> Memo:
    """Rounded down to a power of two. In a small game, clearing a large one would take longest."""
    return np.zeros((1 << megabytes.bit_length() + 14, 4), np.int64)


def random_keys(count: int, seed: int) -> NDArray[np.int64]:
    """A pair of numbers for each secret, or for each number of guesses or lives left."""
    return np.random.default_rng(seed).integers(-(2**63), 2**63, (count, 2))


@inner_kernel
def fingerprint(keys: Any, secrets: Any, salt: Any) -> tuple[int, int]:
    key, check = salt[0], salt[1]
    for secret in secrets:
        key += keys[np.uint32(secret), 0]
        check += keys[np.uint32(secret), 1]
    return key, check


@inner_kernel
def recall(
    memo: Memo, key: Any, check: Any, guess_bits: int, result_bits: int = RESULT_BITS
) -> tuple[int, int]:
    """The total and best guess of a set; (0, UNSOLVED) if nothing is known."""
    bucket, checked = memo[check & (len(memo) - 1)], -1 << result_bits
    for slot in (0, 2):
        entry = bucket[slot + 1]
        if (bucket[slot] ^ entry) == key and (entry & checked) == (check & checked):
            return (entry & ~checked) >> guess_bits, (entry & ((1 << guess_bits) - 1)) - 1
    return 0, UNSOLVED


@inner_kernel
def remember(
    memo: Memo, key: Any, check: Any, guess_bits: int, total: int, guess: int,
    result_bits: int = RESULT_BITS,
) -> None:  # fmt: skip
    """A bucket keeps its costliest set in the first slot, and its latest in the second."""
    bucket, checked = memo[check & (len(memo) - 1)], -1 << result_bits
    entry = (check & checked) | (total << guess_bits) | (guess + 1)
    slot = 0 if total >= (bucket[1] & ~checked) >> guess_bits else 2
    bucket[slot], bucket[slot + 1] = key ^ entry, entry
