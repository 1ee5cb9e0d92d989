"""The vectors and records that references and spec expressions compute with."""

import json
import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

_Operator = Callable[[Any, Any], Any]


def _each(apply: _Operator) -> Callable[["Vec", Any], "Vec"]:
    def method(self: "Vec", other: Any) -> "Vec":
        if type(other) is not Vec:
            return Vec([apply(item, other) for item in self])
        if len(self) != len(other):
            raise ValueError(f"vectors of {len(self)} and {len(other)} components cannot be combined")
        return Vec(map(apply, self, other))

    return method


def _each_reflected(apply: _Operator) -> Callable[["Vec", Any], "Vec"]:
    return lambda self, other: Vec([apply(other, item) for item in self])


class Vec(tuple[Any, ...]):
    """A vector, a matrix or a list. Arithmetic works item by item, and a number applies to every item."""

    __slots__ = ()
    __array_ufunc__ = None  # makes `column * vec` come here instead of to NumPy

    __add__ = _each(operator.add)
    __sub__ = _each(operator.sub)
    __mul__ = _each(operator.mul)
    __truediv__ = _each(operator.truediv)
    __radd__ = _each_reflected(operator.add)
    __rsub__ = _each_reflected(operator.sub)
    __rmul__ = _each_reflected(operator.mul)
    __rtruediv__ = _each_reflected(operator.truediv)

    x: Any = property(operator.itemgetter(0))
    y: Any = property(operator.itemgetter(1))
    z: Any = property(operator.itemgetter(2))
    w: Any = property(operator.itemgetter(3))

    def __neg__(self) -> "Vec":
        return Vec(map(operator.neg, self))

    def __abs__(self) -> "Vec":
        return Vec(map(abs, self))

    def __matmul__(self, other: "Vec") -> Any:
        """The matrix product. A matrix is a list of rows; a vector is a column on the right, a row on the left."""
        if self and isinstance(self[0], tuple | list):
            return Vec([Vec(row) @ other for row in self])
        if not self or len(self) != len(other):
            raise ValueError(f"`@` cannot multiply {len(self)} columns by {len(other)} rows")
        if isinstance(other[0], tuple | list):
            return Vec([self @ column for column in transpose(other)])
        return reduce(operator.add, map(operator.mul, self, other))


def transpose(matrix: Any) -> Vec:
    return Vec(map(Vec, zip(*matrix, strict=True)))


class Record(dict[str, Any]):
    """Named fields, read as attributes. An optional field that was left out reads as None."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self.get(name)


def leaves(value: Any) -> list[Any]:
    """Every number in a value, in order."""
    if isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple | list):
        found = []
        for item in value:
            if type(item) is float:
                found.append(item)
            else:
                found += leaves(item)
        return found
    return [] if value is None or isinstance(value, str) else [value]


def map_floats(value: Any, convert: Callable[[float], Any]) -> Any:
    kind = type(value)
    if kind is float:
        return convert(value)
    if kind is Vec or kind is list:
        return Vec([convert(item) if type(item) is float else map_floats(item, convert) for item in value])
    if kind is Record or kind is dict:
        return Record({name: map_floats(item, convert) for name, item in value.items()})
    return value


def map_numbers(value: Any, convert: Callable[[Any], Any]) -> Any:
    """The value with each of its `leaves` converted."""
    if isinstance(value, tuple | list):
        return Vec([map_numbers(item, convert) for item in value])
    if isinstance(value, dict):
        return Record({name: map_numbers(item, convert) for name, item in value.items()})
    return value if value is None or isinstance(value, str) else convert(value)


def structured(value: Any) -> Any:
    """What a reference function returns, with its lists, dictionaries and mpmath matrices as Vec and Record."""
    if isinstance(value, tuple | list):
        return Vec(map(structured, value))
    if isinstance(value, dict):
        return Record({name: structured(item) for name, item in value.items()})
    if hasattr(type(value), "cols"):
        return structured(list(value) if value.cols == 1 else value.tolist())
    return value


def plain(value: Any) -> Any:
    """The value made of plain lists and dictionaries."""
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    return value


def show(value: Any) -> str:
    """A JSON value as people write it: 3 for 3.0. It reads back as the same value."""
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(show, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(name)}: {show(item)}" for name, item in value.items()) + "}"
    if isinstance(value, float):
        if not math.isfinite(value):
            return f'"{value}"'
        return repr(value) if repr(value) == "-0.0" else repr(value).removesuffix(".0")
    return json.dumps(value)
