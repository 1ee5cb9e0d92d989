# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Affine transforms
summary: >-
  Applying, inverting, composing and taking apart a 4x4 matrix, a 3x3 matrix as a transform of the plane, and a 2D affine
  transform, which is the top two rows of one.
prefix: std.${type}
family:
  - {type: mat3, as: _2d, rows: 3, columns: 3, d: 2, given: affine_mat3, any: any_mat3, square: true, solid: false, rotation: angle, turn: turn_angle}
  - {type: mat4, as: "", rows: 4, columns: 4, d: 3, given: affine_mat4, any: any_mat4, square: true, solid: true, rotation: quat, turn: unit_quat}
  - {type: affine2, as: "", rows: 2, columns: 3, d: 2, given: any_affine2, any: any_affine2, square: false, solid: false, rotation: angle, turn: turn_angle}

functions:
  composed: {says: "The top rows of the transform with a translation, a rotation and a scale.", reference: std.transforms.compose}
  decomposed: {says: "A transform's translation, rotation and scale.", reference: std.transforms.decompose}
  axis_lengths:
    says: The lengths of the first d axes of a transform.
    params: [m, d]
    gives: "[length(axis) for axis in transpose(top_block(m, d))]"
  is_unsheared:
    says: Whether the first d axes are square to each other to within rounding, with lengths from 0.05 to 20.
    params: [m, d]
    gives: all(in_range(size, 0.05, 20) for size in axis_lengths(m, d)) and is_orthonormal([row / axis_lengths(m, d) for row in top_block(m, d)])
  is_orthonormal:
    says: Whether a block is a rotation or a mirror to within rounding.
    params: [block]
    gives: biggest(transpose(block) @ block - identity_matrix(len(block))) <= 12 * u

domains:
  rigid_${type}:
    each: &transforms
      - {type: mat3, d: 2, last: is_affine(value), whole: homogeneous}
      - {type: mat4, d: 3, last: is_affine(value), whole: homogeneous}
      - {type: affine2, d: 2, last: "true", whole: ""}
    type: ${type}
    says: A rotation, and then a translation of up to 10,000.
    core: ${last} and biggest(value) <= 1e4 and is_orthonormal(top_block(value, ${d})) and expansion${d}(value, -1) > 0
    draws: ["${whole}(block_at(any_turn${d}(), draw('point${d}')))"]
  trs_${type}:
    each: *transforms
    type: ${type}
    says: A scale from 0.05 to 20 in size on each axis, then a rotation, then a translation of up to 10,000.
    core: ${last} and biggest(value) <= 1e4 and is_unsheared(value, ${d})
    draws: ["${whole}(block_at(stretched(any_turn${d}(), draw('signed_scale${d}')), draw('point${d}')))"]

tolerances:
  unscaled-axes:
    roundings: 64
    why: The axes are square to 12 roundings, and pass through a divide and a conversion or two, all at size 1.

