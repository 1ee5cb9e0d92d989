# Where PyGLM 2.8.5 departs from the spec. An entry that starts passing fails the run.
mathspec: 1
core:
  fx2d.FxArray.f32.at:
    negative-index: A negative index counts from the end, as in any Python sequence.
  fx2d.FxVec2f.normalized:
    zero-vector: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
  fx2d.FxVec3f.normalized:
    zero-vector: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
  fx2d.FxVec4f.normalized:
    zero-vector: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
  moud.cframe.lookAt.method:
    along-up: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
    zero-forward: glm.lookAt normalises a zero direction to NaN.
  moud.cframe.lookAt.static:
    along-up: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
    zero-forward: glm.lookAt normalises a zero direction to NaN.
  moud.cframe.new.lookAt:
    along-up: glm.lookAt has no fallback at the pole, where it normalises a zero cross product to NaN.
    zero-forward: glm.lookAt normalises a zero direction to NaN.
  moud.quat.lookAt:
    along-up: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
    definition: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
    near-up: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
    zero-forward: quatLookAt asks for a unit direction, and glm.normalize turns a zero one into NaN.
  moud.random.inCircle:
    support: PyGLM raises ValueError for a radius of 0.
  moud.random.inSphere:
    support: PyGLM raises ValueError for a radius of 0.
  moud.random.onSphere:
    support: PyGLM raises ValueError for a radius of 0.
  moud.vec3.unit:
    zero-vector: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
  tecs.vec2.normalize:
    zero-vector: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
  tecs.vec2.reflect:
    zero-normal: glm.reflect asks for a unit normal, and glm.normalize turns a zero one into NaN.
