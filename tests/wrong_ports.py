"""Wrong code as a porter might write it, sharing nothing with the catalogue: other formulas, other sizes, NumPy."""

import math

import numpy as np
from scipy.spatial.transform import Rotation

f32 = np.float32


def unit(v):
    v = np.array(v, float)
    return v / (np.linalg.norm(v) or 1)


def look_with_plus_z(forward, up=None):
    if not any(forward):
        return [0, 0, 0, 1]
    z = unit(forward)
    x = np.cross(unit(up or [0, 1, 0]), z)
    if np.linalg.norm(x) < 1e-7:
        x = np.cross(np.eye(3)[np.argmin(abs(z))], z)
    y = unit(np.cross(z, x))
    return Rotation.from_matrix(np.column_stack([np.cross(y, z), y, z])).as_quat()


def slerp(q, r, t, *, threshold=0.9995, shorter=True):
    q, r = np.array(q), np.array(r)
    if (shorter or q @ r < -0.999999) and q @ r < 0:
        r = -r
    if q @ r > threshold:
        return unit((1 - t) * q + t * r)
    across = unit(r - q * (q @ r))
    angle = math.atan2(across @ r, q @ r) * t
    return q * math.cos(angle) + across * math.sin(angle)


def normalize_over(limit):
    def normalize(x, y):
        square = x * x + y * y
        return (x * square**-0.5, y * square**-0.5) if square > limit else (0, 0)

    return normalize


def acos_of_units(ax, ay, bx, by):
    if not (ax or ay) or not (bx or by):
        return 0
    return np.arccos(np.clip(unit([ax, ay]) @ unit([bx, by]), -1, 1))


def unclamped_acos(a, b):
    with np.errstate(invalid="ignore"):
        return np.arccos(unit(a) @ unit(b)) if any(a) and any(b) else 0


def aliased_rotation(v, angle):
    v = np.array(v, f32)
    cos, sin = np.cos(f32(angle)), np.sin(f32(angle))
    v[0] = cos * v[0] - sin * v[1]
    v[1] = sin * v[0] + cos * v[1]
    return v


def aggregate(function):
    def checked(a):
        if not a:
            raise RuntimeError("empty")
        return function(np.array(a))

    return checked


def running_deviation(a):
    total = squares = f32(0)
    for value in a.astype(f32):
        total, squares = total + value, squares + value * value
    return np.sqrt(max(f32(0), (squares - total * total / f32(len(a))) / f32(len(a))))


def rotate(x, y, angle):
    turned = complex(x, y) * complex(math.cos(angle), math.sin(angle))
    return turned.real, turned.imag


def reflect(x, y, nx, ny, factor=2):
    n = unit([nx, ny])
    return [x, y] - factor * (n @ [x, y]) * n


def series_rotation(x, y, angle):
    a = math.remainder(angle, math.tau)
    turned = complex(x, y) * sum((1j * a) ** n / math.factorial(n) for n in range(12))
    return turned.real, turned.imag


def from_to_flipping_about_x(a, b):
    a, b = unit(a), unit(b)
    return [1, 0, 0, 0] if a @ b < -1 + 1e-9 else unit([*np.cross(a, b), 1 + a @ b])


def lerp(a, b, t):
    return (1 - t) * a + t * b


def euler(order):
    return lambda pitch, yaw, roll: Rotation.from_euler(
        order, [{"x": pitch, "y": yaw, "z": roll}[axis] for axis in order.lower()]
    ).as_quat()


def wrap_with(pi):
    return lambda a: a - 2 * pi * math.floor((a + pi) / (2 * pi))


