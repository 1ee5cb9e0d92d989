"""A function bound to an operation: which numbers go into each argument, and where the answer is found."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import accumulate, pairwise, product
from math import prod
from typing import NamedTuple

import numpy as np

from ...spec.model import Operation
from ...values.answers import Malformed, Outcome
from ...values.floats import Precision
from ...values.layouts import NIL, Layout, ListLayout, children, leaf_kinds
from ...values.table import Block, Floats, Mask
from ...values.types import Boolean, Fields, List, Nullable, Type
from .driver import Replies, Seen
from .model import Component, Library, LibraryFunction, Shape, Slot
from .spelling import (
    CANONICAL,
    MATRICES,
    QUATERNIONS,
    Spelling,
    decode,
    encode,
    has_wrong_last_row,
    layout_of,
    parts_of,
    topics_of,
    width_of,
    widths_of,
)

RETURNED = -1
MISSES = ("false", "null", "negative", "not finite")
# A function may normalise, in place, an argument that was a unit vector already.
_UNSEEN_CHANGE = 1e-3


class Piece(NamedTuple):
    """A parameter of the operation, or a part of one."""

    param: int
    path: tuple[int, ...] = ()
    counted: bool = False
    """Whether it is the length of that list."""


class Argument(NamedTuple):
    slot: Slot
    pieces: tuple[Piece, ...] = ()
    """What fills the slot. One with a shape and no pieces is an output."""

    @property
    def is_output(self) -> bool:
        return self.slot.shape is not None and not self.pieces


class Place(NamedTuple):
    """Where a part of the answer is after the call: in an argument or in what was returned."""

    argument: int = RETURNED
    part: str = ""
    """Such as `.distance` or `[1]`."""


class Miss(NamedTuple):
    """How a function says that there is no answer."""

    sign: str
    place: Place = Place()


@dataclass(frozen=True)
class Binding:
    key: str
    function: LibraryFunction
    operation: Operation
    arguments: tuple[Argument, ...]
    result: tuple[Place, ...] = (Place(),)
    """Their numbers, joined, are the answer's."""
    miss: Miss | None = None
    spelling: Spelling = field(default_factory=lambda: CANONICAL)
    precision: Precision = "f32"
    aliasing: bool = True
    changes_inputs: bool = False
    """Whether it may use its inputs as scratch space."""


def answer_type(returns: Type) -> Type:
    return returns.inner if isinstance(returns, Nullable) else returns


def piece_type(operation: Operation, piece: Piece) -> Type:
    kind = operation.params[piece.param].domain.type
    for step in piece.path:
        kind = parts_of(kind)[step][1]
    return kind


_topics: dict[str, list[str]] = {}


def product_topic(operation: Operation) -> str | None:
    return next((topic for topic in topics_in(operation) if topic.endswith("products")), None)


def _product_topic(operation: Operation) -> str | None:
    """The choice that says which of its two factors applies first, if the operation is such a product."""
    names = {kind.name for kind in (operation.returns, *(param.domain.type for param in operation.params))}
    if len(operation.params) != 2 or not {"*", "mul", "multiply"} & {operation.name, *operation.names}:
        return None
    if re.search("entries", operation.id):
        return None
    if len(names) == 1 and names <= set(MATRICES):
        return "matrix products"
    return "quaternion products" if names <= set(QUATERNIONS) else None


def topics_in(operation: Operation) -> list[str]:
    """The choices of spelling that bear on it."""
    if (key := operation.id + operation.fingerprint) not in _topics:
        kinds = [operation.returns, *(param.domain.type for param in operation.params)]
        found = {_product_topic(operation), *(topic for kind in kinds for topic in topics_of(kind))}
        _topics[key] = [topic for topic in CANONICAL if topic in found]
    return _topics[key]


