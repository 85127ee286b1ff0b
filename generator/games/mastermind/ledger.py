"""The proof for Super Mastermind: the command that adds hours to it, and the page that tells it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from generator.dataset import Dataset
from generator.options import FILE, interruptible
from generator.plan import Plan
from generator.render.pages import Link
from solvers import InputError
from solvers.core.durations import duration
from solvers.mastermind import Rules
from solvers.mastermind.ledger import Ledger

SUPER = Rules(5, 8)
LEDGER = Path(__file__).with_name("ledger-5x8.json")
LINK = Link("How far Super Mastermind is solved", "mastermind/super-mastermind.md")

GUIDES_WORST = 7
"""Knuth's rule and the recommended guide both keep to it, as their replays show."""

FALSE_MATCHES = 2 * 2.0**-88 * 10**8
"""At most, in a CPU second: a look-up compares 88 bits of two entries, and takes over 10 ns."""


def lower_bound(rules: Rules) -> int | None:
    """A total that no strategy beats, for a box that is not yet solved."""
    return Ledger.load(LEDGER).lower_bound if rules == SUPER else None


@dataclass(frozen=True)
class LedgerView:
    ledger: Ledger
    false_match: float
    least_worst: int


def _least_worst_case(rules: Rules, reached: int) -> int:
    """The fewest guesses within which every code can be found, given that `reached` will do."""
    from solvers.mastermind.worst_case import tree_within

    while tree_within(rules, reached - 1):
        reached -= 1
    return reached


def plan_ledger(plan: Plan) -> Link:
    label = f"mastermind-worst-case-{SUPER.box}"
    least_worst = plan.data(Dataset(label, _least_worst_case, (SUPER, GUIDES_WORST)))

    def view() -> LedgerView:
        ledger = Ledger.load(LEDGER)
        return LedgerView(ledger, ledger.seconds * FALSE_MATCHES, least_worst.value)

    return plan.page(LINK, f"{LINK.page}.j2", view)


def claims() -> dict[str, Callable[[], bool]]:
    ledger = Ledger.load(LEDGER)
    return {
        f"ledger-{ledger.rules.box}-{opening}-{reply}": partial(_confirm, ledger, opening, reply)
        for opening, entries in ledger.openings.items()
        for reply in entries
    }


def _confirm(ledger: Ledger, opening: str, reply: str) -> bool:
    from solvers.mastermind.proof import confirm

    return confirm(ledger, opening, reply)


@click.command()
@click.option("--ledger", "path", type=FILE, help="Another ledger than that of Super Mastermind.")
@click.option("--hours", type=click.FloatRange(0), default=1.0, help="When to stop.")
@click.option(
    "--memo", type=click.IntRange(1, 1 << 20), default=2048, help="Megabytes for the memo."
)
@click.option("--scheduler", metavar="ADDRESS", help="Search on this Dask cluster.")
@click.option(
    "--new",
    type=(int, int, int),
    metavar="PEGS COLOURS TOTAL",
    help="Start the ledger, to prove that nothing beats this total.",
)
def prove(
    path: Path | None,
    hours: float,
    memo: int,
    scheduler: str | None,
    new: tuple[int, int, int] | None,
) -> None:
    """Go on with a long Mastermind proof from its ledger. It is safe to stop at any time."""
    from solvers.mastermind.proof import go_on, new_ledger

    path = path or LEDGER
    if new and path.exists():
        raise InputError(f"{path} exists, and --new would lose its hours; name another --ledger")
    if new:
        new_ledger(Rules(*new[:2]), new[2]).save(path)
    ledger = interruptible(lambda: go_on(path, 3600 * hours, memo, scheduler))
    for opening in sorted(ledger.openings, key=ledger.total):
        click.echo(f"{opening}: {_standing(ledger, opening)}")
    click.echo(f"No strategy takes under {ledger.lower_bound:,} guesses.")
    click.echo(f"The ledger holds {duration(ledger.seconds)} of CPU time.")


def _standing(ledger: Ledger, opening: str) -> str:
    total = ledger.total(opening)
    if total == ledger.found(opening):
        return f"exactly {total:,}"
    if total >= ledger.best:
        return f"cannot beat {ledger.best:,}"
    return f"at least {total:,}"
