"""Model-written ports with faults of the kinds that libraries ship. The catalogue was not written from these.

Most take `sound` first. With it true the fault is mended and the port passes, so what is named is the fault.
"""

import math

import numpy as np
from wrong_ports import euler, f32, slerp, unit


def identity_written_scalar_last(sound):
    """After cglm #10."""
    w, x, y, z = (1, 0, 0, 0) if sound else (0, 0, 0, 1)
    return [x, y, z, w]


def unclamped_acos_in_f32(sound, a, b):
    """After Godot #8111."""
    if not any(a) or not any(b):
        return 0.0
    a, b = f32(a), f32(b)
    with np.errstate(all="ignore"):
        cosine = (a * b).sum() / np.sqrt((a * a).sum() * (b * b).sum())
        return np.arccos(np.clip(cosine, -1, 1) if sound else cosine)


def rotation_by_half_the_angle(sound, x, y, angle):
    """After JOML #143."""
    angle = angle if sound else angle / 2
    return x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)


def degrees_never_converted(sound, axis, angle):
    """After JOML #98."""
    half = (math.radians(math.degrees(angle)) if sound else math.degrees(angle)) / 2
    return [*(unit(axis) * math.sin(half)), math.cos(half)] if any(axis) else [0, 0, 0, 1]


def cross_product_over_its_operand(sound, q, v):
    """After OpenTK #777."""
    u, v = np.array(q[:3], float), np.array(v, float)
    t = np.cross(u, v) + q[3] * v
    out = np.zeros(3) if sound else t
    for i, j, k in (0, 1, 2), (1, 2, 0), (2, 0, 1):
        out[i] = u[j] * t[k] - u[k] * t[j]
    return v + 2 * out


def z_slot_gets_y(sound, a, b):
    """After raylib #1263."""
    if not any(a) or not any(b):
        return [0, 0, 0, 1]
    a, b = unit(a), unit(b)
    n = np.cross(a, b - a if a @ b > 0 else b + a)
    angle = math.atan2(math.hypot(*n), a @ b)
    n = n - a * (a @ n)
    if math.hypot(*n) < 1e-30:
        n = np.cross(a, np.eye(3)[np.argmin(abs(a))])
    x, y, z = unit(n) * math.sin(angle / 2)
    return unit([x, y, z if sound else y, math.cos(angle / 2)])


# The operation, the port, its precision, whether a cause is named, and words that should be said.
REPORTED = [
    ("moud.quat.identity", identity_written_scalar_last, None, False, "too few to name a cause"),
    ("moud.vec3.angleTo", unclamped_acos_in_f32, "f32", True, "round past 1"),
    ("tecs.vec2.rotate", rotation_by_half_the_angle, None, True, "`radians` were halved"),
    ("moud.quat.axisAngle", degrees_never_converted, None, True, "`angle` were multiplied by 57.2958"),
    (
        "moud.quat.rotate",
        cross_product_over_its_operand,
        None,
        False,
        "only `answer[1]` and `answer[2]` are wrong",
    ),
    (
        "moud.quat.fromTo",
        z_slot_gets_y,
        None,
        True,
        "`answer[2]` were the right `answer[1]`, and it were then normalised",
    ),
]


def _product(q, r):
    q, r = np.array(q), np.array(r)
    return np.array([*(q[3] * r[:3] + r[3] * q[:3] + np.cross(q[:3], r[:3])), q[3] * r[3] - q[:3] @ r[:3]])


def _turned(q, v):
    u, v = np.array(q[:3]), np.array(v)
    return v + 2 * np.cross(u, np.cross(u, v) + q[3] * v)


def _conjugate(q):
    return np.array(q) * [-1, -1, -1, 1]


def sum_with_a_pasted_line(sound, a, b):
    return [a[0] + b[0], a[1] + b[1], a[2] + b[2] if sound else a[1] + b[1]]


def sum_with_one_index_wrong(sound, a, b):
    return [a[0] + b[0], a[1] + b[1], a[2] + b[2 if sound else 1]]


def product_that_skips_z(sound, v, s):
    return [v[0] * s, v[1] * s, v[2] * s if sound else v[2]]


