"""What a worker does with one copy of the backend: check it, until the first failure."""

from collections.abc import Sequence
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np

from ...backends.python import PythonBackend
from ...cases import store
from ...cases.case import CaseSet, Selection
from ...spec.signature import Signature
from ...spec.suite import Suite, describe_exception
from ...support.errors import MathspecError
from ...support.workers import time_limit
from ...values.answers import Answer, Raised, without_message
from ..check import Checker
from ..settings import Settings
from .mutations import FunctionLocation, Mutant
from .target import FOLDER, target_of

UNLOADABLE = "unloadable"
PASSED = "passed"

# Most mutants fail within this many cases, which are therefore judged ahead of the rest.
_FIRST_CASES = 24


class TimeLimitedBackend(PythonBackend):
    """A backend that ends the worker when it keeps the check waiting."""

    def __init__(self, suite: Suite, module: ModuleType, settings: Settings) -> None:
        super().__init__(suite.spec, module, FOLDER)
        if self.batch:
            raise MathspecError(f"{FOLDER}: the backend to mutate must take one call at a time, not batches")
        self._seconds = settings.timeout

    def call_one(self, signature: Signature, args: list[Any]) -> Answer:
        with time_limit(self._seconds):
            answer = super().call_one(signature, args)
        # Or each of the remaining calls would fill the memory again.
        if without_message(answer.outcome) == Raised(MemoryError.__name__):
            raise MemoryError
        return answer


@cache
def _cases(suite: Suite, operation_id: str, selection: Selection) -> tuple[CaseSet, list[CaseSet]]:
    cases = store.load(suite, suite.spec.operations[operation_id], selection)
    parts = np.split(np.arange(len(cases)), [_FIRST_CASES])
    return cases, [cases.take(part) for part in parts if len(part)]


def _passes(checker: Checker, operation_id: str) -> bool:
    """The verdict of `check`, without putting failures into words or seeking their cause."""
    operation = checker.suite.spec.operations[operation_id]
    cases, parts = _cases(checker.suite, operation_id, checker.stored(operation))
    judge = checker.judge(operation)
    return (
        all(checker.confirmed(judge, checker.verdicts(judge, part)).passed.all() for part in parts)
        and not checker.check(operation, ("properties", "distribution"), cases).failed
    )


def load_original(suite: Suite, settings: Settings, covered: set[FunctionLocation]) -> TimeLimitedBackend:
    target = target_of(suite)
    try:
        return TimeLimitedBackend(suite, target.load_instrumented(covered), settings)
    except MathspecError:
        raise
    except Exception as error:
        raise MathspecError(f"{FOLDER} cannot be imported: {describe_exception(error)}") from None


def covered_functions(suite: Suite, settings: Settings, operation_id: str) -> set[FunctionLocation] | None:
    """The functions that checking one operation enters, or None if the unchanged backend fails."""
    covered: set[FunctionLocation] = set()
    checker = Checker(suite, load_original(suite, settings, covered), settings)
    covered.clear()
    return covered if _passes(checker, operation_id) else None


def run_mutant(suite: Suite, settings: Settings, mutant: Mutant, operation_ids: Sequence[str]) -> str:
    """The first operation that fails, PASSED or UNLOADABLE."""
    target = target_of(suite)
    try:
        with time_limit(settings.timeout):
            backend = TimeLimitedBackend(suite, target.load(mutant), settings)
    except Exception:
        return UNLOADABLE
    checker = Checker(suite, backend, settings)
    return next((known for known in operation_ids if not _passes(checker, known)), PASSED)
