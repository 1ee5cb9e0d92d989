"""Tolerances in words, and an operation's tolerance at each level."""

import ast

from ...arithmetic.syntax import Expression
from ...values.floats import FORMATS, LEVELS, Level
from ...values.structures import show
from ..model import Operation, Rule, Tolerance
from .folding import folded
from .markup import Content, aside, badge, code, expression, item, joined, line, link, listing, prose

DERIVED = (
    "S is derived for each call: the size of the answer, plus how far the exact answer moves with its inputs, each "
    "taken at its own size. Within that many roundings of a jump, the answer on either side passes. Core "
    "also allows what the reference's own formula would lose in floats, short of a visible error."
)
_PARTS = {
    None: "The numbers of a vector or a matrix share the largest S among them.",
    "whole": "All the numbers of the answer share the largest S among them.",
    "items": "Each item of the answer has its own S.",
    "numbers": "Each number of the answer has its own S.",
}


def _formula(tolerance: Tolerance, level: Level | None) -> str:
    def operand(source: str) -> str:
        tree = Expression(source, "").tree()
        is_product = isinstance(tree, ast.BinOp) and isinstance(tree.op, ast.Mult | ast.Div | ast.Pow)
        return f"({source})" if isinstance(tree, ast.BinOp | ast.IfExp) and not is_product else source

    strict = None if level is None else level == "strict"
    roundoff = f"2**-{FORMATS[tolerance.precision].bits}" if tolerance.precision else "u"
    scale = operand(folded(tolerance.of, strict=strict))
    if tolerance.auto:
        scale = "S" if scale == "0" else f"(S + {scale})"
    factors = [show(float(tolerance.roundings)), roundoff, *([] if scale in ("1", "1.0") else [scale])]
    terms = [" * ".join(factors)] if tolerance.roundings else []
    if tolerance.plus and (extra := folded(tolerance.plus, strict=strict)) != "0":
        terms.append(operand(extra))
    return " + ".join(terms) or "0"


def allowance(tolerance: Tolerance, level: Level | None = None) -> Content:
    return expression(_formula(tolerance, level))


def reason(tolerance: Tolerance) -> list[Content]:
    derived = f"{DERIVED} {_PARTS[tolerance.parts]}" if tolerance.auto else None
    return joined([prose(derived), prose(tolerance.why), prose(tolerance.slack)], " ")


def _widening(operation: Operation, level: Level) -> list[Rule]:
    return [
        r for r in operation.rules.values() if r.level in (None, level) and (r.allows or r.also or r.free)
    ]


def at_each_level(operation: Operation) -> list[Content]:
    tolerance = operation.tolerance
    alike: dict[object, list[Level]] = {}
    for level in LEVELS:
        key = tolerance and _formula(tolerance, level), *(rule.name for rule in _widening(operation, level))
        alike.setdefault(key, []).append(level)
    rows = [
        item(line([badge(name) for name in same], " ", _at(operation, same[0]))) for same in alike.values()
    ]
    return [listing(rows), tolerance and aside(reason(tolerance))]


def _at(operation: Operation, level: Level) -> list[Content]:
    def named(rules: list[Rule]) -> list[Content]:
        return joined(link("rule", f"{operation.id}/{rule.name}", code(rule.name)) for rule in rules)

    rules = _widening(operation, level)
    if always_free := [rule for rule in rules if rule.free and not rule.when]:
        return ["Many answers are right. Any passes that obeys ", named(always_free), "."]
    more = [" Widened by ", named(rules), "."] if rules else None
    if operation.tolerance is None:
        return ["Exact.", more]
    return ["Within ", allowance(operation.tolerance, level), " of the exact answer.", more]
