"""Extremes, means and deviations of arrays."""

import math
from collections.abc import Callable
from typing import Any

from mathspec import Vec
from mathspec.kit import Fault

from .arrays import raising
from .parts import Formula, limits, to_f32

_ARG, _DEVIATION = "fx2d.FxArray.*.argm??", "fx2d.FxArray.*.stddev"
_MEAN = "fx2d.FxArray.f??.mean fx2d.FxArray.*.meanf"
_ALL = f"fx2d.FxArray.*.min fx2d.FxArray.*.max fx2d.FxArray.*.mean* {_DEVIATION}"
_WHOLE_MEAN = "fx2d.FxArray.i32.mean"
_ONE_PASS = "it were sqrt(mean of squares - square of mean), which cancels; subtract the mean first"


def _unless_empty(aggregate: Callable[[Vec], Any]) -> Formula:
    return lambda right, a: aggregate(a) if a else right(a)


def _squares(a: Vec) -> float:
    mean = math.fsum(a) / len(a)
    return math.fsum((n - mean) ** 2 for n in a)


def _in_one_pass(right: Any, a: Vec) -> Any:
    if not a:
        return right(a)
    narrow = to_f32 if ".f32." in right.id else float
    mean, mean_square = narrow(sum(a) / len(a)), narrow(sum(narrow(float(n) * n) for n in a) / len(a))
    return math.sqrt(max(0.0, mean_square - narrow(mean * mean)))


def _as_i32(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


faults = [
    Fault(
        "empty-gives-zero",
        _ALL,
        "an empty array were not refused; it is runtime_error",
        lambda right, a: right(a or [0]),
        any_value=True,
    ),
    Fault(
        "empty-is-invalid-argument",
        f"{_ALL} {_ARG}",
        "an empty array were invalid_argument; it is runtime_error",
        raising(ValueError, RuntimeError),
    ),
    Fault(
        "empty-is-out-of-range",
        _ARG,
        "an empty array were out_of_range; it is runtime_error",
        raising(IndexError, RuntimeError),
    ),
    Fault(
        "extreme-starts-at-zero",
        "fx2d.FxArray.*.min fx2d.FxArray.*.max",
        "the search started from 0, and not from the first element",
        lambda right, a: right(a and [0, *a]),
    ),
    Fault(
        "max-starts-at-smallest",
        "fx2d.FxArray.f??.max",
        "the search started from the smallest positive number, as FLT_MIN is",
        lambda right, a: right(a and [float(limits(right.precision).smallest_normal), *a]),
    ),
    Fault(
        "extreme-skips-last",
        f"fx2d.FxArray.*.min fx2d.FxArray.*.max {_ARG}",
        "the loop stopped one element early",
        lambda right, a: right(a[:-1] or a),
        cause="last-element-skipped",
    ),
    Fault(
        "last-of-equals",
        _ARG,
        "the last of equal values won; the first does",
        lambda right, a: [len(a) - 1 - (found := right(a[::-1]))[0], found[1]],
    ),
    Fault(
        "index-from-one",
        _ARG,
        "the index counted from 1",
        lambda right, a: [right(a)[0] + 1, right(a)[1]],
        cause="at-counts-from-one",
    ),
    Fault(
        "mean-drops-tail",
        _MEAN,
        "the sum took 4 elements at a time and never added the rest",
        _unless_empty(lambda a: math.fsum(a[: len(a) - len(a) % 4]) / len(a)),
        cause="tail-of-4-dropped",
    ),
    Fault(
        "mean-is-midrange",
        _MEAN,
        "it gave the middle of the smallest and the largest",
        _unless_empty(lambda a: (min(a) + max(a)) / 2),
    ),
    Fault(
        "meanf-truncated",
        "fx2d.FxArray.i32.meanf",
        "the mean were cut to a whole number before it became a float",
        _unless_empty(lambda a: int(sum(a) / len(a))),
    ),
    Fault(
        "mean-floors",
        _WHOLE_MEAN,
        "the mean were rounded down; it is cut toward zero",
        _unless_empty(lambda a: sum(a) // len(a)),
        cause="floored",
    ),
    Fault(
        "mean-rounds",
        _WHOLE_MEAN,
        "the mean were rounded to nearest; it is cut toward zero",
        _unless_empty(lambda a: round(sum(a) / len(a))),
        cause="rounded",
    ),
    Fault(
        "mean-of-quotients",
        _WHOLE_MEAN,
        "each element were divided, and cut, before the sum",
        _unless_empty(lambda a: sum(int(n / len(a)) for n in a)),
    ),
    Fault(
        "mean-by-unsigned-size",
        _WHOLE_MEAN,
        "the sum were divided by an unsigned size, so that a negative sum wraps around",
        _unless_empty(lambda a: _as_i32(sum(a) % 2**64 // len(a))),
        erratum="integer-mean",
    ),
    Fault(
        "sample-deviation",
        _DEVIATION,
        "it divided by n - 1, as for a sample; the spec's divides by n",
        _unless_empty(lambda a: math.sqrt(_squares(a) / max(1, len(a) - 1))),
    ),
    Fault(
        "sample-deviation-of-one",
        _DEVIATION,
        "it divided by n - 1, as for a sample; the spec's divides by n",
        _unless_empty(lambda a: math.sqrt(_squares(a) / (len(a) - 1 or math.nan))),
        cause="sample-deviation",
    ),
    Fault(
        "variance",
        _DEVIATION,
        "the square root were left out",
        _unless_empty(lambda a: _squares(a) / len(a)),
        cause="no-root",
    ),
    Fault(
        "root-before-dividing",
        _DEVIATION,
        "it divided by n after the square root, not under it",
        _unless_empty(lambda a: math.sqrt(_squares(a)) / len(a)),
    ),
    Fault(
        "deviation-about-whole-mean",
        "fx2d.FxArray.i32.stddev",
        "the deviations were taken from a mean cut to a whole number",
        _unless_empty(lambda a: math.hypot(*(a - int(sum(a) / len(a)))) / math.sqrt(len(a))),
    ),
    Fault(
        "deviation-in-one-pass",
        "fx2d.FxArray.f32.stddev",
        _ONE_PASS,
        _in_one_pass,
        noisy=True,
    ),
    Fault(
        "deviation-in-one-f64-pass",
        "fx2d.FxArray.f64.stddev fx2d.FxArray.i32.stddev",
        _ONE_PASS,
        _in_one_pass,
        noisy=True,
        cause="deviation-in-one-pass",
        level="strict",
    ),
    Fault(
        "deviation-about-f32-mean",
        "fx2d.FxArray.f64.stddev fx2d.FxArray.i32.stddev",
        "the deviations were taken from a mean rounded to f32, which only core allows",
        _unless_empty(lambda a: math.hypot(*(a - to_f32(math.fsum(a) / len(a)))) / math.sqrt(len(a))),
        level="strict",
    ),
]
