"""Robert Penner's easings. Each curve eases in; `ease_out` and `ease_in_out` make the other two from it."""

import math
from collections.abc import Callable

Curve = Callable[[float], float]


def ease_out(curve: Curve, t: float) -> float:
    return 1 - curve(1 - t)


def ease_in_out(curve: Curve, t: float) -> float:
    return curve(2 * t) / 2 if t < 0.5 else 1 - curve(2 - 2 * t) / 2


def quad(t: float) -> float:
    return t**2


def cubic(t: float) -> float:
    return t**3


def quart(t: float) -> float:
    return t**4


def quint(t: float) -> float:
    return t**5


def sine(t: float) -> float:
    return 1 - math.cos(t * math.pi / 2)


def circ(t: float) -> float:
    return 1 - math.sqrt(1 - t * t)


def circ_out(t: float) -> float:
    """The curve starts upright, so `ease_out` would lose half the digits of a small t."""
    return math.sqrt(t * (2 - t))


def expo(t: float) -> float:
    return math.exp2(10 * t - 10) if t else 0.0


def back(t: float, overshoot: float = 1.70158) -> float:
    return t * t * ((overshoot + 1) * t - overshoot)


def back_for_in_out(t: float) -> float:
    """At half the size, it still backs away by a tenth."""
    return back(t, 1.70158 * 1.525)


def elastic(t: float, period: float = 0.3) -> float:
    return expo(t) * math.cos(math.tau * (t - 1) / period)


def elastic_for_in_out(t: float) -> float:
    return elastic(t, 0.45)


def bounce(t: float) -> float:
    """The highest of four parabolas, with t counted in elevenths."""
    at = 11 * t
    return max(at * (1 - at), (at - 1) * (3 - at), (at - 3) * (7 - at), (at - 7) * (15 - at)) / 16
