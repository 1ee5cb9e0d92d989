"""What the failing calls share, when that sets them apart from the passing ones."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any

import numpy as np

from ...spec.model import DEFINITION
from ...values.structures import Vec
from ...values.table import Floats, Mask
from ...values.types import List, Nullable, Type
from ..results import Diagnosis
from .evidence import Call, Evidence
from .numbers import roundest, written

_Trait = tuple[str, bool | float]
"""Words that complete "every failing call ...", and whether they hold; or the name of a quantity, and its value."""

_MOST = 2 / 3
"""This fraction of the calls with a trait must fail, and of the passing calls lack it. A commoner trait is no clue."""
_CHANCE = 1e-6
"""How likely it may be that failures scattered at random would all have the trait."""


def common_ground(evidence: Evidence) -> Diagnosis | None:
    total, failing = len(evidence.calls), len(evidence.failing)
    if not evidence.passing:
        return None
    columns: dict[tuple[str, bool], Floats] = defaultdict(lambda: np.full(total, np.nan))
    for place, call in enumerate(evidence.calls):
        for name, value in _traits(evidence, call):
            columns[name, isinstance(value, bool)][place] = value
    found = [(name, column == 1) for (name, is_fact), column in columns.items() if is_fact]
    for (name, is_fact), column in columns.items():
        found += [] if is_fact else _thresholds(name, column, failing)
    shared = [(int(holds.sum()), says) for says, holds in found if holds[:failing].all()]
    if not shared:
        return None
    # Of traits that separate equally well the first is taken, and facts come before thresholds.
    count, says = min(shared, key=lambda trait: trait[0])
    separates = failing >= _MOST * count and total - count >= _MOST * len(evidence.passing)
    if (
        not separates
        or count > _MOST * total
        or math.comb(count, failing) / math.comb(total, failing) > _CHANCE
    ):
        return None
    some = f"all {count}" if count == failing else f"{failing} of the {count}"
    examined = " examined" if evidence.is_sample else ""
    return Diagnosis(
        f"every failing call{examined} {says} ({some} such calls fail, and none of the other {total - count})"
    )


def _thresholds(name: str, column: Floats, failing: int) -> Iterator[tuple[str, Mask]]:
    if not np.isfinite(column[:failing]).all():
        return
    for side, relation in ((1, "<"), (-1, ">")):
        values = side * column
        edge = float(values[:failing].max())
        if len(beyond := values[(values > edge) & np.isfinite(values)]):
            limit = roundest(math.nextafter(edge, math.inf), float(beyond.min()))
            yield f"has {name} {relation} {written(side * limit + 0.0)}", values <= edge


def _traits(evidence: Evidence, call: Call) -> Iterator[_Trait]:
    named = list(zip(evidence.operation.params, call.values, strict=True))
    for rule in evidence.verdicts.cases.rules(call.place):
        if rule != DEFINITION:
            yield f"comes under the rule `{rule}`", True
    for param, value in named:
        yield from _of_value(param.name, value, _is_list(param.domain.type))
    for (first, a), (second, b) in combinations(named, 2):
        if first.domain.type == second.domain.type and not _is_list(first.domain.type):
            yield from _of_pair(first.name, a, second.name, b)


def _is_list(kind: Type) -> bool:
    return isinstance(kind.inner if isinstance(kind, Nullable) else kind, List)


def _is_vector(value: Any) -> bool:
    return isinstance(value, Vec) and bool(value) and isinstance(value[0], float | int)


def _of_value(name: str, value: Any, is_list: bool = False) -> Iterator[_Trait]:
    if value is None:
        yield f"has no {name}", True
    elif isinstance(value, str):
        yield f"has {name} = {value[:40]!r}", True
    elif isinstance(value, dict):
        for field, item in value.items():
            yield from _of_value(f"{name}.{field}", item)
    elif is_list or (isinstance(value, Vec) and not _is_vector(value)):
        yield f"a number of elements in {name}", float(len(value))
        for lanes in (2, 4, 8):
            yield f"has a number of elements in {name} that is no multiple of {lanes}", len(value) % lanes > 0
    elif isinstance(value, Vec):
        yield f"has a zero component in {name}", 0 in value
        yield f"has a negative component in {name}", min(value) < 0
        yield f"a length of {name}", math.hypot(*value)
        for axis, component in zip("xyzw", value, strict=False):
            yield f"{name}.{axis}", float(component)
    else:
        yield f"has {name} = 0", value == 0
        yield f"has {name} outside [0, 1]", not 0 <= value <= 1
        yield name, float(value)
        yield f"|{name}|", float(abs(value))


def _of_pair(first: str, a: Any, second: str, b: Any) -> Iterator[_Trait]:
    yield f"has {first} = {second}", a == b
    if isinstance(a, float | int) and isinstance(b, float | int):
        yield f"has {first} > {second}", a > b
        yield f"has {first} < {second}", a < b
        yield f"|{first} - {second}|", float(abs(a - b))
    elif _is_vector(a) and _is_vector(b):
        yield f"a distance from {first} to {second}", math.dist(a, b)
        if any(a) and any(b):
            a, b = a / math.hypot(*a), b / math.hypot(*b)
            apart, together = math.dist(a, b), math.hypot(*(a + b))
            yield f"has a negative dot product of {first} and {second}", apart > together
            yield f"an angle between {first} and {second}", 2 * math.atan2(apart, together)
            yield f"an angle between {first} and -{second}", 2 * math.atan2(together, apart)
