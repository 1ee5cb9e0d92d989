# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Quaternions as rotations
summary: >-
  A rotation is a unit quaternion [x, y, z, w]. It turns counter-clockwise about its axis, and `a b` applies b first.
  q and -q are the same rotation, and either passes.
prefix: std.quat

functions:
  basis_vector:
    says: The unit vector along x, y or z, for 0, 1 or 2.
    params: [index]
    gives: "[1 if k == index else 0 for k in range(3)]"
  drifted:
    says: Draws a value scaled by a rounding or two, as a product leaves a rotation.
    params: [value]
    gives: value * (1 + u * choice(-2, -1, 0, 0, 2, 2))
  quat_arc:
    says: The angle between two unit quaternions as vectors, which is half of the turn between them.
    params: [a, b]
    gives: 2 * atan2(length(a - b), length(a + b))
  frame_rotation:
    says: The rotation that takes z along the first vector, and y as near to the second as it can.
    reference: std.rotations.frame_rotation

domains:
  blend_power:
    type: float
    says: A number from -3 to 3.
    core: abs(value) <= 3
    draws: [{draw: "uniform(-3, 3)", weight: 2}, {draw: "uniform(0, 1)", weight: 2}, "integer(-4, 4) / 2"]
  turn_step:
    type: angle
    says: Zero, or an angle from 0.001 to 4.
    core: value == 0 or 0.001 <= value <= 4
    draws: [{draw: "uniform(0, 4)", weight: 4}, {draw: "magnitude(0.01, 1)", weight: 4}, "0.0"]
  imaginary_quaternion:
    type: quaternion
    says: A quaternion whose w is 0, of length up to a turn.
    core: value.w == 0 and length(value) <= 2 * pi
    draws: ["[*draw('rotation_vector'), 0]"]

tolerances:
  unit-sized:
    auto: true
    of: 1
    why: A rotation has length 1 only to within rounding, and a formula may pass that on to every number.
  round-trip:
    roundings: 256
    of: 1
    why: The errors of a few calls add, each a few dozen roundings at size 1.

