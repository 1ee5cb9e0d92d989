"""Placing shapes in the world, and their boxes."""

import math

from mathspec import Vec

from .parts import turned
from .shape_model import Shape, shape_fault

BOX = "set_world_pose set_world_pose.out"
PLACED = f"vertices {BOX} set_world_pose.twice"


def _offset_turns(shape: Shape, pose: Vec) -> Vec:
    return pose + Vec((*turned(shape.offset, math.cos(pose.z), math.sin(pose.z)), shape.offset.z))


def _two_corners(shape: Shape, pose: Vec) -> list[float]:
    if shape.kind != "rectangle":
        return Shape.set_world_pose(shape, pose)
    low, _, high, _ = shape.placed(pose)
    return [*(low - shape.skin), *(high + shape.skin)]


def _box_of_circle(shape: Shape, pose: Vec) -> list[float]:
    centre = Vec(shape.placement(pose)[:2])
    return [*(centre - shape.radius()), *(centre + shape.radius())]


def _poses_add_up(shape: Shape, first: Vec, second: Vec) -> list[Vec]:
    shape.local = shape.placed(first)
    return shape.placed(second)


faults = [
    shape_fault(
        "offset-turns",
        f"centroid {PLACED}",
        "the offset turned with the body; it is added to the pose as it is",
        {"placement": _offset_turns},
    ),
    shape_fault(
        "offset-ignored",
        f"centroid {PLACED}",
        "the offset were ignored",
        {"placement": lambda s, pose: pose},
    ),
    shape_fault(
        "offset-angle-ignored",
        PLACED,
        "the offset's angle were ignored",
        {"placement": lambda s, pose: pose + s.offset * Vec((1, 1, 0))},
    ),
    shape_fault(
        "offset-applies-at-once",
        "vertices",
        "the offset took effect before any pose; it waits for set_world_pose",
        {"vertices": lambda s: s.placed(s.recipe.pose or s.offset * 0)},
    ),
    shape_fault(
        "pose-in-degrees",
        PLACED,
        "the pose's angle were in degrees; the spec's is in radians",
        {"placement": lambda s, pose: (pose + s.offset) * Vec((1, 1, math.radians(1)))},
        cause="degrees",
    ),
    shape_fault(
        "pose-clockwise",
        PLACED,
        "a positive angle turned clockwise; it turns +x toward +y",
        {"placement": lambda s, pose: (pose + s.offset) * Vec((1, 1, -1))},
        cause="clockwise",
    ),
    shape_fault(
        "poses-add-up",
        "set_world_pose.twice",
        "each pose moved the already posed vertices; start from the local ones",
        {"pose_twice": _poses_add_up},
    ),
    shape_fault(
        "box-from-two-corners",
        BOX,
        "a rectangle's box came from two corners, so that a turn puts it inside out",
        {"set_world_pose": _two_corners},
    ),
    shape_fault(
        "box-of-bounding-circle",
        BOX,
        "the box were that of the bounding circle; it should be tight",
        {"set_world_pose": _box_of_circle},
    ),
    shape_fault(
        "box-without-skin",
        BOX,
        "a polygon's skin were left out of its box",
        {
            "box": lambda s, points: (
                Vec(Shape.box(s, points)) + Vec((1, 1, -1, -1)) * (s.skin if s.type == "Polygon" else 0)
            )
        },
    ),
    shape_fault(
        "box-starts-at-origin",
        BOX,
        "the search for the box's bounds started from 0",
        {
            "box": lambda s, points: [
                f(0, n) for f, n in zip((min, min, max, max), Shape.box(s, points), strict=True)
            ]
        },
    ),
]
