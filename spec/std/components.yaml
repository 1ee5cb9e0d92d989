# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Numbers, and vectors by component
summary: Functions of a number that also work on each component of a vector.
prefix: std.${type}
family:
  - {type: number, value: float, any: scalar, positive: distance, radicand: length_or_zero, divisor: nonzero_scalar, n1: true, n2: false, n3: false, n4: false}
  - {type: vec2, value: vec2, any: point2, positive: sizes2, radicand: sizes2, divisor: divisors2, n1: false, n2: true, n3: false, n4: false}
  - {type: vec3, value: vec3, any: point3, positive: sizes3, radicand: sizes3, divisor: divisors3, n1: false, n2: false, n3: true, n4: false}
  - {type: vec4, value: vec4, any: point4, positive: sizes4, radicand: sizes4, divisor: divisors4, n1: false, n2: false, n3: false, n4: true}

functions:
  is_interval:
    says: Whether each low is below its high by 0.01 or more, and by enough to leave the difference some digits.
    params: [low, high]
    gives: all(pair[1] - pair[0] >= max(0.0099, 1e-3 * abs(pair[0])) for pair in zip(numbers(low), numbers(high)))
  has_remainder:
    says: Whether each x is 0, or is neither lost in a sum with its divisor nor over 1,000 times it.
    params: [x, divisor]
    gives: all(ratio == 0 or 1e-5 <= abs(ratio) <= 1000 for ratio in numbers(x / divisor))

