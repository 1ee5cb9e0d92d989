"""A library's bound functions as a backend, and their calls as the library's users would write them."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ...spec.aliasing import Alias
from ...spec.model import Spec
from ...spec.signature import Signature
from ...values.answers import Outcome, is_value
from ...values.floats import shortest_f32
from ...values.layouts import NIL, Row
from ...values.structures import show
from ...values.table import Answers, Block, Floats, Mask, Rows, Table
from ...values.types import Boolean
from ..base import Backend
from .binding import (
    RETURNED,
    AnswerReader,
    Binding,
    Piece,
    Request,
    answer_type,
    joined,
    product_topic,
    request_for,
)
from .driver import Driver, Replies
from .languages import language_named
from .model import Library, Slot
from .spelling import encode, widths_of


def with_constants_as_numbers(request: Request, binding: Binding, library: Library) -> Request:
    """Where there are types, a flag or an enum is a number like any other."""
    slots, values = list(request.slots), list(request.values)
    for index, (slot, parameter) in enumerate(zip(slots, binding.function.parameters, strict=False)):
        shape = library.shapes.get(parameter.shape or "")
        if isinstance(slot.constant, int | float) and shape and len(shape.components) == 1:
            slots[index], values[index] = Slot(shape.name), np.full((request.calls, 1), float(slot.constant))
    return Request(tuple(slots), values, request.calls)


def alias_members(binding: Binding, alias: Alias) -> list[int] | None:
    """The function's arguments that would be one object, an input first. None if they cannot be."""
    arguments, parameters = binding.arguments, binding.function.parameters
    alias = _in_library_order(binding, alias)
    members = [
        at for param in alias.arguments for at, own in enumerate(arguments) if own.pieces == (Piece(param),)
    ]
    if len(members) != len(alias.arguments) or not binding.aliasing:
        return None
    (output, part), *others = binding.result
    if alias.output:
        if others or part or output == RETURNED or not (output in members or arguments[output].is_output):
            return None
        members += [output] * (output not in members)
    elif output in members:
        return None  # The alias that names the output too makes this call.
    is_possible = len(members) > 1 and len({arguments[at].slot for at in members}) == 1
    return (
        members
        if is_possible
        and all(parameters[at].passing != "value" and not parameters[at].restrict for at in members)
        else None
    )


class BoundBackend(Backend):
    """At most one function for each operation, all of one precision."""

    def __init__(self, spec: Spec, driver: Driver, bindings: Sequence[Binding]) -> None:
        self._driver, self._library = driver, driver.library
        self.bindings: Mapping[str, Binding] = {binding.operation.id: binding for binding in bindings}
        precision = bindings[0].precision if bindings else None
        super().__init__(spec, self._library.name, self.bindings, precision)

    def call(self, signature: Signature, args: Rows, raising: Mask | None = None) -> Answers:
        return self._call(signature, args, None)

    def can_alias(self, operation_id: str, alias: Alias) -> bool:
        return alias_members(self.bindings[operation_id], alias) is not None

    def call_aliased(self, signature: Signature, args: Rows, alias: Alias) -> Answers:
        return self._call(signature, args, alias)

    def _call(self, signature: Signature, args: Rows, alias: Alias | None) -> Answers:
        binding, library = self.bindings[signature.operation.id], self._library
        blocks: list[Block[Outcome]] = []
        for places, layout, matrix in args.blocks():
            request = request_for(binding, library.shapes, layout, matrix)
            request = with_constants_as_numbers(request, binding, library)
            if alias and (members := alias_members(binding, alias)):
                request = joined(request, members, members[0])
            for replies in self._driver.call(binding.function.key, request.slots, request.rows):
                read = read_answers(binding, library, request, replies, signature)
                blocks += [(places[own], outcome, numbers) for own, outcome, numbers in read]
        return Table.of_blocks(len(args), blocks)

    def finish(self) -> str | None:
        return self._driver.finish()

    def close(self) -> None:
        self._driver.close()


