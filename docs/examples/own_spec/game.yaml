# yaml-language-server: $schema=schema.json
mathspec: 1
title: Game maths
prefix: game

domains:
  stick:
    type: float
    says: A stick's position, from -1 to 1.
    core: -1 <= value <= 1
    draws: ["uniform(-1, 1)", "integer(-8, 8) / 8"]

operations:
  deadZone:
    summary: A stick's position, with small movements ignored and the rest stretched to fill the range.
    math: \operatorname{sign}(x) \frac{\max(|x| - z, 0)}{1 - z}
    params: {x: stick, zone: fraction}
    returns: float
    gives: 0 if abs(x) <= zone else sign(x) * (abs(x) - zone) / (1 - zone)
    rules:
      whole-stick:
        says: A zone that covers the whole stick is refused.
        basis: documented
        when: zone == 1
        raises: invalid_argument
      at-rest:
        says: Inside the zone the answer is zero.
        basis: documented
        when: abs(x) <= zone
        exactly: 0
    inputs:
      on-the-edge: {set: {x: "signed(near(zone))"}}
    examples:
      - {args: [0.75, 0.5], result: 0.5}
      - {args: [0.5, 1], error: invalid_argument}

  triangleArea:
    summary: The area of a triangle, whichever way it winds.
    math: \tfrac12 \lvert (b - a) \times (c - a) \rvert
    params: {a: vector2, b: vector2, c: vector2}
    returns: float
    tolerance: auto
    rules:
      never-negative:
        says: An area is never negative.
        basis: documented
        within: [0, inf]
    inputs:
      thin: {set: {c: "a + (b - a) * uniform(0, 1)"}}
      small-and-far: {set: {b: "a + direction(2)", c: "a + direction(2)"}}
    properties:
      any-winding:
        says: Swapping two corners changes nothing.
        steps: {first: "triangleArea(a, b, c)", swapped: "triangleArea(a, c, b)"}
        holds:
          - what: the area with two corners swapped
            value: swapped
            equals: first
            tolerance:
              roundings: 16
              of: max(length(b - a), length(c - b), length(a - c)) ** 2
              why: Each call's cross product rounds at the size of two sides, however thin the triangle is.
    examples:
      - {args: [[0, 0], [4, 0], [0, 3]], result: 6}
