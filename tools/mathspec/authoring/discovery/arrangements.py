"""The ways in which a function's parameters could take an operation's arguments."""

import re
from collections.abc import Iterator
from itertools import combinations, islice
from typing import Literal, NamedTuple

from ...backends.libraries.binding import Argument, Piece, answer_type, piece_type
from ...backends.libraries.bindings_file import type_label
from ...backends.libraries.model import LibraryFunction, Parameter, Slot
from ...backends.libraries.spelling import MATRICES, parts_of, width_of
from ...spec.model import Operation
from ...values.types import Fields, List, Nullable, Type
from .holders import Holders, Style
from .names import agree
from .traits import has_mirror

# Each arrangement costs a call, and their number grows as a factorial.
_MOST_ARRANGEMENTS = 160
_MOST_PERMUTED = 4
# Besides a record's parts, a function may give some that the operation lacks, such as skew and perspective.
_SPARE_OUTPUTS = 2
_OUTPUT_NAME = re.compile(r"_?(out|dst|dest|result|res|ret)(put|ination)?(_\w+|[A-Z0-9]\w*)?|ref")
# A library that has these the other way round says so in its parameters' names.
_ORDERED_PAIRS = [
    set(pair.split()) for pair in
    ("a b", "min max", "near far", "left right", "bottom top", "edge0 edge1", "eye target", "current target",
     "in_min in_max", "out_min out_max", "width height", "p0 p3", "p0 p2", "b c")
]  # fmt: skip
Order = Literal["natural", "tolerated", "private"]


class Arrangement(NamedTuple):
    arguments: tuple[Argument, ...]
    borrowed: frozenset[str] = frozenset()
    """The spec's types that are passed in a type that is named for something else."""
    order: Order = "natural"
    """`natural` is what the parameters' names and order say. `tolerated` is another order that nothing speaks
    against, and `private` one that something does."""

    @property
    def parts_passed(self) -> int:
        """How many parts of values, such as a vector's x, are passed by themselves."""
        return sum(bool(piece.path) for own in self.arguments for piece in own.pieces)


class Arranger:
    def __init__(self, holders: Holders) -> None:
        self._holders = holders
        self._found: dict[object, list[Arrangement]] = {}

    def arrangements(
        self, function: LibraryFunction, operation: Operation, style: Style
    ) -> list[Arrangement]:
        """The natural ones first."""
        kinds = [operation.returns, *(param.domain.type for param in operation.params)]
        traits = (
            isinstance(operation.returns, Nullable),
            *re.findall("triangle|segment", operation.id),
            has_mirror(operation),
        )
        key = (
            function.parameters,
            function.returns,
            function.owner,
            style,
            *map(_exact_label, kinds),
            *operation.argument_names,
            traits,
        )
        if key not in self._found:
            found = list(islice(_Search(self._holders, function, operation, style).run(), _MOST_ARRANGEMENTS))
            self._found[key] = _ranked(found, function, operation)
        return self._found[key]


def _exact_label(kind: Type) -> str:
    return repr(kind) if isinstance(kind, Fields) and not kind.name else type_label(kind)


def _piece_name(operation: Operation, piece: Piece) -> str:
    kind, name = operation.params[piece.param].domain.type, operation.params[piece.param].name
    for step in piece.path:
        name, kind = parts_of(kind)[step]
    return name


