"""The keys of a [[hangman]] entry in the catalog."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from generator.guide import Entry, Guide
from generator.hangman.lists import load_words
from solvers import InputError
from solvers.fields import Fields, shown, suggestion
from solvers.hangman import Problem, Rules
from solvers.hangman.frequency import letter_counts
from solvers.hangman.problem import METHODS
from solvers.hangman.wordlist import WordList

QUICK_PROOF_WORDS = 8000
"""Up to here, for one length and six lives, the complete search takes seconds."""

TABLE_WORDS = 60_000
"""A longer list would make thousands of pages, so by default it gets only a card."""


@dataclass(frozen=True)
class Settings:
    """`fallback` names the entry to go on with when this list has no word left."""

    source: WordList
    by_length: tuple[Problem, ...]
    tables: bool
    fallback: str | None
    about: str

    @classmethod
    def read(cls, fields: Fields, folder: Path) -> Self:
        source = load_words(fields.get("words", str), fields.label("column"), folder)
        lives, width = fields.get("lives", int, 6), fields.optional("width", int)
        by_length = [Rules(n, lives, source.of_length(n)) for n in source.lengths]
        small = all(len(rules.words) <= QUICK_PROOF_WORDS for rules in by_length)
        method = fields.choice("method", METHODS, "optimal" if small and not width else "narrowed")
        return cls(
            source,
            tuple(Problem(rules, method, width) for rules in by_length),
            fields.get("tables", bool, len(source.words) <= TABLE_WORDS),
            fields.optional("fallback", str),
            fields.get("about", str, ""),
        )

    def problems(self) -> dict[str, Problem]:
        return {f"length-{problem.rules.length}": problem for problem in self.by_length}

    @property
    def lives(self) -> int:
        return self.by_length[0].rules.lives


def check_fallback(entry: Entry[Settings], entries: Sequence[Entry[Settings]]) -> None:
    others, fallback = [e.name for e in entries if e is not entry], entry.settings.fallback
    if fallback is not None and fallback not in others:
        fix = suggestion(fallback, others) if others else "add that entry, or drop the key"
        raise InputError(f'"fallback" must name another entry, not {shown(fallback)}; {fix}')


def describe(guide: Guide[Settings]) -> dict[str, Any]:
    counts = letter_counts(guide.settings.source.words, "")
    return {
        "lives": guide.settings.lives,
        "fallback": guide.settings.fallback,
        "alphabet": "".join(sorted(counts, key=counts.__getitem__, reverse=True)),
    }
