"""The games of the site: for each that `solvers.games` lists, its folder in generator/games."""

from importlib import import_module
from typing import Any

import solvers.games
from generator.games.shared.game import Game

GAMES: dict[str, Game[Any]] = {
    name: import_module(f"generator.games.{name}.game").GAME for name in solvers.games.GAMES
}