class _Search:
    """Gives each parameter in turn a part of the arguments, an output or a constant."""

    def __init__(
        self, holders: Holders, function: LibraryFunction, operation: Operation, style: Style
    ) -> None:
        self._holders, self._function, self._operation, self._style = holders, function, operation, style
        self._parameters = function.parameters
        self._answer = answer_type(operation.returns)
        is_record = isinstance(self._answer, Fields) or self._answer.name == "euler"
        self._most_outputs = (
            len(parts_of(self._answer)) + _SPARE_OUTPUTS
            if is_record
            else 1 + (self._answer is not operation.returns)
        )

    def run(self) -> Iterator[Arrangement]:
        return self._from(Arrangement(()), tuple(map(Piece, range(len(self._operation.params)))), ())

    def _from(
        self, so_far: Arrangement, left: tuple[Piece, ...], pending: tuple[Piece, ...]
    ) -> Iterator[Arrangement]:
        """`pending` is the rest of a value that is being passed in parts."""
        at = len(so_far.arguments)
        if at < len(self._parameters):
            for argument, is_apt, now_left, now_pending in self._steps(so_far, left, pending):
                held = piece_type(self._operation, argument.pieces[0]) if argument.pieces else self._answer
                kind = None if is_apt else held.name
                borrowed = so_far.borrowed | {kind} if kind else so_far.borrowed
                yield from self._from(
                    Arrangement((*so_far.arguments, argument), borrowed), now_left, now_pending
                )
        is_whole = not left and not pending and all(own.optional for own in self._parameters[at : at + 1])
        if is_whole and self._holders.may_answer(self._function, so_far.arguments, self._answer):
            has_output = any(own.is_output for own in so_far.arguments)
            apt = has_output or self._holders.holds_answer(Slot(self._function.returns), self._operation)
            if apt is not None:
                yield so_far if apt else so_far._replace(borrowed=so_far.borrowed | {str(self._answer.name)})

    def _steps(
        self, so_far: Arrangement, left: tuple[Piece, ...], pending: tuple[Piece, ...]
    ) -> Iterator[tuple[Argument, bool, tuple[Piece, ...], tuple[Piece, ...]]]:
        at, holders = len(so_far.arguments), self._holders
        parameter, owner = self._parameters[at], self._function.owner
        is_named_output = parameter.passing == "out" or bool(_OUTPUT_NAME.fullmatch(parameter.name))
        constants = holders.constants(parameter)
        # In C, `dest` is often an input too.
        if not constants and parameter.passing != "out" and not (is_named_output and not parameter.shape):
            yield from self._inputs(at, left, pending)
        if pending:
            return
        outputs = sum(own.is_output for own in so_far.arguments)
        is_likely = is_named_output or parameter.name in ("target", "this", "self")
        is_at_an_end = at == 0 or not left or outputs
        if outputs < self._most_outputs and (is_likely or (is_at_an_end and not parameter.optional)):
            for slot in holders.outputs(parameter, self._answer, self._style, owner):
                apt = holders.holds_answer(slot, self._operation)
                if apt is not None:
                    yield Argument(slot), apt, left, ()
        if not (parameter.optional and not left and len(constants) == 1):
            yield from ((Argument(slot), True, left, ()) for slot in constants)
        lists = [
            index for index, param in enumerate(self._operation.params) if isinstance(param.domain.type, List)
        ]
        if (
            lists
            and parameter.shape
            and not constants
            and re.search(r"int|size|long|unsigned", parameter.shape)
        ):
            yield Argument(Slot(parameter.shape), (Piece(lists[0], counted=True),)), True, left, ()

    def _inputs(
        self, at: int, left: tuple[Piece, ...], pending: tuple[Piece, ...]
    ) -> Iterator[tuple[Argument, bool, tuple[Piece, ...], tuple[Piece, ...]]]:
        parameter, operation, owner = self._parameters[at], self._operation, self._function.owner
        for piece in self._next_pieces(parameter, left, pending):
            kind = piece_type(operation, piece)
            now_left, now_pending = (tuple(own for own in each if own != piece) for each in (left, pending))
            found = self._holders.slot_for(parameter, kind, self._style, owner)
            # Any function of 4x4 matrices would pass for one of the 3x3 matrices in their corners.
            if found and (found[1] or kind.name != "mat3"):
                yield Argument(found[0], (piece,)), found[1], now_left, now_pending
            parts = tuple(piece._replace(path=(*piece.path, index)) for index in range(len(parts_of(kind))))
            room = len(self._parameters) - at - len(now_pending) - bool(now_left)
            if (
                0 < len(parts) <= room
                and kind.name not in MATRICES
                and parameter.name
                and parameter.name not in ("this", "self")
            ):
                yield from self._inputs(at, now_left, parts + now_pending)
        for shape in () if pending or len(left) < 2 else self._holders.groups(parameter, operation, owner):
            for start, end in combinations(range(len(left) + 1), 2):
                run = left[start:end]
                kinds = [piece_type(operation, piece) for piece in run]
                is_alike = len(set(map(type_label, kinds))) == 1 and "".join(
                    operation.params[piece.param].name for piece in run
                ) in ("ab", "abc", "cd")
                if run[1:] and is_alike and sum(map(width_of, kinds)) == len(shape.components):
                    yield Argument(Slot(shape.name), run), True, left[:start] + left[end:], ()

    def _next_pieces(
        self, parameter: Parameter, left: tuple[Piece, ...], pending: tuple[Piece, ...]
    ) -> Iterator[Piece]:
        operation = self._operation
        if pending:
            siblings = [own for own in pending if own.path[:-1] == pending[0].path[:-1]]
            whole = piece_type(operation, pending[0]._replace(path=pending[0].path[:-1]))
            is_free = whole.name == "euler" or (
                isinstance(whole, Fields) and len(set(map(type_label, whole.fields.values()))) > 1
            )
            named = [own for own in siblings if agree(parameter.name, _piece_name(operation, own))]
            yield from siblings if is_free else named[:1] or siblings[:1]
            return
        # A curve's `t` may come first or last.
        labels = ["t" if param.name == "t" else type_label(param.domain.type) for param in operation.params]
        for piece in left[:1] if has_mirror(operation) else left:
            alike = [own for own in left if labels[own.param] == labels[piece.param]]
            unclaimed = [
                own
                for own in alike
                if not any(agree(p.name, _piece_name(operation, own)) for p in self._parameters)
            ]
            is_few = labels.count(labels[piece.param]) <= _MOST_PERMUTED
            if (
                is_few
                or piece in (alike[0], *unclaimed[:1])
                or agree(parameter.name, _piece_name(operation, piece))
            ):
                yield piece


