# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Vectors in space
summary: A positive turn is counter-clockwise when its axis points at the viewer.
prefix: std.vec3

functions:
  rotate_about_axis:
    says: A vector turned about a unit axis.
    reference: std.vec3.rotate

templates:
  some-perpendicular:
    returns: vec3
    reference: any_perpendicular
    rules:
      perpendicular:
        says: Any vector at right angles passes, but zero does not.
        basis: documented
        free: true
        holds:
          - what: the cosine of the angle to v
            value: dot(unit(answer), unit(v))
            equals: 0
            tolerance: {roundings: 32, why: "A cross product with an axis that is well apart from v, then normalised."}
          - what: ${what}
            value: length(${measured})
            equals: 1
            tolerance: {roundings: 32, why: "The length of v, and of a normalised vector, is 1 to a few roundings."}
    inputs:
      plain: {weight: 2, set: {v: direction(3) * length(v)}}
      on-an-axis: {set: {v: on_axis(3) * length(v)}}
      near-an-axis: {set: {v: "unit(turned(on_axis(3), magnitude(1e-6, 0.1))) * length(v)"}}
      diagonal: {set: {v: "unit([signed(1.0), signed(1.0), signed(1.0)]) * length(v)"}}
      in-a-plane: {set: {v: "unit(shuffled([0, signed(1.0), signed(choice(1, uniform(0, 1)))])) * length(v)"}}
    examples:
      - {args: [[0, 0, 1]], result: [0, 1, 0]}

operations:
  cross:
    like: of-two-vectors
    with: {n: 3}
    summary: The cross product, for which x cross y is z.
    math: a \times b
    names: [cross_product, cross_vectors, mul_cross, crs, "^"]
    reference: vectors.cross3
    examples:
      - {args: [[1, 2, 3], [5, -3, 1]], result: [11, 14, -13]}

  signed_angle:
    summary: The turn about an axis from one direction to another.
    math: \operatorname{atan2}((a \times b) \cdot n,\ a \cdot b)
    names: [signed_angle_to, signed_angle_between, angle_signed]
    params:
      a: nonzero3
      b: nonzero3
      axis: {domain: unit3, draw: "signed(unit(cross(a, b)))"}
    limits:
      says: The axis is at right angles to both. Otherwise some libraries flatten them onto its plane, and some do not.
      core: abs(dot(unit(a), axis)) + abs(dot(unit(b), axis)) <= 8 * u
    returns: angle
    inputs:
      in-line: {set: {b: "a * signed(choice(1, 2))", axis: "unit(cross(a, direction(3)))"}}
      about-an-axis: {set: {axis: on_axis(3), a: "cross(axis, a)", b: "cross(axis, b)"}}
    examples:
      - {args: [[1, 0, 0], [1, -1, 0], [0, 0, 1]], result: -0.7853981633974483}

  rotate:
    summary: The vector turned about a unit axis through the origin.
    math: v \cos\theta + (n \times v) \sin\theta + n\,(n \cdot v)(1 - \cos\theta)
    names: [rotated, rotate_axis, rotate_by_axis_angle, apply_axis_angle, rotate_around_axis, rotate_about_axis, rotate_angle_axis, rotate_rad]
    params: {v: point3, axis: unit3, angle: turn_angle}
    returns: vec3
    tolerance: at-the-vector's-size
    inputs:
      along-the-axis: {set: {v: axis * signed(game_length())}}
    examples:
      - {args: [[1, 2, 3], [0, 0.6, 0.8], 0.5], result: [0.9734676696112132, 2.403127220980903, 2.697654584264323]}

  rotate_${name}:
    each: &axes
      - {name: x, axis: [1, 0, 0], turned: [1, -3, 2], about: [1, -1, 2]}
      - {name: y, axis: [0, 1, 0], turned: [3, 2, -1], about: [3, 2, 1]}
      - {name: z, axis: [0, 0, 1], turned: [-2, 1, 3], about: [0, 1, 3]}
    summary: The vector turned about the ${name} axis.
    math: R_${name}(\theta)\,v
    names: ["rotated_${name}", "rotate_${name}_rad", "rotate_around_${name}"]
    params: {v: point3, angle: turn_angle}
    returns: vec3
    gives: rotate_about_axis(v, ${axis}, angle)
    examples:
      - {args: [[1, 2, 3], 1.5707963267948966], result: "${turned}"}

  rotate_${name}_around:
    each: *axes
    summary: The point turned about a line through a pivot, along ${name}.
    math: p + R_${name}(\theta)\,(v - p)
    names: ["rotate_${name}"]
    params: {v: point3, pivot: point3, angle: turn_angle}
    returns: vec3
    gives: pivot + rotate_about_axis(v - pivot, ${axis}, angle)
    tolerance: {auto: true, of: length(pivot), why: "The pivot is taken away and added again, however small the turn."}
    examples:
      - {args: [[1, 2, 3], [1, 1, 1], 1.5707963267948966], result: "${about}"}

  any_perpendicular:
    like: some-perpendicular
    with: {what: the length of the answer's direction, measured: unit(answer)}
    summary: Some vector at right angles to this one, of any length but zero.
    math: p \cdot v = 0,\quad p \ne 0
    names: [perpendicular, orthogonal, ortho, perp, any_orthogonal, any_orthogonal_vector, get_any_perpendicular]
    params: {v: nonzero3}

  any_unit_perpendicular:
    like: some-perpendicular
    with: {what: the answer's length, measured: answer}
    summary: Some unit vector at right angles to a unit vector.
    math: p \cdot v = 0,\quad \lVert p \rVert = 1
    names: [any_orthonormal, any_orthonormal_vector, unit_orthogonal, normalized_perpendicular]
    params: {v: unit3}

  orthonormalize:
    summary: Gram-Schmidt on two vectors. The first keeps its direction, and the second its side of the first.
    math: \hat n,\quad \operatorname{normalize}(t - (t \cdot \hat n)\,\hat n)
    names: [ortho_normalize, gram_schmidt]
    params: {normal: nonzero3, tangent: nonzero3}
    limits: {says: The vectors are a degree or more from parallel., core: "length(cross(unit(normal), unit(tangent))) >= 0.017"}
    returns: {fields: {normal: vec3, tangent: vec3}}
    examples:
      - {args: [[2, 0, 0], [1, 3, 4]], result: {normal: [1, 0, 0], tangent: [0, 0.6, 0.8]}}

  orthonormal_to:
    summary: The unit vector at right angles to a unit normal that is nearest to v.
    math: \operatorname{normalize}(v - (v \cdot n)\,n)
    names: [orthonormalize, ortho_normalize]
    params: {v: nonzero3, normal: unit3}
    limits: {says: The vectors are a degree or more from parallel., core: "length(cross(unit(v), normal)) >= 0.017"}
    returns: vec3
    examples:
      - {args: [[1, 3, 4], [1, 0, 0]], result: [0, 0.6, 0.8]}
