"""The Hangman part of the site."""

from generator.guide import Game
from generator.hangman.command import solve, stats
from generator.hangman.pages import write_pages
from generator.hangman.settings import Settings, check_fallback, describe

GAME = Game(
    name="hangman",
    title="Hangman",
    pitch="Call the letters that save the most words.",
    solve=solve,
    read=Settings.read,
    problems=Settings.problems,
    write_pages=write_pages,
    describe=describe,
    check=check_fallback,
    commands=(stats,),
)
