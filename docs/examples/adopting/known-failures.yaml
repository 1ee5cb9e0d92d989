mathspec: 2
core:
  tecs.vec2.normalize:
    zero-vector:
      reason: Our steering code expects (1, 0).
      failed: 19
      calls: 612
      error: 1.0
      grade: differs
