"""A ledger on disk. No proof may rest on a line that was changed after the search wrote it.

The rules can check an entry's count and plan, but only a search can check its bound. So each entry
has a checksum, and one that lacks the right checksum counts for nothing until it is searched again.
That guards against edits and damage. It is no signature, since anyone can compute one.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from solvers.core.errors import InputError, shown
from solvers.core.files import read_limited, write_whole
from solvers.core.guessing import Position
from solvers.core.keys import Keys
from solvers.core.locks import alone
from solvers.core.strategy_file import MAX_MEGABYTES, digest
from solvers.search.ledger import Entry, Ledger, R, places, positions_after


class _FileKeys(Keys):
    best: int
    openings: dict[str, dict[str, dict[str, Any]]]


def holding(path: Path) -> AbstractContextManager[None]:
    """From loading to the last save, or else one proof would write over the other's hours."""
    real = path.resolve()
    return alone(real.with_name(f".{real.name}.lock"), f"another proof on {path}")


def save(ledger: Ledger[Any], path: Path) -> None:
    """With a line for each entry, so that two people's hours on other entries merge."""
    rules, game = ledger.rules, _game_of(ledger)

    def line(opening: str, reply: str) -> str:
        entry = ledger.openings[opening][reply].to_json()
        entry["checksum"] = _checksum(game, opening, reply, entry)
        return f"{_compact(reply)}: {_compact(entry)}"

    def lines(opening: str) -> str:
        entries = [line(opening, reply) for reply in ledger.openings[opening]]
        inner = entries[0] if ledger.whole else "\n  " + ",\n  ".join(entries) + "\n "
        return f" {_compact(opening)}: {{{inner}}}"

    named = {"game": rules.game, "notice": rules.notice} if ledger.whole else {}
    head = _compact(named | rules.to_json() | {"best": ledger.best}).removesuffix("}")
    body = ",\n".join(map(lines, ledger.openings))
    write_whole(path, f'{head},"openings": {{\n{body}\n}}}}\n'.encode())


def load(path: Path, rules_in: Callable[[Mapping[str, Any]], R]) -> tuple[Ledger[R], str]:
    """The ledger, with all its entries, and words that name any which are to be searched again.

    One that names its game has an entry for each opening, and any other has one for each reply.
    """
    data = read_limited(path, MAX_MEGABYTES)
    try:
        table = json.loads(data)
        if not isinstance(table, dict):
            raise InputError("it is not a table of keys and values")
        keys = _FileKeys.read(table)
        ledger = Ledger.blank(rules_in(table), keys.best, list(keys.openings), "game" in table)
        return ledger, _fill(ledger, keys.openings)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not a sound ledger: {error}") from error


def _fill(ledger: Ledger[R], saved: Mapping[str, Mapping[str, dict[str, Any]]]) -> str:
    missing, unsealed = [opening for opening in ledger.openings if opening not in saved], []
    start, game = ledger.rules.start(), _game_of(ledger)
    for opening, lines in saved.items():
        if opening not in ledger.openings:
            raise InputError(f"{shown(opening)} is no opening of its game; remove that line")
        entries, positions = ledger.openings[opening], places(start, opening, ledger.whole)
        missing += [f"{opening} {reply}" for reply in entries if reply not in lines]
        for reply, line in lines.items():
            name = opening if ledger.whole else f"{opening} {reply}"
            try:
                entry = Entry.read(line)
                _check(entry, positions.get(reply))
            except InputError as error:
                fix = "undo the change, or remove that entry to have it searched again"
                raise InputError(f"in the entry {name}, {error}; {fix}") from error
            content = entry.to_json()
            if line.get("checksum") != _checksum(game, opening, reply, content):
                entry = entry.unproven()
                unsealed.append(name)
            entries[reply] = entry
    faults = {"Missing": missing, "Changed, or saved with no checksum": unsealed}
    return " ".join(f"{fault}: {_some(names)}." for fault, names in faults.items() if names)


def _check(entry: Entry, position: Position | None) -> None:
    if position is None:
        raise InputError("the reply cannot happen in this game")
    if entry.codes != position.count:
        raise InputError(f'"codes" is {entry.codes}, but the rules leave {position.count}')
    if plan := entry.plan.split():
        positions = [position, *positions_after(position, plan[0]).values()]
        if len(plan) != len(positions):
            raise InputError(f"the plan needs {len(positions)} guesses, and has {len(plan)}")
        for guess, before in zip(plan, positions, strict=True):
            position.rules.check(guess)
            if before.count == 1 and before.is_probe(guess):
                raise InputError(f"the plan plays {shown(guess)} where one other secret is left")


def _game_of(ledger: Ledger[Any]) -> object:
    """For the checksums. Whole lists of words would take too long to digest for each entry."""
    return digest(ledger.rules.to_json()) if ledger.whole else ledger.rules.to_json()


def _checksum(game: object, opening: str, reply: str, entry: Mapping[str, Any]) -> str:
    """It covers the entry's place too, so that a line does not hold if it is moved."""
    return digest([game, opening, reply, entry])


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _some(names: list[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if names[5:] else "")
