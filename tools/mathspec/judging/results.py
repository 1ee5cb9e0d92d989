"""What a run found: the one model that is judged into, saved as JSON, read back and shown."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from ..values.floats import Level

Status = Literal["pass", "fail", "unsupported"]
Standing = Literal["fail", "known", "pass", "unsupported"]
"""A status, with "known" for an operation whose every failure is in the known-failures file."""
STANDINGS: tuple[Standing, ...] = ("fail", "known", "pass", "unsupported")

Grade = Literal["wrong", "breaks", "differs", "imprecise"]
GRADES: tuple[Grade, ...] = ("wrong", "breaks", "differs", "imprecise")
"""The worst first."""
FAILURES_LISTED = 5
SHARE_EDGES = (0.0, 1e-3, 1e-2, 0.1, 0.5, 1.0, 10.0, 1e3, 1e6)
"""The upper ends of the bins that count error ratios. One more bin holds the rest."""
UNNAMED_RULE = ""
"""Stands for the rules of the failures that a saved report counts but does not list."""


class _NotNegative:
    """Bounds a number that is read from a saved report. It does not import pydantic, which is slow to load."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler(source) | {"ge": 0, "le": 2**63}


Count = Annotated[int, _NotNegative()]
Ratio = Annotated[float, _NotNegative()]


@dataclass
class Failure:
    """One call that fails, in words."""

    rule: str
    says: str
    """The rule in words."""
    basis: str
    message: str
    """What is wrong, with the error against what is allowed."""
    args: list[Any]
    answer: dict[str, Any]
    """What came back, as {"result": ...} or {"error": ...}."""
    expected: dict[str, Any] | None = None
    """The right answer in the same form, where there is one."""
    source: str | None = None
    place: str | None = None
    """The file and line of a recorded call."""
    repeatable: bool = True
    """Whether this one call, made again, shows the failure."""
    command: str | None = None
    """A command that repeats the failure."""
    complexity: float = 0.0


@dataclass(frozen=True)
class Diagnosis:
    """What an operation's failures have in common."""

    says: str
    cause: str | None = None
    """A key that is the same wherever the cause is. None when `says` only describes the failing inputs."""
    erratum: str | None = None


@dataclass
class OperationResult:
    """The verdict on one operation."""

    id: str
    supported: bool = True
    cases: Count = 0
    draws: Count = 0
    """How many of the cases were repeated draws of a random function."""
    skipped: Count = 0
    failed_by_rule: Counter[str] = field(default_factory=Counter)
    rules_judged: set[str] = field(default_factory=set)
    failures: list[Failure] = field(default_factory=list)
    """The simplest failure of each rule, then a few more."""
    worst_share: Ratio = 0.0
    """The largest error among passing answers, as a fraction of what is allowed."""
    share_counts: list[Count] = field(default_factory=lambda: [0] * (len(SHARE_EDGES) + 1))
    diagnosis: Diagnosis | None = None
    allowance: Ratio = 0.0
    """The wider allowance that the implementation declared, if any."""
    known: dict[str, str] = field(default_factory=dict)
    """The reason for each failing rule that the known-failures file lists."""
    notes: list[str] = field(default_factory=list)

    @property
    def failed(self) -> int:
        return self.failed_by_rule.total()

    @property
    def status(self) -> Status:
        return "fail" if self.failed else "pass" if self.cases else "unsupported"

    @property
    def standing(self) -> Standing:
        rules = set(self.failed_by_rule) - {UNNAMED_RULE}
        return "known" if rules and rules <= self.known.keys() else self.status

    @property
    def unexpected(self) -> list[Failure]:
        return [failure for failure in self.failures if failure.rule not in self.known]

    def add_failures(self, failures: list[Failure]) -> None:
        ordered = sorted([*self.failures, *failures], key=lambda failure: failure.complexity)
        simplest = {failure.rule: failure for failure in reversed(ordered)}
        first = [failure for failure in ordered if simplest[failure.rule] is failure]
        rest = [failure for failure in ordered if simplest[failure.rule] is not failure]
        self.failures = first + rest[: max(0, FAILURES_LISTED - len(first))]


@dataclass
class Report:
    """The verdict on a whole run."""

    name: str
    level: Level
    precision: str | None = None
    """"f32" if the implementation declared it."""
    basis: str = "observed"
    operations: dict[str, OperationResult] = field(default_factory=dict)
    require_all: bool = False
    warnings: list[str] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)
    """Entries of the known-failures file that now pass or that name nothing."""
    input_errors: list[str] = field(default_factory=list)

    def with_status(self, status: Status) -> list[OperationResult]:
        return [result for result in self.operations.values() if result.status == status]

    def tally(self, ids: Iterable[str]) -> Counter[Standing]:
        return Counter(self.operations[known].standing for known in ids if known in self.operations)

    @property
    def terms(self) -> str:
        """How it was judged, such as "strict, f32"."""
        documented = "documented rules only" if self.basis == "documented" else None
        return ", ".join(filter(None, [self.level, self.precision, documented]))

    @property
    def cases(self) -> int:
        return sum(result.cases for result in self.operations.values())

    @property
    def missing(self) -> list[str]:
        return [result.id for result in self.operations.values() if not result.supported]

    @property
    def exit_status(self) -> int:
        """0 conforms, 1 does not conform, 2 nothing could be judged or the input is at fault."""
        if self.input_errors or not self.cases:
            return 2
        failing = any(result.unexpected or result.standing == "fail" for result in self.operations.values())
        return int(failing or bool(self.stale) or (self.require_all and bool(self.missing)))

    @property
    def conforms(self) -> bool:
        return self.exit_status == 0
