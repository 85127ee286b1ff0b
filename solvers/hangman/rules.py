"""The plain rules of Hangman."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from solvers.errors import InputError
from solvers.fields import Fields, shown

BLANK = "_"
MAX_LENGTH = 64
MAX_LETTERS = 150
MAX_LIVES = 40


def is_word(text: str) -> bool:
    """Letters of any alphabet. The vowel signs of scripts such as Thai count as letters too."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(sign)[0] in "LM" for sign in text)
    )


def by_board(words: Sequence[str], called: str) -> dict[str, list[str]]:
    """Group words by the board that each shows once these letters are called."""
    showing = defaultdict(lambda: BLANK, {ord(letter): letter for letter in called + " "})
    classes = defaultdict(list)
    for board, word in zip(" ".join(words).translate(showing).split(), words, strict=True):
        classes[board].append(word)
    return classes


def check_alphabet(words: Sequence[str]) -> None:
    if (letters := len(set("".join(words)))) > MAX_LETTERS:
        raise InputError(
            f"the words use {letters:,} different letters, over the limit of {MAX_LETTERS}; "
            "keep to one alphabet"
        )


@dataclass(frozen=True)
class Rules:
    """The words of one length, which are put in order, and the lives."""

    game: ClassVar[str] = "hangman"

    length: int
    lives: int
    words: tuple[str, ...] = field(repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "words", tuple(sorted(set(self.words))))
        if not 1 <= self.length <= MAX_LENGTH:
            raise InputError(f"the length must be from 1 to {MAX_LENGTH}, not {self.length}")
        if not 1 <= self.lives <= MAX_LIVES:
            raise InputError(f"lives must be from 1 to {MAX_LIVES}, not {self.lives}")
        if not self.words:
            raise InputError(f"there is no word of {self.length} letters")
        for word in self.words:
            if len(word) != self.length or not is_word(word):
                raise InputError(f"{shown(word)} is not a word of {self.length} letters")
        check_alphabet(self.words)

    @classmethod
    def read(cls, fields: Fields) -> Self:
        return cls(fields.get("length", int), fields.get("lives", int), fields.each("words", str))

    def to_json(self) -> dict[str, Any]:
        return {"length": self.length, "lives": self.lives, "words": list(self.words)}

    def describe(self) -> str:
        return (
            f"Hangman, length {self.length}, {self.lives} {'life' if self.lives == 1 else 'lives'}"
        )

    def start(self) -> "Position":
        return Position(self.words, BLANK * self.length, "", self.lives)


@dataclass(frozen=True, slots=True)
class Position:
    candidates: Sequence[str]
    board: str
    called: str
    lives: int

    @property
    def count(self) -> int:
        return len(self.candidates)

    @property
    def won(self) -> bool:
        return BLANK not in self.board

    def secrets(self) -> Iterator[str]:
        return iter(self.candidates)

    def is_probe(self, guess: str) -> bool:
        return not any(guess in word for word in self.candidates)

    def after(self, guess: str) -> dict[str, "Position"]:
        """The miss comes first, then the boards by where the letter first shows."""
        if self.count == 1 and guess == self.candidates[0]:
            return {guess: Position(self.candidates, guess, self.called, self.lives)}
        if len(guess) != 1 or self.won or not unicodedata.category(guess).startswith(("L", "M")):
            raise InputError(f"{shown(guess)} is neither a letter to call nor the only word left")
        called, classes = self.called + guess, by_board(self.candidates, self.called + guess)
        cost = guess not in self.called  # A letter tried twice costs once.
        return {
            board: Position(classes[board], board, called, self.lives - cost * (guess not in board))
            for board in sorted(classes, key=lambda b: (guess in b, [sign != guess for sign in b]))
        }
