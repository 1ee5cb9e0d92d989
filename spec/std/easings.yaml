# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Easings
summary: >-
  Robert Penner's 30 easings, from 0 at t = 0 to 1 at t = 1. Each curve f gives three: in is f(t), out is
  1 - f(1 - t), and in-out is each of those at half the size. Where libraries have other well-known constants or
  curves under the same name, those pass too.
prefix: std.ease

functions:
  ease_quad: {says: The square., params: [t], gives: t**2}
  ease_cubic: {says: The cube., params: [t], gives: t**3}
  ease_quart: {says: The fourth power., params: [t], gives: t**4}
  ease_quint: {says: The fifth power., params: [t], gives: t**5}
  ease_sine: {says: A quarter of a cosine., params: [t], gives: 1 - cos(t * pi / 2)}
  ease_circ: {says: A quarter of a circle., params: [t], gives: 1 - sqrt(1 - t * t)}
  ease_expo: {says: Ten doublings., params: [t], gives: "0 if t == 0 else pow(2, 10 * t - 10)"}
  ease_back: {says: A cubic that first backs away., params: [t, overshoot], gives: t * t * ((overshoot + 1) * t - overshoot)}
  ease_sine_back: {says: AHEasing's back., params: [t], gives: t**3 - t * sin(pi * t)}
  ease_elastic: {says: A growing wave., params: [t, period], gives: ease_expo(t) * cos(2 * pi * (t - 1) / period)}
  ease_bounce: {says: Penner's four parabolas., reference: std.easings.bounce}
  ease_uneven_bounce: {says: AHEasing's four parabolas., reference: std.easings.uneven_bounce}

templates:
  # Each way reads its curve f at x, and gives base + gain f(x).
  eased-in:
    with: {formula: f(t), eases: starts slowly}
    let: {x: t, base: 0, gain: 1}
  eased-out:
    with: {formula: 1 - f(1 - t), eases: ends slowly}
    let: {x: 1 - t, base: 1, gain: -1}
  eased-in_out:
    with: {formula: '\tfrac12 f(2t) \text{ if } t < \tfrac12 \text{, else } 1 - \tfrac12 f(2 - 2t)', eases: starts and ends slowly}
    let: {x: "2 * min(t, 1 - t)", base: 0 if t < 0.5 else 1, gain: 0.5 if t < 0.5 else -0.5}
  easing:
    summary: The ${long} easing that ${eases}.
    math: ${formula},\quad f(t) = ${f}
    names: ["ease_${way}_${name}", "ease_${name}_${way}", "${way}_${name}", "${name}_ease_${way}", "${name}_${joined}",
      "ease_${name}_${joined}", "ease_${way}_${long}", "ease_${long}_${way}", "${long}_ease_${way}", "${long}_${way}",
      "${way}_${long}", "${short}_${way}", "ease_${short}_${way}", "ease_${short}_${joined}"]
    params: {t: fraction}
    returns: float
    gives: base + gain * ease_${name}(x)
    tolerance: at-size-one
    examples:
      - {args: [0.25], result: "${quarter}"}
      - {args: [0], result: 0}
      - {args: [1], result: 1}

tolerances:
  ten-doublings:
    auto: true
    of: 1
    plus: 0.001
    why: Ten doublings start at 1/1024 and not at 0. Libraries leave that step, take 0.001 away or rescale the curve.

operations:
  quad_${way}:
    each:
      - {way: in, joined: in, quarter: 0.0625}
      - {way: out, joined: out, quarter: 0.4375}
      - {way: in_out, joined: inout, quarter: 0.125}
    like: ["eased-${way}", easing]
    with: {name: quad, long: quadratic, short: quad, f: 't^2'}

  cubic_${way}:
    each:
      - {way: in, joined: in, quarter: 0.015625}
      - {way: out, joined: out, quarter: 0.578125}
      - {way: in_out, joined: inout, quarter: 0.0625}
    like: ["eased-${way}", easing]
    with: {name: cubic, long: cubic, short: cubic, f: 't^3'}

  quart_${way}:
    each:
      - {way: in, joined: in, quarter: 0.00390625}
      - {way: out, joined: out, quarter: 0.68359375}
      - {way: in_out, joined: inout, quarter: 0.03125}
    like: ["eased-${way}", easing]
    with: {name: quart, long: quartic, short: quart, f: 't^4'}

  quint_${way}:
    each:
      - {way: in, joined: in, quarter: 0.0009765625}
      - {way: out, joined: out, quarter: 0.7626953125}
      - {way: in_out, joined: inout, quarter: 0.015625}
    like: ["eased-${way}", easing]
    with: {name: quint, long: quintic, short: quint, f: 't^5'}

  sine_${way}:
    each:
      - {way: in, joined: in, quarter: 0.07612046748871326}
      - {way: out, joined: out, quarter: 0.38268343236508984}
      - {way: in_out, joined: inout, quarter: 0.1464466094067262}
    like: ["eased-${way}", easing]
    with: {name: sine, long: sinusoidal, short: sin, f: '1 - \cos(\pi t / 2)'}

  circ_${way}:
    each:
      - {way: in, joined: in, quarter: 0.031754163448145745}
      - {way: out, joined: out, quarter: 0.6614378277661477}
      - {way: in_out, joined: inout, quarter: 0.0669872981077807}
    like: ["eased-${way}", easing]
    with: {name: circ, long: circular, short: circle, f: '1 - \sqrt{1 - t^2}'}

  expo_${way}:
    each:
      - {way: in, joined: in, quarter: 0.005524271728019903}
      - {way: out, joined: out, quarter: 0.8232233047033631}
      - {way: in_out, joined: inout, quarter: 0.015625}
    like: ["eased-${way}", easing]
    with: {name: expo, long: exponential, short: exp, f: '2^{10 t - 10}'}
    tolerance: ten-doublings

  back_${way}:
    each:
      - {way: in, joined: in, s: 1.70158, both: false, quarter: -0.06413656250000001}
      - {way: out, joined: out, s: 1.70158, both: false, quarter: 0.8174096875000001}
      - {way: in_out, joined: inout, s: 2.5949095, both: true, quarter: -0.09968184375}
    like: ["eased-${way}", easing]
    with: {name: back, long: back, short: back, f: 't^2 ((s + 1) t - s),\ s = ${s}'}
    gives: base + gain * ease_back(x, ${s})
    tolerance: {auto: true, of: 1, plus: 1e-7, why: "The overshoot is a decimal, which libraries keep in f32 even where they work in f64."}
    rules:
      same-overshoot:
        if: ${both}
        says: Penner's in-out overshoots 1.525 times as far as his other two. One that does not passes.
        basis: observed
        also: base + gain * ease_back(x, 1.70158)
      sine-form:
        says: AHEasing's curve, which backs away by a sine, passes.
        basis: observed
        also: base + gain * ease_sine_back(x)

  elastic_${way}:
    each:
      - {way: in, joined: in, period: 0.3, both: false, quarter: -0.005524271728019903}
      - {way: out, joined: out, period: 0.3, both: false, quarter: 0.9116116523516815}
      - {way: in_out, joined: inout, period: 0.45, both: true, quarter: 0.011969444423734033}
    like: ["eased-${way}", easing]
    with: {name: elastic, long: elastic, short: elast, f: '2^{10 t - 10} \cos(2\pi (t - 1) / ${period})'}
    gives: base + gain * ease_elastic(x, ${period})
    tolerance: ten-doublings
    rules:
      period-${label}:
        each:
          - {label: of-aheasing, other: 4 / 13, used: true}
          - {label: of-tween-js, other: 0.4, used: true}
          - {label: of-the-halves, other: 0.3, used: "${both}"}
        if: ${used}
        says: A period of ${other} passes.
        basis: observed
        also: base + gain * ease_elastic(x, ${other})

  bounce_${way}:
    each:
      - {way: in, joined: in, quarter: 0.02734375}
      - {way: out, joined: out, quarter: 0.47265625}
      - {way: in_out, joined: inout, quarter: 0.1171875}
    like: ["eased-${way}", easing]
    with: {name: bounce, long: bounce, short: bounce, f: '1 - \min_k \left(\tfrac{121}{16} (1 - t - c_k)^2 + h_k\right)'}
    tolerance: {auto: true, of: 4, why: "Multiplied out, a parabola has terms of up to 20 that cancel."}
    rules:
      uneven-form:
        says: AHEasing's curve, whose bounces reach 0.3, 0.09 and 0.027, passes.
        basis: observed
        also: base + gain * ease_uneven_bounce(x)
