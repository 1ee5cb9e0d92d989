# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Fx2D entity inertia
summary: The one method of FxEntity that the manual describes.
manual: Fx2D, Math Utilities
language: cpp
prefix: fx2d.FxEntity
precision: f32
source: Placement

functions:
  surely_built:
    says: Whether a shape is clear of every rule by which a constructor may refuse it.
    params: [shape]
    gives: >-
      not any(size < 0 for size in numbers([shape.radius, shape.length, shape.size, shape.skin])) and (
      max(shape.radius, shape.length or 0) > nothing() if shape.kind in ['circle', 'capsule']
      else length(shape.b - shape.a) > 1.001 * nothing() if shape.kind == 'edge'
      else shape.size.x * shape.size.y > 4.001 * nothing() if shape.kind == 'rectangle'
      else shape.kind == 'default' or len(shape.vertices) > 2 and outline_area(shape.vertices) > nothing()
      and not area_in_doubt(shape.vertices) and is_convex(shape.vertices) and not barely_convex(shape.vertices, 4 * u))

templates:
  attached:
    rules:
      not-a-shape:
        says: A shape that cannot be constructed cannot be attached. FxShape's own operations judge that.
        basis: open
        when: not all(part is nil or surely_built(part) for part in [shape, collision])
      no-visual-shape:
        says: With no visual shape the inertia is 0, whatever the collision shape.
        basis: documented
        when: shape is nil
        exactly: 0
      no-mass:
        says: With no mass the inertia is 0.
        basis: documented
        when: mass == 0
        exactly: 0

operations:
  set_inertia:
    like: [attached, measured, inertia]
    summary: The inertia that an entity takes from its visual shape. Its collision shape plays no part.
    signature: void FxEntity::set_inertia()
    names: [FxEntity, set_inertia]
    params:
      shape: {domain: shape, nullable: true, says: The visual shape.}
      collision: {domain: shape, nullable: true, says: The collision shape.}
      mass: mass
    reference: set_inertia
    inputs:
      thin-capsule: {set: {shape: "choice(shape, shape, {'kind': 'capsule', 'length': shape_size(), 'radius': about_nothing()})"}}
    examples:
      - {args: [{kind: circle, radius: 2}, {kind: circle, radius: 9}, 3], result: 6}
      - {args: [null, {kind: circle, radius: 9}, 3], result: 0}
      - {args: [{kind: circle, radius: -1}, null, 3], open: true}
