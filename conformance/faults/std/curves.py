"""Curves, easings and colour."""

from typing import Any

from mathspec import Vec
from mathspec.kit import Fault

from .numbers import everywhere


def _first_half_backwards(right: Any, t: float) -> float:
    return float(right(0.5 - t if t < 0.5 else t))


def _negative_hue(right: Any, rgb: Vec) -> Vec:
    hue, *rest = right(rgb)
    return Vec([hue - 1 if rgb.x > rgb.z > rgb.y else hue, *rest])


def _no_grey(right: Any, rgb: Vec) -> Any:
    return right(rgb) * Vec((float("nan") if max(rgb) == min(rgb) else 1, 1, 1))


faults = [
    Fault(
        "cubic-without-threes",
        everywhere("cubic_bezier"),
        "the two inner points lacked their factor of 3",
        lambda right, a, b, c, d, t: right(a, b / 3, c / 3, d, t),
    ),
    Fault(
        "hermite-end-tangent-negated",
        everywhere("hermite"),
        "the tangent at the end pointed backwards",
        lambda right, a, da, b, db, t: right(a, da, b, -db, t),
    ),
    Fault(
        "catmull-rom-without-half",
        everywhere("catmull_rom"),
        "the factor of one half were left out",
        lambda right, *args: right(*args) * 2,
    ),
    Fault(
        "easing-not-turned-over",
        "std.ease.*[!n]_out",
        "it were f(1 - t), which runs from 1 to 0; it is 1 - f(1 - t)",
        lambda right, t: 1 - right(t),
    ),
    Fault(
        "easing-is-the-other-way",
        "std.ease.*_in std.ease.*[!n]_out",
        "in and out were exchanged",
        lambda right, t: 1 - right(1 - t),
    ),
    Fault(
        "easing-first-half-backwards",
        "std.ease.*_in_out",
        "the first half ran backwards, from 0.5 to 0",
        _first_half_backwards,
    ),
    Fault(
        "srgb-as-gamma",
        "std.color.srgb_to_linear",
        "it were a plain power of 2.2",
        lambda _, c: c**2.2,
    ),
    Fault(
        "srgb-without-line",
        "std.color.linear_to_srgb",
        "the straight part near black were left out",
        lambda _, c: 1.055 * c ** (1 / 2.4) - 0.055,
    ),
    Fault(
        "srgb-converts-alpha",
        "std.color.*_rgba",
        "alpha were converted too",
        lambda right, c: Vec([*right(c)[:3], right(c[::-1])[0]]),
    ),
    Fault(
        "hue-left-negative",
        "std.color.rgb_to_hs[vl].fraction",
        "a hue between magenta and red were left negative",
        _negative_hue,
    ),
    Fault("grey-has-no-hue", "std.color.rgb_to_*", "it divided by a grey's chroma, which is 0", _no_grey),
    Fault(
        "hue-runs-backwards",
        "std.color.hs[vl]_to_rgb.*",
        "green and blue were exchanged",
        lambda right, c: Vec(right(c)[i] for i in (0, 2, 1)),
    ),
]
