"""The state of a proof that takes many hours: a bound for each reply to each opening."""

import json
from pathlib import Path
from typing import Self

from solvers.core.errors import InputError
from solvers.core.files import read_limited, write_whole
from solvers.core.keys import Keys
from solvers.mastermind.rules import Rules

MAX_MEGABYTES = 20


class Entry(Keys):
    """What is proven of the codes that one reply to one opening leaves."""

    codes: int
    bound: int
    """They take at least so many guesses after the opening."""
    found: int | None = None
    """And this many are enough. The entry is exact once the bound has risen to it."""
    plan: str = ""
    """How: the second guess, and then the third guess for each reply, in table order."""
    seconds: float = 0
    """The CPU time spent on it so far."""
    version: int
    """Of the solver that proved the bound."""
    refuted: dict[str, int] = {}
    """While the bound is being raised: the second guesses that are done, each with its bound."""

    @property
    def gap(self) -> int:
        """Only for an entry with a plan."""
        return (self.found or 0) - self.bound


class Ledger(Keys):
    pegs: int
    colours: int
    best: int
    """The lowest total known. An opening whose bound passes it is ruled out."""
    openings: dict[str, dict[str, Entry]]
    """One of each kind, with each reply that does not win."""

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            return cls.read(json.loads(read_limited(path, MAX_MEGABYTES)))
        except (ValueError, AttributeError) as error:
            raise InputError(f"{path} is not a ledger: {error}") from error

    def save(self, path: Path) -> None:
        """With a line for each entry, so that two people's hours on other entries merge."""

        def lines(replies: dict[str, Entry]) -> str:
            texts = (entry.model_dump_json(exclude_defaults=True) for entry in replies.values())
            return ",\n".join(f'  "{r}": {text}' for r, text in zip(replies, texts, strict=True))

        head = self.model_dump_json(exclude={"openings"}).removesuffix("}")
        body = ",\n".join(
            f' "{name}": {{\n{lines(each)}\n }}' for name, each in self.openings.items()
        )
        write_whole(path, f'{head},"openings": {{\n{body}\n}}}}\n'.encode())

    @property
    def rules(self) -> Rules:
        return Rules(self.pegs, self.colours)

    def total(self, opening: str) -> int:
        """No strategy that opens so takes fewer guesses."""
        return self.rules.size + sum(entry.bound for entry in self.openings[opening].values())

    def found(self, opening: str) -> int | None:
        """The total of the opening's plans, if it has them all."""
        entries = self.openings[opening].values()
        if not all(entry.plan for entry in entries):
            return None
        return self.total(opening) + sum(entry.gap for entry in entries)

    def is_exact(self, opening: str) -> bool:
        return self.total(opening) == self.found(opening)

    @property
    def still_open(self) -> list[str]:
        """The openings that are neither ruled out nor exact."""
        hopeful = (opening for opening in self.openings if self.total(opening) <= self.best)
        return [opening for opening in hopeful if not self.is_exact(opening)]

    @property
    def ranked(self) -> list[str]:
        """The exact openings first, since a mere bound may be far below the total."""
        return sorted(self.openings, key=lambda name: (not self.is_exact(name), self.total(name)))

    @property
    def lower_bound(self) -> int:
        return min(map(self.total, self.openings))

    @property
    def seconds(self) -> float:
        return sum(entry.seconds for each in self.openings.values() for entry in each.values())
