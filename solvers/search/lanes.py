"""Vectors for kernels, kept in registers. LLVM maps them onto whatever the processor has.

Numba's own vectoriser spends longer setting up a loop than these short loops take to run. The
second operand of each operation may be a number, which then stands for itself in every lane.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, models, register_model

LANES, WIDE = 64, 256
BYTE = 255
"""As many as a lane of bytes can count."""

INDEX, WORD = ir.IntType(32), ir.IntType(64)

Operation = Callable[..., Any]


class Vector(types.Type):  # type: ignore[misc]
    """Unsigned numbers of so many bits."""

    def __init__(self, lanes: int, bits: int) -> None:
        self.lanes, self.bits = lanes, bits
        super().__init__(f"Vector{lanes}x{bits}")


SUMS = Vector(LANES, 32)


def _machine_type(vector: Vector) -> Any:
    return ir.VectorType(ir.IntType(vector.bits), vector.lanes)


@register_model(Vector)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, _machine_type(vector))


def _spread(builder: Any, value: Any, vector: Vector) -> Any:
    if isinstance(value.type, ir.VectorType):
        return value
    blank = _machine_type(vector)(None)
    first = builder.insert_element(blank, builder.trunc(value, blank.type.element), INDEX(0))
    return builder.shuffle_vector(first, blank, ir.VectorType(INDEX, vector.lanes)(None))


def _address(context: Any, builder: Any, array: Any, values: Any, vector: Vector) -> Any:
    start = context.make_array(array)(context, builder, values[0]).data
    return builder.bitcast(builder.gep(start, [values[1]]), _machine_type(vector).as_pointer())


def _call(builder: Any, name: str, result: Any, *vectors: Any) -> Any:
    kind = ir.FunctionType(result, [vector.type for vector in vectors])
    name = f"llvm.{name}.v{vectors[0].type.count}{vectors[0].type.element}"
    return builder.call(get_or_insert_function(builder.module, kind, name), vectors)


def _loader(lanes: int) -> Any:
    def typed(_context: Any, array: Any, _start: Any) -> Any:
        vector = Vector(lanes, array.dtype.bitwidth)
        return vector(array, types.int64), lambda context, builder, _, values: builder.load(
            _address(context, builder, array, values, vector), align=1
        )

    return intrinsic(typed)


def _filler(vector: Vector) -> Any:
    def typed(_context: Any, number: Any) -> Any:
        return vector(number), lambda _c, builder, _, given: _spread(builder, given[0], vector)

    return intrinsic(typed)


def _store(_context: Any, array: Any, _start: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, values, vector), align=1)

    return types.void(array, types.int64, vector), emit


def _prefetch(_context: Any, array: Any, _start: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, values: Any) -> None:
        address = _address(context, builder, array, values, Vector(1, 8))
        kind = ir.FunctionType(ir.VoidType(), [address.type, INDEX, INDEX, INDEX])
        for_reading_soon = [INDEX(0), INDEX(3), INDEX(1)]
        fetch = get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(fetch, [address, *for_reading_soon])

    return types.void(array, types.int64), emit


def _add_where(_context: Any, vector: Any, _bits: Any, _number: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        chosen = builder.bitcast(values[1], ir.VectorType(ir.IntType(1), LANES))
        sums = builder.add(values[0], _spread(builder, values[2], vector))
        return builder.select(chosen, sums, values[0])

    return vector(vector, types.int64, types.int64), emit


def _add_if_equal(_context: Any, vector: Any, number: Any, _one: Any, other: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        start, more, *compared = (_spread(builder, value, vector) for value in values)
        sums = _call(builder, "uadd.sat", start.type, start, more)
        return builder.select(builder.icmp_unsigned("==", *compared), sums, start)

    return vector(vector, number, vector, other), emit


def _unary(emit: Operation, result: Any = None) -> Any:
    def typed(_context: Any, vector: Any) -> Any:
        return (result or vector)(vector), lambda _c, builder, _, values: emit(builder, *values)

    return intrinsic(typed)


def _binary(emit: Operation, result: Any = None) -> Any:
    def typed(_context: Any, vector: Any, other: Any) -> Any:
        return (result or vector)(vector, other), lambda _c, builder, _, values: emit(
            builder, values[0], _spread(builder, values[1], vector)
        )

    return intrinsic(typed)


def _built_in(name: str) -> Operation:
    return lambda builder, *vectors: _call(builder, name, vectors[0].type, *vectors)


def _equal(builder: Any, one: Any, other: Any) -> Any:
    return builder.sext(builder.icmp_unsigned("==", one, other), one.type)


def _comparing(sign: str) -> Operation:
    def emit(builder: Any, one: Any, other: Any) -> Any:
        bits = builder.bitcast(builder.icmp_unsigned(sign, one, other), ir.IntType(one.type.count))
        return builder.zext(bits, WORD)

    return emit


def _reducing(name: str) -> Operation:
    return lambda builder, vector: builder.zext(
        _call(builder, f"vector.reduce.{name}", vector.type.element, vector), WORD
    )


load: Operation = _loader(LANES)
"""`load(array, start)`. As ever in a kernel, no bounds are checked."""
load_wide: Operation = _loader(WIDE)
store: Operation = intrinsic(_store)
prefetch: Operation = intrinsic(_prefetch)
"""`prefetch(array, start)`: a hint that a load will follow. It may point past the end."""
fill: Operation = _filler(Vector(LANES, 8))
fill_wide: Operation = _filler(Vector(WIDE, 8))
fill_sums: Operation = _filler(SUMS)

add_where: Operation = intrinsic(_add_where)
"""`add_where(sums, bits, number)`: adds the number in each lane whose bit is set."""
add: Operation = _binary(ir.IRBuilder.add)
add_if_equal: Operation = intrinsic(_add_if_equal)
"""`add_if_equal(counts, number, one, other)`. A count stops at the most that its lane holds."""
subtract: Operation = _binary(ir.IRBuilder.sub)
both: Operation = _binary(ir.IRBuilder.and_)
either: Operation = _binary(ir.IRBuilder.or_)
differences: Operation = _binary(ir.IRBuilder.xor)
minimum: Operation = _binary(_built_in("umin"))
maximum: Operation = _binary(_built_in("umax"))
count_bits: Operation = _unary(_built_in("ctpop"))
equal: Operation = _binary(_equal)
"""255, which is also -1, in each lane that matches, and 0 in the others."""
at_least: Operation = _binary(_comparing(">="), types.int64)
"""A number with one bit for each lane."""
below: Operation = _binary(_comparing("<"), types.int64)
highest: Operation = _unary(_reducing("umax"), types.int64)
lowest: Operation = _unary(_reducing("umin"), types.int64)
widen: Operation = _unary(lambda builder, vector: builder.zext(vector, _machine_type(SUMS)), SUMS)
"""Bytes, as the kind of vector that `fill_sums` makes."""
