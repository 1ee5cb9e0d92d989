"""Fx2D: shapes, each built from its description before it is asked anything."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from ..gamemath import shapes
from ..gamemath.floats import Array
from ..gamemath.shapes import Capsule, Circle, Polygon, Shape
from .table import Operation, Table, prefixed

Description: TypeAlias = dict[str, Any]

_DEFAULT_RADIUS = 0.5
_CONSTRUCTORS: dict[str, Callable[..., Shape]] = {
    "circle": Circle,
    "capsule": shapes.capsule,
    "edge": shapes.edge,
    "polygon": Polygon,
    "rectangle": shapes.rectangle,
}


def _build(description: Description, count: int) -> Shape:
    fields = {key: value for key, value in description.items() if value is not None}
    kind, offset, pose = fields.pop("kind"), fields.pop("offset", None), fields.pop("pose", None)
    shape = Circle(np.full(count, _DEFAULT_RADIUS)) if kind == "default" else _CONSTRUCTORS[kind](**fields)
    if offset is not None:
        shape.set_offset_pose(offset)
    if pose is not None:
        shape.set_world_pose(pose)
    return shape


def _on_built_shape(method: Operation) -> Operation:
    return lambda description, *args, count: method(_build(description, count), *args)


def _box_through_out_parameter(shape: Shape, pose: Array) -> Array:
    box = np.full((len(pose), 4), np.nan, np.float32)
    shape.set_world_pose(pose, out=box)
    return box


def _vertices_after_two_poses(shape: Shape, first: Array, second: Array) -> Array:
    shape.set_world_pose(first)
    shape.set_world_pose(second)
    return shape.vertices()


def _set_inertia(visual: Description | None, collision: Description | None, mass: Array) -> Array:
    if collision is not None:
        _build(collision, len(mass))  # It adds no inertia, but it must be a valid shape.
    return shapes.body_inertia(None if visual is None else _build(visual, len(mass)), mass)


_METHODS: Table = {
    "shape_type": lambda shape: type(shape).__name__,
    "is_circle": lambda shape: isinstance(shape, Circle),
    "is_capsule": lambda shape: isinstance(shape, Capsule),
    "is_polygon": lambda shape: isinstance(shape, Polygon),
    "is_edge": Shape.is_edge,
    "radius": Shape.radius,
    "skin_radius": Shape.skin_radius,
    "vertices": Shape.vertices,
    "__vertices": Shape.local_vertices,
    "centroid": Shape.centroid,
    "area": Shape.area,
    "calc_inertia": Shape.inertia,
    "offset_pose": Shape.offset_pose,
    "set_world_pose": Shape.set_world_pose,
    "set_world_pose.out": _box_through_out_parameter,
    "set_world_pose.twice": _vertices_after_two_poses,
}

operations: Table = {
    **prefixed("fx2d.FxShape", {name: _on_built_shape(method) for name, method in _METHODS.items()}),
    "fx2d.FxEntity.set_inertia": _set_inertia,
}
