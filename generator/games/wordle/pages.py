"""The Wordle guides, their cards and lists of openings, the article, and the page over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Self

from markupsafe import Markup

from generator.games.shared.guide import Guide
from generator.games.wordle.lessons import Card, Lessons, Trap, lessons, trap
from generator.games.wordle.openings import ranking
from generator.games.wordle.play_data import plan_bundled_lists, stem
from generator.games.wordle.proofs import plan_ledger
from generator.games.wordle.settings import BEST, Settings
from generator.games.wordle.used import FRESH
from generator.games.wordle.wording import NERDLE, WORDLE, Marks, for_tables
from generator.games.wordle.words import Words
from generator.plan import Plan, Result, Section
from generator.render.articles import how_to_win, write_redirect, write_redirects
from generator.render.figures import Figures
from generator.render.pages import Link, Pages
from generator.render.tables import Lookup
from solvers import Replay
from solvers.core.game import partition
from solvers.core.replay import Step
from solvers.wordle import Rules

INDEX = Link("Wordle", "wordle/index.md", "Guides to Wordle, and the best first words.")
ARTICLE = how_to_win("wordle", "Wordle", "A simple rule, the best first words, and the one trap.")
NERDLE_ARTICLE = replace(
    how_to_win("wordle", NERDLE.game, "The best first equation, and a simple rule for the rest."),
    page=f"wordle/{NERDLE.article}.md",
)


@dataclass(frozen=True)
class Opening:
    """One of a guide's trees. `link` is its page, and `tables` are the first of its tables."""

    link: Link
    result: Figures
    tables: Markup
    play_along: str
    strategy_file: str


@dataclass(frozen=True)
class Planned:
    """A guide, with its own opening first. Only a guide with tables has a card."""

    guide: Guide[Settings]
    planned_openings: Sequence[Result[Opening]]
    card: Link | None
    ranking: Link | None
    ledger: str | None

    @property
    def openings(self) -> list[Opening]:
        best, *others = (opening.value for opening in self.planned_openings)
        others.sort(key=lambda each: (-each.result.chance, each.result.weighted_average))
        return [best, *others]

    @property
    def best(self) -> Figures:
        return self.openings[0].result

    @property
    def opening_is_proven(self) -> bool:
        return self.guide.settings.proves_opening(self.best)

    @property
    def words(self) -> Words:
        return self.guide.settings.words

    @property
    def rules(self) -> Rules:
        return self.words.rules

    @property
    def entry(self) -> str:
        return self.words.spelling.entry

    @property
    def wording(self) -> Marks:
        return Marks(self.words.spelling)


@dataclass(frozen=True)
class GuideView:
    part: Planned
    opening: Opening


@dataclass(frozen=True)
class CardView:
    part: Planned
    card: Card


@dataclass(frozen=True)
class RankingView:
    part: Planned
    openings: Mapping[str, Any]

    @classmethod
    def of(cls, part: Planned, openings: Mapping[str, Any]) -> Self:
        """With the guide's own opening, which is not known beforehand if a search chose it."""
        best, rows = part.best, {row[0]: row for row in openings["searched"]}
        rows.setdefault(best.opening, (best.opening, best.weighted_average, 1 - best.chance))
        searched = sorted(rows.values(), key=lambda row: (row[2], row[1]))
        return cls(part, {"searched": searched, "left": openings["left"]})


@dataclass(frozen=True)
class ArticleView:
    """`hard` is a guide to the same words in hard mode."""

    part: Planned
    hard: Planned | None
    lessons: Lessons
    trap: Trap
    fresh: int = FRESH


@dataclass(frozen=True)
class NerdleView:
    """`lessons` are for the first of the guides."""

    parts: Sequence[Planned]
    lessons: Lessons


@dataclass(frozen=True)
class IndexView:
    """`games` has the guides to Wordle and those to Nerdle, under each game's title."""

    parts: Sequence[Planned]
    games: Mapping[str, Sequence[Planned]]


