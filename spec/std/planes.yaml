# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Planes
summary: A plane is the points p where dot(normal, p) + d is zero. Its normal has length 1 and points to its front.
prefix: std.plane

functions:
  plane_through:
    says: The plane through a point with a normal.
    params: [point, normal]
    gives: "{'normal': normal, 'd': -dot(normal, point)}"
  plane_times:
    says: A plane with its four numbers multiplied by a factor.
    params: [plane, factor]
    gives: "{'normal': plane.normal * factor, 'd': plane.d * factor}"
  height_over:
    says: How far a point is in front of a plane.
    params: [plane, point]
    gives: dot(plane.normal, point) + plane.d
  point_over:
    says: Draws a point at a height over a plane.
    params: [plane, height]
    gives: plane.normal * (height - plane.d) + turned(plane.normal, pi / 2) * figure_size()
  plane_by:
    says: Draws the plane whose nearest point to a centre is a given one. It faces either way.
    params: [point, center]
    gives: plane_through(point, signed(unit(point - center)))
  normals_volume:
    says: The triple product of three planes' normals, which is zero unless they meet in one point.
    params: [a, b, c]
    gives: dot(a.normal, cross(b.normal, c.normal))
  planes_meet:
    says: The point that three planes share.
    params: [a, b, c]
    gives: >-
      (cross(b.normal, c.normal) * a.d + cross(c.normal, a.normal) * b.d + cross(a.normal, b.normal) * c.d)
      / -normals_volume(a, b, c)
  carried_plane:
    says: A plane's four numbers times the inverse transpose of an affine matrix.
    reference: std.geometry.carried_plane

domains:
  plane:
    type: plane
    says: A plane with a unit normal, up to 10,000 from the origin.
    core: abs(dot(value.normal, value.normal) - 1) <= 8 * u and in_world(value)
    draws:
      - {draw: "{'normal': draw('unit3'), 'd': signed(figure_size())}", weight: 7}
      - "{'normal': draw('unit3'), 'd': round_number()}"
  unnormalized_plane:
    type: plane
    says: A plane whose normal has a length from 0.05 to 20.
    core: in_range(length(value.normal), 0.05, 20) and in_world(value)
    draws: ["plane_times(draw('plane'), game_scale())"]

templates:
  plane-and-point:
    like: measure-of-shapes
    with: {shapes: "plane.d, point"}
    params:
      plane: plane
      point: {domain: point3, draw: "point_over(plane, signed(figure_size()))"}
    inputs:
      on-the-plane: {set: {point: "point_over(plane, 0)"}}
  plane-and-segment:
    like: measure-of-shapes
    with: {shapes: "plane.d, a, b"}
    params:
      plane: plane
      a: {domain: point3, draw: "point_over(plane, signed(figure_size()))"}
      b: {domain: point3, draw: "a + (point_over(plane, 0) - a) * choice(uniform(1, 3), uniform(-1, 3), about_one())"}
    let:
      heights: "[height_over(plane, a), height_over(plane, b)]"
      gap: max(min(heights), -max(heights))
    inputs:
      parallel: {set: {plane: "plane_through(grid_point(3), on_axis(3))", a: grid_point(3), b: "a + cross(plane.normal, grid_point(3))"}}

