# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Circles and spheres
summary: Solid circles and spheres, each given by its centre and radius.
prefix: std.${ball}
family:
  - {n: 2, flat: true, solid: false, ball: circle, one: {center: [1, 2], radius: 2.5}, center: [1, 2], beside: [1, 2.0001], outside: [4, 6], rim: [2.5, 4],
     merged: {center: [2.05, 3.4], radius: 4.25}, reaching: {center: [1.75, 3], radius: 3.75}}
  - {n: 3, flat: false, solid: true, ball: sphere, one: {center: [1, 2, 3], radius: 2.5}, center: [1, 2, 3], beside: [1, 2.0001, 3], outside: [4, 6, 3], rim: [2.5, 4, 3],
     merged: {center: [2.05, 3.4, 3], radius: 4.25}, reaching: {center: [1.75, 3, 3], radius: 3.75}}

functions:
  ball_of:
    says: The circle or sphere with a centre and a radius.
    params: [center, radius]
    gives: "{'center': center, 'radius': radius}"
  ball_excess:
    says: How far the second sphere sticks out of the first. It is negative if it is inside.
    params: [outer, inner]
    gives: length(inner.center - outer.center) + inner.radius - outer.radius
  ball_around:
    says: The smallest sphere around two.
    reference: std.geometry.ball_around
  by_ball:
    says: Draws a point whose distance from a sphere's centre is comparable to a length.
    params: [ball, reach]
    gives: ball.center + draw('unit2' if len(ball.center) == 2 else 'unit3') * reach * about_one()
  some_ball:
    says: Draws a place for a sphere.
    params: [n, radius]
    gives: ball_of(figure_place(n, radius), radius)
  ball_by_ball:
    says: Draws a sphere that is about to touch another, from outside if the side is 1 and from inside if it is -1.
    params: [ball, radius, side]
    gives: ball_of(by_ball(ball, ball.radius + side * radius), radius)

domains:
  ${ball}:
    each: [{n: 2, ball: circle}, {n: 3, ball: sphere}]
    type: ${ball}
    says: A ${ball} with a radius from 0.01 to 10,000, within 10,000 of the origin on each axis.
    core: value.radius >= 0.01 and in_world(value)
    draws:
      - {draw: "some_ball(${n}, figure_size())", weight: 7}
      - ball_of(grid_point(${n}), integer(1, 8) / 2)

tolerances:
  enclosing:
    roundings: 32
    of: reach
    why: The centre, the radius and the distance that tests them each round at the size of the largest coordinate.

templates:
  ball-and-point:
    like: measure-of-shapes
    with: {shapes: "${ball}, point"}
    params:
      ${ball}: ${ball}
      point: {domain: "point${n}", draw: "by_ball(${ball}, ${ball}.radius)"}
    let:
      away: point - ${ball}.center
      gap: length(away) - ${ball}.radius
  at-the-center:
    inputs:
      at-the-center: {set: {point: "${ball}.center"}}
  two-balls:
    like: measure-of-shapes
    with: {shapes: "a, b"}
    params:
      a: ${ball}
      b: {domain: "${ball}", draw: "ball_by_ball(a, a.radius * magnitude(0.2, 4), 1)"}
    inputs:
      one-inside: {set: {b: "ball_of(by_ball(a, a.radius / 5), a.radius * choice(uniform(0.1, 0.6), uniform(1.5, 4)))"}}
      one-center: {set: {b: "ball_of(a.center, a.radius * choice(1, magnitude(0.2, 4)))"}}
  two-balls-merged:
    like: two-balls
    names: [merge, merged, create_merged, union, combine, encapsulate, enclose, include]
    returns: ${ball}
    gives: ball_around(a, b)
    rules:
      nearly-one-center:
        says: Centres within an epsilon of each other may be taken for one.
        basis: open
        when: 0 < length(b.center - a.center) <= 1e-3
    examples:
      - {args: ["${one}", {center: "${outside}", radius: 1}], result: "${merged}"}
      - {args: ["${one}", {center: "${beside}", radius: 2.5}], open: true}

