# yaml-language-server: $schema=../schema.json
mathspec: 1
title: tecs vec2
summary: >-
  Two-dimensional vector maths on separate coordinates. Angles are in radians, and a positive quarter turn
  takes (1, 0) to (0, 1), which looks clockwise on a screen whose y grows downward.
manual: tecs.math.vec2
language: teal
prefix: tecs.vec2

notes:
  allocation-free:
    says: No function allocates. Each takes separate coordinates and returns several values.
    source: Introduction
    untestable: An answer does not show whether memory was allocated to make it.
  square-root-free:
    says: lengthSquared and distanceSquared take no square root, so they are the cheaper way to compare sizes.
    source: Functions
    untestable: An answer does not show what it cost.
  entities:
    says: The manual's opening example moves entities with the library's component system.
    source: Introduction
    out_of_scope: Components, queries and systems belong to the engine around the maths.

errata:
  move-towards-example:
    says: The original misses its own manual's example by one bit. Only strict asks for that bit.
    call: moveTowards(0, 0, 3, 4, 2)
    original: x = 1.2000000000000002
    right: x = 1.2

templates:
  tecs:
    source: Functions, ${name}
    signature: "function tecs.math.vec2.${name}(${arguments}): ${results}"
    with: {zero_basis: documented, unclamped_basis: documented, results: number, domain: vector2}
    returns: float
  tecs-one:
    like: tecs
    with: {arguments: "x: number, y: number"}
    params:
      v: {domain: "${domain}", as: [x, y], says: The vector.}
  tecs-two:
    like: tecs
    with: {arguments: "ax: number, ay: number, bx: number, by: number"}
    params:
      a: {domain: "${domain}", as: [ax, ay], says: The first vector.}
      b: {domain: "${domain}", as: [bx, by], says: The second vector.}
  tecs-pair:
    with: {results: "number, number"}
    returns: vec2

