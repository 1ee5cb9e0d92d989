"""Leaving out the cases that rest on what the original was seen to do, or whose inputs are past a run's limits."""

import numpy as np

from ..cases.case import CaseSet
from ..judging.results import OperationResult
from ..spec.model import Distribution, Operation, Property, Rule
from ..values.table import Indices
from .settings import Basis, Settings


def is_counted(stated: Rule | Property | Distribution, basis: Basis) -> bool:
    """Whether a run on this basis judges what is stated. A rule that only lets more answers pass always applies."""
    return (
        basis == "observed"
        or stated.basis != "observed"
        or (isinstance(stated, Rule) and stated.only_permits)
    )


def counted_cases(
    operation: Operation, cases: CaseSet, settings: Settings, result: OperationResult | None = None
) -> Indices:
    """The places of the cases that count. The others are counted in `result` as skipped."""
    left_out = {name for name, rule in operation.rules.items() if not is_counted(rule, settings.basis)}
    counts = np.array([left_out.isdisjoint(names) for names in cases.rule_lists], bool)
    on_basis = counts[cases.rules_of]
    kept = np.flatnonzero(on_basis & settings.input_limits.admit(cases.args))
    if result:
        result.skipped += len(cases) - len(kept)
        result.off_basis += len(cases) - int(on_basis.sum())
    return kept
