# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Rotations in the plane
summary: >-
  A rotation kept as its cosine and sine, as physics engines have it, and a rigid transform,
  which turns a point and then moves it.
prefix: std

types:
  # [cos, sin] of a counter-clockwise turn.
  rot2: [float, float]
  transform2: {fields: {position: vec2, rotation: rot2}}

functions:
  rot2_apply:
    says: A vector, or another rotation, turned by a rotation.
    params: [r, v]
    gives: "[r.x * v.x - r.y * v.y, r.y * v.x + r.x * v.y]"
  rot2_undo:
    says: A vector, or another rotation, turned back by a rotation.
    params: [r, v]
    gives: "[dot(r, v), cross(r, v)]"

domains:
  unit_rot2:
    type: rot2
    says: A cosine and a sine, whose squares sum to 1 to within rounding.
    core: abs(dot(value, value) - 1) <= 8 * u
    draws: ["draw('unit2')"]
  drifted_rot2:
    type: rot2
    says: A cosine and a sine, times 0.05 to 20.
    core: in_range(length(value), 0.05, 20)
    draws: ["draw('unit2') * game_scale()"]
  rigid_transform2:
    type: transform2
    says: A position up to 10,000 from the origin, and a rotation.
    core: length(value.position) <= 1.0001e4 and abs(dot(value.rotation, value.rotation) - 1) <= 8 * u
    draws: ["{'position': draw('point2'), 'rotation': draw('unit2')}"]

templates:
  two-rot2:
    params: {a: unit_rot2, b: unit_rot2}
    returns: rot2
    inputs:
      equal-or-opposite: {set: {b: "unit(turned(signed(a), choice(0, 0, tiny())))"}}
      equal: {set: {b: a}}

