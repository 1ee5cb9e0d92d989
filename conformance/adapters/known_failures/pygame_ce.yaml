# Where pygame-ce 2.5.8 departs from the spec. An entry that starts passing fails the run.
mathspec: 1
core:
  fx2d.FxVec2d.normalized:
    zero-vector: normalize raises ValueError for a zero vector.
  fx2d.FxVec2d.rotate:
    definition: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
  fx2d.FxVec2d.rotate_inplace:
    definition: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
  fx2d.FxVec2d.rotate_inplace_rad:
    definition: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
  fx2d.FxVec2d.rotate_rad:
    definition: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
  fx2d.FxVec3d.normalized:
    zero-vector: normalize raises ValueError for a zero vector.
  moud.math.inverseLerp:
    empty-range: It raises ValueError when the range is empty.
  moud.math.remap:
    empty-range: It raises ValueError when the range is empty.
  moud.vec3.angleTo:
    definition: angle_to does not clamp the cosine before acos, so directions in line can give NaN.
    zero-vector: angle_to raises ValueError for a zero vector.
  moud.vec3.lerp:
    unclamped: A vector's lerp raises ValueError for t outside [0, 1].
  moud.vec3.unit:
    zero-vector: normalize raises ValueError for a zero vector.
  tecs.vec2.angle:
    zero-vector: angle_rad is a bare atan2, so (-0.0, 0) gives pi.
  tecs.vec2.lerp:
    unclamped: A vector's lerp raises ValueError for t outside [0, 1].
  tecs.vec2.moveTowards:
    no-step: A negative distance moves the point away from the target.
  tecs.vec2.normalize:
    zero-vector: normalize raises ValueError for a zero vector.
  tecs.vec2.project:
    definition: project counts an axis shorter than 1e-3 as zero, and raises ValueError.
    zero-axis: project raises ValueError for a zero axis.
  tecs.vec2.reflect:
    definition: reflect counts a normal shorter than 1e-3 as zero, and raises ValueError.
    zero-normal: reflect raises ValueError for a zero normal.
  tecs.vec2.rotate:
    definition: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
  tecs.vec2.signedAngleBetween:
    definition: angle_to is a difference of two headings and is not wrapped, so it runs from -2 pi to 2 pi.
    half-turn: angle_to is a difference of two headings and is not wrapped, so a half turn can be +pi.
    near-half-turn: angle_to is a difference of two headings and is not wrapped, so it runs from -2 pi to 2 pi.
    zero-vector: angle_to takes a zero vector's heading from atan2, like any other's.
