"""The data files of the Wordle play page. Its engine's types.d.ts describes them."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.games.shared.guide import Guide
from generator.games.wordle.openings import first_guesses, ranking
from generator.games.wordle.settings import BEST, Settings, part_from
from generator.games.wordle.wording import TERMS
from generator.games.wordle.words import Words, every_bundled
from generator.plan import Plan
from generator.render.figures import Figures
from generator.render.pages import Pages
from generator.render.scripts import data_script
from solvers.core.replay import Replay, Step
from solvers.wordle.lists import NOTICE
from solvers.words import is_polite


def list_name(words: Words, guide: str = "") -> str:
    return (
        f"lists/{words.spelling.code}-{words.rules.length}" if words.unchanged else f"{guide}/words"
    )


def stem(guide: Guide[Settings], opening: str) -> str:
    """Starts the names of the files of one tree, within the game's folder."""
    return f"{guide.name}/{part_from(opening)}"


def describe(guide: Guide[Settings], results: Mapping[str, Figures]) -> dict[str, Any]:
    settings, words = guide.settings, guide.settings.words
    rules, terms = words.rules, TERMS[words.spelling.entry]
    parts = {result.opening: part for part, result in results.items()}
    return {
        "game": terms.game,
        "article": f"{terms.article}.html",
        "list": list_name(words, guide.name),
        "language": words.spelling.code,
        "accents": words.spelling.accents,
        "entry": words.spelling.entry,
        "letters": "".join(sorted(set("".join(rules.words + rules.guesses)))),
        "used": words.used and {"count": len(words.used.words), "date": words.used.day},
        "length": rules.length,
        "hard": rules.hard,
        "maxGuesses": rules.max_guesses,
        "opening": results[BEST].opening,
        "openingProven": settings.proves_opening(results[BEST]),
        "openings": parts,
        "trees": {word: stem(guide, word) for word in parts},
        "ranked": f"{guide.name}/ranked" if settings.ranked else None,
        "tables": {word: stem(guide, word) for word in parts if settings.has_tables(parts[word])},
    }


def plan_bundled_lists(plan: Plan) -> None:
    """The page plays every bundled language and length, whatever the guides."""
    plan.derive(first_guesses(every_bundled()), _write_lists, every_bundled(), "")


def plan_data(plan: Plan, guide: Guide[Settings]) -> None:
    words = guide.settings.words
    for problem in guide.settings.problems().values():
        plan.derive(problem, _write_tree, guide.name)
    if guide.settings.ranked:
        plan.derive(
            ranking(guide.settings), _write_ranked, guide.name, words.rules.max_guesses or 0
        )
    if not words.unchanged:
        plan.derive(first_guesses([words]), _write_lists, [words], guide.name)


def _write_tree(pages: Pages, result: Replay, guide: str) -> None:
    _write(pages, f"{guide}/{part_from(result.root.guess)}", {"tree": _packed(result.root)})


def _packed(step: Step) -> list[Any]:
    """[guess, words left, what follows each reply]. Of two words, the page plays the likelier."""
    moves = (after for after in step.moves if after.position.count > 2)
    return [
        step.guess,
        step.position.count,
        {after.turns[-1][1]: _packed(after) for after in moves},
    ]


def _write_ranked(pages: Pages, openings: Mapping[str, Any], guide: str, limit: int) -> None:
    """The page's prices count a lost game as one guess more than the limit."""
    ranked = [
        (word, round(average * (1 - lost) + (limit + 1) * lost, 6), lost)
        for word, average, lost in openings["searched"]
    ]
    _write(pages, f"{guide}/ranked", {"ranked": ranked})


def _write_lists(
    pages: Pages, firsts: Sequence[Sequence[str]], lists: Sequence[Words], guide: str
) -> None:
    for words, openings in zip(lists, firsts, strict=True):
        name, rules = list_name(words, guide), words.rules
        data = {
            **_listed(rules.words, words),
            "weights": rules.weights,
            "openings": " ".join(openings),
            "wider": f"{name}-wide",
        }
        if rules.guesses or rules.rare:
            data["guesses"] = " ".join(rules.all_guesses())
        if words.used:
            data["used"] = words.used.words
        _write(pages, name, data)
        _write(pages, f"{name}-wide", _listed(words.wider(), words))


def _listed(some: Sequence[str], words: Words) -> dict[str, Any]:
    hidden = [word for word in some if not is_polite(word, words.spelling.language)]
    notice = words.rules.notice or ("" if words.rules.signs else NOTICE)
    return {"notice": notice, "words": " ".join(some), "hidden": hidden}


def _write(pages: Pages, name: str, data: object) -> None:
    pages.file(f"wordle/{name}.js", data_script(name, data))
