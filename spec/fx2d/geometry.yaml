# yaml-language-server: $schema=../schema.json
mathspec: 1
# How shapes are written and drawn, and when one cannot be built.

types:
  shape:
    kinds:
      default: {}
      circle: {radius: float}
      capsule: {length: float, radius: float}
      edge: {a: vec2, b: vec2}
      polygon: {vertices: {list_of: vec2}, "skin?": float}
      rectangle: {size: vec2, "skin?": float}
    fields: {"offset?": vec3, "pose?": vec3}

functions:
  epsilon:
    says: The size up to which Fx2D counts a length or an area as zero.
    gives: f32(1e-6)
  outline_area:
    says: The area that an outline encloses, without a sign.
    reference: fx2d.polygon.area
  area_terms:
    says: The sum of the sizes of the products that make up an outline's area, taken about its first vertex.
    reference: fx2d.polygon.area_terms
  is_convex:
    says: >-
      Whether an outline always turns the same way and goes round once. Leave out the sides of length 0. No two turns
      from one side to the next may go opposite ways, no side may double back along the one before it, and the turns
      must add up to one full turn.
    reference: fx2d.polygon.is_convex
  retraces:
    says: Whether an outline would be convex, but that it runs back and forth within one of its sides.
    reference: fx2d.polygon.retraces
  barely_convex:
    says: Whether an outline's convexity hangs on turns that are within a given rounding of straight.
    reference: fx2d.polygon.barely_convex
  area_in_doubt:
    says: Whether rounding could put an outline's area on either side of the limit.
    params: [vertices]
    gives: outline_area(vertices) > 0 and abs(outline_area(vertices) - epsilon()) <= area_rounding(vertices)
  area_rounding:
    says: How far rounding may move an outline's area.
    params: [vertices]
    gives: 8 * u * area_terms(vertices)
  squares_round:
    says: Whether some coordinate has too many digits for its square to be exact in f32.
    params: [vertices]
    gives: any(f32(n * n) != n * n for n in numbers(vertices))
  has_negative_size:
    says: Whether any size or the skin of a shape is negative.
    params: [shape]
    gives: any(size < 0 for size in numbers([shape.radius, shape.length, shape.size, shape.skin]))
  larger_size:
    says: A circle's radius, or the larger of a capsule's two sizes.
    params: [shape]
    gives: max(shape.radius, shape.length or 0)
  edge_length:
    says: The distance between an edge's ends.
    params: [shape]
    gives: length(shape.b - shape.a)
  rectangle_area:
    says: A rectangle's area without its skin.
    params: [shape]
    gives: shape.size.x * shape.size.y
  angle_in_range:
    says: Whether a pose, if there is one, has an angle up to 1e4 in size.
    params: [pose]
    gives: pose is nil or in_range(abs(pose.z), 0, 1e4)

  shape_size:
    says: Draws the size of a shape.
    gives: choice(magnitude(0.05, 100), magnitude(0.05, 100), integer(1, 12) / 2, magnitude(3e-3, 1e5))
  any_skin:
    says: Draws the skin of a polygon of some size, as the fields to add to it.
    params: [size]
    gives: "choice({}, {}, {'skin': any_zero()}, {'skin': size * magnitude(0.01, 2)}, {'skin': size * magnitude(1e-4, 0.5)})"
  any_place:
    says: Draws an offset and a pose, as the fields to add to a shape.
    gives: >-
      {} if chance(0.45) else {'pose': draw('pose')} if chance(0.5)
      else {'offset': draw('pose'), 'pose': draw('pose')} if chance(0.75) else {'offset': draw('pose')}
  rotated_points:
    says: The points turned about the origin by a direction's angle.
    params: [points, way]
    gives: "[[p.x * way.x - p.y * way.y, p.x * way.y + p.y * way.x] for p in points]"
  restarted:
    says: Draws the same outline from another vertex, and perhaps in the other direction.
    params: [points, start]
    gives: "[*points[start:], *points[:start]][::choice(1, -1)]"
  reordered:
    says: Draws the same outline in any of its orders.
    params: [points]
    gives: restarted(points, integer(0, max(0, len(points) - 1)))
  moved:
    says: The points shifted by a vector.
    params: [points, shift]
    gives: "[p + shift for p in points]"
  ring:
    says: Points on the unit circle, at these fractions of a turn.
    params: [turns]
    gives: "[[cos(2 * pi * t), sin(2 * pi * t)] for t in turns]"
  oval:
    says: Draws a convex outline of about size 1, with n unevenly spaced vertices, squashed by a factor.
    params: [n, squash]
    gives: rotated_points([p * [1, squash] for p in ring([(i + uniform(0, 0.8)) / n for i in range(n)])], direction(2))
  grid_outline:
    says: Draws a convex outline with small whole coordinates, on which nothing rounds.
    gives: >-
      choice([[0, 0], [6, 0], [2, 3], [0, 3]], [[0, 0], [4, 0], [0, 2]], [[0, 0], [4, 0], [4, 4], [0, 4]],
      [[0, 0], [4, -2], [8, 0], [8, 2], [2, 6]], [[0, 0], [2, 0], [6, 4], [6, 6], [2, 6], [0, 4]])
  symmetric_outline:
    says: Draws an outline that could be taken for a box or a disc, with a proportion k.
    params: [k]
    gives: >-
      choice([[-1, 0], [1, 0], [k, 1], [-k, 1]], [[0, 0], [1, 0], [1 + k, 1], [k, 1]], [[-1, 0], [0, -k], [1, 0], [0, k]],
      [[-k, 0], [0, -k], [k, 0], [0, 1]], [[0, 0], [1, 0], [1, k], [0, k]], ring(range(3) / 3), ring(range(8) / 8))
  on_grid:
    says: Draws the outline scaled, shifted and reordered so that its coordinates stay exact.
    params: [points]
    gives: reordered(moved(points * choice(1.0, 1.0, 2.0, 3.0, 0.25), [integer(-9, 9), integer(-9, 9)]))
  placed_oval:
    says: Draws a convex outline of some size, near the origin or far from it.
    params: [n, squash, size]
    gives: reordered(moved(oval(n, squash) * size, direction(2) * (size * choice(0, 1, 1, 3, magnitude(10, 3000)))))
  polygon_of:
    says: Draws a polygon with these vertices, with or without a skin and a place.
    params: [points]
    gives: >-
      {'kind': 'polygon', 'vertices': points,
      **any_skin(length(points[0] - points[-1]) if len(points) > 1 else 1), **any_place()}
  rectangle_of:
    says: Draws a rectangle of this size, with or without a skin and a place.
    params: [size]
    gives: "{'kind': 'rectangle', 'size': size, **any_skin(length(size)), **any_place()}"
  edge_from:
    says: Draws an edge from a point along a vector, with or without a place.
    params: [a, along]
    gives: "{'kind': 'edge', 'a': a, 'b': a + along, **any_place()}"
  near_epsilon:
    says: Draws a size on or either side of the limit that counts as zero.
    gives: choice(near(epsilon()), near(epsilon()), epsilon() * uniform(0.3, 0.95), epsilon() * uniform(1.05, 3), magnitude(3e-6, 1e-3))
  dented:
    says: The outline with a vertex added beside the middle of its first side, inward by a fraction of the way to the third vertex.
    params: [points, depth]
    gives: "[points[0], (points[0] + points[1]) / 2 * (1 - depth) + points[2] * depth, *points[1:]]"
  repeating:
    says: The outline with one vertex listed twice in a row.
    params: [points, i]
    gives: "[*points[:i + 1], *points[i:]]"

