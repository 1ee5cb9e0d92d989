from mpmath import mp

from mathspec import Vec

from ..vectors import Real, vec
from .array import divide


def argmin(a: Vec) -> Vec:
    return vec(a.index(min(a)), min(a))


def argmax(a: Vec) -> Vec:
    return vec(a.index(max(a)), max(a))


def mean(a: Vec) -> Real:
    return divide(sum(a), len(a))


def exact_mean(a: Vec) -> Real:
    return mp.fsum(a) / len(a)


def stddev(a: Vec) -> Real:
    """The variance is the mean square less the squared mean. That cancels, harmlessly, as it is exact."""
    return mp.sqrt(len(a) * mp.fdot(a, a) - mp.fsum(a) ** 2) / len(a)
