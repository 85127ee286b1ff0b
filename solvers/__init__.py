"""Rules and searches. This package returns data, never markup.

The names here, with `Rules` and `Problem` of each game, are the public interface.
"""

from solvers.errors import InputError
from solvers.replay import Replay, replay
from solvers.strategy import Node, Strategy
from solvers.strategy_file import read_strategy, write_strategy

__all__ = ["InputError", "Node", "Replay", "Strategy", "read_strategy", "replay", "write_strategy"]
