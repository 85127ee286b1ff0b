"""Makes each kernel of the Mastermind search wrong by one, in turn, and has the audit look for it.

Run it with: python -m tests.planted_faults [SEED]

The faults go into a copy of the solvers. Each has a switch, so that one compilation serves all.
"""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from solvers.mastermind import Rules
from solvers.mastermind.audit import Audit, Box, FaultError

ROOT = Path(__file__).parents[1]

FAULTS = {
    "ceilings.find_ceilings": "min(mixes.weights[place], box.pegs) + 1{ - ONE}",
    "ceilings.bound_mixes": "lanes.fill_sums(4 * size{ + ONE})",
    "scan.most_replies": "lanes.highest(_replies(space, codes, mix, row)){ - ONE}",
    "scan.guesses_with": "lanes.at_least(_replies(space, codes, mix, row), needed{ + ONE})",
    "scan._replies": "lanes.both(wins, 2{ - ONE})",
    "tally.count_layer": "rest = lanes.fill_sums(end - start{ + ONE})",
    "row_bounds._by_sizes": "4 * tally.size{ + ONE}",
    "row_bounds._by_ceilings": "box.pegs * (box.pegs + 1) // 2{ - ONE}",
    "row_bounds._layer_ceilings": "one * LANES), 1{ - ONE})  # for the win",
    "row_bounds._by_replies": "total: int = bounds.totals[lane]{ + ONE}",
    "moves.settle_small": "return 2 * size{ + ONE}, runner_up",
    "moves.list_moves": "return 0, 3 * size - ceiling{ + ONE}",
    "moves._as_move": "bound, estimate, largest = size{ + ONE}, 0, 0",
    "moves._shortlist": "3 * size - budget + 1{ + ONE}",
    "branch_and_bound.best_move": "found = min(found, bound){ + ONE}",
    "branch_and_bound._reply_bounds": "rise = max(3 * size - most{ + ONE}",
    "branch_and_bound._first_bounds": "bound = max(bound, known{ + ONE})",
    "symmetry._lower_image": "if image < spelled{ + ONE}:",
}
"""By kernel: a piece of its source, with the fault in braces."""

PATHS = 45
"""For each fault. The proof's page says how many are caught within so many."""


def plant(folder):
    def replace(module, old, new):
        path = folder / f"{module}.py"
        source = path.read_text("utf-8")
        assert source.count(old) == 1, f"{module}.py no longer has exactly one: {old}"
        path.write_text(source.replace(old, new), "utf-8")

    replace("box", "    mix_stride: int\n", "    mix_stride: int\n    planted: int\n")
    for number, (kernel, piece) in enumerate(FAULTS.items(), 1):
        module = kernel.partition(".")[0]
        before, fault, after = piece.replace("}", "{").split("{")
        box = "space.box" if module == "branch_and_bound" else "box"
        switched = fault.replace("ONE", f"(1 if {box}.planted == {number} else 0)")
        replace(module, before + after, before + switched + after)


def first_fault(audit, entries, seeds):
    try:
        for seed in seeds:
            audit.walk(*random.Random(seed).choice(entries), seed)
    except FaultError as fault:
        return str(fault)
    return None


def hunt(seed):
    """In the copy, from entries that are quick but not small. With no switch on, all must hold."""
    from solvers.mastermind.audit_claims import FastSearch

    saved = json.loads((ROOT / "generator/games/mastermind/ledger-5x8.json").read_text("utf-8"))
    ledger = {o: {r: e["bound"] for r, e in es.items()} for o, es in saved["openings"].items()}
    entries = [
        (opening, reply)
        for opening, replies in saved["openings"].items()
        for reply, entry in replies.items()
        if entry["codes"] > 100 and entry.get("seconds", 0) < 3
    ]
    box, search, seeds = Box(5, 8), FastSearch(Rules(5, 8)), range(seed, seed + PATHS)
    assert first_fault(Audit(box, search, ledger), entries, seeds[:3]) is None
    for number, kernel in enumerate(FAULTS, 1):
        search.runner.box.planted = number
        fault = first_fault(Audit(box, search, ledger), entries, seeds)
        print(f"{kernel}: {fault or 'MISSED'}", flush=True)


def main(seed=0):
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "solvers", Path(folder, "solvers"))
        plant(Path(folder, "solvers/mastermind"))
        program = f"import runpy; runpy.run_path({__file__!r})['hunt']({seed})"
        subprocess.run([sys.executable, "-c", program], cwd=folder, check=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
