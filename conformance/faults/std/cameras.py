"""Views, projections and windows."""

import math

from mathspec import Record, Vec
from mathspec.kit import Fault

from ..parts import Formula, cross, length, unit
from .matrices import transposed, with_entries, with_offset


def _unnormalised_side(right: Formula, eye: Vec, target: Vec, up: Vec) -> Vec:
    view, sine = right(eye, target, up), length(cross(unit(target - eye), unit(up)))
    return Vec((view[0] * sine, view[1] * sine, *view[2:]))


def _up_as_given(right: Formula, eye: Vec, target: Vec, up: Vec) -> Vec:
    view = right(eye, target, up)
    return Vec((view[0], Vec((*unit(up), -(unit(up) @ eye))), *view[2:]))


def _changed(change: Formula) -> Formula:
    """The right matrix, with the entries that `change` gives for it."""
    return lambda right, *args: with_entries(m := right(*args), change(m))


def _by_whole_length(right: Formula, m: Vec) -> Vec:
    return Vec(
        Record(normal=plane.normal / (size := math.hypot(1, plane.d)), d=plane.d / size) for plane in right(m)
    )


_BY_ANGLE = "std.camera.perspective.* std.camera.perspective_infinite.*"
_FINITE = "std.camera.perspective.{0} std.camera.frustum.{0} std.camera.orthographic.{0}"

faults = [
    Fault(
        "view-translation-not-turned",
        "std.camera.look_at.* std.camera.look_to.*",
        "the translation were minus the eye; the view's axes must turn it too",
        lambda right, eye, *rest: with_offset(right(eye, *rest), -eye),
    ),
    Fault(
        "view-axes-as-columns",
        "std.camera.look_at.* std.camera.look_to.*",
        "the axes were written as columns; a view has them as rows",
        _changed(lambda m: {(i, j): transposed(m)[i][j] for i in range(3) for j in range(3)}),
    ),
    Fault(
        "view-side-not-unit",
        "std.camera.look_at.*",
        "the cross product with up were not made unit, which it is only if up is square to the view",
        _unnormalised_side,
    ),
    Fault(
        "view-up-as-given", "std.camera.look_at.*", "up were used as the y axis as it is given", _up_as_given
    ),
    Fault(
        "view-other-hand",
        "std.camera.look_at.* std.camera.frame_at.*",
        "it faced the other way along its z, as the other hand's variant does",
        lambda right, eye, target, up: right(eye, eye * 2 - target, up),
    ),
    Fault(
        "fov-not-halved",
        _BY_ANGLE,
        "it took the tangent of the whole field of view, and not of half",
        lambda right, fov, *rest: right(2 * fov, *rest),
    ),
    Fault(
        "fov-horizontal",
        _BY_ANGLE,
        "the field of view were the horizontal one",
        lambda right, fov, aspect, *rest: right(2 * math.atan(math.tan(fov / 2) / aspect), aspect, *rest),
    ),
    Fault(
        "aspect-inverted",
        _BY_ANGLE,
        "the aspect were height over width",
        lambda right, fov, aspect, *rest: right(fov, 1 / aspect, *rest),
    ),
    Fault(
        "perspective-keeps-last-one",
        "std.camera.perspective.* std.camera.frustum.*",
        "it started from the identity, and left the last entry at 1",
        _changed(lambda _: {(3, 3): 1.0}),
    ),
    Fault(
        "perspective-depth-not-doubled",
        "std.camera.perspective.?h_no std.camera.frustum.?h_no",
        "the depth's offset lacked its factor of 2",
        _changed(lambda m: {(2, 3): m[2][3] / 2}),
    ),
    Fault(
        "depth-from-zero",
        _FINITE.format("?h_no"),
        "depth ran from 0 to 1, as in the `zo` variant",
        _changed(lambda m: {(2, j): (m[2][j] + m[3][j]) / 2 for j in range(4)}),
    ),
    Fault(
        "depth-from-minus-one",
        _FINITE.format("?h_zo"),
        "depth ran from -1 to 1, as in the `no` variant",
        _changed(lambda m: {(2, j): 2 * m[2][j] - m[3][j] for j in range(4)}),
    ),
    Fault(
        "frustum-shift-of-other-hand",
        "std.camera.frustum.*",
        "the off-centre terms had the other hand's sign",
        _changed(lambda m: {(0, 2): -m[0][2], (1, 2): -m[1][2]}),
    ),
    Fault(
        "orthographic-shift-not-negated",
        "std.camera.orthographic.*",
        "the box's centre were added, and not taken away",
        _changed(lambda m: {(0, 3): -m[0][3], (1, 3): -m[1][3]}),
    ),
    Fault(
        "project-ignores-corner",
        "std.camera.project.* std.camera.unproject.*",
        "the viewport's corner were at 0, 0",
        lambda right, point, m, viewport: right(point, m, viewport * Vec((0, 0, 1, 1))),
    ),
    Fault(
        "unproject-depth-as-given",
        "std.camera.unproject.no_*",
        "the window's depth were not stretched from 0..1 to -1..1",
        lambda right, point, *rest: right(Vec((point.x, point.y, (point.z + 1) / 2)), *rest),
    ),
    Fault(
        "planes-unit-in-four",
        "std.camera.frustum_planes.*",
        "each plane were made unit as four numbers; only its normal's length counts",
        _by_whole_length,
    ),
    Fault(
        "planes-near-of-other-depth",
        "std.camera.frustum_planes.zo",
        "the near plane were that of a depth from -1 to 1",
        lambda right, m: right(Vec((m[0], m[1], (m[2] + m[3]) / 2, m[3]))),
    ),
]
