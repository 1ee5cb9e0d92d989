"""An operation's examples, with the reference's answers and what passes at each level."""

from operator import itemgetter
from typing import Any

from ...cases import oracle_for
from ...cases.case import Alternative, Case
from ...cases.oracle import answering_oracle
from ...spec.description.markup import Content, code, joined, link
from ...spec.description.operation import example_item, stated_examples
from ...spec.model import Example, Operation
from ...spec.signature import Signature
from ...values.answers import to_answer
from ...values.floats import LEVELS
from ...values.structures import show
from .ordinary import is_ordinary, ordinary_call
from .writer import Writer

_MOST_ALTERNATIVES = 3


def example_items(writer: Writer, operation: Operation) -> list[Content]:
    """The ordinary ones come first. If the spec has none, one is made up."""
    if operation.draft:
        return stated_examples(operation)
    # A derived tolerance takes many runs of the reference for each call, so its margins are left to `eval`.
    has_margins = not (operation.tolerance and operation.tolerance.auto)
    if has_margins:
        oracles = [oracle_for(writer.suite, operation.id, level, operation.precision) for level in LEVELS]
    else:
        oracles = [answering_oracle(writer.suite, operation, LEVELS[-1], operation.precision)]

    def worked(example: Example) -> tuple[bool, Content]:
        row = oracles[0].signature.read_arguments(example.args)
        cases = [oracle.case(row) for oracle in oracles]
        is_special = not is_ordinary(operation, example.args, cases[-1])
        return is_special, _computed(operation, example, oracles[0].signature, cases)

    def unstated(args: list[Any]) -> Example:
        return Example(args, None, False, None, None, None, operation.where)

    found = [worked(example) for example in [*map(unstated, operation.illustrations), *operation.examples]]
    if (
        all(is_special for is_special, _ in found)
        and (args := ordinary_call(writer.spec, oracles[0])) is not None
    ):
        found.append(worked(unstated(args)))
    return [shown for _, shown in sorted(found, key=itemgetter(0))]


def _shown(option: Alternative) -> dict[str, Any]:
    # Adding zero drops the sign of a zero, which the judge ignores.
    return to_answer(option.outcome, [number + 0.0 for number in option.value], short=True)


def _computed(
    operation: Operation, example: Example, signature: Signature, cases: list[Case | None]
) -> Content:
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
    remarks = _margins(operation, cases)
    if others and not _is_free(operation, case):
        texts = list(dict.fromkeys(show(next(iter(_shown(option).values()))) for option in others))
        remarks.append(
            [
                "also passes: ",
                joined(map(code, texts[:_MOST_ALTERNATIVES])),
                texts[_MOST_ALTERNATIVES:] and " and more",
            ]
        )
        if by := [name for name in case.rules if operation.rule(name).also]:
            remarks[-1] += [", by ", joined(link("rule", f"{operation.id}/{name}", name) for name in by)]
    stated = example.answer and signature.read_answer(example.answer)
    if example.answer and stated not in [option[:2] for option in case.alternatives]:
        within = example.within and f" to within {show(float(example.within))}"
        remarks.append(["stated as ", code(show(next(iter(example.answer.values())))), within])
    remarks.append(example.exact and "bit for bit at strict")
    return example_item(operation, example, _shown(right), *remarks)


def _is_free(operation: Operation, case: Case) -> bool:
    return any(operation.rule(name).free for name in case.rules)


def _margins(operation: Operation, cases: list[Case | None]) -> list[Content]:
    if len(cases) < len(LEVELS):
        return [cases[0] and _is_free(operation, cases[0]) and "one of many right answers"]
    margins = [_margin(operation, case) for case in cases]
    if len(set(margins)) == 1:
        return [f"{' and '.join(LEVELS)}: {margins[0]}"]
    return [f"{level}: {margin}" for level, margin in zip(LEVELS, margins, strict=True)]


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
