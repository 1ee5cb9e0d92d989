"""The operations of a spec, and each one's entry as plain text."""

import os
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping

from ..arithmetic.syntax import Expression
from ..spec.model import Call, Claim, Distribution, Example, Operation, Param, Property, Rule, Tolerance
from ..spec.suite import open_suite
from ..values import types
from ..values.structures import show

_WIDTH = 100


def operations(*, ops: str | Iterable[str] = (), suite: str | os.PathLike[str] | None = None) -> list[str]:
    """List the ids of a suite's operations, in the order of its spec.

    Args:
        ops: Globs, such as `"tecs.*"`, that narrow the list.
        suite: The folder of a suite. By default, the bundled one.

    Raises:
        MathspecError: A glob matches no operation, or the suite cannot be loaded.
    """
    globs = [ops] if isinstance(ops, str) else list(ops)
    return [
        operation.id
        for operation in open_suite(None if suite is None else os.fspath(suite)).spec.select(globs)
    ]


def describe(op: str, *, suite: str | os.PathLike[str] | None = None) -> str:
    """Give an operation's whole spec entry, as `mathspec show` prints it. The text is for people to read.

    Args:
        op: An operation's id, such as `"tecs.vec2.normalize"`.
        suite: The folder of a suite. By default, the bundled one.

    Raises:
        MathspecError: The operation is unknown, or the suite cannot be loaded.
    """
    spec = open_suite(None if suite is None else os.fspath(suite)).spec
    operation = spec.operation(op)
    blocks = [[f"{op}({', '.join(operation.argument_names)})", *_wrapped(_overview(operation))]]
    for title, lines in _sections(operation).items():
        if body := _wrapped(lines):
            blocks.append([title, *body])
    called = set(re.findall(r"(?<![\w.:])(\w+)\(", "\n".join(line for block in blocks[1:] for line in block)))
    if meanings := [f"{name}: {says}" for name, says in spec.function_meanings.items() if name in called]:
        blocks.append(["Functions used above", *_wrapped(meanings)])
    return "\n\n".join("\n".join(block) for block in blocks)


def _wrapped(lines: Iterable[str]) -> list[str]:
    wrapped = []
    for line in lines:
        indent = " " * (2 + len(line) - len(line.lstrip(" ")))
        wrapped += textwrap.wrap(
            line.strip(),
            _WIDTH,
            initial_indent=indent,
            subsequent_indent=f"{indent}  ",
            break_on_hyphens=False,
        )
    return wrapped


def _facts(facts: Mapping[str, object], indent: str = "  ") -> list[str]:
    return [
        f"{indent}{label}: {fact.source if isinstance(fact, Expression) else fact}"
        for label, fact in facts.items()
        if fact
    ]


def _overview(operation: Operation) -> list[str]:
    facts = {
        "signature": operation.signature,
        "returns": _type_text(operation.returns),
        "precision": operation.precision,
        "formula": operation.math,
        "exact answer": operation.gives or (operation.reference and f"reference.{operation.reference}"),
        "manual": operation.source,
        "covers": ", ".join(operation.names),
        "spec": operation.where,
        "draft": operation.draft and "only its examples are checked",
    }
    return [operation.summary, *_facts(facts, "")]


def _sections(operation: Operation) -> dict[str, Iterable[str]]:
    limits, tolerance = operation.limits, operation.tolerance
    return {
        "Parameters": [line for param in operation.params for line in _param(param)],
        "Limits": [limits.says, *_facts({"core": limits.core, "strict": limits.strict})] if limits else [],
        "Where": [f"{name} = {value.source}" for name, value in operation.let.items()],
        "Tolerance": [_tolerance_text(tolerance), tolerance.why, tolerance.slack or ""]
        if tolerance
        else ["" if operation.draft or operation.random else "None: the answer is exact."],
        "Rules": [line for rule in operation.rules.values() for line in _rule(rule)],
        "Properties": [line for claimed in operation.properties.values() for line in _property(claimed)],
        "Distribution": _distribution(operation.random) if operation.random else [],
        "Inputs drawn on purpose": [", ".join(situation.name for situation in operation.inputs)],
        "Examples": [_example(operation, example) for example in operation.examples],
        "Errata of the original": [
            line
            for erratum in operation.errata
            for line in (
                f"{erratum.key}: {erratum.says}",
                *_facts({"call": erratum.call, "original": erratum.original, "right": erratum.right}),
            )
        ],
        "To do": operation.todo,
    }


