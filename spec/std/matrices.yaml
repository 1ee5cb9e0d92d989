# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Matrices
summary: The algebra of 2x2, 3x3 and 4x4 matrices. A matrix is a list of rows, and multiplies column vectors.
prefix: std.mat${n}
family:
  - {n: 2, small: true, first: 3, second: 4}
  - {n: 3, small: true, first: 2, second: 4}
  - {n: 4, small: false, first: 2, second: 3}

functions:
  expansion2:
    says: A 2x2 matrix's determinant if s is -1. If s is 1, the sum of the same terms, with none subtracted.
    params: [m, s]
    gives: m[0][0] * m[1][1] + s * m[0][1] * m[1][0]
  expansion3:
    says: The determinant of a matrix's top left 3x3 block if s is -1. If s is 1, the sum of the same terms, with none subtracted.
    params: [m, s]
    gives: >-
      m[0][0] * (m[1][1] * m[2][2] + s * m[1][2] * m[2][1]) + m[0][1] * (m[1][2] * m[2][0] + s * m[1][0] * m[2][2])
      + m[0][2] * (m[1][0] * m[2][1] + s * m[1][1] * m[2][0])
  expansion4:
    says: A 4x4 matrix's determinant if s is -1. If s is 1, the sum of the same terms, with none subtracted.
    params: [m, s]
    gives: >-
      m[3][3] * expansion3(m, s) + s * m[2][3] * expansion3([m[0], m[1], m[3]], s)
      + m[1][3] * expansion3([m[0], m[2], m[3]], s) + s * m[0][3] * expansion3(m[1:], s)
  cancellation${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    says: How many times larger than the determinant its terms are. It is infinite for a singular matrix.
    params: [m]
    gives: expansion${n}(abs(m), 1) / abs(expansion${n}(m, -1)) if expansion${n}(m, -1) else inf
  pivoting_spread:
    says: How far an inverse moves when each entry of its matrix changes by the largest in its column.
    params: [m, inverse]
    gives: max(sum(abs(row)) for row in inverse) * biggest([[biggest(column) for column in transpose(m)]] @ abs(inverse))
  identity_matrix:
    says: The n x n identity.
    params: [n]
    gives: "[[1 if i == j else 0 for j in range(n)] for i in range(n)]"
  dense_matrix:
    says: Draws an n x n matrix with no pattern.
    params: [n]
    gives: "[[signed(uniform(0.2, 3)) for _ in range(n)] for _ in range(n)]"
  round_matrix:
    says: Draws an n x n matrix that is easy to read.
    params: [n]
    gives: "[[round_number() for _ in range(n)] for _ in range(n)]"
  matrix_product: {says: The matrix product., reference: std.matrices.product}
  matrix_inverse: {says: The inverse of a square matrix., reference: std.matrices.inverse}

domains:
  any_mat${n}:
    each:
      - {n: 2, usual: "draw('linear2')"}
      - {n: 3, usual: "draw(choice('linear3', 'affine_mat3'))"}
      - {n: 4, usual: "draw(choice('affine_mat4', 'view_projection'))"}
    type: mat${n}
    says: Entries up to 100,000 in size.
    core: biggest(value) <= 1e5
    draws:
      - {draw: "dense_matrix(${n})", weight: 6}
      - {draw: "round_matrix(${n})", weight: 2}
      - {draw: "${usual}", weight: 3}
      - dense_matrix(${n}) * game_scale()

templates:
  invertible:
    # Expects the matrix `m`, whose top left ${n} x ${n} block is inverted.
    limits:
      says: The determinant is 0, or its terms are at most 10,000 times as large, which f32 can still resolve.
      core: not 1e4 < cancellation${n}(m) < inf
    rules:
      singular:
        says: Libraries take a determinant under some threshold for zero, and differ in what they give then.
        basis: open
        when: abs(expansion${n}(m, -1)) < 2e-5

  entries-blended:
    summary: Each entry a fraction t of the way from a's to b's.
    math: A + (B - A)\,t
    names: [mix]
    params: {a: "any_${type}", b: "any_${type}", t: fraction}
    returns: ${type}
    gives: a + (b - a) * t
    tolerance: {auto: true, of: biggest(a), why: "The difference rounds at the size of both ends, even where t is 1."}

  hard-to-invert:
    like: invertible
    rules:
      zero-pivot:
        says: A zero on the diagonal is no obstacle, though elimination without pivoting divides by it.
        basis: documented
        when: any(m[i][i] == 0 for i in range(${n}))
      negative-determinant:
        says: A mirror image has an inverse too.
        basis: documented
        when: expansion${n}(m, -1) < 0
    inputs:
      plain: {weight: 2, set: {m: "dense_matrix(${n})"}}
      swapped-axes: {set: {m: "shuffled(identity_matrix(${n})) * [signed(game_scale()) for _ in range(${n})]"}}
      small: {set: {m: "dense_matrix(${n}) * pow(magnitude(3e-5, 0.01), 1 / ${n})"}}

  by-elimination:
    rules:
      elimination:
        says: Elimination with pivoting passes, as cofactors do.
        basis: documented
        level: core
        allows:
          roundings: 4
          of: min(pivoting_spread(m, ${inverse}), 5e-4 / u * biggest(result))
          why: It subtracts rows from one another, so a small entry rounds at the size of its column. The cap, 0.2% of the answer, keeps that from showing.

operations:
  identity:
    like: std.mat${n}.identity
    summary: The matrix that changes nothing.
    math: I
    names: [eye, ident, make_identity, set_identity, create_identity, new_identity, load_identity]
    returns: mat${n}
    gives: identity_matrix(${n})
    tolerance: exact

  ${name}:
    each:
      - {name: add, gives: a + b, math: A + B, says: sum, names: ["+", plus, sum]}
      - {name: subtract, gives: a - b, math: A - B, says: difference, names: ["-", sub, minus, difference]}
      - {name: multiply_entries, gives: a * b, math: A \circ B, says: product,
         names: ["*", comp_mult, matrix_comp_mult, hadamard, component_mul, mul_component_wise, mul_element_wise]}
    like: std.mat${n}.${name}
    summary: The ${says} of two matrices, entry by entry.
    math: ${math}
    names: ${names}
    params: {a: "any_mat${n}", b: "any_mat${n}"}
    returns: mat${n}
    gives: ${gives}

  negate:
    like: std.mat${n}.negate
    summary: The matrix with every sign changed.
    math: -M
    names: ["-", neg, negated, negative]
    params: {m: "any_mat${n}"}
    returns: mat${n}
    gives: -m
    tolerance: exact

  multiply_scalar:
    like: std.mat${n}.multiply_scalar
    summary: Every entry times a number.
    math: s M
    names: ["*", mul, mult, multiply, scale, scaled, mul_scalar, mul_f, muls, scalar_mul, times]
    params: {m: "any_mat${n}", s: scalar}
    returns: mat${n}
    gives: m * s

  divide_scalar:
    like: std.mat${n}.divide_scalar
    summary: Every entry divided by a number.
    math: M / s
    names: [/, div, divide, div_scalar, div_f, divs]
    params: {m: "any_mat${n}", s: scalar}
    limits: {says: The divisor is at least 0.01 in size., core: abs(s) >= 0.01}
    returns: mat${n}
    gives: m / s

  scalar_divide:
    like: std.mat${n}.scalar_divide
    summary: A number divided by each entry.
    math: s / m_{ij}
    names: [/, div, divide, scalar_div]
    params: {s: scalar, m: {domain: "any_mat${n}", draw: "dense_matrix(${n})"}}
    limits: {says: Each entry is at least 0.01 in size., core: "min(abs(numbers(m))) >= 0.01"}
    returns: mat${n}
    gives: s / m

  lerp:
    like: [entries-blended, "std.mat${n}.lerp"]
    with: {type: "mat${n}"}

  add_scaled:
    like: std.mat${n}.add_scaled
    summary: The first matrix plus a multiple of the second.
    math: A + s B
    names: [multiply_scalar_and_add, scale_and_add, mul_add, fma]
    params: {a: "any_mat${n}", b: "any_mat${n}", s: scalar}
    returns: mat${n}
    gives: a + b * s

  multiply:
    like: std.mat${n}.multiply
    summary: The matrix product, which applies b first and then a.
    math: A B
    names: ["*", "@", mul, mult, matmul, mul_mat, mul_matrix, multiply_matrices, premultiply, product, concat, concatenate, times]
    params: {a: "any_mat${n}", b: "any_mat${n}"}
    returns: mat${n}
    reference: product

  transposed_multiply:
    if: ${small}
    like: std.mat${n}.transposed_multiply
    summary: The first matrix's transpose times the second.
    math: A^T B
    names: [mul_t, tmul, transpose_mul, transpose_multiply, transpose_times, transpose_xform, transposed_mul]
    params: {a: "any_mat${n}", b: "any_mat${n}"}
    returns: mat${n}
    gives: matrix_product(transpose(a), b)

  multiply_vector:
    like: std.mat${n}.multiply_vector
    summary: The matrix times a column vector.
    math: M v
    names: ["*", "@", mul, mult, multiply, mulv, mul_vec, "mul_vec${n}", mul_mv, mul_vector, transform, transform_vector,
            "transform_mat${n}", apply, apply_matrix, "apply_matrix${n}", apply_to_vector, xform]
    params: {m: "any_mat${n}", v: "point${n}"}
    returns: vec${n}
    gives: m @ v

  transposed_multiply_vector:
    like: std.mat${n}.transposed_multiply_vector
    summary: The matrix's transpose times a column vector.
    math: M^T v
    names: [mul_transpose, mul_transposed, mul_t, tmul, transpose_mul, transform_transpose, transform_transposed, multiply_transposed, transposed_mul_vector]
    params: {m: "any_mat${n}", v: "point${n}"}
    returns: vec${n}
    gives: v @ m

  # Apart from the last, so that a plain product that transposes is a bug and not another operation.
  row_multiply:
    like: std.mat${n}.row_multiply
    summary: A row vector times the matrix, in a library that also multiplies column vectors.
    math: v^T M
    names: ["*", "@", mul, mult, multiply, vector_mul, transform_row, row_mul]
    params: {v: "point${n}", m: "any_mat${n}"}
    returns: vec${n}
    gives: v @ m

  outer_product:
    like: std.mat${n}.outer_product
    summary: A column vector times a row vector.
    math: a b^T
    names: [outer, from_outer_product, mul_outer, tensor_product]
    params: {a: "point${n}", b: "point${n}"}
    returns: mat${n}
    gives: "[b * part for part in a]"

  transpose:
    like: std.mat${n}.transpose
    summary: The matrix with its rows as columns.
    math: M^T
    names: [transposed, transpose_to, adjoint]
    params: {m: "any_mat${n}"}
    returns: mat${n}
    gives: transpose(m)
    tolerance: exact

  trace:
    like: std.mat${n}.trace
    summary: The sum of the diagonal.
    math: \sum_i m_{ii}
    names: [tr, get_trace]
    params: {m: "any_mat${n}"}
    returns: float
    gives: sum(m[i][i] for i in range(${n}))

  frobenius_norm:
    like: std.mat${n}.frobenius_norm
    summary: The length of all the entries, taken as one vector.
    math: \sqrt{\sum_{ij} m_{ij}^2}
    names: [frob, frobenius]
    params: {m: "any_mat${n}"}
    returns: float

  determinant:
    like: std.mat${n}.determinant
    summary: The factor by which the matrix scales areas or volumes, negative for a mirror image.
    math: \det M
    names: [det, get_determinant]
    params: {m: "any_mat${n}"}
    returns: float
    tolerance:
      auto: true
      of: expansion${n}(abs(m), 1)
      why: Each term of the expansion rounds at its own size, however far they then cancel.
    inputs:
      singular: {set: {rows: "round_matrix(${n})", m: "shuffled([*rows[1:], rows[1] * round_number()])"}}
      swapped-axes: {set: {m: "shuffled(identity_matrix(${n})) * [signed(game_scale()) for _ in range(${n})]"}}
      plain: {weight: 3, set: {m: "dense_matrix(${n})"}}

  adjugate:
    like: std.mat${n}.adjugate
    summary: The transposed matrix of cofactors, which a singular matrix has too.
    math: \operatorname{adj}(M)\,M = \det(M)\,I
    names: [adjoint, adj]
    params: {m: "any_mat${n}"}
    returns: mat${n}
    rules:
      singular:
        says: It is not the inverse times the determinant where there is no inverse.
        basis: documented
        when: expansion${n}(m, -1) == 0
    inputs:
      singular: {set: {rows: "round_matrix(${n})", m: "shuffled([*rows[1:], rows[1] * 2])"}}
      plain: {weight: 3, set: {m: "dense_matrix(${n})"}}

  inverse:
    like: [hard-to-invert, by-elimination, "std.mat${n}.inverse"]
    with: {inverse: result}
    summary: The matrix that undoes this one.
    math: M^{-1} = \operatorname{adj}(M) / \det M
    names: [invert, inv, inverted, inversed, get_inverse, try_inverse, try_invert, inv_general, inv_precise, inv_fast]
    params: {m: "any_mat${n}"}
    returns: mat${n}
    properties:
      undoes:
        says: A matrix times its inverse is the identity.
        when: cancellation${n}(m) < 100 and biggest(m) < 100
        steps: {undo: self(m), both: "std.mat${n}.multiply(m, undo)"}
        holds:
          - what: the product
            value: both
            equals: identity_matrix(${n})
            tolerance:
              roundings: 32
              of: biggest(abs(m) @ abs(undo) @ abs(m) @ abs(undo)) + biggest(m) * biggest(undo)
              why: The inverse's error grows with the matrix's condition, and the product multiplies it by the matrix.

  inverse_transpose:
    like: [hard-to-invert, by-elimination, "std.mat${n}.inverse_transpose"]
    with: {inverse: transpose(result)}
    summary: The transpose of the inverse, which carries normals as the matrix carries points.
    math: M^{-T}
    names: [invert_transpose, transpose_inverse, inverse_transposed, inv_transpose]
    params: {m: "any_mat${n}"}
    returns: mat${n}

  solve:
    if: ${small}
    like: [hard-to-invert, "std.mat${n}.solve"]
    summary: The vector that the matrix takes to b.
    math: M^{-1} b
    names: ["solve${n}${n}", solve_linear]
    params: {m: "any_mat${n}", b: "point${n}"}
    returns: vec${n}
    tolerance:
      auto: true
      of: cancellation${n}(m) * biggest(result)
      why: Cramer's rule divides by a determinant whose terms each round at their own size.

  from_mat${other}:
    each: [{other: "${first}"}, {other: "${second}"}]
    like: std.mat${n}.from_mat${other}
    summary: The top left of a ${other}x${other} matrix, with anything that it lacks taken from the identity.
    math: r_{ij} = m_{ij} \text{, or else } \delta_{ij}
    names: ["to_mat${n}", "from_matrix${other}", "to_matrix${n}", "set_from_matrix${other}", "pick${n}", "create_from_matrix${other}${other}",
            upper_left, get_basis, get_rotation]
    params: {m: "any_mat${other}"}
    returns: mat${n}
    gives: resized(m, ${n}, ${n})
    tolerance: exact
