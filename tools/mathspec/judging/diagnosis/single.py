"""Running a formula that is written for f64 as a port that computes in f32 would."""

import operator
from collections.abc import Callable
from typing import Any

from ...values.floats import to_f32
from ...values.structures import map_floats
from .catalogue import Formula


def _rounding(apply: Callable[[float, float], float], *, reflected: bool = False) -> Any:
    def method(self: float, other: Any) -> Any:
        if not isinstance(other, float | int):
            return NotImplemented
        operands = float(self), to_f32(other)
        return _Single(to_f32(apply(*(operands[::-1] if reflected else operands))))

    return method


class _Single(float):
    """A number whose arithmetic rounds to f32. Unlike NumPy's, it is a float, and it raises as a float does."""

    __add__ = __radd__ = _rounding(operator.add)
    __mul__ = __rmul__ = _rounding(operator.mul)
    __sub__, __rsub__ = _rounding(operator.sub), _rounding(operator.sub, reflected=True)
    __truediv__, __rtruediv__ = _rounding(operator.truediv), _rounding(operator.truediv, reflected=True)
    __pow__ = _rounding(operator.pow)

    def __neg__(self) -> "_Single":
        return _Single(-float(self))


def in_f32(formula: Formula) -> Formula:
    return lambda *values: formula(*map_floats(list(values), lambda number: _Single(to_f32(number))))
