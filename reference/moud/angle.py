from mpmath import mp

from ..vectors import Real


def wrap(a: Real) -> Real:
    return a - 2 * mp.pi * mp.nint(a / (2 * mp.pi))


def delta(a: Real, b: Real) -> Real:
    return wrap(b - a)


def lerp(a: Real, b: Real, t: Real) -> Real:
    return a + delta(a, b) * t
