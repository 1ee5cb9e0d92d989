# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Moud numbers
summary: Ranges, easing, noise and curves. They sit in Luau's own math table.
manual: Moud, Math
language: luau
prefix: moud.math
source: Numbers

errata:
  smoothdamp-nan:
    says: Resting on the target with no time passed, the original divides zero by zero.
    call: smoothDamp(5, 5, 0, 0.3, 0)
    original: a velocity of NaN
    right: (5, 0)

functions:
  spring:
    says: The value and velocity of smoothDamp's spring, before the rule that stops it on the target.
    reference: moud.math.spring
  spring_scale:
    says: The sizes of the terms that make up the spring's value and velocity.
    reference: moud.math.spring_scale
  damp_within:
    says: smoothDamp with the distance to the target limited to a given reach.
    reference: moud.math.damp_within
  powers:
    says: The first n powers of a number, starting from 1.
    reference: moud.math.powers
  usual_range:
    says: Draws a range that programs often use.
    gives: choice([0, 1], [0, 1], [1, 0], [-1, 1], [0, 100], [0, 255], [0, 360])
  list_length:
    says: Draws how many points a curve has.
    gives: choice(1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7, integer(8, 14), choice(0, integer(15, 24)))

domains:
  seconds:
    type: float
    says: From 0 to 1000 seconds.
    core: 0 <= value <= 1000
    draws: [{draw: "magnitude(1e-3, 0.2)", weight: 4}, {draw: "choice(1 / 60, 1 / 30, 0.125)", weight: 2}, "magnitude(1e-4, 10)"]
  smoothing_time:
    type: float
    says: Up to 1000 seconds. Less than 0.0001 counts as 0.0001.
    core: abs(value) <= 1000
    draws: [{draw: "magnitude(0.02, 5)", weight: 4}, "choice(0.1, 0.3, 1)", "magnitude(1e-4, 100)"]
  coordinate:
    type: float
    says: A number up to 1e6 in size.
    core: in_range(abs(value), 0, 1e6)
    draws:
      - {draw: "uniform(-10, 10)", weight: 4}
      - {draw: "uniform(-300, 300)", weight: 4}
      - {draw: "integer(-2400, 2400) / 8", weight: 2}
      - near(choice(0, integer(-4, 4), signed(255), signed(256)))
      - f32(signed(magnitude(300, 1e5)))
  octaves:
    type: int
    says: A whole number up to 64.
    core: value <= 64
    draws: ["integer(1, 4)", "integer(1, 6)", "choice(1, 2, 3, integer(7, 12))"]
  ratio:
    type: float
    says: A number up to 16 in size.
    core: abs(value) <= 16
    draws: ["uniform(0.2, 3)"]
  curve_${point}:
    each: [{point: number, type: float, draw: "uniform(-1, 1)"}, {point: vector3, type: vec3, draw: direction(3)}]
    type: {list_of: "${type}"}
    says: Up to 256 points, each up to 1e6 in size (at strict 1e60, or 1e8 in f32).
    core: len(value) <= 256 and bounded(biggest(value))
    draws:
      - {draw: "[${draw} for _ in range(list_length())] * game_size()", weight: 2}
      - "[draw('${point}') for _ in range(list_length())]"

templates:
  curve:
    params: {points: "curve_${domain}", t: short_blend}
    returns: {nullable: "${type}"}
    let:
      size: ${size}
    rules:
      no-points:
        says: An empty list gives nil.
        basis: observed
        kind: policy
        when: len(points) == 0
        exactly: nil
    inputs:
      few-points: {set: {points: "points[:integer(0, 2)]"}}
      end: {set: {t: "choice(0, 1, 1)"}}
      closed-or-repeating:
        set:
          i: integer(0, max(0, len(points) - 1))
          points: >-
            choice([*points, *points[:1]], [*points[:i + 1], *points[i:]],
            [*points[:1], *points[:1], *points[-1:], *points[-1:]])
      # Past 34 and 67 points, a binomial coefficient no longer fits 32 and 64 bits.
      long-${n}:
        each: [{n: 36}, {n: 70}]
        rare: true
        set: {points: "[draw('${domain}') for _ in range(${n})]", t: "uniform(0.3, 0.9)"}

