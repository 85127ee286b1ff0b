"""The `perfect-play` command. Each game brings its own `solve` and `analyse`."""

import atexit
import gc
import os


def main() -> None:
    # Trees hold millions of objects and no cycles; the usual collections take a third of a build,
    # and the one at exit takes longer than a small search.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    # We keep the cores busy ourselves, and NumPy's idle threads would spin from its import on.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from generator.cli.commands import program

    program()
