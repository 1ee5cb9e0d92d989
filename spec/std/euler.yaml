# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Euler angles
summary: >-
  The angles are always listed as the turns about x, y and z. The order xyz is the product Rx Ry Rz: about x, then about the
  turned y, then about the turned z (intrinsic), which is also about the fixed z, y and x (extrinsic). Libraries name an order
  either way, so each has both names. Yaw about y, pitch about x and roll about z is most often yxz; an aircraft's order is zyx.
prefix: std

# i, j and k are the axes' indices, and the parity is 1 where they run in a cycle. q is the examples' rotation, and m its matrix.
family:
  - {order: xyz, reversed: zyx, first: x, middle: y, last: z, i: 0, j: 1, k: 2, parity: 1, q: [0.3264, -0.5952, -0.1664, 0.7152],
     m: [[0.236096, -0.150528, -0.96], [-0.62656512, 0.73154816, -0.2688], [0.74274816, 0.66496512, 0.0784]],
     m4: [[0.236096, -0.150528, -0.96, 0], [-0.62656512, 0.73154816, -0.2688, 0], [0.74274816, 0.66496512, 0.0784, 0], [0, 0, 0, 1]]}
  - {order: xzy, reversed: yzx, first: x, middle: z, last: y, i: 0, j: 2, k: 1, parity: -1, q: [0.5952, -0.5952, -0.1664, 0.5136],
     m: [[0.236096, -0.5376, -0.809472], [-0.87945216, 0.236096, -0.41330688], [0.41330688, 0.809472, -0.41705216]],
     m4: [[0.236096, -0.5376, -0.809472, 0], [-0.87945216, 0.236096, -0.41330688, 0], [0.41330688, 0.809472, -0.41705216, 0], [0, 0, 0, 1]]}
  - {order: yxz, reversed: zxy, first: y, middle: x, last: z, i: 1, j: 0, k: 2, parity: -1, q: [0.3264, -0.5952, 0.5248, 0.5136],
     m: [[-0.25935616, -0.92762112, -0.2688], [0.150528, 0.236096, -0.96], [0.95397888, -0.28944384, 0.0784]],
     m4: [[-0.25935616, -0.92762112, -0.2688, 0], [0.150528, 0.236096, -0.96, 0], [0.95397888, -0.28944384, 0.0784, 0], [0, 0, 0, 1]]}
  - {order: yzx, reversed: xzy, first: y, middle: z, last: x, i: 1, j: 2, k: 0, parity: 1, q: [0.3264, -0.3264, 0.5248, 0.7152],
     m: [[0.236096, -0.96374784, -0.12429312], [0.5376, 0.236096, -0.809472], [0.809472, 0.12429312, 0.57385216]],
     m4: [[0.236096, -0.96374784, -0.12429312, 0], [0.5376, 0.236096, -0.809472, 0], [0.809472, 0.12429312, 0.57385216, 0], [0, 0, 0, 1]]}
  - {order: zxy, reversed: yxz, first: z, middle: x, last: y, i: 2, j: 0, k: 1, parity: 1, q: [0.5952, -0.3264, -0.1664, 0.7152],
     m: [[0.73154816, -0.150528, -0.66496512], [-0.62656512, 0.236096, -0.74274816], [0.2688, 0.96, 0.0784]],
     m4: [[0.73154816, -0.150528, -0.66496512, 0], [-0.62656512, 0.236096, -0.74274816, 0], [0.2688, 0.96, 0.0784, 0], [0, 0, 0, 1]]}
  - {order: zyx, reversed: xyz, first: z, middle: y, last: x, i: 2, j: 1, k: 0, parity: -1, q: [0.5952, -0.3264, 0.5248, 0.5136],
     m: [[0.236096, -0.92762112, 0.28944384], [0.150528, -0.25935616, -0.95397888], [0.96, 0.2688, 0.0784]],
     m4: [[0.236096, -0.92762112, 0.28944384, 0], [0.150528, -0.25935616, -0.95397888, 0], [0.96, 0.2688, 0.0784, 0], [0, 0, 0, 1]]}

