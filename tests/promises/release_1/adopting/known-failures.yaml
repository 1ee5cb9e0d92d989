# Known failures, by level, operation and rule. An entry that starts passing fails the run.
mathspec: 1
core:
  moud.quat.slerp:
    definition: behaves as if it were a normalised straight blend, whose speed is uneven (all 100 answers fit)
    half-turn: behaves as if it were a normalised straight blend, whose speed is uneven (all 100 answers fit)
    short-way: behaves as if it were a normalised straight blend, whose speed is uneven (all 100 answers fit)
    unclamped: behaves as if it were a normalised straight blend, whose speed is uneven (all 100 answers fit)
  tecs.vec2.normalize:
    zero-vector: result[0] is 1; it should be exactly 0
  tecs.vec2.rotate:
    definition: 'result[0] is 0.39820000000000005; it should be 0.3981570232861697: off by 4.3e-05, which is 2.09e+10 times the 2.1e-15 allowed'
