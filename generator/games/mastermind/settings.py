"""The keys of a [[mastermind]] entry in the catalog."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from generator.games.mastermind.books import book_name
from generator.games.mastermind.ledger import GUIDES_WORST, SUPER, lower_bound
from generator.games.shared.guide import PART, EntryKeys, Guide
from generator.render.figures import Figures
from generator.render.markup import line
from solvers import InputError
from solvers.mastermind import Problem, Rules
from solvers.mastermind.rules import RulesKeys

CLASSIC = Rules(4, 6)

QUICK_PROOF_CODES = 2500
"""Up to here the complete search takes seconds, so it is the default."""


class CatalogKeys(EntryKeys, RulesKeys, extra="forbid"):
    method: str | None = None
    width: int | None = None
    max_guesses: int | None = None
    opening: str | None = None
    possible_only: bool = False
    digits: bool = False
    blanks: bool = False
    tables: bool = True
    known_as: list[str] = []
    replaces: list[dict[str, Any]] = []


@dataclass(frozen=True)
class Settings:
    """`digits` tells the game as Bulls and Cows, and `blanks` the last colour as an empty hole.

    `known_as` has the names under which its box is sold. `replaces` has the earlier guides, by
    name, whose addresses lead to this one.
    """

    problem: Problem
    digits: bool
    blanks: bool
    tables: bool
    known_as: tuple[str, ...]
    replaces: tuple[tuple[str, Problem], ...] = ()

    @classmethod
    def read(cls, table: Mapping[str, Any], _folder: Path) -> Self:
        keys = CatalogKeys.read(table)
        known_as = tuple(line("known_as", name) for name in keys.known_as)
        replaces = tuple(_replaced(keys, each) for each in keys.replaces)
        return cls(_problem(keys), keys.digits, keys.blanks, keys.tables, known_as, replaces)

    @property
    def size_order(self) -> tuple[int, int, bool]:
        rules = self.problem.rules
        return rules.pegs, rules.colours, not rules.repeats


def _problem(keys: CatalogKeys) -> Problem:
    """With no method, it is the best that takes no long search."""
    rules = Rules(keys.pegs, keys.colours, keys.repeats)
    usual = "optimal" if rules.size <= QUICK_PROOF_CODES and keys.width is None else "narrowed"
    options = keys.max_guesses, keys.opening, keys.possible_only, keys.width
    problem = Problem(rules, keys.method or usual, *options)
    plain = not (keys.method or keys.opening or keys.possible_only or keys.width)
    if plain and rules == SUPER and (keys.max_guesses or GUIDES_WORST) >= GUIDES_WORST:
        return Problem(SUPER, "optimal", GUIDES_WORST)
    return problem


def _replaced(keys: CatalogKeys, table: Mapping[str, Any]) -> tuple[str, Problem]:
    old = CatalogKeys.read({**table, **keys.only("title", *RulesKeys.names())})
    if not (keys.tables and re.fullmatch("[a-z0-9-]+", old.name or "")):
        raise InputError('"replaces" needs the "name" of the old guide, and a guide with tables')
    return str(old.name), _problem(old)


def check(guide: Guide[Settings], guides: Sequence[Guide[Settings]]) -> None:
    taken = [name for each in guides for name in (each.name, *dict(each.settings.replaces))]
    for name, _ in guide.settings.replaces:
        if taken.count(name) > 1:
            raise InputError(f'it replaces "{name}", but another entry still has that address')


def describe(guide: Guide[Settings], results: Mapping[str, Figures]) -> dict[str, Any]:
    problem = guide.settings.problem
    return {
        "box": problem.rules.to_json(),
        "digits": guide.settings.digits,
        "blanks": guide.settings.blanks,
        "tables": guide.settings.tables,
        "knownAs": guide.settings.known_as,
        "oldNames": [name for name, _ in guide.settings.replaces],
        "opening": results[PART].opening,
        "fixedOpening": problem.opening is not None,
        "maxGuesses": problem.max_guesses,
        "limitIsFree": results[PART].total == lower_bound(problem.rules),
        "possibleOnly": problem.possible_only,
        "book": book_name(problem.rules),
    }
