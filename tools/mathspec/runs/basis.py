"""Leaving out the cases that rest on what the original was seen to do, rather than on its manual."""

import numpy as np

from ..cases.case import CaseSet
from ..judging.results import OperationResult
from ..spec.model import Distribution, Operation, Property, Rule
from ..values.table import Indices
from .settings import Basis


def is_counted(stated: Rule | Property | Distribution, basis: Basis) -> bool:
    """Whether a run on this basis judges what is stated. A rule that only lets more answers pass always applies."""
    return (
        basis == "observed"
        or stated.basis != "observed"
        or (isinstance(stated, Rule) and stated.only_permits)
    )


def within_basis(
    operation: Operation, cases: CaseSet, basis: Basis, result: OperationResult | None = None
) -> Indices:
    """The places of the cases that count. The others are counted in `result` as skipped."""
    left_out = {name for name, rule in operation.rules.items() if not is_counted(rule, basis)}
    counts = np.array([left_out.isdisjoint(names) for names in cases.rule_lists], bool)
    kept = np.flatnonzero(counts[cases.rules_of])
    if result:
        result.skipped += len(cases) - len(kept)
        result.off_basis += len(cases) - len(kept)
    return kept
