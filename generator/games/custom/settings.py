"""The keys of a [[custom]] entry in the catalog."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

from generator.console import say
from generator.games.shared.guide import EntryKeys
from solvers import InputError, Strategy, read_strategy, replay
from solvers.core.strategy_file import digest, tree_json
from solvers.custom import Problem, Rules, Table, read_table


class FileKeys(EntryKeys, extra="forbid"):
    strategy: str


class TableKeys(EntryKeys, extra="forbid"):
    table: str
    weights: str | None = None
    encoding: str | None = None
    wrong_name: str = "loses"
    questions: str | None = None
    method: str | None = None
    width: int | None = None
    max_guesses: int | None = None
    opening: str | None = None


@dataclass(frozen=True)
class Solved:
    """A strategy file, in the form of the problem that it answers."""

    version: ClassVar[int] = 1

    rules: Rules
    method: str
    label: str
    """It holds a digest of the tree, so that a new file never gets the old one's pages."""
    options: dict[str, Any] = field(compare=False)
    strategy: Strategy = field(compare=False, repr=False)

    @classmethod
    def read(cls, path: Path) -> Self:
        strategy = read_strategy(path)
        if not isinstance(rules := strategy.rules, Rules):
            fix = f"publish it with a [[{rules.game}]] entry"
            raise InputError(f"{path} is not for a game of your own; {fix}")
        replay(strategy)
        label = f"file-{digest([tree_json(strategy.tree), strategy.proven, strategy.options])}"
        return cls(rules, strategy.method, label, strategy.options, strategy)

    def solve(self, notes: Path | None = None) -> Strategy:
        return self.strategy


@dataclass(frozen=True)
class Settings:
    problem: Problem | Solved
    portraits: bool = False
    """Only the bundled faces have them."""

    @classmethod
    def read(cls, entry: Mapping[str, Any], folder: Path) -> Self:
        if "strategy" in entry:
            if both := entry.keys() & TableKeys.names() - FileKeys.names():
                raise InputError(f'"strategy" holds the whole game, so delete "{min(both)}"')
            return cls(Solved.read(folder / FileKeys.read(entry).strategy))
        keys = TableKeys.read(entry)
        table = read_and_tell(
            keys.table,
            **keys.only("weights", "encoding", "wrong_name", "questions"),
            folder=folder,
        )
        method = keys.method or ("optimal" if keys.width is None else "narrowed")
        opening = keys.opening and table.guess(keys.opening)
        problem = Problem(table.rules, method, keys.max_guesses, opening=opening, width=keys.width)
        return cls(problem, portraits=keys.table == "faces" and not (folder / "faces").is_file())


def read_and_tell(name: str, **options: Any) -> Table:
    """Read a table, and say how it was read."""
    table = read_table(name, **options)
    for note in table.notes:
        say(f"{name}: {note}")
    return table
