"""Curves, easing, wrapped angles and noise."""

import numpy as np
from matplotlib.figure import Figure

from mathspec.site import Reference, figure

from ._drawing import BLUE, GREY, ORANGE, guide, label, panels, path, plane

_POINTS = [[0, 0, 0], [1, 2, 0], [3, 2.4, 0], [4, 0.2, 0], [6, 1.6, 0]]


def _curve(canvas: Figure, reference: Reference, operation: str) -> None:
    axes = plane(canvas, (-0.5, 6.5), (-0.6, 3))
    controls = np.array(_POINTS)[:, :2]
    curve = np.array([reference(operation, _POINTS, t)[:2] for t in np.linspace(0, 1, 81)])
    guide(axes, *controls)
    path(axes, curve, ORANGE)
    path(axes, controls, BLUE, "s", markersize=7)
    path(axes, curve[::10], ORANGE, "o", markersize=4)
    for place, point in enumerate(controls):
        label(axes, np.add(point, (0, 0.35 if point[1] > 1 else -0.35)), f"p{place}", BLUE)


@figure(
    "moud.math.bezier.vec3",
    alt="A curve that starts and ends on the first and last of five control points, and is drawn toward the rest.",
    caption="The curve meets only its first and last points. Dots mark steps of 1/8 in `t`.",
)
def bezier(canvas: Figure, reference: Reference) -> None:
    _curve(canvas, reference, "moud.math.bezier.vec3")


@figure(
    "moud.math.catmullRom.vec3",
    alt="A smooth curve through each of five points.",
    caption="The curve passes through every point. Dots mark steps of 1/8 in `t`.",
)
def catmull_rom(canvas: Figure, reference: Reference) -> None:
    _curve(canvas, reference, "moud.math.catmullRom.vec3")


@figure(
    "moud.math.smoothDamp",
    alt="Three values ease from 0 toward 10 without overshooting. The shorter the time, the sooner they settle.",
    caption="From rest at 0 toward 10, at 30 steps a second, with the velocity handed back in each time.",
)
def smooth_damp(canvas: Figure, reference: Reference) -> None:
    axes = canvas.add_subplot(xlabel="seconds", ylabel="value")
    guide(axes, (0, 10), (2, 10))
    for time in (0.15, 0.3, 0.8):
        states = [[0.0, 0.0]]
        for _ in range(60):
            value, velocity = states[-1]
            states.append(reference("moud.math.smoothDamp", value, 10, velocity, time, 1 / 30))
        axes.plot(np.arange(61) / 30, [value for value, _ in states], label=f"time = {time}")
    axes.legend(loc="lower right")


@figure(
    "moud.angle.wrap",
    alt="A sawtooth that rises from minus pi to pi and drops back once in each whole turn.",
)
def wrap(canvas: Figure, reference: Reference) -> None:
    canvas.set_figheight(2.2)
    axes = canvas.add_subplot(xlabel="angle", ylabel="answer")
    for turns in (-1, 0, 1):
        angles = np.linspace(-3.13, 3.13, 9) + 2 * np.pi * turns
        path(axes, [(angle, reference("moud.angle.wrap", angle)) for angle in angles], ORANGE)
    axes.set_xticks(np.pi * np.arange(-3, 4), ["-3π", "-2π", "-π", "0", "π", "2π", "3π"])
    axes.set_yticks([-np.pi, 0, np.pi], ["-π", "0", "π"])


@figure(
    "moud.math.noise",
    alt="A smooth random curve that is zero at whole numbers, beside a map of smooth random blobs.",
    caption="The reference's noise along the x axis, and over a plane (orange is above zero, blue below).",
)
def noise(canvas: Figure, reference: Reference) -> None:
    along, over = panels(canvas, ["y = z = 0", "z = 0.5"], 2.6)
    along.axhline(0, color=GREY, linewidth=1)
    path(along, [(x, reference("moud.math.noise", x, 0, 0)) for x in np.linspace(0, 8, 129)], ORANGE)
    path(along, [(x, reference("moud.math.noise", x, 0, 0)) for x in range(9)], BLUE, "o", markersize=4)
    steps = np.linspace(0, 4, 29)
    heights = np.array([[reference("moud.math.noise", x, y, 0.5) for x in steps] for y in steps])
    for sign, colour in ((1, ORANGE), (-1, BLUE)):
        for height in (0.05, 0.2, 0.35, 0.5):
            over.contourf(steps, steps, sign * heights, [height, 2], colors=colour, alpha=0.3)
    along.set(xlabel="x")
    over.set(xlabel="x", ylabel="y", aspect="equal")


@figure(
    "moud.math.fbm",
    alt="Noise of one octave is a smooth wave. With four octaves the same wave carries finer detail.",
    caption="The reference's layers along x, at y = 0.3 and z = 0.7. Each octave adds finer and fainter detail.",
)
def fbm(canvas: Figure, reference: Reference) -> None:
    canvas.set_figheight(2.6)
    axes = canvas.add_subplot(xlabel="x")
    steps = np.linspace(0, 4, 161)
    for octaves in (1, 4):
        heights = [reference("moud.math.fbm", x, 0.3, 0.7, octaves) for x in steps]
        axes.plot(steps, heights, label=f"octaves = {octaves}")
    canvas.legend(loc="outside upper center", ncols=2)
