"""mpmath's numbers: making them from floats, computing with them, and rounding them back."""

import ast
import math
from collections.abc import Callable, Collection
from typing import Any

from mpmath import mp as mp
from mpmath.libmp import MPZ, fzero

from ..values.floats import FORMATS, Precision
from ..values.structures import Vec
from . import stand_in
from .functions import TRANSCENDENTAL, Functions, dot, for_floats, rounding

Real = Any
Dyadic = tuple[int, int]
"""A mantissa and an exponent: the number mantissa x 2**exponent."""

# mpmath has one zero, so the sign of an argument's zero is told by identity.
_NEGATIVE_ZERO = mp.make_mpf(fzero)
_EXACT_DEGREE = 4
_EXACT_NODES = (
    *(ast.Name, ast.Load, ast.Constant, ast.List, ast.Attribute, ast.Subscript),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.UnaryOp, ast.USub),
)
_GUARD_BITS = 48
_RADIUS_BITS = 64
_ROUNDING = {
    kind: (form.bits, 3 - form.max_exponent - form.bits, form.largest) for kind, form in FORMATS.items()
}


def lift(number: float) -> Real:
    """The float as an mpmath number. Building its parts here is quicker than `mpf(number)`."""
    if not number:
        return _NEGATIVE_ZERO if math.copysign(1, number) < 0 else mp.zero
    if not math.isfinite(number):
        return mp.mpf(number)
    top, bottom = abs(number).as_integer_ratio()
    zeros = (top & -top).bit_length() - 1
    top >>= zeros
    return mp.make_mpf((int(number < 0), MPZ(top), zeros + 1 - bottom.bit_length(), top.bit_length()))


def working_bits(numbers: list[float]) -> int:
    """Enough bits to make exact every polynomial of the numbers up to degree 4, and so every branch on one."""
    sizes = [1.0, *(abs(number) for number in numbers if number)]
    span = math.frexp(max(sizes))[1] - math.frexp(min(sizes))[1]
    return _EXACT_DEGREE * (span + 53) + _GUARD_BITS


def never_rounds(tree: ast.expr, variables: Collection[str]) -> bool:
    """Whether the expression only adds and multiplies the variables, so seldom that `working_bits` hold it all."""
    nodes = list(ast.walk(tree))
    return (
        all(isinstance(node, _EXACT_NODES) for node in nodes)
        and all(node.id in variables for node in nodes if isinstance(node, ast.Name))
        and all(node.value in (0, 1, 2, 3) for node in nodes if isinstance(node, ast.Constant))
        and sum(isinstance(node, ast.Mult) for node in nodes) < _EXACT_DEGREE
    )


def real(number: Any) -> Real:
    if isinstance(number, mp.mpc):
        raise ValueError("the result is not a real number")
    return number


def dyadic(number: Real) -> Dyadic | None:
    """The number, or None if it is not finite."""
    if type(number) is int:
        return number, 0
    negative, mantissa, exponent, _ = (number if hasattr(number, "_mpf_") else mp.mpf(number))._mpf_
    if not mantissa and exponent:
        return None
    return (-int(mantissa) if negative else int(mantissa)), int(exponent)


def _shifted_to_nearest(mantissa: int, shift: int) -> int:
    kept = mantissa >> shift
    beyond_half = ((mantissa - (kept << shift)) << 1) - (1 << shift)
    return kept + (beyond_half > 0 or (beyond_half == 0 and kept & 1))


def to_float(mantissa: int, exponent: int, kind: str, direction: int = 0) -> float:
    """Round straight to f64 or f32: down for a direction of -1, up for 1, and to nearest for 0."""
    bits, lowest_exponent, largest = _ROUNDING[kind]
    shift = mantissa.bit_length() - bits
    if exponent + shift < lowest_exponent:
        # Far below the smallest float only the sign matters, so the shift need not be huge.
        shift = min(lowest_exponent - exponent, shift + bits + 2)
        exponent = lowest_exponent - shift
    if shift > 0:
        exponent += shift
        if direction:
            mantissa = mantissa >> shift if direction < 0 else -(-mantissa >> shift)
        else:
            mantissa = _shifted_to_nearest(mantissa, shift)
    try:
        number = math.ldexp(mantissa, exponent)
    except OverflowError:
        number = math.copysign(math.inf, mantissa)
    if abs(number) <= largest:
        return number
    return math.copysign(largest if direction * number < 0 else math.inf, number)


def nearest(number: Real, kind: str) -> float:
    if (parts := dyadic(number)) is None:
        return float(number)
    mantissa, exponent = parts
    if (bits := mantissa.bit_length()) > 53 and (excess := bits - mp.prec // 2) > mp.prec // 4:
        # The last bits of an inexact result are noise, which would push an exact tie to one side.
        mantissa, exponent = _shifted_to_nearest(mantissa, excess), exponent + excess
    return to_float(mantissa, exponent, kind)


def interval(centre: Dyadic, radius: Dyadic, kind: str) -> tuple[float, float]:
    """The first and the last float within the radius of the centre.

    Both are first rounded to a grid far finer than the radius, so that the noise in their last bits, which may
    differ between versions of mpmath, never decides a bound.
    """
    grid = radius[1] + radius[0].bit_length() - _RADIUS_BITS
    middle, reach = (
        mantissa << (exponent - grid) if exponent >= grid else _shifted_to_nearest(mantissa, grid - exponent)
        for mantissa, exponent in (centre, radius)
    )
    return to_float(middle - reach, grid, kind, 1), to_float(middle + reach, grid, kind, -1)


def _length(vector: Any) -> Real:
    return stand_in.mp.sqrt(dot(vector, vector)) if type(vector) is Vec else abs(vector)


def _floor(number: Real) -> Any:
    if isinstance(number, stand_in.StandIn):
        return stand_in.mp.floor(number)
    mantissa, exponent = dyadic(number) or (0, 0)
    return mantissa << exponent if exponent >= 0 else mantissa >> -exponent


def _real_valued(name: str) -> Callable[..., Real]:
    return lambda *args: real(getattr(stand_in.mp, name)(*args))


def functions(precision: Precision) -> Functions:
    """The built-in functions, for mpmath's numbers and for those that stand in for them."""
    below: Callable[[float], float] = for_floats(precision)["below"]
    return for_floats(precision) | {
        "is_negative_zero": lambda number: number is _NEGATIVE_ZERO,
        **rounding(_floor),
        "sqrt": stand_in.mp.sqrt,
        "sin": stand_in.mp.sin,
        "cos": stand_in.mp.cos,
        **{name: _real_valued(known_as) for name, known_as in TRANSCENDENTAL.items()},
        "length": _length,
        "hypot": lambda *components: _length(Vec(components)),
        "unit": lambda vector: vector / _length(vector) if any(vector) else vector,
        "f32": lambda number: lift(nearest(number, "f32")),
        "below": lambda number: lift(below(nearest(number, precision))),
    }
