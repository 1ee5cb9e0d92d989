# yaml-language-server: $schema=../schema.json
mathspec: 1
# What quaternions and frames share.

types:
  quat: {items: [float, float, float, float], either_sign: true}
  cframe: {fields: {position: vec3, rotation: quat}}

functions:
  is_rotation:
    says: Whether a quaternion's length is 1 to within rounding.
    params: [q]
    gives: abs(dot(q, q) - 1) <= 128 * u
  norm_drift:
    says: 1 for a quaternion of length exactly 1, and more as its length strays, which a formula may pass on.
    params: [q]
    gives: 1 + abs(dot(q, q) - 1) / (8 * u)
  quat_rotate:
    says: The vector turned by the rotation that the quaternion stands for, whatever its length.
    params: [q, v]
    gives: v + cross(q[:3], cross(q[:3], v) + v * q.w) * (2 / (dot(q, q) or 1))
  quat_distance:
    says: The distance between two quaternions, taking q and -q as one. It is half the angle between near rotations.
    params: [q, r]
    gives: min(length(q - r), length(q + r))
  axis_angle:
    says: The quaternion for a turn about a unit axis.
    params: [axis, angle]
    gives: "[*(axis * sin(angle / 2)), cos(angle / 2)]"
  frame_of:
    says: The frame with a position and a rotation.
    params: [position, rotation]
    gives: "{'position': position, 'rotation': rotation}"
  slerp_end:
    says: Draws a quaternion for the other end of a blend, on or near each place where formulas branch.
    params: [q]
    gives: >-
      signed(unit(turned(q, choice(tiny(), tiny(), 0.0316241 * near(1), uniform(0.005, 0.1), uniform(0.03, 0.4),
      near(pi / 2), near(pi / 2)))))
  slerp_long_way:
    says: The blend that goes the other way round.
    reference: moud.quat.slerp_long_way
  straight_blend_error:
    says: How far the normalised straight blend is from the spherical one.
    reference: moud.quat.straight_blend_error

domains:
  rotation:
    type: quat
    says: A quaternion [x, y, z, w] whose length is 1 to within rounding.
    core: is_rotation(value)
    draws:
      - {draw: direction(4), weight: 8}
      - {draw: "signed(axis_angle(on_axis(3), integer(-8, 8) * pi / 4))", weight: 2}
      - "axis_angle(on_axis(3), uniform(-7, 7))"
      - signed(axis_angle(direction(3), tiny()))
      - axis_angle(direction(3), near(pi))
      - on_axis(4)
      - "[signed(0.5) for _ in range(4)]"
  frame:
    type: cframe
    says: A position up to 1e6 from the origin (at strict 1e60, or 1e8 in f32), and a unit quaternion.
    core: bounded(length(value.position)) and is_rotation(value.rotation)
    draws: ["frame_of(draw('vector3'), draw('rotation'))"]

tolerances:
  unit-length:
    roundings: 16
    why: Normalising leaves a few roundings, and measuring the length adds two.

