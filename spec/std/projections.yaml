# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Projections
summary: >-
  Matrices from a camera's space to clip space. A right-handed camera (`rh`) looks along -z, and a left-handed one (`lh`) along +z.
  From near to far, depth runs from -1 to 1 (`no`), from 0 to 1 (`zo`), or from 1 to 0 (`reversed`).
prefix: std.camera
family:
  - {hand: rh, handedness: right, forward: -1, range: "no", depth: "-1..1", depths: [-1, 1], api: gl}
  - {hand: rh, handedness: right, forward: -1, range: zo, depth: "0..1", depths: [0, 1], api: dx}
  - {hand: rh, handedness: right, forward: -1, range: reversed, depth: "1..0", depths: [1, 0], api: reverse_z}
  - {hand: lh, handedness: left, forward: 1, range: "no", depth: "-1..1", depths: [-1, 1], api: gl}
  - {hand: lh, handedness: left, forward: 1, range: zo, depth: "0..1", depths: [0, 1], api: dx}
  - {hand: lh, handedness: left, forward: 1, range: reversed, depth: "1..0", depths: [1, 0], api: reverse_z}

functions:
  frustum_matrix:
    says: The perspective matrix for two corners on the near plane, near, far, the z that is forward, and the two depths.
    reference: std.cameras.frustum
  perspective_matrix:
    says: The perspective matrix for a vertical field of view, an aspect, near, far, the z that is forward, and the two depths.
    reference: std.cameras.perspective
  orthographic_matrix:
    says: The orthographic matrix for two corners, near, far, the z that is forward, and the two depths.
    reference: std.cameras.orthographic
  far_beyond:
    says: Draws a far distance. It is often close to near, since only then do the depth ranges differ much.
    params: [near]
    gives: min(1e4, near * (uniform(1.5, 8) if chance(0.6) else magnitude(8, 1e5)))

domains:
  field_of_view:
    type: ranged_angle
    says: An angle from 5 to 170 degrees.
    core: 0.087 <= value <= 2.97
    draws: [{draw: "uniform(0.4, 2)", weight: 4}, "uniform(0.087, 2.97)", "integer(1, 8) * pi / 12"]
  aspect_ratio:
    type: float
    says: Width over height, from 0.1 to 10.
    core: 0.1 <= value <= 10
    draws: [{draw: "uniform(1.1, 2.5)", weight: 4}, {draw: "magnitude(0.1, 10)", weight: 2}, "choice(1, 4 / 3, 16 / 9, 9 / 16)"]
  near_distance:
    type: float
    says: A distance from 0.01 to 100.
    core: in_range(value, 0.01, 100)
    draws: [{draw: "uniform(0.2, 4)", weight: 4}, {draw: "magnitude(0.01, 100)", weight: 2}, "choice(0.01, 0.1, 0.5, 1)"]

templates:
  projection:
    variant: {handedness: "${handedness}", depth: "${depth}"}
    names: ["${word}", "make_${word}", "create_${word}", "set_${word}", "new_${word}", "${word}_projection", "create_${word}_projection",
            "${word}_${hand}", "${word}_${range}", "${word}_${api}", "${word}_${hand}_${range}", "${word}_${hand}_${api}",
            "create_${word}_${handedness}_handed"]
    returns: mat4
  in-perspective:
    like: projection
    math: >-
      x' = \frac{2 n x - (r + l) s}{r - l},\quad y' = \frac{2 n y - (t + b) s}{t - b},\quad
      z' = d_n s + (d_f - d_n) \frac{f (s - n)}{f - n},\quad w' = s = ${forward} z
    limits: {says: Far is at least a tenth beyond near., core: far >= 1.1 * near}
  by-field-of-view:
    tolerance:
      auto: true
      of: max(abs(result[0][0]), abs(result[1][1])) / sin(fov_y) / 2
      why: A cotangent may be taken as tan(pi / 2 - fov / 2), where the angle rounds at the size of a quarter turn.
  in-parallel:
    like: projection
    math: >-
      x' = \frac{2 x - (r + l)}{r - l},\quad y' = \frac{2 y - (t + b)}{t - b},\quad
      z' = d_n + (d_f - d_n) \frac{s - n}{f - n},\quad s = ${forward} z
    rules:
      behind-the-eye: {says: Near may be zero or negative., basis: documented, when: near <= 0}
    inputs:
      plain: {weight: 3, set: {near: "draw('near_distance')"}}
      from-the-eye: {set: {near: 0, far: game_length()}}
      around-the-eye: {set: {far: "choice(1, game_length())", near: "-far * choice(1, uniform(0.1, 2))"}}

