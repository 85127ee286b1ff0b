"""Keeps compiled kernels between runs, in a folder named by the digest of their sources.

Numba's own cache will not do. It runs a damaged file as machine code, and it numbers its files, so
that two processes can give one number to different signatures. Here a file is named for its
signature, has a checksum and is replaced whole. Damage then costs only a compilation.
"""

import ast
import hashlib
import pickle
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from solvers.core.errors import InputError
from solvers.core.files import cache_folder, write_whole


class KernelCache(NullCache):  # type: ignore[misc]
    """Numba asks this before it compiles the function for a signature, and tells it afterwards."""

    def __init__(self, function: Callable[..., Any], allocates: bool) -> None:
        assert not function.__closure__, "a closure's values are compiled in, and are in no digest"
        module = function.__module__
        self._folder = cache_folder() / "kernels" / f"{module}-{source_digest(module)}"
        self._name, self._allocates = function.__name__, allocates

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            packed = zlib.decompress(self._file(signature, context.codegen()).read_bytes())
        except (OSError, zlib.error):
            return None
        if self._allocates:  # It needs numba's runtime, which takes a quarter of a second to load.
            context.refresh()
        return CompileResult._rebuild(context, *pickle.loads(packed))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # It holds addresses of this process.
            return
        packed = zlib.compress(dumps(compiled._reduce()), 1)
        with suppress(InputError):  # Then it is compiled again next time.
            write_whole(self._file(signature, compiled.codegen), packed)

    def _file(self, signature: Any, codegen: Any) -> Path:
        made_for = repr((signature, codegen.magic_tuple(), numba.__version__, sys.version))
        return self._folder / f"{self._name}-{hashlib.sha256(made_for.encode()).hexdigest()[:16]}"


@cache
def source_digest(module: str) -> str:
    """Numba compiles in the callees and constants of other files, and misses a change to them."""
    package = module.partition(".")[0]
    found, waiting = {module}, [module]
    while waiting:
        ours = {name for name in _imports(waiting.pop()) if name.partition(".")[0] == package}
        waiting += ours - found
        found |= ours
    return hashlib.sha256(b"".join(map(_source, sorted(found)))).hexdigest()[:12]


@cache
def _source(module: str) -> bytes:
    return Path(getattr(sys.modules.get(module), "__file__", None) or "").read_bytes()


@cache
def _imports(module: str) -> list[str]:
    """The modules that it imports at its top, which is all that a kernel can see."""
    top = ast.parse(_source(module).partition(b"\n\n\n")[0])  # The rest would take long to parse.
    names = (name for node in top.body for name in _imported(node, module))
    return [name for name in names if getattr(sys.modules.get(name), "__file__", None)]


def _imported(statement: ast.stmt, module: str) -> Iterator[str]:
    if isinstance(statement, ast.Import):
        yield from (alias.name for alias in statement.names)
    elif isinstance(statement, ast.ImportFrom):
        relative = "." * statement.level + (statement.module or "")
        origin = resolve_name(relative, sys.modules[module].__package__)
        for alias in statement.names:
            yield submodule if (submodule := f"{origin}.{alias.name}") in sys.modules else origin
