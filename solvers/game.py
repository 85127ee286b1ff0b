"""What a game must offer: every game is a hidden secret, a guess, and a reply that narrows it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, TypeVar

if TYPE_CHECKING:
    from solvers.fields import Fields
    from solvers.strategy import Strategy

S = TypeVar("S")
R = TypeVar("R")


class Position(Protocol):
    """What a player knows at one moment."""

    @property
    def count(self) -> int:
        """How many secrets are still possible."""

    @property
    def lives(self) -> int | None:
        """Mistakes left, the fatal one included; None in a game that cannot be lost."""

    @property
    def won(self) -> bool: ...

    def secrets(self) -> Iterator[str]:
        """The secrets that are still possible, in order."""

    def is_probe(self, guess: str) -> bool:
        """Whether the guess cannot be right, and so is played only for its reply."""

    def after(self, guess: str) -> Mapping[str, Position]:
        """Each reply that can happen, in table order. An illegal guess raises InputError."""


class Rules(Protocol):
    """One game as set up on the table: the `rules` of a strategy file."""

    game: ClassVar[str]

    @classmethod
    def read(cls, fields: Fields) -> Self: ...

    def to_json(self) -> dict[str, Any]: ...

    def describe(self) -> str:
        """A line for people, such as "Mastermind, 4 pegs, 6 colours"."""

    def start(self) -> Position: ...


class Problem(Protocol):
    """A request for a strategy. Equal problems always give equal trees."""

    version: ClassVar[int]
    """Raised when the solver would give another tree, so that kept results are not reused."""

    @property
    def rules(self) -> Rules: ...

    @property
    def method(self) -> str: ...

    @property
    def options(self) -> dict[str, Any]:
        """The settings beyond the rules that shape the tree, without those left at default."""

    @property
    def label(self) -> str:
        """A short name for files and progress bars, such as "4x6-optimal"."""

    def solve(self, notes: Path | None = None) -> Strategy:
        """Search. A long search keeps finished branches in the file `notes`, to resume from."""


def partition(secrets: Iterable[S], reply: Callable[[S], R]) -> dict[R, tuple[S, ...]]:
    """Group secrets by the reply that each gives, or anything else by a key, keeping the order."""
    classes = defaultdict(list)
    for secret in secrets:
        classes[reply(secret)].append(secret)
    return {key: tuple(members) for key, members in classes.items()}
