"""What the recorded run of the audit covered. `perfect-play audit --record` adds to the record."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Self

from solvers.mastermind import Rules
from solvers.search.ledger import Ledger

RECORD = Path(__file__).with_name("audit-5x8.jsonl")

LARGE = 2000
"""An entry with more codes than this is counted as large."""


@dataclass(frozen=True)
class OpeningCoverage:
    entries: int
    entered: int
    large: int
    large_entered: int
    paths: int


@dataclass(frozen=True)
class Coverage:
    """A position or a guess that several paths share is counted once."""

    seconds: float
    paths: int
    entries: int
    entered: int
    positions: int
    claimed: int
    """The guesses that claims ruled out. The audit went on under `followed` of them."""
    followed: int
    openings: Mapping[str, OpeningCoverage]
    left_out: Sequence[str]
    """The large entries at which no path began."""

    @classmethod
    def of(cls, ledger: Ledger[Rules], record: str) -> Self:
        lines = [json.loads(line) for line in record.splitlines()]
        claimed: Counter[tuple[str, ...]] = Counter()  # By the turns that lead to a position.
        followed = set()
        for line in lines:
            turns: tuple[str, ...] = ()
            for step, below in zip_longest(line["path"], line["path"][1:]):
                turns += (step["turn"],)
                claimed[turns] = max(claimed[turns], step["by_claims"])
                if step["by_claims"]:
                    followed.add((turns, below["turn"].split("-")[0]))
        begun = Counter(line["path"][0]["turn"] for line in lines)
        openings, left_out = {}, []
        for opening in ledger.ranked:
            codes = {f"{opening}-{r}": e.codes for r, e in ledger.openings[opening].items()}
            large = [entry for entry in codes if codes[entry] > LARGE]
            left_out += [entry for entry in large if entry not in begun]
            openings[opening] = OpeningCoverage(
                entries=len(codes),
                entered=len(begun.keys() & codes),
                large=len(large),
                large_entered=len(begun.keys() & large),
                paths=sum(begun[entry] for entry in codes),
            )
        return cls(
            seconds=sum(line["seconds"] for line in lines),
            paths=len(lines),
            entries=sum(row.entries for row in openings.values()),
            entered=len(begun),
            positions=len(claimed),
            claimed=claimed.total(),
            followed=len(followed),
            openings=openings,
            left_out=left_out,
        )
