"""The keys of a [[connections]] entry in the catalog."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from generator.guide import Guide
from solvers import InputError
from solvers.connections import Problem, Rules
from solvers.fields import Fields


@dataclass(frozen=True)
class Settings:
    """One situation, at each of several numbers of lives. `about` says how to letter the words."""

    by_lives: tuple[Problem, ...]
    about: str

    @classmethod
    def read(cls, fields: Fields, _folder: Path) -> Self:
        rules, possible_only = Rules.read(fields, lives=1), fields.get("possible_only", bool, False)
        rules.start()  # Finds a contradiction now, and not after other guides are solved.
        lives = sorted(set(fields.each("lives", int, [1, 2, 3, 4])))
        if not lives:
            raise InputError('"lives" is empty; list some, such as [1, 2, 3, 4]')
        problems = tuple(Problem(replace(rules, lives=n), possible_only) for n in lives)
        return cls(problems, fields.get("about", str, ""))

    def problems(self) -> dict[str, Problem]:
        return {f"lives-{problem.rules.lives}": problem for problem in self.by_lives}

    @property
    def usual(self) -> Problem:
        """With four lives, as the game starts, or as near to that as the entry comes."""
        return min(self.by_lives, key=lambda problem: abs(problem.rules.lives - 4))


def describe(guide: Guide[Settings]) -> dict[str, Any]:
    usual = guide.settings.usual
    return {"start": usual.rules.to_json(), "possibleOnly": usual.possible_only}