domains:
  pose:
    type: vec3
    says: "[x, y, theta], with a position up to 1e6 from the origin and an angle up to 1e4 in size."
    core: in_range(hypot(value.x, value.y), 0, 1e6) and angle_in_range(value)
    draws:
      - {draw: "[*(direction(2) * magnitude(0.01, 1000)), draw('radians')]", weight: 4}
      - {draw: "[round_number(), round_number(), near_octant()]", weight: 2}
      - "[*draw('vector2'), choice(0, draw('radians'))]"
      - "[*choice([0, 0], direction(2) * tiny(), on_axis(2)), choice(0, draw('radians'), draw('radians'))]"
      - "[round_number(), round_number(), signed(magnitude(2e-5, 0.01))]"
  mass:
    type: float
    says: From 0 to 1e6.
    core: in_range(value, 0, 1e6)
    draws: [{draw: game_size(), weight: 8}, {draw: "integer(1, 10)", weight: 3}, "0.0"]
  shape:
    type: shape
    says: >-
      How to construct a shape, and then perhaps an offset and a pose. Its numbers are up to 1e6 in size and may be as
      small as they like, and its angles are up to 1e4.
    core: in_range(biggest(value), 0, 1e6) and angle_in_range(value.offset) and angle_in_range(value.pose)
    draws:
      - "{'kind': 'default', **any_place()}"
      - {draw: "{'kind': 'circle', 'radius': shape_size(), **any_place()}", weight: 2}
      - {draw: "{'kind': 'capsule', 'length': shape_size(), 'radius': shape_size(), **any_place()}", weight: 4}
      - "{'kind': 'capsule', **choice({'length': 0.0, 'radius': shape_size()}, {'length': shape_size(), 'radius': 0.0}), **any_place()}"
      - {draw: "edge_from(draw('vector2') / 2, direction(2) * shape_size())", weight: 3}
      - {draw: "rectangle_of([shape_size(), shape_size()])", weight: 3}
      - rectangle_of([1, choice(1, 1, near(1))] * shape_size())
      - {draw: "polygon_of(placed_oval(choice(3, 3, 4, 5, 6, 8), uniform(0.3, 1), shape_size()))", weight: 6}
      - {draw: polygon_of(on_grid(grid_outline())), weight: 3}
      - polygon_of(placed_oval(choice(3, 4, 5, integer(9, 20)), magnitude(2e-3, 1), shape_size()))

