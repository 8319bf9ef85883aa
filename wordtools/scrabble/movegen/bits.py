"""The processor's bit counting, which numba does not offer by name."""

from typing import Any

from numba import types
from numba.extending import intrinsic


@intrinsic
def count_bits(_: Any, value: Any = None) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


@intrinsic
def lowest_bit(_: Any, value: Any = None) -> Any:
    """The place of the lowest set bit, of which there must be one."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, True))

    return types.int64(types.int64), emit
