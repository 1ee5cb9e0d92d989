# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Moud type names
summary: The names that typeof gives to the three value types.
manual: Moud, Math
language: luau
prefix: moud.typeof
source: Math

notes:
  instances:
    says: typeof gives "Instance" for every instance, and isA or className tell one kind from another.
    names: [Instance, isA, className, part]
    out_of_scope: Instances are the engine's scene objects, not values that maths is done on.
  signals:
    says: Signals and connections have type names of their own.
    names: [Connection]
    out_of_scope: They belong to the engine's events.
  colours-and-layout:
    says: A colour is a "Color" and a udim2 a "UDim2".
    names: [Color, UDim2, udim2]
    out_of_scope: The manual gives no arithmetic for them; they belong to rendering and layout.
  units:
    says: Lengths are metres and times are seconds.
    untestable: No operation depends on the unit. That angles are radians is tested by every operation on them.

operations:
  ${value}:
    each:
      - {value: vec3, domain: vector3, type: Vector3}
      - {value: cframe, domain: frame, type: CFrame}
      - {value: quat, domain: rotation, type: Quat}
    summary: The name of the type, which is "${type}".
    signature: "typeof(value: ${type}): string"
    names: [typeof, "${type}"]
    params: {value: "${domain}"}
    returns: string
    gives: "'${type}'"
    tolerance: exact
