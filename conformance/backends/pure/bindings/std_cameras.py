"""The ids under `std.camera.`"""

from collections.abc import Callable, Mapping
from functools import partial

from ..std import cameras
from ..std.cameras import Clip, Window
from ..std.matrices import Matrix, Vector, inverse, product, resized
from ..std.transforms import project_point
from .calls import Function, Table, prefixed

_HANDS = {"rh": cameras.RIGHT_HANDED, "lh": cameras.LEFT_HANDED}
_DEPTHS = {"no": (-1.0, 1.0), "zo": (0.0, 1.0), "reversed": (1.0, 0.0)}
_NEAR_DEPTHS = {"no": -1.0, "zo": 0.0}


def _at_target(aim: Callable[[float, Vector, Vector, Vector], Matrix]) -> Function:
    return lambda forward, eye, target, up: aim(
        forward, eye, [t - e for t, e in zip(target, eye, strict=True)], up
    )


def _centred(projection: Function) -> Function:
    return lambda clip, width, height, *ends: projection(
        clip, -width / 2, width / 2, -height / 2, height / 2, *ends
    )


def _apart(function: Function) -> Function:
    return lambda window, point, view, projection, viewport: function(
        window, point, product(projection, view), viewport
    )


def _planes(near: float, camera: Matrix) -> list[dict[str, object]]:
    return [{"normal": normal, "d": d} for normal, d in cameras.frustum_planes(near, camera)]


def _variants(table: Table, choices: Mapping[str, object]) -> Table:
    return {
        f"{name}.{variant}": partial(function, choice)
        for name, function in table.items()
        for variant, choice in choices.items()
    }


_AIMS: Table = {
    "look_at": _at_target(cameras.view),
    "look_to": cameras.view,
    "frame_at": _at_target(cameras.frame),
    "frame_to": cameras.frame,
    "rotation_at": _at_target(lambda forward, _, aim, up: resized(cameras.facing(forward, aim, up), 4, 4)),
    "rotation_to": cameras.facing,
}
_PROJECTIONS: Table = {
    "perspective": cameras.perspective,
    "perspective_infinite": cameras.perspective,
    "perspective_fov": lambda clip, fov, width, height, *ends: cameras.perspective(
        clip, fov, width / height, *ends
    ),
    "perspective_size": _centred(cameras.frustum),
    "frustum": cameras.frustum,
    "orthographic": cameras.orthographic,
    "orthographic_size": _centred(cameras.orthographic),
}
_WINDOWED: Table = {
    "project": cameras.project,
    "project_view": _apart(cameras.project),
    "unproject": cameras.unproject,
    "unproject_view": _apart(cameras.unproject),
}
_CLIPS = {f"{hand}_{depth}": Clip(z, *ends) for hand, z in _HANDS.items() for depth, ends in _DEPTHS.items()}
_WINDOWS = {
    f"{depth}_{way}": Window(near, y)
    for depth, near in _NEAR_DEPTHS.items()
    for way, y in (("up", 1), ("down", -1))
}

operations = prefixed(
    "std.camera",
    {
        **_variants(_AIMS, _HANDS),
        **_variants(_PROJECTIONS, _CLIPS),
        **_variants(_WINDOWED, _WINDOWS),
        **_variants({"frustum_planes": _planes}, _NEAR_DEPTHS),
        "orthographic_2d": partial(cameras.orthographic, _CLIPS["rh_no"], near=-1, far=1),
        "unproject_ndc": lambda point, view, projection: project_point(
            inverse(product(projection, view)), point
        ),
    },
)
