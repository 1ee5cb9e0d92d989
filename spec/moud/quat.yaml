# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Moud rotations
summary: >-
  A Quat is a rotation with no position, written [x, y, z, w] and multiplied by Hamilton's rule.
  q and -q are the same rotation, and either passes.
manual: Moud, Math
language: luau
prefix: moud.quat
source: Rotations

library_types:
  Quat:
    type: quat
    about: |
      A unit quaternion q = [x, y, z, w], with the vector part a = (x, y, z), turns a vector v to
      `v + 2 * w * cross(a, v) + 2 * cross(a, cross(a, v))`. Its inverse is [-x, -y, -z, w]. A turn by t about the
      unit axis n, counter-clockwise as seen from the tip of n, has a = `n * sin(t / 2)` and w = `cos(t / 2)`.

operations:
  identity:
    summary: No rotation at all.
    signature: "quat.identity: Quat"
    math: (0, 0, 0, 1)
    returns: quat
    gives: [0, 0, 0, 1]
    tolerance: exact

  axisAngle:
    summary: A right-handed turn about an axis.
    signature: "quat.axisAngle(axis: Vector3, angle: number): Quat"
    math: \left(\operatorname{unit}(\text{axis}) \sin\frac{\text{angle}}{2},\ \cos\frac{\text{angle}}{2}\right)
    params: {axis: vector3, angle: radians}
    returns: quat
    tolerance:
      roundings: 16
      of: 1 + angle_roundings(angle) / 16
      why: >-
        Each component is a sine or a cosine times a normalised axis, at size 1. At core the angle may itself take
        a few roundings, as it does in a rotation vector.
    rules:
      zero-axis:
        says: A zero axis names no turn, and the original answers with a quaternion that is not a rotation.
        basis: open
        when: is_zero(axis)
      any-length:
        says: The axis may have any length.
        basis: observed
        kind: policy
        when: abs(dot(axis, axis) - 1) > 8 * u
    inputs:
      unit-axis: {set: {axis: "choice(direction(3), on_axis(3))"}}
    examples:
      - args: [[0, 1, 0], 1.5707963267948966]
        result: [0, 0.7071067811865475, 0, 0.7071067811865476]
        says: A quarter turn about the up axis.
        source: Rotations
      - {args: [[0, 0, 0], 1], open: true}

  euler:
    like: euler
    summary: The rotation with a pitch, a yaw and a roll.
    signature: "quat.euler(pitch: number, yaw: number, roll: number): Quat"
    returns: quat
    tolerance:
      roundings: 16
      of: condition_number
      why: >-
        Each component is a few products of sines and cosines, or comes back from a matrix, all at size 1.
        At core each angle may itself take a rounding or two.
    examples:
      - {args: [1.5707963267948966, 1.5707963267948966, 0], result: [0.5, 0.5, -0.5, 0.5]}

  lookAt:
    like: look-at
    with: {turn: answer, placed: false}
    summary: The rotation that faces along forward, with its top as near to up as it can be.
    signature: "quat.lookAt(forward: Vector3, up: Vector3?): Quat"
    params:
      forward: vector3
      up: {domain: vector3, default: [0, 1, 0]}
    returns: quat
    tolerance:
      roundings: 16
      of: condition_number
      why: The roll comes from forward x up, so a rounding of either moves it by that over the sine between them.
    rules:
      zero-up:
        says: A zero up gives no way to choose the roll.
        basis: open
        when: is_zero(up)
    inputs:
      upright: {set: {up: "turned([0, 1.0, 0], choice(0, 0, tiny()))"}}
      near-pole: {set: {forward: "turned(signed(unit(up)), tiny()) * game_size()", up: up}, weight: 2}
      short: {rare: true, weight: 10, set: {up: "direction(3) * uniform(1.05e-4, 2e-4)", forward: "turned(up, magnitude(0.01, 3))"}}
      near-vertical: {set: {up: "[0, 1, 0]", forward: "turned(signed(up), choice(0, tiny(), tiny())) * game_size()"}}
      edge-of-pole:
        set: {up: "unit(up) * uniform(1, 3)", forward: "turned(signed(up), (1e-3 if single else 1e-6) * magnitude(1, 30))"}
      along-up: {set: {up: "choice(on_axis(3), [round_number() for _ in up])", forward: "up * signed(choice(1, 2, 3))"}}
      on-axes: {set: {forward: "turned(on_axis(3), choice(0, tiny()))", up: on_axis(3)}}
    properties:
      faces-forward:
        says: The rotation takes -z to the forward direction.
        kind: maths
        when: not is_zero(forward) and sine_from_up > 0.1 and not any_roll
        steps: {q: "lookAt(forward, up)", facing: "rotate(q, [0, 0, -1])"}
        holds:
          - what: the turned -z axis
            value: facing
            equals: unit(forward)
            tolerance: {roundings: 96, of: condition_number, why: "A quaternion's error turns a vector by twice as much, and rotate adds its own."}
    examples:
      - {args: [[1, 0, 0], [0, 1, 0]], result: [0, -0.7071067811865476, 0, 0.7071067811865476]}
      - {args: [[0, 0, 0], [0, 1, 0]], result: [0, 0, 0, 1]}
      - {args: [[1, 0, 0], [0, 0, 0]], open: true}

  fromTo:
    like: vector-pair
    summary: The shortest turn that takes the first direction onto the second.
    signature: "quat.fromTo(a: Vector3, b: Vector3): Quat"
    math: \left(\operatorname{unit}(a \times b)\,\sin\frac\theta2,\ \cos\frac\theta2\right),\quad \theta = \angle(a, b)
    params: {a: vector3, b: vector3}
    returns: quat
    let:
      sine: length(cross(unit(a), unit(b)))
      from_parallel: atan2(sine, dot(unit(a), unit(b)))
      from_opposite: atan2(sine, -dot(unit(a), unit(b)))
      snap: 2e-3 if single else 4.5e-5
    tolerance:
      roundings: 16
      of: 1 + 1 / max(from_opposite, u)
      why: Near opposite the axis is a short cross product, so a rounding moves it by that over the angle left.
    rules:
      zero-vector:
        says: If either vector is zero, there is no rotation.
        basis: observed
        kind: policy
        when: is_zero(a) or is_zero(b)
        exactly: [0, 0, 0, 1]
      opposite:
        says: >-
          Within 4.5e-5 rad of opposite (f32: 2e-3) the axis is free. The answer is a unit rotation that takes
          the first direction onto the second; at core it may snap to a half turn.
        basis: observed
        kind: maths
        when: from_opposite <= snap
        free: true
        holds: &lands
          - {what: the quaternion's length, value: length(answer), equals: 1, tolerance: unit-length}
          - what: the turned first direction
            value: quat_rotate(answer, unit(a))
            equals: unit(b)
            tolerance:
              roundings: 32
              of: 1 if strict else 1 + 1 / max(from_opposite, sqrt(u))
              plus: 0 if strict or from_opposite > 1.001 * snap else from_opposite
              why: >-
                At core, 1 + dot may cancel, which costs a few roundings over the angle left until nothing is
                left of it, and a snap misses by that angle.
      near-opposite:
        says: Near opposite the axis is sensitive, but the answer still has length 1 and lands on the second direction.
        basis: documented
        kind: maths
        when: snap < from_opposite < 0.1
        holds: *lands
      snap-shortcut:
        says: "Within 4.5e-5 rad of parallel (f32: 2e-3), no turn at all passes."
        basis: observed
        kind: maths
        level: core
        when: from_parallel <= snap
        allows: {plus: from_parallel / 2, why: That is the size of the quaternion that is dropped.}
    inputs:
      edge-of-snap:
        set: {b: "turned(signed(unit(a)), (2e-3 if single else 4.5e-5) * choice(uniform(0.9, 1.3), magnitude(1, 30))) * game_size()"}
        weight: 2
      unit-opposite: {set: {a: "choice(direction(3), turned(on_axis(3), choice(0, tiny())))", b: -a}}
      opposite-on-a-diagonal: {set: {a: "[choice(1.0, 1.0, 1.0, -1.0, 0.0) for _ in a] * signed(game_size())", b: -a}}
    properties:
      lands:
        says: Rotating the first direction by the answer gives the second.
        kind: maths
        when: not is_zero(a) and not is_zero(b) and min(from_parallel, from_opposite) > 0.1
        steps: {q: "fromTo(a, b)", landed: "rotate(q, unit(a))"}
        holds:
          - what: the turned direction
            value: landed
            equals: unit(b)
            tolerance:
              roundings: 96
              of: 1 + 1 / from_opposite
              why: A quaternion's error turns a vector by twice as much, and rotate adds its own.
    examples:
      - {args: [[1, 0, 0], [0, 0, -1]], result: [0, 0.7071067811865476, 0, 0.7071067811865476], source: Rotations}

  slerp:
    like: slerp
    with: {long_way: "slerp_long_way(q, r, t)", shortcut: "straight_blend_error(q, r, t)"}
    summary: The rotation a fraction t of the way from q to r, turning at an even speed.
    signature: "q:slerp(r: Quat, t: number): Quat"
    math: \frac{\sin((1 - t)\theta)\,q + \sin(t\theta)\,r}{\sin\theta},\quad \cos\theta = q \cdot r \ge 0
    params: {q: rotation, r: rotation, t: short_blend}
    returns: quat
    tolerance:
      roundings: 16
      of: condition_number
      plus: 0 if strict else 2 * u / max(1 - abs_dot**2, 1e-3)
      why: >-
        Two weights, each a ratio of sines, grow with t. At core the divisor may be sqrt(1 - dot^2), which
        loses a rounding over its square until the straight blend takes over.
    inputs:
      branch: {set: {r: slerp_end(q)}, weight: 4}
      same: {set: {r: signed(q)}}
      end-or-middle: {set: {t: "choice(0, 1, 0.5)"}}
      half-turn: {set: {r: "[-q.y, q.x, -q.w, q.z]"}}
    properties:
      even-speed:
        says: Equal steps of t turn through equal angles.
        kind: maths
        given: {t: "uniform(0, 0.5)", step: "uniform(0.05, 0.25)"}
        when: 0.01 < abs_dot < 0.99
        steps: {first: "slerp(q, r, t)", second: "slerp(q, r, t + step)", third: "slerp(q, r, t + 2 * step)"}
        holds:
          - what: the second step's size
            value: quat_distance(second, third)
            equals: quat_distance(first, second)
            tolerance: {roundings: 1024, of: condition_number, why: "Four errors of four components each, with the divisor's loss at core."}
    examples:
      - args: [[0, 0, 0, 1], [0, 0.7071067811865476, 0, 0.7071067811865476], 0.5]
        result: [0, 0.3826834323650898, 0, 0.9238795325112867]

  inverse:
    summary: The rotation that undoes this one.
    signature: "q:inverse(): Quat"
    math: (-x, -y, -z, w)
    params: {q: rotation}
    returns: quat
    tolerance:
      roundings: 12
      of: norm_drift(q)
      why: The conjugate may or may not be divided by the squared length, which is 1 only to within rounding.
    properties:
      undoes:
        says: A rotation times its inverse is no rotation.
        kind: maths
        steps: {back: inverse(q), both: "mul(q, back)"}
        holds:
          - what: the product's distance from no rotation
            value: quat_distance(both, [0, 0, 0, 1])
            equals: 0
            tolerance: {roundings: 64, of: norm_drift(q), why: The errors of two calls add over four components.}

  rotate:
    summary: The vector turned by the rotation.
    signature: "q:rotate(v: Vector3): Vector3"
    math: q\,v\,q^{-1}
    params: {q: rotation, v: vector3}
    returns: vec3
    tolerance:
      roundings: 24
      of: length(v) * norm_drift(q)
      why: Two cross products, or a matrix, round at the vector's size, and the quaternion's own length comes in twice.
    inputs:
      along-the-axis: {set: {v: "turned(unit(q[:3]), choice(0, tiny())) * signed(game_size())"}}
    examples:
      - {args: [[0.5, 0.5, 0.5, 0.5], [1, 0, 0]], result: [0, 1, 0]}

  mul:
    summary: The two rotations one after the other.
    signature: "q:mul(r: Quat): Quat"
    math: (q_w \vec r + r_w \vec q + \vec q \times \vec r,\ q_w r_w - \vec q \cdot \vec r)
    params: {q: rotation, r: rotation}
    returns: quat
    tolerance:
      roundings: 16
      of: max(norm_drift(q), norm_drift(r))
      why: Each component is four products at size 1, and the answer may or may not be normalised.
    rules:
      order:
        says: q:mul(r) turns by r first, and then by q.
        basis: observed
        kind: maths
        when: not is_zero(cross(q[:3], r[:3]))
    inputs:
      undone-or-repeated: {set: {r: "signed(unit(turned(choice(q, q * [-1, -1, -1, 1]), choice(0, tiny()))))"}}
      same-axis: {set: {axis: on_axis(3), q: "axis_angle(axis, uniform(-7, 7))", r: "axis_angle(axis, uniform(-7, 7))"}}
    properties:
      composes:
        says: Turning by the product is turning by r and then by q.
        basis: observed
        kind: maths
        given: {v: direction(3)}
        steps: {both: "mul(q, r)", at_once: "rotate(both, v)", first: "rotate(r, v)", in_turn: "rotate(q, first)"}
        holds:
          - what: the vector turned by the product
            value: at_once
            equals: in_turn
            tolerance: {roundings: 192, of: "max(norm_drift(q), norm_drift(r))", why: The errors of four calls add.}
    examples:
      - {args: [[1, 0, 0, 0], [0, 1, 0, 0]], result: [0, 0, 1, 0]}
