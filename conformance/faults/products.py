"""Dot and cross products, projections and reflections."""

from mathspec import Vec
from mathspec.kit import Fault, Size

from .parts import dot, length, perp_dot, saturate

_PROJECT, _REFLECT = "tecs.vec2.project", "tecs.vec2.reflect"


def _share(v: Vec, axis: Vec) -> float:
    return dot(v, axis) / (dot(axis, axis) or 1)


faults = [
    Fault(
        "dot-drops-last",
        "moud.vec3.dot fx2d.FxVec[34]?.dot",
        "the last component were left out",
        lambda _, a, b: dot(Vec(a[:-1]), Vec(b[:-1])),
        cause="last-component",
    ),
    Fault(
        "dot-of-directions",
        "tecs.vec2.dot moud.vec3.dot",
        "both vectors were made unit first",
        lambda _, a, b: dot(a, b) / (length(a) * length(b) or 1),
    ),
    Fault(
        "cross-adds",
        "tecs.vec2.cross fx2d.FxVec2?.cross",
        "the two products were added; it is ax by - ay bx",
        lambda _, a, b: a.x * b.y + a.y * b.x,
    ),
    Fault(
        "cross-unsigned",
        "tecs.vec2.cross fx2d.FxVec2?.cross",
        "the sign were dropped",
        lambda _, a, b: abs(perp_dot(a, b)),
    ),
    Fault(
        "small-cross-is-zero",
        "tecs.vec2.cross fx2d.FxVec2d.cross",
        "an answer under {size} were snapped to zero",
        lambda _, a, b: 0.0,
        zone=lambda a, b: abs(perp_dot(a, b)),
        size=Size(1e-9, 0.01),
    ),
    Fault(
        "cross-left-handed",
        "moud.vec3.cross",
        "the axes were left-handed, giving b x a",
        lambda right, a, b: right(b, a),
    ),
    Fault(
        "cross-middle-sign",
        "moud.vec3.cross",
        "y were ax bz - az bx; it is az bx - ax bz",
        lambda right, a, b: right(a, b) * Vec((1, -1, 1)),
    ),
    Fault(
        "project-axis-assumed-unit",
        _PROJECT,
        "the axis were taken to be unit; it may have any length",
        lambda _, v, axis: axis * dot(v, axis),
        cause="assumed-unit",
    ),
    Fault(
        "project-divides-by-length",
        _PROJECT,
        "it divided by the axis's length, and not by its square",
        lambda _, v, axis: axis * (dot(v, axis) / (length(axis) or 1)),
    ),
    Fault(
        "project-unguarded",
        _PROJECT,
        "a zero axis were divided by, or refused; it should give zero",
        lambda _, v, axis: axis * (dot(v, axis) / dot(axis, axis)),
    ),
    Fault(
        "project-zero-axis-keeps",
        _PROJECT,
        "a zero axis left the vector as it is; it should give zero",
        lambda right, v, axis: right(v, axis) if any(axis) else v,
    ),
    Fault(
        "project-onto-segment",
        _PROJECT,
        "the answer were kept between zero and the tip of the axis",
        lambda _, v, axis: axis * saturate(_share(v, axis)),
    ),
    Fault(
        "project-rejects",
        _PROJECT,
        "it gave the part across the axis",
        lambda right, v, axis: v - right(v, axis),
    ),
    Fault(
        "project-short-axis-is-zero",
        _PROJECT,
        "an axis shorter than {size} counted as zero; only zero itself does",
        lambda _, v, axis: v * 0,
        zone=lambda v, axis: length(axis),
        size=Size(1e-3, 0.05),
        cause="short-vector-is-zero",
    ),
    Fault(
        "project-epsilon-added",
        _PROJECT,
        "{size} were added to the axis's squared length; test for zero instead",
        lambda _, v, axis, epsilon: axis * (dot(v, axis) / (dot(axis, axis) + epsilon)),
        size=Size(1e-12, 1e-3),
    ),
    Fault(
        "reflect-normal-assumed-unit",
        _REFLECT,
        "the normal were taken to be unit; it may have any length",
        lambda _, v, n: v - n * (2 * dot(v, n)),
        cause="assumed-unit",
    ),
    Fault(
        "reflect-slides",
        _REFLECT,
        "the factor 2 were missing, so that the vector slides along the surface",
        lambda _, v, n: v - n * _share(v, n),
    ),
    Fault(
        "reflect-about-normal",
        _REFLECT,
        "it mirrored about the normal, and not off the surface",
        lambda right, v, n: -right(v, n) if any(n) else v,
    ),
    Fault(
        "reflect-one-sided",
        _REFLECT,
        "a vector that leaves the surface were not reflected",
        lambda right, v, n: right(v, n) if dot(v, n) < 0 else v,
    ),
    Fault(
        "reflect-unguarded",
        _REFLECT,
        "a zero normal were divided by, or refused; it should change nothing",
        lambda _, v, n: v - n * (2 * dot(v, n) / dot(n, n)),
    ),
    Fault(
        "reflect-zero-normal-stops",
        _REFLECT,
        "a zero normal gave zero; it should change nothing",
        lambda right, v, n: right(v, n) if any(n) else n,
    ),
    Fault(
        "reflect-short-normal-is-zero",
        _REFLECT,
        "a normal shorter than {size} counted as zero; only zero itself does",
        lambda _, v, n: v,
        zone=lambda v, n: length(n),
        size=Size(1e-3, 0.05),
        cause="short-vector-is-zero",
    ),
]
