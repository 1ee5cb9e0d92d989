# yaml-language-server: $schema=../schema.json
mathspec: 1
# Beside vec2, vec3, vec4, mat2, mat3 and quat, which the manuals use too.

types:
  # A matrix is a list of rows, and multiplies column vectors.
  mat4: [vec4, vec4, vec4, vec4]
  # The top two rows of a 3x3 matrix: the third column is the translation.
  affine2: [vec3, vec3]
  # Any four numbers as [x, y, z, w], where the sign is part of the answer.
  quaternion: [float, float, float, float]
  # The turns about x, y and z, whatever the order in which they apply.
  euler: [angle, angle, angle]
  # The points p where dot(normal, p) + d is zero.
  plane: {fields: {normal: vec3, d: float}}
  box2: {fields: {min: vec2, max: vec2}}
  box3: {fields: {min: vec3, max: vec3}}
  circle: {fields: {center: vec2, radius: float}}
  sphere: {fields: {center: vec3, radius: float}}
  ray2: {fields: {origin: vec2, direction: vec2}}
  ray3: {fields: {origin: vec3, direction: vec3}}
