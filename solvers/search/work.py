"""Running a long search: on all cores, and stopped by Ctrl-C or a limit."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Job = TypeVar("Job")
Result = TypeVar("Result")
Spare = TypeVar("Spare")

Allowance = NDArray[np.int64]
"""Two cells that a running kernel polls, since Python cannot interrupt machine code."""

STOPPED, WORK_LEFT = range(2)
NO_LIMIT = -1

POLL_SECONDS = 5
"""While all jobs are long, how often to look whether a cluster has grown, or is lost."""


class Pool(NamedTuple):
    """Where jobs run: on threads, or on a cluster, whose size changes as workers come and go."""

    submit: Callable[[Callable[[], Any]], Future[Any]]
    size: Callable[[], int]

    def calling(self, tick: Callable[[], None]) -> "Pool":
        """The same pool, with a call each time it is polled, however long its jobs take."""

        def size() -> int:
            tick()
            return self.size()

        return Pool(self.submit, size)


def new_allowance(work: int = NO_LIMIT) -> Allowance:
    """A limit suits a search on one thread only: threads would reach it at varying points."""
    return np.array([False, work], np.int64)


def cores() -> int:
    """The cores this process may use. NUMBA_NUM_THREADS overrides it, as for any numba program."""
    if (chosen := os.environ.get("NUMBA_NUM_THREADS", "")).isdecimal():
        return max(1, int(chosen))
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def in_parallel(
    work: Callable[[Job], Result], jobs: Iterable[Job], allowance: Allowance
) -> Iterator[Result]:
    """Do the jobs on all cores, and yield the results in order. Any failure stops the rest."""
    with threads(allowance) as pool:
        yield from in_order(pool, (partial(work, job) for job in jobs))


@contextmanager
def threads(allowance: Allowance) -> Iterator[Pool]:
    """This machine's cores. Any failure stops the kernels that are still running."""
    with ThreadPoolExecutor(size := cores()) as executor:
        try:
            yield Pool(executor.submit, lambda: size)
        except BaseException:
            allowance[STOPPED] = True
            raise


def in_order(pool: Pool, jobs: Iterable[Callable[[], Result]]) -> Iterator[Result]:
    """Yield the jobs' results in order.

    A job is drawn only when there is room for it, so it can make use of the results before it.
    """
    waiting, unread, running = iter(jobs), deque[Future[Result]](), set[Future[Result]]()
    while True:
        for job in islice(waiting, max(pool.size() - len(running), 0)):
            unread.append(pool.submit(job))
            running.add(unread[-1])
        if not running:
            return
        running = wait(running, POLL_SECONDS, FIRST_COMPLETED).not_done
        while unread and unread[0].done():
            yield unread.popleft().result()


class Spares(Generic[Spare]):
    """Scratch space that outlives threads, since setting it up takes longer than a small job."""

    def __init__(self, make: Callable[[], Spare]) -> None:
        self._make, self._free = make, list[Spare]()

    @contextmanager
    def borrow(self) -> Iterator[Spare]:
        try:
            spare = self._free.pop()
        except IndexError:
            spare = self._make()
        yield spare
        self._free.append(spare)
