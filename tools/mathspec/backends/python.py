"""A backend made of Python functions, called one call at a time or in batches."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from functools import wraps
from typing import Any

import numpy as np

from ..spec.aliasing import OUTPUT, Alias
from ..spec.model import Spec
from ..spec.signature import MAX_ERROR_CHARACTERS, Signature
from ..spec.suite import describe_exception
from ..values.answers import Answer, Declined, Outcome, Raised, Unanswered
from ..values.arrays import calls_of, from_arrays, split_answer, to_arrays
from ..values.layouts import Layout
from ..values.table import Answers, Block, Indices, Mask, Rows, Table
from .base import Backend, Unsupported, batch_lengths, cut
from .functions import find_functions, misspelt_functions

_ERROR_KINDS = (
    (ValueError, "invalid_argument"),
    (IndexError, "out_of_range"),
    (RuntimeError, "runtime_error"),
)
_ACCIDENTS = (NotImplementedError, RecursionError)


def _error(raised: BaseException) -> Raised | Declined:
    if isinstance(raised, Unsupported):
        return Declined(str(raised)[:MAX_ERROR_CHARACTERS])
    kinds = (
        name for kind, name in _ERROR_KINDS if isinstance(raised, kind) and not isinstance(raised, _ACCIDENTS)
    )
    return Raised(next(kinds, type(raised).__name__), describe_exception(raised))


def _parameter(function: Callable[..., Any], name: str) -> inspect.Parameter | None:
    with suppress(TypeError, ValueError):
        return inspect.signature(function).parameters.get(name)
    return None


def _takes_count(function: Callable[..., Any]) -> bool:
    count = _parameter(function, "count")
    return count is not None and count.kind is count.KEYWORD_ONLY


def _aliased(function: Callable[..., Any], alias: Alias) -> Callable[..., Any]:
    @wraps(function)
    def call(*args: Any, **keywords: Any) -> Any:
        one = args[alias.arguments[0]]
        given = [one if place in alias.arguments else arg for place, arg in enumerate(args)]
        return function(*given, **keywords, **({OUTPUT: one} if alias.output else {}))

    return call


def _blocks(places: Indices, rows: list[Answer]) -> list[Block[Outcome]]:
    return [(places[within], layout, matrix) for within, layout, matrix in Table.of(rows).blocks()]


class PythonBackend(Backend):
    def __init__(self, spec: Spec, owner: Any, label: str) -> None:
        self._functions = find_functions(owner, spec, label)
        name = getattr(owner, "name", None)
        declared = getattr(owner, "precision", None), getattr(owner, "allow", None)
        super().__init__(spec, name if isinstance(name, str) else label, self._functions, *declared)
        self.hints = [f"{self.name}: {hint}" for hint in misspelt_functions(owner, spec, self._functions)]
        self.warnings += self.hints
        self.batch = getattr(owner, "batch", False) is True
        self.aliases = getattr(owner, "alias", False) is True
        self._counted: dict[str, bool] = {}

    def can_alias(self, operation_id: str, alias: Alias) -> bool:
        return self.aliases and not (alias.output and not _parameter(self._functions[operation_id], OUTPUT))

    def call_aliased(self, signature: Signature, args: Rows, alias: Alias) -> Answers:
        if not self.can_alias(known := signature.operation.id, alias):
            return Table.of([Answer(Declined(f"it has no `{OUTPUT}` parameter"), [])] * len(args))
        aliased = copy(self)
        aliased._functions = {known: _aliased(self._functions[known], alias)}
        return aliased.call(signature, args)

    def call_one(self, signature: Signature, args: list[Any]) -> Answer:
        try:
            return signature.read_result(self._functions[signature.operation.id](*args))
        except (Exception, SystemExit) as raised:
            return Answer(_error(raised), [])

    def call(self, signature: Signature, args: Rows, raising: Mask | None = None) -> Answers:
        return self.call_in_batches(signature, args, raising, batch_lengths())

    def call_in_batches(
        self, signature: Signature, args: Rows, raising: Mask | None, lengths: Iterator[int]
    ) -> Answers:
        if not self.batch:
            return Table.of([self.call_one(signature, call) for call in calls_of(args)])
        if (counted := self._counted.get(op := signature.operation.id)) is None:
            counted = self._counted[op] = _takes_count(self._functions[op])
        blocks: list[Block[Outcome]] = []
        for places, layout, matrix in args.blocks():
            # One exception would end a whole batch, so a call that should raise goes alone. So does every
            # call when nothing would tell the function how many there are.
            alone = np.zeros(len(places), bool) if raising is None else raising[places]
            if not counted and not matrix.shape[1]:
                alone |= not any(isinstance(array, np.ndarray) for array in to_arrays(layout, matrix[:1]))
            together = np.flatnonzero(~alone)
            for part in [
                *(together[part] for part in cut(len(together), lengths)),
                *np.flatnonzero(alone)[:, None],
            ]:
                blocks += self._call_batch(signature, (places[part], layout, matrix[part]), counted)
        return Table.of_blocks(len(args), blocks)

    def _call_batch(self, signature: Signature, block: Block[Layout], counted: bool) -> list[Block[Outcome]]:
        places, layout, matrix = block
        count, nothing = len(places), np.empty((len(places), 0))
        try:
            answer = self._functions[signature.operation.id](
                *to_arrays(layout, matrix), **({"count": count} if counted else {})
            )
        except (Exception, SystemExit) as raised:
            return (
                [(places, _error(raised), nothing)]
                if count == 1
                else self._call_apart(signature, block, counted, raised)
            )
        if whole := from_arrays(signature.returns, answer, count):
            return [(places, *whole)]
        try:
            return _blocks(places, [signature.read_result(each) for each in split_answer(answer, count)])
        except ValueError as error:
            return [(places, Unanswered(str(error), alone=count == 1), nothing)]

    def _call_apart(
        self, signature: Signature, block: Block[Layout], counted: bool, raised: BaseException
    ) -> list[Block[Outcome]]:
        """Repeat a batch that raised, one call at a time, so that only the calls at fault fail."""
        places, layout, matrix = block
        singles: list[Block[Outcome]] = []
        for row in range(len(places)):
            singles += self._call_batch(
                signature, (places[row : row + 1], layout, matrix[row : row + 1]), counted
            )
        # A batch that was declined for its length, say, is no fault.
        if not isinstance(raised, Unsupported) and not any(
            isinstance(answer, Raised | Declined) for _, answer, _ in singles
        ):
            why = (
                f"a batch of {len(places)} calls raised, but no call alone does: {describe_exception(raised)}"
            )
            singles[0] = places[:1], Unanswered(why, alone=False), np.empty((1, 0))
        return singles
