"""The algebra of quaternions of any length."""

from mpmath import mp

from mathspec import Vec

from ..vectors import length, unit, vec


def exp(q: Vec) -> Vec:
    v = Vec(q[:3])
    cosine, sine = mp.cos_sin(length(v))
    return vec(*unit(v) * sine, cosine) * mp.exp(q.w)


def log(q: Vec) -> Vec:
    v = Vec(q[:3])
    return vec(*unit(v) * mp.atan2(length(v), q.w), mp.log(length(q)))
