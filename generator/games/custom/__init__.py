"""Games that a user brings: the commands in `command.py`, and the part of the site in `game.py`."""
