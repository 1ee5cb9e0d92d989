"""The ids of `std` for planes, boxes, spheres, segments, triangles, polygons, rays and frustums."""

from typing import Any

from ..moud.quat import Quat
from ..moud.vec3 import Vec3
from ..std import boxes, frustums, planes, polygons, rays, segments, spheres, triangles, vectors
from .calls import Function, Table, bind, prefixed

_SHAPES: dict[str, Function] = {
    "normal": planes.Plane,
    "min": boxes.Box,
    "center": spheres.Sphere,
    "origin": rays.Ray,
}


def _read(value: Any) -> Any:
    """A record as the shape that has its fields."""
    if isinstance(value, dict):
        return next(shape(**value) for field, shape in _SHAPES.items() if field in value)
    return list(map(_read, value)) if isinstance(value, list) else value


def _named(module: object, names: str) -> Table:
    return {name: getattr(module, name) for name in names.split()}


def _squared(distance: Function) -> Function:
    return lambda *args: distance(*args) ** 2


def _ray_tests(**targets: Function) -> Table:
    def forms(distance: Function) -> Table:
        def point(ray: rays.Ray, *target: Any) -> Any:
            t = distance(ray, *target)
            return None if t is None else rays.point_at(ray, t)

        return {"hits": lambda *args: distance(*args) is not None, "distance": distance, "point": point}

    return {known: form for name, to in targets.items() for known, form in prefixed(name, forms(to)).items()}


_PLANE: Table = {
    **_named(
        planes, "from_point_normal normalize flip point signed_distance project_point translate transform"
    ),
    "from_points.ccw": planes.from_points,
    "from_points.cw": lambda a, b, c: planes.from_points(a, c, b),
    "distance": lambda plane, point: abs(planes.signed_distance(plane, point)),
    "dot": lambda plane, v: vectors.dot([*plane.normal, plane.d], v),
    "dot_normal": lambda plane, v: vectors.dot(plane.normal, v),
    "is_in_front": lambda plane, point: planes.signed_distance(plane, point) > 0,
    "intersects_sphere": lambda plane, sphere: spheres.intersects_plane(sphere, plane),
    **_named(planes, "intersect_planes intersect_segment"),
    "intersects_segment": lambda *args: planes.intersect_segment(*args) is not None,
    "rotate": lambda plane, q: planes.Plane(list(Quat(*q).rotate(Vec3(*plane.normal))), plane.d),
}


def _box(ball: str) -> Table:
    return {
        **_named(
            boxes,
            """from_points from_center_half_extents center size half_extents diagonal radius union intersection
            expand_to_point translate transform contains_point contains_box overlaps nearest_point distance
            signed_distance support""",
        ),
        "from_center_size": lambda at, size: boxes.from_center_half_extents(at, vectors.scale(size, 0.5)),
        "grow": lambda box, margin: boxes.grow(box, [margin] * len(box.min)),
        "grow_size": lambda box, amount: boxes.grow(box, [amount / 2] * len(box.min)),
        "grow_by_vector": boxes.grow,
        "grow_size_by_vector": lambda box, amounts: boxes.grow(box, vectors.scale(amounts, 0.5)),
        "distance_squared": _squared(boxes.distance),
        f"bounding_{ball}": spheres.from_box,
        f"overlaps_{ball}": lambda box, sphere: spheres.overlaps_box(sphere, box),
        f"contains_{ball}": lambda box, sphere: boxes.contains_box(box, spheres.bounding_box(sphere)),
    }


_BALL: Table = {
    **_named(
        spheres,
        """contains_point overlaps from_points expand_to_point nearest_point nearest_surface_point distance
        signed_distance bounding_box translate""",
    ),
    **dict.fromkeys(("merge.smallest", "merge.enclosing"), spheres.merge),
}
_SEGMENT: Table = {
    **_named(
        segments,
        """nearest_point nearest_point_on_line nearest_fraction nearest_fraction_on_line distance nearest_points
        distance_to_line distance_to_segment""",
    ),
    "distance_squared": _squared(segments.distance),
    "distance_squared_to_segment": _squared(segments.distance_to_segment),
}
_CROSSING: Table = {
    **_named(segments, "intersection intersection_of_lines"),
    "intersects": lambda *ends: segments.intersection(*ends) is not None,
}
_TRIANGLE = _named(triangles, "centroid area barycentric contains_point nearest_point distance")
_RAY: Table = {
    **_named(rays, "point_at nearest_point distance"),
    "distance_squared": _squared(rays.distance),
    **_ray_tests(box=rays.to_box),
}
_TABLES: dict[str, Table] = {
    "plane": _PLANE,
    "box2": _box("circle")
    | {"area": boxes.volume, "perimeter": boxes.perimeter, "transform_mat3": boxes.transform},
    "box3": _box("sphere") | _named(boxes, "volume surface_area intersects_plane"),
    "circle": _BALL | {"contains_circle": spheres.contains_sphere},
    "sphere": _BALL | _named(spheres, "contains_sphere transform transform_center"),
    "segment2": _SEGMENT | _CROSSING,
    "segment3": _SEGMENT,
    "triangle2": _TRIANGLE | _named(triangles, "signed_area"),
    "triangle3": _TRIANGLE | _named(triangles, "normal"),
    "polygon": _named(polygons, "area signed_area perimeter centroid contains_point"),
    "ray2": _RAY | _ray_tests(circle=rays.to_sphere, segment=rays.to_segment),
    "ray3": _RAY
    | _named(rays, "transform")
    | _ray_tests(
        plane=rays.to_plane,
        sphere=rays.to_sphere,
        triangle=rays.to_triangle,
        triangle_front=rays.to_triangle_front,
    ),
    "frustum": _named(
        frustums, "contains_point intersects_sphere contains_sphere intersects_box contains_box"
    ),
}
_MOST_ARGUMENTS = 4

operations = {
    f"std.{shape}.{name}": bind(function, *[_read] * _MOST_ARGUMENTS)
    for shape, table in _TABLES.items()
    for name, function in table.items()
}
