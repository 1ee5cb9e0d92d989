"""Guesses that the answer is right, but for other arguments than those given."""

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, permutations
from typing import Any

from ...values.floats import to_f32
from ...values.layouts import children, is_vector, leaf_kinds
from ...values.structures import Vec, leaves, map_floats
from ...values.types import Float, Tuple, dense_layout
from .catalogue import Fault, Size
from .evidence import Evidence
from .fitting import Prediction
from .guessing import MOST_COMPONENTS, ORDINALS, Guess, by_formula, is_square_matrix, listed

_Change = Callable[[Any], Any]

_FACTORS = {
    0.5: "were halved",
    2.0: "were doubled",
    math.degrees(
        1
    ): "were multiplied by 57.2958, as when degrees go unconverted to a function that takes radians",
    math.tau: "were in turns",
}
"""A periodic function hides these from a solver, so each is tried."""


def _names(evidence: Evidence) -> list[str]:
    return [f"`{param.name}`" for param in evidence.operation.params]


def _taken_from(evidence: Evidence, sources: Mapping[int, int]) -> Prediction:
    return by_formula(
        evidence, lambda *values: evidence.right(*(values[sources.get(i, i)] for i in range(len(values))))
    )


def _changed(evidence: Evidence, places: list[int], change: _Change) -> Prediction:
    def formula(*values: Any) -> Any:
        return evidence.right(
            *(change(v) if i in places and v is not None else v for i, v in enumerate(values))
        )

    return by_formula(evidence, formula)


def _times(factor: float) -> _Change:
    return lambda value: map_floats(value, lambda number: number * factor)


def _component_times(place: int, factor: float) -> _Change:
    return lambda vector: Vec(n * factor if k == place else n for k, n in enumerate(vector))


def mixed_up(evidence: Evidence) -> Iterator[Guess]:
    shapes = [dense_layout(p.domain.type) or p.domain.type for p in evidence.operation.params]
    names = _names(evidence)
    for i, j in combinations(range(len(shapes)), 2):
        if shapes[i] == shapes[j]:
            yield Guess(
                "swapped", f"{names[i]} and {names[j]} were swapped", _taken_from(evidence, {i: j, j: i})
            )
    for i, j in permutations(range(len(shapes)), 2):
        if shapes[i] == shapes[j]:
            yield Guess(
                "repeated", f"{names[j]} were used in place of {names[i]}", _taken_from(evidence, {i: j})
            )


def _changes(evidence: Evidence, place: int, name: str) -> Iterator[tuple[str, str, _Change]]:
    kind = evidence.operation.params[place].domain.type
    if isinstance(kind, Float | Tuple):
        yield "sign", f"the sign of {name} were flipped", _times(-1)
    if isinstance(kind, Float):
        yield "degrees", f"{name} were in degrees", math.radians
        yield from (("scaled-argument", f"{name} {says}", _times(by)) for by, says in _FACTORS.items())
    if is_square_matrix(layout := dense_layout(kind)):
        yield "transposed", f"{name} were transposed", lambda rows: Vec(map(Vec, zip(*rows, strict=True)))
    if layout and is_vector(layout):
        yield "normalised", f"{name} were normalised first", lambda v: v / (math.hypot(*v) or 1)
    if isinstance(kind, Tuple) and kind.either_sign and len(kind.items) == 4:
        yield (
            "conjugated",
            f"{name} were conjugated, so that it turns the other way",
            lambda q: Vec((*-Vec(q[:3]), q[3])),
        )
        yield "w-first", f"{name} were read as (w, x, y, z)", lambda q: Vec((*q[1:], q[0]))


def altered(evidence: Evidence) -> Iterator[Guess]:
    for place, name in enumerate(_names(evidence)):
        for key, says, change in _changes(evidence, place, name):
            yield Guess(key, says, _changed(evidence, [place], change))


def misread(evidence: Evidence) -> Iterator[Guess]:
    """One component is left out or negated, in one vector or in all of them."""
    names, layouts = _names(evidence), [dense_layout(p.domain.type) for p in evidence.operation.params]
    for width in range(2, MOST_COMPONENTS + 1):
        alike = [
            i for i, each in enumerate(layouts) if each and is_vector(each) and len(children(each)) == width
        ]
        for places in [alike] * (len(alike) > 1) + [[i] for i in alike]:
            for k in range(width):
                which = f"the {ORDINALS[k]} component of {listed([names[i] for i in places])}"
                yield Guess(
                    "ignored", f"{which} were left out", _changed(evidence, places, _component_times(k, 0))
                )
                yield Guess(
                    "sign",
                    f"the sign of {which} were flipped",
                    _changed(evidence, places, _component_times(k, -1)),
                )


def overwritten(evidence: Evidence) -> Iterator[Guess]:
    """Each number of the answer is stored in an argument before the next is worked out."""
    returns = dense_layout(evidence.operation.returns)
    count = len(leaf_kinds(returns)) if returns else 0
    side = math.isqrt(count) if is_square_matrix(returns) else 0
    orders = {"": list(range(count))}
    if side:
        orders = {
            ", row by row": orders[""],
            ", column by column": sorted(range(count), key=lambda k: k % side),
        }

    def in_place(place: int, order: list[int]) -> Prediction:
        def formula(*given: Any) -> Any:
            values, numbers = list(given), leaves(given[place])
            for k in order:
                numbers[k] = leaves(evidence.right(*values))[k]
                rest = iter(numbers)
                values[place] = map_floats(values[place], lambda _: next(rest))  # noqa: B023
            return values[place]

        return by_formula(evidence, formula)

    for place, param in enumerate(evidence.operation.params):
        if count > 1 and dense_layout(param.domain.type) == returns:
            for how, order in orders.items():
                says = f"the answer were written over `{param.name}` while that is still being read{how}"
                yield Guess("aliased", says, in_place(place, order))


def narrowed(evidence: Evidence) -> Iterator[Guess]:
    if evidence.judge.precision == "f32":
        return
    choices = {name: [place] for place, name in enumerate(_names(evidence))}
    if len(choices) > 1:
        choices["the arguments"] = list(range(len(choices)))
    for name, places in choices.items():
        predict = _changed(evidence, places, lambda value: map_floats(value, to_f32))
        yield Guess("f32-inside", f"{name} were rounded to f32 inside this f64 function", predict)


def scaled_arguments(evidence: Evidence) -> list[Fault]:
    """Faults whose size is the factor on one argument."""

    def scaled(place: int, name: str) -> Fault:
        def formula(right: Any, *rest: Any) -> Any:
            *values, factor = rest
            return right(*(_times(factor)(value) if i == place else value for i, value in enumerate(values)))

        key, size = f"scaled-argument:{evidence.operation.id}", Size(1.0, 1e4, -1e4)
        return Fault(key, evidence.operation.id, f"{name} were multiplied by {{size}}", formula, size=size)

    return [scaled(*each) for each in enumerate(_names(evidence))]
