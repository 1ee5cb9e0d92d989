# Where SciPy 1.17.1 departs from the spec. An entry that starts passing fails the run.
mathspec: 1
core:
  fx2d.FxArray.f64.argmax:
    empty: ndimage raises ValueError for an empty array, not RuntimeError.
  fx2d.FxArray.f64.argmin:
    empty: ndimage raises ValueError for an empty array, not RuntimeError.
  fx2d.FxArray.f64.max:
    empty: ndimage raises ValueError for an empty array, not RuntimeError.
  fx2d.FxArray.f64.mean:
    empty: ndimage answers NaN for an empty array.
  fx2d.FxArray.f64.min:
    empty: ndimage raises ValueError for an empty array, not RuntimeError.
  fx2d.FxArray.f64.stddev:
    empty: ndimage answers NaN for an empty array.
  moud.math.bezier.number:
    no-points: BPoly raises ValueError when it has no coefficients.
  moud.math.bezier.vec3:
    no-points: BPoly raises ValueError when it has no coefficients.
  moud.math.remap:
    empty-range: interp1d divides by the range's width, so an empty range gives NaN or an infinity.
  moud.quat.fromTo:
    opposite: align_vectors takes the half turn's axis from a cross product that is only rounding noise, so even exactly opposite vectors can land far from the target.
    zero-vector: align_vectors raises ValueError for a zero vector.
  moud.quat.lookAt:
    along-up: align_vectors scales a cross product by angle / sin(angle), which loses digits when forward is near +z. At 2e-3 rad from it, the facing is off by 800 roundings.
    zero-forward: align_vectors raises ValueError for a zero vector.
  moud.quat.slerp:
    short-way: Slerp raises ValueError for t outside [0, 1].
    unclamped: Slerp raises ValueError for t outside [0, 1].
