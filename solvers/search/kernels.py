"""Compiling search loops. Importing numba is slow, so import this module only in order to solve."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic
from numpy.typing import NDArray

from solvers.search.kernel_cache import KernelCache
from solvers.search.progress_bar import compiling
from solvers.search.work import NO_LIMIT, STOPPED, WORK_LEFT, Allowance

F = TypeVar("F", bound=Callable[..., Any])
Number = TypeVar("Number", bound=np.generic)
Record = TypeVar("Record")

LINE = 64
"""Bytes in a cache line. A vector that straddles two takes twice as long to load or store."""


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """Compilations nest, and numba runs only one at a time."""

    depth = 0

    def on_start(self, _event: object) -> None:
        self.depth += 1
        compiling.set()

    def on_end(self, _event: object) -> None:
        self.depth -= 1
        if self.depth == 0:
            compiling.clear()


event.register("numba:compile", _CompileNotice())


def kernel(function: F) -> F:
    """Compile a function to run without the GIL, and keep the machine code for the next run.

    It may call itself only with exactly its own argument types, and so never with a literal:
    any other recursion passes the first run and crashes the second, when loaded from the cache.
    """
    return _compiled(function, allocates=True)


def inner_kernel(function: F) -> F:
    """A kernel that allocates nothing, and so can skip the costly counting of array references."""
    return _compiled(function, allocates=False)


def _popcount(_context: Any, bits: Any) -> Any:
    return bits(bits), lambda _context, builder, _signature, values: builder.ctpop(values[0])


popcount: Callable[[Any], int] = intrinsic(_popcount)
"""How many bits are set: one machine instruction, for use inside kernels."""


def array(kind: type[Number], *shape: int) -> NDArray[Number]:
    """Declares an array in the layout of a `record`."""
    return cast(NDArray[Number], np.dtype((kind, shape)))


def record(layout: type[Record]) -> Record:
    """A zeroed C-like struct. Kernels take it by pointer, where arrays in a tuple are copied.

    The class only lists the fields, for this function and for the type checker: each is an `int`,
    a `bool` or an `array`. Arrays have fixed sizes, so one compilation serves every game. Pages of
    memory that a small game never touches cost nothing. Each field starts a cache line.
    """
    arrays = {name: kind for name, kind in vars(layout).items() if isinstance(kind, np.dtype)}
    fields = get_type_hints(layout) | arrays
    sizes = [-(-np.dtype(kind).itemsize // LINE) * LINE for kind in fields.values()]
    *offsets, size = accumulate(sizes, initial=0)
    struct: Any = {"names": [*fields], "formats": [*fields.values()], "offsets": offsets}
    memory = np.zeros(size + LINE, np.uint8)
    aligned = memory[-memory.ctypes.data % LINE :][:size]
    records = aligned.view(np.dtype(struct | {"itemsize": size}, align=True)).view(np.recarray)
    return cast(Record, records[0])


def _compiled(function: F, allocates: bool) -> F:
    jit = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=allocates)
    dispatcher = jit(function)
    dispatcher._cache = KernelCache(function, allocates)
    # Numba would compile a kernel again for each constant that another kernel passes to it.
    typed = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: typed([*map(numba.types.unliteral, args)], kws)
    return cast(F, dispatcher)


@inner_kernel
def spend(allowance: Allowance, work: int) -> None:
    """Count work against the limit, if there is one, and stop the search once it is used up."""
    if allowance[WORK_LEFT] != NO_LIMIT:
        allowance[WORK_LEFT] = max(allowance[WORK_LEFT] - work, 0)
        allowance[STOPPED] |= allowance[WORK_LEFT] == 0


@inner_kernel
def lowest_bit(bits: int) -> int:
    return popcount(~bits & (bits - 1))


@inner_kernel
def sort(numbers: Any) -> None:
    """Shell's sort, because numba's own allocates."""
    gap = len(numbers)
    while gap > 1:
        gap = gap * 5 // 16 | 1
        for end in range(gap, len(numbers)):
            number, place = numbers[end], end
            while place >= gap and numbers[place - gap] > number:
                numbers[place] = numbers[place - gap]
                place -= gap
            numbers[place] = number
