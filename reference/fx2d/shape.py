"""A shape that can be built: its local vertices, rounded outward by its skin."""

from mpmath import mp

from mathspec import Record, Vec

from ..vectors import Real, dot, length, vec
from . import polygon
from .vec2_array import rotate

_TYPES = {"default": "Circle", "circle": "Circle", "capsule": "Capsule", "edge": "Capsule"}


def shape_type(shape: Record) -> str:
    return _TYPES.get(shape.kind, "Polygon")


def skin_radius(shape: Record) -> Real:
    return mp.one / 2 if shape.kind == "default" else shape.radius or shape.skin or mp.zero


def local_vertices(shape: Record) -> Vec:
    match shape.kind:
        case "capsule":
            return vec(vec(-shape.length / 2, 0), vec(shape.length / 2, 0))
        case "edge":
            return vec(shape.a, shape.b)
        case "rectangle":
            return Vec(shape.size / 2 * vec(*signs) for signs in ((-1, -1), (-1, 1), (1, 1), (1, -1)))
        case "polygon":
            clockwise = shape.vertices[::-1] if polygon.signed_area(shape.vertices) > 0 else shape.vertices
            centre = polygon.centre(clockwise)
            return Vec(vertex - centre for vertex in clockwise)
    return vec()


def _extent(local: Vec) -> Real:
    return mp.sqrt(max((dot(vertex, vertex) for vertex in local), default=0))


def radius(shape: Record) -> Real:
    return _extent(local_vertices(shape)) + skin_radius(shape)


def area(shape: Record) -> Real:
    """Steiner's formula. A segment's outline runs there and back, so it serves for capsules too."""
    outline, skin = shape.vertices or local_vertices(shape), skin_radius(shape)
    return polygon.area(outline) + (polygon.perimeter(outline) * skin + mp.pi * skin**2 if skin else 0)


def inertia(shape: Record, mass: Real) -> Real:
    skin, whole = skin_radius(shape), area(shape)
    if not whole:
        return 0
    if shape_type(shape) != "Polygon":
        # A rectangle, and two half discs whose centres of mass lie 4 r / (3 pi) beyond its ends.
        # By the parallel axis theorem the discs add pi r^4 / 2 + pi r^2 (span / 2)^2 + 4 span r^3 / 3.
        span = shape.length or 0
        caps = mp.pi * skin**2 * (2 * skin**2 + span**2) / 4 + 4 * span * skin**3 / 3
        return mass / whole * (skin * span * (span**2 + 4 * skin**2) / 6 + caps)
    local = local_vertices(shape)
    # The manual's approximation: the skin's area, all at one distance from the centre.
    ring = (whole - polygon.area(local)) * ((_extent(local) + skin) ** 2 - skin**2 / 2) if skin else 0
    return mass / whole * (polygon.second_moment(local) + ring)


def rounded_inertia(shape: Record, mass: Real, about_own_centre: bool) -> Real:
    """The core and the skin together. The parallel axis theorem moves it to their centre of mass."""
    local = local_vertices(shape)
    size, first, second = polygon.skin_moments(local, skin_radius(shape))
    whole = polygon.area(local) + size
    shift = dot(first, first) / whole if about_own_centre else 0
    return mass / whole * (polygon.second_moment(local) + second - shift)


def _placement(shape: Record, pose: Vec) -> Vec:
    return pose + shape.offset if shape.offset else pose


def _posed(shape: Record, pose: Vec) -> Vec:
    x, y, angle = _placement(shape, pose)
    return Vec(vertex + vec(x, y) for vertex in rotate(local_vertices(shape), angle))


def vertices(shape: Record) -> Vec:
    return _posed(shape, shape.pose) if shape.pose else local_vertices(shape)


def posed_twice(shape: Record, first: Vec, second: Vec) -> Vec:
    return _posed(shape, second)


def centroid(shape: Record) -> Vec:
    return Vec(_placement(shape, shape.pose)[:2]) if shape.pose else vec(0, 0)


def bounding_box(shape: Record, pose: Vec) -> Vec:
    xs, ys = zip(*_posed(shape, pose) or [_placement(shape, pose)[:2]], strict=True)
    skin = skin_radius(shape)
    return vec(min(xs) - skin, min(ys) - skin, max(xs) + skin, max(ys) + skin)


def measures(shape: Record) -> Record:
    """The sizes at which a computation on the shape rounds. The spec's tolerances are stated in them."""
    local = local_vertices(shape)
    core = polygon.area(local) if len(local) > 2 else 0
    found = Record(
        skin=skin_radius(shape),
        extent=_extent(local),
        area=core,
        perimeter=0,
        condition_number=1,
        centre_scale=0,
    )
    if core:
        # A longer sum rounds more often.
        terms = 1 + mp.mpf(len(local)) / 8
        found["perimeter"] = polygon.perimeter(local)
        found["condition_number"] = found.perimeter * found.extent / core * terms
    if shape.kind == "polygon":
        found["centre_scale"] = (
            max(map(length, shape.vertices)) * terms + found.extent * found.condition_number
        )
    return found
