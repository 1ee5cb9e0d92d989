# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Segments
summary: Line segments in 2D and 3D, each given by its two ends.
prefix: std.segment${n}
family:
  - {n: 2, flat: true, solid: false, a: [1, 2], b: [9, 2], point: [3, 5], foot: [3, 2], beyond: [5, 9], aslant: [9, 5.001]}
  - {n: 3, flat: false, solid: true, a: [1, 2, 3], b: [9, 2, 3], point: [3, 5, 3], foot: [3, 2, 3], beyond: [5, 9, 4], aslant: [9, 5.001, 3]}

functions:
  line_fraction:
    says: Where a point's foot is on the line from a to b, as a fraction of the way.
    params: [a, b, point]
    gives: dot(point - a, b - a) / dot(b - a, b - a)
  segment_foot:
    says: A segment's point that is nearest a point.
    params: [a, b, point]
    gives: a + (b - a) * clamp(line_fraction(a, b, point), 0, 1)
  segment_gap:
    says: A point's distance from a segment.
    params: [a, b, point]
    gives: length(point - segment_foot(a, b, point))
  segments_feet:
    says: A point of each of two segments, as near each other as any.
    reference: std.geometry.nearest_between_segments
  span_of:
    says: The area of the parallelogram on two vectors.
    params: [p, q]
    gives: abs(cross(p, q)) if len(p) == 2 else length(cross(p, q))
  straddles:
    says: Whether c and d are on opposite sides of the line through a and b.
    params: [a, b, c, d]
    gives: cross(b - a, c - a) * cross(b - a, d - a) < 0
  by_segment:
    says: Draws a point beside a segment or past one of its ends.
    params: [a, b]
    gives: a + (b - a) * across_a_side() + direction(len(a)) * length(b - a) * uniform(0, 0.8)

templates:
  segment-and-point:
    like: measure-of-shapes
    with: {shapes: "a, b, point"}
    params:
      a: {domain: "point${n}", draw: "figure_place(${n}, figure_size())"}
      b: {domain: "point${n}", draw: "a + draw('unit${n}') * length(a) * magnitude(0.05, 4)"}
      point: {domain: "point${n}", draw: "by_segment(a, b)"}
    limits: {says: The segment is at least 0.01 long., core: length(b - a) >= 0.01}
    inputs:
      on-its-line: {set: {point: "a + (b - a) * choice(0, 1, uniform(-1, 2))"}}
      past-an-end: {set: {point: "by_segment(a, b) + (b - a) * signed(1)"}}
  two-segments:
    like: measure-of-shapes
    with: {shapes: "a, b, c, d", has_ends: true}
    params:
      a: {domain: "point${n}", draw: "figure_place(${n}, figure_size())"}
      b: {domain: "point${n}", draw: "a + draw('unit${n}') * length(a) * magnitude(0.05, 4)"}
      c: {domain: "point${n}", draw: "by_segment(a, b)"}
      d: {domain: "point${n}", draw: "c + ((a + (b - a) * choice(uniform(0, 1), across_a_side()) if ${flat} else by_segment(a, b)) - c) * choice(uniform(1, 3), about_one())"}
    limits: {says: Each segment is at least 0.01 long., core: "min(length(b - a), length(d - c)) >= 0.01"}
    let:
      span: span_of(b - a, d - c)
    rules:
      nearly-parallel:
        says: >-
          Libraries take segments for parallel when their cross product, or its square, is under an epsilon. So
          those within 0.01 of a radian, or that span less than 0.004, are open unless they are exactly parallel.
        basis: open
        when: 0 < span < max(0.004, 0.01 * length(b - a) * length(d - c))
    inputs:
      parallel: {set: {a: "grid_point(${n})", b: "grid_point(${n})", c: "grid_point(${n})", d: "c + (b - a) * signed(choice(0.5, 1, 2))"}}
      in-line: {if: "${has_ends}", set: {a: "grid_point(${n})", b: "grid_point(${n})", c: "a + (b - a) * integer(-6, 8) / 2", d: "c + (b - a) * signed(choice(0.5, 1, 2))"}}
  two-segments-apart:
    like: two-segments
    let:
      feet: segments_feet(a, b, c, d)
      between: feet.second - feet.first
  two-segments-crossing:
    like: two-segments
    let:
      crosses: straddles(a, b, c, d) and straddles(c, d, a, b)
    rules:
      touching:
        says: Where an end is on the other segment, or within an epsilon or f32's rounding of it, libraries differ.
        basis: open
        when: min(segment_gap(a, b, c), segment_gap(a, b, d), segment_gap(c, d, a), segment_gap(c, d, b)) <= leeway(reach)

