"""The part of the site for games that a catalog brings, as tables or as strategy files."""

from generator.games.custom.features import features
from generator.games.custom.pages import INDEX, plan_pages
from generator.games.custom.play_data import describe, plan_data, why_no_page
from generator.games.custom.settings import Settings
from generator.games.shared.game import Game

GAME = Game(
    name="custom",
    title=INDEX.title,
    read=Settings.read,
    plan=plan_pages,
    pitch="The best next question or guess in any position, and a review of the game.",
    known_as=INDEX.names,
    playable=lambda settings: not why_no_page(settings.problem.rules),
    describe=describe,
    play_data=plan_data,
    features=features,
)
