# Where Eigen 3.4.0 departs from the spec. An entry that starts passing fails the run.
mathspec: 1
core:
  fx2d.FxArray.f64.argmax:
    empty: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
  fx2d.FxArray.f64.argmin:
    empty: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
  fx2d.FxArray.f64.max:
    empty: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
  fx2d.FxArray.f64.mean:
    empty: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
  fx2d.FxArray.f64.min:
    empty: Eigen fails an assertion on an empty array, as for any bad argument. It has no runtime_error.
  moud.quat.fromTo:
    near-opposite: FromTwoVectors divides by sqrt(2 (1 + dot)) and never normalises, so at d rad from opposite its length is off by about u / d^2.
    opposite: Its length is off by about u / d^2 until its fallback takes over. The fallback's axis has either sign, so it can miss by twice the angle left.
    zero-vector: FromTwoVectors takes a zero vector as square to the other, and answers (0, 0, 0, 0.707).
