"""Mistakes in how answers are written or declared, which spoil every operation alike."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from statistics import median

from ...values.answers import Malformed, Unanswered, is_value
from ...values.floats import FORMATS, shortest_f32, to_f32
from ...values.layouts import FLOAT_LEAVES, leaf_kinds
from ...values.structures import map_floats
from ..results import Diagnosis
from .evidence import Call, Evidence, size_of

_FEWEST = 4
_ENOUGH_DIGITS = {"f64": 17, "f32": 9}
_SINGLE = FORMATS["f32"].roundoff
_WIDENING = _SINGLE / FORMATS["f64"].roundoff
_NEARLY_ALL = 0.9
"""In f32 a call near a threshold or a pole can be far out, so a few such calls do not count against it."""

_SPLIT_NUMBER = re.compile(r"\d,\d")
_WHOLE_NUMBERS = re.compile(r"\[+(-?\d+), \d+[],][-+e\d, .\[\]]*|\[+(-?\d+), \d+")


def harness_mistake(evidence: Evidence) -> Diagnosis | None:
    if len(evidence.failing) < _FEWEST:
        return None
    return _decimal_comma(evidence) or _few_digits(evidence) or _undeclared_f32(evidence)


def _decimal_comma(evidence: Evidence) -> Diagnosis | None:
    def has_comma(call: Call) -> bool:
        layout = call.answer.outcome
        if not isinstance(layout, Malformed | Unanswered) or not call.right.numbers:
            return False
        text = layout.text if isinstance(layout, Malformed) else ""
        # In an array, 1,5 is good JSON for two numbers, of which the first is the whole part.
        if split := _WHOLE_NUMBERS.fullmatch(text):
            return abs(abs(int(split[1] or split[2])) - abs(call.right.numbers[0])) <= 1
        return bool(_SPLIT_NUMBER.search(_after_result(f"{layout.why} {text}")))

    if sum(map(has_comma, evidence.failing)) < _NEARLY_ALL * len(evidence.failing):
        return None
    return Diagnosis(
        'numbers are written with a decimal comma, as in 1,5; print them in the "C" or invariant locale',
        "decimal-comma",
    )


def _after_result(text: str) -> str:
    """The first number of a reply, or of a string given as an answer. Commas further on may part numbers."""
    found = re.search(r"""(?:result\\?"\s*:\s*\[*|')(-?\d+,\d+)(?![.\d])""", text)
    return found[1] if found and "." not in text[found.end() :].split("}")[0] else ""


def _floats(call: Call) -> list[tuple[str, float]]:
    outcome, numbers = call.answer
    pairs = zip(leaf_kinds(outcome) if is_value(outcome) else (), numbers, strict=True)
    return [(kind, n) for kind, n in pairs if kind in FLOAT_LEAVES and n and math.isfinite(n)]


def _few_digits(evidence: Evidence) -> Diagnosis | None:
    if not all(call.error < math.inf and call.answer.numbers for call in evidence.failing):
        return None
    digits = decimals = 0
    needed = _ENOUGH_DIGITS["f64"]
    sample = [pair for call in evidence.failing for pair in _floats(call)[:4]]
    for kind, number in sample:
        _, figures, exponent = (
            Decimal(repr(shortest_f32(number) if kind == "f32" else number)).normalize().as_tuple()
        )
        digits, decimals, needed = (
            max(digits, len(figures)),
            max(decimals, -int(exponent)),
            _ENOUGH_DIGITS[kind],
        )
        if digits >= needed and decimals >= needed:
            return None

    def all_within(rounding: Callable[[float], float]) -> bool:
        """Whether each error is no more than printing loses, or the call's bounds are not known here."""
        firm = [call for call in evidence.failing if not call.has_choice]
        return len(firm) >= _FEWEST and all(
            call.error <= 2 * call.radius + 1.3 * rounding(size_of(call.right)) for call in firm
        )

    advice = f"print {needed} significant digits (%.{needed}g)"
    if 4 <= digits < needed and all_within(lambda size: 0.5 * 10.0 ** (1 - digits) * size):
        return Diagnosis(f"numbers are printed with only {digits} significant digits; {advice}", "few-digits")
    if decimals >= 2 and all_within(lambda _: 0.5 * 10.0**-decimals) and _uses_all(sample, decimals):
        return Diagnosis(f"numbers are printed with only {decimals} decimal places; {advice}", "few-digits")
    return None


def _uses_all(sample: list[tuple[str, float]], decimals: int) -> bool:
    """Whether small numbers were cut short too. Large ones have few decimals however they are printed."""
    return (
        sum(abs(number) < 10.0 ** (_ENOUGH_DIGITS[kind] - 3 - decimals) for kind, number in sample) >= _FEWEST
    )


def _f32_allowance(call: Call) -> float:
    return _WIDENING * call.radius + 4 * _SINGLE * size_of(call.right)


def _undeclared_f32(evidence: Evidence) -> Diagnosis | None:
    numbers = [n for call in evidence.failing for kind, n in _floats(call)[:4] if kind == "f64"]
    # An f32 is printed in full, with nine digits, or with as few as read back the same.
    if len(set(numbers)) < _FEWEST or not all(
        number in (single := to_f32(number), float(f"{single:.9g}")) or number == shortest_f32(single)
        for number in numbers
    ):
        return None

    def is_close(call: Call) -> bool:
        if call.has_choice or call.error <= _f32_allowance(call):
            return True
        narrowed = evidence.answer(evidence.right, list(map_floats(call.values, to_f32)))
        return evidence.gap(call.answer, narrowed) <= _f32_allowance(call)

    # Whole and fixed-point numbers are f32 numbers too, but they leave the last bit unused.
    using_last_bit = sum(
        math.ldexp(math.frexp(to_f32(number))[0], FORMATS["f32"].bits) % 2 == 1 for number in numbers
    )
    if len(evidence.failing) < len(evidence.passing) / 2 or using_last_bit < len(numbers) / 8:
        return None
    if sum(map(is_close, evidence.failing)) < _NEARLY_ALL * len(evidence.failing):
        return None
    return Diagnosis(
        'the answers are f32 numbers, but f64 is being judged; declare "precision": "f32" (in C++, '
        "as the Server's second argument) if the implementation computes in f32, "
        "or else find where the answer is narrowed",
        "f32-undeclared",
    )


def errors_of_f32_size(evidence: Evidence) -> Diagnosis | None:
    """A description and no cause, because a short series or a short constant leaves such errors too."""
    firm = [call for call in evidence.failing if not call.has_choice and call.radius]
    if evidence.judge.precision == "f32" or len(firm) < max(4 * _FEWEST, len(evidence.calls) / 3):
        return None
    ratios = [call.error / _f32_allowance(call) for call in firm]
    if max(ratios) > 1 or median(ratios) < 1e-3:
        return None
    return Diagnosis(
        "the errors are the size of f32 roundings; look for a float, or a call such as sqrtf, inside"
    )
