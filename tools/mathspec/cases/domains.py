"""Whether a call is inside a level's domain."""

from collections.abc import Callable
from typing import Any

from ..arithmetic.evaluator import Evaluator, Scope
from ..arithmetic.functions import Functions, constants, for_claims, for_floats
from ..arithmetic.portable import on_floats
from ..spec.model import Limits, Operation, Spec
from ..spec.suite import last_opened
from ..values.floats import LEVELS, Level, Precision


def float_evaluator(
    spec: Spec, level: Level, precision: Precision, functions: Functions | None = None
) -> Evaluator:
    """Evaluates in f64, with the built-in `functions` (by default those for claims) and the suite's own."""
    built_in = functions or for_claims(precision)

    def find(name: str) -> Callable[..., Any]:
        if not (path := spec.reference_functions.get(name)):
            return built_in[name]
        return on_floats(last_opened(spec.root).reference_function(path, name))

    return Evaluator(float, find, constants(level, precision, float), spec.functions)


class Membership:
    def __init__(self, spec: Spec, operation: Operation, level: Level, precision: Precision) -> None:
        core, strict = (float_evaluator(spec, each, precision, for_floats(precision)) for each in LEVELS)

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
