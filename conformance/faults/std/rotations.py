"""Quaternions, and conversions between the forms of a rotation."""

import math
from itertools import permutations
from typing import Any

from mathspec import Record, Vec
from mathspec.kit import Fault

from ...backends.pure.moud.quat import Quat
from ...backends.pure.moud.vec3 import Vec3
from ...backends.pure.std import conversions
from ..parts import NO_TURN, Formula, X, Y, conjugate, cross, dot, length, product, rotated, unit

_ORDERS = ["".join(order) for order in permutations("xyz")]
_FROM_MATRIX, _SLERP = "std.quat.from_mat?", "std.quat.slerp.short"


def _matrix(rotation: Vec) -> Any:
    return rotation if isinstance(rotation[0], tuple) else conversions.to_mat3(Quat(*rotation))


def _long_way(right: Formula, a: Vec, b: Vec, t: float) -> Any:
    if dot(a, b) >= 0:
        return right(a, b, t)
    arc = math.acos(max(dot(a, b), -1))
    return a * (math.sin((1 - t) * arc) / math.sin(arc)) + b * (math.sin(t * arc) / math.sin(arc))


def _transposed(m: Any) -> Vec:
    return Vec(map(Vec, zip(*m, strict=True)))


def _trace(m: Vec) -> float:
    return float(m[0][0] + m[1][1] + m[2][2])


def _skew(m: Vec) -> Vec:
    return Vec((m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1]))


def _by_trace_alone(_: Any, m: Vec) -> Any:
    w = math.sqrt(max(1 + _trace(m), 0)) / 2
    return [*_skew(m) / (4 * w), w] if w else [math.nan] * 4


def _signs_from_skew(right: Any, m: Vec) -> Any:
    q = right(m)
    return [
        *(abs(part) if sign >= 0 else -abs(part) for part, sign in zip(q, _skew(m), strict=False)),
        abs(q.w),
    ]


def _unclamped(inverse: Formula, value: float) -> float:
    return float(inverse(value)) if abs(value) <= 1 else math.nan


def _axis_from_skew(right: Any, m: Vec) -> Any:
    return Record(axis=unit(_skew(m)), angle=math.acos(max(-1, min(1, (_trace(m) - 1) / 2))))


def _in_order(order: str) -> Formula:
    def from_euler(right: Any, angles: Vec) -> Any:
        q, like = conversions.from_euler(Vec3(*angles), order), right(angles)
        if not isinstance(like[0], tuple):
            return Vec(q)
        return conversions.to_mat3(q) if len(like) == 3 else conversions.to_mat4(q)

    return from_euler


def _without_gimbal_lock(order: str) -> Formula:
    i, j, k = map("xyz".index, order)
    parity = 1 if (j - i) % 3 == 1 else -1

    def to_euler(right: Any, rotation: Vec) -> Any:
        m, angles = _matrix(rotation), list(right(rotation))
        angles[i], angles[k] = math.atan2(-parity * m[j][k], m[k][k]), math.atan2(-parity * m[i][j], m[i][i])
        return angles

    return to_euler


def _unclamped_middle(order: str) -> Formula:
    i, j, k = map("xyz".index, order)
    parity = 1 if (j - i) % 3 == 1 else -1

    def angles(right: Any, q: Vec) -> Any:
        answer, sine = right(q), 2 * (q[j] * q.w + parity * q[i] * q[k])
        if abs(sine) <= 1:
            return answer
        return [*answer[:j], math.nan, *answer[j + 1 :]] if isinstance(answer, tuple) else math.nan

    return angles


def _straight(a: Vec, b: Vec, t: float) -> Vec:
    return a + (b - a) * t


