"""The exact answer to one call, and what passes for it."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from mpmath import mp

from ..arithmetic import exact
from ..cases import oracle_for
from ..cases.case import ANY_VALUE, Alternative
from ..cases.oracle import Oracle
from ..spec.description.text import claim_text
from ..spec.model import Tolerance
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from ..values.answers import is_value
from ..values.floats import FORMATS, LEVELS, PRECISIONS, Level, Precision
from ..values.layouts import Row, assemble, rebuild, to_json
from ..values.structures import plain

EXACT_DIGITS = 30


@dataclass(frozen=True, kw_only=True)
class Answer:
    """One answer that passes: an error, or a value with bounds. Values are in the JSON form of calls."""

    result: Any = None
    """The correctly rounded value."""
    low: Any = None
    """The least that each number of the value may be."""
    high: Any = None
    """The most that each number of the value may be."""
    error: str | None = None
    """The kind of error to raise, in place of a value."""
    periodic: tuple[int, ...] = ()
    """Which of the value's numbers, counted from 0, are angles that pass modulo a turn."""


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """What the spec asks of one call."""

    op: str
    """The operation's id."""
    args: list[Any]
    """The arguments, rounded to the precision."""
    level: Level
    """The level whose rules and domain apply."""
    precision: Precision
    """The precision in which the call is judged."""
    status: Literal["specified", "open", "outside"]
    """Any answer passes for an "open" call. A call "outside" the level's domain is not judged."""
    exact: Any = None
    """The answer with each float as text of 30 digits. None for an error, or where no one answer is right."""
    answers: list[Answer] = field(default_factory=list)
    """An answer passes if it fits any of these, and the claims. The reference's own comes first."""
    claims: list[str] = field(default_factory=list)
    """What must hold of the answer beyond its bounds."""
    rules: dict[str, str] = field(default_factory=dict)
    """Each rule that applies, with its words. A failure is charged to the first."""
    why_outside: str | None = None
    """The limit that a call outside the domain breaks."""
    derived_scale: Any = None
    """With `tolerance: auto`, S for each number of the reference's answer."""


def evaluate(
    op: str,
    args: Sequence[Any],
    *,
    level: Level = "core",
    precision: Precision | None = None,
    suite: str | os.PathLike[str] | None = None,
) -> Evaluation:
    """Work out the exact answer to a call, and the bounds within which an answer passes.

    Args:
        op: An operation's id, such as `"tecs.vec2.normalize"`.
        args: The arguments in the JSON form of calls, such as `[3, 4]`.
        level: `"core"` or `"strict"`.
        precision: `"f32"` judges as for an implementation that declares it. By default, the operation's own.
        suite: The folder of a suite. By default, the bundled one.

    Raises:
        MathspecError: The operation is unknown, or the arguments do not fit it.
    """
    if level not in LEVELS:
        raise MathspecError(f'the level is "core" or "strict", not {level!r}')
    if precision not in (None, *PRECISIONS):
        raise MathspecError(f'the precision is "f32" or "f64", not {precision!r}')
    opened = open_suite(None if suite is None else os.fspath(suite))
    operation = opened.spec.operation(op)
    precision = operation.precision_for(precision)
    oracle = oracle_for(opened, op, level, precision)
    try:
        row = oracle.signature.read_arguments(args)
    except ValueError as error:
        raise MathspecError(f"{op}: {error}") from None
    call = Evaluation(op=op, args=to_json(*row), level=level, precision=precision, status="outside")
    if (case := oracle.case(row)) is None:
        return replace(call, why_outside=oracle.why_outside(row))
    rules = [operation.rule(name) for name in case.rules]
    call = replace(call, status="open", rules={rule.name: rule.says for rule in rules})
    if not case.alternatives:
        return call
    one_of_many = any(rule.free for rule in rules)
    return replace(
        call,
        status="specified",
        exact=None if one_of_many else _exact(oracle, row, case.alternatives[0]),
        answers=[_answer(option) for option in case.alternatives if option.outcome != ANY_VALUE],
        derived_scale=_derived_scale(operation.tolerance, case.alternatives[0]),
        claims=[claim_text(claim) for rule in rules for claim in rule.holds],
    )


def _derived_scale(tolerance: Tolerance | None, own: Alternative) -> Any:
    if not (tolerance and tolerance.auto and is_value(own.outcome) and any(own.scale)):
        return None
    scales = iter(own.scale)
    return plain(assemble(own.outcome, lambda _: float(f"{next(scales):.3g}")))


def _answer(option: Alternative) -> Answer:
    if not is_value(outcome := option.outcome):
        return Answer(error=str(outcome))
    result, low, high = (to_json(outcome, each) for each in (option.value, option.low, option.high))
    return Answer(result=result, low=low, high=high, periodic=option.periodic)


def _exact(oracle: Oracle, row: Row, first: Alternative) -> Any:
    if not is_value(first.outcome):
        return None
    with mp.workprec(exact.working_bits(row.numbers)):
        numbers = [exact.lift(number) for number in first.value]
        # Where a rule dictates the answer, the formula may have another, or none.
        with suppress(MathspecError, ArithmeticError, ValueError, TypeError, LookupError):
            if not oracle.operation.draft:
                flat, rounded = oracle.settled(oracle.scope(rebuild(*row)))
                numbers = flat.numbers if rounded == first.value else numbers
        pairs = zip(numbers, first.value, strict=True)
        return plain(assemble(first.outcome, lambda kind: _digits(kind, *next(pairs))))


def _digits(kind: str, number: exact.Real, rounded: float) -> Any:
    if kind not in FORMATS:
        return to_json(kind, [rounded])
    if not rounded and abs(number) < mp.ldexp(1, -mp.prec):
        return "0"  # all that is left is the noise of the working precision
    return str(mp.nstr(mp.mpf(number), EXACT_DIGITS)).removesuffix(".0").removeprefix("+")
