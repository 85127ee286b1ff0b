"""A pool whose jobs run on a Dask cluster. Dask itself runs a lost worker's jobs again."""

import hashlib
import logging
import pickle
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from solvers.core.errors import InputError, shown
from solvers.search.progress_bar import ProgressBar
from solvers.search.work import Allowance, Pool, threads

CONNECT_SECONDS = 10
TLS_HELP = 'see "On a cluster" in the manual'
RESUME = "run the same command to resume"


def pool_at(scheduler: str | None, allowance: Allowance) -> AbstractContextManager[Pool]:
    """The cluster with this address, or else this machine's cores."""
    return cluster(scheduler) if scheduler else threads(allowance)


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    client = _connect(address)
    from distributed import KilledWorker

    executor = client.get_executor()
    # A lost scheduler gets one message below, in place of a traceback for each job and heartbeat.
    for name in ("tornado.application", "distributed.client", "distributed.batched"):
        logging.getLogger(name).setLevel(logging.CRITICAL)

    def submit(job: Callable[[], Any]) -> Future[Any]:
        # As bytes, so that the scheduler does not unpack a job and set up its search.
        future: Future[Any] = executor.submit(_run, _program(), pickle.dumps(job))
        return future

    try:
        if not client.nthreads():
            ProgressBar.write(f"Waiting for a worker to join {address}.", sys.stderr)
        yield Pool(submit, lambda: max(sum(client.nthreads().values()), 1))
    except KilledWorker as error:
        fault = "one job ended several workers, which may be short of memory"
        raise InputError(f"{fault}; {RESUME}") from error
    except Exception as error:
        # A client without its scheduler fails in many ways, down to an AttributeError.
        if client.status == "running" and not isinstance(error, CancelledError | OSError):
            raise
        raise InputError(f"the scheduler at {address} was lost; {RESUME}") from error
    finally:
        client.close()


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        advice = 'install the extra "cluster": pip install ".[cluster]" in a checkout'
        raise InputError(f"a scheduler needs Dask; {advice}") from error
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise InputError(_why_not(address, error)) from error


def _why_not(address: str, error: Exception) -> str:
    """Dask's errors do not tell a fault of TLS from a scheduler that is not running."""
    from distributed import Security

    try:
        settings = Security().get_connection_args("client")
    except (OSError, ValueError) as fault:
        return f"the certificate or key in Dask's settings cannot be used ({fault}); {TLS_HELP}"
    secure = address.startswith("tls://")
    if isinstance(error, ValueError):
        return f"{shown(address)} is not an address like tls://HOST:8786"
    if secure and not settings["ssl_context"]:
        return f"{address} needs a certificate, and Dask's settings name none; {TLS_HELP}"
    if not secure and settings["require_encryption"]:
        return f"Dask's settings require TLS, so {address} must start with tls://"
    doubt = "with the same certificate" if secure else "and does its address start with tls://"
    return f"no Dask scheduler answers at {address}; is it running, {doubt}?"


def _run(program: str, job: bytes) -> object:
    if program != _program():
        raise InputError("a worker has another version of Perfect Play; install the same on all")
    return pickle.loads(job)()


@cache
def _program() -> str:
    """A digest of the solvers' source. Another version might read a job otherwise."""
    sources = sorted(path.read_text("utf-8") for path in Path(__file__).parents[1].rglob("*.py"))
    return hashlib.sha256("".join(sources).encode()).hexdigest()
