"""Gives a long proof its time, and saves it now and then."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

SAVE_SECONDS = 20


class _OutOfTimeError(Exception):
    pass


@contextmanager
def working_for(seconds: float, save: Callable[[], None]) -> Iterator[Callable[[], None]]:
    """Yields a tick, which the work must call often. Once the time is up, it ends the block."""
    saved = monotonic()
    deadline = saved + seconds

    def tick() -> None:
        nonlocal saved
        if monotonic() > deadline:
            raise _OutOfTimeError
        if monotonic() > saved + SAVE_SECONDS:
            save()
            saved = monotonic()

    try:
        with suppress(_OutOfTimeError):
            yield tick
    finally:
        save()
