# yaml-language-server: $schema=schema.json
mathspec: 1
title: Starter
summary: Two operations to copy from.
language: python
prefix: starter

operations:
  clamp:
    summary: A number kept within a range.
    signature: "def clamp(x: float, low: float, high: float) -> float"
    math: \min(\max(x, \mathrm{low}), \mathrm{high})
    params: {x: number, low: number, high: number}
    returns: float
    gives: min(max(x, low), high) # a formula this short needs no reference function
    tolerance: exact # nothing is rounded
    rules:
      reversed-range:
        says: A range whose low end is above its high end is refused.
        basis: documented
        when: low > high
        raises: invalid_argument
    inputs:
      in-order: {set: {high: "low + game_size()"}, weight: 2}
      at-an-end: {set: {high: "low + game_size()", x: "near(choice(low, high))"}}
    examples:
      - {args: [5, 0, 2], result: 2, exact: true}
      - {args: [1, 2, 0], error: invalid_argument}

  directionTo:
    summary: The vector of length 1 that points from one point toward another.
    signature: "def direction_to(start: Vec2, target: Vec2) -> Vec2"
    math: \frac{t - s}{\lVert t - s \rVert}
    params:
      start: {domain: vector2, says: Where to look from.}
      target: {domain: vector2, says: What to look at.}
    limits:
      says: The points are the same, or far enough apart that rounding them leaves a direction.
      core: start == target or length(target - start) >= max(1e-6, 1000 * u * length(start))
    returns: vec2
    tolerance: auto # derived from the reference for each call; it is the default, so this line may go
    rules:
      same-point:
        says: A point has no direction to itself, and gives the zero vector.
        basis: documented
        when: start == target
        exactly: [0, 0]
    inputs:
      same: {set: {target: start}}
      close: {set: {target: "start + direction(2) * magnitude(2e-6, 0.1)"}, weight: 2}
    properties:
      reverses:
        says: Swapping the points reverses the direction.
        steps: {there: "directionTo(start, target)", back: "directionTo(target, start)"}
        holds:
          - what: the direction back
            value: back
            equals: -there
            tolerance: auto
    examples:
      - {args: [[1, 1], [4, 5]], result: [0.6, 0.8]}
