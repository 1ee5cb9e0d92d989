# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Angles
summary: Angles are in radians. At a half turn, either way round passes.
prefix: std.angle

functions:
  short_turn:
    says: The turn from -pi to pi that faces the same way as an angle.
    reference: moud.angle.wrap

domains:
  any_degrees:
    type: float
    says: Degrees, up to four turns either way.
    core: abs(value) <= 1440
    draws: [{draw: "uniform(-360, 360)", weight: 4}, "uniform(-1440, 1440)", "15 * integer(-48, 48)"]

templates:
  two-angles:
    params: {a: turn_angle, b: turn_angle}
    returns: angle
    inputs:
      across-the-seam: {set: {a: "signed(uniform(2, pi))", b: "-sign(a) * uniform(2, pi)"}}
      across-zero: {set: {ends: "shuffled([uniform(0, 1), uniform(5, 2 * pi)])", a: "ends[0]", b: "ends[1]"}}
      half-turn: {set: {b: a + signed(near(pi))}}
      same-way: {set: {b: "a + 2 * pi * integer(-1, 1)"}}

operations:
  # These two take and give plain floats, so that no binding converts their units.
  to_degrees:
    summary: Radians as degrees.
    math: 180\,x / \pi
    names: [degrees, deg, to_deg, to_degree, rad_to_deg, rad2deg, radians_to_degrees]
    params: {radians: trig_argument}
    returns: float
    gives: radians * 180 / pi
    examples:
      - {args: [0.5], result: 28.64788975654116}

  to_radians:
    summary: Degrees as radians.
    math: \pi x / 180
    names: [radians, rad, to_rad, to_radian, deg_to_rad, deg2rad, degrees_to_radians]
    params: {degrees: any_degrees}
    returns: float
    gives: degrees * pi / 180
    properties:
      round-trip:
        says: Converting back gives the same degrees.
        steps: {radians: to_radians(degrees), back: to_degrees(radians)}
        holds:
          - {what: the degrees that come back, value: back, equals: degrees, tolerance: auto}
    examples:
      - {args: [30], result: 0.5235987755982988}

  wrap.${name}:
    each:
      - {name: signed, low: -pi, range: -pi..pi, own: wrap_to_pi}
      - {name: positive, low: 0, range: 0..2pi, own: wrap_to_2pi}
    variant: {angles: "${range}"}
    summary: The angle in the range ${range} that faces the same way.
    math: \theta - 2\pi k
    names: [wrap_angle, angle_wrap, normalize_angle, angle_normalize, wrap_radians, normalize_radians, unwind_angle, "${own}"]
    params: {angle: turn_angle}
    let: {slack: 16 * u * (abs(angle) + 2 * pi)}
    returns: angle
    gives: ${low} + (angle - ${low}) % (2 * pi)
    rules:
      range:
        says: The answer is in the range ${range}, to within rounding.
        basis: documented
        within: ["${low} - slack", "${low} + 2 * pi + slack"]
    examples:
      - {args: [7], result: 0.7168146928204135}

  delta:
    like: two-angles
    summary: The shortest turn from a to b.
    math: (b - a + \pi) \bmod 2\pi - \pi
    names: [delta_angle, angle_delta, angle_difference, angle_diff, shortest_angle, find_delta_angle]
    let: {slack: 16 * u * (abs(a) + abs(b) + 2 * pi)}
    reference: moud.angle.delta
    rules:
      range:
        says: The turn is no more than a half turn, to within rounding.
        basis: documented
        within: [-pi - slack, pi + slack]
    examples:
      - {args: [3, -3], result: 0.28318530717958623}

  distance:
    like: two-angles
    summary: The size of the shortest turn between two angles, from 0 to pi.
    math: '|\operatorname{delta}(a, b)|'
    names: [angle_distance, angle_between, angle_difference, angle_diff]
    returns: ranged_angle
    gives: abs(short_turn(b - a))
    tolerance: {auto: true, of: pi, why: A sound formula may add a half turn and take it away again.}
    examples:
      - {args: [-3, 3], result: 0.28318530717958645}

  lerp:
    like: two-angles
    summary: The angle a fraction t along the shortest turn from a to b. Any angle that faces that way passes.
    math: a + t \operatorname{delta}(a, b)
    names: [lerp_angle, angle_lerp, lerp_radians, interpolate_angle]
    params: {a: turn_angle, b: turn_angle, t: fraction}
    let: {turn: short_turn(b - a)}
    reference: moud.angle.lerp
    rules:
      half-turn:
        says: Between opposite angles, either way round passes.
        basis: documented
        when: pi - abs(turn) <= 16 * u * (abs(a) + abs(b) + 2 * pi)
        also: a + (turn - sign(turn) * 2 * pi) * t
      equal-ends:
        says: A blend of equal ends does not move. One outside 0 to pi may be wrapped.
        basis: documented
        level: strict
        when: a == b and 0 <= a < 3
        exactly: a
    examples:
      - {args: [3, -3, 0.25], result: 3.0707963267948966}

  move_toward:
    like: two-angles
    summary: The angle turned the short way toward a target, by no more than a step.
    math: a + \operatorname{clamp}(\operatorname{delta}(a, b), -\delta, \delta)
    names: [move_towards_angle, move_toward_angle, rotate_toward, rotate_towards, approach_angle]
    params: {a: turn_angle, b: turn_angle, max_delta: {domain: turn_angle, draw: "uniform(0, 2)"}}
    limits: {says: The step is not negative., core: max_delta >= 0}
    let: {turn: short_turn(b - a), step: "clamp(turn, -max_delta, max_delta)"}
    gives: a + step
    rules:
      half-turn:
        says: Toward the opposite angle, either way round passes.
        basis: documented
        when: pi - abs(turn) <= 16 * u * (abs(a) + abs(b) + 2 * pi)
        also: a - step
    examples:
      - {args: [3, -3, 0.125], result: 3.125}
