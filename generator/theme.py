"""Runs mkdocs on a private copy of the written pages, so that the package is never written to."""

import logging
import os
import shutil
from collections.abc import Collection
from pathlib import Path
from typing import Any

from solvers import InputError

_PACKAGE = Path(__file__).parent
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parent
"""Holds mkdocs.yml and docs/: inside the package once installed, beside it in a checkout."""


def copy_project(workshop: Path, leave_out: Collection[str]) -> Path:
    """Copy mkdocs.yml and the written pages, and return the new docs folder."""
    shutil.copyfile(PROJECT / "mkdocs.yml", workshop / "mkdocs.yml")
    for top in (PROJECT / "docs").iterdir():
        if top.name not in leave_out:
            # File by file, since copytree would also copy an installed folder's read-only mode.
            for source in filter(Path.is_file, [top, *top.rglob("*")]):
                target = workshop / source.relative_to(PROJECT)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target)
    return workshop / "docs"


def run_mkdocs(workshop: Path, site: Path) -> None:
    """The same as `mkdocs build --strict`, with the menu cut down to the pages that exist."""
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    os.environ.setdefault("SOURCE_DATE_EPOCH", "1577836800")  # The same bytes on any day.
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    log, warnings = logging.getLogger("mkdocs"), logging.StreamHandler()
    warnings.addFilter(lambda record: record.levelno == logging.WARNING)
    log.addHandler(warnings)
    try:
        config = load_config(str(workshop / "mkdocs.yml"), site_dir=str(site), strict=True)
        config.nav = _existing(config.nav or [], workshop / "docs")
        build(config)
    except MkDocsException as error:
        raise InputError(f"mkdocs failed: {error.message.strip()}") from error
    finally:
        log.removeHandler(warnings)


def _existing(menu: list[Any], docs: Path) -> list[Any]:
    """A catalog of one's own may leave out whole games, and the articles that go with them."""
    kept: list[Any] = []
    for item in menu:
        title, target = next(iter(item.items())) if isinstance(item, dict) else ("", item)
        if isinstance(target, str):
            kept += [item] if (docs / target).exists() else []
        elif section := _existing(target, docs):
            kept.append({title: section})
    return kept
