"""How much of each tolerance the suite's sound implementations use."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

import numpy as np

from ...backends.base import Backend
from ...backends.importing import module_in_suite
from ...cases import store
from ...judging.failures import record
from ...judging.judge import Verdicts
from ...judging.results import Grade
from ...spec.model import Operation
from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...support.workers import in_order
from ...values.floats import FORMATS, Precision
from ...values.structures import show
from ...values.table import Floats, Mask
from ..check import Checker
from ..opening import from_object
from ..settings import Settings
from .progress import Progress, prepare_cases, silently

TOO_LOOSE = 0.01
TIGHT = 0.6
_TEXTBOOK = "conformance.textbook"


@dataclass(frozen=True)
class ErrorRatios:
    """One implementation's errors in one operation, as ratios to what `core` allows."""

    implementation: str
    worst: float
    ordinary: float | None
    """The worst outside the zones where a rule allows more, since those would hide a loose tolerance.

    None if no number of any passing answer may round, as with integers.
    """
    failure: str | None
    grade: Grade | None


@dataclass(frozen=True)
class OperationSlack:
    operation: str
    worst: float
    worst_by: str
    ordinary: float
    reason: str | None
    """The tolerance's own `slack` note."""

    @property
    def too_loose(self) -> bool:
        return self.ordinary < TOO_LOOSE and not self.reason


@dataclass
class Slack:
    implementations: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Why an implementation could not be started."""
    operations: list[OperationSlack] = field(default_factory=list)
    accused: list[str] = field(default_factory=list)
    """Failures of implementations that are meant to be sound."""
    imprecise: dict[str, str] = field(default_factory=dict)
    """Each operation in which a textbook port is imprecise, as `loses_digits` foretold, with the formula to blame."""


def _textbook(suite: Suite) -> Mapping[str, object]:
    ports = getattr(suite.module(_TEXTBOOK), "ports", None) if suite.has_module(_TEXTBOOK) else {}
    if not isinstance(ports, Mapping):
        raise MathspecError("conformance/textbook: it needs `ports`, a dictionary from a name to a backend")
    return ports


def _loses_digits(suite: Suite) -> Mapping[str, str]:
    listed = getattr(suite.module(_TEXTBOOK), "loses_digits", {}) if suite.has_module(_TEXTBOOK) else {}
    if not isinstance(listed, Mapping):
        raise MathspecError(
            "conformance/textbook: `loses_digits` must be a dictionary from a glob to a reason"
        )
    return listed


def sound_implementations(suite: Suite) -> list[str]:
    stems = sorted({path.stem for path in (suite.root / "conformance" / "backends").glob("[!_.]*")})
    return [*(stem for stem in stems if module_in_suite(suite, stem)), *_textbook(suite)]


def _open(suite: Suite, settings: Settings, name: str) -> Backend:
    ports = _textbook(suite)
    owner = ports[name] if name in ports else suite.module(f"conformance.backends.{name}")
    return from_object(suite, owner, name, settings)


def _error_ratios(verdicts: Verdicts, chosen: Mask, precision: Precision) -> Floats:
    """Each number's error over its allowance, in the chosen answers, leaving out those that must be exact."""
    cases, answers = verdicts.cases, verdicts.answers
    places = np.flatnonzero(
        chosen & verdicts.passed & (cases.expected.sizes[verdicts.closest] == answers.sizes)
    )
    bounds = cases.expected.number_indices(verdicts.closest[places])
    right, inexact = cases.expected.numbers[bounds], cases.scale[bounds] > 0
    with np.errstate(all="ignore"):
        # The wider side, because the end of a range may cut the other one short.
        room = np.maximum(cases.high[bounds] - right, right - cases.low[bounds])
        errors = np.abs(answers.numbers[answers.number_indices(places)] - right)
        # `right` is itself rounded, so a correctly rounded answer would seem to need no tolerance at all.
        ratios: Floats = np.maximum(errors, np.abs(right) * FORMATS[precision].roundoff / 2) / room
    return ratios[inexact & np.isfinite(ratios)]


def _ordinary_error_ratio(operation: Operation, verdicts: Verdicts, precision: Precision) -> float | None:
    widened = [any(operation.rule(name).allows for name in names) for names in verdicts.cases.rule_lists]
    in_zone = np.array(widened, bool)[verdicts.cases.rules_of]
    found = (_error_ratios(verdicts, chosen, precision) for chosen in (~in_zone, in_zone))
    return next((float(ratios.max()) for ratios in found if len(ratios)), None)


def _measure_operation(checker: Checker, name: str, operation: Operation) -> ErrorRatios:
    judge, cases = (
        checker.judge(operation),
        store.load(checker.suite, operation, checker.selection(operation)),
    )
    result = checker.check(operation, ("properties", "distribution"), cases)
    record(judge, verdicts := checker.verdicts(judge, cases), result)
    failures = (f"{name} fails {operation.id}({show(f.args)[1:-1]}): {f.message}" for f in result.failures)
    ordinary = _ordinary_error_ratio(operation, verdicts, judge.precision)
    return ErrorRatios(name, result.worst_share, ordinary, next(failures, None), result.grade)


def _measure_implementation(
    suite: Suite, settings: Settings, name: str, operation_ids: list[str]
) -> dict[str, ErrorRatios]:
    with _open(suite, settings, name) as backend:
        checker = Checker(suite, backend, settings, screens=False)
        return {
            known: _measure_operation(checker, name, suite.spec.operations[known]) for known in operation_ids
        }


def measure_slack(suite: Suite, settings: Settings, progress: Progress = silently) -> Slack:
    settings, slack = replace(settings, level="core"), Slack()
    operations = [
        op for op in suite.spec.select(settings.ops) if not op.draft and (op.tolerance or op.random)
    ]
    wanted, groups = {}, defaultdict(list)
    for name in sound_implementations(suite):
        try:
            backend = _open(suite, settings, name)
        except MathspecError as error:
            slack.left_out.append(f"{name}: {error}")
            continue
        with backend:
            checker = Checker(suite, backend, settings, screens=False)
            for operation in (op for op in operations if op.id in backend.operations):
                selection = checker.selection(operation)
                wanted[operation.id, selection] = operation, selection
                groups[name, operation.prefix].append(operation.id)
    slack.implementations = list(dict.fromkeys(name for name, _ in groups))
    prepare_cases(suite, wanted.values(), settings.jobs, progress)
    measured: dict[str, list[ErrorRatios]] = defaultdict(list)
    tasks = [(suite, settings, name, operation_ids) for (name, _), operation_ids in groups.items()]
    with progress("Sound implementations", sum(map(len, groups.values()))) as advance:
        for found in in_order(_measure_implementation, tasks, settings.jobs):
            for known, ratios in found.items():
                measured[known].append(ratios)
            advance(len(found))
    ports, lossy = _textbook(suite), _loses_digits(suite)
    for operation in operations:
        own = measured[operation.id]
        formula = next((why for glob, why in lossy.items() if fnmatchcase(operation.id, glob)), None)
        for ratios in own:
            if formula and ratios.grade == "imprecise" and ratios.implementation in ports:
                slack.imprecise[operation.id] = formula
            elif ratios.failure:
                slack.accused.append(ratios.failure)
        ordinary = max((ratios.ordinary for ratios in own if ratios.ordinary is not None), default=None)
        if operation.tolerance and ordinary is not None:
            worst = max(own, key=lambda ratios: ratios.worst)
            slack.operations.append(
                OperationSlack(
                    operation.id, worst.worst, worst.implementation, ordinary, operation.tolerance.slack
                )
            )
    return slack
