# Where three.js 0.188.0 departs from the spec. An entry that starts passing, or grows, fails the run.
mathspec: 2
core:
  moud.cframe.lookAt.method:
    along-up:
      reason: At the pole Matrix4.lookAt nudges forward by 1e-4 along z, and faces that way.
      failed: 66
      calls: 580
      error: 0.0001
      grade: differs
  moud.cframe.lookAt.static:
    along-up:
      reason: At the pole Matrix4.lookAt nudges forward by 1e-4 along z, and faces that way.
      failed: 55
      calls: 580
      error: 0.0001
      grade: differs
  moud.cframe.new.lookAt:
    along-up:
      reason: At the pole Matrix4.lookAt nudges forward by 1e-4 along z, and faces that way.
      failed: 59
      calls: 580
      error: 0.0001
      grade: differs
  moud.math.catmullRom.number:
    clamped:
      reason: getPoint does not clamp t, so it carries on past the ends or throws.
      failed: 119
      calls: 612
      error: .inf
      grade: differs
    no-points:
      reason: getPoint throws when there are no points.
      failed: 35
      calls: 612
      error: .inf
      grade: differs
  moud.math.catmullRom.vec3:
    clamped:
      reason: getPoint does not clamp t, so it carries on past the ends or throws.
      failed: 117
      calls: 612
      error: .inf
      grade: differs
    no-points:
      reason: getPoint throws when there are no points.
      failed: 33
      calls: 612
      error: .inf
      grade: differs
    one-point:
      reason: CatmullRomCurve3 throws when there is one point.
      failed: 51
      calls: 612
      error: .inf
      grade: differs
    definition:
      reason: CatmullRomCurve3 mirrors a neighbour past each end, where the spec repeats the end point, so the first and last segments differ.
      failed: 169
      calls: 612
      error: 0.047
      grade: wrong
      under: [segments]
  moud.math.remap:
    empty-range:
      reason: mapLinear divides by the range's width, so an empty range gives NaN or an infinity.
      failed: 58
      calls: 580
      error: .inf
      grade: differs
  moud.quat.fromTo:
    near-opposite:
      reason: setFromUnitVectors snaps to a half turn where 1 + dot is under 1e-8, which is 1.4e-4 rad from opposite. The spec allows 4.5e-5.
      failed: 12
      calls: 612
      error: 0.96
      grade: breaks
  moud.quat.lookAt:
    along-up:
      reason: Matrix4.lookAt nudges forward by 1e-4 if up x forward is exactly zero. If that is only rounding noise it is used as it is, and the axes are not square.
      failed: 91
      calls: 612
      error: 0.29
      grade: differs
    zero-forward:
      reason: A zero forward becomes -z, and the rotation still rolls toward up.
      failed: 6
      calls: 612
      error: 1.0
      grade: differs
  moud.vec3.angleTo:
    zero-vector:
      reason: angleTo gives pi / 2 for a zero vector.
      failed: 67
      calls: 580
      error: 1.6
      grade: differs
  moud.vec3.clampMagnitude:
    short-enough:
      reason: clampLength divides by the length and multiplies back, so a short vector can change by two roundings.
      failed: 65
      calls: 580
      error: 1.7e-16
      grade: imprecise
  tecs.vec2.angle:
    definition:
      reason: Vector2.angle runs from 0 to 2 pi.
      failed: 7
      calls: 612
      error: 6.3
      grade: differs
    zero-vector:
      reason: Vector2.angle has no case for zero, so (-0.0, 0) gives pi.
      failed: 19
      calls: 612
      error: 6.3
      grade: differs
    range:
      reason: Vector2.angle runs from 0 to 2 pi.
      failed: 207
      calls: 612
      error: 6.3
      grade: differs
      under: [definition]
  tecs.vec2.angleBetween:
    definition:
      reason: Vector2.angleTo goes through acos, which is off by up to 2e-8 near 0 and pi. The spec allows that for Moud's angleTo alone.
      failed: 120
      calls: 580
      error: 2.1e-08
      grade: imprecise
    zero-vector:
      reason: angleTo gives pi / 2 for a zero vector.
      failed: 63
      calls: 580
      error: 1.6
      grade: differs
  tecs.vec2.lerp:
    end-points:
      reason: Vector2.lerp is a + (b - a) t, which can miss b by a rounding at t = 1.
      failed: 65
      calls: 580
      error: 6.4e-08
      grade: imprecise
