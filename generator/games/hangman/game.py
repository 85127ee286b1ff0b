"""The Hangman part of the site."""

from generator.games.hangman.features import features
from generator.games.hangman.pages import plan_pages
from generator.games.hangman.play_data import describe, plan_data
from generator.games.hangman.settings import Settings, check_fallback, for_more_lives
from generator.games.shared.game import Game
from solvers.words.lists import NOTICE_FILES

GAME = Game(
    name="hangman",
    title="Hangman",
    play_title="Hangman solver",
    pitch="The best letter to call in Hangman, for a word, a phrase or a list of your own.",
    read=Settings.read,
    problems=Settings.problems,
    plan=plan_pages,
    features=features,
    describe=describe,
    play_data=plan_data,
    compressed=for_more_lives,
    daily=True,
    fallback=lambda settings: settings.fallback,
    check=check_fallback,
    notices=NOTICE_FILES,
    owes_notices=lambda settings: bool(settings.language),
)
