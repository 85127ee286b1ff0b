"""The Mastermind part of the site."""

from generator.guide import Game
from generator.mastermind.command import solve
from generator.mastermind.pages import write_pages
from generator.mastermind.settings import Settings, describe

GAME = Game(
    name="mastermind",
    title="Mastermind",
    pitch="Crack the code in the fewest guesses, whichever box you own.",
    solve=solve,
    read=Settings.read,
    problems=Settings.problems,
    write_pages=write_pages,
    describe=describe,
)
