"""Building and measuring shapes."""

from mathspec import Vec
from mathspec.kit import Fault

from .parts import length, perp_dot, to_f32
from .placement import BOX, PLACED
from .shape_model import ORIGIN, Shape, shape_fault, sides, signed_area

_ENTITY = "fx2d.FxEntity.set_inertia"
_INERTIA = f"calc_inertia {_ENTITY}"
_CENTRED = f"radius __vertices {PLACED} {_INERTIA}"


def _box_centre(shape: Shape) -> Vec:
    return Vec((min(axis) + max(axis)) / 2 for axis in zip(*shape.given, strict=True))


def _posed(shape: Shape) -> list[Vec]:
    return [Vec(map(to_f32, point)) for point in shape.vertices()]


def _area_about_origin(points: list[Vec]) -> float:
    """The shoelace sum with each product rounded to f32."""
    return abs(sum(to_f32(to_f32(a.x * b.y) - to_f32(a.y * b.x)) for a, b in sides(points))) / 2


def _original_capsule(shape: Shape, mass: float) -> float:
    return 0.0 if shape.type == "Capsule" and shape.area() < 1e-6 else Shape.calc_inertia(shape, mass)


faults = [
    shape_fault(
        "vertex-mean",
        _CENTRED,
        "a polygon were centred on the mean of its vertices; the spec's centre is that of its area",
        {"centre": lambda s: sum(s.given, ORIGIN) / len(s.given)},
        erratum="centroid",
    ),
    shape_fault(
        "box-centre",
        "radius __vertices vertices",
        "a polygon were centred on its bounding box; the spec's centre is that of its area",
        {"centre": _box_centre},
    ),
    shape_fault(
        "not-centred",
        "radius __vertices vertices calc_inertia",
        "a polygon were not moved onto its centre of area",
        {"centre": lambda s: ORIGIN},
    ),
    shape_fault(
        "order-kept",
        "__vertices vertices",
        "a counter-clockwise outline were not reversed",
        {"ordered": lambda s: s.given},
    ),
    shape_fault(
        "counter-clockwise",
        "__vertices vertices",
        "vertices were stored counter-clockwise; the spec's are clockwise with y up",
        {"ordered": lambda s: Shape.ordered(s)[::-1]},
    ),
    shape_fault(
        "half-extents",
        f"area radius __vertices {BOX}",
        "a rectangle's size were its half extents; it is the full size",
        {
            "outline": lambda s: [p * (2 if s.kind == "rectangle" else 1) for p in Shape.outline(s)],
            "check_area": lambda s: Shape(s.recipe),
        },
    ),
    shape_fault(
        "capsule-along-y",
        f"__vertices vertices {BOX}",
        "a capsule lay along y; the spec's lies along x",
        {"outline": lambda s: [Vec(p[::-1]) if s.kind == "capsule" else p for p in Shape.outline(s)]},
    ),
    shape_fault(
        "edge-centred",
        "radius __vertices vertices",
        "an edge were moved onto its midpoint; its ends stay as given",
        {
            "outline": lambda s: [
                p - (s.recipe.a + s.recipe.b) / 2 if s.kind == "edge" else p for p in Shape.outline(s)
            ]
        },
    ),
    shape_fault(
        "area-without-skin",
        "area",
        "a polygon's skin were left out of its area",
        {"area": lambda s: s.core_area() if s.type == "Polygon" else Shape.area(s)},
    ),
    shape_fault(
        "area-without-corners",
        "area",
        "the skin's round corners, pi s^2, were left out of a polygon's area",
        {"skin_area": lambda s: s.skin * s.perimeter() if s.type == "Polygon" else Shape.skin_area(s)},
    ),
    shape_fault(
        "area-signed",
        "area",
        "a clockwise outline's area were negative",
        {"core_area": lambda s: signed_area(s.given) if s.kind == "polygon" else Shape.core_area(s)},
    ),
    shape_fault(
        "area-not-halved",
        "area",
        "the shoelace sum were not halved",
        {"core_area": lambda s: 2 * Shape.core_area(s)},
    ),
    shape_fault(
        "outline-not-closed",
        "area",
        "the side from the last vertex to the first were left out of the area",
        {
            "core_area": lambda s: (
                abs(sum(perp_dot(a, b) for a, b in sides(s.local)[1:])) / 2 if s.type == "Polygon" else 0.0
            )
        },
    ),
    shape_fault(
        "area-by-short-pi",
        "area",
        "pi were 3.1416",
        {"skin_area": lambda s: s.skin * (s.perimeter() + 3.1416 * s.skin)},
        cause="short-pi",
    ),
    shape_fault(
        "area-from-posed-vertices",
        "area",
        "the area came from the posed vertices, which loses digits far from the origin",
        {"core_area": lambda s: abs(signed_area(_posed(s)))},
        level="strict",
        noisy=True,
    ),
    shape_fault(
        "area-about-world-origin",
        "area",
        "the shoelace sum were taken in f32 about the world's origin, where it cancels; take it about a vertex",
        {"core_area": lambda s: _area_about_origin(_posed(s)) if s.type == "Polygon" else 0.0},
        noisy=True,
    ),
    shape_fault(
        "radius-without-skin",
        "radius",
        "the skin were left out of the radius",
        {"radius": lambda s: max(map(length, s.local), default=s.skin)},
    ),
    shape_fault(
        "radius-of-first-vertex",
        "radius",
        "the radius reached the first vertex, and not the farthest",
        {"radius": lambda s: max(map(length, s.local[:1]), default=0.0) + s.skin},
    ),
    shape_fault(
        "caps-at-end-points",
        _INERTIA,
        "each cap's mass were centred on its end point, and a tiny capsule had no inertia",
        {"cap_shift": lambda s: 0.0, "calc_inertia": _original_capsule},
        erratum="capsule-inertia",
    ),
    shape_fault(
        "cap-centre-not-shifted",
        _INERTIA,
        "each cap's mass were centred on its end point; it lies 4 r / (3 pi) beyond",
        {"cap_shift": lambda s: 0.0},
    ),
    shape_fault(
        "circle-as-ring",
        _INERTIA,
        "a circle's inertia were m r^2, as a ring's is; a disc's is half that",
        {"capsule_moment": lambda s: Shape.capsule_moment(s) * (2 if s.type == "Circle" else 1)},
    ),
    shape_fault(
        "mass-as-density",
        _INERTIA,
        "the mass were a density",
        {"calc_inertia": lambda s, mass: Shape.calc_inertia(s, mass) * s.area()},
    ),
    shape_fault(
        "inertia-without-skin",
        _INERTIA,
        "a polygon's skin were left out of its inertia",
        {"polygon_moment": lambda s: s.core_moment() * s.area() / s.core_area()},
    ),
    shape_fault(
        "inertia-about-body",
        "calc_inertia",
        "the offset added m d^2; the inertia is about the shape's own centre",
        {
            "calc_inertia": lambda s, mass: (
                Shape.calc_inertia(s, mass) + mass * (s.offset.x**2 + s.offset.y**2)
            )
        },
    ),
    shape_fault(
        "edge-as-rod",
        "calc_inertia",
        "an edge had a rod's inertia; with no area it has none",
        {
            "calc_inertia": lambda s, mass: (
                Shape.calc_inertia(s, mass) if s.area() else mass * s.perimeter() ** 2 / 48
            )
        },
    ),
    Fault(
        "inertia-of-collision-shape",
        _ENTITY,
        "the collision shape were used; the visual one is",
        lambda right, visual, collision, mass: right(collision, visual, mass),
    ),
    Fault(
        "inertia-falls-back",
        _ENTITY,
        "the collision shape stood in for a missing visual one; the inertia should be 0",
        lambda right, visual, collision, mass: right(visual or collision, collision, mass),
    ),
    shape_fault(
        "edge-needs-exact-zero",
        "is_edge",
        "only a skin of exactly 0 made an edge; up to 1e-6 does",
        {"is_edge": lambda s: s.type == "Capsule" and not s.skin},
    ),
    shape_fault(
        "edge-by-constructor",
        "is_edge",
        "only the edge constructor made an edge; a capsule with no radius is one too",
        {"is_edge": lambda s: s.kind == "edge"},
    ),
    Fault(
        "short-capsule-is-circle",
        "fx2d.FxShape.shape_type fx2d.FxShape.is_c*",
        "a capsule of length 0 became a circle; it stays a capsule",
        lambda right, s: right({"kind": "circle", "radius": s.radius} if s.length == 0 else s),
    ),
]
