"""Searches on a real Dask cluster, all of it on this machine's loopback."""

import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import dask
import psutil
import pytest
import yaml
from distributed import LocalCluster

from solvers import InputError, wordle
from solvers.mastermind import Problem, Rules, proof
from solvers.mastermind.runner import Runner
from solvers.search import cluster
from solvers.search.general import proof as general_proof
from solvers.search.ledger import Ledger
from solvers.search.notebook import Notebook
from solvers.search.work import in_order
from tests.conftest import PROGRAM, ROOT

pytestmark = pytest.mark.sweep

PROBLEM = partial(Problem, Rules(3, 5), "optimal")
WORKER = "--no-nanny --nthreads 1 --host 127.0.0.1 --no-dashboard --dashboard-address 127.0.0.1:0"


@pytest.fixture
def local():
    """A scheduler with no workers yet."""
    no_dashboard = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, host="127.0.0.1", scheduler_kwargs=no_dashboard) as local:
        yield local


@contextmanager
def worker(address, name):
    program = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--name", name]
    with subprocess.Popen([*program, *WORKER.split()]) as process:
        try:
            yield process
        finally:
            process.kill()


def solve_watching(problem, notes, watch):
    """Solve, calling `watch` with the names of all results so far whenever one arrives."""
    names, add = [], Notebook.add

    def watched(notebook, name, branch):
        add(notebook, name, branch)
        names.append(name)
        watch(names)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Notebook, "add", watched)
        return problem.solve(notes), names


def test_the_tree_is_the_same_after_a_lost_client_and_a_lost_worker(local, monkeypatch, tmp_path):
    monkeypatch.setattr("solvers.search.branches.NOTED_SECRETS", 0)
    expected, needed = solve_watching(PROBLEM(), None, len)
    monkeypatch.setattr(Runner, "best", None)  # From here on, only a worker can search.
    address, notes, killed = local.scheduler_address, tmp_path / "notes", []

    def lose_client(names):
        if len(names) == len(needed) // 3:
            raise KeyboardInterrupt

    def kill_a_busy_worker(_names):
        for state in list(local.scheduler.workers.values()):
            if state.processing and not killed:
                killed.append(workers[state.name])
                killed[0].kill()

    with worker(address, "one") as one, worker(address, "two") as two:
        workers, problem = {"one": one, "two": two}, PROBLEM(scheduler=address)
        local.wait_for_workers(2, timeout=120)
        with pytest.raises(KeyboardInterrupt):
            solve_watching(problem, notes, lose_client)
        found, resumed = solve_watching(problem, notes, kill_a_busy_worker)
        assert killed[0].wait() != 0
        assert found == expected
        assert len(resumed) < len(needed)

        monkeypatch.setattr(cluster, "_program", lambda: "another")
        with pytest.raises(InputError, match="a worker has another version"):
            problem.solve()


def test_a_lost_scheduler_is_named(local, capsys):
    def jobs():
        yield int
        local.close()

    def wait_for_nothing():
        with cluster.cluster(local.scheduler_address) as pool:
            list(in_order(pool._replace(size=lambda: pool.size() + 1), jobs()))

    with pytest.raises(InputError, match="was lost; run the same command to resume"):
        wait_for_nothing()
    assert "Waiting for a worker" in capsys.readouterr().err


def test_a_client_that_has_given_up_its_scheduler_is_named(local, monkeypatch):
    """Dask closes such a client after a while, and it then fails with an AttributeError."""
    client = cluster._connect(local.scheduler_address)
    monkeypatch.setattr(cluster, "_connect", lambda _address: client)

    def ask_too_late():
        with cluster.cluster(local.scheduler_address) as pool:
            client.close()
            pool.size()

    with pytest.raises(InputError, match="was lost; run the same command to resume"):
        ask_too_late()


