"""The numbered cases with the screen's acceptance intervals, which take a fraction of mpmath's time to make."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..spec.suite import Suite
from ..values.layouts import Layout, Row
from ..values.table import Indices, Table
from . import oracle_for
from .case import Case, CaseSet, Selection
from .generator import Generator
from .oracle import Oracle
from .screen import screen_for


def generate_screened(suite: Suite, operation_id: str, selection: Selection, indices: range) -> CaseSet:
    """The very calls that `generate` gives. Each that the screen cannot judge has the oracle's own case."""
    exact, hopeful = (Generator(suite, operation_id, selection, judges=judges) for judges in (True, False))
    calls = [hopeful.case(index).args for index in indices]
    screened = screen_for(suite, operation_id, selection.level, selection.precision).cases(Table.of(calls))
    decided = set(screened.places.tolist())
    # A call that turns out to be open is drawn again, and that changes its sequel too.
    again = [
        place
        for place, index in enumerate(indices)
        if place not in decided
        or not decided.issuperset(each - indices.start for each in exact.follows(index))
    ]
    order = np.empty(len(calls), np.intp)
    order[screened.places] = np.arange(len(screened.places))
    return _replaced(screened.cases, order, again, [exact.case(indices[place]) for place in again])


def _replaced(cases: CaseSet, order: Indices, places: Sequence[int], others: list[Case]) -> CaseSet:
    order[places] = len(cases) + np.arange(len(others))
    return CaseSet.join([cases, CaseSet.of(others)]).take(order)


def made_exact(
    suite: Suite, operation_id: str, selection: Selection, cases: CaseSet, places: Indices
) -> CaseSet:
    """The cases, with the oracle's own at these places."""
    oracle = oracle_for(suite, operation_id, selection.level, selection.precision)
    rows = map(cases.args.row, places.tolist())
    exact = [_exact_case(oracle, layout, np.array(numbers).tobytes()) for layout, numbers in rows]
    return _replaced(cases, np.arange(len(cases)), places.tolist(), exact)


@lru_cache(maxsize=4096)
def _exact_case(oracle: Oracle, layout: Layout, numbers: bytes) -> Case:
    call = Row(layout, np.frombuffer(numbers).tolist())
    return oracle.case(call) or Case(call, (), [])
