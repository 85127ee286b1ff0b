"""The yardstick of the long proof: whole branches of 5x8, each searched to its end."""

import random
from time import process_time

from generator.games.mastermind.ledger import SUPER
from solvers.mastermind.runner import Runner
from solvers.mastermind.settings import NEVER, UNLIMITED
from solvers.search.constraints import Constraints
from tests.benchmarks.measure import row, table

OPENING = "11234"

BUDGETS = {"B1W2": 15713, "B1W1": 25027, "B1W0": 10183, "B0W3": 13651, "B0W2": 33164, "B0W1": 23649}
"""What a search of width 60 finds after each reply that leaves over 2,000 codes."""


def branches(runner):
    parts = runner.parts(runner.names.index(OPENING))
    for reply in BUDGETS:
        for move in runner.moves(parts[reply], UNLIMITED, NEVER)[0].reshape(-1, 1):
            yield reply, parts[reply], move


def report(count=24, seed=0):
    runner, seconds = Runner(SUPER, Constraints(), 2048), 0
    everything = list(branches(runner))
    runner.best(runner.all[:9], everything[0][2], UNLIMITED, NEVER)  # Loads the kernels.
    table("Reply", "Codes", "Second guess", "CPU")
    for reply, codes, move in random.Random(seed).sample(everything, count):
        start = process_time()
        runner.best(codes, move, UNLIMITED, BUDGETS[reply])
        seconds += (spent := process_time() - start)
        row(reply, str(len(codes)), runner.names[runner.guesses_of(move)[0]], f"{spent:.2f} s")
    row(f"These {count} of {len(everything):,}", "", "", f"{seconds:.0f} s")
