"""The value of an expression in a manual's example, such as `math.pi / 2` or `{1, 2}`.

The tokens are respelt in Python's syntax so that `ast` can parse them. The tree is then read, never run.
"""

import ast
import math
import operator
import re
from collections.abc import Callable, Collection, Sequence
from typing import Any

from .tokens import Token

MAX_TOKENS = 4000
_MAX_NESTING = 8
_MAX_TABLE_CHARACTERS = 20_000

# Lua's `not` binds as tightly as Python's `~`, and a table reads like a call with keyword arguments.
_RESPELT = {
    "~=": "!=",
    "===": "==",
    "!": "~",
    "^": "**",
    "not": "~",
    "{": "table(",
    "}": ")",
    ":": ".",
    "::": ".",
    "->": ".",
}
_KEPT = {"and", "or", "==", "!=", "<=", ">=", "//", *"+-*/%()[]<>=,."}
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", '"': '"', "'": "'"}
_NAMED = {"true": True, "false": False, "nil": None, "null": None, "none": None, "math.pi": math.pi}
_NAMED |= dict.fromkeys(("math.huge", "math.inf", "infinity"), math.inf)
_FUNCTIONS: dict[str, Callable[..., float]] = {
    **{f"math.{name}": getattr(math, name) for name in ("sqrt", "sin", "cos", "tan", "exp", "log")},
    "math.floor": math.floor,
    "math.ceil": math.ceil,
    "math.rad": math.radians,
    "math.deg": math.degrees,
    "math.abs": abs,
    "math.min": min,
    "math.max": max,
}
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
}


class Unreadable(ValueError):
    pass


class Constructed(list[Any]):
    """The components given to a type's constructor, as in `vec3(1, 2, 3)`."""

    type_name = ""


def parse(tokens: Sequence[Token]) -> list[ast.expr]:
    """The expressions of a list separated by commas."""
    if len(tokens) > MAX_TOKENS:
        raise Unreadable(f"it has more than {MAX_TOKENS:,} words and signs")
    source = re.sub(r"\b_new (?=_)", "", " ".join(map(_respelt, tokens)))
    try:
        tree = ast.parse(f"[{source}]", mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        tree = None
    if not isinstance(tree, ast.List) or not tree.elts:
        raise Unreadable("it is not an expression")
    return tree.elts


def _respelt(token: Token) -> str:
    text = token.text
    if text in _RESPELT or text in _KEPT:
        return _RESPELT.get(text, text)
    if token.kind == "name":
        return f"_{text}"  # so that no name is a keyword of Python's
    if token.kind == "string":
        if unknown := {*re.findall(r"\\(.)", text)} - _ESCAPES.keys():
            raise Unreadable(f"the escape `\\{min(unknown)}` is not understood")
        return ascii(re.sub(r"\\(.)", lambda match: _ESCAPES[match[1]], text[1:-1]))
    if token.kind != "number" or len(text) > 100:
        raise Unreadable(f"`{text[:20]}` is not understood")
    if text[:2].lower() == "0x":
        return text
    digits = text.rstrip("fFuU")
    return str(int(digits)) if digits.isdigit() else repr(float(digits)).replace("inf", "1e999")


def dotted(node: ast.expr) -> str:
    """The name that the node spells, or nothing."""
    if isinstance(node, ast.Attribute):
        return (owner := dotted(node.value)) and f"{owner}.{node.attr[1:]}"
    return node.id[1:] if isinstance(node, ast.Name) and node.id.startswith("_") else ""


class Constants:
    def __init__(self, types: Collection[str] = ()) -> None:
        self.variables: dict[str, Any] = {}
        self._types = types

    def value(self, node: ast.expr) -> Any:
        """Raises Unreadable if the expression has no plain value."""
        try:
            return self._value(node)
        except Unreadable:
            raise
        except (ArithmeticError, ValueError, TypeError, RecursionError):
            raise Unreadable("its arithmetic has no value") from None

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=value):
                return _bounded(value)
            case ast.Name() | ast.Attribute() if dotted(node) in self.variables:
                return self.variables[dotted(node)]
            case ast.Name() | ast.Attribute() if dotted(node).lower() in _NAMED:
                return _NAMED[dotted(node).lower()]
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -self._number(operand)
            case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
                return _bounded(_OPERATORS[type(sign)](self._number(left), self._number(right)))
            case (
                ast.Tuple(elts=items)
                | ast.List(elts=items)
                | ast.Call(func=ast.Name(id="table"), args=items, keywords=[])
            ):
                return _small([self._value(item) for item in items])
            case ast.Call(func=ast.Name(id="table"), args=[], keywords=fields):
                return _small({str(field.arg)[1:]: self._value(field.value) for field in fields})
            case ast.Call(func=callee, args=items, keywords=[]) if dotted(callee).lower() in _FUNCTIONS:
                return _bounded(_FUNCTIONS[dotted(callee).lower()](*map(self._number, items)))
            case ast.Call(func=callee, args=items, keywords=[]) if dotted(callee) in self._types:
                made = Constructed(map(self._number, items))
                made.type_name = dotted(callee)
                return made
        name = dotted(node.func if isinstance(node, ast.Call) else node)
        raise Unreadable(f"the value of `{name[:60]}` is not known" if name else "it is not a plain value")

    def _number(self, node: ast.expr) -> float:
        value = self._value(node)
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise Unreadable("it does arithmetic on what is not a number")
        return value


def _bounded(value: Any) -> Any:
    return float(value) if type(value) is int and abs(value) > 2**53 else value


def _small(table: Any) -> Any:
    """A table made of earlier tables could otherwise double in size with each line."""
    if _nesting(table) > _MAX_NESTING or len(repr(table)) > _MAX_TABLE_CHARACTERS:
        raise Unreadable("a table is too large, or nested too deeply")
    return table


def _nesting(value: Any) -> int:
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(_nesting, value.values() if isinstance(value, dict) else value), default=0)
