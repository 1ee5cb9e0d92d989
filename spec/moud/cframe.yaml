# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Moud frames
summary: A CFrame holds a position and a rotation. Unrotated, it faces -z, with +x to its right and +y out of its top.
manual: Moud, Math
language: luau
prefix: moud.cframe
source: Frames

library_types:
  CFrame:
    type: cframe
    about: |
      A frame f with the position p and the rotation q takes a point v in its own axes to the point p + R v of the
      world, where R v is v turned by q. The columns of R are the frame's own x, y and z axes. Angles are in radians.

      In the formulas, a product of rotations applies the right-hand one first, and is the Hamilton product of their
      quaternions, as `moud.quat.mul` gives it. The section on Quat says how one turns a vector. An answer's
      quaternion has length 1, and may have either sign.
    usage: |
      local camera = cframe.lookAt(vec3(0, 5, 0), vec3(10, 5, 0))
      local ahead = camera:pointToWorldSpace(vec3(0, 0, -2)) -- 2, 5, 0

functions:
  stored_length:
    says: The size at which a frame's position rounds when the frame's rotation is applied to it.
    params: [f]
    gives: length(f.position) * norm_drift(f.rotation)
  direction_error:
    says: How far a vector's unit direction can move when the vector is off by an error. 2 means to any direction.
    params: [size, error]
    gives: error / max(size - error, error / 2) if error else 0

tolerances:
  composed-frame:
    roundings: 24
    of: frame_of(position_scale, rotation_scale)
    why: >-
      The position is turned and shifted, in either order, at the size of both positions. The rotation is a
      product at size 1, perhaps by way of matrices.

templates:
  # `stored_size` is the length of each position, for each time that it is stored and read back.
  stored:
    with: {rounded: "frame_of(stored_size, 0)", has_position: true}
    rules:
      rounded-position:
        if: ${has_position}
        says: A frame may be kept as a matrix, its inverse or a dual quaternion, so its position may take a few roundings.
        basis: observed
        kind: maths
        level: core
        allows:
          roundings: 24
          of: ${rounded}
          why: >-
            Storing a position and reading it back multiplies it by the rotation and then by the inverse. That mixes
            its components and rounds at its length, about as much as quat.rotate does.
  frame-look-at:
    like: [look-at, stored]
    with: {turn: answer.rotation, placed: true}
    summary: The frame at a point, turned to face another point, with +y as up.
    about: >-
      Here forward is the target less the frame's position, and up is (0, 1, 0). The x, y and z of the formula are
      the columns of the rotation's matrix. Where forward is zero, the rotation is [0, 0, 0, 1].
    returns: cframe
    tolerance:
      roundings: 16
      of: frame_of(0, 0 if is_zero(forward) else condition_number)
      why: >-
        The position is copied. The roll comes from forward x up, so a rounding moves it by that over the
        sine between them.
    rules:
      zero-forward:
        says: With no direction to face, there is no rotation.
        basis: observed
        kind: policy
        when: is_zero(forward)
  frame-at:
    let: {eye: f.position}
  frame-rotations:
    let: {q: f.rotation, r: g.rotation}
  aimed:
    let: {forward: target - eye, up: "[0, 1, 0]"}
  look-from-point:
    like: [aimed, frame-look-at]
    params: {eye: vector3, target: vector3}
    limits: {says: The limits on length also apply to target - eye., core: sized(length(target - eye))}
    reference: look_at
    let: {stored_size: length(eye)}
    inputs:
      near-vertical:
        set: {eye: "choice(eye, [0, eye.y, 0])", target: "eye + turned([0, signed(1.0), 0], choice(0, tiny(), tiny())) * game_size()"}
        weight: 3
      edge-of-pole:
        set: {eye: "[0, 0, 0]", target: "turned([0, signed(1.0), 0], (1e-3 if single else 1e-6) * magnitude(1, 30)) * game_size()"}
      along-an-axis: {set: {target: "eye + turned(on_axis(3), choice(0, tiny())) * game_size()"}}
      nearby: {set: {target: "eye + direction(3) * magnitude(1e-4, 1e-2)"}}
      same-point: {set: {target: eye}}
    examples:
      - args: [[0, 65, 0], [10, 65, 0]]
        result: {position: [0, 65, 0], rotation: [0, -0.7071067811865476, 0, 0.7071067811865476]}
  two-frames:
    like: stored
    params: {f: frame, g: frame}
    returns: cframe
    let:
      position_scale: (length(f.position) + length(g.position)) * norm_drift(f.rotation)
      stored_size: position_scale
      rotation_scale: max(norm_drift(f.rotation), norm_drift(g.rotation))
    tolerance: composed-frame
    inputs:
      same-place: {set: {g: "frame_of(f.position * near(1), g.rotation)"}}
      same-rotation: {set: {g: "frame_of(g.position, choice(f.rotation, slerp_end(f.rotation)))"}}
      nearly-identity:
        set:
          slight: frame_of(direction(3) * choice(0, tiny(), magnitude(1e-4, 0.1)), axis_angle(direction(3), choice(0, tiny())))
          both: shuffled([f, slight])
          f: both[0]
          g: both[1]
  frame-product:
    like: two-frames
    summary: The frame g, read in the axes of f, as a frame of the world.
    math: (p_f + R_f\,p_g,\ R_f R_g)
    reference: mul
    examples:
      - args: [{position: [1, 0, 0], rotation: [0, 1, 0, 0]}, {position: [0, 0, -2], rotation: [0, 0, 0, 1]}]
        result: {position: [1, 0, 2], rotation: [0, 1, 0, 0]}

