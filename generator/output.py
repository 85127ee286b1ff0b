"""Puts a finished site in place in one step, so that the last good one is never lost."""

import ctypes
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from generator.messages import say
from solvers import InputError

MANIFEST = ".perfect-play"
"""Marks a folder as ours, and lists the files in it that a later build may replace."""


@dataclass(frozen=True)
class Draft:
    """A scratch folder beside the output, and so on the same disk."""

    workshop: Path

    @property
    def site(self) -> Path:
        return self.workshop / "site"

    @property
    def previous(self) -> Path:
        return self.workshop / "previous"


@contextmanager
def replacing(out: Path) -> Iterator[Draft]:
    """Lend a draft to build in, and move its site to `out` if all goes well."""
    out = out.resolve()
    _refuse_foreign(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    draft = Draft(out.with_name(f".{out.name}.perfect-play-draft"))
    with _alone(out):
        _clear(draft, out)
        draft.workshop.mkdir()
        try:
            yield draft
            _refuse_foreign(out)
            _publish(draft, out)
        finally:
            _clear(draft, out)


def _refuse_foreign(out: Path) -> None:
    if Path.cwd().is_relative_to(out):
        raise InputError(f"{out} holds the current folder; choose a new folder for --out")
    if file := next(filter(Path.is_file, [out, *out.parents]), None):
        raise InputError(f"{file} is a file; choose a folder for --out")
    if out.exists() and any(out.iterdir()) and not (out / MANIFEST).is_file():
        raise InputError(
            f"{out} holds files that Perfect Play did not write; "
            "choose a new or empty folder for --out"
        )


@contextmanager
def _alone(out: Path) -> Iterator[None]:
    lock = FileLock(out.with_name(f".{out.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say(f"Waiting for another build of {out} to finish.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _clear(draft: Draft, out: Path) -> None:
    """Remove a draft, first undoing a swap that was killed halfway."""
    if draft.previous.exists() and not out.exists():
        draft.previous.rename(out)
    shutil.rmtree(draft.workshop, ignore_errors=True)


def _publish(draft: Draft, out: Path) -> None:
    written = sorted(path.relative_to(draft.site).as_posix() for path in draft.site.rglob("*"))
    (draft.site / MANIFEST).write_text("\n".join(written) + "\n", encoding="utf-8")
    if not out.exists():
        draft.site.rename(out)
        return
    if (out / MANIFEST).exists():
        ours = (out / MANIFEST).read_text(encoding="utf-8", errors="replace").splitlines()
        _carry_over(out, draft.site, {out / name for name in [*ours, MANIFEST]})
    if not _exchange(draft.site, out):
        out.rename(draft.previous)
        draft.site.rename(out)


def _carry_over(old: Path, new: Path, ours: set[Path]) -> None:
    """Copy what someone else put in the old site, such as a CNAME file or a .git folder."""
    for source in old.iterdir():
        target = new / source.name
        if source.is_dir() and not source.is_symlink():
            if source not in ours:
                target.mkdir(parents=True, exist_ok=True)
            _carry_over(source, target, ours)
        elif source not in ours and not target.exists():
            new.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source, target, follow_symlinks=False)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step, where the system can. Python has no call for it."""
    if sys.platform != "linux":
        return False
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None)
    here, exchange = -100, 2  # AT_FDCWD and RENAME_EXCHANGE
    paths = (here, os.fsencode(one), here, os.fsencode(other))
    return renameat2 is not None and renameat2(*paths, exchange) == 0