def _type_text(kind: types.Type) -> str:
    match kind:
        case types.Float() | types.Integer():
            return kind.kind
        case types.Nullable():
            return f"{_type_text(kind.inner)} or nil"
        case types.Tuple():
            return (
                f"[{', '.join(map(_type_text, kind.items))}]{' of either sign' if kind.either_sign else ''}"
            )
        case types.List():
            return f"list of {_type_text(kind.item)}"
        case types.Fields():
            fields = (
                f"{name}{'?' if name in kind.optional else ''}: {_type_text(item)}"
                for name, item in kind.fields.items()
            )
            return f"{{{', '.join(fields)}}}"
        case types.Kinds():
            return " or ".join(f"{name} {_type_text(item)}" for name, item in kind.kinds.items())
    return next(name for name, known in types.BUILT_IN.items() if known == kind)


def _param(param: Param) -> list[str]:
    name = f"{param.name} = ({', '.join(param.spread)})" if param.spread else param.name
    kind = _type_text(param.domain.type) + (" or nil" if param.nullable else "")
    facts: dict[str, object] = {
        "type": f"{kind}, optional" if param.optional else kind,
        "default": param.default is not None and show(param.default),
        "domain": param.domain.limits.says,
    }
    return [f"{name}: {param.says}" if param.says else name, *_facts(facts)]


def _grouped(expression: Expression) -> str:
    return f"({expression.source})" if " " in expression.source else expression.source


def _tolerance_text(tolerance: Tolerance) -> str:
    unit = f"{tolerance.precision} roundings" if tolerance.precision else "roundings"
    parts = [f"{tolerance.roundings:g} {unit} of {_grouped(tolerance.of)}"] if tolerance.roundings else []
    return ", plus ".join([*parts, *([_grouped(tolerance.plus)] if tolerance.plus else [])]) or "0"


def claim_text(claim: Claim) -> str:
    relation = {"equals": "is", "at_most": "is at most", "at_least": "is at least"}[claim.relation]
    within = f", to within {_tolerance_text(claim.tolerance)}" if claim.tolerance else ""
    return f"{claim.what}, {claim.value.source}, {relation} {claim.bound.source}{within}"


def _rule(rule: Rule) -> list[str]:
    origin = ", ".join(filter(None, [rule.basis, rule.level and f"{rule.level} only", rule.source]))
    facts = {
        "when": rule.when,
        "either way when": rule.near,
        "exactly": rule.exactly,
        "raises": rule.raises,
        "also passes": rule.also,
        "within": rule.within,
        "allows": rule.allows and f"{_tolerance_text(rule.allows)}. {rule.allows.why}",
        "free": rule.free and "many answers are right",
    }
    return [f"{rule.name} ({origin}): {rule.says}", *_facts(facts), *_claims(rule.holds)]


def _claims(claims: Iterable[Claim], label: str = "holds") -> list[str]:
    return [f"  {label}: {claim_text(claim)}" for claim in claims]


def _assignments(values: dict[str, Expression]) -> str:
    return "; ".join(f"{name} = {value.source}" for name, value in values.items())


def _call(call: Call) -> str:
    return f"{call.operation}({call.args.source[1:-1]})"


def _property(claimed: Property) -> Iterator[str]:
    yield f"{claimed.name} ({claimed.basis}): {claimed.says}"
    yield from _facts({"given": _assignments(claimed.given), "when": claimed.when})
    yield from (f"  {name} = {_call(call)}" for name, call in claimed.steps.items())
    if loop := claimed.loop:
        repeated = f"answer = {_call(loop.call)}; {_assignments(loop.next)}"
        yield from _facts({"start": _assignments(loop.start), f"{loop.times} times": repeated})
        yield from _claims(loop.holds, "holds at each step")
    yield from _claims(claimed.holds)


def _distribution(stated: Distribution) -> Iterator[str]:
    yield f"distribution ({stated.basis}): {stated.says}"
    yield from _facts({"when": stated.when, "every order as likely": stated.permutation})
    yield from (f"  uniform: {each.what}, {each.value.source}" for each in stated.uniform)
    yield from (f"  a share of {event.chance.source} of {event.says}" for event in stated.events)
    yield f"  sampled with: {', '.join(map(show, stated.samples))}"
    if stated.brief_samples:
        yield f"  and briefly with {len(stated.brief_samples)} more calls"


def _example(operation: Operation, example: Example) -> str:
    answer = example.answer
    if answer is None:
        outcome = "is open"
    else:
        outcome = f"raises {answer['error']}" if "error" in answer else f"gives {show(answer['result'])}"
    remarks = [
        "bit for bit at strict" if example.exact else "",
        f"within {example.within:g}" if example.within else "",
        example.source or "",
    ]
    told = f" ({', '.join(filter(None, remarks))})" if any(remarks) else ""
    return f"{operation.name}({show(example.args)[1:-1]}) {outcome}{told}. {example.says or ''}"