def _in_library_order(binding: Binding, alias: Alias) -> Alias:
    """Where the left factor of a product applies first, each factor is in the other's place."""
    topic = product_topic(binding.operation)
    if topic and binding.spelling[topic] == "left first" and len(alias.arguments) == 1:
        return alias._replace(arguments=(1 - alias.arguments[0],))
    return alias


@np.errstate(all="ignore")
def read_answers(
    binding: Binding, library: Library, request: Request, replies: Replies, signature: Signature
) -> list[Block[Outcome]]:
    blocks = list(AnswerReader(binding, library, request, replies).blocks(signature.returns))
    if signature.precision == "f32":
        return [
            (places, outcome, numbers.astype(np.float32).astype(float)) for places, outcome, numbers in blocks
        ]
    return blocks


class CallWriter:
    """A bound function's calls and answers, in the library's language, layout and units."""

    def __init__(self, binding: Binding, library: Library) -> None:
        self._binding, self._library = binding, library
        self._language = language_named(library.source.language)
        self._signature = Signature(binding.operation, binding.precision)
        self.names = [
            own.name if own.name not in ("", "this", "self") else "it" if own.name else f"arg{index + 1}"
            for index, own in enumerate(binding.function.parameters)
        ]

    def texts(self, numbers: Floats) -> list[str]:
        def text(number: float) -> str:
            if not math.isfinite(number):
                return str(number)
            with np.errstate(over="ignore"):
                short = (
                    shortest_f32(float(np.float32(number))) if self._binding.precision == "f32" else number
                )
            return "-0.0" if not short and math.copysign(1, short) < 0 else repr(short).removesuffix(".0")

        return [text(number) for number in numbers.ravel().tolist()]

    def call(self, args: Any, alias: Alias | None = None) -> str:
        binding, library, language = self._binding, self._library, self._language
        row: Row = self._signature.read_arguments(args)
        request = request_for(binding, library.shapes, row.layout, np.array([row.numbers], float))
        members = (alias and alias_members(binding, alias)) or []
        written = {place.argument for place in binding.result}
        names = self.names
        arguments, variables = [], {}
        for index, argument in enumerate(binding.arguments):
            source = members[0] if index in members else index
            slot, shape = (
                request.slots[source],
                library.shapes.get(binding.function.parameters[index].shape or ""),
            )
            named = [
                name for name, value in (shape.choices if shape else {}).items() if value == slot.constant
            ]
            value = (
                named[0] if named else language.show_value(library, slot, self.texts(request.values[source]))
            )
            if index in members or (index in written and argument.pieces):
                variables[names[source]] = value
            arguments.append(
                names[source] if index in members or index in written or argument.is_output else value
            )
        call = language.show_call(library, binding.function, arguments)
        return call + "".join(f", where {name} = {value}" for name, value in variables.items())

    def answer(self, answer: Mapping[str, Any]) -> str | None:
        """None for an answer that is no value."""
        if "result" not in answer:
            return None
        outcome, numbers = self._signature.read_result(answer["result"])
        binding, kind = self._binding, answer_type(self._signature.returns)
        if outcome == NIL:
            return "a miss"
        if not is_value(outcome):
            return None
        if isinstance(kind, Boolean):
            return show(bool(numbers[0]))
        first, shapes = binding.result[0], self._library.shapes
        slot = (
            Slot(binding.function.returns)
            if first.argument == RETURNED
            else binding.arguments[first.argument].slot
        )
        width = (
            slot.width(shapes) if slot.shape in shapes and len(binding.result) == 1 and not first.part else 0
        )
        with np.errstate(all="ignore"):
            spelt = encode(
                kind, np.array([numbers]), binding.spelling, width if width in widths_of(kind) else None
            )
        texts = self.texts(spelt)
        if len(texts) == width > 1:
            return self._language.show_value(self._library, slot, texts)
        return texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"
