# yaml-language-server: $schema=../schema.json
mathspec: 1
# Each operation is `like` the template that has its id, so that a family's file shows only what its members share.

templates:
  std.camera.frame_at.lh:
    examples:
      - {args: [[1, 2, 3], [4, 2, 7], [0, 1, 0]], result: [[0.8, 0, 0.6, 1], [0, 1, 0, 2], [-0.6, 0, 0.8, 3], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [4, 2, 7], [3, 0, 4]], open: true}
  std.camera.frame_at.rh:
    examples:
      - {args: [[1, 2, 3], [4, 2, 7], [0, 1, 0]], result: [[-0.8, 0, -0.6, 1], [0, 1, 0, 2], [0.6, 0, -0.8, 3], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [4, 2, 7], [3, 0, 4]], open: true}
  std.camera.frame_to.lh:
    examples:
      - {args: [[1, 2, 3], [0.6, 0, 0.8], [0, 1, 0]], result: [[0.8, 0, 0.6, 1], [0, 1, 0, 2], [-0.6, 0, 0.8, 3], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [0.6, 0, 0.8], [3, 0, 4]], open: true}
  std.camera.frame_to.rh:
    examples:
      - {args: [[1, 2, 3], [0.6, 0, 0.8], [0, 1, 0]], result: [[-0.8, 0, -0.6, 1], [0, 1, 0, 2], [0.6, 0, -0.8, 3], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [0.6, 0, 0.8], [3, 0, 4]], open: true}
  std.camera.frustum.lh_no:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, -0.5, 0], [0, 0.8, 0.6, 0], [0, 0, 1.5, -2.5], [0, 0, 1, 0]]}]
  std.camera.frustum.lh_reversed:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, -0.5, 0], [0, 0.8, 0.6, 0], [0, 0, -0.25, 1.25], [0, 0, 1, 0]]}]
  std.camera.frustum.lh_zo:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, -0.5, 0], [0, 0.8, 0.6, 0], [0, 0, 1.25, -1.25], [0, 0, 1, 0]]}]
  std.camera.frustum.rh_no:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0.5, 0], [0, 0.8, -0.6, 0], [0, 0, -1.5, -2.5], [0, 0, -1, 0]]}]
  std.camera.frustum.rh_reversed:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0.5, 0], [0, 0.8, -0.6, 0], [0, 0, 0.25, 1.25], [0, 0, -1, 0]]}]
  std.camera.frustum.rh_zo:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0.5, 0], [0, 0.8, -0.6, 0], [0, 0, -1.25, -1.25], [0, 0, -1, 0]]}]
  std.camera.frustum_planes.no:
    examples: [{args: [[[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]]], result: [{normal: [0.7071067811865475, 0, -0.7071067811865475], d: 0}, {normal: [-0.7071067811865475, 0, -0.7071067811865475], d: 0}, {normal: [0, 0.7071067811865475, -0.7071067811865475], d: 0}, {normal: [0, -0.7071067811865475, -0.7071067811865475], d: 0}, {normal: [0, 0, -1], d: -1}, {normal: [0, 0, 1], d: 3}]}]
  std.camera.frustum_planes.zo:
    examples: [{args: [[[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]]], result: [{normal: [0.7071067811865475, 0, -0.7071067811865475], d: 0}, {normal: [-0.7071067811865475, 0, -0.7071067811865475], d: 0}, {normal: [0, 0.7071067811865475, -0.7071067811865475], d: 0}, {normal: [0, -0.7071067811865475, -0.7071067811865475], d: 0}, {normal: [0, 0, -1], d: -1}, {normal: [0, 0, 1], d: 3}]}]
  std.camera.look_at.lh:
    examples:
      - {args: [[1, 2, 3], [4, 2, 7], [0, 1, 0]], result: [[0.8, 0, -0.6, 1], [0, 1, 0, -2], [0.6, 0, 0.8, -3], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [4, 2, 7], [3, 0, 4]], open: true}
  std.camera.look_at.rh:
    examples:
      - {args: [[1, 2, 3], [4, 2, 7], [0, 1, 0]], result: [[-0.8, 0, 0.6, -1], [0, 1, 0, -2], [-0.6, 0, -0.8, 3], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [4, 2, 7], [3, 0, 4]], open: true}
  std.camera.look_to.lh:
    examples:
      - {args: [[1, 2, 3], [0.6, 0, 0.8], [0, 1, 0]], result: [[0.8, 0, -0.6, 1], [0, 1, 0, -2], [0.6, 0, 0.8, -3], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [0.6, 0, 0.8], [3, 0, 4]], open: true}
  std.camera.look_to.rh:
    examples:
      - {args: [[1, 2, 3], [0.6, 0, 0.8], [0, 1, 0]], result: [[-0.8, 0, 0.6, -1], [0, 1, 0, -2], [-0.6, 0, -0.8, 3], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [0.6, 0, 0.8], [3, 0, 4]], open: true}
  std.camera.orthographic.lh_no:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0, -0.5], [0, 0.8, 0, 0.6], [0, 0, 0.5, -1.5], [0, 0, 0, 1]]}]
  std.camera.orthographic.lh_reversed:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0, -0.5], [0, 0.8, 0, 0.6], [0, 0, -0.25, 1.25], [0, 0, 0, 1]]}]
  std.camera.orthographic.lh_zo:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0, -0.5], [0, 0.8, 0, 0.6], [0, 0, 0.25, -0.25], [0, 0, 0, 1]]}]
  std.camera.orthographic.rh_no:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0, -0.5], [0, 0.8, 0, 0.6], [0, 0, -0.5, -1.5], [0, 0, 0, 1]]}]
  std.camera.orthographic.rh_reversed:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0, -0.5], [0, 0.8, 0, 0.6], [0, 0, 0.25, 1.25], [0, 0, 0, 1]]}]
  std.camera.orthographic.rh_zo:
    examples: [{args: [-1, 3, -2, 0.5, 1, 5], result: [[0.5, 0, 0, -0.5], [0, 0.8, 0, 0.6], [0, 0, -0.25, -0.25], [0, 0, 0, 1]]}]
  std.camera.orthographic_2d:
    examples: [{args: [-1, 3, -2, 0.5], result: [[0.5, 0, 0, -0.5], [0, 0.8, 0, 0.6], [0, 0, -1, 0], [0, 0, 0, 1]]}]
  std.camera.orthographic_size.lh_no:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0.5, -1.5], [0, 0, 0, 1]]}]
  std.camera.orthographic_size.lh_reversed:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -0.25, 1.25], [0, 0, 0, 1]]}]
  std.camera.orthographic_size.lh_zo:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0.25, -0.25], [0, 0, 0, 1]]}]
  std.camera.orthographic_size.rh_no:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -0.5, -1.5], [0, 0, 0, 1]]}]
  std.camera.orthographic_size.rh_reversed:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0.25, 1.25], [0, 0, 0, 1]]}]
  std.camera.orthographic_size.rh_zo:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -0.25, -0.25], [0, 0, 0, 1]]}]
  std.camera.perspective.lh_no:
    examples: [{args: [1.5707963267948966, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1.5, -2.5], [0, 0, 1, 0]]}]
  std.camera.perspective.lh_reversed:
    examples: [{args: [1.5707963267948966, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -0.25, 1.25], [0, 0, 1, 0]]}]
  std.camera.perspective.lh_zo:
    examples: [{args: [1.5707963267948966, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1.25, -1.25], [0, 0, 1, 0]]}]
  std.camera.perspective.rh_no:
    examples: [{args: [1.5707963267948966, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -2.5], [0, 0, -1, 0]]}]
  std.camera.perspective.rh_reversed:
    examples: [{args: [1.5707963267948966, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0.25, 1.25], [0, 0, -1, 0]]}]
  std.camera.perspective.rh_zo:
    examples: [{args: [1.5707963267948966, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.25, -1.25], [0, 0, -1, 0]]}]
  std.camera.perspective_fov.lh_no:
    examples: [{args: [1.5707963267948966, 4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1.5, -2.5], [0, 0, 1, 0]]}]
  std.camera.perspective_fov.lh_reversed:
    examples: [{args: [1.5707963267948966, 4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -0.25, 1.25], [0, 0, 1, 0]]}]
  std.camera.perspective_fov.lh_zo:
    examples: [{args: [1.5707963267948966, 4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1.25, -1.25], [0, 0, 1, 0]]}]
  std.camera.perspective_fov.rh_no:
    examples: [{args: [1.5707963267948966, 4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -2.5], [0, 0, -1, 0]]}]
  std.camera.perspective_fov.rh_reversed:
    examples: [{args: [1.5707963267948966, 4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0.25, 1.25], [0, 0, -1, 0]]}]
  std.camera.perspective_fov.rh_zo:
    examples: [{args: [1.5707963267948966, 4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.25, -1.25], [0, 0, -1, 0]]}]
  std.camera.perspective_infinite.lh_no:
    examples: [{args: [1.5707963267948966, 2, 1], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, -2], [0, 0, 1, 0]]}]
  std.camera.perspective_infinite.lh_reversed:
    examples: [{args: [1.5707963267948966, 2, 1], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 0, 1, 0]]}]
  std.camera.perspective_infinite.lh_zo:
    examples: [{args: [1.5707963267948966, 2, 1], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, -1], [0, 0, 1, 0]]}]
  std.camera.perspective_infinite.rh_no:
    examples: [{args: [1.5707963267948966, 2, 1], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1, -2], [0, 0, -1, 0]]}]
  std.camera.perspective_infinite.rh_reversed:
    examples: [{args: [1.5707963267948966, 2, 1], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 1], [0, 0, -1, 0]]}]
  std.camera.perspective_infinite.rh_zo:
    examples: [{args: [1.5707963267948966, 2, 1], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1, -1], [0, 0, -1, 0]]}]
  std.camera.perspective_size.lh_no:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1.5, -2.5], [0, 0, 1, 0]]}]
  std.camera.perspective_size.lh_reversed:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -0.25, 1.25], [0, 0, 1, 0]]}]
  std.camera.perspective_size.lh_zo:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1.25, -1.25], [0, 0, 1, 0]]}]
  std.camera.perspective_size.rh_no:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -2.5], [0, 0, -1, 0]]}]
  std.camera.perspective_size.rh_reversed:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0.25, 1.25], [0, 0, -1, 0]]}]
  std.camera.perspective_size.rh_zo:
    examples: [{args: [4, 2, 1, 5], result: [[0.5, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.25, -1.25], [0, 0, -1, 0]]}]
  std.camera.project.no_down:
    examples: [{args: [[1, 0.5, -2], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [600, 225, 0.75]}]
  std.camera.project.no_up:
    examples: [{args: [[1, 0.5, -2], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [600, 375, 0.75]}]
  std.camera.project.zo_down:
    examples: [{args: [[1, 0.5, -2], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [600, 225, 0.75]}]
  std.camera.project.zo_up:
    examples: [{args: [[1, 0.5, -2], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [600, 375, 0.75]}]
  std.camera.project_view.no_down:
    examples: [{args: [[1, 0.5, -2], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [400, 225, 0.75]}]
  std.camera.project_view.no_up:
    examples: [{args: [[1, 0.5, -2], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [400, 375, 0.75]}]
  std.camera.project_view.zo_down:
    examples: [{args: [[1, 0.5, -2], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [400, 225, 0.75]}]
  std.camera.project_view.zo_up:
    examples: [{args: [[1, 0.5, -2], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [400, 375, 0.75]}]
  std.camera.rotation_at.lh:
    examples:
      - {args: [[1, 2, 3], [4, 2, 7], [0, 1, 0]], result: [[0.8, 0, 0.6, 0], [0, 1, 0, 0], [-0.6, 0, 0.8, 0], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [4, 2, 7], [3, 0, 4]], open: true}
  std.camera.rotation_at.rh:
    examples:
      - {args: [[1, 2, 3], [4, 2, 7], [0, 1, 0]], result: [[-0.8, 0, -0.6, 0], [0, 1, 0, 0], [0.6, 0, -0.8, 0], [0, 0, 0, 1]]}
      - {args: [[1, 2, 3], [4, 2, 7], [3, 0, 4]], open: true}
  std.camera.rotation_to.lh:
    examples:
      - {args: [[0.6, 0, 0.8], [0, 1, 0]], result: [[0.8, 0, 0.6], [0, 1, 0], [-0.6, 0, 0.8]]}
      - {args: [[0.6, 0, 0.8], [3, 0, 4]], open: true}
  std.camera.rotation_to.rh:
    examples:
      - {args: [[0.6, 0, 0.8], [0, 1, 0]], result: [[-0.8, 0, -0.6], [0, 1, 0], [0.6, 0, -0.8]]}
      - {args: [[0.6, 0, 0.8], [3, 0, 4]], open: true}
  std.camera.unproject.no_down:
    examples: [{args: [[600, 450, 0.75], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [1, -1, -2]}]
  std.camera.unproject.no_up:
    examples: [{args: [[600, 450, 0.75], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [1, 1, -2]}]
  std.camera.unproject.zo_down:
    examples: [{args: [[600, 450, 0.75], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [1, -1, -2]}]
  std.camera.unproject.zo_up:
    examples: [{args: [[600, 450, 0.75], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [1, 1, -2]}]
  std.camera.unproject_ndc:
    examples: [{args: [[0.5, 0.25, 0.5], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]]], result: [2, 0.5, -2]}]
  std.camera.unproject_view.no_down:
    examples: [{args: [[600, 450, 0.75], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [2, -1, -2]}]
  std.camera.unproject_view.no_up:
    examples: [{args: [[600, 450, 0.75], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -2, -3], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [2, 1, -2]}]
  std.camera.unproject_view.zo_down:
    examples: [{args: [[600, 450, 0.75], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [2, -1, -2]}]
  std.camera.unproject_view.zo_up:
    examples: [{args: [[600, 450, 0.75], [[1, 0, 0, -1], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]], [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, -1.5, -1.5], [0, 0, -1, 0]], [0, 0, 800, 600]], result: [2, 1, -2]}]
