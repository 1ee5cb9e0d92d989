"""What changed between two runs of one implementation."""

from collections import defaultdict
from enum import Enum

from ....judging.growth import Baseline
from ....judging.results import UNNAMED_RULE, OperationResult, Report
from ....support.errors import MathspecError
from ....support.wording import counted
from .matrix import overview
from .tables import Cell, Comparison, Table, operation_cell, why_it_fails


class Change(Enum):
    FAILS = "Newly fails"
    FAILS_MORE = "Fails a further rule"
    WORSE = "Fails worse"
    DECLINES = "Declines more calls"
    DROPPED = "No longer supported"
    MISSING = "No longer in the report"
    KNOWN = "Newly listed as a known failure"
    WIDENED = "Has a wider allowance"
    FIXED = "Fixed"
    ADDED = "Newly supported"
    STILL_FAILS = "Still fails"


_REGRESSIONS = (
    Change.FAILS,
    Change.FAILS_MORE,
    Change.WORSE,
    Change.DECLINES,
    Change.DROPPED,
    Change.MISSING,
)
_NOT_JUDGED = OperationResult("", supported=False)


def _change(before: OperationResult, after: OperationResult | None) -> Change | None:
    if after is None or after.status == "unsupported":
        return None if before.status == "unsupported" else Change.DROPPED if after else Change.MISSING
    if before.status != "unsupported" and after.declined * before.cases > before.declined * after.cases:
        return Change.DECLINES
    if _growth(before, after):
        return Change.WORSE
    if after.status == "pass":
        if before.status == "unsupported":
            return Change.ADDED
        if after.allowance > before.allowance or after.absolute_allowance > before.absolute_allowance:
            return Change.WIDENED
        return Change.FIXED if before.status == "fail" else None
    if after.standing == "known" and before.standing != "known":
        return Change.KNOWN
    if before.status != "fail":
        return Change.FAILS
    names_all = UNNAMED_RULE not in before.failed_by_rule
    return Change.FAILS_MORE if names_all and _further_rules(before, after) else Change.STILL_FAILS


def _earlier_rules(before: OperationResult, after: OperationResult, rule: str) -> set[str]:
    """The rules that the earlier run charged these calls to. A report without grades names first rules only."""
    severity = after.severities.get(rule)
    return {rule, *(severity.first_rules if severity and not before.severities else ())} & set(
        before.failed_by_rule
    )


def _further_rules(before: OperationResult, after: OperationResult) -> list[str]:
    rules = (rule for rule in after.failing_rules if rule not in (*after.known, UNNAMED_RULE))
    return [rule for rule in rules if not _earlier_rules(before, after, rule)]


def _growth(before: OperationResult, after: OperationResult) -> str:
    if UNNAMED_RULE in (*before.failed_by_rule, *after.failed_by_rule) and before.failed:
        return Baseline(before.failed, before.cases).growth(Baseline(after.failed, after.cases)) or ""
    found = []
    for rule in after.failing_rules:
        if earlier := _earlier_rules(before, after, rule):
            failed = sum(before.failed_by_rule[name] for name in earlier)
            if grown := Baseline.of(before, rule)._replace(failed=failed).growth(Baseline.of(after, rule)):
                found.append(f"{rule}: {grown}")
    return ". ".join(found)


def compare_runs(runs: dict[str, Report]) -> Comparison:
    """`runs` holds the earlier run and then the later one, each under its label."""
    (old_label, old), (new_label, new) = runs.items()
    if (old.level, old.basis, old.limits) != (new.level, new.basis, new.limits):
        raise MathspecError(
            f"{old_label} was judged at {old.terms} and {new_label} at {new.terms}, so a difference "
            "would not be a regression; use --matrix"
        )
    if old.noun != new.noun:
        old, new = old.by_operation(), new.by_operation()
    rows = defaultdict(list)
    for known in old.operations | new.operations:
        before, after = old.operations.get(known), new.operations.get(known)
        if change := _change(before or _NOT_JUDGED, after):
            row = [Cell(known), operation_cell(before), operation_cell(after)]
            if before and after and change is Change.FAILS_MORE:
                row.append(Cell(", ".join(_further_rules(before, after))))
            elif before and after and change is Change.WORSE:
                row.append(Cell(_growth(before, after)))
            elif after and after.status == "fail" and change is not Change.DECLINES:
                row.append(Cell(why_it_fails(after)))
            rows[change].append(row)
    if new.backend_errors and not old.backend_errors:
        rows[Change.FAILS].append([*map(Cell, ("the backend's exit", "pass", "fail", new.backend_errors[0]))])
    header = [new.noun.capitalize(), "Before", "After", "Why"]
    tables = [
        Table(change.value, header[: len(rows[change][0])], rows[change], change is Change.STILL_FAILS)
        for change in Change
        if rows[change]
    ]
    regressions = sum(len(rows[change]) for change in _REGRESSIONS)
    summary = (
        f"{counted(regressions, 'regression') if regressions else 'No regressions'}, "
        f"{len(rows[Change.FIXED])} fixed, {len(rows[Change.STILL_FAILS])} still failing."
    )
    status = 1 if regressions else 0 if new.judged and not new.input_errors else 2
    if status == 2:
        summary = "The later run judged nothing, or could not read all of its input."
    return Comparison("Changes between two runs", summary, [overview(runs), *tables], status)
