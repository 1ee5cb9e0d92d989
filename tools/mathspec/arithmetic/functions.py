"""The built-in functions and constants, for plain floats. Other kinds of number replace a few of them."""

import math
import operator
from collections import Counter
from collections.abc import Callable
from functools import reduce
from typing import Any

from ..values.floats import FORMATS, Level, Precision, neighbour, to_f32
from ..values.structures import Vec, leaves, transpose
from .portable import correctly_rounded
from .syntax import MAX_RANGE

Functions = dict[str, Callable[..., Any]]
CONSTANTS = ("pi", "inf", "u", "largest", "smallest", "strict", "single")
TRANSCENDENTAL = {name: name for name in ("tan", "asin", "acos", "atan", "atan2", "exp", "log")} | {
    "pow": "power"
}
"""Each with its name in mpmath."""


def constants(level: Level, precision: Precision, number: Callable[[float], Any]) -> dict[str, Any]:
    form = FORMATS[precision]
    sizes = {
        "pi": math.pi,
        "inf": math.inf,
        "u": form.roundoff,
        "largest": form.largest,
        "smallest": form.smallest,
    }
    return {name: number(size) for name, size in sizes.items()} | {
        "strict": level == "strict",
        "single": precision == "f32",
    }


def total(items: Any) -> Any:
    # The built-in sum changed its rounding in Python 3.12, and cases must not change with it.
    return reduce(operator.add, items) if len(items) else 0


def dot(a: Vec, b: Vec) -> Any:
    return total(a * b)


def cross(a: Vec, b: Vec) -> Any:
    if len(a) == 2:
        return a[0] * b[1] - a[1] * b[0]
    return Vec([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])


def length(vector: Any) -> float:
    """Made of correctly rounded steps alone, so that it gives the same bits on every platform."""
    if type(vector) is not Vec:
        return float(abs(vector))
    size = max(map(abs, vector), default=0.0)
    if not 0 < size < math.inf:
        return float(size)
    scale = math.ldexp(1, math.frexp(size)[1] - 1)
    squares = 0.0
    for item in vector:
        squares += (item / scale) * (item / scale)
    return math.sqrt(squares) * scale


def unit(vector: Vec) -> Vec:
    size = max(map(abs, vector))
    if not size:
        return vector
    scaled = vector / math.ldexp(1, math.frexp(size)[1] - 1)
    return scaled / length(scaled)


def rounding(floor: Callable[[Any], Any]) -> Functions:
    """`floor`, and the functions that follow from it. `round` takes a half away from zero, as C's does."""

    def nearest(number: Any) -> Any:
        if number < 0:
            return -nearest(-number)
        whole = floor(number)
        return whole + 1 if number - whole >= 0.5 else whole

    return {"floor": floor, "ceil": lambda number: -floor(-number), "round": nearest}


def _span(*ends: Any) -> Vec:
    numbers = range(*map(int, ends))
    if len(numbers) > MAX_RANGE:
        raise ValueError(f"a range may have at most {MAX_RANGE} numbers")
    return Vec(numbers)


def _hashable(value: Any) -> Any:
    if isinstance(value, dict):
        return frozenset((name, _hashable(item)) for name, item in value.items())
    if isinstance(value, tuple):
        return tuple(map(_hashable, value))
    return ("bool", value) if type(value) is bool else value


def _positions(items: Vec, among: Vec) -> Vec:
    places = {_hashable(item): place for place, item in enumerate(among)}
    return Vec([places.get(_hashable(item), -1) for item in items])


def for_floats(precision: Precision) -> Functions:
    return {
        "abs": abs,
        "min": min,
        "max": max,
        "clamp": lambda number, low, high: max(low, min(number, high)),
        "len": len,
        "all": all,
        "any": any,
        "sum": total,
        "sorted": lambda items: Vec(sorted(items)),
        "range": _span,
        "zip": lambda *lists: Vec(map(Vec, zip(*lists, strict=False))),
        "numbers": lambda value: Vec(leaves(value)),
        "biggest": lambda value: max(map(abs, leaves(value)), default=0),
        "positions": _positions,
        "distinct": lambda items: len(set(map(_hashable, items))) == len(items),
        "same_items": lambda a, b: Counter(map(_hashable, a)) == Counter(map(_hashable, b)),
        "is_zero": lambda value: not any(value if type(value) is Vec else [value]),
        "is_negative_zero": lambda number: number == 0 and math.copysign(1, number) < 0,
        "sign": lambda number: (number > 0) - (number < 0),
        **rounding(math.floor),
        "sqrt": math.sqrt,
        "sin": math.sin,
        "cos": math.cos,
        **{name: correctly_rounded(known_as) for name, known_as in TRANSCENDENTAL.items()},
        "transpose": transpose,
        "dot": dot,
        "cross": cross,
        "length": length,
        "hypot": lambda *components: length(Vec(components)),
        "unit": unit,
        "f32": to_f32,
        "below": lambda number: neighbour(to_f32(number) if precision == "f32" else number, -1, precision),
    }


def for_claims(precision: Precision) -> Functions:
    """A claim has a tolerance, so the C library's quicker functions will do."""
    return for_floats(precision) | {name: getattr(math, name) for name in TRANSCENDENTAL}


def for_columns(precision: Precision) -> Functions:
    """For answers that are NumPy columns, as the many draws of a random function are."""
    import numpy as np

    def extreme(pick: Any) -> Callable[..., Any]:
        return lambda *items: reduce(pick, items[0] if len(items) == 1 else items)

    return for_floats(precision) | {
        "min": extreme(np.minimum),
        "max": extreme(np.maximum),
        "clamp": np.clip,
        "sign": np.sign,
        "floor": np.floor,
        "sqrt": np.sqrt,
        "sin": np.sin,
        "cos": np.cos,
        "ceil": np.ceil,
        "round": lambda number: np.copysign((np.floor(np.abs(number) * 2) + 1) // 2, number),
        "tan": np.tan,
        "asin": np.arcsin,
        "acos": np.arccos,
        "atan": np.arctan,
        "atan2": np.arctan2,
        "exp": np.exp,
        "log": np.log,
        "pow": np.float_power,
        "length": lambda vector: np.sqrt(dot(vector, vector)),
        "hypot": lambda *components: reduce(np.hypot, components),
        "unit": lambda vector: vector / np.sqrt(dot(vector, vector)),
    }


NAMES = frozenset(for_floats("f64"))
REPLACEABLE = frozenset(["tan", "asin", "acos", "atan", "exp", "log", "pow", "ceil", "round", "transpose"])
"""A suite's own function of such a name wins. Every new built-in belongs here, or it would break older suites."""
