# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Polygons
summary: Simple polygons in 2D, convex or not, each given by its corners in either order.
prefix: std.polygon

functions:
  shoelace:
    says: A polygon's area, which is negative if its corners run clockwise.
    params: [corners]
    gives: sum(cross(corners[i - 1], corners[i]) for i in range(len(corners))) / 2
  is_simple:
    says: Whether a polygon's sides meet only at the corners between neighbours.
    reference: std.geometry.is_simple
  outline_gap:
    says: A point's distance from a polygon's outline, which is negative inside.
    reference: std.geometry.outline_gap
  star_outline:
    says: Draws n corners around the origin, whose distances are from a least fraction up to 1.
    params: [n, least, start]
    gives: >-
      [[cos(angle), sin(angle)] * uniform(least, 1)
      for angle in [start + 2 * pi * (i + uniform(0, 0.6)) / n for i in range(n)]]
  placed_outline:
    says: An outline moved by an offset, then stretched by a vector, which may mirror it.
    params: [corners, offset, stretch]
    gives: "[(corner + offset) * stretch for corner in corners]"

domains:
  polygon:
    type: {list_of: vec2}
    says: >-
      A simple polygon with an area of at least 0.002. No coordinate is over 100 times the root of its area, as
      farther out the usual sums about the origin lose the centroid in f32.
    core: >-
      len(value) >= 3 and in_world(value) and abs(shoelace(value)) >= max(0.002, (biggest(value) / 100) ** 2)
      and is_simple(value)
    draws:
      - {draw: "placed_outline(star_outline(integer(3, 8), choice(0.2, 0.9), uniform(0, 7)), figure_place(2, 1), [1, signed(uniform(0.4, 2))] * figure_size())", weight: 6}
      - "placed_outline([[0, 0], [5, 0], [5, 4], [4, 4], [3, 1], [1, 1], [1, 3], [0, 3]], grid_point(2), [signed(1), signed(2)])"
      - "[grid_point(2) for _ in range(integer(3, 5))]"

templates:
  one-polygon:
    params: {polygon: polygon}
    returns: float
  polygon-area:
    like: one-polygon
    tolerance: {auto: true, of: biggest(polygon) ** 2, why: "The shoelace formula multiplies coordinates before it subtracts."}

operations:
  area:
    like: polygon-area
    summary: The polygon's area.
    math: \tfrac12 \left\lvert \sum_i p_i \times p_{i+1} \right\rvert
    names: [get_area, polygon_area, compute_area]
    gives: abs(shoelace(polygon))
    examples:
      - {args: [&ell [[1, 1], [5, 1], [5, 3], [3, 3], [3, 7], [1, 7]]], result: 16}

  signed_area:
    like: polygon-area
    summary: The polygon's area, which is negative if its corners run clockwise.
    math: \tfrac12 \sum_i p_i \times p_{i+1}
    names: [area, get_area, polygon_area, shoelace]
    gives: shoelace(polygon)
    examples:
      - {args: [*ell], result: 16}

  perimeter:
    like: one-polygon
    summary: The length of the polygon's outline.
    math: \sum_i \lVert p_{i+1} - p_i \rVert
    names: [get_perimeter, circumference, polygon_perimeter]
    reference: fx2d.polygon.perimeter
    examples:
      - {args: [*ell], result: 20}

  centroid:
    like: one-polygon
    summary: The centre of mass of the polygon's area, which is not the mean of its corners.
    math: \frac{\sum_i (p_i + p_{i+1}) (p_i \times p_{i+1})}{3 \sum_i p_i \times p_{i+1}}
    names: [get_centroid, compute_centroid, polygon_centroid, center_of_mass]
    returns: vec2
    reference: fx2d.polygon.centre
    tolerance:
      auto: true
      of: biggest(polygon) ** 3 / abs(shoelace(polygon))
      why: The usual sums are about the origin, so their terms are cubes of the coordinates.
    examples:
      - {args: [*ell], result: [2.5, 3.5]}

  contains_point:
    like: test-of-shapes
    with: {shapes: "polygon, point"}
    summary: Whether a point is inside the polygon.
    math: \text{a ray from } p \text{ crosses the outline an odd number of times}
    names: [contains, point_in_polygon, is_point_in_polygon, has_point, test_point, check_collision_point_poly]
    params:
      polygon: polygon
      point: {domain: point2, draw: "by_triangle(*shuffled(polygon)[:3])"}
    let: {gap: "outline_gap(polygon, point)"}
    inputs:
      level-with-a-corner: {weight: 2, set: {point: "[by_box(box_hull(polygon)).x, choice(*polygon).y]"}}
      under-a-corner: {set: {point: "[choice(*polygon).x, by_box(box_hull(polygon)).y]"}}
    examples:
      - {args: [*ell, [4, 5]], result: false}
      - {args: [*ell, [2, 3]], result: true, says: The point is level with a side.}
      - {args: [*ell, [4, 3]], open: true}
