"""Finds the tree that costs the least: opening by opening, and reply by reply."""

from functools import partial
from pathlib import Path

import numpy as np

from solvers.core.strategy import Node
from solvers.search.branches import Branches, Runner
from solvers.search.cluster import pool_at
from solvers.search.notebook import Branch, Notebook
from solvers.search.progress_bar import ProgressBar

FEW_OPENINGS = 200
"""Where there are more, each after the first is one job, and is not taken reply by reply."""


def best_tree(
    runner: Runner, fixed: str | None, notes: Path | None, scheduler: str | None, bar: ProgressBar
) -> Node | None:
    """None if every tree costs `runner.never`. The bar counts the secrets of one opening."""
    best = Branch(runner.never)
    with pool_at(scheduler, runner.allowance) as pool:
        branches = Branches(runner, Notebook(notes), pool)
        openings = [runner.names.index(fixed)] if fixed else runner.openings()
        if len(openings) > FEW_OPENINGS:
            best = _open_with(branches, openings[0], best.total, bar)
            openings = _rivals(branches, openings[1:], best.total, bar)
        for number, opening in enumerate(openings, 1):
            if len(openings) > 1:
                _say_opening(bar, len(openings), number / len(openings))
            found = _open_with(branches, opening, best.total, bar)
            best = found if found.tree else best
    bar.n = bar.total or 0
    return best.tree


def _rivals(branches: Branches, openings: list[int], budget: int, bar: ProgressBar) -> list[int]:
    """The best of these openings, if it is below the budget."""
    runner, report = branches.runner, partial(_say_opening, bar, len(openings) + 1)
    jobs = list(np.array(openings).reshape(-1, 1))
    tree = branches.best_of("opening", runner.all, jobs, budget, report, noting=True).tree
    return [runner.names.index(tree.guess)] if tree else []


def _open_with(branches: Branches, opening: int, budget: int, bar: ProgressBar) -> Branch:
    """As the kernels do for any guess, but keeping each finished branch in the notebook."""
    runner, notebook = branches.runner, branches.notebook
    guess, parts = runner.names[opening], runner.parts(opening)
    found = {
        reply: notebook.get(f"{guess} {reply}") or Branch(runner.floor(part))
        for reply, part in parts.items()
    }
    total = runner.weight + sum(branch.total for branch in found.values())
    unsolved = sorted(
        (reply for reply in parts if not found[reply].tree), key=lambda r: len(parts[r])
    )
    solved = sum(len(parts[reply]) for reply in parts if found[reply].tree)
    while total < budget and unsolved:
        rises = [runner.likely_rise(parts[reply], found[reply].total) for reply in unsolved]
        unspent = sum(rises)
        for reply, rise in zip(unsolved, rises, strict=True):
            if total >= budget:
                break
            part, bound = parts[reply], found[reply].total
            share = min(1 + (budget - total - 1) * rise // unspent, runner.most_rise(part, bound))
            report = partial(_report, bar, solved, len(part))
            found[reply] = branches.solve(f"{guess} {reply}", part, bound + share, report)
            total, unspent = total + found[reply].total - bound, unspent - rise
            solved += len(part) if found[reply].tree else 0
        unsolved = [reply for reply in unsolved if not found[reply].tree]
    trees = {reply: branch.tree for reply, branch in found.items() if branch.tree}
    return Branch(total, Node(guess, trees) if total < budget else None)


def _report(bar: ProgressBar, solved: int, size: int, done: float) -> None:
    bar.n = solved + int(size * done)


def _say_opening(bar: ProgressBar, count: int, done: float) -> None:
    bar.set_postfix_str(f"opening {round(count * done):,} of {count:,}", refresh=False)
