# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Vectors
summary: >-
  Vectors of 2, 3 and 4 numbers. A zero vector has no direction and libraries differ on what it gives, so it is
  outside the domain wherever a direction is needed.
prefix: std.vec${n}
family:
  - {n: 2, n2: true, n3: false, n4: false, has_z: false}
  - {n: 3, n2: false, n3: true, n4: false, has_z: true}
  - {n: 4, n2: false, n3: false, n4: true, has_z: true}

domains:
  fractions${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: Components from 0 to 1.
    core: all(0 <= part <= 1 for part in value)
    draws: ["[draw('fraction') for _ in range(${n})]"]
  index_ratio:
    type: float
    says: A ratio of refractive indices, from 0.4 to 2.5.
    core: 0.4 <= value <= 2.5
    draws: [{draw: "uniform(0.4, 1)", weight: 5}, {draw: "uniform(1, 2.5)", weight: 3}, "choice(0.75, 1, 1.5)"]

tolerances:
  at-the-vector's-size:
    auto: true
    of: length(v)
    why: A sound formula rounds at the size of the vector, however small the part of it that it gives.

templates:
  of-a-vector:
    params: {v: "point${n}"}
    returns: vec${n}
  of-two-vectors:
    params: {a: "point${n}", b: "point${n}"}
    returns: vec${n}
  one-of-two-by-length:
    like: of-two-vectors
    tolerance: exact
    rules:
      as-long:
        says: Of two vectors that are as long as each other, but for rounding, either may be chosen.
        basis: open
        when: abs(dot(a, a) - dot(b, b)) <= 16 * u * dot(a, a)
  of-vector-and-number:
    params: {v: "point${n}", s: scalar}
    returns: vec${n}
  of-two-points:
    like: of-two-vectors
    returns: float
    inputs:
      close: {set: {b: "a + direction(${n}) * magnitude(0.01, 1)"}}
      same: {set: {b: a}}
  of-two-directions:
    params: {a: "nonzero${n}", b: "nonzero${n}"}
    inputs:
      equal: {set: {b: a}}
      in-line: {set: {b: "a * signed(choice(1, 2, game_scale()))"}, weight: 2}
      nearly-in-line: {set: {b: "turned(signed(unit(a)), magnitude(1e-5, 0.1)) * game_length()"}}
      on-axes: {set: {a: "on_axis(${n}) * game_length()", b: "on_axis(${n}) * game_length()"}}
  against-a-normal:
    params: {v: "point${n}", normal: "${normal}"}
    with: {normal: "unit${n}"}
    returns: vec${n}
    tolerance: at-the-vector's-size
    inputs:
      head-on: {set: {v: normal * signed(game_scale())}}
      grazing: {set: {v: "turned(unit(normal), near(pi / 2)) * game_length()"}}

operations:
  zero:
    summary: The vector whose components are all 0.
    math: (0, 0, \dots)
    names: [zeros]
    returns: vec${n}
    gives: "[0 for _ in range(${n})]"
    tolerance: exact
    examples:
      - {if: "${n2}", args: [], result: [0, 0]}
      - {if: "${n3}", args: [], result: [0, 0, 0]}
      - {if: "${n4}", args: [], result: [0, 0, 0, 0]}

  one:
    summary: The vector whose components are all 1.
    math: (1, 1, \dots)
    names: [ones]
    returns: vec${n}
    gives: "[1 for _ in range(${n})]"
    tolerance: exact
    examples:
      - {if: "${n2}", args: [], result: [1, 1]}
      - {if: "${n3}", args: [], result: [1, 1, 1]}
      - {if: "${n4}", args: [], result: [1, 1, 1, 1]}

  unit_${axis}:
    each:
      - {axis: x, x: 1, y: 0, z: 0, w: 0, has: true}
      - {axis: y, x: 0, y: 1, z: 0, w: 0, has: true}
      - {axis: z, x: 0, y: 0, z: 1, w: 0, has: "${has_z}"}
      - {axis: w, x: 0, y: 0, z: 0, w: 1, has: "${n4}"}
    if: ${has}
    summary: The unit vector along ${axis}.
    math: e_${axis}
    names: ["${axis}_axis", "axis_${axis}"]
    returns: vec${n}
    gives: "[${x}, ${y}, ${z}, ${w}][:${n}]"
    tolerance: exact
    examples:
      - {if: "${n2}", args: [], result: ["${x}", "${y}"]}
      - {if: "${n3}", args: [], result: ["${x}", "${y}", "${z}"]}
      - {if: "${n4}", args: [], result: ["${x}", "${y}", "${z}", "${w}"]}

  add:
    like: of-two-vectors
    summary: The sum of two vectors.
    math: a + b
    names: ["+", plus, sum, add_vectors]
    gives: a + b
    examples:
      - {if: "${n2}", args: [[1, 2], [5, -3]], result: [6, -1]}
      - {if: "${n3}", args: [[1, 2, 3], [5, -3, 1]], result: [6, -1, 4]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [5, -3, 1, 2]], result: [6, -1, 4, 6]}

  subtract:
    like: of-two-vectors
    summary: The first vector less the second.
    math: a - b
    names: ["-", sub, minus, difference, sub_vectors]
    gives: a - b
    examples:
      - {if: "${n2}", args: [[1, 2], [5, -3]], result: [-4, 5]}
      - {if: "${n3}", args: [[1, 2, 3], [5, -3, 1]], result: [-4, 5, 2]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [5, -3, 1, 2]], result: [-4, 5, 2, 2]}

  multiply:
    like: of-two-vectors
    summary: The product by component.
    math: (a_i b_i)
    names: ["*", mul, mult, mulv, times, scale, hadamard, modulate, component_mul, cwise_product, multiply_vectors]
    gives: a * b
    examples:
      - {if: "${n2}", args: [[1, 2], [5, -3]], result: [5, -6]}
      - {if: "${n3}", args: [[1, 2, 3], [5, -3, 1]], result: [5, -6, 3]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [5, -3, 1, 2]], result: [5, -6, 3, 8]}

  divide:
    like: of-two-vectors
    summary: The quotient by component.
    math: (a_i / b_i)
    names: ["/", div, divv, component_div, cwise_quotient]
    params: {a: "point${n}", b: "divisors${n}"}
    gives: a / b
    examples:
      - {if: "${n2}", args: [[1, 6], [4, -3]], result: [0.25, -2]}
      - {if: "${n3}", args: [[1, 6, 3], [4, -3, 2]], result: [0.25, -2, 1.5]}
      - {if: "${n4}", args: [[1, 6, 3, 4], [4, -3, 2, 8]], result: [0.25, -2, 1.5, 0.5]}

  add_scalar:
    like: of-vector-and-number
    summary: The vector with a number added to each component.
    math: (v_i + s)
    names: ["+", add, adds, add_value]
    gives: v + s
    examples:
      - {if: "${n2}", args: [[1, 2], 5], result: [6, 7]}
      - {if: "${n3}", args: [[1, 2, 3], 5], result: [6, 7, 8]}
      - {if: "${n4}", args: [[1, 2, 3, 4], 5], result: [6, 7, 8, 9]}

  subtract_scalar:
    like: of-vector-and-number
    summary: The vector with a number taken from each component.
    math: (v_i - s)
    names: ["-", sub, subtract, subs, sub_scalar, subtract_value]
    gives: v - s
    examples:
      - {if: "${n2}", args: [[1, 2], 5], result: [-4, -3]}
      - {if: "${n3}", args: [[1, 2, 3], 5], result: [-4, -3, -2]}
      - {if: "${n4}", args: [[1, 2, 3, 4], 5], result: [-4, -3, -2, -1]}

  scalar_subtract:
    summary: A number less each component.
    math: (s - v_i)
    names: ["-", rsub, sub, subtract]
    params: {s: scalar, v: "point${n}"}
    returns: vec${n}
    gives: s - v
    examples:
      - {if: "${n2}", args: [5, [1, 2]], result: [4, 3]}
      - {if: "${n3}", args: [5, [1, 2, 3]], result: [4, 3, 2]}
      - {if: "${n4}", args: [5, [1, 2, 3, 4]], result: [4, 3, 2, 1]}

  scale:
    like: of-vector-and-number
    summary: The vector times a number.
    math: s\,v
    names: ["*", mul, mult, muls, multiply, times, scaled, mul_scalar, multiply_scalar, multiply_by_scalar, scale_by]
    gives: v * s
    examples:
      - {if: "${n2}", args: [[1, 2], 5], result: [5, 10]}
      - {if: "${n3}", args: [[1, 2, 3], 5], result: [5, 10, 15]}
      - {if: "${n4}", args: [[1, 2, 3, 4], 5], result: [5, 10, 15, 20]}

  divide_scalar:
    like: of-vector-and-number
    summary: The vector over a number.
    math: v / s
    names: ["/", div, divs, divide, div_scalar, divide_by_scalar]
    params: {v: "point${n}", s: nonzero_scalar}
    gives: v / s
    examples:
      - {if: "${n2}", args: [[1, 2], 4], result: [0.25, 0.5]}
      - {if: "${n3}", args: [[1, 2, 3], 4], result: [0.25, 0.5, 0.75]}
      - {if: "${n4}", args: [[1, 2, 3, 6], 4], result: [0.25, 0.5, 0.75, 1.5]}

  scalar_divide:
    summary: A number over each component.
    math: (s / v_i)
    names: ["/", rdiv, div, divide]
    params: {s: scalar, v: "divisors${n}"}
    returns: vec${n}
    gives: s / v
    examples:
      - {if: "${n2}", args: [6, [4, 2]], result: [1.5, 3]}
      - {if: "${n3}", args: [6, [4, 2, 3]], result: [1.5, 3, 2]}
      - {if: "${n4}", args: [6, [4, 2, 3, -1]], result: [1.5, 3, 2, -6]}

  negate:
    like: of-a-vector
    summary: The opposite vector.
    math: -v
    names: ["-", neg, negated, negative, opposite, flip, flipsign, invert, inverse, inv]
    gives: -v
    tolerance: exact
    examples:
      - {if: "${n2}", args: [[1, -2]], result: [-1, 2]}
      - {if: "${n3}", args: [[1, -2, 3]], result: [-1, 2, -3]}
      - {if: "${n4}", args: [[1, -2, 3, 4]], result: [-1, 2, -3, -4]}

  scale_and_add:
    summary: A vector, plus a multiple of another.
    math: a + s\,b
    names: [add_scaled, add_scaled_vector, mul_add, muladds, multiply_add, mad, madd, fma]
    params: {a: "point${n}", b: "point${n}", s: scalar}
    returns: vec${n}
    gives: a + b * s
    examples:
      - {if: "${n2}", args: [[1, 2], [5, -3], 2], result: [11, -4]}
      - {if: "${n3}", args: [[1, 2, 3], [5, -3, 1], 2], result: [11, -4, 5]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [5, -3, 1, 2], 2], result: [11, -4, 5, 8]}

  clamp_scalar:
    summary: The vector with each component kept between two numbers.
    math: (\min(\max(v_i, \text{min}), \text{max}))
    names: [clamp, clamped, clampf, clamp_components, clamp_value]
    params: {v: "point${n}", min: {domain: scalar, draw: "biggest(v) * uniform(-1, 0.5)"}, max: {domain: scalar, draw: "min + biggest(v) * uniform(0, 1.5)"}}
    limits: {says: min is not above max., core: min <= max}
    returns: vec${n}
    reference: std.components.clamp
    tolerance: exact
    examples:
      - {if: "${n2}", args: [[7, -3], 1, 5], result: [5, 1]}
      - {if: "${n3}", args: [[7, -3, 2], 1, 5], result: [5, 1, 2]}
      - {if: "${n4}", args: [[7, -3, 2, 9], 1, 5], result: [5, 1, 2, 5]}

  min_component:
    like: of-a-vector
    summary: The least component.
    math: \min_i v_i
    names: [min, cmin, comp_min, min_element, min_coeff, hmin]
    returns: float
    gives: min(v)
    tolerance: exact
    examples:
      - {if: "${n2}", args: [[3, -2]], result: -2}
      - {if: "${n3}", args: [[3, -2, 5]], result: -2}
      - {if: "${n4}", args: [[3, -2, 5, -4]], result: -4}

  max_component:
    like: of-a-vector
    summary: The greatest component.
    math: \max_i v_i
    names: [max, cmax, comp_max, max_element, max_coeff, hmax]
    returns: float
    gives: max(v)
    tolerance: exact
    examples:
      - {if: "${n2}", args: [[3, -2]], result: 3}
      - {if: "${n3}", args: [[3, -2, 5]], result: 5}
      - {if: "${n4}", args: [[3, -2, 5, -4]], result: 5}

  component_sum:
    like: of-a-vector
    summary: The sum of the components.
    math: \sum_i v_i
    names: [sum, csum, hadd, comp_add, element_sum]
    returns: float
    gives: sum(v)
    examples:
      - {if: "${n2}", args: [[3, -2]], result: 1}
      - {if: "${n3}", args: [[3, -2, 5]], result: 6}
      - {if: "${n4}", args: [[3, -2, 5, -4]], result: 2}

  dot:
    like: of-two-vectors
    summary: The dot product.
    math: a \cdot b = \sum_i a_i b_i
    names: ["*", "@", dot_product, inner, inner_product, mul_inner, scalar_product]
    returns: float
    reference: vectors.dot
    examples:
      - {if: "${n2}", args: [[1, 2], [5, -3]], result: -1}
      - {if: "${n3}", args: [[1, 2, 3], [5, -3, 1]], result: 2}
      - {if: "${n4}", args: [[1, 2, 3, 4], [5, -3, 1, 2]], result: 10}

  length:
    like: of-a-vector
    summary: The Euclidean length.
    math: \lVert v \rVert = \sqrt{v \cdot v}
    names: [magnitude, norm, len, mag, norm2, l2_norm, fast_length, length_fast]
    returns: float
    reference: vectors.length
    examples:
      - {if: "${n2}", args: [[3, 4]], result: 5}
      - {if: "${n3}", args: [[3, 4, 12]], result: 13}
      - {if: "${n4}", args: [[3, 4, 12, 84]], result: 85}

  length_squared:
    like: of-a-vector
    summary: The square of the length.
    math: v \cdot v
    names: [length_sq, length_sqr, lengthsq, length2, len_sq, len_sqr, len2, sqr_len, squared_length, sqr_magnitude,
      magnitude_squared, mag_sq, norm2, norm_squared, squared_norm]
    returns: float
    gives: dot(v, v)
    examples:
      - {if: "${n2}", args: [[3, 4]], result: 25}
      - {if: "${n3}", args: [[3, 4, 12]], result: 169}
      - {if: "${n4}", args: [[3, 4, 12, 84]], result: 7225}

  manhattan_length:
    like: of-a-vector
    summary: The sum of the components' sizes.
    math: \sum_i |v_i|
    names: [norm_one, norm1, l1_norm, length_manhattan, taxicab_length]
    returns: float
    gives: sum(abs(v))
    examples:
      - {if: "${n2}", args: [[3, -2]], result: 5}
      - {if: "${n3}", args: [[3, -2, 5]], result: 10}
      - {if: "${n4}", args: [[3, -2, 5, -4]], result: 14}

  chebyshev_length:
    like: of-a-vector
    summary: The greatest of the components' sizes.
    math: \max_i |v_i|
    names: [norm_inf, inf_norm, l_max_norm, max_abs, abs_max]
    returns: float
    gives: max(abs(v))
    tolerance: exact
    examples:
      - {if: "${n2}", args: [[2, -3]], result: 3}
      - {if: "${n3}", args: [[2, -3, 5]], result: 5}
      - {if: "${n4}", args: [[2, -3, 5, -6]], result: 6}

  distance:
    like: of-two-points
    summary: The Euclidean distance between two points.
    math: \lVert b - a \rVert
    names: [dist, dst, distance_to, fast_distance]
    reference: vectors.distance
    examples:
      - {if: "${n2}", args: [[1, 2], [4, 6]], result: 5}
      - {if: "${n3}", args: [[1, 2, 3], [4, 6, 15]], result: 13}
      - {if: "${n4}", args: [[1, 2, 3, 4], [4, 6, 15, 88]], result: 85}

  distance_squared:
    like: of-two-points
    summary: The square of the distance between two points.
    math: \lVert b - a \rVert^2
    names: [distance_sq, distance_sqr, distancesq, distance2, dist_sq, dist2, dst2, sqr_dist, squared_distance, distance_to_squared, distance_squared_to]
    reference: vectors.distance_squared
    examples:
      - {if: "${n2}", args: [[1, 2], [4, 6]], result: 25}
      - {if: "${n3}", args: [[1, 2, 3], [4, 6, 15]], result: 169}
      - {if: "${n4}", args: [[1, 2, 3, 4], [4, 6, 15, 88]], result: 7225}

  manhattan_distance:
    like: of-two-points
    summary: The distance between two points along the axes.
    math: \sum_i |b_i - a_i|
    names: [manhattan_distance_to, distance_manhattan, taxicab_distance, l1_norm]
    gives: sum(abs(b - a))
    examples:
      - {if: "${n2}", args: [[1, 2], [5, -3]], result: 9}
      - {if: "${n3}", args: [[1, 2, 3], [5, -3, 1]], result: 11}
      - {if: "${n4}", args: [[1, 2, 3, 4], [5, -3, 1, 2]], result: 13}

  normalize:
    summary: The vector of length 1 that points the same way.
    math: v / \lVert v \rVert
    names: [normalized, normalise, normalised, norm, nor, unit, unit_vector, normalize_safe, safe_normalize, normalize_or_zero, fast_normalize, normalize_fast]
    params: {v: "nonzero${n}"}
    returns: vec${n}
    reference: vectors.unit
    inputs:
      nearly-unit: {set: {v: "direction(${n}) * (1 + signed(magnitude(1e-8, 0.1)))"}}
    examples:
      - {if: "${n2}", args: [[3, 4]], result: [0.6, 0.8]}
      - {if: "${n3}", args: [[3, 4, 12]], result: [0.23076923076923078, 0.3076923076923077, 0.9230769230769231]}
      - {if: "${n4}", args: [[3, 4, 12, 84]], result: [0.03529411764705882, 0.047058823529411764, 0.1411764705882353, 0.9882352941176471]}

  direction:
    like: of-two-vectors
    summary: The unit vector that points from a to b.
    math: (b - a) / \lVert b - a \rVert
    names: [direction_to, dir_to]
    limits: {says: The points are 0.01 or more apart., core: "length(b - a) >= max(0.01, 1e-3 * length(a))"}
    gives: unit(b - a)
    examples:
      - {if: "${n2}", args: [[1, 2], [4, 6]], result: [0.6, 0.8]}
      - {if: "${n3}", args: [[1, 2, 3], [4, 6, 15]], result: [0.23076923076923078, 0.3076923076923077, 0.9230769230769231]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [4, 6, 15, 88]], result: [0.03529411764705882, 0.047058823529411764, 0.1411764705882353, 0.9882352941176471]}

  set_length:
    summary: The vector of a given length that points the same way.
    math: L\,v / \lVert v \rVert
    names: [with_length, scale_to_length, scale_as, set_magnitude, set_mag, with_magnitude, resize]
    params: {v: "nonzero${n}", length: distance}
    returns: vec${n}
    gives: unit(v) * length
    examples:
      - {if: "${n2}", args: [[3, 4], 10], result: [6, 8]}
      - {if: "${n3}", args: [[3, 4, 12], 10], result: [2.307692307692308, 3.076923076923077, 9.230769230769232]}
      - {if: "${n4}", args: [[3, 4, 12, 84], 10], result: [0.3529411764705882, 0.47058823529411764, 1.4117647058823528, 9.882352941176471]}

  limit_length:
    summary: The vector, shortened if it is longer than a limit.
    math: v \min(1, L / \lVert v \rVert)
    names: [limit, clamp_magnitude, clamp_length, clamp_length_max, truncate, limit_magnitude, clamped]
    params: {v: "point${n}", max: distance}
    returns: vec${n}
    reference: moud.vec3.clamp_magnitude
    inputs:
      zero: {set: {v: v * 0}, rare: true, weight: 4}
      at-the-limit: {set: {max: "length(v) * choice(near(1), uniform(0.8, 1.2))"}}
    examples:
      - {if: "${n2}", args: [[3, 4], 2], result: [1.2, 1.6]}
      - {if: "${n3}", args: [[3, 4, 12], 2], result: [0.46153846153846156, 0.6153846153846154, 1.8461538461538463]}
      - {if: "${n4}", args: [[3, 4, 12, 84], 2], result: [0.07058823529411765, 0.09411764705882353, 0.2823529411764706, 1.9764705882352942]}

  clamp_length:
    summary: The vector, stretched or shortened until its length is from min to max.
    math: \operatorname{clamp}(\lVert v \rVert, \text{min}, \text{max})\,v / \lVert v \rVert
    names: [clamp_magnitude, clamp_value, clamp]
    params: {v: "nonzero${n}", min: length_or_zero, max: {domain: distance, draw: "min + draw('distance')"}}
    limits: {says: min is not above max., core: min <= max}
    returns: vec${n}
    gives: unit(v) * clamp(length(v), min, max)
    examples:
      - {if: "${n2}", args: [[3, 4], 1, 2], result: [1.2, 1.6]}
      - {if: "${n3}", args: [[3, 4, 12], 1, 2], result: [0.46153846153846156, 0.6153846153846154, 1.8461538461538463]}
      - {if: "${n4}", args: [[3, 4, 12, 84], 1, 2], result: [0.07058823529411765, 0.09411764705882353, 0.2823529411764706, 1.9764705882352942]}

  shorter:
    like: one-of-two-by-length
    summary: The shorter of two vectors, which some libraries call `min`.
    math: \arg\min_{v \in \{a, b\}} \lVert v \rVert
    names: [min]
    gives: a if dot(a, a) < dot(b, b) else b
    examples:
      - {if: "${n2}", args: [[1, -5], [2, 3]], result: [2, 3]}
      - {if: "${n3}", args: [[1, -5, 2], [2, 3, -1]], result: [2, 3, -1]}
      - {if: "${n4}", args: [[1, -5, 2, 0], [2, 3, -1, 1]], result: [2, 3, -1, 1]}
      - {if: "${n2}", args: [[1, 2], [2, 1]], open: true}
      - {if: "${n3}", args: [[1, 2, 0], [2, 1, 0]], open: true}
      - {if: "${n4}", args: [[1, 2, 0, 0], [2, 1, 0, 0]], open: true}

  longer:
    like: one-of-two-by-length
    summary: The longer of two vectors, which some libraries call `max`.
    math: \arg\max_{v \in \{a, b\}} \lVert v \rVert
    names: [max]
    gives: a if dot(a, a) > dot(b, b) else b
    examples:
      - {if: "${n2}", args: [[1, -5], [2, 3]], result: [1, -5]}
      - {if: "${n3}", args: [[1, -5, 2], [2, 3, -1]], result: [1, -5, 2]}
      - {if: "${n4}", args: [[1, -5, 2, 0], [2, 3, -1, 1]], result: [1, -5, 2, 0]}
      - {if: "${n2}", args: [[1, 2], [2, 1]], open: true}
      - {if: "${n3}", args: [[1, 2, 0], [2, 1, 0]], open: true}
      - {if: "${n4}", args: [[1, 2, 0, 0], [2, 1, 0, 0]], open: true}

  midpoint:
    like: of-two-vectors
    summary: The point halfway between two others.
    math: (a + b) / 2
    names: [center, middle, mid, average]
    gives: (a + b) / 2
    examples:
      - {if: "${n2}", args: [[1, 2], [5, -3]], result: [3, -0.5]}
      - {if: "${n3}", args: [[1, 2, 3], [5, -3, 1]], result: [3, -0.5, 2]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [5, -3, 1, 2]], result: [3, -0.5, 2, 3]}

  lerp_components:
    summary: A blend with its own fraction for each component.
    math: (a_i + (b_i - a_i)\,t_i)
    names: [lerp, mix, lerp_v]
    params: {a: "point${n}", b: "point${n}", t: "fractions${n}"}
    returns: vec${n}
    reference: vectors.lerp
    rules:
      equal-ends: {says: A blend of equal ends does not move., basis: documented, level: strict, when: a == b, exactly: a}
    inputs:
      equal-ends: {set: {b: a}}
    examples:
      - {if: "${n2}", args: [[2, 4], [6, 0], [0.25, 0.5]], result: [3, 2]}
      - {if: "${n3}", args: [[2, 4, -6], [6, 0, 2], [0.25, 0.5, 0.75]], result: [3, 2, 0]}
      - {if: "${n4}", args: [[2, 4, -6, 0], [6, 0, 2, 8], [0.25, 0.5, 0.75, 1]], result: [3, 2, 0, 8]}

  slerp:
    summary: The direction a fraction t of the way along the arc from one unit vector to another.
    math: \frac{\sin((1 - t)\theta)\,a + \sin(t\theta)\,b}{\sin\theta},\quad \cos\theta = a \cdot b
    names: [spherical_lerp, slerp_unclamped]
    params: {a: "unit${n}", b: "unit${n}", t: fraction}
    limits:
      says: The ends are not within 3 degrees of opposite, where no arc is the shortest, and libraries refuse, blend straight or choose one.
      core: dot(a, b) >= -0.9986
    returns: vec${n}
    tolerance: {auto: true, of: "1 / (1 + dot(a, b))", why: "The ends' lengths are 1 only to a rounding, which acos magnifies as they near opposite."}
    rules:
      equal-ends:
        says: Between ends that are equal, or all but, the sine rounds to zero, and the answer is that end.
        basis: documented
        when: dot(a - b, a - b) <= 16 * u
      stays-put: {says: A blend of equal ends does not move., basis: documented, level: strict, when: a == b, exactly: a}
    inputs:
      equal-ends: {set: {b: a}}
      close-ends: {set: {b: "unit(turned(a, magnitude(1e-8, 0.1)))"}}
      wide: {set: {b: "unit(turned(a, uniform(2, 3.08)))"}}
    examples:
      - {if: "${n2}", args: [[1, 0], [0, 1], 0.25], result: [0.9238795325112867, 0.3826834323650898]}
      - {if: "${n3}", args: [[1, 0, 0], [0, 1, 0], 0.25], result: [0.9238795325112867, 0.3826834323650898, 0]}
      - {if: "${n4}", args: [[1, 0, 0, 0], [0, 1, 0, 0], 0.25], result: [0.9238795325112867, 0.3826834323650898, 0, 0]}

  move_toward:
    summary: The point moved straight toward a target by no more than a distance, and never past it.
    math: p + \min(1, \delta / \lVert q - p \rVert)\,(q - p)
    names: [move_towards, approach, step_toward, step_towards]
    params: {current: "point${n}", target: "point${n}", max_distance: length_or_zero}
    limits: {says: "The points are equal, or 0.001 or more apart.", core: "current == target or length(target - current) >= 1e-3"}
    returns: vec${n}
    reference: tecs.vec2.move_towards
    tolerance: {auto: true, of: biggest(current), why: Adding the whole gap to the start rounds at the start's size.}
    rules:
      already-there: {says: A point at its target stays there., basis: documented, when: current == target, exactly: target}
    inputs:
      already-there: {set: {target: current}}
      about-reaches: {set: {max_distance: "length(target - current) * choice(near(1), uniform(0.5, 1.5))"}}
    examples:
      - {if: "${n2}", args: [[1, 2], [4, 6], 2], result: [2.2, 3.6]}
      - {if: "${n3}", args: [[1, 2, 3], [4, 6, 15], 2], result: [1.4615384615384617, 2.6153846153846154, 4.846153846153847]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [4, 6, 15, 88], 2], result: [1.0705882352941176, 2.0941176470588236, 3.2823529411764705, 5.976470588235294]}

  barycentric:
    summary: The point of a triangle that has weights s at b and t at c.
    math: a + s\,(b - a) + t\,(c - a)
    names: [bary_centric, from_barycentric, barycentric_blend]
    params: {a: "point${n}", b: "point${n}", c: "point${n}", s: fraction, t: fraction}
    returns: vec${n}
    gives: a + (b - a) * s + (c - a) * t
    examples:
      - {if: "${n2}", args: [[1, 2], [5, -2], [3, 6], 0.25, 0.5], result: [3, 3]}
      - {if: "${n3}", args: [[1, 2, 3], [5, -2, 1], [3, 6, -1], 0.25, 0.5], result: [3, 3, 0.5]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [5, -2, 1, 2], [3, 6, -1, 0], 0.25, 0.5], result: [3, 3, 0.5, 1.5]}

  project:
    like: against-a-normal
    with: {normal: "nonzero${n}"}
    summary: The part of a vector along a direction of any length.
    math: \frac{v \cdot n}{n \cdot n}\,n
    names: [proj, projection, projected, project_onto, project_on_vector, project_safe]
    reference: tecs.vec2.project
    examples:
      - {if: "${n2}", args: [[3, 4], [2, 2]], result: [3.5, 3.5]}
      - {if: "${n3}", args: [[3, 4, 5], [2, 2, 0]], result: [3.5, 3.5, 0]}
      - {if: "${n4}", args: [[3, 4, 5, 6], [2, 2, 0, 0]], result: [3.5, 3.5, 0, 0]}

  project_on_unit:
    like: against-a-normal
    summary: The part of a vector along a unit direction.
    math: (v \cdot n)\,n
    names: [project_onto_normalized, project_on_normal, project_on_to_normal]
    gives: normal * dot(v, normal)
    examples:
      - {if: "${n2}", args: [[3, 4], [0, 1]], result: [0, 4]}
      - {if: "${n3}", args: [[3, 4, 5], [0, 1, 0]], result: [0, 4, 0]}
      - {if: "${n4}", args: [[3, 4, 5, 6], [0, 1, 0, 0]], result: [0, 4, 0, 0]}

  reject:
    like: against-a-normal
    with: {normal: "nonzero${n}"}
    summary: The part of a vector across a direction of any length, which is its projection on the plane with that normal.
    math: v - \frac{v \cdot n}{n \cdot n}\,n
    names: [rejection, reject_from, project_on_plane, perp]
    gives: v - normal * dot(v, normal) / dot(normal, normal)
    properties:
      completes-the-projection:
        says: The parts along and across add up to the vector.
        steps: {along: "project(v, normal)", across: "reject(v, normal)"}
        holds:
          - what: the sum of the parts
            value: along + across
            equals: v
            tolerance: {roundings: 64, of: length(v), why: The errors of two calls add.}
    examples:
      - {if: "${n2}", args: [[3, 4], [2, 2]], result: [-0.5, 0.5]}
      - {if: "${n3}", args: [[3, 4, 5], [2, 2, 0]], result: [-0.5, 0.5, 5]}
      - {if: "${n4}", args: [[3, 4, 5, 6], [2, 2, 0, 0]], result: [-0.5, 0.5, 5, 6]}

  slide:
    like: against-a-normal
    summary: The part of a vector that lies in a plane with a unit normal.
    math: v - (v \cdot n)\,n
    names: [project_on_plane, vector_plane_project, reject_from_normalized]
    gives: v - normal * dot(v, normal)
    examples:
      - {if: "${n2}", args: [[3, 4], [0, 1]], result: [3, 0]}
      - {if: "${n3}", args: [[3, 4, 5], [0, 1, 0]], result: [3, 0, 5]}
      - {if: "${n4}", args: [[3, 4, 5, 6], [0, 1, 0, 0]], result: [3, 0, 5, 6]}

  reflect:
    like: against-a-normal
    summary: The vector bounced off a surface with a unit normal.
    math: v - 2\,(v \cdot n)\,n
    names: [bounce, reflected, reflection, mirror]
    gives: v - normal * 2 * dot(v, normal)
    examples:
      - {if: "${n2}", args: [[3, -4], [0, 1]], result: [3, 4]}
      - {if: "${n3}", args: [[3, -4, 5], [0, 1, 0]], result: [3, 4, 5]}
      - {if: "${n4}", args: [[3, -4, 5, 6], [0, 1, 0, 0]], result: [3, 4, 5, 6]}

  reflect_any_normal:
    like: against-a-normal
    with: {normal: "nonzero${n}"}
    summary: The vector bounced off a surface whose normal has any length.
    math: v - 2\,\frac{v \cdot n}{n \cdot n}\,n
    names: [reflect, reflected, mirror]
    reference: tecs.vec2.reflect
    examples:
      - {if: "${n2}", args: [[3, -4], [2, 2]], result: [4, -3]}
      - {if: "${n3}", args: [[3, -4, 5], [2, 2, 0]], result: [4, -3, 5]}
      - {if: "${n4}", args: [[3, -4, 5, 6], [2, 2, 0, 0]], result: [4, -3, 5, 6]}

  reflect_about:
    like: against-a-normal
    summary: The vector mirrored about a unit direction, as a ray toward the light is about a normal.
    math: 2\,(v \cdot n)\,n - v
    names: [reflect, mirror]
    gives: normal * 2 * dot(v, normal) - v
    examples:
      - {if: "${n2}", args: [[3, -4], [0, 1]], result: [-3, -4]}
      - {if: "${n3}", args: [[3, -4, 5], [0, 1, 0]], result: [-3, -4, -5]}
      - {if: "${n4}", args: [[3, -4, 5, 6], [0, 1, 0, 0]], result: [-3, -4, -5, -6]}

  refract:
    summary: The direction of a unit ray once it has crossed a surface, or zero if all of it is reflected.
    math: \eta\,v - (\eta\,(n \cdot v) + \sqrt{k})\,n,\quad k = 1 - \eta^2 (1 - (n \cdot v)^2)
    names: [refracted, refraction]
    params: {v: "unit${n}", normal: "unit${n}", eta: index_ratio}
    limits:
      says: The normal faces the ray, which is not at the critical angle, where the answer jumps.
      core: dot(v, normal) <= 0 and abs(1 - eta**2 * (1 - dot(v, normal)**2)) >= 1e-3
    returns: vec${n}
    rules:
      total-reflection:
        says: Past the critical angle nothing crosses, and the root has no value.
        basis: documented
        when: eta**2 * (1 - dot(v, normal)**2) > 1
    inputs:
      head-on: {set: {v: -normal}}
    examples:
      - {if: "${n2}", args: [[0.6, -0.8], [0, 1], 0.5], result: [0.3, -0.9539392014169457]}
      - {if: "${n3}", args: [[0.6, -0.8, 0], [0, 1, 0], 0.5], result: [0.3, -0.9539392014169457, 0]}
      - {if: "${n4}", args: [[0.6, -0.8, 0, 0], [0, 1, 0, 0], 0.5], result: [0.3, -0.9539392014169457, 0, 0]}

  face_forward:
    summary: A vector, turned round unless a reference normal faces the incident ray.
    math: n \text{ if } n_\text{ref} \cdot i < 0 \text{, else } -n
    names: [faceforward]
    params: {normal: "point${n}", incident: "nonzero${n}", reference: "nonzero${n}"}
    limits: {says: "The ray is not edge on, where libraries differ.", core: "abs(dot(unit(incident), unit(reference))) >= 1e-4"}
    returns: vec${n}
    gives: normal if dot(reference, incident) < 0 else -normal
    tolerance: exact
    examples:
      - {if: "${n2}", args: [[1, 2], [1, 1], [0, 1]], result: [-1, -2]}
      - {if: "${n3}", args: [[1, 2, 3], [1, 1, 0], [0, 1, 0]], result: [-1, -2, -3]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [1, 1, 0, 0], [0, 1, 0, 0]], result: [-1, -2, -3, -4]}

  angle:
    like: of-two-directions
    summary: The angle between two directions, from 0 to pi.
    math: \arccos \frac{a \cdot b}{\lVert a \rVert \lVert b \rVert}
    names: [angle_between, angle_to, unsigned_angle, calculate_angle, get_angle]
    returns: ranged_angle
    tolerance: {auto: true, of: pi, why: A direction is itself known only to a rounding.}
    rules:
      in-line:
        says: Equal directions give 0 and opposite ones pi, though their cosine may round to more than 1.
        basis: documented
        when: dot(a, b)**2 >= (1 - 16 * u) * dot(a, a) * dot(b, b)
    examples:
      - {if: "${n2}", args: [[2, 0], [1, 1]], result: 0.7853981633974484}
      - {if: "${n3}", args: [[2, 0, 0], [1, 1, 1]], result: 0.9553166181245094}
      - {if: "${n4}", args: [[2, 0, 0, 0], [1, 1, 1, 1]], result: 1.0471975511965979}

  unit_angle:
    summary: The angle between two unit vectors, from 0 to pi.
    math: \arccos(a \cdot b)
    names: [angle, angle_between, angle_normalized]
    params: {a: "unit${n}", b: "unit${n}"}
    returns: ranged_angle
    reference: angle
    tolerance: {auto: true, of: pi, why: A direction is itself known only to a rounding.}
    inputs:
      in-line: {set: {b: signed(a)}}
      nearly-in-line: {set: {b: "unit(turned(signed(a), magnitude(1e-5, 0.1)))"}}
    examples:
      - {if: "${n2}", args: [[1, 0], [0.6, 0.8]], result: 0.9272952180016122}
      - {if: "${n3}", args: [[1, 0, 0], [0.6, 0.8, 0]], result: 0.9272952180016122}
      - {if: "${n4}", args: [[1, 0, 0, 0], [0.6, 0.8, 0, 0]], result: 0.9272952180016122}
