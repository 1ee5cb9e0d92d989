"""Judging recordings, a stretch of lines at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from ..cases import oracle_for
from ..cases.case import Case, CaseSet
from ..cases.leeway import Allowance
from ..judging.aliasing import record_aliased
from ..judging.diagnosis import diagnose
from ..judging.distribution import DistributionCheck
from ..judging.failures import record
from ..judging.grades import assess
from ..judging.judge import Judge, Verdicts
from ..judging.results import OperationResult, Report
from ..spec.aliasing import Alias, read_alias
from ..spec.model import ALIASING
from ..spec.suite import Suite
from ..support.workers import in_order
from ..values.floats import Level, Precision
from ..values.layouts import Row
from ..values.table import Answers, Table
from .basis import counted_cases, is_counted
from .check import cut_allowances
from .recordings import BadLine, Header, RecordedCall, read_recording
from .settings import Settings

if TYPE_CHECKING:
    from ..cases.oracle import Oracle

MAX_INPUT_ERRORS = 20
_LINES_AT_ONCE = 2000
_KEPT_FOR_DIAGNOSIS = 500

_Key = tuple[str, Precision, Allowance, Alias | None]
"""An operation, the precision and the allowance in which it is judged, and how its calls were aliased."""


@dataclass
class _Part:
    """One operation's calls from a stretch of lines."""

    cases: CaseSet
    answers: Answers
    places: list[str]
    skipped: int
    why_skipped: str | None
    errors: list[str]


def _why_outside(suite: Suite, oracle: "Oracle", line: dict[str, Any], args: Row) -> str:
    single = oracle_for(suite, oracle.operation.id, oracle.level, "f32")
    if (in_f32 := single.case(single.signature.read_arguments(line.get("args")))) and in_f32.alternatives:
        advice = 'In f32 it is inside the domain: if the code computes in f32, put "precision": "f32" in the header.'
        return f"{oracle.why_outside(args)} {advice}"
    return oracle.why_outside(args)


def _prepare(
    suite: Suite, level: Level, stretch: dict[_Key, list[tuple[str, dict[str, Any]]]]
) -> dict[_Key, _Part]:
    parts = {}
    for key, lines in stretch.items():
        oracle = oracle_for(suite, key[0], level, key[1])
        known: dict[str, Case | None] = {}
        cases, answers, places, errors = [], [], [], []
        why_skipped = None
        for place, line in lines:
            try:
                args = oracle.signature.read_arguments(line.get("args"))
            except ValueError as error:
                errors.append(f"{place}: {key[0]}: {error}")
                continue
            if (text := repr(args)) not in known:
                known[text] = oracle.case(args)
            if case := known[text]:
                cases.append(case)
                answers.append(oracle.signature.read_answer(line))
                places.append(place)
            elif not why_skipped:
                why_skipped = (
                    f"the first skipped call is at {place}. {_why_outside(suite, oracle, line, args)}"
                )
        skipped = len(lines) - len(cases) - len(errors)
        parts[key] = _Part(CaseSet.of(cases), Table.of(answers), places, skipped, why_skipped, errors)
    return parts


@dataclass
class _Running:
    """What is carried from one stretch of an operation's calls to the next."""

    judge: Judge
    distribution: DistributionCheck | None
    told_of_skips: bool = False
    kept: list[tuple[CaseSet, Answers]] = field(default_factory=list)
    kept_counts: list[int] = field(default_factory=lambda: [0, 0])

    def keep(self, verdicts: Verdicts) -> None:
        """Hold on to the first passing and the first failing calls, from which a cause is diagnosed."""
        for side, chosen in enumerate((verdicts.passed & ~verdicts.declined, ~verdicts.passed)):
            if len(places := np.flatnonzero(chosen)[: _KEPT_FOR_DIAGNOSIS - self.kept_counts[side]]):
                self.kept.append((verdicts.cases.take(places), verdicts.answers.take(places)))
                self.kept_counts[side] += len(places)


