"""An operation's arguments and answer in one precision: reading them, and naming them for expressions."""

import reprlib
from typing import Any

from ..values.answers import Answer, Declined, Malformed, Raised, Unanswered
from ..values.floats import Precision
from ..values.layouts import Row, TupleLayout, rebuild
from ..values.structures import Vec
from ..values.types import List, Mismatch, Nullable, Tuple, Type
from .model import Operation

MAX_ERROR_CHARACTERS = 2000


class Signature:
    def __init__(self, operation: Operation, precision: Precision) -> None:
        self.operation = operation
        self.precision = precision
        self.returns = operation.returns.at(precision)
        self._names = operation.argument_names
        self._types: list[Type] = []
        self._defaults: dict[str, Any] = {}
        self._fewest = 0
        for param in operation.params:
            kind = param.domain.type.at(precision)
            if param.spread and isinstance(kind, Tuple):
                self._types += kind.items
            else:
                self._types.append(Nullable(kind) if param.nullable or param.optional else kind)
            if not param.optional and not param.nullable:
                self._fewest = len(self._types)
            if param.default is not None:
                numbers: list[float] = []
                self._defaults[param.name] = rebuild(kind.read(param.default, numbers), numbers)

    def read_arguments(self, args: Any) -> Row:
        """The arguments as a row of a table. Raises ValueError, with the cause, if they do not fit."""
        args = [] if args is None or args == {} else args
        if not isinstance(args, list | tuple) or not self._fewest <= len(args) <= len(self._types):
            count = (
                len(self._types)
                if self._fewest == len(self._types)
                else f"{self._fewest} to {len(self._types)}"
            )
            raise Mismatch(f"an array of {count} arguments ({', '.join(self._names)})", args)
        numbers: list[float] = []
        layouts = []
        for name, kind, value in zip(self._names, self._types, args, strict=False):
            try:
                layouts.append(kind.read(value, numbers))
            except Mismatch as error:
                raise ValueError(f"argument `{name}`: {error}") from None
        return Row(TupleLayout(tuple(layouts)), numbers)

    def read_result(self, value: Any) -> Answer:
        """The value as an answer, which is malformed if it is not of the type that the operation returns."""
        numbers: list[float] = []
        try:
            return Answer(self.returns.read(value, numbers), numbers)
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            return Answer(Malformed(f"the answer has the wrong form: {error}", reprlib.repr(value)), [])

    def read_answer(self, reply: dict[str, Any]) -> Answer:
        """A `{"result": ...}`, `{"error": ...}` or `{"unsupported": ...}` object as an answer."""
        if (error := reply.get("error")) is not None:
            texts = [error, reply["message"]] if reply.get("message") else [error]
            return Answer(Raised(*(str(text)[:MAX_ERROR_CHARACTERS] for text in texts)), [])
        # Beside a result the key is ignored, as it was before it had a meaning: no answer escapes the judge.
        if (why := reply.get("unsupported")) not in (None, False) and reply.get("result") is None:
            return Answer(Declined(why[:MAX_ERROR_CHARACTERS] if isinstance(why, str) else ""), [])
        if "result" in reply or isinstance(self.returns, Nullable | List):
            return self.read_result(reply.get("result"))
        return Answer(Unanswered('there is no answer: neither a "result" nor an "error" key'), [])

    def bind(self, args: Any) -> dict[str, Any]:
        """Each parameter's value by name, with defaults filled in and spread components gathered."""
        bound: dict[str, Any] = dict.fromkeys(self._names)
        bound.update(zip(self._names, args, strict=False))
        for param in self.operation.params:
            if param.spread:
                bound[param.name] = Vec([bound[name] for name in param.spread])
            elif bound[param.name] is None:
                bound[param.name] = self._defaults.get(param.name)
        return bound

    def spread(self, values: Any) -> list[Any]:
        """One value per parameter as the arguments of a call."""
        pairs = zip(self.operation.params, values, strict=False)
        return [item for param, value in pairs for item in (value if param.spread else [value])]
