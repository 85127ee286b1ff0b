"""Wordle's proofs beside Alex Selby's program, on the original lists in that program's folder."""

import random

import numpy as np

from tests.benchmarks.measure import measure, row, table
from tests.conftest import PROGRAM

SECRETS, GUESSES = "wordlist_orig_hidden", "wordlist_orig_all"
SOLVE = [PROGRAM, "solve", "wordle", "--words", SECRETS, "--guesses", GUESSES, "--restart"]
OPENINGS = ("salet", "reast", "crate", "least", "crane", "slane")
"""Each can always win within six in hard mode too, which the peer needs."""

RUNS = 3
BEST, SAMPLE = 7920, 200


def report(scratch, peer):
    each_opening(scratch, peer)
    all_openings(scratch, peer)


def each_opening(scratch, peer):
    """The two programs take turns, and each one's time is that of its least disturbed run."""
    folder, cache, theirs = peer.parent, scratch / "kernels", [peer, "-a", GUESSES, "-h", SECRETS]
    first = measure([*SOLVE, "--opening", OPENINGS[0]], folder, cache)

    table("Wordle, CPU time", "Total", "Ours", "Peer", "Ratio", "Our memory")
    sums = np.zeros(2)
    for hard in (False, True):
        for opening in OPENINGS:
            runs = []
            for _ in range(RUNS):
                own = measure([*SOLVE, "--opening", opening, *["--hard"] * hard], folder, cache)
                other = measure([*theirs, "-w", opening, *["-H"] * hard], folder)
                runs.append((own.cpu, other.cpu))
            total = int(other.output.split("Best first guess score = ")[1].split()[0])
            assert f"Total guesses: {total}" in own.output, own.output
            sums += (times := np.min(runs, axis=0))
            name = f"{opening}{', hard mode' * hard}"
            row(name, f"{total:,}", *_times(*times), f"{own.megabytes:.0f} MB")
    row("All", "", *_times(*sums), "")
    row("The first, which compiles", "", f"{first.cpu:.1f} s", "", "", f"{first.megabytes:.0f} MB")


def all_openings(scratch, peer):
    """We search them all. The peer would take hours, and so gets a sample."""
    folder, cache, known = peer.parent, scratch / "kernels", scratch / "salet.json"
    measure([*SOLVE, "--opening", OPENINGS[0], "--out", known], folder, cache)
    (ledger := scratch / "ledger.json").unlink(missing_ok=True)
    own = measure([PROGRAM, "prove", "--from", known, "--ledger", ledger], folder, cache)
    assert f"proven best. It takes 3.4212 guesses a game, and {BEST:,} in all." in own.output

    guesses = (folder / GUESSES).read_text().split()
    (sample := scratch / "sample").write_text("\n".join(random.Random(0).sample(guesses, SAMPLE)))
    other = measure([peer, "-a", GUESSES, "-h", SECRETS, "-s", f"-b{BEST}", "-t", sample], folder)
    minutes = own.cpu / 60, other.cpu * len(guesses) / SAMPLE / 60
    table(f"No opening beats {BEST:,}, CPU time", "Ours", "Peer", "Ratio", "Our memory")
    row(f"A seeded sample of {SAMPLE}", "", f"{other.cpu:.0f} s", "", "")
    name = f"All {len(guesses):,}, the peer's scaled from that"
    row(name, *_times(*minutes, unit="min"), f"{own.megabytes:.0f} MB")
    print(f"\n{own.output}")


def _times(ours, theirs, unit="s"):
    return f"{ours:.1f} {unit}", f"{theirs:.1f} {unit}", f"{ours / theirs:.2f}"
