"""Shapes that are built when they should be refused, and the reverse. Every operation on a shape builds one."""

import math

from mathspec.kit import Fault

from .arrays import raising
from .parts import perp_dot
from .shape_model import Shape, corners, shape_fault, signed_area

_EVERY = "fx2d.FxShape.*"


def _one_way(crosses: list[float], slack: float = 0.0) -> bool:
    return min(crosses) >= -slack or max(crosses) <= slack


def _crosses(shape: Shape) -> list[float]:
    return [perp_dot(a, b) for a, b in corners(shape.given)]


def _original_rectangle(shape: Shape) -> None:
    if shape.kind == "rectangle" and shape.zero / 4 < abs(signed_area(shape.given)) <= 4 * shape.zero:
        raise RuntimeError("no area")
    Shape.check_area(shape)


def _unchecked(_: Shape) -> None:
    """In the place of a check that a port leaves out."""


faults = [
    shape_fault(
        "convex-by-signs-alone",
        _EVERY,
        "an outline were convex whenever no two turns go opposite ways, "
        "which lets in stars, doubled outlines and dents behind a repeated vertex",
        {"is_convex": lambda s: _one_way(_crosses(s))},
        erratum="convexity",
        any_value=True,
    ),
    shape_fault(
        "rectangle-runtime-error",
        _EVERY,
        "a tiny rectangle were runtime_error; it is invalid_argument",
        {"check_area": _original_rectangle},
        erratum="rectangle-error",
    ),
    shape_fault(
        "convexity-unchecked",
        _EVERY,
        "convexity were not checked; a concave outline is invalid_argument",
        {"is_convex": lambda s: True},
        any_value=True,
    ),
    shape_fault(
        "winding-unchecked",
        _EVERY,
        "an outline could go round more than once, as a star does",
        {"is_convex": lambda s: _one_way(s.turns())},
        any_value=True,
    ),
    shape_fault(
        "shallow-dent-accepted",
        _EVERY,
        "a dent of under 0.001 rad counted as straight",
        {"is_convex": lambda s: _one_way(s.turns(), 1e-3) and sum(map(abs, s.turns())) < 3 * math.pi},
        any_value=True,
    ),
    shape_fault(
        "collinear-refused",
        _EVERY,
        "collinear or repeated vertices were refused; they are fine",
        {"is_convex": lambda s: Shape.is_convex(s) and all(_crosses(s))},
    ),
    shape_fault(
        "one-order-only",
        _EVERY,
        "a clockwise outline were refused; either order is fine",
        {"is_convex": lambda s: Shape.is_convex(s) and signed_area(s.given) > 0},
    ),
    shape_fault(
        "only-zero-is-too-small",
        _EVERY,
        "only a size of exactly 0 were refused; up to 1e-6 counts as zero",
        {"zero": 0.0},
        any_value=True,
    ),
    shape_fault(
        "size-unchecked",
        _EVERY,
        "a circle, capsule or edge with no size were built; it is invalid_argument",
        {"check_size": _unchecked},
        any_value=True,
    ),
    shape_fault(
        "negative-skin-accepted",
        _EVERY,
        "a polygon's negative skin were not refused; it is invalid_argument",
        {
            "check_signs": lambda s: (
                None if s.type == "Polygon" and min(s.recipe.size or [0]) >= 0 else Shape.check_signs(s)
            )
        },
        any_value=True,
    ),
    shape_fault(
        "negative-size-accepted",
        _EVERY,
        "a rectangle's negative size were not refused; it is invalid_argument",
        {"check_signs": lambda s: None if s.kind == "rectangle" and s.skin >= 0 else Shape.check_signs(s)},
        any_value=True,
    ),
    Fault(
        "bad-shape-is-runtime-error",
        _EVERY,
        "a shape that cannot be built were runtime_error; it is invalid_argument",
        raising(RuntimeError, ValueError),
    ),
]
