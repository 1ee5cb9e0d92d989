# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Frustum tests
summary: >-
  A frustum is six planes that face inward: left, right, bottom, top, near and far. The usual tests try each plane
  alone, so they keep some shapes that lie just off an edge. They pass, and so do exact tests.
prefix: std.frustum

functions:
  frustum_corner:
    says: One of a frustum's eight corners. Each of i, j and k is 0 or 1.
    params: [planes, i, j, k]
    gives: planes_meet(planes[i], planes[2 + j], planes[4 + k])
  has_corner:
    says: Whether three of a frustum's planes meet in a point that is inside the other three.
    params: [planes, i, j, k]
    gives: >-
      abs(normals_volume(planes[i], planes[2 + j], planes[4 + k])) > 0.01 and
      depth_in([planes[1 - i], planes[3 - j], planes[5 - k]], frustum_corner(planes, i, j, k)) > 0
  depth_in:
    says: The least height of a point over some planes.
    params: [planes, point]
    gives: min(height_over(plane, point) for plane in planes)
  pushed_inside:
    says: A point moved toward the inside of each plane in turn, until it is a margin within it.
    reference: std.geometry.pushed_inside
  some_frustum:
    says: Draws an uneven frustum with three axes and a size. Its eye is given in sizes.
    params: [eye, axes, size]
    gives: >-
      [*[plane_through(eye * size, unit(side + axes[2] * uniform(0.2, 1.5))) for side in [axes[0], -axes[0], axes[1], -axes[1]]],
      plane_through((eye + axes[2] * uniform(0.2, 1)) * size, axes[2]),
      plane_through((eye + axes[2] * uniform(2, 6)) * size, -axes[2])]
  frustum_point:
    says: The point at three fractions of the way across a frustum.
    params: [planes, at]
    gives: >-
      planes_meet(*[{'normal': planes[2 * i].normal * (1 - at[i]) - planes[2 * i + 1].normal * at[i],
      'd': planes[2 * i].d * (1 - at[i]) - planes[2 * i + 1].d * at[i]} for i in range(3)])
  by_frustum:
    says: Draws a point in a frustum, or one that is out from a face by about a length.
    params: [planes, face, out]
    gives: >-
      frustum_point(planes, [uniform(0.15, 0.85) if i != floor(face / 2) else face % 2 for i in range(3)])
      - planes[face].normal * out
  frustum_depth:
    says: The distance between a frustum's near and far planes.
    params: [planes]
    gives: planes[4].d + planes[5].d
  sphere_by_frustum:
    says: Draws a sphere whose centre is so many radii out from a face.
    params: [planes, radius, out]
    gives: ball_of(by_frustum(planes, integer(0, 5), radius * out), radius)
  box_by_frustum:
    says: Draws a box of about some radius, whose centre is so many radii out from a face.
    params: [planes, radius, out]
    gives: box_around(by_frustum(planes, integer(0, 5), radius * out), [radius * uniform(0.3, 1) for _ in range(3)])

domains:
  frustum:
    type: [plane, plane, plane, plane, plane, plane]
    says: Six planes with unit normals that face inward and meet in eight corners.
    core: >-
      in_world(value) and all(abs(dot(plane.normal, plane.normal) - 1) <= 8 * u for plane in value) and
      all(has_corner(value, *at) for at in [[0, 0, 0], [0, 0, 1], [0, 1, 0], [0, 1, 1], [1, 0, 0], [1, 0, 1], [1, 1, 0], [1, 1, 1]])
    draws: ["some_frustum(figure_place(3, 1), any_turn3(), figure_size())"]

templates:
  # `witness` is a point that is in both, if one is easily found.
  frustum-culling:
    like: test-of-shapes
    let:
      margin: leeway(biggest([${shapes}]))
    rules:
      boundary:
        says: >-
          A shape wholly behind one plane is out, and one that is shown to share a point with the frustum is in.
          For the rest, conservative and exact tests differ.
        basis: open
        when: gap <= margin and not (depth_in(frustum, witness) > margin and has_witness)

