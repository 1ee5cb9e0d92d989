# Where SciPy 1.17.1 departs from the spec. An entry that starts passing, or grows, fails the run.
mathspec: 2
core:
  fx2d.FxArray.f64.argmax:
    empty:
      reason: ndimage raises ValueError for an empty array, not RuntimeError.
      failed: 18
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.argmin:
    empty:
      reason: ndimage raises ValueError for an empty array, not RuntimeError.
      failed: 12
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.max:
    empty:
      reason: ndimage raises ValueError for an empty array, not RuntimeError.
      failed: 11
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.mean:
    empty:
      reason: ndimage answers NaN for an empty array.
      failed: 11
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.min:
    empty:
      reason: ndimage raises ValueError for an empty array, not RuntimeError.
      failed: 14
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.stddev:
    empty:
      reason: ndimage answers NaN for an empty array.
      failed: 13
      calls: 580
      error: .inf
      grade: differs
  moud.math.bezier.number:
    no-points:
      reason: BPoly raises ValueError when it has no coefficients.
      failed: 51
      calls: 580
      error: .inf
      grade: differs
  moud.math.bezier.vec3:
    no-points:
      reason: BPoly raises ValueError when it has no coefficients.
      failed: 33
      calls: 580
      error: .inf
      grade: differs
  moud.math.remap:
    empty-range:
      reason: interp1d divides by the range's width, so an empty range gives NaN or an infinity.
      failed: 58
      calls: 580
      error: .inf
      grade: differs
  moud.quat.fromTo:
    opposite:
      reason: align_vectors takes the half turn's axis from a cross product that is only rounding noise, so even exactly opposite vectors can land far from the target.
      failed: 15
      calls: 612
      error: 0.78
      grade: breaks
    zero-vector:
      reason: align_vectors raises ValueError for a zero vector.
      failed: 23
      calls: 612
      error: .inf
      grade: differs
  moud.quat.lookAt:
    along-up:
      reason: align_vectors scales a cross product by angle / sin(angle), which loses digits when forward is near +z. At 2e-3 rad from it, the facing is off by 800 roundings.
      failed: 1
      calls: 612
      error: 5e-15
      grade: differs
    zero-forward:
      reason: align_vectors raises ValueError for a zero vector.
      failed: 9
      calls: 612
      error: .inf
      grade: differs
  moud.quat.slerp:
    unclamped:
      reason: Slerp raises ValueError for t outside [0, 1].
      failed: 165
      calls: 612
      error: .inf
      grade: differs
      under: [short-way]
