# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Moud vectors
summary: >-
  A Vector3 is a position, a size or a direction, in metres. The axes are right-handed: +x is right,
  +y is up, and forward is -z.
manual: Moud, Math
language: luau
prefix: moud.vec3
source: Vectors

library_types:
  Vector3:
    type: vec3
    about: Three numbers, which a call writes as [x, y, z].

templates:
  moud-one:
    with: {zero_basis: observed, domain: vector3}
    params:
      v: "${domain}"
    returns: vec3
  moud-two:
    with: {zero_basis: observed, unclamped_basis: observed, domain: vector3}
    params:
      a: "${domain}"
      b: "${domain}"
    returns: vec3

operations:
  new:
    summary: The vector with these components.
    signature: "vec3(x: number, y: number, z: number): Vector3"
    names: [vec3]
    params: {x: number, y: number, z: number}
    returns: vec3
    gives: "[x, y, z]"
    tolerance: exact
    examples:
      - {args: [3, 4, 0], result: [3, 4, 0], source: Vectors}

  ${axis}:
    each: [{axis: x}, {axis: y}, {axis: z}]
    like: moud-one
    summary: The ${axis} component.
    signature: "v.${axis}: number"
    returns: float
    gives: v.${axis}
    tolerance: exact

  magnitude:
    like: [moud-one, length]
    with: {domain: any_vector3}
    signature: "v.magnitude: number"
    returns: float
    examples:
      - {args: [[3, 4, 0]], result: 5}

  unit:
    like: [moud-one, unit]
    with: {domain: any_vector3}
    signature: "v.unit: Vector3"
    examples:
      - {args: [[3, 4, 0]], result: [0.6, 0.8, 0]}
      - {args: [[0, 0, 0]], result: [0, 0, 0]}

  add:
    like: [moud-two, sum]
    signature: "a + b: Vector3"
    examples:
      - {args: [[1, 2, 3], [4, 5, 6]], result: [5, 7, 9]}

  sub:
    like: [moud-two, difference]
    signature: "a - b: Vector3"
    examples:
      - {args: [[1, 2, 3], [4, 6, 8]], result: [-3, -4, -5]}

  mul:
    summary: The vector with each component multiplied by a number.
    signature: "v * factor: Vector3"
    math: \text{factor} \cdot v
    params: {v: vector3, factor: number}
    returns: vec3
    gives: v * factor
    tolerance: one-step
    examples:
      - {args: [[3, 4, 0], 2], result: [6, 8, 0]}

  neg:
    like: moud-one
    summary: The vector that points the other way.
    signature: "-v: Vector3"
    math: -v
    gives: -v
    tolerance: exact

  distance:
    like: [moud-two, distance]
    with: {domain: any_vector3}
    signature: "a:distance(b: Vector3): number"
    returns: float
    examples:
      - {args: [[1, 1, 1], [3, 4, 7]], result: 7}

  distanceSq:
    like: [moud-two, distance-squared]
    signature: "a:distanceSq(b: Vector3): number"
    returns: float
    examples:
      - {args: [[1, 1, 1], [3, 4, 7]], result: 49}

  dot:
    like: [moud-two, dot]
    signature: "a:dot(b: Vector3): number"
    returns: float
    examples:
      - {args: [[1, 0, 0], [1, 0, 0]], result: 1, says: The same direction., source: Vectors}
      - {args: [[1, 0, 0], [0, 1, 0]], result: 0, says: At right angles., source: Vectors}
      - {args: [[1, 0, 0], [-1, 0, 0]], result: -1, says: Opposite., source: Vectors}

  cross:
    like: [moud-two, vector-pair]
    summary: The right-handed cross product, at right angles to both vectors.
    signature: "a:cross(b: Vector3): Vector3"
    math: (a_y b_z - a_z b_y,\ a_z b_x - a_x b_z,\ a_x b_y - a_y b_x)
    reference: vectors.cross3
    tolerance:
      roundings: 4
      of: abs([a.y, a.z, a.x] * [b.z, b.x, b.y]) + abs([a.z, a.x, a.y] * [b.y, b.z, b.x])
      why: Both products of a component round at their own size, however far they then cancel.
    properties:
      perpendicular:
        says: The product is at right angles to both vectors.
        kind: maths
        steps: {normal: "cross(a, b)"}
        holds:
          - what: its dot products with the two directions
            value: "[dot(normal, unit(a)), dot(normal, unit(b))]"
            equals: 0
            tolerance: {roundings: 16, of: length(a) * length(b), why: The errors of three components add.}
    examples:
      - {args: [[1, 0, 0], [0, 1, 0]], result: [0, 0, 1]}

  lerp:
    like: [moud-two, lerp, strict-ends]
    signature: "a:lerp(b: Vector3, t: number): Vector3"
    params: {a: vector3, b: vector3, t: blend}
    examples:
      - {args: [[0, 0, 0], [2, 4, 6], 0.5], result: [1, 2, 3], says: The midpoint., source: Vectors}

  angleTo:
    like: [moud-two, angle-between]
    with: {domain: any_vector3}
    signature: "a:angleTo(b: Vector3): number"
    returns: ranged_angle
    rules:
      acos-shortcut:
        says: The angle may be taken as acos of the cosine, which loses digits near 0 and pi.
        basis: observed
        kind: maths
        level: core
        allows:
          plus: 8 * u / max(sin(result), 2 * sqrt(u))
          why: A few roundings of the cosine move the angle by that over its sine, and by at most 4 sqrt(u).
    examples:
      - {args: [[1, 0, 0], [0, 2, 0]], result: 1.5707963267948966}

  flat:
    like: moud-one
    summary: The vector with y set to 0.
    signature: "v:flat(): Vector3"
    math: (x,\ 0,\ z)
    gives: "[v.x, 0, v.z]"
    tolerance: exact
    examples:
      - {args: [[1, 2, 3]], result: [1, 0, 3]}

  clampMagnitude:
    summary: The vector, shortened if need be to a given length.
    signature: "v:clampMagnitude(limit: number): Vector3"
    math: \min\left(1, \frac{\text{limit}}{\lVert v \rVert}\right) v
    params: {v: vector3, limit: extent}
    returns: vec3
    let: {size: length(v)}
    tolerance:
      roundings: 12
      of: min(size, limit)
      why: The length carries a few roundings and the rescaling two more, at the size of the answer.
    rules:
      negative-limit:
        says: No vector has a negative length, so nothing sensible can be promised.
        basis: open
        when: limit < 0
      short-enough:
        says: A vector no longer than the limit comes back unchanged.
        basis: documented
        kind: maths
        when: size <= limit
        near: size and abs(size - limit) <= 8 * u * size
        exactly: v
      too-long:
        says: A longer vector keeps its direction and takes the limit as its length.
        basis: documented
        kind: maths
        when: size > limit
    inputs:
      at-the-limit: {set: {limit: near(length(v))}, weight: 2}
      about-the-limit: {set: {limit: "length(v) * uniform(0.2, 1.8)"}}
      unit-limit: {rare: true, weight: 12, set: {v: "direction(3) * uniform(0.1, 2)", limit: "choice(1, near(1))"}}
      zero-limit: {set: {limit: any_zero()}}
    examples:
      - {args: [[3, 4, 0], 10], result: [3, 4, 0]}
      - {args: [[30, 40, 0], 10], result: [6, 8, 0]}
      - {args: [[3, 4, 0], -1], open: true}

  abs:
    like: moud-one
    summary: The vector with each component made positive.
    signature: "v:abs(): Vector3"
    math: (|x|,\ |y|,\ |z|)
    gives: abs(v)
    tolerance: exact

  floor:
    like: moud-one
    summary: The vector with each component rounded down, toward minus infinity.
    signature: "v:floor(): Vector3"
    math: (\lfloor x \rfloor,\ \lfloor y \rfloor,\ \lfloor z \rfloor)
    gives: "[floor(part) for part in v]"
    tolerance: exact
    inputs:
      nearly-whole: {set: {v: "[near(integer(-5, 5) * choice(1, 1, 0.5, 100000)) for _ in v]"}}
    examples:
      - {args: [[1.5, -1.5, -2]], result: [1, -2, -2]}
