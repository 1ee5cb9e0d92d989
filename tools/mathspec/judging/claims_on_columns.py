"""The claims of many different calls at once. This only passes answers: any other is judged alone."""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from typing import TYPE_CHECKING, Any

import numpy as np

from ..arithmetic.columns import Column, each_path
from ..arithmetic.columns_evaluator import ColumnEvaluator, biggest, for_float_columns
from ..arithmetic.evaluator import Scope
from ..arithmetic.functions import constants
from ..cases.tolerances import allowed_error
from ..spec.model import Claim
from ..values.answers import is_value
from ..values.floats import FORMATS
from ..values.layouts import Layout, assemble
from ..values.table import Answers, Floats, Indices, Rows, groups
from .claims import Measure

if TYPE_CHECKING:
    from .judge import Judge

_MOST_PATHS = 24
_FEWEST_ROWS = 50
# NumPy's sine may differ from the C library's in the last place.
_SURE = 0.9


def _value(layout: Layout, matrix: Floats) -> Any:
    rest = map(Column, np.ascontiguousarray(matrix.T))
    return assemble(layout, lambda leaf: next(rest) != 0 if leaf == "bool" else next(rest))


class _Claims:
    def __init__(self, judge: "Judge") -> None:
        self._judge = judge
        # A suite's reference functions take one call at a time, so a claim that uses one is judged that way.
        functions = for_float_columns(judge.precision)
        usable = {name: functions[name] for name in functions.keys() - judge.spec.reference_functions.keys()}
        named = constants(judge.level, judge.precision, float)
        self._compile = cache(ColumnEvaluator(float, usable.__getitem__, named, judge.spec.functions).compile)
        self._lazy = {name: self._let(name) for name in judge.operation.let}

    def _let(self, name: str) -> Any:
        return lambda scope: self._compile(self._judge.operation.let[name])(scope)

    def _ratio(self, claim: Claim, scope: Scope) -> Any:
        value, bound, allowed = self._compile(claim.value)(scope), self._compile(claim.bound)(scope), 0.0
        if tolerance := claim.tolerance:
            precision, wider = self._judge.precision, self._judge.allowance.relative
            allowed, _ = allowed_error(
                tolerance, precision, lambda e: self._compile(e)(scope), allowance=wider
            )
            form = FORMATS[tolerance.precision or precision]
            if tolerance.auto:  # the least that a derived tolerance can be
                allowed += max(tolerance.roundings * form.roundoff, wider) * biggest([value, bound])
            allowed += form.smallest
        excess = reduce(
            np.maximum, (Column.of(e).value for e in Measure(claim, value, bound, 0).excesses), 0.0
        )
        return np.where(excess <= 0, 0.0, excess / Column.of(allowed).value)

    def ratios(self, claims: Sequence[Claim], args: Rows, answers: Answers) -> Floats:
        """For calls of one layout, with answers of one layout."""
        (_, layout, calls), (_, outcome, results) = next(args.blocks()), next(answers.blocks())
        assert is_value(outcome)

        def run(rows: Indices) -> Any:
            call, answer = _value(layout, calls[rows]), _value(outcome, results[rows])
            scope = Scope(self._judge.signature.bind(call) | {"answer": answer}, self._lazy)
            return reduce(np.maximum, (self._ratio(claim, scope) for claim in claims))

        found = np.full(len(args), np.nan)
        for places, rows, ratios in each_path(len(args), run, _MOST_PATHS):
            if not isinstance(ratios, Exception):
                found[places[rows]] = np.broadcast_to(ratios, rows.shape)[rows]
        return found


_claims_of = lru_cache(maxsize=64)(_Claims)


def sure_ratios(judge: "Judge", claims: Sequence[Claim], args: Rows, answers: Answers) -> Floats:
    """Each answer's largest error ratio over the claims where they clearly hold, and NaN elsewhere."""
    found = np.full(len(args), np.nan)
    for places in groups(args.layout_of * len(answers.layouts) + answers.layout_of):
        if len(places) >= _FEWEST_ROWS:
            found[places] = _claims_of(judge).ratios(claims, args.take(places), answers.take(places))
    return np.where(found <= _SURE, found, np.nan)
