"""The ways in which a function's parameters could take an operation's arguments."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Literal, NamedTuple

from ...backends.libraries.binding import Argument, Piece, answer_type, piece_type
from ...backends.libraries.bindings_file import declared_slot, type_label
from ...backends.libraries.model import VOID, Library, LibraryFunction, Parameter, Shape, Slot
from ...backends.libraries.spelling import MATRICES, parts_of, width_of, widths_of
from ...spec.model import Operation
from ...values.types import Boolean, Fields, Float, List, Nullable, Tuple, Type
from .names import agree
from .words import Types, types_of_shapes, types_of_text

_MOST_ARRANGEMENTS = 160
_MOST_PERMUTED = 4
_MOST_CONSTANTS = 6
_OUTPUT_NAME = re.compile(r"_?(out|dst|dest|result|res|ret)(put|ination)?(_\w+|[A-Z0-9]\w*)?|ref")
# A library that has these the other way round says so in its parameters' names.
_ORDERED_PAIRS = [
    set(pair.split()) for pair in
    ("a b", "min max", "near far", "left right", "bottom top", "edge0 edge1", "eye target", "current target",
     "in_min in_max", "out_min out_max", "width height", "p0 p3", "p0 p2", "b c")
]  # fmt: skip
# Two operations that differ only in the order of their arguments.
_KEEPS_ORDER = re.compile(r"row_mul|scalar_(sub|div)|(sub|div)\w*_scalar")
_HINTED_AS = {"euler": "vec3", "quat": "vec4", "quaternion": "vec4"}
_STANDS_IN = {
    "vec4": {"quat", "quaternion", "color"},
    "vec3": {"color", "euler"},
    "mat3": {"mat4"},
    "affine2": {"mat3"},
}

Order = Literal["natural", "tolerated", "private"]


class Arrangement(NamedTuple):
    arguments: tuple[Argument, ...]
    borrowed: frozenset[str] = frozenset()
    """The spec's types that are passed in a type that is named for something else."""
    order: Order = "natural"
    """`natural` is what the parameters' names and order say. `tolerated` is another order that nothing speaks
    against, and `private` one that something does."""


class Style(NamedTuple):
    """What to pass where there are no types."""

    sequence: str | None = None
    """None for the library's own classes."""
    nested: bool = False
    choice: int = 0


def is_number(shape: Shape) -> bool:
    return len(shape.components) == 1 and shape.components[0].kind in ("f32", "f64")


def is_typed(parameter: Parameter) -> bool:
    return bool(parameter.shape or parameter.choices or types_of_text(parameter.hint))