def test_a_ledger_goes_on_over_a_cluster_and_is_charged_its_time(local):
    ledger = Ledger.blank(Rules(3, 5), 451)
    with worker(local.scheduler_address, "only"):
        proof.advance(ledger, lambda: None, seconds=1e6, scheduler=local.scheduler_address)
    assert (ledger.lower_bound, ledger.seconds > 0) == (451, True)


def test_so_does_a_proof_over_all_openings(local, monkeypatch):
    rules = wordle.Rules(("fight", "light", "might", "night", "right"), ("forms", "barns"))
    ledger = general_proof.start(rules, "night")
    monkeypatch.setattr(general_proof.Runner, "best", None)  # Only a worker can search.
    with worker(local.scheduler_address, "only"):
        general_proof.advance(ledger, lambda: None, 1e6, 4, local.scheduler_address)
    assert (ledger.winners, ledger.lower_bound, ledger.seconds > 0) == (["forms"], 11, True)


def test_a_scheduler_that_is_not_there_is_named(run, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.1)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        done = run("solve mastermind --method optimal --fresh --scheduler", address, ok=False)
    assert f"no Dask scheduler answers at {address}" in done.stderr


def test_a_bad_request_for_a_cluster_names_its_cause(run, monkeypatch):
    def refusal(method):
        line = f"solve mastermind --method {method} --fresh --scheduler 127.0.0.1:x"
        return run(line, ok=False).stderr

    assert 'not "knuth"' in refusal("knuth")
    assert "is not an address like" in refusal("optimal")
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'install the extra "cluster"' in refusal("optimal")


@pytest.fixture
def as_in_the_manual(tmp_path, monkeypatch):
    """Its key and settings in the working folder, and its three commands for the loopback."""
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        port = str(unused.getsockname()[1])
    page = (ROOT / "docs/manual/command-line.md").read_text("utf-8")
    page = re.sub(r"10\.0\.0\.\d", "127.0.0.1", page).replace("8786", port)
    make_key, settings, commands = re.findall(r"```(?:text|yaml)\n(.*?)```", page, re.DOTALL)
    for folder in (tmp_path, tmp_path / "other"):
        folder.mkdir(exist_ok=True)
        subprocess.run(make_key.split(), cwd=folder, check=True, capture_output=True)
    (tmp_path / "dask.yaml").write_text(settings)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DASK_CONFIG", "dask.yaml")
    return [line.split() for line in commands.splitlines()]


@contextmanager
def started(command):
    with psutil.Popen([Path(PROGRAM).with_name(command[0]), *command[1:]]) as process:
        try:
            yield process
        finally:
            for each in [*process.children(recursive=True), process]:
                each.kill()


@pytest.mark.skipif(not shutil.which("openssl"), reason="the manual's commands need openssl")
def test_the_manuals_cluster_serves_only_those_with_its_key(as_in_the_manual, command, monkeypatch):
    scheduler, worker, solve = as_in_the_manual
    solve, address = " ".join(solve[1:-1]).replace("5 --colours 7", "3 --colours 5"), solve[-1]
    settings = yaml.safe_load(Path("dask.yaml").read_text())["distributed"]["comm"]

    def config(tls):
        return {f"distributed.comm.tls.{key}": value for key, value in tls.items()}

    def refusal(address, **changes):
        with dask.config.set(config(settings["tls"] | changes)):
            return command(solve, address, ok=False).stderr

    with started(scheduler), started(worker):
        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 120)
        required = {"distributed.comm.require-encryption": settings["require-encryption"]}
        with dask.config.set(config(settings["tls"]) | required):
            assert "451" in command(solve, address).stdout
            assert "must start with tls://" in refusal(address.replace("tls:", "tcp:"))
        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
        stranger = {"cert": "other/cert.pem", "key": "other/key.pem"}
        assert "with the same certificate?" in refusal(address, client=stranger)
        assert "start with tls://?" in refusal(address.replace("tls:", "tcp:"))
        assert "cannot be used" in refusal(address, **{"ca-file": "missing.pem"})
        assert "needs a certificate" in command(solve, address, ok=False).stderr
