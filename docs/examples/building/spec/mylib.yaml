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
    summary: How far along a ray it meets a triangle, or -1 for a miss.
    params: {origin: point3, direction: unit3, a: point3, b: point3, c: point3}
    returns: float
    let:
      normal: cross(b - a, c - a)
      facing: dot(normal, direction)
      sides: "[dot(direction, cross(p - origin, q - p)) for p, q in [[a, b], [b, c], [c, a]]]"
      t: dot(normal, a - origin) / facing
    gives: t if (min(sides) >= 0 or max(sides) <= 0) and t >= 0 else -1
    rules:
      edge-on:
        says: Nothing is promised for a sliver, or for a ray that is nearly in the triangle's plane.
        basis: open
        when: abs(facing) <= 0.01 * (dot(b - a, b - a) + dot(c - a, c - a))
    inputs:
      aimed: {weight: 8, set: {direction: "unit(a + (b - a) * uniform(0, 1) + (c - a) * uniform(0, 1) - origin)"}}
    examples:
      - {args: [[1, 1, 5], [0, 0, -1], [0, 0, 0], [4, 0, 0], [0, 4, 0]], result: 5}
      - {args: [[1, 1, 5], [1, 0, 0], [0, 0, 0], [4, 0, 0], [0, 4, 0]], open: true}
