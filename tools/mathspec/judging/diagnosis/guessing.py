"""A guess at a cause, and the helpers that guesses of several kinds share."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...values.layouts import Layout, TupleLayout, is_vector
from .catalogue import Formula
from .evidence import Evidence
from .fitting import Prediction
from .numbers import roundest

MOST_COMPONENTS = 4
ORDINALS = ("first", "second", "third", "fourth")


class Guess(NamedTuple):
    key: str
    says: str
    """Completes "behaves as if ..."."""
    predict: Prediction


def by_formula(evidence: Evidence, formula: Formula) -> Prediction:
    return lambda call: evidence.answer(formula, call.values)


def is_square_matrix(layout: Layout | None) -> bool:
    rows = layout.items if isinstance(layout, TupleLayout) else ()
    return bool(rows) and all(
        isinstance(row, TupleLayout) and is_vector(row) and len(row.items) == len(rows) for row in rows
    )


def typical(estimates: Sequence[float], near: float = 0.0) -> tuple[float, str]:
    """The number that some estimates agree on, and as few of its digits as they bear out, or as tell it from `near`."""
    low, middle, high = map(float, np.quantile(estimates, (0.1, 0.5, 0.9)))
    spread = min(high - low, abs(middle) / 100, abs(middle - near) / 10)
    digits = 6 + max(0, -math.floor(math.log10(abs(middle - near) or 1)) - 3) * bool(near)
    return middle, f"{roundest(middle - spread, middle + spread):.{digits}g}"


def listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else words[0]
