# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Rotations from one form to another
summary: >-
  Quaternions, rotation matrices, an axis and an angle, and rotation vectors, which are the axis times the angle.
  Where several answers stand for one rotation, an answer is judged by what it rebuilds.
prefix: std

functions:
  quat_matrix:
    says: The 3x3 matrix of the rotation that a quaternion stands for.
    params: [q]
    gives: >-
      [[q.w * q.w + q.x * q.x - q.y * q.y - q.z * q.z, 2 * (q.x * q.y - q.z * q.w), 2 * (q.x * q.z + q.y * q.w)],
      [2 * (q.x * q.y + q.z * q.w), q.w * q.w - q.x * q.x + q.y * q.y - q.z * q.z, 2 * (q.y * q.z - q.x * q.w)],
      [2 * (q.x * q.z - q.y * q.w), 2 * (q.y * q.z + q.x * q.w), q.w * q.w - q.x * q.x - q.y * q.y + q.z * q.z]] / (dot(q, q) or 1)
  rotation_vector_quat:
    says: The quaternion for a turn about a vector by its length.
    params: [v]
    gives: axis_angle(unit(v), length(v))
  rotation_block:
    says: The top left 3x3 block of a matrix.
    params: [m]
    gives: "[row[:3] for row in m[:3]]"
  is_rotation_matrix:
    says: Whether a 3x3 matrix is a rotation to within rounding.
    params: [m]
    gives: biggest(m @ transpose(m) - [[1, 0, 0], [0, 1, 0], [0, 0, 1]]) <= 16 * u and dot(cross(m[0], m[1]), m[2]) > 0
  as_mat3:
    says: A 3x3 matrix as it is.
    params: [m]
    gives: m
  as_mat4:
    says: A 3x3 matrix as a 4x4 with no translation.
    params: [m]
    gives: "[[*m[0], 0], [*m[1], 0], [*m[2], 0], [0, 0, 0, 1]]"
  with_translation:
    says: A 3x3 matrix and a translation as a 4x4.
    params: [m, t]
    gives: "[[*m[0], t.x], [*m[1], t.y], [*m[2], t.z], [0, 0, 0, 1]]"
  drawn_quat:
    says: Draws a quaternion with a rounding or two of drift.
    params: [q]
    gives: signed(drifted(q))
  drawn_mat${n}:
    each: [{n: 3}, {n: 4}]
    says: Draws a quaternion's matrix with a rounding or two of drift.
    params: [q]
    gives: as_mat${n}(drifted(quat_matrix(q)))

domains:
  rotation_vector:
    type: vec3
    says: An axis times an angle of up to a full turn.
    core: length(value) <= 2 * pi
    draws:
      - {draw: "direction(3) * uniform(0, pi)", weight: 8}
      - {draw: "direction(3) * uniform(pi, 2 * pi)", weight: 2}
      - {draw: "on_axis(3) * integer(0, 4) * pi / 2", weight: 1}
      - direction(3) * choice(0, tiny(), near(pi))
  unscaled_mat3:
    type: mat3
    says: A rotation matrix, to within rounding.
    core: is_rotation_matrix(value)
    draws: ["quat_matrix(draw('unit_quat'))"]
  unscaled_mat4:
    type: mat4
    says: A rotation, to within rounding, and a translation of up to 10,000.
    core: is_rotation_matrix(rotation_block(value)) and is_zero(value[3] - [0, 0, 0, 1]) and biggest(value) <= 1e4
    draws: ["with_translation(draw('unscaled_mat3'), draw('point3') * choice(0, 1, 1))"]

templates:
  # A conversion from one ${form} of a rotation. Each gives `matrix`, the 3x3 that it stands for.
  from-quat:
    params: {q: unit_quat}
    with: {form: quat, param: q, matrix_of: quat_matrix}
    let: {matrix: quat_matrix(q)}
  from-mat3:
    params: {m: unscaled_mat3}
    with: {form: mat3, param: m, matrix_of: rotation_block}
    let: {matrix: m}
  from-mat4:
    params: {m: unscaled_mat4}
    with: {form: mat4, param: m, matrix_of: rotation_block}
    let: {matrix: rotation_block(m)}

  special-turns:
    inputs:
      small-turn: {set: {"${param}": "drawn_${form}(axis_angle(direction(3), choice(0, tiny(), magnitude(1e-4, 0.1))))"}}
      half-turn: {set: {"${param}": "drawn_${form}([*draw('unit3'), 0])"}, weight: 2}
      nearly-a-half-turn: {set: {"${param}": "drawn_${form}(axis_angle(direction(3), pi - choice(tiny(), magnitude(1e-3, 0.3))))"}}

  # ${rebuilt} is the answer as a quaternion.
  rebuilds-the-turn:
    like: [special-turns]
    let:
      sine: biggest(matrix - transpose(matrix))
    rules:
      small-or-half-turn:
        says: >-
          With no turn any axis passes, and at a half turn either end of the axis.
          At core a turn within 0.01 of those may be taken for them.
        basis: documented
        when: sine < 0.02
        free: true
        holds:
          - &rebuilt
            what: the matrix that the answer rebuilds
            value: quat_matrix(${rebuilt}) * dot(${rebuilt}, ${rebuilt})
            equals: matrix
            tolerance:
              roundings: 64
              of: 1
              plus: 0 if strict or sine >= 0.02 else 2 * sine
              why: The angle rounds at the size of a turn, and the rebuilding adds its own. A turn about another axis misses by twice the sine.
      same-rotation:
        says: Any axis and angle that rebuild the rotation pass.
        basis: documented
        when: sine >= 0.02
        free: true
        holds: [*rebuilt]

