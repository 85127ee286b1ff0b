"""Times a program in a process of its own."""

import os
import subprocess
import sys
import time
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: str

    def cells(self):
        return f"{self.wall:.1f} s", f"{self.cpu:.1f} s", f"{self.megabytes:.0f} MB"


def measure(command, folder, cache=None):
    environment = os.environ | ({"PERFECT_PLAY_CACHE": str(cache)} if cache else {})
    start = time.perf_counter()
    child = subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    output = child.stdout.read().decode()
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak, output)


def table(*headings):
    print()
    row(*headings)
    row("---", *["--:"] * (len(headings) - 1))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
