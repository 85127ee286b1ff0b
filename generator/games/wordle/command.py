"""`perfect-play solve wordle` and `analyse wordle`."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import fields, replace
from typing import Any, get_args

import click
from click.core import ParameterSource

from generator.console import say
from generator.games.shared.list_options import Reader
from generator.games.shared.options import (
    analyses,
    method_options,
    played_option,
    search_options,
    solves,
)
from generator.games.wordle.reading import Request
from generator.games.wordle.spelling import Accents
from generator.games.wordle.words import ENGLISH, QUICK_PROOF_WORDS, Words
from generator.results.store import Store
from solvers import InputError, Move
from solvers.core.guessing import Position, Turn
from solvers.search.general.problem import DEFAULT_WIDTH, METHODS
from solvers.wordle import Problem, equations, lists, score

NAMES = ", ".join([*lists.LANGUAGES, *equations.LENGTHS])
SECRETS = f"The possible answers: a word list, or one of {NAMES}."
SQUARES = str.maketrans("🟩🟧🟨🟦🟪⬛⬜", "GGYYYBB", "\ufe0f")
"""A reply may be pasted from a shared result, also in high-contrast colours or Nerdle's."""


def _game_options(command: Callable[..., None]) -> Callable[..., None]:
    """The lists and the rules, which reach the command as `game`."""

    @click.option("--words", default=ENGLISH, metavar="LIST", help=SECRETS)
    @click.option("--guesses", metavar="LIST", help="Further words that may be advised.")
    @click.option("--used", metavar="FILE", help="Past answers, which seldom come again.")
    @Reader.options
    @click.option("--accents", type=click.Choice(get_args(Accents)), help="Whether É is just E.")
    @click.option("--signs", is_flag=True, help="Your list has digits or signs too.")
    @click.option("--length", type=int, help="Letters in a word, from 4 to 8.  [default: 5]")
    @click.option("--max-guesses", default=6, help="The game is lost after this many.")
    @click.option("--hard", is_flag=True, help="Every hint must be used in later guesses.")
    @functools.wraps(command)
    def run(**options: Any) -> None:
        asked = {key.name: options.pop(key.name) for key in fields(Request) if key.name in options}
        game = Request(**asked).read()
        if "move" in options:
            options["move"] = tuple(map(game.spelling.spell, options["move"]))
        command(game=game, **options)

    return run


@click.command("wordle")
@_game_options
@method_options(METHODS, DEFAULT_WIDTH)
@search_options
@solves
def solve(
    game: Words, method: str, width: int | None, opening: str | None, scheduler: str | None
) -> Problem:
    """Lose as rarely as can be, and then take the fewest guesses on average.

    On a long list with no --opening, the default is a stored proof, or else the narrowed search.
    """
    first = opening and game.spelling.spell(opening)
    problem = Problem(game.rules, method, first, width, scheduler=scheduler)
    context = click.get_current_context()
    anew = context.params["fresh"] or context.params["restart"]
    quick = opening or len(game.rules.words) <= QUICK_PROOF_WORDS
    if method == "optimal" and not quick and (anew or not Store().path(problem).exists()):
        count, time = len(game.rules.all_guesses()), "days" if game.rules.hard else "many minutes"
        say(f"A proof must try all {count:,} openings, which can take {time}.")
        say("From one opening it is far quicker: name it with --opening.")
        if context.get_parameter_source("method") is ParameterSource.DEFAULT:
            say("This is the narrowed search instead. For the long proof, add --method optimal.")
            return replace(problem, method="narrowed")
    return problem


def _stored(position: Any) -> Iterator[Move]:
    from generator.games.wordle.openings import stored_openings  # It is slow to import.

    return stored_openings(position)


@click.command("wordle")
@_game_options
@played_option("crane=BYBBG")
@analyses(str, stored=_stored)
def analyse(game: Words, played: list[Turn]) -> Position:
    """Price each word by the guesses that it takes. G is green, Y yellow and B grey."""
    return position_after(game, [_turn(game, "=".join(turn)) for turn in played])


def _turn(game: Words, typed: str) -> Turn:
    """An equation has an = of its own, so the reply follows the last."""
    if game.rules.signs and len(typed) == game.rules.length:
        raise InputError(f"--played {typed} needs its reply, as in {typed}={'B' * len(typed)}")
    guess, _, reply = typed.rpartition("=")
    return game.spelling.spell(guess), reply.strip().upper().translate(SQUARES)


def position_after(game: Words, turns: list[Turn]) -> Position:
    """Among the game's secrets or, once none of them fits, among those of a wider list."""
    rules = game.rules

    def fits(word: str) -> bool:
        return all(len(guess) == len(word) and score(word, guess) == got for guess, got in turns)

    if not any(map(fits, rules.words)) and (wider := game.widened(fits)):
        say("No word on the list fits, so this goes on with a wider list.")
        rules = wider
    return rules.position(turns)
