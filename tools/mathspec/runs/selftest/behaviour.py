"""Whether a mutant that passed every check behaves any differently, decided on fresh calls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from ...backends.python import PythonBackend
from ...cases import oracle_for
from ...cases.case import CaseSet
from ...cases.oracle import Oracle
from ...judging.judge import Judge
from ...spec.signature import Signature
from ...spec.suite import Suite
from ...values.answers import Answer, to_answer, without_message
from ...values.floats import Level, Precision
from ...values.layouts import to_json
from ...values.structures import show
from ...values.table import Answers, Rows, Table
from ..settings import Settings
from .fresh import BLOCK, fresh_calls
from .mutations import Mutant
from .target import FOLDER, target_of
from .trials import TimeLimitedBackend

_BLOCKS_PER_MUTANT = 40
_MOST_BLOCKS = 15
# Exact answers are slow, so only this many differences are judged for each block of calls.
_JUDGED_PER_BLOCK = 12


@dataclass(frozen=True)
class Difference:
    """One call on which a mutant and the original disagree."""

    wrong: bool
    """Whether the spec rejects the mutant's answer."""
    size: float
    """Relative to the largest number in either answer. Answers of different forms count as 2."""
    description: str


@cache
def _original_answers(
    suite: Suite, operation_id: str, precision: Precision, blocks: int
) -> tuple[Rows, Answers]:
    calls = Table.join([fresh_calls(suite, operation_id, precision, block) for block in range(blocks)])
    signature = Signature(suite.spec.operations[operation_id], precision)
    return calls, PythonBackend(suite.spec, target_of(suite).load(), FOLDER).call(signature, calls)


@cache
def _oracle_and_judge(
    suite: Suite, operation_id: str, level: Level, precision: Precision
) -> tuple[Oracle, Judge]:
    operation = suite.spec.operations[operation_id]
    return oracle_for(suite, operation_id, level, precision), Judge(suite.spec, operation, level, precision)


def _distance(a: Answer, b: Answer) -> float:
    if without_message(a.outcome) != without_message(b.outcome):
        return 2.0
    if a.numbers == b.numbers:
        return 0.0
    with np.errstate(all="ignore"):
        size = np.abs(np.subtract(a.numbers, b.numbers)).max() / np.abs([a.numbers, b.numbers]).max()
    return float(size) if np.isfinite(size) else 2.0


def _differences(
    suite: Suite, backend: TimeLimitedBackend, operation_id: str, blocks: int
) -> Iterator[Difference]:
    precision = suite.spec.operations[operation_id].precision_for(backend.precision)
    oracle, judge = _oracle_and_judge(suite, operation_id, "strict", precision)
    calls, originals = _original_answers(suite, operation_id, precision, blocks)
    answers = backend.call(judge.signature, calls)
    sizes = np.array(
        [_distance(originals.answer(place), answers.answer(place)) for place in range(len(calls))]
    )
    differing, most = np.flatnonzero(sizes), blocks * _JUDGED_PER_BLOCK // 2
    # The largest differences, and as many again in the order drawn, since large ones may all be open calls.
    chosen = np.union1d(differing[np.argsort(-sizes[differing], kind="stable")[:most]], differing[:most])
    for place in chosen.tolist():
        if (case := oracle.case(calls.row(place))) and case.alternatives:
            both = originals.answer(place), answers.answer(place)
            was_right, is_right = judge.judge(CaseSet.of([case, case]), Table.of(both)).passed
            was, now = (show(next(iter(to_answer(*row, short=True).values()))) for row in both)
            call = f"{operation_id}({show(to_json(*case.args, short=True))[1:-1]})"
            yield Difference(
                bool(was_right and not is_right), float(sizes[place]), f"{call} gives {now}, not {was}"
            )


def calls_per_operation(operations: int) -> int:
    return BLOCK * max(1, min(_MOST_BLOCKS, _BLOCKS_PER_MUTANT // operations))


def compare(
    suite: Suite, settings: Settings, mutant: Mutant, operation_ids: Sequence[str]
) -> list[Difference]:
    """A difference that the spec rejects, or else the largest, or none."""
    target, blocks = target_of(suite), calls_per_operation(len(operation_ids)) // BLOCK
    backend, allowed = TimeLimitedBackend(suite, target.load(mutant), settings), []
    for operation_id in operation_ids:
        if suite.spec.operations[operation_id].random:
            # A new copy, so that a seeded generator starts where the original's did.
            backend = TimeLimitedBackend(suite, target.load(mutant), settings)
        for difference in _differences(suite, backend, operation_id, blocks):
            if difference.wrong:
                return [difference]
            allowed.append(difference)
    return sorted(allowed, key=lambda difference: difference.size)[-1:]