operations:
  add:
    like: [tecs-two, tecs-pair, sum]
    with: {name: add}
    properties:
      undone-by-subtract:
        says: Subtracting what was added gives back the first vector.
        kind: maths
        steps: {total: "add(a, b)", back: "subtract(total, b)"}
        holds:
          - what: the vector that comes back
            value: back
            equals: a
            tolerance: {roundings: 8, of: length(a) + length(b), why: Each of the two steps rounds at the size of the sum.}
    examples:
      - {args: [1, 2, 3, 4], result: [4, 6], exact: true, source: Examples}

  subtract:
    like: [tecs-two, tecs-pair, difference]
    with: {name: subtract}
    examples:
      - {args: [5, 4, 1, 2], result: [4, 2], exact: true, source: Examples}

  scale:
    like: [tecs, tecs-pair]
    with: {name: scale, arguments: "x: number, y: number, factor: number"}
    summary: The vector with both coordinates multiplied by a number.
    math: \text{factor} \cdot v
    params:
      v: {domain: vector2, as: [x, y], says: The vector.}
      factor: {domain: number, says: The multiplier.}
    gives: v * factor
    tolerance: one-step
    examples:
      - {args: [2, 3, 4], result: [8, 12], exact: true, source: Examples}

  dot:
    like: [tecs-two, dot]
    with: {name: dot}
    examples:
      - {args: [2, 3, 4, 5], result: 23, exact: true, source: Examples}

  cross:
    like: [tecs-two, cross2]
    with: {name: cross}
    properties:
      antisymmetric:
        says: Swapping the vectors flips the sign.
        kind: maths
        steps: {forward: "cross(a, b)", backward: "cross(b, a)"}
        holds:
          - what: the swapped product
            value: backward
            equals: -forward
            tolerance: {roundings: 8, of: length(a) * length(b), why: The errors of two calls add.}
    examples:
      - {args: [1, 0, 0, 1], result: 1, exact: true, source: Examples}

  length:
    like: [tecs-one, length]
    with: {name: length, domain: any_vector2}
    examples:
      - {args: [3, 4], result: 5, exact: true, source: Examples}

  lengthSquared:
    like: tecs-one
    with: {name: lengthSquared}
    summary: The square of a vector's length.
    math: x^2 + y^2
    gives: dot(v, v)
    tolerance: {roundings: 6, of: result, why: Two squares and a sum that cannot cancel.}
    examples:
      - {args: [3, 4], result: 25, exact: true, source: Examples}

  distance:
    like: [tecs-two, distance]
    with: {name: distance, domain: any_vector2}
    examples:
      - {args: [1, 2, 4, 6], result: 5, exact: true, source: Examples}

  distanceSquared:
    like: [tecs-two, distance-squared]
    with: {name: distanceSquared}
    examples:
      - {args: [1, 2, 4, 6], result: 25, exact: true, source: Examples}

  normalize:
    like: [tecs-one, tecs-pair, unit]
    with: {name: normalize, domain: any_vector2}
    examples:
      - {args: [3, 4], result: [0.6, 0.8], exact: true, source: Examples}
      - {args: [0, 0], result: [0, 0], source: Coordinates and boundaries}

  angle:
    like: tecs-one
    with: {name: angle, domain: any_vector2}
    returns: ranged_angle
    summary: The direction of a vector, as a turn from the +x axis.
    math: \operatorname{atan2}(y, x)
    tolerance:
      roundings: 4
      of: 1 + abs(result)
      why: An ordinary atan2 is within two roundings of its answer, and a direction is itself known only to a rounding.
    rules:
      zero-vector:
        says: The zero vector has the angle zero, whatever the signs of its zeros.
        basis: documented
        kind: policy
        when: is_zero(v)
        exactly: 0
      range:
        says: The angle is from -pi to pi.
        basis: documented
        kind: policy
        within: [-pi, pi]
      negative-zero:
        says: Along -x with y = -0.0, both pi and -pi pass.
        basis: observed
        kind: maths
        when: x < 0 and is_negative_zero(y)
        also: -pi
    inputs:
      backward: {set: {v: "[-1, choice(any_zero(), signed(sub_epsilon()))] * game_size()"}}
    properties:
      undoes-rotate:
        says: Turning (1, 0) by a vector's angle gives that vector's direction.
        kind: maths
        when: not is_zero(v)
        steps: {heading: angle(v), pointer: "rotate([1, 0], heading)"}
        holds:
          - what: the turned vector
            value: pointer
            equals: unit(v)
            tolerance: {roundings: 32, why: The errors of the angle and of the rotation add.}
    examples:
      - {args: [0, 1], result: 1.5707963267948966, exact: true, source: Examples}
      - {args: [-0.0, 0], result: 0, says: "A bare atan2 would give pi here."}
      - {args: [-0.0, -0.0], result: 0}
      - {args: [0, 0], result: 0, source: "Functions, angle"}

  angleBetween:
    like: [tecs-two, angle-between]
    with: {name: angleBetween, domain: any_vector2}
    returns: ranged_angle
    rules:
      range:
        says: The angle is from 0 to pi.
        basis: documented
        kind: maths
        within: [0, pi]
    properties:
      size-of-signed-angle:
        says: It is the signed angle without its sign.
        kind: maths
        steps: {unsigned: "angleBetween(a, b)", with_sign: "signedAngleBetween(a, b)"}
        holds:
          - what: the unsigned angle
            value: unsigned
            equals: abs(with_sign)
            tolerance: {roundings: 16, of: pi, why: The errors of two calls add.}
    examples:
      - {args: [1, 0, 0, 1], result: 1.5707963267948966, exact: true, source: Examples}

  signedAngleBetween:
    like: [tecs-two, angle-between]
    with: {name: signedAngleBetween, domain: any_vector2}
    returns: ranged_angle
    summary: The shorter turn from the first direction to the second, positive in the sense of rotate.
    math: \operatorname{atan2}(a_x b_y - a_y b_x,\ a \cdot b)
    reference: signed_angle_between
    let:
      opposite: cross(a, b) == 0 and dot(a, b) < 0
    rules:
      range:
        says: The angle is from -pi up to pi.
        basis: documented
        kind: policy
        within: [-pi, pi]
      half-turn:
        says: An exact half turn is -pi, never +pi.
        basis: documented
        kind: policy
        when: opposite
        within: [-pi, below(pi)]
      near-half-turn:
        says: >-
          Within rounding of a half turn, either end of the range passes. Along an axis nothing rounds,
          so an exact half turn there has only the one answer.
        basis: observed
        kind: maths
        when: pi - abs(result) <= 8 * pi * u and not (opposite and ax * ay == 0)
        also: result - sign(result) * 2 * pi
    properties:
      turns-onto:
        says: Rotating the first vector by the angle makes it point along the second.
        kind: maths
        when: not is_zero(a) and not is_zero(b)
        steps: {turn: "signedAngleBetween(a, b)", landed: "rotate(a, turn)"}
        holds:
          - what: the direction after the turn
            value: unit(landed)
            equals: unit(b)
            tolerance: {roundings: 48, why: The errors of the angle and of the rotation add.}
    examples:
      - {args: [1, 0, 0, 1], result: 1.5707963267948966, exact: true, source: Examples}
      - {args: [1, 0, -1, 0], result: -3.141592653589793}

  rotate:
    like: [tecs, tecs-pair, rotation2]
    with: {name: rotate, angle: radians, arguments: "x: number, y: number, radians: number"}
    params:
      v: {domain: vector2, as: [x, y], says: The vector.}
      radians: {domain: radians, says: The turn.}
    properties:
      keeps-length:
        says: A rotation keeps the length, and the opposite rotation undoes it.
        kind: maths
        steps: {there: "rotate(v, radians)", back: "rotate(there, -radians)"}
        holds:
          - what: the rotated length
            value: length(there)
            equals: length(v)
            tolerance: {roundings: 20, of: length(v), why: Both components of one call may be off.}
          - what: the vector turned there and back
            value: back
            equals: v
            tolerance: {roundings: 32, of: length(v) * (1 + angle_roundings(radians) / 12), why: The errors of two calls add.}
    examples:
      - {args: [1, 0, 1.5707963267948966], result: [0, 1], within: 0.000001, source: Examples}

  project:
    like: [tecs, tecs-pair]
    with: {name: project, arguments: "x: number, y: number, ontoX: number, ontoY: number"}
    summary: The part of a vector that lies along an axis of any length.
    math: \frac{v \cdot a}{a \cdot a}\,a,\quad a = \text{onto}
    params:
      v: {domain: vector2, as: [x, y], says: The vector.}
      onto: {domain: vector2, as: [ontoX, ontoY], says: The axis.}
    tolerance:
      roundings: 16
      of: length(v)
      why: The dot product rounds at the vector's size even when the answer is small, and a normalised axis brings its error in twice.
    rules:
      zero-axis:
        says: An axis of zero length gives the zero vector.
        basis: documented
        kind: policy
        when: is_zero(onto)
        exactly: [0, 0]
    inputs:
      zero-axis: {set: {onto: "[any_zero(), any_zero()]"}}
      nearly-unit: {set: {onto: direction(2) * near(1)}}
      along-or-across: {set: {onto: "turned(unit(v), near(choice(0, pi / 2, pi))) * game_size()"}}
    properties:
      idempotent:
        says: Projecting a projection changes nothing.
        kind: maths
        steps: {once: "project(v, onto)", twice: "project(once, onto)"}
        holds:
          - what: the second projection
            value: twice
            equals: once
            tolerance: {roundings: 48, of: length(v), why: The errors of two calls add.}
    examples:
      - {args: [3, 4, 1, 0], result: [3, 0], exact: true, source: Examples}

  reflect:
    like: [tecs, tecs-pair]
    with: {name: reflect, arguments: "x: number, y: number, normalX: number, normalY: number"}
    summary: The vector bounced off a surface whose normal has any length.
    math: v - 2\,\frac{v \cdot n}{n \cdot n}\,n,\quad n = \text{normal}
    params:
      v: {domain: vector2, as: [x, y], says: The vector.}
      normal: {domain: vector2, as: [normalX, normalY], says: The surface's normal.}
    tolerance:
      roundings: 32
      of: length(v)
      why: It takes twice the projection, and so twice the projection's error.
    rules:
      zero-normal:
        says: A normal of zero length leaves the vector as it is.
        basis: documented
        kind: policy
        when: is_zero(normal)
        exactly: v
    inputs:
      zero-normal: {set: {normal: "[any_zero(), any_zero()]"}}
      nearly-unit: {set: {normal: direction(2) * near(1)}}
      head-on-or-grazing: {set: {normal: "turned(unit(v), near(choice(0, pi / 2, pi))) * game_size()"}}
    properties:
      twice-returns:
        says: Reflecting keeps the length, and reflecting twice gives back the vector.
        kind: maths
        steps: {once: "reflect(v, normal)", twice: "reflect(once, normal)"}
        holds:
          - what: the reflected length
            value: length(once)
            equals: length(v)
            tolerance: {roundings: 48, of: length(v), why: Both components of one call may be off.}
          - what: the vector reflected twice
            value: twice
            equals: v
            tolerance: {roundings: 80, of: length(v), why: The errors of two calls add.}
    examples:
      - {args: [1, -1, 0, 1], result: [1, 1], exact: true, source: Examples}

  lerp:
    like: [tecs, tecs-pair, lerp]
    with: {name: lerp, arguments: "ax: number, ay: number, bx: number, by: number, t: number"}
    params:
      a: {domain: vector2, as: [ax, ay], says: The start.}
      b: {domain: vector2, as: [bx, by], says: The destination.}
      t: {domain: blend, says: How far along.}
    rules:
      end-points:
        says: t = 0 gives the start and t = 1 the destination, bit for bit. a + (b - a) t alone can miss the destination.
        basis: observed
        kind: maths
        when: t == 0 or t == 1
        exactly: b if t else a
    examples:
      - {args: [2, 4, 6, 8, 0.5], result: [4, 6], exact: true, source: Examples}

  moveTowards:
    like: [tecs, tecs-pair]
    with: {name: moveTowards, arguments: "x: number, y: number, targetX: number, targetY: number, maxDistance: number"}
    summary: The point moved straight toward a target, by no more than a given distance.
    math: \text{start} + \min\left(1, \frac{\max(\text{maxDistance}, 0)}{\lVert d \rVert}\right) d,\quad d = \text{target} - \text{start}
    params:
      start: {domain: vector2, as: [x, y], says: Where the point is.}
      target: {domain: vector2, as: [targetX, targetY], says: Where it is going.}
      maxDistance: {domain: extent, says: The furthest that it may move.}
    let:
      gap: length(target - start)
    tolerance:
      roundings: 12
      of: abs(start) + min(maxDistance, gap)
      why: The step carries the roundings of a normalised direction, and adding it rounds at the size of the start.
    rules:
      no-step:
        says: A distance of zero or less leaves the point where it is.
        basis: documented
        kind: policy
        when: maxDistance <= 0
        exactly: start
      arrives:
        says: A target within reach is returned exactly, and is never overshot.
        basis: documented
        kind: maths
        when: gap <= maxDistance
        near: abs(gap - maxDistance) <= 8 * u * gap
        exactly: target
    inputs:
      part-way: {set: {maxDistance: "length(target - start) * uniform(0, 1)"}}
      just-reaches: {set: {maxDistance: near(length(target - start))}, weight: 2}
      no-step: {set: {maxDistance: "choice(any_zero(), -game_size())"}}
      nearby: {set: {target: "start + direction(2) * magnitude(2e-4, 0.1)", maxDistance: "length(target - start) * uniform(0.5, 1.5)"}}
      close-and-far:
        rare: true
        weight: 10
        set: {start: "direction(2) * uniform(3e5, 9e5)", target: start + direction(2) * (2 * far_gap()), maxDistance: far_gap()}
      already-there: {set: {target: start, maxDistance: "signed(choice(0.0, game_size()))"}}
    properties:
      chase:
        says: Fed its own answers, it arrives exactly, stays, and is never further away than before.
        kind: maths
        given: {maxDistance: "length(target - start) / uniform(2, 18)"}
        when: maxDistance > max(1e-4, 1000 * u * (length(start) + length(target)))
        loop:
          times: 20
          start: {at: start}
          call: moveTowards(at, target, maxDistance)
          next: {at: answer}
          holds:
            - what: the distance still to go
              value: length(target - answer)
              at_most: max(0, length(target - at) - maxDistance)
              tolerance: {roundings: 32, of: length(start) + length(target), why: One step's error in both components.}
        holds:
          - {what: the last point, value: at, equals: target}
    errata: [move-towards-example]
    examples:
      - {args: [0, 0, 3, 4, 2], result: [1.2, 1.6], exact: true, source: Examples}
