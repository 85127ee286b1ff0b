"""What is known of a puzzle's words. engine/connections/meanings.ts gives the same weights."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from solvers.connections.boards import ITEMS
from solvers.connections.meanings import naming
from solvers.connections.meanings.features import features, fours
from solvers.connections.meanings.lexicon import Array, read_tile, stored
from solvers.connections.meanings.links import PLAYS, shared_links
from solvers.connections.meanings.network import run, stored_network
from solvers.connections.rules import Position, Rules
from solvers.core.errors import InputError, shown

LONGEST_TILE = 100
LIMIT = 30
"""No logarithm of a weight goes beyond this, so that words never rule a group out."""


class Reading:
    """The words are the items A, B, C and so on. `rejected` has the links that are not to count."""

    def __init__(self, words: Sequence[str], rejected: Sequence[str] = ()) -> None:
        if len(words) not in (8, 12, 16):
            raise InputError(f"there must be 8, 12 or 16 words, not {len(words)}")
        if len(longest := max(words, key=len)) > LONGEST_TILE:
            raise InputError(f"the tile {shown(longest)} has over {LONGEST_TILE} characters")
        self.words = dict(zip(ITEMS, words, strict=False))
        self._tiles = [read_tile(word) for word in words]
        self._links = shared_links(self._tiles)
        texts = [link.text for link in self._links if len(link.holds) >= 3]
        for text in rejected:
            if text not in texts:
                raise InputError(
                    f"no four words have the link {shown(text)}; copy it as it is listed"
                )
        self._doubted = [set(link.holds) for link in self._links if link.text in rejected]

    @property
    def unknown(self) -> str:
        """The items of which the lexicon knows nothing."""
        return "".join(
            item for item, tile in zip(ITEMS, self._tiles, strict=False) if not tile.known
        )

    def start(self, rules: Rules) -> "WordPosition":
        """The position, with its boards weighted by the words if two or more are known."""
        if rules.items != len(self.words):
            raise InputError(f"there are {rules.items} items, but {len(self.words)} words")
        informed = len(self.words) - len(self.unknown) > 1
        start, prior = rules.start(), self._prior() if informed else None
        known = start.boards, start.items, start.lives, start.tried, start.hunches
        return WordPosition(*known, prior, reading=self)

    def link(self, guess: str, chance: float) -> str | None:
        """`chance` is that of the guess to be a group."""
        places = [ITEMS.index(item) for item in guess]
        if self._is_doubted(places):
            return None
        return naming.name(self._tiles, self._links, places, chance)

    def _is_doubted(self, places: Sequence[int]) -> bool:
        return any(len(holders & set(places)) >= min(len(holders), 4) for holders in self._doubted)

    def _prior(self) -> Array:
        """Four tiles that have a rejected link weigh no more than a middling group."""
        groups = fours(len(self.words))
        logs = run(stored_network()["groups"], features(self._tiles, self._links))
        doubted = [self._is_doubted(places) for places in groups.tolist()]
        logs[doubted] = logs[doubted].clip(max=np.sort(logs)[len(logs) // 2])
        prior = np.zeros(1 << len(self.words))
        prior[(1 << groups).sum(axis=1)] = np.exp(logs.clip(-LIMIT, LIMIT)).astype(np.float32)
        return prior


@dataclass(frozen=True, eq=False, kw_only=True)
class WordPosition(Position):
    reading: Reading


def page_files() -> dict[str, Any]:
    """The data files of the play page, by name."""
    lexicon = stored()
    core = lexicon["core"] | {
        "notice": lexicon["notice"],
        "plays": {name: asdict(play) for name, play in PLAYS.items()},
        "likely": naming.LIKELY,
        "close": naming.CLOSE,
        "networks": stored_network(),
    }
    shards = {f"words-{n}": _packed(shard) for n, shard in enumerate(lexicon["shards"])}
    return {"words-core": core} | shards


def _packed(shard: dict[str, Any]) -> dict[str, str]:
    """Each entry as one text, which takes less room: vectors, traits, links and any homophones."""
    return {
        word: "|".join([*entry["v"], entry["t"], entry["l"], *entry.get("h", [])])
        for word, entry in shard.items()
    }
