"""Wordle and Nerdle: the commands in `command.py`, and the part of the site in `game.py`."""
