# yaml-language-server: $schema=../schema.json
mathspec: 1
title: Cameras
summary: >-
  Aiming a camera or an object, going between the world and a window, and a frustum's planes. What is right-handed (`rh`) faces along
  its own -z, and what is left-handed (`lh`) along its +z. A viewport is [x, y, width, height], and a window's depth runs from 0 to 1.
prefix: std.camera

functions:
  facing_block: {says: "The rotation that faces a direction, given up and the z that is forward.", reference: std.cameras.facing}
  frame_matrix: {says: "The frame at an eye that faces a direction, given up and the z that is forward.", reference: std.cameras.frame}
  view_matrix: {says: The inverse of that frame., reference: std.cameras.view}
  projected_point: {says: "A matrix times a point, after the divide.", reference: std.transforms.project_point}
  unprojected_point: {says: The point that has these device coordinates under a matrix., reference: std.cameras.unproject}
  camera_point:
    says: Draws a point that a camera of either hand may see, in the camera's own space.
    gives: "[uniform(-0.8, 0.8), uniform(-0.6, 0.6), choice(-1, -1, 1)] * uniform(2, 20)"
  view_of:
    says: Draws a view that has a point in sight, given its rotation.
    params: [point, turn]
    gives: homogeneous(block_at(turn, camera_point() - turn @ point))
  projection_of:
    says: Draws an off-centre projection, with depths from `low` to 1, whose near and far are either side of a camera's z.
    params: [z, low]
    gives: projection_between(abs(z) * uniform(0.02, 0.6), abs(z) * magnitude(1.2, 50), sign(z), [low, 1])
  projection_between:
    says: Draws the rest of such a projection, which is most often in perspective.
    params: [near, far, forward, depths]
    gives: >-
      frustum_matrix([uniform(-1.5, -0.3), uniform(-1, -0.2)] * near, [uniform(0.3, 1.5), uniform(0.2, 1)] * near, near, far, forward, depths)
      if chance(0.85) else orthographic_matrix([uniform(-9, -1), uniform(-9, -1)], [uniform(1, 9), uniform(1, 9)], near, far, forward, depths)
  camera_of:
    says: Draws such a projection for a point, times the view.
    params: [point, view, low]
    gives: projection_of(dot(view[2], [*point, 1]), low) @ view
  scene_point:
    says: Draws a point up to 100 from the origin.
    gives: direction(3) * (uniform(0.5, 10) if chance(0.8) else magnitude(0.1, 100))
  any_camera:
    says: Draws a projection, with depths from `low` to 1, times a view.
    params: [low]
    gives: projection_of(camera_point().z, low) @ view_of(scene_point(), any_turn3())
  any_depth:
    says: Draws a window's depth, which is often that of near or far.
    gives: uniform(0, 1) if chance(0.85) else choice(0, 1)
  to_window:
    says: Device coordinates as a window's, where depth starts at `low`, and y is 1 if it points up and -1 if down.
    params: [ndc, viewport, low, y]
    gives: "[*(viewport[:2] + viewport[2:] * (1 + [ndc.x, y * ndc.y]) / 2), (ndc.z - low) / (1 - low)]"
  from_window:
    says: The reverse.
    params: [window, viewport, low, y]
    gives: "[*((2 * (window[:2] - viewport[:2]) / viewport[2:] - 1) * [1, y]), low + (1 - low) * window.z]"
  is_in_front:
    says: Whether a point is at least 0.01 in front of the camera, and not far to its side.
    params: [clip, terms]
    gives: clip.w >= max(0.01, 1e-3 * terms.w) and biggest(clip) <= 10 * clip.w
  can_unproject:
    says: Whether f32 can resolve the matrix's determinant, and the point that has these device coordinates.
    params: [ndc, m]
    gives: >-
      biggest(ndc) <= 10 and cancellation4(m) <= 1e4 and abs(expansion4(m, -1)) >= 2e-5
      and cancellation4(block_at([row[:3] for row in m], [*ndc, 1])) <= 1e4
      and keeps_a_digit(m, unprojected_point(ndc, m))
  keeps_a_digit:
    says: Whether an unprojected point has a right digit left in f32.
    params: [m, point]
    gives: unprojection_spread(m, point) <= 1e5 * (1 + length(point))
  unprojection_spread:
    says: How far a point moves when each term of its clip coordinates, and each of those at the size of w, changes by its own size.
    params: [m, point]
    gives: (1 + length(point)) * biggest(abs(matrix_inverse(m)) @ (abs(m) @ abs([*point, 1]) + abs(dot(m[3], [*point, 1]))))
  clip_planes:
    says: The left, right, bottom, top, near and far planes as [x, y, z, d], facing in, with normals of any length.
    params: [m, low]
    gives: "[m[3] + m[0], m[3] - m[0], m[3] + m[1], m[3] - m[1], m[2] - low * m[3], m[3] - m[2]]"
  plane_gap:
    says: How far a plane is from [x, y, z, d], relative to the sizes of the normal and of d.
    params: [plane, row]
    gives: length(plane.normal - row[:3]) / length(row[:3]) + abs(plane.d - row.w) / length(row)
  planes_gap:
    says: The largest gap from one of the rows to the plane that is nearest to it.
    params: [planes, rows]
    gives: >-
      max(min(plane_gap(planes[0], row), plane_gap(planes[1], row), plane_gap(planes[2], row),
      plane_gap(planes[3], row), plane_gap(planes[4], row), plane_gap(planes[5], row)) for row in rows)

