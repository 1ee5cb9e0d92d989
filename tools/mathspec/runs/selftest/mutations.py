"""The small mechanical changes that can be made to a Python source file."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

FunctionLocation = tuple[str, int]
"""A file, and the line on which a function starts in it. Line 0 stands for what runs on import."""
NodePath = tuple[tuple[str, int | None], ...]
"""The fields, each with an index if it is a list, that lead from a module down to one node."""

_OPERATORS: dict[type, type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Div,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.LShift: ast.RShift,
}
_COMPARISONS: dict[type, tuple[type[ast.cmpop], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "sin": "cos", "cos": "sin"}
# Types, decorators and the wording of errors are no part of an answer.
_IGNORED_FIELDS = ("annotation", "returns", "decorator_list", "exc")
_SMALL_FACTOR = 1.001


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    kind: str
    """operator, constant, comparison or branch."""
    before: str
    after: str
    function: FunctionLocation
    node_path: NodePath
    choice: int
    """Which of the node's changes this is."""


def _with(node: Any, **fields: Any) -> Any:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _constants(value: object, in_function: bool) -> list[Any]:
    if isinstance(value, bool):
        return [not value]
    if not isinstance(value, int | float):
        return []
    # One change is enough for each entry of a table, which would otherwise outnumber the code.
    return [value + 1, *([value * _SMALL_FACTOR] if value % 1 else [value - 1] if in_function else [])]


def _changes(node: ast.AST, is_test: bool, in_function: bool) -> Iterator[tuple[str, ast.AST]]:
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in _OPERATORS:
            yield "operator", _with(node, op=_OPERATORS[type(op)]())
        case ast.UnaryOp(operand=operand) | ast.Call(func=ast.Name(id="abs"), args=[operand]):
            yield "operator", operand
        case ast.Call(func=ast.Name(id=name)) if name in _OPPOSITES:
            yield "operator", _with(node, func=_with(node.func, id=_OPPOSITES[name]))
        case ast.Call(func=ast.Attribute(attr=name)) if name in _OPPOSITES:
            yield "operator", _with(node, func=_with(node.func, attr=_OPPOSITES[name]))
        case ast.BoolOp(op=op, values=values):
            yield "operator", _with(node, op=ast.Or() if isinstance(op, ast.And) else ast.And())
            for place in range(len(values)):
                rest = values[:place] + values[place + 1 :]
                yield "branch", _with(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.Compare(ops=ops):
            for place, old in enumerate(ops):
                for new in _COMPARISONS.get(type(old), ()):
                    yield "comparison", _with(node, ops=[*ops[:place], new(), *ops[place + 1 :]])
        case ast.Constant(value=value):
            yield from (("constant", ast.Constant(other)) for other in _constants(value, in_function))
    if is_test:
        yield from (("branch", ast.Constant(always)) for always in (False, True))


def _nodes(parent: ast.AST, node_path: NodePath, function: int) -> Iterator[tuple[Any, NodePath, int]]:
    for name, value in ast.iter_fields(parent):
        for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.AST) and name not in _IGNORED_FIELDS:
                here = (*node_path, (name, index))
                yield node, here, function
                yield from _nodes(node, here, node.lineno if isinstance(node, ast.FunctionDef) else function)


def _is_test(node_path: NodePath) -> bool:
    return node_path[-1][0] in ("test", "ifs")


def mutants_of(file: str, source: str) -> list[Mutant]:
    return [
        Mutant(
            file, node.lineno, kind, ast.unparse(node), ast.unparse(new), (file, function), node_path, choice
        )
        for node, node_path, function in _nodes(ast.parse(source), (), 0)
        for choice, (kind, new) in enumerate(_changes(node, _is_test(node_path), function > 0))
    ]


def mutated(source: str, mutant: Mutant) -> ast.Module:
    node: Any = (tree := ast.parse(source))
    for name, index in mutant.node_path:
        parent, node = node, getattr(node, name) if index is None else getattr(node, name)[index]
    _, new = list(_changes(node, _is_test(mutant.node_path), mutant.function[1] > 0))[mutant.choice]
    if index is None:
        setattr(parent, name, new)
    else:
        getattr(parent, name)[index] = new
    return ast.fix_missing_locations(tree)
