"""An expression as a person would have written it, without the constants that a template or a level leaves in it."""

import ast
import re
from collections.abc import Mapping

from ...arithmetic.syntax import Expression

_MAY_FOLD = re.compile(r"\b(true|false|strict)\b|\b1 \*|\* -?1\b|--")


def _negated(node: ast.expr) -> ast.expr:
    match node:
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return operand
    return ast.UnaryOp(ast.USub(), node)


class _Folder(ast.NodeTransformer):
    def __init__(self, known: Mapping[str, bool]) -> None:
        self._known = known

    def _truth(self, node: ast.expr) -> bool | None:
        return self._known.get(node.id) if isinstance(node, ast.Name) else None

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        truth = self._truth(node.test)
        return node if truth is None else node.body if truth else node.orelse

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        self.generic_visit(node)
        deciding = isinstance(node.op, ast.Or)
        if decided := next((value for value in node.values if self._truth(value) is deciding), None):
            return decided
        node.values = [value for value in node.values if self._truth(value) is None] or node.values[:1]
        return node if node.values[1:] else node.values[0]

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        return _negated(node.operand) if isinstance(node.op, ast.USub) else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        for factor, other in (node.left, node.right), (node.right, node.left):
            if isinstance(node.op, ast.Mult) and (written := ast.unparse(factor)) in ("1", "-1"):
                return other if written == "1" else _negated(other)
        return node


def folded(expression: Expression, *, strict: bool | None = None) -> str:
    """The source, spelled as it was written unless something folds. `strict` decides that name too."""
    if not _MAY_FOLD.search(expression.source):
        return expression.source
    known = {"true": True, "false": False} | ({} if strict is None else {"strict": strict})
    whole = ast.unparse(expression.tree())
    shorter = ast.unparse(_Folder(known).visit(ast.parse(whole)))
    return expression.source if shorter == whole else shorter
