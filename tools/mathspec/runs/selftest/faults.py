"""Scoring the suite against its catalogue: is each fault caught, and is it named?"""

from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np

from ...backends.python import PythonBackend
from ...judging.diagnosis.catalogue import BiasedSampler, Fault, load_catalogue
from ...judging.diagnosis.planting import Right, planted
from ...judging.results import OperationResult
from ...spec.model import Operation
from ...spec.signature import Signature
from ...spec.suite import Suite
from ...values.floats import Level
from ..check import Checker, kinds_of
from ..settings import Settings


@dataclass(frozen=True)
class FaultScore:
    """How a check fared against one fault, planted in one operation."""

    fault: str
    operation: str
    caught: bool
    named: bool
    """The diagnosis gave the fault's cause. For a biased sampler, a failure said what is skewed or out of bounds."""
    told: str | None
    misnamed: bool = False
    """The diagnosis gave another cause."""
    level: Level = "core"


def plantings(suite: Suite, settings: Settings) -> list[tuple[Fault | BiasedSampler, Operation]]:
    """Every fault with every selected operation that it applies to."""
    operations = suite.spec.select(settings.ops)
    return [
        (fault, op) for fault in load_catalogue(suite).entries for op in operations if fault.applies_to(op.id)
    ]


def score_faults(
    suite: Suite, settings: Settings, advance: Callable[[], None] = lambda: None
) -> list[FaultScore]:
    """A score for each of `plantings`, calling `advance` after each."""
    scores = []
    for fault, operation in plantings(suite, settings):
        scores.append(score_fault(suite, fault, operation, settings.seed))
        advance()
    return scores


def score_fault(
    suite: Suite, fault: Fault | BiasedSampler, operation: Operation, seed: int = 0
) -> FaultScore:
    """Run a default check, at strict if only strict can see the fault."""
    if isinstance(fault, BiasedSampler):
        result = check_sampler(suite, fault, operation, seed)
        # A sampler that raises, or answers in the wrong form, fails without a word about its draws.
        told = next((f.message for f in result.failures if "result" in f.answer), None)
        return FaultScore(fault.name, operation.id, result.failed > 0, told is not None, told)
    right = Right(suite, Signature(operation, operation.precision), fault.level)
    functions = {**load_catalogue(suite).sound, operation.id: planted(fault, right)}
    result = _check(
        suite, SimpleNamespace(operations=functions), operation, Settings(level=fault.level, seed=seed)
    )
    cause, told = (result.diagnosis.cause, result.diagnosis.says) if result.diagnosis else (None, None)
    named = cause == fault.key
    return FaultScore(
        fault.name, operation.id, result.failed > 0, named, told, bool(cause) and not named, fault.level
    )


def check_sampler(
    suite: Suite, sampler: BiasedSampler, operation: Operation, generator_seed: int
) -> OperationResult:
    generator = np.random.default_rng(generator_seed)

    def draw(*args: Any, count: int) -> Any:
        return sampler.formula(generator, count, *args)

    return _check(suite, SimpleNamespace(operations={operation.id: draw}, batch=True), operation, Settings())


def _check(suite: Suite, owner: object, operation: Operation, settings: Settings) -> OperationResult:
    """Each kind of check in turn, until one fails."""
    checker = Checker(suite, PythonBackend(suite.spec, owner, "fault"), settings)
    for kind in kinds_of(operation):
        if (result := checker.check(operation, [kind])).failed:
            break
    return result
