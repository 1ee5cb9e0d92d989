# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D integer vectors
summary: FxVec2ui holds two unsigned 32-bit integers, such as a size. FxVec4ui8 holds four bytes, such as a colour.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.${Vec}
source: ${Vec}
family:
  - Vec: FxVec2ui
    T: unsigned
    n: 2
    four: false
    type: [u32, u32]
    scalar: u32
    most: 4294967295
    vector: vector2ui
    part: unsigned
    arguments: unsigned x, unsigned y
    components: [x, y]
    example: [1920, 1080]
  - Vec: FxVec4ui8
    T: uint8_t
    n: 4
    four: true
    type: [u8, u8, u8, u8]
    scalar: u8
    most: 255
    vector: vector4ui8
    part: byte
    arguments: uint8_t x, uint8_t y, uint8_t z, uint8_t a
    components: [x, y, z, a]
    example: [255, 128, 0, 255]

library_types:
  ${Vec}:
    type: ${type}
    about: A vector of ${n} numbers of type `${T}`.

domains:
  unsigned:
    type: u32
    says: Any unsigned 32-bit integer.
    draws:
      - {draw: "integer(0, 8192)", weight: 8}
      - {draw: "integer(0, 4294967295)", weight: 8}
      - choice(0, 16777217, 2147483647, 2147483648, 4294967295)
  byte:
    type: u8
    says: Any integer from 0 to 255.
    draws: [{draw: "integer(0, 255)", weight: 9}, "choice(0, 127, 128, 255)"]
  vector2ui:
    type: [u32, u32]
    says: Any two unsigned 32-bit integers.
    draws: ["[draw('unsigned') for _ in range(2)]"]
  vector4ui8:
    type: [u8, u8, u8, u8]
    says: Any four integers from 0 to 255.
    draws: ["[draw('byte') for _ in range(4)]"]

operations:
  new:
    like: fx-new
    signature: ${Vec}(${arguments})
    params:
      x: ${part}
      y: ${part}
      z: {domain: "${part}", if: "${four}"}
      a: {domain: "${part}", if: "${four}"}
    gives: ${components}
    examples:
      - {args: "${example}", result: "${example}", source: "${Vec}"}
  fill:
    like: fx-fill
    rules:
      not-promised:
        says: >-
          The manual promises this type no fill constructor, and the original has none: the call reaches Eigen's
          constructor from a size, which sets nothing. So at core any vector of the type passes. Strict asks for the fill.
        basis: observed
        kind: policy
        level: core
        free: true
        within: [0, "${most}"]
  ${name}:
    like: fx-get
    if: ${present}
    each: &components
      - {name: x, index: 0, present: true}
      - {name: y, index: 1, present: true}
      - {name: z, index: 2, present: "${four}"}
      - {name: a, index: 3, present: "${four}"}
  set_${name}: {like: fx-set, if: "${present}", each: *components}
