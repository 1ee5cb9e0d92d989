mathspec: 1
prefix: mylib
operations:
  invert:
    like: std.mat3.inverse
    returns: {nullable: mat3}
    rules:
      no-inverse:
        says: A determinant under 1e-9 gives nil.
        basis: documented
        when: abs(dot(m[0], cross(m[1], m[2]))) < 1e-9
        exactly: nil

  toEuler:
    like: std.quat.to_euler.xyz
    rules:
      half-turn-at-most:
        says: Each angle is from -pi to pi.
        basis: documented
        kind: policy
        within: "[-pi, pi]"

  rayTriangle:
    like: std.ray3.triangle.distance
    summary: The distance to a triangle, and the weights of its second and third corners. A miss has the distance -1.
    returns: [float, float, float]
    gives: "[-1, 0, 0] if t is nil else [t, weights[1], weights[2]]"
