"""A JSON report read back. Only the keys of the public interface are needed; unknown ones are ignored."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from ....judging.results import SHARE_EDGES, Status
from ....support.errors import MathspecError
from ....support.text import read_text
from ....support.wording import printable
from ..document import FORMAT_VERSION

Standing = Literal["fail", "known", "pass", "unsupported"]
"""A status, with "known" for an operation whose every failure is in the known-failures file."""
STANDINGS: tuple[Standing, ...] = ("fail", "known", "pass", "unsupported")

Text = Annotated[str, BeforeValidator(lambda value: printable(value) if isinstance(value, str) else value)]
Count = Annotated[int, Field(ge=0, le=2**63)]
Share = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class SavedFailure(BaseModel):
    args: Any = None
    result: Any = None
    error: Any = None
    error_message: Any = None
    expected: dict[str, Any] | None = None
    rule: Text = ""
    message: Text = ""
    says: Text | None = None
    basis: Text | None = None
    source: Text | None = None
    place: Text | None = None
    command: Text | None = None


class SavedDiagnosis(BaseModel):
    says: Text
    cause: Text | None = None
    erratum: Text | None = None


class SavedOperation(BaseModel):
    status: Status
    cases: Count = 0
    failed: Count = 0
    skipped: Count = 0
    draws: Count = 0
    failures: list[SavedFailure] = []
    failed_by_rule: dict[Text, Count] = {}
    worst_share: Share = 0.0
    share_counts: list[Count] = []
    diagnosis: SavedDiagnosis | None = None
    allowance: Share = 0.0
    known: dict[Text, Text] = {}
    notes: list[Text] = []

    @property
    def has_errors_to_plot(self) -> bool:
        """A random draw's share only says where in its range it fell."""
        return bool(self.share_counts) and not self.draws

    @property
    def failing_rules(self) -> list[str]:
        return list(self.failed_by_rule or {failure.rule: 0 for failure in self.failures if failure.rule})

    @property
    def unexpected(self) -> list[SavedFailure]:
        return [failure for failure in self.failures if failure.rule not in self.known]

    @property
    def standing(self) -> Standing:
        rules = self.failing_rules
        return "known" if self.status == "fail" and rules and self.known.keys() >= set(rules) else self.status


class Run(BaseModel):
    level: Text
    operations: dict[Text, SavedOperation]
    name: Text = ""
    precision: Text | None = None
    basis: Text = "observed"
    exit_status: Literal[0, 1, 2] | None = None
    share_edges: Annotated[list[Share], Field(min_length=1)] = list(SHARE_EDGES)
    warnings: list[Text] = []
    stale: list[Text] = []
    input_errors: list[Text] = []

    @model_validator(mode="after")
    def _counts_fit_edges(self) -> Self:
        for known, operation in self.operations.items():
            if len(operation.share_counts) not in (0, len(self.share_edges) + 1):
                raise ValueError(
                    f"`share_counts` of {known} needs one count more than there are `share_edges`"
                )
        return self

    @property
    def cases(self) -> int:
        return sum(operation.cases for operation in self.operations.values())

    @property
    def terms(self) -> str:
        """How it was judged, such as "strict, f32"."""
        documented = "documented rules only" if self.basis == "documented" else None
        return ", ".join(filter(None, [self.level, self.precision, documented]))

    def tally(self, ids: Iterable[str]) -> Counter[Standing]:
        return Counter(self.operations[known].standing for known in ids if known in self.operations)


def by_group(ids: Iterable[str]) -> dict[str, list[str]]:
    """The ids under their library and type, such as `moud.cframe`."""
    groups = defaultdict(list)
    for known in ids:
        parts = known.split(".")
        groups[".".join(parts[: 2 if len(parts) > 2 else 1])].append(known)
    return dict(groups)


def run_of(document: Any, origin: str) -> Run:
    if not isinstance(document, dict) or "mathspec" not in document:
        raise MathspecError(f'{origin}: not a mathspec report: it has no "mathspec" key; --json writes one')
    if type(version := document["mathspec"]) is bool or version != FORMAT_VERSION:
        raise MathspecError(
            f"{origin}: format version {version!r:.40} is not one that this mathspec reads; upgrade mathspec"
        )
    try:
        return Run.model_validate(document)
    except ValidationError as failure:
        error = failure.errors()[0]
    place = " > ".join(f"{step!s:.200}" for step in error["loc"])
    cause = "should be an object" if error["type"] == "model_type" else error["msg"]
    cause = cause.removeprefix("Input ").removeprefix("Value error, ").replace("Field required", "is missing")
    raise MathspecError(f"{origin}: not a valid report: {f'`{place}` ' if place else ''}{cause}")


def read_run(path: Path) -> Run:
    if not (text := read_text(path)).strip():
        raise MathspecError(f"{path}: the file is empty")
    try:
        return run_of(json.loads(text), str(path))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            cause = "more follows the first JSON value. For a recording, run `mathspec verify --json` first"
        elif error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            cause = "the file is cut off"
        else:
            cause = f"not JSON at column {error.colno}: {error.msg.removesuffix(' at').lower()}"
        raise MathspecError(f"{path}:{error.lineno}: {cause}") from None
    except (RecursionError, ValueError):
        raise MathspecError(
            f"{path}: not a report: it is nested too deeply, or a number is too long"
        ) from None
