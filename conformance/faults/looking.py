"""Rotations from directions: looking at something, and turning one direction onto another."""

import math
from collections.abc import Callable
from typing import Any

from mathspec import Record, Vec
from mathspec.kit import Fault, Size

from ..backends.pure.moud.quat import Quat
from ..backends.pure.moud.vec3 import Vec3
from .parts import (
    NO_TURN,
    Formula,
    X,
    Y,
    Z,
    about,
    angle_between,
    conjugate,
    cross,
    dot,
    frame,
    length,
    product,
    unit,
)

_LOOK = "moud.quat.lookAt moud.cframe.new.lookAt moud.cframe.lookAt.*"
_FRAME_LOOK, _FROM_TO = "moud.cframe.new.lookAt moud.cframe.lookAt.*", "moud.quat.fromTo"


def _looking(look: Callable[[Vec, Vec], Vec]) -> Formula:
    """`look` takes a forward that is not zero, and an up. It serves every form of lookAt."""

    def formula(right: Any, first: Any, second: Any) -> Any:
        if right.id == "moud.quat.lookAt":
            return look(first, second or Y) if any(first) else NO_TURN
        eye = first.position if isinstance(first, Record) else first
        return frame(eye, look(second - eye, Y) if second != eye else NO_TURN)

    return formula


def _look(forward: Vec, up: Vec) -> Vec:
    return Vec(Quat.look_at(Vec3(*forward), Vec3(*up)))


def _from_to(a: Vec, b: Vec) -> Vec:
    return Vec(Quat.from_to(Vec3(*a), Vec3(*b)))


def _by_trace(right: Vec, up: Vec, back: Vec) -> Vec:
    """The branch of a matrix's quaternion that divides by w."""
    w = math.sqrt(max(0, 1 + right.x + up.y + back.z)) / 2
    return Vec((*Vec((up.z - back.y, back.x - right.z, right.y - up.x)) / (4 * w), w))


def _trace_only(forward: Vec, up: Vec) -> Vec:
    right = Vec(Vec3(*forward).perpendicular(Vec3(*up)))
    return _by_trace(right, cross(-unit(forward), right), -unit(forward))


def _zero_right_along_up(forward: Vec, up: Vec) -> Vec:
    if any(cross(forward, up)):
        return _look(forward, up)
    return _by_trace(X * 0, X * 0, -unit(forward))


def _halfway(a: Vec, b: Vec) -> Vec:
    return Vec((*cross(a, b), 1 + dot(a, b)))


def _from_opposite(a: Vec, b: Vec) -> float:
    return angle_between(a, -b) if any(a) and any(b) else math.inf


def _half_turn(_: Any, a: Vec, b: Vec) -> Vec:
    return _from_to(a, -a)


