"""Whether a call is inside a level's domain."""

from collections.abc import Callable
from typing import Any

from ..arithmetic.evaluator import Evaluator, Scope
from ..arithmetic.functions import constants, for_floats
from ..spec.model import Limits, Operation, Spec
from ..values.floats import Level, Precision


def float_evaluator(spec: Spec, level: Level, precision: Precision) -> Evaluator:
    return Evaluator(
        float, for_floats(precision).__getitem__, constants(level, precision, float), spec.functions
    )


class Membership:
    def __init__(self, spec: Spec, operation: Operation, level: Level, precision: Precision) -> None:
        core, strict = float_evaluator(spec, "core", precision), float_evaluator(spec, "strict", precision)

        def test(limits: Limits) -> Callable[[Scope], Any]:
            in_core = core.compile(limits.core)
            if level == "core":
                return in_core
            in_strict = strict.compile(limits.strict or limits.core)
            return lambda scope: in_strict(scope) or in_core(scope)

        self._params = [(param, test(param.domain.limits)) for param in operation.params]
        self._whole = operation.limits and (operation.limits.says, test(operation.limits))

    def broken_limit(self, bound: dict[str, Any]) -> str | None:
        """The first limit that the call breaks, in words."""
        scope = Scope({}, {})
        for param, test in self._params:
            scope["value"] = value = bound[param.name]
            if value is not None and not test(scope):
                return f"`{', '.join(param.spread) or param.name}`: {param.domain.limits.says}"
        return self._whole[0] if self._whole and not self._whole[1](Scope(bound, {})) else None

    def holds(self, bound: dict[str, Any]) -> bool:
        return self.broken_limit(bound) is None