templates:
  two-rotations:
    params: {a: unit_quat, b: unit_quat}
    returns: quat
    tolerance: unit-sized
    inputs:
      same-rotation: {set: {a: drifted(a), b: signed(a)}, weight: 2}
      close: {set: {b: "signed(unit(turned(a, choice(tiny(), magnitude(1e-4, 0.5)))))"}, weight: 2}
      half-turn: {set: {b: "choice([-a.y, a.x, -a.w, a.z], unit(turned(a, near(pi / 2))))"}}

  # ${short} says whether it goes the short way round, and ${other_way} is its answer if it does not.
  rotation-blend:
    like: two-rotations
    params: {a: unit_quat, b: unit_quat, t: fraction}
    let:
      arc: "quat_arc(a, -b if ${short} and dot(a, b) < 0 else b)"
    rules:
      full-turn:
        if: ${as_given}
        says: From q to -q is a full turn about no one axis. That is open to within 0.05, where libraries take shortcuts.
        basis: open
        when: arc > pi - 0.05
      equal-ends: {says: A blend of equal ends does not move., basis: documented, level: strict, when: is_zero(a - b), exactly: a}
      same-rotation:
        says: Between ends that are the same rotation, or nearly, the answer is that rotation.
        basis: documented
        when: arc < 0.01
      half-turn:
        if: ${short}
        says: With the ends a half turn apart, either way round passes.
        basis: documented
        when: abs(dot(a, b)) <= 8 * u
        also: ${other_way}
      short-way:
        if: ${short}
        says: Where the ends' dot product is negative, one end is negated, or the blend goes the long way round.
        basis: documented
        when: dot(a, b) < 0
    examples:
      - {if: "${as_given}", args: [[0, 0, 0, 1], [0, 0, 0, -1], 0.5], open: true}

  # Expects `arc`, the angle between the ends as vectors. Under ${snap} an end itself may be the answer.
  slerp-shortcuts:
    rules:
      close-ends:
        says: >-
          For close ends a straight blend passes: normalised, where their dot product is above 0.95, and as it is, above 0.999.
          Within ${snap} of each other, so does either end.
        basis: documented
        level: core
        when: arc < 0.32
        allows:
          plus: arc if arc < ${snap} else arc**2 / 7 if arc < 0.045 else arc**3 / 50
          why: That is the most that each shortcut is off by.

  # Expects `forward` among the parameters or in `let`. The rotation takes ${z} times z to forward, and a ${view} is its inverse.
  look-rotation:
    variant: {handedness: "${handedness}", frame: "${frame}"}
    math: z = ${z} \cdot \operatorname{unit}(\text{forward}),\quad x = \operatorname{unit}(\text{up} \times z),\quad y = z \times x
    returns: quat
    gives: quat_conjugate(frame_rotation(forward * ${z}, up)) if ${view} else frame_rotation(forward * ${z}, up)
    tolerance: unit-sized
    rules:
      along-up:
        says: Looking along the line of up, or within 0.01 of it, leaves the roll open.
        basis: open
        when: length(cross(unit(forward), up)) < 0.01

  # For what depends on q's angle from 0 to a full turn. ${short_way} is the answer for -q.
  rotation-as-given:
    tolerance: unit-sized
    rules:
      full-turn:
        says: On and within 0.01 of (0, 0, 0, -1), a full turn has no one axis.
        basis: open
        when: q.w < 0 and length(q[:3]) < 0.01
      no-turn: {says: No rotation has no axis and needs none., basis: documented, when: "is_zero(q[:3])"}
      short-way: {says: "Where w is negative, the answer for -q passes too.", basis: documented, when: q.w <= 0, also: "${short_way}"}
      small-turn:
        says: A vector part shorter than 0.005 may count as zero, or be left as it is.
        basis: documented
        level: core
        when: length(q[:3]) < 0.005
        allows: {plus: "(${dropped}) * 1.001 * length(q[:3])", why: That is the most that is dropped.}
    inputs:
      no-turn: {set: {q: "drifted(axis_angle(direction(3), choice(0, tiny())))"}}

  # ${twist} is the answer's twist.
  twist-about-axis:
    params: {q: unit_quat, axis: unit3}
    tolerance: unit-sized
    let:
      twist_size: hypot(dot(q[:3], axis), q.w)
    inputs:
      all-twist: {set: {q: "axis_angle(axis, draw('turn_angle'))"}}
      all-swing: {set: {q: "axis_angle(unit(cross(axis, direction(3))), choice(pi, uniform(-pi, pi)))"}}
      half-turn-swing: {set: {axis: "basis_vector(0)", q: "[0, *direction(2), 0]"}}
    rules:
      half-turn-swing:
        says: Where the swing is a half turn, or within 0.02 of one, any twist about the axis passes.
        basis: documented
        when: twist_size < 0.01
        free: true
        holds:
          - {what: the twist's length, value: "length(${twist})", equals: 1, tolerance: round-trip}
          - what: the twist's part across the axis
            value: length(cross(${twist}[:3], axis))
            equals: 0
            tolerance: round-trip
          - if: ${both}
            what: the distance of the product from q
            value: quat_distance(${product}, q)
            equals: 0
            tolerance: round-trip

operations:
  identity:
    summary: No rotation.
    math: (0, 0, 0, 1)
    names: [ident, id, idt, set_identity, create]
    returns: quat
    gives: [0, 0, 0, 1]
    tolerance: exact
    examples: [{args: [], result: [0, 0, 0, 1]}]

  multiply:
    like: two-rotations
    summary: The rotation b, and then a.
    math: a\,b
    names: ["*", "*=", "@", mul, mult, product, cross, multiply_quaternions, premultiply, concatenate, concat, compose, times]
    gives: quat_product(a, b)
    properties:
      composes:
        says: Turning by the product is turning by b and then by a.
        given: {v: direction(3)}
        steps: {both: "multiply(a, b)", at_once: "rotate_vector(both, v)", first: "rotate_vector(b, v)", in_turn: "rotate_vector(a, first)"}
        holds: [{what: the vector turned by the product, value: at_once, equals: in_turn, tolerance: round-trip}]
    examples: [{args: [[0.6, 0, 0, 0.8], [0, 0.6, 0, 0.8]], result: [0.48, 0.48, 0.36, 0.64]}]

  inverse:
    summary: The rotation that undoes this one. It may assume a length of 1.
    math: q^{-1} = (-x, -y, -z, w)
    names: [invert, inv, inverted, inversed, unit_inverse, inverse_unit]
    params: {q: unit_quat}
    returns: quat
    gives: quat_conjugate(q)
    tolerance: unit-sized
    examples: [{args: [[0.2, 0.4, 0.4, 0.8]], result: [-0.2, -0.4, -0.4, 0.8]}]

  inverse_multiply:
    like: two-rotations
    summary: The rotation b as seen from a.
    math: a^{-1} b
    names: [inv_mul, mul_t, inverse_times, difference, relative, delta, "/", div, divide]
    gives: quat_product(quat_conjugate(a), b)
    examples: [{args: [[0.6, 0, 0, 0.8], [0, 0.6, 0, 0.8]], result: [-0.48, 0.48, -0.36, 0.64]}]

  ${name}:
    each:
      - name: rotate_vector
        summary: A vector turned by the rotation.
        math: q\,v\,q^{-1}
        turn: q
        result: [3, 1, 2]
        names: ["*", "@", mul, multiply, rotate, rotatev, rotate_vec3, rotate_point, rotate_by_quaternion, transform, transform_quat, transform_vector, transform_point, apply, apply_quaternion, apply_to_vector, mul_vec3, multiply_vector, xform]
      - name: unrotate_vector
        summary: A vector turned by the inverse of the rotation.
        math: q^{-1} v\,q
        turn: quat_conjugate(q)
        result: [2, 3, 1]
        names: ["*", unrotate, inverse_rotate, inv_rotate, inv_rotate_vector, rotate_inverse, inverse_transform, inverse_transform_vector, transform_inverse, xform_inv]
    summary: ${summary}
    math: ${math}
    names: ${names}
    params: {q: unit_quat, v: point3}
    returns: vec3
    gives: quat_rotate(${turn}, v)
    tolerance: {auto: true, of: length(v), why: "The quaternion's length is 1 only to within rounding, and scales the vector."}
    inputs:
      along-the-axis: {set: {v: "unit(q[:3]) * signed(game_length())"}}
    examples: [{args: [[0.5, 0.5, 0.5, 0.5], [1, 2, 3]], result: "${result}"}]

  rotation_${axis}:
    each:
      - {axis: x, index: 0, result: [0.479425538604203, 0, 0, 0.8775825618903728]}
      - {axis: y, index: 1, result: [0, 0.479425538604203, 0, 0.8775825618903728]}
      - {axis: z, index: 2, result: [0, 0, 0.479425538604203, 0.8775825618903728]}
    summary: A turn about ${axis}.
    math: (\hat ${axis} \sin\tfrac\theta2,\ \cos\tfrac\theta2)
    names: ["rotate_${axis}", "from_rotation_${axis}", "from_${axis}_rotation", "create_rotation_${axis}", "create_from_${axis}_rotation", "from_angle_${axis}", "make_rotation_${axis}"]
    params: {angle: turn_angle}
    returns: quat
    gives: axis_angle(basis_vector(${index}), angle)
    examples: [{args: [1], result: "${result}"}]

  rotate_${axis}.${side}:
    each:
      - {axis: x, index: 0, side: local, result: [0.7, 0.7, 0.1, 0.1]}
      - {axis: x, index: 0, side: world, result: [0.7, 0.1, 0.7, 0.1]}
      - {axis: y, index: 1, side: local, result: [0.1, 0.7, 0.7, 0.1]}
      - {axis: y, index: 1, side: world, result: [0.7, 0.7, 0.1, 0.1]}
      - {axis: z, index: 2, side: local, result: [0.7, 0.1, 0.7, 0.1]}
      - {axis: z, index: 2, side: world, result: [0.1, 0.7, 0.7, 0.1]}
    summary: A rotation turned further about the ${side} ${axis} axis.
    variant: {side: "${side}"}
    math: q\,R_${axis}(\theta) \text{ if local},\quad R_${axis}(\theta)\,q \text{ if world}
    names: ["rotated_${axis}", "rotate_local_${axis}", "rotate_${axis}_${side}", "pre_rotate_${axis}", "post_rotate_${axis}"]
    params: {q: unit_quat, angle: turn_angle}
    returns: quat
    let: {turn: "axis_angle(basis_vector(${index}), angle)"}
    gives: &turned-further "quat_product(q, turn) if '${side}' == 'local' else quat_product(turn, q)"
    tolerance: unit-sized
    examples: [{args: [[0.5, 0.5, 0.5, 0.5], 1.2870022175865687], result: "${result}"}]

  rotate.${side}:
    each: [{side: local, result: [0.7, 0.1, 0.7, 0.1]}, {side: world, result: [0.1, 0.7, 0.7, 0.1]}]
    summary: A rotation turned further about an axis in ${side} space.
    variant: {side: "${side}"}
    math: q\,R(\text{axis}, \theta) \text{ if local},\quad R(\text{axis}, \theta)\,q \text{ if world}
    names: [rotated, rotate_axis, rotate_axis_angle, rotate_local, rotated_local, rotate_on_axis, rotate_by_axis_angle]
    params: {q: unit_quat, axis: unit3, angle: turn_angle}
    returns: quat
    let: {turn: "axis_angle(axis, angle)"}
    gives: *turned-further
    tolerance: unit-sized
    examples: [{args: [[0.5, 0.5, 0.5, 0.5], [0, 0, 1], 1.2870022175865687], result: "${result}"}]

  from_to:
    summary: The shortest turn that takes one direction onto another.
    math: \operatorname{unit}(a \times b,\ 1 + a \cdot b)
    names: [from_to_rotation, rotation_to, rotation_between, rotation_between_vectors, between_vectors, from_vecs, from_vectors, from_two_vectors, from_directions, from_unit_vectors, set_from_unit_vectors, from_vector3_to_vector3, from_rotation_arc, from_arc, from_norm_pair, from_vec_pair, shortest_arc, find_between, rotation]
    params: {a: unit3, b: unit3}
    returns: quat
    reference: moud.quat.from_to
    tolerance: unit-sized
    let:
      apart: atan2(length(cross(a, b)), dot(a, b))
    rules:
      opposite:
        says: >-
          For opposite directions any half turn across them passes. Within 0.05 of opposite the answer is any unit
          rotation that takes a onto b, and at core a half turn will do.
        basis: documented
        when: apart > pi - 0.05
        free: true
        holds:
          - what: the quaternion's length
            value: length(answer)
            equals: 1
            tolerance: &near-opposite
              roundings: 32
              of: 1 if strict else 1 / max(pi - apart, 8 * sqrt(u))
              plus: 0 if strict else pi - apart
              why: At core 1 + dot may cancel, and a half turn misses by the angle that is left.
          - {what: the turned first direction, value: "quat_rotate(answer, a)", equals: b, tolerance: *near-opposite}
      parallel:
        says: Within 0.005 of parallel, no turn at all passes.
        basis: documented
        level: core
        when: apart < 0.005
        also: "[0, 0, 0, 1]"
    inputs:
      opposite: {set: {a: drifted(a), b: -a}, weight: 2}
      opposite-on-an-axis: {set: {a: on_axis(3), b: -a}}
      equal: {set: {a: drifted(a), b: a}}
      nearly-in-line: {set: {b: "unit(turned(signed(a), choice(tiny(), magnitude(1e-3, 0.3))))"}, weight: 2}
    properties:
      lands:
        says: The answer turns the first direction onto the second.
        when: 0.1 < apart < 2.5
        steps: {q: "from_to(a, b)", landed: "rotate_vector(q, a)"}
        holds: [{what: the turned direction, value: landed, equals: b, tolerance: round-trip}]
    examples: [{args: [[1, 0, 0], [0.28, 0.96, 0]], result: [0, 0, 0.6, 0.8]}]

  look_rotation.${id}:
    each: &looks
      - {id: rh, handedness: right, z: -1, frame: object, view: false, result: [0, 0.8, 0, -0.6]}
      - {id: lh, handedness: left, z: 1, frame: object, view: false, result: [0, 0.6, 0, 0.8]}
      - {id: rh_view, handedness: right, z: -1, frame: view, view: true, result: [0, 0.8, 0, 0.6]}
      - {id: lh_view, handedness: left, z: 1, frame: view, view: true, result: [0, -0.6, 0, 0.8]}
    like: look-rotation
    summary: The ${handedness}-handed ${frame} rotation that faces along a direction, with its top as near to up as it can be.
    names: [look_at, look_to, look, looking_at, look_along, look_rotation_safe, for, face_towards, from_look_rotation, from_direction]
    params: {forward: unit3, up: unit3}
    inputs:
      upright: {set: {up: "[0, 1, 0]"}}
      on-axes: {set: {forward: on_axis(3), up: on_axis(3)}}
    examples:
      - {args: [[0.96, 0, 0.28], [0, 1, 0]], result: "${result}"}
      - {args: [[0, 1, 0], [0, 1, 0]], open: true}

  look_at.${id}:
    each: *looks
    like: look-rotation
    summary: The ${handedness}-handed ${frame} rotation that faces from an eye to a target, with its top as near to up as it can be.
    names: [look_rotation, look, looking_at, forp, target_to]
    params: {eye: point3, target: point3, up: unit3}
    limits:
      says: The target is at least 0.01 from the eye, and a hundredth of the eye's distance from the origin, so that rounding leaves a direction.
      core: length(target - eye) >= 0.01 * max(1, length(eye))
    let: {forward: target - eye}
    inputs:
      upright: {set: {up: "[0, 1, 0]"}}
      on-axes: {set: {target: eye + on_axis(3) * game_length(), up: on_axis(3)}}
    examples:
      - {args: [[1, 2, 3], [25, 2, 10], [0, 1, 0]], result: "${result}"}
      - {args: [[0, 0, 0], [0, 5, 0], [0, 1, 0]], open: true}

  angle_between:
    like: two-rotations
    summary: The angle of the shortest turn from one rotation to another, from 0 to a half turn.
    math: 2 \arccos \lvert a \cdot b \rvert
    names: [angle, angle_to, get_angle, angular_distance, angle_shortest_path]
    returns: ranged_angle
    gives: 2 * quat_arc(a, -b if dot(a, b) < 0 else b)
    tolerance: auto
    rules:
      same-rotation:
        says: Between a rotation and itself the angle is 0, whichever sign each has.
        basis: documented
        when: result < 0.003
      nearly-the-same: &under-a-threshold
        says: An angle under 0.003 may be given as 0.
        basis: documented
        level: core
        when: result < 0.003
        also: "0"
    examples: [{args: [[0, 0, 0, 1], [0, 0.6, 0, -0.8]], result: 1.2870022175865687}]

  arc_between:
    like: two-rotations
    summary: The angle between two quaternions as vectors, which is half of the turn from one to the other as they are given.
    math: \arccos(a \cdot b)
    names: [angle, angle_between]
    returns: ranged_angle
    gives: quat_arc(a, b)
    tolerance: auto
    rules:
      nearly-the-same: *under-a-threshold
    examples: [{args: [[0, 0, 0, 1], [0, 0.6, 0, -0.8]], result: 2.498091544796509}]

  slerp.${id}:
    each:
      - {id: short, path: short, short: true, as_given: false, snap: 0.0015, result: [0, -0.6, 0, 0.8], own_name: slerp_shortest}
      - {id: as_given, path: as given, short: false, as_given: true, snap: 0.015, result: [0, 0.8, 0, 0.6], own_name: slerpni}
    like: [rotation-blend, slerp-shortcuts]
    with: {other_way: "slerp_long_way(a, b, t)"}
    summary: The rotation a fraction t of the way from a to b, at an even speed, by the path that is ${path}.
    variant: {path: "${path}"}
    math: \frac{\sin((1 - t)\theta)\,a + \sin(t\theta)\,b}{\sin\theta},\quad \cos\theta = a \cdot b
    names: [spherical_lerp, spherical_interpolate, slerp_quaternions, slerp_unclamped, mix, lerp, interpolate, "${own_name}"]
    reference: slerp_${id}
    examples: [{args: [[0, 0, 0, 1], [0, 0.96, 0, -0.28], 0.5], result: "${result}"}]

  nlerp.${id}:
    each:
      - {id: short, path: short, short: true, as_given: false, result: [0, -0.6, 0, 0.8]}
      - {id: as_given, path: as given, short: false, as_given: true, result: [0, 0.8, 0, 0.6]}
    like: rotation-blend
    with: {other_way: "unit(a * (1 - t) + b * (t if dot(a, b) < 0 else -t))"}
    summary: The straight blend from a to b, normalised, by the path that is ${path}.
    variant: {path: "${path}"}
    math: \operatorname{unit}((1 - t)\,a + t\,b)
    names: [lerp, normalized_lerp, lerp_normalized, lerp_unclamped, fast_mix, fast_lerp, mix, interpolate]
    reference: nlerp_${id}
    examples: [{args: [[0, 0, 0, 1], [0, 0.96, 0, -0.28], 0.5], result: "${result}"}]

  rotate_toward:
    like: [two-rotations, slerp-shortcuts]
    with: {snap: 0.0015}
    summary: The rotation a turned toward b by at most an angle, the short way.
    math: \operatorname{slerp}(a, b, \min(1, \text{max\_angle} / \angle(a, b)))
    names: [rotate_towards, move_toward, move_towards, turn_toward, step_toward]
    params: {a: unit_quat, b: unit_quat, max_angle: turn_step}
    let:
      arc: quat_arc(a, -b if dot(a, b) < 0 else b)
    rules:
      arrives: {says: A step that reaches b stops there., basis: documented, when: max_angle >= 2 * arc}
      half-turn:
        says: With b a half turn away, either way round passes.
        basis: documented
        when: abs(dot(a, b)) <= 8 * u
        also: slerp_long_way(a, b, min(1, max_angle / pi))
    examples: [{args: [[0, 0, 0, 1], [0, 0.96, 0, 0.28], 1.2870022175865687], result: [0, 0.6, 0, 0.8]}]

  exp.${id}:
    each: [{id: half_angle, length: half the angle, times: 2, arg: [0, 0.6435011087932844, 0, 0]}, {id: full_angle, length: the angle, times: 1, arg: [0, 1.2870022175865687, 0, 0]}]
    summary: The rotation about a quaternion's vector part, whose length is ${length}.
    variant: {length: "${length}"}
    math: R(\operatorname{unit}(\vec q),\ ${times} \lVert \vec q \rVert)
    names: [exponential, unit_exp, unitexp]
    params: {q: imaginary_quaternion}
    returns: quat
    gives: rotation_vector_quat(q[:3] * ${times})
    tolerance: unit-sized
    rules:
      zero: {says: The exponential of zero is no rotation., basis: documented, when: is_zero(q)}
      small:
        says: A vector part shorter than 0.001 may count as zero.
        basis: documented
        level: core
        when: length(q) < 0.001
        allows: {plus: length(q), why: That is what is dropped.}
    examples: [{args: ["${arg}"], result: [0, 0.6, 0, 0.8]}]

  log.${id}:
    each: [{id: half_angle, length: half the angle, times: 1, result: [0, 0.6435011087932844, 0, 0]}, {id: full_angle, length: the angle, times: 2, result: [0, 1.2870022175865687, 0, 0]}]
    summary: A rotation's axis times ${length}, as a quaternion whose w is 0.
    variant: {length: "${length}"}
    math: (${times} \operatorname{unit}(\vec q) \arccos w,\ 0)
    names: [ln, logarithm, unit_log, unitlog]
    like: rotation-as-given
    params: {q: unit_quat}
    returns: quaternion
    gives: "[*(unit(q[:3]) * (${times} * atan2(length(q[:3]), q.w))), 0]"
    with: {short_way: "[*(unit(q[:3]) * (-${times} * atan2(length(q[:3]), -q.w))), 0]", dropped: "${times}"}
    examples:
      - {args: [[0, 0.6, 0, 0.8]], result: "${result}"}
      - {args: [[0, 0, 0, -1]], open: true}

  power:
    summary: The rotation about the same axis by t times the angle.
    math: q^t = \exp(t \ln q)
    names: ["**", "^", pow, powf, scale_angle]
    like: rotation-as-given
    params: {q: unit_quat, t: blend_power}
    returns: quat
    gives: axis_angle(unit(q[:3]), 2 * t * atan2(length(q[:3]), q.w))
    with: {short_way: "axis_angle(unit(q[:3]), -2 * t * atan2(length(q[:3]), -q.w))", dropped: 1 + abs(t)}
    examples:
      - {args: [[0, 0.6, 0, 0.8], 2], result: [0, 0.96, 0, 0.28]}
      - {args: [[0, 0, 0, -1], 0.5], open: true}

  twist:
    like: twist-about-axis
    with: {twist: answer, both: false}
    summary: The part of a rotation that turns about an axis.
    math: \operatorname{unit}((\vec q \cdot \text{axis})\,\text{axis},\ w)
    names: [get_twist, twist_about, rotation_around]
    returns: quat
    examples: [{args: [[0.48, 0.48, 0.36, 0.64], [0, 1, 0]], result: [0, 0.6, 0, 0.8]}]

  swing_twist.${first}_first:
    each:
      - {first: twist, product: "quat_product(answer.swing, answer.twist)", swing: [0.6, 0, 0, 0.8]}
      - {first: swing, product: "quat_product(answer.twist, answer.swing)", swing: [0.168, 0, 0.576, 0.8]}
    like: twist-about-axis
    with: {twist: answer.twist, both: true}
    summary: A rotation split into a twist about an axis and a swing of that axis, with the ${first} applied first.
    variant: {first: "${first}"}
    math: \text{twist} = \operatorname{unit}((\vec q \cdot \text{axis})\,\text{axis},\ w)
    names: [get_swing_twist, to_swing_twist, decompose_swing_twist, swing_twist_decomposition, twist_swing]
    returns: {fields: {swing: quat, twist: quat}}
    reference: split_${first}_first
    examples: [{args: [[0.48, 0.48, 0.36, 0.64], [0, 1, 0]], result: {swing: "${swing}", twist: [0, 0.6, 0, 0.8]}}]
