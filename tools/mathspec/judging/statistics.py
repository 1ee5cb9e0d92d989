"""Tests of counts against probabilities, whose p-values are never too small."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..values.table import Floats


@dataclass(frozen=True)
class Tally:
    """How many of `total` draws fell in each of some cells."""

    counts: NDArray[np.int64]
    chances: Floats
    total: int
    says: Callable[[int], str]
    """Completes "12% of ..." for a cell."""
    exhaustive: bool = False
    """Every draw is in exactly one cell, so the table can be tested as a whole too."""

    @property
    def _cell_p_values(self) -> Floats:
        """Exact two-sided binomial tails."""
        from scipy.special import bdtr, bdtrc  # slow to load, and only random functions need it

        counts, chances = self.counts, self.chances
        low = counts < self.total * chances
        tails = np.empty(len(counts))
        tails[low] = bdtr(counts[low], self.total, chances[low])
        tails[~low] = bdtrc(counts[~low] - 1, self.total, chances[~low])
        return np.minimum(1.0, 2 * tails)

    @property
    def _table_p_value(self) -> float:
        """Agrawal's bound on the tail of the multinomial relative entropy.

        Unlike the chi-square approximation it holds for any number of draws, however far out in the tail.
        """
        seen, freedom = self.counts > 0, len(self.counts) - 1
        entropy = float(
            np.sum(self.counts[seen] * np.log(self.counts[seen] / (self.total * self.chances[seen])))
        )
        if entropy <= freedom or not freedom:
            return 1.0
        return math.exp(freedom * (1 + math.log(entropy / freedom)) - entropy)

    def evidence(self) -> tuple[float, str]:
        """A p-value for the whole tally, and its most skewed cell in words."""
        p_values = self._cell_p_values
        cell = int(np.argmin(p_values))
        p_value = float(p_values[cell]) * len(p_values)
        if self.exhaustive:
            p_value = 2 * min(p_value, self._table_p_value)
        seen, wanted = 100 * self.counts[cell] / self.total, 100 * self.chances[cell]
        return p_value, f"{seen:.3g}% of {self.says(cell)}; {wanted:.3g}% should"
