"""A block of a table as the arrays that a vectorised function takes, and back."""

from typing import Any

import numpy as np

from .layouts import Constant, Layout, ListLayout, RecordLayout, TupleLayout, children, leaf_kinds, rebuild
from .table import Floats, Rows
from .types import INTEGER_RANGES, Anything, Fields, List, Nullable, Tuple, Type, dense_layout

_DTYPES = {"f64": "f8", "f32": "f4", "int": "i8", "i32": "i4", "u32": "u4", "u8": "u1", "bool": "?"}


def _array_form(layout: Layout) -> tuple[str, tuple[int, ...]] | None:
    """The leaf kind and the shape of a layout that fits one array."""
    if isinstance(layout, str):
        return layout, ()
    if isinstance(layout, ListLayout):
        count, item = layout
    elif isinstance(layout, TupleLayout) and len(set(layout.items)) == 1:
        count, item = len(layout.items), layout.items[0]
    else:
        return None
    inner = _array_form(item)
    return inner and (inner[0], (count, *inner[1]))


def _parts(whole: Layout, matrix: Floats) -> list[tuple[Layout, Floats]]:
    parts, start = [], 0
    for layout in children(whole):
        end = start + len(leaf_kinds(layout))
        parts.append((layout, matrix[:, start:end]))
        start = end
    return parts


def _to_array(layout: Layout, matrix: Floats) -> Any:
    if form := _array_form(layout):
        kind, shape = form
        dtype = _DTYPES.get(kind) or ("i8" if np.all((matrix % 1 == 0) & (np.abs(matrix) <= 2**53)) else "f8")
        return matrix.astype(dtype, order="C").reshape(len(matrix), *shape)
    if isinstance(layout, Constant):
        return layout.value
    if isinstance(layout, RecordLayout):
        return {
            name: _to_array(*part) for name, part in zip(layout.names, _parts(layout, matrix), strict=True)
        }
    rows = [rebuild(layout, row) for row in matrix.tolist()]
    objects = np.empty((len(rows), len(rows[0])), object)
    objects[:] = rows
    return objects


def to_arrays(arguments: Layout, matrix: Floats) -> list[Any]:
    """Each argument as a fresh array whose first axis is the batch."""
    return [_to_array(*part) for part in _parts(arguments, matrix)]


def _to_lists(layout: Layout, matrix: Floats) -> list[Any]:
    if _array_form(layout) and "number" not in leaf_kinds(layout):
        return _to_array(layout, matrix).tolist()  # type: ignore[no-any-return]
    if layout == "number":
        return [rebuild(layout, row) for row in matrix.tolist()]
    if isinstance(layout, Constant):
        return [layout.value] * len(matrix)
    if isinstance(layout, RecordLayout):
        return [dict(zip(layout.names, row, strict=True)) for row in _to_calls(layout, matrix)]
    return _to_calls(layout, matrix)


def _to_calls(arguments: Layout, matrix: Floats) -> list[list[Any]]:
    columns = [_to_lists(*part) for part in _parts(arguments, matrix)]
    return list(map(list, zip(*columns, strict=True))) if columns else [[] for _ in range(len(matrix))]


def calls_of(args: Rows) -> list[list[Any]]:
    """Every row's arguments as fresh, plain Python values, in order."""
    calls: list[Any] = [None] * len(args)
    for places, layout, matrix in args.blocks():
        for place, call in zip(places.tolist(), _to_calls(layout, matrix), strict=True):
            calls[place] = call
    return calls


def _from_array(layout: Layout, array: Any, count: int) -> tuple[Layout, Floats] | None:
    form = _array_form(layout)
    if not form or not isinstance(array, np.ndarray) or array.shape != (count, *form[1]):
        return None
    kind = form[0]
    if array.dtype.kind not in ("b" if kind == "bool" else "iu" if kind in INTEGER_RANGES else "fiu"):
        return None
    if kind in INTEGER_RANGES and array.size:
        low, high = INTEGER_RANGES[kind]
        if int(array.min()) < low or int(array.max()) > high:
            return None
    with np.errstate(over="ignore", invalid="ignore"):
        rounded = array.astype("f4") if kind == "f32" else array
        return layout, rounded.astype("f8").reshape(count, len(leaf_kinds(layout)))


def from_arrays(kind: Type, answer: Any, count: int) -> tuple[Layout, Floats] | None:
    """The block for a batch's answer, or None if it has to be read call by call."""
    if isinstance(kind, Nullable):
        return from_arrays(kind.inner, answer, count)
    if isinstance(kind, List):
        item = "number" if isinstance(kind.item, Anything) else dense_layout(kind.item)
        if item and isinstance(answer, np.ndarray) and answer.ndim > 1:
            return _from_array(ListLayout(answer.shape[1], item), answer, count)
        return None
    if isinstance(kind, Fields) and isinstance(answer, dict):
        kinds, items = list(kind.fields.values()), [answer.get(name) for name in kind.fields]
    elif isinstance(kind, Tuple) and isinstance(answer, tuple) and len(answer) == len(kind.items):
        kinds, items = list(kind.items), list(answer)
    else:
        layout = "number" if isinstance(kind, Anything) else dense_layout(kind)
        return _from_array(layout, answer, count) if layout else None
    parts = [part for pair in zip(kinds, items, strict=True) if (part := from_arrays(*pair, count))]
    if len(parts) < len(kinds):
        return None
    layouts = tuple(layout for layout, _ in parts)
    whole = RecordLayout(tuple(kind.fields), layouts) if isinstance(kind, Fields) else TupleLayout(layouts)
    return whole, np.hstack([matrix for _, matrix in parts])


def split_answer(answer: Any, count: int) -> list[Any]:
    """A batch's answer as one plain value per call."""
    if isinstance(answer, dict):
        columns = [split_answer(item, count) for item in answer.values()]
        return [{name: column[i] for name, column in zip(answer, columns, strict=True)} for i in range(count)]
    if isinstance(answer, tuple):
        columns = [split_answer(item, count) for item in answer]
        return [[column[i] for column in columns] for i in range(count)]
    rows = answer.tolist() if hasattr(answer, "tolist") else answer
    if not isinstance(rows, list):
        return [rows] * count
    if len(rows) != count:
        raise ValueError(f"{len(rows)} answers came back for a batch of {count} calls")
    return rows
