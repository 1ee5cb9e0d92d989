"""Seeded draws from the reference's random functions."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from mathspec.site import Reference, figure

from ._drawing import BLUE, ORANGE, panels, path

_DRAWS = 500


def _draws(reference: Reference, name: str, *args: Any) -> NDArray[np.float64]:
    return np.array([reference(f"moud.random.{name}", *args, seed=seed) for seed in range(_DRAWS)])


def _views(canvas: Figure, points: NDArray[np.float64]) -> None:
    above, front = panels(canvas, ["from above", "from the front"], 2.8)
    reach = 1.1 * np.abs(points).max()
    for axes, upward in ((above, 2), (front, 1)):
        path(axes, points[:, [0, upward]], BLUE, ".", markersize=4.5, markeredgewidth=0)
        axes.set(xlim=(-reach, reach), ylim=(-reach, reach), aspect="equal", xlabel="x", ylabel="xyz"[upward])


@figure(
    "moud.random.onSphere",
    alt="Points on a sphere, seen from above and from the front. Both views are densest at the rim.",
    caption=f"{_DRAWS} draws with a radius of 3. An even shell looks densest at its rim, from every side.",
)
def on_sphere(canvas: Figure, reference: Reference) -> None:
    _views(canvas, _draws(reference, "onSphere", 3))


@figure(
    "moud.random.unit",
    alt="Directions of length 1, seen from above and from the front. The two views look alike.",
    caption=f"{_DRAWS} draws. No direction is favoured, so there is no bunching at the poles.",
)
def unit(canvas: Figure, reference: Reference) -> None:
    _views(canvas, _draws(reference, "unit"))


@figure(
    "moud.random.inSphere",
    alt="Points that fill a ball, seen from above and from the front. Both views thin out toward the rim.",
    caption=f"{_DRAWS} draws with a radius of 3, spread evenly by volume.",
)
def in_sphere(canvas: Figure, reference: Reference) -> None:
    _views(canvas, _draws(reference, "inSphere", 3))


@figure(
    "moud.random.inCircle",
    alt="Points that fill a disc evenly when seen from above, and lie on a level line when seen from the front.",
    caption=f"{_DRAWS} draws with a radius of 5, spread evenly by area and flat on the ground.",
)
def in_circle(canvas: Figure, reference: Reference) -> None:
    _views(canvas, _draws(reference, "inCircle", 5))


@figure(
    "moud.random.inBox",
    alt="Points that fill a box around the origin: a square from above, and a thin slab from the front.",
    caption=f"{_DRAWS} draws with a size of (4, 1, 4). The box is centred on the origin.",
)
def in_box(canvas: Figure, reference: Reference) -> None:
    _views(canvas, _draws(reference, "inBox", [4, 1, 4]))


@figure(
    "moud.random.int",
    alt="Six bars of about the same height, for the numbers 1 to 6.",
    caption=f"{_DRAWS} draws of `int(1, 6)`. Both ends come up as often as the rest; the line is the even share.",
)
def die(canvas: Figure, reference: Reference) -> None:
    canvas.set_figheight(2.2)
    axes = canvas.add_subplot(xlabel="answer", ylabel="draws")
    axes.bar(*np.unique(_draws(reference, "int", 1, 6), return_counts=True), color=BLUE)
    axes.axhline(_DRAWS / 6, color=ORANGE)
