"""The one formula for how far an answer may be from the exact one: k x u x S, plus any stated extra."""

from collections.abc import Callable
from typing import Any

from ..arithmetic.syntax import Expression
from ..spec.model import Tolerance
from ..values.floats import FORMATS, Precision


def allowed_error(
    tolerance: Tolerance,
    precision: Precision,
    value_of: Callable[[Expression], Any],
    number: Callable[[float], Any] = float,
    allowance: float = 0.0,
) -> tuple[Any, Any]:
    """The error allowed, and the scale S. Each is one number, or one for each part of the answer.

    `number` makes a float into the kind of number that `value_of` gives. A wider `allowance` replaces k x u.
    """
    scale, roundoff = value_of(tolerance.of), FORMATS[tolerance.precision or precision].roundoff
    radius = _times(scale, number(max(tolerance.roundings * roundoff, allowance)))
    return (_plus(radius, value_of(tolerance.plus)) if tolerance.plus else radius), scale


def _times(amount: Any, factor: Any) -> Any:
    return (
        {name: _times(part, factor) for name, part in amount.items()}
        if isinstance(amount, dict)
        else amount * factor
    )


def _plus(first: Any, second: Any) -> Any:
    fields = first if isinstance(first, dict) else second if isinstance(second, dict) else None
    if fields is None:
        return first + second
    return {
        name: _plus(*(part[name] if isinstance(part, dict) else part for part in (first, second)))
        for name in fields
    }
