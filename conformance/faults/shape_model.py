"""A right shape, in steps small enough for a fault to override one of them."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import Any

from mathspec import Record, Vec
from mathspec.kit import Fault

from ..backends.pure.fx2d.outline import NEGLIGIBLE
from .parts import dot, length, perp_dot, turned

ORIGIN, NO_POSE = Vec((0.0, 0.0)), Vec((0.0, 0.0, 0.0))
_TYPES = {"default": "Circle", "circle": "Circle", "capsule": "Capsule", "edge": "Capsule"}


def sides(points: list[Vec]) -> list[tuple[Vec, Vec]]:
    return [(points[index - 1], point) for index, point in enumerate(points)]


def signed_area(points: list[Vec]) -> float:
    return math.fsum(perp_dot(a - points[0], b - points[0]) for a, b in sides(points)) / 2


def corners(points: list[Vec]) -> list[tuple[Vec, Vec]]:
    """Each side, as a vector, with the one before it."""
    return sides([b - a for a, b in sides(points)])


class Shape:
    zero = NEGLIGIBLE

    def __init__(self, recipe: Record) -> None:
        self.recipe, self.kind = recipe, recipe.kind
        self.type = _TYPES.get(self.kind, "Polygon")
        self.skin: float = 0.5 if self.kind == "default" else recipe.radius or recipe.skin or 0.0
        self.offset: Vec = recipe.offset or NO_POSE
        self.check_signs()
        self.given = self.outline()
        if self.type == "Polygon":
            self.check_area()
            if self.kind == "polygon" and not self.is_convex():
                raise ValueError("not convex")
        else:
            self.check_size()

    def outline(self) -> list[Vec]:
        recipe = self.recipe
        if self.kind == "rectangle":
            return [recipe.size * Vec(signs) / 2 for signs in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
        if self.kind == "capsule":
            return [Vec((-recipe.length / 2, 0.0)), Vec((recipe.length / 2, 0.0))]
        return [recipe.a, recipe.b] if self.kind == "edge" else list(recipe.vertices or ())

    def check_signs(self) -> None:
        if min(self.skin, self.recipe.length or 0, *(self.recipe.size or ())) < 0:
            raise ValueError("a negative size")

    def check_size(self) -> None:
        if max(self.skin, self.perimeter() / 2) <= self.zero:
            raise ValueError("no size")

    def check_area(self) -> None:
        if abs(signed_area(self.given)) <= self.zero:
            raise ValueError("no area")

    def turns(self) -> list[float]:
        """The angle at each corner, with repeated vertices left out."""
        distinct = [b for a, b in sides(self.given) if a != b]
        return [math.atan2(perp_dot(a, b), dot(a, b)) for a, b in corners(distinct)]

    def is_convex(self) -> bool:
        turns = self.turns()
        return (min(turns) >= 0 or max(turns) <= 0) and sum(map(abs, turns)) < 3 * math.pi

    def ordered(self) -> list[Vec]:
        return self.given[::-1] if signed_area(self.given) > 0 else self.given

    def centre(self) -> Vec:
        first = self.given[0]
        fan = [(a - first, b - first) for a, b in sides(self.given)]
        moment = sum(((a + b) * perp_dot(a, b) for a, b in fan), ORIGIN)
        return first + moment / (6 * signed_area(self.given) or math.inf)

    @cached_property
    def local(self) -> list[Vec]:
        if self.type != "Polygon" or not self.given:
            return self.given
        centre = self.centre()
        return [point - centre for point in self.ordered()]

    def perimeter(self) -> float:
        return sum(length(b - a) for a, b in sides(self.given))

    def core_area(self) -> float:
        return abs(signed_area(self.given))

    def skin_area(self) -> float:
        return self.skin * (self.perimeter() + math.pi * self.skin)

    def area(self) -> float:
        return self.core_area() + self.skin_area()

    def radius(self) -> float:
        return max(map(length, self.local), default=0.0) + self.skin

    def core_moment(self) -> float:
        return (
            abs(sum(perp_dot(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)) for a, b in sides(self.local))) / 12
        )

    def polygon_moment(self) -> float:
        return self.core_moment() + self.skin_area() * (self.radius() ** 2 - self.skin**2 / 2)

    def cap_shift(self) -> float:
        """From a cap's flat side to its centre of area."""
        return 4 * self.skin / (3 * math.pi)

    def capsule_moment(self) -> float:
        span, r = self.perimeter() / 2, self.skin
        caps = math.pi * r * r * (r * r / 2 + span * span / 4 + span * self.cap_shift())
        return caps + 2 * r * span * (span * span + 4 * r * r) / 12

    def calc_inertia(self, mass: float) -> float:
        moment = self.polygon_moment() if self.type == "Polygon" else self.capsule_moment()
        return mass * moment / (self.area() or math.inf)

    def placement(self, pose: Vec) -> Vec:
        return pose + self.offset

    def placed(self, pose: Vec | None) -> list[Vec]:
        if pose is None:
            return self.local
        x, y, angle = self.placement(pose)
        cos, sin, centre = math.cos(angle), math.sin(angle), Vec((x, y))
        return [turned(point, cos, sin) + centre for point in self.local]

    def vertices(self) -> list[Vec]:
        return self.placed(self.recipe.pose)

    def centroid(self) -> Vec:
        return Vec(self.placement(self.recipe.pose)[:2]) if self.recipe.pose else ORIGIN

    def box(self, points: list[Vec]) -> list[float]:
        xs, ys = zip(*points, strict=True)
        return [min(xs) - self.skin, min(ys) - self.skin, max(xs) + self.skin, max(ys) + self.skin]

    def set_world_pose(self, pose: Vec) -> list[float]:
        return self.box(self.placed(pose) or [Vec(self.placement(pose)[:2])])

    def pose_twice(self, first: Vec, second: Vec) -> list[Vec]:
        return self.placed(second)

    def is_edge(self) -> bool:
        return self.type == "Capsule" and self.skin <= NEGLIGIBLE

    def answer(self, query: str, *args: Any) -> Any:
        facts = {
            "shape_type": self.type,
            "skin_radius": self.skin,
            "offset_pose": self.offset,
            **{f"is_{name.lower()}": self.type == name for name in ("Circle", "Capsule", "Polygon")},
        }
        if query == "__vertices":
            return self.local
        method = {"set_world_pose.out": "set_world_pose", "set_world_pose.twice": "pose_twice"}.get(
            query, query
        )
        return facts[query] if query in facts else getattr(self, method)(*args)


def answering(model: type[Shape]) -> Callable[..., Any]:
    """Any operation on a shape or an entity, answered by this model."""

    def formula(right: Any, recipe: Record | None, *args: Any) -> Any:
        if right.id == "fx2d.FxEntity.set_inertia":
            return model(recipe).calc_inertia(args[-1]) if recipe else 0.0
        assert recipe
        return model(recipe).answer(right.id.removeprefix("fx2d.FxShape."), *args)

    return formula


def shape_fault(name: str, operations: str, says: str, steps: dict[str, Any], **more: Any) -> Fault:
    """A shape in which these steps, by the names of their methods, are done differently."""
    if unknown := [step for step in steps if not hasattr(Shape, step)]:
        raise ValueError(f"the fault `{name}` overrides `{unknown[0]}`, which is no step of a shape")
    globs = " ".join(glob if "fx2d." in glob else f"fx2d.FxShape.{glob}" for glob in operations.split())
    return Fault(name, globs, says, answering(type(name, (Shape,), steps)), **more)