class Arranger:
    def __init__(self, library: Library) -> None:
        self._shapes = library.shapes
        self._has_pointers = library.source.language in ("c", "dotnet")
        self._types = types_of_shapes(library.shapes)
        self._sequences = [
            name
            for name, shape in library.shapes.items()
            if shape.sequence
            and (not shape.item or (not self._has_pointers and is_number(library.shapes[shape.item])))
        ]
        self._found: dict[object, list[Arrangement]] = {}

    def styles(self, function: LibraryFunction) -> list[Style]:
        """The likeliest first."""
        if all(
            own.shape and not (self._shapes[own.shape].sequence and not self._shapes[own.shape].item)
            for own in function.parameters
        ):
            return [Style()]
        flat = [Style(name, nested) for name in self._sequences[:2] for nested in (False, True)]
        classes = [Style(choice=choice) for choice in range(3)]
        is_of_class = function.owner in self._types or any(
            own.shape and self._types.get(own.shape, {"float"}) != {"float"} for own in function.parameters
        )
        has_classes = any(types - {"float"} and name[:1] != "{" for name, types in self._types.items())
        return [classes[0], *flat, *classes[1:]] if is_of_class or has_classes else [*flat, *classes]

    def arrangements(
        self, function: LibraryFunction, operation: Operation, style: Style
    ) -> list[Arrangement]:
        """The natural ones first."""
        kinds = [operation.returns, *(param.domain.type for param in operation.params)]
        traits = (
            isinstance(operation.returns, Nullable),
            *re.findall("triangle|segment", operation.id),
            bool(_KEEPS_ORDER.search(operation.id)),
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
            found = list(islice(_Search(self, function, operation, style).run(), _MOST_ARRANGEMENTS))
            self._found[key] = _ranked(found, function, operation)
        return self._found[key]

    def may_serve(self, function: LibraryFunction, operation: Operation) -> bool:
        """A quick look at the counts of numbers, where there are types."""
        shapes = [self._shapes[own.shape] for own in function.parameters if own.shape]
        if len(shapes) < len(function.parameters) or any(shape.sequence for shape in shapes):
            return True
        held = sum(len(shape.components) for shape in shapes)
        needed = sum(width_of(param.domain.type) for param in operation.params)
        return needed <= held <= 3 * (needed + width_of(operation.returns)) + 4

    def holds(self, shape: Shape, kind: Type) -> bool | None:
        """True if the shape is for such a value, False if it only has room for one, None if it has not."""
        if not all(component.kind in ("f32", "f64") for component in shape.components):
            return None
        if isinstance(kind, List | Boolean) or len(shape.components) not in widths_of(kind):
            return None
        types = self._types[shape.name]
        if isinstance(kind, Float) or kind.name in types:
            return True
        if not types and isinstance(kind, Fields):
            # A type with a Center and a Radius has room for a plane, but its fields say that it is none.
            fields = {re.split(r"[.\[]", own.path[1:])[0] for own in shape.components}
            if all(re.fullmatch(r"[A-Za-z_]{3,}", own) for own in fields):
                return any(agree(own, name) for own in fields for name in kind.fields)
        if not types:
            # Fields such as Real and Imaginary, or Width and Height, have arithmetic of their own.
            has_own_meaning = all(re.fullmatch(r"\.[A-Za-z_]{2,}", own.path) for own in shape.components)
            return not (has_own_meaning and isinstance(kind, Tuple) and kind.name not in (*MATRICES, "euler"))
        is_plain_vector = types <= {"vec2", "vec3", "vec4"} and kind.name not in MATRICES
        if is_plain_vector or types & _STANDS_IN.get(kind.name or "", set()):
            return is_plain_vector and kind.name == "euler"
        return None

    def slot_for(
        self, parameter: Parameter, kind: Type, style: Style, owner: str
    ) -> tuple[Slot, bool] | None:
        """What to pass for a value, and whether that is a type for such values."""
        shape = self._shapes.get(parameter.shape or "")
        if shape and not shape.sequence:
            return None if (apt := self.holds(shape, kind)) is None else (Slot(shape.name), apt)
        if shape and shape.item:
            item = self._shapes[shape.item]
            inner = (
                kind.item if isinstance(kind, List) else kind.items[0] if isinstance(kind, Tuple) else None
            )
            if isinstance(kind, Boolean) or not (
                is_number(item) or (inner and self.holds(item, inner) is not None)
            ):
                return None
            slot = declared_slot(parameter, kind, width_of(kind), self._shapes)
            return (slot, True) if slot and (not isinstance(kind, List) or not is_number(item)) else None
        hinted = types_of_text(parameter.hint)
        if isinstance(kind, Float):
            is_array = re.search(r"rray|\[|list|tuple|equence", parameter.hint) and "|" not in parameter.hint
            return (
                (Slot("float"), True)
                if not shape and not is_array and (not hinted or "float" in hinted)
                else None
            )
        if hinted == {"float"} and re.fullmatch(r"\w+", parameter.hint) and "rray" not in parameter.hint:
            return None
        hinted -= {"float"}
        wanted = {kind.name, _HINTED_AS.get(kind.name or "")}
        if hinted and kind.name and not wanted & hinted:
            return None
        slot = self._untyped(kind, style._replace(sequence=shape.name) if shape else style, owner)
        return (slot, not hinted or kind.name in {*hinted, "euler", None}) if slot else None

    def _untyped(self, kind: Type, style: Style, owner: str) -> Slot | None:
        inner = kind.item if isinstance(kind, List) else None
        if isinstance(kind, Tuple) and not kind.name and not isinstance(kind.items[0], Float):
            inner = kind.items[0]
        if inner:
            length = len(kind.items) if isinstance(kind, Tuple) else 0
            if (
                not (item := self._untyped(inner, style, owner))
                or not self._sequences
                or (item.dims and self._shapes[str(item.shape)].item)
            ):
                return None
            plain = next((name for name in self._sequences if name in ("Array", "list")), self._sequences[0])
            return Slot(
                item.shape if item.dims and item.shape == "ndarray" else plain,
                (length, *item.dims),
                item.item or item.shape,
            )
        if isinstance(kind, Boolean) or not kind.name:
            return None
        if style.sequence:
            parts = {width_of(part) for _, part in parts_of(kind)}
            is_nested = (
                style.nested and not self._shapes[style.sequence].item and len(parts) == 1 and parts != {1}
            )
            return Slot(
                style.sequence,
                (len(parts_of(kind)), *parts) if is_nested else (width_of(kind),),
                self._shapes[style.sequence].item or "float",
            )
        for names in (
            {kind.name},
            {"euler": {"vec3"}, "affine2": {"mat3"}, "quat": {"vec4"}}.get(kind.name, set()),
        ):
            classes = [
                name
                for name, types in self._types.items()
                if names & types and self.holds(self._shapes[name], kind) is not None
            ]
            if classes:
                classes.sort(key=lambda name: name != owner)
                return Slot(classes[min(style.choice, len(classes) - 1)])
        return (
            self._untyped(kind, Style(self._sequences[0]), owner)
            if owner in self._types and self._sequences
            else None
        )

    def groups(self, parameter: Parameter, operation: Operation, owner: str) -> Iterator[Shape]:
        """The shapes that it may have which hold several of the operation's arguments, as a triangle does."""
        wanted: Types = frozenset(name for name in ("triangle", "segment") if name in operation.id)
        for name in [parameter.shape] if parameter.shape else self._types:
            shape, types = self._shapes[name], self._types.get(name, {"sequence"})
            if wanted & types or (
                parameter.shape and not types and self.holds(shape, Tuple((Float(),) * len(shape.components)))
            ):
                yield shape

    def constants(self, parameter: Parameter) -> Sequence[Slot]:
        shape = self._shapes.get(parameter.shape or "")
        values = parameter.choices or (shape and list(shape.choices.values())) or []
        if (
            not values
            and shape
            and [own.kind for own in shape.components] == ["bool"]
            and parameter.passing in ("value", "reference")
        ):
            values = [False, True]
        return [Slot(constant=value) for value in values[:_MOST_CONSTANTS]]

    def outputs(self, parameter: Parameter, answer: Type, style: Style, owner: str) -> list[Slot]:
        """What to pass if it is an output."""
        shape = self._shapes.get(parameter.shape or "")
        if parameter.passing not in ("reference", "out") or parameter.choices:
            return []
        if shape and not shape.sequence:
            return [Slot(shape.name)] if len(shape.components) > 1 or self._has_pointers else []
        kinds = [answer, *(answer.fields.values() if isinstance(answer, Fields) and not answer.name else ())]
        if self._has_pointers:
            kinds.append(Float())
        slots = (self.slot_for(parameter, kind, style, owner) for kind in kinds)
        return list(
            dict.fromkeys(
                found[0] for found in slots if found and found[0] != Slot("float") and 0 not in found[0].dims
            )
        )

    def holds_answer(self, slot: Slot, operation: Operation) -> bool | None:
        """As `holds`. Anything may hold a part of a record, or the details of a hit."""
        answer, shape = operation.returns, self._shapes.get(slot.shape or "")
        if (
            not shape
            or shape.sequence
            or not answer.name
            or len(shape.components) == 1
            or isinstance(answer, Float)
        ):
            return True
        return (
            True
            if isinstance(answer, Fields) and len(shape.components) < width_of(answer)
            else self.holds(shape, answer)
        )

    def may_answer(self, function: LibraryFunction, arguments: Sequence[Argument], answer: Type) -> bool:
        """Whether there is room for the answer, and whether what is returned could be all or part of it."""
        returned = self._shapes.get(function.returns or "")
        if function.returns is None or (returned and returned.sequence):
            return True
        outputs = [own.slot.width(self._shapes) for own in arguments if own.is_output]
        if isinstance(answer, Boolean):
            return function.returns != VOID and bool(returned and not is_number(returned))
        writable = [
            own.slot.width(self._shapes)
            for own, parameter in zip(arguments, function.parameters, strict=False)
            if own.pieces and parameter.passing == "reference"
        ]
        return sum([*outputs, *writable, len(returned.components) if returned else 0]) >= width_of(answer)


def _exact_label(kind: Type) -> str:
    return repr(kind) if isinstance(kind, Fields) and not kind.name else type_label(kind)


def piece_name(operation: Operation, piece: Piece) -> str:
    kind, name = operation.params[piece.param].domain.type, operation.params[piece.param].name
    for step in piece.path:
        name, kind = parts_of(kind)[step]
    return name


class _Search:
    """Gives each parameter in turn a part of the arguments, an output or a constant."""

    def __init__(
        self, arranger: Arranger, function: LibraryFunction, operation: Operation, style: Style
    ) -> None:
        self._arranger, self._function, self._operation, self._style = arranger, function, operation, style
        self._parameters = function.parameters
        self._answer = answer_type(operation.returns)
        is_record = isinstance(self._answer, Fields) or self._answer.name == "euler"
        self._most_outputs = (
            len(parts_of(self._answer)) + 2 if is_record else 1 + (self._answer is not operation.returns)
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
        if is_whole and self._arranger.may_answer(self._function, so_far.arguments, self._answer):
            has_output = any(own.is_output for own in so_far.arguments)
            apt = has_output or self._arranger.holds_answer(Slot(self._function.returns), self._operation)
            if apt is not None:
                yield so_far if apt else so_far._replace(borrowed=so_far.borrowed | {str(self._answer.name)})

    def _steps(
        self, so_far: Arrangement, left: tuple[Piece, ...], pending: tuple[Piece, ...]
    ) -> Iterator[tuple[Argument, bool, tuple[Piece, ...], tuple[Piece, ...]]]:
        at, arranger = len(so_far.arguments), self._arranger
        parameter, owner = self._parameters[at], self._function.owner
        is_named_output = parameter.passing == "out" or bool(_OUTPUT_NAME.fullmatch(parameter.name))
        constants = arranger.constants(parameter)
        # In C, `dest` is often an input too.
        if not constants and parameter.passing != "out" and not (is_named_output and not parameter.shape):
            yield from self._inputs(at, left, pending)
        if pending:
            return
        outputs = sum(own.is_output for own in so_far.arguments)
        is_likely = is_named_output or parameter.name in ("target", "this", "self")
        is_at_an_end = at == 0 or not left or outputs
        if outputs < self._most_outputs and (is_likely or (is_at_an_end and not parameter.optional)):
            for slot in arranger.outputs(parameter, self._answer, self._style, owner):
                apt = arranger.holds_answer(slot, self._operation)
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
            found = self._arranger.slot_for(parameter, kind, self._style, owner)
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
        for shape in () if pending or len(left) < 2 else self._arranger.groups(parameter, operation, owner):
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
            named = [own for own in siblings if agree(parameter.name, piece_name(operation, own))]
            yield from siblings if is_free else named[:1] or siblings[:1]
            return
        # A curve's `t` may come first or last.
        labels = ["t" if param.name == "t" else type_label(param.domain.type) for param in operation.params]
        for piece in left[:1] if _KEEPS_ORDER.search(operation.id) else left:
            alike = [own for own in left if labels[own.param] == labels[piece.param]]
            unclaimed = [
                own
                for own in alike
                if not any(agree(p.name, piece_name(operation, own)) for p in self._parameters)
            ]
            is_few = labels.count(labels[piece.param]) <= _MOST_PERMUTED
            if (
                is_few
                or piece in (alike[0], *unclaimed[:1])
                or agree(parameter.name, piece_name(operation, piece))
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
