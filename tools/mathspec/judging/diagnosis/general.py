"""Causes that any operation can have, and that need no entry in a catalogue."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import permutations, product

from ...spec.libraries import library_of
from ...spec.model import Operation
from ...values.answers import Answer, is_value
from ...values.layouts import is_vector, leaf_kinds, to_json
from ...values.structures import show
from ...values.types import List, Type, dense_layout
from . import arguments
from .evidence import Call, Evidence, size_of
from .fitting import Prediction, fit, rough_fit
from .guessing import MOST_COMPONENTS, ORDINALS, Guess, by_formula, is_square_matrix, typical
from .matching import Match

_LONGEST_CONSTANT = 120
_SHARED = ("degrees", "f32-inside")
"""The causes that are one and the same wherever they show. Two flipped signs are two mistakes."""


def general_guesses(evidence: Evidence) -> Iterator[Guess]:
    """The plainest first."""
    for guesses in (
        _rearranged,
        arguments.mixed_up,
        arguments.altered,
        _other_operation,
        _scaled,
        arguments.narrowed,
    ):
        yield from guesses(evidence)


def fitting(evidence: Evidence, guesses: Iterable[Guess], *, roughly: bool = False) -> list[Match]:
    return [
        Match(says, key if key in _SHARED else f"{key}:{evidence.operation.id}", found)
        for key, says, predict in guesses
        if (found := rough_fit(evidence, predict) if roughly else fit(evidence, predict, clearly=True))
    ]


def idle_guesses(evidence: Evidence) -> Iterator[Guess]:
    """The work is left undone. Many a slip has the same effect, and naming one of those would mislead."""
    yield from _constant(evidence)
    yield from _unchanged(evidence)
    yield from arguments.ignored(evidence)


def _constant(evidence: Evidence) -> Iterator[Guess]:
    answer = evidence.failing[0].answer
    if is_value(answer.outcome) and all(map(math.isfinite, answer.numbers)):
        value = show(to_json(answer.outcome, answer.numbers, short=True))
        key, words = ("zero", "zero") if value == "0" else ("constant", value[:_LONGEST_CONSTANT])
        yield Guess(key, f"it always answered {words}", lambda _: answer)


def _unchanged(evidence: Evidence) -> Iterator[Guess]:
    def giving(place: int) -> Prediction:
        return by_formula(evidence, lambda *values: values[place])

    for place, param in enumerate(evidence.operation.params):
        yield Guess("unchanged", f"it returned `{param.name}` unchanged", giving(place))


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


def _rearranged(evidence: Evidence) -> Iterator[Guess]:
    def signed(signs: tuple[int, ...]) -> Prediction:
        return _with_numbers(lambda run: [s * n for s, n in zip(signs, run, strict=True)], len(signs))

    def ordered(order: tuple[int, ...]) -> Prediction:
        return _with_numbers(lambda run: [run[place] for place in order], len(order))

    layout, width = dense_layout(evidence.judge.signature.returns), _width(evidence.judge.signature.returns)
    if layout == "bool":
        yield Guess("negated", "true and false were swapped", _with_numbers(lambda run: [1 - run[0]]))
        return
    yield Guess("sign", "the answer's sign were flipped", signed((-1,)))
    if is_square_matrix(layout):
        by_column = sorted(range(width), key=lambda place: place % math.isqrt(width))
        yield Guess("transposed", "the answer were transposed", ordered(tuple(by_column)))
        return
    if layout and is_vector(layout):
        unit = _with_numbers(lambda run: [n / (math.hypot(*run) or 1) for n in run], width)
        yield Guess("normalised", "the answer were normalised", unit)
    if not 1 < width <= MOST_COMPONENTS:
        return
    for signs in list(product((1, -1), repeat=width))[1:-1]:
        flipped = [ORDINALS[place] for place, sign in enumerate(signs) if sign < 0]
        which = f"{' and '.join(flipped)} component{'s' if flipped[1:] else ''}"
        yield Guess("sign", f"the sign of the answer's {which} were flipped", signed(signs))
    for order in list(permutations(range(width)))[1:]:
        listed = ", ".join(ORDINALS[place] for place in order)
        yield Guess("permuted", f"the answer's components came in the order {listed}", ordered(order))


def _other_operation(evidence: Evidence) -> Iterator[Guess]:
    """Any of the same library that takes and gives the same. Those of the same type or table come first."""

    def form(operation: Operation) -> list[object]:
        kinds = [operation.returns, *(param.domain.type for param in operation.params)]
        return [operation.precision, *(dense_layout(k) or k for k in kinds)]

    own = evidence.operation
    others = (
        op
        for op in evidence.judge.spec.select([f"{library_of(own.id)}.*"])
        if len(op.params) == len(own.params)
    )
    for other in sorted(others, key=lambda op: op.prefix != own.prefix):
        if other is not own and not other.random and not other.draft and form(other) == form(own):
            yield Guess(
                "other-operation", f"it were {other.id}", by_formula(evidence, evidence.right_of(other))
            )


def _scaled(evidence: Evidence) -> Iterator[Guess]:
    ratios = []
    for call in evidence.failing:
        if (
            call.error < math.inf
            and is_value(call.answer.outcome)
            and (size := size_of(call.right)) > call.radius
        ):
            place = list(map(abs, call.right.numbers)).index(size)
            ratios.append(
                evidence.signed(call.answer.numbers, call.right.numbers)[place] / call.right.numbers[place]
            )
    if not ratios or dense_layout(evidence.judge.signature.returns) == "bool":
        return
    factor, words = typical(ratios, near=1)
    scaled = _with_numbers(lambda run: [run[0] * factor])
    if math.isclose(factor, math.degrees(1), rel_tol=1e-5):
        yield Guess("degrees", "the answer were in degrees; the spec's is in radians", scaled)
    elif factor and words != "-1":
        yield Guess("factor", f"the answer were multiplied by {words}", scaled)