functions:
  euler_quat:
    says: The product of the turns about the axes with indices i, j and k.
    params: [angles, i, j, k]
    gives: >-
      quat_product(quat_product(axis_angle(basis_vector(i), angles[i]), axis_angle(basis_vector(j), angles[j])),
      axis_angle(basis_vector(k), angles[k]))
  tilted_angles:
    says: Draws Euler angles, of which the one with this index is given.
    params: [index, middle]
    gives: "[middle if k == index else choice(uniform(-pi, pi), integer(-18, 18) * pi / 18) for k in range(3)]"

domains:
  euler_angles:
    type: euler
    says: The angles about x, y and z, listed so whatever the order in which they apply. Each is up to a turn either way.
    core: biggest(value) <= 2.001 * pi
    draws:
      - {draw: "[uniform(-pi, pi) for _ in range(3)]", weight: 8}
      - "[uniform(-2, 2) * pi for _ in range(3)]"
      - "[integer(-4, 4) * pi / 4 for _ in range(3)]"
      - on_axis(3) * uniform(0, pi)

templates:
  euler-order:
    variant: {euler: "${order}"}
    math: R = R_${first}\,R_${middle}\,R_${last}

  from-euler:
    like: euler-order
    names: [euler, "euler_${order}", "euler_${reversed}", "euler_angle_${order}", "from_euler_${order}", "from_euler_${reversed}", "rotate_${order}", "rotate_${reversed}", "rotation_${order}", "rotation_${reversed}", euler_angles, from_euler_angles, from_eulers, from_angles, set_from_euler, set_from_euler_angles, set_euler_angles, create_from_eulers, make_rotation_from_euler, yaw_pitch_roll, from_yaw_pitch_roll, create_from_yaw_pitch_roll, rotation_yaw_pitch_roll, rotation_roll_pitch_yaw, from_rpy]
    params: {angles: euler_angles}
    let: {turn: "euler_quat(angles, ${i}, ${j}, ${k})"}
    tolerance: unit-sized
    inputs:
      gimbal-lock: {set: {angles: "tilted_angles(${j}, signed(pi / 2))"}}

  # `tilt` is the cosine of the middle angle, which is 0 at gimbal lock.
  reads-euler:
    like: ["euler-order"]
    let:
      tilt: hypot(matrix[${j}][${k}], matrix[${k}][${k}])
      first_angle: atan2(-${parity} * matrix[${j}][${k}], matrix[${k}][${k}]) if tilt > 0 else 0
      middle_angle: atan2(${parity} * matrix[${i}][${k}], tilt)
      # From what the first angle leaves, so that it holds at gimbal lock.
      last_angle: >-
        atan2(${parity} * cos(first_angle) * matrix[${j}][${i}] + sin(first_angle) * matrix[${k}][${i}],
        cos(first_angle) * matrix[${j}][${j}] + ${parity} * sin(first_angle) * matrix[${k}][${j}])
      angles: "[first_angle if n == ${i} else middle_angle if n == ${j} else last_angle for n in range(3)]"
    inputs:
      gimbal-lock:
        set: {"${param}": "drawn_${form}(unit(euler_quat(tilted_angles(${j}, signed(pi / 2)), ${i}, ${j}, ${k})))"}
        weight: 3
      near-gimbal-lock:
        set: {"${param}": "drawn_${form}(unit(euler_quat(tilted_angles(${j}, signed(pi / 2 - magnitude(2e-3, 0.3))), ${i}, ${j}, ${k})))"}

  to-euler:
    like: reads-euler
    names: [euler, euler_angles, "euler_angles_${order}", "to_euler_${order}", "to_euler_${reversed}", "get_euler_angles_${order}", "extract_euler_angle_${order}", to_euler_angles, get_euler, get_euler_angles, as_euler, to_angles, to_yaw_pitch_roll, get_yaw_pitch_roll, to_rpy, set_from_quaternion, set_from_rotation_matrix]
    returns: euler
    gives: angles
    rules:
      gimbal-lock:
        says: >-
          With the middle angle at a quarter turn the other two share an axis, and any pair that rebuilds the rotation passes.
          At core a middle angle within 4 degrees of that may be taken for it.
        basis: documented
        when: tilt < 0.07
        free: true
        holds:
          - &rebuilt
            what: the matrix that the angles rebuild
            value: quat_matrix(euler_quat(answer, ${i}, ${j}, ${k}))
            equals: matrix
            tolerance:
              roundings: 48
              of: 1 if strict else 1 / max(tilt, 8 * sqrt(u))
              plus: 0 if strict or tilt >= 0.07 else 2 * tilt
              why: >-
                Three angles round at the size of a turn. At core the middle one may be an arc sine, which loses
                a few roundings over the cosine, and taking it for a quarter turn misses by up to twice what is left.
      same-rotation:
        says: Any three angles that rebuild the rotation pass.
        basis: documented
        when: tilt >= 0.07
        free: true
        holds: [*rebuilt]
    properties:
      round-trip:
        says: A rotation comes back from its Euler angles.
        when: tilt > 0.3
        steps: {found: "self(${param})", back: "std.${form}.from_euler.${order}(found)"}
        holds: [{what: the matrix of what comes back, value: "${matrix_of}(back)", equals: matrix, tolerance: round-trip}]

