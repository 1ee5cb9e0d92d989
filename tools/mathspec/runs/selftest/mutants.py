"""Scoring the suite against mechanical mutants of its pure backend."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...support.workers import WorkerDied, Workers, first_done
from ...values.floats import LEVELS, Level
from ..check import Checker
from ..settings import Settings
from .behaviour import compare
from .mutations import FunctionLocation, Mutant
from .progress import Progress, prepare_cases, silently
from .target import FOLDER, target_of
from .trials import PASSED, UNLOADABLE, covered_functions, load_original, run_mutant

Outcome = Literal["core", "strict", "missed", "allowed", "same", "unreached", "unloadable"]
_MEMORY_BYTES = 2 << 30
_STOPPED = "it hangs, crashes or exhausts memory"


@dataclass(frozen=True)
class MutantScore:
    mutant: Mutant
    outcome: Outcome
    evidence: str = ""
    """The operation that caught it, or a call that shows how it differs."""


def _operations_for(function: FunctionLocation, covered: dict[str, set[FunctionLocation]]) -> list[str]:
    """The operations that a change here can reach, those that run the least code first."""
    file, line = function
    direct_first = sorted(covered, key=lambda known: len(covered[known]))
    if line:
        return [known for known in direct_first if function in covered[known]]
    # What runs on import serves the file's own functions, and the operations that only read a constant.
    own = [known for known in direct_first if any(used == file for used, _ in covered[known])]
    return own + [known for known in direct_first if not covered[known]]


class _MutationRun:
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

    def _coverage(self, level: Level, operation_ids: list[str]) -> dict[str, set[FunctionLocation]]:
        settings, operations = self._settings, map(self._suite.spec.operation, operation_ids)
        checker = Checker(self._suite, self._original, replace(settings, level=level))
        wanted = ((op, checker.stored(op)) for op in operations)
        prepare_cases(self._suite, wanted, settings.jobs, self._progress)
        found = self._map(
            f"Checking the original at {level}",
            level,
            covered_functions,
            [(known,) for known in operation_ids],
        )
        covered = dict(zip(operation_ids, found, strict=True))
        if failing := [known for known, functions in covered.items() if functions is None]:
            raise MathspecError(
                f"{FOLDER} fails {failing[0]} at {level} as it is, so its mutants would prove nothing"
            )
        return covered

    def scores(self) -> list[MutantScore]:
        selected = self._suite.spec.select(self._settings.ops)
        covered = self._coverage("core", [op.id for op in selected if op.id in self._original.operations])
        mutants = target_of(self._suite).mutants()
        reach = {function: _operations_for(function, covered) for function in {m.function for m in mutants}}
        if self._settings.ops:
            files = {file for functions in covered.values() for file, _ in functions}
            mutants = [mutant for mutant in mutants if mutant.file in files and reach[mutant.function]]
        scores = {mutant: MutantScore(mutant, "unreached") for mutant in mutants}
        alive = [(mutant, reach[mutant.function]) for mutant in mutants if reach[mutant.function]]
        for level in LEVELS:
            if level != "core":
                self._coverage(
                    level, sorted({known for _, operation_ids in alive for known in operation_ids})
                )
            tried = list(zip(alive, self._map(f"Mutants at {level}", level, run_mutant, alive), strict=True))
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
                scores[mutant] = MutantScore(
                    mutant, "missed" if found[0].wrong else "allowed", found[0].description
                )
            else:
                scores[mutant] = MutantScore(mutant, "same")
        return list(scores.values())


def score_mutants(suite: Suite, settings: Settings, progress: Progress = silently) -> list[MutantScore]:
    with Workers(settings.jobs, _MEMORY_BYTES) as workers:
        return _MutationRun(suite, settings, workers, progress).scores()
