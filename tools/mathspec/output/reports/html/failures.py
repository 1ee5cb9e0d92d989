"""A run's failures, gathered by cause and put into words."""

from collections import defaultdict
from typing import Any

from ....support.wording import printable
from ....values.structures import show
from ..comparison.runs import Run, SavedFailure, SavedOperation

_LONGEST_VALUE = 2000


def by_cause(run: Run) -> list[dict[str, SavedOperation]]:
    """The operations that fail unexpectedly. Those with one cause are together, and the widest cause is first."""
    causes: dict[object, dict[str, SavedOperation]] = defaultdict(dict)
    for place, (known, operation) in enumerate(run.operations.items()):
        if operation.standing == "fail":
            causes[(operation.diagnosis and operation.diagnosis.cause) or place][known] = operation
    return sorted(causes.values(), key=len, reverse=True)


def _brief(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}...")


def _answer(result: Any, error: Any, message: Any = None) -> str:
    if error is None:
        return _brief(show(result))
    return _brief(f"error {error}" + (f" ({message})" if message else ""))


def facts(operation_id: str, failure: SavedFailure) -> list[tuple[str, str, bool]]:
    """Labelled facts about one failure, each with whether it is code."""
    args = failure.args if isinstance(failure.args, list) else []
    right = failure.expected and _answer(failure.expected.get("result"), failure.expected.get("error"))
    origin = ", ".join(filter(None, [failure.basis, failure.source]))
    rule = ": ".join(filter(None, [failure.rule, failure.says])) + (f" ({origin})" if origin else "")
    rows = [
        ("At", failure.place, True),
        ("Call", f"{operation_id}({_brief(show(args)[1:-1])})", True),
        ("Answer", _answer(failure.result, failure.error, failure.error_message), True),
        ("Right", right, True),
        ("Wrong", failure.message, False),
        ("Rule", rule, False),
        ("Repeat", failure.command, True),
    ]
    return [(label, text, is_code) for label, text, is_code in rows if text]
