# yaml-language-server: $schema=../schema.json
mathspec: 1
# Each operation is `like` the template that has its id, so that a family's file shows only what its members share.

templates:
  std.affine2.add:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [[0, -1, 1], [2, 0, 3]]], result: [[1, 1, 6], [5, 4, 9]]}]
  std.affine2.compose:
    examples: [{args: [[1, 2], 1.5707963267948966, [2, 3]], result: [[0, -3, 1], [2, 0, 2]]}]
  std.affine2.decompose:
    examples: [{args: [[[0, -3, 5], [2, 0, 6]]], result: {translation: [5, 6], rotation: 1.5707963267948966, scale: [2, 3]}}]
  std.affine2.determinant:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]]], result: -2}]
  std.affine2.from_rotation_translation:
    examples: [{args: [1.5707963267948966, [1, 2]], result: [[0, -1, 1], [1, 0, 2]]}]
  std.affine2.get_rotation:
    examples:
      - {args: [[[0, -3, 5], [2, 0, 6]]], result: 1.5707963267948966}
      - {args: [[[0, -3, 5], [-2, 0, 6]]], open: true}
  std.affine2.get_scale:
    examples: [{args: [[[0, -3, 5], [2, 0, 6]]], result: [2, 3]}]
  std.affine2.get_translation:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]]], result: [5, 6]}]
  std.affine2.identity:
    examples: [{args: [], result: [[1, 0, 0], [0, 1, 0]]}]
  std.affine2.inverse:
    examples:
      - {args: [[[1, 2, 5], [3, 4, 6]]], result: [[-2, 1, 4], [1.5, -0.5, -4.5]]}
      - {args: [[[0, 0, 0], [3, 4, 6]]], open: true}
  std.affine2.inverse_by_transpose:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]]], result: [[1, 3, -23], [2, 4, -34]]}]
  std.affine2.inverse_rigid:
    examples: [{args: [[[0, -1, 5], [1, 0, 6]]], result: [[0, 1, -6], [-1, 0, 5]]}]
  std.affine2.inverse_transform_point:
    examples: [{args: [[[0, -1, 5], [1, 0, 6]], [1, 2]], result: [-4, 4]}]
  std.affine2.lerp:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [[0, -1, 1], [2, 0, 3]], 0.25], result: [[0.75, 1.25, 4], [2.75, 3, 5.25]]}]
  std.affine2.multiply:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [[0, -1, 1], [2, 0, 3]]], result: [[4, -1, 12], [8, -3, 21]]}]
  std.affine2.multiply_scalar:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], 2], result: [[2, 4, 10], [6, 8, 12]]}]
  std.affine2.negate:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]]], result: [[-1, -2, -5], [-3, -4, -6]]}]
  std.affine2.reflect.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [0.6, 0.8]], result: [[-1.64, -1.52, 5], [-3, -4, 6]]}]
  std.affine2.reflect.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [0.6, 0.8]], result: [[-2.6, -3.28, -4.36], [-1.8, -3.04, -6.48]]}]
  std.affine2.reflection:
    examples: [{args: [[0.6, 0.8]], result: [[0.28, -0.96, 0], [-0.96, -0.28, 0]]}]
  std.affine2.rotate.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], 1.5707963267948966], result: [[2, -1, 5], [4, -3, 6]]}]
  std.affine2.rotate.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], 1.5707963267948966], result: [[-3, -4, -6], [1, 2, 5]]}]
  std.affine2.rotation:
    examples: [{args: [1.5707963267948966], result: [[0, -1, 0], [1, 0, 0]]}]
  std.affine2.rotation_about:
    examples: [{args: [1.5707963267948966, [1, 2]], result: [[0, -1, 3], [1, 0, 1]]}]
  std.affine2.scale.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [2, 3]], result: [[2, 6, 5], [6, 12, 6]]}]
  std.affine2.scale.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [2, 3]], result: [[2, 4, 10], [9, 12, 18]]}]
  std.affine2.scaling:
    examples: [{args: [[2, 3]], result: [[2, 0, 0], [0, 3, 0]]}]
  std.affine2.scaling_about:
    examples: [{args: [[2, 3], [1, 2]], result: [[2, 0, -1], [0, 3, -4]]}]
  std.affine2.set_translation:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [1, 2]], result: [[1, 2, 1], [3, 4, 2]]}]
  std.affine2.subtract:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [[0, -1, 1], [2, 0, 3]]], result: [[1, 3, 4], [1, 4, 3]]}]
  std.affine2.transform_direction:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [1, 2]], result: [5, 11]}]
  std.affine2.transform_point:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [1, 2]], result: [10, 17]}]
  std.affine2.translate.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [1, 2]], result: [[1, 2, 10], [3, 4, 17]]}]
  std.affine2.translate.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], [1, 2]], result: [[1, 2, 6], [3, 4, 8]]}]
  std.affine2.translation:
    examples: [{args: [[1, 2]], result: [[1, 0, 1], [0, 1, 2]]}]
  std.affine2.uniform_scale.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], 2], result: [[2, 4, 5], [6, 8, 6]]}]
  std.affine2.uniform_scale.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]], 2], result: [[2, 4, 10], [6, 8, 12]]}]
  std.affine2.uniform_scaling:
    examples: [{args: [2], result: [[2, 0, 0], [0, 2, 0]]}]
  std.mat2.add:
    examples: [{args: [[[1, 2], [3, 5]], [[2, 0], [1, -1]]], result: [[3, 2], [4, 4]]}]
  std.mat2.add_scaled:
    examples: [{args: [[[1, 2], [3, 5]], [[2, 0], [1, -1]], 2], result: [[5, 2], [5, 3]]}]
  std.mat2.adjugate:
    examples: [{args: [[[1, 2], [3, 5]]], result: [[5, -2], [-3, 1]]}]
  std.mat2.determinant:
    examples: [{args: [[[1, 2], [3, 5]]], result: -1}]
  std.mat2.divide_scalar:
    examples: [{args: [[[1, 2], [3, 5]], 2], result: [[0.5, 1], [1.5, 2.5]]}]
  std.mat2.frobenius_norm:
    examples: [{args: [[[1, 2], [3, 5]]], result: 6.244997998398398}]
  std.mat2.from_mat3:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: [[1, 2], [0, 1]]}]
  std.mat2.from_mat4:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: [[1, 2], [0, 1]]}]
  std.mat2.identity:
    examples: [{args: [], result: [[1, 0], [0, 1]]}]
  std.mat2.inverse:
    examples:
      - {args: [[[1, 2], [3, 5]]], result: [[-5, 2], [3, -1]]}
      - {args: [[[0, 0], [3, 5]]], open: true}
  std.mat2.inverse_transpose:
    examples:
      - {args: [[[1, 2], [3, 5]]], result: [[-5, 3], [2, -1]]}
      - {args: [[[0, 0], [3, 5]]], open: true}
  std.mat2.lerp:
    examples: [{args: [[[1, 2], [3, 5]], [[2, 0], [1, -1]], 0.25], result: [[1.25, 1.5], [2.5, 3.5]]}]
  std.mat2.multiply:
    examples: [{args: [[[1, 2], [3, 5]], [[2, 0], [1, -1]]], result: [[4, -2], [11, -5]]}]
  std.mat2.multiply_entries:
    examples: [{args: [[[1, 2], [3, 5]], [[2, 0], [1, -1]]], result: [[2, 0], [3, -5]]}]
  std.mat2.multiply_scalar:
    examples: [{args: [[[1, 2], [3, 5]], 2], result: [[2, 4], [6, 10]]}]
  std.mat2.multiply_vector:
    examples: [{args: [[[1, 2], [3, 5]], [1, 2]], result: [5, 13]}]
  std.mat2.negate:
    examples: [{args: [[[1, 2], [3, 5]]], result: [[-1, -2], [-3, -5]]}]
  std.mat2.outer_product:
    examples: [{args: [[1, 2], [2, -1]], result: [[2, -1], [4, -2]]}]
  std.mat2.reflect.local:
    examples: [{args: [[[1, 2], [3, 5]], [0.6, 0.8]], result: [[-1.64, -1.52], [-3.96, -4.28]]}]
  std.mat2.reflect.world:
    examples: [{args: [[[1, 2], [3, 5]], [0.6, 0.8]], result: [[-2.6, -4.24], [-1.8, -3.32]]}]
  std.mat2.reflection:
    examples: [{args: [[0.6, 0.8]], result: [[0.28, -0.96], [-0.96, -0.28]]}]
  std.mat2.rotate.local:
    examples: [{args: [[[1, 2], [3, 5]], 1.5707963267948966], result: [[2, -1], [5, -3]]}]
  std.mat2.rotate.world:
    examples: [{args: [[[1, 2], [3, 5]], 1.5707963267948966], result: [[-3, -5], [1, 2]]}]
  std.mat2.rotation:
    examples: [{args: [1.5707963267948966], result: [[0, -1], [1, 0]]}]
  std.mat2.row_multiply:
    examples: [{args: [[1, 2], [[1, 2], [3, 5]]], result: [7, 12]}]
  std.mat2.scalar_divide:
    examples: [{args: [2, [[1, 2], [-1, 5]]], result: [[2, 1], [-2, 0.4]]}]
  std.mat2.scale.local:
    examples: [{args: [[[1, 2], [3, 5]], [2, 3]], result: [[2, 6], [6, 15]]}]
  std.mat2.scale.world:
    examples: [{args: [[[1, 2], [3, 5]], [2, 3]], result: [[2, 4], [9, 15]]}]
  std.mat2.scaling:
    examples: [{args: [[2, 3]], result: [[2, 0], [0, 3]]}]
  std.mat2.solve:
    examples:
      - {args: [[[1, 2], [3, 5]], [2, -1]], result: [-12, 7]}
      - {args: [[[0, 0], [3, 5]], [2, -1]], open: true}
  std.mat2.subtract:
    examples: [{args: [[[1, 2], [3, 5]], [[2, 0], [1, -1]]], result: [[-1, 2], [2, 6]]}]
  std.mat2.trace:
    examples: [{args: [[[1, 2], [3, 5]]], result: 6}]
  std.mat2.transpose:
    examples: [{args: [[[1, 2], [3, 5]]], result: [[1, 3], [2, 5]]}]
  std.mat2.transposed_multiply:
    examples: [{args: [[[1, 2], [3, 5]], [[2, 0], [1, -1]]], result: [[5, -3], [9, -5]]}]
  std.mat2.transposed_multiply_vector:
    examples: [{args: [[[1, 2], [3, 5]], [1, 2]], result: [7, 12]}]
  std.mat2.uniform_scaling:
    examples: [{args: [2], result: [[2, 0], [0, 2]]}]
  std.mat3.add:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [[2, 0, 1], [1, -1, 0], [0, 3, 1]]], result: [[3, 2, 1], [1, 0, 3], [1, 3, -3]]}]
  std.mat3.add_scaled:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [[2, 0, 1], [1, -1, 0], [0, 3, 1]], 2], result: [[5, 2, 2], [2, -1, 3], [1, 6, -2]]}]
  std.mat3.adjugate:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: [[-4, 8, 6], [3, -4, -3], [-1, 2, 1]]}]
  std.mat3.compose_2d:
    examples: [{args: [[1, 2], 1.5707963267948966, [2, 3]], result: [[0, -3, 1], [2, 0, 2], [0, 0, 1]]}]
  std.mat3.decompose_2d:
    examples: [{args: [[[0, -3, 5], [2, 0, 6], [0, 0, 1]]], result: {translation: [5, 6], rotation: 1.5707963267948966, scale: [2, 3]}}]
  std.mat3.determinant:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: 2}]
  std.mat3.determinant_affine:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]]], result: -2}]
  std.mat3.divide_scalar:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 2], result: [[0.5, 1, 0], [0, 0.5, 1.5], [0.5, 0, -2]]}]
  std.mat3.frobenius_norm:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: 5.656854249492381}]
  std.mat3.from_affine2:
    examples: [{args: [[[1, 2, 5], [3, 4, 6]]], result: [[1, 2, 5], [3, 4, 6], [0, 0, 1]]}]
  std.mat3.from_mat2:
    examples: [{args: [[[1, 2], [3, 5]]], result: [[1, 2, 0], [3, 5, 0], [0, 0, 1]]}]
  std.mat3.from_mat4:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: [[1, 2, 0], [0, 1, 3], [1, 0, -4]]}]
  std.mat3.from_rotation_translation_2d:
    examples: [{args: [1.5707963267948966, [1, 2]], result: [[0, -1, 1], [1, 0, 2], [0, 0, 1]]}]
  std.mat3.get_rotation:
    examples:
      - {args: [[[0.56, -2.88, 0], [1.92, 0.84, 0], [0, 0, 4]]], result: [0, 0, 0.6, 0.8]}
      - {args: [[[-0.56, -2.88, 0], [-1.92, 0.84, 0], [0, 0, 4]]], open: true}
  std.mat3.get_rotation_2d:
    examples:
      - {args: [[[0, -3, 5], [2, 0, 6], [0, 0, 1]]], result: 1.5707963267948966}
      - {args: [[[0, -3, 5], [-2, 0, 6], [0, 0, 1]]], open: true}
  std.mat3.get_rotation_matrix:
    examples:
      - {args: [[[0.56, -2.88, 0], [1.92, 0.84, 0], [0, 0, 4]]], result: [[0.28, -0.96, 0], [0.96, 0.28, 0], [0, 0, 1]]}
      - {args: [[[-0.56, -2.88, 0], [-1.92, 0.84, 0], [0, 0, 4]]], open: true}
  std.mat3.get_scale:
    examples: [{args: [[[0.56, -2.88, 0], [1.92, 0.84, 0], [0, 0, 4]]], result: [2, 3, 4]}]
  std.mat3.get_scale_2d:
    examples: [{args: [[[0, -3, 5], [2, 0, 6], [0, 0, 1]]], result: [2, 3]}]
  std.mat3.get_translation_2d:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]]], result: [5, 6]}]
  std.mat3.identity:
    examples: [{args: [], result: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]}]
  std.mat3.inverse:
    examples:
      - {args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: [[-2, 4, 3], [1.5, -2, -1.5], [-0.5, 1, 0.5]]}
      - {args: [[[0, 0, 0], [0, 1, 3], [1, 0, -4]]], open: true}
  std.mat3.inverse_affine:
    examples:
      - {args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]]], result: [[-2, 1, 4], [1.5, -0.5, -4.5], [0, 0, 1]]}
      - {args: [[[0, 0, 0], [3, 4, 6], [0, 0, 1]]], open: true}
  std.mat3.inverse_rigid:
    examples: [{args: [[[0, -1, 5], [1, 0, 6], [0, 0, 1]]], result: [[0, 1, -6], [-1, 0, 5], [0, 0, 1]]}]
  std.mat3.inverse_transform_point_2d:
    examples: [{args: [[[0, -1, 5], [1, 0, 6], [0, 0, 1]], [1, 2]], result: [-4, 4]}]
  std.mat3.inverse_transpose:
    examples:
      - {args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: [[-2, 1.5, -0.5], [4, -2, 1], [3, -1.5, 0.5]]}
      - {args: [[[0, 0, 0], [0, 1, 3], [1, 0, -4]]], open: true}
  std.mat3.lerp:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [[2, 0, 1], [1, -1, 0], [0, 3, 1]], 0.25], result: [[1.25, 1.5, 0.25], [0.25, 0.5, 2.25], [0.75, 0.75, -2.75]]}]
  std.mat3.multiply:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [[2, 0, 1], [1, -1, 0], [0, 3, 1]]], result: [[4, -2, 1], [1, 8, 3], [2, -12, -3]]}]
  std.mat3.multiply_affine:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], [[0, -1, 1], [2, 0, 3], [0, 0, 1]]], result: [[4, -1, 12], [8, -3, 21], [0, 0, 1]]}]
  std.mat3.multiply_entries:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [[2, 0, 1], [1, -1, 0], [0, 3, 1]]], result: [[2, 0, 0], [0, -1, 0], [0, 0, -4]]}]
  std.mat3.multiply_scalar:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 2], result: [[2, 4, 0], [0, 2, 6], [2, 0, -8]]}]
  std.mat3.multiply_vector:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [1, 2, 3]], result: [5, 11, -11]}]
  std.mat3.negate:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: [[-1, -2, 0], [0, -1, -3], [-1, 0, 4]]}]
  std.mat3.outer_product:
    examples: [{args: [[1, 2, 3], [2, -1, 4]], result: [[2, -1, 4], [4, -2, 8], [6, -3, 12]]}]
  std.mat3.project_point_2d:
    examples:
      - {args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [1, 2]], result: [-1.6666666666666667, -1.6666666666666667]}
      - {args: [[[1, 2, 0], [0, 1, 3], [0, 0, 0]], [1, 2]], open: true}
  std.mat3.reflect.local:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [0, 0.6, 0.8]], result: [[1, 0.56, -1.92], [0, -2.6, -1.8], [1, 3.84, 1.12]]}]
  std.mat3.reflect.world:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [0, 0.6, 0.8]], result: [[1, 2, 0], [-0.96, 0.28, 4.68], [-0.28, -0.96, -1.76]]}]
  std.mat3.reflect_2d.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], [0.6, 0.8]], result: [[-1.64, -1.52, 5], [-3, -4, 6], [0, 0, 1]]}]
  std.mat3.reflect_2d.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], [0.6, 0.8]], result: [[-2.6, -3.28, -4.36], [-1.8, -3.04, -6.48], [0, 0, 1]]}]
  std.mat3.reflection:
    examples: [{args: [[0, 0.6, 0.8]], result: [[1, 0, 0], [0, 0.28, -0.96], [0, -0.96, -0.28]]}]
  std.mat3.reflection_2d:
    examples: [{args: [[0.6, 0.8]], result: [[0.28, -0.96, 0], [-0.96, -0.28, 0], [0, 0, 1]]}]
  std.mat3.rotate_2d.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], 1.5707963267948966], result: [[2, -1, 5], [4, -3, 6], [0, 0, 1]]}]
  std.mat3.rotate_2d.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], 1.5707963267948966], result: [[-3, -4, -6], [1, 2, 5], [0, 0, 1]]}]
  std.mat3.rotate_axes_2d:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], 1.5707963267948966], result: [[3, 4, 6], [-1, -2, -5], [0, 0, 1]]}]
  std.mat3.rotate_axis.local:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 1.5707963267948966, [0, 0.6, 0.8]], result: [[1.6, -0.08, 1.56], [-1, 1.8, 2.4], [2.4, -2.72, -1.96]]}]
  std.mat3.rotate_axis.world:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 1.5707963267948966, [0, 0.6, 0.8]], result: [[0.6, -0.8, -4.8], [1.28, 1.96, -0.84], [0.04, -0.72, -1.12]]}]
  std.mat3.rotate_vector:
    examples:
      - {args: [[[0.56, -2.88, 0], [1.92, 0.84, 0], [0, 0, 4]], [1, 2, 3]], result: [-1.64, 1.52, 3]}
      - {args: [[[-0.56, -2.88, 0], [-1.92, 0.84, 0], [0, 0, 4]], [1, 2, 3]], open: true}
  std.mat3.rotate_x.local:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 1.5707963267948966], result: [[1, 0, -2], [0, 3, -1], [1, -4, 0]]}]
  std.mat3.rotate_x.world:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 1.5707963267948966], result: [[1, 2, 0], [-1, 0, 4], [0, 1, 3]]}]
  std.mat3.rotate_y.local:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 1.5707963267948966], result: [[0, 2, 1], [-3, 1, 0], [4, 0, 1]]}]
  std.mat3.rotate_y.world:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 1.5707963267948966], result: [[1, 0, -4], [0, 1, 3], [-1, -2, 0]]}]
  std.mat3.rotate_z.local:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 1.5707963267948966], result: [[2, -1, 0], [1, 0, 3], [0, -1, -4]]}]
  std.mat3.rotate_z.world:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], 1.5707963267948966], result: [[0, -1, -3], [1, 2, 0], [1, 0, -4]]}]
  std.mat3.rotation_2d:
    examples: [{args: [1.5707963267948966], result: [[0, -1, 0], [1, 0, 0], [0, 0, 1]]}]
  std.mat3.rotation_about_2d:
    examples: [{args: [1.5707963267948966, [1, 2]], result: [[0, -1, 3], [1, 0, 1], [0, 0, 1]]}]
  std.mat3.rotation_x:
    examples: [{args: [1.5707963267948966], result: [[1, 0, 0], [0, 0, -1], [0, 1, 0]]}]
  std.mat3.rotation_y:
    examples: [{args: [1.5707963267948966], result: [[0, 0, 1], [0, 1, 0], [-1, 0, 0]]}]
  std.mat3.rotation_z:
    examples: [{args: [1.5707963267948966], result: [[0, -1, 0], [1, 0, 0], [0, 0, 1]]}]
  std.mat3.row_multiply:
    examples: [{args: [[1, 2, 3], [[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: [4, 4, -6]}]
  std.mat3.scalar_divide:
    examples: [{args: [2, [[1, 2, 4], [-1, 5, 2], [8, -2, 10]]], result: [[2, 1, 0.5], [-2, 0.4, 1], [0.25, -1, 0.2]]}]
  std.mat3.scale.local:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [2, 3, 4]], result: [[2, 6, 0], [0, 3, 12], [2, 0, -16]]}]
  std.mat3.scale.world:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [2, 3, 4]], result: [[2, 4, 0], [0, 3, 9], [4, 0, -16]]}]
  std.mat3.scale_2d.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], [2, 3]], result: [[2, 6, 5], [6, 12, 6], [0, 0, 1]]}]
  std.mat3.scale_2d.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], [2, 3]], result: [[2, 4, 10], [9, 12, 18], [0, 0, 1]]}]
  std.mat3.scaling:
    examples: [{args: [[2, 3, 4]], result: [[2, 0, 0], [0, 3, 0], [0, 0, 4]]}]
  std.mat3.scaling_2d:
    examples: [{args: [[2, 3]], result: [[2, 0, 0], [0, 3, 0], [0, 0, 1]]}]
  std.mat3.scaling_about_2d:
    examples: [{args: [[2, 3], [1, 2]], result: [[2, 0, -1], [0, 3, -4], [0, 0, 1]]}]
  std.mat3.set_translation_2d:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], [1, 2]], result: [[1, 2, 1], [3, 4, 2], [0, 0, 1]]}]
  std.mat3.solve:
    examples:
      - {args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [2, -1, 4]], result: [4, -1, 0]}
      - {args: [[[0, 0, 0], [0, 1, 3], [1, 0, -4]], [2, -1, 4]], open: true}
  std.mat3.subtract:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [[2, 0, 1], [1, -1, 0], [0, 3, 1]]], result: [[-1, 2, -1], [-1, 2, 3], [1, -3, -5]]}]
  std.mat3.trace:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: -2}]
  std.mat3.transform_direction_2d:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [1, 2]], result: [5, 2]}]
  std.mat3.transform_point_2d:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [1, 2]], result: [5, 5]}]
  std.mat3.translate_2d.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], [1, 2]], result: [[1, 2, 10], [3, 4, 17], [0, 0, 1]]}]
  std.mat3.translate_2d.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], [1, 2]], result: [[1, 2, 6], [3, 4, 8], [0, 0, 1]]}]
  std.mat3.translation_2d:
    examples: [{args: [[1, 2]], result: [[1, 0, 1], [0, 1, 2], [0, 0, 1]]}]
  std.mat3.transpose:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: [[1, 0, 1], [2, 1, 0], [0, 3, -4]]}]
  std.mat3.transposed_multiply:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [[2, 0, 1], [1, -1, 0], [0, 3, 1]]], result: [[2, 3, 2], [5, -1, 2], [3, -15, -4]]}]
  std.mat3.transposed_multiply_vector:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]], [1, 2, 3]], result: [4, 4, -6]}]
  std.mat3.uniform_scale_2d.local:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], 2], result: [[2, 4, 5], [6, 8, 6], [0, 0, 1]]}]
  std.mat3.uniform_scale_2d.world:
    examples: [{args: [[[1, 2, 5], [3, 4, 6], [0, 0, 1]], 2], result: [[2, 4, 10], [6, 8, 12], [0, 0, 1]]}]
  std.mat3.uniform_scaling:
    examples: [{args: [2], result: [[2, 0, 0], [0, 2, 0], [0, 0, 2]]}]
  std.mat3.uniform_scaling_2d:
    examples: [{args: [2], result: [[2, 0, 0], [0, 2, 0], [0, 0, 1]]}]
  std.mat4.add:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [[2, 0, 1, 0], [1, -1, 0, 2], [0, 3, 1, 0], [1, 0, 0, 1]]], result: [[3, 2, 1, 1], [1, 0, 3, 2], [1, 3, -3, 2], [1, 1, 0, 2]]}]
  std.mat4.add_scaled:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [[2, 0, 1, 0], [1, -1, 0, 2], [0, 3, 1, 0], [1, 0, 0, 1]], 2], result: [[5, 2, 2, 1], [2, -1, 3, 4], [1, 6, -2, 2], [2, 1, 0, 3]]}]
  std.mat4.adjugate:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: [[2, 4, 3, -8], [3, -4, -3, 3], [-1, 3, 1, -1], [-3, 4, 3, 2]]}]
  std.mat4.compose:
    examples: [{args: [[1, 2, 3], [0, 0, 0.6, 0.8], [2, 3, 4]], result: [[0.56, -2.88, 0, 1], [1.92, 0.84, 0, 2], [0, 0, 4, 3], [0, 0, 0, 1]]}]
  std.mat4.decompose:
    examples: [{args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], result: {translation: [5, 6, 7], rotation: [0, 0, 0.6, 0.8], scale: [2, 3, 4]}}]
  std.mat4.determinant:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: 5}]
  std.mat4.determinant_affine:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]]], result: 2}]
  std.mat4.divide_scalar:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], 2], result: [[0.5, 1, 0, 0.5], [0, 0.5, 1.5, 0], [0.5, 0, -2, 1], [0, 0.5, 0, 0.5]]}]
  std.mat4.frobenius_norm:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: 6.244997998398398}]
  std.mat4.from_mat2:
    examples: [{args: [[[1, 2], [3, 5]]], result: [[1, 2, 0, 0], [3, 5, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}]
  std.mat4.from_mat3:
    examples: [{args: [[[1, 2, 0], [0, 1, 3], [1, 0, -4]]], result: [[1, 2, 0, 0], [0, 1, 3, 0], [1, 0, -4, 0], [0, 0, 0, 1]]}]
  std.mat4.from_rotation_translation:
    examples: [{args: [[0, 0, 0.6, 0.8], [1, 2, 3]], result: [[0.28, -0.96, 0, 1], [0.96, 0.28, 0, 2], [0, 0, 1, 3], [0, 0, 0, 1]]}]
  std.mat4.get_rotation:
    examples:
      - {args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], result: [0, 0, 0.6, 0.8]}
      - {args: [[[-0.56, -2.88, 0, 5], [-1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], open: true}
  std.mat4.get_rotation_mat3:
    examples:
      - {args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], result: [[0.28, -0.96, 0], [0.96, 0.28, 0], [0, 0, 1]]}
      - {args: [[[-0.56, -2.88, 0, 5], [-1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], open: true}
  std.mat4.get_rotation_matrix:
    examples:
      - {args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], result: [[0.28, -0.96, 0, 0], [0.96, 0.28, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}
      - {args: [[[-0.56, -2.88, 0, 5], [-1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], open: true}
  std.mat4.get_scale:
    examples: [{args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], result: [2, 3, 4]}]
  std.mat4.get_translation:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]]], result: [5, 6, 7]}]
  std.mat4.identity:
    examples: [{args: [], result: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}]
  std.mat4.inverse:
    examples:
      - {args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: [[0.4, 0.8, 0.6, -1.6], [0.6, -0.8, -0.6, 0.6], [-0.2, 0.6, 0.2, -0.2], [-0.6, 0.8, 0.6, 0.4]]}
      - {args: [[[0, 0, 0, 0], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], open: true}
  std.mat4.inverse_affine:
    examples:
      - {args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]]], result: [[-2, 4, 3, -35], [1.5, -2, -1.5, 15], [-0.5, 1, 0.5, -7], [0, 0, 0, 1]]}
      - {args: [[[0, 0, 0, 0], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]]], open: true}
  std.mat4.inverse_rigid:
    examples: [{args: [[[0.28, -0.96, 0, 5], [0.96, 0.28, 0, 6], [0, 0, 1, 7], [0, 0, 0, 1]]], result: [[0.28, 0.96, 0, -7.16], [-0.96, 0.28, 0, 3.12], [0, 0, 1, -7], [0, 0, 0, 1]]}]
  std.mat4.inverse_transform_point:
    examples: [{args: [[[0.28, -0.96, 0, 5], [0.96, 0.28, 0, 6], [0, 0, 1, 7], [0, 0, 0, 1]], [1, 2, 3]], result: [-4.96, 2.72, -4]}]
  std.mat4.inverse_transpose:
    examples:
      - {args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: [[0.4, 0.6, -0.2, -0.6], [0.8, -0.8, 0.6, 0.8], [0.6, -0.6, 0.2, 0.6], [-1.6, 0.6, -0.2, 0.4]]}
      - {args: [[[0, 0, 0, 0], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], open: true}
  std.mat4.lerp:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [[2, 0, 1, 0], [1, -1, 0, 2], [0, 3, 1, 0], [1, 0, 0, 1]], 0.25], result: [[1.25, 1.5, 0.25, 0.75], [0.25, 0.5, 2.25, 0.5], [0.75, 0.75, -2.75, 1.5], [0.25, 0.75, 0, 1]]}]
  std.mat4.max_scale:
    examples: [{args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]]], result: 4}]
  std.mat4.multiply:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [[2, 0, 1, 0], [1, -1, 0, 2], [0, 3, 1, 0], [1, 0, 0, 1]]], result: [[5, -2, 1, 5], [1, 8, 3, 2], [4, -12, -3, 2], [2, -1, 0, 3]]}]
  std.mat4.multiply_affine:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [[0, -1, 0, 1], [2, 0, 0, 2], [0, 0, 1, 3], [0, 0, 0, 1]]], result: [[4, -1, 0, 10], [2, 0, 3, 17], [0, -1, -4, -4], [0, 0, 0, 1]]}]
  std.mat4.multiply_entries:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [[2, 0, 1, 0], [1, -1, 0, 2], [0, 3, 1, 0], [1, 0, 0, 1]]], result: [[2, 0, 0, 0], [0, -1, 0, 0], [0, 0, -4, 0], [0, 0, 0, 1]]}]
  std.mat4.multiply_scalar:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], 2], result: [[2, 4, 0, 2], [0, 2, 6, 0], [2, 0, -8, 4], [0, 2, 0, 2]]}]
  std.mat4.multiply_vector:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [1, 2, 3, 4]], result: [9, 11, -3, 6]}]
  std.mat4.negate:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: [[-1, -2, 0, -1], [0, -1, -3, 0], [-1, 0, 4, -2], [0, -1, 0, -1]]}]
  std.mat4.normal_matrix:
    examples:
      - {args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]]], result: [[-2, 1.5, -0.5], [4, -2, 1], [3, -1.5, 0.5]]}
      - {args: [[[0, 0, 0, 0], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]]], open: true}
  std.mat4.outer_product:
    examples: [{args: [[1, 2, 3, 4], [2, -1, 4, 3]], result: [[2, -1, 4, 3], [4, -2, 8, 6], [6, -3, 12, 9], [8, -4, 16, 12]]}]
  std.mat4.plane_reflection:
    examples: [{args: [{normal: [0, 1, 0], d: -2}], result: [[1, 0, 0, 0], [0, -1, 0, 4], [0, 0, 1, 0], [0, 0, 0, 1]]}]
  std.mat4.project_point:
    examples:
      - {args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [1, 2, 3]], result: [2, 3.6666666666666665, -3]}
      - {args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 0, 0, 0]], [1, 2, 3]], open: true}
  std.mat4.reflect.local:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [0, 0.6, 0.8]], result: [[1, 0.56, -1.92, 5], [0, -2.6, -1.8, 6], [1, 3.84, 1.12, 7], [0, 0, 0, 1]]}]
  std.mat4.reflect.world:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [0, 0.6, 0.8]], result: [[1, 2, 0, 5], [-0.96, 0.28, 4.68, -5.04], [-0.28, -0.96, -1.76, -7.72], [0, 0, 0, 1]]}]
  std.mat4.reflection:
    examples: [{args: [[0, 0.6, 0.8]], result: [[1, 0, 0, 0], [0, 0.28, -0.96, 0], [0, -0.96, -0.28, 0], [0, 0, 0, 1]]}]
  std.mat4.rotate_about:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [1, 2, 3], 1.5707963267948966, [0, 0.6, 0.8]], result: [[1.6, -0.08, 1.56, 3.88], [-1, 1.8, 2.4, 7.2], [2.4, -2.72, -1.96, 4.92], [0, 0, 0, 1]]}]
  std.mat4.rotate_axis.local:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 1.5707963267948966, [0, 0.6, 0.8]], result: [[1.6, -0.08, 1.56, 5], [-1, 1.8, 2.4, 6], [2.4, -2.72, -1.96, 7], [0, 0, 0, 1]]}]
  std.mat4.rotate_axis.world:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 1.5707963267948966, [0, 0.6, 0.8]], result: [[0.6, -0.8, -4.8, -0.6], [1.28, 1.96, -0.84, 9.52], [0.04, -0.72, -1.12, 4.36], [0, 0, 0, 1]]}]
  std.mat4.rotate_vector:
    examples:
      - {args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]], [1, 2, 3]], result: [-1.64, 1.52, 3]}
      - {args: [[[-0.56, -2.88, 0, 5], [-1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]], [1, 2, 3]], open: true}
  std.mat4.rotate_x.local:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 1.5707963267948966], result: [[1, 0, -2, 5], [0, 3, -1, 6], [1, -4, 0, 7], [0, 0, 0, 1]]}]
  std.mat4.rotate_x.world:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 1.5707963267948966], result: [[1, 2, 0, 5], [-1, 0, 4, -7], [0, 1, 3, 6], [0, 0, 0, 1]]}]
  std.mat4.rotate_y.local:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 1.5707963267948966], result: [[0, 2, 1, 5], [-3, 1, 0, 6], [4, 0, 1, 7], [0, 0, 0, 1]]}]
  std.mat4.rotate_y.world:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 1.5707963267948966], result: [[1, 0, -4, 7], [0, 1, 3, 6], [-1, -2, 0, -5], [0, 0, 0, 1]]}]
  std.mat4.rotate_z.local:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 1.5707963267948966], result: [[2, -1, 0, 5], [1, 0, 3, 6], [0, -1, -4, 7], [0, 0, 0, 1]]}]
  std.mat4.rotate_z.world:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 1.5707963267948966], result: [[0, -1, -3, -6], [1, 2, 0, 5], [1, 0, -4, 7], [0, 0, 0, 1]]}]
  std.mat4.rotation_about:
    examples: [{args: [[1, 2, 3], 1.5707963267948966, [0, 0.6, 0.8]], result: [[0, -0.8, 0.6, 0.8], [0.8, 0.36, 0.48, -0.96], [-0.6, 0.48, 0.64, 0.72], [0, 0, 0, 1]]}]
  std.mat4.rotation_clockwise:
    examples: [{args: [1.5707963267948966, [0, 0.6, 0.8]], result: [[0, 0.8, -0.6, 0], [-0.8, 0.36, 0.48, 0], [0.6, 0.48, 0.64, 0], [0, 0, 0, 1]]}]
  std.mat4.rotation_x:
    examples: [{args: [1.5707963267948966], result: [[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]]}]
  std.mat4.rotation_x_about:
    examples: [{args: [1.5707963267948966, [1, 2, 3]], result: [[1, 0, 0, 0], [0, 0, -1, 5], [0, 1, 0, 1], [0, 0, 0, 1]]}]
  std.mat4.rotation_y:
    examples: [{args: [1.5707963267948966], result: [[0, 0, 1, 0], [0, 1, 0, 0], [-1, 0, 0, 0], [0, 0, 0, 1]]}]
  std.mat4.rotation_y_about:
    examples: [{args: [1.5707963267948966, [1, 2, 3]], result: [[0, 0, 1, -2], [0, 1, 0, 0], [-1, 0, 0, 4], [0, 0, 0, 1]]}]
  std.mat4.rotation_z:
    examples: [{args: [1.5707963267948966], result: [[0, -1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}]
  std.mat4.rotation_z_about:
    examples: [{args: [1.5707963267948966, [1, 2, 3]], result: [[0, -1, 0, 3], [1, 0, 0, 1], [0, 0, 1, 0], [0, 0, 0, 1]]}]
  std.mat4.row_multiply:
    examples: [{args: [[1, 2, 3, 4], [[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: [4, 8, -6, 11]}]
  std.mat4.scalar_divide:
    examples: [{args: [2, [[1, 2, 4, 8], [-1, 5, 2, 4], [8, -2, 10, 1], [4, 1, -5, 2]]], result: [[2, 1, 0.5, 0.25], [-2, 0.4, 1, 0.5], [0.25, -1, 0.2, 2], [0.5, 2, -0.4, 1]]}]
  std.mat4.scale.local:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [2, 3, 4]], result: [[2, 6, 0, 5], [0, 3, 12, 6], [2, 0, -16, 7], [0, 0, 0, 1]]}]
  std.mat4.scale.world:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [2, 3, 4]], result: [[2, 4, 0, 10], [0, 3, 9, 18], [4, 0, -16, 28], [0, 0, 0, 1]]}]
  std.mat4.scaling:
    examples: [{args: [[2, 3, 4]], result: [[2, 0, 0, 0], [0, 3, 0, 0], [0, 0, 4, 0], [0, 0, 0, 1]]}]
  std.mat4.scaling_about:
    examples: [{args: [[2, 3, 4], [1, 2, 3]], result: [[2, 0, 0, -1], [0, 3, 0, -4], [0, 0, 4, -9], [0, 0, 0, 1]]}]
  std.mat4.set_translation:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [1, 2, 3]], result: [[1, 2, 0, 1], [0, 1, 3, 2], [1, 0, -4, 3], [0, 0, 0, 1]]}]
  std.mat4.subtract:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [[2, 0, 1, 0], [1, -1, 0, 2], [0, 3, 1, 0], [1, 0, 0, 1]]], result: [[-1, 2, -1, 1], [-1, 2, 3, -2], [1, -3, -5, 2], [-1, 1, 0, 0]]}]
  std.mat4.trace:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: -1}]
  std.mat4.transform_direction:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [1, 2, 3]], result: [5, 11, -11]}]
  std.mat4.transform_normal:
    examples: [{args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]], [0, 0.6, 0.8]], result: [-0.192, 0.056, 0.2]}]
  std.mat4.transform_point:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [1, 2, 3]], result: [6, 11, -9]}]
  std.mat4.transform_unit_direction:
    examples: [{args: [[[0.56, -2.88, 0, 5], [1.92, 0.84, 0, 6], [0, 0, 4, 7], [0, 0, 0, 1]], [0, 0.6, 0.8]], result: [-0.47065079004725663, 0.13727314709711652, 0.8715755371245494]}]
  std.mat4.translate.local:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [1, 2, 3]], result: [[1, 2, 0, 10], [0, 1, 3, 17], [1, 0, -4, -4], [0, 0, 0, 1]]}]
  std.mat4.translate.world:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], [1, 2, 3]], result: [[1, 2, 0, 6], [0, 1, 3, 8], [1, 0, -4, 10], [0, 0, 0, 1]]}]
  std.mat4.translation:
    examples: [{args: [[1, 2, 3]], result: [[1, 0, 0, 1], [0, 1, 0, 2], [0, 0, 1, 3], [0, 0, 0, 1]]}]
  std.mat4.transpose:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]]], result: [[1, 0, 1, 0], [2, 1, 0, 1], [0, 3, -4, 0], [1, 0, 2, 1]]}]
  std.mat4.transposed_multiply_vector:
    examples: [{args: [[[1, 2, 0, 1], [0, 1, 3, 0], [1, 0, -4, 2], [0, 1, 0, 1]], [1, 2, 3, 4]], result: [4, 8, -6, 11]}]
  std.mat4.uniform_scale.local:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 2], result: [[2, 4, 0, 5], [0, 2, 6, 6], [2, 0, -8, 7], [0, 0, 0, 1]]}]
  std.mat4.uniform_scale.world:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]], 2], result: [[2, 4, 0, 10], [0, 2, 6, 12], [2, 0, -8, 14], [0, 0, 0, 1]]}]
  std.mat4.uniform_scaling:
    examples: [{args: [2], result: [[2, 0, 0, 0], [0, 2, 0, 0], [0, 0, 2, 0], [0, 0, 0, 1]]}]
  std.mat4.without_translation:
    examples: [{args: [[[1, 2, 0, 5], [0, 1, 3, 6], [1, 0, -4, 7], [0, 0, 0, 1]]], result: [[1, 2, 0, 0], [0, 1, 3, 0], [1, 0, -4, 0], [0, 0, 0, 1]]}]
