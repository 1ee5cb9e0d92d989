"""The NumPy backend: `gamemath` is the library, and `bindings` gives its functions their operation ids."""

from collections.abc import Callable

import numpy as np

from .bindings import fx2d_arrays, fx2d_shapes, fx2d_vectors, moud, tecs

name = "numpy"
batch = True

# Open inputs (NaN, overflow, division by zero) may give any answer, so NumPy need not warn of them.
operations: dict[str, Callable[..., object]] = {
    operation_id: np.errstate(all="ignore")(function)
    for library in (tecs, moud, fx2d_vectors, fx2d_arrays, fx2d_shapes)
    for operation_id, function in library.operations.items()
}
