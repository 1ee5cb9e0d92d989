# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D array aggregates
summary: What an FxArray of numbers can say about itself, and its conversions.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.FxArray.${E}
precision: ${precision}
source: Aggregates
family:
  - {E: f32, T: float, floats: true, precision: f32, type: f32, whole: false, real: true, errata: [], offset: "(a / (biggest(a) or 1) * tiny() + 1) * signed(game_size())"}
  - {E: f64, T: double, floats: false, precision: f64, type: float, whole: false, real: true, errata: [], offset: "(a / (biggest(a) or 1) * tiny() + 1) * signed(game_size())"}
  - {E: i32, T: int32_t, floats: false, precision: f64, type: i32, whole: true, real: false, errata: [integer-mean], offset: "[integer(-3, 3) for _ in a] + signed(floor(magnitude(100, 2e9)))"}

errata:
  integer-mean:
    says: The original divides the sum by an unsigned size, so a negative sum wraps around.
    call: FxArray<int>{-1, -2, -3}.mean()
    original: "1431655763"
    right: "-2"

templates:
  aggregate:
    params: {a: "${E}_array"}
    returns: ${type}
    tolerance: exact
    rules:
      empty:
        says: An empty array has no ${name}, which is an error.
        basis: observed
        kind: policy
        when: len(a) == 0
        raises: runtime_error
    inputs:
      ties: {set: {a: "shuffled([*a[:6], *a[:6]])"}}
      one-sign: {set: {a: "signed(abs(a[:9]) if biggest(a) < 2e9 else [1])"}}
      far-from-zero: {set: {a: "${offset}"}, weight: 2}
      all-equal: {set: {one: "draw('${E}_element')", a: "[one for _ in a]"}}
      ${side}-end:
        each: [{side: low, end: -2147483648}, {side: high, end: 2147483647}]
        if: ${whole}
        rare: true
        weight: 2
        set: {a: "[${end} for _ in range(integer(1, 2))]"}
      zeros: {if: "${real}", set: {a: "shuffled([*signed(abs(a[:4])), 0.0, -0.0, any_zero()])"}}
      # n times 1 / n is under 1 for these lengths, in f32 and in f64.
      level-${n}: {each: [{n: 41}, {n: 49}], rare: true, set: {a: "[1 for _ in range(${n})] * signed(choice(1, 2, 4))"}}
      long:
        set:
          mixed: chance(0.6)
          a: "[draw('${E}_element') if mixed else integer(0, 9999) for _ in range(choice(20, 20, 32, 40, 65, 130))]"
      long-with-ties: {rare: true, weight: 8, set: {a: "[integer(-9, 9) for _ in range(choice(40, 64, 100, 300, 300))]"}}
      distant-ties: {rare: true, set: {a: "[100, -100, *[integer(-99, 99) for _ in range(1027)], 100, -100]"}}
      # Of one sign, so that padding with zeros shows, and with the extreme in the tail of a blocked loop.
      long-${side}-${n}:
        each: [{side: above, n: 130}, {side: below, n: 130}, {side: above, n: 1030}, {side: below, n: 1030}]
        rare: true
        set:
          rest: "[integer(100, 999) for _ in range(${n})]"
          a: "[*rest, 9 if ${n} < 1000 else 5000] * (1 if '${side}' == 'above' else -1)"
    examples:
      - {args: [[]], error: runtime_error}

