"""A failure as lines of plain text, for the terminal, for pytest and for the page."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from ...judging.results import Failure, OperationResult, Report, digits_right, rank
from ...spec.model import NO_ANSWER
from ...support.wording import counted, printable
from ...values.structures import show

Cause = list[OperationResult]
"""The operations that fail for one cause, led by the one with the simplest failure."""

_MEANINGS = {
    "wrong": "visibly off on ordinary calls",
    "breaks": "visibly off, but only on special calls",
    "differs": "another policy than the manual's",
    "imprecise": "outside the tolerance, but not visibly",
}


def labelled(rows: Iterable[tuple[str, str]]) -> list[str]:
    """Labels in a column, each beside its text."""
    return [
        f"  {'' if number else label:<8}{line}"
        for label, text in rows
        for number, line in enumerate(printable(text).split("\n"))
    ]


def percent(ratio: float) -> str:
    if 0 < ratio < 0.001:
        return "<0.1%"
    return f"{ratio:.1%}" if 0 < ratio < 0.1 else f"{ratio:.0%}"


def unlisted(result: OperationResult) -> list[Failure]:
    """The failures that no file lists as known: those that fail the run, or else those that do not."""
    return result.unexpected or result.tolerated


def by_cause(report: Report) -> list[Cause]:
    """The operations with unlisted failures. Those that fail the run come first, then the worst and widest."""

    def urgency(result: OperationResult) -> tuple[bool, int]:
        return not result.unexpected, rank(unlisted(result)[0].grade)

    found = defaultdict(list)
    for result in filter(unlisted, report.operations.values()):
        cause = result.diagnosis and result.diagnosis.cause
        found[cause, None if cause else result.id, bool(result.unexpected)].append(result)
    causes = [sorted(same, key=lambda r: (urgency(r), unlisted(r)[0].complexity)) for same in found.values()]
    return sorted(causes, key=lambda cause: (urgency(cause[0]), -len(cause)))


def kinds_of_call(results: Collection[OperationResult]) -> str:
    """What a total of calls is made of, unless it is all of one kind. A cause is fitted to the answers alone."""
    total = sum(result.cases for result in results)
    others = {
        "property trial": sum(result.trials for result in results),
        "aliased call": sum(result.aliased for result in results),
        "random draw": sum(result.draws for result in results),
        "open call": sum(result.open_calls for result in results),
    }
    kinds = {"answer": total - sum(others.values())} | others
    parts = [counted(count, kind) for kind, count in kinds.items() if count > 0]
    return f"{total:,} = {' + '.join(parts)}" if parts[1:] else ""


def _digits(count: int) -> str:
    return f"{counted(count, 'digit')} right"


def grade_in_words(result: OperationResult) -> str:
    """The grade of the worst unlisted failure, with the fewest digits that were right if it is imprecise."""
    grade = next((failure.grade for failure in unlisted(result)), result.grade)
    errors = [each.error for each in result.severities.values() if each.grades == ["imprecise"]]
    return (
        f"{grade}, {_digits(digits_right(max(errors)))}" if grade == "imprecise" and errors else grade or ""
    )


def _grade(failure: Failure) -> str | None:
    digits = "" if failure.digits is None else f", with {_digits(failure.digits)} here"
    return failure.grade and f"{failure.grade}: {_MEANINGS[failure.grade]}{digits}"


def _answer(answer: dict[str, object]) -> str:
    return f"error {answer['error']}" if "error" in answer else show(answer.get("result"))


def failure_rows(result: OperationResult, failure: Failure, longest: int = 400) -> list[tuple[str, str]]:
    """Labelled facts about one failure. A value is cut to `longest` characters."""

    def brief(text: str) -> str:
        return text if len(text) <= longest else f"{text[:longest]}..."

    origin = ", ".join(filter(None, [failure.basis, failure.source]))
    origin += f"; manual: {failure.manual}" if failure.manual else ""
    erratum = result.diagnosis and result.diagnosis.erratum
    rows = {
        "at": failure.place,
        "call": f"{result.id}({brief(show(failure.args)[1:-1])})",
        "answer": "none" if failure.rule == NO_ANSWER else brief(_answer(failure.answer)),
        "right": failure.expected and brief(_answer(failure.expected)),
        "as": result.operation and f"{result.operation}({brief(show(failure.args)[1:-1])})",
        "wrong": failure.message,
        "grade": _grade(failure),
        "rule": ": ".join(filter(None, [failure.rule, failure.says])) + (f" ({origin})" if origin else ""),
        "cause": None if failure.alias else result.diagnosis and result.diagnosis.says,
        "calls": None if failure.alias else result.diagnosis and kinds_of_call([result]),
        "erratum": erratum and f"the original has this fault too: {erratum}",
        "known": result.known.get(failure.rule),
        "worse": result.worsened.get(failure.rule),
        "repeat": failure.command,
    } | {label: brief(text) for label, text in (failure.written or {}).items()}
    return [(label, printable(text)) for label, text in rows.items() if text]


def failure_lines(result: OperationResult, failure: Failure) -> list[str]:
    return labelled(failure_rows(result, failure))


def simplest_of_each_rule(failures: list[Failure]) -> list[Failure]:
    """The failures come with the worst grade first, and then the simplest."""
    simplest: dict[str, Failure] = {}
    for failure in failures:
        simplest.setdefault(failure.rule, failure)
    return list(simplest.values())


def headline(result: OperationResult) -> str:
    rules = ", ".join(
        f"{count:,} {rule}{' (known)' if rule in result.known else ''}"
        for rule, count in result.failed_by_rule.most_common()
    )
    counts = f"{result.failed:,} of {counted(result.cases, 'call')} fail{'s' if result.failed == 1 else ''}"
    return f"{counts}: {rules}" + (f" [{grade}]" if (grade := grade_in_words(result)) else "")
