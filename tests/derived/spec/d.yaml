mathspec: 1
prefix: d

types:
  vec3: [float, float, float]
  row: [float, float, float, float]

functions:
  hit: {says: Where the ray meets the triangle's plane., reference: d.plane_hit, fields: [t, weights]}
  placed: {says: A matrix that scales and turns and moves., reference: d.placed}
  det: {says: The determinant., reference: d.determinant}

domains:
  number:
    type: float
    says: Up to 10000.
    core: abs(value) <= 10000
    draws: ["signed(magnitude(0.01, 100))", "integer(-4, 4) / 2"]
  point:
    type: vec3
    says: Up to 1000 in each coordinate.
    core: biggest(value) <= 1000 and all([x == 0 or abs(x) > 1e-6 for x in value])
    draws: ["direction(3) * magnitude(0.5, 20)", "[integer(-4, 4), integer(-4, 4), integer(-4, 4)]"]
  matrix:
    type: [row, row, row, row]
    says: Far from singular.
    core: biggest(value) <= 100 and abs(det(value)) >= 0.001 * biggest(value[:3][0]) ** 3 > 0
    draws:
      - placed([magnitude(0.2, 5) for i in range(3)], direction(3), uniform(-3, 3), draw('point'))
      - "[[uniform(-2, 2) for j in range(4)] for i in range(4)]"

templates:
  ray:
    summary: How far along a ray it meets a triangle, or nil.
    params: {o: point, d: point, a: point, b: point, c: point}
    limits:
      says: The triangle is not thin, and the ray does not graze it.
      core: abs(dot(unit(d), cross(unit(b - a), unit(c - a)))) > 0.05
    returns: {nullable: float}
    reference: ray_triangle
    inputs:
      inside: {set: {d: "(a + b + c) / 3 - o"}}
      edge: {set: {d: "a + (b - a) * uniform(0, 1) - o"}}
      far-edge: {set: {d: "b + (c - b) * uniform(0, 1) - o"}}
      corner: {set: {d: "choice(a, b, c) - o"}}

operations:
  inverse: {summary: The inverse., params: {m: matrix}, returns: [row, row, row, row]}
  library_inverse: {summary: The inverse by mpmath., params: {m: matrix}, returns: [row, row, row, row]}
  ray: {like: ray}
  ray_by_hand:
    like: ray
    let: {found: "hit(o, d, a, b, c)"}
    tolerance: {roundings: 256, of: "(biggest([o, a, b, c]) + 1) / length(d)", why: It may graze.}
    rules:
      miss:
        says: A ray that misses gives nil.
        basis: documented
        when: result is nil
        near: abs(min(*found.weights, found.t)) <= 2000 * u
        exactly: nil
  any_ray:
    like: ray
    limits: {says: The ray is not parallel to the triangle., core: "abs(dot(d, cross(b - a, c - a))) > 1e-6"}
    inputs:
      thin: {set: {c: "a + (b - a) * uniform(0, 1) + direction(3) * 0.01", d: "(a + b + c) / 3 - o"}}
      long: {set: {a: "direction(3) * 500", d: "(b + c) * 0.499 + a * 0.002 - o"}}
  area: {summary: Twice an area., params: {a: point, b: point, c: point}, returns: float, gives: "length(cross(b - a, c - a))"}
  versine: {summary: A cancellation., params: {x: number}, returns: float, gives: 1 - cos(x)}
  between: {summary: An angle., params: {a: point, b: point}, limits: {says: No zero., core: "dot(a, a) * dot(b, b) > 0"}, returns: angle, gives: "acos(clamp(dot(unit(a), unit(b)), -1, 1))"}
  lossy_gate: {summary: A gate., params: {a: number, b: number, c: number}, returns: float, gives: "b - c if (a + 1e4) - 1e4 > 0 else -1"}
  over_gap: {summary: A pole., params: {a: number, b: number}, limits: {says: Apart., core: a != b}, returns: float, gives: 1 / (a - b)}
  fract: {summary: The fraction., params: {x: number}, returns: float, gives: x - floor(x)}
  floors: {summary: Floors., params: {v: point}, returns: vec3, gives: "[floor(x) for x in v]"}
  below: {summary: A comparison., params: {a: number, b: number}, returns: bool, gives: a < b}
  excess: {summary: A kink., params: {a: number, b: number}, returns: float, gives: "max(a - b, 0)"}
  arc: {summary: An arc cosine., params: {x: number}, limits: {says: A cosine., core: abs(x) <= 1}, returns: float, gives: acos(x)}
  distance: {summary: A distance., params: {a: point, b: point}, returns: float, gives: length(b - a)}
  gap_squared: {summary: A square., params: {a: number, b: number}, returns: float, gives: (a - b) ** 2}
  product: {summary: A product., params: {a: number, b: number}, returns: float, gives: a * b}
  pair: {summary: Like things., params: {a: number, b: number}, returns: [float, float], gives: "[a, b]"}
  apart:
    summary: Unlike things.
    params: {a: number, b: number}
    returns: [float, float]
    gives: "[a, b]"
    tolerance: {auto: true, parts: items}
  record:
    summary: Fields.
    params: {a: number, b: number}
    returns: {fields: {first: float, second: float}}
  widened:
    summary: More of everything.
    params: {a: number}
    returns: float
    gives: a
    tolerance: {auto: true, roundings: 32, of: 2, plus: 8 * u, why: To try it.}
    rules:
      more: {says: More., basis: observed, when: a < 0, allows: {roundings: 8, of: 1, why: To try it.}}
  heading: {summary: A heading., params: {x: number, y: number}, returns: [float, angle], gives: "[x, atan2(y, x)]"}
  ranged:
    summary: A heading within a range.
    params: {x: number, y: number}
    returns: angle
    gives: atan2(y, x)
    rules:
      range: {says: It is within a half turn., basis: documented, within: [-pi, pi]}
  across:
    summary: Any vector at right angles.
    params: {v: point}
    returns: vec3
    gives: cross(v, [1, 2, 3])
    rules:
      square:
        says: It is at right angles.
        basis: documented
        free: true
        holds: [{what: its dot product with v, value: "dot(answer, v)", equals: 0, tolerance: auto}]
