"""The types of arguments and answers, and the forgiving reading of values as those types."""

import math
import numbers
import reprlib
from dataclasses import dataclass, field, replace
from typing import Any

from .floats import NON_FINITE, to_f32
from .layouts import NIL, Constant, Layout, ListLayout, RecordLayout, TupleLayout, children

MAX_LIST_ITEMS = 10_000
INTEGER_RANGES = {
    "int": (-(2**53), 2**53),
    "i32": (-(2**31), 2**31 - 1),
    "u32": (0, 2**32 - 1),
    "u8": (0, 255),
}
_NON_FINITE_NAMES = {"inf", "infinity", "nan"}


class Mismatch(ValueError):
    """A value is not of the type that the signature gives it."""

    def __init__(self, expected: str, found: object) -> None:
        super().__init__(f"expected {expected}, found {'nil' if found is None else reprlib.repr(found)}")


def _unwrap(value: Any) -> Any:
    """NumPy's arrays and scalars, and other libraries' vectors, as Python's own."""
    if isinstance(value, str | bytes | dict):
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__len__") and hasattr(value, "__getitem__") else value


def _is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, dict | list | tuple) and not value)


@dataclass(frozen=True)
class Type:
    name: str | None = field(default=None, compare=False, repr=False, kw_only=True)
    """What the spec calls it, such as "quat". It changes no value, case or verdict."""

    def read(self, value: Any, out: list[float]) -> Layout:
        """Append the value's numbers to `out` and return its layout, or raise Mismatch."""
        raise NotImplementedError

    def at(self, precision: str) -> "Type":
        """This type with each `float` made a number of the given precision."""
        return self


@dataclass(frozen=True)
class Float(Type):
    kind: str = "float"
    is_angle: bool = False
    is_periodic: bool = False
    """Whether an answer that is whole turns away passes too."""

    def at(self, precision: str) -> Type:
        return replace(self, kind=precision) if self.kind == "float" else self

    def read(self, value: Any, out: list[float]) -> Layout:
        if type(value) is not float:
            if value is None:
                out.append(NON_FINITE)
                return self.kind
            value = self._convert(_unwrap(value))
        out.append(to_f32(value) if self.kind == "f32" else value)
        return self.kind

    @staticmethod
    def _convert(value: Any) -> float:
        if isinstance(value, str) and value.lower().removeprefix("-").removeprefix("+") in _NON_FINITE_NAMES:
            return float(value.replace("+", ""))
        if isinstance(value, bool) or not isinstance(value, int | numbers.Real):
            raise Mismatch("a number", value)
        try:
            return float(value)
        except OverflowError:
            return -math.inf if value < 0 else math.inf


@dataclass(frozen=True)
class Integer(Type):
    kind: str = "int"

    def read(self, value: Any, out: list[float]) -> Layout:
        if type(value) is not int:
            value = _unwrap(value)
            if not (type(value) is int or (isinstance(value, float) and value.is_integer())):
                raise Mismatch("an integer", value)
        low, high = INTEGER_RANGES[self.kind]
        if not low <= value <= high:
            raise Mismatch(f"an integer from {low} to {high}", value)
        out.append(float(value) + 0.0)
        return self.kind


@dataclass(frozen=True)
class Boolean(Type):
    def read(self, value: Any, out: list[float]) -> Layout:
        if type(value := _unwrap(value)) is not bool:
            raise Mismatch("true or false", value)
        out.append(float(value))
        return "bool"


@dataclass(frozen=True)
class String(Type):
    def read(self, value: Any, out: list[float]) -> Layout:
        if not isinstance(value, str):
            raise Mismatch("a string", value)
        return Constant(str(value))


@dataclass(frozen=True)
class Anything(Type):
    """A value that is passed through and never computed with, such as an entry of a list to shuffle."""

    def read(self, value: Any, out: list[float]) -> Layout:
        value = value if type(value) is int else _unwrap(value)
        if value is None or isinstance(value, str):
            return Constant(value)
        if isinstance(value, list):
            return TupleLayout(tuple(self.read(item, out) for item in value))
        if isinstance(value, dict):
            names = sorted(value, key=str)
            return RecordLayout(tuple(map(str, names)), tuple(self.read(value[name], out) for name in names))
        if isinstance(value, bool):
            return Boolean().read(value, out)
        out.append(Float._convert(value))
        return "number"


@dataclass(frozen=True)
class Nullable(Type):
    inner: Type

    def at(self, precision: str) -> Type:
        return replace(self, inner=self.inner.at(precision))

    def read(self, value: Any, out: list[float]) -> Layout:
        return NIL if _is_empty(value) else self.inner.read(value, out)


@dataclass(frozen=True)
class Tuple(Type):
    items: tuple[Type, ...]
    either_sign: bool = False

    def at(self, precision: str) -> Type:
        return replace(self, items=tuple(item.at(precision) for item in self.items))

    def read(self, value: Any, out: list[float]) -> Layout:
        if not isinstance(value, list | tuple):
            value = _unwrap(value)
        if not isinstance(value, list | tuple) or len(value) != len(self.items):
            raise Mismatch(f"an array of {len(self.items)} values", value)
        return TupleLayout(
            tuple([kind.read(item, out) for kind, item in zip(self.items, value, strict=True)])
        )


