"""Solves what one reply to the opening leaves, with its second guesses spread over a pool."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from solvers.search.notebook import Branch, Notebook
from solvers.search.work import Allowance, Pool, in_order

NOTED_SECRETS = 1500
"""A larger set can take hours, so each of its second guesses gets its own line in the notebook."""

Job = NDArray[np.int64]
"""Some second guesses, as the search packs them."""


class Runner(Protocol):
    """A search for the fewest guesses. A *part* is what a reply to the opening leaves.

    It runs on any thread, and can be sent to a worker.
    """

    @property
    def names(self) -> Sequence[str]:
        """The guesses, by their numbers."""

    @property
    def all(self) -> Any:
        """The part that holds every secret, before the opening."""

    @property
    def weight(self) -> int:
        """What the opening itself costs."""

    @property
    def never(self) -> int:
        """Above every real cost."""

    @property
    def allowance(self) -> Allowance: ...

    def openings(self) -> list[int]:
        """Those that could be best, the most promising first."""

    def parts(self, opening: int) -> dict[str, Any]:
        """By reply. The length of each is its number of secrets."""

    def floor(self, part: Any) -> int: ...

    def likely_rise(self, part: Any, bound: int) -> int:
        """How much of a needed rise to ask of this part, in proportion to the others."""

    def most_rise(self, part: Any, bound: int) -> int:
        """The most to ask of it at one go."""

    def jobs(self, part: Any, budget: int) -> tuple[list[Job], int]:
        """The second guesses to try, and a bound for the others."""

    def guesses_of(self, job: Job) -> list[int]: ...

    def attempt(self, part: Any, job: Job, budget: int) -> Branch:
        """The best tree that starts with one of these second guesses, if it is below the budget."""


def in_batches(moves: Job, size: int) -> list[Job]:
    """The first batches are small, since they set the budget for the rest."""
    jobs = np.split(moves, sorted({1, 2, 4, *range(size, len(moves), size)}))
    return [job for job in jobs if len(job)]


@dataclass(frozen=True)
class Branches:
    runner: Runner
    notebook: Notebook
    pool: Pool

    def solve(
        self,
        name: str,
        part: Any,
        budget: int,
        report: Callable[[float], None],
        favourite: int | None = None,
    ) -> Branch:
        """The best tree for the part, or a bound that has reached the budget.

        A `favourite` second guess is tried first, so that it sets the budget for the others.
        """
        jobs, floor = self.runner.jobs(part, budget)
        if favourite is not None:
            jobs.sort(key=lambda job: favourite not in self.runner.guesses_of(job))
        best = self.best_of(name, part, jobs, budget, report, noting=len(part) > NOTED_SECRETS)
        best = best if best.tree else Branch(min(floor, best.total))
        self.notebook.add(name, best)
        return best

    def best_of(
        self,
        name: str,
        part: Any,
        jobs: Sequence[Job],
        budget: int,
        report: Callable[[float], None],
        noting: bool,
    ) -> Branch:
        """The same for just these jobs. With `noting`, each gets a line in the notebook."""
        best, floor = Branch(budget), max(budget, self.runner.never)

        def attempts() -> Iterator[Callable[[], Branch]]:
            # Results arrive in order, so only earlier moves tighten the budget: ties go to them.
            for job in jobs:
                noted = self.notebook.get(self._name(name, job)) if noting else None
                if noted and (noted.tree or noted.total >= best.total):
                    yield partial(Branch, noted.total, noted.tree)
                else:
                    yield partial(self.runner.attempt, part, job, best.total)

        for done, found in enumerate(in_order(self.pool, attempts())):
            if found.tree and found.total < best.total:
                best = found
            floor = min(floor, found.total)
            if noting:
                self.notebook.add(self._name(name, jobs[done]), found)
            report((done + 1) / len(jobs))
        return best if best.tree else Branch(floor)

    def _name(self, branch: str, job: Job) -> str:
        return " ".join([branch, *(self.runner.names[n] for n in self.runner.guesses_of(job))])
