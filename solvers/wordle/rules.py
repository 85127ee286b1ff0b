"""The plain rules of Wordle."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, cached_property, lru_cache
from itertools import count, repeat
from typing import Any, ClassVar, Self

from solvers.core.errors import InputError, shown
from solvers.core.guessing import GuessingRules, Traits, Turn, check_limit
from solvers.core.keys import Keys
from solvers.core.weights import summed_weights
from solvers.wordle.scoring import MARKS, in_base_three, score
from solvers.words.letters import is_word

LENGTHS = range(4, 9)


class RulesKeys(Keys):
    words: list[str]
    guesses: list[str] = []
    weights: list[float | int] | None = None
    max_guesses: int | None = None
    hard: bool = False
    rare: list[str] = []
    signs: bool = False
    notice: str = ""


@dataclass(frozen=True)
class Rules(GuessingRules):
    """The `words` that may be the secret, and the further `guesses` that a search may advise.

    A player may guess any word of the right length. `weights` says how likely each of `words`
    is, in any unit. One that is `rare` is advised only while it is the likeliest word left.
    With `signs`, a word may have digits and signs too, as in Nerdle.
    """

    game: ClassVar[str] = "wordle"
    format: ClassVar[int] = 1
    weight_keys: ClassVar[tuple[str, ...]] = ("weights",)

    words: tuple[str, ...] = field(repr=False, hash=False)
    guesses: tuple[str, ...] = field(default=(), repr=False, hash=False)
    weights: tuple[float, ...] | None = field(default=None, repr=False, hash=False)
    max_guesses: int | None = 6
    hard: bool = False
    rare: tuple[str, ...] = field(default=(), repr=False, hash=False)
    signs: bool = False
    notice: str = field(default="", repr=False, compare=False)

    score = staticmethod(score)
    numbering = staticmethod(in_base_three)

    def __post_init__(self) -> None:
        object.__setattr__(self, "guesses", self.guesses or ())
        for given in (self.words, self.guesses, self.rare):
            if isinstance(given, str):
                raise InputError(f"the words must be a list or tuple, not the text {shown(given)}")
        words = set(self.words)
        if self.weights is not None:
            sums = summed_weights(self.words, self.weights)
            object.__setattr__(self, "weights", tuple(sums[word] for word in sorted(words)))
        object.__setattr__(self, "words", tuple(sorted(words)))
        object.__setattr__(self, "guesses", tuple(sorted(set(self.guesses) - words)))
        object.__setattr__(self, "rare", tuple(sorted(words.intersection(self.rare))))
        if not words:
            raise InputError("there is no word to guess")
        if self.length not in LENGTHS:
            raise InputError(
                f"words must have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {self.length}"
            )
        check_limit(self.max_guesses)
        for word in self.words + self.guesses:
            self.check(word)

    def __getstate__(self) -> dict[str, Any]:
        """Without what is cached, so that equal rules give equal bytes."""
        return {key.name: getattr(self, key.name) for key in fields(self)}

    @classmethod
    def from_json(cls, table: Mapping[str, Any]) -> Self:
        return cls(**vars(RulesKeys.read(table)))

    def to_json(self) -> dict[str, Any]:
        lists = {name: getattr(self, name) for name in ("words", "guesses", "weights", "rare")}
        given = {name: list(items) for name, items in lists.items() if items}
        signs = {"signs": True} if self.signs else {}
        return {"max_guesses": self.max_guesses, "hard": self.hard, **signs, **given}

    def describe(self) -> str:
        limit = [f"within {self.max_guesses} guesses"] if self.max_guesses else []
        return ", ".join(["Wordle", self._size, *limit, *["hard mode"] * self.hard])

    @property
    def _size(self) -> str:
        return f"{self.length} {'signs' if self.signs else 'letters'}"

    @cached_property
    def length(self) -> int:
        return len(self.words[0])

    @cached_property
    def secret_weights(self) -> Mapping[str, float] | None:
        return dict(zip(self.words, self.weights, strict=True)) if self.weights else None

    def all_secrets(self) -> tuple[str, ...]:
        return self.words

    def all_guesses(self) -> Sequence[str]:
        return self.tried(self.words) + list(self.guesses)

    def tried(self, secrets: Iterable[str]) -> list[str]:
        return [word for word in secrets if word not in self._rare]

    @cached_property
    def _rare(self) -> frozenset[str]:
        return frozenset(self.rare)

    def check(self, guess: str) -> None:
        if len(guess) != self.length or guess != guess.lower():
            raise InputError(f"{shown(guess)} must have {self._size}, in lower case")
        if self.signs and (not guess.isprintable() or " " in guess or "," in guess):
            raise InputError(f"{shown(guess)} must have no space or comma")
        if not self.signs and not is_word(guess):
            raise InputError(f"{shown(guess)} is not a word of {self._size}")

    def traits(self, guess: str) -> Traits:
        """In hard mode, a green must stay in its place and a yellow must be used again."""
        return _traits(guess) if self.hard else frozenset()

    def in_table_order(self, replies: Collection[str]) -> Iterable[str]:
        """Grey before yellow before green, from the left."""
        return sorted(replies, key=lambda reply: reply.replace("G", "Z"))

    def contradiction(self, turns: Sequence[Turn]) -> str:
        for guess, reply in turns:
            if len(reply) != self.length or not set(reply) <= set(MARKS):
                return (
                    f"the reply {shown(reply)} to {guess} must have G (green), Y (yellow) or "
                    f"B (grey) for each of the {self._size}"
                )
        return f"no word fits, so check the colours; on this list, {super().contradiction(turns)}"


@lru_cache(maxsize=1 << 14)
def _traits(guess: str) -> Traits:
    copies = map(guess.count, guess, repeat(0), count(1))
    return frozenset([*map(_keep, guess, count(1)), *map(_use, guess, copies)])


@cache
def _keep(letter: str, place: int) -> str:
    return f"keep {letter.upper()} as letter {place}"


@cache
def _use(letter: str, copies: int) -> str:
    return f"use {letter.upper()}" + {1: "", 2: " twice"}.get(copies, f" {copies} times")
