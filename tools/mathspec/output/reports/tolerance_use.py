"""How much of each tolerance an implementation uses, for whoever sets tolerances against one that they trust."""

from ...judging.results import SHARE_EDGES, OperationResult, Report
from ...support.wording import printable
from .wording import percent

_TIGHT = 0.5
_LOOSE = 0.01


def _row(result: OperationResult) -> tuple[str, ...]:
    over_half = result.share_counts[SHARE_EDGES.index(_TIGHT) + 1]
    remarks = {
        f"{result.failed:,} beyond it": result.failed,
        f"of a wider allowance, {result.widening}": result.widening,
        "tight: another sound formula may fail": not result.failed and result.worst_share > _TIGHT,
        "loose: a fault may pass": not result.failed and 0 < result.worst_share < _LOOSE,
    }
    worst = percent(result.worst_share) if result.worst_share else "none"
    said = "; ".join(remark for remark, applies in remarks.items() if applies)
    return printable(result.id), f"{result.judged:,}", worst, f"{over_half:,}", said


def tolerance_use(report: Report) -> str:
    """A table with the fullest first. A random function has a range, not a tolerance, and is left out."""
    results = [result for result in report.operations.values() if result.judged and not result.draws]
    results.sort(key=lambda result: (bool(result.failed), result.worst_share), reverse=True)
    rows = [("Operation", "Calls", "Most used", "Over half", ""), *map(_row, results)]
    width = max(len(row[0]) for row in rows)
    lines = (
        f"{name:<{width}} {calls:>9} {worst:>10} {near:>10}  {said}"
        for name, calls, worst, near, said in rows
    )
    return "\n".join(["Tolerance used by the passing answers", *map(str.rstrip, lines), ""])
