"""An operation's rules, properties and distribution, each with what it checks."""

from itertools import groupby

from ...arithmetic.syntax import Expression
from ...spec.model import DISTRIBUTION, Call, Claim, Distribution, Operation, Page, Property, Rule
from .markup import (
    Content,
    Node,
    aside,
    badge,
    code,
    details,
    item,
    joined,
    line,
    link,
    listing,
    prose,
    strong,
)
from .tolerances import allowance, reason
from .writer import Writer

# So many rules in a row, each of which so many operations have, would bury an operation's own.
_MANY = 4
_HOW = "How it is checked"


def _named(writer: Writer, operation: Operation, rule: Rule, *checks: Content) -> Node:
    name = f"{operation.id}/{rule.name}"
    # An observed rule is one that the manual does not state, so it cites only a section of its own choosing.
    cites = rule.basis == "documented" or rule.source != operation.source
    heading = line(
        writer.own_name("rule", name, strong(rule.name)),
        badge(rule.basis, rule.basis),
        rule.level and badge(f"{rule.level} only"),
        cites and rule.source and badge(f"§ {rule.source}", "source-name"),
    )
    return writer.target(item(heading, line(prose(rule.says)), *checks), "rule", name)


def _claim(writer: Writer, claim: Claim) -> Node:
    relation = {"equals": " equals ", "at_most": " is at most ", "at_least": " is at least "}[claim.relation]
    tolerance = claim.tolerance
    return aside(
        prose(claim.what[:1].upper() + claim.what[1:]),
        [", ", writer.expression(claim.value), ",", relation, writer.expression(claim.bound)],
        [", to within ", allowance(writer, tolerance), ". ", reason(tolerance)] if tolerance else ".",
    )


def _rule_item(writer: Writer, operation: Operation, rule: Rule) -> Node:
    shown = writer.expression
    outcomes = [
        rule.basis == "open" and "nothing is promised",
        rule.exactly and ["the answer is exactly ", shown(rule.exactly)],
        rule.raises and ["the call raises ", code(rule.raises)],
        rule.also and ["the answer ", shown(rule.also), " passes too"],
        rule.within and ["the answer stays within ", shown(rule.within)],
        rule.allows and ["the tolerance grows by ", allowance(writer, rule.allows, rule.level)],
        rule.free and "the reference's answer is one of many",
    ]
    outcome = joined(outcomes, "; ") or ("this is checked" if rule.holds else "the formula applies")
    condition = ["When ", shown(rule.when), ", "] if rule.when else "For every call, "
    return _named(
        writer,
        operation,
        rule,
        aside(
            [condition, outcome, "."],
            rule.near and [" Where ", shown(rule.near), ", that passes but is not required."],
            rule.allows and [" ", reason(rule.allows)],
        ),
        rule.holds and details(_HOW, [_claim(writer, claim) for claim in rule.holds]),
    )


def rule_items(writer: Writer, operation: Operation, page: Page) -> list[Node]:
    peers = [op for op in map(writer.spec.operation, page.operations) if op.prefix == operation.prefix]

    def is_common(rule: Rule) -> bool:
        return sum(rule.name in op.rules and op.rules[rule.name].says == rule.says for op in peers) >= _MANY

    items = []
    for common, run in groupby(operation.rules.values(), is_common):
        shown = [_rule_item(writer, operation, rule) for rule in run]
        if common and len(shown) >= _MANY:
            summary = f"{len(shown)} rules that other operations of {operation.prefix} have too"
            shown = [item(details(summary, listing(shown)))]
        items += shown
    return items


def _call(writer: Writer, operation: Operation, name: str, call: Call) -> Node:
    called = link("op", call.operation, call.operation.removeprefix(f"{operation.prefix}."))
    return code(f"{name} = ", called, "(", writer.expression(call.args.source[1:-1]).children, ")")


def assignments(writer: Writer, values: dict[str, Expression]) -> list[Content]:
    return joined(writer.expression(f"{name} = {value.source}") for name, value in values.items())


def property_item(writer: Writer, operation: Operation, law: Property) -> Node:
    steps = joined((_call(writer, operation, name, call) for name, call in law.steps.items()), ", then ")
    sentences = [
        law.given and ["Draw ", assignments(writer, law.given), "."],
        steps and ["Call ", steps, "."],
        law.when and ["Only when ", writer.expression(law.when), "."],
    ]
    if loop := law.loop:
        sentences += [
            ["Start with ", assignments(writer, loop.start), f". Call, {loop.times} times, "],
            [_call(writer, operation, "answer", loop.call), " and set ", assignments(writer, loop.next), "."],
        ]
    each_time = [_claim(writer, claim) for claim in loop.holds] if loop else []
    return _named(
        writer,
        operation,
        operation.rule(law.name),
        details(
            _HOW,
            aside(joined(sentences, " "), each_time and " At every step:"),
            each_time and [each_time, aside("At the end:")],
            [_claim(writer, claim) for claim in law.holds],
        ),
    )


def distribution_item(writer: Writer, operation: Operation, random: Distribution) -> Node:
    shown = writer.expression
    uniform = [
        aside(
            ["Uniform: ", prose(part.what), ", ", shown(part.value)],
            [", over ", shown(part.steps), " whole numbers from 0."] if part.steps else ", from 0 to 1.",
            part.when and [" This holds when ", shown(part.when), "."],
        )
        for part in random.uniform
    ]
    return _named(
        writer,
        operation,
        operation.rule(DISTRIBUTION),
        random.when and aside("Tested when ", shown(random.when), "."),
        uniform,
        len(uniform) > 1 and aside("These are independent of each other."),
        [
            aside("A share ", shown(event.chance), " of ", prose(event.says), ": ", shown(event.when), ".")
            for event in random.events
        ],
        random.permutation and aside("Every order of ", shown(random.permutation), " is equally likely."),
    )
