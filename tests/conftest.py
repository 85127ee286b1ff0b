import gc
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from generator.catalog.reader import BUILT_IN
from generator.cli.commands import program
from solvers.core.files import cache_folder
from solvers.core.strategy_file import digest

ROOT = Path(__file__).parent.parent
PROGRAM = str(Path(sys.executable).with_name("perfect-play"))

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")
gc.set_threshold(1_000_000)  # As the program does: the usual collections are slow on large trees.


@pytest.fixture(scope="session")
def site_of(tmp_path_factory):
    """Builds a catalog's site, two folders down as on a shared host. Tests only read it.

    All of a run's processes build in one place, so the first does the work and the others wait.
    """
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    @cache
    def site_of(catalog):
        out = shared / f"host-{digest(str(catalog))}" / "games" / "perfect-play"
        subprocess.run([PROGRAM, "site", "--catalog", catalog, "--out", out], check=True)
        return out

    return site_of


@pytest.fixture(scope="session")
def site(site_of):
    """The whole built-in site. While editing tests, name a built one, or a smaller catalog."""
    chosen = Path(os.environ.get("PERFECT_PLAY_TEST_SITE") or BUILT_IN).resolve()
    return chosen if chosen.is_dir() else site_of(chosen)


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """No kept results, but the compiled kernels that other tests have paid for."""
    kernels, own = cache_folder() / "kernels", tmp_path / "cache"
    kernels.mkdir(parents=True, exist_ok=True)
    own.mkdir()
    (own / "kernels").symlink_to(kernels)
    monkeypatch.setenv("PERFECT_PLAY_CACHE", str(own))
    return own


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs `perfect-play` in a scratch folder, in this process and with the usual cache."""
    monkeypatch.chdir(tmp_path)

    def command(line, *more, ok=True):
        arguments = [*line.split(), *map(str, more)]
        done = CliRunner().invoke(program, arguments, catch_exceptions=False)
        assert (done.exit_code == 0) == ok, done.stderr
        return done

    return command


@pytest.fixture
def run(command, own_cache):
    """As `command`, with nothing solved yet."""
    return command


@pytest.fixture
def run_apart(tmp_path, own_cache):
    """As `run`, in a process of its own."""

    def run_apart(line, *more, ok=True, **options):
        program = [PROGRAM, *line.split(), *map(str, more)]
        done = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True, **options)
        assert "Traceback" not in done.stderr
        assert (done.returncode == 0) == ok, done.stderr
        return done

    return run_apart
