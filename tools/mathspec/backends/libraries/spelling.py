"""The ways in which a library may write a canonical value down, as changes to columns of numbers."""

import math
from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

import numpy as np

from ...values.layouts import Layout, RecordLayout, TupleLayout
from ...values.table import Floats
from ...values.types import Boolean, Fields, Float, Integer, List, Nullable, Tuple, Type

Spelling: TypeAlias = Mapping[str, str]

CHOICES: dict[str, tuple[str, ...]] = {
    "matrices": ("by rows", "by columns", "by rows, translation last"),
    "matrix products": ("right first", "left first"),
    "quaternions": ("xyzw", "wxyz"),
    "quaternion products": ("right first", "left first"),
    "2D rotations": ("cos sin", "sin cos"),
    "angles": ("radians", "degrees"),
    "planes": ("n.p + d = 0", "n.p = d"),
    "boxes": ("min max", "center extents", "center size", "min size"),
}
"""The first of each is the spec's own. `matrices` is the order of the numbers of a matrix that multiplies
column vectors, so a library of row vectors that stores rows has them `by columns`."""
CANONICAL: Spelling = {topic: choices[0] for topic, choices in CHOICES.items()}

MATRICES = {"mat2": (2, 2), "mat3": (3, 3), "mat4": (4, 4), "affine2": (2, 3)}
QUATERNIONS = ("quat", "quaternion")
BOXES = ("box2", "box3")
# A small matrix may be kept in the corner of a larger one, or with its lines padded to four numbers.
_WIDER = {"affine2": (9, 12), "mat3": (12, 16)}


def parts_of(kind: Type) -> list[tuple[str, Type]]:
    """The fields of a record, or the items of a tuple, by name."""
    if isinstance(kind, Fields):
        return list(kind.fields.items())
    if not isinstance(kind, Tuple):
        return []
    is_vector = len(kind.items) <= 4 and all(isinstance(item, Float) for item in kind.items)
    return [("xyzw"[place] if is_vector else str(place), item) for place, item in enumerate(kind.items)]


def width_of(kind: Type) -> int:
    """How many numbers it has. For a list, how many each item has."""
    if isinstance(kind, Nullable | List):
        return width_of(kind.inner if isinstance(kind, Nullable) else kind.item)
    if kind.name in MATRICES:
        return math.prod(MATRICES[kind.name])
    if isinstance(kind, Float):
        return 1
    return sum(width_of(part) for _, part in parts_of(kind)) or 1


def widths_of(kind: Type) -> tuple[int, ...]:
    """Every count of numbers that a library may keep it in."""
    return (width_of(kind), *_WIDER.get(kind.name or "", ()))


def layout_of(kind: Type) -> Layout:
    if isinstance(kind, Float | Integer | Boolean):
        return "bool" if isinstance(kind, Boolean) else kind.kind
    items = tuple(layout_of(part) for _, part in parts_of(kind))
    return RecordLayout(tuple(kind.fields), items) if isinstance(kind, Fields) else TupleLayout(items)


def topics_of(kind: Type) -> set[str]:
    """The choices that change how it is written."""
    if isinstance(kind, Nullable | List):
        return topics_of(kind.inner if isinstance(kind, Nullable) else kind.item)
    if kind.name in MATRICES:
        return {"matrices"}
    if kind.name == "rot2":
        return {"2D rotations"}
    if kind.name in (*QUATERNIONS, *BOXES, "plane"):
        return {"planes" if kind.name == "plane" else "boxes" if kind.name in BOXES else "quaternions"}
    if isinstance(kind, Float):
        return {"angles"} if kind.is_angle else set()
    return {topic for _, part in parts_of(kind) for topic in topics_of(part)}


@cache
def _matrix_places(name: str, order: str, width: int) -> tuple[np.ndarray, Floats]:
    """Where each canonical number goes among the library's, and what the other places hold."""
    rows, columns = MATRICES[name]
    if width == rows * columns:
        stored = rows, columns
    else:
        stored = {9: (3, 3), 16: (4, 4), 12: (4, 3) if order == "by columns" else (3, 4)}[width]
    places = np.arange(width).reshape(stored, order="F" if order == "by columns" else "C")
    if order == "by rows, translation last" and stored == (2, 3):
        places = np.array([[0, 1, 4], [2, 3, 5]])
    rest = np.zeros(width)
    rest[places] = np.eye(*stored)
    return places[:rows, :columns].ravel(), rest


def encode(kind: Type, numbers: Floats, spelling: Spelling, width: int | None = None) -> Floats:
    """Canonical values, one a row, as the library writes them in `width` numbers."""
    if kind.name in MATRICES:
        places, rest = _matrix_places(kind.name, spelling["matrices"], width or numbers.shape[1])
        written = np.tile(rest, (len(numbers), 1))
        written[:, places] = numbers
        return written
    if kind.name in BOXES and (form := spelling["boxes"]) != "min max":
        low, high = np.hsplit(numbers, 2)
        first = low if form == "min size" else (low + high) / 2
        return np.hstack([first, (high - low) / (2 if form == "center extents" else 1)])
    return _respelt(kind, numbers, spelling, outward=True)


def decode(kind: Type, numbers: Floats, spelling: Spelling) -> Floats:
    if kind.name in MATRICES:
        return numbers[:, _matrix_places(kind.name, spelling["matrices"], numbers.shape[1])[0]]
    if kind.name in BOXES and (form := spelling["boxes"]) != "min max":
        first, second = np.hsplit(numbers, 2)
        half = second if form == "center extents" else second / 2
        return np.hstack([first, first + second] if form == "min size" else [first - half, first + half])
    return _respelt(kind, numbers, spelling, outward=False)


def has_wrong_last_row(kind: Type, numbers: Floats, spelling: Spelling) -> np.ndarray:
    """Which 3x3 matrices, that should be 2D affine ones, do not end in 0 0 1."""
    if kind.name != "affine2" or numbers.shape[1] == width_of(kind):
        return np.zeros(len(numbers), bool)
    places, rest = _matrix_places("affine2", spelling["matrices"], numbers.shape[1])
    last = np.setdiff1d(_matrix_places("mat3", spelling["matrices"], numbers.shape[1])[0], places)
    return np.asarray((np.abs(numbers[:, last] - rest[last]) > 0.01).any(axis=1))


def _respelt(kind: Type, numbers: Floats, spelling: Spelling, *, outward: bool) -> Floats:
    if isinstance(kind, Float):
        if kind.is_angle and spelling["angles"] == "degrees":
            return numbers * (180 / math.pi if outward else math.pi / 180)
        return numbers
    if kind.name in QUATERNIONS:
        return (
            np.roll(numbers, 1 if outward else -1, axis=1) if spelling["quaternions"] == "wxyz" else numbers
        )
    if kind.name == "rot2":
        return numbers[:, ::-1] if spelling["2D rotations"] == "sin cos" else numbers
    if kind.name == "plane":
        return numbers * [1, 1, 1, -1] if spelling["planes"] == "n.p = d" else numbers
    if all(spelling[topic] == CANONICAL[topic] for topic in topics_of(kind)):
        return numbers
    each = encode if outward else decode
    if isinstance(kind, List):
        return each(kind.item, numbers.reshape(-1, width_of(kind)), spelling).reshape(numbers.shape)
    kinds = [part for _, part in parts_of(kind)]
    columns = np.hsplit(numbers, np.cumsum([width_of(part) for part in kinds])[:-1])
    return np.hstack([each(part, own, spelling) for part, own in zip(kinds, columns, strict=True)])
