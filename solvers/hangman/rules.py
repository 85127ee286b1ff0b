"""The plain rules of Hangman."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from typing import Any, ClassVar, Self

from solvers.core.errors import InputError, clash, shown
from solvers.core.game import Objective
from solvers.core.keys import Keys
from solvers.core.weights import summed_weights
from solvers.words.letters import MAX_LENGTH, check_alphabet, is_word

BLANK = "_"
MAX_LIVES = 40


def _is_letter(sign: str) -> bool:
    return unicodedata.category(sign).startswith(("L", "M"))


def by_board(words: Sequence[str], called: str) -> dict[str, list[str]]:
    """Group words by the board that each shows once these letters are called."""
    showing = defaultdict(lambda: BLANK, {ord(letter): letter for letter in called + " "})
    classes = defaultdict(list)
    for board, word in zip(" ".join(words).translate(showing).split(), words, strict=True):
        classes[board].append(word)
    return classes


def score(secret: str, guess: str) -> str:
    """The board that a word shows once the letters of `guess` are called."""
    return "".join(letter if letter in guess else BLANK for letter in secret)


class RulesKeys(Keys):
    length: int
    lives: int
    words: list[str]
    weights: list[float | int] | None = None


@dataclass(frozen=True)
class Rules:
    """The words of one length, which are put in order, and the lives.

    `weights` says how likely each word is, in any unit. A word listed twice gets their sum.
    """

    game: ClassVar[str] = "hangman"
    format: ClassVar[int] = 1
    weight_keys: ClassVar[tuple[str, ...]] = ("weights",)

    length: int
    lives: int
    words: tuple[str, ...] = field(repr=False, hash=False)
    weights: tuple[float, ...] | None = field(default=None, repr=False, hash=False)
    notice: str = field(default="", repr=False, compare=False)

    def __post_init__(self) -> None:
        if isinstance(self.words, str):
            raise InputError(
                f"the words must be a list or tuple of words, not the text {shown(self.words)}; "
                "read_words gives those of a file or of a bundled list"
            )
        if self.weights is not None:
            sums = summed_weights(self.words, self.weights)
            object.__setattr__(self, "weights", tuple(sums[word] for word in sorted(sums)))
        object.__setattr__(self, "words", tuple(sorted(dict.fromkeys(self.words))))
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
    def from_json(cls, table: Mapping[str, Any]) -> Self:
        return cls(**vars(RulesKeys.read(table)))

    def to_json(self) -> dict[str, Any]:
        weights = {"weights": list(self.weights)} if self.weights else {}
        return {"length": self.length, "lives": self.lives, "words": list(self.words), **weights}

    def describe(self) -> str:
        return (
            f"Hangman, length {self.length}, {self.lives} {'life' if self.lives == 1 else 'lives'}"
        )

    def start(self) -> "Position":
        weights = dict(zip(self.words, self.weights, strict=True)) if self.weights else None
        return Position(self.words, BLANK * self.length, "", self.lives, weights)

    def position(self, board: str = "", called: str = "", wrong: Iterable[str] = ()) -> "Position":
        """The game with this board, after these letters and these wrong guesses of a whole word."""
        board, wrong = board or BLANK * self.length, sorted(set(wrong))
        called = "".join(dict.fromkeys(called + board.replace(BLANK, "")))
        if len(board) != self.length:
            raise InputError(f"the board {shown(board)} must have {self.length} places")
        if odd := next(filterfalse(_is_letter, called), None):
            raise InputError(f"{shown(odd)} is not a letter; write one word, with _ for a blank")
        lives = self.lives - len(set(called) - set(board)) - len(wrong)
        if lives < (BLANK not in board):
            raise InputError(
                f"that is {self.lives - lives} misses, and the game ends at miss {self.lives}"
            )
        return replace(
            self.start(),
            candidates=self._fitting(board, called, wrong),
            board=board,
            called=called,
            lives=lives,
        )

    def _fitting(self, board: str, called: str, wrong: Sequence[str]) -> list[str]:
        rows = {
            f"{letter} shows as {shows}" if letter in shows else f"{letter} is not there": set(
                by_board(self.words, letter)[shows]
            )
            for letter in called
            for shows in [score(board, letter)]
        } | {f"{word} is wrong": set(self.words) - {word} for word in wrong}

        def fitting(some: Iterable[str]) -> set[str]:
            return set(self.words).intersection(*(rows[row] for row in some))

        if not (words := fitting(rows)):
            rows_at_odds = clash(list(rows), lambda some: bool(fitting(some)))
            raise InputError(f"of a word on this list, {rows_at_odds}")
        return sorted(words)


@dataclass(slots=True, unsafe_hash=True)  # Never changed, but a frozen one is slow to make.
class Position:
    game: ClassVar[str] = Rules.game
    objective: ClassVar[Objective] = Objective.MOST_WINS

    candidates: Sequence[str]
    board: str
    called: str
    lives: int
    weights: Mapping[str, float] | None = field(default=None, repr=False)
    """By word. It may have more words than the candidates."""

    @property
    def weight(self) -> float:
        return sum(map(self.weights.__getitem__, self.candidates)) if self.weights else self.count

    @property
    def count(self) -> int:
        return len(self.candidates)

    @property
    def won(self) -> bool:
        return BLANK not in self.board

    def weight_of(self, word: str) -> float:
        return self.weights[word] if self.weights else 1

    def secrets(self) -> Iterator[str]:
        return iter(self.candidates)

    def is_probe(self, guess: str) -> bool:
        return not any(guess in word for word in self.candidates)

    def after(self, guess: str) -> dict[str, "Position"]:
        """The miss comes first, then the boards by where the letter first shows."""
        if self.count == 1 and guess == self.candidates[0]:
            return {guess: Position(self.candidates, guess, self.called, self.lives, self.weights)}
        if len(guess) != 1 or self.won or not _is_letter(guess):
            raise InputError(f"{shown(guess)} is neither a letter to call nor the only word left")
        called, classes = self.called + guess, by_board(self.candidates, self.called + guess)
        on_miss = self.lives - (guess not in self.called)  # A letter tried twice costs once.
        lives, weights = {True: self.lives, False: on_miss}, self.weights
        return {
            board: Position(classes[board], board, called, lives[guess in board], weights)
            for board in sorted(classes, key=lambda b: (guess in b, [sign != guess for sign in b]))
        }
