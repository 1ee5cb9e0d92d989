# Where PyGLM 2.8.5 departs from the spec. An entry that starts passing fails the run.
mathspec: 1
core:
  fx2d.FxArray.f64.at:
    negative-index: A negative index counts from the end, as in any Python sequence.
  fx2d.FxVec2d.normalized:
    zero-vector: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
  fx2d.FxVec3d.normalized:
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
  moud.quat.fromTo:
    near-opposite: It snaps to a half turn where 1 + dot is under 1e-6, which in f64 too is 1.4e-3 rad from opposite. The spec allows 4.5e-5.
  moud.quat.lookAt:
    along-up: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
    definition: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
    near-up: quatLookAt floors the squared length of up x forward at 1e-5, so under a length of 3.2e-3 the axes shrink and the quaternion is neither unit nor facing forward.
    zero-forward: quatLookAt asks for a unit direction, and glm.normalize turns a zero one into NaN.
  moud.vec3.unit:
    zero-vector: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
  tecs.vec2.normalize:
    zero-vector: glm.normalize divides by the length unchecked, so a zero vector gives NaN.
  tecs.vec2.reflect:
    zero-normal: glm.reflect asks for a unit normal, and glm.normalize turns a zero one into NaN.
