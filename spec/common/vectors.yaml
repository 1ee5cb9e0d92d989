# yaml-language-server: $schema=../schema.json
# Vector operations that several libraries have. Each template expects parameters named v, or a and b.
mathspec: 1

functions:
  angle_roundings:
    says: How many roundings core allows for an angle's own size. Strict allows none.
    params: [angle]
    gives: 0 if strict else 2 * abs(angle)

tolerances:
  one-step:
    roundings: 2
    of: abs(result)
    why: Each number comes from a single arithmetic step, so it is at most one float from the exact one.
    slack: Ordinary hardware gives the nearest float. Its neighbour allows for x87 rounding twice, and for GPUs that round toward zero.
  quotient:
    roundings: 4
    of: abs(result)
    why: A quotient is one rounding, or two where the divisor's reciprocal is taken first.
  angle-between:
    roundings: 8
    of: pi
    why: >-
      The cross and dot products each carry a few roundings at the size of the lengths' product, which is
      an absolute error in the angle. A difference of two headings also rounds at the size of a whole turn.

templates:
  vector-pair:
    inputs:
      near-parallel: {set: {b: "turned(unit(a), tiny()) * game_size()"}}
      near-opposite: {set: {b: "turned(-unit(a), tiny()) * game_size()"}}
      near-square: {set: {b: "turned(unit(a), near(pi / 2)) * game_size()"}}
      in-line: {set: {a: "[integer(-20, 20) / 2 for _ in a]", b: "a * signed(choice(1, 2, 3, 0.5, 7))"}}
      scaled: {set: {b: "a * signed(magnitude(0.1, 10))"}}
      close: {set: {b: "a + direction(len(a)) * max(2e-4, length(a) * tiny())"}}
      close-and-far: {rare: true, weight: 10, set: {a: "direction(len(a)) * uniform(3e5, 9e5)", b: "a + direction(len(a)) * far_gap()"}}
      short:
        rare: true
        weight: 10
        set: {a: "direction(len(a)) * uniform(1.05e-4, 2e-4)", b: "turned(a, magnitude(1e-3, 1))"}
      directions:
        set: {a: unit(a) * near(1), b: "turned(signed(unit(a)), choice(0, tiny(), uniform(0, 2))) * near(1)"}
      on-axes: {set: {a: "on_axis(len(a)) * game_size()", b: "on_axis(len(a)) * game_size()"}}

  sum:
    like: vector-pair
    summary: The sum of two vectors.
    math: a + b
    gives: a + b
    tolerance: one-step

  difference:
    like: vector-pair
    summary: The first vector less the second.
    math: a - b
    gives: a - b
    tolerance: one-step

  dot:
    like: vector-pair
    summary: The dot product of two vectors.
    math: a \cdot b = \sum_i a_i b_i
    reference: vectors.dot
    tolerance:
      roundings: 6
      of: sum(abs(a * b))
      why: Each product and each partial sum rounds at the size of the terms, however far they then cancel.

  cross2:
    like: vector-pair
    summary: The scalar cross product, positive when the second vector is a positive turn from the first.
    math: a_x b_y - a_y b_x
    reference: vectors.cross2
    tolerance:
      roundings: 4
      of: abs(a.x * b.y) + abs(a.y * b.x)
      why: Both products round at their own size, however far they then cancel.

  length:
    summary: The Euclidean length of a vector.
    math: \lVert v \rVert = \sqrt{v \cdot v}
    reference: vectors.length
    tolerance:
      roundings: 8
      of: result
      why: A sum of squares never cancels. The count allows for scaling by the largest component first.

  distance:
    like: vector-pair
    summary: The Euclidean distance between two points.
    math: \lVert b - a \rVert
    limits: {says: "At core, the limits on length also apply to b - a.", core: game_sized(length(b - a)), strict: true}
    reference: vectors.distance
    tolerance:
      roundings: 8
      of: result
      why: The differences of exact inputs round once at their own size, and a sum of squares never cancels.

  distance-squared:
    like: distance
    summary: The square of the distance between two points.
    math: \lVert b - a \rVert^2
    limits: {says: The limits on length also apply to b - a., core: sized(length(b - a))}
    reference: vectors.distance_squared
    tolerance:
      roundings: 12
      of: result
      why: Squaring doubles each difference's rounding, and a sum of squares never cancels.

  unit:
    summary: The vector of length 1 that points the same way.
    math: \hat v = \frac{v}{\lVert v \rVert}
    reference: vectors.unit
    tolerance:
      roundings: 8
      why: The length carries a few roundings and the division one or two, at the size of the unit answer.
    rules:
      zero-vector:
        says: The zero vector has no direction, and gives the zero vector.
        basis: ${zero_basis}
        kind: policy
        when: is_zero(v)
        exactly: v
    inputs:
      near-an-axis: {set: {v: "turned(on_axis(len(v)), tiny()) * game_size()"}}
      nearly-unit: {set: {v: "direction(len(v)) * (1 + signed(choice(tiny(), magnitude(1e-8, 0.01))))"}}
    properties:
      settles:
        says: The answer has length 1, so normalising it again changes nothing.
        kind: maths
        when: not is_zero(v)
        steps: {once: self(v), twice: self(once)}
        holds:
          - what: the second answer
            value: twice
            equals: once
            tolerance: {roundings: 24, why: The errors of two calls add.}

  angle-between:
    like: vector-pair
    summary: The smaller angle between two directions, without a sign.
    math: \operatorname{atan2}(\lVert a \times b \rVert,\ a \cdot b)
    reference: vectors.angle_between
    tolerance: angle-between
    rules:
      zero-vector:
        says: If either vector is zero, the angle is zero.
        basis: ${zero_basis}
        kind: policy
        when: is_zero(a) or is_zero(b)
        exactly: 0
    inputs:
      zero: {set: {zeroed: "shuffled([a, a * any_zero()])", a: "zeroed[0]", b: "zeroed[1]"}}
      extreme:
        level: strict
        set: {b: "turned(unit(a), choice(tiny(), pi - tiny(), uniform(0, pi))) * extreme_size()"}

  lerp:
    summary: The point a fraction t of the way from a to b.
    math: a + (b - a)\,t
    reference: vectors.lerp
    tolerance:
      roundings: 4
      of: (abs(a) + abs(b)) * (1 + abs(t))
      why: Both a + (b - a) t and (1 - t) a + t b round at the size of the ends, times t beyond them.
    rules:
      unclamped:
        says: A t below 0 or above 1 carries on along the line.
        basis: ${unclamped_basis}
        kind: policy
        when: t < 0 or t > 1
    inputs:
      end: {set: {t: "choice(1, 1, any_zero())"}}
      unequal-ends: {set: {b: "a * signed(magnitude(1e-6, 0.1))", t: "choice(1, near(1))"}}
      close-ends: {set: {b: "a * near(1)"}}
      near-an-end: {set: {t: "choice(0, 1, 0, 1, 0.5) + signed(magnitude(1e-12, 0.01))"}}

  strict-ends:
    rules:
      end-points:
        says: t = 0 gives a and t = 1 gives b, bit for bit. At core, a + (b - a) t may miss b by a rounding.
        basis: documented
        kind: maths
        level: strict
        when: t == 0 or t == 1
        exactly: b if t else a

  rotation2:
    with: {angle: angle}
    summary: The vector turned about the origin. A positive quarter turn takes (1, 0) to (0, 1).
    math: (x \cos\theta - y \sin\theta,\ x \sin\theta + y \cos\theta)
    reference: vectors.rotate2
    tolerance:
      roundings: 12
      of: length(v) * (1 + angle_roundings(${angle}) / 12)
      why: >-
        An ordinary sine and cosine are within two roundings, and two products and a sum follow, at the vector's size.
        At core the angle may itself take a rounding or two, as it does when whole turns are first taken away.
