# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Vectors in the plane
summary: A positive quarter turn takes (1, 0) to (0, 1). A heading passes on any turn, so both -pi..pi and 0..2pi do.
prefix: std.vec2

operations:
  cross:
    like: of-two-vectors
    with: {n: 2}
    summary: The scalar cross product, positive when b is counter-clockwise from a.
    math: a_x b_y - a_y b_x
    names: [cross_product, perp_dot, wedge, det, determinant]
    returns: float
    reference: vectors.cross2
    examples:
      - {args: [[1, 2], [5, -3]], result: -13}

  perpendicular_left:
    summary: The vector turned a quarter turn counter-clockwise.
    math: (-y, x)
    names: [perpendicular, perp, orthogonal, ortho, skew, rotate90, left_perp, perp_ccw, rotate90_ccw]
    params: {v: point2}
    returns: vec2
    reference: vectors.perpendicular
    tolerance: exact
    examples:
      - {args: [[1, 2]], result: [-2, 1]}

  perpendicular_right:
    summary: The vector turned a quarter turn clockwise.
    math: (y, -x)
    names: [perpendicular, perp, orthogonal, ortho, rotate90, right_perp, rperp, perp_cw, rotate90_cw]
    params: {v: point2}
    returns: vec2
    gives: "[v.y, -v.x]"
    tolerance: exact
    examples:
      - {args: [[1, 2]], result: [2, -1]}

  heading:
    summary: The direction of a vector, as a turn from the +x axis.
    math: \operatorname{atan2}(y, x)
    names: [angle, to_angle, get_angle, angle_rad, polar_angle]
    params: {v: nonzero2}
    returns: angle
    reference: tecs.vec2.angle
    properties:
      undone-by-from-angle:
        says: The unit vector at a vector's heading points along it.
        steps: {turn: heading(v), back: from_angle(turn)}
        holds:
          - what: the direction that comes back
            value: back
            equals: unit(v)
            tolerance: {roundings: 128, why: "An angle rounds at the size of a turn, and the errors of two calls add."}
    examples:
      - {args: [[-1, 2]], result: 2.0344439357957027}

  heading_to:
    summary: The direction from one point to another, as a turn from the +x axis.
    math: \operatorname{atan2}(b_y - a_y, b_x - a_x)
    names: [angle_to_point, angle_to, angle, angle_between]
    params: {a: point2, b: point2}
    limits: {says: The points are 0.01 or more apart., core: "length(b - a) >= max(0.01, 1e-3 * length(a))"}
    returns: angle
    gives: atan2(b.y - a.y, b.x - a.x)
    examples:
      - {args: [[1, 2], [5, -3]], result: -0.8960553845713439}

  signed_angle:
    like: of-two-directions
    with: {n: 2}
    summary: The turn from one direction to another, positive if it is counter-clockwise.
    math: \operatorname{atan2}(a \times b,\ a \cdot b)
    names: [angle, angle_to, angle_between, signed_angle_to, signed_angle_between]
    returns: angle
    reference: tecs.vec2.signed_angle_between
    examples:
      - {args: [[1, 2], [5, -3]], result: -1.6475682180646747}

  from_angle:
    summary: The unit vector at a turn from the +x axis.
    math: (\cos\theta, \sin\theta)
    names: [for_angle, from_heading, from_radians, angle_to_vector]
    params: {angle: turn_angle}
    returns: vec2
    gives: "[cos(angle), sin(angle)]"
    examples:
      - {args: [0.5], result: [0.8775825618903728, 0.479425538604203]}

  from_polar:
    summary: The vector of a given length at a turn from the +x axis.
    math: r\,(\cos\theta, \sin\theta)
    names: [polar, polar_to_cartesian, from_angle]
    params: {radius: distance, angle: turn_angle}
    returns: vec2
    gives: "[cos(angle), sin(angle)] * radius"
    examples:
      - {args: [2, 0.5], result: [1.7551651237807455, 0.958851077208406]}

  rotate:
    summary: The vector turned about the origin.
    math: (x \cos\theta - y \sin\theta,\ x \sin\theta + y \cos\theta)
    names: [rotated, rotate_rad, rotate_by]
    params: {v: point2, angle: turn_angle}
    returns: vec2
    reference: vectors.rotate2
    examples:
      - {args: [[1, 2], 0.5], result: [-0.08126851531803325, 2.2345906623849485]}

  rotate_around:
    summary: The point turned about a pivot.
    math: p + R(\theta)\,(v - p)
    names: [rotate, rotate_about, rotated_around, rotate_around_point]
    params: {v: point2, pivot: point2, angle: turn_angle}
    returns: vec2
    tolerance: {auto: true, of: length(pivot), why: "The pivot is taken away and added again, however small the turn."}
    examples:
      - {args: [[1, 2], [5, -3], 0.5], result: [-0.9074579405825061, -0.5297893449649482]}