def _piece_numbers(
    kind: Type, numbers: Floats, path: Sequence[int], spelling: Spelling, width: int | None
) -> Floats:
    if not path:
        return encode(kind, numbers, spelling, width)
    if isinstance(kind, Fields) and kind.name:
        # The fields of a plane or a box are spelt together. Those of a quaternion keep their names.
        numbers, spelling = encode(kind, numbers, spelling), CANONICAL
    kinds = [part for _, part in parts_of(kind)]
    start = sum(map(width_of, kinds[: path[0]]))
    own = numbers[:, start : start + width_of(kinds[path[0]])]
    return _piece_numbers(kinds[path[0]], own, path[1:], spelling, width)


class Request(NamedTuple):
    slots: tuple[Slot, ...]
    values: list[Floats]
    """Each slot's numbers, with a row for each call."""
    calls: int

    @property
    def rows(self) -> Floats:
        return np.hstack([np.empty((self.calls, 0)), *self.values])


def request_for(binding: Binding, shapes: Mapping[str, Shape], layout: Layout, matrix: Floats) -> Request:
    """Calls of the operation, whose arguments have one layout, as calls of the function."""
    operation, layouts = binding.operation, children(layout)
    ends = accumulate(len(leaf_kinds(each)) for each in layouts)
    columns = [matrix[:, start:end] for start, end in pairwise([0, *ends])]
    if (topic := product_topic(operation)) and binding.spelling[topic] == "left first":
        columns.reverse()
    slots, values = [], []
    for slot, pieces in binding.arguments:
        if pieces and pieces[0].counted:
            numbers = np.full((len(matrix), 1), float(len(children(layouts[pieces[0].param]))))
        elif pieces:
            kinds = [operation.params[piece.param].domain.type for piece in pieces]
            if isinstance(kinds[0], List):
                length = columns[pieces[0].param].shape[1] // replace(slot, dims=(1, *slot.dims[1:])).width(
                    shapes
                )
                slot = replace(slot, dims=(length, *slot.dims[1:]))
            width = slot.width(shapes) if len(pieces) == 1 else None
            numbers = np.hstack(
                [
                    _piece_numbers(kind, columns[piece.param], piece.path, binding.spelling, width)
                    for kind, piece in zip(kinds, pieces, strict=True)
                ]
            )
        else:
            # An output starts as something that no answer is, so that a number left unwritten shows.
            numbers = np.tile(7.25 + np.arange(slot.width(shapes)) / 2, (len(matrix), 1))
        slots.append(slot)
        values.append(numbers)
    return Request(tuple(slots), values, len(matrix))


def joined(request: Request, members: Sequence[int], source: int) -> Request:
    """The request with these slots as one object, which holds the numbers of slot `source`."""
    first, slots, values = min(members), list(request.slots), list(request.values)
    slots[first], values[first] = request.slots[source], request.values[source]
    for other in set(members) - {first}:
        slots[other], values[other] = Slot(same=first), np.empty((request.calls, 0))
    return Request(tuple(slots), values, request.calls)


@cache
def _paths_in(dims: tuple[int, ...], components: tuple[Component, ...]) -> list[str]:
    starts = ["".join(f"[{index}]" for index in indices) for indices in product(*map(range, dims))]
    return [start + component.path for start in starts for component in components]


def seen_paths(seen: Seen, declared: Slot | None, shapes: Mapping[str, Shape]) -> list[str]:
    """How each number of a value that came back is reached."""
    if seen.kind == "shape" and seen.name in shapes:
        declared = Slot(seen.name)
    if declared and declared.shape in shapes and prod(declared.dims) and declared.width(shapes) == seen.width:
        return _paths_in(declared.dims, shapes[declared.item or str(declared.shape)].components)
    if seen.kind != "array":
        return [""] * seen.width
    return [f"[{at}]{path}" for at, item in enumerate(seen.items) for path in seen_paths(item, None, shapes)]


def is_within(path: str, part: str) -> bool:
    return path.startswith(part) and (not part or path[len(part) : len(part) + 1] in ("", ".", "["))


