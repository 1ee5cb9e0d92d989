"""The reference's geometry agrees with Shapely, SciPy and PyGLM on the suite's own calls."""

from itertools import product

import numpy as np
import pytest
import shapely
from pyglm import glm
from scipy.optimize import linprog, lsq_linear, nnls
from scipy.spatial import ConvexHull, Delaunay, Rectangle
from shapely import LineString, MultiPoint, Point, Polygon

from mathspec.cases.case import Selection
from mathspec.cases.generator import Generator
from mathspec.spec.suite import open_suite
from mathspec.values.layouts import rebuild
from mathspec.values.structures import leaves, plain

FAR = 1e5


def arrays(value):
    if isinstance(value, dict):
        return {name: arrays(item) for name, item in value.items()}
    if isinstance(value, list):
        return list(map(arrays, value)) if isinstance(value[0], dict) else np.array(value, float)
    return value


def rectangle(box):
    return shapely.box(*box["min"], *box["max"])


def line(*points):
    return LineString(points)


def triangle(*corners):
    return Polygon(corners)


def nearest(shape, point):
    return shapely.shortest_line(shape, Point(point)).coords[0]


def path(ray):
    return line(ray["origin"], ray["origin"] + FAR * ray["direction"])


def first_hit(ray, shape):
    shared = path(ray).intersection(shape)
    return None if shared.is_empty else Point(ray["origin"]).distance(shared)


def corners(box):
    return np.array(list(product(*zip(box["min"], box["max"], strict=True))))


def placed(m, point, w=1):
    return np.array(glm.dmat4(*m.T.ravel()) * glm.dvec4(*point, w))[:3]


def transformed_plane(plane, m):
    carried = glm.inverseTranspose(glm.dmat4(*m.T.ravel())) * glm.dvec4(*plane["normal"], plane["d"])
    return list(carried / glm.length(carried.xyz))


def transformed_box(box, m):
    moved = np.array([placed(m, corner) for corner in corners(box)])
    return [moved.min(axis=0), moved.max(axis=0)]


def glm_normal(a, b, c):
    return np.array(glm.normalize(glm.cross(glm.dvec3(b - a), glm.dvec3(c - a))))


def between_segments(a, b, c, d):
    fit = lsq_linear(np.array([b - a, c - d]).T, c - a, (0, 1), method="bvls", tol=1e-15)
    return np.linalg.norm(fit.fun)


def on_triangle(point, *three):
    """The least-squares weights that are not negative, made to sum to 1."""
    weights, _ = nnls(np.vstack([(np.array(three) - point).T, np.ones(3)]), [0, 0, 0, 1])
    return weights @ three / weights.sum()


def weights_of(point, *three):
    mesh = Delaunay(three)
    two = mesh.transform[0, :2] @ (point - mesh.transform[0, 2])
    return np.array([*two, 1 - two.sum()])[np.argsort(mesh.simplices[0])]


def ray_to_hull(ray, points):
    """The least t at which the ray's point is a blend of the points."""
    rows = np.vstack(
        [np.column_stack([-ray["direction"], (points - ray["origin"]).T]), [0, *[1] * len(points)]]
    )
    return linprog([1, *[0] * len(points)], A_eq=rows, b_eq=[0, 0, 0, 1]).fun


def ray_to_sphere(ray, sphere):
    away = ray["origin"] - sphere["center"]
    roots = np.roots([1, 2 * away @ ray["direction"], away @ away - sphere["radius"] ** 2])
    return min(roots) if np.isrealobj(roots) and min(roots) > 0 else None


def frustum_meets_box(frustum, box):
    normals, offsets = zip(*((-plane["normal"], plane["d"]) for plane in frustum), strict=True)
    return linprog([0, 0, 0], normals, offsets, bounds=list(zip(box["min"], box["max"], strict=True))).success


def solid(box):
    return Rectangle(box["max"], box["min"])


