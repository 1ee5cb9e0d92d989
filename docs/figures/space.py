"""Frames and rotations."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mathspec.site import Reference, figure

from ._drawing import (
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    ORIGIN,
    RED,
    arrow,
    guide,
    label,
    path,
    plane,
    seen,
    world_axes,
)

_DIRECTIONS = {
    "rightVector": (RED, (0, -0.2)),
    "upVector": (GREEN, (-0.42, 0)),
    "lookVector": (BLUE, (0.47, -0.03)),
}


def _frame_axes(axes: Axes, reference: Reference, frame: dict[str, list[float]]) -> None:
    start = np.array(frame["position"])
    for name, (colour, beside) in _DIRECTIONS.items():
        tip = seen(start + reference(f"moud.cframe.{name}", frame))
        arrow(axes, tip, colour, start=seen(start))
        label(axes, tip + beside, name, colour)


@figure(
    "moud.cframe.identity",
    "moud.cframe.lookVector",
    alt="The identity frame's rightVector lies along x, its upVector along y, and its lookVector along minus z.",
    caption="The axes of the identity frame. A frame looks along its own -z.",
)
def identity_axes(canvas: Figure, reference: Reference) -> None:
    axes = plane(canvas, (-1.1, 2), (-0.7, 1.7))
    world_axes(axes, 1.55)
    _frame_axes(axes, reference, reference("moud.cframe.identity"))


@figure(
    "moud.cframe.lookAt.static",
    "moud.cframe.new.lookAt",
    alt="A frame whose lookVector points at a raised target, while its rightVector stays level.",
    caption="The frame faces the target, and its `rightVector` stays level.",
)
def look_at(canvas: Figure, reference: Reference) -> None:
    target = [0.9, 1.1, -2.6]
    axes = plane(canvas, (-1.2, 2.7), (-0.8, 2))
    world_axes(axes, 1.6)
    guide(axes, ORIGIN, seen(target), seen([target[0], 0, target[2]]), ORIGIN)
    path(axes, [seen(target)], ORANGE, "o")
    label(axes, np.add(seen(target), (0, 0.18)), "target", ORANGE)
    _frame_axes(axes, reference, reference("moud.cframe.lookAt.static", [0, 0, 0], target))


@figure(
    "moud.quat.slerp",
    alt="Nine directions spread evenly over an arc, from t = 0 to t = 1.",
    caption="Where equal steps of `t` take the x axis, from no turn to 2.7 radians about z. The turn's speed is even.",
)
def slerp(canvas: Figure, reference: Reference) -> None:
    ends = reference("moud.quat.identity"), reference("moud.quat.axisAngle", [0, 0, 1], 2.7)

    def pointer(t: float) -> list[float]:
        return list(reference("moud.quat.rotate", reference("moud.quat.slerp", *ends, t), [1, 0, 0])[:2])

    axes = plane(canvas, (-1.4, 1.4), (-0.15, 1.25))
    path(axes, [pointer(t) for t in np.linspace(0, 1, 33)], GREY, "--", linewidth=1)
    for step in range(9):
        colour = ORANGE if step % 8 else BLUE
        arrow(axes, pointer(step / 8), colour, "" if step % 2 else f"t = {step / 8:g}")
