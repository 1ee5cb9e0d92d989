# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Rays
summary: >-
  A ray starts at its origin and runs along a direction of length 1. Each test has three forms: whether it hits,
  the distance to the first hit, and that point. A miss is nil.
prefix: std.ray${n}
family:
  - {n: 2, flat: true, solid: false, ball: circle, ray: {origin: [1, 2], direction: [0.6, 0.8]}, origin: [1, 2], hit: [4, 6], aside: [8, 3],
     center: [7, 10], box: {min: [4, 3], max: [9, 8]}, around: {min: [0, 0], max: [9, 8]}, edge: {min: [4, 3], max: [9, 6]}}
  - {n: 3, flat: false, solid: true, ball: sphere, ray: {origin: [1, 2, 3], direction: [0.6, 0.8, 0]}, origin: [1, 2, 3], hit: [4, 6, 3], aside: [8, 3, 3],
     center: [7, 10, 3], box: {min: [4, 3, 1], max: [9, 8, 4]}, around: {min: [0, 0, 0], max: [9, 8, 4]}, edge: {min: [4, 3, 1], max: [9, 6, 4]}}

functions:
  ray_of:
    says: The ray with an origin and a direction.
    params: [origin, toward]
    gives: "{'origin': origin, 'direction': toward}"
  ray_foot:
    says: A ray's point that is nearest a point.
    params: [ray, point]
    gives: ray.origin + ray.direction * max(0, dot(point - ray.origin, ray.direction))
  ray_through:
    says: Draws a ray along a direction whose line has a point, most often a few sizes ahead, and sometimes behind.
    params: [point, toward, size]
    gives: >-
      ray_of(point - toward * size * (uniform(0.5, 5) if chance(0.7) else choice(-uniform(0.5, 5), magnitude(0.05, 200))), toward)
  ray_at:
    says: Draws such a ray along any direction.
    params: [point, size]
    gives: ray_through(point, direction(len(point)), size)
  along_a_plane:
    says: Draws a direction with at least one component that is zero, of either sign.
    params: [n]
    gives: on_axis(n) if chance(0.5) else shuffled([any_zero(), *direction(n - 1)])
  ray_to_ball:
    says: How far a ray from outside runs to a sphere, or nil.
    reference: std.geometry.ray_to_ball
  ray_to_box:
    says: How far a ray runs to a box that is grown by a margin, or nil.
    reference: std.geometry.ray_to_box
  clearly_mixed:
    says: Whether some number is over a margin and another is under its negative.
    params: [sides, margin]
    gives: min(sides) < -margin and max(sides) > margin
  ray_by_triangle:
    says: Draws a ray whose line passes through a triangle or near it, more often from the front.
    params: [a, b, c]
    gives: >-
      ray_through(by_triangle(a, b, c) if chance(0.6) else weighted_mean(a, b, c, [uniform(0.1, 1) for _ in range(3)]),
      unit(direction(3) - unit(cross(b - a, c - a)) * 0.5), length(b - a))

domains:
  ray${n}:
    each: [{n: 2}, {n: 3}]
    type: ray${n}
    says: A ray with a direction of length 1, from within 10,000 of the origin on each axis.
    core: abs(dot(value.direction, value.direction) - 1) <= 8 * u and in_world(value)
    draws: ["ray_of(draw('point${n}'), draw('unit${n}'))"]

