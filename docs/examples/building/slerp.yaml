mathspec: 1
prefix: mylib
operations:
  slerp:
    like: std.quat.slerp.short
