"""Whatever goes wrong, the last good site stays whole."""

import errno
import multiprocessing
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from generator.build import publish as publishing
from generator.build.swap import DraftInside
from generator.cli.commands import program
from generator.site import written
from generator.site.written import write_files
from solvers import InputError
from tests.conftest import PROGRAM
from tests.site.reader import contents

BUILD = "site --catalog my.toml --out out"
CATALOG = '[[mastermind]]\nname = "tiny"\ntitle = "{}"\npegs = 2\ncolours = 3\nmethod = "knuth"\n'


@pytest.fixture
def good(command, tmp_path):
    """A built site, whose catalog has since changed, so that the next build has work to do."""
    (tmp_path / "my.toml").write_text(CATALOG.format("Old"))
    command(BUILD)
    (tmp_path / "my.toml").write_text(CATALOG.format("New"))
    return contents(tmp_path / "out")


def is_new(out):
    return "New" in (out / "mastermind/tiny/index.html").read_text("utf-8")


def build_until(event, ending):
    """Build, and die without warning just before that is done to a path with this ending."""
    build = os.getpid()

    def watch(happening, arguments):
        if happening == event and str(arguments[0]).endswith(ending):
            os.kill(build, signal.SIGKILL)

    sys.addaudithook(watch)
    program(BUILD.split())


def killed_at(event, ending):
    build = multiprocessing.get_context("fork").Process(target=build_until, args=(event, ending))
    build.start()
    build.join()
    return build.exitcode == -signal.SIGKILL


@pytest.mark.sweep
def test_a_kill_at_any_stage(command, tmp_path, good):
    out, draft = tmp_path / "out", tmp_path / ".out.perfect-play-draft"
    for ending in ("mkdocs.yml", "docs/index.md", "site/index.html", "site/.perfect-play"):
        assert killed_at("open", f"-draft/{ending}")
        assert contents(out) == good

    assert killed_at("os.rename", "-draft/site")  # Between the two renames.
    assert contents(draft / "previous") == good
    assert killed_at("open", "-draft/mkdocs.yml")
    assert contents(out) == good

    command(BUILD)
    assert is_new(out)
    assert not draft.exists()


@pytest.mark.sweep
def test_a_full_disk(command, run_apart, tmp_path, good):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    message = run_apart(BUILD, ok=False, preexec_fn=small_disk).stderr
    assert message.endswith("Error: there is no room to write out: File too large\n")
    assert contents(tmp_path / "out") == good
    command(BUILD)
    assert is_new(tmp_path / "out")


@pytest.mark.sweep
def test_two_builds_at_once(tmp_path, good):
    builds = [subprocess.Popen([PROGRAM, *BUILD.split()], stderr=subprocess.PIPE) for _ in "12"]
    messages = [build.communicate()[1] for build in builds]
    assert [build.returncode for build in builds] == [0, 0]
    assert sorted(b"up to date" in message for message in messages) == [False, True]
    assert is_new(tmp_path / "out")
    assert contents(tmp_path / "out").keys() == good.keys()


def test_a_foreign_folder_is_left_alone(run, tmp_path):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos" / "index.html").write_text("mine")
    assert "did not write, such as index.html" in run("site --out photos", ok=False).stderr
    assert (tmp_path / "photos" / "index.html").read_text() == "mine"


def publish(out, *names):
    with publishing.drafting(out) as draft:
        for name in names:
            (draft.site / name).parent.mkdir(parents=True, exist_ok=True)
            (draft.site / name).write_text(name)
        publishing.publish(draft)


@pytest.fixture(params=["folder", "mount point"])
def out(request, tmp_path, monkeypatch):
    """Mounting takes privileges, so the second only refuses the renames that a real one does."""
    out, rename = tmp_path / "out", os.rename

    def across_a_mount(source, target):
        if (out in Path(source).parents) != (out in Path(target).parents):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        if out in (Path(source), Path(target)):
            raise OSError(errno.EBUSY, "Device or resource busy")
        rename(source, target)

    out.mkdir()
    if request.param == "mount point":
        monkeypatch.setattr(os, "rename", across_a_mount)
    return out


def files_in(out):
    ours = (".perfect-play", ".out.lock")
    return {
        str(path): data.decode() for path, data in contents(out).items() if path.name not in ours
    }


def test_added_files_stay_and_stale_ones_go(out):
    publish(out, "index.html", "old/page.html")
    (out / "CNAME").write_text("mine")
    (out / "old" / "notes.txt").write_text("mine")
    for _ in range(2):
        publish(out, "index.html")
    assert files_in(out) == {"index.html": "index.html", "CNAME": "mine", "old/notes.txt": "mine"}


def test_a_folder_that_only_seems_empty_is_used(out):
    write_files(out, {".git/HEAD": b"mine", ".DS_Store": b"mine"})
    publish(out, "index.html")
    assert files_in(out) == {"index.html": "index.html", ".git/HEAD": "mine", ".DS_Store": "mine"}


@pytest.mark.parametrize(
    ("theirs", "new"),
    [
        ("notes.html", "notes.html"),
        ("game/notes.html", "game/notes.html"),
        ("notes", "notes/index.html"),
        ("notes/mine.txt", "notes"),
    ],
)
def test_a_new_page_never_takes_the_place_of_an_added_file(out, theirs, new):
    publish(out, "game/index.html")
    write_files(out, {theirs: b"mine"})
    with pytest.raises(InputError, match=r"notes.* is not from Perfect Play"):
        publish(out, "game/index.html", new)
    assert files_in(out) == {"game/index.html": "game/index.html", theirs: "mine"}


def test_a_swap_within_a_mount_point_is_finished_after_a_kill(tmp_path):
    draft = DraftInside(tmp_path)
    write_files(tmp_path, {"a.html": b"new", "c.html": b"old"})
    write_files(draft.scratch, {"previous/b.html": b"old"})
    write_files(draft.site, {"b.html": b"new", "c.html": b"new"})
    draft.clear()
    assert files_in(tmp_path) == {"a.html": "new", "b.html": "new", "c.html": "new"}


def test_an_installed_copy_keeps_no_pages(command, monkeypatch):
    monkeypatch.setattr(written, "PROJECT", written.INSTALLED)
    assert "needs a checkout" in command("site --keep-pages", ok=False).stderr


def test_a_swap_killed_halfway_is_undone(tmp_path):
    out, draft = tmp_path / "out", tmp_path / ".out.perfect-play-draft"
    publish(out, "index.html")
    draft.mkdir()
    out.rename(draft / "previous")
    with pytest.raises(KeyboardInterrupt), publishing.drafting(out):
        raise KeyboardInterrupt
    assert (out / "index.html").exists()