# The operation, the port, the cause that should be named, and words that should be said.
CATALOGUED = [
    (
        "moud.quat.euler",
        euler("XYZ"),
        "euler-xyz",
        "the order were XYZ; the spec's is YXZ (all 580 answers fit)",
    ),
    ("moud.quat.euler", euler("xyz"), "euler-zyx", "the order were ZYX"),
    ("moud.quat.euler", lambda *angles: np.roll(euler("YXZ")(*angles), 1), "w-first", "(w, x, y, z)"),
    ("moud.quat.lookAt", look_with_plus_z, "plus-z-forward", "forward were +z"),
    ("moud.quat.slerp", lambda *args: slerp(*args, shorter=False), "long-way-round", "long way round"),
    ("moud.quat.slerp", lambda *args: slerp(*args, threshold=-2), "straight-blend", "straight blend"),
    ("moud.quat.slerp", lambda *args: slerp(*args, threshold=0.95), "straight-blend-zone-too-wide", "0.05"),
    ("moud.quat.slerp", lambda q, r, t: slerp(q, r, np.clip(t, 0, 1)), "clamped-t", "t were clamped"),
    ("tecs.vec2.normalize", normalize_over(1e-4), "short-vector-is-zero", "shorter than about 0.01"),
    ("moud.vec3.unit", lambda v: v / (np.linalg.norm(v) + 1e-5), "unit-epsilon-added", "plus 1e-5"),
    (
        "moud.vec3.unit",
        lambda v: [c / math.dist(v, (0, 0, 0)) for c in v],
        "unit-of-zero-unguarded",
        "zero vector",
    ),
    ("moud.angle.wrap", wrap_with(3.14159), "short-pi", "pi were 3.14159 "),
    ("moud.angle.wrap", lambda a: np.fmod(a + math.pi, math.tau) - math.pi, "c-remainder", "C's remainder"),
    ("tecs.vec2.angleBetween", acos_of_units, "acos", "much as if it used acos"),
    ("moud.vec3.angleTo", unclamped_acos, "cosine-not-clamped", "round past 1"),
    (
        "tecs.vec2.signedAngleBetween",
        lambda ax, ay, bx, by: math.atan2(by, bx) - math.atan2(ay, ax),
        "headings-not-wrapped",
        "answers fit; the others come under `zero-vector`",
    ),
    ("fx2d.FxVec2f.rotate_inplace_rad", aliased_rotation, "rotate-uses-new-x", "the new x"),
    (
        "fx2d.FxArray.f32.stddev",
        aggregate(lambda a: a.std(ddof=min(1, len(a) - 1))),
        "sample-deviation",
        "n - 1",
    ),
    ("fx2d.FxArray.f32.stddev", aggregate(running_deviation), "deviation-in-one-pass", "cancels"),
    ("fx2d.FxArray.f64.mean", lambda a: sum(a) / len(a), "empty-gives-zero", "an empty array"),
    (
        "tecs.vec2.distanceSquared",
        lambda ax, ay, bx, by: (ax * ax + bx * bx - 2 * ax * bx) + (ay * ay + by * by - 2 * ay * by),
        "distance-expanded",
        "subtract first",
    ),
]

# Faults that neither the catalogue nor a general cause describes, most of them close to one that does.
UNKNOWN = [
    ("tecs.vec2.rotate", series_rotation),
    ("tecs.vec2.rotate", lambda x, y, angle: rotate(x, y, round(angle * 4096) / 4096)),
    ("tecs.vec2.rotate", lambda x, y, angle: rotate(x, y, angle + 1e-9)),
    ("tecs.vec2.rotate", lambda x, y, angle: rotate(x, y, abs(angle))),
    ("tecs.vec2.reflect", lambda *args: reflect(*args, factor=1.8)),
    ("tecs.vec2.normalize", lambda x, y: np.array([x, y]) / (max(abs(x), abs(y)) or 1)),
    ("tecs.vec2.normalize", lambda x, y: np.array([x, y]) / max(math.hypot(x, y), 1e-3)),
    ("tecs.vec2.normalize", lambda x, y: unit([x, y]) if x else (0, 0)),
    ("tecs.vec2.angleBetween", lambda ax, ay, bx, by: abs(math.atan2(by, bx) - math.atan2(ay, ax))),
    ("tecs.vec2.angleBetween", lambda *args: round(acos_of_units(*args) * 2**20) / 2**20),
    ("tecs.vec2.distanceSquared", lambda ax, ay, bx, by: (ax - bx) ** 2 + (ay - by) ** 2 + 1e-9),
    ("tecs.vec2.length", lambda x, y: 0.96 * max(abs(x), abs(y)) + 0.4 * min(abs(x), abs(y))),
    ("moud.math.lerp", lambda a, b, t: lerp(a, b, max(t, 0))),
    ("moud.math.lerp", lambda a, b, t: lerp(a, b, np.clip(t, -0.5, 1.5))),
    ("moud.math.lerp", lambda a, b, t: lerp(a, b, t) * (1 + 2e-15 * (abs(a) > 1))),
    ("moud.quat.fromTo", from_to_flipping_about_x),
    ("moud.angle.wrap", lambda a: math.remainder(a, math.pi)),
    ("moud.quat.euler", lambda pitch, yaw, roll: euler("XYZ")(pitch, -yaw, roll)),
    ("moud.quat.slerp", lambda q, r, t: slerp(q, r, t * t)),
    ("moud.quat.slerp", lambda q, r, t: slerp(q, r, np.clip(t, 0, 1), shorter=False)),
    ("moud.vec3.angleTo", lambda a, b: np.linalg.norm(unit(a) - unit(b)) if any(a) and any(b) else 0),
    ("fx2d.FxArray.f32.stddev", aggregate(lambda a: abs(a - a.mean()).mean())),
    ("fx2d.FxArray.f32.stddev", aggregate(lambda a: a[:64].std())),
    ("fx2d.FxArray.f64.mean", aggregate(np.median)),
]
