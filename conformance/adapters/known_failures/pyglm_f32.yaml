# Where PyGLM 2.8.5 departs from the spec. An entry that starts passing, or grows, fails the run.
mathspec: 2
core:
  fx2d.FxArray.f32.at:
    negative-index:
      reason: A negative index counts from the end, as in any Python sequence.
      failed: 43
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxVec2f.normalized:
    zero-vector:
      reason: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
      failed: 11
      calls: 612
      error: .inf
      grade: differs
  fx2d.FxVec3f.normalized:
    zero-vector:
      reason: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
      failed: 17
      calls: 612
      error: .inf
      grade: differs
  fx2d.FxVec4f.normalized:
    zero-vector:
      reason: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
      failed: 11
      calls: 612
      error: .inf
      grade: differs
  moud.cframe.lookAt.method:
    along-up:
      reason: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
      failed: 71
      calls: 580
      error: .inf
      grade: differs
    zero-forward:
      reason: glm.lookAt normalises a zero direction to NaN.
      failed: 68
      calls: 580
      error: .inf
      grade: differs
  moud.cframe.lookAt.static:
    along-up:
      reason: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
      failed: 60
      calls: 580
      error: .inf
      grade: differs
    zero-forward:
      reason: glm.lookAt normalises a zero direction to NaN.
      failed: 55
      calls: 580
      error: .inf
      grade: differs
  moud.cframe.new.lookAt:
    along-up:
      reason: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
      failed: 65
      calls: 580
      error: .inf
      grade: differs
    zero-forward:
      reason: glm.lookAt normalises a zero direction to NaN.
      failed: 58
      calls: 580
      error: .inf
      grade: differs
  moud.quat.lookAt:
    along-up:
      reason: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
      failed: 183
      calls: 612
      error: 0.29
      grade: differs
    definition:
      reason: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
      failed: 1
      calls: 612
      error: 0.078
      grade: wrong
    near-up:
      reason: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
      failed: 5
      calls: 612
      error: 0.14
      grade: breaks
    zero-forward:
      reason: quatLookAt asks for a unit direction, and glm.normalize turns a zero one into NaN.
      failed: 9
      calls: 612
      error: .inf
      grade: differs
  moud.random.inCircle:
    support:
      reason: PyGLM raises ValueError for a radius of 0.
      failed: 21
      calls: 26080
      error: .inf
      grade: breaks
  moud.random.inSphere:
    support:
      reason: PyGLM raises ValueError for a radius of 0.
      failed: 17
      calls: 26080
      error: .inf
      grade: breaks
  moud.random.onSphere:
    support:
      reason: PyGLM raises ValueError for a radius of 0.
      failed: 22
      calls: 14080
      error: .inf
      grade: breaks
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
