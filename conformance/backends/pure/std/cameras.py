"""Views, projections and windows."""

import math
from typing import NamedTuple

from ..floats import normalized
from .matrices import Matrix, Vector, inverse, resized, transpose
from .transforms import affine, inverse_rigid, project_point

RIGHT_HANDED, LEFT_HANDED = -1.0, 1.0
"""The z of the way that a camera faces."""


class Clip(NamedTuple):
    """A graphics API's conventions: which way the camera faces, and the depths of near and far."""

    forward: float
    near: float
    far: float


class Window(NamedTuple):
    near: float
    """The device depth of the near plane, -1 or 0."""
    up: float
    """1 if the window's y points up, and -1 if down."""


def _cross(a: Vector, b: Vector) -> Vector:
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]


def facing(forward: float, direction: Vector, up: Vector) -> Matrix:
    """The 3x3 rotation that faces a direction, which is not along up."""
    z = normalized(forward * part for part in direction)
    x = normalized(_cross(up, z))
    return transpose([x, _cross(z, x), z])


def frame(forward: float, eye: Vector, direction: Vector, up: Vector) -> Matrix:
    return resized(affine(facing(forward, direction, up), eye), 4, 4)


def view(forward: float, eye: Vector, direction: Vector, up: Vector) -> Matrix:
    return resized(inverse_rigid(frame(forward, eye, direction, up)), 4, 4)


def frustum(
    clip: Clip, left: float, right: float, bottom: float, top: float, near: float, far: float
) -> Matrix:
    """Far may be infinite."""
    width, height = right - left, top - bottom
    stretch = (clip.far - clip.near) / (1 - near / far)
    return [
        [2 * near / width, 0.0, -clip.forward * (right + left) / width, 0.0],
        [0.0, 2 * near / height, -clip.forward * (top + bottom) / height, 0.0],
        [0.0, 0.0, clip.forward * (clip.near + stretch), -stretch * near],
        [0.0, 0.0, clip.forward, 0.0],
    ]


def perspective(clip: Clip, fov_y: float, aspect: float, near: float, far: float = math.inf) -> Matrix:
    top = near * math.tan(fov_y / 2)
    return frustum(clip, -top * aspect, top * aspect, -top, top, near, far)


def orthographic(
    clip: Clip, left: float, right: float, bottom: float, top: float, near: float, far: float
) -> Matrix:
    width, height = right - left, top - bottom
    slope = (clip.far - clip.near) / (far - near)
    return [
        [2 / width, 0.0, 0.0, -(right + left) / width],
        [0.0, 2 / height, 0.0, -(top + bottom) / height],
        [0.0, 0.0, clip.forward * slope, clip.near - slope * near],
        [0.0, 0.0, 0.0, 1.0],
    ]


def project(window: Window, point: Vector, camera: Matrix, viewport: Vector) -> Vector:
    """`camera` is the projection times the view, and `viewport` is x, y, width and height."""
    (x, y, z), (left, start, width, height) = project_point(camera, point), viewport
    depth = (z - window.near) / (1 - window.near)
    return [left + width * (1 + x) / 2, start + height * (1 + window.up * y) / 2, depth]


def unproject(window: Window, point: Vector, camera: Matrix, viewport: Vector) -> Vector:
    (x, y, depth), (left, start, width, height) = point, viewport
    z = window.near + (1 - window.near) * depth
    ndc = [2 * (x - left) / width - 1, window.up * (2 * (y - start) / height - 1), z]
    return project_point(inverse(camera), ndc)


def frustum_planes(near: float, camera: Matrix) -> list[tuple[Vector, float]]:
    """The unit normal and d of left, right, bottom, top, near and far, facing in. `near` is that plane's depth."""
    *axes, last = camera
    planes: list[tuple[Vector, float]] = []
    for row, low in zip(axes, (-1, -1, near), strict=True):
        for side, limit in ((1, low), (-1, 1)):
            *normal, d = (side * (entry - limit * w) for entry, w in zip(row, last, strict=True))
            planes.append((normalized(normal), d / math.hypot(*normal)))
    return planes
