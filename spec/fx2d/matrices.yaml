# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D matrices
summary: FxMat2f is a 2D rotation, and FxMat3f a rotation with a translation. A matrix is written as an array of rows.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d
precision: f32
source: Matrix Types

library_types:
  FxMat2f:
    type: mat2
    about: Two rows of two floats. It multiplies column vectors, so a turn by t is [[cos t, -sin t], [sin t, cos t]].
  FxMat3f:
    type: mat3
    about: >-
      Three rows of three floats. As a transform, it has the rotation at the top left, the translation in the last
      column, and [0, 0, 1] as its last row.

types:
  mat2: [vec2, vec2]
  mat3: [vec3, vec3, vec3]

functions:
  rotation_matrix:
    says: The 2 x 2 matrix that turns by an angle.
    params: [angle]
    gives: "[[cos(angle), -sin(angle)], [sin(angle), cos(angle)]]"
  any_rotation_matrix:
    says: Draws a rotation. Some are quarter turns written out exactly, which no sine and cosine give.
    gives: >-
      rotation_matrix(draw('radians')) if chance(0.85)
      else signed(choice([[1.0, 0.0], [0.0, 1.0]], [[0.0, -1.0], [1.0, 0.0]]))
  transform_of:
    says: The 3 x 3 matrix with a 2 x 2 block and a translation.
    params: [R, t]
    gives: "[[*R[0], t.x], [*R[1], t.y], [0, 0, 1]]"
  block_of:
    says: The 2 x 2 block of a 3 x 3 matrix.
    params: [M]
    gives: "[M[0][:2], M[1][:2]]"
  orthonormality_error:
    says: How far the block of a matrix is from a rotation.
    params: [M]
    gives: max(abs(M[0][0] - M[1][1]), abs(M[0][1] + M[1][0]), abs(M[0][0]**2 + M[1][0]**2 - 1))

domains:
  matrix2:
    type: mat2
    says: Entries up to 1e6 in size (at strict 1e8).
    core: bounded(biggest(value))
    draws: [any_rotation_matrix(), "[draw('vector2'), draw('vector2')]"]
  transform:
    type: mat3
    says: A last row of 0, 0, 1, and entries up to 1e6 in size (at strict 1e8).
    core: value[2] == [0, 0, 1] and bounded(biggest(value))
    draws: ["transform_of(draw('matrix2'), draw('vector2'))"]
  rigid_transform:
    type: mat3
    says: A transform whose block is a rotation to within rounding.
    core: value[2] == [0, 0, 1] and bounded(biggest(value)) and orthonormality_error(value) <= 64 * u
    draws: ["transform_of(any_rotation_matrix(), draw('vector2'))"]

operations:
  FxMat2f.${name}:
    each:
      - {name: a, row: 0, column: 0}
      - {name: b, row: 0, column: 1}
      - {name: c, row: 1, column: 0}
      - {name: d, row: 1, column: 1}
    summary: The entry in row ${row} and column ${column}.
    signature: float FxMat2f::${name}() const
    params: {R: matrix2}
    returns: float
    gives: R[${row}][${column}]
    tolerance: exact

  FxMat2f.inv_rotation:
    summary: The transpose, which is the inverse of a rotation.
    signature: FxMat2f FxMat2f::inv_rotation() const
    math: R^{T}
    params: {R: matrix2}
    returns: mat2
    gives: zip(*R)
    tolerance: exact
    examples:
      - {args: [[[0, -1], [1, 0]]], result: [[0, 1], [-1, 0]]}

  FxMat3f.Rot:
    summary: The 2 x 2 rotation block.
    signature: FxMat2f FxMat3f::Rot() const
    params: {M: transform}
    returns: mat2
    gives: block_of(M)
    tolerance: exact

  FxMat3f.t:
    summary: The translation, which is the top of the last column.
    signature: FxVec2f FxMat3f::t() const
    params: {M: transform}
    returns: vec2
    gives: "[M[0][2], M[1][2]]"
    tolerance: exact

  FxMat3f.set_Rot:
    summary: The matrix after its rotation block has been set.
    signature: void FxMat3f::set_Rot(const FxMat2f& R)
    params: {M: transform, R: matrix2}
    returns: mat3
    gives: transform_of(R, [M[0][2], M[1][2]])
    tolerance: exact

  FxMat3f.set_t:
    summary: The matrix after its translation has been set.
    signature: void FxMat3f::set_t(const FxVec2f& t)
    params: {M: transform, t: vector2}
    returns: mat3
    gives: transform_of(block_of(M), t)
    tolerance: exact

  FxMat3f.inv_transform:
    summary: The transform that undoes this one.
    signature: FxMat3f FxMat3f::inv_transform() const
    math: \begin{bmatrix} R^{T} & -R^{T} t \\ 0 & 1 \end{bmatrix}
    params: {M: rigid_transform}
    returns: mat3
    reference: inv_transform
    let:
      shift: hypot(M[0][2], M[1][2])
      condition_number: 1 + orthonormality_error(M) / (2 * u)
    tolerance:
      roundings: 8
      of: "[[condition_number, condition_number, shift * condition_number], [condition_number, condition_number, shift * condition_number], [0, 0, 1]]"
      why: >-
        The translation is turned, at its own size. A general inverse divides by a determinant that is 1 only
        to within rounding.
    properties:
      twice-returns:
        says: Inverting twice gives back the translation.
        kind: maths
        steps: {once: self(M), twice: self(once)}
        holds:
          - what: the translation that comes back
            value: "[twice[0][2], twice[1][2]]"
            equals: "[M[0][2], M[1][2]]"
            tolerance: {roundings: 48, of: shift * condition_number, why: The errors of two calls add.}
    examples:
      - {args: [[[0, -1, 1], [1, 0, 2], [0, 0, 1]]], result: [[0, 1, -2], [-1, 0, 1], [0, 0, 1]]}