operations:
  quat.to_mat${n}:
    each: &sizes
      - {n: 3, m: [[0.36, -0.48, 0.8], [0.8, 0.6, 0], [-0.48, 0.64, 0.6]]}
      - {n: 4, m: [[0.36, -0.48, 0.8, 0], [0.8, 0.6, 0, 0], [-0.48, 0.64, 0.6, 0], [0, 0, 0, 1]]}
    like: [from-quat, special-turns]
    summary: The ${n}x${n} matrix of a rotation.
    math: R = (w^2 - \vec q \cdot \vec q)\,I + 2\,\vec q\,\vec q^{\,T} + 2 w\,[\vec q]_\times
    names: [to_matrix, as_matrix, to_rotation_matrix, rotation_matrix, matrix, "mat${n}", "mat${n}_cast", "to_matrix${n}", "matrix${n}${n}", "to_m${n}", from_quat, from_quaternion, create_from_quaternion, make_rotation_from_quaternion, rotation_quaternion, from_rotation, rotate, rotation]
    returns: mat${n}
    gives: as_mat${n}(matrix)
    tolerance: unit-sized
    examples: [{args: [[0.2, 0.4, 0.4, 0.8]], result: "${m}"}]

  quat.from_mat${n}:
    each: *sizes
    like: ["from-mat${n}", special-turns]
    summary: The quaternion of a ${n}x${n} matrix that has no scale.
    math: 4 w\,q = (m_{21} - m_{12},\ m_{02} - m_{20},\ m_{10} - m_{01},\ 1 + \operatorname{tr} m), \text{ or its like for the largest component}
    names: [from_matrix, from_mat, "from_matrix${n}", "from_m${n}", from_rotation_matrix, create_from_rotation_matrix, set_from_rotation_matrix, create_from_matrix, rotation_matrix, quat, quat_cast, to_quat, to_quaternion]
    returns: quat
    reference: std.rotations.matrix_to_quat
    tolerance: unit-sized
    rules:
      half-turn:
        says: At a half turn w is 0, so the other components cannot be found by dividing by it.
        basis: documented
        when: m[0][0] + m[1][1] + m[2][2] < -0.99
    properties:
      round-trip:
        says: A matrix comes back from its quaternion.
        steps: {q: "std.quat.from_mat${n}(m)", back: "std.quat.to_mat${n}(q)"}
        holds: [{what: the rotation that comes back, value: rotation_block(back), equals: matrix, tolerance: round-trip}]
    examples: [{args: ["${m}"], result: [0.2, 0.4, 0.4, 0.8]}]

  quat.from_axis_angle:
    summary: A turn about a unit axis.
    math: (\text{axis} \sin\tfrac\theta2,\ \cos\tfrac\theta2)
    names: [axis_angle, angle_axis, from_angle_axis, set_axis_angle, set_from_axis_angle, create_from_axis_angle, from_axis_rotation, create_from_axis_rotation, rotation_axis, from_axis, rotation, rotate, quatv]
    params: {axis: unit3, angle: turn_angle}
    returns: quat
    gives: axis_angle(axis, angle)
    examples: [{args: [[0, 0.6, 0.8], 1.2870022175865687], result: [0, 0.36, 0.48, 0.8]}]

  mat${n}.from_axis_angle:
    each: *sizes
    summary: The ${n}x${n} matrix of a turn about a unit axis.
    math: I \cos\theta + [\text{axis}]_\times \sin\theta + \text{axis}\,\text{axis}^T (1 - \cos\theta)
    names: [axis_angle, angle_axis, from_angle_axis, create_from_axis_angle, axis_angle_matrix, rotation, from_rotation, rotate, rotate_make, rotate_rh, make_rotation_axis, rotation_axis, axis_rotation, create_from_axis_rotation]
    params: {axis: unit3, angle: turn_angle}
    returns: mat${n}
    gives: as_mat${n}(quat_matrix(axis_angle(axis, angle)))
    tolerance: unit-sized
    examples: [{args: [[0.3333333333333333, 0.6666666666666666, 0.6666666666666666], 1.2870022175865687], result: "${m}"}]

  ${form}.to_axis_angle:
    each: &forms
      - {form: quat, of: a quaternion, rotation: [0, 0.6, 0, 0.8]}
      - {form: mat3, of: a 3x3 matrix, rotation: [[0.28, 0, 0.96], [0, 1, 0], [-0.96, 0, 0.28]]}
      - {form: mat4, of: a 4x4 matrix, rotation: [[0.28, 0, 0.96, 0], [0, 1, 0, 0], [-0.96, 0, 0.28, 0], [0, 0, 0, 1]]}
    like: ["from-${form}", rebuilds-the-turn]
    with: {rebuilt: "axis_angle(answer.axis, answer.angle)"}
    summary: The unit axis and the angle of ${of}.
    math: \text{axis} = \operatorname{unit}(\vec q),\quad \theta = 2 \operatorname{atan2}(\lVert \vec q \rVert, w)
    names: [axis_angle, angle_axis, get_axis_angle, to_angle_axis, as_axis_angle, to_axis_and_angle, get_axis_and_angle]
    returns: {fields: {axis: vec3, angle: angle}}
    reference: to_axis_angle
    properties:
      round-trip:
        says: A rotation comes back from its axis and angle.
        when: sine > 0.5
        steps: {turn: "std.${form}.to_axis_angle(${param})", back: "std.${form}.from_axis_angle(unit(turn.axis), turn.angle)"}
        holds: &comes-back [{what: the matrix of what comes back, value: "${matrix_of}(back)", equals: matrix, tolerance: round-trip}]
    examples: [{args: ["${rotation}"], result: {axis: [0, 1, 0], angle: 1.2870022175865687}}]

  ${form}.to_rotation_vector:
    each: *forms
    like: ["from-${form}", rebuilds-the-turn]
    with: {rebuilt: rotation_vector_quat(answer)}
    summary: The axis of ${of} times its angle.
    math: 2 \operatorname{atan2}(\lVert \vec q \rVert, w) \operatorname{unit}(\vec q)
    names: [rotation_vector, as_rotvec, to_rotvec, to_scaled_axis, scaled_axis, to_scaled_angle_axis, to_axis_angle, log, log_map]
    returns: vec3
    reference: to_rotation_vector
    properties:
      round-trip:
        says: A rotation comes back from its rotation vector.
        when: sine > 0.5
        steps: {v: "std.${form}.to_rotation_vector(${param})", back: "std.${form}.from_rotation_vector(v)"}
        holds: *comes-back
    examples: [{args: ["${rotation}"], result: [0, 1.2870022175865687, 0]}]

  ${form}.from_rotation_vector:
    each: *forms
    summary: The turn about a vector by its length, as ${of}.
    math: R(\operatorname{unit}(v),\ \lVert v \rVert)
    names: [from_rotvec, from_scaled_axis, from_scaled_angle_axis, from_axis_angle, create_from_axis, exp, exp_map]
    params: {v: rotation_vector}
    returns: ${form}
    reference: ${form}_from_rotation_vector
    tolerance: unit-sized
    rules:
      zero: {says: The zero vector is no rotation., basis: documented, when: is_zero(v)}
      small-turn:
        says: A turn of under 0.001 may count as none.
        basis: documented
        level: core
        when: length(v) < 0.001
        allows: {plus: length(v), why: That is what is dropped.}
    examples: [{args: [[0, 1.2870022175865687, 0]], result: "${rotation}"}]

  quat.angle:
    like: [from-quat, special-turns]
    summary: The angle that a rotation turns through.
    math: 2 \operatorname{atan2}(\lVert \vec q \rVert, w)
    names: [get_angle, rotation_angle, to_angle, magnitude]
    returns: angle
    gives: 2 * atan2(length(q[:3]), q.w)
    rules:
      short-way: {says: "Where w is negative, the angle of -q passes too.", basis: documented, when: q.w < 0, also: 2 * pi - result}
    examples: [{args: [[0, 0.6, 0, 0.8]], result: 1.2870022175865687}]

  quat.axis:
    like: [from-quat, special-turns]
    summary: The unit axis that a rotation turns about.
    math: \operatorname{unit}(\vec q)
    names: [get_axis, rotation_axis, get_rotation_axis, imagn]
    returns: vec3
    gives: unit(q[:3])
    rules:
      no-turn: {says: "With no turn, or one under 0.04, libraries give an axis of their own choosing.", basis: open, when: "length(q[:3]) < 0.02"}
      short-way: {says: "Where w is not positive, the axis of -q passes too.", basis: documented, when: q.w <= 0, also: -result}
    examples:
      - {args: [[0.36, 0, 0.48, 0.8]], result: [0.6, 0, 0.8]}
      - {args: [[0, 0, 0, 1]], open: true}
