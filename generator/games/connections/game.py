"""The Connections part of the site."""

from pathlib import Path

from generator.games.connections.features import features
from generator.games.connections.pages import plan_pages
from generator.games.connections.settings import Settings, describe
from generator.games.shared.game import Game
from solvers.connections.meanings.lexicon import LEXICON

GAME = Game(
    name="connections",
    title="Connections",
    play_title="Connections hints",
    pitch="Stuck on Connections? Get a hint, see the likeliest groups, and make your lives last.",
    known_as=("NYT", "New York Times"),
    bundles=("picture.js", "ocr.js"),
    owner="the New York Times",
    read=Settings.read,
    problems=Settings.problems,
    plan=plan_pages,
    features=features,
    describe=describe,
    notices={
        "lexicon-notice.txt": LEXICON.with_name("NOTICE.txt"),
        "tesseract-notice.txt": Path(__file__).with_name("TESSERACT-NOTICE.txt"),
    },
)