operations:
  rot2.identity:
    summary: No rotation.
    math: (1, 0)
    names: [ident, set_identity]
    returns: rot2
    gives: [1, 0]
    tolerance: exact
    examples: [{args: [], result: [1, 0]}]

  rot2.from_angle:
    summary: The rotation by an angle.
    math: (\cos\theta,\ \sin\theta)
    names: [make, make_rot, set, set_angle, from_radians, radians, rotation, cos_sin, compute_cos_sin]
    params: {angle: turn_angle}
    returns: rot2
    gives: "[cos(angle), sin(angle)]"
    examples: [{args: [0.9272952180016122], result: [0.6, 0.8]}]

  rot2.to_angle:
    summary: The angle of a rotation.
    math: \operatorname{atan2}(s, c)
    names: [angle, get_angle, as_radians, to_radians]
    params: {r: unit_rot2}
    returns: angle
    gives: atan2(r.y, r.x)
    properties:
      round-trip:
        says: A rotation comes back from its angle.
        steps: {turn: std.rot2.to_angle(r), back: std.rot2.from_angle(turn)}
        holds: [{what: what comes back, value: back, equals: r, tolerance: round-trip}]
    examples: [{args: [[0.6, 0.8]], result: 0.9272952180016122}]

  rot2.normalize:
    summary: The rotation that a drifted cosine and sine stand for.
    math: (c, s) / \sqrt{c^2 + s^2}
    names: [normalized, normalise, renormalize]
    params: {r: drifted_rot2}
    returns: rot2
    gives: unit(r)
    examples: [{args: [[3, 4]], result: [0.6, 0.8]}]

  rot2.inverse:
    summary: The rotation that undoes this one.
    math: (c, -s)
    names: [invert, inv, inverted, conjugate, transpose]
    params: {r: unit_rot2}
    returns: rot2
    gives: "[r.x, -r.y]"
    examples: [{args: [[0.6, 0.8]], result: [0.6, -0.8]}]

  rot2.multiply:
    like: two-rot2
    summary: The rotation by the sum of two angles.
    math: (a_c b_c - a_s b_s,\ a_s b_c + a_c b_s)
    names: ["*", "*=", mul, product, compose]
    gives: rot2_apply(a, b)
    examples: [{args: [[0.6, 0.8], [0.96, 0.28]], result: [0.352, 0.936]}]

  rot2.inverse_multiply:
    like: two-rot2
    summary: The rotation from a to b.
    math: a^{-1} b
    names: [inv_mul, mul_t, inverse_times, relative, rotation_to, rotation_between]
    gives: rot2_undo(a, b)
    examples: [{args: [[0.6, 0.8], [0.96, 0.28]], result: [0.8, -0.6]}]

  rot2.from_to:
    summary: The rotation that takes one direction onto another.
    math: (a \cdot b,\ a \times b)
    names: [rotation_between, rotation_between_unit_vectors, compute_rotation_between_unit_vectors]
    params: {a: unit2, b: unit2}
    returns: rot2
    gives: rot2_undo(a, b)
    examples: [{args: [[0.6, 0.8], [0.96, 0.28]], result: [0.8, -0.6]}]

  rot2.relative_angle:
    like: two-rot2
    summary: The angle from a to b.
    math: \operatorname{atan2}(a \times b,\ a \cdot b)
    names: [angle_to, angle_between, angle_difference]
    returns: angle
    gives: atan2(cross(a, b), dot(a, b))
    examples: [{args: [[0.6, 0.8], [0.96, 0.28]], result: -0.6435011087932844}]

  rot2.nlerp:
    like: two-rot2
    summary: The straight blend of two rotations, normalised.
    math: \operatorname{unit}((1 - t)\,a + t\,b)
    names: [n_lerp, lerp, normalized_lerp]
    params: {a: unit_rot2, b: unit_rot2, t: fraction}
    gives: a if is_zero(a - b) else unit(a + (b - a) * t)
    tolerance: unit-sized
    rules:
      no-direction:
        says: Half way between opposite rotations the straight blend is zero, and within 0.01 of zero it has no direction.
        basis: open
        when: length(a + (b - a) * t) < 0.01
      equal-ends: {says: A blend of equal ends does not move., basis: documented, level: strict, when: is_zero(a - b), exactly: a}
    examples:
      - {args: [[1, 0], [0.28, 0.96], 0.5], result: [0.8, 0.6]}
      - {args: [[1, 0], [-1, 0], 0.5], open: true}

  rot2.${axis}_axis:
    each: [{axis: x, gives: r, math: "(c, s)", result: [0.6, 0.8]}, {axis: y, gives: "[-r.y, r.x]", math: "(-s, c)", result: [-0.8, 0.6]}]
    summary: Where the rotation takes the ${axis} axis.
    math: ${math}
    names: ["get_${axis}_axis", "axis_${axis}"]
    params: {r: unit_rot2}
    returns: vec2
    gives: ${gives}
    examples: [{args: [[0.6, 0.8]], result: "${result}"}]

  rot2.rotate_vector:
    summary: A vector turned by the rotation.
    math: (c\,x - s\,y,\ s\,x + c\,y)
    names: ["*", mul, rotate, apply, transform_vector]
    params: {r: unit_rot2, v: point2}
    returns: vec2
    gives: rot2_apply(r, v)
    examples: [{args: [[0.6, 0.8], [5, 10]], result: [-5, 10]}]

  rot2.unrotate_vector:
    summary: A vector turned by the inverse of the rotation.
    math: (c\,x + s\,y,\ c\,y - s\,x)
    names: [mul_t, inv_rotate, inv_rotate_vector, unrotate, inverse_rotate, inverse_transform_vector]
    params: {r: unit_rot2, v: point2}
    returns: vec2
    gives: rot2_undo(r, v)
    examples: [{args: [[0.6, 0.8], [5, 10]], result: [11, 2]}]

  transform2.transform_point:
    summary: A point turned and then moved.
    math: R\,p + \text{position}
    names: ["*", mul, transform, apply, xform]
    params: {transform: rigid_transform2, point: point2}
    returns: vec2
    gives: rot2_apply(transform.rotation, point) + transform.position
    examples: [{args: [&placed {position: [1, 2], rotation: [0.6, 0.8]}, [5, 10]], result: [-4, 12]}]

  transform2.inverse_transform_point:
    summary: A point as the transform's own frame sees it.
    math: R^{-1} (p - \text{position})
    names: [mul_t, inv_transform_point, inverse_transform, xform_inv]
    params: {transform: rigid_transform2, point: point2}
    returns: vec2
    gives: rot2_undo(transform.rotation, point - transform.position)
    properties:
      undoes:
        says: A point comes back from the transform's frame.
        steps: {local: "std.transform2.inverse_transform_point(transform, point)", back: "std.transform2.transform_point(transform, local)"}
        holds:
          - what: the point that comes back
            value: back
            equals: point
            tolerance: {roundings: 64, of: length(point) + length(transform.position), why: Both calls round at the size of the point and the position.}
    examples: [{args: [*placed, [-4, 12]], result: [5, 10]}]

  transform2.inverse:
    summary: The transform that undoes this one.
    math: (-R^{-1}\,\text{position},\ R^{-1})
    names: [invert, inv, inverted]
    params: {transform: rigid_transform2}
    returns: transform2
    gives: "{'position': -rot2_undo(transform.rotation, transform.position), 'rotation': transform.rotation * [1, -1]}"
    examples: [{args: [*placed], result: {position: [-2.2, -0.4], rotation: [0.6, -0.8]}}]

  transform2.multiply:
    summary: The transform b, and then a.
    math: (R_a\,p_b + p_a,\ R_a R_b)
    names: ["*", "*=", mul, mul_transforms, product, compose]
    params: {a: rigid_transform2, b: rigid_transform2}
    returns: transform2
    gives: "{'position': rot2_apply(a.rotation, b.position) + a.position, 'rotation': rot2_apply(a.rotation, b.rotation)}"
    examples: [{args: [*placed, &local {position: [5, 10], rotation: [0.96, 0.28]}], result: &both {position: [-4, 12], rotation: [0.352, 0.936]}}]

  transform2.inverse_multiply:
    summary: The transform b as seen from a.
    math: (R_a^{-1} (p_b - p_a),\ R_a^{-1} R_b)
    names: [mul_t, inv_mul, inv_mul_transforms, inverse_times, relative]
    params: {a: rigid_transform2, b: rigid_transform2}
    returns: transform2
    gives: "{'position': rot2_undo(a.rotation, b.position - a.position), 'rotation': rot2_undo(a.rotation, b.rotation)}"
    examples: [{args: [*placed, *both], result: *local}]
