"""Building, combining and blending rotations."""

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

from mathspec import Vec
from mathspec.kit import Fault, Size

from ..backends.pure.moud.quat import Quat
from .parts import (
    NO_TURN,
    Formula,
    X,
    Y,
    Z,
    about,
    conjugate,
    cross,
    dot,
    length,
    product,
    rotation_of,
    unit,
    with_rotation,
)

_EULER, _SLERP = "moud.quat.euler moud.cframe.angles", "moud.quat.slerp moud.cframe.lerp"
_AXIS_ANGLE, _ROTATE = "moud.quat.axisAngle", "moud.quat.rotate"
_W_FIRST = "quaternions were (w, x, y, z); the spec's are (x, y, z, w)"


def _in_order(order: str) -> Formula:
    def euler(right: Any, pitch: float, yaw: float, roll: float) -> Any:
        turns = {"X": about(X, pitch), "Y": about(Y, yaw), "Z": about(Z, roll)}
        return with_rotation(right(pitch, yaw, roll), reduce(product, [turns[axis] for axis in order]))

    return euler


def _rolled(value: Any, by: int) -> Any:
    """The value with the components of its quaternion, if it has one, moved left."""
    q = rotation_of(value)
    return with_rotation(value, Vec((*q[by:], *q[:by]))) if isinstance(q, Vec) and len(q) == 4 else value


def _w_first(right: Any, *args: Any) -> Any:
    return _rolled(right(*(_rolled(value, 1) for value in args)), -1)


def _blending(blend: Callable[[Vec, Vec, float], Vec]) -> Formula:
    return lambda right, a, b, t: with_rotation(right(a, b, t), blend(rotation_of(a), rotation_of(b), t))


def _nearer(q: Vec, r: Vec) -> Vec:
    return -r if dot(q, r) < 0 else r


def _arc(q: Vec, r: Vec) -> float:
    return 2 * math.atan2(length(q - r), length(q + r))


def _apart(a: Any, b: Any, _: float) -> float:
    """1 - |q.r|, which is what a port compares with its threshold."""
    return 1 - abs(dot(rotation_of(a), rotation_of(b)))


def _straight(q: Vec, r: Vec, t: float) -> Vec:
    return q + (r - q) * t


def _nlerp(q: Vec, r: Vec, t: float) -> Vec:
    return unit(_straight(q, _nearer(q, r), t))


def _along_arc(q: Vec, r: Vec, t: float) -> Vec:
    arc = _arc(q, r)
    return (q * math.sin((1 - t) * arc) + r * math.sin(t * arc)) / math.sin(arc)


def _slerp(q: Vec, r: Vec, t: float) -> Vec:
    return Vec(Quat(*q).slerp(Quat(*r), t))


