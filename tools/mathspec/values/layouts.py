"""A value as a layout and a flat run of numbers, which lets NumPy compare whole columns of values.

A layout is everything about a value but its numbers. Layouts are named tuples because every case hashes one. No
two of their classes start with fields of the same type, so they never compare equal by accident.
"""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

from .floats import shortest_f32
from .structures import Record, Vec, plain


class Constant(NamedTuple):
    """A string or nil, which has no numbers."""

    value: str | None


class TupleLayout(NamedTuple):
    items: tuple["Layout", ...]


class ListLayout(NamedTuple):
    length: int
    item: "Layout"

    @property
    def items(self) -> tuple["Layout", ...]:
        return (self.item,) * self.length


class RecordLayout(NamedTuple):
    names: tuple[str, ...]
    items: tuple["Layout", ...]


Leaf: TypeAlias = str
"""The kind of one number: "f64", "f32", "bool", an integer type, or "number" where the type is `any`."""
Layout: TypeAlias = Leaf | Constant | TupleLayout | ListLayout | RecordLayout


class Row(NamedTuple):
    """One value, or the arguments of one call."""

    layout: Layout
    numbers: list[float]


NIL = Constant(None)
FLOAT_LEAVES = ("f64", "f32")


def _whole_if_whole(number: float) -> float:
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def _whole(number: float) -> float:
    return int(number) if math.isfinite(number) else number


_LEAVES: dict[Leaf, Callable[[float], Any]] = {
    "f64": float,
    "f32": float,
    "bool": bool,
    "number": _whole_if_whole,
}


def children(layout: Layout) -> tuple[Layout, ...]:
    return () if isinstance(layout, str | Constant) else layout.items


@lru_cache(maxsize=4096)
def leaf_kinds(layout: Layout) -> tuple[Leaf, ...]:
    if isinstance(layout, str):
        return (layout,)
    if isinstance(layout, ListLayout):
        return leaf_kinds(layout.item) * layout.length
    return tuple(kind for item in children(layout) for kind in leaf_kinds(item))


def leaf_paths(layout: Layout, path: str = "") -> list[str]:
    """How each number is reached, such as ".position[1]"."""
    if isinstance(layout, str):
        return [path]
    items = children(layout)
    if isinstance(layout, RecordLayout):
        steps = [f".{name}" for name in layout.names]
    else:
        steps = [f"[{place}]" for place in range(len(items))]
    return [found for step, item in zip(steps, items, strict=True) for found in leaf_paths(item, path + step)]


def parts(layout: Layout, start: int = 0) -> Iterator[tuple[Layout, int]]:
    """Everything inside the layout, outermost first, with the place of its first number."""
    for child in children(layout):
        yield child, start
        yield from parts(child, start)
        start += len(leaf_kinds(child))


def is_vector(layout: Layout) -> bool:
    """Whether it is a vector or a quaternion: a fixed run of several floats."""
    items = layout.items if isinstance(layout, TupleLayout) else ()
    return len(items) > 1 and all(item in FLOAT_LEAVES for item in items)


@lru_cache(maxsize=256)
def vectors(layout: Layout) -> list[slice]:
    """Where the numbers of each vector inside the layout are."""
    return [slice(start, start + len(children(part))) for part, start in parts(layout) if is_vector(part)]


def assemble(layout: Layout, take: Callable[[Leaf], Any]) -> Any:
    """Build a value, asking `take` for each leaf in turn."""
    if isinstance(layout, str):
        return take(layout)
    if isinstance(layout, Constant):
        return layout.value
    items = [assemble(item, take) for item in layout.items]
    return Record(zip(layout.names, items, strict=True)) if isinstance(layout, RecordLayout) else Vec(items)


@lru_cache(maxsize=4096)
def _builder(layout: Layout) -> Callable[[Iterator[float]], Any]:
    """`assemble` for plain numbers, with the walk over the layout done once. Every case goes through here."""
    if isinstance(layout, str):
        convert = _LEAVES.get(layout, _whole)
        return next if convert is float else lambda rest: convert(next(rest))
    if isinstance(layout, Constant):
        return lambda _: layout.value
    builders = list(map(_builder, layout.items))
    if isinstance(layout, RecordLayout):
        fields = list(zip(layout.names, builders, strict=True))
        return lambda rest: Record({name: build(rest) for name, build in fields})
    if all(build is next for build in builders):
        return lambda rest: Vec(islice(rest, len(builders)))
    return lambda rest: Vec([build(rest) for build in builders])


def rebuild(layout: Layout, numbers: list[float]) -> Any:
    return _builder(layout)(iter(numbers))


def to_json(layout: Layout, numbers: list[float], *, short: bool = False) -> Any:
    """The value in the JSON form of calls. With `short`, an f32 has only the digits that it needs."""
    rest: Iterator[float] = iter(numbers)

    def take(kind: Leaf) -> Any:
        number = next(rest)
        if not math.isfinite(number):
            return str(number)
        return shortest_f32(number) if short and kind == "f32" else _LEAVES.get(kind, _whole)(number)

    return plain(assemble(layout, take))
