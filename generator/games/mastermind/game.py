"""The Mastermind part of the site."""

from generator.games.mastermind.features import features
from generator.games.mastermind.ledger import claims
from generator.games.mastermind.pages import plan_pages
from generator.games.mastermind.settings import Settings, check, describe
from generator.games.shared.game import Game
from generator.render.pages import Link

RIDDLE = Link(
    "Lock riddle solver",
    "mastermind/riddle.md",
    "Type the clues of a riddle about a lock, and see every code that fits them.",
    ("lock riddle", "crack the code"),
)

GAME = Game(
    name="mastermind",
    title="Mastermind",
    play_title="Mastermind solver",
    forms={RIDDLE: "pegs=3&colours=10&open=clues"},
    pitch="The best next guess in Mastermind or Bulls and Cows, and a review of your game.",
    claims=claims,
    read=Settings.read,
    check=check,
    plan=plan_pages,
    features=features,
    describe=describe,
    bundles=("recolour.js",),
    daily=True,
)
