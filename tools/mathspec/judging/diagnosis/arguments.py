"""Guesses that the answer is right, but for other arguments than those given."""

import math
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, permutations
from typing import Any

from ...values.answers import Answer
from ...values.floats import to_f32
from ...values.layouts import FLOAT_LEAVES, is_vector, leaf_kinds, leaf_paths
from ...values.structures import Vec, leaves, map_floats
from ...values.types import Float, Tuple, dense_layout
from .catalogue import Fault, Size
from .evidence import Call, Evidence
from .fitting import Prediction
from .guessing import MOST_COMPONENTS, Guess, by_formula, is_square_matrix, listed
from .locating import wrong_components

_Change = Callable[[Any], Any]
_Place = tuple[int, int]
"""A parameter, and one of its numbers."""

_MOST_NUMBERS = 12
"""Each number of the arguments is tried in place of every other, which is too many guesses for a matrix."""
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


def ignored(evidence: Evidence) -> Iterator[Guess]:
    for place, param in enumerate(evidence.operation.params):
        if param.optional:
            yield Guess(
                "ignored", f"`{param.name}` were ignored", _changed(evidence, [place], lambda _: None)
            )


def mixed_up(evidence: Evidence) -> Iterator[Guess]:
    shapes = [
        each or p.domain.type for each, p in zip(evidence.layouts, evidence.operation.params, strict=True)
    ]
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


def _other_units(name: str) -> Iterator[tuple[str, str, _Change]]:
    yield "degrees", f"{name} were in degrees", math.radians
    yield from (("scaled-argument", f"{name} {says}", _times(by)) for by, says in _FACTORS.items())


def _changes(evidence: Evidence, place: int, name: str) -> Iterator[tuple[str, str, _Change]]:
    kind = evidence.operation.params[place].domain.type
    if isinstance(kind, Float | Tuple):
        yield "sign", f"the sign of {name} were flipped", _times(-1)
    if isinstance(kind, Float):
        yield from _other_units(name)
        yield "reciprocal", f"1 / {name} were used for {name}", lambda number: number and 1 / number
        yield "complement", f"1 - {name} were used for {name}", lambda number: 1 - number
    if is_square_matrix(layout := evidence.layouts[place]):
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
    if len(numbers := [i for i, layout in enumerate(evidence.layouts) if layout in FLOAT_LEAVES]) > 1:
        for key, says, change in _other_units(listed([_names(evidence)[i] for i in numbers])):
            yield Guess(key, says, _changed(evidence, numbers, change))


def misread(evidence: Evidence) -> Iterator[Guess]:
    """A slip in one index or sign. If only some components of the answer are wrong, the slip is in those."""
    params = list(zip(evidence.operation.params, evidence.layouts, strict=True))
    names = {
        (i, k): f"`{name}`"
        for i, (param, layout) in enumerate(params)
        if layout
        for k, name in enumerate(param.spread or leaf_paths(layout, param.name))
    }
    places, words = wrong_components(evidence)

    def reading(sources: Mapping[_Place, _Place], factor: float) -> Prediction:
        def formula(*values: Any) -> Any:
            numbers = list(map(leaves, values))
            for (i, k), (j, m) in sources.items():
                numbers[i][k] = factor * leaves(values[j])[m]
            return evidence.right(
                *(
                    _refilled(value, new) if params[i][1] else value
                    for i, (value, new) in enumerate(zip(values, numbers, strict=True))
                )
            )

        def predict(call: Call) -> Answer:
            found = evidence.answer(formula, call.values)
            if not places or found.outcome != call.right.outcome:
                return found
            pairs = enumerate(
                zip(evidence.aligned(found.numbers, call.right.numbers), call.right.numbers, strict=True)
            )
            return Answer(found.outcome, [slipped if k in places else right for k, (slipped, right) in pairs])

        return predict

    where = f" in working out {listed(words)}" if places else ""
    vectors = [i for i, (_, layout) in enumerate(params) if layout and is_vector(layout)]
    groups = [[(i, k) for i in vectors if (i, k) in names] for k in range(MOST_COMPONENTS)]
    singles = list(names) if len(names) <= _MOST_NUMBERS else []
    for group in [*(group for group in groups if group[1:]), *([place] for place in singles)]:
        which, own = listed([names[place] for place in group]), {place: place for place in group}
        yield Guess("misread", f"{which} were taken as 0{where}", reading(own, 0))
        yield Guess("misread", f"{which} were negated{where}", reading(own, -1))
    for due, taken in permutations(singles, 2):
        yield Guess(
            "misread", f"{names[taken]} were used in place of {names[due]}{where}", reading({due: taken}, 1)
        )


def _refilled(value: Any, numbers: list[float]) -> Any:
    rest = iter(numbers)
    return map_floats(value, lambda _: next(rest))


def overwritten(evidence: Evidence) -> Iterator[Guess]:
    """Each number of the answer is stored in an argument before the next is worked out."""
    returns = dense_layout(evidence.judge.signature.returns)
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
                values[place] = _refilled(values[place], numbers)
            return values[place]

        return by_formula(evidence, formula)

    for place, param in enumerate(evidence.operation.params):
        if count > 1 and evidence.layouts[place] == returns:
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

    # A multiple of a rotation is outside the domain, where the right function means nothing.
    is_rotation = [getattr(param.domain.type, "either_sign", False) for param in evidence.operation.params]
    return [scaled(place, name) for place, name in enumerate(_names(evidence)) if not is_rotation[place]]
