"""Arrays: sizes, indices, conversions, and loops that miss elements."""

from typing import Any

from mathspec import Vec
from mathspec.kit import Fault

from .parts import Formula, to_f32

_PAIRWISE = "fx2d.FxArray.*.add fx2d.FxArray.f32.mul fx2d.FxArray.f64.sub_inplace fx2d.FxVec2fArray.dot.array"
_LOOPS = (
    "fx2d.FxArray.f??.add_inplace fx2d.FxArray.?32.mul_scalar_inplace fx2d.FxVec2fArray.rotate_inplace_rad"
)
_AT = "fx2d.FxArray.*.at"
_WHOLE_DIVISION = "fx2d.FxArray.i32.div_scalar fx2d.FxArray.i32.div_scalar_inplace"


def raising(kind: type[Exception], instead_of: type[Exception]) -> Formula:
    def formula(right: Any, *args: Any) -> Any:
        try:
            return right(*args)
        except instead_of as error:
            raise kind(*error.args) from None

    return formula


def _tail_dropped(lanes: int) -> Formula:
    def formula(right: Any, a: Vec, other: Any) -> Any:
        done = len(a) - len(a) % lanes
        return [*right(a, other)[:done], *a[done:]]

    return formula


faults = [
    Fault(
        "sizes-not-compared",
        _PAIRWISE,
        "the two sizes were not compared; a mismatch is invalid_argument",
        lambda right, a, b: right(a[: len(b)], b[: len(a)]),
        any_value=True,
    ),
    Fault(
        "longer-operand-accepted",
        _PAIRWISE,
        "only a shorter second array were refused; any mismatch is invalid_argument",
        lambda right, a, b: right(a, b[: len(a)]),
        any_value=True,
    ),
    Fault(
        "single-element-broadcast",
        _PAIRWISE,
        "an array of one element were broadcast; a mismatch is invalid_argument",
        lambda right, a, b: right([*a] * len(b) if len(a) == 1 else a, [*b] * len(a) if len(b) == 1 else b),
    ),
    Fault(
        "mismatch-is-runtime-error",
        _PAIRWISE,
        "a size mismatch were runtime_error; it is invalid_argument",
        raising(RuntimeError, ValueError),
    ),
    Fault(
        "mismatch-is-out-of-range",
        _PAIRWISE,
        "a size mismatch were out_of_range; it is invalid_argument",
        raising(IndexError, ValueError),
    ),
    *(
        Fault(
            f"tail-of-{lanes}-dropped",
            _LOOPS,
            f"the loop took {lanes} elements at a time and never did the rest",
            _tail_dropped(lanes),
        )
        for lanes in (4, 8)
    ),
    Fault(
        "last-element-skipped",
        _LOOPS,
        "the loop stopped one element early",
        lambda right, a, other: [*right(a, other)[:-1], *a[-1:]],
    ),
    Fault(
        "first-element-skipped",
        _LOOPS,
        "the loop started at the second element",
        lambda right, a, other: [*a[:1], *right(a, other)[1:]],
    ),
    Fault(
        "at-counts-from-end",
        _AT,
        "a negative index counted from the end; it is out_of_range",
        lambda _, a, i: a[i],
    ),
    Fault("at-counts-from-one", _AT, "indices started at 1", lambda right, a, i: right(a, i - 1)),
    Fault(
        "at-allows-size",
        _AT,
        "the index could equal the size; the check needs >=",
        lambda right, a, i: right(a, i - 1 if i == len(a) else i),
        any_value=True,
    ),
    Fault(
        "at-clamps",
        _AT,
        "an index outside the array were clamped; it is out_of_range",
        lambda right, a, i: right(a, max(0, min(i, len(a) - 1))),
    ),
    Fault(
        "at-is-invalid-argument",
        _AT,
        "a bad index were invalid_argument; it is out_of_range",
        raising(ValueError, IndexError),
    ),
    Fault(
        "size-padded",
        "fx2d.FxArray.f32.size fx2d.FxArray.f32.new.size",
        "the size were rounded up to a multiple of 4",
        lambda right, a: -(-right(a) // 4) * 4,
    ),
    Fault(
        "division-floors",
        _WHOLE_DIVISION,
        "integer division rounded down; it cuts toward zero",
        lambda _, a, s: [n // s for n in a],
        cause="floored",
    ),
    Fault(
        "division-rounds",
        _WHOLE_DIVISION,
        "integer division rounded to nearest; it cuts toward zero",
        lambda _, a, s: [round(n / s) for n in a],
        cause="rounded",
    ),
    Fault(
        "division-through-f32",
        _WHOLE_DIVISION,
        "integers were divided as f32, which holds only 24 bits",
        lambda _, a, s: [int(to_f32(to_f32(n) / to_f32(s))) for n in a],
    ),
    Fault(
        "cast-floors",
        "fx2d.FxArray.f??.as.i32",
        "the conversion rounded down; it cuts toward zero",
        lambda _, a: [n // 1 for n in a],
        cause="floored",
    ),
    Fault(
        "cast-rounds",
        "fx2d.FxArray.f??.as.i32",
        "the conversion rounded to nearest; it cuts toward zero",
        lambda _, a: [round(n) for n in a],
        cause="rounded",
    ),
    Fault(
        "cast-through-f32",
        "fx2d.FxArray.i32.as.f64",
        "the integers went through f32, which holds only 24 bits",
        lambda _, a: [to_f32(n) for n in a],
        cause="f32-undeclared",
    ),
]
