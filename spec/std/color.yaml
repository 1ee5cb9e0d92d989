# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Colour
summary: >-
  Channels, saturation, value and lightness are from 0 to 1. A hue is a part of one vector, which no binding can
  convert, so each unit of hue is a variant.
prefix: std.color

functions:
  chroma:
    says: How far a colour's greatest channel is above its least.
    params: [rgb]
    gives: max(rgb) - min(rgb)
  hsv_of: {says: "A colour's hue as a fraction, saturation and value.", reference: std.color.rgb_to_hsv}
  hsl_of: {says: "A colour's hue as a fraction, saturation and lightness.", reference: std.color.rgb_to_hsl}
  from_hsv: {says: "The colour with a hue as a fraction, a saturation and a value.", reference: std.color.hsv_to_rgb}
  from_hsl: {says: "The colour with a hue as a fraction, a saturation and a lightness.", reference: std.color.hsl_to_rgb}

domains:
  channel:
    type: float
    says: A colour channel from 0 to 1.
    core: 0 <= value <= 1
    draws: [{draw: "uniform(0, 1)", weight: 8}, {draw: "integer(0, 255) / 255", weight: 2}, {draw: "magnitude(1e-4, 0.1)", weight: 2}, "choice(0, 1)"]
  channels${n}:
    each: [{n: 3}, {n: 4}]
    type: vec${n}
    says: Colour channels from 0 to 1.
    core: all(0 <= part <= 1 for part in value)
    draws: ["[draw('channel') for _ in range(${n})]"]
  hue_${unit}:
    each: [{unit: fraction, turn: 1}, {unit: degrees, turn: 360}, {unit: sextants, turn: 6}]
    type: vec3
    says: A hue from 0 to just short of ${turn}, and two numbers from 0 to 1.
    core: 0 <= value.x <= 0.99999 * ${turn} and 0 <= value.y <= 1 and 0 <= value.z <= 1
    draws:
      - {draw: "[uniform(0, ${turn}), draw('fraction'), draw('fraction')]", weight: 5}
      - "[integer(0, 11) * ${turn} / 12, draw('fraction'), draw('fraction')]"