operations:
  ${name}:
    each: [{name: min, words: smallest}, {name: max, words: largest}]
    like: aggregate
    summary: The ${words} element.
    signature: ${T} FxArray<${T}>::${name}() const
    math: \${name}_i a_i
    gives: ${name}(a)

  arg${name}:
    each: [{name: min, words: smallest}, {name: max, words: largest}]
    like: aggregate
    summary: The index and the value of the ${words} element.
    signature: std::pair<size_t, ${T}> FxArray<${T}>::arg${name}() const
    math: (k,\ a_k), \quad k = \text{the first index with } a_k = \${name}_i a_i
    returns: [int, "${type}"]
    rules:
      first-of-equals:
        says: Of equal values, the first is given.
        basis: observed
        kind: policy
        when: len([element for element in a if element == result[1]]) > 1

  mean:
    like: aggregate
    with: {name: mean}
    summary: The mean, worked out in the elements' own type.
    signature: ${T} FxArray<${T}>::mean() const
    math: \frac1n \sum_i a_i
    tolerance:
      roundings: 3
      of: sum(abs(a))
      why: Each of n partial sums rounds at the size of all the terms, and the total is then divided by n.
    rules:
      overflow:
        if: ${whole}
        says: The sum is taken in the elements' type, and signed overflow is undefined in C++.
        basis: open
        when: outside_i32([sum([n for n in a if n > 0]), sum([n for n in a if n < 0])])
      truncates:
        if: ${whole}
        says: An integer mean truncates toward zero.
        basis: observed
        kind: policy
        when: sum(a) < 0 and sum(a) % len(a) != 0
    errata: ${errata}
    examples:
      - {args: [[-1, -2, -3]], result: -2}
      - {if: "${whole}", args: [[2147483647, 1]], open: true}

  meanf:
    like: aggregate
    with: {name: mean}
    summary: The mean as a float, summed in double.
    signature: float FxArray<${T}>::meanf() const
    math: \frac1n \sum_i a_i
    precision: f64
    returns: f32
    reference: exact_mean
    tolerance:
      roundings: 4
      precision: f32
      of: abs(result)
      plus: 3 * u * sum(abs(a))
      why: The sum rounds as mean's does, but in double. It may then be rounded to f32 and multiplied by 1 / n there.
    inputs:
      cancelling: {set: {big: "[n for n in a[:6] if abs(n) < 2e9]", a: "shuffled([*big, *-big, integer(-9, 9)])"}}
    examples:
      - {args: [[7, 1, 6, -1]], result: 3.25}

  stddev:
    like: aggregate
    with: {name: deviation}
    summary: The population standard deviation, as a float. It divides by n, not by n - 1.
    signature: float FxArray<${T}>::stddev() const
    math: \sqrt{\frac1n \sum_i (a_i - \bar a)^2}
    precision: f64
    returns: f32
    let:
      mean_error: sum(abs(a)) / len(a) * (1 + len(a) / 2) / 16777216
    tolerance:
      roundings: 4
      precision: f32
      of: result * (1 + len(a) / 4)
      plus: 3 * u * sum(abs(a))
      why: The squares may be summed in f32, where they cannot cancel. The mean has the error of a sum in double.
    rules:
      rounded-mean-shortcut:
        says: The deviations may be taken about a mean that was rounded to f32.
        basis: observed
        kind: maths
        level: core
        allows:
          plus: hypot(result, mean_error) - result
          why: An error in the mean adds to the deviation in quadrature.
      underflowing-squares:
        says: The squares may be summed in f32, where the smallest of them vanish.
        basis: observed
        kind: maths
        level: core
        allows:
          plus: 1.1e-19
          why: That is the square root of the smallest normal f32.
      running-mean-shortcut:
        if: ${floats}
        says: The deviations of floats may be taken in one pass, about a running mean in f32 (Welford's method).
        basis: observed
        kind: maths
        level: core
        allows:
          plus: mean_error
          why: Each deviation is taken about a differently rounded mean, so the errors no longer cancel.
    examples:
      - {args: [[2, 4, 4, 4, 5, 5, 7, 9]], result: 2}

  as.${target}:
    each: [{target: f32, cpp: float, into: f32}, {target: f64, cpp: double, into: float}]
    summary: Each element as the nearest ${cpp}.
    signature: FxArray<${cpp}> FxArray<${T}>::as<${cpp}>() const
    source: Type Conversion
    precision: f64
    params: {a: "${E}_array"}
    returns: {list_of: "${into}"}
    gives: a
    tolerance: exact

  as.i32:
    summary: Each element as an integer.
    signature: FxArray<int32_t> FxArray<${T}>::as<int32_t>() const
    source: Type Conversion
    params: {a: "${E}_array"}
    limits: {says: Every element fits once it is truncated., core: not outside_i32(a)}
    returns: {list_of: i32}
    math: \operatorname{sign}(a_i) \lfloor |a_i| \rfloor
    gives: "[sign(element) * floor(abs(element)) for element in a]"
    tolerance: exact
    rules:
      truncates:
        if: ${real}
        says: A fraction is cut off, toward zero, as in a C++ cast.
        basis: observed
        kind: policy
        when: result != a
    inputs:
      nearly-whole: {if: "${real}", set: {a: "[near(integer(-9, 9) / 2) for _ in a]"}}
    examples:
      - {if: "${real}", args: [[1.75, -1.75]], result: [1, -1]}
