"""What a run found: the one model that is judged into, saved as JSON, read back and shown."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from ..cases.leeway import Allowance, InputLimits
from ..support.wording import counted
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
_MOST_ULPS_TOLD = 999
_COUNTERS = (
    "cases",
    "draws",
    "skipped",
    "open_calls",
    "off_basis",
    "declined",
    "raised",
    "trials",
    "aliased",
)


class _NotNegative:
    """Bounds a number that is read from a saved report. It does not import pydantic, which is slow to load."""

    def __init__(self, most: float = 2**63) -> None:
        self._most = most

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler(source) | {"ge": 0, "le": self._most}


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
    grade: Grade | None = None
    digits: int | None = None
    """How many digits of an imprecise answer are right."""
    manual: str | None = None
    """Whose manual the rule comes from. `source` is the place in it."""
    alias: list[int | str] | None = None
    """The arguments, by index, and perhaps "out", that were one object."""
    written: dict[str, str] | None = None
    """For a bound function, its `call`, its `answer` and the `right` one, as the library's users write them."""


def worst_grade(grades: Iterable[Grade | None]) -> Grade | None:
    return min(filter(None, grades), key=GRADES.index, default=None)


def rank(grade: Grade | None) -> int:
    """0 for the worst. A failure from a report without grades is taken to be that."""
    return GRADES.index(grade) if grade else 0


def digits_right(error: float) -> int:
    """For an error that is a fraction of the part's size. An f64 has no more than 16."""
    return 0 if error >= 1 else int(-math.log10(max(error, 1e-16)))


@dataclass(frozen=True)
class Accuracy:
    """The worst error of some answers, whether they pass or fail."""

    error: Annotated[float, _NotNegative(math.inf)] = 0.0
    """As a fraction of its part's size. Infinite for an answer that is no number, or has another form."""
    ulps: Annotated[float, _NotNegative(math.inf)] = 0.0
    """In machine epsilons of that size. Infinite for wrong answers that have no floats."""

    @property
    def digits(self) -> int:
        return digits_right(self.error)

    def __str__(self) -> str:
        if not self.error:
            return "exact"
        if math.isinf(self.error):
            return "no valid number"
        ulps = f" ({counted(math.ceil(self.ulps), 'ulp')})" if 0 < self.ulps < _MOST_ULPS_TOLD else ""
        return counted(self.digits, "digit") + (ulps or " right")


def worst_accuracy(found: Iterable[Accuracy | None]) -> Accuracy | None:
    measured = [each for each in found if each]
    return Accuracy(max(a.error for a in measured), max(a.ulps for a in measured)) if measured else None


