"""The one tree that every solver returns."""

from dataclasses import dataclass, field
from typing import Any, Self

from solvers.game import Problem, Rules


@dataclass(frozen=True, slots=True)
class Node:
    """A guess, and what to do after each reply to it."""

    guess: str
    replies: dict[str, "Node"] = field(default_factory=dict)


@dataclass(frozen=True)
class Strategy:
    """A tree, the game it plays, and how it was found."""

    rules: Rules
    method: str
    proven: bool
    tree: Node = field(repr=False)
    options: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def answering(cls, problem: Problem, tree: Node, *, proven: bool) -> Self:
        return cls(problem.rules, problem.method, proven, tree, problem.options)

    @property
    def standing(self) -> str:
        return "proven best" if self.proven else "best found" if self.searched else "simple rule"

    @property
    def searched(self) -> bool:
        """Whether a search chose the moves, and not a rule of thumb such as Knuth's."""
        return self.method in ("optimal", "narrowed")
