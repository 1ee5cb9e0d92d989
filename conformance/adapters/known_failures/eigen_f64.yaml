# Where Eigen 3.4.0 departs from the spec. An entry that starts passing, or grows, fails the run.
mathspec: 2
core:
  fx2d.FxArray.f64.argmax:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 18
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.argmin:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 12
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.max:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 11
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.mean:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 11
      calls: 580
      error: .inf
      grade: differs
  fx2d.FxArray.f64.min:
    empty:
      reason: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
      failed: 14
      calls: 580
      error: .inf
      grade: differs
  moud.quat.fromTo:
    near-opposite:
      reason: FromTwoVectors divides by sqrt(2 (1 + dot)) and never normalises, so at d rad from opposite its length is off by about u / d^2.
      failed: 22
      calls: 612
      error: 7.1e-08
      grade: imprecise
    opposite:
      reason: Its length is off by about u / d^2 until its fallback takes over. The fallback's axis has either sign, so it can miss by twice the angle left.
      failed: 11
      calls: 612
      error: 5.6e-05
      grade: imprecise
    zero-vector:
      reason: FromTwoVectors takes a zero vector as square to the other, and answers (0, 0, 0, 0.707).
      failed: 23
      calls: 612
      error: 0.29
      grade: differs
