"""An operation's examples, with the reference's answers and what passes at each level."""

from typing import Any

from ...cases import oracle_for
from ...cases.case import Alternative, Case
from ...cases.oracle import Oracle
from ...spec.model import Example, Operation
from ...values.answers import to_answer
from ...values.floats import LEVELS
from ...values.structures import show
from .markup import Content, Node, aside, badge, code, item, joined, line, prose, strong
from .writer import Writer

_MOST_ALTERNATIVES = 3


def example_items(writer: Writer, operation: Operation) -> list[Node]:
    if operation.draft or not operation.examples:
        return [_item(operation, e, _answer(e.answer), e.answer and "as stated") for e in operation.examples]
    oracles = [oracle_for(writer.suite, operation.id, level, operation.precision) for level in LEVELS]
    return [_computed(operation, example, oracles) for example in operation.examples]


def _item(operation: Operation, example: Example, answer: Content, *remarks: Content) -> Node:
    call = code(f"{operation.name}({show(example.args)[1:-1]})")
    source = example.source and badge(f"§ {example.source}", "source-name")
    return item(line(call, " ", answer, source), line(prose(example.says)), aside(joined(remarks, " · ")))


def _answer(answer: dict[str, Any] | None) -> Content:
    if answer is None:
        return "has no promised answer"
    if "error" in answer:
        return ["raises ", strong(code(str(answer["error"])))]
    return ["→ ", strong(code(show(answer["result"])))]


def _shown(option: Alternative) -> dict[str, Any]:
    # Adding zero drops the sign of a zero, which the judge ignores.
    return to_answer(option.outcome, [number + 0.0 for number in option.value], short=True)


def _computed(operation: Operation, example: Example, oracles: list[Oracle]) -> Node:
    signature = oracles[0].signature
    cases = [oracle.case(signature.read_arguments(example.args)) for oracle in oracles]
    case = next(filter(None, cases), None)
    if case is None:
        return _item(operation, example, _answer(example.answer), "as stated, since it is outside the domain")
    if not case.alternatives:
        return _item(operation, example, _answer(None))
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
    return _item(operation, example, _answer(_shown(right)), *remarks)


def _is_free(operation: Operation, case: Case) -> bool:
    return any(operation.rule(name).free for name in case.rules)


def _margin(operation: Operation, case: Case | None) -> str:
    if case is None:
        return "outside the domain"
    if not case.alternatives:
        return "nothing is promised"
    if _is_free(operation, case):
        return "one of many right answers"
    _, values, lows, highs, _ = case.alternatives[0]
    spans = zip(values, lows, highs, strict=True)
    reach = max((max(value - low, high - value) for value, low, high in spans if low != high), default=0)
    return f"±{reach:.2g}" if reach else "exact"
