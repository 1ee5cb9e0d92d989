"""A game-math library in standard-library Python, accurate enough for the `strict` level.

`floats`, `tecs`, `moud` and `fx2d` are the library, and can be copied into a game as they are.
`bindings` maps operation ids and JSON values onto it.
"""

from collections.abc import Callable

from .bindings import (
    fx2d_arrays,
    fx2d_shapes,
    fx2d_vectors,
    moud_ops,
    std_cameras,
    std_geometry,
    std_matrices,
    std_rotations,
    std_vectors,
    tecs_ops,
)

name = "pure"
operations: dict[str, Callable[..., object]] = {
    **tecs_ops.operations,
    **moud_ops.operations,
    **fx2d_vectors.operations,
    **fx2d_arrays.operations,
    **fx2d_shapes.operations,
    **std_matrices.operations,
    **std_cameras.operations,
    **std_vectors.operations,
    **std_geometry.operations,
    **std_rotations.operations,
}
