"""Where, in what a call returned and wrote, its answer may be."""

from collections.abc import Iterator
from itertools import permutations

from ...backends.libraries.binding import (
    RETURNED,
    AnswerReader,
    Binding,
    Miss,
    Place,
    is_within,
)
from ...backends.libraries.model import Slot
from ...backends.libraries.spelling import parts_of, width_of, widths_of
from ...values.types import Boolean, Fields, Float, List, Type
from .names import agree

# Their orders grow as a factorial.
_MOST_PERMUTED = 5


def _pieces_of(paths: list[str]) -> list[str]:
    """The first steps of some paths."""
    ends = (
        min((at for at in (path.find(".", 1), path.find("[", 1)) if at > 0), default=len(path))
        for path in paths
    )
    return list(dict.fromkeys(path[:end] for path, end in zip(paths, ends, strict=True)))


class Readings:
    """The places in which a call's answer may be."""

    def __init__(self, binding: Binding, reader: AnswerReader, has_pointers: bool) -> None:
        self._binding, self._reader = binding, reader
        arguments, parameters = binding.arguments, binding.function.parameters
        self._outputs = [Place(at) for at, own in enumerate(arguments) if own.is_output]
        self._written = [place for place in self._outputs if reader.is_changed(place.argument).any()]
        self._inputs = [
            Place(at)
            for at, own in enumerate(arguments)
            if own.pieces
            and parameters[at].passing == "reference"
            and (has_pointers or own.slot != Slot("float"))
        ]
        self._returned = [Place()] if reader.seen(RETURNED).width else []

    def _width(self, place: Place) -> int:
        if not place.part:
            return self._reader.seen(place.argument).width
        return sum(is_within(path, place.part) for path in self._reader.paths(place.argument))

    def _is_flag(self, place: Place) -> bool:
        seen, shapes = self._reader.seen(place.argument), self._reader.shapes
        if seen.kind == "array" and place.part[1:-1].isdigit() and int(place.part[1:-1]) < len(seen.items):
            return seen.items[int(place.part[1:-1])].kind == "bool"
        name = seen.name or (
            self._binding.function.returns
            if place.argument == RETURNED
            else self._binding.arguments[place.argument].slot.shape
        )
        kinds = (
            [own.kind for own in shapes[str(name)].components if is_within(own.path, place.part)]
            if name in shapes
            else []
        )
        return seen.kind == "bool" or kinds in (["bool"], ["int"])

    def _parts(self, place: Place) -> list[Place]:
        steps = _pieces_of(self._reader.paths(place.argument))
        return [place._replace(part=step) for step in steps] if steps[1:] else []

    def results(self, kind: Type, may_miss: bool) -> Iterator[tuple[Place, ...]]:
        changed = [place for place in self._inputs if self._reader.is_changed(place.argument).any()]
        if isinstance(kind, Boolean):
            yield from (
                (place,) for place in self._returned if self._width(place) == 1 and self._is_flag(place)
            )
            return
        returned = [place for place in self._returned if not self._is_flag(place)]
        if self._outputs and not self._written and (returned or changed) and not isinstance(kind, Float):
            return  # What was taken for an output is an input.
        # An input that the call happened to leave as it was may still be the output.
        wholes = self._written or changed or ([] if self._returned else self._outputs or self._inputs)
        for place in [*wholes, *returned][
            : 1 if self._written and not may_miss and not isinstance(kind, Float | Fields) else None
        ]:
            width = self._width(place)
            if width % width_of(kind) == 0 if isinstance(kind, List) else width in widths_of(kind):
                yield (place,)
        if returned and not wholes and not isinstance(kind, Float):
            yield from (
                (place,)
                for place in self._inputs[:1]
                if self._width(place) == self._width(returned[0]) == width_of(kind)
            )
        sources = [*self._written, *changed, *returned]
        has_parts = may_miss or (kind.name in (None, "euler") and not isinstance(kind, Float))
        parts = [
            part for place in sources if has_parts for part in self._parts(place) if not self._is_flag(part)
        ]
        if may_miss:
            yield from ((part,) for part in parts if self._width(part) == width_of(kind))
        elif kind.name == "euler" or isinstance(kind, Fields) or len(self._written) == width_of(kind) > 1:
            widths = [width_of(part) for _, part in parts_of(kind)]
            for pool in (sources, parts) if kind.name in (None, "euler") else (sources,):
                for chosen in permutations(pool[:_MOST_PERMUTED], len(widths)):
                    if list(map(self._width, chosen)) == widths:
                        yield chosen
            if isinstance(kind, Fields) and not kind.name:
                yield from ((*parts[1:], parts[0]) for _ in parts[:1] if len(parts) == width_of(kind) == 4)

    def misses(self, result: tuple[Place, ...]) -> list[Miss]:
        holders = [*self._returned, *self._written]
        flags = [
            own
            for place in holders
            for own in (place, *self._parts(place))
            if self._width(own) == 1 and self._is_flag(own)
        ]
        if flags:
            return [Miss("false", flags[0])]
        signs = [
            Miss("not finite", result[0]),
            *([Miss("negative", result[0])] if self._width(result[0]) == 1 else []),
        ]
        return [Miss("null"), *signs] if self._returned else signs

    def is_in_order(self, kind: Type, result: tuple[Place, ...]) -> bool:
        """Whether no name says that a part of the answer is another."""
        fields, parameters = [name for name, _ in parts_of(kind)], self._binding.function.parameters
        for field, (argument, part) in (
            zip(fields, result, strict=False) if result[1:] and kind.name != "euler" else ()
        ):
            name = part or (parameters[argument].name if argument != RETURNED else "")
            if not agree(name, field) and any(agree(name, other) for other in fields):
                return False
        return True
