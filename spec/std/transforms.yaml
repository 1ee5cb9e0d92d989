# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Transforms
summary: >-
  Translations, scales, rotations and mirrors as matrices: alone, or applied to a given matrix on either side. An id with
  `_2d` takes a 3x3 matrix as a transform of the plane. A given matrix is affine, since many libraries assume so.
prefix: std.${type}
# A matrix of `rows` x `columns` transforms `d` dimensions, and has a translation if it is `affine`.
family:
  - {type: mat2, as: "", rows: 2, columns: 2, d: 2, given: linear2, flat: true, solid: false, linear: true, affine: false}
  - {type: mat3, as: "", rows: 3, columns: 3, d: 3, given: linear3, flat: false, solid: true, linear: true, affine: false}
  - {type: mat3, as: _2d, rows: 3, columns: 3, d: 2, given: affine_mat3, flat: true, solid: false, linear: false, affine: true}
  - {type: mat4, as: "", rows: 4, columns: 4, d: 3, given: affine_mat4, flat: false, solid: true, linear: false, affine: true}
  - {type: affine2, as: "", rows: 2, columns: 3, d: 2, given: any_affine2, flat: true, solid: false, linear: false, affine: true}

functions:
  resized: {says: "The matrix cut down to so many rows and columns, or filled out from the identity.", reference: std.transforms.resized}
  one_then_other: {says: "The transform, of so many rows and columns, that applies one and then the other.", reference: std.transforms.then}
  about_pivot: {says: The transform that applies a block and leaves a pivot where it is., reference: std.transforms.about}
  translation_block: {says: The top rows of a translation., reference: std.transforms.translation}
  scale_block: {says: The diagonal matrix of a scale., reference: std.transforms.diagonal}
  turn_block: {says: "The turn by an angle from one axis toward another, in so many dimensions.", reference: std.transforms.plane_rotation}
  axis_turn_block: {says: The turn about an axis by an angle., reference: std.rotations.axis_angle_to_matrix}
  mirror_block: {says: The mirror through the origin that has this normal., reference: std.transforms.reflection}
  plane_mirror_block: {says: The top rows of the mirror in a plane., reference: std.transforms.plane_reflection}
  block_at:
    says: The top rows of the transform with this block and translation.
    params: [block, offset]
    gives: "[[*block[i], offset[i]] for i in range(len(block))]"
  homogeneous:
    says: The top rows of a transform, with its last row added.
    params: [top]
    gives: "[*top, [*[0 for _ in top], 1]]"
  top_block:
    says: The top left d x d block of a matrix.
    params: [m, d]
    gives: "[row[:d] for row in m[:d]]"
  offset_of:
    says: The translation of a transform.
    params: [m]
    gives: "[row[-1] for row in m[:len(m[0]) - 1]]"
  is_affine:
    says: Whether a square matrix's last row is the identity's.
    params: [m]
    gives: is_zero(m[-1][:-1]) and m[-1][-1] == 1
  turn_of2:
    says: The 2x2 matrix of an angle.
    params: [angle]
    gives: rotation_matrix(angle)
  turn_of3:
    says: The 3x3 matrix of a quaternion.
    params: [q]
    gives: quat_matrix(q)
  any_turn${d}:
    each: [{d: 2, rotation: turn_angle}, {d: 3, rotation: unit_quat}]
    says: Draws a rotation matrix.
    gives: turn_of${d}(draw('${rotation}'))
  stretched:
    says: The block with each column times its scale.
    params: [block, scale]
    gives: "[row * scale for row in block]"

