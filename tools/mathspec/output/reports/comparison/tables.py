"""A comparison as plain tables, which the terminal, Markdown and HTML each lay out in their own way."""

from dataclasses import dataclass
from typing import NamedTuple

from .runs import SavedOperation, Standing


class Cell(NamedTuple):
    text: str
    tone: Standing | None = None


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


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def operation_cell(operation: SavedOperation | None) -> Cell:
    if operation is None:
        return Cell("not run", "unsupported")
    share = f"{operation.failed:,}/{operation.cases:,}"
    text = {"fail": f"fail {share}", "known": f"known {share}"}.get(operation.standing, operation.standing)
    if operation.allowance and operation.cases:
        text += f" (allowance {operation.allowance:g})"
    return Cell(text, operation.standing)


def why_it_fails(operation: SavedOperation) -> str:
    if operation.standing == "known":
        return "; ".join(dict.fromkeys(operation.known.values())).replace(".; ", ". ")
    if operation.diagnosis and operation.diagnosis.cause:
        return operation.diagnosis.says
    told = (": ".join(filter(None, [f.rule, f.message.partition("\n")[0]])) for f in operation.unexpected)
    return next(told, "")