operations:
  quat.from_euler.${order}:
    like: from-euler
    summary: The quaternion of Euler angles in the order ${order}.
    returns: quat
    gives: turn
    examples: [{args: [&angles [1.2870022175865687, -1.2870022175865687, 0.5675882184166557]], result: "${q}"}]

  quat.to_euler.${order}:
    like: [from-quat, to-euler]
    summary: A quaternion's Euler angles in the order ${order}.
    examples: [{args: ["${q}"], result: *angles}]

  mat${n}.from_euler.${order}:
    each: &sizes
      - {n: 3, matrix: "${m}"}
      - {n: 4, matrix: "${m4}"}
    like: from-euler
    summary: The ${n}x${n} matrix of Euler angles in the order ${order}.
    returns: mat${n}
    gives: as_mat${n}(quat_matrix(turn))
    examples: [{args: [*angles], result: "${matrix}"}]

  mat${n}.to_euler.${order}:
    each: *sizes
    like: ["from-mat${n}", to-euler]
    summary: The Euler angles in the order ${order} of a ${n}x${n} matrix that has no scale.
    examples: [{args: ["${matrix}"], result: *angles}]

  quat.euler_${axis}.${order}:
    each:
      - {axis: x, index: 0, result: 1.2870022175865687, name: pitch, other_name: roll, old_name: bank}
      - {axis: y, index: 1, result: -1.2870022175865687, name: yaw, other_name: pitch, old_name: heading}
      - {axis: z, index: 2, result: 0.5675882184166557, name: roll, other_name: yaw, old_name: attitude}
    like: [from-quat, reads-euler]
    summary: The turn about ${axis} among a quaternion's Euler angles in the order ${order}, with the middle one within a quarter turn.
    names: ["${name}", "get_${name}", "${name}_angle", "${other_name}", "get_${other_name}", "${other_name}_angle", "${old_name}"]
    returns: angle
    gives: angles[${index}]
    tolerance:
      auto: true
      of: 0 if strict else 0.5 / max(tilt, 0.07)
      why: At core the middle angle may be an arc sine, which loses a few roundings over the cosine.
    rules:
      gimbal-lock:
        says: >-
          At gimbal lock the middle angle is a quarter turn, and the other two may be any numbers, since they share an axis.
          That holds within 4 degrees of it.
        basis: documented
        when: tilt < 0.07
        free: true
        holds:
          - what: the middle angle's distance from its own
            value: abs(atan2(sin(answer - middle_angle), cos(answer - middle_angle))) if ${index} == ${j} else 0
            equals: 0
            tolerance:
              roundings: 32
              plus: 0 if strict else 1.001 * tilt + 8 * sqrt(u)
              why: At core it may miss by what is left of the quarter turn, and by what an arc sine loses there.
    examples: [{args: ["${q}"], result: "${result}"}]
