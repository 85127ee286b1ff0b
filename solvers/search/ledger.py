"""The state of a long proof: a bound for each opening, or for each reply to each opening."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import Field

from solvers.core.errors import InputError
from solvers.core.guessing import GuessingRules, Position
from solvers.core.keys import Keys

R = TypeVar("R", bound=GuessingRules)

ALL = "all"
"""In place of a reply: the entry is for the whole opening, whose own guess it counts too."""


def positions_after(position: Position, guess: str) -> dict[str, Position]:
    """For each reply that does not win."""
    return {reply: after for reply, after in position.after(guess).items() if not after.won}


def places(start: Position, opening: str, whole: bool) -> dict[str, Position]:
    """The positions that an opening's entries are for."""
    return {ALL: start} if whole else positions_after(start, opening)


class Entry(Keys):
    """What is proven of the secrets that one reply to one opening leaves."""

    codes: int
    """How many they are."""
    bound: int
    """They take at least so many guesses after the opening, each counted by its weight."""
    found: int | None = None
    """And this many are enough. The entry is exact once the bound has risen to it."""
    plan: str = ""
    """How: the second guess, and then the third guess for each reply, in table order."""
    seconds: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 0
    """The CPU time spent on it so far."""
    version: int = 0
    """Of the solver that proved the bound."""
    refuted: dict[str, int] = {}
    """While the bound is being raised: the second guesses that are done, each with its bound."""
    claimed: int = 0
    """A higher bound that the file once gave with no checksum. It is kept, and never relied on."""

    @property
    def gap(self) -> int:
        """Only for an entry that has `found`."""
        return (self.found or 0) - self.bound

    def to_json(self) -> dict[str, Any]:
        """Without the keys that have their defaults."""
        values = self.only(*Entry.__annotations__).items()
        return {name: value for name, value in values if value != getattr(Entry, name, None)}

    def unproven(self) -> "Entry":
        """Without all that only a search can show. The plan stays, since it can be played."""
        kept = self.only("codes", "plan", "seconds")
        return Entry(**kept, bound=0, claimed=max(self.bound, self.claimed))


@dataclass
class Ledger(Generic[R]):
    rules: R
    best: int
    """The lowest total known. It only says how far to search each opening, and proves nothing."""
    openings: dict[str, dict[str, Entry]]
    """At least one of each kind, with each reply that does not win, or else with ALL."""
    whole: bool
    """Whether each opening is one entry, which suits a game that has thousands of them."""

    @classmethod
    def blank(cls, rules: R, best: int, chosen: Sequence[str] = (), whole: bool = False) -> Self:
        """With the chosen openings, and the first of each other kind. Nothing is proven yet."""
        start, weights = rules.start(), rules.secret_weights or {}
        likeliest = max(start.candidates, key=lambda secret: weights.get(secret, 1))
        guesses = dict.fromkeys([*rules.all_guesses(), likeliest])
        openings = [opening for opening in chosen if opening in guesses or not whole]
        kinds = set(map(rules.opening_kind, openings))
        for guess in guesses:
            if (kind := rules.opening_kind(guess)) not in kinds:
                kinds.add(kind)
                openings.append(guess)

        def entries(opening: str) -> dict[str, Entry]:
            positions = places(start, opening, whole)
            return {reply: Entry(codes=at.count, bound=0) for reply, at in positions.items()}

        return cls(rules, best, {opening: entries(opening) for opening in openings}, whole)

    def total(self, opening: str) -> int:
        """No strategy that opens so takes fewer guesses."""
        return self._first + sum(entry.bound for entry in self.openings[opening].values())

    def claimed(self, opening: str) -> int:
        """What the total would be if the claims were true."""
        entries = self.openings[opening].values()
        return self._first + sum(max(entry.bound, entry.claimed) for entry in entries)

    @cached_property
    def _first(self) -> int:
        """The first guesses that the entries leave out."""
        return 0 if self.whole else len(self.rules.all_secrets())

    def found(self, opening: str) -> int | None:
        """The total of the opening's plans, if it has them all."""
        entries = self.openings[opening].values()
        if not all(entry.found for entry in entries):
            return None
        return self.total(opening) + sum(entry.gap for entry in entries)

    def update_best(self, never: int) -> None:
        """The user's total stands until plans beat it, or the bounds show that none meets it."""
        stated = self.best if self.best >= self.lower_bound else never
        self.best = min(stated, *(self.found(opening) or never for opening in self.openings))

    @property
    def ruled_out(self) -> list[str]:
        """The openings that are sure to be worse than the plans of another."""
        least = min(filter(None, map(self.found, self.openings)), default=inf)
        return [opening for opening in self.openings if self.total(opening) > least]

    def is_exact(self, opening: str) -> bool:
        return self.total(opening) == self.found(opening)

    @property
    def still_open(self) -> list[str]:
        """The openings that are neither past `best` nor exact."""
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
    def winners(self) -> list[str]:
        """The openings whose plans are proven best. There are none until the proof has ended."""
        bound = self.lower_bound
        return [opening for opening in self.openings if self.found(opening) == bound]

    def winner(self) -> str:
        if not (winners := self.winners):
            raise InputError("the proof has not ended, so there is no proven strategy to write")
        return winners[0]

    @property
    def seconds(self) -> float:
        return sum(entry.seconds for each in self.openings.values() for entry in each.values())
