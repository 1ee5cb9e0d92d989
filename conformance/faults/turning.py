"""Turning vectors in the plane."""

import math
from collections.abc import Callable
from typing import Any

from mathspec import Vec
from mathspec.kit import Fault, Size

from .parts import Formula, to_f32, turned

_RADIANS_F64 = "tecs.vec2.rotate fx2d.FxVec2d.rotate*_rad"
_RADIANS = f"{_RADIANS_F64} fx2d.FxVec2f.rotate*_rad fx2d.FxVec2fArray.rotate*_rad"
_DEGREES_F64 = "fx2d.FxVec2d.rotate fx2d.FxVec2d.rotate_inplace"
_DEGREES = "fx2d.FxVec2?.rotate fx2d.FxVec2*.rotate_inplace"


def _each(turn: Callable[[Vec, float, float], Any], *, degrees: bool = True) -> Formula:
    """`turn` takes a vector, a cosine and a sine. Without `degrees`, no operation converts its angle."""

    def formula(right: Any, value: Vec, angle: float) -> Any:
        if degrees and not right.id.endswith(("_rad", "vec2.rotate")):
            angle = math.radians(angle)
        cos, sin = math.cos(angle), math.sin(angle)
        return [turn(v, cos, sin) for v in value] if "Array" in right.id else turn(value, cos, sin)

    return formula


faults = [
    Fault(
        "rotate-takes-degrees",
        _RADIANS,
        "the angle were in degrees; the spec's is in radians",
        lambda right, v, angle: right(v, math.radians(angle)),
        cause="degrees",
    ),
    Fault(
        "rotate-takes-radians",
        _DEGREES,
        "the angle were in radians; this one takes degrees",
        _each(turned, degrees=False),
        cause="radians",
    ),
    Fault(
        "rotate-clockwise",
        f"{_RADIANS} {_DEGREES}",
        "a positive angle turned clockwise; it turns +x toward +y",
        lambda right, v, angle: right(v, -angle),
        cause="clockwise",
    ),
    Fault(
        "rotate-uses-new-x",
        f"{_RADIANS} {_DEGREES}",
        "y were worked out from the new x; keep the old one",
        _each(lambda v, cos, sin: [(x := v.x * cos - v.y * sin), x * sin + v.y * cos]),
    ),
    Fault(
        "rotate-adds-both",
        f"{_RADIANS} {_DEGREES}",
        "x were x cos + y sin; it is x cos - y sin",
        _each(lambda v, cos, sin: [v.x * cos + v.y * sin, v.x * sin + v.y * cos]),
    ),
    Fault(
        "rotate-sine-for-cosine",
        _RADIANS,
        "the sine and the cosine were swapped",
        _each(lambda v, cos, sin: turned(v, sin, cos)),
    ),
    Fault(
        "rotate-sine-from-cosine",
        _RADIANS_F64,
        "the sine were taken as sqrt(1 - cos^2), which has no sign",
        _each(lambda v, cos, sin: turned(v, cos, math.sqrt(1 - cos * cos))),
    ),
    Fault(
        "rotate-f32-trigonometry",
        _RADIANS_F64,
        "the sine and cosine were rounded to f32 inside this f64 function",
        _each(lambda v, cos, sin: turned(v, to_f32(cos), to_f32(sin))),
        cause="f32-inside",
    ),
    Fault(
        "rotate-by-sinf",
        _RADIANS_F64,
        "it called sinf and cosf, which work in f32, inside this f64 function",
        lambda _, v, angle: turned(v, to_f32(math.cos(to_f32(angle))), to_f32(math.sin(to_f32(angle)))),
        cause="f32-inside",
    ),
    Fault(
        "small-rotation-ignored",
        _RADIANS_F64,
        "an angle under {size} were ignored",
        lambda _, v, angle: v,
        zone=lambda v, angle: abs(angle),
        size=Size(1e-6, 0.05),
    ),
    Fault(
        "small-angle-approximation",
        _RADIANS_F64,
        "an angle under {size} took cos = 1 and sin = angle",
        lambda _, v, angle: turned(v, 1, angle),
        zone=lambda v, angle: abs(angle),
        size=Size(1e-3, 0.3),
    ),
    Fault(
        "quarter-turns-snapped",
        _RADIANS_F64,
        "an angle within {size} rad of a quarter turn were snapped to it",
        lambda right, v, angle: right(v, angle - math.remainder(angle, math.pi / 2)),
        zone=lambda v, angle: abs(math.remainder(angle, math.pi / 2)),
        size=Size(1e-6, 0.05),
    ),
    Fault(
        "quarter-turns-snapped-in-degrees",
        _DEGREES_F64,
        "an angle within {size} rad of a quarter turn were snapped to it",
        lambda right, v, angle: right(v, angle - math.remainder(angle, 90)),
        zone=lambda v, angle: math.radians(abs(math.remainder(angle, 90))),
        size=Size(1e-6, 0.05),
        cause="quarter-turns-snapped",
    ),
    Fault(
        "degrees-by-short-pi",
        _DEGREES_F64,
        "pi were {size}",
        lambda _, v, angle, pi: turned(v, math.cos(angle * pi / 180), math.sin(angle * pi / 180)),
        size=Size(3.14159265, 3.15, 3.13),
        cause="short-pi",
    ),
    Fault(
        "whole-degrees",
        _DEGREES,
        "the angle were cut to whole degrees",
        lambda right, v, angle: right(v, float(math.trunc(angle))),
    ),
    Fault(
        "perp-other-way",
        "fx2d.FxVec2*.perp fx2d.FxVec2*.perpCW fx2d.FxVec2fArray.perp_inplace",
        "the quarter turn went the other way; perp is (-y, x) and perpCW is (y, -x)",
        lambda right, v: -right(v),
    ),
    Fault(
        "perp-uses-new-x",
        "fx2d.FxVec2fArray.perp_inplace",
        "y were set from the new x; keep the old one",
        lambda _, points: [[-p.y, -p.y] for p in points],
    ),
]
