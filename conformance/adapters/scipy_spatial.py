"""SciPy's rotations and rigid transforms, with its distances, curves, statistics and random draws."""

from collections.abc import Callable
from typing import Any

import numpy as np
import scipy
from scipy import interpolate, linalg, ndimage, stats
from scipy.spatial import distance, transform
from scipy.spatial.transform import Rotation, Slerp

from mathspec import MathspecError

if not hasattr(transform, "RigidTransform"):
    raise MathspecError(
        f"this needs SciPy 1.16 or later, not {scipy.__version__}: pip install --upgrade scipy"
    )

Table = dict[str, Callable[..., Any]]
Frame = dict[str, Any]
Rigid = transform.RigidTransform
RIGHT, UP, FORWARD = [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, -1.0]
generator = np.random.default_rng(1)


def prefixed(prefix: str, table: Table) -> Table:
    return {f"{prefix}.{name}": function for name, function in table.items()}


def euler(pitch: float, yaw: float, roll: float) -> Any:
    return Rotation.from_euler("YXZ", [yaw, pitch, roll])


def look_at(forward: list[float], up: list[float] | None = None) -> Any:
    """An infinite weight aligns the first pair exactly, and the second as well as it then can."""
    return Rotation.align_vectors([forward, up or UP], [FORWARD, UP], weights=[np.inf, 1])[0]


def rigid(f: Frame) -> Any:
    return Rigid.from_components(f["position"], Rotation.from_quat(f["rotation"]))


def frame(moved: Any) -> Frame:
    return {"position": moved.translation, "rotation": moved.rotation.as_quat()}


def bezier(points: list[Any], t: float) -> Any:
    return interpolate.BPoly(np.array(points)[:, None], [0, 1])(t)


def extreme(value: Callable[..., Any], position: Callable[..., Any]) -> Callable[..., Any]:
    return lambda a: [*position(np.array(a)), value(np.array(a))]


MOUD_QUAT: Table = {
    "identity": lambda: Rotation.identity().as_quat(),
    "axisAngle": lambda axis, angle: Rotation.from_davenport(axis, "extrinsic", angle).as_quat(),
    "euler": lambda *angles: euler(*angles).as_quat(),
    "lookAt": lambda *directions: look_at(*directions).as_quat(),
    "fromTo": lambda a, b: Rotation.align_vectors(b, a)[0].as_quat(),
    "slerp": lambda q, r, t: Slerp([0, 1], Rotation.from_quat([q, r]))(t).as_quat(),
    "inverse": lambda q: Rotation.from_quat(q).inv().as_quat(),
    "rotate": lambda q, v: Rotation.from_quat(q).apply(v),
    "mul": lambda q, r: (Rotation.from_quat(q) * Rotation.from_quat(r)).as_quat(),
}

MOUD_CFRAME: Table = {
    "identity": lambda: frame(Rigid.identity()),
    "new.xyz": lambda *position: frame(Rigid.from_translation(position)),
    "new.position": lambda position: frame(Rigid.from_translation(position)),
    "angles": lambda *angles: frame(Rigid.from_rotation(euler(*angles))),
    "position": lambda f: rigid(f).translation,
    "rotation": lambda f: rigid(f).rotation.as_quat(),
    "lookVector": lambda f: rigid(f).rotation.apply(FORWARD),
    "rightVector": lambda f: rigid(f).rotation.apply(RIGHT),
    "upVector": lambda f: rigid(f).rotation.apply(UP),
    "mul": lambda f, g: frame(rigid(f) * rigid(g)),
    "toWorldSpace": lambda f, g: frame(rigid(f) * rigid(g)),
    "toObjectSpace": lambda f, g: frame(rigid(f).inv() * rigid(g)),
    "inverse": lambda f: frame(rigid(f).inv()),
    "pointToWorldSpace": lambda f, p: rigid(f).apply(p),
    "pointToObjectSpace": lambda f, p: rigid(f).apply(p, inverse=True),
    "vectorToWorldSpace": lambda f, v: rigid(f).rotation.apply(v),
    "vectorToObjectSpace": lambda f, v: rigid(f).rotation.apply(v, inverse=True),
}

FX2D_ARRAY: Table = {
    "min": lambda a: ndimage.minimum(np.array(a)),
    "max": lambda a: ndimage.maximum(np.array(a)),
    "argmin": extreme(ndimage.minimum, ndimage.minimum_position),
    "argmax": extreme(ndimage.maximum, ndimage.maximum_position),
    "mean": lambda a: ndimage.mean(np.array(a)),
    "stddev": lambda a: ndimage.standard_deviation(np.array(a)),
}

name = f"SciPy {scipy.__version__}"
operations: Table = {
    **prefixed("moud.quat", MOUD_QUAT),
    **prefixed("moud.cframe", MOUD_CFRAME),
    **prefixed("fx2d.FxArray.f64", FX2D_ARRAY),
    "tecs.vec2.length": lambda *v: linalg.norm(v),
    "tecs.vec2.distance": lambda ax, ay, bx, by: distance.euclidean([ax, ay], [bx, by]),
    "tecs.vec2.distanceSquared": lambda ax, ay, bx, by: distance.sqeuclidean([ax, ay], [bx, by]),
    "moud.vec3.magnitude": lambda v: linalg.norm(v),
    "moud.vec3.distance": lambda a, b: distance.euclidean(a, b),
    "moud.vec3.distanceSq": lambda a, b: distance.sqeuclidean(a, b),
    "moud.math.remap": lambda x, *ends: interpolate.interp1d(ends[:2], ends[2:], fill_value="extrapolate")(x),
    "moud.math.bezier.number": bezier,
    "moud.math.bezier.vec3": bezier,
    "moud.random.unit": lambda: stats.uniform_direction.rvs(3, random_state=generator),
}
