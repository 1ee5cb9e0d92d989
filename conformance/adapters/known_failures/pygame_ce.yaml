# Where pygame-ce 2.5.8 departs from the spec. An entry that starts passing, or grows, fails the run.
mathspec: 2
core:
  fx2d.FxVec2d.normalized:
    zero-vector:
      reason: normalize raises ValueError for a zero vector.
      failed: 25
      calls: 612
      error: .inf
      grade: differs
  fx2d.FxVec2d.rotate:
    definition:
      reason: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
      failed: 29
      calls: 580
      error: 3.7e-07
      grade: imprecise
  fx2d.FxVec2d.rotate_inplace:
    definition:
      reason: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
      failed: 42
      calls: 580
      error: 1.9e-07
      grade: imprecise
  fx2d.FxVec2d.rotate_inplace_rad:
    definition:
      reason: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
      failed: 47
      calls: 580
      error: 7.5e-07
      grade: imprecise
  fx2d.FxVec2d.rotate_rad:
    definition:
      reason: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
      failed: 40
      calls: 612
      error: 6.5e-07
      grade: imprecise
  fx2d.FxVec3d.normalized:
    zero-vector:
      reason: normalize raises ValueError for a zero vector.
      failed: 12
      calls: 612
      error: .inf
      grade: differs
  moud.math.inverseLerp:
    empty-range:
      reason: It raises ValueError when the range is empty.
      failed: 73
      calls: 612
      error: .inf
      grade: differs
  moud.math.remap:
    empty-range:
      reason: It raises ValueError when the range is empty.
      failed: 58
      calls: 580
      error: .inf
      grade: differs
  moud.vec3.angleTo:
    definition:
      reason: angle_to does not clamp the cosine before acos, so directions in line can give NaN.
      failed: 21
      calls: 580
      error: .inf
      grade: breaks
    zero-vector:
      reason: angle_to raises ValueError for a zero vector.
      failed: 67
      calls: 580
      error: .inf
      grade: differs
  moud.vec3.lerp:
    unclamped:
      reason: A vector's lerp raises ValueError for t outside [0, 1].
      failed: 155
      calls: 580
      error: .inf
      grade: differs
  moud.vec3.unit:
    zero-vector:
      reason: normalize raises ValueError for a zero vector.
      failed: 16
      calls: 612
      error: .inf
      grade: differs
  tecs.vec2.angle:
    zero-vector:
      reason: angle_rad is a bare atan2, so (-0.0, 0) gives pi.
      failed: 15
      calls: 580
      error: 3.1
      grade: differs
  tecs.vec2.lerp:
    unclamped:
      reason: A vector's lerp raises ValueError for t outside [0, 1].
      failed: 172
      calls: 580
      error: .inf
      grade: differs
  tecs.vec2.moveTowards:
    no-step:
      reason: A negative distance moves the point away from the target.
      failed: 30
      calls: 592
      error: 16000.0
      grade: differs
  tecs.vec2.normalize:
    zero-vector:
      reason: normalize raises ValueError for a zero vector.
      failed: 19
      calls: 612
      error: .inf
      grade: differs
  tecs.vec2.project:
    definition:
      reason: project counts an axis shorter than 1e-3 as zero, and raises ValueError.
      failed: 32
      calls: 580
      error: .inf
      grade: wrong
    zero-axis:
      reason: project raises ValueError for a zero axis.
      failed: 111
      calls: 580
      error: .inf
      grade: differs
  tecs.vec2.reflect:
    definition:
      reason: reflect counts a normal shorter than 1e-3 as zero, and raises ValueError.
      failed: 24
      calls: 580
      error: .inf
      grade: wrong
    zero-normal:
      reason: reflect raises ValueError for a zero normal.
      failed: 120
      calls: 580
      error: .inf
      grade: differs
  tecs.vec2.rotate:
    definition:
      reason: pygame takes any angle within 1e-6 rad of a quarter turn's multiple as that multiple, so a turn of 5e-7 does nothing.
      failed: 42
      calls: 612
      error: 9.3e-07
      grade: imprecise
  tecs.vec2.signedAngleBetween:
    definition:
      reason: angle_to is a difference of two headings and is not wrapped, so it runs from -2 pi to 2 pi.
      failed: 1
      calls: 580
      error: 4.4e-16
      grade: imprecise
      under: [half-turn]
    half-turn:
      reason: angle_to is a difference of two headings and is not wrapped, so a half turn can be +pi.
      failed: 19
      calls: 580
      error: 6.3
      grade: differs
    near-half-turn:
      reason: angle_to is a difference of two headings and is not wrapped, so it runs from -2 pi to 2 pi.
      failed: 3
      calls: 580
      error: 4.4e-16
      grade: imprecise
    zero-vector:
      reason: angle_to takes a zero vector's heading from atan2, like any other's.
      failed: 59
      calls: 580
      error: 4.5
      grade: differs
    range:
      reason: angle_to is a difference of two headings and is not wrapped, so it runs from -2 pi to 2 pi.
      failed: 92
      calls: 580
      error: 6.3
      grade: differs
      under: [definition, near-half-turn]
