"""Numbers, angles, and what vectors do by component."""

import math
from typing import Any

from mathspec import Vec
from mathspec.kit import Fault

from ..parts import Formula


def everywhere(*names: str) -> str:
    """The operations of these names, on numbers and on vectors."""
    return " ".join(f"std.number.{name} std.vec[234].{name}" for name in names)


def _each(formula: Formula) -> Formula:
    return lambda _, *args: Vec(map(formula, *args)) if isinstance(args[0], Vec) else formula(*args)


def _fault(name: str, operations: str, says: str, formula: Formula) -> Fault:
    return Fault(name, everywhere(*operations.split()), says, _each(formula))


def _taylor_sine(x: float) -> float:
    return x - x**3 / 6 + x**5 / 120 - x**7 / 5040


def _unclamped_smoothstep(edge0: float, edge1: float, x: float) -> float:
    t = (x - edge0) / (edge1 - edge0)
    return t * t * (3 - 2 * t)


def _one_turn_off(_: Any, angle: float) -> float:
    return angle - math.copysign(math.tau, angle) if abs(angle) > math.pi else angle


faults = [
    _fault("extreme-is-first", "min max", "it gave its first argument", lambda a, b: a),
    _fault("min-is-max", "min", "it gave the greater value", max),
    _fault("max-is-min", "max", "it gave the lesser value", min),
    _fault(
        "clamp-without-max", "clamp", "only the lower limit were applied", lambda x, low, high: max(x, low)
    ),
    _fault(
        "clamp-without-min", "clamp", "only the upper limit were applied", lambda x, low, high: min(x, high)
    ),
    _fault("floor-by-cast", "floor ceil", "it rounded toward zero, as a cast does", lambda x: float(int(x))),
    _fault(
        "floor-lowers-every-negative",
        "floor",
        "1 were taken from every negative number's whole part, even where nothing was cut off",
        lambda x: float(int(x) - (x < 0)),
    ),
    _fault("ceil-is-floor-plus-one", "ceil", "it were the floor plus 1", lambda x: math.floor(x) + 1.0),
    _fault(
        "round-by-cast",
        "round",
        "it were (int)(x + 0.5), which is 1 too high for negative numbers",
        lambda x: float(int(x + 0.5)),
    ),
    _fault("fract-keeps-sign", "fract", "a negative number kept its sign", lambda x: x - int(x)),
    _fault("mod-truncated", "mod", "the remainder took the sign of x, as C's fmod does", math.fmod),
    _fault(
        "mod-gives-divisor",
        "mod",
        "the divisor were added for every negative x, even to a remainder of 0",
        lambda x, divisor: math.fmod(x, divisor) + (divisor if x < 0 else 0),
    ),
    _fault("smoothstep-unclamped", "smoothstep", "x were not kept between the edges", _unclamped_smoothstep),
    Fault("blend-backwards", everywhere("lerp"), "t ran from b to a", lambda right, a, b, t: right(b, a, t)),
    Fault(
        "blend-adds-b",
        everywhere("lerp"),
        "it were a + b t; it is a + (b - a) t",
        lambda _, a, b, t: a + b * t,
    ),
    Fault(
        "equal-ends-drift",
        everywhere("lerp"),
        "it were (1 - t) a + t b, which moves between equal ends",
        lambda _, a, b, t: a * (1 - t) + b * t,
        level="strict",
    ),
    Fault(
        "remap-without-start",
        "std.number.remap",
        "the start of the second range were not added",
        lambda right, value, a, b, low, high: right(value, a, b, low, high) - low,
    ),
    Fault(
        "range-wrap-truncated",
        "std.number.wrap",
        "it used C's fmod, which leaves a value below the range below it",
        lambda _, value, low, high: low + math.fmod(value - low, high - low),
    ),
    Fault(
        "step-passes-target",
        "std.number.move_toward",
        "it took the whole step, even past the target",
        lambda _, at, target, step: at + math.copysign(step, target - at),
    ),
    Fault(
        "sine-without-reduction",
        "std.number.sin",
        "it were a Taylor polynomial of degree 7, with no range reduction",
        lambda _, x: _taylor_sine(x),
    ),
    Fault(
        "cosine-without-reduction",
        "std.number.cos",
        "it were a Taylor polynomial of degree 6, with no range reduction",
        lambda _, x: 1 - x**2 / 2 + x**4 / 24 - x**6 / 720,
    ),
    Fault(
        "atan2-without-quadrant",
        "std.number.atan2",
        "it were atan(y / x), which loses the quadrant",
        lambda right, y, x: right(-y, -x) if x < 0 else right(y, x),
    ),
    Fault("angle-wrapped-once", "std.angle.wrap.signed", "at most one turn were taken away", _one_turn_off),
    Fault(
        "angle-wrapped-by-fmod",
        "std.angle.wrap.positive",
        "it used C's fmod, which leaves a negative angle negative",
        lambda _, angle: math.fmod(angle, math.tau),
    ),
    Fault(
        "angle-delta-unwrapped", "std.angle.delta", "it were b - a, with no wrapping", lambda _, a, b: b - a
    ),
    Fault(
        "angle-blend-long-way",
        "std.angle.lerp",
        "it blended the two numbers, and so sometimes went the long way round",
        lambda _, a, b, t: a + (b - a) * t,
    ),
]
