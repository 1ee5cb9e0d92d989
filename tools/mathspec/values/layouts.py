"""A value as a layout and a flat run of numbers, which lets NumPy compare whole columns of values.

A layout is everything about a value but its numbers: a leaf's kind ("f64", "i32", "bool", ...), or one of
("const", value), ("tuple", layouts), ("list", count, layout), ("record", ((name, layout), ...)),
("error", kind) with perhaps a message after it, and ("invalid", why, text) with perhaps a circumstance after it.
"""

import json
import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from .floats import shortest_f32
from .structures import Record, Vec

Layout = Any
Row = tuple[Layout, list[float]]
NIL: Layout = ("const", None)
FLOAT_LEAVES = ("f64", "f32")


def _whole_if_whole(number: float) -> float:
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def _whole(number: float) -> float:
    return int(number) if math.isfinite(number) else number


_LEAVES: dict[str, Callable[[float], Any]] = {
    "f64": float,
    "f32": float,
    "bool": bool,
    "number": _whole_if_whole,
}


@lru_cache(maxsize=4096)
def leaf_kinds(layout: Layout) -> tuple[str, ...]:
    if isinstance(layout, str):
        return (layout,)
    match layout[0]:
        case "tuple":
            return tuple(kind for item in layout[1] for kind in leaf_kinds(item))
        case "list":
            return leaf_kinds(layout[2]) * int(layout[1])
        case "record":
            return tuple(kind for _, item in layout[1] for kind in leaf_kinds(item))
    return ()


def _children(layout: Layout) -> list[Layout]:
    match layout:
        case ("tuple", items):
            return list(items)
        case ("list", length, item):
            return [item] * int(length)
        case ("record", fields):
            return [item for _, item in fields]
    return []


def parts(layout: Layout, start: int = 0) -> Iterator[tuple[Layout, int]]:
    """Everything inside the layout, outermost first, with the place of its first number."""
    for child in _children(layout):
        yield child, start
        yield from parts(child, start)
        start += len(leaf_kinds(child))


def assemble(layout: Layout, take: Callable[[str], Any]) -> Any:
    """Build a value, asking `take` for each leaf in turn."""
    if isinstance(layout, str):
        return take(layout)
    match layout[0]:
        case "tuple":
            return Vec([assemble(item, take) for item in layout[1]])
        case "list":
            return Vec([assemble(layout[2], take) for _ in range(layout[1])])
        case "record":
            return Record({name: assemble(item, take) for name, item in layout[1]})
    return layout[1]


@lru_cache(maxsize=4096)
def _builder(layout: Layout) -> Callable[[Iterator[float]], Any]:
    """`assemble` for plain numbers, with the walk over the layout done once. Every case goes through here."""
    if isinstance(layout, str):
        convert = _LEAVES.get(layout, _whole)
        return next if convert is float else lambda rest: convert(next(rest))
    if layout[0] == "record":
        fields = [(name, _builder(item)) for name, item in layout[1]]
        return lambda rest: Record({name: build(rest) for name, build in fields})
    if layout[0] not in ("tuple", "list"):
        return lambda _: layout[1]
    builders = list(map(_builder, _children(layout)))
    if all(build is next for build in builders):
        return lambda rest: Vec(islice(rest, len(builders)))
    return lambda rest: Vec([build(rest) for build in builders])


def rebuild(layout: Layout, numbers: list[float]) -> Any:
    return _builder(layout)(iter(numbers))


def to_json(layout: Layout, numbers: list[float], *, short: bool = False) -> Any:
    """The value in the JSON form of calls. With `short`, an f32 has only the digits that it needs."""
    rest: Iterator[float] = iter(numbers)

    def take(kind: str) -> Any:
        number = next(rest)
        if not math.isfinite(number):
            return str(number)
        return shortest_f32(number) if short and kind == "f32" else _LEAVES.get(kind, _whole)(number)

    return plain(assemble(layout, take))


def to_answer(layout: Layout, numbers: list[float], *, short: bool = False) -> dict[str, Any]:
    """`{"result": ...}` or `{"error": ...}`. An unreadable answer is given as the text that it came as."""
    if layout[0] == "error":
        return dict(zip(("error", "message"), layout[1:], strict=False))
    return {"result": layout[2] if layout[0] == "invalid" else to_json(layout, numbers, short=short)}


def no_answer(why: str, *, sent: bool = True, alone: bool = True) -> Layout:
    """The layout of a call that got no answer. `alone` is false if only a run or a batch of calls breaks."""
    if not sent:
        return ("invalid", why, None, "unsent")
    return ("invalid", why, None) if alone else ("invalid", why, None, "among others")


def is_unanswered(layout: Layout) -> bool:
    return bool(layout[0] == "invalid" and layout[2] is None)


def is_unsent(layout: Layout) -> bool:
    return bool(layout[0] == "invalid" and layout[3:] == ("unsent",))


def breaks_only_among_others(layout: Layout) -> bool:
    return bool(layout[0] == "invalid" and layout[3:] == ("among others",))


def error_text(layout: Layout) -> str:
    return f"{layout[1]} ({layout[2]})" if layout[2:] else str(layout[1])


def is_value(layout: Layout) -> bool:
    return layout[0] not in ("error", "invalid")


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
