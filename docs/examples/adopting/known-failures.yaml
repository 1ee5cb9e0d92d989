mathspec: 1
core:
  tecs.vec2.normalize:
    zero-vector: Our steering code expects (1, 0).
