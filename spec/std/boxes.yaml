# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Boxes
summary: Axis-aligned boxes in 2D and 3D, each given by its least and greatest corners.
prefix: std.box${n}
family:
  - {n: 2, flat: true, solid: false, ball: circle, content: area, matrix: affine2,
     box: {min: [1, 2], max: [4, 6]}, other: {min: [3, 1], max: [7, 5]}, outside: [7, -2], corner: [4, 2], v: [1, 2]}
  - {n: 3, flat: false, solid: true, ball: sphere, content: volume, matrix: mat4,
     box: {min: [1, 2, -5], max: [4, 6, 7]}, other: {min: [3, 1, 0], max: [7, 5, 2]}, outside: [7, -2, 1], corner: [4, 2, 1], v: [1, 2, 3]}

functions:
  box_of:
    says: The box with these corners.
    params: [low, high]
    gives: "{'min': low, 'max': high}"
  box_around:
    says: The box with a centre and half extents.
    params: [center, half]
    gives: box_of(center - half, center + half)
  box_center:
    says: A box's centre.
    params: [box]
    gives: (box.min + box.max) / 2
  box_size:
    says: A box's length along each axis.
    params: [box]
    gives: box.max - box.min
  box_hull:
    says: The smallest box around some points.
    params: [points]
    gives: box_of([min(axis) for axis in transpose(points)], [max(axis) for axis in transpose(points)])
  box_clamp:
    says: A box's point that is nearest a point.
    params: [box, point]
    gives: "[clamp(point[i], box.min[i], box.max[i]) for i in range(len(point))]"
  box_gap:
    says: How far apart two boxes are on the axis that parts them most. It is negative if they overlap.
    params: [a, b]
    gives: max([*(a.min - b.max), *(b.min - a.max)])
  box_excess:
    says: How far the second box sticks out of the first. It is negative if it is inside.
    params: [outer, inner]
    gives: max([*(outer.min - inner.min), *(inner.max - outer.max)])
  box_support:
    says: A box's corner that is farthest in a direction.
    params: [box, toward]
    gives: "[box.max[i] if toward[i] > 0 else box.min[i] for i in range(len(toward))]"
  placed_point:
    says: A point transformed by an affine matrix.
    params: [m, point]
    gives: "[dot(row, [*point, 1]) for row in m[:len(point)]]"
  some_box:
    says: Draws a box of about some size, with uneven sides.
    params: [n, size]
    gives: box_around(figure_place(n, size), [size * uniform(0.2, 1) for _ in range(n)])
  across_a_side:
    says: Draws a fraction of a side, most often from 0 to 1, and sometimes close to either.
    gives: >-
      uniform(0, 1) if chance(0.62) else
      choice(uniform(-1, 0), uniform(1, 2), choice(0, 1) + signed(magnitude(0.002, 0.05)))
  by_box:
    says: Draws a point in a box, or beyond a face, an edge or a corner of it.
    params: [box]
    gives: box.min + box_size(box) * [across_a_side() for _ in box.min]
  box_by_box:
    says: Draws a box that overlaps another, or is clear of it along an axis or two.
    params: [box, half]
    gives: box_around(by_box(box_of(box.min - half, box.max + half)), half)
  box_within_box:
    says: Draws a box that is inside another, or sticks out of a side or two.
    params: [box, half]
    gives: box_around(by_box(box_of(box.min + half, box.max - half)), half)
  part_of_box:
    says: Draws half extents that are between two fractions of a box's.
    params: [box, low, high]
    gives: box_size(box) / 2 * [uniform(low, high) for _ in box.min]
  ball_by_box:
    says: Draws a sphere about a point, whose radius is comparable to its distance from a box.
    params: [box, center]
    gives: >-
      ball_of(center, (length(center - box_clamp(box, center)) or min(box_size(box)) / 4) / (0.05 + about_one()))
  points_by_box:
    says: Draws several points in and around a box.
    params: [box, count]
    gives: "[by_box(box) for _ in range(count)]"

