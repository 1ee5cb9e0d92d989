# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Transforms of one size
summary: What only a 2D affine transform, a 3x3 matrix or a 4x4 matrix has.
prefix: std

functions:
  unscaled_block: {says: "The top left d x d block, with each axis made unit.", reference: std.transforms.unscaled}

domains:
  scaled_rotation3:
    type: mat3
    says: A scale from 0.05 to 20 in size on each axis, and then a rotation.
    core: is_unsheared(value, 3)
    draws: ["stretched(any_turn3(), draw('signed_scale3'))"]

tolerances:
  about-the-center:
    auto: true
    of: length(center)
    why: The pivot is taken away and put back, which rounds at its size however small the turn or the change.

templates:
  affine2-sizes:
    with: {type: affine2, given: any_affine2, rows: 2, columns: 3, d: 2, n: 2}

operations:
  affine2.identity:
    like: std.affine2.identity
    summary: The transform that changes nothing.
    math: p \mapsto p
    names: [make_identity, set_identity, create_identity]
    returns: affine2
    gives: identity_matrix(3)[:2]
    tolerance: exact

  affine2.multiply:
    like: [affine-product, affine2-sizes, std.affine2.multiply]
    names: ["*", "@", mul, mult, concat, concatenate]

  affine2.determinant:
    like: [affine-determinant, affine2-sizes, std.affine2.determinant]
    names: [det, get_determinant, basis_determinant]

  affine2.inverse:
    like: [affine-inverse, affine2-sizes, std.affine2.inverse]
    names: [invert, inv, inverted, affine_inverse, try_invert]

  affine2.${name}:
    each:
      - {name: add, gives: a + b, math: A + B, says: sum, names: ["+", plus]}
      - {name: subtract, gives: a - b, math: A - B, says: difference, names: ["-", sub, minus]}
    like: std.affine2.${name}
    summary: The ${says} of two transforms, entry by entry.
    math: ${math}
    names: ${names}
    params: {a: any_affine2, b: any_affine2}
    returns: affine2
    gives: ${gives}

  affine2.multiply_scalar:
    like: std.affine2.multiply_scalar
    summary: Every entry times a number.
    math: s M
    names: ["*", mul, multiply, mul_scalar]
    params: {m: any_affine2, s: scalar}
    returns: affine2
    gives: m * s

  affine2.negate:
    like: std.affine2.negate
    summary: The transform with every sign changed.
    math: -M
    names: ["-", neg]
    params: {m: any_affine2}
    returns: affine2
    gives: -m
    tolerance: exact

  affine2.lerp:
    like: [entries-blended, affine2-sizes, std.affine2.lerp]

  # Any block is given, so that an inverse which forgets to divide by the determinant does not pass for this.
  affine2.inverse_by_transpose:
    like: std.affine2.inverse_by_transpose
    summary: The rigid inverse's formula on any transform. Some libraries call it the inverse, beside an affine inverse.
    math: p \mapsto B^T p - B^T t
    names: [inverse]
    params: {m: any_affine2}
    returns: affine2
    reference: std.transforms.inverse_rigid

  mat3.from_affine2:
    like: std.mat3.from_affine2
    summary: The transform with its last row written out.
    math: \begin{bmatrix} B & t \\ 0 & 1 \end{bmatrix}
    names: [from_mat2d, to_mat3]
    params: {m: any_affine2}
    returns: mat3
    gives: homogeneous(m)
    tolerance: exact

  ${type}.rotation_about${as}:
    each: [{type: affine2, as: "", rows: 2}, {type: mat3, as: _2d, rows: 3}]
    like: std.${type}.rotation_about${as}
    summary: The matrix that turns counter-clockwise about a pivot.
    math: p \mapsto c + R(\theta)(p - c)
    names: [rotation, create_rotation, rotation_about, rotation_around, rotate_around, rotate_at]
    params: {angle: turn_angle, center: point2}
    returns: ${type}
    gives: resized(about_pivot(turn_block(angle, 0, 1, 2), center), ${rows}, 3)
    tolerance: about-the-center

  mat3.rotate_axes_2d:
    like: std.mat3.rotate_axes_2d
    summary: What m does, seen from axes that are turned counter-clockwise, as for texture coordinates. Points turn clockwise.
    math: R(-\theta)\,M
    names: [rotate]
    params: {m: affine_mat3, angle: turn_angle}
    returns: mat3
    gives: one_then_other(m, turn_block(-angle, 0, 1, 2), 3, 3)

  mat4.rotation_${axis}_about:
    each: [{axis: x, first: 1, second: 2}, {axis: y, first: 2, second: 0}, {axis: z, first: 0, second: 1}]
    like: std.mat4.rotation_${axis}_about
    summary: The matrix that turns counter-clockwise about the line along ${axis} through a pivot.
    math: p \mapsto c + R_${axis}(\theta)(p - c)
    names: ["rotation_${axis}", "create_rotation_${axis}"]
    params: {angle: turn_angle, center: point3}
    returns: mat4
    gives: homogeneous(about_pivot(turn_block(angle, ${first}, ${second}, 3), center))
    tolerance: about-the-center

  mat4.rotation_about:
    like: std.mat4.rotation_about
    summary: The matrix that turns counter-clockwise about an axis through a pivot.
    math: p \mapsto c + R(a, \theta)(p - c)
    names: [rotate_atm, rotation_around, rotation_at]
    params: {center: point3, angle: turn_angle, axis: unit3}
    returns: mat4
    gives: homogeneous(about_pivot(axis_turn_block(axis, angle), center))
    tolerance: about-the-center

  mat4.rotate_about:
    like: std.mat4.rotate_about
    summary: The matrix that turns about an axis through a pivot, before doing what m does.
    math: M\,T(c)\,R(a, \theta)\,T(-c)
    names: [rotate_at, rotate_around]
    params: {m: affine_mat4, center: point3, angle: turn_angle, axis: unit3}
    returns: mat4
    gives: one_then_other(about_pivot(axis_turn_block(axis, angle), center), m, 4, 4)
    tolerance: {auto: true, of: "length(center) * biggest(top_block(m, 3))", why: "The pivot is taken away and put back, and m scales that rounding."}

  mat4.rotation_clockwise:
    like: std.mat4.rotation_clockwise
    summary: The matrix that turns clockwise about an axis, which some libraries call left-handed.
    math: R(a, -\theta)
    names: [rotate_lh, rotation_lh]
    params: {angle: turn_angle, axis: unit3}
    returns: mat4
    gives: resized(axis_turn_block(axis, -angle), 4, 4)

  mat4.plane_reflection:
    like: std.mat4.plane_reflection
    summary: The matrix that mirrors in a plane.
    math: p \mapsto p - 2 (n \cdot p + d)\,n
    names: [reflection, create_reflection, make_reflection, reflect, mirror]
    params: {plane: mirror_plane}
    returns: mat4
    gives: homogeneous(plane_mirror_block(plane))

  mat4.transform_unit_direction:
    like: std.mat4.transform_unit_direction
    summary: The direction scaled and turned by the transform, and made unit again.
    math: B v / \lVert B v \rVert
    names: [transform_direction]
    params: {m: trs_mat4, v: unit3}
    returns: vec3
    gives: unit(top_block(m, 3) @ v)

  mat${n}.rotate_vector:
    each: [{n: 3, given: scaled_rotation3}, {n: 4, given: trs_mat4}]
    like: [scaled-rotation, "std.mat${n}.rotate_vector"]
    with: {d: 3}
    summary: The vector turned by a matrix's rotation, without its scale.
    math: B \operatorname{diag}(s)^{-1} v
    names: [rotate, "rotate_m${n}"]
    params: {m: "${given}", v: point3}
    returns: vec3
    gives: unscaled_block(m, 3) @ v

  mat4.transform_normal:
    like: std.mat4.transform_normal
    summary: The normal of a surface that the transform has moved.
    math: B^{-T} n
    names: [apply_normal_matrix]
    params: {m: trs_mat4, normal: unit3}
    returns: vec3
    gives: normal @ matrix_inverse(top_block(m, 3))
    rules:
      made-unit: {says: The answer may be made unit., basis: documented, also: unit(result)}

  mat4.normal_matrix:
    like: [invertible, std.mat4.normal_matrix]
    with: {n: 3}
    summary: The 3x3 matrix that carries normals as the transform carries points.
    math: B^{-T}
    names: [normal, normal_from_mat4, get_normal_matrix, to_normal_matrix]
    params: {m: affine_mat4}
    returns: mat3
    reference: std.transforms.normal_matrix

  mat4.max_scale:
    like: std.mat4.max_scale
    summary: The length of the longest axis.
    math: \max_j \lVert M e_j \rVert
    names: [get_max_scale_on_axis, get_max_scale]
    params: {m: trs_mat4}
    returns: float
    gives: max(axis_lengths(m, 3))

  mat4.without_translation:
    like: std.mat4.without_translation
    summary: The transform with its translation taken away.
    math: p \mapsto B p
    names: [clear_translation, remove_translation, get_rotation, get_rotation_matrix]
    params: {m: affine_mat4}
    returns: mat4
    gives: resized(top_block(m, 3), 4, 4)
    tolerance: exact

  mat4.without_scale:
    like: scaled-rotation
    with: {d: 3}
    summary: The transform with its scale taken away. It keeps its rotation and translation.
    math: p \mapsto B \operatorname{diag}(s)^{-1} p + t
    names: [clear_scale, remove_scale, remove_scaling, get_matrix_without_scale]
    params: {m: trs_mat4}
    returns: mat4
    gives: m - resized(top_block(m, 3), 4, 4) + resized(unscaled_block(m, 3), 4, 4)
    examples:
      - args: [[[1.2, -2.4, 0, 5], [1.6, 1.8, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]]
        result: [[0.6, -0.8, 0, 5], [0.8, 0.6, 0, 6], [0, 0, 1, 7], [0, 0, 0, 1]]
      - {args: [[[-2, 0, 0, 5], [0, 3, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], open: true}

  mat3.get_scale:
    like: [scale-of, std.mat3.get_scale]
    with: {d: 3}
    params: {m: scaled_rotation3}

  mat3.get_rotation:
    like: [scaled-rotation, std.mat3.get_rotation]
    with: {d: 3}
    summary: The rotation of a matrix that may also scale.
    math: R = M \operatorname{diag}(s)^{-1}
    names: [extract_rotation, get_rotation_quaternion, get_unnormalized_rotation]
    params: {m: scaled_rotation3}
    returns: quat
    reference: std.transforms.rotation_of
    tolerance: unscaled-axes

  ${id}:
    each:
      - {id: mat3.get_rotation_matrix, given: scaled_rotation3, n: 3}
      - {id: mat4.get_rotation_matrix, given: trs_mat4, n: 4}
      - {id: mat4.get_rotation_mat3, given: trs_mat4, n: 3}
    like: [scaled-rotation, "std.${id}"]
    with: {d: 3}
    summary: The rotation of a matrix that may also scale, as a ${n}x${n} matrix with no translation.
    math: R = B \operatorname{diag}(s)^{-1}
    names: [extract_rotation, get_rotation, get_rotation_matrix]
    params: {m: "${given}"}
    returns: mat${n}
    gives: resized(unscaled_block(m, 3), ${n}, ${n})