templates:
  srgb-curve:
    params: {color: "${domain}"}
    returns: ${value}
    tolerance: {auto: true, of: 0.055, why: The curve's offset is added or taken away.}
    rules:
      knee:
        says: The line meets the curve at 0.04045, or at 0.03928 in older texts. Between them either passes.
        basis: documented
        when: any(${knee} for part in numbers(color))
        allows: {roundings: 1, plus: 1e-5, why: "There the line and the curve differ by under 1e-6 in linear light, and 1e-5 in sRGB."}
    inputs:
      about-the-knee: {set: {color: "color * 0 + ${at} * choice(uniform(0.97, 1.01), uniform(0.5, 2))"}}

operations:
  srgb_to_linear${suffix}:
    each:
      - {suffix: "", domain: channel, value: float, from: 0.5, to: 0.21404114048223244}
      - {suffix: _rgb, domain: channels3, value: vec3, from: [0.5, 0, 1], to: [0.21404114048223244, 0, 1]}
      - {suffix: _rgba, domain: channels4, value: vec4, from: [0.5, 0, 1, 0.5], to: [0.21404114048223244, 0, 1, 0.5]}
    like: srgb-curve
    with: {knee: 0.039 < part < 0.041, at: 0.04045}
    summary: The linear light that an sRGB value stands for. Alpha is kept.
    math: c / 12.92 \text{ if } c \le 0.04045 \text{, else } ((c + 0.055) / 1.055)^{2.4}
    names: [srgb_to_linear, convert_srgb_to_linear, from_srgb, srgb_decode, linear_from_srgb]
    reference: srgb_to_linear
    properties:
      round-trip:
        says: Encoding the linear value gives back the sRGB one.
        when: all(abs(part - 0.04) > 0.001 for part in numbers(color))
        steps: {linear: self(color), back: "linear_to_srgb${suffix}(linear)"}
        holds:
          - {what: the colour that comes back, value: back, equals: color, tolerance: {roundings: 96, why: The errors of two calls add.}}
    examples:
      - {args: ["${from}"], result: "${to}"}

  linear_to_srgb${suffix}:
    each:
      - {suffix: "", domain: channel, value: float, from: 0.5, to: 0.7353569830524495}
      - {suffix: _rgb, domain: channels3, value: vec3, from: [0.5, 0, 1], to: [0.7353569830524495, 0, 1]}
      - {suffix: _rgba, domain: channels4, value: vec4, from: [0.5, 0, 1, 0.5], to: [0.7353569830524495, 0, 1, 0.5]}
    like: srgb-curve
    with: {knee: 0.003 < part < 0.0032, at: 0.0031308}
    summary: The sRGB value for an amount of linear light. Alpha is kept.
    math: 12.92\,c \text{ if } c \le 0.0031308 \text{, else } 1.055\,c^{1/2.4} - 0.055
    names: [linear_to_srgb, convert_linear_to_srgb, to_srgb, srgb_encode, srgb_from_linear]
    reference: linear_to_srgb
    examples:
      - {args: ["${from}"], result: "${to}"}

  rgb_to_${model}.${unit}:
    each: &hues
      - {model: hsv, last: value, unit: fraction, turn: 1, example: [0.25, 0.8, 0.625]}
      - {model: hsv, last: value, unit: degrees, turn: 360, example: [90, 0.8, 0.625]}
      - {model: hsv, last: value, unit: sextants, turn: 6, example: [1.5, 0.8, 0.625]}
      - {model: hsl, last: lightness, unit: fraction, turn: 1, example: [0.25, 0.6666666666666666, 0.375]}
      - {model: hsl, last: lightness, unit: degrees, turn: 360, example: [90, 0.6666666666666666, 0.375]}
      - {model: hsl, last: lightness, unit: sextants, turn: 6, example: [1.5, 0.6666666666666666, 0.375]}
    variant: {hue: "0..${turn}"}
    summary: A colour's hue from 0 to ${turn}, saturation and ${last}.
    math: H = \tfrac{${turn}}{6} \left(\tfrac{G - B}{C} \bmod 6\right) \text{ where } R \text{ is greatest},\quad C = \max - \min
    names: ["rgb2${model}", "to_${model}", "get_${model}", "${model}_from_rgb", "color_to_${model}", "${model}_color"]
    params: {rgb: channels3}
    limits: {says: "A colour is grey, or 0.001 or more from it, clear of any library's threshold.", core: chroma(rgb) == 0 or chroma(rgb) >= 1e-3}
    returns: vec3
    gives: ${model}_of(rgb) * [${turn}, 1, 1]
    tolerance: {auto: true, parts: numbers, of: ["${turn}", 1, 1], why: "A hue rounds at the size of a turn, and a saturation may be 1 less a ratio."}
    rules:
      grey:
        says: A grey has no saturation, and any hue that is a number passes.
        basis: documented
        when: chroma(rgb) == 0
        free: true
        holds:
          - {what: "the saturation and ${last}", value: "answer[1:]", equals: "[0, rgb.x]", tolerance: {roundings: 16, why: A few steps at size 1.}}
          - {what: the size of the hue, value: abs(answer.x), at_most: 360}
      red:
        says: Red is at both ends of the hues, and either passes.
        basis: documented
        when: chroma(rgb) > 0 and abs(result.x / ${turn} - 0.5) >= 0.5 - 16 * u
        also: "[result.x + (${turn} if result.x < ${turn} / 2 else -${turn}), result.y, result.z]"
    inputs:
      grey: {set: {rgb: "[1, 1, 1] * choice(0, 1, uniform(0, 1))"}}
      two-equal: {set: {rgb: "shuffled([rgb.x, rgb.x, rgb.y])"}}
    properties:
      round-trip:
        says: Converting back gives the same colour.
        steps: {there: self(rgb), back: "${model}_to_rgb.${unit}(there)"}
        holds:
          - {what: the colour that comes back, value: back, equals: rgb, tolerance: {roundings: 256, why: "A channel moves six times as fast as the hue, and the errors of two calls add."}}
    examples:
      - {args: [[0.375, 0.625, 0.125]], result: "${example}"}

  ${model}_to_rgb.${unit}:
    each: *hues
    variant: {hue: "0..${turn}"}
    summary: The colour with a hue from 0 to ${turn}, a saturation and a ${last}.
    math: \max - C \operatorname{saturate}(\min(k, 4 - k)),\quad k = (n + \tfrac{6}{${turn}} H) \bmod 6,\quad n = 5, 3, 1
    names: ["${model}2rgb", "from_${model}", "set_${model}", "rgb_from_${model}", "color_from_${model}"]
    params: {"${model}": "hue_${unit}"}
    returns: vec3
    gives: from_${model}(${model} / [${turn}, 1, 1])
    tolerance: {auto: true, of: 2, why: "A sound formula may add a turn to the hue, and take the chroma from 1 - |2 L - 1|."}
    examples:
      - {args: ["${example}"], result: [0.375, 0.625, 0.125]}
