# Where PyGLM 2.8.5 departs from the spec. An entry that starts passing, or grows, fails the run.
mathspec: 2
core:
  fx2d.FxArray.f64.at:
    negative-index:
      reason: A negative index counts from the end, as in any Python sequence.
      failed: 47
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxVec2d.normalized:
    zero-vector:
      reason: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
      failed: 25
      calls: 612
      error: .inf
      grade: differs
  fx2d.FxVec3d.normalized:
    zero-vector:
      reason: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
      failed: 12
      calls: 612
      error: .inf
      grade: differs
  moud.cframe.lookAt.method:
    along-up:
      reason: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
      failed: 66
      calls: 580
      error: .inf
      grade: differs
    zero-forward:
      reason: glm.lookAt normalises a zero direction to NaN.
      failed: 61
      calls: 580
      error: .inf
      grade: differs
  moud.cframe.lookAt.static:
    along-up:
      reason: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
      failed: 55
      calls: 580
      error: .inf
      grade: differs
    zero-forward:
      reason: glm.lookAt normalises a zero direction to NaN.
      failed: 47
      calls: 580
      error: .inf
      grade: differs
  moud.cframe.new.lookAt:
    along-up:
      reason: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
      failed: 59
      calls: 580
      error: .inf
      grade: differs
    zero-forward:
      reason: glm.lookAt normalises a zero direction to NaN.
      failed: 49
      calls: 580
      error: .inf
      grade: differs
  moud.quat.fromTo:
    near-opposite:
      reason: It snaps to a half turn where 1 + dot is under 1e-6, which in f64 too is 1.4e-3 rad from opposite. The spec allows 4.5e-5.
      failed: 21
      calls: 612
      error: 0.97
      grade: breaks
  moud.quat.lookAt:
    along-up:
      reason: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
      failed: 160
      calls: 580
      error: 0.29
      grade: differs
    definition:
      reason: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
      failed: 21
      calls: 580
      error: 0.61
      grade: wrong
    near-up:
      reason: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
      failed: 71
      calls: 580
      error: 0.69
      grade: breaks
    zero-forward:
      reason: quatLookAt asks for a unit direction, and glm.normalize turns a zero one into NaN.
      failed: 9
      calls: 580
      error: .inf
      grade: differs
  moud.vec3.unit:
    zero-vector:
      reason: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
      failed: 16
      calls: 612
      error: .inf
      grade: differs
  tecs.vec2.normalize:
    zero-vector:
      reason: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
      failed: 19
      calls: 612
      error: .inf
      grade: differs
  tecs.vec2.reflect:
    zero-normal:
      reason: glm.reflect asks for a unit normal, and glm.normalize turns a zero one into NaN.
      failed: 120
      calls: 580
      error: .inf
      grade: differs
