"""An ordinary call that is easy to read, for an operation whose spec shows none."""

import random
from collections.abc import Iterator
from itertools import cycle
from typing import Any

from ...cases.case import Case
from ...cases.inputs import Drawer
from ...cases.oracle import Oracle
from ...spec.model import Operation, Spec
from ...values import types
from ...values.answers import is_value
from ...values.layouts import to_json
from ...values.structures import map_floats, show

# For each attempt: the numbers of vectors and lists, and those of arguments that are one float.
_NUMBERS = [
    ((3, 4, 2, 1, 5, 6, 8), (0.5, 2, 3, 1.5)),
    ((3, 4, 2, 1, 5, 6, 8), (2, 3, 0.5)),
    ((0.5, 0.25, 0.75, 0.125), (0.25, 0.5, 0.75)),
]
_DRAWS = 100
# Rotations and rigid transforms lie in every domain of matrices.
_MATRICES = {2: [[0.6, -0.8], [0.8, 0.6]], 3: [[0.6, -0.8, 3], [0.8, 0.6, 4], [0, 0, 1]]}
_QUATERNIONS = ([0, 0.6, 0, 0.8], [0.6, 0, 0, 0.8])


def is_ordinary(operation: Operation, args: list[Any], case: Case | None) -> bool:
    """Whether the call has a value that comes from the formula, and not from a rule for a special case."""
    if not (case and case.alternatives and is_value(case.alternatives[0].outcome)) or [] in args:
        return False
    return not any(rule.decides and rule.when for rule in map(operation.rule, case.rules))


def ordinary_call(spec: Spec, oracle: Oracle) -> list[Any] | None:
    operation, signature = oracle.operation, oracle.signature
    for args in _candidates(spec, oracle):
        try:
            row = signature.read_arguments(args)
        except ValueError:
            continue
        if is_ordinary(operation, args, oracle.case(row)):
            return args
    return None


def _candidates(spec: Spec, oracle: Oracle) -> Iterator[list[Any]]:
    """Calls made up from the types, then the shortest that the domains draw."""
    operation = oracle.operation
    for parts, scalars in _NUMBERS:
        maker = _Maker(parts, scalars)
        yield oracle.signature.spread([maker.argument(param.domain.type) for param in operation.params])
    drawer = Drawer(spec, operation, "core", operation.precision, random.Random(0).random)
    drawn = [to_json(*drawer.call(drawer.situation(turn))) for turn in range(_DRAWS)]
    rounded = [map_floats(args, lambda number: float(f"{number:.2g}")) for args in drawn]
    yield from sorted(map(list, rounded), key=lambda args: len(show(args)))
    yield from sorted(drawn, key=lambda args: len(show(args)))


class _Maker:
    def __init__(self, parts: tuple[float, ...], scalars: tuple[float, ...]) -> None:
        self._parts, self._scalars = cycle(parts), cycle(scalars)
        self._integers, self._quaternions = cycle((2, 5, 3, 7, 4)), cycle(_QUATERNIONS)

    def argument(self, kind: types.Type) -> Any:
        return next(self._scalars) if isinstance(kind, types.Float) else self._value(kind)

    def _value(self, kind: types.Type) -> Any:
        match kind:
            case types.Tuple(items, either_sign=True) if len(items) == len(_QUATERNIONS[0]):
                return next(self._quaternions)
            case types.Tuple((types.Tuple(row), *rest)) if len(row) == len(rest) + 1 in _MATRICES:
                return _MATRICES[len(row)]
            case types.Tuple(items):
                return list(map(self._value, items))
            case types.List(item):
                return [self._value(item) for _ in range(3)]
            case types.Nullable(inner):
                return self._value(inner)
            case types.Fields(fields, optional):
                return {name: self._value(part) for name, part in fields.items() if name not in optional}
            case types.Kinds(kinds):
                name = list(kinds)[-1]
                return self._value(kinds[name]) | {"kind": name}
            case types.Integer():
                return next(self._integers)
            case types.Boolean():
                return True
            case types.String():
                return "a"
        return next(self._parts)