def blend_that_never_sets_z(sound, a, b, t):
    out = (1 - t) * np.array(a) + t * np.array(b)
    return out if sound else [*out[:2], 0]


def distance_without_y(sound, a, b):
    return math.hypot(a[0] - b[0], a[1] - b[1] if sound else 0, a[2] - b[2])


def dot_with_a_minus(sound, a, b):
    return a[0] * b[0] + (a[1] * b[1] if sound else -a[1] * b[1]) + a[2] * b[2]


def dot_with_itself(sound, ax, ay, bx, by):
    return ax * bx + ay * by if sound else ax * ax + ay * ay


def dot_with_one_index_wrong(sound, a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2 if sound else 1]


def cross_into_its_second_argument(sound, a, b):
    b = list(b)
    out = [0, 0, 0] if sound else b
    for i, j, k in (0, 1, 2), (1, 2, 0), (2, 0, 1):
        out[i] = a[j] * b[k] - a[k] * b[j]
    return out


def product_with_a_plus_in_w(sound, q, r):
    out = _product(q, r)
    return out if sound else [*out[:3], q[3] * r[3] + np.dot(q[:3], r[:3])]


def axis_angle_without_the_half(sound, axis, angle):
    half = angle / 2 if sound else angle
    return [*(unit(axis) * math.sin(half)), math.cos(half)] if any(axis) else [0, 0, 0, 1]


def axis_angle_with_sine_in_w(sound, axis, angle):
    sin, cos = math.sin(angle / 2), math.cos(angle / 2)
    return [*(unit(axis) * sin), cos if sound else sin] if any(axis) else [0, 0, 0, 1]


def composition_that_keeps_the_first_position(sound, a, b):
    position = a["position"] + _turned(a["rotation"], b["position"]) * sound
    return {"position": position, "rotation": _product(a["rotation"], b["rotation"])}


def inverse_without_the_minus(sound, frame):
    back = _conjugate(frame["rotation"])
    return {"position": _turned(back, frame["position"]) * (-1 if sound else 1), "rotation": back}


def blend_in_percent(sound, a, b, t):
    t = t if sound else t / 100
    return (1 - t) * a + t * b


def normalize_by_the_squared_length(sound, x, y):
    length = math.hypot(x, y) or 1
    return np.array([x, y]) / (length if sound else length**2)


def root_taken_twice(sound, v):
    return math.hypot(*v) if sound else math.sqrt(math.hypot(*v))


def reflection_without_the_two(sound, x, y, nx, ny):
    n = unit([nx, ny])
    return [x, y] - (2 if sound else 1) * (n @ [x, y]) * n


# As above, in either precision. Where no cause is named, the words are a description.
UNREPORTED = [
    ("moud.vec3.add", sum_with_a_pasted_line, True, "`answer[2]` were the right `answer[1]`"),
    (
        "moud.vec3.add",
        sum_with_one_index_wrong,
        True,
        "`b[1]` were used in place of `b[2]` in working out `answer[2]`",
    ),
    ("moud.vec3.mul", product_that_skips_z, True, "`answer[2]` were `v[2]`"),
    ("moud.vec3.lerp", blend_that_never_sets_z, True, "`answer[2]` were always 0"),
    ("moud.vec3.distance", distance_without_y, True, "height were ignored"),
    ("moud.vec3.dot", dot_with_a_minus, True, "`a[1]` were negated"),
    ("tecs.vec2.dot", dot_with_itself, True, "`a` were used in place of `b`"),
    ("moud.vec3.dot", dot_with_one_index_wrong, True, "`b[1]` were used in place of `b[2]`"),
    ("moud.vec3.cross", cross_into_its_second_argument, True, "written over `b`"),
    ("moud.quat.mul", product_with_a_plus_in_w, True, "w were the whole dot product"),
    ("moud.quat.axisAngle", axis_angle_without_the_half, True, "not halved"),
    ("moud.quat.axisAngle", axis_angle_with_sine_in_w, False, "only `answer[3]` is wrong"),
    (
        "moud.cframe.mul",
        composition_that_keeps_the_first_position,
        True,
        "`answer.position` were `f.position` (",
    ),
    ("moud.cframe.inverse", inverse_without_the_minus, True, "position were not negated"),
    ("moud.math.lerp", blend_in_percent, True, "`t` were multiplied by 0.01"),
    ("tecs.vec2.normalize", normalize_by_the_squared_length, True, "squared length"),
    ("moud.vec3.magnitude", root_taken_twice, True, "square root of the right value"),
    ("tecs.vec2.reflect", reflection_without_the_two, True, "factor 2 were missing"),
]