class Verifier:
    def __init__(self, suite: Suite, settings: Settings) -> None:
        self._suite = suite
        self._settings = settings
        suite.spec.select([*settings.ops, *settings.allow, *settings.allow_absolute], having=())
        self._is_selected = cache(lambda known: self._is_asked_for(known) and known in suite.spec.operations)
        self._report = Report("", settings.level, basis=settings.basis, require_all=settings.require_all)
        self._report.fail_on, self._report.input_limits = settings.fail_on, settings.input_limits.facts
        self._running: dict[_Key, _Running] = {}
        self._aliased: list[tuple[Judge, Alias, Verdicts, list[str]]] = []
        self._names: dict[str, None] = {}
        self._precisions: set[str | None] = set()
        self._bad_lines = 0

    def run(self, paths: Sequence[Path], advance: Callable[[int], None] = lambda _: None) -> Report:
        """Judge the recordings, calling `advance` with the count of each stretch of calls."""
        report, settings = self._report, self._settings
        tasks = ((self._suite, settings.level, stretch) for stretch in self._stretches(paths))
        for parts in in_order(_prepare, tasks, settings.jobs):
            for key, part in parts.items():
                self._judge(key, part)
                advance(len(part.places) + part.skipped)
        self._judge_aliased()
        for (operation_id, *_), running in self._running.items():
            self._conclude(running, report.operations[operation_id], paths)
        found = report.operations
        report.operations = {
            operation.id: found.get(operation.id) or OperationResult(operation.id, supported=False)
            for operation in self._suite.spec.select(settings.ops, found)
            if operation.id in found or settings.require_all or settings.ops
        }
        if self._bad_lines > MAX_INPUT_ERRORS:
            report.input_errors.append(
                f"and {self._bad_lines - MAX_INPUT_ERRORS:,} more lines that cannot be read"
            )
        report.precision = "f32" if self._precisions == {"f32"} else None
        report.name = ", ".join(list(self._names)[:3] or [path.name for path in paths[:3]])
        return report

    def _bad_line(self, message: str, misspelt: str | None = None) -> None:
        self._bad_lines += 1
        if self._bad_lines <= MAX_INPUT_ERRORS:
            self._report.input_errors.append(
                message + (self._suite.spec.suggest(misspelt) if misspelt else "")
            )

    def _stretches(self, paths: Sequence[Path]) -> Iterator[dict[_Key, list[tuple[str, dict[str, Any]]]]]:
        stretch, size = defaultdict(list), 0
        header, keys = Header(), dict[str, _Key]()
        for entry in (entry for path in paths for entry in read_recording(path)):
            if isinstance(entry, BadLine):
                self._bad_line(entry.message)
            elif self._is_selected(entry.op):
                if entry.header is not header:
                    header, keys = entry.header, {}
                    self._names.update({header.name: None} if header.name else {})
                    self._precisions.add(header.precision)
                    cuts = cut_allowances(self._settings, header.name or "a recording", header.allow)
                    self._report.warnings += [cut for cut in cuts if cut not in self._report.warnings]
                key = keys.get(entry.op) or keys.setdefault(entry.op, self._key(entry))
                if entry.line.get("alias") and (operation := self._suite.spec.operations[entry.op]).aliasing:
                    try:
                        key = *key[:3], read_alias(operation, entry.line["alias"], entry.line.get("args"))
                    except ValueError as error:
                        self._bad_line(f"{entry.place}: {entry.op}: {error}")
                        continue
                stretch[key].append((entry.place, entry.line))
                if (size := size + 1) == _LINES_AT_ONCE:
                    yield stretch
                    stretch, size = defaultdict(list), 0
            elif self._is_asked_for(entry.op):
                self._bad_line(f"{entry.place}: unknown operation `{entry.op[:200]}`", entry.op)
        yield stretch

    def _is_asked_for(self, operation_id: str) -> bool:
        return not self._settings.ops or any(fnmatchcase(operation_id, glob) for glob in self._settings.ops)

    def _key(self, call: RecordedCall) -> _Key:
        precision = self._suite.spec.operations[call.op].precision_for(call.header.precision)
        return call.op, precision, self._settings.allowance(call.op, call.header.allow), None

    def _judge(self, key: _Key, part: _Part) -> None:
        for error in part.errors:
            self._bad_line(error)
        operation = self._suite.spec.operations[key[0]]
        result = self._report.operations.setdefault(
            key[0], OperationResult(key[0], fail_on=self._settings.fail_on)
        )
        if key not in self._running:
            judge = Judge(self._suite.spec, operation, self._settings.level, *key[1:3])
            tested = operation.random and is_counted(operation.random, self._settings.basis)
            self._running[key] = _Running(judge, DistributionCheck(judge) if tested else None)
        running, kept = self._running[key], counted_cases(operation, part.cases, self._settings, result)
        if part.why_skipped and not running.told_of_skips:
            result.notes.append(part.why_skipped)
            running.told_of_skips = True
        result.skipped += part.skipped
        if not len(kept):
            return
        result.allowance, result.absolute_allowance = map(max, result.widening, key[2])
        verdicts = running.judge.judge(part.cases.take(kept), part.answers.take(kept))
        places = [part.places[index] for index in kept.tolist()]
        if key[3] and not verdicts.passed.all():
            self._aliased.append((running.judge, key[3], verdicts, places))
            return
        record(running.judge, verdicts, result, places.__getitem__)
        result.rules_judged.update([ALIASING] if key[3] else [])
        running.keep(verdicts)
        if running.distribution:
            result.draws += int(np.count_nonzero(~verdicts.declined))
            running.distribution.add_calls(verdicts)

    def _judge_aliased(self) -> None:
        """Aliasing is charged with what is visibly off, unless the operation's other calls are too."""
        off = {
            known for known, result in self._report.operations.items() if result.grade in ("wrong", "breaks")
        }
        for judge, alias, verdicts, places in self._aliased:
            result = self._report.operations[judge.operation.id]
            if result.id in off or set(assess(judge, verdicts).grades) == {"imprecise"}:
                record(judge, verdicts, result, places.__getitem__)
            else:
                record_aliased(judge, alias, verdicts, result, place_of=places.__getitem__)

    def _conclude(self, running: _Running, result: OperationResult, paths: Sequence[Path]) -> None:
        if 0 < result.cases < result.skipped and running.told_of_skips:
            judged = f"only {result.cases:,} of its {result.cases + result.skipped:,} calls could be judged"
            self._report.warnings.append(f"{result.id}: {judged}, so its verdict says little")
        if running.kept_counts[1]:
            cases, answers = zip(*running.kept, strict=True)
            verdicts = running.judge.judge(CaseSet.join(cases), Table.join(answers))
            result.diagnosis = diagnose(self._suite, running.judge, verdicts)
        if running.distribution and result.cases:
            running.distribution.conclude(result)
        for failure in result.failures:
            failure.command = self._settings.command_line("verify", result.id, *map(str, paths))
