# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D 3D vectors
summary: FxVec3f holds three floats and FxVec3d three doubles. As a 2D pose, the third is the angle.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.${Vec}
precision: ${precision}
source: FxVec3f / FxVec3d
family:
  - {Vec: FxVec3f, Flat: FxVec2f, T: float, precision: f32, n: 3, type: vec3, scalar: float, vector: vector3, part: number}
  - {Vec: FxVec3d, Flat: FxVec2d, T: double, precision: f64, n: 3, type: vec3, scalar: float, vector: vector3, part: number}

library_types:
  ${Vec}:
    type: vec3
    about: A vector of ${n} numbers of type `${T}`, which a call writes as [x, y, z].

operations:
  new:
    like: fx-new
    signature: ${Vec}(${T} x, ${T} y, ${T} z)
    params: {x: number, y: number, z: number}
    gives: "[x, y, z]"
  fill: {like: fx-fill-float}
  ${name}:
    like: fx-get
    each: &components [{name: x, index: 0}, {name: y, index: 1}, {name: z, index: 2}, {name: theta, index: 2}]
  set_${name}: {like: fx-set, each: *components}
  add: {like: fx-add}
  sub: {like: fx-sub}
  dot: {like: fx-dot}
  norm: {like: fx-norm}
  normalized: {like: fx-normalized}

  xy:
    like: fx-method
    summary: The first two components, as a view of the vector.
    signature: ${Flat}Map ${Vec}::xy()
    returns: vec2
    gives: v[:2]

  get_xy:
    like: fx-method
    summary: The first two components, as a copy.
    signature: ${Flat} ${Vec}::get_xy() const
    returns: vec2
    gives: v[:2]

  set_xy:
    like: fx-method
    summary: The vector after its first two components have been set.
    signature: void ${Vec}::set_xy(const ${Flat}& xy)
    params: {v: vector3, xy: vector2}
    gives: "[*xy, v.z]"
    examples:
      - {args: [[7, 8, 0.5], [1, 2]], result: [1, 2, 0.5]}

  xy.write_through:
    like: fx-method
    summary: The vector after what xy() gave has been overwritten.
    signature: auto view = v.xy(); view = xy; return v;
    params: {v: vector3, xy: vector2}
    gives: "[*xy, v.z]"
    rules:
      view:
        says: xy() is a view, so writing to it changes the vector.
        basis: documented
        kind: policy
        exactly: "[*xy, v.z]"

  get_xy.write_through:
    like: [fx-method, unchanged]
    with: {unchanged: "get_xy() is a copy, so writing to it leaves the vector alone.", receiver: v}
    summary: The vector after what get_xy() gave has been overwritten.
    signature: auto copy = v.get_xy(); copy = xy; return v;
    params: {v: vector3, xy: vector2}
    gives: v
