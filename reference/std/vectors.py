from mpmath import mp

from mathspec import Vec

from ..vectors import Real, dot, length, unit


def angle(a: Vec, b: Vec) -> Real:
    """Kahan's formula, which serves in any number of dimensions."""
    a, b = unit(a), unit(b)
    return 2 * mp.atan2(length(a - b), length(a + b))


def slerp(a: Vec, b: Vec, t: Real) -> Vec:
    turn = angle(a, b)
    if turn < 1e-20:  # the arc is straight to 40 digits
        return a + (b - a) * t
    return (a * mp.sin((1 - t) * turn) + b * mp.sin(t * turn)) / mp.sin(turn)


def refract(v: Vec, normal: Vec, eta: Real) -> Vec:
    cosine = dot(v, normal)
    k = 1 - eta * eta * (1 - cosine * cosine)
    return v * 0 if k < 0 else v * eta - normal * (eta * cosine + mp.sqrt(k))
