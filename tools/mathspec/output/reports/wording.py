"""A failure as lines of plain text, for the terminal, for pytest and for the page."""

from collections import defaultdict
from collections.abc import Iterable

from ...judging.results import Failure, OperationResult, Report
from ...spec.model import NO_ANSWER
from ...support.wording import counted, printable
from ...values.structures import show

Cause = list[OperationResult]
"""The operations that fail for one cause, led by the one with the simplest failure."""


def labelled(rows: Iterable[tuple[str, str]]) -> list[str]:
    """Labels in a column, each beside its text."""
    return [
        f"  {'' if number else label:<8}{line}"
        for label, text in rows
        for number, line in enumerate(printable(text).split("\n"))
    ]


def by_cause(report: Report) -> list[Cause]:
    """The operations that fail unexpectedly. The widest cause comes first."""
    found = defaultdict(list)
    for result in report.operations.values():
        if result.unexpected:
            cause = result.diagnosis and result.diagnosis.cause
            found[cause, None if cause else result.id].append(result)
    causes = [sorted(same, key=lambda result: result.unexpected[0].complexity) for same in found.values()]
    return sorted(causes, key=len, reverse=True)


def _answer(answer: dict[str, object]) -> str:
    return f"error {answer['error']}" if "error" in answer else show(answer.get("result"))


def failure_rows(result: OperationResult, failure: Failure, longest: int = 400) -> list[tuple[str, str]]:
    """Labelled facts about one failure. A value is cut to `longest` characters."""

    def brief(text: str) -> str:
        return text if len(text) <= longest else f"{text[:longest]}..."

    origin = f"{failure.basis}, {failure.source}" if failure.source else failure.basis
    erratum = result.diagnosis and result.diagnosis.erratum
    rows = {
        "at": failure.place,
        "call": f"{result.id}({brief(show(failure.args)[1:-1])})",
        "answer": "none" if failure.rule == NO_ANSWER else brief(_answer(failure.answer)),
        "right": failure.expected and brief(_answer(failure.expected)),
        "wrong": failure.message,
        "rule": ": ".join(filter(None, [failure.rule, failure.says])) + (f" ({origin})" if origin else ""),
        "cause": result.diagnosis and result.diagnosis.says,
        "erratum": erratum and f"the original has this fault too: {erratum}",
        "known": result.known.get(failure.rule),
        "repeat": failure.command,
    }
    return [(label, printable(text)) for label, text in rows.items() if text]


def failure_lines(result: OperationResult, failure: Failure) -> list[str]:
    return labelled(failure_rows(result, failure))


def simplest_of_each_rule(failures: list[Failure]) -> list[Failure]:
    """The failures come simplest first."""
    simplest: dict[str, Failure] = {}
    for failure in failures:
        simplest.setdefault(failure.rule, failure)
    return list(simplest.values())


def headline(result: OperationResult) -> str:
    rules = ", ".join(
        f"{count:,} {rule}{' (known)' if rule in result.known else ''}"
        for rule, count in result.failed_by_rule.most_common()
    )
    return f"{result.failed:,} of {counted(result.cases, 'call')} fail{'s' if result.failed == 1 else ''}: {rules}"
