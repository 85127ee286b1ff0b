"""The plain rules of Mastermind."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from itertools import permutations, product
from math import perm
from typing import Any, ClassVar, Self

from solvers.core.errors import InputError, shown
from solvers.core.guessing import GuessingRules, Turn
from solvers.core.guessing import Position as Position
from solvers.core.keys import Keys
from solvers.core.reply_tables import Numbering
from solvers.mastermind.scoring import SCORINGS, all_replies, numbering, scorer

COLOURS = "1234567890"
EMPTY_HOLE = "_"
MAX_PEGS = 8
MAX_CODES = 300_000


class RulesKeys(Keys):
    pegs: int
    colours: int
    repeats: bool = True


class HouseRulesKeys(RulesKeys):
    scoring: str = "usual"
    leading_zero: bool = True
    empty_holes: bool = False


@dataclass(frozen=True)
class Rules(GuessingRules):
    """A box, and any house rules.

    Where repeats or a leading zero are off, they are off for guesses too. Only a guess may have
    empty holes.
    """

    game: ClassVar[str] = "mastermind"
    weight_keys: ClassVar[tuple[str, ...]] = ()
    notice: ClassVar[str] = ""

    pegs: int = 4
    colours: int = 6
    repeats: bool = True
    scoring: str = "usual"
    leading_zero: bool = True
    empty_holes: bool = False

    def __post_init__(self) -> None:
        scorer(self.scoring)
        for name in ("repeats", "leading_zero", "empty_holes"):
            if (value := getattr(self, name)) not in (True, False):
                raise InputError(f"{name} must be true or false, not {shown(value)}")
        if "0" not in self.palette:
            object.__setattr__(self, "leading_zero", True)
        if not 1 <= self.pegs <= MAX_PEGS:
            raise InputError(f"pegs must be from 1 to {MAX_PEGS}, not {self.pegs}")
        if not 1 <= self.colours <= len(COLOURS):
            raise InputError(f"colours must be from 1 to {len(COLOURS)}, not {self.colours}")
        if not self.repeats and self.colours < self.pegs:
            raise InputError(
                f"without repeats, {self.pegs} pegs need at least {self.pegs} colours, "
                f"not {self.colours}"
            )
        if self.size > MAX_CODES:
            raise InputError(
                f"{self.pegs} pegs in {self.colours} colours make {self.size:,} codes, over the "
                f"limit of {MAX_CODES:,}; use fewer pegs or colours (5x10 and 6x8 fit)"
            )

    @classmethod
    def from_json(cls, table: Mapping[str, Any]) -> Self:
        return cls(**vars(HouseRulesKeys.read(table)))

    def to_json(self) -> dict[str, Any]:
        """A house rule is there only if it is in force."""
        given = asdict(self)
        return {
            key.name: given[key.name]
            for key in fields(self)
            if key.name in RulesKeys.names() or given[key.name] != key.default
        }

    def describe(self) -> str:
        repeats = "repeats allowed" if self.repeats else "no repeats"
        box = f"{self.pegs}x{self.colours} (pegs x colours)"
        return ", ".join(["Mastermind", box, repeats, *self.house_rules])

    @property
    def house_rules(self) -> list[str]:
        """Those in force, in words."""
        in_force = {
            f"{self.scoring} scoring": self.scoring != "usual",
            "no leading zero": not self.leading_zero,
            "empty holes in guesses": self.empty_holes,
        }
        return [rule for rule, holds in in_force.items() if holds]

    @property
    def format(self) -> int:
        return 2 if self.house_rules else 1

    @property
    def box(self) -> str:
        """A short name, such as "4x6" or "4x8-no-repeats"."""
        return f"{self.pegs}x{self.colours}{'' if self.repeats else '-no-repeats'}"

    @property
    def palette(self) -> str:
        return COLOURS[: self.colours]

    @property
    def size(self) -> int:
        size = int(self.colours**self.pegs) if self.repeats else perm(self.colours, self.pegs)
        return size if self.leading_zero else size - size // self.colours

    def codes(self) -> tuple[str, ...]:
        """Every code, lowest first. Zero is the last colour, so those that it leads come last."""
        if self.repeats:
            return tuple(map("".join, product(self.palette, repeat=self.pegs)))[: self.size]
        return tuple(map("".join, permutations(self.palette, self.pegs)))[: self.size]

    def replies(self) -> list[str]:
        """Every reply in table order, the winning one first."""
        return all_replies(self.pegs, self.scoring)

    def check(self, code: str) -> None:
        if len(code) != self.pegs:
            raise InputError(f"the guess {shown(code)} must have {self.pegs} pegs")
        pegs = code.replace(EMPTY_HOLE, "") if self.empty_holes else code
        if not set(pegs) <= set(self.palette):
            raise InputError(f"the guess {shown(code)} may use only the colours {self.palette}")
        if not self.repeats and len(set(pegs)) < len(pegs):
            raise InputError(f"the guess {code} repeats a colour, and repeats are off")
        if not self.leading_zero and code[0] == "0":
            raise InputError(f"the guess {code} has a leading zero, and those are off")

    def all_secrets(self) -> tuple[str, ...]:
        return self.codes()

    def all_guesses(self) -> Sequence[str]:
        """Those with the fewest empty holes first."""
        if not self.empty_holes:
            return self.codes()
        guesses = [""]
        for _ in range(self.pegs):
            guesses = [
                start + peg
                for start in guesses
                for peg in self.palette + EMPTY_HOLE
                if self.repeats or peg == EMPTY_HOLE or peg not in start
            ]
        legal = (guess for guess in guesses if self.leading_zero or guess[0] != "0")
        return sorted(legal, key=lambda guess: guess.count(EMPTY_HOLE))

    @property
    def score(self) -> Callable[[str, str], str]:
        return SCORINGS[self.scoring]

    @property
    def numbering(self) -> Numbering:
        return numbering(self.scoring)

    def opening_kind(self, guess: str) -> Hashable:
        """Holes are all alike, and so are colours, unless zero is barred from the first hole."""
        counts = tuple(sorted(Counter(guess.replace(EMPTY_HOLE, "")).values()))
        if self.leading_zero:
            return counts
        return counts, guess.count("0"), guess[0] != EMPTY_HOLE and guess.count(guess[0])

    def in_table_order(self, replies: Collection[str]) -> Iterable[str]:
        return sorted(replies, reverse=self.scoring != "positional")

    def position(self, played: Iterable[Turn] = ()) -> Position:
        """A guess with an empty hole shows that the game allows them."""
        turns = [(guess, reply) for guess, reply in played]
        if not self.empty_holes and any(EMPTY_HOLE in guess for guess, _ in turns):
            return replace(self, empty_holes=True).position(turns)
        return super().position(turns)

    def contradiction(self, turns: Sequence[Turn]) -> str:
        fit = (name for name in SCORINGS if any(replace(self, scoring=name).fitting(turns)))
        hint = "".join(f". The rows fit {name} scoring (--scoring {name})" for name in fit)
        for guess, reply in turns:
            if reply not in self.replies():
                listed = f"one of: {', '.join(self.replies())}"
                fix = "B, W or N for each hole" if self.scoring == "positional" else listed
                return (
                    f"the reply {shown(reply)} to {guess} can never happen with {self.pegs} pegs; "
                    f"use {fix}{hint}"
                )
        return super().contradiction(turns) + hint
