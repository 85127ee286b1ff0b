"""Names a set for the memo, so that large sets which differ only in pegs and colours meet.

Two guesses in either order leave the same codes, so a search comes to most positions twice, often
under different openings. A set is always named by a true renaming: a tie can only cost a meeting.
"""

from typing import Any

import numpy as np

from solvers.mastermind.box import Box, Codes, number_of
from solvers.mastermind.settings import Settings
from solvers.mastermind.symmetry import Symmetries, take_census
from solvers.search.kernels import inner_kernel
from solvers.search.memo import fingerprint


@inner_kernel
def name_of(
    box: Box, settings: Settings, found: Symmetries, codes: Codes, left: int
) -> tuple[int, int]:
    """The fingerprint of the set. Past `settings.renamed_above` codes, that of its usual image."""
    if len(codes) > settings.renamed_above:
        _rename(box, found, codes)
        codes = found.image[: len(codes)]
    return fingerprint(settings.keys, codes, settings.salts[left])


@inner_kernel
def _rename(box: Box, found: Symmetries, codes: Codes) -> None:
    """Order the pegs, and then the colours, by how the set uses them."""
    take_census(box, found, codes)
    holes, names, usage = found.holes, found.names, found.usage
    _rank(found.signature[: box.pegs], holes)
    for colour in range(box.colours):
        usage[colour] = 0
        for peg in range(box.pegs):  # Any number will do that depends on the new order alone.
            usage[colour] += found.census[peg, colour] * 211 ** holes[peg]
    _rank(usage[: box.colours], names)
    # With repeats, a code's number is its colours read as digits. Without, it must be looked up.
    base = box.colours if box.repeats else 16
    for peg in range(box.pegs):
        for colour in range(box.colours):
            found.worth[peg, colour] = names[colour] * base ** holes[peg]
    for place, code in enumerate(codes):
        digits = 0
        for peg in range(box.pegs):
            digits += found.worth[peg, box.colour[np.uint32(code), peg]]
        found.image[place] = digits if box.repeats else number_of(box, digits)


@inner_kernel
def _rank(values: Any, ranks: Any) -> None:
    for one in range(len(values)):
        ranks[one] = 0
        for other in range(len(values)):
            ranks[one] += (values[other], other) < (values[one], one)