def product_in_place(q, r):
    q = list(q)
    for k in range(4):
        q[k] = _product(q, r)[k]
    return q


def composition_that_keeps_the_second_rotation(a, b):
    return {"position": a["position"] + _turned(a["rotation"], b["position"]), "rotation": b["rotation"]}


def rotation_with_its_sine_in_degrees(x, y, angle):
    cos, sin = math.cos(angle), math.sin(math.radians(angle))
    return x * cos - y * sin, x * sin + y * cos


# Faults of one line, with no mended form. Where the words are None, nothing is said of the fault.
SLIPS = [
    (
        "moud.vec3.cross",
        lambda a, b: [a[0] * b[2] - a[2] * b[1], *np.cross(a, b)[1:]],
        True,
        "`a[0]` were used in place of `a[1]` in working out `answer[0]`",
    ),
    (
        "moud.vec3.cross",
        lambda a, b: [*np.cross(a, b)[:2], a[0] * b[1] + a[1] * b[0]],
        True,
        "`a[1]` were negated in working out `answer[2]`",
    ),
    (
        "moud.quat.mul",
        lambda q, r: _product(q, r) + np.array([0, 2 * q[0] * r[2], 0, 0]),
        False,
        "only `answer[1]` is wrong",
    ),
    ("moud.quat.mul", product_in_place, True, "written over `q`"),
    ("moud.vec3.abs", lambda v: [abs(v[0]), v[1], abs(v[2])], True, "`answer[1]` were `v[1]`"),
    (
        "moud.vec3.floor",
        lambda v: np.floor([v[0], v[1], v[0]]),
        True,
        "`answer[2]` were the right `answer[0]`",
    ),
    ("moud.vec3.lerp", lambda a, b, t: (1 - t * t) * np.array(a) + t * t * np.array(b), False, None),
    (
        "tecs.vec2.lerp",
        lambda ax, ay, bx, by, t: ((1 - t) * ax + t * bx, ay + (bx - ax) * t),
        False,
        "only `answer[1]` is wrong",
    ),
    (
        "moud.vec3.magnitude",
        lambda v: math.hypot(v[0], v[1], v[1]),
        True,
        "`v[1]` were used in place of `v[2]`",
    ),
    (
        "tecs.vec2.distance",
        lambda ax, ay, bx, by: math.hypot(ax + bx, ay + by),
        True,
        "the sign of `b` were flipped",
    ),
    ("moud.quat.rotate", lambda q, v: (v + _turned(q, v)) / 2, True, "the factor 2 were missing"),
    ("moud.quat.euler", lambda pitch, *rest: euler("YXZ")(pitch / 2, *rest), True, "`pitch` were halved"),
    (
        "moud.quat.euler",
        lambda *angles: euler("YXZ")(*np.divide(angles, 2)),
        True,
        "`pitch`, `yaw` and `roll` were halved",
    ),
    ("moud.cframe.mul", composition_that_keeps_the_second_rotation, True, "`answer.rotation` were `"),
    (
        "moud.cframe.pointToWorldSpace",
        lambda f, p: _turned(f["rotation"], p) - f["position"],
        True,
        "`f` were multiplied by -1",
    ),
    (
        "moud.vec3.unit",
        lambda v: np.divide(v, np.abs(v).sum() or 1),
        False,
        "the right direction but the wrong length",
    ),
    ("tecs.vec2.rotate", rotation_with_its_sine_in_degrees, False, None),
    ("tecs.vec2.scale", lambda x, y, s: (x / s, y / s) if s else (0, 0), True, "1 / `"),
    ("moud.quat.slerp", lambda q, r, t: slerp(q, r, 1 - t), True, "1 - `t` were used for `t`"),
]
