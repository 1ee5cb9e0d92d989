"""Which of a library's types can hold which of the spec's values."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...backends.libraries.binding import Argument
from ...backends.libraries.bindings_file import declared_slot
from ...backends.libraries.model import VOID, Library, LibraryFunction, Parameter, Shape, Slot
from ...backends.libraries.spelling import MATRICES, parts_of, width_of, widths_of
from ...spec.model import Operation
from ...values.types import Boolean, Fields, Float, List, Tuple, Type
from .names import agree
from .words import Types, types_of_shapes, types_of_text

# Enough for the six Euler orders.
_MOST_CONSTANTS = 6
# A reader lists the likeliest kinds of array first, and a library seldom has more twins of a class than these.
_SEQUENCES_TRIED = 2
_CLASSES_TRIED = 3
# A function may hold its numbers several times over, in padded types and scratch space, and have a few flags.
_MOST_COPIES = 3
_MOST_FLAGS = 4
_HINTED_AS = {"euler": "vec3", "quat": "vec4", "quaternion": "vec4"}
# What a library uses for a value that has no class of its own.
_WITH_NO_CLASS = {"euler": {"vec3"}, "affine2": {"mat3"}, "quat": {"vec4"}}
# The types that have room for a value, though they are named for something else.
_STANDS_IN = {
    "vec4": {"quat", "quaternion", "color"},
    "vec3": {"color", "euler"},
    "mat3": {"mat4"},
    "affine2": {"mat3"},
}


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


class Holders:
    def __init__(self, library: Library, *, pads_mat3: bool = False) -> None:
        """With `pads_mat3`, each line of a 3x3 matrix in a plain array has four numbers, as a GPU wants."""
        self._array_widths = {"mat3": 3 * 4} if pads_mat3 else {}
        self._shapes = library.shapes
        self._has_pointers = library.source.is_statically_typed
        self._types = types_of_shapes(library.shapes)
        self._sequences = [
            name
            for name, shape in library.shapes.items()
            if shape.sequence
            and (not shape.item or (not self._has_pointers and is_number(library.shapes[shape.item])))
        ]

    def styles(self, function: LibraryFunction) -> list[Style]:
        """The likeliest first."""
        if all(
            own.shape and not (self._shapes[own.shape].sequence and not self._shapes[own.shape].item)
            for own in function.parameters
        ):
            return [Style()]
        flat = [
            Style(name, nested) for name in self._sequences[:_SEQUENCES_TRIED] for nested in (False, True)
        ]
        classes = [Style(choice=choice) for choice in range(_CLASSES_TRIED)]
        is_of_class = function.owner in self._types or any(
            own.shape and self._types.get(own.shape, {"float"}) != {"float"} for own in function.parameters
        )
        has_classes = any(types - {"float"} and name[:1] != "{" for name, types in self._types.items())
        return [classes[0], *flat, *classes[1:]] if is_of_class or has_classes else [*flat, *classes]

    def may_serve(self, function: LibraryFunction, operation: Operation) -> bool:
        """A quick look at the counts of numbers, where there are types."""
        shapes = [self._shapes[own.shape] for own in function.parameters if own.shape]
        if len(shapes) < len(function.parameters) or any(shape.sequence for shape in shapes):
            return True
        held = sum(len(shape.components) for shape in shapes)
        needed = sum(width_of(param.domain.type) for param in operation.params)
        return needed <= held <= _MOST_COPIES * (needed + width_of(operation.returns)) + _MOST_FLAGS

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
            width = self._array_widths.get(kind.name, width_of(kind))
            return Slot(
                style.sequence,
                (len(parts_of(kind)), *parts) if is_nested else (width,),
                self._shapes[style.sequence].item or "float",
            )
        for names in (
            {kind.name},
            _WITH_NO_CLASS.get(kind.name, set()),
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
