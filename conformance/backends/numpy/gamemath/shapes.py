"""Collision shapes: a core of vertices, grown by a round skin.

Shapes take and give float32. Inside they work in float64, so thin and distant ones stay accurate.
"""

from abc import ABC, abstractmethod

import numpy as np

from . import plane, polygons
from .components import vector
from .floats import Array, divide_or_zero
from .vectors import distance, length

NEGLIGIBLE = float(np.float32(1e-6))
"""A length or an area up to this counts as zero."""

_RECTANGLE_CORNERS = np.array([(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)])


class Shape(ABC):
    """A batch of shapes of one kind. Constructors raise ValueError if any of them is degenerate."""

    def __init__(self, core: Array, skin: Array) -> None:
        _require(skin >= 0, "a radius cannot be negative")
        self._core = core
        self._skin = skin
        self._offset: Array = np.zeros((len(core), 3))
        self._position: Array = np.zeros((len(core), 2))
        self._world_core = core

    @abstractmethod
    def _area(self) -> Array: ...

    @abstractmethod
    def _polar_moment(self) -> Array:
        """The second moment of area about the centroid."""

    def _radius(self) -> Array:
        reach: Array = length(self._core).max(axis=1, initial=0) + self._skin
        return reach

    def area(self) -> Array:
        return _narrow(self._area())

    def inertia(self, mass: Array) -> Array:
        """The moment of inertia about the centroid. A shape with no area has none."""
        return _narrow(mass * divide_or_zero(self._polar_moment(), self._area()))

    def radius(self) -> Array:
        """How far the shape reaches from its local origin, skin included."""
        return _narrow(self._radius())

    def skin_radius(self) -> Array:
        return _narrow(self._skin)

    def is_edge(self) -> Array:
        return (self._skin <= NEGLIGIBLE) & isinstance(self, Capsule)

    def local_vertices(self) -> Array:
        return _narrow(self._core)

    def vertices(self) -> Array:
        return _narrow(self._world_core)

    def centroid(self) -> Array:
        return _narrow(self._position)

    def offset_pose(self) -> Array:
        return _narrow(self._offset)

    def set_offset_pose(self, offset: Array) -> None:
        """Set the x, y, theta that every later `set_world_pose` adds to its pose."""
        self._offset = _widen(offset)

    def set_world_pose(self, pose: Array, out: Array | None = None) -> Array:
        """Place the shape and give its box as min x, min y, max x, max y, in `out` if there is one."""
        placement = _widen(pose) + self._offset
        self._position = placement[:, :2]
        self._world_core = plane.rotate(self._core, placement[:, 2]) + self._position[:, None]

        points = self._world_core if self._core.shape[1] else self._position[:, None]
        box = np.empty((len(points), 4), np.float32) if out is None else out
        box[:, :2] = points.min(axis=1) - self._skin[:, None]
        box[:, 2:] = points.max(axis=1) + self._skin[:, None]
        return box


class Circle(Shape):
    def __init__(self, radius: Array) -> None:
        _require(radius > NEGLIGIBLE, "a circle needs a positive radius")
        super().__init__(np.empty((len(radius), 0, 2)), _widen(radius))

    def _area(self) -> Array:
        area: Array = np.pi * self._skin**2
        return area

    def _polar_moment(self) -> Array:
        moment: Array = np.pi * self._skin**4 / 2
        return moment


class Capsule(Shape):
    """The points within `radius` of the segment from `a` to `b`, whose ends are kept as given."""

    def __init__(self, a: Array, b: Array, radius: Array) -> None:
        super().__init__(np.stack([a, b], axis=1).astype(np.float64), _widen(radius))
        self._length = distance(self._core[:, 0], self._core[:, 1])
        _require(np.maximum(self._length, self._skin) > NEGLIGIBLE, "a capsule needs a length or a radius")

    def _area(self) -> Array:
        area: Array = self._skin * (2 * self._length + np.pi * self._skin)
        return area

    def _polar_moment(self) -> Array:
        span, r = self._length, self._skin
        box = span * r * (span**2 + 4 * r**2) / 6
        # The last term is there because each cap's centre of area lies beyond its end of the segment.
        caps = np.pi * r**2 * (r**2 / 2 + span**2 / 4) + 4 * span * r**3 / 3
        moment: Array = box + caps
        return moment


class Polygon(Shape):
    """A convex outline, stored clockwise with y up about its centre of area."""

    def __init__(self, vertices: Array, skin: Array | float = 0.0) -> None:
        if vertices.shape[1] < 3:
            raise ValueError("a polygon needs at least 3 vertices")
        vertices = _widen(vertices)
        _require(polygons.is_convex(vertices), "a polygon must be convex")
        signed_area, centred, self._core_moment = polygons.measure(vertices)
        self._core_area: Array = np.abs(signed_area)
        _require(self._core_area > NEGLIGIBLE, "a polygon needs an area")
        clockwise = np.where(signed_area[:, None, None] > 0, centred[:, ::-1], centred)
        super().__init__(clockwise, _widen(np.broadcast_to(skin, len(vertices))))

    def _skin_area(self) -> Array:
        band_and_corners: Array = self._skin * (polygons.perimeter(self._core) + np.pi * self._skin)
        return band_and_corners

    def _area(self) -> Array:
        area: Array = self._core_area + self._skin_area()
        return area

    def _polar_moment(self) -> Array:
        # Exact for sharp corners. A skin counts as a ring at the bounding radius, which overestimates it.
        moment: Array = self._core_moment + self._skin_area() * (self._radius() ** 2 - self._skin**2 / 2)
        return moment


def capsule(length: Array, radius: Array) -> Capsule:
    """A capsule along x, centred on the origin."""
    _require(length >= 0, "a length cannot be negative")
    end = vector(_widen(length) / 2, np.zeros(len(length)))
    return Capsule(-end, end, radius)


def edge(a: Array, b: Array) -> Capsule:
    return Capsule(a, b, np.zeros(len(a)))


def rectangle(size: Array, skin: Array | float = 0.0) -> Polygon:
    _require(size >= 0, "a size cannot be negative")
    return Polygon(size[:, None] * _RECTANGLE_CORNERS, skin)


def body_inertia(visual: Shape | None, mass: Array) -> Array:
    """A body's inertia comes from its visual shape, and is zero without one."""
    return np.zeros(len(mass), np.float32) if visual is None else visual.inertia(mass)


def _require(holds: Array, message: str) -> None:
    if not holds.all():
        raise ValueError(message)


def _narrow(values: Array) -> Array:
    return values.astype(np.float32)


def _widen(values: Array) -> Array:
    """The nearest float32 values, as float64."""
    return _narrow(values).astype(np.float64)