domains:
  linear${d}:
    each: [{d: 2}, {d: 3}]
    type: mat${d}
    says: Entries up to 100 in size.
    core: biggest(value) <= 100
    draws:
      - {draw: "dense_matrix(${d})", weight: 5}
      - {draw: "stretched(any_turn${d}(), draw('signed_scale${d}'))", weight: 3}
      - round_matrix(${d})
  any_affine2:
    type: affine2
    says: Entries up to 10,000 in size.
    core: biggest(value) <= 1e4
    draws: ["block_at(draw('linear2'), draw('point2'))"]
  affine_mat${n}:
    each: [{n: 3, d: 2}, {n: 4, d: 3}]
    type: mat${n}
    says: Entries up to 10,000 in size, and the identity's last row.
    core: is_affine(value) and biggest(value) <= 1e4
    draws: ["homogeneous(block_at(draw('linear${d}'), draw('point${d}')))"]
  signed_scale${d}:
    each: [{d: 2}, {d: 3}]
    type: vec${d}
    says: A scale from 0.05 to 20 in size on each axis, of either sign.
    core: all(in_range(abs(part), 0.05, 20) for part in value)
    draws:
      - {draw: "draw('scale${d}')", weight: 4}
      - "[signed(game_scale()) for _ in range(${d})]"
  scale_factor:
    type: float
    says: A scale from 0.05 to 20 in size.
    core: in_range(abs(value), 0.05, 20)
    draws: [{draw: game_scale(), weight: 4}, signed(game_scale())]
  mirror_plane:
    type: plane
    says: A plane with a unit normal, up to 10,000 from the origin.
    core: abs(dot(value.normal, value.normal) - 1) <= 8 * u and abs(value.d) <= 1e4
    draws: ["{'normal': draw('unit3'), 'd': draw('scalar')}"]

templates:
  # A move sets `block`, its `formula`, and what libraries call it: a `noun` and a `verb`.
  move-alone:
    with: {applied: false}
    summary: The matrix that ${does}.
    math: ${formula}
    names: ["${noun}", "from_${noun}", "make_${noun}", "create_${noun}", "create_from_${noun}", "new_${noun}", "set_to_${noun}", "${noun}_matrix",
            "${verb}", "from_${verb}", "make_${verb}", "create_${verb}", "${verb}_make", "${noun}${d}d", "${verb}${d}d", "${verb}${d}d_make"]
    returns: ${type}
    gives: resized(${block}, ${rows}, ${columns})

  # Libraries disagree on which side is `pre` and which `local`, so both sides have all the names.
  move-applied:
    with: {applied: true}
    summary: The matrix that ${does}, ${order} doing what m does.
    math: ${product}, \quad ${formula}
    variant: {side: "${side}"}
    names: ["${verb}", "${past}", "pre${verb}", "pre_${verb}", "post_${verb}", "${verb}_local", "${past}_local", "${verb}_global",
            "append_${noun}", "prepend_${noun}", "${verb}${d}d", "${verb}_to", "${verb}_in_place", "${verb}_by"]
    returns: ${type}
    gives: one_then_other(*[${block}, m][::${step}], ${rows}, ${columns})

  translating:
    with: {noun: translation, verb: translate, past: translated, does: moves by an offset, block: translation_block(offset),
           formula: 'X p = p + t'}
    params: {m: &given {if: "${applied}", domain: "${given}"}, offset: "point${d}"}
  scaling:
    with: {noun: scaling, verb: scale, past: scaled, does: scales each axis, block: scale_block(scale),
           formula: 'X = \operatorname{diag}(s)'}
    names: [scale_aniso, nonuniform_scaling, from_nonuniform_scale]
    params: {m: *given, scale: "signed_scale${d}"}
  scaling-evenly:
    with: {noun: scaling, verb: scale, past: scaled, does: scales every axis alike, block: "scale_block([scale for _ in range(${d})])",
           formula: X p = s p}
    names: [uniform_scale, uniform_scaling, scale_uni, scale_uniform, scale2d_uni]
    params: {m: *given, scale: scale_factor}
  turning-in-the-plane:
    with: {noun: rotation, verb: rotate, past: rotated, does: turns counter-clockwise, block: "turn_block(angle, 0, 1, 2)",
           formula: 'X = \begin{bmatrix} \cos\theta & -\sin\theta \\ \sin\theta & \cos\theta \end{bmatrix}'}
    names: [from_angle]
    params: {m: *given, angle: turn_angle}
  turning-about-xyz:
    with: {noun: "rotation_${axis}", verb: "rotate_${axis}", past: "rotated_${axis}", does: "turns counter-clockwise about ${axis}",
           block: "turn_block(angle, (${index} + 1) % 3, (${index} + 2) % 3, 3)", formula: 'X = R_${axis}(\theta)'}
    names: ["from_${axis}_rotation", "create_from_${axis}_rotation", "from_angle_${axis}", "${axis}_rotation", "rot_${axis}"]
    params: {m: *given, angle: turn_angle}
  turning-about-an-axis:
    with: {noun: rotation, verb: rotate, past: rotated, does: turns counter-clockwise about an axis, block: "axis_turn_block(axis, angle)",
           formula: 'X = I \cos\theta + [a]_\times \sin\theta + a a^T (1 - \cos\theta)'}
    names: [axis_rotate, rotate_axis, rotate_axis_angle]
    params: {m: *given, angle: turn_angle, axis: unit3}
  mirroring:
    with: {noun: reflection, verb: reflect, past: reflected, does: mirrors along a normal through the origin, block: mirror_block(normal),
           formula: X = I - 2 n n^T}
    names: [mirror, mirrored, householder]
    params: {m: *given, normal: "unit${d}"}