LIBRARIES = {
    "box2.from_points": lambda points: MultiPoint(points).bounds,
    "box2.center": lambda box: rectangle(box).centroid.coords[0],
    "box2.area": lambda box: rectangle(box).area,
    "box2.perimeter": lambda box: rectangle(box).length,
    "box2.union": lambda a, b: rectangle(a).union(rectangle(b)).bounds,
    "box2.intersection": lambda a, b: rectangle(a).intersection(rectangle(b)).bounds,
    "box2.grow": lambda box, margin: rectangle(box).buffer(margin, join_style="mitre").bounds,
    "box2.transform": lambda box, m: (
        shapely.transform(rectangle(box), lambda p: p @ m[:, :2].T + m[:, 2]).bounds
    ),
    "box2.contains_point": lambda box, point: rectangle(box).contains(Point(point)),
    "box2.contains_box": lambda a, b: rectangle(a).contains(rectangle(b)),
    "box2.overlaps": lambda a, b: rectangle(a).intersects(rectangle(b)),
    "box2.overlaps_circle": lambda box, c: rectangle(box).dwithin(Point(c["center"]), c["radius"]),
    "box2.nearest_point": lambda box, point: nearest(rectangle(box), point),
    "box2.radius": lambda box: shapely.minimum_bounding_radius(rectangle(box)),
    "box3.volume": lambda box: solid(box).volume(),
    "box3.surface_area": lambda box: ConvexHull(corners(box)).area,
    "box3.distance": lambda box, point: solid(box).min_distance_point(point),
    "box3.overlaps": lambda a, b: solid(a).min_distance_rectangle(solid(b)) == 0,
    "box3.overlaps_sphere": lambda box, s: solid(box).min_distance_point(s["center"]) < s["radius"],
    "box3.transform": transformed_box,
    "box3.intersects_plane": lambda box, p: len(set(corners(box) @ p["normal"] > -p["d"])) == 2,
    "plane.from_points.ccw": lambda a, b, c: [glm_normal(a, b, c), -glm_normal(a, b, c) @ c],
    "plane.transform": transformed_plane,
    "plane.rotate": lambda p, q: [list(glm.dquat(q[3], *q[:3]) * glm.dvec3(p["normal"])), p["d"]],
    "plane.intersect_planes": lambda *ps: np.linalg.solve([p["normal"] for p in ps], [-p["d"] for p in ps]),
    "sphere.transform_center": lambda sphere, m: [placed(m, sphere["center"]), sphere["radius"]],
    "segment2.nearest_point": lambda a, b, point: nearest(line(a, b), point),
    "segment2.nearest_fraction": lambda a, b, point: line(a, b).project(Point(point), normalized=True),
    "segment2.distance_to_segment": lambda a, b, c, d: line(a, b).distance(line(c, d)),
    "segment2.intersection": lambda a, b, c, d: [*line(a, b).intersection(line(c, d)).coords] or None,
    "segment3.distance_to_segment": between_segments,
    "triangle2.area": lambda *three: triangle(*three).area,
    "triangle2.centroid": lambda *three: triangle(*three).centroid.coords[0],
    "triangle2.barycentric": weights_of,
    "triangle2.contains_point": lambda point, *three: triangle(*three).contains(Point(point)),
    "triangle2.nearest_point": lambda point, *three: nearest(triangle(*three), point),
    "triangle3.normal": glm_normal,
    "triangle3.nearest_point": on_triangle,
    "polygon.signed_area": lambda ring: Polygon(ring).area * (1 if Polygon(ring).exterior.is_ccw else -1),
    "polygon.perimeter": lambda ring: Polygon(ring).length if Polygon(ring).is_valid else None,
    "polygon.centroid": lambda ring: Polygon(ring).centroid.coords[0],
    "polygon.contains_point": lambda ring, point: Polygon(ring).contains(Point(point)),
    "ray2.nearest_point": lambda ray, point: nearest(path(ray), point),
    "ray2.box.distance": lambda ray, box: first_hit(ray, rectangle(box)),
    "ray2.segment.distance": lambda ray, a, b: first_hit(ray, line(a, b)),
    "ray3.box.distance": lambda ray, box: ray_to_hull(ray, corners(box)),
    "ray3.triangle.distance": lambda ray, *three: ray_to_hull(ray, np.array(three)),
    "ray3.sphere.distance": ray_to_sphere,
    "frustum.intersects_box": frustum_meets_box,
}


def flat(value):
    return [number for item in value for number in flat(item)] if np.iterable(value) else [float(value)]


@pytest.mark.parametrize("count", [16, pytest.param(200, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", LIBRARIES)
def test_the_reference_agrees(name, count):
    generator = Generator(open_suite(), f"std.{name}", Selection("core", "f64"))
    for case in map(generator.case, range(count)):
        args = plain(rebuild(*case.args))
        ours, theirs = case.alternatives[0].answer.value, LIBRARIES[name](*map(arrays, args))
        if ours is None or theirs is None:
            assert ours is theirs, args
        elif isinstance(ours, bool):
            assert ours == theirs, args
        else:
            size = max(map(abs, [1, *case.args.numbers]))
            assert flat(theirs) == pytest.approx(leaves(ours), rel=1e-8, abs=1e-8 * size), args
