# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Moud angles
summary: Keeping angles in range, and turning the short way round. Angles are in radians.
manual: Moud, Math
language: luau
prefix: moud.angle
source: Angles

functions:
  wrapped:
    says: The angle brought into -pi to pi.
    reference: moud.angle.wrap
  odd_half_turns:
    says: Draws an angle on or near an odd number of half turns.
    gives: near((2 * choice(0, -1, integer(-3, 2), integer(-1500, 1500)) + 1) * pi)

templates:
  short-way:
    let:
      turn: wrapped(b - a)
      size: abs(a) + abs(b) + pi
    inputs:
      half-turn: {set: {a: "choice(a, 0, uniform(-pi, pi))", b: a + odd_half_turns()}, weight: 2}
      across-the-gap: {set: {a: "signed(pi - uniform(0, 0.5))", b: "-sign(a) * (pi - uniform(0, 0.5))"}}
      close: {set: {b: "near(a) + 2 * pi * integer(-2, 2)"}}

operations:
  wrap:
    summary: The same direction as an angle from -pi to pi.
    signature: "angle.wrap(a: number): number"
    math: a - 2\pi \operatorname{round}\frac{a}{2\pi}
    params: {a: radians}
    returns: ranged_angle
    tolerance:
      roundings: 6
      of: abs(a) + pi
      why: A float's 2 pi is off by a rounding for each turn taken away, and shifting by pi first rounds at that size.
    rules:
      half-turn:
        says: Within rounding of a half turn, both pi and -pi pass.
        basis: documented
        kind: maths
        when: pi - abs(result) <= 6 * u * (abs(a) + pi)
        also: result - sign(result) * 2 * pi
    inputs:
      half-turn: {set: {a: odd_half_turns()}}
    examples:
      - {args: [7], result: 0.7168146928204135}

  delta:
    like: short-way
    summary: The shortest turn from a to b, which may be negative.
    signature: "angle.delta(a: number, b: number): number"
    math: \operatorname{wrap}(b - a)
    params: {a: radians, b: radians}
    returns: ranged_angle
    tolerance:
      roundings: 8
      of: size
      why: The difference and the wrap round at the size of the angles plus pi, and each angle may be wrapped first.
    rules:
      half-turn:
        says: Within rounding of a half turn, both pi and -pi pass.
        basis: documented
        kind: maths
        when: pi - abs(turn) <= 8 * u * size
        also: turn - sign(turn) * 2 * pi
    examples:
      - {args: [3, -3], result: 0.28318530717958645}

  lerp:
    like: short-way
    summary: The angle a fraction t of the short way from a to b.
    signature: "angle.lerp(a: number, b: number, t: number): number"
    math: a + \operatorname{wrap}(b - a)\,t
    params: {a: radians, b: radians, t: short_blend}
    returns: ranged_angle
    tolerance:
      roundings: 8
      of: size * (abs(t) + 0.25)
      why: The turn has delta's error, times t, and adding it to a rounds once more.
    rules:
      half-turn:
        says: With the angles a half turn apart, either way round passes.
        basis: documented
        kind: maths
        when: pi - abs(turn) <= 8 * u * size
        also: a + (turn - sign(turn) * 2 * pi) * t
      not-wrapped:
        says: The answer carries on from a, and is not brought back into -pi to pi.
        basis: observed
        kind: policy
        when: abs(result) > 3.14
      unclamped:
        says: A t below 0 or above 1 carries on turning.
        basis: observed
        kind: policy
        when: t < 0 or t > 1
    examples:
      - {args: [3, -3, 0.25], result: 3.0707963267948966, says: From just under pi toward just over -pi it crosses the gap.}
