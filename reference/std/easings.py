"""The bounces, as they ease in. Between two landings a bounce is a parabola."""

from itertools import pairwise

from mpmath import mp

from ..vectors import Real


def _bounces(t: Real, landings: list[Real], heights: list[Real]) -> Real:
    """The last parabola has its top at t = 1."""
    for (start, end), height in zip(pairwise(landings), heights, strict=True):
        if t < end:
            return 4 * height * (t - start) * (end - t) / (end - start) ** 2
    return 1 - ((1 - t) / (1 - landings[-1])) ** 2


def bounce(t: Real) -> Real:
    return _bounces(t, [mp.mpf(n) / 11 for n in (0, 1, 3, 7)], [mp.one / n for n in (64, 16, 4)])


def uneven_bounce(t: Real) -> Real:
    return _bounces(t, [mp.mpf(n) / 110 for n in (0, 11, 30, 70)], [mp.mpf(n) / 1000 for n in (27, 90, 300)])