def _euler_faults(order: str) -> list[Fault]:
    others = " ".join(f"std.*.from_euler.{other}" for other in _ORDERS if other != order)
    return [
        Fault(f"from-euler-as-{order}", others, f"the order were {order}", _in_order(order)),
        Fault(
            f"no-gimbal-lock-case-{order}",
            f"std.*.to_euler.{order}",
            "it had no case for gimbal lock, where the first and last angles are each atan2(0, 0), "
            "or had a slip inside that case",
            _without_gimbal_lock(order),
            cause="no-gimbal-lock-case",
            noisy=True,
        ),
        Fault(
            f"euler-asin-unclamped-{order}",
            f"std.quat.to_euler.{order} std.quat.euler_{order[1]}.{order}",
            "the middle angle were an arc sine with no clamp, whose argument rounds past 1 at gimbal lock",
            _unclamped_middle(order),
            cause="euler-asin-unclamped",
            noisy=True,
        ),
    ]


faults = [
    Fault(
        "quaternion-scale-as-product",
        "std.quaternion.scale",
        "it took the Hamilton product with (s, s, s, s)",
        lambda _, q, s: product(q, Vec((s, s, s, s))),
    ),
    Fault(
        "quaternion-inverse-by-length",
        "std.quaternion.inverse",
        "it divided by the length, not by its square",
        lambda _, q: conjugate(q) / length(q),
    ),
    Fault(
        "quaternion-inverse-assumes-unit",
        "std.quaternion.inverse",
        "it were the conjugate, which is the inverse only at length 1",
        lambda _, q: conjugate(q),
    ),
    Fault(
        "quaternion-divide-multiplies",
        "std.quaternion.divide",
        "it multiplied",
        lambda _, a, b: product(a, b),
    ),
    Fault(
        "quaternion-dot-without-w", "std.quaternion.dot", "w were left out", lambda _, a, b: dot(a[:3], b[:3])
    ),
    Fault(
        "quaternion-product-reversed",
        "std.quat*.multiply std.transform2.multiply",
        "the first argument applied first; in the spec the second does",
        lambda right, a, b: right(b, a),
    ),
    Fault(
        "quaternion-product-by-component",
        "std.quat*.multiply",
        "the components were multiplied in pairs",
        lambda _, a, b: a * b,
    ),
    Fault(
        "quaternion-inverse-negates-all",
        "std.quat.inverse std.quaternion.conjugate",
        "all four components were negated, which is the same rotation",
        lambda _, q: -q,
    ),
    Fault(
        "vector-turned-backwards",
        "std.quat.rotate_vector",
        "the vector were turned the other way, by q* v q",
        lambda _, q, v: rotated(conjugate(q), v),
    ),
    Fault(
        "quaternion-angle-not-halved",
        "std.quat.from_axis_angle",
        "the angle were not halved",
        lambda right, axis, angle: right(axis, 2 * angle),
    ),
    Fault(
        "turns-clockwise",
        "std.*.from_axis_angle",
        "positive angles turned clockwise",
        lambda right, axis, angle: right(axis, -angle),
    ),
    Fault(
        "quaternion-matrix-transposed",
        "std.quat.to_mat?",
        "the matrix were transposed, which is the inverse rotation",
        lambda right, q: _transposed(right(q)),
    ),
    Fault(
        "matrix-quaternion-conjugated",
        _FROM_MATRIX,
        "the matrix were read transposed, which gives the inverse rotation",
        lambda right, m: conjugate(right(m)),
    ),
    Fault(
        "matrix-quaternion-signs-copied",
        _FROM_MATRIX,
        "the signs were copied from m - transpose(m), which is zero at a half turn",
        _signs_from_skew,
    ),
    Fault(
        "axis-lost-at-half-turn",
        "std.mat?.to_axis_angle",
        "the axis came from m - transpose(m), which is zero at a half turn",
        _axis_from_skew,
    ),
    Fault(
        "axis-not-normalised",
        "std.quat.to_axis_angle",
        "the axis were the vector part, not normalised",
        lambda right, q: Record(axis=q[:3], angle=right(q).angle),
    ),
    Fault(
        "zero-rotation-vector-unguarded",
        "std.*.from_rotation_vector",
        "it divided by the length of a zero vector",
        lambda right, v: right(v) * (1 if any(v) else math.nan),
    ),
    Fault(
        "from-to-opposite-unguarded",
        "std.quat.from_to",
        "it had no case for opposite directions, where (a x b, 1 + a . b) is zero",
        lambda right, a, b: right(a, b) if any(a + b) else NO_TURN * 0,
    ),
    Fault(
        "from-to-fixed-half-turn",
        "std.quat.from_to",
        "opposite directions always gave a half turn about y, even where that is not across them",
        lambda right, a, b: right(a, b) if any(a + b) else [*Y, 0.0],
    ),
    Fault(
        "from-to-axis-along-x",
        "std.quat.from_to",
        "the axis for opposite directions were a x (1, 0, 0), which is zero along x",
        lambda right, a, b: right(a, b) if any(a + b) else [*unit(cross(a, X)), 0.0],
    ),
    Fault(
        "angle-between-the-long-way",
        "std.quat.angle_between",
        "the dot product kept its sign, so that q and -q are a full turn apart",
        lambda right, a, b: right(a, b) if dot(a, b) >= 0 else math.tau - right(a, b),
    ),
    Fault(
        "slerp-the-long-way",
        _SLERP,
        "it did not negate one end when their dot product is negative, and so went the long way round",
        _long_way,
        cause="long-way",
    ),
    Fault(
        "nlerp-the-long-way",
        "std.quat.nlerp.short",
        "it did not negate one end when their dot product is negative, and so went the long way round",
        lambda _, a, b, t: unit(_straight(a, b, t)),
        cause="long-way",
    ),
    Fault(
        "slerp-is-nlerp",
        "std.quat.slerp.as_given",
        "it were a normalised straight blend, whose speed is uneven",
        lambda _, a, b, t: unit(_straight(a, b, t)),
    ),
    Fault(
        "slerp-shortcut-skips-sign",
        _SLERP,
        "the straight blend for close ends forgot to negate one, so that half way from q to -q is zero",
        lambda right, a, b, t: _straight(a, b, t) if dot(a, b) < -0.9999995 else right(a, b, t),
    ),
    Fault(
        "nlerp-not-normalised",
        "std.quat.nlerp.as_given std.rot2.nlerp",
        "the blend were not normalised",
        lambda _, a, b, t: _straight(a, b, t),
    ),
    Fault(
        "rot2-turns-backwards",
        "std.rot2.rotate_vector std.rot2.unrotate_vector",
        "the vector were turned the other way",
        lambda right, r, v: right(Vec((r.x, -r.y)), v),
    ),
    Fault(
        "inverse-point-turns-first",
        "std.transform2.inverse_transform_point",
        "the position were taken off after turning back, not before",
        lambda right, frame, point: right(frame, point + frame.position) - frame.position,
    ),
    Fault(
        "matrix-quaternion-by-trace-alone",
        _FROM_MATRIX,
        "it always divided by w, which is 0 at a half turn",
        _by_trace_alone,
        noisy=True,
    ),
    Fault(
        "matrix-angle-acos-unclamped",
        "std.mat?.to_axis_angle",
        "the angle were acos((trace - 1) / 2) with no clamp",
        lambda right, m: right(m) if abs(_trace(m) - 1) <= 2 else Record(axis=X, angle=math.nan),
        noisy=True,
    ),
    Fault(
        "angle-between-acos-unclamped",
        "std.quat.angle_between",
        "it took an arc cosine with no clamp, whose argument rounds past 1 for equal rotations",
        lambda _, a, b: 2 * _unclamped(math.acos, abs(dot(a, b))),
        noisy=True,
    ),
    Fault(
        "slerp-same-rotation-unguarded",
        _SLERP,
        "it divided by the sine of the arc, which is 0 for equal ends",
        lambda right, a, b, t: right(a, b, t) * (1 if abs(dot(a, b)) < 1 else math.nan),
        noisy=True,
    ),
    *(fault for order in _ORDERS for fault in _euler_faults(order)),
]
