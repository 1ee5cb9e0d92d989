"""Turning a checked expression into a function of its variables."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, NamedTuple

from ..values.structures import Record, Vec
from .syntax import LITERALS, Expression, loop_names

Compiled = Callable[["Scope"], Any]

_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_FAULTS = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


class Scope(dict[str, Any]):
    """Variables. A name that is not among them is worked out from `lazy` on first use."""

    __slots__ = ("lazy",)

    def __init__(self, variables: Mapping[str, Any], lazy: Mapping[str, Compiled]) -> None:
        super().__init__(variables)
        self.lazy = lazy

    def __missing__(self, name: str) -> Any:
        value = self[name] = self.lazy[name](self)
        return value


_NO_VARIABLES = Scope({}, {})


class SpecFunction(NamedTuple):
    """A function that the spec defines."""

    params: tuple[str, ...]
    body: Expression


def _multiply(left: Any, right: Any) -> Any:
    if type(left) is str or type(right) is str:
        raise TypeError("text cannot be multiplied")
    # mpmath is slow to decline a vector, so the vector goes first.
    return right * left if type(right) is Vec else left * right


def _remainder(left: Any, right: Any) -> Any:
    if type(left) is str:
        raise TypeError("text has no remainder")
    return left % right


class Evaluator:
    """Compiles expressions for one kind of number: floats, NumPy columns or mpmath's."""

    def __init__(
        self,
        number: Callable[[float], Any],
        built_in: Callable[[str], Callable[..., Any]],
        constants: Mapping[str, Any],
        functions: Mapping[str, SpecFunction],
    ) -> None:
        self._number = number
        self._built_in = built_in
        self._constants = {**constants, **LITERALS}
        self._functions = functions
        self._compiled: dict[str, Compiled] = {}
        self._operators: dict[type, Callable[[Any, Any], Any]] = {
            ast.Add: operator.add,
            ast.Sub: operator.sub,
            ast.Mult: _multiply,
            ast.Mod: _remainder,
            ast.MatMult: operator.matmul,
            ast.Div: lambda left, right: (number(left) if type(left) is int else left) / right,
            # Repeated products give the same bits everywhere, which the C library's pow does not.
            ast.Pow: lambda base, power: reduce(operator.mul, [base] * (power - 1), number(1.0) * base),
        }

    def compile(self, expression: Expression) -> Compiled:
        """The expression as a function. A fault while it runs is reported with the expression's place."""
        inner = self._body(expression)

        def run(scope: Scope) -> Any:
            try:
                return inner(scope)
            except _FAULTS as error:
                given = ", ".join(f"{name} = {value}" for name, value in scope.items())[:300]
                raise expression.error(f"{str(error) or type(error).__name__} (with {given})") from error

        return run

    def _body(self, expression: Expression) -> Compiled:
        if expression.source not in self._compiled:
            self._compiled[expression.source] = self._node(expression.tree())
        return self._compiled[expression.source]

    def _node(self, node: ast.expr) -> Compiled:
        match node:
            case ast.Constant(value=value):
                constant = self._number(value) if isinstance(value, float) else value
                return lambda _: constant
            case ast.Name(id=name) if name in self._constants:
                constant = self._constants[name]
                if callable(constant):
                    return lambda scope: scope[name] if name in scope else constant()
                return lambda scope: scope.get(name, constant)
            case ast.Name(id=name):
                return operator.itemgetter(name)
            case ast.List(elts=parts) | ast.Tuple(elts=parts):
                items = self._items(parts)
                return lambda scope: Vec(items(scope))
            case ast.Dict():
                return self._record(node)
            case ast.Attribute(value=owner, attr=field):
                inner = self._node(owner)
                return lambda scope: getattr(inner(scope), field)
            case ast.Subscript():
                return self._subscript(node)
            case ast.BinOp(left=first, op=sign, right=second):
                left, right, apply = self._node(first), self._node(second), self._operators[type(sign)]
                return lambda scope: apply(left(scope), right(scope))
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self._node(operand)
            case ast.UnaryOp(op=unary, operand=operand):
                inner, flip = (
                    self._node(operand),
                    operator.not_ if isinstance(unary, ast.Not) else operator.neg,
                )
                return lambda scope: flip(inner(scope))
            case ast.BoolOp(op=joint, values=parts):
                return reduce(_both if isinstance(joint, ast.And) else _either, map(self._node, parts))
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp(test=condition, body=first, orelse=second):
                test, left, right = self._node(condition), self._node(first), self._node(second)
                return lambda scope: left(scope) if test(scope) else right(scope)
            case ast.Call(func=ast.Name(id=name), args=parts):
                return self._call(name, parts)
        assert isinstance(node, ast.ListComp | ast.GeneratorExp)
        return self._comprehension(node.elt, node.generators[0])

    def _items(self, nodes: list[ast.expr]) -> Callable[[Scope], list[Any]]:
        spread = [isinstance(node, ast.Starred) for node in nodes]
        parts = [self._node(node.value if isinstance(node, ast.Starred) else node) for node in nodes]
        if len(parts) == 2 and not any(spread):
            first, second = parts
            return lambda scope: [first(scope), second(scope)]
        if not any(spread):
            return lambda scope: [part(scope) for part in parts]
        pairs = list(zip(parts, spread, strict=True))
        return lambda scope: [
            item for part, many in pairs for item in (part(scope) if many else [part(scope)])
        ]

    def _record(self, node: ast.Dict) -> Compiled:
        names = [key.value if isinstance(key, ast.Constant) else None for key in node.keys]
        pairs = list(zip(names, map(self._node, node.values), strict=True))

        def run(scope: Scope) -> Record:
            record = Record()
            for name, part in pairs:
                record.update(part(scope) if name is None else {str(name): part(scope)})
            return record

        return run

    def _subscript(self, node: ast.Subscript) -> Compiled:
        owner = self._node(node.value)
        if not isinstance(node.slice, ast.Slice):
            index = self._node(node.slice)
            return lambda scope: owner(scope)[index(scope)]
        ends = self._items(
            [end or ast.Constant(None) for end in (node.slice.lower, node.slice.upper, node.slice.step)]
        )
        return lambda scope: Vec(owner(scope)[slice(*ends(scope))])

    def _comparison(self, node: ast.Compare) -> Compiled:
        first = self._node(node.left)
        links = [
            (_COMPARISONS[type(op)], self._node(part))
            for op, part in zip(node.ops, node.comparators, strict=True)
        ]
        if len(links) == 1:
            compare, second = links[0]
            return lambda scope: compare(first(scope), second(scope))

        def run(scope: Scope) -> bool:
            left = first(scope)
            return all(holds(left, left := part(scope)) for holds, part in links)

        return run

    def _call(self, name: str, nodes: list[ast.expr]) -> Compiled:
        arguments = self._items(nodes)
        if name in self._functions:
            params, body = self._functions[name].params, self._body(self._functions[name].body)
            if not params:
                return lambda _: body(_NO_VARIABLES)
            # A function's body names only its parameters, so a plain dictionary is scope enough.
            return lambda scope: body(dict(zip(params, arguments(scope), strict=True)))  # type: ignore[arg-type]
        function = self._built_in(name)
        if all(isinstance(node, ast.Constant) for node in nodes):
            fixed = arguments(_NO_VARIABLES)
            return lambda _: function(*fixed)
        if len(nodes) == 1 and not isinstance(nodes[0], ast.Starred):
            only = self._node(nodes[0])
            return lambda scope: function(only(scope))
        return lambda scope: function(*arguments(scope))

    def _comprehension(self, element: ast.expr, loop: ast.comprehension) -> Compiled:
        names, unpacks = loop_names(loop.target), isinstance(loop.target, ast.Tuple)
        source, body, tests = (
            self._node(loop.iter),
            self._node(element),
            [self._node(test) for test in loop.ifs],
        )

        def run(scope: Scope) -> Vec:
            inner = Scope(scope, _Outer(scope))
            results = []
            for item in source(scope):
                if unpacks:
                    inner.update(zip(names, item, strict=True))
                else:
                    inner[names[0]] = item
                if not tests or all(test(inner) for test in tests):
                    results.append(body(inner))
            return Vec(results)

        return run


class _Outer(dict[str, Compiled]):
    """Sends a loop's lazy names to the scope around it, where the loop's own names cannot shadow theirs."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def __missing__(self, name: str) -> Compiled:
        return lambda _: self._scope[name]


def _both(left: Compiled, right: Compiled) -> Compiled:
    return lambda scope: left(scope) and right(scope)


def _either(left: Compiled, right: Compiled) -> Compiled:
    return lambda scope: left(scope) or right(scope)
