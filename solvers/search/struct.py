"""Numbers and arrays of any size, which kernels take by one pointer.

Numba passes a tuple member by member, and an array as seven numbers or more. For the dozens of
arrays in a search, that doubles the time to compile it.
"""

from dataclasses import dataclass
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    NativeValue,
    infer_getattr,
    lower_getattr_generic,
    models,
    register_model,
    unbox,
)

from solvers.core.strategy_file import digest

WORD = ir.IntType(64)


@dataclass(frozen=True, eq=False)
class Struct:
    """For a frozen dataclass. A number takes one cell; an array, its address, shape and strides."""

    def __post_init__(self) -> None:
        layout, cells = [], list[int]()
        for name, value in vars(self).items():
            layout.append((name, numba.typeof(value), len(cells)))
            is_array = isinstance(value, np.ndarray)
            cells += [value.ctypes.data, *value.shape, *value.strides] if is_array else [value]
        packed = np.array(cells, np.int64)
        kind = _Pointer(tuple(layout))
        vars(self).update(_cells=packed, _address=packed.ctypes.data, _numba_type_=kind)


class _Pointer(numba.types.Type):  # type: ignore[misc]
    def __init__(self, layout: tuple[tuple[str, Any, int], ...]) -> None:
        self.kinds = {name: kind for name, kind, _ in layout}
        self.places = {name: place for name, _, place in layout}
        super().__init__(f"Struct{digest(str(layout))}")  # The name goes into every symbol.


@register_model(_Pointer)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, pointer: _Pointer) -> None:
        super().__init__(manager, pointer, WORD.as_pointer())


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Pointer

    def generic_resolve(self, pointer: _Pointer, name: str) -> Any:
        return pointer.kinds.get(name)


def _from_python(_pointer: _Pointer, struct: Any, c: Any) -> Any:
    address = c.pyapi.object_getattr_string(struct, "_address")
    number = c.pyapi.long_as_longlong(address)
    c.pyapi.decref(address)
    return NativeValue(c.builder.inttoptr(number, WORD.as_pointer()))


def _field(context: Any, builder: Any, pointer: _Pointer, cells: Any, name: str) -> Any:
    def cell(offset: int) -> Any:
        loaded = builder.load(builder.gep(cells, [WORD(pointer.places[name] + offset)]))
        # It never changes, so a loop need not load it again after each store.
        loaded.set_metadata("invariant.load", builder.module.add_metadata([]))
        return loaded

    kind = pointer.kinds[name]
    if not isinstance(kind, numba.types.Array):
        return context.cast(builder, cell(0), numba.int64, kind)
    array, axes = context.make_array(kind)(context, builder), range(1, kind.ndim + 1)
    context.populate_array(
        array,
        data=builder.inttoptr(cell(0), array.data.type),
        shape=[cell(axis) for axis in axes],
        strides=[cell(kind.ndim + axis) for axis in axes],
        itemsize=context.get_abi_sizeof(context.get_data_type(kind.dtype)),
        meminfo=None,
    )
    return array._getvalue()


unbox(_Pointer)(_from_python)
lower_getattr_generic(_Pointer)(_field)
