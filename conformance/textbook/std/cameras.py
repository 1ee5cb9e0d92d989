"""`std`'s cameras. `z` is that of the way that the camera faces, and `depth` names a depth range."""

from functools import partial

import numpy as np

from ..space import cross
from ..style import Formula, Formulas, Real, Style, Vector, under
from .matrices import filled, inverse, placed, product, project_point, times


def _axes(z: int, s: Style, direction: Vector, up: Vector) -> Vector:
    back = s.unit(direction) * z
    right = s.unit(cross(s.choose(up, s.unit(up)), back))
    return np.array([right, s.choose(lambda v: v, s.unit)(cross(back, right)), back])


def _view(z: int, s: Style, eye: Vector, direction: Vector, up: Vector) -> Vector:
    axes = _axes(z, s, direction, up)
    return placed(s, axes, -times(s, axes, eye))


def _frame(z: int, s: Style, eye: Vector, direction: Vector, up: Vector) -> Vector:
    return placed(s, _axes(z, s, direction, up).T, eye)


def _depth_terms(s: Style, depth: str, near: Real, far: Real) -> tuple[Real, Real]:
    if far is None:
        return {"no": (1, -2 * near), "zo": (1, -near), "reversed": (0, near)}[depth]
    top = {"no": (far + near, -2 * far * near), "zo": (far, -far * near), "reversed": (-near, far * near)}[
        depth
    ]
    return s.over(top[0], far - near), s.over(top[1], far - near)


def _in_perspective(
    z: int, depth: str, s: Style, scale: Vector, shift: Vector, near: Real, far: Real
) -> Vector:
    a, b = _depth_terms(s, depth, near, far)
    rows = [[scale[0], 0, -z * shift[0], 0], [0, scale[1], -z * shift[1], 0], [0, 0, z * a, b], [0, 0, z, 0]]
    return np.array(rows, s.number)


def _perspective(
    z: int, depth: str, s: Style, fov: Real, aspect: Real, near: Real, far: Real = None
) -> Vector:
    focal = s.choose(1 / np.tan(fov / 2), np.cos(fov / 2) / np.sin(fov / 2), np.tan(s.pi / 2 - fov / 2))
    return _in_perspective(z, depth, s, (focal / aspect, focal), (0, 0), near, far)


def _frustum(z: int, depth: str, s: Style, *box: Real) -> Vector:
    low, high, (near, far) = s.vector(*box[:4:2]), s.vector(*box[1:4:2]), box[4:]
    return _in_perspective(
        z, depth, s, s.over(2 * near, high - low), s.over(high + low, high - low), near, far
    )


def _orthographic(z: int, depth: str, s: Style, *box: Real) -> Vector:
    low, high = s.vector(*box[::2]), s.vector(*box[1::2])
    slope, start = {"no": (2, -(high[2] + low[2])), "zo": (1, -low[2]), "reversed": (-1, high[2])}[depth]
    scale, shift = s.vector(2, 2, z * slope), s.vector(*-(high + low)[:2], start)
    return placed(s, np.diag(s.over(scale, high - low)), s.over(shift, high - low))


def _centred(projection: Formula) -> Formula:
    return lambda z, depth, s, w, h, *ends: projection(z, depth, s, -w / 2, w / 2, -h / 2, h / 2, *ends)


def _project(depth: str, y: int, s: Style, point: Vector, *given: Vector) -> Vector:
    *matrices, viewport = given
    if len(matrices) == 2:
        point = times(s, matrices[0], s.vector(*point, 1))[:3]
    ndc = project_point(s, matrices[-1], point) * s.vector(1, y, 1)
    fraction = ndc * 0.5 + 0.5
    return s.vector(*fraction[:2] * viewport[2:] + viewport[:2], fraction[2] if depth == "no" else ndc[2])


def _unproject_ndc(s: Style, ndc: Vector, *matrices: Vector) -> Vector:
    camera = product(s, *matrices[::-1]) if len(matrices) == 2 else matrices[0]
    return project_point(s, inverse(s, camera), ndc)


def _unproject(depth: str, y: int, s: Style, point: Vector, *given: Vector) -> Vector:
    *matrices, viewport = given
    across = ((point[:2] - viewport[:2]) / viewport[2:] * 2 - 1) * s.vector(1, y)
    return _unproject_ndc(s, s.vector(*across, point[2] * 2 - 1 if depth == "no" else point[2]), *matrices)


def _planes(depth: str, s: Style, m: Vector) -> list[dict[str, Vector]]:
    rows = [
        m[3] + m[0],
        m[3] - m[0],
        m[3] + m[1],
        m[3] - m[1],
        m[3] + m[2] if depth == "no" else m[2],
        m[3] - m[2],
    ]
    rows = [s.over(row, s.length(row[:3])) for row in s.choose(rows, [-row for row in rows[::-1]])]
    return [{"normal": row[:3], "d": row[3]} for row in rows]


_HANDS = {"rh": -1, "lh": 1}
_AIMS: dict[str, Formula] = {
    "look_at": lambda z, s, eye, target, up: _view(z, s, eye, target - eye, up),
    "look_to": _view,
    "frame_at": lambda z, s, eye, target, up: _frame(z, s, eye, target - eye, up),
    "frame_to": _frame,
    "rotation_at": lambda z, s, eye, target, up: filled(s, _axes(z, s, target - eye, up).T, 4, 4),
    "rotation_to": lambda z, s, direction, up: _axes(z, s, direction, up).T,
}
_PROJECTIONS: dict[str, Formula] = {
    "perspective": _perspective,
    "perspective_infinite": _perspective,
    "perspective_fov": lambda z, depth, s, fov, w, h, *ends: _perspective(z, depth, s, fov, w / h, *ends),
    "perspective_size": _centred(_frustum),
    "frustum": _frustum,
    "orthographic": _orthographic,
    "orthographic_size": _centred(_orthographic),
}
FORMULAS: Formulas = under(
    "std.camera",
    {
        **{f"{name}.{hand}": [partial(aim, z)] for name, aim in _AIMS.items() for hand, z in _HANDS.items()},
        **{
            f"{name}.{hand}_{depth}": [partial(projection, z, depth)]
            for name, projection in _PROJECTIONS.items()
            for hand, z in _HANDS.items()
            for depth in ("no", "zo", "reversed")
        },
        **{
            f"{name}{form}.{depth}_{way}": [partial(formula, depth, y)]
            for name, formula in (("project", _project), ("unproject", _unproject))
            for form in ("", "_view")
            for depth in ("no", "zo")
            for way, y in (("up", 1), ("down", -1))
        },
        **{f"frustum_planes.{depth}": [partial(_planes, depth)] for depth in ("no", "zo")},
        "orthographic_2d": [lambda s, *sides: _orthographic(-1, "no", s, *sides, -1, 1)],
        "unproject_ndc": [_unproject_ndc],
    },
)
