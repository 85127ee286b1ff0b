"""A rough idea of how long a complete search will take, before it starts.

The branches that a few seconds can solve say little of the large ones, which take nearly all the
time. The number of codes says more, so this reads a curve through boxes that have been timed.
"""

import numpy as np

from solvers.core.durations import duration
from solvers.mastermind.rules import Rules

CPU_SECONDS = {3125: 1, 16807: 130, 32768: 10_000}
"""By codes: 5x5 and 5x7 as timed, and 5x8 as its ledger has it."""

QUICK_SECONDS = 10


def rough_seconds(rules: Rules) -> float:
    """Straight lines between the points on logarithmic scales, the last one continued."""
    codes, seconds = np.log(list(CPU_SECONDS.items())).T
    slope = (seconds[-1] - seconds[-2]) / (codes[-1] - codes[-2])
    size = np.log(rules.size)
    return float(np.exp(np.interp(size, codes, seconds) + slope * max(size - codes[-1], 0)))


def warning(rules: Rules) -> str:
    """What to say before a proof of this box. Nothing if it is quick."""
    if rules.house_rules:
        return ""
    if (seconds := rough_seconds(rules)) < QUICK_SECONDS:
        return ""
    return (
        f"A whole proof of {rules.box} takes roughly {duration(seconds)} of CPU time, going by its "
        f"{rules.size:,} codes; past 5x8, that is a loose guess.\n"
        "Ctrl-C stops it, and the same command resumes. A narrowed search is quicker."
    )