operations:
  remap:
    summary: A number moved from one range into another, keeping its fraction of the way along.
    signature: "math.remap(value: number, fromLow: number, fromHigh: number, toLow: number, toHigh: number): number"
    math: \text{toLow} + (\text{toHigh} - \text{toLow})\,\frac{\text{value} - \text{fromLow}}{\text{fromHigh} - \text{fromLow}}
    params: {value: number, fromLow: number, fromHigh: number, toLow: number, toHigh: number}
    limits: {says: The limits on length apply to fromHigh - fromLow., core: sized(abs(fromHigh - fromLow))}
    returns: float
    let:
      t: (value - fromLow) / (fromHigh - fromLow)
    tolerance:
      roundings: 8
      of: (abs(toLow) + abs(toHigh)) * (1 + abs(t))
      why: The fraction t carries three roundings, and the blend then rounds as lerp does.
    rules:
      empty-range:
        says: An empty source range gives the start of the target range.
        basis: observed
        kind: policy
        when: fromLow == fromHigh
        exactly: toLow
      unclamped:
        says: A value outside the source range lands outside the target range.
        basis: observed
        kind: policy
        when: t < 0 or t > 1
      backwards:
        says: Either range may run backwards.
        basis: observed
        kind: maths
        when: fromLow > fromHigh or toLow > toHigh
    inputs:
      inside: {set: {value: "fromLow + (fromHigh - fromLow) * draw('blend')"}, weight: 3}
      empty: {set: {fromHigh: fromLow, value: "choice(value, fromLow)"}}
      usual-ranges:
        set: {source: usual_range(), ends: usual_range(), fromLow: "source[0]", fromHigh: "source[1]", toLow: "ends[0]", toHigh: "ends[1]"}
      narrow-and-far:
        rare: true
        weight: 8
        set: {fromLow: "signed(uniform(3e5, 9e5))", fromHigh: fromLow + signed(far_gap()), value: fromLow + signed(far_gap())}
      same-width:
        set:
          fromLow: round_number()
          fromHigh: round_number()
          ends: shuffled([fromLow, fromHigh]) + choice(0, round_number())
          toLow: ends[0]
          toHigh: ends[1]
      narrow: {set: {fromHigh: "fromLow + signed(magnitude(1e-4, 0.1))", value: "fromLow + (fromHigh - fromLow) * draw('blend')"}}
    examples:
      - {args: [5, 0, 10, 0, 100], result: 50, exact: true, source: Numbers}

  lerp:
    like: [lerp, strict-ends]
    with: {unclamped_basis: observed}
    summary: The number a fraction t of the way from a to b.
    signature: "math.lerp(a: number, b: number, t: number): number"
    params: {a: number, b: number, t: blend}
    returns: float
    examples:
      - {args: [10, 20, 0.25], result: 12.5}

  inverseLerp:
    summary: The t at which lerp(a, b, t) gives a value.
    signature: "math.inverseLerp(a: number, b: number, value: number): number"
    math: \frac{\text{value} - a}{b - a}
    params: {a: number, b: number, value: number}
    limits: {says: The limits on length apply to b - a., core: sized(abs(b - a))}
    returns: float
    tolerance:
      roundings: 6
      of: 1 + abs(result)
      why: Two differences of exact inputs and a quotient, measured from either end.
    rules:
      empty-range:
        says: An empty range gives 0.
        basis: observed
        kind: policy
        when: a == b
        exactly: 0
      unclamped:
        says: A value outside the range gives a t below 0 or above 1.
        basis: observed
        kind: policy
        when: result < 0 or result > 1
      backwards:
        says: The range may run backwards.
        basis: observed
        kind: maths
        when: a > b
    inputs:
      inside: {set: {value: "a + (b - a) * draw('blend')"}, weight: 3}
      empty: {set: {b: a, value: "choice(value, a)"}}
      narrow-and-far: {rare: true, weight: 8, set: {a: "signed(uniform(3e5, 9e5))", b: a + signed(far_gap()), value: a + signed(far_gap())}}
      narrow: {set: {b: "a + signed(magnitude(1e-4, 0.1))", value: "a + (b - a) * draw('blend')"}}
    properties:
      undoes-lerp:
        says: It gives back the t that lerp was given.
        kind: maths
        given: {t: "uniform(0, 1)"}
        when: a != b
        steps: {blended: "lerp(a, b, t)", back: "inverseLerp(a, b, blended)"}
        holds:
          - what: the t that comes back
            value: back
            equals: t
            tolerance: {roundings: 24, of: (abs(a) + abs(b)) / abs(b - a), why: "lerp's error, as a fraction of the range."}
    examples:
      - {args: [10, 20, 12.5], result: 0.25}

  approach:
    summary: A value moved toward a target, by no more than a step.
    signature: "math.approach(value: number, target: number, step: number): number"
    math: \text{value} + \operatorname{sign}(d)\,\min(\text{step}, |d|),\quad d = \text{target} - \text{value}
    params: {value: number, target: number, step: extent}
    returns: float
    let: {gap: abs(target - value)}
    tolerance:
      roundings: 4
      of: abs(value) + min(step, gap)
      why: One sum, and perhaps a difference before it.
      slack: Ordinary hardware gives the nearest float. Its neighbour allows for x87 rounding twice, and for GPUs that round toward zero.
    rules:
      negative-step:
        says: The manual gives a negative step no meaning, and implementations differ.
        basis: open
        when: step < 0
      arrives:
        says: A target within reach is returned exactly, and is never overshot.
        basis: documented
        kind: maths
        when: gap <= step
        near: gap and abs(gap - step) <= 4 * u * (abs(value) + abs(target))
        exactly: target
    inputs:
      part-way: {set: {step: "abs(target - value) * uniform(0, 1.5)"}, weight: 2}
      just-reaches: {set: {step: near(abs(target - value))}, weight: 2}
      no-step: {set: {step: any_zero()}}
      nearby: {set: {target: "value + signed(choice(0, magnitude(1e-4, 0.1)))", step: "magnitude(1e-4, 0.1)"}}
      just-short: {set: {step: "choice(0, magnitude(1e-4, 1))", value: "choice(0, round_number())", target: value + signed(step + tiny())}}
    properties:
      arrives-in-a-loop:
        says: Fed its own answers, it arrives exactly, stays, and never passes the target.
        kind: maths
        given: {step: "abs(target - value) / uniform(2, 18)"}
        when: step > max(1e-4, 1000 * u * (abs(value) + abs(target)))
        loop:
          times: 20
          start: {at: value}
          call: approach(at, target, step)
          next: {at: answer}
          holds:
            - what: the distance still to go
              value: (target - answer) * sign(target - value)
              at_least: 0
              tolerance: {roundings: 8, of: abs(value) + abs(target), why: One step's error.}
        holds:
          - {what: the last value, value: at, equals: target}
    examples:
      - {args: [0, 10, 3], result: 3}
      - {args: [9, 10, 3], result: 10}
      - {args: [0, 10, -1], open: true}

  smoothDamp:
    summary: One step of a critically damped spring toward a target. It answers with the new value and the new velocity.
    signature: >-
      math.smoothDamp(x: number, target: number, velocity: number?, time: number, dt: number, maxSpeed: number?):
      (number, number)
    math: >-
      \begin{aligned}
      \omega &= \frac{2}{\max(\text{time}, 0.0001)},\quad k = \omega \cdot \text{dt},\quad E = \frac{1}{1 + k + 0.48 k^2 + 0.235 k^3} \\
      d &= x - \text{target},\quad j = (\text{velocity} + \omega d) \cdot \text{dt} \\
      x' &= x - d + (d + j) E,\quad \text{velocity}' = (\text{velocity} - \omega j) E
      \end{aligned}
    params:
      x: {domain: number, says: The value now.}
      target: number
      velocity: {domain: number, nullable: true, says: The velocity from the last step. nil is 0.}
      time: {domain: smoothing_time, says: Roughly how long arriving should take.}
      dt: {domain: seconds, says: The time since the last step.}
      maxSpeed: {domain: extent, optional: true, draw: "game_size() if chance(0.3) else nil", says: Limits d to maxSpeed x time.}
    returns: [float, float]
    let:
      reach: inf if maxSpeed is nil else maxSpeed * max(time, 0.0001)
      free: spring(x, target, velocity, time, dt, reach)
      scale: spring_scale(x, target, velocity, time, dt, reach)
      beyond: (free[0] - target) * sign(target - x)
      borderline: x != target and abs(beyond) <= 24 * u * scale[0]
    tolerance:
      roundings: 24
      of: scale
      why: The cubic in k carries about a dozen roundings, and each answer is a sum whose terms may cancel.
    rules:
      negative-speed:
        says: A negative maxSpeed leaves no range to limit the distance to.
        basis: open
        when: maxSpeed is not nil and maxSpeed < 0
      passed:
        says: A value that would pass the target stops on it, with no velocity.
        basis: observed
        kind: policy
        when: beyond > 0
        near: borderline
        exactly: [target, 0]
      barely-passed:
        says: Within rounding of the target, the spring's own answer passes too.
        basis: observed
        kind: policy
        when: borderline
        also: free
      on-target:
        says: Starting exactly on the target, either the spring's answer or (target, 0) passes.
        basis: observed
        kind: maths
        when: x == target
        also: [target, 0]
      max-speed:
        says: maxSpeed limits d to maxSpeed x time either way, which moves the spring's rest point to x - d.
        basis: observed
        kind: policy
        when: abs(x - target) > reach
      shortest-time:
        says: A time under 0.0001 counts as 0.0001.
        basis: observed
        kind: policy
        when: time < 0.0001
      short-time-reach:
        says: With a time under 0.0001, maxSpeed may be multiplied by either that time or 0.0001.
        basis: observed
        kind: policy
        when: maxSpeed is not nil and 0 <= time < 0.0001
        also: damp_within(x, target, velocity, time, dt, maxSpeed * time)
      nil-velocity:
        says: A nil velocity is 0.
        basis: documented
        kind: policy
        when: velocity is nil
      spring:
        says: The manual promises easing; the formula is the original's.
        basis: observed
        kind: policy
    inputs:
      easing: {set: {target: x + signed(game_size()), velocity: "(target - x) / time * uniform(-1, 3)"}, weight: 2}
      overshooting: {set: {velocity: "(target - x) / dt * magnitude(0.5, 8)"}}
      just-passing:
        set: {k: 2 * dt / time, velocity: "near((target - x) * (1 + k) / dt)", maxSpeed: nil}
      limited: {set: {maxSpeed: "abs(target - x) / time * choice(uniform(0, 1), near(1), 0)"}, weight: 2}
      limited-and-fast:
        set: {maxSpeed: "abs(target - x) / time * uniform(0.1, 0.9)", velocity: "(target - x) / dt * uniform(0.2, 3)"}
      on-target: {set: {target: x, velocity: "choice(velocity, 0)", dt: "choice(dt, dt, 0)"}}
      nearly-at-rest:
        rare: true
        weight: 12
        set: {x: round_number(), target: x + signed(tiny()), velocity: "choice(0, signed(tiny()))"}
      no-time-passed: {set: {dt: "choice(0, 0, magnitude(1e-9, 1e-4))"}}
      instant: {set: {time: "choice(0, -1, near(0.0001), 0.00001)", dt: "magnitude(1e-5, 0.02)"}}
    properties:
      settles-in-a-loop:
        says: Fed its own answers from rest, it arrives and never passes the target.
        kind: maths
        given: {time: "uniform(0.1, 1)", dt: "time * uniform(0.25, 0.4)"}
        when: abs(target - x) > 1000 * u * (abs(x) + abs(target))
        loop:
          times: 30
          start: {at: x, speed: 0}
          call: smoothDamp(at, target, speed, time, dt)
          next: {at: "answer[0]", speed: "answer[1]"}
          holds:
            - what: the distance still to go
              value: (target - answer[0]) * sign(target - x)
              at_least: 0
              tolerance: {roundings: 64, of: abs(x) + abs(target), why: One step's error.}
        holds:
          - what: the distance left after more than seven times `time`
            value: abs(target - at)
            at_most: abs(target - x) / 100
            tolerance: {roundings: 256, of: abs(x) + abs(target), why: The last few steps' errors.}
    errata: [smoothdamp-nan]
    examples:
      - {args: [10, 0, null, 0.3, 0.05], result: [9.555408095554082, -15.925680159256807]}
      - {args: [5, 5, 0, 0.3, 0], result: [5, 0]}
      - {args: [0, 1, 0, 0.3, 0.02, -1], open: true}

  noise:
    summary: Perlin's improved noise of 2002, with a period of 256 along each axis.
    signature: "math.noise(x: number, y: number?, z: number?): number"
    math: \sum_{c \in \{0,1\}^3} w_c\ g_c \cdot (p - \lfloor p \rfloor - c),\quad w_c \text{ from } 6t^5 - 15t^4 + 10t^3
    params:
      x: coordinate
      y: {domain: coordinate, default: 0}
      z: {domain: coordinate, default: 0}
    returns: float
    reference: moud.noise.noise
    tolerance:
      roundings: 4
      precision: f32
      of: 16 + sum(abs(part - f32(part)) for part in [x, y, z]) * 16777216
      why: >-
        Luau computes in f32. The fade polynomial costs up to about 16 roundings on each axis, and rounding
        an input to f32 moves the answer by the slope, which is under 4, times that step.
    rules:
      lattice:
        says: The noise is zero wherever all three coordinates are whole.
        basis: documented
        kind: maths
        when: x == floor(x) and y == floor(y) and z == floor(z)
      gradients:
        says: The cells are found by rounding down, and the permutation and the 16 gradients are Perlin's.
        basis: observed
        kind: policy
        when: x != floor(x) or y != floor(y) or z != floor(z)
    inputs:
      lattice: {set: {x: "integer(-300, 300)", y: "integer(-300, 300)", z: "integer(-300, 300)"}}
      on-a-face-or-edge:
        set:
          p: shuffled([uniform(-9, 9), integer(-9, 9), choice(integer(-9, 9), uniform(-9, 9))])
          x: p.x
          y: p.y
          z: p.z
      anywhere: {set: {x: "f32(uniform(-256, 256))", y: "f32(uniform(-256, 256))", z: "f32(uniform(-256, 256))"}, weight: 6}
    properties:
      periodic:
        says: It repeats every 256 along each axis.
        basis: observed
        kind: policy
        given: {p: "[integer(-800, 800) / 64 for _ in range(3)]", shift: on_axis(3) * 256}
        steps: {here: noise(*p), there: noise(*(p + shift))}
        holds:
          - what: the noise one period away
            value: there
            equals: here
            tolerance: {roundings: 128, precision: f32, why: The errors of two calls add.}
    examples:
      - {args: [3.14, 42, 7], result: 0.13691995878400012}
      - {args: [16.625, 46.5, 1.53125], result: 1.01314731977589644884574227035, says: In rare places the noise passes 1.}

  fbm:
    summary: Layers of noise, each finer and fainter than the last, averaged by their weights.
    signature: "math.fbm(x: number, y: number?, z: number?, octaves: number?, lacunarity: number?, gain: number?): number"
    math: \frac{\sum_i \text{gain}^i \operatorname{noise}(\text{lacunarity}^i \cdot (x, y, z))}{\sum_i \text{gain}^i},\quad 0 \le i < \text{octaves}
    params:
      x: {domain: coordinate, draw: "uniform(-1, 1) * magnitude(1, 100)"}
      y: {domain: coordinate, default: 0, draw: "choice(uniform(-10, 10), integer(-80, 80) / 8)"}
      z: {domain: coordinate, default: 0, draw: "choice(uniform(-10, 10), integer(-80, 80) / 8)"}
      octaves: {domain: octaves, default: 4}
      lacunarity: {domain: ratio, default: 2, draw: "choice(2, uniform(1.2, 3), uniform(1.2, 3), uniform(0.3, 1.2))"}
      gain: {domain: ratio, default: 0.5, draw: "choice(0.5, uniform(0.2, 0.9), uniform(0.2, 0.9), uniform(-0.8, 2))"}
    returns: float
    reference: moud.noise.fbm
    let:
      weights: powers(gain, octaves)
      spans: powers(abs(lacunarity), octaves) * (abs(x) + abs(y) + abs(z))
      layer_errors: "[16 + octaves + span * (1 + layer * u * 16777216) for layer, span in zip(range(octaves), spans)]"
    tolerance:
      roundings: 4
      precision: f32
      of: sum(abs(weights) * layer_errors) / abs(sum(weights)) * max(1, abs(result))
      why: >-
        Each layer has the error of noise at a point that was rounded to f32, after one more product for each
        layer before it. The layers' errors are averaged as the layers are.
    rules:
      too-fine:
        says: Past 1e9 a layer's cell no longer fits a 32-bit integer, and f32 has long since lost its fraction.
        basis: open
        when: octaves >= 1 and max(spans) > 1e9
      no-layers:
        says: Fewer than one octave, or weights that sum to zero, leave nothing to divide by.
        basis: open
        when: octaves < 1 or abs(sum(weights)) <= 4 * octaves * u * sum(abs(weights))
      layers:
        says: The sum is divided by the sum of the weights. The defaults are 4 octaves, lacunarity 2 and gain 0.5.
        basis: observed
        kind: policy
    inputs:
      defaults: {set: {x: "uniform(-10, 10)"}}
      many-layers:
        rare: true
        weight: 4
        set: {octaves: "choice(integer(17, 32), integer(33, 64))", lacunarity: "uniform(1, 1.1)", gain: "uniform(0.9, 1)"}
      faint-layers: {rare: true, weight: 8, set: {x: "uniform(-1, 1)", y: 0, z: 0, gain: "magnitude(2e-5, 0.01)"}}
      beyond-one: {rare: true, weight: 8, set: {octaves: 2, gain: "uniform(-0.95, -0.7)"}}
      special-ratios: {set: {lacunarity: "choice(1, 0, 2, -2)", gain: "choice(0, 1, 0.5, 1 + signed(magnitude(1e-5, 0.01)))"}}
    properties:
      one-octave:
        says: One octave is plain noise.
        kind: maths
        steps: {layered: "fbm(x, y, z, 1)", plain: "noise(x, y, z)"}
        holds:
          - what: fbm with one octave
            value: layered
            equals: plain
            tolerance: {roundings: 16, precision: f32, of: 17 + abs(x) + abs(y) + abs(z), why: The errors of two calls add.}
    examples:
      - {args: [3.14, 42, 7, 1], result: 0.13691995878400012}
      - {args: [0.5, 0.5, 0.5, 0], open: true}
      - {args: [0.5, 0.5, 0.5, 40], open: true}

  bezier.${kind}:
    each: &points
      - {kind: number, domain: number, type: float, luau: number, size: biggest(points), three: [0, 10, 0], middle: 5}
      - kind: vec3
        domain: vector3
        type: vec3
        luau: Vector3
        size: "[biggest(part) for part in zip(*points)]"
        three: [[0, 0, 0], [2, 10, 0], [4, 0, 0]]
        middle: [2, 5, 0]
    like: curve
    summary: The point at t on the Bezier curve with these control points, of any degree.
    signature: "math.bezier(points: {${luau}}, t: number): ${luau}?"
    math: \sum_{i=0}^{n} \binom{n}{i} (1 - t)^{n-i} t^i p_i
    reference: moud.curves.bezier
    tolerance:
      roundings: 6
      of: size * (len(points) * powers(abs(t) + abs(1 - t), len(points))[-1])
      why: >-
        Each round of de Casteljau's blends adds a few roundings at the size of the points, and outside
        0 to 1 each round also magnifies by |t| + |1 - t|.
    rules:
      unclamped:
        says: A t below 0 or above 1 carries on along the curve.
        basis: observed
        kind: policy
        when: t < 0 or t > 1
      end-points:
        says: t = 0 gives the first point and t = 1 the last, bit for bit.
        basis: documented
        kind: maths
        level: strict
        when: t == 0 or t == 1
        exactly: points[-1] if t else points[0]
    examples:
      - {args: ["${three}", 0.5], result: "${middle}"}

  catmullRom.${kind}:
    each: *points
    like: curve
    summary: The point at t on the uniform Catmull-Rom curve, which passes through every point.
    signature: "math.catmullRom(points: {${luau}}, t: number): ${luau}?"
    math: >-
      \begin{aligned}
      i + s &= t\,(n - 1),\quad 0 \le s < 1 \\
      2P &= -s (1 - s)^2\,p_{i-1} + (2 - 5 s^2 + 3 s^3)\,p_i \\
      &\quad + (s + 4 s^2 - 3 s^3)\,p_{i+1} - s^2 (1 - s)\,p_{i+2}
      \end{aligned}
    reference: moud.curves.catmull_rom
    tolerance:
      roundings: 8
      of: size * (len(points) + 4)
      why: >-
        The cubic's coefficients add up to about twelve times the points' size, and t x (n - 1) rounds at the
        size of the list.
    rules:
      one-point:
        says: One point gives that point.
        basis: observed
        kind: policy
        when: len(points) == 1
        exactly: points[0]
      clamped:
        says: t is clamped to 0 to 1.
        basis: observed
        kind: policy
        when: t < 0 or t > 1
      segments:
        says: t spans the whole list in equal segments, and the end points stand in for their missing neighbours.
        basis: observed
        kind: policy
        when: 0 < t < 1
    inputs:
      inside: {set: {t: "uniform(0, 1)"}, weight: 2}
      at-a-point: {set: {t: "near(integer(0, len(points)) / max(1, len(points) - 1))"}}
    properties:
      through-every-point:
        says: The curve passes through each of its points.
        kind: maths
        given: {index: "integer(0, max(0, len(points) - 1))"}
        when: len(points) > 1
        steps: {at: "self(points, index / (len(points) - 1))"}
        holds:
          - what: the curve at that point's t
            value: at
            equals: points[index]
            tolerance: {roundings: 16, of: biggest(points) * (len(points) + 4), why: "One call's error, and the rounding of t."}
