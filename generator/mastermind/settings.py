"""The keys of a [[mastermind]] entry in the catalog."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from generator.guide import Guide
from solvers.fields import Fields
from solvers.mastermind import Problem, Rules
from solvers.mastermind.problem import METHODS

PART = "strategy"
"""A Mastermind guide has only the one."""

QUICK_PROOF_CODES = 2500
"""Up to here the complete search takes seconds, so it is the default."""


@dataclass(frozen=True)
class Settings:
    """`digits` tells the game as Bulls and Cows. `about` says who the guide is for."""

    problem: Problem
    digits: bool
    about: str

    @classmethod
    def read(cls, fields: Fields, _folder: Path) -> Self:
        rules, width = Rules.read(fields), fields.optional("width", int)
        usual = "optimal" if rules.size <= QUICK_PROOF_CODES and width is None else "narrowed"
        problem = Problem(
            rules,
            fields.choice("method", METHODS, usual),
            fields.optional("max_guesses", int),
            fields.optional("opening", str),
            fields.get("possible_only", bool, False),
            width,
        )
        return cls(problem, fields.get("digits", bool, False), fields.get("about", str, ""))

    def problems(self) -> dict[str, Problem]:
        return {PART: self.problem}


def describe(guide: Guide[Settings]) -> dict[str, Any]:
    problem = guide.settings.problem
    return {
        "box": problem.rules.to_json(),
        "digits": guide.settings.digits,
        "opening": guide.results[PART].root.guess,
        "maxGuesses": problem.max_guesses,
        "possibleOnly": problem.possible_only,
    }
