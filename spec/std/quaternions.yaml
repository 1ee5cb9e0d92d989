# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Quaternion algebra
summary: >-
  Any four numbers [x, y, z, w], multiplied by Hamilton's rule. Here the sign is part of the answer.
  A function that is meant only for rotations is one of `std.quat`.
prefix: std.quaternion

functions:
  quat_product:
    says: The Hamilton product.
    params: [a, b]
    gives: "[*(b[:3] * a.w + a[:3] * b.w + cross(a[:3], b[:3])), a.w * b.w - dot(a[:3], b[:3])]"
  quat_conjugate:
    says: The quaternion with its vector part negated.
    params: [q]
    gives: "[-q.x, -q.y, -q.z, q.w]"

domains:
  any_quaternion:
    type: quaternion
    says: A quaternion of length 0.05 to 20.
    core: in_range(length(value), 0.05, 20)
    draws:
      - {draw: direction(4) * game_scale(), weight: 12}
      - {draw: "[round_number() for _ in range(4)]", weight: 2}
      - draw('unit_quat')
      - on_axis(4) * game_scale()
  quaternion_factor:
    type: float
    says: A number from 0.05 to 20 in size.
    core: in_range(abs(value), 0.05, 20)
    draws: [signed(game_scale())]

templates:
  one-quaternion:
    params: {q: any_quaternion}
    returns: quaternion
  two-quaternions:
    params: {a: any_quaternion, b: any_quaternion}
    returns: quaternion
    inputs:
      equal-or-opposite: {set: {b: "signed(choice(a, quat_conjugate(a)))"}}

