"""A game is what turns its guides into pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from generator.games.shared.feature import Feature
from generator.games.shared.guide import PART, Guide
from generator.plan import Plan, Section
from generator.render.figures import Figures
from generator.render.pages import Link
from solvers.core.strategy import Problem

S = TypeVar("S")


def _one_problem(settings: Any) -> Mapping[str, Problem]:
    return {PART: settings.problem}


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S]):
    """All that the site needs of a game."""

    name: str
    title: str
    read: Callable[[Mapping[str, Any], Path], S]
    """Reads the game's keys of a catalog entry. Paths are relative to the given folder."""
    plan: Callable[[Plan, Sequence[Guide[S]]], Section]
    """Plans `<name>/index.md`, the guides and the articles."""
    features: Callable[[Plan, Sequence[Guide[S]]], Sequence[Feature]]
    """Plans what the home page shows of the game."""
    problems: Callable[[S], Mapping[str, Problem]] = _one_problem
    """The strategies that a guide publishes, by part: a word length, say, or a number of lives."""
    compressed: Callable[[str], bool] = lambda _part: False
    """Whether a part's strategy file is one that few will want, and should take little room."""
    check: Callable[[Guide[S], Sequence[Guide[S]]], None] = lambda _guide, _all: None
    """Raises InputError if an entry does not fit with the game's other entries."""
    claims: Callable[[], Mapping[str, Callable[[], bool]]] = dict
    """Stored claims that are no result of a plan, by name, each with a search that checks it."""
    notices: Mapping[str, Path] = field(default_factory=dict)
    """Licences that the credits link to, by their names in the site."""
    owes_notices: Callable[[S], bool] = lambda _settings: True
    """Whether a guide publishes any of the data that they cover."""

    pitch: str = ""
    """One sentence on what the play-along page does. The fields from here on are for that page."""
    play_title: str = ""
    """The page's title, in the words that people search for, such as "Wordle solver"."""
    forms: Mapping[Link, str] = field(default_factory=dict)
    """Forms that people seek by name: the page that a search finds, and the address it opens."""
    known_as: tuple[str, ...] = ()
    """More names by which the site's search finds the page."""
    playable: Callable[[S], bool] = lambda _settings: True
    """Whether the page can play a guide. With none that it can, the site has no such page."""
    describe: Callable[[Guide[S], Mapping[str, Figures]], dict[str, Any]] = lambda _guide, _of: {}
    """What the page must know of a guide before it loads a tree."""
    play_data: Callable[[Plan, Guide[S]], None] | None = None
    """Plans a guide's data for the page, if that is not just each part's tree."""
    bundles: tuple[str, ...] = ()
    """Further scripts of `make play`, to publish beside the page."""
    fallback: Callable[[S], str | None] = lambda _settings: None
    """The name of the guide that play goes on with when this one has no secret left."""
    owner: str = ""
    """A living publisher, with whom the page says that the site is not affiliated."""
    daily: bool = False
    """Whether the page sets a puzzle each day."""

    @property
    def has_play_page(self) -> bool:
        return bool(self.pitch)
