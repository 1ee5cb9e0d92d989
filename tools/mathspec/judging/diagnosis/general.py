"""Causes that any operation can have, and that need no entry in a catalogue."""

import math
from collections.abc import Callable, Iterator
from itertools import combinations, permutations, product
from statistics import median
from typing import Any

from ...spec.model import Operation
from ...spec.signature import Signature
from ...values.answers import Answer, is_value
from ...values.floats import to_f32
from ...values.layouts import leaf_kinds
from ...values.structures import map_floats
from ...values.types import Float, List, Tuple, Type, dense_layout
from .catalogue import Formula
from .evidence import Call, Evidence, size_of
from .fitting import Prediction, fit
from .matching import Match
from .planting import Right

_Guess = tuple[str, str, Prediction]
"""A cause's key, its words, and what it predicts."""

_MOST_COMPONENTS = 4
_ORDINALS = ("first", "second", "third", "fourth")
_SHARED = ("degrees", "f32-inside")
"""The causes that are one and the same wherever they show. Two flipped signs are two mistakes."""


def general_matches(evidence: Evidence) -> Iterator[Match]:
    """Every general cause that fits, the plainest first."""
    for guesses in (_unchanged, _rearranged_answer, _other_arguments, _other_operation, _scaled, _narrowed):
        for key, says, predict in guesses(evidence):
            if found := fit(evidence, predict, clearly=True):
                yield Match(says, key if key in _SHARED else f"{key}:{evidence.operation.id}", found)


def _by(evidence: Evidence, formula: Formula) -> Prediction:
    return lambda call: evidence.answer(formula, call.values)


def _types(operation: Operation) -> list[Type]:
    return [param.domain.type for param in operation.params]


def _unchanged(evidence: Evidence) -> Iterator[_Guess]:
    def giving(place: int) -> Prediction:
        return _by(evidence, lambda *values: values[place])

    for place, param in enumerate(evidence.operation.params):
        yield "unchanged", f"it returned `{param.name}` unchanged", giving(place)


def _with_numbers(change: Callable[[list[float]], list[float]], width: int = 1) -> Prediction:
    """The right answer, with each run of `width` numbers changed."""

    def predict(call: Call) -> Answer:
        layout, numbers = call.right
        return Answer(
            layout, [n for at in range(0, len(numbers), width) for n in change(numbers[at : at + width])]
        )

    return predict


def _width(kind: Type) -> int:
    """How many components the answer has, or each of its entries if it is a list."""
    layout = dense_layout(kind.item if isinstance(kind, List) else kind)
    return len(leaf_kinds(layout)) if layout else 1


def _rearranged_answer(evidence: Evidence) -> Iterator[_Guess]:
    def signed(signs: tuple[int, ...]) -> Prediction:
        return _with_numbers(lambda run: [s * n for s, n in zip(signs, run, strict=True)], len(signs))

    def ordered(order: tuple[int, ...]) -> Prediction:
        return _with_numbers(lambda run: [run[place] for place in order], len(order))

    yield "sign", "the answer's sign were flipped", signed((-1,))
    if dense_layout(evidence.judge.signature.returns) == "bool":
        yield "negated", "true and false were swapped", _with_numbers(lambda run: [1 - run[0]])
    if not 1 < (width := _width(evidence.judge.signature.returns)) <= _MOST_COMPONENTS:
        return
    for signs in list(product((1, -1), repeat=width))[1:-1]:
        flipped = [_ORDINALS[place] for place, sign in enumerate(signs) if sign < 0]
        which = f"{' and '.join(flipped)} component{'s' if flipped[1:] else ''}"
        yield "sign", f"the sign of the answer's {which} were flipped", signed(signs)
    for order in list(permutations(range(width)))[1:]:
        listed = ", ".join(_ORDINALS[place] for place in order)
        yield "permuted", f"the answer's components came in the order {listed}", ordered(order)


def _with_arguments(evidence: Evidence, sources: dict[int, Callable[[Any], Any]]) -> Prediction:
    """The right answer to another call, in which each of these arguments is made from the given ones."""
    return _by(
        evidence,
        lambda *values: evidence.right(
            *(sources[i](values) if i in sources else v for i, v in enumerate(values))
        ),
    )


def _taking(place: int, change: Callable[[float], float] = float) -> Callable[[Any], Any]:
    return lambda values: map_floats(values[place], change)


def _other_arguments(evidence: Evidence) -> Iterator[_Guess]:
    types, names = _types(evidence.operation), [f"`{param.name}`" for param in evidence.operation.params]
    for i, j in combinations(range(len(types)), 2):
        if types[i] == types[j]:
            swapped = _with_arguments(evidence, {i: _taking(j), j: _taking(i)})
            yield "swapped", f"{names[i]} and {names[j]} were swapped", swapped
    for i, kind in enumerate(types):
        if isinstance(kind, Float | Tuple):
            negated = _with_arguments(evidence, {i: _taking(i, lambda number: -number)})
            yield "sign", f"the sign of {names[i]} were flipped", negated
        if isinstance(kind, Float):
            degrees = _with_arguments(evidence, {i: _taking(i, math.radians)})
            yield "degrees", f"{names[i]} were in degrees", degrees


def _other_operation(evidence: Evidence) -> Iterator[_Guess]:
    judge, own = evidence.judge, evidence.operation
    for other in judge.spec.operations.values():
        alike = other.prefix == own.prefix and other.returns == own.returns and _types(other) == _types(own)
        if alike and other is not own and not other.random and not other.draft:
            right = Right(evidence.suite, Signature(other, judge.precision), judge.level)
            yield "other-operation", f"it were {other.id}", _by(evidence, right)


def _scaled(evidence: Evidence) -> Iterator[_Guess]:
    ratios = []
    # A constant has one answer, and any answer is some multiple of the right one.
    for call in evidence.failing if evidence.operation.params else ():
        if (
            call.error < math.inf
            and is_value(call.answer.outcome)
            and (size := size_of(call.right)) > call.radius
        ):
            place = list(map(abs, call.right.numbers)).index(size)
            ratios.append(
                evidence.aligned(call.answer.numbers, call.right.numbers)[place] / call.right.numbers[place]
            )
    if not ratios or math.isclose(factor := median(ratios), -1, rel_tol=1e-6):
        return
    scaled = _with_numbers(lambda run: [run[0] * factor])
    if math.isclose(factor, math.degrees(1), rel_tol=1e-5):
        yield "degrees", "the answer were in degrees; the spec's is in radians", scaled
    elif factor:
        digits = 6 + max(0, -math.floor(math.log10(abs(factor - 1) or 1)) - 3)
        yield "factor", f"the answer were multiplied by {factor:.{digits}g}", scaled
    else:
        yield "zero", "it always answered zero", scaled


def _narrowed(evidence: Evidence) -> Iterator[_Guess]:
    params = evidence.operation.params
    if evidence.judge.precision == "f32":
        return
    for i, param in enumerate(params):
        narrowed = _with_arguments(evidence, {i: _taking(i, to_f32)})
        yield "f32-inside", f"`{param.name}` were rounded to f32 inside this f64 function", narrowed
    if params[1:]:
        narrowed = _with_arguments(evidence, {i: _taking(i, to_f32) for i in range(len(params))})
        yield "f32-inside", "the arguments were rounded to f32 inside this f64 function", narrowed