domains:
  nonzero_scalar:
    type: float
    says: A number from 0.01 to 10,000 in size.
    core: in_range(abs(value), 0.01, 1e4)
    draws: ["signed(draw('distance'))"]
  length_or_zero:
    type: float
    says: Zero, or a length from 0.01 to 10,000.
    core: value == 0 or in_range(value, 0.01, 1e4)
    draws: [{draw: "draw('distance')", weight: 30}, "0"]
  sizes${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: Components from 0.01 to 10,000.
    core: all(in_range(part, 0.01, 1e4) for part in value)
    draws: ["[draw('distance') for _ in range(${n})]"]
  divisors${n}:
    each: [{n: 2}, {n: 3}, {n: 4}]
    type: vec${n}
    says: Components from 0.01 to 10,000 in size.
    core: all(in_range(abs(part), 0.01, 1e4) for part in value)
    draws: ["[draw('nonzero_scalar') for _ in range(${n})]"]

templates:
  of-each-component:
    params: {x: "${any}"}
    returns: ${value}
  to-whole-numbers:
    like: of-each-component
    tolerance: exact
    inputs:
      whole-or-half: {set: {x: "x * 0 + choice(integer(-12, 12), integer(-2000, 2000)) / 2"}}
      nearly-whole: {set: {x: "x * 0 + near(choice(integer(-6, 6), integer(-1000, 1000)))"}}
  remainder-of:
    params: {x: "${any}", divisor: "${positive}"}
    limits: {says: "x is 0, or from 0.00001 to 1,000 divisors in size.", core: "has_remainder(x, divisor)"}
    returns: ${value}
    tolerance: {auto: true, of: biggest(divisor), why: A sound formula may add the divisor and take it away again.}
    rules:
      multiple:
        says: A multiple of the divisor leaves 0. This is asked of powers of two, by which no formula rounds.
        basis: documented
        when: all(part in [0.5, 1, 2, 4] for part in numbers(divisor)) and all(part == floor(part) for part in numbers(x / divisor))
        near: false
        exactly: x * 0
    inputs:
      multiple: {set: {divisor: "divisor * 0 + choice(0.5, 1, 2, 4)", x: "divisor * integer(-6, 6)"}}
      few-divisors: {set: {x: "divisor * uniform(-4, 4)"}}
  blend-of-two:
    like: strict-ends
    params: {a: "${any}", b: "${any}", t: fraction}
    returns: ${value}
    rules:
      equal-ends:
        says: A blend of equal ends does not move. At core, (1 - t) a + t b may drift by a rounding.
        basis: documented
        level: strict
        when: a == b
        exactly: a
    inputs:
      equal-ends: {set: {b: a}}

operations:
  min:
    summary: The lesser of two numbers.
    math: \min(a, b)
    names: [minimum, minv, fmin, component_min, min_components, cwise_min, min_elementwise]
    params: {a: "${any}", b: "${any}"}
    returns: ${value}
    reference: lesser
    tolerance: exact
    examples:
      - {if: "${n1}", args: [1, 4], result: 1}
      - {if: "${n2}", args: [[1, 5], [4, -2]], result: [1, -2]}
      - {if: "${n3}", args: [[1, 5, -3], [4, -2, 6]], result: [1, -2, -3]}
      - {if: "${n4}", args: [[1, 5, -3, 2], [4, -2, 6, 0]], result: [1, -2, -3, 0]}

  max:
    summary: The greater of two numbers.
    math: \max(a, b)
    names: [maximum, maxv, fmax, component_max, max_components, cwise_max, max_elementwise]
    params: {a: "${any}", b: "${any}"}
    returns: ${value}
    reference: greater
    tolerance: exact
    examples:
      - {if: "${n1}", args: [1, 4], result: 4}
      - {if: "${n2}", args: [[1, 5], [4, -2]], result: [4, 5]}
      - {if: "${n3}", args: [[1, 5, -3], [4, -2, 6]], result: [4, 5, 6]}
      - {if: "${n4}", args: [[1, 5, -3, 2], [4, -2, 6, 0]], result: [4, 5, 6, 2]}

  clamp:
    summary: The nearest value from min to max.
    math: \min(\max(x, \text{min}), \text{max})
    names: [clamped, clip, constrain, component_clamp]
    params:
      x: ${any}
      min: {domain: "${any}", draw: "x - draw('${positive}') * uniform(-0.5, 1)"}
      max: {domain: "${any}", draw: "min + draw('${positive}')"}
    limits: {says: min is not above max., core: all(gap >= 0 for gap in numbers(max - min))}
    returns: ${value}
    tolerance: exact
    inputs:
      no-room: {set: {max: min}}
    examples:
      - {if: "${n1}", args: [7, 1, 5], result: 5}
      - {if: "${n2}", args: [[7, -3], [1, 0], [5, 4]], result: [5, 0]}
      - {if: "${n3}", args: [[7, -3, 2], [1, 0, 1], [5, 4, 3]], result: [5, 0, 2]}
      - {if: "${n4}", args: [[7, -3, 2, 9], [1, 0, 1, 2], [5, 4, 3, 6]], result: [5, 0, 2, 6]}

  saturate:
    like: of-each-component
    summary: The nearest value from 0 to 1.
    math: \min(\max(x, 0), 1)
    names: [clamp01, clamp_01, clamp_zo, saturated]
    tolerance: exact
    examples:
      - {if: "${n1}", args: [1.5], result: 1}
      - {if: "${n2}", args: [[1.5, 0.25]], result: [1, 0.25]}
      - {if: "${n3}", args: [[1.5, 0.25, -2]], result: [1, 0.25, 0]}
      - {if: "${n4}", args: [[1.5, 0.25, -2, 0.75]], result: [1, 0.25, 0, 0.75]}

  abs:
    like: of-each-component
    summary: The size of a number, without its sign.
    math: "|x|"
    names: [absolute, fabs]
    gives: abs(x)
    tolerance: exact
    examples:
      - {if: "${n1}", args: [-1.5], result: 1.5}
      - {if: "${n2}", args: [[-1.5, 2]], result: [1.5, 2]}
      - {if: "${n3}", args: [[-1.5, 2, -3]], result: [1.5, 2, 3]}
      - {if: "${n4}", args: [[-1.5, 2, -3, 4]], result: [1.5, 2, 3, 4]}

  sign:
    like: of-each-component
    summary: 1 for a positive number, and -1 for a negative one.
    math: x / |x|
    names: [signum, sgn]
    limits:
      says: No number is within 0.0001 of zero, where libraries give 0, 1 or the sign bit.
      core: all(abs(part) > 1e-4 for part in numbers(x))
    tolerance: exact
    examples:
      - {if: "${n1}", args: [-1.5], result: -1}
      - {if: "${n2}", args: [[-1.5, 2]], result: [-1, 1]}
      - {if: "${n3}", args: [[-1.5, 2, -3]], result: [-1, 1, -1]}
      - {if: "${n4}", args: [[-1.5, 2, -3, 4]], result: [-1, 1, -1, 1]}

  floor:
    like: to-whole-numbers
    summary: The greatest whole number that is not above x.
    math: \lfloor x \rfloor
    names: [floored, round_down, fast_floor]
    examples:
      - {if: "${n1}", args: [-1.5], result: -2}
      - {if: "${n2}", args: [[-1.5, 2.75]], result: [-2, 2]}
      - {if: "${n3}", args: [[-1.5, 2.75, -3]], result: [-2, 2, -3]}
      - {if: "${n4}", args: [[-1.5, 2.75, -3, 0.25]], result: [-2, 2, -3, 0]}

  ceil:
    like: to-whole-numbers
    summary: The least whole number that is not below x.
    math: \lceil x \rceil
    names: [ceiling, ceiled, round_up, fast_ceil]
    examples:
      - {if: "${n1}", args: [-1.5], result: -1}
      - {if: "${n2}", args: [[-1.5, 2.75]], result: [-1, 3]}
      - {if: "${n3}", args: [[-1.5, 2.75, -3]], result: [-1, 3, -3]}
      - {if: "${n4}", args: [[-1.5, 2.75, -3, 0.25]], result: [-1, 3, -3, 1]}

  round:
    like: to-whole-numbers
    summary: The nearest whole number. A half may go either way.
    math: \lfloor x + 1/2 \rfloor
    names: [rounded, rint, round_even, nearest_int, fast_round]
    reference: nearest_whole
    tolerance: auto
    examples:
      - {if: "${n1}", args: [-1.75], result: -2}
      - {if: "${n2}", args: [[-1.75, 2.75]], result: [-2, 3]}
      - {if: "${n3}", args: [[-1.75, 2.75, -3.25]], result: [-2, 3, -3]}
      - {if: "${n4}", args: [[-1.75, 2.75, -3.25, 0.25]], result: [-2, 3, -3, 0]}

  truncate:
    like: to-whole-numbers
    summary: The whole part, rounded toward zero.
    math: \operatorname{sign}(x) \lfloor |x| \rfloor
    names: [trunc, truncated, round_to_zero]
    examples:
      - {if: "${n1}", args: [-1.5], result: -1}
      - {if: "${n2}", args: [[-1.5, 2.75]], result: [-1, 2]}
      - {if: "${n3}", args: [[-1.5, 2.75, -3]], result: [-1, 2, -3]}
      - {if: "${n4}", args: [[-1.5, 2.75, -3, 0.25]], result: [-1, 2, -3, 0]}

  fract:
    like: to-whole-numbers
    summary: How far x is above its floor, which is never negative.
    math: x - \lfloor x \rfloor
    names: [frac, fraction, fractional, fract_gl]
    tolerance: {roundings: 4, why: "One subtraction rounds, at a size of up to 1, and some keep the answer below 1."}
    examples:
      - {if: "${n1}", args: [-1.25], result: 0.75}
      - {if: "${n2}", args: [[-1.25, 2.75]], result: [0.75, 0.75]}
      - {if: "${n3}", args: [[-1.25, 2.75, -3]], result: [0.75, 0.75, 0]}
      - {if: "${n4}", args: [[-1.25, 2.75, -3, 0.25]], result: [0.75, 0.75, 0, 0.25]}

  signed_fract:
    like: to-whole-numbers
    summary: What is left of x without its whole part, with the sign of x.
    math: x - \operatorname{trunc}(x)
    names: [fract, frac, fraction, fractional]
    examples:
      - {if: "${n1}", args: [-1.25], result: -0.25}
      - {if: "${n2}", args: [[-1.25, 2.75]], result: [-0.25, 0.75]}
      - {if: "${n3}", args: [[-1.25, 2.75, -3]], result: [-0.25, 0.75, 0]}
      - {if: "${n4}", args: [[-1.25, 2.75, -3, 0.25]], result: [-0.25, 0.75, 0, 0.25]}

  mod:
    like: remainder-of
    summary: The floored remainder, from 0 up to a positive divisor.
    math: x - d \lfloor x / d \rfloor
    names: ["%", modulo, modulus, fmod, repeat, posmod, fposmod, floor_mod, euclidean_modulo, rem_euclid]
    examples:
      - {if: "${n1}", args: [-7, 3], result: 2}
      - {if: "${n2}", args: [[-7, 7], [3, 3]], result: [2, 1]}
      - {if: "${n3}", args: [[-7, 7, 2.5], [3, 3, 2]], result: [2, 1, 0.5]}
      - {if: "${n4}", args: [[-7, 7, 2.5, -1], [3, 3, 2, 4]], result: [2, 1, 0.5, 3]}

  rem:
    like: remainder-of
    summary: The truncated remainder, which has the sign of x.
    math: x - d \operatorname{trunc}(x / d)
    names: ["%", mod, modulo, modulus, fmod]
    examples:
      - {if: "${n1}", args: [-7, 3], result: -1}
      - {if: "${n2}", args: [[-7, 7], [3, 3]], result: [-1, 1]}
      - {if: "${n3}", args: [[-7, 7, 2.5], [3, 3, 2]], result: [-1, 1, 0.5]}
      - {if: "${n4}", args: [[-7, 7, 2.5, -1], [3, 3, 2, 4]], result: [-1, 1, 0.5, -1]}

  step:
    summary: 0 below an edge, and 1 above it.
    math: "[x > \\text{edge}]"
    names: [heaviside]
    params: {edge: "${any}", x: "${any}"}
    limits: {says: "x is not on the edge, where libraries differ.", core: all(gap != 0 for gap in numbers(x - edge))}
    returns: ${value}
    tolerance: exact
    examples:
      - {if: "${n1}", args: [1, 4], result: 1}
      - {if: "${n2}", args: [[1, 5], [4, -2]], result: [1, 0]}
      - {if: "${n3}", args: [[1, 5, -3], [4, -2, 6]], result: [1, 0, 1]}
      - {if: "${n4}", args: [[1, 5, -3, 2], [4, -2, 6, 0]], result: [1, 0, 1, 0]}

  smoothstep:
    summary: 0 below one edge and 1 above another, with a cubic between that is level at both.
    math: t^2 (3 - 2t),\quad t = \operatorname{saturate}\frac{x - e_0}{e_1 - e_0}
    names: [smooth_step]
    params:
      edge0: ${any}
      edge1: {domain: "${any}", draw: "edge0 + draw('${positive}')"}
      x: {domain: "${any}", draw: "edge0 + (edge1 - edge0) * (uniform(-0.1, 1.1) + draw('${divisor}') / draw('${positive}') * 0.01)"}
    limits: {says: The edges are in order and apart., core: "is_interval(edge0, edge1)"}
    returns: ${value}
    inputs:
      outside: {set: {x: "edge0 + (edge1 - edge0) * choice(uniform(-2, 0), uniform(1, 3))"}}
    examples:
      - {if: "${n1}", args: [1, 5, 2], result: 0.15625}
      - {if: "${n2}", args: [[1, 0], [5, 2], [2, 1]], result: [0.15625, 0.5]}
      - {if: "${n3}", args: [[1, 0, -2], [5, 2, 2], [2, 1, 1]], result: [0.15625, 0.5, 0.84375]}
      - {if: "${n4}", args: [[1, 0, -2, 2], [5, 2, 2, 3], [2, 1, 1, 4]], result: [0.15625, 0.5, 0.84375, 1]}

  lerp:
    like: blend-of-two
    summary: The point a fraction t of the way from a to b.
    math: a + (b - a)\,t
    names: [mix, interpolate, linear_interpolate, lerp_unclamped, lerp_clamped, lerpc, mixc, lerp_precise, lerp_vectors, blend]
    reference: vectors.lerp
    examples:
      - {if: "${n1}", args: [2, 6, 0.25], result: 3}
      - {if: "${n2}", args: [[2, 4], [6, 0], 0.25], result: [3, 3]}
      - {if: "${n3}", args: [[2, 4, -6], [6, 0, 2], 0.25], result: [3, 3, -4]}
      - {if: "${n4}", args: [[2, 4, -6, 0], [6, 0, 2, 8], 0.25], result: [3, 3, -4, 2]}

  smooth_lerp:
    like: blend-of-two
    summary: A blend from a to b that starts and ends at rest.
    math: a + (b - a)\,t^2 (3 - 2t)
    names: [smoothstep, smooth_step, smoothinterp, smoothinterpc, smooth_interpolate]
    gives: a + (b - a) * t * t * (3 - 2 * t)
    tolerance: {auto: true, of: biggest(a), why: "Near t = 1, a + (b - a) s still rounds at the size of a."}
    examples:
      - {if: "${n1}", args: [2, 6, 0.25], result: 2.625}
      - {if: "${n2}", args: [[2, 4], [6, 0], 0.25], result: [2.625, 3.375]}
      - {if: "${n3}", args: [[2, 4, -6], [6, 0, 2], 0.25], result: [2.625, 3.375, -4.75]}
      - {if: "${n4}", args: [[2, 4, -6, 0], [6, 0, 2, 8], 0.25], result: [2.625, 3.375, -4.75, 1.25]}

  multiply_add:
    summary: A product, plus a third value.
    math: a b + c
    names: [mul_add, muladd, mad, madd, fma, fused_multiply_add, multiply_add_estimate]
    params: {a: "${any}", b: "${any}", c: "${any}"}
    returns: ${value}
    gives: a * b + c
    examples:
      - {if: "${n1}", args: [1, 2, 5], result: 7}
      - {if: "${n2}", args: [[1, 2], [2, 3], [5, 1]], result: [7, 7]}
      - {if: "${n3}", args: [[1, 2, 3], [2, 3, -1], [5, 1, 7]], result: [7, 7, 4]}
      - {if: "${n4}", args: [[1, 2, 3, 4], [2, 3, -1, 5], [5, 1, 7, -2]], result: [7, 7, 4, 18]}

  reciprocal:
    summary: One over a number.
    math: 1 / x
    names: [recip, rcp, inverse, invert, inv, cwise_inverse]
    params: {x: "${divisor}"}
    returns: ${value}
    gives: 1 / x
    examples:
      - {if: "${n1}", args: [4], result: 0.25}
      - {if: "${n2}", args: [[4, -2]], result: [0.25, -0.5]}
      - {if: "${n3}", args: [[4, -2, 0.5]], result: [0.25, -0.5, 2]}
      - {if: "${n4}", args: [[4, -2, 0.5, 8]], result: [0.25, -0.5, 2, 0.125]}

  sqrt:
    summary: The square root.
    math: \sqrt{x}
    names: [square_root, fast_sqrt, sqrt_fast, approx_sqrt]
    params: {x: "${radicand}"}
    returns: ${value}
    examples:
      - {if: "${n1}", args: [9], result: 3}
      - {if: "${n2}", args: [[9, 4]], result: [3, 2]}
      - {if: "${n3}", args: [[9, 4, 0.25]], result: [3, 2, 0.5]}
      - {if: "${n4}", args: [[9, 4, 0.25, 16]], result: [3, 2, 0.5, 4]}

  inverse_sqrt:
    summary: One over the square root.
    math: 1 / \sqrt{x}
    names: [rsqrt, inv_sqrt, inversesqrt, reciprocal_sqrt, fast_inverse_sqrt, fast_inv_sqrt, inverse_sqrt_fast, q_rsqrt]
    params: {x: "${positive}"}
    returns: ${value}
    examples:
      - {if: "${n1}", args: [16], result: 0.25}
      - {if: "${n2}", args: [[16, 4]], result: [0.25, 0.5]}
      - {if: "${n3}", args: [[16, 4, 0.25]], result: [0.25, 0.5, 2]}
      - {if: "${n4}", args: [[16, 4, 0.25, 64]], result: [0.25, 0.5, 2, 0.125]}
