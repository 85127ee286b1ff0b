"""What a player types, as the game plays it. The play page's `spelling.ts` does the same."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from solvers.wordle.lists import UMLAUTS
from solvers.words import fold

Accents = Literal["ignored", "letters"]
Entry = Literal["word", "equation", "sequence"]
"""What a secret is called. A sequence may have any letters, digits and signs."""

TYPESET = str.maketrans("x\u00d7\u00f7\u2212\u2013", "**/--", " ")
LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ß": "ss"})
ROMANCE = set("àáâãçèéêëìíîïòóôõùúûüœñ")
"""Games in Portuguese, Spanish, French and Italian have no keys for these, Ñ aside."""


@dataclass(frozen=True)
class Spelling:
    """Only a bundled list has a `language`."""

    language: str | None = None
    accents: Accents = "letters"
    entry: Entry = "word"

    @property
    def code(self) -> str | None:
        """As the play page names the language."""
        return "de-ae" if (self.language, self.accents) == ("de", "ignored") else self.language

    def spell(self, typed: str) -> str:
        """Where accents are ignored, "Época" is typed and "epoca" is played."""
        word = unicodedata.normalize("NFC", typed.strip().lower())
        if self.entry == "equation":
            return word.translate(TYPESET)
        if self.language:
            return fold(word.translate(UMLAUTS) if self.code == "de-ae" else word, self.language)
        return _without_accents(word) if self.accents == "ignored" else word


def usual_accents(words: Iterable[str]) -> Accents:
    """For a list whose user has not said. Å or Ł shows an alphabet with letters of its own."""
    beyond = [letter for letter in "".join(words) if not letter.isascii()]
    own = sum(letter not in ROMANCE for letter in beyond)
    return "ignored" if 20 * own <= len(beyond) else "letters"


def _without_accents(word: str) -> str:
    """Ñ and Й are letters in every game that has them."""
    if word.isascii():
        return word
    apart = "".join(at if at in "ñй" else unicodedata.normalize("NFD", at) for at in word)
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", apart)).translate(LIGATURES)
