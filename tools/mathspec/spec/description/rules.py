"""An operation's rules, properties and distribution, each with what it checks."""

from ...arithmetic.syntax import Expression
from ...values.structures import show
from ..aliasing import aliases_of
from ..model import (
    ALIASING,
    DISTRIBUTION,
    NEVER,
    Call,
    Claim,
    Distribution,
    LibraryType,
    Operation,
    Property,
    Rule,
)
from .folding import folded
from .markup import (
    Content,
    aside,
    badge,
    code,
    expression,
    item,
    joined,
    line,
    link,
    listing,
    prose,
    strong,
    target,
)
from .tolerances import allowance, reason

# So many errors, each of which so many operations have, would bury an operation's own.
_MANY = 4


def _heading(operation: Operation, rule: Rule) -> Content:
    # An observed rule is one that the manual does not state, so it cites only a section of its own choosing.
    cites = rule.basis == "documented" or rule.source != operation.source
    return line(
        _link(operation, rule, strong(rule.name)),
        badge(rule.basis, rule.basis),
        rule.basis != "open" and badge("policy" if rule.is_policy else "maths"),
        rule.level and badge(f"{rule.level} only"),
        cites and rule.source and badge(f"§ {rule.source}", "source-name"),
    )


def _link(operation: Operation, rule: Rule, text: Content) -> Content:
    return link("rule", f"{operation.id}/{rule.name}", text)


def _named(operation: Operation, rule: Rule, *checks: Content) -> Content:
    stated = item(_heading(operation, rule), line(prose(rule.says)), *checks)
    return target("rule", f"{operation.id}/{rule.name}", stated)


def aliasing_item(operation: Operation) -> Content:
    ways = [prose(alias.in_words(operation)) for alias in aliases_of(operation)]
    how = aside("For an implementation that says it can alias, it is tried where ", joined(ways, "; "), ".")
    return ways and _named(operation, operation.rule(ALIASING), how)


def claim_words(claim: Claim) -> Content:
    relation = {"equals": "is", "at_most": "is at most", "at_least": "is at least"}[claim.relation]
    within = claim.tolerance and [", to within ", allowance(claim.tolerance)]
    return [
        prose(claim.what),
        ", ",
        expression(claim.value),
        f", {relation} ",
        expression(claim.bound),
        within,
    ]


def _claim(claim: Claim) -> Content:
    words = claim_words(claim._replace(what=claim.what[:1].upper() + claim.what[1:]))
    return aside(words, ".", claim.tolerance and [" ", reason(claim.tolerance)])


def _conditions(operation: Operation, rule: Rule) -> Content:
    outcomes = [
        rule.basis == "open" and "nothing is promised",
        rule.exactly and ["the answer is exactly ", expression(rule.exactly)],
        rule.raises and ["the call raises ", code(rule.raises)],
        rule.also and ["the answer ", expression(rule.also), " passes too"],
        rule.within and ["the answer stays within ", expression(rule.within)],
        rule.allows and ["the tolerance grows by ", allowance(rule.allows, rule.level)],
        rule.free and "the reference's answer is one of many",
    ]
    usual = "the formula applies" if operation.math else "the answer is as described"
    outcome = joined(outcomes, "; ") or ("this is checked" if rule.holds else usual)
    condition = ["When ", expression(rule.when), ", "] if rule.when else "For every call, "
    return [
        aside(
            [condition, outcome, "."],
            rule.near
            and rule.near.source != NEVER.source
            and [" Where ", expression(rule.near), ", that passes but is not required."],
            rule.allows and [" ", reason(rule.allows)],
        ),
        [_claim(claim) for claim in rule.holds],
    ]


def errors_of_type(operation: Operation, peers: list[Operation]) -> list[Rule]:
    """The errors that many of a type's operations raise alike, if they are many. The type's section states them."""
    common = [
        rule
        for rule in operation.rules.values()
        if rule.raises
        and sum(rule.name in op.rules and op.rules[rule.name].says == rule.says for op in peers) >= _MANY
    ]
    return common if len(common) >= _MANY else []