def _ranked(found: list[Arrangement], function: LibraryFunction, operation: Operation) -> list[Arrangement]:
    labels = [type_label(param.domain.type) for param in operation.params]
    names = operation.argument_names

    def agreeing(arrangement: Arrangement) -> set[int]:
        return {
            own.pieces[0].param
            for own, parameter in zip(arrangement.arguments, function.parameters, strict=False)
            if own.pieces and not own.pieces[0].path and agree(parameter.name, names[own.pieces[0].param])
        }

    def alike_agreeing(arrangement: Arrangement) -> int:
        return sum(labels.count(labels[param]) > 1 for param in agreeing(arrangement))

    best = max(map(alike_agreeing, found), default=0)

    def order(arrangement: Arrangement) -> Order:
        params = list(dict.fromkeys(piece.param for own in arrangement.arguments for piece in own.pieces))
        # What a function adds to, it takes where its output is.
        named = agreeing(arrangement) | {
            own.pieces[0].param
            for own, parameter in zip(arrangement.arguments, function.parameters, strict=False)
            if own.pieces and names[2:] and _OUTPUT_NAME.fullmatch(parameter.name)
        }
        swapped = [(a, b) for a, b in combinations(params, 2) if a > b and labels[a] == labels[b]]
        unexplained = [(a, b) for a, b in swapped if a not in named and b not in named]
        if any(
            labels.count(labels[a]) == 2 or {names[a], names[b]} in _ORDERED_PAIRS for a, b in unexplained
        ):
            is_curve = "tangent0" in names and next(own for own in params if names[own] != "t") == 0
            return "tolerated" if is_curve else "private"
        if alike_agreeing(arrangement) < best:
            return "private" if swapped or alike_agreeing(arrangement) < best - 1 else "tolerated"
        return "tolerated" if unexplained else "natural"

    ordered = [arrangement._replace(order=order(arrangement)) for arrangement in found]
    return sorted(ordered, key=lambda own: (own.order != "natural", -len(agreeing(own))))