faults = [
    Fault(
        "look-along-plus-z",
        _LOOK,
        "forward were +z; the spec's is -z",
        _looking(lambda forward, up: _look(-forward, up)),
        cause="plus-z-forward",
    ),
    Fault(
        "look-along-plus-x",
        _LOOK,
        "forward were +x; the spec's is -z",
        _looking(lambda forward, up: product(_look(forward, up), about(Y, math.pi / 2))),
    ),
    Fault(
        "look-as-view-matrix",
        _LOOK,
        "it gave the inverse rotation, as a view matrix has",
        _looking(lambda forward, up: conjugate(_look(forward, up))),
    ),
    Fault(
        "look-upside-down",
        _LOOK,
        "right were up x forward; it is forward x up",
        _looking(lambda forward, up: _look(forward, -up)),
    ),
    Fault(
        "look-with-z-up",
        _LOOK,
        "up were +z by default; the spec's is +y",
        _looking(lambda forward, up: _look(forward, Z if up is Y else up)),
    ),
    Fault(
        "look-by-shortest-turn",
        _LOOK,
        "it took the shortest turn from -z and left the roll to chance",
        _looking(lambda forward, up: _from_to(-Z, forward)),
    ),
    Fault(
        "look-ignores-up",
        "moud.quat.lookAt",
        "up were ignored, and always +y",
        lambda right, forward, up: right(forward, Y),
    ),
    Fault(
        "look-along-up-is-short",
        _LOOK,
        "looking along up left a zero right vector, and so a short quaternion",
        _looking(_zero_right_along_up),
    ),
    Fault(
        "look-along-up-unguarded",
        _LOOK,
        "looking along up divided by the zero length of forward x up",
        _looking(lambda forward, up: _look(forward, up) * (1 if any(cross(forward, up)) else math.nan)),
    ),
    Fault(
        "look-along-up-gives-up",
        _LOOK,
        "looking along up gave no rotation; it should still face forward",
        _looking(lambda forward, up: _look(forward, up) if any(cross(forward, up)) else NO_TURN),
    ),
    Fault(
        "look-pole-zone-too-wide",
        "moud.quat.lookAt",
        "another up were used within {size} rad of the line of up; core allows 1e-6",
        _looking(lambda forward, up: _look(forward, Z if abs(unit(forward).z) < 0.9 else X)),
        zone=lambda forward, up: length(cross(unit(forward), unit(up or Y))),
        size=Size(0.045, 0.3),
    ),
    Fault(
        "look-by-trace-only",
        _LOOK,
        "the matrix became a quaternion by dividing by w, which fails near a half turn",
        _looking(_trace_only),
        noisy=True,
    ),
    Fault(
        "look-at-direction",
        _FRAME_LOOK,
        "the target were a direction; it is a point",
        lambda right, f, target: frame(right(f, target).position, _look(target, Y)),
    ),
    Fault(
        "look-loses-position",
        _FRAME_LOOK,
        "the frame's position were dropped",
        lambda right, f, target: frame(X * 0, right(f, target).rotation),
    ),
    Fault(
        "look-at-self-keeps-rotation",
        "moud.cframe.lookAt.method",
        "looking at its own position kept the frame's rotation; it gives none",
        lambda right, f, target: f if f.position == target else right(f, target),
    ),
    Fault("from-to-backwards", _FROM_TO, "it turned b onto a", lambda right, a, b: right(b, a)),
    Fault(
        "from-to-assumes-unit",
        _FROM_TO,
        "both vectors were taken to be unit; they may have any length",
        lambda _, a, b: unit(_halfway(a, b)),
        cause="assumed-unit",
    ),
    Fault(
        "from-to-not-normalised",
        _FROM_TO,
        "(a x b, 1 + a.b) were not normalised",
        lambda _, a, b: _halfway(unit(a), unit(b)),
    ),
    Fault(
        "from-to-turns-twice",
        _FROM_TO,
        "it were (a x b, a.b), which turns twice as far",
        lambda right, a, b: product(right(a, b), right(a, b)),
    ),
    Fault(
        "opposite-unhandled",
        _FROM_TO,
        "opposite directions had no case of their own, so that rounding picks the turn",
        lambda _, a, b: (q := _halfway(unit(a), unit(b))) / (length(q) or math.nan),
        noisy=True,
    ),
    Fault(
        "opposite-is-no-turn",
        _FROM_TO,
        "opposite directions gave no turn; they need a half turn",
        lambda right, a, b: NO_TURN if _from_opposite(a, b) < 1e-7 else right(a, b),
    ),
    Fault(
        "opposite-about-fixed-axis",
        _FROM_TO,
        "opposite directions always turned about y, which need not be square to them",
        lambda right, a, b: about(Y, math.pi) if _from_opposite(a, b) < 1e-7 else right(a, b),
    ),
    Fault(
        "from-to-snaps-to-no-turn",
        _FROM_TO,
        "directions within {size} rad gave no turn; core allows 4.5e-5",
        lambda _, a, b: NO_TURN,
        zone=angle_between,
        size=Size(1.4e-3, 0.3, 4.5e-5),
    ),
    Fault(
        "from-to-snaps-to-half-turn",
        _FROM_TO,
        "directions within {size} rad of opposite gave a half turn; core allows 4.5e-5",
        _half_turn,
        zone=_from_opposite,
        size=Size(1.4e-3, 0.3, 4.5e-5),
    ),
    Fault(
        "from-to-snap-shortcut",
        _FROM_TO,
        "directions within {size} rad gave no turn, which only core allows",
        lambda _, a, b: NO_TURN,
        zone=angle_between,
        size=Size(4e-5, 4.5e-5),
        level="strict",
    ),
]
