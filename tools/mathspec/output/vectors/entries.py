"""The cases that go into a file, each with its id and a mark if its bounds are not the whole test."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ...cases import oracle_for, store
from ...cases.case import ANY_VALUE, Alternative, Case
from ...cases.numbering import case_count, case_id
from ...spec.model import Operation
from ...spec.suite import Suite
from ...values.answers import is_error
from ...values.types import is_fixed_size
from .plan import Volume

_SAMPLING_STEP = 4
# A sample prefers cases with at most this many numbers in their arguments and answer together.
_SHORT = 24


@dataclass(frozen=True)
class GoldenVector:
    id: str
    operation: Operation
    case: Case
    repeat: int = 1
    """How many times the call is to be made."""

    @property
    def partial(self) -> str | None:
        """What mathspec checks beyond the bounds: a distribution, or the claims of a rule."""
        if self.operation.random:
            return "random"
        claims = any(self.operation.rule(name).holds for name in self.case.rules)
        answered = any(not is_error(option.outcome) for option in self.case.alternatives)
        return "claims" if (claims and answered) or not self.bounded else None

    @property
    def bounded(self) -> bool:
        """False where even the form of the answer is left to the claims, as for a pick from a mixed list."""
        return all(option.outcome != ANY_VALUE for option in self.case.alternatives)

    @property
    def answers(self) -> list[Alternative]:
        """The reference's answer, then the others that pass."""
        return self.case.alternatives if self.bounded else self.case.alternatives[:1]


def numbered(suite: Suite, operation: Operation, volume: Volume, indices: range) -> list[GoldenVector]:
    selection = volume.selection
    cases = store.generate_chunk(suite, operation.id, selection, indices)
    if allowance := dict(volume.allowances).get(operation.id):
        low, high = cases.bounds(allowance)
        cases = replace(cases, low=low, high=high)
    return [
        GoldenVector(case_id(operation, selection, indices[place]), operation, cases.case(place))
        for place in np.flatnonzero(volume.input_limits.admit(cases.args)).tolist()
    ]


def repeated_draws(suite: Suite, operation: Operation, volume: Volume) -> list[GoldenVector]:
    """The calls on which `check` tests a random function's distribution, each as often as it makes them."""

    assert operation.random
    selection = volume.selection
    oracle = oracle_for(suite, operation.id, selection.level, selection.precision)
    name = f"{operation.id}/{selection.level}-{selection.precision}-draws"
    return [
        GoldenVector(f"{name}-{index}", operation, case, draws)
        for index, (args, draws) in enumerate(operation.random.repeats)
        if (case := oracle.case(oracle.signature.read_arguments(args))) and case.alternatives
    ]


def sampled(suite: Suite, operation: Operation, volume: Volume, size: int) -> list[GoldenVector]:
    """The first `size` short cases after the examples, and a short case of each rule that those do not show."""
    rules = operation.rules.values()
    awaited = {
        rule.name for rule in rules if rule.basis != "open" and rule.level in (None, volume.selection.level)
    }
    # A matrix is long, but no other case has a shorter one.
    has_one_size = all(is_fixed_size(param.domain.type) for param in operation.params)
    drawn: dict[int, GoldenVector] = {}
    showing: dict[str, tuple[int, int, GoldenVector]] = {}
    for index, entry in enumerate(_lazily(suite, operation, volume)):
        excess = (
            0 if has_one_size else max(0, len(entry.case.args.numbers) + len(entry.answers[0].value) - _SHORT)
        )
        if not excess:
            awaited -= set(entry.case.rules)
            if index >= len(operation.examples) and len(drawn) < size:
                drawn[index] = entry
        for name in entry.case.rules:
            if name not in showing or excess < showing[name][0]:
                showing[name] = excess, index, entry
        if len(drawn) == size and not awaited:
            break
    for name, (_, index, entry) in showing.items():
        if not any(name in kept.case.rules for kept in drawn.values()):
            drawn[index] = entry
    return [drawn[index] for index in sorted(drawn)]


def _lazily(suite: Suite, operation: Operation, volume: Volume) -> Iterator[GoldenVector]:
    indices = range(case_count(operation, volume.selection))
    for start in indices[::_SAMPLING_STEP]:
        yield from numbered(suite, operation, volume, indices[start : start + _SAMPLING_STEP])
