"""Both ways to find the overlaps of a block of guesses, against plain counting."""

import random

import numpy as np
import pytest

from solvers import wordle
from solvers.search.constraints import Constraints
from solvers.search.general.runner import Runner
from solvers.search.general.scan import (
    GUESS_BITS,
    GUESS_MASK,
    PAIRED_BYTES,
    find_probes,
    new_workspace,
    scan,
)
from solvers.wordle import lists

BEYOND = 10**6


@pytest.mark.parametrize("length", [5, pytest.param(7, marks=pytest.mark.sweep)])
def test_a_scan_lists_just_the_guesses_whose_overlap_is_below_the_limit(length):
    weight_of = dict(list(lists.answers("popular", length).items())[::8])
    rules = wordle.Rules(tuple(weight_of), weights=tuple(weight_of.values()))
    table, pick = Runner(rules.start(), Constraints()).table, random.Random(length)
    space, paired = new_workspace(table), PAIRED_BYTES // table.replies.itemsize
    for size in (2, 3, 40, paired, paired + 1, 700):
        secrets = np.array(sorted(pick.sample(range(len(weight_of)), size)), np.int32)
        weights, overlaps = table.weights[secrets], {}
        for guess in set(range(len(weight_of))) - set(secrets.tolist()):
            heaviest = np.unique(table.replies[secrets, guess], return_index=True)[1]
            overlaps[guess] = weights.sum() - weights[heaviest].sum()
        for limit in (min(overlaps.values()), int(np.median([*overlaps.values()])) + 1, BEYOND):
            find_probes(table, space, 0, secrets)
            found = space.moves[
                0, : scan(table, space, secrets, int(limit), BEYOND, space.moves[0])
            ]
            listed = dict(zip(found & GUESS_MASK, found >> GUESS_BITS, strict=True))
            assert listed == {guess: each for guess, each in overlaps.items() if each < limit}
