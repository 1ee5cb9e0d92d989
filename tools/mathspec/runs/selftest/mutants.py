"""Scoring the suite against mechanical mutants of its pure backend."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...cases.case import Selection
from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...support.workers import WorkerDied, Workers, first_done
from ...values.floats import LEVELS, Level
from ..settings import Settings
from .behaviour import compare
from .mutations import Function, Mutant
from .progress import Progress, prepare_cases, silently
from .subject import FOLDER, subject_of
from .trials import PASSED, UNLOADABLE, attempt, load_original, survey

Outcome = Literal["core", "strict", "missed", "allowed", "same", "unreached", "unloadable"]
_MEMORY_BYTES = 2 << 30
_STOPPED = "it hangs, crashes or exhausts memory"


@dataclass(frozen=True)
class MutantScore:
    mutant: Mutant
    outcome: Outcome
    evidence: str = ""
    """The operation that caught it, or a call that shows how it differs."""


def _operations_for(function: Function, entered: dict[str, set[Function]]) -> list[str]:
    """The operations that a change here can reach, those that run the least code first."""
    file, line = function
    direct_first = sorted(entered, key=lambda known: len(entered[known]))
    if line:
        return [known for known in direct_first if function in entered[known]]
    # What runs on import serves the file's own functions, and the operations that only read a constant.
    own = [known for known in direct_first if any(used == file for used, _ in entered[known])]
    return own + [known for known in direct_first if not entered[known]]


class _Run:
    def __init__(self, suite: Suite, settings: Settings, workers: Workers, progress: Progress) -> None:
        self._suite = suite
        self._settings = settings
        self._workers = workers
        self._progress = progress
        self._original = load_original(suite, settings, set())

    def _map(self, label: str, level: Level, function: Callable[..., Any], tasks: list[Any]) -> list[Any]:
        """Each task's result, or None where the task ended its worker."""
        settings, results = replace(self._settings, level=level), []
        with self._progress(label, len(tasks)) as advance:
            for future in [self._workers.submit(function, self._suite, settings, *task) for task in tasks]:
                died = isinstance(first_done([future]).exception(), WorkerDied)
                results.append(None if died else future.result())
                advance(1)
        return results

    def _survey(self, level: Level, operation_ids: list[str]) -> dict[str, set[Function]]:
        settings, operations = self._settings, map(self._suite.spec.operation, operation_ids)
        wanted = (
            (op, Selection(level, op.precision_for(self._original.precision), settings.seed, settings.count))
            for op in operations
        )
        prepare_cases(self._suite, wanted, settings.jobs, self._progress)
        found = self._map(
            f"Checking the original at {level}", level, survey, [(known,) for known in operation_ids]
        )
        entered = dict(zip(operation_ids, found, strict=True))
        if failing := [known for known, functions in entered.items() if functions is None]:
            raise MathspecError(
                f"{FOLDER} fails {failing[0]} at {level} as it is, so its mutants would prove nothing"
            )
        return entered

    def scores(self) -> list[MutantScore]:
        selected = self._suite.spec.select(self._settings.ops)
        entered = self._survey("core", [op.id for op in selected if op.id in self._original.operations])
        mutants = subject_of(self._suite).mutants()
        reach = {function: _operations_for(function, entered) for function in {m.function for m in mutants}}
        if self._settings.ops:
            files = {file for functions in entered.values() for file, _ in functions}
            mutants = [mutant for mutant in mutants if mutant.file in files and reach[mutant.function]]
        scores = {mutant: MutantScore(mutant, "unreached") for mutant in mutants}
        alive = [(mutant, reach[mutant.function]) for mutant in mutants if reach[mutant.function]]
        for level in LEVELS:
            if level != "core":
                self._survey(level, sorted({known for _, operation_ids in alive for known in operation_ids}))
            tried = list(zip(alive, self._map(f"Mutants at {level}", level, attempt, alive), strict=True))
            for (mutant, _), found in tried:
                if found == UNLOADABLE:
                    scores[mutant] = MutantScore(mutant, "unloadable")
                elif found != PASSED:
                    scores[mutant] = MutantScore(mutant, level, found or _STOPPED)
            alive = [task for task, found in tried if found == PASSED]
        compared = self._map("Survivors on fresh calls", "strict", compare, alive)
        for (mutant, _), found in zip(alive, compared, strict=True):
            if found is None:
                scores[mutant] = MutantScore(mutant, "missed", _STOPPED)
            elif found:
                scores[mutant] = MutantScore(mutant, "missed" if found[0].wrong else "allowed", found[0].told)
            else:
                scores[mutant] = MutantScore(mutant, "same")
        return list(scores.values())


def score_mutants(suite: Suite, settings: Settings, progress: Progress = silently) -> list[MutantScore]:
    with Workers(settings.jobs, _MEMORY_BYTES) as workers:
        return _Run(suite, settings, workers, progress).scores()