operations:
  contains_point:
    like: [ball-and-point, at-the-center, test-of-shapes]
    summary: Whether a point is inside the ${ball}.
    math: \lVert p - c \rVert < r
    names: [contains, has_point, point, point_inside, is_inside, test_point, "point_in_${ball}", "is_point_in_${ball}", collidepoint, check_collision_point_circle]
    examples:
      - {args: ["${one}", "${outside}"], result: false}
      - {args: ["${one}", "${rim}"], open: true}

  contains_${ball}:
    like: test-of-shapes
    with: {shapes: "a, b"}
    summary: Whether the second ${ball} is wholly inside the first.
    math: \lVert c_b - c_a \rVert + r_b < r_a
    names: [contains, encloses]
    params:
      a: ${ball}
      b: {domain: "${ball}", draw: "ball_by_ball(a, a.radius * uniform(0.1, 0.8), -1)"}
    let: {gap: "ball_excess(a, b)"}
    inputs:
      the-other-way: {set: {b: "ball_of(by_ball(a, a.radius / 5), a.radius * uniform(1.5, 4))"}}
    examples:
      - {args: ["${one}", {center: "${rim}", radius: 1}], result: false}
      - {args: ["${one}", "${one}"], open: true}

  overlaps:
    like: [two-balls, test-of-shapes]
    summary: Whether two ${ball}s share any space.
    math: \lVert c_b - c_a \rVert < r_a + r_b
    names: [intersects, "intersects_${ball}", overlap, test_overlap, "${ball}", "test_${ball}", collides, collidecircle, "check_collision_${ball}s"]
    let: {gap: "length(b.center - a.center) - a.radius - b.radius"}
    examples:
      - {args: ["${one}", {center: "${outside}", radius: 3}], result: true}
      - {args: ["${one}", {center: "${outside}", radius: 2.5}], open: true}

  merge.smallest:
    like: two-balls-merged
    variant: {fit: smallest}
    summary: The smallest ${ball} around two. If one holds the other, it is the answer.
    math: r = (D + r_a + r_b) / 2, \quad c = c_a + (c_b - c_a) (r - r_a) / D, \quad D = \lVert c_b - c_a \rVert

  merge.enclosing:
    like: two-balls-merged
    variant: {fit: enclosing}
    summary: Some ${ball} around two, which need not be the smallest.
    math: \lVert c_a - c \rVert + r_a \le r, \quad \lVert c_b - c \rVert + r_b \le r, \quad r \le \lVert c_b - c_a \rVert + r_a + r_b
    rules:
      encloses:
        says: It holds both, and its radius is at most the distance across them.
        basis: documented
        free: true
        holds:
          - {what: the radius, value: answer.radius, at_least: "max(length(each.center - answer.center) + each.radius for each in [a, b])", tolerance: enclosing}
          - {what: the radius, value: answer.radius, at_most: length(b.center - a.center) + a.radius + b.radius, tolerance: enclosing}

  from_points:
    like: measure-of-shapes
    with: {shapes: points}
    summary: Some ${ball} around a list of points, which need not be the smallest.
    math: \max_i \lVert p_i - c \rVert \le r \le \lVert \max_i p_i - \min_i p_i \rVert
    names: [create_from_points, set_from_points, from_vertices, enclosing, "bounding_${ball}"]
    params: {points: "cloud${n}"}
    returns: ${ball}
    let:
      hull: box_hull(points)
    gives: ball_of(box_center(hull), length(box_size(hull)) / 2)
    rules:
      nearly-one-point:
        says: Points within an epsilon of each other may be taken for one.
        basis: open
        when: any(any(0 < biggest(p - q) <= 1e-3 for q in points) for p in points)
      encloses:
        says: It holds every point, and its radius is at most the diagonal of their box.
        basis: documented
        free: true
        holds:
          - {what: the radius, value: answer.radius, at_least: max(length(point - answer.center) for point in points), tolerance: enclosing}
          - {what: the radius, value: answer.radius, at_most: length(box_size(hull)) + leeway(reach), tolerance: enclosing}
    examples:
      - {args: [["${center}", "${outside}"]], result: {center: "${rim}", radius: 2.5}}
      - {args: [["${center}", "${beside}"]], open: true}

  expand_to_point:
    like: [ball-and-point, at-the-center]
    summary: The smallest ${ball} around a ${ball} and a point.
    math: r' = (D + r) / 2, \quad c' = c + (p - c) (r' - r) / D, \quad D = \max(r, \lVert p - c \rVert)
    names: [expand, expand_by_point, encapsulate, extend, include, add_point, enclose]
    returns: ${ball}
    gives: ball_around(${ball}, ball_of(point, 0))
    rules:
      same-center:
        says: The centre may stay where it is, and the radius alone grow.
        basis: documented
        also: ball_of(${ball}.center, max(${ball}.radius, length(away)))
    examples:
      - {args: ["${one}", "${outside}"], result: "${reaching}"}

  nearest_point:
    like: [ball-and-point, at-the-center]
    summary: The point of the solid ${ball} that is nearest a point. A point inside is its own answer.
    math: c + (p - c) \min(1, r / \lVert p - c \rVert)
    names: [closest_point, closest_point_to_point, clamp_point]
    returns: vec${n}
    gives: point if gap <= 0 else point - unit(away) * gap
    examples:
      - {args: ["${one}", "${outside}"], result: "${rim}"}

  nearest_surface_point:
    like: ball-and-point
    summary: The point of the ${ball}'s surface that is nearest a point.
    math: c + r\,(p - c) / \lVert p - c \rVert
    names: [closest_point, closest_point_to_point, nearest_point, closest_point_on_surface, project_point]
    returns: vec${n}
    gives: ${ball}.center + unit(away) * ${ball}.radius
    rules:
      at-the-center:
        says: From the centre, every point of the surface is as near.
        basis: open
        when: length(away) <= leeway(reach)
    examples:
      - {args: ["${one}", "${outside}"], result: "${rim}"}
      - {args: ["${one}", "${center}"], open: true}

  distance:
    like: ball-and-point
    summary: How far a point is from the solid ${ball}. It is 0 inside.
    math: \max(0, \lVert p - c \rVert - r)
    names: [distance_to, distance_to_point]
    returns: float
    gives: max(gap, 0)
    examples:
      - {args: ["${one}", "${outside}"], result: 2.5}

  signed_distance:
    like: ball-and-point
    summary: How far a point is from the ${ball}'s surface. It is negative inside.
    math: \lVert p - c \rVert - r
    names: [distance, distance_to, distance_to_point, signed_distance_to_point, sdf, "sd_${ball}"]
    returns: float
    gives: gap
    examples:
      - {args: ["${one}", "${outside}"], result: 2.5}

  bounding_box:
    summary: The smallest box around the ${ball}.
    math: (c - r,\ c + r)
    names: [get_bounding_box, bounds, aabb, to_aabb, "compute_${ball}_aabb", "create_from_${ball}", "from_${ball}", as_rect]
    params: {"${ball}": "${ball}"}
    returns: box${n}
    gives: box_around(${ball}.center, ${ball}.radius)
    examples:
      - {if: "${flat}", args: ["${one}"], result: {min: [-1.5, -0.5], max: [3.5, 4.5]}}
      - {if: "${solid}", args: ["${one}"], result: {min: [-1.5, -0.5, 0.5], max: [3.5, 4.5, 5.5]}}

  translate:
    summary: The ${ball} moved by an offset.
    math: (c + v,\ r)
    names: [translated, offset, move, moved]
    params: {"${ball}": "${ball}", offset: "point${n}"}
    returns: ${ball}
    gives: ball_of(${ball}.center + offset, ${ball}.radius)
    examples:
      - {if: "${flat}", args: ["${one}", [3, 4]], result: {center: "${outside}", radius: 2.5}}
      - {if: "${solid}", args: ["${one}", [3, 4, 0]], result: {center: "${outside}", radius: 2.5}}

  transform${suffix}:
    if: ${solid}
    each:
      - {suffix: "", how: grows by the largest scale, scale: "max(length(axis) for axis in transpose(m)[:3])", tex: '\max_j \lVert M_j \rVert\,', radius: 7.5}
      - {suffix: _center, how: stays as it is, scale: 1, tex: "", radius: 2.5}
    summary: The sphere with its centre transformed. The radius ${how}.
    math: (M c,\ ${tex}r)
    names: [transform, transformed, apply_matrix4, apply_matrix, "*"]
    params: {sphere: sphere, m: trs_mat4}
    returns: sphere
    gives: ball_of(placed_point(m, sphere.center), sphere.radius * ${scale})
    examples:
      - {args: ["${one}", [[0, -2, 0, 1], [3, 0, 0, 0], [0, 0, 1, 2], [0, 0, 0, 1]]], result: {center: [-3, 3, 5], radius: "${radius}"}}