@dataclass(frozen=True)
class List(Type):
    item: Type

    def at(self, precision: str) -> Type:
        return replace(self, item=self.item.at(precision))

    def read(self, value: Any, out: list[float]) -> Layout:
        if not isinstance(value, list | tuple):
            value = _unwrap(value)
        if _is_empty(value):
            return ListLayout(0, dense_layout(self.item) or "number")
        if not isinstance(value, list | tuple):
            raise Mismatch("a list", value)
        if len(value) > MAX_LIST_ITEMS:
            raise Mismatch(f"a list of at most {MAX_LIST_ITEMS} items", f"{len(value)} items")
        read = self.item.read
        layouts = [read(item, out) for item in value]
        if layouts.count(layouts[0]) == len(layouts):
            return ListLayout(len(layouts), layouts[0])
        return TupleLayout(tuple(layouts))


@dataclass(frozen=True)
class Fields(Type):
    fields: dict[str, Type]
    optional: frozenset[str] = frozenset()

    def at(self, precision: str) -> Type:
        return replace(self, fields={name: kind.at(precision) for name, kind in self.fields.items()})

    def read(self, value: Any, out: list[float]) -> Layout:
        if not isinstance(value, dict):
            raise Mismatch(f"an object with {', '.join(self.fields)}", value)
        layouts = {}
        for name, kind in self.fields.items():
            if name in self.optional and value.get(name) is None:
                continue
            if name not in value and not isinstance(kind, List):
                raise Mismatch(f'an object with "{name}"', value)
            layouts[name] = kind.read(value.get(name), out)
        return RecordLayout(tuple(layouts), tuple(layouts.values()))


@dataclass(frozen=True)
class Kinds(Type):
    """Objects whose "kind" says which other fields they have."""

    kinds: dict[str, Type] = field(default_factory=dict)

    def at(self, precision: str) -> Type:
        return replace(self, kinds={name: kind.at(precision) for name, kind in self.kinds.items()})

    def read(self, value: Any, out: list[float]) -> Layout:
        name = value.get("kind") if isinstance(value, dict) else None
        if not isinstance(name, str) or name not in self.kinds:
            raise Mismatch(f'an object whose "kind" is one of {", ".join(self.kinds)}', value)
        return self.kinds[name].read(value, out)


def dense_layout(kind: Type) -> Layout | None:
    """The layout that every value of the type has, if it is made of a fixed count of numbers."""
    if isinstance(kind, Float | Integer):
        return kind.kind
    if isinstance(kind, Boolean):
        return "bool"
    if isinstance(kind, Tuple):
        items = tuple(layout for item in kind.items if (layout := dense_layout(item)) is not None)
        return TupleLayout(items) if len(items) == len(kind.items) else None
    return None


def child_types(kind: Type, layout: Layout) -> list[Type]:
    """The type of each item or field of a value that has this layout."""
    if isinstance(layout, str | Constant):
        return []
    if isinstance(kind, Nullable):
        return child_types(kind.inner, layout)
    if isinstance(kind, Tuple):
        return list(kind.items)
    if isinstance(kind, Kinds) and isinstance(name := layout.items[0], Constant):
        return child_types(kind.kinds[str(name.value)], layout)
    if isinstance(kind, Fields) and isinstance(layout, RecordLayout):
        return [kind.fields[name] for name in layout.names]
    return [kind.item if isinstance(kind, List) else kind] * len(layout.items)


def leaf_types(kind: Type, layout: Layout) -> list[Type]:
    """The type of each number of a value that has this layout."""
    if isinstance(layout, str):
        return [kind.inner if isinstance(kind, Nullable) else kind]
    pairs = zip(child_types(kind, layout), children(layout), strict=True)
    return [leaf for pair in pairs for leaf in leaf_types(*pair)]


def angle_places(kind: Type, layout: Layout) -> list[int]:
    """Which numbers of a value are angles."""
    kinds = leaf_types(kind, layout)
    return [place for place, leaf in enumerate(kinds) if isinstance(leaf, Float) and leaf.is_angle]


def has_periodic_angle(kind: Type) -> bool:
    match kind:
        case Nullable(inner) | List(inner):
            return has_periodic_angle(inner)
        case Tuple(items):
            return any(map(has_periodic_angle, items))
        case Fields(named) | Kinds(named):
            return any(map(has_periodic_angle, named.values()))
    return isinstance(kind, Float) and kind.is_periodic


REPLACEABLE: dict[str, Type] = {
    "angle": Float(is_angle=True, is_periodic=True),
    "ranged_angle": Float(is_angle=True),
}
"""Built-in types that yield to a suite's own of the same name."""
BUILT_IN: dict[str, Type] = {
    "float": Float(),
    "f32": Float("f32"),
    "bool": Boolean(),
    "string": String(),
    "any": Anything(),
    **{name: Integer(name) for name in INTEGER_RANGES},
}


def is_fixed_size(kind: Type) -> bool:
    """Whether every value of the type has as many numbers."""
    if isinstance(kind, Fields):
        return not kind.optional and all(map(is_fixed_size, kind.fields.values()))
    return all(map(is_fixed_size, kind.items)) if isinstance(kind, Tuple) else dense_layout(kind) is not None
