# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Triangles
summary: Triangles in 2D and 3D, each given by its three corners.
prefix: std.triangle${n}
family:
  - {n: 2, flat: true, solid: false, a: [1, 2], b: [7, 2], c: [1, 5], middle: [3, 3], inside: [2.5, 3.5], outside: [4, -3], foot: [4, 2]}
  - {n: 3, flat: false, solid: true, a: [1, 2, 3], b: [7, 2, 3], c: [1, 5, 3], middle: [3, 3, 3], inside: [2.5, 3.5, 3], outside: [4, -1, 7], foot: [4, 2, 3]}

functions:
  longest_side:
    says: The length of a triangle's longest side.
    params: [a, b, c]
    gives: max(length(b - a), length(c - b), length(a - c))
  weights_in:
    says: The barycentric coordinates of a point's foot on a triangle's plane.
    reference: std.geometry.barycentric
  triangle_foot:
    says: A solid triangle's point that is nearest a point.
    reference: std.geometry.nearest_on_triangle
  by_triangle:
    says: Draws a point of a triangle's plane that is inside it, or beyond an edge or a corner.
    params: [a, b, c]
    gives: >-
      weighted_mean(a, b, c, shuffled(choice(
      [uniform(0, 1), uniform(0, 1), uniform(0, 1)], [uniform(0, 1), uniform(0, 1), uniform(0, 1)],
      [uniform(0.5, 1), uniform(0.5, 1), uniform(-0.5, 0)], [2, uniform(-0.7, 0), uniform(-0.7, 0.2)],
      [uniform(0.1, 1), uniform(0.1, 1), signed(magnitude(0.002, 0.05))])))
  weighted_mean:
    says: The mean of three points by three weights.
    params: [a, b, c, weights]
    gives: (a * weights[0] + b * weights[1] + c * weights[2]) / sum(weights)

templates:
  triangle-limits:
    limits:
      says: >-
        The triangle's area is at least 0.002, clear of the epsilons that libraries compare its square with, and its
        height is at least a fiftieth of its longest side.
      core: span_of(b - a, c - a) >= max(0.004, longest_side(a, b, c) ** 2 / 50)
  triangle-corners:
    like: triangle-limits
    params:
      a: &first {domain: "point${n}", draw: "figure_place(${n}, figure_size())"}
      b: &second {domain: "point${n}", draw: "a + draw('unit${n}') * length(a) * magnitude(0.1, 4)"}
      c: &third {domain: "point${n}", draw: "a + draw('unit${n}') * length(b - a) * magnitude(0.3, 3)"}
  triangle-and-point:
    like: [triangle-limits, measure-of-shapes]
    with: {shapes: "point, a, b, c", lift: 0}
    params:
      point: {domain: "point${n}", draw: "by_triangle(a, b, c) + direction(${n}) * length(b - a) * ${lift}"}
      a: *first
      b: *second
      c: *third
  in-the-triangle-plane:
    rules:
      off-the-plane:
        if: ${solid}
        says: For a point off the triangle's plane, libraries project it in different ways, or refuse it.
        basis: open
        when: abs(dot(point - a, unit(cross(b - a, c - a)))) > 4 * u * reach
  ray-and-triangle:
    like: triangle-limits
    with: {n: 3}
    params:
      ray: {domain: ray3, draw: "ray_by_triangle(a, b, c)"}
      a: *first
      b: *second
      c: *third

operations:
  centroid:
    like: triangle-corners
    summary: The triangle's centre of mass.
    math: (a + b + c) / 3
    names: [center, centre, get_center, midpoint, get_midpoint, get_median_point]
    returns: vec${n}
    gives: (a + b + c) / 3
    examples:
      - {args: ["${a}", "${b}", "${c}"], result: "${middle}"}

  area:
    like: triangle-corners
    summary: The triangle's area.
    math: \lVert (b - a) \times (c - a) \rVert / 2
    names: [get_area, triangle_area, surface_area]
    returns: float
    gives: span_of(b - a, c - a) / 2
    examples:
      - {args: ["${a}", "${b}", "${c}"], result: 9}

  signed_area:
    if: ${flat}
    like: triangle-corners
    summary: The triangle's area, which is negative if its corners run clockwise.
    math: (b - a) \times (c - a) / 2
    names: [area, get_area, triangle_area]
    returns: float
    gives: cross(b - a, c - a) / 2
    examples:
      - {args: ["${a}", "${c}", "${b}"], result: -9}

  normal:
    if: ${solid}
    like: triangle-corners
    summary: The unit normal on the side from which the corners run counter-clockwise.
    math: \frac{(b - a) \times (c - a)}{\lVert (b - a) \times (c - a) \rVert}
    names: [get_normal, triangle_normal, face_normal, compute_normal, calculate_normal, surface_normal]
    returns: vec3
    gives: unit(cross(b - a, c - a))
    examples:
      - {args: ["${a}", "${b}", "${c}"], result: [0, 0, 1]}

  barycentric:
    like: [triangle-and-point, in-the-triangle-plane]
    summary: The weights of the three corners that give a point of the triangle's plane. They sum to 1.
    math: p = w_a\,a + w_b\,b + w_c\,c
    names: [barycenter, barycoord, get_barycoord, barycentric_coordinates, get_triangle_barycentric_coords, to_barycentric]
    returns: vec3
    gives: weights_in(point, a, b, c)
    tolerance: auto
    inputs:
      at-a-corner: {set: {point: "choice(a, b, c)"}}
    examples:
      - {args: ["${inside}", "${a}", "${b}", "${c}"], result: [0.25, 0.25, 0.5]}
      - {if: "${solid}", args: ["${outside}", "${a}", "${b}", "${c}"], open: true}

  contains_point:
    like: [triangle-and-point, in-the-triangle-plane, test-of-shapes]
    summary: Whether a point of the triangle's plane is inside it, whichever way its corners run.
    math: \min(w_a, w_b, w_c) > 0
    names: [contains, point_in_triangle, is_point_in_triangle, point_is_inside_triangle, test_point_triangle, check_collision_point_triangle]
    let: {gap: "-min(weights_in(point, a, b, c)) * span_of(b - a, c - a) / longest_side(a, b, c)"}
    examples:
      - {args: ["${inside}", "${a}", "${b}", "${c}"], result: true}
      - {args: ["${foot}", "${a}", "${b}", "${c}"], open: true}
      - {if: "${solid}", args: ["${outside}", "${a}", "${b}", "${c}"], open: true}

  nearest_point:
    like: triangle-and-point
    with: {lift: "uniform(0, 0.7)"}
    summary: The point of the solid triangle that is nearest a point.
    math: \arg\min_{q \in abc} \lVert q - p \rVert
    names: [closest_point, closest_point_to_point, closest_point_on_triangle, closest_pt_point_triangle, get_closest_point_to]
    returns: vec${n}
    gives: triangle_foot(point, a, b, c)
    inputs:
      on-the-outline: {set: {point: "choice(a, b, c, (a + b) / 2, (b + c) / 2, (c + a) / 2)"}}
    examples:
      - {args: ["${outside}", "${a}", "${b}", "${c}"], result: "${foot}"}

  distance:
    like: triangle-and-point
    with: {lift: "uniform(0, 0.7)"}
    summary: How far a point is from the solid triangle.
    math: \min_{q \in abc} \lVert q - p \rVert
    names: [distance_to_point, point_triangle_distance, distance_to_triangle]
    returns: float
    gives: length(point - triangle_foot(point, a, b, c))
    examples:
      - {args: ["${outside}", "${a}", "${b}", "${c}"], result: 5}
