# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D constants and angles
summary: The constants of Fx2D/Math.h, and its one free function.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d
source: Constants

operations:
  Fx${name}:
    each:
      - {name: Pif, type: float, precision: f32, value: pi, math: '\pi', words: "Pi, rounded to the nearest float."}
      - {name: Pid, type: double, precision: f64, value: pi, math: '\pi', words: "Pi, rounded to the nearest double."}
      - {name: Infinityf, type: float, precision: f32, value: inf, math: '+\infty', words: Positive infinity as a float.}
      - {name: Infinityd, type: double, precision: f64, value: inf, math: '+\infty', words: Positive infinity as a double.}
    summary: ${words}
    signature: constexpr ${type} Fx${name}
    math: ${math}
    precision: ${precision}
    returns: float
    gives: ${value}
    tolerance: exact

  FxAngleWrap:
    summary: The same direction as an angle from -pi to pi, where pi is the f32 constant.
    signature: float FxAngleWrap(float angle)
    math: \text{angle} - 2\pi \operatorname{round}\frac{\text{angle}}{2\pi}
    precision: f32
    params: {angle: radians}
    returns: ranged_angle
    reference: angle_wrap
    tolerance:
      roundings: 6
      of: abs(angle) + pi
      why: Each turn that is taken away may be off by a rounding, and shifting by pi first rounds at that size.
    rules:
      in-range:
        says: An angle that is already in range comes back unchanged.
        basis: observed
        kind: maths
        when: abs(angle) <= f32(pi)
        near: abs(abs(angle) - f32(pi)) <= 4 * pi * u
        exactly: angle
      half-turn:
        says: Within rounding of a half turn, both pi and -pi pass.
        basis: documented
        kind: maths
        when: f32(pi) - abs(result) <= 6 * u * (abs(angle) + pi)
        also: result - sign(result) * 2 * f32(pi)
    inputs:
      half-turn: {set: {angle: odd_half_turns()}}
      out-of-range: {set: {angle: "signed(magnitude(3.2, 1e4))"}}
    examples:
      - {args: [7], result: 0.7168145}
