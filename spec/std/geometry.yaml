# yaml-language-server: $schema=../schema.json
mathspec: 1
# What the files of planes, boxes, spheres, segments, triangles, polygons, rays and frustums share.

functions:
  leeway:
    says: >-
      How near a boundary libraries may disagree, among coordinates up to a size. Their epsilons reach 0.001, and
      the second term is some 300 roundings in f32.
    params: [reach]
    gives: 1e-3 + 2e-5 * reach
  in_world:
    says: Whether no number of a shape is over 10,000 in size.
    params: [shape]
    gives: biggest(shape) <= 1e4
  figure_size:
    says: Draws the size of a shape, most often a middling one.
    gives: magnitude(0.5, 20) if chance(0.8) else magnitude(0.03, 2000)
  figure_place:
    says: Draws a place for a shape of some size, most often within a few sizes of the origin.
    params: [n, size]
    gives: direction(n) * size * (uniform(0.2, 3) if chance(0.85) else magnitude(3, 60))
  grid_point:
    says: Draws a point with small whole coordinates.
    params: [n]
    gives: "[integer(-6, 6) for _ in range(n)]"
  about_one:
    says: Draws a ratio that is under 1 as often as over it, and sometimes close to it.
    gives: choice(uniform(0, 1), uniform(0.5, 1), uniform(1, 1.5), uniform(1, 3), 1 + signed(magnitude(0.002, 0.05)))

tolerances:
  among-coordinates:
    auto: true
    of: reach
    why: A sound formula may measure from any of the call's points, so it rounds at the size of the largest.

templates:
  # `shapes` lists the parameters that have coordinates.
  measure-of-shapes:
    let:
      reach: biggest([${shapes}])
    tolerance: among-coordinates
  # `gap` is a distance, which is negative where the answer is true.
  test-of-shapes:
    returns: bool
    gives: gap < 0
    tolerance: exact
    rules:
      boundary:
        says: On the boundary, or within an epsilon or f32's rounding of it, libraries differ.
        basis: open
        when: abs(gap) <= leeway(biggest([${shapes}]))