operations:
  translation${as}:
    if: ${affine}
    like: [move-alone, translating, "std.${type}.translation${as}"]
    tolerance: exact
  translate${as}.${side}:
    if: ${affine}
    each:
      - &local {side: local, order: before, product: M X, step: 1}
      - &world {side: world, order: after, product: X M, step: -1}
    like: [move-applied, translating, "std.${type}.translate${as}.${side}"]

  scaling${as}:
    like: [move-alone, scaling, "std.${type}.scaling${as}"]
    names: [from_diagonal]
    tolerance: exact
  scale${as}.${side}:
    each: [*local, *world]
    like: [move-applied, scaling, "std.${type}.scale${as}.${side}"]

  uniform_scaling${as}:
    like: [move-alone, scaling-evenly, "std.${type}.uniform_scaling${as}"]
    tolerance: exact
  uniform_scale${as}.${side}:
    if: ${affine}
    each: [*local, *world]
    like: [move-applied, scaling-evenly, "std.${type}.uniform_scale${as}.${side}"]

  ${id}:
    each:
      - {id: "rotation${as}", move: turning-in-the-plane, has: "${flat}"}
      - {id: rotation_x, move: turning-about-xyz, has: "${solid}", axis: x, index: 0}
      - {id: rotation_y, move: turning-about-xyz, has: "${solid}", axis: y, index: 1}
      - {id: rotation_z, move: turning-about-xyz, has: "${solid}", axis: z, index: 2}
      - {id: "reflection${as}", move: mirroring, has: true}
    if: ${has}
    like: [move-alone, "${move}", "std.${type}.${id}"]

  rotate${as}.${side}:
    if: ${flat}
    each: [*local, *world]
    like: [move-applied, turning-in-the-plane, "std.${type}.rotate${as}.${side}"]

  rotate_${axis}.${side}:
    if: ${solid}
    each:
      - {<<: *local, axis: x, index: 0}
      - {<<: *world, axis: x, index: 0}
      - {<<: *local, axis: y, index: 1}
      - {<<: *world, axis: y, index: 1}
      - {<<: *local, axis: z, index: 2}
      - {<<: *world, axis: z, index: 2}
    like: [move-applied, turning-about-xyz, "std.${type}.rotate_${axis}.${side}"]

  rotate_axis.${side}:
    if: ${solid}
    each: [*local, *world]
    like: [move-applied, turning-about-an-axis, "std.${type}.rotate_axis.${side}"]

  reflect${as}.${side}:
    each: [*local, *world]
    like: [move-applied, mirroring, "std.${type}.reflect${as}.${side}"]