domains:
  box${n}:
    each: [{n: 2}, {n: 3}]
    type: box${n}
    says: A box within 10,000 of the origin on each axis, whose sides are at least 0.01.
    core: min(box_size(value)) >= 0.01 and in_world(value)
    draws:
      - {draw: "some_box(${n}, figure_size())", weight: 7}
      - box_hull([grid_point(${n}), grid_point(${n})])
  cloud${n}:
    each: [{n: 2}, {n: 3}]
    type: {list_of: "vec${n}"}
    says: One point or more, within 10,000 of the origin on each axis.
    core: len(value) > 0 and in_world(value)
    draws:
      - {draw: "points_by_box(draw('box${n}'), integer(2, 7))", weight: 7}
      - "[grid_point(${n}) for _ in range(integer(1, 4))]"
  margins${n}:
    each: [{n: 2}, {n: 3}]
    type: vec${n}
    says: A length from 0.01 to 10,000 on each axis.
    core: all(in_range(part, 0.01, 1e4) for part in value)
    draws: ["box_size(draw('box${n}'))"]

templates:
  one-box:
    like: measure-of-shapes
    with: {shapes: box}
    params: {box: "box${n}"}
  box-and-point:
    like: measure-of-shapes
    with: {shapes: "box, point"}
    params:
      box: box${n}
      point: {domain: "point${n}", draw: by_box(box)}
  two-boxes:
    like: measure-of-shapes
    with: {shapes: "a, b"}
    params:
      a: box${n}
      b: {domain: "box${n}", draw: "box_by_box(a, part_of_box(a, 0.2, 1.5))"}
    inputs:
      one-inside: {set: {b: "box_around(box_center(a), part_of_box(a, 0.1, 0.9) * choice(1, 10))"}}
      crossed: {set: {b: "box_around(box_center(a), box_size(a) * shuffled([0.2, 2, 0.3][:${n}]))"}}
  box-grown:
    like: measure-of-shapes
    with: {shapes: "box, margin"}
    summary: The box grown by ${by}.
    math: (\min - ${part}\,m,\ \max + ${part}\,m)
    names: ["${own}", grow, grown, expand, expanded, inflate, inflated, pad, dilate, extend]
    params: {box: "box${n}", margin: "${domain}"}
    returns: box${n}
    gives: box_of(box.min - margin * ${part}, box.max + margin * ${part})

