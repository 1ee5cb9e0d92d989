"""The bars of the plots of error against the allowance. The templates draw them."""

import math
from typing import NamedTuple

from ..comparison.runs import Run

_NEAREST_SHOWN = 12


class Bar(NamedTuple):
    label: str
    value: str
    length: float
    """In percent of the plot."""
    tone: str


def percent(share: float) -> str:
    if 0 < share < 0.001:
        return "<0.1%"
    return f"{share:.1%}" if 0 < share < 0.1 else f"{share:.0%}"


def _amount(share: float) -> str:
    return f"{share * 100:g}%" if share <= 1 else f"{share:,.0f}\N{MULTIPLICATION SIGN}"


def histogram(edges: list[float], counts: list[int]) -> list[Bar]:
    """Lengths are logarithmic, so that one failure shows beside a million passes."""
    labels = [f"up to {_amount(edge)}" if edge else "no error" for edge in edges]
    labels.append("more, or no number")
    tones = ["pass" if edge <= 1 else "fail" for edge in [*edges, math.inf]]
    longest = math.log1p(max(counts)) or 1.0
    return [
        Bar(label, f"{count:,}", round(100 * math.log1p(count) / longest, 1), tone)
        for label, count, tone in zip(labels, counts, tones, strict=True)
    ]


def all_errors(run: Run) -> list[Bar]:
    counted = [op.share_counts for op in run.operations.values() if op.has_errors_to_plot]
    return (
        histogram(run.share_edges, [sum(column) for column in zip(*counted, strict=True)]) if counted else []
    )


def nearest_to_failing(run: Run) -> list[Bar]:
    """The passing operations that use the most of their allowance."""
    shares = {
        known: op.worst_share for known, op in run.operations.items() if op.status == "pass" and not op.draws
    }
    return [
        Bar(known, percent(shares[known]), round(100 * min(shares[known], 1), 1), "pass")
        for known in sorted(shares, key=shares.__getitem__, reverse=True)[:_NEAREST_SHOWN]
        if shares[known]
    ]
