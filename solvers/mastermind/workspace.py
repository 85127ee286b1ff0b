"""All that one thread of the search reads and writes."""

from typing import Any, NamedTuple

import numpy as np

from solvers.mastermind.box import MAX_REPLIES, MAX_ROWS, Box
from solvers.mastermind.ceilings import Mixes, new_mixes
from solvers.mastermind.rules import MAX_CODES, MAX_PEGS
from solvers.mastermind.settings import UNLIMITED, Settings
from solvers.mastermind.symmetry import Symmetries, no_symmetries
from solvers.mastermind.tally import Tally, new_tally
from solvers.search.kernels import record
from solvers.search.lanes import BYTE, LANES
from solvers.search.memo import Memo

LEVELS = 2 * UNLIMITED

MAX_GROUPS = BYTE // MAX_PEGS
"""As many groups as a byte can count, with up to one code for each peg from each."""

# The columns of a reply class.
START, SIZE, TOTAL, GUESS, KEY, CHECK = range(6)


class Workspace(NamedTuple):
    """All threads share the first three. The rest is this one's scratch space."""

    box: Box
    settings: Settings
    memo: Memo
    mixes: Mixes
    tally: Tally
    symmetries: Symmetries
    shortlist: Any
    bounds: Any
    stack: Any


def new_workspace(box: Box, settings: Settings, memo: Memo) -> Workspace:
    shortlist = record(
        rows=(np.int64, MAX_ROWS + 1),
        lanes=(np.int64, MAX_ROWS + 1),  # for each of the rows, a bit for each guess on the list
        seen=(np.uint8, (MAX_PEGS + 1) * LANES),  # by black plus white, a bit for each black count
    )
    bounds = record(
        totals=(np.int32, LANES),
        saved=(np.int32, (MAX_REPLIES, LANES)),  # the most that each class can save
        mixes=(np.uint32, MAX_GROUPS),  # by group of one layer, as are the next two
        members=(np.uint8, MAX_GROUPS * LANES),
        sharing=(np.uint8, (MAX_GROUPS, MAX_PEGS + 1, LANES)),  # all zero between calls
        part=(np.int32, MAX_CODES + 1),
    )
    stack = record(
        replies=(np.uint8, MAX_CODES),
        ends=(np.int64, MAX_REPLIES),
        classes=(np.int64, (LEVELS, MAX_REPLIES, 6)),
        codes=(np.int32, (LEVELS, MAX_CODES)),
        moves=(np.int64, (LEVELS, MAX_CODES + 1)),
    )
    return Workspace(
        box, settings, memo, new_mixes(), new_tally(), no_symmetries(), shortlist, bounds, stack
    )
