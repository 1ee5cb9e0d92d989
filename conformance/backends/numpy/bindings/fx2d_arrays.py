"""Fx2D: FxArray in its six element types, and the extras of FxVec2fArray."""

from functools import partial

import numpy as np
from numpy.typing import DTypeLike

from ..gamemath import aggregates, lists, plane
from ..gamemath.floats import Array
from .table import Operation, Table, prefixed, receiver_after

_NUMBER_TYPES: dict[str, DTypeLike] = {"f32": np.float32, "f64": np.float64, "i32": np.int32}
_VECTOR_TYPES: dict[str, DTypeLike] = {f"vec{size}f": (np.float32, size) for size in (2, 3, 4)}
_ARITHMETIC: dict[str, lists.Arithmetic] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": lists.divide,
}


def _each_arithmetic(pattern: str, form: Operation) -> Table:
    return {pattern.format(name): partial(form, arithmetic) for name, arithmetic in _ARITHMETIC.items()}


def _allocated_sizes(element: DTypeLike, requested: Array) -> Array:
    # The lists of a batch share a size, so each distinct size is a batch of its own.
    distinct, places = np.unique(requested, return_inverse=True)
    return np.array([lists.size(lists.allocate(1, size, element)) for size in distinct])[places]


def _constructed(element: DTypeLike, items: Array) -> Array:
    constructed = lists.allocate(len(items), lists.size(items), element)
    constructed[...] = items
    return constructed


def _iterated(items: Array) -> Array:
    visited = np.empty_like(items)
    for place, element in enumerate(lists.iterate(items)):
        visited[:, place] = element
    return visited


def _converted(number_type: DTypeLike, items: Array) -> Array:
    return items.astype(number_type)


SCALAR_ARITHMETIC: Table = {
    **_each_arithmetic("{}_scalar", lists.with_scalar),
    **_each_arithmetic("scalar_{}", lists.scalar_with),
}

_INPLACE: Table = {
    **_each_arithmetic("{}_inplace", lists.combine_inplace),
    **_each_arithmetic("{}_scalar_inplace", lists.with_scalar_inplace),
}

_ANY_ELEMENT: Table = {
    "size": lambda items: np.full(len(items), lists.size(items)),
    "empty": lambda items: lists.size(items) == 0,
    "index": lists.element,
    "at": lists.at,
    "iterate": _iterated,
    "neg": lambda items: -items,
    "add.receiver": receiver_after(partial(lists.combine, np.add)),
    **_each_arithmetic("{}", lists.combine),
    **SCALAR_ARITHMETIC,
    **{name: receiver_after(method) for name, method in _INPLACE.items()},
}

_NUMBERS_ONLY: Table = {
    "min": aggregates.minimum,
    "max": aggregates.maximum,
    "argmin": aggregates.argmin,
    "argmax": aggregates.argmax,
    "mean": aggregates.mean,
    "meanf": aggregates.mean_f32,
    "stddev": aggregates.stddev_f32,
    **{f"as.{name}": partial(_converted, number_type) for name, number_type in _NUMBER_TYPES.items()},
}

_VEC2F_ONLY: Table = {
    "rotate_inplace": receiver_after(plane.rotate_degrees_inplace),
    "rotate_inplace_rad": receiver_after(plane.rotate_inplace),
    "rotate_rad": plane.rotate,
    "rotate_rad.receiver": receiver_after(plane.rotate),
    "perp": plane.perp,
    "perp_inplace": receiver_after(plane.perp_inplace),
    "perp.receiver": receiver_after(plane.perp),
    "dot.vector": lists.dot_each,
    "dot.array": lists.dot_pairs,
}


def _array_of(type_name: str, element: DTypeLike) -> Table:
    return {
        "new.size": partial(_allocated_sizes, element),
        "new.list": partial(_constructed, element),
        "new.vector": partial(_constructed, element),
        **_ANY_ELEMENT,
        **(_NUMBERS_ONLY if type_name in _NUMBER_TYPES else {}),
    }


operations: Table = prefixed("fx2d.FxVec2fArray", _VEC2F_ONLY) | {
    f"fx2d.FxArray.{type_name}.{name}": operation
    for type_name, element in (_NUMBER_TYPES | _VECTOR_TYPES).items()
    for name, operation in _array_of(type_name, element).items()
}
