"""Constants, components, and what is a copy and what a view."""

import math

from mathspec.kit import Fault

from .parts import Formula, limits, to_f32, turned


def _fill_x(right: Formula, value: float) -> list[float]:
    return [right(value)[0], *right(0)[1:]]


faults = [
    Fault(
        "pi-of-f32",
        "fx2d.FxPid",
        "the f64 constant were made from the f32 one",
        lambda right: to_f32(right()),
    ),
    Fault("pi-of-six-digits", "fx2d.FxPi?", "pi were 3.14159", lambda _: 3.14159, cause="short-pi"),
    Fault(
        "infinity-is-largest",
        "fx2d.FxInfinity?",
        "infinity were the largest finite number",
        lambda right: float(limits(right.precision).max),
    ),
    Fault(
        "xy-is-a-copy",
        "fx2d.FxVec3?.xy.write_through",
        "xy() gave a copy; it is a view, and writing to it changes the vector",
        lambda _, v, xy: v,
    ),
    Fault(
        "get-xy-is-a-view",
        "fx2d.FxVec3?.get_xy.write_through",
        "get_xy() gave a view; it is a copy",
        lambda _, v, xy: [*xy, v.z],
    ),
    Fault(
        "set-xy-clears-theta",
        "fx2d.FxVec3?.set_xy",
        "setting the position cleared the third component",
        lambda _, v, xy: [*xy, 0.0],
    ),
    Fault(
        "setter-changes-a-copy",
        "fx2d.FxVec*.set_?",
        "the setter changed a copy of the vector",
        lambda _, v, value: v,
    ),
    Fault(
        "theta-wrapped",
        "fx2d.FxVec3?.set_theta",
        "theta were wrapped as it is stored",
        lambda right, v, angle: right(v, math.remainder(angle, math.tau)),
    ),
    Fault(
        "fill-sets-x-only",
        "fx2d.FxVec?[fd].fill",
        "only x were filled",
        _fill_x,
    ),
    Fault(
        "integer-fill-sets-x-only",
        "fx2d.FxVec*ui*.fill",
        "only x were filled",
        _fill_x,
        level="strict",
        cause="fill-sets-x-only",
    ),
    Fault(
        "bytes-are-signed",
        "fx2d.FxVec4ui8.[xyza]",
        "the bytes were signed, and so went negative from 128",
        lambda right, v: (right(v) + 128) % 256 - 128,
        cause="signed",
    ),
    Fault(
        "unsigned-is-signed",
        "fx2d.FxVec2ui.[xy]",
        "the integers were signed, and so went negative from 2^31",
        lambda right, v: (right(v) + 2**31) % 2**32 - 2**31,
        cause="signed",
    ),
    Fault(
        "rotate-changes-receiver",
        "fx2d.FxVec2?.rotate_rad.receiver",
        "it changed the vector that it was called on; it returns a new one",
        lambda _, v, angle: turned(v, math.cos(angle), math.sin(angle)),
        cause="changes-receiver",
    ),
    Fault(
        "rotate-changes-array",
        "fx2d.FxVec2fArray.rotate_rad.receiver",
        "it changed the array that it was called on; it returns a new one",
        lambda _, a, angle: [turned(v, math.cos(angle), math.sin(angle)) for v in a],
        cause="changes-receiver",
    ),
    Fault(
        "perp-changes-array",
        "fx2d.FxVec2fArray.perp.receiver",
        "it changed the array that it was called on; it returns a new one",
        lambda _, a: [[-v.y, v.x] for v in a],
        cause="changes-receiver",
    ),
    Fault(
        "add-changes-array",
        "fx2d.FxArray.*.add.receiver",
        "it changed the array that it was called on; it returns a new one",
        lambda right, a, b: right(a, b) + b,
        cause="changes-receiver",
    ),
    Fault(
        "in-place-changes-a-copy",
        "fx2d.FxVec2*.rotate_inplace* fx2d.FxArray.f32.*_scalar_inplace",
        "it changed a copy, and left what it was called on as it was",
        lambda _, value, other: value,
    ),
    Fault(
        "scalar-on-the-wrong-side",
        "fx2d.FxVec2?.scalar_sub fx2d.FxArray.f??.scalar_sub",
        "s - v were worked out as v - s",
        lambda right, s, v: -right(s, v),
    ),
    Fault(
        "scalar-divides",
        "fx2d.FxVec2?.scalar_div fx2d.FxArray.f??.scalar_div",
        "s / v were worked out as v / s",
        lambda _, s, v: v / s if v else v,
        cause="scalar-on-the-wrong-side",
    ),
    Fault(
        "scalar-added-to-x-only",
        "fx2d.FxVec2?.add_scalar",
        "the number were added to x alone",
        lambda _, v, s: [v.x + s, v.y],
    ),
]
