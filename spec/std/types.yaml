# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Types
summary: The values that the operations take and give, as a call writes them.

# Beside vec2, vec3, vec4, mat2, mat3 and quat, which the manuals use too.
types:
  mat4: [vec4, vec4, vec4, vec4]
  affine2: [vec3, vec3]
  quaternion: [float, float, float, float]
  euler: [angle, angle, angle]
  plane: {fields: {normal: vec3, d: float}}
  box2: {fields: {min: vec2, max: vec2}}
  box3: {fields: {min: vec3, max: vec3}}
  circle: {fields: {center: vec2, radius: float}}
  sphere: {fields: {center: vec3, radius: float}}
  ray2: {fields: {origin: vec2, direction: vec2}}
  ray3: {fields: {origin: vec3, direction: vec3}}

library_types:
  vec2: {type: vec2, about: "[x, y]."}
  vec3: {type: vec3, about: "[x, y, z]."}
  vec4: {type: vec4, about: "[x, y, z, w]."}
  quat: {type: quat, about: "A rotation as a unit quaternion [x, y, z, w]. Its negation is the same answer."}
  quaternion: {type: quaternion, about: "Any four numbers as [x, y, z, w], where the sign is part of the answer."}
  mat2: {type: mat2, about: "A list of 2 rows. It multiplies column vectors."}
  mat3: {type: mat3, about: "A list of 3 rows. It multiplies column vectors."}
  mat4: {type: mat4, about: "A list of 4 rows. It multiplies column vectors."}
  affine2: {type: affine2, about: "The top two rows of a 3x3 matrix. The third column is the translation."}
  euler: {type: euler, about: "The turns about x, y and z, whatever the order in which they apply."}
  plane: {type: plane, about: "The points p where `dot(normal, p) + d` is zero."}
  box2: {type: box2, about: "A rectangle along the axes, by its lowest and highest corners."}
  box3: {type: box3, about: "A box along the axes, by its lowest and highest corners."}
  circle: {type: circle, about: "A centre and a radius, in the plane."}
  sphere: {type: sphere, about: "A centre and a radius, in space."}
  ray2: {type: ray2, about: "The points `origin + t * direction` for t from 0, in the plane."}
  ray3: {type: ray3, about: "The points `origin + t * direction` for t from 0, in space."}
