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
  surely_has_area:
    says: Whether an outline's area is over the limit, however it is rounded.
    params: [vertices]
    gives: len(vertices) > 2 and outline_area(vertices) > epsilon() and not area_in_doubt(vertices)
  surely_convex:
    says: Whether an outline is convex, with no turn within rounding of straight.
    params: [vertices]
    gives: is_convex(vertices) and not barely_convex(vertices, 4 * u)
  surely_sound:
    says: Whether a shape is clear of the limits on its own kind.
    params: [shape]
    gives: >-
      larger_size(shape) > epsilon() if shape.kind in ['circle', 'capsule']
      else edge_length(shape) > 1.001 * epsilon() if shape.kind == 'edge'
      else rectangle_area(shape) > 4.001 * epsilon() if shape.kind == 'rectangle'
      else shape.kind == 'default' or surely_has_area(shape.vertices) and surely_convex(shape.vertices)
  surely_built:
    says: Whether a shape is clear of every rule by which a constructor may refuse it.
    params: [shape]
    gives: not has_negative_size(shape) and surely_sound(shape)

templates:
  attached:
    rules:
      not-a-shape:
        says: A shape that cannot be constructed cannot be attached. FxShape's own operations judge that.
        basis: open
        when: not all(part is nil or surely_built(part) for part in [shape, collision])
      too-heavy:
        says: The original's entity refuses a mass over 1e5, of which its manual says nothing.
        basis: open
        when: mass > 1e5
      no-visual-shape:
        says: With no visual shape the inertia is 0, whatever the collision shape.
        basis: documented
        kind: policy
        when: shape is nil
        exactly: 0
      no-mass:
        says: With no mass the inertia is 0.
        basis: documented
        kind: maths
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
      thin-capsule: {set: {shape: "choice(shape, shape, {'kind': 'capsule', 'length': shape_size(), 'radius': near_epsilon()})"}}
    examples:
      - {args: [{kind: circle, radius: 2}, {kind: circle, radius: 9}, 3], result: 6}
      - {args: [null, {kind: circle, radius: 9}, 3], result: 0}
      - {args: [{kind: circle, radius: -1}, null, 3], open: true}
      - {args: [{kind: circle, radius: 1}, null, 100001], open: true}
