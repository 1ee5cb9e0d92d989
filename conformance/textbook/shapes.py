"""Fx2D's shapes, in f32. Polygons are measured about their first vertex."""

from typing import Any

import numpy as np

from .fx2d import rotate_each
from .plane import cross
from .style import Formula, Formulas, Real, Style, Vector, under

_TINY = np.float32(1e-6)
_STRAIGHT = 2 * np.finfo(np.float32).eps


def _require(condition: Any) -> None:
    if not condition:
        raise ValueError("the shape is degenerate")


def _edges(points: Vector) -> tuple[Vector, Vector]:
    """The starts and the ends of an outline's edges, each as a row of x and a row of y."""
    return points.T, np.roll(points, -1, axis=0).T


def _is_convex(s: Style, clockwise: Vector) -> bool:
    starts, ends = _edges(clockwise)
    sides = (ends - starts).T
    before, after = _edges(sides[sides.any(axis=1)])
    turns, rounding = cross(before, after), _STRAIGHT * np.hypot(*before) * np.hypot(*after)
    winding = s.total(np.arctan2(abs(turns), s.dot(before, after)))
    return bool((turns <= rounding).all() and winding < 3 * s.pi)


def _recentred(s: Style, points: Vector) -> Vector:
    _require(len(points) >= 3)
    local = points - points[0]
    starts, ends = _edges(local)
    doubled = cross(starts, ends)
    area = s.total(doubled) / 2
    order = slice(None, None, -1 if area > 0 else 1)
    _require(abs(area) > _TINY and _is_convex(s, points[order]))
    return local[order] - s.over(s.total(((starts + ends) * doubled).T), 6 * area)


def _core(s: Style, recipe: dict[str, Any]) -> tuple[Vector, Real]:
    """The local vertices and the skin."""
    kind, skin = recipe["kind"], s.number(recipe.get("radius", recipe.get("skin", 0)))
    _require(skin >= 0)
    if kind in ("default", "circle"):
        _require(kind == "default" or skin > _TINY)
        return np.empty((0, 2), s.number), skin or s.number(0.5)
    if kind == "capsule":
        length = recipe["length"]
        _require(length >= 0 and max(length, skin) > _TINY)
        return s.vector((-length / 2, 0), (length / 2, 0)), skin
    if kind == "edge":
        _require(s.length(recipe["b"] - recipe["a"]) > _TINY)
        return s.vector(recipe["a"], recipe["b"]), skin
    if kind == "rectangle":
        width, height = recipe["size"]
        _require(width > 0 and width * height > _TINY)
        return s.vector((-1, -1), (-1, 1), (1, 1), (1, -1)) * recipe["size"] / 2, skin
    return _recentred(s, recipe["vertices"]), skin


class Shape:
    def __init__(self, s: Style, recipe: dict[str, Any]) -> None:
        self.s = s
        self.local, self.skin = _core(s, recipe)
        self.world, self.centre = self.local, s.vector(0, 0)
        self.offset = recipe.get("offset", s.vector(0, 0, 0))
        if "pose" in recipe:
            self.place(recipe["pose"])

    def place(self, pose: Vector) -> "Shape":
        pose = pose + self.offset
        self.centre = pose[:2]
        self.world = rotate_each(self.s, self.local, pose[2]) + self.centre
        return self

    def box(self) -> Vector:
        points = self.world if len(self.world) else self.centre[None]
        return np.concatenate([points.min(axis=0) - self.skin, points.max(axis=0) + self.skin])

    def radius(self) -> Real:
        return max(map(self.s.length, self.local), default=0) + self.skin

    def _core_area(self, points: Vector) -> Real:
        return abs(self.s.total(cross(*_edges(points - points[0])))) / 2 if len(points) > 2 else 0

    def _skin_area(self) -> Real:
        starts, ends = _edges(self.local)
        perimeter = self.s.total(self.s.length(ends - starts)) if len(self.local) else 0
        return perimeter * self.skin + self.s.pi * self.skin * self.skin

    def area(self) -> Real:
        # The second variant measures the posed vertices, as the original does.
        return self._core_area(self.s.choose(self.local, self.world)) + self._skin_area()

    def inertia(self, mass: Real) -> Real:
        s, skin, area = self.s, self.skin, self._core_area(self.local) + self._skin_area()
        if not len(self.local):
            return mass * skin * skin / 2
        if len(self.local) == 2:
            length = s.length(self.local[1] - self.local[0])
            middle = 2 * skin * length * (length * length + 4 * skin * skin) / 12
            caps = (
                s.pi * skin * skin * (skin * skin / 2 + length * length / 4 + 4 * length * skin / (3 * s.pi))
            )
            return mass / area * (middle + caps) if skin else 0
        a, b = _edges(self.local)
        core = abs(s.total(cross(a, b) * (s.dot(a, a) + s.dot(a, b) + s.dot(b, b)))) / 12
        return mass / area * (core + self._skin_area() * (self.radius() ** 2 - skin * skin / 2))


def _on_shape(method: Formula) -> list[Formula]:
    return [lambda s, recipe, *args: method(Shape(s, recipe), *args)]


def entity_inertia(s: Style, visual: Any, collision: Any, mass: Real) -> Real:
    shape, _ = (recipe and Shape(s, recipe) for recipe in (visual, collision))
    return shape.inertia(mass) if shape else 0


_SHAPE: Formulas = {
    "radius": _on_shape(Shape.radius),
    "__vertices": _on_shape(lambda shape: shape.local),
    "vertices": _on_shape(lambda shape: shape.world),
    "centroid": _on_shape(lambda shape: shape.centre),
    "area": _on_shape(Shape.area),
    "calc_inertia": _on_shape(Shape.inertia),
    "set_world_pose": _on_shape(lambda shape, pose: shape.place(pose).box()),
    "set_world_pose.out": _on_shape(lambda shape, pose: shape.place(pose).box()),
    "set_world_pose.twice": _on_shape(lambda shape, first, second: shape.place(first).place(second).world),
}
FORMULAS: Formulas = under("fx2d.FxShape", _SHAPE) | {"fx2d.FxEntity.set_inertia": [entity_inertia]}
