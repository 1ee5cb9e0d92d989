"""The bars of the plots of error against the allowance. The templates draw them."""

import math
from typing import NamedTuple

from ....judging.results import (
    SHARE_EDGES,
    OperationResult,
    Report,
)
from ..wording import percent

_NEAREST_SHOWN = 12
LIMIT = SHARE_EDGES.index(1.0) + 1
"""How many bins pass."""
TICKS = {
    0.5: "0",
    SHARE_EDGES.index(0.01) + 1: "1%",
    LIMIT: "100%",
    len(SHARE_EDGES): "10\N{SUPERSCRIPT SIX}\N{MULTIPLICATION SIGN}",
}
"""The labels of a small plot's axis, by their distance along it in bins."""


class Bar(NamedTuple):
    label: str
    value: str
    length: float
    """In percent of the plot."""
    tone: str


def _amount(ratio: float) -> str:
    return f"{ratio * 100:g}%" if ratio <= 1 else f"{ratio:,.0f}\N{MULTIPLICATION SIGN}"


def histogram(counts: list[int]) -> list[Bar]:
    """Lengths are logarithmic, so that one failure shows beside a million passes."""
    labels = [f"up to {_amount(edge)}" if edge else "no error" for edge in SHARE_EDGES]
    labels.append("more, or no number")
    tones = ["pass" if edge <= 1 else "fail" for edge in [*SHARE_EDGES, math.inf]]
    longest = math.log1p(max(counts)) or 1.0
    return [
        Bar(label, f"{count:,}", round(100 * math.log1p(count) / longest, 1), tone)
        for label, count, tone in zip(labels, counts, tones, strict=True)
    ]


def has_errors(result: OperationResult) -> bool:
    """A random draw's error ratio only says where in its range it fell."""
    return any(result.share_counts) and not result.draws


def plotted_calls(run: Report) -> int:
    return sum(sum(op.share_counts) for op in run.operations.values() if has_errors(op))


def all_errors(run: Report) -> list[Bar]:
    counted = [op.share_counts for op in run.operations.values() if has_errors(op)]
    return histogram([sum(column) for column in zip(*counted, strict=True)]) if counted else []


def nearest_to_failing(run: Report) -> list[Bar]:
    """The passing operations that use the most of their allowance."""
    ratios = {known: op.worst_share for known, op in run.operations.items() if not (op.failed or op.draws)}
    return [
        Bar(known, percent(ratios[known]), round(100 * min(ratios[known], 1), 1), "pass")
        for known in sorted(ratios, key=ratios.__getitem__, reverse=True)[:_NEAREST_SHOWN]
        if ratios[known]
    ]
