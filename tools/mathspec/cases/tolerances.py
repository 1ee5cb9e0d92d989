"""The one formula for how far an answer may be from the exact one: k x u x S, plus any stated extra."""

import math
import operator
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

from ..arithmetic.evaluator import Compiled, Scope
from ..arithmetic.syntax import Expression
from ..spec.model import Claim, Tolerance
from ..support.errors import MathspecError
from ..values.floats import FORMATS, VISIBLE, Precision
from ..values.structures import Record, Vec, leaves
from .leeway import NO_ALLOWANCE, Allowance

_STEP = 2.0**-30
# A direction that a quaternion gives moves by up to this many times the error of its components.
_ABSOLUTE_GAIN = 4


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


def claim_allowance(
    claim: Claim,
    scope: Scope,
    compile: Callable[[Expression], Compiled],
    precision: Precision,
    allowance: Allowance = NO_ALLOWANCE,
) -> Any:
    """How far the claim's value may be beyond its bound."""
    if not (tolerance := claim.tolerance):
        return allowance.absolute
    form = FORMATS[tolerance.precision or precision]
    allowed, _ = allowed_error(
        tolerance, precision, lambda each: compile(each)(scope), allowance=allowance.relative
    )
    if tolerance.auto:
        error = max(tolerance.roundings * form.roundoff, allowance.relative)
        allowed += _derived_allowance(claim, scope, compile, error)
    return allowed + form.smallest + _ABSOLUTE_GAIN * allowance.absolute


def _derived_allowance(
    claim: Claim, scope: Scope, compile: Callable[[Expression], Compiled], error: float
) -> float:
    """The error times S, for the gap between the claim's sides as a function of the arguments and answers."""

    def sides(variables: Scope) -> tuple[list[float], list[float]]:
        values, bounds = (leaves(compile(side)(variables)) for side in (claim.value, claim.bound))
        return values, bounds * len(values) if len(bounds) == 1 else bounds

    values, bounds = sides(scope)
    gaps, size = list(map(operator.sub, values, bounds)), _biggest([values, bounds])
    if not math.isfinite(size):
        return 0.0
    beyond = [
        abs(gap) if claim.relation == "equals" else gap if claim.relation == "at_most" else -gap
        for gap in gaps
    ]
    if max(beyond, default=0.0) <= error * size:
        return error * size  # it holds already, so the slow derivatives are not needed
    given = {name: scope[name] for name in scope if name not in scope.lazy}
    moves = [0.0] * len(gaps)
    for name, value in given.items():
        for place in range(len(leaves(value))):
            found = []
            for step in (_STEP, -_STEP):
                stepped = _stepped(value, place, step, exactly_given=name in claim.arguments)
                if stepped == value:
                    break
                with suppress(MathspecError):
                    moved = map(operator.sub, *sides(Scope(given | {name: stepped}, scope.lazy)))
                    found.append([abs(new - old) / _STEP for new, old in zip(moved, gaps, strict=False)])
            # The step that moves it less has not crossed a jump.
            if len(slopes := min(found, key=_biggest, default=[])) == len(moves):
                moves = list(map(operator.add, moves, slopes))
    # A wild answer must not earn itself a wide tolerance.
    most = VISIBLE * max(1.0, _biggest(bounds), _biggest([given.get(name) for name in claim.arguments]))
    return min(error * (size + _biggest(moves)), most)


def _biggest(value: Any) -> float:
    return max(map(abs, leaves(value)), default=0.0)


def _stepped(value: Any, place: int, step: float, *, exactly_given: bool) -> Any:
    """The value with one float moved: an argument's by its own size, an answer's by that of its vector."""
    places = count()

    def walk(item: Any, size: float) -> Any:
        if isinstance(item, dict):
            return Record({name: walk(field, 0.0) for name, field in item.items()})
        if isinstance(item, tuple):
            is_uniform = len({len(leaves(each)) for each in item}) == 1 and not exactly_given
            return Vec([walk(each, max(size, _biggest(item)) if is_uniform else 0.0) for each in item])
        if item is None or isinstance(item, str) or next(places) != place or type(item) is not float:
            return item
        return item + step * max(size, abs(item))

    return walk(value, 0.0)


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
