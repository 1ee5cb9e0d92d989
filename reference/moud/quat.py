"""A quaternion stands for the rotation of its unit multiple, so a length that is 1 only to rounding is harmless."""

from mpmath import mp

from mathspec import Vec

from ..vectors import Real, angle_between, cross3, dot, length, lerp, unit, vec

X, Y, Z = vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)
IDENTITY = vec(0, 0, 0, 1)


def _vector_part(q: Vec) -> Vec:
    return Vec(q[:3])


def _any_perpendicular(v: Vec) -> Vec:
    return cross3(v, X) if v.y or v.z else cross3(v, Z)


def axis_angle(axis: Vec, angle: Real) -> Vec:
    cosine, sine = mp.cos_sin(angle / 2)
    return vec(*unit(axis) * sine, cosine)


def mul(q: Vec, r: Vec) -> Vec:
    """The Hamilton product."""
    a, b = _vector_part(q), _vector_part(r)
    return unit(vec(*b * q.w + a * r.w + cross3(a, b), q.w * r.w - dot(a, b)))


def inverse(q: Vec) -> Vec:
    return unit(vec(-q.x, -q.y, -q.z, q.w))


def rotate(q: Vec, v: Vec) -> Vec:
    """q v q^-1, multiplied out."""
    a = _vector_part(q)
    return (v * (q.w**2 - dot(a, a)) + a * (2 * dot(a, v)) + cross3(a, v) * (2 * q.w)) / dot(q, q)


def euler(pitch: Real, yaw: Real, roll: Real) -> Vec:
    return mul(mul(axis_angle(Y, yaw), axis_angle(X, pitch)), axis_angle(Z, roll))


def from_axes(x: Vec, y: Vec, z: Vec) -> Vec:
    """The rotation q with these columns, by Shepperd's method: row i is 4 q[i] q, and the longest is never zero."""
    rows = [
        vec(1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y),
        vec(x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z),
        vec(x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x),
        vec(y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z),
    ]
    # Rounding the sizes keeps the choice, and so the sign, the same at every working precision.
    return unit(rows[max(range(4), key=lambda i: (mp.nint(rows[i][i] * 2**50), i))])


def look_at(forward: Vec, up: Vec) -> Vec:
    if not any(forward):
        return IDENTITY
    side = cross3(forward, up)
    right, back = unit(side if any(side) else _any_perpendicular(forward)), -unit(forward)
    return from_axes(right, cross3(back, right), back)


def from_to(a: Vec, b: Vec) -> Vec:
    if any(axis := cross3(a, b)):
        return axis_angle(axis, angle_between(a, b))
    return vec(*unit(_any_perpendicular(a)), 0) if dot(a, b) < 0 else IDENTITY


def _along_arc(q: Vec, r: Vec, t: Real) -> Vec:
    """A fraction t of the way along the great circle from q to r. `toward` is the part of r square to q."""
    toward = r * dot(q, q) - q * dot(q, r)
    angle = mp.atan2(length(toward), dot(q, r) * length(q))
    cosine, sine = mp.cos_sin(angle * t)
    return unit(q) * cosine + unit(toward) * sine


def _nearer(q: Vec, r: Vec) -> Vec:
    return r if dot(q, r) >= 0 else -r


def slerp(q: Vec, r: Vec, t: Real) -> Vec:
    return _along_arc(q, _nearer(q, r), t)


def slerp_long_way(q: Vec, r: Vec, t: Real) -> Vec:
    return _along_arc(q, -_nearer(q, r), t)


def straight_blend_error(q: Vec, r: Vec, t: Real) -> Real:
    return length(unit(lerp(q, _nearer(q, r), t)) - slerp(q, r, t))
