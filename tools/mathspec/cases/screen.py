"""The screen: an operation's domain, rules, reference and tolerance, run on columns of calls at once.

It may only pass an answer. Its bounds lie within the oracle's, so an answer that they refuse is judged again by
the oracle, and so is a call that is too near a branch for double-double numbers to tell.
"""

import random
from collections.abc import Callable
from functools import cache, lru_cache, reduce
from operator import add
from typing import Any, NamedTuple

import numpy as np
from mpmath import mp

from ..arithmetic import exact, stand_in
from ..arithmetic.columns import Column, Truth, each_path
from ..arithmetic.columns_dual import DualColumn
from ..arithmetic.columns_evaluator import ColumnEvaluator, for_double_doubles, for_float_columns
from ..arithmetic.double_double import WORKING_BITS, DoubleDouble
from ..arithmetic.evaluator import Compiled, Scope
from ..arithmetic.functions import constants
from ..spec.model import Operation, Rule, Tolerance
from ..spec.signature import Signature
from ..spec.suite import Suite, describe_exception
from ..values.answers import Raised
from ..values.floats import FORMATS, LEVELS, Level, Precision
from ..values.layouts import Layout, Leaf, assemble
from ..values.structures import map_floats, map_numbers, structured
from ..values.table import Floats, Indices, Mask, Rows, Table
from . import screen_bounds as bounds
from .bounds import Flat, spread
from .case import CaseSet
from .oracle import by_blame
from .parts import parts_of
from .screen_bounds import Option
from .tolerances import allowed_error

# A run on columns costs as much as several calls cost the oracle, however few its rows.
_FEWEST_PATHS = 24
_ROWS_PER_PATH = 250
_MOST_NUMBERS = 64
_SAMPLE = 200


class Screened(NamedTuple):
    places: Indices
    cases: CaseSet
    """The calls at `places`. An answer that passes has passed; one that fails may not have."""
    undecided: Indices
    """The calls that only the oracle can judge. Any call that is in neither list is open or outside the domain."""


class _Passing(NamedTuple):
    """What passes for the rows of one path."""

    options: list[Option]
    applied: list[tuple[Rule, Any]]
    """Each rule that applies, with the rows that it applies to."""
    borderline: list[Rule]
    deciding: Rule | None = None


_OPEN = _Passing([], [], [])


class _Calls(NamedTuple):
    layout: Layout
    columns: Floats
    """A row for each number of a call."""

    def arguments(self, make: Callable[[Floats, int, Leaf], Column]) -> Any:
        rest = enumerate(self.columns)

        def take(leaf: Leaf) -> Any:
            place, numbers = next(rest)
            return make(numbers, place, leaf) != 0 if leaf == "bool" else make(numbers, place, leaf)

        return assemble(self.layout, take)


def _dual(numbers: Floats, place: int, leaf: Leaf) -> Column:
    return DualColumn(numbers, {place: np.abs(numbers)} if leaf in FORMATS else {})


def _only_names_calls(rule: Rule) -> bool:
    changes = (rule.decides, rule.also, rule.within, rule.allows, rule.free, rule.near, rule.basis == "open")
    return not any(changes)


def _rows_of(condition: Any) -> Any:
    condition = condition != 0 if isinstance(condition, Column) else condition
    return condition.decided() if type(condition) is Truth else bool(condition)