operations:
  nearest_point:
    like: segment-and-point
    summary: The segment's point that is nearest a point.
    math: a + (b - a) \operatorname{clamp}\left(\frac{(p - a) \cdot (b - a)}{\lVert b - a \rVert^2}, 0, 1\right)
    names: [closest_point, closest_point_to_point, closest_point_on_segment, get_closest_point_to_segment, closest_point_on_line, closest_point_on_line_segment, project_point]
    returns: vec${n}
    gives: segment_foot(a, b, point)
    examples:
      - {args: ["${a}", "${b}", "${point}"], result: "${foot}"}

  nearest_point_on_line:
    like: segment-and-point
    summary: The nearest point to a point on the endless line through a and b.
    math: a + (b - a) \frac{(p - a) \cdot (b - a)}{\lVert b - a \rVert^2}
    names: [closest_point, closest_point_to_point, closest_point_on_line, get_closest_point_to_segment_uncapped, project_point]
    returns: vec${n}
    gives: a + (b - a) * line_fraction(a, b, point)
    examples:
      - {args: ["${a}", "${b}", "${point}"], result: "${foot}"}

  nearest_fraction${suffix}:
    each:
      - {suffix: "", where: "the segment's nearest point is", fraction: "clamp(t, 0, 1)", tex: '\operatorname{clamp}(t, 0, 1)'}
      - {suffix: _on_line, where: "the endless line's nearest point is", fraction: t, tex: t}
    like: segment-and-point
    summary: How far from a to b ${where}, as a fraction.
    math: ${tex}, \quad t = \frac{(p - a) \cdot (b - a)}{\lVert b - a \rVert^2}
    names: [closest_point_to_point_parameter, closest_parameter, closest_t, project_parameter]
    returns: float
    let: {t: "line_fraction(a, b, point)"}
    gives: ${fraction}
    tolerance: auto
    examples:
      - {args: ["${a}", "${b}", "${point}"], result: 0.25}

  distance:
    like: segment-and-point
    summary: How far a point is from the segment.
    math: \min_{0 \le t \le 1} \lVert a + t (b - a) - p \rVert
    names: [distance_to_point, distance_to_segment, distance_to_line, distance_point_line, point_segment_distance, distance_point_segment]
    returns: float
    gives: segment_gap(a, b, point)
    examples:
      - {args: ["${a}", "${b}", "${point}"], result: 3}

  distance_to_line:
    like: segment-and-point
    summary: How far a point is from the endless line through a and b.
    math: \lVert (p - a) \times (b - a) \rVert / \lVert b - a \rVert
    names: [distance, distance_to_point, distance_point_line, point_line_distance]
    returns: float
    gives: length(a + (b - a) * line_fraction(a, b, point) - point)
    examples:
      - {args: ["${a}", "${b}", "${point}"], result: 3}

  distance_squared:
    like: segment-and-point
    summary: The square of a point's distance from the segment.
    math: \min_{0 \le t \le 1} \lVert a + t (b - a) - p \rVert^2
    names: [distance_sq_to_point, distance_squared_to_point, sq_dist_point_segment, sqr_distance]
    returns: float
    let: {between: "point - segment_foot(a, b, point)"}
    gives: dot(between, between)
    tolerance: &of-squares
      auto: true
      of: reach * (length(between) + 16 * u * reach) + dot(b - a, b - a)
      why: The distance rounds at the size of the largest coordinate, and a sound formula may subtract squares.
    examples:
      - {args: ["${a}", "${b}", "${point}"], result: 9}

  nearest_points:
    like: two-segments-apart
    summary: The points of the segments ab and cd that are nearest each other.
    math: \arg\min_{p \in ab,\ q \in cd} \lVert q - p \rVert
    names: [closest_points, get_closest_points_between_segments, closest_points_between_segments, closest_pt_segment_segment, find_closest_points_line_segments]
    returns: {fields: {first: "vec${n}", second: "vec${n}"}}
    gives: feet
    rules:
      parallel:
        says: Parallel segments may have many nearest pairs, and any of them passes.
        basis: documented
        when: span == 0
        free: true
        holds:
          - what: the distance between the points
            value: length(answer.second - answer.first)
            equals: length(between)
            tolerance: &on-segments {roundings: 32, of: reach, why: Each point rounds at the size of the largest coordinate.}
          - {what: the first segment's nearest point, value: "segment_foot(a, b, answer.first)", equals: answer.first, tolerance: *on-segments}
          - {what: the second segment's nearest point, value: "segment_foot(c, d, answer.second)", equals: answer.second, tolerance: *on-segments}
    examples:
      - {args: ["${a}", "${b}", "${point}", "${beyond}"], result: {first: "${foot}", second: "${point}"}}
      - &nearly-parallel {args: ["${a}", "${b}", "${point}", "${aslant}"], open: true}

  distance_to_segment:
    like: two-segments-apart
    summary: The least distance between the segments ab and cd.
    math: \min_{p \in ab,\ q \in cd} \lVert q - p \rVert
    names: [segment_distance, distance_between_segments, get_closest_distance_between_segments, segment_segment_distance]
    returns: float
    gives: length(between)
    examples:
      - {args: ["${a}", "${b}", "${point}", "${beyond}"], result: 3}
      - *nearly-parallel

  distance_squared_to_segment:
    like: two-segments-apart
    summary: The square of the least distance between the segments ab and cd.
    math: \min_{p \in ab,\ q \in cd} \lVert q - p \rVert^2
    names: [distance_sq_to_line3, distance_sq_to_segment, segment_distance_squared, closest_pt_segment_segment]
    returns: float
    gives: dot(between, between)
    tolerance: *of-squares
    examples:
      - {args: ["${a}", "${b}", "${point}", "${beyond}"], result: 9}
      - *nearly-parallel

  intersects:
    if: ${flat}
    like: two-segments-crossing
    summary: Whether the segments ab and cd cross.
    math: ab \cap cd \ne \emptyset
    names: [segments_intersect, intersects_segment, segment_intersects_segment, lines_intersect, crosses, check_collision_lines]
    returns: bool
    gives: crosses
    tolerance: exact
    examples:
      - {args: ["${a}", "${b}", [3, 5], [5, -1]], result: true}
      - {args: ["${a}", "${b}", "${point}", "${foot}"], open: true}
      - *nearly-parallel

  intersection:
    if: ${flat}
    like: two-segments-crossing
    summary: The point where the segments ab and cd cross, or nil.
    math: a + (b - a) \frac{(c - a) \times (d - c)}{(b - a) \times (d - c)}
    names: [intersect, segment_intersection, intersect_segments, segment_intersects_segment, line_intersection, intersect_lines, check_collision_lines]
    returns: {nullable: vec2}
    gives: a + (b - a) * (cross(c - a, d - c) / cross(b - a, d - c)) if crosses else nil
    examples:
      - {args: ["${a}", "${b}", [3, 5], [5, -1]], result: [4, 2]}
      - {args: ["${a}", "${b}", "${point}", "${foot}"], open: true}
      - *nearly-parallel

  intersection_of_lines:
    if: ${flat}
    like: two-segments
    with: {has_ends: false}
    summary: The point where the endless lines through ab and cd cross, or nil if they are parallel.
    math: a + (b - a) \frac{(c - a) \times (d - c)}{(b - a) \times (d - c)}
    names: [intersect, intersection, line_intersection, intersect_lines, intersect_line_line]
    returns: {nullable: vec2}
    gives: a + (b - a) * (cross(c - a, d - c) / cross(b - a, d - c)) if span > 0 else nil
    rules:
      one-line:
        says: A line shares every point with itself.
        basis: open
        when: span == 0 and span_of(b - a, c - a) <= leeway(reach) * length(b - a)
      parallel:
        says: Parallel lines never cross.
        basis: documented
        when: span == 0
        near: false
        exactly: nil
    examples:
      - {args: ["${a}", "${b}", [3, 5], [4, 4]], result: [6, 2]}
      - {args: ["${a}", "${b}", "${foot}", "${b}"], open: true}
      - *nearly-parallel