operations:
  new.xyz:
    like: stored
    summary: The unrotated frame at three coordinates.
    signature: "cframe(x: number, y: number, z: number): CFrame"
    names: [cframe]
    params: {x: number, y: number, z: number}
    returns: cframe
    gives: frame_of([x, y, z], [0, 0, 0, 1])
    let: {stored_size: "hypot(x, y, z)"}
    tolerance: exact
    examples:
      - {args: [0, 65, 0], result: {position: [0, 65, 0], rotation: [0, 0, 0, 1]}, source: Frames}

  new.position:
    like: stored
    summary: The unrotated frame at a point.
    signature: "cframe(position: Vector3): CFrame"
    params: {position: vector3}
    returns: cframe
    gives: frame_of(position, [0, 0, 0, 1])
    let: {stored_size: length(position)}
    tolerance: exact

  new.lookAt:
    like: look-from-point
    signature: "cframe(eye: Vector3, target: Vector3): CFrame"

  lookAt.static:
    like: look-from-point
    signature: "cframe.lookAt(eye: Vector3, target: Vector3): CFrame"

  lookAt.method:
    like: [frame-at, aimed, frame-look-at]
    summary: The frame left where it is, and turned to face a point, with +y as up.
    signature: "f:lookAt(target: Vector3): CFrame"
    params: {f: frame, target: vector3}
    limits: {says: The limits on length also apply to target - f.position., core: sized(length(target - f.position))}
    reference: turned_toward
    let:
      stored_size: 2 * stored_length(f)
      aim_error: 0 if strict else direction_error(length(forward), 24 * u * stored_length(f))
    rules:
      zero-forward:
        says: >-
          With no direction to face, there is no rotation. At core, where the rounding of the position could make or
          hide a direction, any unit rotation passes.
        basis: observed
        kind: policy
        when: aimless
        holds:
          - {what: the quaternion's length, value: length(answer.rotation), equals: 1, tolerance: unit-length}
      rounded-aim:
        says: The direction may be taken from the position as it is read back.
        basis: observed
        kind: maths
        level: core
        allows:
          plus: frame_of(0, min(2, aim_error * condition_number))
          why: The position's error turns forward by that over the distance to the target, and the roll by that over the sine too.
    inputs:
      near-vertical:
        set: {target: "f.position + turned([0, signed(1.0), 0], choice(0, tiny(), tiny())) * game_size()"}
        weight: 3
      edge-of-pole:
        set:
          f: frame_of([0, 0, 0], f.rotation)
          target: turned([0, signed(1.0), 0], (1e-3 if single else 1e-6) * magnitude(1, 30)) * game_size()
      nearby: {set: {target: "f.position + direction(3) * magnitude(1e-4, 1e-2)"}}
      same-point: {set: {f: "frame_of(f.position * choice(0, 1), f.rotation)", target: f.position}}

  angles:
    like: euler
    summary: The frame at the origin with a pitch, a yaw and a roll.
    signature: "cframe.angles(pitch: number, yaw: number, roll: number): CFrame"
    returns: cframe
    tolerance:
      roundings: 16
      of: frame_of(0, condition_number)
      why: The position is zero, and the rotation has the tolerance of quat.euler.

  identity:
    summary: The unrotated frame at the origin.
    signature: "cframe.identity: CFrame"
    returns: cframe
    gives: frame_of([0, 0, 0], [0, 0, 0, 1])
    tolerance: exact

  position:
    like: stored
    with: {rounded: stored_length(f)}
    summary: Where the frame is.
    signature: "f.position: Vector3"
    params: {f: frame}
    returns: vec3
    gives: f.position
    tolerance: exact

  rotation:
    summary: How the frame is turned, as a quaternion.
    signature: "f.rotation: Quat"
    params: {f: frame}
    returns: quat
    gives: unit(f.rotation)
    tolerance:
      roundings: 16
      of: norm_drift(f.rotation)
      why: A frame may keep its rotation normalised, or as a matrix.

  ${name}Vector:
    each:
      - {name: look, axis: [0, 0, -1], words: "faces, which is its own -z", symbol: "-R\\,e_z"}
      - {name: right, axis: [1, 0, 0], words: "has on its right, which is its own +x", symbol: "R\\,e_x"}
      - {name: up, axis: [0, 1, 0], words: "has out of its top, which is its own +y", symbol: "R\\,e_y"}
    summary: The direction that the frame ${words}.
    signature: "f.${name}Vector: Vector3"
    math: ${symbol}
    params: {f: frame}
    returns: vec3
    reference: ${name}_vector
    tolerance:
      roundings: 16
      of: norm_drift(f.rotation)
      why: It is a column of the rotation's matrix, a few products at size 1.
    rules:
      axes:
        says: Forward is -z, right is +x and up is +y.
        basis: observed
        kind: policy
    examples:
      - {args: [{position: [1, 2, 3], rotation: [0, 0, 0, 1]}], result: "${axis}"}

  mul:
    like: frame-product
    signature: "f * g: CFrame"

  toWorldSpace:
    like: frame-product
    signature: "f:toWorldSpace(g: CFrame): CFrame"

  toObjectSpace:
    like: two-frames
    summary: The world's frame g, as it is seen in the axes of f.
    signature: "f:toObjectSpace(g: CFrame): CFrame"
    math: f^{-1} g = (R_f^{-1} (p_g - p_f),\ R_f^{-1} R_g)
    properties:
      round-trip:
        says: toWorldSpace undoes it.
        kind: maths
        steps: {local: "toObjectSpace(f, g)", back: "toWorldSpace(f, local)"}
        holds:
          - what: the position that comes back
            value: back.position
            equals: g.position
            tolerance:
              roundings: 128
              of: position_scale
              why: The errors of two calls add over three components.
          - what: the rotation's distance from g's
            value: quat_distance(back.rotation, g.rotation)
            equals: 0
            tolerance: {roundings: 128, of: rotation_scale, why: The errors of two calls add over four components.}

  inverse:
    like: stored
    with: {rounded: "frame_of(stored_length(f), 0)"}
    summary: The frame that undoes this one.
    signature: "f:inverse(): CFrame"
    math: (-R^{-1} p,\ R^{-1})
    params: {f: frame}
    returns: cframe
    tolerance:
      roundings: 24
      of: frame_of(stored_length(f), norm_drift(f.rotation))
      why: The position is turned, which rounds at its own size, and the rotation is conjugated or transposed.
    properties:
      undoes:
        says: A frame times its inverse is the identity.
        kind: maths
        steps: {back: inverse(f), both: "mul(f, back)"}
        holds:
          - what: the product's position
            value: both.position
            equals: 0
            tolerance: {roundings: 128, of: stored_length(f), why: The errors of two calls add over three components.}
          - what: the product's distance from no rotation
            value: quat_distance(both.rotation, [0, 0, 0, 1])
            equals: 0
            tolerance: {roundings: 128, of: norm_drift(f.rotation), why: The errors of two calls add over four components.}

  lerp:
    like: [frame-rotations, slerp, stored]
    with:
      long_way: frame_of(result.position, slerp_long_way(q, r, t))
      shortcut: frame_of(0, straight_blend_error(q, r, t))
    summary: The frame a fraction t of the way from f to g. The position moves in a line, and the rotation as in slerp.
    signature: "f:lerp(g: CFrame, t: number): CFrame"
    math: (p_f + (p_g - p_f)\,t,\ \operatorname{slerp}(q_f, q_g, t))
    about: The slerp is that of `moud.quat.slerp`. Where the rotations are the same, it gives that rotation.
    params: {f: frame, g: frame, t: short_blend}
    let:
      stored_size: 2 * (abs(1 - t) * stored_length(f) + abs(t) * stored_length(g))
    returns: cframe
    tolerance:
      roundings: 16
      of: frame_of((abs(f.position) + abs(g.position)) * (1 + abs(t)) / 4, condition_number)
      plus: frame_of(0, 0 if strict else 2 * u / max(1 - abs_dot**2, 1e-3))
      why: The position has the tolerance of vec3.lerp, and the rotation that of quat.slerp.
    rules:
      end-points:
        says: t = 0 gives the position of f and t = 1 that of g, bit for bit.
        basis: documented
        kind: maths
        level: strict
        when: t == 0 or t == 1
        holds:
          - {what: the position, value: answer.position, equals: g.position if t else f.position}
    inputs:
      branch: {set: {g: "frame_of(g.position, slerp_end(f.rotation))"}, weight: 4}
      same: {set: {g: "frame_of(g.position, signed(f.rotation))"}}
      end-or-middle: {set: {t: "choice(0, 1, 1, 0.5)"}}
      half-turn: {set: {q: f.rotation, g: "frame_of(g.position, [-q.y, q.x, -q.w, q.z])"}}

  ${what}To${space}Space:
    each:
      - {what: point, space: World, other: Object, shifts: 1, is_point: true, math: 'p + R\,v', words: "A point in the frame's axes, as a point of the world."}
      - {what: point, space: Object, other: World, shifts: 1, is_point: true, math: "R^{-1}(v - p)", words: "A point of the world, in the frame's axes."}
      - {what: vector, space: World, other: Object, shifts: 0, is_point: false, math: 'R\,v', words: "A direction in the frame's axes, as a direction of the world. It is turned and never shifted."}
      - {what: vector, space: Object, other: World, shifts: 0, is_point: false, math: "R^{-1} v", words: "A direction of the world, in the frame's axes. It is turned and never shifted."}
    like: stored
    with: {rounded: size, has_position: "${is_point}"}
    summary: ${words}
    signature: "f:${what}To${space}Space(v: Vector3): Vector3"
    math: ${math}
    params: {f: frame, v: vector3}
    returns: vec3
    let:
      size: (length(v) + ${shifts} * length(f.position)) * norm_drift(f.rotation)
    tolerance:
      roundings: 24
      of: size
      why: Turning rounds at the vector's size. The position's size counts for a point, which is shifted, and not for a direction.
    inputs:
      near-the-frame: {set: {v: f.position * near(1)}}
    properties:
      round-trip:
        says: ${what}To${other}Space undoes it.
        kind: maths
        steps: {there: "self(f, v)", back: "${what}To${other}Space(f, there)"}
        holds:
          - what: the ${what} that comes back
            value: back
            equals: v
            tolerance: {roundings: 128, of: size, why: The errors of two calls add over three components.}
