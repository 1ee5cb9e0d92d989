"""The ids of Fx2D's shapes and entities."""

from operator import attrgetter
from typing import Any

from ..fx2d.arrays import FxArrayF32, FxVec2fArray
from ..fx2d.scalars import f32
from ..fx2d.shapes import FxEntity, FxShape
from ..fx2d.vectors import FxVec2f, FxVec3f
from .calls import Table, bind, prefixed

# Each kind's constructor, and the readers of its fields in the order that it takes them.
_CONSTRUCTORS: dict[str, tuple[Any, Table]] = {
    "default": (FxShape.circle, {}),
    "circle": (FxShape.circle, {"radius": f32}),
    "capsule": (FxShape.capsule, {"length": f32, "radius": f32}),
    "edge": (FxShape.edge, {"a": FxVec2f, "b": FxVec2f}),
    "polygon": (FxShape.polygon, {"vertices": FxVec2fArray, "skin": f32}),
    "rectangle": (FxShape.rectangle, {"size": FxVec2f, "skin": f32}),
}


def _shape(recipe: dict[str, Any]) -> FxShape:
    construct, fields = _CONSTRUCTORS[recipe["kind"]]
    shape: FxShape = construct(*(read(recipe[field]) for field, read in fields.items() if field in recipe))
    if "offset" in recipe:
        shape.offset_pose = FxVec3f(recipe["offset"])
    if "pose" in recipe:
        shape.set_world_pose(FxVec3f(recipe["pose"]))
    return shape


def _pose_with_out(shape: FxShape, pose: FxVec3f) -> FxArrayF32:
    box = FxArrayF32.zeros(4)
    shape.set_world_pose(pose, out=box)
    return box


def _pose_twice(shape: FxShape, first: FxVec3f, second: FxVec3f) -> FxVec2fArray:
    shape.set_world_pose(first)
    shape.set_world_pose(second)
    return shape.vertices


def _entity_inertia(visual: FxShape | None, collision: FxShape | None, mass: float) -> float:
    return FxEntity(mass, visual, collision).set_inertia()


_ATTRIBUTES = ("shape_type", "skin_radius", "vertices", "centroid", "offset_pose")
_QUERIES = ("is_circle", "is_capsule", "is_polygon", "is_edge", "radius", "area")

_SHAPE = {
    **{name: bind(attrgetter(name), _shape) for name in _ATTRIBUTES},
    **{name: bind(getattr(FxShape, name), _shape) for name in _QUERIES},
    "__vertices": bind(FxShape.local_vertices, _shape),
    "calc_inertia": bind(FxShape.calc_inertia, _shape, f32),
    "set_world_pose": bind(FxShape.set_world_pose, _shape, FxVec3f),
    "set_world_pose.out": bind(_pose_with_out, _shape, FxVec3f),
    "set_world_pose.twice": bind(_pose_twice, _shape, FxVec3f, FxVec3f),
}

operations = {
    **prefixed("fx2d.FxShape", _SHAPE),
    "fx2d.FxEntity.set_inertia": bind(_entity_inertia, _shape, _shape, f32),
}
