"""The functions that draw inputs, on NumPy columns: one evaluation of an expression draws a group of values.

Numbers differ from row to row. What a column cannot hold, such as a list's length or a record's fields, is
decided once for the whole group, by its first row. A draw only proposes a call, and the domain is tested later,
so this can cost variety but never a wrong verdict.
"""

import ast
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import reduce
from typing import Any

import numpy as np

from ..values.floats import Precision
from ..values.structures import Record, Vec, leaves
from .draws import NAMES, Dice
from .evaluator import Compiled, Evaluator, Scope
from .functions import Functions, dot, for_columns, for_floats

Draw = Callable[[], Any]
_DRAWS_AHEAD, _SHORTEST_POOL = 16, 1024


class Column(np.ndarray[Any, Any]):
    """A number for each row of a group. Where Python needs one value, the first row's stands for all."""

    group_decisions = 0
    """Counts each time that one row decided for its group."""

    def __bool__(self) -> bool:
        Column.group_decisions += 1
        return bool(self.item(0))

    def __index__(self) -> int:
        Column.group_decisions += 1
        self.fill(self.item(0))  # so that later uses of a length agree with the list that it made
        return int(self.item(0))

    __int__ = __index__


def zip_numbers(combine: Callable[..., Any], *values: Any) -> Any:
    """A value made by combining the numbers that stand in each place of values of one shape."""
    first = values[0]
    if isinstance(first, tuple | list):
        return Vec([zip_numbers(combine, *items) for items in zip(*values, strict=True)])
    if isinstance(first, dict):
        return Record({name: zip_numbers(combine, *(value[name] for value in values)) for name in first})
    return first if first is None or isinstance(first, str) else combine(*values)


def _alike(values: Sequence[Any]) -> bool:
    """Whether the values differ only in their numbers, so that the rows of a group can mix them."""
    shapes = [zip_numbers(_is_truth, value) for value in values]
    return shapes.count(shapes[0]) == len(shapes)


def _is_truth(number: Any) -> bool:
    return type(number) not in (int, float) and np.asarray(number).dtype.kind == "b"


def _column(numbers: Any) -> Any:
    return numbers.view(Column) if type(numbers) is np.ndarray and numbers.ndim else numbers


def _select(test: Any, first: Any, second: Any) -> Any:
    if not _alike([first, second]):
        return first if test else second
    return zip_numbers(lambda a, b: _column(np.where(test, a, b)), first, second)


def length(vector: Any) -> Any:
    return reduce(np.hypot, vector, 0.0) if isinstance(vector, tuple) else abs(vector)


def unit(vector: Vec) -> Any:
    size = length(vector)
    return vector / (size + (size == 0))


def _to_f32(number: Any) -> Any:
    return np.asanyarray(number, np.float32).astype(np.float64)[()]


