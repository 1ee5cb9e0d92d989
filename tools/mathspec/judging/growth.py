"""Whether a failure has grown worse, beyond what another compiler or processor would explain."""

import math
from typing import NamedTuple

from ..support.wording import counted
from .results import Grade, OperationResult, rank

# Fused multiply-add alone moves a count by about 10%, and a small one by a call or two.
_COUNT_FACTOR = 1.25
_COUNT_SLACK = 2
# One digit. The worst of many rounding errors moves far more than their count does.
_ERROR_FACTOR = 10


class Baseline(NamedTuple):
    """How badly one rule failed in one run. What that run did not record is None."""

    failed: int | None = None
    calls: int | None = None
    error: float | None = None
    grade: Grade | None = None

    @staticmethod
    def of(result: OperationResult, rule: str) -> "Baseline":
        severity = result.severities.get(rule)
        measured = (severity.error, next(iter(severity.grades), None)) if severity else (None, None)
        return Baseline(result.failed_by_rule[rule], result.cases, *measured)

    def growth(self, now: "Baseline") -> str | None:
        """How `now` is worse than this, in words."""
        found = []
        if self.grade and now.grade and rank(now.grade) < rank(self.grade):
            found.append(f"its grade went from {self.grade} to {now.grade}")
        if self.failed is not None and now.failed is not None:
            longer = max(1.0, now.calls / self.calls) if self.calls and now.calls else 1.0
            most = int((self.failed * _COUNT_FACTOR + _COUNT_SLACK) * longer)
            if now.failed > most:
                found.append(
                    f"{counted(now.failed, 'call')} fail where {self.failed:,} did (the margin is {most:,})"
                )
        if self.error is not None and now.error is not None and now.error > self.error * _ERROR_FACTOR:
            worst = (
                f"{now.error:.2g}"
                if math.isfinite(now.error)
                else "an answer that is no number, or of another form"
            )
            found.append(f"its worst error went from {self.error:.2g} to {worst}")
        return "; ".join(found) or None