operations:
  add:
    like: two-quaternions
    summary: The sum of two quaternions.
    math: a + b
    names: ["+", "+=", sum, plus, addition]
    gives: a + b
    examples: [{args: [[1, 2, 3, 4], [5, 7, 9, 2]], result: [6, 9, 12, 6]}]

  subtract:
    like: two-quaternions
    summary: The first quaternion less the second.
    math: a - b
    names: ["-", "-=", sub, minus, subtraction, difference]
    gives: a - b
    examples: [{args: [[1, 2, 3, 4], [5, 7, 9, 2]], result: [-4, -5, -6, 2]}]

  negate:
    like: one-quaternion
    summary: Every component negated, which stands for the same rotation.
    math: -q
    names: ["-", neg, negated, negative, negation]
    gives: -q
    tolerance: exact
    examples: [{args: [[1, 2, -3, 4]], result: [-1, -2, 3, -4]}]

  scale:
    summary: Every component times a number.
    math: s\,q
    names: ["*", "*=", mul, multiply, mul_scalar, multiply_scalar, mul_f, scaled, times]
    params: {q: any_quaternion, s: quaternion_factor}
    returns: quaternion
    gives: q * s
    examples: [{args: [[1, 2, 3, 4], 2], result: [2, 4, 6, 8]}]

  divide_scalar:
    summary: Every component divided by a number.
    math: q / s
    names: ["/", "/=", div, divide, div_scalar, div_f]
    params: {q: any_quaternion, s: quaternion_factor}
    returns: quaternion
    gives: q / s
    examples: [{args: [[1, 2, 3, 4], 2], result: [0.5, 1, 1.5, 2]}]

  dot:
    like: two-quaternions
    summary: The dot product of the four components.
    math: a \cdot b
    names: [dot_product, inner, inner_product, mul_inner]
    returns: float
    gives: dot(a, b)
    examples: [{args: [[1, 2, 3, 4], [5, 7, 9, 2]], result: 54}]

  length:
    like: one-quaternion
    summary: The length of the four components.
    math: \lVert q \rVert
    names: [len, norm, magnitude, mag, modulus, abs, size]
    returns: float
    gives: length(q)
    examples: [{args: [[1, 2, 2, 4]], result: 5}]

  length_squared:
    like: one-quaternion
    summary: The square of the length, which some libraries call the norm.
    math: q \cdot q
    names: [squared_length, length_sq, length_sqr, lengthsq, length2, len2, len_sq, sqr_len, norm, norm2, norm_squared, squared_norm, magnitude_squared, sqr_magnitude, size_squared]
    returns: float
    gives: dot(q, q)
    examples: [{args: [[1, 2, 2, 4]], result: 25}]

  normalize:
    like: one-quaternion
    summary: The multiple of length 1.
    math: q / \lVert q \rVert
    names: [normalized, normalise, normalised, normalize_to, normalize_safe, norm, nor, unit]
    gives: unit(q)
    inputs:
      nearly-unit: {set: {q: "direction(4) * (1 + signed(tiny()))"}}
    rules:
      nearly-unit:
        says: A quaternion whose squared length is within 1e-5 of 1 may be left as it is.
        basis: documented
        level: core
        when: abs(dot(q, q) - 1) <= 1e-5
        also: q
    examples: [{args: [[1, 2, 2, 4]], result: [0.2, 0.4, 0.4, 0.8]}]

  multiply:
    like: two-quaternions
    summary: The Hamilton product. As a rotation it applies b first.
    math: (a_w \vec b + b_w \vec a + \vec a \times \vec b,\ a_w b_w - \vec a \cdot \vec b)
    names: ["*", "*=", "@", mul, mult, product, cross, hamilton_product, multiply_quaternions, premultiply, concatenate, concat, compose, times]
    gives: quat_product(a, b)
    examples: [{args: [[1, 2, 3, 4], [5, 7, 9, 2]], result: [19, 38, 39, -38]}]

  conjugate:
    like: one-quaternion
    summary: The quaternion with its vector part negated.
    math: q^* = (-x, -y, -z, w)
    names: ["~", conj, conjugated]
    gives: quat_conjugate(q)
    tolerance: exact
    examples: [{args: [[1, 2, -3, 4]], result: [-1, -2, 3, 4]}]

  inverse:
    like: one-quaternion
    summary: The quaternion whose product with this one is 1, whatever its length.
    math: q^{-1} = q^* / (q \cdot q)
    names: [invert, inv, inverted, inversed, reciprocal]
    gives: quat_conjugate(q) / dot(q, q)
    properties:
      undoes:
        says: A quaternion times its inverse is 1.
        steps: {back: inverse(q), both: "multiply(q, back)"}
        holds: [{what: the product, value: both, equals: "[0, 0, 0, 1]", tolerance: round-trip}]
    examples: [{args: [[1, 2, 2, 4]], result: [-0.04, -0.08, -0.08, 0.16]}]

  divide:
    like: two-quaternions
    summary: The first quaternion times the inverse of the second.
    math: a\,b^{-1}
    names: ["/", "/=", div, quotient, difference, relative, delta]
    gives: quat_product(a, quat_conjugate(b)) / dot(b, b)
    examples: [{args: [[19, 2, 3, 4], [0, 0, 2, 0]], result: [-1, 9.5, -2, 1.5]}]

  divide_components:
    summary: Each component divided by its like, which is what some libraries mean by division.
    math: (a_x / b_x,\ a_y / b_y,\ a_z / b_z,\ a_w / b_w)
    names: ["/", "/=", div, divide]
    params: {a: any_quaternion, b: any_quaternion}
    limits: {says: No component of b is under 0.01 in size., core: all(abs(part) >= 0.01 for part in b)}
    returns: quaternion
    gives: a / b
    examples: [{args: [[1, 2, 3, 4], [2, 8, -1, 5]], result: [0.5, 0.25, -3, 0.8]}]

  lerp:
    like: two-quaternions
    summary: The straight blend of the components, not normalised.
    math: a + (b - a)\,t
    names: [mix, lerpc, lerp_clamped, interpolate, linear_interpolate]
    params: {a: any_quaternion, b: any_quaternion, t: fraction}
    gives: a + (b - a) * t
    tolerance: {auto: true, of: biggest(a), why: "b - a rounds at the size of a, even where t is 1."}
    rules:
      equal-ends: {says: A blend of equal ends does not move., basis: documented, level: strict, when: is_zero(a - b), exactly: a}
    examples: [{args: [[1, 2, 3, 4], [5, 6, -1, 0], 0.25], result: [2, 3, 2, 3]}]

  exp:
    like: one-quaternion
    summary: The exponential.
    math: e^w \left(\operatorname{unit}(\vec q) \sin \lVert \vec q \rVert,\ \cos \lVert \vec q \rVert\right)
    names: [exponential]
    rules:
      real: {says: "With no vector part, the answer is the real exponential.", basis: documented, when: "is_zero(q[:3])"}
    inputs:
      real: {set: {q: "[*(direction(3) * choice(0, tiny())), signed(game_scale())]"}}
    examples: [{args: [[0.3, 0, 0.4, 1]], result: [0.7819282378121972, 0, 1.0425709837495964, 2.3855167309591354]}]

  log:
    like: one-quaternion
    summary: The principal logarithm.
    math: \left(\operatorname{unit}(\vec q) \operatorname{atan2}(\lVert \vec q \rVert, w),\ \ln \lVert q \rVert\right)
    names: [ln, logarithm]
    rules:
      negative-real:
        says: On and near the negative real axis, the logarithm has no one direction.
        basis: open
        when: q.w < 0 and length(q[:3]) < -0.01 * q.w
      real: {says: "With no vector part, the answer is the real logarithm.", basis: documented, when: "is_zero(q[:3])"}
    inputs:
      real: {set: {q: "[*(direction(3) * choice(0, tiny())), game_scale()]"}}
    examples:
      - {args: [[3, 0, 0, 4]], result: [0.6435011087932844, 0, 0, 1.6094379124341003]}
      - {args: [[0, 0, 0, -2]], open: true}