templates:
  ray-and-point:
    like: measure-of-shapes
    with: {shapes: "ray.origin, point"}
    params:
      ray: ray${n}
      point: {domain: "point${n}", draw: "ray.origin + (direction(${n}) + ray.direction * uniform(-0.5, 1.5)) * figure_size()"}
    let: {away: "point - ray_foot(ray, point)"}
    inputs:
      on-its-line: {set: {point: "ray.origin + ray.direction * signed(figure_size())"}}

  # The three forms of a test. Its target gives `t`, the distance or nil.
  ray-hits:
    with: {answer: true, miss: false}
    summary: Whether the ray hits ${target}.
    returns: bool
    gives: t is not nil
    tolerance: exact
  ray-distance:
    with: {answer: 5, miss: null}
    summary: How far the ray runs to ${target}, or nil.
    returns: {nullable: float}
    gives: t
  ray-point:
    with: {answer: "${hit}", miss: null}
    summary: The first point where the ray hits ${target}, or nil.
    returns: {nullable: "vec${n}"}
    gives: nil if t is nil else ray.origin + ray.direction * t
  ray-test:
    like: measure-of-shapes
    names: [intersect, intersects, intersection, intersect_ray, intersects_ray, raycast, ray_cast, cast_ray]

  ray-against-triangle:
    like: [ray-test, ray-and-triangle]
    with: {shapes: "ray.origin, a, b, c"}
    math: t = \frac{(a - o) \cdot n}{d \cdot n} \ge 0, \quad o + t\,d \in abc, \quad n = (b - a) \times (c - a)
    names: [intersect_triangle, intersects_triangle, ray_triangle, intersect_ray_triangle, ray_intersects_triangle, test_ray_triangle, get_ray_collision_triangle, moller_trumbore]
    let:
      normal: cross(b - a, c - a)
      facing: dot(normal, ray.direction)
      # Which side of each edge the ray's line passes, times their distance and about the edge's length.
      sides: "[dot(ray.direction, cross(edge[0] - ray.origin, edge[1] - edge[0])) for edge in [[a, b], [b, c], [c, a]]]"
      margin: leeway(reach) * longest_side(a, b, c)
      ahead: dot(normal, a - ray.origin)
      weights: "[sides[1], sides[2], sides[0]] / facing"
      t: ahead / facing if (max(sides) < 0 or (${two_sided} and min(sides) > 0)) and ahead * facing >= 0 else nil
    rules:
      grazing:
        says: Where the ray's line passes an edge, or its origin the triangle, within an epsilon or f32's rounding, libraries differ.
        basis: open
        when: >-
          not clearly_mixed(sides, margin)
          and (min(abs(sides)) <= margin or abs(ahead) <= leeway(reach) * length(normal))
    inputs:
      past-the-target: {set: {toward: direction(3), ray: "ray_of((a + b + c) / 3 + toward * length(b - a) * uniform(0.1, 3), toward)"}}
      parallel: {set: {a: grid_point(3), b: "a + [0, integer(1, 6), integer(-6, 6)]", c: "a + [0, integer(-6, 6), integer(-6, 6)]", ray: "ray_of(grid_point(3), [any_zero(), *direction(2)])"}}
      along-an-axis: {set: {ray: "ray_through(by_triangle(a, b, c), on_axis(3), length(b - a))"}}
    examples:
      - {args: ["${ray}", [4, 0, 0], [4, 7, 9], [4, 9, 0]], result: "${answer}"}
      - {args: ["${ray}", [4, 0, 3], [4, 7, 9], [4, 9, 3]], open: true}