class AnswerReader:
    """Reads the replies to one request as answers to the operation."""

    def __init__(self, binding: Binding, library: Library, request: Request, replies: Replies) -> None:
        self._binding, self.shapes = binding, library.shapes
        self._request, self._replies = request, replies

    def _holder(self, argument: int) -> int:
        same = None if argument == RETURNED else self._request.slots[argument].same
        return argument if same is None else same

    def seen(self, argument: int) -> Seen:
        return self._replies.values[self._holder(argument) + 1]

    def paths(self, argument: int) -> list[str]:
        returned = Slot(self._binding.function.returns)
        declared = returned if argument == RETURNED else self._request.slots[self._holder(argument)]
        return seen_paths(self.seen(argument), declared, self.shapes)

    def numbers(self, place: Place) -> Floats:
        whole = self._replies.numbers[:, self.seen(place.argument).columns]
        if not place.part:
            return whole
        return whole[:, [is_within(path, place.part) for path in self.paths(place.argument)]]

    def is_changed(self, argument: int) -> Mask:
        before, after = self._request.values[argument][self._replies.places], self.numbers(Place(argument))
        if before.shape != after.shape:
            return np.ones(len(after), bool)
        limit = _UNSEEN_CHANGE * np.abs(before).max(axis=1, keepdims=True, initial=1e-30)
        return np.asarray(~(np.abs(after - before) <= limit).all(axis=1))

    def _missed(self) -> Mask:
        count, miss = len(self._replies.places), self._binding.miss
        if not miss:
            return np.zeros(count, bool)
        sign = self.numbers(miss.place)
        if not sign.shape[1] or miss.sign == "null":
            return np.full(count, not sign.shape[1])
        told = {"false": sign == 0, "negative": sign < 0, "not finite": ~np.isfinite(sign)}[miss.sign]
        return np.asarray(told.all(axis=1))

    def _faults(self, kind: Type, numbers: Floats) -> Iterator[tuple[Mask, str]]:
        binding = self._binding
        yield has_wrong_last_row(kind, numbers, binding.spelling), "the matrix's last row is not 0 0 1"
        outputs = {self._holder(place.argument) for place in binding.result}
        for index, argument in enumerate(() if binding.changes_inputs else binding.arguments):
            if argument.pieces and self._holder(index) == index and index not in outputs:
                name = binding.function.parameters[index].name or f"number {index + 1}"
                yield self.is_changed(index), f"it changed its argument `{name}`, which is only an input"

    def blocks(self, returns: Type) -> Iterator[Block[Outcome]]:
        places, binding, kind = self._replies.places, self._binding, answer_type(returns)

        def without_numbers(which: Mask, outcome: Outcome) -> Iterator[Block[Outcome]]:
            if which.any():
                yield places[which], outcome, np.empty((int(which.sum()), 0))

        if self._replies.failure:
            yield from without_numbers(np.ones(len(places), bool), self._replies.failure)
            return
        left = ~self._missed()
        yield from without_numbers(~left, NIL)
        numbers = np.hstack([self.numbers(place) for place in binding.result])
        width = numbers.shape[1]
        if width % width_of(kind) if isinstance(kind, List) else width not in widths_of(kind):
            found = f"{width} numbers" if width else self.seen(binding.result[0].argument).name or "nothing"
            why = f"the answer has the wrong form: expected {width_of(kind)} numbers, found {found}"
            yield from without_numbers(left, Malformed(why, found))
            return
        for faulty, why in self._faults(kind, numbers):
            yield from without_numbers(left & faulty, Malformed(why, "(not judged)"))
            left &= ~faulty
        if left.any():
            answers = decode(kind, numbers[left], binding.spelling)
            if isinstance(kind, List):
                yield places[left], ListLayout(width // width_of(kind), layout_of(kind.item)), answers
            else:
                yield (
                    places[left],
                    layout_of(kind),
                    (answers != 0) * 1.0 if isinstance(kind, Boolean) else answers,
                )
