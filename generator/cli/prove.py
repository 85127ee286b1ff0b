"""`perfect-play prove`, which adds hours to a ledger."""

from collections.abc import Iterator, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from generator.console import say
from generator.games.mastermind.ledger import LEDGER, provable_box
from generator.games.shared.options import FILE, interruptible, output_options, put_out, spare_for
from solvers import InputError, mastermind, read_strategy, replay
from solvers.core.durations import duration
from solvers.core.files import inputs
from solvers.core.guessing import GuessingRules
from solvers.core.strategy import Problem
from solvers.core.strategy_file import read_rules
from solvers.games import GAMES, RULES
from solvers.search.ledger import Ledger
from solvers.search.ledger_file import holding, load, save


@click.command()
@click.option("--ledger", "path", type=FILE, help="Another ledger than that of Super Mastermind.")
@click.option("--hours", type=click.FloatRange(0), default=1.0, help="When to stop.")
@click.option(
    "--memo", type=click.IntRange(1, 1 << 20), default=2048, help="Megabytes for the memo."
)
@click.option("--scheduler", metavar="ADDRESS", help="Search on this Dask cluster.")
@click.option("--from", "known", type=FILE, help="Start a ledger for this strategy file's game.")
@click.option(
    "--new",
    type=(int, int, int),
    metavar="PEGS COLOURS TOTAL",
    help="Start a Mastermind ledger. TOTAL is that of any known strategy.",
)
@output_options
@click.option(
    "--max-guesses", type=int, metavar="N", help="The strategy written must win within N guesses."
)
def prove(
    path: Path | None,
    hours: float,
    memo: int,
    scheduler: str | None,
    known: Path | None,
    new: tuple[int, int, int] | None,
    out: Path | None,
    folder: Path | None,
    max_guesses: int | None,
) -> None:
    """Prove which opening is best, going on from a ledger. It is safe to stop at any time."""
    inputs.add(path := path or LEDGER)
    with holding(path):
        ledger = _start(path, known, new) if known or new else _resume(path)
        problem = _problem(ledger, max_guesses)
        spare_for(problem, out, folder)
        proof = import_module(f"solvers.{'search.general' if ledger.whole else 'mastermind'}.proof")
        keep = partial(save, ledger, path)
        interruptible(lambda: proof.advance(ledger, keep, 3600 * hours, memo, scheduler))
    click.echo("\n".join(_in_sum(ledger) if ledger.whole else _by_opening(ledger)))
    click.echo(f"The ledger holds {duration(ledger.seconds)} of CPU time.")
    if out or folder or max_guesses is not None:
        put_out(problem, interruptible(lambda: proof.proven_best(ledger, problem)), out, folder)


def _start(path: Path, known: Path | None, new: tuple[int, int, int] | None) -> Ledger[Any]:
    if known and new:
        raise InputError("--from and --new each start a ledger, so give just one of them")
    if path.exists():
        raise InputError(f"{path} exists, and a new one would lose its hours; use another --ledger")
    if new:
        return Ledger.blank(provable_box({"pegs": new[0], "colours": new[1]}), new[2])
    from solvers.search.general.proof import start

    strategy = read_strategy(known or "")
    rules = _provable(strategy.rules)
    if isinstance(rules, mastermind.Rules) and not rules.house_rules:
        return Ledger.blank(provable_box(rules.to_json()), replay(strategy).total)
    return start(rules, strategy.tree.guess)


def _resume(path: Path) -> Ledger[Any]:
    if not path.exists():
        raise InputError(f"there is no ledger {path}; start one with --new or --from")
    ledger, faults = load(path, _rules_in)
    if faults:
        say(f"Parts of {path} count for nothing until they are searched again. {faults}")
    return ledger


def _rules_in(table: Mapping[str, Any]) -> GuessingRules:
    if "game" not in table:
        return provable_box(table)
    return _provable(read_rules(str(table["game"]), table, RULES))


def _provable(rules: Any) -> GuessingRules:
    if not isinstance(rules, GuessingRules):
        raise InputError(f"{rules.game.title()} has no ledger; `solve` proves what it can")
    return rules


def _problem(ledger: Ledger[Any], max_guesses: int | None) -> Problem:
    if ledger.whole and max_guesses is not None:
        raise InputError("this ledger's rules hold its limit on guesses; leave out --max-guesses")
    limit = {} if max_guesses is None else {"max_guesses": max_guesses}
    problem: Problem = GAMES[ledger.rules.game].Problem(ledger.rules, "optimal", **limit)
    return problem


def _by_opening(ledger: Ledger[Any]) -> Iterator[str]:
    ruled_out = ledger.ruled_out
    for opening in ledger.ranked:
        total, claimed = ledger.total(opening), ledger.claimed(opening)
        remark = f" ({claimed:,} was claimed, and is not yet checked)" if claimed > total else ""
        remark = ", so it is ruled out" if opening in ruled_out else remark
        standing = "exactly" if ledger.is_exact(opening) else "at least"
        yield f"{opening}: {standing} {total:,}{remark}"
    yield f"No strategy takes under {ledger.lower_bound:,} guesses."


def _in_sum(ledger: Ledger[Any]) -> Iterator[str]:
    """With weights or lost games, a total means nothing to a reader, and so an average is shown."""
    from solvers.search.general.table import Scale

    scale, ruled_out = Scale.of(ledger.rules.start()), set(ledger.ruled_out)
    yield f"{len(ruled_out):,} of the {len(ledger.openings):,} openings are ruled out."
    standing = "proven best" if ledger.winners else "the best so far"
    for opening in ledger.openings:
        if ledger.is_exact(opening) and opening not in ruled_out:
            average, lost = scale.worth(total := ledger.total(opening))
            in_all = "" if lost or ledger.rules.secret_weights else f", and {total:,} in all"
            losing = f", and loses {lost:.3%} of games" if lost else ""
            yield f"{opening} is {standing}. It takes {average:.4f} guesses a game{in_all}{losing}."
