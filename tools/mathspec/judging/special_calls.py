"""Telling special calls from ordinary ones by the calls themselves, since a recording has nothing else."""

import math
from collections import Counter
from itertools import accumulate, combinations, pairwise

import numpy as np

from ..cases.case import CaseSet
from ..spec.model import EXAMPLE, Operation, Rule
from ..values.layouts import FLOAT_LEAVES, Layout, children, leaf_kinds
from ..values.table import Floats, Mask
from .visibility import ENOUGH_CALLS

# What fewer calls than this have in common sets them apart.
_MINORITY = 1 / 3
_RARE = 0.1
_NEARLY = 1e-3
_TINY = 1e-6
# The squared sine of about 2 degrees, where shortcuts for parallel directions begin.
_NEARLY_PARALLEL = 1e-3
# Twice the largest size at core. Only `strict` goes beyond.
_HUGE = 2e6


def _parameters(operation: Operation, layout: Layout) -> list[slice]:
    """Where the numbers of each parameter are, for those that are made of floats."""
    starts = [0, *accumulate(len(leaf_kinds(child)) for child in children(layout))]
    ends = [0, *accumulate(len(param.spread) or 1 for param in operation.params)]
    parts = [slice(starts[a], starts[b]) for a, b in pairwise(ends) if b < len(starts)]
    return [part for part in parts if set(leaf_kinds(layout)[part]) <= set(FLOAT_LEAVES)]


@np.errstate(all="ignore")
def _is_degenerate(parameters: list[Floats], count: int) -> Mask:
    """A zero or empty vector, or two parameters that are nearly equal, opposite or parallel."""
    found = np.zeros(count, bool)
    for numbers in parameters:
        found |= (numbers.shape[1] != 1) & ~numbers.any(axis=1) | (np.abs(numbers) > _HUGE).any(axis=1)
    for a, b in combinations(parameters, 2):
        if a.shape[1] == b.shape[1] == 1:
            found |= np.isclose(abs(a), abs(b), _NEARLY, 0)[:, 0]
        elif a.shape == b.shape:
            found |= (a * b).sum(1) ** 2 >= (1 - _NEARLY_PARALLEL) * (a * a).sum(1) * (b * b).sum(1)
    return found


@np.errstate(all="ignore")
def _has_rare_landmark(numbers: Floats) -> Mask:
    """A 0, a 1 or a number of quarter turns, in a place where most calls have none."""
    turns = numbers / (math.pi / 2)
    # A small number is ordinary, unless it is below what any size at core is.
    reach = np.where(np.abs(turns) < 0.5, _TINY, _NEARLY)
    marked = (np.abs(turns - np.round(turns)) < reach) | (np.abs(numbers) == 1)
    rare: Mask = (marked & (marked.mean(axis=0) < _MINORITY)).any(axis=1)
    return rare


def _under_special_rule(operation: Operation, cases: CaseSet, plain: Mask | None) -> Mask:
    """A rule marks an edge if few calls come under it. Among aimed calls, one that replaces the formula is commoner."""
    sample = cases.rules_of if plain is None else cases.rules_of[plain]
    calls: Counter[str] = Counter()
    for names, count in zip(cases.rule_lists, np.bincount(sample).tolist(), strict=False):
        calls.update(dict.fromkeys(names, count))

    def is_edge(rule: Rule) -> bool:
        replaces = bool(rule.decides or rule.free or rule.also)
        if len(sample) < ENOUGH_CALLS:
            return replaces
        return calls[rule.name] < (_MINORITY if replaces and plain is None else _RARE) * len(sample)

    edges = {name for name, rule in operation.rules.items() if (rule.when or rule.near) and is_edge(rule)}
    return np.array([not {EXAMPLE, *edges}.isdisjoint(names) for names in cases.rule_lists])[cases.rules_of]


def are_special(operation: Operation, cases: CaseSet, plain: Mask | None = None) -> Mask:
    """`plain` marks the calls that were drawn with no aim, where that is known. Even those can be special."""
    special = _under_special_rule(operation, cases, plain)
    if plain is not None:
        special |= ~plain
    for places, layout, numbers in cases.args.blocks():
        parameters = [numbers[:, part] for part in _parameters(operation, layout)]
        special[places] |= _is_degenerate(parameters, len(places))
        if len(places) >= ENOUGH_CALLS:
            special[places] |= _has_rare_landmark(numbers)
    return special