domains:
  up_vector:
    type: vec3
    says: A vector of length 0.1 to 10. It need not be square to the direction.
    core: in_range(length(value), 0.1, 10)
    draws: [{draw: direction(3), weight: 4}, {draw: "choice([0, 1, 0], [0, 0, 1])", weight: 2}, "direction(3) * magnitude(0.1, 10)"]
  view_transform:
    type: mat4
    says: An affine transform, with entries up to 1,000 in size.
    core: is_affine(value) and biggest(value) <= 1000
    draws: ["view_of(scene_point(), any_turn3())"]
  view_projection:
    type: mat4
    says: A projection, or one times a view, with entries up to 1,000 in size.
    core: biggest(value) <= 1000
    draws: ["any_camera(choice(-1, 0))"]
  viewport:
    type: vec4
    says: A corner up to 10,000 from the origin, and a width and height from 1 to 10,000.
    core: biggest(value) <= 1e4 and min(value[2:]) >= 1
    draws:
      - {draw: "[integer(20, 300), integer(20, 300), integer(600, 1920), integer(400, 1080)]", weight: 4}
      - "[0, 0, integer(600, 3840), integer(400, 2160)]"

templates:
  # Expects `up`, and the direction ${aim}.
  aiming:
    variant: {handedness: "${handedness}"}
    math: z = ${forward} \cdot \operatorname{unit}(f),\quad x = \operatorname{unit}(\text{up} \times z),\quad y = z \times x
    about: >-
      Here f is the direction to face. The axes x, y and z are the columns of a frame's rotation, and the rows of a
      view's. A frame's translation is the eye, and a view's is its rotation times minus the eye.
    names: ["${word}", "${word}_${hand}", "create_${word}", "make_${word}", "set_${word}", "create_${word}_${handedness}_handed"]
    returns: mat4
    rules:
      along-up:
        says: Looking along the line of up leaves the roll undecided, and libraries differ from about half a degree off it.
        basis: open
        when: length(cross(unit(${aim}), unit(up))) < 0.01
  aiming-at-a-target:
    like: aiming
    with: {word: look_at, aim: target - eye}
    params:
      eye: point3
      target: {domain: point3, draw: "eye + direction(3) * max(game_length(), length(eye) / 10)"}
      up: up_vector
    limits:
      says: The target is at least 0.01 from the eye, and a thousandth of the eye's distance from the origin.
      core: length(target - eye) >= max(0.01, length(eye) / 1000)
    inputs:
      plain: {weight: 3, set: {up: direction(3)}}
      at-the-origin: {set: {target: [0, 0, 0]}}
      along-an-axis: {set: {eye: "[round_number() for _ in range(3)]", target: "eye + on_axis(3) * integer(1, 9)", up: on_axis(3)}}
      steep: {set: {target: "eye + turned(signed(unit(up)), magnitude(0.01, 0.3)) * game_length()"}}
  aiming-along-a-direction:
    like: aiming
    with: {word: look_to, aim: direction}
    params: {eye: {if: "${placed}", domain: point3}, direction: unit3, up: up_vector}
    inputs:
      plain: {weight: 3, set: {up: "draw('unit3')"}}
      along-an-axis: {set: {direction: on_axis(3), up: on_axis(3)}}
      steep: {set: {direction: "unit(turned(signed(unit(up)), magnitude(0.01, 0.3)))"}}

  # A camera is one matrix, or a view and a projection `apart`. Either way ${matrix} is their product.
  windowed:
    variant: {depth: "${depth}", window_y: "${window_y}"}
    params:
      point: {domain: point3, draw: "${point}"}
      m: {if: "${joined}", domain: view_projection, draw: "${camera}"}
      view: {if: "${apart}", domain: view_transform, draw: "view_of(${seen}, any_turn3())"}
      projection: {if: "${apart}", domain: view_projection, draw: "projection_of(${z}, ${low})"}
      viewport: viewport
    returns: vec3
  unprojecting:
    limits:
      says: The matrix has an inverse that f32 can resolve, and the point is neither far beside the view nor at infinity.
      core: can_unproject(${ndc}, ${matrix})
    gives: unprojected_point(${ndc}, ${matrix})
    tolerance:
      auto: true
      of: unprojection_spread(${matrix}, result) / 4
      why: Libraries round the product of the view and the projection, and then its inverse, before they apply it. Those are two roundings, and this allows four.