class ColumnDice(Dice):
    """Each draw gives `count` values. `start` must be called first."""

    def __init__(self, precision: Precision) -> None:
        super().__init__(precision, lambda: self._generator.random(self.count).view(Column))  # type: ignore[arg-type,return-value]
        self.count = 1
        self._by_group: dict[Hashable, bool] = {}

    def start(self, generator: np.random.Generator, pool_length: int) -> None:
        """From here on, the draws depend on this generator alone."""
        self._generator, self._pool_length = generator, pool_length
        self._pools: dict[Hashable, tuple[Any, int]] = {}

    def release(self) -> None:
        """Drop the values that were drawn ahead."""
        self._pools.clear()

    def decides_by_group(self, key: Hashable, draws: Sequence[Draw]) -> bool:
        """Whether the rows of a group would have something in common, which calls for many small groups."""
        if key not in self._by_group:
            state, before = dict(vars(self)), Column.group_decisions
            try:
                self.count = 2
                self.start(np.random.default_rng(0), _SHORTEST_POOL)
                alike = _alike([draw() for draw in draws])
                self._by_group[key] = not alike or Column.group_decisions > before
            finally:
                vars(self).update(state)
        return self._by_group[key]

    def mixed(self, key: Hashable, weights: Mapping[Draw, float]) -> Any:
        """Each row from one of the draws. Values are drawn ahead, since each call to NumPy has a price."""
        draws, count = list(weights), self.count
        if self.decides_by_group(key, draws):
            Column.group_decisions += 1
            return draws[self._generator.multinomial(1, self._chances(weights)).argmax()]()
        pool, left = self._pools.get(key, (None, 0))
        if left < count:
            more = max(count - left, min(self._pool_length, _DRAWS_AHEAD * count + _SHORTEST_POOL))
            parts = [(zip_numbers(lambda numbers: numbers[:left], pool), left)] if left else []
            counts = self._generator.multinomial(more, self._chances(weights)).tolist()
            try:
                for draw, rows in zip(draws, counts, strict=True):
                    self.count = rows
                    parts += [(draw(), rows)] if rows else []
            finally:
                self.count = count
            order = self._generator.permutation(left := left + more)

            def joined(*pieces: Any) -> Any:
                whole = (p if np.ndim(p) else np.full(n, p) for p, (_, n) in zip(pieces, parts, strict=True))
                return _column(np.concatenate(list(whole))[order])

            pool = zip_numbers(joined, *(part for part, _ in parts))
        self._pools[key] = pool, left - count
        return zip_numbers(lambda numbers: numbers[left - count : left], pool)

    @staticmethod
    def _chances(weights: Mapping[Draw, float]) -> Any:
        return np.array(list(weights.values())) / sum(weights.values())

    def integer(self, low: Any, high: Any) -> Any:
        return _column(self._below(np.asarray(high - low + 1)) + np.asarray(low).astype(np.int64))

    def _below(self, limit: Any) -> Any:
        return (self._generator.random(self.count) * limit).astype(np.int64)

    def choice(self, *options: Any) -> Any:
        if not _alike(options):
            Column.group_decisions += 1
            return options[self._generator.integers(len(options))]
        picks = self._below(len(options))
        return zip_numbers(lambda *numbers: self._picked(numbers, picks), *options)

    def _picked(self, options: Sequence[Any], picks: Any) -> Any:
        if Column not in map(type, options):
            return _column(np.array(options)[picks])
        table = np.empty((len(options), self.count), np.result_type(*options))
        for place, option in enumerate(options):
            table[place] = option
        return _column(table.take(picks * self.count + np.arange(self.count)))

    def signed(self, value: Any) -> Any:
        signs = _column(self._below(2) * 2 - 1)
        return zip_numbers(lambda number: number * signs, value)

    def shuffled(self, items: Vec) -> Vec:
        if len(items) < 2 or not _alike(items):
            Column.group_decisions += len(items) > 1
            return Vec([items[place] for place in self._generator.permutation(len(items))])
        orders = self._generator.random((self.count, len(items))).argsort().T
        stacks = zip_numbers(lambda *numbers: self._picked(numbers, orders), *items)
        return Vec([zip_numbers(lambda stack: stack[place], stacks) for place in range(len(items))])  # noqa: B023

    def magnitude(self, low: Any, high: Any) -> Any:
        floor = np.ldexp(0.5, self.integer(np.frexp(low)[1], np.frexp(high)[1]).astype(np.intc))
        return self.uniform(np.maximum(low, floor), np.minimum(high, floor * 2))

    def rounded(self, value: Any) -> Any:
        if self._precision != "f32":
            return value
        return zip_numbers(lambda n: _to_f32(n) if np.asarray(n).dtype.kind == "f" else n, value)

    def near(self, number: Any) -> Any:
        real, whole = (np.float32, np.int32) if self._precision == "f32" else (np.float64, np.int64)
        number, how = np.full(self.count, number, real), self._random()
        beside = (number.view(whole) + self.choice(1, 1, 2, 5, -1, -1, -2, -5).astype(whole)).view(real)
        away = number + self.signed(self.tiny()) * (abs(number) + (number == 0))
        return _column(np.where(how < 0.2, number, np.where((how < 0.45) & (number != 0), beside, away)))

    def direction(self, dimensions: int) -> Vec:
        point = self._generator.standard_normal((int(dimensions), self.count))
        return Vec((point / np.sqrt((point * point).sum(0))).view(Column))

    def turned(self, vector: Vec, angle: Any) -> Any:
        along, side = unit(vector), self.direction(len(vector))
        for _ in range(2):  # the second pass mends a side that was nearly parallel
            side = unit(side - along * dot(side, along))
        return vector * np.cos(angle) + side * (np.sin(angle) * length(vector))


def for_column_draws(precision: Precision, dice: ColumnDice, draw: Callable[[str], Any]) -> Functions:
    plain, columns = for_floats(precision), for_columns(precision)
    columns |= {
        "length": length,
        "unit": unit,
        "f32": _to_f32,
        "floor": lambda number: np.floor(number).astype(np.int64 if (abs(number) < 2**62).all() else float),
        "biggest": lambda value: reduce(np.maximum, map(abs, leaves(value))),
        "sorted": lambda items: Vec(np.sort(np.array(np.broadcast_arrays(*items)), axis=0).view(Column)),
    }

    def either(name: str) -> Callable[..., Any]:
        return lambda *args: (columns if Column in map(type, leaves(args)) else plain)[name](*args)

    return (
        {name: getattr(dice, name) for name in NAMES - {"draw"}}
        | {name: either(name) for name in plain}
        | {name: plain[name] for name in ("len", "zip", "range")}
        | {"draw": draw}
    )


class ColumnEvaluator(Evaluator):
    """Where a condition is a column, both branches are worked out, and each row takes its own."""

    def _node(self, node: ast.expr) -> Compiled:
        match node:
            case ast.IfExp(test=condition, body=first, orelse=second):
                test, left, right = self._node(condition), self._node(first), self._node(second)
                return lambda scope: (
                    _select(holds, left(scope), right(scope))
                    if type(holds := test(scope)) is Column
                    else (left if holds else right)(scope)
                )
            case ast.BoolOp(op=joint, values=parts):
                return reduce(lambda a, b: _joined(a, b, isinstance(joint, ast.And)), map(self._node, parts))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                inner = self._node(operand)
                return lambda scope: value == 0 if type(value := inner(scope)) is Column else not value
        return super()._node(node)


def _joined(left: Compiled, right: Compiled, both: bool) -> Compiled:
    def run(scope: Scope) -> Any:
        if type(first := left(scope)) is not Column:
            return right(scope) if bool(first) == both else first
        return _select((first != 0) == both, right(scope), first)

    return run
