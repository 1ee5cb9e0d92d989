"""Many draws of a random function hold few different answers, and each needs to be looked at only once."""

from typing import Any

import numpy as np

from ..values.answers import Answer
from ..values.layouts import ListLayout
from ..values.structures import Vec
from ..values.table import Answers, Indices


def distinct_values(table: Answers) -> tuple[list[Any], Indices]:
    """Each different value of the table, and for each row which of them it has."""
    values: list[Any] = []
    which = np.zeros(len(table), np.intp)
    for places, layout, matrix in table.blocks():
        seen: dict[tuple[float, ...], int] = {}
        which[places] = [seen.setdefault(row, len(values) + len(seen)) for row in map(tuple, matrix.tolist())]
        # A flat list of whole numbers, as a shuffle gives, is by far the commonest long answer.
        if (
            isinstance(layout, ListLayout)
            and layout.item == "number"
            and np.all((matrix % 1 == 0) & (abs(matrix) <= 2**53))
        ):
            values += [Vec(map(int, row)) for row in seen]
        else:
            values += [Answer(layout, list(row)).value for row in seen]
    return values, which
