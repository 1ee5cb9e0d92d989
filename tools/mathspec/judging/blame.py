"""Which rule a failure is charged to: one that applies to the call, and that the failing calls point to."""

from collections import Counter
from collections.abc import Iterable

from ..spec.model import DEFINITION, EXAMPLE, Operation

Rules = tuple[str, ...]
"""The rules that apply to a call, led by the first that singles it out."""

# Calls under a rule point to it when they fail this many times as often as calls under none.
_AS_OFTEN = 4
# Code with another policy fails a good part of the calls under it. Fewer are a fault that happens to lie there.
_OF_A_POLICY = 0.25


def _suspects(operation: Operation, rules: Rules) -> list[str]:
    """The rules that single a call out."""
    others = (rule for rule in map(operation.rule, rules[1:]) if rule.when and not rule.only_permits)
    return [] if rules[0] == DEFINITION else [rules[0], *(rule.name for rule in others)]


def charges(
    operation: Operation, calls: Counter[Rules], failed: Counter[Rules], cleared: Iterable[str] = ()
) -> dict[Rules, str]:
    """The rule for the failures under each list of rules. No failure goes to one that is `cleared`."""

    def rate(chosen: list[Rules]) -> float:
        return sum(failed[rules] for rules in chosen) / max(1, sum(calls[rules] for rules in chosen))

    # A call whose rule fixes the answer says nothing about the formula.
    left = {
        rules: _suspects(operation, rules)
        for rules in calls
        if rules[0] != EXAMPLE and (failed[rules] or not operation.rule(rules[0]).decides)
    }
    names = [name for name in dict.fromkeys(n for each in left.values() for n in each) if name not in cleared]
    charged = dict.fromkeys(failed, DEFINITION)
    while names:
        # The rule that fails most often goes first, so that one that merely overlaps with it is cleared.
        under = {name: [rules for rules in left if name in left[rules]] for name in names}
        name = max(names, key=lambda name: rate(under[name]))
        outside = [rules for rules in left if name not in left[rules]]
        usual = rate([rules for rules in outside if not left[rules]] or outside)
        if rate(under[name]) > max(_AS_OFTEN * usual, _OF_A_POLICY * operation.rule(name).is_policy):
            charged |= dict.fromkeys(under[name], name)
            left = {rules: left[rules] for rules in outside}
        names.remove(name)
    return charged
