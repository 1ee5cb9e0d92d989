# Where Eigen 3.4.0 departs from the spec. An entry that starts passing, or grows, fails the run.
mathspec: 2
core:
  fx2d.FxArray.f32.argmax:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 13
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f32.argmin:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 9
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f32.max:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 13
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f32.mean:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 16
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f32.min:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 12
      calls: 580
      error: .inf
      grade: differs
  moud.quat.fromTo:
    near-opposite:
      reason: FromTwoVectors divides by sqrt(2 (1 + dot)) and never normalises, so at d rad from opposite its length is off by about u / d^2.
      failed: 15
      calls: 612
      error: 0.0027
      grade: imprecise
    opposite:
      reason: Its length is off by about u / d^2 until its fallback takes over. The fallback's axis has either sign, so it can miss by twice the angle left.
      failed: 1
      calls: 612
      error: 0.003
      grade: imprecise
    zero-vector:
      reason: FromTwoVectors takes a zero vector as square to the other, and answers (0, 0, 0, 0.707).
      failed: 23
      calls: 612
      error: 0.29
      grade: differs
