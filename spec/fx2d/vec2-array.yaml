# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D arrays of 2D vectors
summary: FxVec2fArray is FxArray<FxVec2f>, with a few operations of its own.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.FxVec2fArray
precision: f32
source: FxVec2fArray

templates:
  points:
    params: {a: vec2f_array}
    returns: {list_of: vec2}
    tolerance: exact
    inputs:
      long-${n}: {each: [{n: 64}, {n: 263}], rare: true, set: {a: "[direction(2) for _ in range(${n})]"}}
  points-turned:
    like: points
    math: (x \cos\theta - y \sin\theta,\ x \sin\theta + y \cos\theta)
    params: {a: vec2f_array, angle: radians}
    reference: rotate
    tolerance:
      roundings: 12
      of: "[length(v) for v in a] * (1 + angle_roundings(angle) / 12)"
      why: Each vector has the tolerance of FxVec2f's rotate_rad.
  points-dotted:
    like: points
    returns: {list_of: float}

operations:
  rotate_inplace:
    like: [points-turned, degrees]
    summary: The array itself, after each vector has been turned counter-clockwise by an angle in degrees.
    signature: FxVec2fArray& FxVec2fArray::rotate_inplace(float angle)
    params: {a: vec2f_array, angle: degrees}
    reference: rotate_degrees
    tolerance:
      roundings: 12
      of: "[length(v) for v in a] * (1 + abs(angle) * pi / 180 / 3)"
      why: Each vector has the tolerance of FxVec2f's rotate.
    examples:
      - {args: [[[1, 0], [0, 1]], 45], result: [[0.70710677, 0.70710677], [-0.70710677, 0.70710677]], source: FxVec2fArray}

  rotate_inplace_rad:
    like: points-turned
    summary: The array itself, after each vector has been turned counter-clockwise by an angle in radians.
    signature: FxVec2fArray& FxVec2fArray::rotate_inplace_rad(float angle)

  rotate_rad:
    like: points-turned
    summary: A copy of the array, with each vector turned counter-clockwise by an angle in radians.
    signature: FxVec2fArray FxVec2fArray::rotate_rad(float angle) const

  rotate_rad.receiver:
    like: [points, unchanged]
    with: {unchanged: rotate_rad answers with a copy and leaves its receiver alone., receiver: a}
    summary: The array after rotate_rad has been called on it.
    signature: a.rotate_rad(angle); return a;
    params: {a: vec2f_array, angle: radians}
    gives: a

  perp${inplace}:
    each:
      - {inplace: "", words: A copy of the array with, cpp: FxVec2fArray FxVec2fArray::perp() const}
      - {inplace: _inplace, words: "The array itself, with", cpp: FxVec2fArray& FxVec2fArray::perp_inplace()}
    like: points
    summary: ${words} each vector turned a quarter turn counter-clockwise.
    signature: ${cpp}
    math: (-y,\ x)
    gives: "[[-v.y, v.x] for v in a]"

  perp.receiver:
    like: [points, unchanged]
    with: {unchanged: perp answers with a copy and leaves its receiver alone., receiver: a}
    summary: The array after perp has been called on it.
    signature: a.perp(); return a;
    gives: a

  dot.vector:
    like: points-dotted
    summary: The dot product of each vector with one other.
    signature: FxArray<float> FxVec2fArray::dot(const FxVec2f& b) const
    math: a_i \cdot b
    params: {a: vec2f_array, b: vector2}
    gives: "[dot(v, b) for v in a]"
    tolerance:
      roundings: 6
      of: "[sum(abs(v * b)) for v in a]"
      why: Each has the tolerance of FxVec2f's dot.
    inputs:
      near-square: {set: {a: "[turned(b, near(pi / 2)) * uniform(0.1, 1) for _ in a]"}}
    examples:
      - {args: [[[1, 0], [0, 1]], [1, 0]], result: [1, 0], source: FxVec2fArray}

  dot.array:
    like: [points-dotted, same-size]
    summary: The dot products of two arrays' vectors, pair by pair.
    signature: FxArray<float> FxVec2fArray::dot(const FxVec2fArray& b) const
    math: a_i \cdot b_i
    params:
      a: vec2f_array
      b: {domain: vec2f_array, draw: "[draw('vector2') for _ in a]"}
    gives: "[dot(v, w) for v, w in zip(a, b)]"
    tolerance:
      roundings: 6
      of: "[sum(abs(v * w)) for v, w in zip(a, b)]"
      why: Each has the tolerance of FxVec2f's dot.
    inputs:
      mismatch: {set: {b: "[draw('vector2') for _ in range(other_length(len(a)))]"}}
      near-square: {set: {b: "[turned(v, near(pi / 2)) for v in a]"}}