@dataclass
class Severity:
    """How badly one rule fails, over all of its failing calls."""

    grades: list[Grade] = field(default_factory=list)
    """Each that was found, the worst first."""
    error: float = 0.0
    """The worst error, as a fraction of its part's size. Infinite for an answer that is no number."""
    first_rules: list[str] = field(default_factory=list)
    """The rules that these calls come under first, as golden vectors name them."""

    def add(self, other: "Severity") -> None:
        self.grades = sorted({*self.grades, *other.grades}, key=GRADES.index)
        self.error = max(self.error, other.error)
        self.first_rules = sorted({*self.first_rules, *other.first_rules})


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
    """The simplest failure of each rule and grade, the worst grade first, then a few more."""
    worst_share: Ratio = 0.0
    """The largest error among passing answers, as a fraction of what is allowed."""
    share_counts: list[Count] = field(default_factory=lambda: [0] * (len(SHARE_EDGES) + 1))
    diagnosis: Diagnosis | None = None
    allowance: Ratio = 0.0
    """The widest allowance that any call was judged with, if it is wider than the spec's."""
    known: dict[str, str] = field(default_factory=dict)
    """The reason for each failing rule that the known-failures file lists."""
    notes: list[str] = field(default_factory=list)
    fail_on: tuple[Grade, ...] = GRADES
    """The grades that fail the run."""
    severities: dict[str, Severity] = field(default_factory=dict)
    worsened: dict[str, str] = field(default_factory=dict)
    """How each rule that the known-failures file lists has grown worse. Such a rule is not `known`."""
    open_calls: Count = 0
    """How many of the cases promise nothing, so that any answer passes."""
    off_basis: Count = 0
    """How many of the skipped calls were left out by `--basis`."""
    declined: Count = 0
    """Calls that the implementation does not support. They are not among the cases."""
    operation: str | None = None
    """If `id` is a library's function, the operation that it is bound to."""
    absolute_allowance: Ratio = 0.0
    """The distance that each float of an answer was allowed to be off by, if one was."""
    accuracy: Accuracy | None = None
    """None if no answer had a right number to be measured against, as with a random function."""
    raised: Count = 0
    """How many of the cases were answered with an error, rightly or not."""
    trials: Count = 0
    """How many of the cases were trials of a property."""
    aliased: Count = 0
    """How many of the cases were calls made again with one object in two places."""
    functions: list[str] = field(default_factory=list)
    """If this is the result of a library's functions together, their names."""

    @property
    def widening(self) -> Allowance:
        """Both kinds of allowance together."""
        return Allowance(self.allowance, self.absolute_allowance)

    @property
    def failed(self) -> int:
        return self.failed_by_rule.total()

    @property
    def judged(self) -> int:
        """The cases that could have failed."""
        return self.cases - self.open_calls

    @property
    def grade(self) -> Grade | None:
        """The worst that was found, whether or not it fails the run."""
        return worst_grade(grade for severity in self.severities.values() for grade in severity.grades)

    @property
    def failing_rules(self) -> list[str]:
        """The rules that fail with a grade that fails the run, whether or not they are known."""
        return [
            rule
            for rule in +self.failed_by_rule
            if rule not in self.severities or set(self.severities[rule].grades) & set(self.fail_on)
        ]

    @property
    def status(self) -> Status:
        return "fail" if self.failing_rules else "pass" if self.cases else "unsupported"

    @property
    def standing(self) -> Standing:
        rules = set(self.failing_rules) - {UNNAMED_RULE}
        return "known" if rules and rules <= self.known.keys() else self.status

    @property
    def unexpected(self) -> list[Failure]:
        """The listed failures that fail the run."""
        return [f for f in self.failures if f.rule not in self.known and f.grade in (None, *self.fail_on)]

    @property
    def tolerated(self) -> list[Failure]:
        """The listed failures whose grade does not fail the run."""
        return [f for f in self.failures if f.rule not in self.known and f.grade not in (None, *self.fail_on)]

    @property
    def gap(self) -> str | None:
        """Why the operation does not meet `--require-all`, if it does not."""
        if not self.supported:
            return "it is unsupported"
        if self.declined:
            return f"it declined {counted(self.declined, 'call')}"
        if not self.judged and not self.off_basis and (self.skipped or self.open_calls):
            return "every call was skipped or open"
        return None

    def measure(self, accuracy: Accuracy | None) -> None:
        self.accuracy = worst_accuracy([self.accuracy, accuracy])

    def count_failures(self, rule: str, count: int, severity: Severity) -> None:
        self.failed_by_rule[rule] += count
        self.severities.setdefault(rule, Severity()).add(severity)

    def add_failures(self, failures: list[Failure]) -> None:
        ordered = sorted([*self.failures, *failures], key=lambda f: (rank(f.grade), f.complexity))
        simplest = {(failure.rule, failure.grade): failure for failure in reversed(ordered)}
        first = [failure for failure in ordered if simplest[failure.rule, failure.grade] is failure]
        rest = [failure for failure in ordered if simplest[failure.rule, failure.grade] is not failure]
        self.failures = first + rest[: max(0, FAILURES_LISTED - len(first))]

    def add(self, other: "OperationResult") -> None:
        """Take in what further calls of the same operation showed."""
        for counter in _COUNTERS:
            setattr(self, counter, getattr(self, counter) + getattr(other, counter))
        self.share_counts = [a + b for a, b in zip(self.share_counts, other.share_counts, strict=True)]
        self.worst_share = max(self.worst_share, other.worst_share)
        self.measure(other.accuracy)
        self.rules_judged |= other.rules_judged
        self.notes = list(dict.fromkeys([*self.notes, *other.notes]))
        self.failed_by_rule.update(other.failed_by_rule)
        for rule, severity in other.severities.items():
            self.severities.setdefault(rule, Severity()).add(severity)
        self.add_failures(other.failures)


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
    fail_on: tuple[Grade, ...] = GRADES
    backend_errors: list[str] = field(default_factory=list)
    """What went wrong outside any call, such as a sanitizer's exit status. It fails the run."""
    unmatched: list[str] | None = None
    """With bindings, the functions that have no operation. `operations` then has a result for each other one."""
    aliases: dict[str, list[str]] = field(default_factory=dict)
    """The other names of some functions."""
    input_limits: dict[str, Ratio] = field(default_factory=dict)
    """`min_input` and `max_input`, where the run had them."""

    @property
    def limits(self) -> str:
        """The limits on inputs in words, or nothing."""
        limits = InputLimits(
            self.input_limits.get("min_input", 0.0), self.input_limits.get("max_input", math.inf)
        )
        return str(limits) if limits else ""

    @property
    def noun(self) -> str:
        """What each result is about."""
        return "operation" if self.unmatched is None else "function"

    def by_operation(self) -> "Report":
        """With bindings, one result for all the functions of each operation."""
        if self.unmatched is None:
            return self
        found: dict[str, OperationResult] = {}
        unlisted = set()
        for result in self.operations.values():
            known = str(result.operation)
            whole = found.setdefault(known, OperationResult(known, fail_on=result.fail_on))
            whole.add(result)
            whole.functions.append(result.id)
            whole.diagnosis = whole.diagnosis or result.diagnosis
            whole.allowance, whole.absolute_allowance = map(max, whole.widening, result.widening)
            # One function's entry excuses no other.
            unlisted |= {(known, rule) for rule in result.failing_rules if rule not in result.known}
            reasons = whole.known | result.known
            whole.known = {rule: why for rule, why in reasons.items() if (known, rule) not in unlisted}
        return replace(self, operations=found, unmatched=None)

    def with_status(self, status: Status) -> list[OperationResult]:
        return [result for result in self.operations.values() if result.status == status]

    def tally(self, ids: Iterable[str]) -> Counter[Standing]:
        return Counter(self.operations[known].standing for known in ids if known in self.operations)

    @property
    def terms(self) -> str:
        """How it was judged, such as "strict, f32"."""
        documented = "documented rules only" if self.basis == "documented" else None
        return ", ".join(filter(None, [self.level, self.precision, documented, self.limits]))

    @property
    def cases(self) -> int:
        return sum(result.cases for result in self.operations.values())

    @property
    def judged(self) -> int:
        """The cases that could have failed."""
        return sum(result.judged for result in self.operations.values())

    @property
    def missing(self) -> list[str]:
        return [result.id for result in self.operations.values() if not result.supported]

    @property
    def exit_status(self) -> int:
        """0 conforms, 1 does not conform, 2 nothing could be judged or the input is at fault."""
        if self.input_errors or not self.judged:
            return 2
        failing = any(result.unexpected or result.standing == "fail" for result in self.operations.values())
        incomplete = self.require_all and any(result.gap for result in self.operations.values())
        return int(failing or incomplete or bool(self.stale or self.backend_errors))

    @property
    def conforms(self) -> bool:
        return self.exit_status == 0
