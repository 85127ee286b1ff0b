"""The finished ledgers that prove the openings of two guides. `perfect-play prove` fills them."""

import gzip
import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from string import ascii_lowercase

from generator.games.shared.guide import Guide
from generator.games.wordle.settings import Settings
from generator.plan import Plan
from solvers import InputError
from solvers.core.guessing import GuessingRules
from solvers.search.ledger import Ledger
from solvers.search.ledger_file import load
from solvers.wordle import Problem, Rules

FOLDER = Path(__file__).with_name("ledgers")

STARTS = {"popular": ascii_lowercase, "nerdle": "123456789"}
"""By the name of each ledger and its guide, what the openings start with."""


@cache
def finished(name: str) -> Ledger[GuessingRules]:
    ledger: Ledger[GuessingRules]
    ledger, faults = load(path := FOLDER / f"{name}.json", Rules.from_json)
    if faults or not ledger.winners:
        fix = f"Restore the file, or finish it with: perfect-play prove --ledger {path}"
        raise InputError(f"{path} proves nothing. {faults or 'It is unfinished.'} {fix}")
    return ledger


def plan_ledger(plan: Plan, guide: Guide[Settings]) -> str | None:
    """Where the guide's ledger is published. A user's guide may have its name and other rules."""
    if guide.name not in STARTS:
        return None
    data = (FOLDER / f"{guide.name}.json").read_bytes()
    if guide.settings.problem != Problem(Rules.from_json(json.loads(data))):
        return None
    plan.file(path := f"{guide.folder}/ledger.json.gz", partial(gzip.compress, data, 6, mtime=0))
    return path


def claims() -> dict[str, Callable[[], bool]]:
    """A ledger has too many openings to list, so those that start alike are checked together."""
    return {
        f"ledger-{name}-{start}": partial(_confirm, name, start)
        for name, starts in STARTS.items()
        for start in starts
    }


def _confirm(name: str, start: str) -> bool:
    from solvers.search.general.proof import confirm

    ledger = finished(name)
    return confirm(ledger, (opening for opening in ledger.openings if opening.startswith(start)))
