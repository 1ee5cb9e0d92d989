"""A comparison as plain tables, which the terminal, Markdown and HTML each lay out in their own way."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ....judging.results import OperationResult, Report, Standing


class Cell(NamedTuple):
    text: str
    tone: Standing | None = None
    note: str = ""
    """Said after the text, or under it."""
    is_code: bool = False

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.text, self.note]))


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[Cell]]
    detail: bool = False
    """Whether it is folded away, or left out, until someone asks for it."""


@dataclass(frozen=True)
class Comparison:
    title: str
    summary: str
    tables: list[Table]
    exit_status: int

    def shown(self, verbose: bool) -> list[Table]:
        return [table for table in self.tables if table.rows and (verbose or not table.detail)]


def by_group(ids: Iterable[str], run: Report | None = None) -> dict[str, list[str]]:
    """The ids under their library and type, such as `moud.cframe`. A run's functions go by their operations."""
    groups = defaultdict(list)
    for known in ids:
        parts = ((run and run.operations[known].operation) or known).split(".")
        groups[".".join(parts[: 2 if len(parts) > 2 else 1])].append(known)
    return dict(groups)


def operation_cell(operation: OperationResult | None) -> Cell:
    if operation is None:
        return Cell("not run", "unsupported")
    counts = f"{operation.failed:,}/{operation.cases:,}"
    text = {"fail": f"fail {counts}", "known": f"known {counts}"}.get(operation.standing, operation.standing)
    if operation.grade:
        text += f" {operation.grade}" if operation.status == "fail" else f" ({operation.grade})"
    if operation.declined:
        text += f" ({operation.declined:,} declined)"
    if operation.allowance and operation.cases:
        text += f" (allowance {operation.allowance:g})"
    if operation.absolute_allowance and operation.cases:
        text += f" (absolute allowance {operation.absolute_allowance:g})"
    notes = [operation.accuracy, operation.raised and f"{operation.raised:,} raised", *operation.functions]
    return Cell(text, operation.standing, ", ".join(map(str, filter(None, notes))))


def why_it_fails(operation: OperationResult) -> str:
    if operation.standing == "known":
        return "; ".join(dict.fromkeys(operation.known.values())).replace(".; ", ". ")
    if operation.diagnosis and operation.diagnosis.cause:
        return operation.diagnosis.says
    told = (": ".join(filter(None, [f.rule, f.message.partition("\n")[0]])) for f in operation.unexpected)
    return next(told, "")
