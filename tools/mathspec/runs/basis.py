"""Leaving out the cases that rest on what the original was seen to do, rather than on its manual."""

import numpy as np

from ..cases.case import CaseSet
from ..spec.model import Operation
from ..values.table import Indices
from .settings import Basis


def within_basis(operation: Operation, cases: CaseSet, basis: Basis) -> Indices:
    """The places of the cases that count. A rule that only lets more answers pass applies on any basis."""
    if basis == "observed":
        return np.arange(len(cases))
    observed = {
        name for name, rule in operation.rules.items() if rule.basis == "observed" and not rule.only_permits
    }
    counts = np.array([observed.isdisjoint(names) for names in cases.rule_lists], bool)
    return np.flatnonzero(counts[cases.rules_of])