operations:
  from_points.${winding}:
    each:
      - {winding: ccw, word: counter-clockwise, sign: 1, d: -2, minus: ""}
      - {winding: cw, word: clockwise, sign: -1, d: 2, minus: "-"}
    like: triangle-corners
    with: {n: 3}
    variant: {winding: "${word}"}
    summary: The plane through three points, which run ${word} seen from its front.
    math: n = ${minus}\frac{(b - a) \times (c - a)}{\lVert (b - a) \times (c - a) \rVert}, \quad d = -n \cdot a
    names: [from_points, create_from_vertices, from_vertices, set_from_coplanar_points, set_3_points, from_triangle, get_plane]
    returns: plane
    gives: plane_through(a, unit(cross(b - a, c - a)) * ${sign})
    tolerance: {auto: true, of: "{'normal': 0, 'd': biggest([a, b, c])}", why: "A sound formula may take d from any of the points."}
    examples:
      - {args: [[1, 0, 2], [4, 1, 2], [0, 3, 2]], result: {normal: [0, 0, "${sign}"], d: "${d}"}}

  from_point_normal:
    summary: The plane through a point with a given normal.
    math: d = -n \cdot p
    names: [from_point_normal, from_normal_and_point, set_from_normal_and_coplanar_point, set_normal_and_position, from_position_and_normal, create_from_position]
    params: {point: point3, normal: unit3}
    returns: plane
    gives: plane_through(point, normal)
    examples:
      - {args: [[1, 2, 3], [0, 0.6, 0.8]], result: {normal: [0, 0.6, 0.8], d: -3.6}}

  normalize:
    summary: The same plane with a normal of length 1.
    math: (n, d) / \lVert n \rVert
    names: [normalized, normalise, normalised, norm]
    params: {plane: unnormalized_plane}
    returns: plane
    gives: plane_times(plane, 1 / length(plane.normal))
    inputs:
      nearly-unit: {set: {plane: "plane_times(draw('plane'), 1 + signed(magnitude(1e-3, 0.1)))"}}
    examples:
      - {args: [{normal: [0, 3, 4], d: 10}], result: {normal: [0, 0.6, 0.8], d: 2}}

  flip:
    summary: The same plane, facing the other way.
    math: (-n, -d)
    names: [flipped, negate, negated, neg, "-"]
    params: {plane: plane}
    returns: plane
    gives: plane_times(plane, -1)
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: 2}], result: {normal: [0, -0.6, -0.8], d: -2}}

  point:
    summary: The plane's point that is nearest the origin.
    math: -d\,n
    names: [coplanar_point, center, get_center, position, any_point]
    params: {plane: plane}
    returns: vec3
    gives: plane.normal * -plane.d
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: 5}], result: [0, -3, -4]}

  signed_distance:
    like: plane-and-point
    summary: How far a point is in front of the plane. It is negative behind it.
    math: n \cdot p + d
    names: [distance, distance_to, distance_to_point, get_distance_to_point, signed_distance_to_point, dot_coordinate, dot_coord, classify_point]
    returns: float
    gives: height_over(plane, point)
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: -7}, [1, 5, 2.5]], result: -2}

  distance:
    like: plane-and-point
    summary: How far a point is from the plane, on either side.
    math: \lvert n \cdot p + d \rvert
    names: [distance_to, distance_to_point, abs_distance, perpendicular_distance]
    returns: float
    gives: abs(height_over(plane, point))
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: -7}, [1, 5, 2.5]], result: 2}

  dot:
    summary: The dot product of the plane's four numbers with a vector of four.
    math: n \cdot v_{xyz} + d\,v_w
    names: [dot_product]
    params: {plane: plane, v: point4}
    returns: float
    gives: dot([*plane.normal, plane.d], v)
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: -7}, [1, 5, 2.5, 2]], result: -9}

  dot_normal:
    summary: The dot product of the plane's normal with a direction.
    math: n \cdot v
    names: [normal_dot]
    params: {plane: plane, v: point3}
    returns: float
    gives: dot(plane.normal, v)
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: -7}, [1, 5, 2.5]], result: 5}

  project_point:
    like: plane-and-point
    summary: The plane's point that is nearest a point.
    math: p - (n \cdot p + d)\,n
    names: [project, projection, closest_point, closest_point_on_plane, closest_point_to_point, nearest_point, ortho_point]
    returns: vec3
    gives: point - plane.normal * height_over(plane, point)
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: -10}, [1, 5, 2.5]], result: [1, 8, 6.5]}

  is_in_front:
    like: [plane-and-point, test-of-shapes]
    summary: Whether a point is on the side that the normal points to.
    math: n \cdot p + d > 0
    names: [get_side, is_point_over, is_above, is_point_in_front, is_on_positive_side]
    let: {gap: "-height_over(plane, point)"}
    inputs:
      on-the-plane: {set: {point: "point_over(plane, signed(magnitude(0.002, 0.1)))"}}
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: -7}, [1, 5, 2.5]], result: false}
      - {args: [{normal: [0, 0, 1], d: -2}, [1, 5, 2]], open: true}

  intersects_sphere:
    like: test-of-shapes
    with: {shapes: "plane.d, sphere"}
    summary: Whether the plane passes through a sphere.
    math: \lvert n \cdot c + d \rvert < r
    names: [intersects, intersects_plane, overlaps, test_sphere, test_plane_sphere, sphere_plane]
    params:
      plane: {domain: plane, draw: "plane_by(sphere.center + direction(3) * sphere.radius * about_one(), sphere.center)"}
      sphere: sphere
    let: {gap: "abs(height_over(plane, sphere.center)) - sphere.radius"}
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: -7}, {center: [1, 5, 2.5], radius: 3}], result: true}
      - {args: [{normal: [0, 0, 1], d: -2}, {center: [1, 5, 3], radius: 1}], open: true}

  intersects_segment:
    like: [plane-and-segment, test-of-shapes]
    summary: Whether the segment ab passes through the plane.
    math: (n \cdot a + d) (n \cdot b + d) < 0
    names: [intersects_line, intersects, intersects_line_segment]
    examples:
      - {args: [{normal: [0, 0, 1], d: -2}, [1, 5, 1], [5, 1, 5]], result: true}
      - &ends-on-it {args: [{normal: [0, 0, 1], d: -2}, [1, 5, 2], [5, 1, 5]], open: true}

  intersect_segment:
    like: [test-of-shapes, plane-and-segment]
    summary: The point where the segment ab passes through the plane, or nil.
    math: a + (b - a) \frac{n \cdot a + d}{n \cdot (a - b)}
    names: [intersect_line, intersects_segment, intersect_line_segment, intersect_line_segment_plane, segment_intersection]
    returns: {nullable: vec3}
    gives: a + (b - a) * (heights[0] / (heights[0] - heights[1])) if gap < 0 else nil
    examples:
      - {args: [{normal: [0, 0, 1], d: -2}, [1, 5, 1], [5, 1, 5]], result: [2, 4, 2]}
      - *ends-on-it

  translate:
    summary: The plane moved by an offset.
    math: (n,\ d - n \cdot v)
    names: [translated, offset, move]
    params: {plane: plane, offset: point3}
    returns: plane
    gives: "{'normal': plane.normal, 'd': plane.d - dot(plane.normal, offset)}"
    examples:
      - {args: [{normal: [0, 0.6, 0.8], d: -7}, [1, 5, 2.5]], result: {normal: [0, 0.6, 0.8], d: -12}}

  rotate:
    summary: The plane turned about the origin by a quaternion.
    math: (q\,n\,q^{-1},\ d)
    names: [transform, rotated, apply_quaternion, "*"]
    params: {plane: plane, rotation: unit_quat}
    returns: plane
    gives: "{'normal': quat_rotate(rotation, plane.normal), 'd': plane.d}"
    tolerance:
      auto: true
      of: "{'normal': 1, 'd': 1}"
      why: A quaternion is unit only to a few roundings, and q p q* on all four numbers rounds d together with the unit normal.
    examples:
      - {args: [{normal: [1, 0, 0], d: -7}, [0, 0, 0.6, 0.8]], result: {normal: [0.28, 0.96, 0], d: -7}}

  transform:
    summary: The plane through the transformed points of a plane. An uneven scale does not move its normal as it moves a direction.
    math: (n', d') \propto M^{-\mathsf T} (n, d)
    names: [transformed, apply_matrix4, apply_matrix, transform_plane, xform, "*"]
    params: {plane: plane, m: trs_mat4}
    returns: plane
    let:
      carried: carried_plane(plane, m)
    gives: plane_times(carried, 1 / length(carried.normal))
    tolerance:
      auto: true
      of: "{'normal': 0, 'd': biggest(m) * (1 + abs(plane.d))}"
      why: A sound formula may transform a point of the plane, and take d from that.
    rules:
      mirror-image:
        says: In a mirror image, the normal may follow the front side or the winding of three points.
        basis: documented
        when: dot(m[0][:3], cross(m[1][:3], m[2][:3])) < 0
        also: plane_times(carried, -1 / length(carried.normal))
      any-length:
        says: The answer need not be normalised.
        basis: documented
        also: carried
    examples:
      - args: [{normal: [0.6, 0.8, 0], d: -1}, [[0.75, 0, 0, 5], [0, 1.3333333333333333, 0, 0], [0, 0, 2, 1], [0, 0, 0, 1]]]
        result: {normal: [0.8, 0.6, 0], d: -5}

  intersect_planes:
    summary: The point where three planes meet.
    math: -\frac{d_a\,n_b \times n_c + d_b\,n_c \times n_a + d_c\,n_a \times n_b}{n_a \cdot n_b \times n_c}
    names: [intersect_3, intersect3, intersection_point, intersect_three_planes, planes_intersection]
    params: {a: plane, b: plane, c: plane}
    returns: vec3
    gives: planes_meet(a, b, c)
    rules:
      no-single-point:
        says: Where the planes share a direction, or nearly do, libraries differ.
        basis: open
        when: abs(normals_volume(a, b, c)) < 0.05
    examples:
      - {args: [{normal: [1, 0, 0], d: -1}, {normal: [0, 1, 0], d: -5}, {normal: [0, 0.6, 0.8], d: -7}], result: [1, 5, 5]}
      - {args: [{normal: [1, 0, 0], d: -1}, {normal: [1, 0, 0], d: -5}, {normal: [0, 1, 0], d: 2}], open: true}
