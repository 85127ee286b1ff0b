"""Prices the guesses of any position by the general search."""

from contextlib import suppress
from functools import cached_property

from solvers.core.analysis import OutOfWorkError
from solvers.core.guessing import Position
from solvers.search.constraints import Constraints
from solvers.search.general.greedy import Line
from solvers.search.general.moves import floors_with
from solvers.search.general.problem import MAX_GUESSES, refusing_depth
from solvers.search.general.runner import Runner, legal_guesses
from solvers.search.general.table import MAX_SCANNED, NEVER, Scale
from solvers.search.work import STOPPED, new_allowance

# Work is counted in looks at the table: some 400 million take a second.
PROOF_WORK = 3_000_000_000
LINE_WORK = 200_000_000
"""For each guess that is not priced exactly: first by a narrowed search, then greedily."""

LINE_WIDTH = 3

MAX_CELLS = 100_000_000
"""Candidates times guesses, past which a game that can be scored as it goes gets no table."""

MAX_TO_PROVE = 600
"""With more candidates, no proof is tried."""


class TablePricer:
    def __init__(self, position: Position) -> None:
        self._position, self._guesses = position, legal_guesses(position)
        self._scale = Scale.of(position)
        self.worth = self._scale.worth
        columns = max(position.count, len(self._guesses))
        fits = position.count * columns <= MAX_CELLS and columns <= MAX_GUESSES
        self._tabled = fits or not position.rules.numbering
        self._provable = self._tabled and self._scale.exact and position.count <= MAX_TO_PROVE

    def guesses(self) -> list[str]:
        if not self._tabled:
            return self._line.promising()
        runner = self._complete
        tried = (runner.names[n] for n in runner.guesses_of(runner.moves(runner.all, NEVER)[0]))
        # The search drops a secret that only equals another, but a player wants to see it.
        return list(dict.fromkeys([*tried, *self._position.rules.tried(self._position.candidates)]))

    def exact(self, guess: str, budget: float) -> float:
        if not self._provable or self._complete.allowance[STOPPED]:
            raise OutOfWorkError
        if self._bounds.get(guess, 0) < budget:
            self._bounds[guess] = self._price(self._complete, guess, int(min(budget, NEVER)))
        return self._bounds[guess]

    def found(self, guess: str) -> float:
        if not self._tabled:
            return self._line.cost(self._line.all, guess)
        if self._provable or self._complete.table.scanned >= MAX_SCANNED:
            narrowed = self._complete.narrowed(LINE_WIDTH)
            narrowed.allowance[:] = new_allowance(LINE_WORK)
            with suppress(OutOfWorkError):
                return self._price(narrowed, guess, NEVER)
        return self._price(self._complete.narrowed(1), guess, NEVER)

    @cached_property
    def _complete(self) -> Runner:
        runner = Runner(self._position, Constraints())
        runner.allowance[:] = new_allowance(PROOF_WORK)
        return runner

    @cached_property
    def _line(self) -> Line:
        return Line(self._position, self._guesses, self._scale)

    @cached_property
    def _bounds(self) -> dict[str, int]:
        runner = self._complete
        floors = self._scale.total + floors_with(runner.table, len(runner.names))
        return dict(zip(runner.names, floors.tolist(), strict=True))

    def _price(self, runner: Runner, guess: str, budget: int) -> int:
        """A guess that no list has needs a table of its own, but has no allowance of its own."""
        if guess not in runner.names and not self._position.rules.is_final(guess):
            allowance = runner.allowance
            constraints = Constraints(opening=guess, width=runner.table.width)
            runner = Runner(self._position, constraints)
            runner.allowance[:] = allowance
        with refusing_depth():
            return runner.price(guess, budget)