operations:
  point_at:
    summary: The point at a distance along the ray.
    math: o + t\,d
    names: [at, get_point, point, evaluate, point_along, position_at]
    params: {ray: "ray${n}", t: distance}
    returns: vec${n}
    gives: ray.origin + ray.direction * t
    examples:
      - {args: ["${ray}", 5], result: "${hit}"}

  nearest_point:
    like: ray-and-point
    summary: The ray's point that is nearest a point. For a point behind it, that is its origin.
    math: o + d \max(0, (p - o) \cdot d)
    names: [closest_point, closest_point_to_point, closest_point_on_ray]
    returns: vec${n}
    gives: ray_foot(ray, point)
    examples:
      - {args: ["${ray}", "${aside}"], result: "${hit}"}

  distance:
    like: ray-and-point
    summary: How far a point is from the ray.
    math: \min_{t \ge 0} \lVert o + t\,d - p \rVert
    names: [distance_to_point, distance_to]
    returns: float
    gives: length(away)
    examples:
      - {args: ["${ray}", "${aside}"], result: 5}

  distance_squared:
    like: ray-and-point
    summary: The square of a point's distance from the ray.
    math: \min_{t \ge 0} \lVert o + t\,d - p \rVert^2
    names: [distance_sq_to_point, distance_squared_to_point, sqr_distance]
    returns: float
    gives: dot(away, away)
    tolerance:
      auto: true
      of: reach * (length(away) + 16 * u * reach) + dot(point - ray.origin, point - ray.origin)
      why: The distance rounds at the size of the largest coordinate, and a sound formula may subtract squares.
    examples:
      - {args: ["${ray}", "${aside}"], result: 25}

  transform:
    if: ${solid}
    summary: The ray through the transformed points of a ray.
    math: (M (o, 1),\ M (d, 0) / \lVert M (d, 0) \rVert)
    names: [transformed, apply_matrix4, apply_matrix, "*"]
    params: {ray: ray3, m: trs_mat4}
    returns: ray3
    let: {toward: "(m @ [*ray.direction, 0])[:3]"}
    gives: ray_of(placed_point(m, ray.origin), unit(toward))
    rules:
      any-length:
        says: The direction may keep the matrix's scale, so that distances along the ray carry over.
        basis: documented
        also: ray_of(placed_point(m, ray.origin), toward)
    examples:
      - {args: ["${ray}", [[0, -2, 0, 1], [2, 0, 0, 0], [0, 0, 1, 2], [0, 0, 0, 1]]], result: {origin: [-3, 2, 5], direction: [-0.8, 0.6, 0]}}

  plane.${form}:
    if: ${solid}
    each: &forms [{form: hits}, {form: distance}, {form: point}]
    like: [ray-test, "ray-${form}"]
    with: {shapes: "ray.origin, plane.d", target: "a plane, from either side"}
    math: t = -\frac{n \cdot o + d_{\text{plane}}}{n \cdot d} \ge 0
    names: [intersect_plane, intersects_plane, ray_plane, intersect_ray_plane, distance_to_plane, test_ray_plane]
    params:
      ray: {domain: ray3, draw: "ray_at(point_over(plane, 0), figure_size())"}
      plane: plane
    let:
      height: height_over(plane, ray.origin)
      facing: dot(plane.normal, ray.direction)
      t: -height / facing if height * facing < 0 else nil
    rules:
      grazing:
        says: >-
          Libraries differ for a ray that starts on the plane, or is within 0.001 of a radian of parallel. One that is
          parallel with no rounding misses.
        basis: open
        when: abs(height) <= leeway(reach) or (abs(facing) < 1e-3 and not is_zero(plane.normal * ray.direction))
    inputs:
      parallel: {set: {plane: "plane_through(grid_point(3), on_axis(3))", ray: "ray_of(grid_point(3), unit(direction(3) * (1 - abs(plane.normal))))"}}
      past-the-target: {set: {toward: direction(3), ray: "ray_of(point_over(plane, 0) + toward * figure_size(), toward)"}}
    examples:
      - {args: ["${ray}", {normal: [1, 0, 0], d: -4}], result: "${answer}"}
      - {args: ["${ray}", {normal: [0, 0, 1], d: -4}], result: "${miss}", says: The ray is parallel to the plane.}
      - {args: ["${ray}", {normal: [0, 0, 1], d: -3}], open: true}

  ${ball}.${form}:
    each: *forms
    like: [ray-test, "ray-${form}"]
    with: {shapes: "ray.origin, ${ball}", target: "a ${ball}"}
    math: t = s - \sqrt{r^2 - \lVert c - o - s\,d \rVert^2} \ge 0, \quad s = (c - o) \cdot d
    names: ["intersect_${ball}", "intersects_${ball}", "ray_${ball}", "intersect_ray_${ball}", "ray_cast_${ball}", "test_ray_${ball}", "get_ray_collision_${ball}"]
    params:
      ray: {domain: "ray${n}", draw: "ray_at(by_ball(${ball}, ${ball}.radius * 1.2), 2 * ${ball}.radius)"}
      ${ball}: ${ball}
    let:
      apart: length(${ball}.center - ray.origin)
      passing: length(${ball}.center - ray_foot(ray, ${ball}.center))
      t: ray_to_ball(ray, ${ball})
    rules:
      inside:
        says: From inside or on the surface, libraries give 0, the way out or a miss.
        basis: open
        when: apart <= ${ball}.radius + leeway(reach)
      tangent:
        says: Libraries differ near a tangent. The quadratic formula widens that zone by 64 f32 roundings of the squared distance.
        basis: open
        when: abs(passing - ${ball}.radius) <= leeway(reach) + 4e-6 * apart ** 2 / (passing + ${ball}.radius)
    inputs:
      past-the-target: {set: {toward: "direction(${n})", ray: "ray_of(by_ball(${ball}, ${ball}.radius / 2) + toward * ${ball}.radius * uniform(1, 4), toward)"}}
      at-the-center: {set: {ray: "ray_through(${ball}.center, draw('unit${n}'), ${ball}.radius)"}}
    examples:
      - {args: ["${ray}", {center: "${center}", radius: 5}], result: "${answer}"}
      - {args: ["${ray}", {center: "${origin}", radius: 5}], open: true}
      - {args: ["${ray}", {center: "${aside}", radius: 5}], open: true}

  box.${form}:
    each: *forms
    like: [ray-test, "ray-${form}"]
    with: {shapes: "ray.origin, box", target: a box}
    math: t = \max_i \min(t_i^-, t_i^+) \le \min_i \max(t_i^-, t_i^+), \quad t^- = (\min - o) / d, \quad t^+ = (\max - o) / d
    names: [intersect_box, intersects_box, intersect_aabb, ray_box, ray_aabb, intersect_ray_aab, intersect_ray_aabb, test_ray_aab, get_ray_collision_box]
    params:
      ray: {domain: "ray${n}", draw: "ray_at(by_box(box), length(box_size(box)))"}
      box: box${n}
    let:
      t: ray_to_box(ray, box, 0)
    rules:
      inside:
        says: From inside or on the surface, libraries give 0, the way out or a miss.
        basis: open
        when: box_excess(box, box_of(ray.origin, ray.origin)) <= leeway(reach)
      grazing:
        says: Where the ray runs along a face or by an edge, within an epsilon or f32's rounding, libraries differ.
        basis: open
        when: ray_to_box(ray, box, leeway(reach)) is not nil and ray_to_box(ray, box, -leeway(reach)) is nil
    inputs:
      parallel-to-a-slab: {weight: 3, set: {ray: "ray_through(by_box(box), along_a_plane(${n}), length(box_size(box)))"}}
      past-the-target: {set: {toward: "draw('unit${n}')", ray: "ray_of(box_center(box) + toward * length(box_size(box)) * uniform(0.3, 3), toward)"}}
    examples:
      - {args: ["${ray}", "${box}"], result: "${answer}"}
      - {args: ["${ray}", "${around}"], open: true}
      - {args: ["${ray}", "${edge}"], open: true}

  triangle.${form}:
    if: ${solid}
    each: *forms
    like: [ray-against-triangle, "ray-${form}"]
    with: {two_sided: true, target: "a triangle, from either side"}

  triangle_front.${form}:
    if: ${solid}
    each: *forms
    like: [ray-against-triangle, "ray-${form}"]
    with: {two_sided: false, target: the side of a triangle from which its corners run counter-clockwise}
    names: [intersect_ray_triangle_front, test_ray_triangle_front]
    examples:
      - {args: ["${ray}", [4, 0, 0], [4, 9, 0], [4, 7, 9]], result: "${miss}", says: The ray meets the back.}

  segment.${form}:
    if: ${flat}
    each: *forms
    like: [ray-test, "ray-${form}"]
    with: {shapes: "ray.origin, a, b", target: "a segment, from either side"}
    math: t = \frac{(a - o) \times (b - a)}{d \times (b - a)} \ge 0, \quad o + t\,d \in ab
    names: [intersect_segment, intersects_segment, ray_segment, intersect_ray_line_segment, ray_cast_segment]
    params:
      ray: {domain: ray2, draw: "ray_at(a + (b - a) * across_a_side(), length(b - a))"}
      a: point2
      b: {domain: point2, draw: "a + draw('unit2') * figure_size()"}
    limits: {says: The segment is at least 0.01 long., core: length(b - a) >= 0.01}
    let:
      sides: "[cross(ray.direction, end - ray.origin) for end in [a, b]]"
      ahead: cross(a - ray.origin, b - a) / (sides[1] - sides[0])
      t: ahead if sides[0] * sides[1] < 0 and ahead >= 0 else nil
    rules:
      grazing:
        says: Where the ray's line passes an end, or its origin the segment, within an epsilon or f32's rounding, libraries differ.
        basis: open
        when: min(*abs(sides), segment_gap(a, b, ray.origin)) <= leeway(reach)
    inputs:
      parallel: {set: {a: grid_point(2), b: "a + on_axis(2) * integer(1, 6)", ray: "ray_of(grid_point(2), signed(unit(b - a)))"}}
    examples:
      - {args: ["${ray}", [4, 0], [4, 9]], result: "${answer}"}
      - {args: ["${ray}", [4, 0], [4, 6]], open: true}
