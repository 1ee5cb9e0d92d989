"""Parsing an expression, and checking its syntax, its names and its cost before anything runs."""

import ast
import warnings
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from ..support.errors import MathspecError, suggestion

MAX_CHARACTERS = 4000
MAX_DEPTH = 40
MAX_COST = 1_000_000
MAX_POWER = 16
MAX_RANGE = 2048
_LOOP_COST = 100

_ALLOWED = (
    *(
        ast.Constant,
        ast.Name,
        ast.List,
        ast.Tuple,
        ast.Dict,
        ast.Starred,
        ast.Attribute,
        ast.Subscript,
        ast.Slice,
    ),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Call, ast.ListComp, ast.GeneratorExp),
)
_OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Mod, ast.MatMult, ast.Pow, ast.USub, ast.UAdd, ast.Not)
LITERALS = {"true": True, "false": False, "nil": None}


class Expression(NamedTuple):
    source: str
    where: str
    """The file and line, for messages."""

    def error(self, cause: str) -> MathspecError:
        shown = self.source if len(self.source) <= 80 else self.source[:77] + "..."
        return MathspecError(f"{self.where}: in `{shown}`: {cause}")

    def tree(self) -> ast.expr:
        if len(self.source) > MAX_CHARACTERS:
            raise self.error(f"an expression may have at most {MAX_CHARACTERS} characters")
        try:
            return _parse(self.source)
        except (SyntaxError, ValueError) as error:
            raise self.error(f"not an expression ({getattr(error, 'msg', error)})") from None
        except (RecursionError, MemoryError):
            raise self.error(f"nested more than {MAX_DEPTH} deep") from None


@lru_cache(maxsize=4096)
def _parse(source: str) -> ast.expr:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(" ".join(source.split()), mode="eval").body


class Vocabulary(NamedTuple):
    """What an expression may name."""

    variables: Collection[str]
    functions: Collection[str]
    fields: Collection[str]
    cost_of_call: Callable[[str, int | None], int]
    """The cost of calling a function with so many arguments. It raises ValueError if that is not allowed."""


def check(expression: Expression, vocabulary: Vocabulary) -> int:
    """Refuse an expression that may not run, and return an estimate of the steps that it takes."""
    try:
        cost = _cost(expression.tree(), vocabulary, frozenset(), 0)
    except ValueError as error:
        raise expression.error(str(error)) from None
    if cost > MAX_COST:
        raise expression.error(f"too costly: it may take more than {MAX_COST:,} steps")
    return cost


def _cost(node: ast.expr, words: Vocabulary, local: frozenset[str], depth: int) -> int:
    if depth > MAX_DEPTH:
        raise ValueError(f"nested more than {MAX_DEPTH} deep")
    _check_form(node)

    def total(nodes: list[ast.expr], names: frozenset[str] = local) -> int:
        return 1 + sum(_cost(child, words, names, depth + 1) for child in nodes)

    match node:
        case ast.Name(id=name) if name not in local and name not in words.variables and name not in LITERALS:
            raise ValueError(f"unknown name `{name}`{suggestion(name, [*local, *words.variables])}")
        case ast.Attribute(attr=name) if name not in words.fields:
            raise ValueError(f"unknown field `{name}`{suggestion(name, words.fields)}")
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            if name not in words.functions:
                raise ValueError(f"unknown function `{name}`{suggestion(name, words.functions)}")
            spread = any(isinstance(argument, ast.Starred) for argument in arguments)
            return words.cost_of_call(name, None if spread else len(arguments)) + total(arguments)
        case ast.Call():
            raise ValueError("only a plain function name can be called, without keyword arguments")
        case ast.ListComp(elt=item, generators=loops) | ast.GeneratorExp(elt=item, generators=loops):
            if len(loops) != 1 or loops[0].is_async:
                raise ValueError("a comprehension has exactly one `for`")
            inner = local | frozenset(loop_names(loops[0].target))
            return total([loops[0].iter]) + _LOOP_COST * total([item, *loops[0].ifs], inner)
    return total([child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)])


def _check_form(node: ast.expr) -> None:
    if not isinstance(node, _ALLOWED):
        raise ValueError(f"{type(node).__name__} syntax is not part of the expression language")
    match node:
        case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) if not isinstance(operator, _OPERATORS):
            raise ValueError("the operators are + - * / % @ and ** (a power is `**`, not `^`)")
        case ast.BinOp(op=ast.Pow(), right=power):
            if not (
                isinstance(power, ast.Constant) and type(power.value) is int and 0 < power.value <= MAX_POWER
            ):
                raise ValueError(f"a power must be a whole number from 1 to {MAX_POWER}; else use `pow`")
        case ast.Constant(value=value) if isinstance(value, bytes | complex) or value is ...:
            raise ValueError(f"{value!r} is not a value that a spec can use")
        case ast.Constant(value=int(value)) if value > 2**64:
            raise ValueError("an integer may be at most 2**64; write a larger number as a float")
        case ast.Dict(keys=keys):
            if not all(
                key is None or (isinstance(key, ast.Constant) and type(key.value) is str) for key in keys
            ):
                raise ValueError("the keys of a record are quoted names")
    if isinstance(node, ast.Starred | ast.Slice):
        return
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Starred) and not isinstance(node, ast.List | ast.Tuple | ast.Call):
            raise ValueError("`*` spreads only into a list or a call")
        if isinstance(child, ast.Slice) and not isinstance(node, ast.Subscript):
            raise ValueError("a slice takes one range, as in `points[1:]`")


def loop_names(target: ast.expr) -> list[str]:
    parts = target.elts if isinstance(target, ast.Tuple) else [target]
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    if len(names) != len(parts):
        raise ValueError("`for` takes a name, or names separated by commas")
    return names


def names_in(expression: Expression) -> set[str]:
    return {node.id for node in ast.walk(expression.tree()) if isinstance(node, ast.Name)}