def rule_lists(
    operation: Operation, common: list[Rule], owner: LibraryType | None, first: Operation | None
) -> tuple[Content, Content, Content]:
    """What raises, what else a caller can see, and every rule's conditions, in the order in which they apply.

    The `owner`'s section states the `common` errors, and `first`, if there is one, their conditions.
    """
    raising, behaviour, checked = [], [], []
    for rule in operation.rules.values():
        name = f"{operation.id}/{rule.name}"
        if first and rule in common and rule.name in first.rules:
            same = line(_link(first, rule, strong(rule.name)), " \N{EN DASH} ", prose(rule.says))
            checked.append(target("rule", name, item(same)))
        elif rule in common or rule.only_permits:
            checked.append(_named(operation, rule, _conditions(operation, rule)))
        else:
            checked.append(
                item(line(_link(operation, rule, strong(rule.name))), _conditions(operation, rule))
            )
            if rule.raises:
                stated = item(_heading(operation, rule), line(code(rule.raises), ": ", prose(rule.says)))
                raising.append(target("rule", name, stated))
            else:
                behaviour.append(_named(operation, rule))
    if owner and common:
        errors = joined(map(code, dict.fromkeys(rule.raises for rule in common)), " or ")
        names = joined(_link(first or operation, rule, rule.name) for rule in common)
        shared = line(errors, ", as for any ", link("type", owner.id, owner.name), ": ", names, ".")
        raising.insert(0, item(shared))
    return listing(raising), behaviour, checked


def _call(operation: Operation, name: str, call: Call) -> Content:
    called = link("op", call.operation, call.operation.removeprefix(f"{operation.prefix}."))
    args = expression(call.args.source[1:-1])
    return code(f"{name} = ", called, "(", args and args.content, ")")


def assignments(values: dict[str, Expression]) -> list[Content]:
    return joined(expression(f"{name} = {folded(value)}") for name, value in values.items())


def property_item(operation: Operation, law: Property) -> Content:
    steps = joined((_call(operation, name, call) for name, call in law.steps.items()), ", then ")
    sentences = [
        law.given and ["Draw ", assignments(law.given), "."],
        steps and ["Call ", steps, "."],
        law.when and ["Only when ", expression(law.when), "."],
    ]
    if loop := law.loop:
        sentences += [
            ["Start with ", assignments(loop.start), f". Call, {loop.times} times,"],
            [_call(operation, "answer", loop.call), " and set ", assignments(loop.next), "."],
        ]
    each_time = [_claim(claim) for claim in loop.holds] if loop else []
    return _named(
        operation,
        operation.rule(law.name),
        aside(joined(sentences, " "), each_time and " At every step:"),
        each_time and [each_time, aside("At the end:")],
        [_claim(claim) for claim in law.holds],
    )


def distribution_item(operation: Operation) -> Content:
    return operation.random and _named(operation, operation.rule(DISTRIBUTION))


def distribution_checks(operation: Operation, random: Distribution) -> Content:
    uniform = [
        aside(
            ["Uniform: ", prose(part.what), ", ", expression(part.value)],
            [", over ", expression(part.steps), " whole numbers from 0."] if part.steps else ", from 0 to 1.",
            part.when and [" This holds when ", expression(part.when), "."],
        )
        for part in random.uniform
    ]
    return item(
        line(_link(operation, operation.rule(DISTRIBUTION), strong(DISTRIBUTION))),
        random.when and aside("Tested when ", expression(random.when), "."),
        uniform,
        len(uniform) > 1 and aside("These are independent of each other."),
        [
            aside(
                "A fraction ",
                expression(event.chance),
                " of ",
                prose(event.says),
                ": ",
                expression(event.when),
                ".",
            )
            for event in random.events
        ],
        random.permutation
        and aside("Every order of ", expression(random.permutation), " is equally likely."),
        aside("Sampled with ", joined(code(show(args)) for args in random.samples), "."),
        random.brief_samples and aside(f"Sampled briefly with {len(random.brief_samples)} more calls."),
    )
