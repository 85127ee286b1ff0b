"""The Wordle part of the site."""

from generator.games.shared.game import Game
from generator.games.wordle.features import features
from generator.games.wordle.pages import plan_pages
from generator.games.wordle.play_data import describe, plan_data
from generator.games.wordle.proofs import claims
from generator.games.wordle.settings import BEST, Settings
from solvers.wordle.lists import FOLDER
from solvers.words.lists import NOTICE_FILES

GAME = Game(
    name="wordle",
    title="Wordle",
    read=Settings.read,
    plan=plan_pages,
    features=features,
    problems=Settings.problems,
    claims=claims,
    compressed=lambda part: part != BEST,
    notices=NOTICE_FILES | {"word-list-notice.txt": FOLDER / "NOTICE.txt"},
    play_title="Wordle solver",
    pitch="The best next word in Wordle after any guesses, with hints and a review of your game.",
    known_as=("hard mode", "Lingo", "Wördle", "Le Mot", "Nerdle"),
    describe=describe,
    play_data=plan_data,
    bundles=("picture.js",),
    owner="the New York Times",
    daily=True,
)