class Screen:
    def __init__(self, suite: Suite, operation: Operation, level: Level, precision: Precision) -> None:
        self.fault: Exception | None = None
        """The first exception that kept some calls from running on columns."""
        self._suite = suite
        self._operation = operation
        self._level = level
        self._signature = Signature(operation, precision)
        self._rules = [rule for rule in operation.rules.values() if rule.level in (None, level)]
        functions, named = for_double_doubles(precision), constants(level, precision, exact.lift)
        evaluator = ColumnEvaluator(
            exact.lift,
            self._finder(functions, self._reference),
            named | {"pi": lambda: +mp.pi},
            suite.spec.functions,
        )
        self._compile = cache(evaluator.compile)
        self._lazy: dict[str, Compiled] = {
            name: self._compile(value) for name, value in operation.let.items()
        }
        self._lazy["result"] = self._compile(operation.gives) if operation.gives else self._call_reference
        find = self._finder(for_float_columns(precision), self._rounded_reference)
        self._in_floats = {
            each: cache(
                ColumnEvaluator(float, find, constants(each, precision, float), suite.spec.functions).compile
            )
            for each in LEVELS
        }
        self._exact_examples = [
            self._signature.read_arguments(example.args)
            for example in operation.examples
            if example.exact and level == "strict"
        ]

    def _finder(self, built_in: dict[str, Any], reference: Callable[[str], Any]) -> Callable[[str], Any]:
        paths = self._suite.spec.reference_functions
        return lambda name: reference(paths[name]) if name in paths else built_in[name]

    def _reference(self, path: str) -> Callable[..., Any]:
        stand_in.accept_stand_ins(function := self._suite.reference_function(path, self._operation.where))
        return lambda *args: structured(function(*args))

    def _rounded_reference(self, path: str) -> Callable[..., Any]:
        def widened(number: Any) -> Any:
            return (
                DoubleDouble(number.value) if isinstance(number, Column) else map_floats(number, exact.lift)
            )

        def rounded(number: Any) -> Any:
            return number if type(number) in (Truth, bool, int) else Column(DoubleDouble.of(number).value)

        function = self._reference(path)
        return lambda *args: map_numbers(function(*map_numbers(args, widened)), rounded)

    def _call_reference(self, scope: Scope) -> Any:
        return self._reference(str(self._operation.reference))(
            *(scope[p.name] for p in self._operation.params)
        )

    def cases(self, args: Rows) -> Screened:
        undecided = np.ones(len(args), bool)
        found: list[tuple[Indices, CaseSet]] = []
        blocks = () if self._operation.random or self._operation.draft else args.blocks()
        with mp.workprec(WORKING_BITS):
            for places, layout, matrix in blocks:
                if matrix.shape[1] <= _MOST_NUMBERS:
                    refused, parts = self._block(layout, matrix)
                    found += [(places[rows], cases) for rows, cases in parts]
                    undecided[places[refused]] = False
        places = np.concatenate([np.empty(0, np.intp), *(rows for rows, _ in found)])
        undecided[places] = False
        sets = [cases for _, cases in found] or [CaseSet.of([])]
        return Screened(places, CaseSet.join(sets) if sets[1:] else sets[0], np.flatnonzero(undecided))

    def _paths(self, layout: Layout, columns: Floats, run: Callable[[_Calls], Any]) -> Any:
        def on_rows(places: Indices) -> Any:
            return run(_Calls(layout, columns if len(places) == size else columns.take(places, axis=1)))

        size = columns.shape[1]
        for places, rows, result in each_path(size, on_rows, _FEWEST_PATHS + size // _ROWS_PER_PATH):
            if isinstance(result, Exception):
                self.fault = self.fault or result
            else:
                yield places, rows, result

    def _block(self, layout: Layout, matrix: Floats) -> tuple[Mask, list[tuple[Indices, CaseSet]]]:
        """The calls that must not be made, and the cases of those that the screen can judge."""
        columns = np.ascontiguousarray(matrix.T)
        refused, inside = np.asarray(~np.isfinite(columns).all(axis=0)), np.zeros(len(matrix), bool)
        for places, rows, holds in self._paths(layout, columns, self._in_domain):
            inside[places[rows & holds]] = True
            refused[places[rows & np.logical_not(holds)]] = True
        inside &= ~refused
        for example in self._exact_examples:
            if example.layout == layout:
                inside &= (matrix != example.numbers).any(axis=1)
        kept, parts = np.flatnonzero(inside), []
        for places, rows, passing in self._paths(layout, columns.take(kept, axis=1), self._passing):
            chosen = kept[places[within := np.flatnonzero(rows)]]
            if passing is _OPEN:
                refused[chosen] = True
            else:
                calls = Table.of_matrix(layout, matrix.take(chosen, axis=0))
                parts.append((chosen, _case_set(calls, passing, within, len(rows))))
        return refused, parts

    def _in_domain(self, calls: _Calls) -> Any:
        bound = self._signature.bind(calls.arguments(lambda numbers, *_: Column(numbers)))
        operation, inside = self._operation, True
        tests = [
            (p.domain.limits, {"value": bound[p.name]}) for p in operation.params if bound[p.name] is not None
        ]
        for limits, variables in [*tests, *([(operation.limits, bound)] if operation.limits else [])]:
            holds = _rows_of(self._in_floats["core"](limits.core)(Scope(variables, {})))
            if self._level == "strict":
                holds |= _rows_of(
                    self._in_floats["strict"](limits.strict or limits.core)(Scope(variables, {}))
                )
            inside &= holds
        return inside

    def _scope(self, calls: _Calls, make: Callable[[Floats, int, Leaf], Column]) -> Scope:
        bound = self._signature.bind(calls.arguments(make))
        return Scope({name: map_floats(value, exact.lift) for name, value in bound.items()}, self._lazy)

    def _passing(self, calls: _Calls) -> _Passing:
        scope = self._scope(calls, lambda numbers, *_: DoubleDouble(numbers))
        applied: list[tuple[Rule, Any]] = []
        borderline: list[Rule] = []
        deciding = None
        for rule in self._rules:
            if _only_names_calls(rule):
                applied.append((rule, not rule.when or _rows_of(self._compile(rule.when)(scope))))
            elif rule.near and self._compile(rule.near)(scope):
                borderline.append(rule)
            elif not rule.when or self._compile(rule.when)(scope):
                if rule.basis == "open":
                    return _OPEN
                if rule.decides:
                    deciding = rule
                    break
                applied.append((rule, True))
        binding = [rule for rule, _ in applied if not _only_names_calls(rule)]
        options = self._outcome(deciding, scope) if deciding else self._toleranced(binding, scope, calls)
        options += [option for rule in borderline for option in self._outcome(rule, scope)]
        return _Passing(options, applied, borderline, deciding)

    def _flat(self, value: Any) -> Flat:
        return bounds.ColumnFlat(
            self._signature.returns, map_numbers(value, lambda n: bool(n) if type(n) is Truth else n)
        )

    def _outcome(self, rule: Rule, scope: Scope) -> list[Option]:
        if not rule.exactly:
            return [Option(Raised(str(rule.raises)))]
        flat = self._flat(self._compile(rule.exactly)(scope))
        return bounds.with_either_sign(bounds.exactly(flat), flat)

    def _toleranced(self, rules: list[Rule], scope: Scope, calls: _Calls) -> list[Option]:
        is_free = any(rule.free for rule in rules)
        written = (self._operation.tolerance, *(rule.allows for rule in rules))
        tolerances = [tolerance for tolerance in written if tolerance and not is_free]
        options = []
        for also in (None, *(self._compile(rule.also) for rule in rules if rule.also)):
            if any(tolerance.auto for tolerance in tolerances):
                flat, sizes = self._with_scales(also or self._lazy["result"], tolerances, calls)
                scope.setdefault("result", flat.value)
            else:
                flat, sizes = self._flat(also(scope) if also else scope["result"]), []
            bounds.keep_finite(flat)
            if tolerances and flat.numbers:
                allowed = [self._allowed_error(tolerance, flat, sizes, scope) for tolerance in tolerances]
                radii = [reduce(add, terms) for terms in zip(*(radii for radii, _ in allowed), strict=True)]
                option = bounds.around(flat, radii, allowed[0][1])
            else:
                option = bounds.unbounded(flat) if is_free else bounds.exactly(flat)
            for limits in (rule.within for rule in rules if rule.within and flat.numbers):
                option = bounds.clipped(option, flat, self._compile(limits)(scope))
            options += bounds.with_either_sign(option, flat)
        return options

    def _with_scales(
        self, answer: Compiled, tolerances: list[Tolerance], calls: _Calls
    ) -> tuple[Flat, list[Any]]:
        """The answer, and for each of its numbers a lower bound on the derived scale S."""
        dual = self._flat(answer(self._scope(calls, _dual)))
        parts = next(tolerance.parts for tolerance in tolerances if tolerance.auto)
        scales = bounds.least_scales(dual, parts_of(self._signature.returns, dual.layout, parts))
        return dual.mapped(lambda number: number.number if type(number) is DualColumn else number), scales

    def _allowed_error(
        self, tolerance: Tolerance, flat: Flat, derived: list[Any], scope: Scope
    ) -> tuple[list[Any], list[Any]]:
        """Each number's radius and scale."""
        precision = self._signature.precision
        radius, scale = allowed_error(
            tolerance, precision, lambda each: self._compile(each)(scope), exact.lift
        )
        radii, scales = spread(radius, flat.value), spread(scale, flat.value)
        if not tolerance.auto:
            return radii, scales
        error = tolerance.roundings * FORMATS[tolerance.precision or precision].roundoff
        radii = [DoubleDouble(size * error) + more for size, more in zip(derived, radii, strict=True)]
        return radii, list(map(DoubleDouble, derived))


def _case_set(calls: Rows, passing: _Passing, rows: Indices, size: int) -> CaseSet:
    """The cases of these rows, from columns of `size` rows."""
    code = np.zeros(len(rows), np.intp)
    for bit, where in enumerate(where for _, where in passing.applied if np.ndim(where)):
        code |= where[rows].astype(np.intp) << bit
    firsts, rules_of = (
        np.unique(code, return_index=True, return_inverse=True)[1:] if code.any() else ([0], code)
    )

    def names(row: int) -> tuple[str, ...]:
        applied = [rule for rule, where in passing.applied if (where[row] if np.ndim(where) else where)]
        leading = [passing.deciding.name] if passing.deciding else by_blame(applied, passing.borderline)
        return tuple(dict.fromkeys([*leading, *(rule.name for rule in passing.borderline)]))

    rule_lists = [names(rows[first]) for first in firsts]
    return bounds.case_set(calls, rule_lists, rules_of, passing.options, rows, size)


@lru_cache(maxsize=1024)
def screen_for(suite: Suite, operation_id: str, level: Level, precision: Precision) -> Screen:
    return Screen(suite, suite.spec.operations[operation_id], level, precision)


def why_not_on_columns(suite: Suite, operation: Operation) -> str | None:
    """Why most of the operation's calls fall back on mpmath, or None if they run on columns."""
    from .inputs import Drawer

    if operation.random or operation.draft:
        return "it is random" if operation.random else "it is a draft"
    drawer = Drawer(suite.spec, operation, "core", operation.precision, random.Random(0).random)
    calls = Table.of([drawer.call(None) for _ in range(_SAMPLE)])
    screen = Screen(suite, operation, "core", operation.precision)
    if 2 * len(screen.cases(calls).undecided) < _SAMPLE:
        return None
    if screen.fault:
        return describe_exception(screen.fault.__cause__ or screen.fault)
    return "its calls take too many different branches, or hold too many numbers"