faults = [
    *(
        Fault(
            f"euler-{order.lower()}", _EULER, f"the order were {order}; the spec's is YXZ", _in_order(order)
        )
        for order in ("XYZ", "XZY", "YZX", "ZXY", "ZYX")
    ),
    Fault(
        "euler-in-degrees",
        _EULER,
        "angles were in degrees; the spec's are in radians",
        lambda right, *angles: right(*map(math.radians, angles)),
        cause="degrees",
    ),
    Fault(
        "euler-yaw-first",
        _EULER,
        "the arguments were yaw, pitch, roll; the spec's are pitch, yaw, roll",
        lambda right, pitch, yaw, roll: right(yaw, pitch, roll),
    ),
    Fault(
        "euler-whole-angles",
        _EULER,
        "the angles were not halved for the quaternion",
        lambda right, *angles: right(*(2 * angle for angle in angles)),
        cause="angle-not-halved",
    ),
    Fault(
        "euler-left-handed",
        _EULER,
        "positive angles turned the other way, as in left-handed axes",
        lambda right, *angles: right(*(-angle for angle in angles)),
    ),
    Fault(
        "w-first",
        f"{_EULER} {_AXIS_ANGLE} {_ROTATE} moud.quat.identity moud.quat.lookAt moud.quat.fromTo "
        "moud.quat.mul moud.quat.inverse moud.cframe.new.* moud.cframe.lookAt.* moud.cframe.identity "
        "moud.cframe.*Vector moud.cframe.*Space moud.cframe.mul moud.cframe.inverse",
        _W_FIRST,
        _w_first,
    ),
    Fault(
        "axis-assumed-unit",
        _AXIS_ANGLE,
        "the axis were taken to be unit; it may have any length",
        lambda _, axis, angle: [*axis * math.sin(angle / 2), math.cos(angle / 2)],
        cause="assumed-unit",
    ),
    Fault(
        "axis-normalised-too-late",
        _AXIS_ANGLE,
        "the quaternion were normalised instead of the axis",
        lambda _, axis, angle: unit(Vec((*axis * math.sin(angle / 2), math.cos(angle / 2)))),
    ),
    Fault(
        "angle-not-halved",
        _AXIS_ANGLE,
        "the angle were not halved for the quaternion",
        lambda right, axis, angle: right(axis, 2 * angle),
    ),
    Fault(
        "axis-angle-in-degrees",
        _AXIS_ANGLE,
        "the angle were in degrees; the spec's is in radians",
        lambda right, axis, angle: right(axis, math.radians(angle)),
        cause="degrees",
    ),
    Fault(
        "short-axis-is-no-turn",
        _AXIS_ANGLE,
        "an axis shorter than {size} gave no turn",
        lambda _, axis, angle: NO_TURN,
        zone=lambda axis, angle: length(axis),
        size=Size(1e-3, 0.05),
        cause="short-vector-is-zero",
    ),
    Fault(
        "small-turn-is-no-turn",
        _AXIS_ANGLE,
        "an angle under {size} were ignored",
        lambda _, axis, angle: NO_TURN,
        zone=lambda axis, angle: abs(angle),
        size=Size(1e-6, 0.05),
        cause="small-rotation-ignored",
    ),
    Fault(
        "product-reversed",
        "moud.quat.mul",
        "q turned first, as in JPL's convention; in Hamilton's r does",
        lambda right, q, r: right(r, q),
    ),
    Fault(
        "product-by-component",
        "moud.quat.mul",
        "the components were multiplied in pairs",
        lambda _, q, r: q * r,
    ),
    Fault(
        "product-adds-dot",
        "moud.quat.mul",
        "w were the whole dot product; the x, y and z terms are subtracted",
        lambda right, q, r: [*right(q, r)[:3], dot(q, r)],
    ),
    Fault(
        "inverse-negates-all",
        "moud.quat.inverse",
        "all four components were negated, or none, which is the same rotation",
        lambda _, q: -q,
    ),
    Fault(
        "rotate-by-inverse",
        _ROTATE,
        "the vector were turned the other way, by q* v q",
        lambda right, q, v: right(conjugate(q), v),
    ),
    Fault(
        "rotate-one-sided",
        _ROTATE,
        "it were q v, without the closing q*",
        lambda _, q, v: product(q, Vec((*v, 0.0)))[:3],
    ),
    Fault(
        "rotate-without-two",
        _ROTATE,
        "the factor 2 were missing from v + 2 w (u x v) + 2 u x (u x v)",
        lambda _, q, v: v + (swing := cross(q[:3], v)) * q.w + cross(q[:3], swing),
    ),
    Fault(
        "rotate-normalises",
        _ROTATE,
        "the vector were made unit, as by a product that normalises",
        lambda right, q, v: unit(right(q, v)),
    ),
    Fault(
        "straight-blend",
        _SLERP,
        "it were a normalised straight blend, whose speed is uneven",
        _blending(_nlerp),
    ),
    Fault(
        "straight-blend-not-normalised",
        _SLERP,
        "the components were blended straight and not normalised",
        _blending(lambda q, r, t: _straight(q, _nearer(q, r), t)),
    ),
    Fault(
        "long-way-round",
        _SLERP,
        "it could go the long way round; negate one end when the dot product is negative",
        _blending(lambda q, r, t: _along_arc(q, r, t) if -1 + 1e-6 < dot(q, r) < 0 else _slerp(q, r, t)),
    ),
    Fault(
        "shortcut-skips-sign",
        _SLERP,
        "the straight blend for close ends forgot to negate one when the dot product is negative",
        _blending(lambda q, r, t: unit(_straight(q, r, t)) if dot(q, r) < -0.9995 else _slerp(q, r, t)),
    ),
    Fault(
        "slerp-of-equal-ends-unguarded",
        _SLERP,
        "it divided by the sine of the arc, which is 0 for equal ends",
        _blending(lambda q, r, t: _slerp(q, r, t) * (1 if abs(dot(q, r)) < 1 else math.nan)),
        noisy=True,
    ),
    Fault(
        "straight-blend-zone-too-wide",
        _SLERP,
        "the straight blend were used until 1 - dot reaches {size}; core allows 0.0005",
        _blending(_nlerp),
        zone=_apart,
        size=Size(0.005, 0.2, 0.0005),
    ),
    Fault(
        "shortcut-not-normalised",
        _SLERP,
        "the straight blend, used until 1 - dot reaches {size}, were not normalised",
        _blending(lambda q, r, t: _straight(q, _nearer(q, r), t)),
        zone=_apart,
        size=Size(0.0005, 0.2),
    ),
    Fault(
        "close-ends-give-start",
        _SLERP,
        "it returned the start until 1 - dot reaches {size}",
        _blending(lambda q, r, t: q),
        zone=_apart,
        size=Size(1e-6, 0.2),
    ),
    Fault(
        "straight-blend-shortcut",
        _SLERP,
        "a straight blend were used until 1 - dot reaches {size}, which only core allows",
        _blending(_nlerp),
        zone=_apart,
        size=Size(0.0005, 0.0005),
        level="strict",
    ),
]
