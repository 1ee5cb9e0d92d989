"""A conformance suite for game maths.

The public API is `__all__` here, in `mathspec.kit` and in `mathspec.site`. Any other module may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .support.errors import MathspecError
from .values.structures import Record, Vec

if TYPE_CHECKING:
    from .api.entries import describe, operations
    from .api.evaluation import Answer, Evaluation, evaluate
    from .api.runs import check, verify
    from .judging.results import Diagnosis, Failure, OperationResult, Report
    from .output.reports.console import summary

__all__ = [
    "Answer",
    "Diagnosis",
    "Evaluation",
    "Failure",
    "MathspecError",
    "OperationResult",
    "Record",
    "Report",
    "Vec",
    "check",
    "describe",
    "evaluate",
    "operations",
    "summary",
    "verify",
]

# pytest imports this package in every run of every project, so these load on first use.
_LAZY = {
    "api.entries": ("describe", "operations"),
    "api.evaluation": ("Answer", "Evaluation", "evaluate"),
    "api.runs": ("check", "verify"),
    "output.reports.console": ("summary",),
    "judging.results": ("Diagnosis", "Failure", "OperationResult", "Report"),
}


def _load(name: str) -> Any:
    for module, names in _LAZY.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


if not TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name
    __getattr__ = _load


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
