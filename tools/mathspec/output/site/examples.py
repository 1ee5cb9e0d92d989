"""An operation's examples, with the reference's answers and what passes at each level."""

from typing import Any

from ...cases import oracle_for
from ...cases.case import Alternative, Case
from ...cases.oracle import Oracle
from ...spec.description.markup import Content, code, joined
from ...spec.description.operation import example_item, stated_examples
from ...spec.model import Example, Operation
from ...values.answers import to_answer
from ...values.floats import LEVELS
from ...values.structures import show
from .writer import Writer

_MOST_ALTERNATIVES = 3


def example_items(writer: Writer, operation: Operation) -> list[Content]:
    if operation.draft or not operation.examples:
        return stated_examples(operation)
    oracles = [oracle_for(writer.suite, operation.id, level, operation.precision) for level in LEVELS]
    return [_computed(operation, example, oracles) for example in operation.examples]


def _shown(option: Alternative) -> dict[str, Any]:
    # Adding zero drops the sign of a zero, which the judge ignores.
    return to_answer(option.outcome, [number + 0.0 for number in option.value], short=True)


def _computed(operation: Operation, example: Example, oracles: list[Oracle]) -> Content:
    signature = oracles[0].signature
    cases = [oracle.case(signature.read_arguments(example.args)) for oracle in oracles]
    case = next(filter(None, cases), None)
    if case is None:
        return (
            None
            if example.inherited
            else example_item(operation, example, example.answer, "as stated, since it is outside the domain")
        )
    if not case.alternatives:
        return example_item(operation, example, None)
    right, *others = case.alternatives
    margins = [_margin(operation, at_level) for at_level in cases]
    remarks: list[Content] = [f"{level}: {margin}" for level, margin in zip(LEVELS, margins, strict=True)]
    if len(set(margins)) == 1:
        remarks = [f"{' and '.join(LEVELS)}: {margins[0]}"]
    if others and not _is_free(operation, case):
        texts = [show(next(iter(_shown(option).values()))) for option in others[:_MOST_ALTERNATIVES]]
        remarks.append(
            ["also passes: ", joined(map(code, texts)), others[_MOST_ALTERNATIVES:] and " and more"]
        )
    stated = example.answer and signature.read_answer(example.answer)
    if example.answer and stated not in [option[:2] for option in case.alternatives]:
        within = example.within and f" to within {show(float(example.within))}"
        remarks.append(["stated as ", code(show(next(iter(example.answer.values())))), within])
    remarks.append(example.exact and "bit for bit at strict")
    return example_item(operation, example, _shown(right), *remarks)


def _is_free(operation: Operation, case: Case) -> bool:
    return any(operation.rule(name).free for name in case.rules)


def _margin(operation: Operation, case: Case | None) -> str:
    if case is None:
        return "outside the domain"
    if not case.alternatives:
        return "nothing is promised"
    if _is_free(operation, case):
        return "one of many right answers"
    values, lows, highs = case.alternatives[0][1:4]
    spans = zip(values, lows, highs, strict=True)
    reach = max((max(value - low, high - value) for value, low, high in spans if low != high), default=0)
    return f"±{reach:.2g}" if reach else "exact"
