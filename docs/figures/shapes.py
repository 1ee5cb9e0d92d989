"""Shapes: a core of vertices, a skin around it, and the box around both."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from scipy.spatial import ConvexHull

from mathspec.site import Reference, figure

from ._drawing import BLUE, ORANGE, label, path, plane

_SHAPES: dict[str, dict[str, Any]] = {
    "circle": {"kind": "circle", "radius": 0.8},
    "capsule": {"kind": "capsule", "length": 1.5, "radius": 0.45},
    "edge": {"kind": "edge", "a": [-0.9, -0.2], "b": [0.9, 0.2]},
    "rectangle": {"kind": "rectangle", "size": [1.7, 1.0]},
    "polygon": {"kind": "polygon", "vertices": [[0, 0], [1.8, 0.2], [0.5, 1.4]]},
    "with a skin": {"kind": "polygon", "vertices": [[0, 0], [1.5, 0.1], [0.5, 1.2]], "skin": 0.3},
}
_ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
_DISC = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def _shape(axes: Axes, reference: Reference, shape: dict[str, Any]) -> None:
    centre = reference("fx2d.FxShape.centroid", shape)
    vertices = reference("fx2d.FxShape.vertices", shape)
    if skin := reference("fx2d.FxShape.skin_radius", shape):
        rim = np.concatenate([vertex + skin * _DISC for vertex in vertices or [centre]])
        outline = rim[ConvexHull(rim).vertices]
        axes.fill(*outline.T, color=BLUE, alpha=0.25, linewidth=0)
    if vertices:
        axes.fill(*np.array(vertices).T, color=BLUE, alpha=0.35, linewidth=0)
        path(axes, [*vertices, vertices[0]], BLUE, "o-", markersize=4, linewidth=1.4)
    path(axes, [centre], "black", "+")


def _gallery(canvas: Figure, reference: Reference, angle: float, *, boxes: bool) -> None:
    canvas.set_figheight(3.8)
    axes = plane(canvas, (-1.5, 7.5), (-4.8, 1.3))
    for place, (name, shape) in enumerate(_SHAPES.items()):
        pose = [3.0 * (place % 3), -3.0 * (place // 3), angle]
        _shape(axes, reference, shape | {"pose": pose})
        label(axes, (pose[0], pose[1] - 1.4), name)
        if boxes:
            left, bottom, right, top = reference("fx2d.FxShape.set_world_pose", shape, pose)
            box = Rectangle(
                (left, bottom), right - left, top - bottom, fill=False, color=ORANGE, linewidth=1.3
            )
            axes.add_patch(box)


@figure(
    "fx2d.FxShape.skin_radius",
    "fx2d.FxShape.area",
    alt="A circle, a capsule, an edge, a rectangle, a triangle and a rounded triangle, each a core with a skin.",
    caption="Every shape is a core of vertices, grown by its skin (pale). A cross marks the centroid.",
)
def skins(canvas: Figure, reference: Reference) -> None:
    _gallery(canvas, reference, 0, boxes=False)


@figure(
    "fx2d.FxShape.set_world_pose",
    alt="Six shapes, each turned by half a radian, inside the upright box that just holds it and its skin.",
    caption="Each shape turned by 0.5 radians. The answer is the box (orange), which takes in the skin.",
)
def boxes(canvas: Figure, reference: Reference) -> None:
    _gallery(canvas, reference, 0.5, boxes=True)
