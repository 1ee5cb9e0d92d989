# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D 2D vectors
summary: FxVec2f holds two floats and FxVec2d two doubles. A method that changes its receiver answers with the receiver afterwards.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.${Vec}
precision: ${precision}
source: FxVec2f / FxVec2d
family:
  - {Vec: FxVec2f, T: float, precision: f32, n: 2, type: vec2, scalar: float, vector: vector2, part: number, division_errata: []}
  - {Vec: FxVec2d, T: double, precision: f64, n: 2, type: vec2, scalar: float, vector: vector2, part: number, division_errata: [number-over-vector]}

library_types:
  ${Vec}:
    type: vec2
    about: A vector of ${n} numbers of type `${T}`, which a call writes as [x, y].

notes:
  eigen:
    says: Every vector type extends an Eigen type, so all of Eigen's operations are there too.
    source: Vector Types
    out_of_scope: The spec covers those that the manual names, and sum and difference. The rest are Eigen's to specify.
  any-numeric-type:
    says: The number in a scalar operation may be of any numeric type.
    untestable: It is converted to the vector's own type first, and a call carries only the converted value.

errata:
  number-over-vector:
    says: The manual gives both types the scalar operators. The original divides a number by an FxVec2f, but not by an FxVec2d.
    call: 6.0 / FxVec2d(2, 3)
    original: does not compile
    right: (3, 2)

domains:
  divisor_vector2:
    type: vec2
    says: A vector whose components are each a divisor.
    core: all(sized(abs(part)) for part in value)
    draws: ["[draw('divisor'), draw('divisor')]"]

templates:
  float-division:
    tolerance: quotient
    rules:
      zero-divisor:
        says: A float divided by zero is infinite or NaN by the zero's sign, and an error in some languages.
        basis: open
        when: not all(numbers(${divisor}))
  vec2-turn:
    like: rotation2
    returns: vec2
    params: {v: vector2, angle: radians}
  vec2-turn-degrees:
    like: [vec2-turn, degrees]
    params: {v: vector2, angle: degrees}
    reference: rotate_degrees
    tolerance:
      roundings: 12
      of: length(v) * (1 + abs(angle) * pi / 180 / 3)
      why: As for radians, and converting the angle costs up to four roundings at its own size.
    examples:
      - {args: [[1, 0], 90], result: [0, 1]}

operations:
  new:
    like: fx-new
    signature: ${Vec}(${T} x, ${T} y)
    params: {x: number, y: number}
    gives: "[x, y]"
  fill:
    like: fx-fill-float
    examples:
      - {args: [3], result: [3, 3], exact: true, source: FxVec2f / FxVec2d}
  ${name}:
    like: fx-get
    each: &components [{name: x, index: 0}, {name: y, index: 1}]
  set_${name}: {like: fx-set, each: *components}
  add: {like: fx-add}
  sub: {like: fx-sub}
  dot: {like: fx-dot}
  norm: {like: fx-norm}
  normalized: {like: fx-normalized}

  cross:
    like: [fx-pair, cross2]
    signature: ${T} ${Vec}::cross(const ${Vec}& b) const
    returns: float
    examples:
      - {args: [[1, 2], [3, 3]], result: -3}

  perp:
    like: fx-method
    summary: The vector turned a quarter turn counter-clockwise.
    signature: ${Vec} ${Vec}::perp() const
    math: (-y,\ x)
    gives: "[-v.y, v.x]"

  perpCW:
    like: fx-method
    summary: The vector turned a quarter turn clockwise.
    signature: ${Vec} ${Vec}::perpCW() const
    math: (y,\ -x)
    gives: "[v.y, -v.x]"

  rotate:
    like: vec2-turn-degrees
    summary: A copy of the vector, turned counter-clockwise by an angle in degrees.
    signature: ${Vec} ${Vec}::rotate(${T} angle) const

  rotate_inplace:
    like: vec2-turn-degrees
    summary: The vector itself, after it has been turned counter-clockwise by an angle in degrees.
    signature: ${Vec}& ${Vec}::rotate_inplace(${T} angle)

  rotate_rad:
    like: vec2-turn
    summary: A copy of the vector, turned counter-clockwise by an angle in radians.
    signature: ${Vec} ${Vec}::rotate_rad(${T} angle) const
    properties:
      undone-in-place:
        says: Turning the copy back in place gives the vector.
        kind: maths
        steps: {there: "rotate_rad(v, angle)", back: "rotate_inplace_rad(there, -angle)"}
        holds:
          - what: the vector turned there and back
            value: back
            equals: v
            tolerance: {roundings: 32, of: length(v) * (1 + angle_roundings(angle) / 12), why: The errors of two calls add.}

  rotate_inplace_rad:
    like: vec2-turn
    summary: The vector itself, after it has been turned counter-clockwise by an angle in radians.
    signature: ${Vec}& ${Vec}::rotate_inplace_rad(${T} angle)

  ${method}.receiver:
    each: [{method: rotate, unit: degrees}, {method: rotate_rad, unit: radians}]
    like: unchanged
    with: {unchanged: "${method} answers with a copy and leaves its receiver alone.", receiver: v}
    summary: The vector after ${method} has been called on it.
    signature: v.${method}(angle); return v;
    params: {v: vector2, angle: "${unit}"}
    returns: vec2
    gives: v

  ${name}_scalar:
    each: &steps [{name: add, sign: "+"}, {name: sub, sign: "-"}, {name: mul, sign: "*"}]
    summary: "`v ${sign} s` for each component of v."
    signature: ${Vec} operator${sign}(const ${Vec}& v, ${T} s)
    params: {v: vector2, s: number}
    returns: vec2
    math: (x ${sign} s,\ y ${sign} s)
    gives: v ${sign} s
    tolerance: one-step
    inputs:
      cancelling: {set: {s: signed(near(v.x))}}

  scalar_${name}:
    each: *steps
    summary: "`s ${sign} v` for each component of v."
    signature: ${Vec} operator${sign}(${T} s, const ${Vec}& v)
    params: {s: number, v: vector2}
    returns: vec2
    math: (s ${sign} x,\ s ${sign} y)
    gives: s ${sign} v
    tolerance: one-step
    inputs:
      cancelling: {set: {s: signed(near(v.y))}}

  div_scalar:
    like: float-division
    with: {divisor: s}
    summary: "`v / s` for each component of v."
    signature: ${Vec} operator/(const ${Vec}& v, ${T} s)
    params: {v: vector2, s: divisor}
    returns: vec2
    math: (x / s,\ y / s)
    gives: v / s
    examples:
      - {args: [[1, 2], 0], open: true}

  scalar_div:
    like: float-division
    with: {divisor: v}
    summary: "`s / v` for each component of v."
    signature: ${Vec} operator/(${T} s, const ${Vec}& v)
    params: {s: number, v: divisor_vector2}
    returns: vec2
    math: (s / x,\ s / y)
    gives: s / v
    errata: ${division_errata}
    examples:
      - {args: [6, [2, 3]], result: [3, 2]}
      - {args: [6, [2, 0]], open: true}
