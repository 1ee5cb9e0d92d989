"""Views and projections. `forward` is the z of the way that a camera faces: -1 if right-handed, 1 if left-handed."""

from mpmath import mp

from mathspec import Vec

from ..vectors import Real, cross3, unit, vec
from .matrices import adjugate, transpose
from .transforms import affine, project_point, resized


def facing(direction: Vec, up: Vec, forward: int) -> Vec:
    """The rotation whose z axis times `forward` is the direction, and whose y axis is nearest to up."""
    z = unit(direction) * forward
    x = unit(cross3(up, z))
    return transpose(vec(x, cross3(z, x), z))


def frame(eye: Vec, direction: Vec, up: Vec, forward: int) -> Vec:
    return resized(affine(facing(direction, up, forward), eye), 4, 4)


def view(eye: Vec, direction: Vec, up: Vec, forward: int) -> Vec:
    axes = transpose(facing(direction, up, forward))
    return resized(affine(axes, -(axes @ eye)), 4, 4)


def frustum(low: Vec, high: Vec, near: Real, far: Real | None, forward: int, depths: Vec) -> Vec:
    """The window from `low` to `high` is on the near plane. At a distance s, the depth is a + b / s."""
    size, middle = high - low, high + low
    stretch = (depths[1] - depths[0]) * (1 if far is None else far / (far - near))
    return vec(
        vec(2 * near / size.x, 0, -forward * middle.x / size.x, 0),
        vec(0, 2 * near / size.y, -forward * middle.y / size.y, 0),
        vec(0, 0, forward * (depths[0] + stretch), -stretch * near),
        vec(0, 0, forward, 0),
    )


def perspective(fov_y: Real, aspect: Real, near: Real, far: Real | None, forward: int, depths: Vec) -> Vec:
    corner = vec(aspect, 1) * (near * mp.tan(fov_y / 2))
    return frustum(-corner, corner, near, far, forward, depths)


def orthographic(low: Vec, high: Vec, near: Real, far: Real, forward: int, depths: Vec) -> Vec:
    size, middle = high - low, high + low
    slope = (depths[1] - depths[0]) / (far - near)
    return vec(
        vec(2 / size.x, 0, 0, -middle.x / size.x),
        vec(0, 2 / size.y, 0, -middle.y / size.y),
        vec(0, 0, forward * slope, depths[0] - slope * near),
        vec(0, 0, 0, 1),
    )


def unproject(ndc: Vec, m: Vec) -> Vec:
    """The divide cancels the determinant, so the adjugate serves as the inverse."""
    return project_point(adjugate(m), ndc)
