"""Making a fault into a function that a backend could hold."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from ...spec.signature import Signature
from ...spec.suite import Suite
from ...values.answers import Raised
from ...values.floats import Level
from ...values.layouts import rebuild
from ...values.structures import Vec, map_floats, plain
from .catalogue import Fault, Formula, load_catalogue

_EXCEPTIONS = {"invalid_argument": ValueError, "out_of_range": IndexError, "runtime_error": RuntimeError}


class Right:
    """An operation done rightly, for a fault to build on. It takes one value for each parameter."""

    def __init__(
        self,
        suite: Suite,
        signature: Signature,
        level: Level,
        on_reference: Callable[[], None] = lambda: None,
    ) -> None:
        self.id = signature.operation.id
        self.precision = signature.precision
        self._signature = signature
        sound = load_catalogue(suite).sound.get(self.id)
        self.is_reference = sound is None
        self._function = sound or _reference(suite, signature, level)
        self._on_reference = on_reference

    def __call__(self, *values: Any) -> Any:
        if self.is_reference:
            self._on_reference()
        args = self._signature.spread(values)
        while args and args[-1] is None and self._signature.operation.params[-1].optional:
            args.pop()
        return map_floats(self._function(*args), float)

    def gather(self, args: Sequence[Any]) -> list[Any]:
        """A call's arguments as one value for each parameter: vectors are `Vec`, and what is left out is None."""
        rest = iter(args)
        return [
            Vec(islice(rest, len(param.spread))) if param.spread else next(rest, None)
            for param in self._signature.operation.params
        ]


def _reference(suite: Suite, signature: Signature, level: Level) -> Formula:
    from ...cases.oracle import answering_oracle  # mpmath loads only when it is needed

    oracle = answering_oracle(suite, signature.operation, level, signature.precision)

    def answer(*args: Any) -> Any:
        row = signature.read_arguments(plain(args))
        case = oracle.case_within_domain(row, rebuild(*row), 0)
        if not case or not case.alternatives:
            raise ArithmeticError("the spec gives this call no answer")
        right = case.alternatives[0].answer
        if isinstance(right.outcome, Raised):
            raise _EXCEPTIONS.get(right.outcome.kind, ArithmeticError)(right.outcome.kind)
        return right.value

    return answer


def wrongly(fault: Fault, right: Right, size: float | None = None) -> Formula:
    """The fault as a function of one value for each parameter, at this size or else at its typical one."""
    if not fault.size:
        return lambda *values: fault.formula(right, *values)
    chosen, zone = fault.size.typical if size is None else size, fault.zone
    if not zone:
        return lambda *values: fault.formula(right, *values, chosen)
    return lambda *values: fault.formula(right, *values) if zone(*values) < chosen else right(*values)


def planted(fault: Fault, right: Right) -> Formula:
    """The fault as a function of a call's arguments."""
    formula = wrongly(fault, right)
    return lambda *args: formula(*right.gather(map_floats(list(args), float)))
