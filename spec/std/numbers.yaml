# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Numbers
summary: >-
  Ranges, and the functions of which libraries keep a fast form. An approximation that is within 1% everywhere is
  graded imprecise, and one that holds only near zero is wrong.
prefix: std.number

domains:
  trig_argument:
    # Not the type `angle`: a library that works in degrees still has a sine in radians.
    type: float
    says: Radians, up to four turns either way.
    core: abs(value) <= 8.001 * pi
    draws: ["draw('turn_angle')"]
  sine_value:
    type: float
    says: A number from -1 to 1.
    core: abs(value) <= 1
    draws: ["signed(draw('fraction'))"]
  exponent:
    type: float
    says: A number from -10 to 10.
    core: abs(value) <= 10
    draws: [{draw: "uniform(-3, 3)", weight: 3}, {draw: "uniform(-10, 10)", weight: 2}, round_number()]

tolerances:
  at-size-one:
    auto: true
    of: 1
    why: A sound formula may pass through numbers of size 1, as 1 - cos(t) does, however small its answer.

templates:
  trigonometric:
    params: {x: trig_argument}
    returns: float
    tolerance: at-size-one
  inverse-trigonometric:
    like: trigonometric
    params: {x: sine_value}

operations:
  smootherstep:
    summary: Perlin's smoothstep, whose second derivative is also zero at both edges.
    math: t^3 (6t^2 - 15t + 10),\quad t = \operatorname{saturate}\frac{x - e_0}{e_1 - e_0}
    names: [smoother_step]
    params:
      edge0: scalar
      edge1: {domain: scalar, draw: "edge0 + draw('distance')"}
      x: {domain: scalar, draw: "edge0 + (edge1 - edge0) * uniform(-0.2, 1.2)"}
    limits: {says: The edges are in order and apart., core: "is_interval(edge0, edge1)"}
    returns: float
    tolerance: {auto: true, of: 2, why: "Near 1, terms of up to 15 cancel."}
    examples:
      - {args: [1, 5, 2], result: 0.103515625}

  smooth:
    summary: The curve of smoothstep, from 0 to 1.
    math: t^2 (3 - 2t)
    names: [smoothstep, smooth_step, smoothstep01]
    params: {t: fraction}
    returns: float
    gives: t * t * (3 - 2 * t)
    examples:
      - {args: [0.25], result: 0.15625}

  smoother:
    summary: The curve of smootherstep, from 0 to 1.
    math: t^3 (6t^2 - 15t + 10)
    names: [smootherstep, smoother_step, smootherstep01]
    params: {t: fraction}
    returns: float
    tolerance: {auto: true, of: 2, why: "Near 1, terms of up to 15 cancel."}
    examples:
      - {args: [0.25], result: 0.103515625}

  inverse_lerp:
    summary: What fraction of the way from a to b a value is.
    math: \frac{\text{value} - a}{b - a}
    names: [unlerp, inv_lerp, lerp_inverse, normalize, norm, percent, percentc, get_range_pct]
    params:
      a: scalar
      b: scalar
      value: {domain: scalar, draw: "a + (b - a) * draw('fraction')"}
    limits:
      says: The ends are apart, in either order. The value is between them, since some libraries clamp it.
      core: is_interval(min(a, b), max(a, b)) and min(a, b) <= value <= max(a, b)
    returns: float
    gives: (value - a) / (b - a)
    properties:
      undone-by-lerp:
        says: Blending by the fraction gives back the value.
        steps: {t: "inverse_lerp(a, b, value)", back: "lerp(a, b, clamp(t, 0, 1))"}
        holds:
          - what: the value that comes back
            value: back
            equals: value
            tolerance: {roundings: 32, of: abs(a) + abs(b), why: Both steps round at the size of the ends.}
    examples:
      - {args: [2, 10, 4], result: 0.25}

  remap:
    summary: The value that is as far through a second range as this one is through the first.
    math: c + (d - c)\,\frac{\text{value} - a}{b - a}
    names: [map, map_linear, map_range, map_to_range, remap_range, range_lerp, remap_clamped, rescale]
    params: {value: scalar, in_min: {domain: scalar, draw: "value - draw('nonzero_scalar')"}, in_max: {domain: scalar, draw: "value + (value - in_min) * magnitude(0.1, 10)"}, out_min: scalar, out_max: scalar}
    limits:
      says: The first range's ends are apart, in either order. The value is between them, since some libraries clamp it.
      core: is_interval(min(in_min, in_max), max(in_min, in_max)) and min(in_min, in_max) <= value <= max(in_min, in_max)
    returns: float
    gives: out_min + (out_max - out_min) * (value - in_min) / (in_max - in_min)
    tolerance: {auto: true, of: abs(out_min) + abs(out_max), why: The blend rounds at the size of the second range's ends.}
    inputs:
      at-an-end: {set: {value: "choice(in_min, in_max)"}}
    examples:
      - {args: [4, 2, 10, 100, 200], result: 125}

  wrap:
    summary: The value moved by whole lengths of a range until it is inside.
    math: \text{min} + (\text{value} - \text{min}) \bmod (\text{max} - \text{min})
    names: [wrapf, wrap_range, wrap_value, wrap_around]
    params: {value: scalar, min: scalar, max: {domain: scalar, draw: "min + draw('distance')"}}
    limits:
      says: The ends are in order and apart, and the value is within 100 ranges.
      core: is_interval(min, max) and abs(value - min) <= 100 * (max - min)
    let:
      span: max - min
      doubt: 2e-5 * (1 + abs(value) + abs(min) + abs(max))
    returns: float
    gives: min + (value - min) % span
    tolerance: {auto: true, of: abs(min) + abs(max), why: The offset into the range rounds at the size of its ends.}
    rules:
      at-the-start:
        says: The two ends are one place, so either passes.
        basis: documented
        when: result - min <= doubt
        also: result + span
      at-the-end:
        says: A value that is all but at the end may be given as the start.
        basis: documented
        when: max - result <= doubt
        also: min
    inputs:
      few-ranges: {set: {value: "min + (max - min) * uniform(-3, 4)"}, weight: 2}
      at-an-end: {set: {value: "min + (max - min) * integer(-3, 4)"}}
    examples:
      - {args: [11, 2, 6], result: 3}

  ping_pong:
    summary: A value that runs from 0 to a length and back again as t grows.
    math: L - |t \bmod 2L - L|
    names: [pingpong, triangle_wave]
    params: {t: scalar, length: distance}
    limits: {says: "t is within 1,000 lengths.", core: abs(t) <= 1000 * length}
    returns: float
    gives: length - abs(t % (2 * length) - length)
    tolerance: {auto: true, of: length, why: The formula passes through twice the length.}
    inputs:
      turning: {set: {t: "length * integer(-6, 6)"}}
    examples:
      - {args: [7, 5], result: 3}

  move_toward:
    summary: The value moved toward a target by no more than a step, and never past it.
    math: \text{current} + \operatorname{clamp}(\text{target} - \text{current}, -\delta, \delta)
    names: [move_towards, approach, step_toward, step_towards]
    params: {current: scalar, target: scalar, max_delta: length_or_zero}
    returns: float
    gives: current + clamp(target - current, -max_delta, max_delta)
    tolerance: {auto: true, of: abs(current), why: Adding the whole gap to the start rounds at the start's size.}
    inputs:
      already-there: {set: {target: current}}
      just-reaches: {set: {max_delta: near(abs(target - current))}}
    examples:
      - {args: [1, 10, 2], result: 3}

  sin:
    like: trigonometric
    summary: The sine.
    math: \sin x
    names: [sine, fast_sin, sin_fast, approx_sin]
    gives: sin(x)
    examples:
      - {args: [0.5], result: 0.479425538604203}

  cos:
    like: trigonometric
    summary: The cosine.
    math: \cos x
    names: [cosine, fast_cos, cos_fast, approx_cos]
    gives: cos(x)
    examples:
      - {args: [0.5], result: 0.8775825618903728}

  tan:
    like: trigonometric
    summary: The tangent.
    math: \tan x
    names: [fast_tan, tan_fast, approx_tan]
    limits: {says: "The angle is 6 degrees or more from a pole, where any approximation is far off.", core: abs(cos(x)) >= 0.1}
    gives: tan(x)
    examples:
      - {args: [0.5], result: 0.5463024898437905}

  asin:
    like: inverse-trigonometric
    summary: The angle from -pi/2 to pi/2 that has this sine.
    math: \arcsin x
    names: [arcsin, fast_asin, asin_fast, approx_asin, safe_asin]
    gives: asin(x)
    examples:
      - {args: [0.5], result: 0.5235987755982989}

  acos:
    like: inverse-trigonometric
    summary: The angle from 0 to pi that has this cosine.
    math: \arccos x
    names: [arccos, fast_acos, acos_fast, approx_acos, safe_acos]
    gives: acos(x)
    examples:
      - {args: [0.5], result: 1.0471975511965979}

  atan:
    like: trigonometric
    summary: The angle from -pi/2 to pi/2 that has this tangent.
    math: \arctan x
    names: [arctan, fast_atan, atan_fast, approx_atan]
    params: {x: scalar}
    gives: atan(x)
    examples:
      - {args: [0.5], result: 0.4636476090008061}

  atan2:
    like: trigonometric
    summary: The direction of the point (x, y), from -pi to pi.
    math: \operatorname{atan2}(y, x)
    names: [arctan2, atan, fast_atan2, atan2_fast, approx_atan2, fast_atan]
    params: {y: scalar, x: scalar}
    limits: {says: The point is 0.01 or more from the origin., core: "hypot(x, y) >= 0.01"}
    gives: atan2(y, x)
    rules:
      half-turn:
        says: Along -x, both pi and -pi pass.
        basis: documented
        when: x < 0 and abs(y) <= -16 * u * x
        also: -result
    inputs:
      on-an-axis: {set: {point: on_axis(2) * game_length(), y: point.y, x: point.x}}
      diagonal: {set: {x: signed(y)}}
    examples:
      - {args: [1, -2], result: 2.677945044588987}

  exp:
    summary: e to a power.
    math: e^x
    names: [fast_exp, exp_fast, approx_exp]
    params: {x: exponent}
    returns: float
    gives: exp(x)
    examples:
      - {args: [2], result: 7.38905609893065}

  log:
    summary: The natural logarithm.
    math: \ln x
    names: [ln, fast_log, log_fast, approx_log]
    params: {x: distance}
    returns: float
    gives: log(x)
    examples:
      - {args: [10], result: 2.302585092994046}
