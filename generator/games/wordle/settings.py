"""The keys of a [[wordle]] entry in the catalog."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

from generator.games.shared.guide import EntryKeys
from generator.games.shared.list_options import Reader
from generator.games.wordle.reading import Request
from generator.games.wordle.spelling import Accents
from generator.games.wordle.words import ENGLISH, QUICK_PROOF_WORDS, Words
from generator.render.figures import Figures
from solvers import InputError
from solvers.wordle import Problem

BEST = ""
"""The part that has the guide's own opening."""


class CatalogKeys(EntryKeys, extra="forbid"):
    words: str = ENGLISH
    guesses: str | None = None
    used: str | None = None
    column: str | int | None = None
    weights: str | int | None = None
    encoding: str | None = None
    accents: Accents | None = None
    signs: bool = False
    length: int | None = None
    max_guesses: int = 6
    hard: bool = False
    method: str | None = None
    width: int | None = None
    opening: str | None = None
    more_openings: list[str] = []
    former_openings: list[str] = []
    ranked: int = 0
    also_ranked: list[str] = []
    tables: bool = True


def part_from(opening: str) -> str:
    """Safe in a file's name and in an address: a sign is written as its code, so 1+2 is 1_2b_2."""
    return "from-" + "".join(at if at.isalnum() else f"_{ord(at):x}_" for at in opening)


@dataclass(frozen=True)
class Settings:
    """`liked` openings get trees too. Those of them that are `former` once had tables, and no more.

    The list of openings searches those that are `also_ranked`, and as many of the most promising as
    `ranked` says.
    """

    words: Words
    problem: Problem
    liked: tuple[str, ...]
    former: tuple[str, ...]
    ranked: int
    also_ranked: tuple[str, ...]
    tables: bool

    @classmethod
    def read(cls, table: Mapping[str, Any], folder: Path) -> Self:
        keys = CatalogKeys.read(table)
        if keys.ranked < 0:
            raise InputError(f'"ranked" must be 0 or more, not {keys.ranked}')
        if keys.also_ranked and not keys.ranked:
            raise InputError('"also_ranked" adds to a ranking, so set "ranked" too')
        column, weights = (None if key is None else str(key) for key in (keys.column, keys.weights))
        asked = keys.only(*keys.names() & {key.name for key in fields(Request)})
        words = Request(**asked, reader=Reader(column, weights, keys.encoding), home=folder).read()
        rules, spell = words.rules, words.spelling.spell
        small = len(rules.words) <= QUICK_PROOF_WORDS and not keys.width
        method = keys.method or ("optimal" if small else "narrowed")
        best = Problem(rules, method, keys.opening and spell(keys.opening), keys.width)
        former = tuple(map(spell, keys.former_openings))
        liked = tuple(dict.fromkeys([*map(spell, keys.more_openings), *former]))
        also = (*filter(None, [best.opening]), *liked, *map(spell, keys.also_ranked))
        for word in also:
            rules.check(word)
        return cls(words, best, liked, former, keys.ranked, also, keys.tables)

    def proves_opening(self, best: Figures) -> bool:
        """Whether the guide's own result comes from a complete search of every opening."""
        return best.proven and not self.problem.opening

    def has_tables(self, part: str) -> bool:
        return self.tables and part not in map(part_from, self.former)

    def problems(self) -> dict[str, Problem]:
        best = self.problem
        others = (word for word in self.liked if word != best.opening)
        return {BEST: best} | {part_from(word): replace(best, opening=word) for word in others}
