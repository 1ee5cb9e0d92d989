# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D 4D vectors
summary: FxVec4f holds four floats, often a colour's red, green, blue and alpha.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.FxVec4f
precision: f32
source: FxVec4f
family:
  - {Vec: FxVec4f, T: float, n: 4, type: vec4, scalar: float, vector: vector4, part: number}

library_types:
  ${Vec}:
    type: vec4
    about: A vector of ${n} numbers of type `${T}`, which a call writes as [x, y, z, w].

operations:
  new:
    like: fx-new
    signature: FxVec4f(float x, float y, float z, float a)
    params: {x: number, y: number, z: number, a: number}
    gives: "[x, y, z, a]"
    examples:
      - {args: [255, 128, 0, 255], result: [255, 128, 0, 255], source: FxVec4f}
  fill: {like: fx-fill-float}
  ${name}:
    like: fx-get
    each: &components [{name: x, index: 0}, {name: y, index: 1}, {name: z, index: 2}, {name: a, index: 3}]
  set_${name}: {like: fx-set, each: *components}
  add: {like: fx-add}
  sub: {like: fx-sub}
  dot: {like: fx-dot}
  norm: {like: fx-norm}
  normalized: {like: fx-normalized}
