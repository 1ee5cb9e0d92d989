# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Curves
summary: Points on a curve of numbers or of vectors, for t from 0 to 1.
prefix: std.${type}
family:
  - {type: number, value: float, any: scalar, n1: true, n2: false, n3: false, n4: false}
  - {type: vec2, value: vec2, any: point2, n1: false, n2: true, n3: false, n4: false}
  - {type: vec3, value: vec3, any: point3, n1: false, n2: false, n3: true, n4: false}
  - {type: vec4, value: vec4, any: point4, n1: false, n2: false, n3: false, n4: true}

templates:
  polynomial-curve:
    returns: ${value}
    tolerance:
      auto: true
      of: 2 * biggest(${controls})
      why: In powers of t, multiples of every control value round, even where its weight comes to zero.
    rules:
      at-rest:
        says: A curve whose points are all equal does not move.
        basis: documented
        level: strict
        when: ${at_rest}
        exactly: p1
  through-four-points:
    like: polynomial-curve
    with: {controls: "[p0, p1, p2, p3]", at_rest: p0 == p1 and p1 == p2 and p2 == p3}
    params: {p0: "${any}", p1: "${any}", p2: "${any}", p3: "${any}", t: fraction}
    inputs:
      at-rest: {set: {p1: p0, p2: p0, p3: p0}, rare: true, weight: 20}
      repeated-ends: {set: {p1: p0, p3: p2}, rare: true, weight: 20}

operations:
  quadratic_bezier:
    like: polynomial-curve
    with: {controls: "[p0, p1, p2]", at_rest: p0 == p1 and p1 == p2}
    summary: The curve from p0 to p2 that is drawn toward p1.
    math: (1 - t)^2 p_0 + 2 (1 - t) t\,p_1 + t^2 p_2
    names: [bezier, bezier_quadratic, bezier_quad, quad_bezier, bezier2, get_spline_point_bezier_quad]
    params: {p0: "${any}", p1: "${any}", p2: "${any}", t: fraction}
    inputs:
      at-rest: {set: {p1: p0, p2: p0}, rare: true, weight: 20}
    examples:
      - {if: "${n1}", args: [0, 4, 2, 0.25], result: 1.625}
      - {if: "${n2}", args: [[0, 1], [4, 5], [2, -3], 0.25], result: [1.625, 2.25]}
      - {if: "${n3}", args: [[0, 1, 2], [4, 5, -2], [2, -3, 6], 0.25], result: [1.625, 2.25, 0.75]}
      - {if: "${n4}", args: [[0, 1, 2, -1], [4, 5, -2, 3], [2, -3, 6, 7], 0.25], result: [1.625, 2.25, 0.75, 1]}

  cubic_bezier:
    like: through-four-points
    summary: The curve from p0 to p3 that leaves toward p1 and arrives from p2.
    math: (1 - t)^3 p_0 + 3 (1 - t)^2 t\,p_1 + 3 (1 - t) t^2 p_2 + t^3 p_3
    names: [bezier, bezier_cubic, bezier3, bezier_interpolate, get_spline_point_bezier_cubic]
    examples:
      - {if: "${n1}", args: [0, 4, 2, 8, 0.25], result: 2.09375}
      - {if: "${n2}", args: [[0, 1], [4, 5], [2, -3], [8, 1], 0.25], result: [2.09375, 2.125]}
      - {if: "${n3}", args: [[0, 1, 2], [4, 5, -2], [2, -3, 6], [8, 1, 0], 0.25], result: [2.09375, 2.125, 0.84375]}
      - {if: "${n4}", args: [[0, 1, 2, -1], [4, 5, -2, 3], [2, -3, 6, 7], [8, 1, 0, 3], 0.25], result: [2.09375, 2.125, 0.84375, 1.875]}

  hermite:
    like: polynomial-curve
    with: {controls: "[p0, tangent0, p1, tangent1]", at_rest: p0 == p1 and is_zero(tangent0) and is_zero(tangent1)}
    summary: The cubic from p0 to p1 that has a given velocity at each.
    math: (2t^3 - 3t^2 + 1)\,p_0 + (t^3 - 2t^2 + t)\,m_0 + (3t^2 - 2t^3)\,p_1 + (t^3 - t^2)\,m_1
    names: [cubic_hermite, hermite_spline, hermite_interpolate, cubic_interp]
    params: {p0: "${any}", tangent0: "${any}", p1: "${any}", tangent1: "${any}", t: fraction}
    inputs:
      at-rest: {set: {p1: p0, tangent0: p0 * 0, tangent1: p0 * 0}, rare: true, weight: 20}
    examples:
      - {if: "${n1}", args: [0, 4, 2, 8, 0.25], result: 0.5}
      - {if: "${n2}", args: [[0, 1], [4, 5], [2, -3], [8, 1], 0.25], result: [0.5, 1.03125]}
      - {if: "${n3}", args: [[0, 1, 2], [4, 5, -2], [2, -3, 6], [8, 1, 0], 0.25], result: [0.5, 1.03125, 2.34375]}
      - {if: "${n4}", args: [[0, 1, 2, -1], [4, 5, -2, 3], [2, -3, 6, 7], [8, 1, 0, 3], 0.25], result: [0.5, 1.03125, 2.34375, 0.53125]}

  catmull_rom:
    like: through-four-points
    summary: The uniform Catmull-Rom spline from p1 to p2.
    math: \operatorname{hermite}(p_1, \tfrac{p_2 - p_0}{2}, p_2, \tfrac{p_3 - p_1}{2}, t)
    names: [catmullrom, catmull_rom_spline, cubic_interpolate, get_spline_point_catmull_rom]
    examples:
      - {if: "${n1}", args: [0, 4, 2, 8, 0.25], result: 3.734375}
      - {if: "${n2}", args: [[0, 1], [4, 5], [2, -3], [8, 1], 0.25], result: [3.734375, 3.5625]}
      - {if: "${n3}", args: [[0, 1, 2], [4, 5, -2], [2, -3, 6], [8, 1, 0], 0.25], result: [3.734375, 3.5625, -0.515625]}
      - {if: "${n4}", args: [[0, 1, 2, -1], [4, 5, -2, 3], [2, -3, 6, 7], [8, 1, 0, 3], 0.25], result: [3.734375, 3.5625, -0.515625, 4.1875]}
