"""Shapes: an outline grown by a round skin, with mass properties and a place in the world."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from .arrays import FxArrayF32, FxVec2fArray
from .outline import NEGLIGIBLE, Outline, convex_polygon, segment
from .scalars import f32
from .vectors import FxVec2f, FxVec3f, Vector2


class FxShapeType(StrEnum):
    CIRCLE = "Circle"
    CAPSULE = "Capsule"
    POLYGON = "Polygon"


class FxShape:
    """Build one with circle, capsule, edge, polygon or rectangle. Degenerate geometry raises ValueError."""

    def __init__(self, shape_type: FxShapeType, core: Outline, skin_radius: float) -> None:
        if skin_radius < 0:
            raise ValueError("a skin radius cannot be negative")
        self.shape_type = shape_type
        self.skin_radius = f32(skin_radius)
        self._core = core
        # Added to the body's pose, component by component, at the next set_world_pose.
        self.offset_pose = FxVec3f(0)
        # These two are in world space, as of the last set_world_pose.
        self.centroid: Vector2 = FxVec2f(0)
        self.vertices = core.vertices.copy()

    @staticmethod
    def circle(radius: float = 0.5) -> FxShape:
        if radius <= NEGLIGIBLE:
            raise ValueError("a circle needs a positive radius")
        return FxShape(FxShapeType.CIRCLE, Outline(FxVec2fArray(())), radius)

    @staticmethod
    def capsule(length: float, radius: float) -> FxShape:
        """Along x. The length is between the centres of the caps."""
        if length < 0:
            raise ValueError("a capsule's length cannot be negative")
        if max(length, radius) <= NEGLIGIBLE:
            raise ValueError("a capsule needs a length or a radius")
        return FxShape(FxShapeType.CAPSULE, segment((-length / 2, 0), (length / 2, 0)), radius)

    @staticmethod
    def edge(a: FxVec2f, b: FxVec2f) -> FxShape:
        """A capsule with no skin, whose ends stay as given."""
        if math.dist(a, b) <= NEGLIGIBLE:
            raise ValueError("an edge needs two distinct ends")
        return FxShape(FxShapeType.CAPSULE, segment(a, b), 0.0)

    @staticmethod
    def polygon(vertices: Iterable[Iterable[float]], skin_radius: float = 0.0) -> FxShape:
        return FxShape(FxShapeType.POLYGON, convex_polygon(vertices), skin_radius)

    @staticmethod
    def rectangle(size: FxVec2f, skin_radius: float = 0.0) -> FxShape:
        if min(size) < 0:
            raise ValueError("a rectangle's size cannot be negative")
        x, y = size / 2
        return FxShape.polygon(((-x, -y), (-x, y), (x, y), (x, -y)), skin_radius)

    def is_circle(self) -> bool:
        return self.shape_type is FxShapeType.CIRCLE

    def is_capsule(self) -> bool:
        return self.shape_type is FxShapeType.CAPSULE

    def is_polygon(self) -> bool:
        return self.shape_type is FxShapeType.POLYGON

    def is_edge(self) -> bool:
        return self.is_capsule() and self.skin_radius <= NEGLIGIBLE

    def local_vertices(self) -> FxVec2fArray:
        return self._core.vertices.copy()

    def radius(self) -> float:
        """Of the smallest circle about the centroid that holds the shape, skin included."""
        return f32(max((vertex.norm() for vertex in self._core.vertices), default=0.0) + self.skin_radius)

    def area(self) -> float:
        return f32(self._core.area + self._skin_area())

    def calc_inertia(self, mass: float) -> float:
        """About the centroid, at uniform density. Zero for a shape with no area."""
        area = self._core.area + self._skin_area()
        if area == 0:
            return 0.0
        moment = self._polygon_moment() if self.is_polygon() else self._capsule_moment()
        return f32(mass * moment / area)

    def set_world_pose(self, pose: FxVec3f, out: FxArrayF32 | None = None) -> FxArrayF32:
        """Places the shape. Returns its box (min x, min y, max x, max y), written into `out` if given."""
        self.centroid = pose.xy() + self.offset_pose.xy()
        # Summed in double: rounding a large angle to f32 would visibly turn the shape.
        turned = self._core.vertices.rotate_rad(pose.theta + self.offset_pose.theta)
        self.vertices.assign(vertex + self.centroid for vertex in turned)

        xs, ys = zip(*(self.vertices or [self.centroid]), strict=True)
        skin = self.skin_radius
        box = min(xs) - skin, min(ys) - skin, max(xs) + skin, max(ys) + skin
        return FxArrayF32(box) if out is None else out.assign(box)

    def _skin_area(self) -> float:
        """A band along the outline, and corners that add up to one disc."""
        return self.skin_radius * (self._core.perimeter + math.pi * self.skin_radius)

    def _polygon_moment(self) -> float:
        """Exact with no skin. A skin is approximated by a ring at the bounding radius."""
        return self._core.second_moment + self._skin_area() * (self.radius() ** 2 - self.skin_radius**2 / 2)

    def _capsule_moment(self) -> float:
        """Exact, for a rectangle and two half discs. A circle is the case of zero length."""
        length, radius = self._core.perimeter / 2, self.skin_radius
        rectangle = 2 * radius * length * (length**2 + 4 * radius**2) / 12
        cap_centre = 4 * radius / (3 * math.pi)  # from a half disc's flat side to its centre of area
        caps = math.pi * radius**2 * (radius**2 / 2 + length**2 / 4 + length * cap_centre)
        return rectangle + caps


@dataclass
class FxEntity:
    mass: float
    visual: FxShape | None = None
    collision: FxShape | None = None
    inertia: float = 0.0

    def set_inertia(self) -> float:
        """From the visual shape, not the collision shape. Zero without one."""
        self.inertia = 0.0 if self.visual is None else self.visual.calc_inertia(self.mass)
        return self.inertia