operations:
  perspective.${hand}_${range}:
    like: [in-perspective, by-field-of-view, "std.camera.perspective.${hand}_${range}"]
    with: {word: perspective}
    summary: A centred perspective, by its vertical field of view.
    names: [perspective_fov, perspective_field_of_view, create_perspective_field_of_view, "perspective_fov_${hand}",
            "create_perspective_field_of_view_${handedness}_handed"]
    params:
      fov_y: field_of_view
      aspect: aspect_ratio
      near: near_distance
      far: &far {domain: distance, draw: far_beyond(near)}
    gives: perspective_matrix(fov_y, aspect, near, far, ${forward}, ${depths})

  perspective_infinite.${hand}_${range}:
    like: [projection, by-field-of-view, "std.camera.perspective_infinite.${hand}_${range}"]
    with: {word: infinite_perspective}
    summary: A centred perspective with no far plane.
    math: z' = d_n s + (d_f - d_n)(s - n),\quad w' = s = ${forward} z
    names: [perspective, "perspective_infinite_${hand}", "perspective_infinite_reverse_${hand}"]
    params: {fov_y: field_of_view, aspect: aspect_ratio, near: near_distance}
    gives: perspective_matrix(fov_y, aspect, near, nil, ${forward}, ${depths})

  perspective_fov.${hand}_${range}:
    like: [in-perspective, by-field-of-view, "std.camera.perspective_fov.${hand}_${range}"]
    with: {word: perspective_fov}
    summary: A centred perspective, by its vertical field of view and the window's size.
    params:
      fov_y: field_of_view
      width: {domain: distance, draw: "integer(100, 3840)"}
      height: &height {domain: distance, draw: "width / draw('aspect_ratio')"}
      near: near_distance
      far: *far
    gives: perspective_matrix(fov_y, width / height, near, far, ${forward}, ${depths})

  perspective_size.${hand}_${range}:
    like: [in-perspective, "std.camera.perspective_size.${hand}_${range}"]
    with: {word: perspective}
    summary: A centred perspective, by the size of its near plane.
    params:
      width: {domain: distance, draw: "draw('near_distance') * 1.5"}
      height: *height
      near: {domain: near_distance, draw: "width * uniform(0.3, 3)"}
      far: *far
    gives: frustum_matrix(-[width, height] / 2, [width, height] / 2, near, far, ${forward}, ${depths})

  frustum.${hand}_${range}:
    like: [in-perspective, "std.camera.frustum.${hand}_${range}"]
    with: {word: frustum}
    summary: A perspective through any rectangle of its near plane.
    names: [perspective, make_perspective, perspective_off_center, create_perspective_off_center, "perspective_off_center_${hand}",
            "create_perspective_off_center_${handedness}_handed"]
    params:
      left: {domain: scalar, draw: "draw('near_distance') * choice(-1, -1, -1, 0.5)"}
      right: &right {domain: scalar, draw: "left + abs(left) * uniform(0.5, 4)"}
      bottom: &bottom {domain: scalar, draw: "left * uniform(-1, 2)"}
      top: &top {domain: scalar, draw: "bottom + abs(left) * uniform(0.5, 4)"}
      near: {domain: near_distance, draw: "abs(left) * uniform(0.5, 4)"}
      far: *far
    limits:
      says: Far is at least a tenth beyond near, and the rectangle is wider and taller than a hundredth of its distance.
      core: far >= 1.1 * near and min(right - left, top - bottom) >= 0.01 * length([left, bottom, near])
    gives: frustum_matrix([left, bottom], [right, top], near, far, ${forward}, ${depths})
    inputs:
      centred: {set: {left: "-draw('near_distance')", right: -left, bottom: "left * uniform(0.3, 2)", top: -bottom}}
      from-a-corner: {set: {near: "draw('near_distance')", left: 0, right: "near * uniform(0.2, 4)", bottom: 0, top: "near * uniform(0.2, 4)"}}

  orthographic.${hand}_${range}:
    like: [in-parallel, "std.camera.orthographic.${hand}_${range}"]
    with: {word: orthographic}
    summary: A parallel projection of any box.
    names: [ortho, set_ortho, "ortho_${hand}", "ortho_${range}", "ortho_${hand}_${range}", ortho_off_center, orthographic_off_center, orthogonal,
            create_orthogonal, create_orthogonal_projection, create_orthographic_off_center, "create_orthographic_off_center_${handedness}_handed"]
    params:
      left: {domain: scalar, draw: signed(game_length())}
      right: *right
      bottom: *bottom
      top: *top
      near: &near {domain: scalar, draw: "draw('near_distance')"}
      far: *far
    limits:
      says: Each side of the box is at least 0.01, and a hundredth of its distance from the eye. Top may be below bottom.
      core: all(side[0] >= 0.01 * max(1, abs(side[1])) for side in [[right - left, left], [abs(top - bottom), bottom], [far - near, near]])
    gives: orthographic_matrix([left, bottom], [right, top], near, far, ${forward}, ${depths})
    inputs:
      pixels: {set: {left: 0, right: "integer(100, 4000)", ends: "shuffled([0, integer(100, 2160)])", bottom: "ends[0]", top: "ends[1]"}}

  orthographic_size.${hand}_${range}:
    like: [in-parallel, "std.camera.orthographic_size.${hand}_${range}"]
    with: {word: orthographic}
    summary: A centred parallel projection, by its width and height.
    names: [ortho, ortho_symmetric, ortho_centered]
    params: {width: distance, height: *height, near: *near, far: *far}
    limits: {says: "The box is at least 0.01 deep, and a hundredth of its distance from the eye.", core: "far - near >= 0.01 * max(1, abs(near))"}
    gives: orthographic_matrix(-[width, height] / 2, [width, height] / 2, near, far, ${forward}, ${depths})