def plan_pages(plan: Plan, guides: Sequence[Guide[Settings]]) -> Section:
    plan_bundled_lists(plan)
    parts = [_plan_guide(plan, guide) for guide in guides]
    games = partition(parts, lambda part: part.wording.terms.game)
    plan.page(INDEX, "wordle/index.md.j2", lambda: IndexView(parts, games))
    articles = []
    if WORDLE.game in games:
        articles += _plan_article(plan, *games[WORDLE.game])
    else:
        plan.writers.append(partial(write_redirects, {ARTICLE.page: NERDLE_ARTICLE.page}))
    if nerdle := games.get(NERDLE.game):
        taught = plan.derive(nerdle[0].guide.settings.problem, lessons)
        template = "wordle/nerdle.md.j2"
        articles.append(
            plan.page(NERDLE_ARTICLE, template, lambda: NerdleView(nerdle, taught.value))
        )
    return Section(parts[0].card, articles)


def _plan_article(plan: Plan, first: Planned, *others: Planned) -> list[Link]:
    hard = next((part for part in others if part.rules == replace(first.rules, hard=True)), None)
    taught = plan.derive(first.guide.settings.problem, lessons)
    plan.page(
        ARTICLE, "wordle/how-to-win.md.j2", lambda: ArticleView(first, hard, taught.value, trap())
    )
    return [ARTICLE, first.ranking] if first.ranking else [ARTICLE]


def _plan_guide(plan: Plan, guide: Guide[Settings]) -> Planned:
    settings, folder = guide.settings, guide.folder
    card = Link(f"{guide.title}: second guesses", f"{folder}/card.md", "One sheet to print.")
    ranked = Link(
        f"{guide.title}: every first {settings.words.spelling.entry}, ranked",
        f"{folder}/openings.md",
        "Look up your own first word.",
        ("best starting word", "openings"),
    )
    openings = [
        plan.derive(problem, _opening, guide, part) for part, problem in settings.problems().items()
    ]
    planned = Planned(
        guide,
        openings,
        card if settings.tables else None,
        ranked if settings.ranked else None,
        plan_ledger(plan, guide),
    )
    plan.writers.append(lambda pages: _write_openings(pages, planned))
    if planned.card:
        taught, key = plan.derive(settings.problem, lessons), planned.wording.key
        plan.page(card, "wordle/card.md.j2", lambda: CardView(planned, taught.value.card), key)
    if planned.ranking:
        rows = plan.data(ranking(settings))
        plan.page(ranked, "wordle/openings.md.j2", lambda: RankingView.of(planned, rows.value))
    return planned


def _opening(pages: Pages, result: Replay, guide: Guide[Settings], part: str) -> Opening:
    word = result.root.guess
    further = Link(f"{guide.title}, from {word.upper()}", f"wordle/{stem(guide, word)}.md")
    link = guide.link if part == BEST else further
    wording = Marks(guide.settings.words.spelling)
    lookup = Lookup(
        wording,
        link.page,
        f"wordle/{stem(guide, word)}",
        further.title,
        guide.play_along,
        group=wording.first_marks,
    )
    tables = Markup()
    if guide.settings.has_tables(part):
        tables = lookup.publish_at(pages, lookup.places(for_tables(result.root)))
    elif guide.settings.tables:
        _redirect_tables(pages, lookup, for_tables(result.root))
    file = guide.strategy_file(part, compressed=part != BEST)
    return Opening(link, Figures.of(result), tables, lookup.play_from(result.root), file)


def _redirect_tables(pages: Pages, lookup: Lookup, root: Step) -> None:
    """Each step that a former opening's tables had leads to the same position on the play page."""
    lookup.publish_at(gone := Pages(), places := lookup.places(root))
    sheets = partition(places, lambda step: places[step][1])
    for page in gone.lookups:
        steps = sheets.get(page, [root])
        anchors = {f"#step-{places[step][0]}": lookup.play_from(step) for step in steps}
        write_redirect(pages, page, lookup.play_from(steps[0]), anchors)


def _write_openings(pages: Pages, part: Planned) -> None:
    for place, opening in enumerate(part.openings):
        view = GuideView(part, opening)
        pages.page(opening.link, "wordle/guide.md.j2", view, part.wording.key, lookup=place > 0)
