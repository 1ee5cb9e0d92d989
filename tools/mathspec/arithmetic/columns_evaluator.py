"""The expression language on columns. Conditions combine row by row, so that few of them need a branch."""

import ast
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np

from ..values.floats import Precision
from ..values.structures import Vec, leaves
from . import exact
from .columns import Column, Truth
from .evaluator import Compiled, Evaluator
from .functions import TRANSCENDENTAL, Functions, dot, for_floats


def _not(value: Any) -> Any:
    return ~value if type(value) is Truth else value == 0 if isinstance(value, Column) else not value


def _joined(is_and: bool, left: Any, find_right: Callable[[], Any]) -> Any:
    """`left and right`, or `left or right`."""
    if type(left) is not Truth:
        return find_right() if bool(left) == is_and else left
    if (left.false if is_and else left.true).all():
        return not is_and
    if type(right := find_right()) is Truth:
        return left & right if is_and else left | right
    if type(right) is bool:
        return left if right == is_and else right
    return right if bool(left) == is_and else not is_and


def _every(is_and: bool, items: Iterable[Any]) -> Any:
    truths = (_not(_not(item)) for item in items)
    return reduce(lambda left, right: _joined(is_and, left, lambda: right), truths, is_and)


def _join(is_and: bool, left: Compiled, right: Compiled) -> Compiled:
    return lambda scope: _joined(is_and, left(scope), lambda: right(scope))


class ColumnEvaluator(Evaluator):
    def _node(self, node: ast.expr) -> Compiled:
        match node:
            case ast.BoolOp(op=joint, values=parts):
                is_and = isinstance(joint, ast.And)
                return reduce(lambda left, right: _join(is_and, left, right), map(self._node, parts))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                inner = self._node(operand)
                return lambda scope: _not(inner(scope))
            case ast.Compare(left=first, ops=[_, _, *_] as signs, comparators=rest):
                links = zip(signs, pairwise([first, *rest]), strict=True)
                return self._node(ast.BoolOp(ast.And(), [ast.Compare(a, [op], [b]) for op, (a, b) in links]))
        return super()._node(node)


def _larger(a: Any, b: Any) -> Any:
    if isinstance(a, Column):
        return a.larger(a.of(b))
    return b.larger(b.of(a)) if isinstance(b, Column) else max(a, b)


def _smaller(a: Any, b: Any) -> Any:
    return -_larger(-a, -b) if isinstance(a, Column) or isinstance(b, Column) else min(a, b)


def _extreme(pick: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    return lambda *items: reduce(pick, items[0] if len(items) == 1 else items)


def biggest(value: Any) -> Any:
    return reduce(_larger, map(abs, leaves(value) or [0]))


def is_zero(value: Any) -> Any:
    return _every(True, map(_not, value if type(value) is Vec else [value]))


_BRANCHLESS: Functions = {
    "min": _extreme(_smaller),
    "max": _extreme(_larger),
    "clamp": lambda number, low, high: _larger(low, _smaller(number, high)),
    "biggest": biggest,
    "all": lambda items: _every(True, items),
    "any": lambda items: _every(False, items),
    "is_zero": is_zero,
}
"""Built-in functions that serve columns and single numbers alike."""


def _on_columns(plain: Functions, length: Callable[[Any], Any], unit: Callable[[Vec], Any]) -> Functions:
    """The plain functions, each replaced by its own version wherever it is given a column."""

    def hypot(*components: Any) -> Any:
        return length(Vec(components))

    own = _OF_ANY_COLUMN | {"length": length, "hypot": hypot, "unit": unit}

    def either(name: str) -> Callable[..., Any]:
        def function(*args: Any) -> Any:
            has_column = any(isinstance(leaf, Column) for leaf in leaves(args))
            return (own if has_column else plain)[name](*args)

        return function

    return plain | {name: either(name) for name in own if name in plain} | _BRANCHLESS


def _scaled(vector: Vec) -> tuple[Vec, Column]:
    scale = Column(np.ldexp(1.0, np.frexp(Column.of(biggest(vector)).value)[1] - 1))
    return Vec(Column(Column.of(item).value / scale.value) for item in vector), scale


def _length(vector: Any) -> Any:
    if type(vector) is not Vec:
        return abs(vector)
    scaled, scale = _scaled(vector)
    return dot(scaled, scaled).sqrt() * scale


def _unit(vector: Vec) -> Vec:
    scaled, _ = _scaled(vector)
    length = _length(scaled)
    return scaled / (length + (length == 0))  # type: ignore[no-any-return]


def _method(name: str) -> Callable[..., Any]:
    def function(first: Any, *rest: Any) -> Any:
        column = next(each for each in (first, *rest) if isinstance(each, Column))
        return getattr(column.of(first), name)(*rest)

    return function


def _round(number: Column) -> Any:
    return (abs(number) + 0.5).floor() * number.sign()


_OF_ANY_COLUMN: Functions = {
    **{name: _method(name) for name in ("sqrt", "sin", "cos", "floor", "ceil", "is_negative_zero")},
    **{name: _method(known_as) for name, known_as in TRANSCENDENTAL.items()},
    "round": _round,
    "f32": _method("to_f32"),
}


def for_float_columns(precision: Precision) -> Functions:
    """These round as the functions for floats do, but for those that call the C library."""
    return _on_columns(for_floats(precision), _length, _unit)


def _exact_length(vector: Any) -> Any:
    return dot(vector, vector).sqrt() if type(vector) is Vec else abs(vector)


def _exact_unit(vector: Vec) -> Any:
    return vector * (1 / (_exact_length(vector) + is_zero(vector)))


def for_double_doubles(precision: Precision) -> Functions:
    return _on_columns(exact.functions(precision), _exact_length, _exact_unit)
