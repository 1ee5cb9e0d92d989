"""What a library's function really gives: on an example, and on the calls for which nothing is promised."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import Any, NamedTuple, Self

import numpy as np

from ..backends.libraries.backend import CallWriter, with_constants_as_numbers
from ..backends.libraries.binding import (
    RETURNED,
    AnswerReader,
    Binding,
    Place,
    Request,
    request_for,
    topics_in,
)
from ..backends.libraries.driver import Driver, Replies
from ..backends.libraries.languages import language_named
from ..backends.libraries.model import Slot
from ..cases import oracle_for
from ..cases.oracle import Oracle
from ..spec.model import Operation
from ..values.answers import Raised, to_answer
from ..values.layouts import Row, rebuild
from ..values.types import Float
from .library import BoundLibrary

_MOST_OPEN_CALLS = 4
_PATIENCE = 3.0
"""In seconds, for one call."""


class Observation(NamedTuple):
    call: str
    outcome: str
    """Such as "returns false, and leaves out as it was"."""
    occasion: str = ""
    """What is special about the call."""
    right: str | None = None
    """The right answer of an example, where it has just one."""


def _zeroed(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _zeroed(part) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_zeroed, value))
    return 0.0 if isinstance(value, float) else value


def _degenerate(operation: Operation, args: list[Any], names: list[str]) -> Iterator[tuple[list[Any], str]]:
    """An ordinary call with an argument made zero, or with two made equal."""
    kinds = [param.domain.type for param in operation.params]
    if len(kinds) != len(args):
        return
    # Vectors and matrices come before plain numbers.
    for at in sorted(range(len(args)), key=lambda at: isinstance(kinds[at], Float)):
        yield [*args[:at], _zeroed(args[at]), *args[at + 1 :]], f"`{names[at]}` is zero."
    for first, second in combinations(range(len(args)), 2):
        if operation.params[first].domain.name == operation.params[second].domain.name:
            equal = [*args[:second], args[first], *args[second + 1 :]]
            yield equal, f"`{names[first]}` and `{names[second]}` are equal."


def own_names(binding: Binding) -> list[str]:
    """What the function calls each of the operation's parameters, where one argument is just that."""
    names = [param.name for param in binding.operation.params]
    for argument, parameter in zip(binding.arguments, binding.function.parameters, strict=False):
        if len(pieces := argument.pieces) == 1 and not (pieces[0].path or pieces[0].counted):
            names[pieces[0].param] = parameter.name or names[pieces[0].param]
    is_swapped = any(
        binding.spelling[topic] == "left first"
        for topic in topics_in(binding.operation)
        if "products" in topic
    )
    return names[::-1] if is_swapped else names


class Observer:
    """Its calls may crash or hang, so it has a driver of its own, which it replaces after each that does."""

    def __init__(self, library: BoundLibrary) -> None:
        self._library, self._model = library, library.model
        self._language = language_named(library.model.source.language)
        self._driver: Driver | None = None
        self._returning: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._driver:
            self._driver.close()
        self._driver = None

    def _oracle(self, binding: Binding) -> Oracle:
        precision = binding.operation.precision_for(binding.precision)
        return oracle_for(self._library.suite, binding.operation.id, "core", precision)

    def example(self, binding: Binding) -> Observation | None:
        oracle, operation = self._oracle(binding), binding.operation
        for example in operation.examples:
            if (case := oracle.case(oracle.signature.read_arguments(example.args))) and case.alternatives:
                is_free = any(operation.rule(name).free for name in case.rules)
                right = {} if is_free else to_answer(*case.alternatives[0].answer)
                seen = self._observe(binding, case.args, example.says or "")
                return seen._replace(right=CallWriter(binding, self._model).answer(right))
        return None

    def open_calls(self, binding: Binding) -> list[Observation]:
        found = islice(self._open_calls(binding), _MOST_OPEN_CALLS)
        return [self._observe(binding, row, occasion) for row, occasion in found]

    def _open_calls(self, binding: Binding) -> Iterator[tuple[Row, str]]:
        oracle, operation, tried = self._oracle(binding), binding.operation, []
        read = oracle.signature.read_arguments
        calls = [(example.args, "") for example in operation.examples if example.answer is None]
        if ordinary := next((example for example in operation.examples if example.answer), None):
            calls += _degenerate(operation, list(rebuild(*read(ordinary.args))), own_names(binding))
        for args, occasion in calls:
            if (row := read(args)) not in tried and not ((case := oracle.case(row)) and case.alternatives):
                tried.append(row)
                yield row, occasion or (operation.rule(case.rules[0]).says if case else "")

    def _observe(self, binding: Binding, row: Row, occasion: str) -> Observation:
        model, writer = self._model, CallWriter(binding, self._model)
        request = request_for(binding, model.shapes, row.layout, np.array([row.numbers], float))
        request = with_constants_as_numbers(request, binding, model)
        patience = min(self._library.settings.timeout, _PATIENCE)
        self._driver = self._driver or Driver(model, patience)
        [replies] = self._driver.call(binding.function.key, request.slots, request.rows)
        if not replies.failure:
            outcome = ", and ".join(self._effects(binding, request, replies, writer)) or "gives nothing"
        elif isinstance(replies.failure, Raised):
            outcome = f"raises `{(replies.failure.message or replies.failure.kind).replace('`', chr(39))}`"
        else:
            self.__exit__()
            hangs = "no answer" in replies.failure.why
            outcome = f"does not return within {patience:g} s" if hangs else "crashes"
        return Observation(writer.call(rebuild(*row)), outcome, occasion)

    def _effects(
        self, binding: Binding, request: Request, replies: Replies, writer: CallWriter
    ) -> Iterator[str]:
        reader = AnswerReader(binding, self._model, request, replies)
        told = {place.argument for place in binding.result}
        returned = reader.seen(RETURNED)
        if returned.width:
            self._returning.add(binding.key)
        # A function that fills an output often returns it too, which says nothing more.
        if RETURNED in told or (binding.key in self._returning and returned.width <= 1):
            yield f"returns `{self._shown(reader, RETURNED, Slot(binding.function.returns), writer)}`"
        for at in sorted(told - {RETURNED}):
            name, before = writer.names[at], request.values[at]
            if np.array_equal(reader.numbers(Place(at)), before):
                yield f"leaves `{name}` as it was"
            else:
                yield f"sets `{name}` to `{self._shown(reader, at, request.slots[at], writer)}`"

    def _shown(self, reader: AnswerReader, at: int, slot: Slot, writer: CallWriter) -> str:
        seen, shapes, numbers = reader.seen(at), self._model.shapes, reader.numbers(Place(at))
        if not seen.width:
            return seen.name or ("None" if self._model.source.language == "python" else "null")
        if seen.kind == "bool":
            return (
                str(bool(numbers[0, 0]))
                if self._model.source.language == "python"
                else str(bool(numbers[0, 0])).lower()
            )
        texts, slot = writer.texts(numbers), Slot(seen.name) if seen.kind == "shape" else slot
        if slot.shape in shapes and slot.width(shapes) == len(texts) > 1:
            return self._language.show_value(self._model, slot, texts)
        return texts[0] if seen.kind == "number" else f"[{', '.join(texts)}]"
