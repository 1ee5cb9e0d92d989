"""A failure as lines of plain text, for the terminal and for pytest."""

from collections.abc import Iterable

from ...judging.results import Failure, OperationResult
from ...spec.model import NO_ANSWER
from ...support.wording import counted, printable
from ...values.structures import show

_LONGEST_VALUE = 400


def labelled(rows: Iterable[tuple[str, str]]) -> list[str]:
    """Labels in a column, each beside its text."""
    return [
        f"  {'' if number else label:<8}{line}"
        for label, text in rows
        for number, line in enumerate(printable(text).split("\n"))
    ]


def _brief(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def _answer(answer: dict[str, object]) -> str:
    return _brief(f"error {answer['error']}" if "error" in answer else show(answer["result"]))


def failure_rows(result: OperationResult, failure: Failure) -> list[tuple[str, str]]:
    """Labelled facts about one failure."""
    origin = f"{failure.basis}, {failure.source}" if failure.source else failure.basis
    erratum = result.diagnosis and result.diagnosis.erratum
    rows = {
        "at": failure.place,
        "call": f"{result.id}({_brief(show(failure.args)[1:-1])})",
        "answer": "none" if failure.rule == NO_ANSWER else _answer(failure.answer),
        "right": failure.expected and _answer(failure.expected),
        "wrong": failure.message,
        "rule": f"{failure.rule}: {failure.says} ({origin})",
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
