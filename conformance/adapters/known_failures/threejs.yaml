# Where three.js 0.188.0 departs from the spec. An entry that starts passing fails the run.
mathspec: 1
core:
  moud.cframe.lookAt.method:
    along-up: At the pole Matrix4.lookAt nudges forward by 1e-4 along z, and faces that way.
  moud.cframe.lookAt.static:
    along-up: At the pole Matrix4.lookAt nudges forward by 1e-4 along z, and faces that way.
  moud.cframe.new.lookAt:
    along-up: At the pole Matrix4.lookAt nudges forward by 1e-4 along z, and faces that way.
  moud.math.catmullRom.number:
    clamped: getPoint does not clamp t, so it carries on past the ends or throws.
    no-points: getPoint throws when there are no points.
  moud.math.catmullRom.vec3:
    clamped: getPoint does not clamp t, so it carries on past the ends or throws.
    no-points: getPoint throws when there are no points.
    one-point: CatmullRomCurve3 throws when there is one point.
    segments: CatmullRomCurve3 mirrors a neighbour past each end, where the spec repeats the end point, so the first and last segments differ.
  moud.math.remap:
    empty-range: mapLinear divides by the range's width, so an empty range gives NaN or an infinity.
  moud.quat.fromTo:
    near-opposite: setFromUnitVectors snaps to a half turn where 1 + dot is under 1e-8, which is 1.4e-4 rad from opposite. The spec allows 4.5e-5.
  moud.quat.lookAt:
    along-up: Matrix4.lookAt nudges forward by 1e-4 if up x forward is exactly zero. If that is only rounding noise it is used as it is, and the axes are not square.
    zero-forward: A zero forward becomes -z, and the rotation still rolls toward up.
  moud.vec3.angleTo:
    zero-vector: angleTo gives pi / 2 for a zero vector.
  moud.vec3.clampMagnitude:
    short-enough: clampLength divides by the length and multiplies back, so a short vector can change by two roundings.
  tecs.vec2.angle:
    definition: Vector2.angle runs from 0 to 2 pi.
    zero-vector: Vector2.angle has no case for zero, so (-0.0, 0) gives pi.
  tecs.vec2.angleBetween:
    definition: Vector2.angleTo goes through acos, which is off by up to 2e-8 near 0 and pi. The spec allows that for Moud's angleTo alone.
    zero-vector: angleTo gives pi / 2 for a zero vector.
  tecs.vec2.lerp:
    end-points: Vector2.lerp is a + (b - a) t, which can miss b by a rounding at t = 1.