operations:
  look_at.${hand}:
    each: &hands
      - {hand: rh, handedness: right, forward: -1}
      - {hand: lh, handedness: left, forward: 1}
    like: [aiming-at-a-target, "std.camera.look_at.${hand}"]
    summary: The view matrix, from the world to the space of a camera that faces a target.
    names: [lookat, "lookat_${hand}", view, look_at_view]
    gives: view_matrix(eye, target - eye, up, ${forward})

  look_to.${hand}:
    each: *hands
    like: [aiming-along-a-direction, "std.camera.look_to.${hand}"]
    with: {placed: true}
    summary: The view matrix of a camera that faces along a direction.
    names: [look, "look_${hand}", look_along, look_dir]
    gives: view_matrix(eye, direction, up, ${forward})

  frame_at.${hand}:
    each: *hands
    like: [aiming-at-a-target, "std.camera.frame_at.${hand}"]
    summary: The frame of an object at the eye that faces a target, which is the inverse of the view.
    names: [target_to, aim, camera_aim, face_towards, looking_at, point_at]
    gives: frame_matrix(eye, target - eye, up, ${forward})

  frame_to.${hand}:
    each: *hands
    like: [aiming-along-a-direction, "std.camera.frame_to.${hand}"]
    with: {placed: true}
    summary: The frame of an object at the eye that faces along a direction.
    names: [world, create_world]
    gives: frame_matrix(eye, direction, up, ${forward})

  rotation_at.${hand}:
    each: *hands
    like: [aiming-at-a-target, "std.camera.rotation_at.${hand}"]
    summary: The rotation alone of an object at the eye that faces a target, as a 4x4 matrix.
    gives: resized(facing_block(target - eye, up, ${forward}), 4, 4)

  rotation_to.${hand}:
    each: *hands
    like: [aiming-along-a-direction, "std.camera.rotation_to.${hand}"]
    with: {placed: false}
    summary: The rotation alone of an object that faces along a direction, as a 3x3 matrix.
    names: [look_rotation, look_rotation_safe, looking_at, face_towards]
    returns: mat3
    gives: facing_block(direction, up, ${forward})

  orthographic_2d:
    like: std.camera.orthographic_2d
    summary: The parallel projection of a rectangle, which is right-handed with near at -1 and far at 1.
    math: x' = \frac{2 x - (r + l)}{r - l},\quad y' = \frac{2 y - (t + b)}{t - b},\quad z' = -z
    names: [ortho, orthographic, ortho2d, ortho_2d, set_ortho2d]
    params:
      left: {domain: scalar, draw: signed(game_length())}
      right: {domain: scalar, draw: "left + abs(left) * uniform(0.5, 4)"}
      bottom: {domain: scalar, draw: "left * uniform(-1, 2)"}
      top: {domain: scalar, draw: "bottom + signed(left) * uniform(0.5, 4)"}
    limits:
      says: Each side is at least 0.01, and a hundredth of its distance from the origin. Top may be below bottom.
      core: right - left >= 0.01 * max(1, abs(left)) and abs(top - bottom) >= 0.01 * max(1, abs(bottom))
    returns: mat4
    gives: orthographic_matrix([left, bottom], [right, top], -1, 1, -1, [-1, 1])

  project${form}.${range}_${window_y}:
    each: &windows
      - {<<: [&joined {form: "", joined: true, apart: false, matrix: m, given: m}, &no {range: "no", depth: "-1..1", low: -1}, &up {window_y: up, y: 1}]}
      - {<<: [*joined, *no, &down {window_y: down, y: -1}]}
      - {<<: [*joined, &zo {range: zo, depth: "0..1", low: 0}, *up]}
      - {<<: [*joined, *zo, *down]}
      - {<<: [&apart {form: _view, joined: false, apart: true, matrix: (projection @ view), given: "view, projection"}, *no, *up]}
      - {<<: [*apart, *no, *down]}
      - {<<: [*apart, *zo, *up]}
      - {<<: [*apart, *zo, *down]}
    like: [windowed, "std.camera.project${form}.${range}_${window_y}"]
    with:
      point: scene_point()
      camera: camera_of(point, view_of(point, any_turn3()), ${low})
      seen: point
      z: dot(view[2], [*point, 1])
    summary: Where a point of the world is in the window, and its depth.
    math: (c, w) = P V (p, 1),\quad \text{window} = \text{corner} + \text{size} \cdot (1 + c / w) / 2
    names: [project, "project_${range}", world_to_screen, world_to_window]
    limits:
      says: The point is in front of the camera, and not far beside the view.
      core: is_in_front(${matrix} @ [*point, 1], abs(${matrix}) @ abs([*point, 1]))
    gives: to_window(projected_point(${matrix}, point), viewport, ${low}, ${y})
    tolerance: {auto: true, parts: numbers, of: "[*viewport[2:], 1]", why: Device coordinates round at size 1 before the window's size multiplies them.}
    let: {spread: "unprojection_spread(${matrix}, point)"}
    properties:
      unprojects-back:
        says: Unprojecting the answer gives the point back.
        when: can_unproject(projected_point(${matrix}, point), ${matrix})
        steps:
          window: self(point, ${given}, viewport)
          back: std.camera.unproject${form}.${range}_${window_y}(window, ${given}, viewport)
        holds:
          - what: the point that comes back
            value: back
            equals: point
            tolerance:
              roundings: 64
              of: spread * biggest(viewport) / min(viewport[2:])
              why: The window's coordinates round at the viewport's size, and unprojecting spreads that.

  unproject${form}.${range}_${window_y}:
    each: *windows
    like: [windowed, unprojecting, "std.camera.unproject${form}.${range}_${window_y}"]
    with:
      point: "[uniform(0, 1000), uniform(0, 700), any_depth()]"
      camera: any_camera(${low})
      seen: scene_point()
      z: camera_point().z
      ndc: from_window(point, viewport, ${low}, ${y})
    summary: The point of the world that is at a place and depth in the window.
    math: (p, w) = (P V)^{-1} (c, 1),\quad p / w
    names: [unproject, un_project, "unproject_${range}", "un_project_${range}", screen_to_world, window_to_world]

  unproject_ndc:
    like: [unprojecting, std.camera.unproject_ndc]
    with: {ndc: point, matrix: (projection @ view)}
    summary: The point of the world that has these device coordinates, with no window.
    math: (p, w) = (P V)^{-1} (c, 1),\quad p / w
    names: [unproject, un_project, ndc_to_world]
    params:
      point: {domain: point3, draw: "[uniform(-1, 1), uniform(-1, 1), any_depth()]"}
      view: view_transform
      projection: {domain: view_projection, draw: "projection_of(camera_point().z, choice(-1, 0))"}
    returns: vec3

  frustum_planes.${range}:
    each: [*no, *zo]
    like: std.camera.frustum_planes.${range}
    summary: The left, right, bottom, top, near and far planes of what a matrix sees, with unit normals that face in.
    math: m_4 \pm m_1,\quad m_4 \pm m_2,\quad m_3 - d_n m_4,\quad m_4 - m_3
    variant: {depth: "${depth}"}
    names: [frustum_planes, planes, extract_planes, extract_frustum_planes, get_frustum_planes, from_matrix, from_projection_matrix, set_from_projection_matrix]
    params: {m: {domain: view_projection, draw: "any_camera(${low})"}}
    limits:
      says: Every plane has a normal, so the far plane is not at infinity.
      core: all(length(row[:3]) >= 1e-4 for row in clip_planes(m, ${low}))
    returns: [plane, plane, plane, plane, plane, plane]
    let:
      rows: clip_planes(m, ${low})
      units: "[row / length(row[:3]) for row in rows]"
    gives: "[{'normal': row[:3], 'd': row.w} for row in units]"
    rules:
      same-planes:
        says: The planes may come in any order, may all face out, and may all keep the lengths that the rows' sums give them.
        basis: documented
        free: true
        holds:
          - what: the gap to the frustum's planes
            value: min(planes_gap(answer, units), planes_gap(answer, -units), planes_gap(answer, rows), planes_gap(answer, -rows))
            at_most: 0
            tolerance: {roundings: 32, why: "A sum of two entries rounds once at its own size, and normalising adds a few."}