templates:
  euler:
    math: R = R_y(\text{yaw})\,R_x(\text{pitch})\,R_z(\text{roll})
    params:
      pitch: {domain: radians, says: The turn about x.}
      yaw: {domain: radians, says: The turn about y.}
      roll: {domain: radians, says: The turn about z.}
    let:
      condition_number: 1 + angle_roundings(abs(pitch) + abs(yaw) + abs(roll)) / 32
    rules:
      order:
        says: Roll is applied first, then pitch, then yaw. That is the intrinsic order YXZ.
        basis: observed
        kind: policy
        when: (pitch != 0) + (yaw != 0) + (roll != 0) > 1
    inputs:
      one-axis: {set: {only: "turned(on_axis(3), choice(0, tiny()))", pitch: pitch * only.x, yaw: yaw * only.y, roll: roll * only.z}}
      gimbal-lock: {set: {pitch: signed(near(pi / 2))}}

  # Expects `forward` and `up`. ${turn} is the answer's quaternion; a ${placed} answer also has a position, `eye`.
  # `aim_error` is how far the unit forward may be off before the work starts.
  look-at:
    math: z = -\operatorname{unit}(\text{forward}),\quad x = \operatorname{unit}(\text{forward} \times \text{up}),\quad y = z \times x
    let:
      sine_from_up: length(cross(unit(forward), unit(up)))
      pole: 1e-3 if single else 1e-6
      condition_number: 1 + 1 / max(sine_from_up, u)
      on_the_line: sine_from_up <= 16 * u
      aim_error: 0
      aimless: is_zero(forward) or aim_error >= 2
      any_roll: on_the_line if strict else (sine_from_up - 2 * aim_error) * min(1, length(up)) < 1.001 * pole
      # The original has a fallback under 1e-6. A port may switch later, and so keep the plain formula's error.
      past_fallback: sine_from_up * max(1, length(up)) >= 0.999e-6
      fallback_condition: 1 if on_the_line else min(condition_number, 1 / sqrt(u))
      facing_condition: 1 if strict else condition_number if past_fallback else fallback_condition
    rules:
      zero-forward:
        says: With no direction to face, there is no rotation.
        basis: observed
        kind: policy
        when: is_zero(forward) and not is_zero(up)
        exactly: [0, 0, 0, 1]
      along-up:
        says: >-
          Looking along the line of up, any unit rotation that faces forward passes. At core that holds wherever
          the sine of the angle from that line is below 1e-6 (f32: 1e-3). If the call gives an up that is shorter
          than 1, the sine is first multiplied by its length.
        basis: observed
        kind: policy
        when: any_roll and not aimless and not is_zero(up)
        free: true
        holds: &faces-forward
          - what: the quaternion's length
            value: length(${turn})
            equals: 1
            tolerance:
              roundings: 16
              of: 1 if strict else min(facing_condition, 1e-3 / (16 * u))
              why: >-
                At core, axes that are not quite square give a quaternion that is not quite unit. One that is off by
                more than a thousandth would visibly scale what it turns.
          - what: the direction that it faces
            value: quat_rotate(${turn}, [0, 0, -1])
            equals: unit(forward)
            tolerance:
              roundings: 32
              of: facing_condition
              plus: aim_error
              why: At core the cross product with up may cancel, which tilts the axes by a few roundings over the sine.
          - if: ${placed}
            what: the position
            value: answer.position
            equals: eye
            tolerance: {roundings: 24, of: 0 if strict else stored_size, why: "At core the position may round as it is stored and read."}
      near-up:
        says: Near the line of up the roll is sensitive, but the answer is still a unit rotation that faces forward.
        basis: observed
        kind: maths
        when: not any_roll and sine_from_up < 0.1
        holds: *faces-forward

  # Expects the quaternions `q` and `r`, and `t`.
  slerp:
    let:
      abs_dot: abs(dot(q, r))
      condition_number: (1 + abs(t)) * max(norm_drift(q), norm_drift(r))
    rules:
      half-turn:
        says: With the ends a half turn apart, either way round passes.
        basis: observed
        kind: maths
        when: abs_dot <= 8 * u
        also: ${long_way}
      short-way:
        says: The blend takes the shorter way round, whichever of r and -r is given.
        basis: observed
        kind: policy
        when: dot(q, r) < 0
      unclamped:
        says: A t below 0 or above 1 carries on turning.
        basis: observed
        kind: policy
        when: t < 0 or t > 1
      straight-blend-shortcut:
        says: Where the quaternions' dot product is above 0.9995 in size, a normalised straight blend passes.
        basis: observed
        kind: maths
        level: core
        when: abs_dot > 0.9995 - 16 * u
        allows:
          plus: ${shortcut}
          why: That is the shortcut's own error for this very call.
