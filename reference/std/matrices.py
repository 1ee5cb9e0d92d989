"""Square matrices of any size, as lists of rows."""

from functools import reduce
from operator import add

from mathspec import Vec

from ..vectors import Real, cross2, cross3, dot, length, vec


def transpose(m: Vec) -> Vec:
    return Vec(map(Vec, zip(*m, strict=True)))


def _times(a: Real, b: Real) -> Real:
    return a if type(b) is int and b == 1 else b if type(a) is int and a == 1 else a * b


def _sparse_dot(a: Vec, b: Vec) -> Real:
    """Transforms are mostly written-out zeros and ones, which need no arithmetic."""
    pairs = [pair for pair in zip(a, b, strict=True) if not any(type(x) is int and x == 0 for x in pair)]
    return reduce(add, [_times(*pair) for pair in pairs] or [0])


def product(a: Vec, b: Vec) -> Vec:
    columns = transpose(b)
    return Vec(Vec(_sparse_dot(row, column) for column in columns) for row in a)


def determinant(m: Vec) -> Real:
    if len(m) == 2:
        return cross2(*m)
    if len(m) == 3:
        return dot(m[0], cross3(m[1], m[2]))
    a, b, c, d = transpose(Vec(m[:3]))
    x, y, z, w = m[3]
    return dot(cross3(a, b), c * w - d * z) + dot(cross3(c, d), a * y - b * x)


def _adjugate4(m: Vec) -> Vec:
    """From cross products of the columns' tops, which share the 2x2 minors."""
    a, b, c, d = transpose(Vec(m[:3]))
    x, y, z, w = m[3]
    s, t, u, v = cross3(a, b), cross3(c, d), a * y - b * x, c * w - d * z
    return vec(
        vec(*cross3(b, v) + t * y, -dot(b, t)),
        vec(*cross3(v, a) - t * x, dot(a, t)),
        vec(*cross3(d, u) + s * w, -dot(d, s)),
        vec(*cross3(u, c) - s * z, dot(c, s)),
    )


def adjugate(m: Vec) -> Vec:
    if len(m) == 2:
        return vec(vec(m[1][1], -m[0][1]), vec(-m[1][0], m[0][0]))
    if len(m) == 3:
        a, b, c = transpose(m)
        return vec(cross3(b, c), cross3(c, a), cross3(a, b))
    return _adjugate4(m)


def inverse(m: Vec) -> Vec:
    cofactors = adjugate(m)
    return cofactors * (1 / dot(cofactors[0], transpose(m)[0]))


def inverse_transpose(m: Vec) -> Vec:
    return transpose(inverse(m))


def solve(m: Vec, b: Vec) -> Vec:
    return Vec(inverse(m) @ b)


def frobenius_norm(m: Vec) -> Real:
    return length(Vec(entry for row in m for entry in row))
