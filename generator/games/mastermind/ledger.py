"""Reads a Mastermind ledger: a user's own, or the finished one of Super Mastermind."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from solvers import InputError
from solvers.mastermind import Problem, Rules
from solvers.mastermind.rules import RulesKeys
from solvers.search.ledger import Ledger
from solvers.search.ledger_file import load

SUPER = Rules(5, 8)
LEDGER = Path(__file__).with_name("ledger-5x8.json")

GUIDES_WORST = 7
"""Knuth's rule and the recommended guide both keep to it, as their replays show."""

PROVEN = (Problem(SUPER, "optimal"), Problem(SUPER, "optimal", GUIDES_WORST))
"""`prove` has stored their strategies."""


def provable_box(table: Mapping[str, Any]) -> Rules:
    """With no house rules, and small enough for the complete search."""
    return Problem(Rules(**vars(RulesKeys.read(table))), "optimal").rules


@cache
def super_ledger() -> Ledger[Rules]:
    """The site and `verify` state what it proves, so it must be whole and finished."""
    ledger, faults = load(LEDGER, provable_box)
    if faults or ledger.rules != SUPER or not ledger.winners:
        fix = "Restore the file, or finish it with: perfect-play prove"
        raise InputError(f"{LEDGER} does not prove 5x8. {faults or 'It is unfinished.'} {fix}")
    return ledger


def lower_bound(rules: Rules) -> int | None:
    """A total that no strategy beats, for a box that has a ledger."""
    return super_ledger().lower_bound if rules == SUPER else None


def claims() -> dict[str, Callable[[], bool]]:
    ledger = super_ledger()
    return {
        f"ledger-{ledger.rules.box}-{opening}-{reply}": partial(_confirm, ledger, opening, reply)
        for opening, entries in ledger.openings.items()
        for reply in entries
    }


def _confirm(ledger: Ledger[Rules], opening: str, reply: str) -> bool:
    from solvers.mastermind.proof import confirm

    return confirm(ledger, opening, reply)