operations:
  from_points:
    like: measure-of-shapes
    with: {shapes: points}
    summary: The smallest box around some points.
    math: (\min_i p_i,\ \max_i p_i)
    names: [create_from_points, set_from_points, from_vertices, make_aabb, enclosing, bounds, bounding_box]
    params: {points: "cloud${n}"}
    returns: box${n}
    gives: box_hull(points)
    inputs:
      all-of-one-sign: {set: {points: "[abs(point) + 1 for point in draw('cloud${n}')] * signed(1)"}}
    examples:
      - {if: "${flat}", args: [[[4, 2], [1, 3], [2, 6]]], result: "${box}"}
      - {if: "${solid}", args: [[[4, 2, 7], [1, 3, 0], [2, 6, -5]]], result: "${box}"}

  from_center_${what}:
    each:
      - {what: size, words: size, part: 0.5, s2: [3, 4], s3: [3, 4, 12], name: set_from_center_and_size}
      - {what: half_extents, words: half extents, part: 1, s2: [1.5, 2], s3: [1.5, 2, 6], name: from_center_half_size}
    summary: The box with a centre and ${words}.
    math: c \mp ${part}\,s
    names: ["${name}", from_center, from_center_extents, from_center_and_extents]
    params: {center: "point${n}", "${what}": "margins${n}"}
    returns: box${n}
    gives: box_around(center, ${what} * ${part})
    examples:
      - {if: "${flat}", args: [[2.5, 4], "${s2}"], result: "${box}"}
      - {if: "${solid}", args: [[2.5, 4, 1], "${s3}"], result: "${box}"}

  center:
    like: one-box
    summary: The middle of the box.
    math: (\min + \max) / 2
    names: [centre, get_center, centre_point, middle, midpoint, centroid]
    returns: vec${n}
    gives: box_center(box)
    examples:
      - {if: "${flat}", args: ["${box}"], result: [2.5, 4]}
      - {if: "${solid}", args: ["${box}"], result: [2.5, 4, 1]}

  size:
    like: one-box
    summary: The box's length along each axis.
    math: \max - \min
    names: [get_size, sizev, dimensions, extent, extents, get_extents, diagonal]
    returns: vec${n}
    gives: box_size(box)
    examples:
      - {if: "${flat}", args: ["${box}"], result: [3, 4]}
      - {if: "${solid}", args: ["${box}"], result: [3, 4, 12]}

  half_extents:
    like: one-box
    summary: Half of the box's length along each axis.
    math: (\max - \min) / 2
    names: [extent, extents, get_extents, half_size, half_extent, get_half_extents]
    returns: vec${n}
    gives: box_size(box) / 2
    examples:
      - {if: "${flat}", args: ["${box}"], result: [1.5, 2]}
      - {if: "${solid}", args: ["${box}"], result: [1.5, 2, 6]}

  diagonal:
    like: one-box
    summary: The distance between opposite corners.
    math: \lVert \max - \min \rVert
    names: [size, diag, diagonal_length, diameter]
    returns: float
    gives: length(box_size(box))
    examples:
      - {if: "${flat}", args: ["${box}"], result: 5}
      - {if: "${solid}", args: ["${box}"], result: 13}

  radius:
    like: one-box
    summary: The distance from the centre to a corner.
    math: \lVert \max - \min \rVert / 2
    names: [bounding_radius, get_radius]
    returns: float
    gives: length(box_size(box)) / 2
    examples:
      - {if: "${flat}", args: ["${box}"], result: 2.5}
      - {if: "${solid}", args: ["${box}"], result: 6.5}

  ${content}:
    summary: The box's ${content}.
    math: \prod_i (\max_i - \min_i)
    names: [area, get_area, get_volume, measure]
    params: {box: "box${n}"}
    returns: float
    let: {s: box_size(box)}
    gives: s.x * s.y * (s[-1] if ${solid} else 1)
    examples:
      - {if: "${flat}", args: ["${box}"], result: 12}
      - {if: "${solid}", args: ["${box}"], result: 144}

  perimeter:
    if: ${flat}
    summary: The length of the box's outline.
    math: 2 (s_x + s_y), \quad s = \max - \min
    names: [get_perimeter, circumference]
    params: {box: box2}
    returns: float
    gives: 2 * sum(box_size(box))
    examples:
      - {args: ["${box}"], result: 14}

  surface_area:
    if: ${solid}
    summary: The area of the box's six faces.
    math: 2 (s_x s_y + s_y s_z + s_z s_x), \quad s = \max - \min
    names: [get_surface_area, area, get_area]
    params: {box: box3}
    returns: float
    let: {s: box_size(box)}
    gives: 2 * (s.x * s.y + s.y * s.z + s.z * s.x)
    examples:
      - {args: ["${box}"], result: 192}

  bounding_${ball}:
    like: one-box
    summary: The smallest ${ball} around the box.
    math: c = (\min + \max) / 2, \quad r = \lVert \max - \min \rVert / 2
    names: ["get_bounding_${ball}", "to_${ball}", create_from_bounding_box, from_box, from_aabb]
    returns: ${ball}
    gives: ball_of(box_center(box), length(box_size(box)) / 2)
    examples:
      - {if: "${flat}", args: ["${box}"], result: {center: [2.5, 4], radius: 2.5}}
      - {if: "${solid}", args: ["${box}"], result: {center: [2.5, 4, 1], radius: 6.5}}

  union:
    like: two-boxes
    summary: The smallest box around two boxes.
    math: (\min(a_{\min}, b_{\min}),\ \max(a_{\max}, b_{\max}))
    names: [merge, merged, create_merged, combine, encapsulate, enclose, include, extend, expand, expand_by_box, join, add, "|", "+"]
    returns: box${n}
    gives: box_hull([a.min, a.max, b.min, b.max])
    examples:
      - {if: "${flat}", args: ["${box}", "${other}"], result: {min: [1, 1], max: [7, 6]}}
      - {if: "${solid}", args: ["${box}", "${other}"], result: {min: [1, 1, -5], max: [7, 6, 7]}}

  intersection:
    like: two-boxes
    summary: The box that two overlapping boxes share.
    math: (\max(a_{\min}, b_{\min}),\ \min(a_{\max}, b_{\max}))
    names: [intersect, intersected, crop, clip, overlap, get_collision_rec, "&"]
    returns: box${n}
    gives: box_of(box_clamp(a, b.min), box_clamp(a, b.max))
    rules:
      apart:
        says: Libraries write an empty box in many ways.
        basis: open
        when: box_gap(a, b) >= -leeway(reach)
    examples:
      - {if: "${flat}", args: ["${box}", "${other}"], result: {min: [3, 2], max: [4, 5]}}
      - {if: "${solid}", args: ["${box}", "${other}"], result: {min: [3, 2, 0], max: [4, 5, 2]}}
      - {if: "${flat}", args: ["${box}", {min: [5, 2], max: [6, 3]}], open: true}
      - {if: "${solid}", args: ["${box}", {min: [5, 2, 0], max: [6, 3, 1]}], open: true}

  expand_to_point:
    like: box-and-point
    summary: The smallest box around a box and a point.
    math: (\min(\min, p),\ \max(\max, p))
    names: [expand, expand_by_point, expand_to, encapsulate, extend, extended, include, add_point, union, merge, grow, inflate, inflated]
    returns: box${n}
    gives: box_hull([box.min, box.max, point])
    examples:
      - {if: "${flat}", args: ["${box}", "${outside}"], result: {min: [1, -2], max: [7, 6]}}
      - {if: "${solid}", args: ["${box}", "${outside}"], result: {min: [1, -2, -5], max: [7, 6, 7]}}

  ${name}:
    each:
      - {name: grow, by: a margin on every side, part: 1, domain: distance, margin: 1, own: expand_by_scalar}
      - {name: grow_size, by: "an amount in all, half on each side", part: 0.5, domain: distance, margin: 2, own: expand_size}
    like: box-grown
    examples:
      - {if: "${flat}", args: ["${box}", "${margin}"], result: {min: [0, 1], max: [5, 7]}}
      - {if: "${solid}", args: ["${box}", "${margin}"], result: {min: [0, 1, -6], max: [5, 7, 8]}}

  ${name}_by_vector:
    each:
      - {name: grow, by: each axis's margin on both sides, part: 1, domain: "margins${n}", m2: [1, 2], m3: [1, 2, 3], own: expand_by_vector}
      - {name: grow_size, by: "each axis's amount in all, half on each side", part: 0.5, domain: "margins${n}", m2: [2, 4], m3: [2, 4, 6], own: expand_size}
    like: box-grown
    examples:
      - {if: "${flat}", args: ["${box}", "${m2}"], result: {min: [0, 0], max: [5, 8]}}
      - {if: "${solid}", args: ["${box}", "${m3}"], result: {min: [0, 0, -8], max: [5, 8, 10]}}

  translate:
    like: measure-of-shapes
    with: {shapes: "box, offset"}
    summary: The box moved by an offset.
    math: (\min + v,\ \max + v)
    names: [translated, offset, move, moved, shift]
    params: {box: "box${n}", offset: "point${n}"}
    returns: box${n}
    gives: box_of(box.min + offset, box.max + offset)
    examples:
      - {if: "${flat}", args: ["${box}", "${v}"], result: {min: [2, 4], max: [5, 8]}}
      - {if: "${solid}", args: ["${box}", "${v}"], result: {min: [2, 4, -2], max: [5, 8, 10]}}

  transform${suffix}:
    each:
      - {suffix: "", domain: "trs_${matrix}", wanted: true, m2: [[0, -2, 1], [3, 0, 0]]}
      - {suffix: _mat3, domain: trs_mat3, wanted: "${flat}", m2: [[0, -2, 1], [3, 0, 0], [0, 0, 1]]}
    if: ${wanted}
    summary: The smallest box around all the transformed corners of a box.
    math: M c \mp \lvert M \rvert\,h, \quad c = (\min + \max) / 2, \quad h = (\max - \min) / 2
    names: [transform, transformed, apply_matrix4, apply_matrix, transform_aabb, xform, "*"]
    params: {box: "box${n}", m: "${domain}"}
    returns: box${n}
    gives: box_around(placed_point(m, box_center(box)), [dot(abs(row[:${n}]), box_size(box)) / 2 for row in m[:${n}]])
    tolerance:
      auto: true
      of: biggest(box) * biggest(transpose(m)[:${n}])
      why: A sound formula may go by way of the centre and half extents, which round at the size of the far corner.
    examples:
      - {if: "${flat}", args: ["${box}", "${m2}"], result: {min: [-11, 3], max: [-3, 12]}}
      - {if: "${solid}", args: ["${box}", [[0, -2, 0, 1], [3, 0, 0, 0], [0, 0, 1, 2], [0, 0, 0, 1]]], result: {min: [-11, 3, -3], max: [-3, 12, 9]}}

  contains_point:
    like: [box-and-point, test-of-shapes]
    summary: Whether a point is inside the box.
    math: \min < p < \max
    names: [contains, contains_inclusive, contains_exclusive, has_point, point, point_inside, is_inside, includes, test_point, collidepoint, check_collision_point_rec]
    let: {gap: "box_excess(box, box_of(point, point))"}
    examples:
      - {args: ["${box}", "${outside}"], result: false}
      - {args: ["${box}", "${corner}"], open: true}

  contains_box:
    like: test-of-shapes
    with: {shapes: "box, other"}
    summary: Whether the second box is wholly inside the first.
    math: a_{\min} < b_{\min} \ \land\ b_{\max} < a_{\max}
    names: [contains, encloses, contains_aabb, contains_rect, includes]
    params:
      box: box${n}
      other: {domain: "box${n}", draw: "box_within_box(box, part_of_box(box, 0.1, 0.7))"}
    let: {gap: "box_excess(box, other)"}
    inputs:
      the-other-way: {set: {other: "box_around(box_center(box), part_of_box(box, 1.1, 3))"}}
    examples:
      - {args: ["${box}", "${other}"], result: false}
      - {args: ["${box}", "${box}"], open: true}

  overlaps:
    like: [two-boxes, test-of-shapes]
    summary: Whether two boxes share any space.
    math: a_{\min} < b_{\max} \ \land\ b_{\min} < a_{\max}
    names: [intersects, intersects_box, intersects_aabb, overlap, test_overlap, test_aabb, aabb, collides, colliderect, check_collision_boxes, check_collision_recs]
    let: {gap: "box_gap(a, b)"}
    examples:
      - {args: ["${box}", "${other}"], result: true}
      - {if: "${flat}", args: ["${box}", {min: [4, 2], max: [6, 3]}], open: true}
      - {if: "${solid}", args: ["${box}", {min: [4, 2, 0], max: [6, 3, 1]}], open: true}

  overlaps_${ball}:
    like: test-of-shapes
    with: {shapes: "box, ${ball}"}
    summary: Whether a box and a ${ball} share any space.
    math: \lVert c - \operatorname{clamp}(c, \min, \max) \rVert < r
    names: [intersects, overlaps, "intersects_${ball}", intersects_box, intersects_aabb, "${ball}", "test_${ball}", check_collision_box_sphere, check_collision_circle_rec]
    params:
      box: box${n}
      ${ball}: {domain: "${ball}", draw: "ball_by_box(box, by_box(box))"}
    let: {gap: "length(${ball}.center - box_clamp(box, ${ball}.center)) - ${ball}.radius"}
    inputs:
      off-a-corner:
        set: {"${ball}": "ball_by_box(box, box_support(box, direction(${n})) + direction(${n}) * min(box_size(box)))"}
    examples:
      - {args: ["${box}", {center: "${outside}", radius: 4.5}], result: false}
      - {args: ["${box}", {center: "${outside}", radius: 5}], open: true}

  contains_${ball}:
    like: test-of-shapes
    with: {shapes: "box, ${ball}"}
    summary: Whether a ${ball} is wholly inside the box.
    math: \min < c - r \ \land\ c + r < \max
    names: [contains, encloses]
    params:
      box: box${n}
      ${ball}: {domain: "${ball}", draw: "ball_of(by_box(box), min(box_size(box)) * uniform(0.02, 0.2))"}
    let: {gap: "box_excess(box, box_around(${ball}.center, ${ball}.radius))"}
    examples:
      - {args: ["${box}", {center: "${corner}", radius: 1}], result: false}
      - {if: "${flat}", args: ["${box}", {center: [2, 4], radius: 1}], open: true}
      - {if: "${solid}", args: ["${box}", {center: [2, 4, 0], radius: 1}], open: true}

  intersects_plane:
    if: ${solid}
    like: test-of-shapes
    with: {shapes: "box, plane.d"}
    summary: Whether a plane passes through the box.
    math: \lvert n \cdot c + d \rvert < \lvert n \rvert \cdot h, \quad c = (\min + \max) / 2, \quad h = (\max - \min) / 2
    names: [intersects, intersects_box, intersects_aabb, overlaps, test_plane]
    params:
      box: box3
      plane: {domain: plane, draw: "plane_by(box_center(box) + direction(3) * length(box_size(box)) * 0.42 * about_one(), box_center(box))"}
    let: {gap: "abs(height_over(plane, box_center(box))) - dot(abs(plane.normal), box_size(box)) / 2"}
    inputs:
      along-a-face: {set: {plane: "plane_through(by_box(box), on_axis(3))"}}
    examples:
      - {args: ["${box}", {normal: [0, 0.6, 0.8], d: -7}], result: true}
      - {args: ["${box}", {normal: [0, 0, 1], d: -7}], open: true}

  nearest_point:
    like: box-and-point
    summary: The point of the solid box that is nearest a point. A point inside is its own answer.
    math: \operatorname{clamp}(p, \min, \max)
    names: [closest_point, closest_point_to_point, clamp_point, clamp, constrain]
    returns: vec${n}
    gives: box_clamp(box, point)
    examples:
      - {args: ["${box}", "${outside}"], result: "${corner}"}

  distance:
    like: box-and-point
    summary: How far a point is from the solid box. It is 0 inside.
    math: \lVert p - \operatorname{clamp}(p, \min, \max) \rVert
    names: [distance_to, distance_to_point, distance_to_nearest_edge, exterior_distance]
    returns: float
    gives: length(point - box_clamp(box, point))
    examples:
      - {args: ["${box}", "${outside}"], result: 5}

  distance_squared:
    like: box-and-point
    summary: The square of a point's distance from the solid box.
    math: \lVert p - \operatorname{clamp}(p, \min, \max) \rVert^2
    names: [sqr_distance, distance_sq, distance2, squared_distance, distance_squared_to_point, squared_exterior_distance]
    returns: float
    let: {away: "point - box_clamp(box, point)"}
    gives: dot(away, away)
    examples:
      - {args: ["${box}", "${outside}"], result: 25}
    tolerance: {auto: true, of: "reach * (length(away) + 16 * u * reach)", why: "The distance rounds at the size of the largest coordinate."}

  signed_distance:
    like: box-and-point
    summary: How far a point is from the box's surface. It is negative inside.
    math: \lVert \max(q, 0) \rVert + \min(\max_i q_i, 0), \quad q = \max(\min - p,\ p - \max)
    names: [distance, distance_to, distance_to_point, signed_distance_to_point, sdf, sd_box]
    returns: float
    gives: length(point - box_clamp(box, point)) + min(box_excess(box, box_of(point, point)), 0)
    examples:
      - {args: ["${box}", "${outside}"], result: 5}

  support:
    like: measure-of-shapes
    with: {shapes: box}
    summary: The box's corner that is farthest in a direction.
    math: \arg\max_{p \in \text{box}} p \cdot d
    names: [get_support, support_point, supporting_vertex, farthest_point, positive_vertex]
    params: {box: "box${n}", direction: "nonzero${n}"}
    returns: vec${n}
    gives: box_support(box, direction)
    rules:
      along-a-face:
        says: Where the direction is square to an edge or a face, any point of that is as far.
        basis: documented
        when: min(abs(direction)) <= 1e-5 * max(1, length(direction))
        free: true
        holds:
          - what: the answer, on the axes that the direction has
            value: "[answer[i] if abs(direction[i]) > 1e-5 * max(1, length(direction)) else box_support(box, direction)[i] for i in range(${n})]"
            equals: box_support(box, direction)
            tolerance: &of-a-corner {roundings: 16, of: reach, why: A corner may be computed from the centre and half extents.}
          - {what: the nearest point of the box to the answer, value: "box_clamp(box, answer)", equals: answer, tolerance: *of-a-corner}
    examples:
      - {if: "${flat}", args: ["${box}", [1, -1]], result: [4, 2]}
      - {if: "${solid}", args: ["${box}", [1, -1, 1]], result: [4, 2, 7]}
