"""The cases of a draft operation, which has examples and no reference yet."""

import math

from ..spec.model import EXAMPLE, Example
from ..spec.signature import Signature
from ..values.answers import is_value
from ..values.floats import FORMATS, Level
from ..values.layouts import Row, leaf_kinds
from .case import Alternative, Case

# A draft has no tolerance yet. This allows for a short formula's roundings at the size of the example's numbers.
_DRAFT_ROUNDINGS = 16


def draft_case(signature: Signature, level: Level, args: Row, example: Example) -> Case:
    if example.answer is None:
        return Case(args, (EXAMPLE,), [])
    layout, numbers = signature.read_answer(example.answer)
    size = max(map(abs, [0.0, *filter(math.isfinite, numbers), *args.numbers]))
    reach = (
        0.0
        if example.exact and level == "strict"
        else _DRAFT_ROUNDINGS * FORMATS[signature.precision].roundoff * size
    )
    kinds = leaf_kinds(layout) if is_value(layout) else ()
    radii = [max(reach, example.within or 0.0) if kind in FORMATS else 0.0 for kind in kinds]
    low, high = ([n + side * radius for n, radius in zip(numbers, radii, strict=True)] for side in (-1, 1))
    return Case(args, (EXAMPLE,), [Alternative(layout, numbers, low, high, [size] * len(numbers))])
