"""Shapely's geometries. An Fx2D shape is a core geometry, and its skin is a buffer around that."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from mathspec.kit import require

require("adapters", "shapely")
shapely: Any = import_module("shapely")
affinity: Any = import_module("shapely.affinity")
Point, LineString, MultiPoint = shapely.Point, shapely.LineString, shapely.MultiPoint

Table = dict[str, Callable[..., Any]]
Shape = dict[str, Any]
ORIGIN = (0, 0)
DEFAULT_CIRCLE = {"kind": "circle", "radius": 0.5}


def centred(polygon: Any) -> Any:
    centre = polygon.centroid
    return affinity.translate(polygon, -centre.x, -centre.y)


def core_and_skin(shape: Shape) -> tuple[Any, float]:
    """The geometry in the shape's own axes, and the radius that rounds it."""
    match shape["kind"]:
        case "default":
            return core_and_skin(DEFAULT_CIRCLE)
        case "circle":
            return Point(ORIGIN), shape["radius"]
        case "capsule":
            return LineString([(-shape["length"] / 2, 0), (shape["length"] / 2, 0)]), shape["radius"]
        case "edge":
            return LineString([shape["a"], shape["b"]]), 0
        case "rectangle":
            x, y = (side / 2 for side in shape["size"])
            return shapely.box(-x, -y, x, y, ccw=False), shape.get("skin", 0)
        case _:
            return centred(shapely.Polygon(shape["vertices"])), shape.get("skin", 0)


def rounded(core: Any, skin: float) -> Any:
    # A buffer of 0 would leave nothing of a line.
    return core.buffer(skin) if skin else core


def posed(core: Any, shape: Shape, pose: list[float]) -> Any:
    x, y, angle = (part + shift for part, shift in zip(pose, shape.get("offset", [0, 0, 0]), strict=True))
    return affinity.translate(affinity.rotate(core, angle, ORIGIN, use_radians=True), x, y)


def bounding_box(shape: Shape, pose: list[float]) -> Any:
    core, skin = core_and_skin(shape)
    return rounded(posed(core, shape, pose), skin).bounds


def radius(shape: Shape) -> Any:
    core, skin = core_and_skin(shape)
    return core.hausdorff_distance(Point(ORIGIN)) + skin


def local_vertices(shape: Shape) -> Any:
    """Clockwise, and without the repeat that closes a ring. A circle has none."""
    core, _ = core_and_skin(shape)
    if isinstance(core, shapely.Polygon):
        corners = core.exterior.coords[:-1]
        return corners[::-1] if core.exterior.is_ccw else corners
    return core.coords[:] if isinstance(core, LineString) else []


def turned(points: list[list[float]], angle: float, *, radians: bool) -> Any:
    return shapely.get_coordinates(affinity.rotate(MultiPoint(points), angle, ORIGIN, use_radians=radians))


def along(ax: float, ay: float, bx: float, by: float, amount: float, *, share: bool) -> Any:
    return LineString([(ax, ay), (bx, by)]).interpolate(amount, normalized=share).coords[0]


name = f"Shapely {shapely.__version__}"
operations: Table = {
    "tecs.vec2.add": lambda x, y, dx, dy: affinity.translate(Point(x, y), dx, dy).coords[0],
    "tecs.vec2.scale": lambda x, y, s: affinity.scale(Point(x, y), s, s, origin=ORIGIN).coords[0],
    "tecs.vec2.length": lambda x, y: LineString([ORIGIN, (x, y)]).length,
    "tecs.vec2.distance": lambda ax, ay, bx, by: Point(ax, ay).distance(Point(bx, by)),
    "tecs.vec2.rotate": lambda x, y, angle: turned([[x, y]], angle, radians=True)[0],
    "tecs.vec2.lerp": lambda *args: along(*args, share=True),
    "tecs.vec2.moveTowards": lambda *args: along(*args, share=False),
    "fx2d.FxVec2d.rotate": lambda v, angle: turned([v], angle, radians=False)[0],
    "fx2d.FxVec2d.rotate_rad": lambda v, angle: turned([v], angle, radians=True)[0],
    "fx2d.FxVec2fArray.rotate_rad": lambda points, angle: turned(points, angle, radians=True),
    "fx2d.FxShape.area": lambda shape: rounded(*core_and_skin(shape)).area,
    "fx2d.FxShape.__vertices": local_vertices,
    "fx2d.FxShape.radius": radius,
    "fx2d.FxShape.set_world_pose": bounding_box,
}
