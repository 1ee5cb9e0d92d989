"""What the figures share. Black is shown in the page's text colour."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyArrowPatch
from numpy.typing import ArrayLike, NDArray

BLUE, ORANGE, GREEN, PURPLE, RED, GREY = (f"C{place}" for place in range(6))
ORIGIN = (0.0, 0.0)

# Space as seen from the front, a little from the right and from above: y is up, and z comes toward the viewer.
_VIEW = np.array([[0.87, -0.19], [0.0, 0.93], [-0.5, -0.32]])


def plane(canvas: Figure, x: tuple[float, float], y: tuple[float, float]) -> Axes:
    """A bare sheet with the same scale both ways."""
    axes = canvas.add_subplot(xlim=x, ylim=y, aspect="equal")
    axes.set_axis_off()
    return axes


def label(axes: Axes, at: ArrayLike, text: str, colour: str = "black") -> None:
    x, y = np.asarray(at)
    axes.text(x, y, text, color=colour, ha="center", va="center")


def arrow(axes: Axes, tip: ArrayLike, colour: str, text: str = "", start: ArrayLike = ORIGIN) -> None:
    """An arrow with its name just beyond the tip."""
    tail, head = np.asarray(start, float), np.asarray(tip, float)
    style = {"arrowstyle": "-|>", "mutation_scale": 14, "shrinkA": 0, "shrinkB": 0, "linewidth": 1.8}
    axes.add_patch(FancyArrowPatch(tuple(tail), tuple(head), color=colour, zorder=3, **style))
    if text:
        x, y = (head - tail) / np.linalg.norm(head - tail)
        across = "left" if x > 0.4 else "right" if x < -0.4 else "center"
        upright = "bottom" if y > 0.4 else "top" if y < -0.4 else "center"
        offset = {"xytext": (4 * x, 4 * y), "textcoords": "offset points"}
        axes.annotate(text, tuple(head), color=colour, ha=across, va=upright, annotation_clip=False, **offset)


def path(axes: Axes, points: ArrayLike, colour: str, style: str = "-", **more: object) -> None:
    axes.plot(*np.asarray(points).T, style, color=colour, **more)


def guide(axes: Axes, *points: ArrayLike) -> None:
    path(axes, np.array(points), GREY, "--", linewidth=1)


def seen(points: ArrayLike) -> NDArray[np.float64]:
    """Where points of space lie on the sheet."""
    return np.asarray(points, float) @ _VIEW


def world_axes(axes: Axes, size: float) -> None:
    for name, direction in zip("xyz", np.eye(3), strict=True):
        guide(axes, ORIGIN, seen(direction * size))
        label(axes, seen(direction * size * 1.12), name, GREY)


def panels(canvas: Figure, titles: Sequence[str], height: float) -> list[Axes]:
    canvas.set_figheight(height)
    row = list(canvas.subplots(1, len(titles), squeeze=False)[0])
    for axes, title in zip(row, titles, strict=True):
        axes.set_title(title, fontsize=11)
    return row
