mathspec: 1
prefix: mylib
operations:
  invert:
    like: std.mat3.inverse
    rules:
      no-inverse:
        says: A determinant under 1e-9 is an error.
        basis: documented
        when: abs(dot(m[0], cross(m[1], m[2]))) < 1e-9
        raises: invalid_argument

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
    summary: How far along a ray it meets a triangle, or -1 for a miss.
    returns: float
    gives: -1 if t is nil else t