operations:
  contains_point:
    like: test-of-shapes
    with: {shapes: "frustum, point"}
    summary: Whether a point is inside the frustum.
    math: \min_i (n_i \cdot p + d_i) > 0
    names: [contains, test_point, point_in_frustum, is_point_visible]
    params:
      frustum: frustum
      point: {domain: point3, draw: "by_frustum(frustum, integer(0, 5), frustum_depth(frustum) * (about_one() - 1) / 4)"}
    let: {gap: "-depth_in(frustum, point)"}
    examples:
      - args:
          - &view
            - {normal: [0.8, 0, -0.6], d: 0}
            - {normal: [-0.8, 0, -0.6], d: 0}
            - {normal: [0, 0.6, -0.8], d: 0}
            - {normal: [0, -0.6, -0.8], d: 0}
            - {normal: [0, 0, -1], d: -1}
            - {normal: [0, 0, 1], d: 10}
          - [1, 2, -5]
        result: true
      - {args: [*view, [1, 2, -10]], open: true}

  intersects_sphere:
    like: frustum-culling
    with: {shapes: "frustum, sphere"}
    summary: Whether any of a sphere may be inside the frustum.
    math: \min_i (n_i \cdot c + d_i) > -r
    names: [intersects, overlaps, test_sphere, sphere_in_frustum, is_sphere_visible, sphere_frustum, contains_sphere]
    params:
      frustum: frustum
      sphere: {domain: sphere, draw: "sphere_by_frustum(frustum, frustum_depth(frustum) * magnitude(0.02, 0.5), 2 * about_one() - 1)"}
    let:
      gap: -depth_in(frustum, sphere.center) - sphere.radius
      witness: pushed_inside(frustum, sphere.center, 2 * margin)
      has_witness: length(witness - sphere.center) < sphere.radius - margin
    inputs:
      around-it: {set: {sphere: "ball_of(by_frustum(frustum, 5, 0), frustum_depth(frustum) * 8)"}}
    examples:
      - {args: [*view, {center: [1, 2, -11], radius: 2}], result: true}
      - {args: [*view, {center: [9.5, 0, -11], radius: 1.5}], open: true, says: "The sphere is off an edge, but wholly behind no plane."}

  intersects_box:
    like: frustum-culling
    with: {shapes: "frustum, box"}
    summary: Whether any of a box may be inside the frustum.
    math: \min_i \max_{p \in \text{box}} (n_i \cdot p + d_i) > 0
    names: [intersects, overlaps, intersects_aabb, test_aab, test_aabb, test_planes_aabb, box_in_frustum, is_box_visible, frustum, contains_box]
    params:
      frustum: frustum
      box: {domain: box3, draw: "box_by_frustum(frustum, frustum_depth(frustum) * magnitude(0.02, 0.5), 2 * about_one() - 1)"}
    let:
      gap: -min(height_over(plane, box_support(box, plane.normal)) for plane in frustum)
      core: box_of(box.min + margin, box.max - margin)
      pushed: pushed_inside(frustum, box_center(box), 2 * margin)
      toward: box_support(core, pushed - box_center(box))
      witness: pushed if box_excess(core, box_of(pushed, pushed)) < 0 else toward
      has_witness: min(box_size(core)) > 0
    inputs:
      around-it: {set: {box: "box_around(by_frustum(frustum, 5, 0), [uniform(6, 9) for _ in range(3)] * frustum_depth(frustum))"}}
      through-it: {set: {box: "box_around(frustum_point(frustum, [0.5, 0.5, 0.5]), shuffled([9, 0.05, 0.1]) * frustum_depth(frustum))"}}
    examples:
      - {args: [*view, {min: [1, 2, -12], max: [2, 4, -9]}], result: true}
      - {args: [*view, {min: [8, -1, -14], max: [12, 1, -9]}], open: true, says: "The box is off an edge, but wholly behind no plane."}

  contains_${shape}:
    each:
      - {shape: sphere, domain: sphere, gap: "sphere.radius - depth_in(frustum, sphere.center)",
         inside: {center: [1, 2, -6], radius: 1}, touching: {center: [1, 2, -9], radius: 1}}
      - {shape: box, domain: box3, gap: "-min(height_over(plane, box_support(box, -plane.normal)) for plane in frustum)",
         inside: {min: [0, 1, -7], max: [1, 3, -5]}, touching: {min: [0, 1, -10], max: [1, 3, -5]}}
    like: test-of-shapes
    with: {shapes: "frustum, ${shape}"}
    summary: Whether a ${shape} is wholly inside the frustum.
    math: \min_i \min_{p \in \text{${shape}}} (n_i \cdot p + d_i) > 0
    names: [contains, encloses, "contains_${shape}"]
    params:
      frustum: frustum
      ${shape}: {domain: "${domain}", draw: "${shape}_by_frustum(frustum, frustum_depth(frustum) * magnitude(0.01, 0.1), -0.2 - about_one())"}
    let: {gap: "${gap}"}
    examples:
      - {args: [*view, "${inside}"], result: true}
      - {args: [*view, "${touching}"], open: true}