templates:
  # Every operation on a shape first constructs it.
  constructed:
    source: Constructors
    with: {flat_call: [{kind: polygon, vertices: [[0.1, 0.2], [60.1, 40.3], [60.1, 40.3]]}]}
    examples:
      - {args: "${flat_call}", open: true}
    let:
      kind: shape.kind
      outline: shape.vertices if kind == 'polygon' else nil
      tiny_round_shape: kind in ['circle', 'capsule'] and larger_size(shape) <= epsilon()
      tiny_edge: kind == 'edge' and edge_length(shape) <= epsilon()
      flat: kind == 'polygon' and outline_area(outline) == 0
    rules:
      circle-without-radius:
        says: A circle's radius must be positive.
        basis: documented
        kind: policy
        source: Constructors
        when: kind == 'circle' and shape.radius <= 0
        raises: invalid_argument
      capsule-without-size:
        says: A capsule must have a length or a radius.
        basis: documented
        kind: policy
        source: Constructors
        when: kind == 'capsule' and shape.length == 0 and shape.radius == 0
        raises: invalid_argument
      edge-without-length:
        says: An edge's ends must differ.
        basis: documented
        kind: policy
        source: Constructors
        when: kind == 'edge' and shape.a == shape.b
        raises: invalid_argument
      too-few-vertices:
        says: A polygon needs at least three vertices.
        basis: documented
        kind: policy
        source: Constructors
        when: kind == 'polygon' and len(outline) < 3
        raises: invalid_argument
      negative-size:
        says: No size or skin may be negative.
        basis: observed
        kind: policy
        source: Constructors
        when: has_negative_size(shape)
        raises: invalid_argument
      too-small:
        says: A circle's radius, an edge's length, or both of a capsule's sizes count as zero up to 1e-6.
        basis: observed
        kind: policy
        source: Constructors
        when: tiny_round_shape or tiny_edge
        near: kind == 'edge' and abs(edge_length(shape) - epsilon()) <= 8 * u * epsilon()
        raises: invalid_argument
      flat-but-rounded:
        says: >-
          An outline with no area, whose products round by more than the limit on area, may be refused or built: a fused
          multiply-add alone can give it an area. Built, it has no centre.
        basis: open
        when: flat and area_rounding(outline) > epsilon() and squares_round(outline)
      polygon-without-area:
        says: A polygon's area must be more than negligible, which is 1e-6.
        basis: documented
        kind: policy
        source: Constructors
        when: kind == 'polygon' and outline_area(outline) <= epsilon()
        near: kind == 'polygon' and area_in_doubt(outline)
        raises: invalid_argument
      rectangle-without-area:
        says: A rectangle's area must be more than 1e-6. From there to 4e-6 it may be built or refused.
        basis: documented
        kind: policy
        source: Constructors
        when: kind == 'rectangle' and rectangle_area(shape) <= epsilon()
        near: kind == 'rectangle' and 1 - 8 * u <= rectangle_area(shape) / epsilon() <= 4 + 32 * u
        raises: invalid_argument
      not-convex:
        says: >-
          A polygon must be convex and go round once: with sides of length 0 left out, no two turns go opposite ways, no
          side doubles back, and the turns add up to one full turn. Exactly collinear or consecutively repeated vertices are
          fine. An outline that retraces part of a side encloses a convex region without being a simple polygon, so
          it may count either way. At core, so may a turn within rounding of straight.
        basis: documented
        kind: policy
        source: Constructors
        when: kind == 'polygon' and not is_convex(outline)
        near: kind == 'polygon' and (retraces(outline) or not strict and barely_convex(outline, 4 * u))
        raises: invalid_argument
    inputs:
      ordinary: {set: {shape: shape}, weight: 10}
      symmetric:
        set:
          base: rotated_points(symmetric_outline(choice(0.25, 0.5, 3)), choice([1, 0], [1, 0], [1, 1], [3, 4], direction(2)))
          shape: "{'kind': 'polygon', 'vertices': reordered(base), **choice({}, any_skin(1)), **any_place()}"
        weight: 2
      thin-skin: {rare: true, weight: 3, set: {shape: "{**rectangle_of([0.01, 0.02]), 'skin': epsilon() * uniform(0.3, 1)}"}}
      circle-limits: {set: {shape: "{'kind': 'circle', 'radius': choice(near_epsilon(), near_epsilon(), any_zero(), -shape_size()), **any_place()}"}}
      capsule-limits:
        set:
          sizes: >-
            [0.0, 0.0] if chance(0.3)
            else shuffled([choice(0.0, near_epsilon()), choice(near_epsilon(), near_epsilon(), signed(shape_size()))])
          shape: "{'kind': 'capsule', 'length': sizes[0], 'radius': sizes[1], **any_place()}"
        weight: 2
      thin-capsule: {rare: true, weight: 6, set: {shape: "{'kind': 'capsule', 'length': shape_size(), 'radius': near_epsilon()}"}}
      short-diagonal: {rare: true, weight: 2, set: {shape: "edge_from([0, 0], [signed(1.0), 1] * (epsilon() * uniform(0.75, 0.95)))"}}
      edge-limits:
        set:
          shape: >-
            choice(edge_from([0, 0], choice(direction(2), on_axis(2)) * near_epsilon()),
            edge_from([0, 0], direction(2) * near_epsilon()), edge_from(draw('vector2'), [0, 0]))
      rectangle-limits:
        set:
          width: magnitude(1e-4, 0.1)
          shape: >-
            rectangle_of(shuffled(choice([width, epsilon() / width * choice(uniform(0.2, 0.99), uniform(1, 4), uniform(4.01, 9))],
            [width, epsilon() / width * near(choice(1, 4))], [shape_size(), choice(0.0, -shape_size())], -[shape_size(), shape_size()])))
        weight: 2
      negative-sizes:
        set:
          less: -choice(shape_size(), magnitude(1e-9, 1e-3))
          shape: >-
            choice({**rectangle_of([shape_size(), shape_size()]), 'skin': less}, {**polygon_of(on_grid(grid_outline())), 'skin': less},
            {'kind': 'capsule', 'length': shape_size(), 'radius': less}, {'kind': 'capsule', 'length': less, 'radius': shape_size()})
      barely-negative-skin:
        rare: true
        weight: 4
        set: {shape: "{**choice(rectangle_of([2, 1]), polygon_of(grid_outline())), 'skin': -magnitude(1e-12, 1e-8)}"}
      lopsided-capsule-${long}:
        each: [{long: length, short: radius}, {long: radius, short: length}]
        rare: true
        weight: 3
        set: {size: "magnitude(1, 100)", shape: "{'kind': 'capsule', '${long}': size, '${short}': size * magnitude(2e-5, 1e-4)}"}
      area-limits:
        set:
          area: choice(near_epsilon(), epsilon() * uniform(0.5, 0.95), epsilon() * uniform(1.05, 2))
          width: magnitude(5e-4, 0.01)
          # It is drawn small, so that no formula's rounding reaches the limit on area.
          straight: on_grid([[0, 0], [1, 2], [3, 6], [2, 4]][:integer(3, 4)])
          shape: >-
            polygon_of(choice(reordered([[0, 0], [width, 0], [width * uniform(0, 1), 2 * area / width]]),
            reordered([[0, 0], [width, 0], [width, area / width], [0, area / width]]), straight / 32))
        weight: 2
      no-vertices: {rare: true, weight: 2, set: {shape: "polygon_of([])"}}
      ${n}-vertices:
        each: [{n: 1}, {n: 2}]
        rare: true
        set: {shape: "polygon_of(on_grid(grid_outline())[:${n}])"}
      straight-or-repeated:
        set:
          base: grid_outline()
          shape: >-
            polygon_of(on_grid(choice(dented(base, 0), repeating(base, 1), repeating(dented(base, 0), 1),
            repeating(repeating(base, 0), 0))))
        weight: 2
      dented:
        set:
          base: placed_oval(choice(3, 4, 6), uniform(0.3, 1), shape_size())
          shape: polygon_of(reordered(dented(base, choice(signed(tiny()), signed(tiny()), tiny(), uniform(0.1, 0.9)))))
        weight: 2
      shallow-dent:
        set:
          base: oval(choice(3, 4, 6), uniform(0.3, 1)) * shape_size()
          shape: polygon_of(reordered(dented(base, magnitude(5e-6, 1e-3))))
      small-and-dented:
        rare: true
        weight: 8
        set: {shape: "polygon_of(reordered(dented(oval(choice(3, 4), 1) * magnitude(2e-3, 0.01), magnitude(1e-4, 0.01))))"}
      many-sides-dented:
        rare: true
        weight: 8
        set:
          base: oval(integer(9, 17), 1) * shape_size()
          bent: dented(base, uniform(0.1, 0.5))
          shape: polygon_of(restarted(bent, choice(1, 1, 2, 0, integer(3, 9))))
      many-sides:
        rare: true
        weight: 2
        set: {shape: "polygon_of(reordered(oval(integer(17, 40), uniform(0.5, 1)) * shape_size()))"}
      more-sides-than-a-byte: {rare: true, set: {shape: "polygon_of(ring(range(260) / 260) * shape_size())"}}
      short-side:
        rare: true
        weight: 6
        set:
          gap: magnitude(2e-6, 2e-5)
          shape: polygon_of(reordered([[0, 0], [1, -1], [2, 0], [2, gap], [1, 1]]))
      disguised-dent:
        set:
          base: dented(grid_outline(), 0.5)
          shape: >-
            polygon_of(on_grid(choice(base, repeating(base, 1), repeating(base, 1), repeating(repeating(base, 1), 1),
            [[0, 0], [6, 0], [4, 0], [8, 0], [8, 8]], [[0, 0], [8, 0], [4, 0], [4, 4], [0, 4]],
            [[0, 0], [10, 0], [4, 0], [8, 0], [8, 8]])))
      winding:
        set:
          n: choice(5, 5, 7, 9)
          base: grid_outline()
          shape: >-
            polygon_of(choice(reordered(ring([2 * i / n for i in range(n)]) * shape_size()), on_grid([*base, *base]),
            reordered([p * (1 + i / 8) for i, p in zip(range(8), ring([i / 4 for i in range(8)]))] * shape_size()),
            on_grid([base[1], base[0], *base[2:], base[0] - [1, 1]]), on_grid([[0, 0], [10, 0], [7, -1], [4, 5], [6, 5], [3, -1]])))
        weight: 2
    errata: [convexity, rectangle-error]