templates:
  affine-product:
    summary: The product of two affine transforms, which applies b first and then a.
    math: A B
    params: {a: "${given}", b: "${given}"}
    returns: ${type}
    gives: one_then_other(b, a, ${rows}, ${columns})

  affine-determinant:
    summary: The determinant of an affine transform, which is its block's.
    math: \det B
    params: {m: "${given}"}
    returns: float
    gives: expansion${d}(m, -1)

  affine-inverse:
    like: invertible
    with: {n: "${d}"}
    summary: The affine transform that undoes this one.
    math: p \mapsto B^{-1} p - B^{-1} t
    params: {m: "${given}"}
    returns: ${type}
    reference: std.transforms.inverse_affine
    inputs:
      small: {set: {m: "resized(block_at(any_turn${d}() * uniform(0.05, 0.1), draw('point${d}')), ${rows}, ${columns})"}}
      plain: {weight: 3, set: {m: "resized(block_at(dense_matrix(${d}), draw('point${d}')), ${rows}, ${columns})"}}

  # These two expect the matrix `m`, in ${d} dimensions.
  scaled-rotation:
    rules:
      mirror-image:
        says: A mirror image has no one rotation until a scale is chosen to be negative.
        basis: open
        when: expansion${d}(m, -1) < 0
      uneven-scale:
        says: Each axis is divided by its own length first.
        basis: documented
        when: max(axis_lengths(m, ${d})) > 1.01 * min(axis_lengths(m, ${d}))
  scale-of:
    summary: The length of each axis.
    math: s_j = \lVert M e_j \rVert
    names: [scale, scaling, get_scaling, extract_scale, decompose_scale, decompose_scalev, set_from_matrix_scale, lossy_scale, to_scale]
    returns: vec${d}
    gives: axis_lengths(m, ${d})
    rules:
      mirror-image:
        says: Any of a mirror image's scales may be negative.
        basis: documented
        when: expansion${d}(m, -1) < 0
        free: true
        holds: [{what: the scales' sizes, value: abs(answer), equals: "axis_lengths(m, ${d})", tolerance: auto}]

operations:
  transform_point${as}:
    like: std.${type}.transform_point${as}
    summary: The point moved by the transform, with no divide. A square matrix's last row is ignored.
    math: B p + t
    names: ["*", mul, mulv, multiply, transform, transform_point, "transform_point${d}", transform_position, transform_pos, "transform_${type}",
            transform_mat2d, mul_point, mul_position, multiply_point, multiply_point3x4, apply, apply_matrix, "apply_matrix${columns}", apply_to_point, xform]
    params: {m: "${any}", point: "point${d}"}
    returns: vec${d}
    gives: m[:${d}] @ [*point, 1]

  project_point${as}:
    if: ${square}
    like: std.${type}.project_point${as}
    summary: The point times the matrix, divided by the w that results.
    math: (x, w) = M (p, 1), \quad x / w
    names: ["*", mul, multiply, transform, transform_point, "transform_${type}", multiply_point, apply, apply_matrix, "apply_matrix${columns}", apply_to_vector,
            project_point, "project_point${d}", transform_coord, transform_coordinate, transform_coordinates, transform_perspective, transform_project, mul_project]
    params: {m: "${any}", point: "point${d}"}
    returns: vec${d}
    let: {w: "dot(m[-1], [*point, 1])"}
    reference: std.transforms.project_point
    rules:
      at-infinity:
        says: Where w is near 0, the point is at infinity, and libraries differ.
        basis: open
        when: abs(w) < 1e-3 * max(1, dot(abs(m[-1]), abs([*point, 1])))
      negative-w: {says: A negative w changes the signs., basis: documented, when: w < 0}

  transform_direction${as}:
    like: std.${type}.transform_direction${as}
    summary: The vector scaled and turned by the transform, and not moved.
    math: B v
    names: [transform_direction, transform_dir, transform_vector, "transform_vector${d}", transform_normal, multiply_vector, mul_direction, mul_vector,
            rotate, rotate_vector, basis_xform, transform_mat4_upper3x3, apply_to_vector]
    params: {m: "${any}", v: "point${d}"}
    returns: vec${d}
    gives: top_block(m, ${d}) @ v

  inverse_transform_point${as}:
    like: std.${type}.inverse_transform_point${as}
    summary: The point that a rotation and translation take to this one.
    math: R^T (p - t)
    names: ["*", inv_transform_point, inverse_transform, xform_inv]
    params: {m: "rigid_${type}", point: "point${d}"}
    returns: vec${d}
    gives: (point - offset_of(m)) @ top_block(m, ${d})

  multiply_affine:
    if: ${square}
    like: [affine-product, "std.${type}.multiply_affine"]
    names: [mul, mul_affine, affine_mul, mul_transform]

  determinant_affine:
    if: ${square}
    like: [affine-determinant, "std.${type}.determinant_affine"]
    names: [affine_determinant, basis_determinant, "determinant${d}x${d}"]

  inverse_affine:
    if: ${square}
    like: [affine-inverse, "std.${type}.inverse_affine"]
    names: [affine_inverse, invert_affine, inv_affine, inverse_transform]

  inverse_rigid:
    like: std.${type}.inverse_rigid
    summary: The transform that undoes a rotation and a translation.
    math: p \mapsto R^T p - R^T t
    names: [rigid_inverse, invert_rigid, inv_tr, fast_inverse, fastinverse, inverse_fast, inv_fast, invert_orthonormal, orthonormal_inverse, inv_look_at, inverse_transform]
    params: {m: "rigid_${type}"}
    returns: ${type}
    reference: std.transforms.inverse_rigid

  get_translation${as}:
    like: std.${type}.get_translation${as}
    summary: Where the transform takes the origin.
    math: t
    names: [translation, get_translation, extract_translation, position, get_position, get_origin, set_from_matrix_position]
    params: {m: "${given}"}
    returns: vec${d}
    gives: offset_of(m)
    tolerance: exact

  set_translation${as}:
    like: std.${type}.set_translation${as}
    summary: The transform with its translation replaced.
    math: p \mapsto B p + t
    names: [set_translation, with_translation, set_position, set_origin]
    params: {m: "${given}", translation: "point${d}"}
    returns: ${type}
    gives: resized(block_at(top_block(m, ${d}), translation), ${rows}, ${columns})
    tolerance: exact

  scaling_about${as}:
    like: std.${type}.scaling_about${as}
    summary: The matrix that scales each axis and leaves a pivot where it is.
    math: p \mapsto c + \operatorname{diag}(s)(p - c)
    names: [scaling, create_scale, scale_around, scale_at, scaling_about]
    params: {scale: "signed_scale${d}", center: "point${d}"}
    returns: ${type}
    gives: resized(about_pivot(scale_block(scale), center), ${rows}, ${columns})

  from_rotation_translation${as}:
    like: std.${type}.from_rotation_translation${as}
    summary: The matrix that turns and then moves.
    math: T R
    names: [from_rotation_translation, from_angle_translation, translation_rotate, from_translation_rotation, rotation_translation]
    params: {rotation: "${turn}", translation: "point${d}"}
    returns: ${type}
    gives: resized(composed(translation, rotation, [1 for _ in translation]), ${rows}, ${columns})

  compose${as}:
    like: std.${type}.compose${as}
    summary: The matrix that scales, then turns, then moves.
    math: T R S
    names: [compose, trs, from_trs, recompose, from_rotation_translation_scale, from_scale_rotation_translation, from_scale_angle_translation,
            translation_rotate_scale, from_translation_rotation_scale]
    params: {translation: "point${d}", rotation: "${turn}", scale: "signed_scale${d}"}
    returns: ${type}
    gives: resized(composed(translation, rotation, scale), ${rows}, ${columns})

  decompose${as}:
    like: std.${type}.decompose${as}
    summary: A translation, a rotation and a scale that compose to the matrix.
    math: M = T R S
    names: [decompose, to_trs, to_scale_rotation_translation, to_scale_angle_translation]
    params: {m: "trs_${type}"}
    returns: {fields: {translation: "vec${d}", rotation: "${rotation}", scale: "vec${d}"}}
    reference: std.transforms.decompose
    let: {sizes: "axis_lengths(m, ${d})"}
    rules:
      rebuilds:
        says: Any parts that rebuild the matrix pass, so any of a mirror image's scales may be the negative one.
        basis: documented
        free: true
        holds:
          - {what: the translation, value: answer.translation, equals: offset_of(m), tolerance: auto}
          - {what: the scales' sizes, value: abs(answer.scale), equals: sizes, tolerance: auto}
          - what: the axes that the rotation and the scales' signs give
            value: stretched(turn_of${d}(answer.rotation), [sign(part) for part in answer.scale])
            equals: stretched(top_block(m, ${d}), 1 / sizes)
            tolerance: unscaled-axes
          - {if: "${solid}", what: the quaternion's length, value: length(answer.rotation), equals: 1, tolerance: unscaled-axes}
    inputs:
      mirror-image: {set: {m: "resized(block_at(stretched(any_turn${d}(), -abs(draw('scale${d}')) * shuffled([1, *[-1 for _ in range(${d} - 1)]])), draw('point${d}')), ${rows}, ${columns})"}}
      swapped-axes: {set: {m: "resized(block_at(stretched(shuffled(identity_matrix(${d})), [signed(game_scale()) for _ in range(${d})]), draw('point${d}')), ${rows}, ${columns})"}}
      plain: {weight: 2, set: {m: "draw('trs_${type}')"}}
    properties:
      composes-back:
        says: Composing the parts gives the matrix back.
        steps: {parts: self(m), back: "std.${type}.compose${as}(parts.translation, parts.rotation, parts.scale)"}
        holds:
          - what: the composed matrix
            value: back
            equals: m
            tolerance: {roundings: 96, of: biggest(m), why: The errors of two calls add.}

  get_scale${as}:
    like: [scale-of, "std.${type}.get_scale${as}"]
    names: [get_scale]
    params: {m: "trs_${type}"}

  get_rotation${as}:
    like: [scaled-rotation, "std.${type}.get_rotation${as}"]
    summary: The rotation of a matrix that may also scale.
    math: R = B \operatorname{diag}(s)^{-1}
    names: [get_rotation, extract_rotation, decompose_rotation, get_rotation_quaternion, get_unnormalized_rotation]
    params: {m: "trs_${type}"}
    returns: ${rotation}
    gives: decomposed(m).rotation
    tolerance: unscaled-axes
