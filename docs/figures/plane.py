"""Vectors in the plane."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mathspec.site import Reference, figure

from ._drawing import BLUE, GREEN, GREY, ORANGE, ORIGIN, arrow, guide, label, path, plane


def _turn(axes: Axes, reference: Reference, start: list[float], angle: float, colour: str) -> None:
    """An arc from a point, about the origin, with the angle written beside it."""
    arc = np.array([reference("tecs.vec2.rotate", *start, part) for part in np.linspace(0, angle, 25)])
    path(axes, arc[:-1], colour, linewidth=1.2)
    arrow(axes, arc[-1], colour, start=arc[-2])
    label(axes, arc[12] * 1.42, f"{angle:+.2f}", colour)


@figure(
    "tecs.vec2.reflect",
    alt="A vector strikes a tilted surface and leaves at the same angle on the other side of the normal.",
    caption="The part along the normal is reversed, and the part along the surface is kept.",
)
def reflection(canvas: Figure, reference: Reference) -> None:
    vector, normal = np.array([3.0, -1.5]), np.array([-0.3, 2.0])
    answer = np.array(reference("tecs.vec2.reflect", *vector, *normal))
    along = np.array([normal[1], -normal[0]]) * 1.8
    axes = plane(canvas, (-4, 4), (-1.8, 2.9))
    path(axes, [-along, along], GREY, linewidth=3)
    arrow(axes, ORIGIN, BLUE, start=-vector)
    label(axes, -vector * 0.6 + (0, 0.35), "v", BLUE)
    guide(axes, ORIGIN, vector, answer)
    arrow(axes, normal, GREEN, "normal")
    arrow(axes, answer, ORANGE, "answer")


@figure(
    "tecs.vec2.project",
    alt="A vector, an axis, and the vector's shadow on the line of that axis.",
    caption="Only the direction of the axis matters, not its length.",
)
def projection(canvas: Figure, reference: Reference) -> None:
    vector, onto = np.array([3.0, 2.8]), np.array([1.6, 0.4])
    answer = reference("tecs.vec2.project", *vector, *onto)
    axes = plane(canvas, (-1, 5.4), (-0.5, 3.3))
    guide(axes, -0.6 * onto, 3.2 * onto)
    guide(axes, vector, answer)
    arrow(axes, vector, BLUE, "v")
    arrow(axes, answer, ORANGE)
    label(axes, np.add(answer, (0, -0.4)), "answer", ORANGE)
    arrow(axes, onto, GREEN)
    label(axes, np.add(onto, (-0.1, -0.4)), "onto", GREEN)


@figure(
    "tecs.vec2.signedAngleBetween",
    alt="From a vector a, the turn to one vector is anticlockwise and positive, and to another clockwise and negative.",
    caption="With y upward, a positive turn is anticlockwise. On a screen whose y grows downward it looks clockwise.",
)
def signed_angles(canvas: Figure, reference: Reference) -> None:
    start = [2.6, 0.5]
    axes = plane(canvas, (-2.6, 3.2), (-2.3, 2.3))
    arrow(axes, start, BLUE, "a")
    for end, colour, share in (([-1.7, 1.8], ORANGE, 0.36), ([0.9, -1.9], GREEN, 0.46)):
        arrow(axes, end, colour, "b")
        angle = reference("tecs.vec2.signedAngleBetween", *start, *end)
        _turn(axes, reference, [part * share for part in start], angle, colour)


@figure(
    "tecs.vec2.moveTowards",
    alt="Equal steps along a straight line to a target. The last step is shorter and ends on the target.",
    caption="Repeated calls with `maxDistance` 1.5. The last step stops at the target.",
)
def steps(canvas: Figure, reference: Reference) -> None:
    point, target = [0.0, 0.0], [5.0, 1.4]
    axes = plane(canvas, (-0.6, 5.9), (-0.5, 1.9))
    label(axes, (0, -0.3), "start")
    label(axes, np.add(target, (0, 0.3)), "target")
    path(axes, [point, target], "black", "o")
    for _ in range(4):
        before, point = point, reference("tecs.vec2.moveTowards", *point, *target, 1.5)
        arrow(axes, point, ORANGE, start=before)


@figure(
    "fx2d.FxVec2f.perp",
    "fx2d.FxVec2f.perpCW",
    "fx2d.FxVec2d.perp",
    "fx2d.FxVec2d.perpCW",
    alt="A vector with perp a quarter turn anticlockwise from it, and perpCW a quarter turn clockwise.",
    caption="With y upward.",
)
def perpendiculars(canvas: Figure, reference: Reference) -> None:
    vector = [2.0, 0.8]
    canvas.set_figheight(2.4)
    axes = plane(canvas, (-2, 2.8), (-2.5, 2.5))
    arrow(axes, vector, BLUE, "v")
    for name, colour in (("perp", ORANGE), ("perpCW", GREEN)):
        arrow(axes, reference(f"fx2d.FxVec2f.{name}", vector), colour, name)
