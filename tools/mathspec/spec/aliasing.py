"""The ways in which a call's arguments, and its output, can be one object."""

from itertools import combinations
from typing import Any, NamedTuple

from ..values.layouts import Layout, RecordLayout
from ..values.types import Fields, Nullable, Tuple, Type, dense_layout
from .model import Operation

OUTPUT = "out"


class Alias(NamedTuple):
    """These arguments, by index, are one object. With `output`, the answer is written into it too."""

    arguments: tuple[int, ...]
    output: bool

    def to_json(self) -> list[int | str]:
        """As the protocol and recordings have it: [0, 1], [0, "out"]."""
        return [*self.arguments, *([OUTPUT] if self.output else [])]

    def __str__(self) -> str:
        return ",".join(map(str, self.to_json()))

    def in_words(self, operation: Operation) -> str:
        names = [f"`{operation.argument_names[index]}`" for index in self.arguments]
        *others, last = [*names, *(["the output"] if self.output else [])]
        return f"{', '.join(others)} and {last} are one object"


def _shape(kind: Type) -> Layout | None:
    """What values must share to be held in one object. None for a lone number, or a value of no fixed size."""
    if isinstance(kind, Fields) and not kind.optional:
        items = [dense_layout(field) for field in kind.fields.values()]
        return RecordLayout(tuple(kind.fields), tuple(filter(None, items))) if all(items) else None
    return dense_layout(kind) if isinstance(kind, Tuple) else None


def aliases_of(operation: Operation) -> list[Alias]:
    """The output with each argument of its type; each two arguments of one type, alone and with the output."""
    if not operation.aliasing:
        return []
    shapes: list[Layout | None] = []
    for param in operation.params:
        is_object = not (param.spread or param.optional or param.nullable)
        shapes += [_shape(param.domain.type)] if is_object else [None] * (len(param.spread) or 1)
    returns = operation.returns
    output = _shape(returns.inner if isinstance(returns, Nullable) else returns)
    places = [place for place, shape in enumerate(shapes) if shape]
    pairs = [(first, second) for first, second in combinations(places, 2) if shapes[first] == shapes[second]]
    return [
        *(Alias((place,), True) for place in places if shapes[place] == output),
        *(Alias(pair, False) for pair in pairs),
        *(Alias(pair, True) for pair in pairs if shapes[pair[0]] == output),
    ]


def read_alias(operation: Operation, written: Any, args: Any = None) -> Alias:
    """The alias that a JSON list states, perhaps of a given call. Raises ValueError with the cause."""
    known = aliases_of(operation)
    stated = sorted(map(str, written)) if isinstance(written, list) else None
    alias = next((each for each in known if sorted(map(str, each.to_json())) == stated), None)
    if not alias:
        ways = " or ".join(map(str, known))
        raise ValueError(f"its `alias` can only be {ways}" if known else "it has no aliased calls")
    first, last = alias.arguments[0], alias.arguments[-1]
    if isinstance(args, list) and last < len(args) and args[first] != args[last]:
        raise ValueError(f"{alias.in_words(operation)}, so the arguments must be equal")
    return alias
