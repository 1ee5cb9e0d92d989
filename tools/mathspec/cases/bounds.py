"""From an exact answer and an allowance to the floats that pass."""

import math
import operator
from collections.abc import Callable
from copy import copy
from typing import Any

from ..arithmetic import exact
from ..arithmetic.exact import Real
from ..values.floats import FORMATS, Level, to_f32
from ..values.layouts import NIL, Layout, ListLayout, RecordLayout, TupleLayout
from ..values.structures import leaves, map_numbers
from ..values.types import Anything, Fields, Float, Integer, List, Nullable, Tuple, Type, dense_layout
from .case import TURN_ROUNDINGS, Alternative

# At strict, each of this many roundings may lose the smallest subnormal number.
_UNDERFLOWS = 16
_MAX_TURNS = 4


class Flat:
    """An exact answer as a layout and its numbers."""

    def __init__(self, kind: Type, value: Any) -> None:
        self.value = value
        self.numbers: list[Real] = []
        self.kinds: list[str] = []
        self.either_sign: list[slice] = []
        self.angles: list[int] = []
        self.periodic: tuple[int, ...] = ()
        self.layout = self._walk(kind, value)

    def rounded(self) -> list[float]:
        nearest = exact.nearest
        return [
            nearest(number, kind) if kind in FORMATS else float(number)
            for number, kind in zip(self.numbers, self.kinds, strict=True)
        ]

    def mapped(self, convert: Callable[[Any], Any]) -> "Flat":
        other = copy(self)
        other.value, other.numbers = map_numbers(self.value, convert), list(map(convert, self.numbers))
        return other

    def _walk(self, kind: Type, value: Any) -> Layout:
        if value is None and not isinstance(kind, Nullable | Anything):
            raise ValueError("it is nil, which only a `nullable` type may be")
        if type(kind) is Float:
            if isinstance(value, tuple | list | dict | str):
                raise ValueError(f"expected a number, found {value!r}")
            if kind.is_angle:
                self.angles.append(len(self.numbers))
                self.periodic += (len(self.numbers),) * kind.is_periodic
            self.numbers.append(value)
            self.kinds.append(kind.kind)
            return kind.kind
        if isinstance(kind, Tuple):
            start = len(self.numbers)
            if len(value) != len(kind.items):
                raise ValueError(f"expected {len(kind.items)} values, found {len(value)}")
            layout: Layout = TupleLayout(tuple(map(self._walk, kind.items, value)))
            if kind.either_sign:
                self.either_sign.append(slice(start, len(self.numbers)))
            return layout
        if isinstance(kind, Nullable):
            return NIL if value is None else self._walk(kind.inner, value)
        if isinstance(kind, Fields):
            present = [
                name for name in kind.fields if name not in kind.optional or value.get(name) is not None
            ]
            return RecordLayout(
                tuple(present), tuple(self._walk(kind.fields[name], value[name]) for name in present)
            )
        if isinstance(kind, List) and not isinstance(kind.item, Anything):
            layouts = [self._walk(kind.item, item) for item in value]
            if len(set(layouts)) > 1:
                return TupleLayout(tuple(layouts))
            return ListLayout(len(layouts), layouts[0] if layouts else dense_layout(kind.item) or "number")
        numbers: list[float] = []
        layout = kind.read(int(value) if isinstance(kind, Integer) else value, numbers)
        self.numbers += numbers
        self.kinds += ["whole"] * len(numbers)
        return layout


def spread(amount: Any, value: Any) -> list[Real]:
    """One amount for each number of the value. A single amount serves the whole of its part."""
    if not isinstance(amount, tuple | dict):
        return [amount] * len(leaves(value))
    if isinstance(amount, dict):
        return [leaf for name, item in value.items() for leaf in spread(amount[name], item)]
    found: list[Real] = []
    for part, item in zip(amount, value, strict=True):
        found += spread(part, item) if isinstance(item, tuple | list | dict | str) else [part]
    return found


def exactly(flat: Flat, rounded: list[float]) -> Alternative:
    return Alternative(flat.layout, rounded, rounded, rounded, [0.0] * len(rounded), flat.periodic)


def around(
    flat: Flat, rounded: list[float], radii: list[Real], scales: list[Real], level: Level
) -> Alternative:
    """The floats within each radius of the exact numbers, which always include the nearest."""
    low, high, scale = list(rounded), list(rounded), [0.0] * len(rounded)
    for place, kind in enumerate(flat.kinds):
        if kind not in FORMATS or (centre := exact.dyadic(flat.numbers[place])) is None:
            continue
        form, radius, size = FORMATS[kind], exact.dyadic(radii[place]), exact.dyadic(scales[place])
        if radius is None or size is None:
            low[place], high[place] = -form.largest, form.largest
            continue
        if radius[0] < 0:
            raise ValueError("the tolerance is negative")
        if not radius[0]:
            continue
        first, last = exact.interval(centre, radius, kind)
        value = rounded[place]
        # Core lets hardware flush subnormal numbers to zero.
        underflow = form.smallest * (1 if level == "core" else 2 * form.roundoff * _UNDERFLOWS)
        if abs(value) * form.roundoff <= underflow:
            below, above = (
                to_f32(end) if kind == "f32" else end for end in (value - underflow, value + underflow)
            )
            first, last = min(first, below), max(last, above)
        low[place], high[place] = min(first, value), max(last, value)
        scale[place] = exact.to_float(*size, "f64", -1)
    return Alternative(flat.layout, rounded, low, high, scale, flat.periodic)


def unbounded(flat: Flat, rounded: list[float]) -> Alternative:
    reach = [FORMATS.get(kind, FORMATS["f64"]).largest for kind in flat.kinds]
    return Alternative(flat.layout, rounded, [-size for size in reach], reach, [0.0] * len(rounded))


def clipped(option: Alternative, flat: Flat, limits: Any) -> list[Alternative]:
    """The alternative kept within [low, high], each rounded to the nearest float.

    A periodic angle with a range passes only at those of its turns that reach into the range. They come after it.
    """
    floors, ceilings = (
        [
            exact.nearest(limit, kind if kind in FORMATS else "f64")
            for limit, kind in zip(spread(end, flat.value), flat.kinds, strict=True)
        ]
        for end in limits
    )
    ranged = [place for place in option.periodic if math.isfinite(ceilings[place] - floors[place])]
    options = [option._replace(periodic=tuple(place for place in option.periodic if place not in ranged))]
    for place in ranged:
        first = math.floor((floors[place] - option.value[place]) / math.tau)
        last = math.ceil((ceilings[place] - option.value[place]) / math.tau)
        if last - first > _MAX_TURNS + 2:
            raise ValueError(f"the range of an `angle` may span at most {_MAX_TURNS} turns")
        options += [
            _turned(known, place, turns, flat.kinds[place])
            for known in options
            for turns in range(first, last + 1)
            if turns
        ]
    own, *others = (
        each._replace(low=list(map(max, each.low, floors)), high=list(map(min, each.high, ceilings)))
        for each in options
    )
    return [own, *(kept for other in others for kept in reachable(other))]


def _turned(option: Alternative, place: int, turns: int, kind: str) -> Alternative:
    shift = turns * math.tau
    rounding = TURN_ROUNDINGS * FORMATS[kind].roundoff * (abs(shift) + abs(option.value[place]))
    value, low, high = list(option.value), list(option.low), list(option.high)
    for numbers, side in ((value, 0), (low, -1), (high, 1)):
        moved = numbers[place] + shift + side * rounding
        numbers[place] = to_f32(moved) if kind == "f32" else moved
    return option._replace(value=value, low=low, high=high)


def reachable(option: Alternative) -> list[Alternative]:
    """A clipped alternative with its value moved within its bounds, or nothing if no bounds are left."""
    value = list(map(min, map(max, option.value, option.low), option.high))
    return [option._replace(value=value)] if all(map(operator.le, option.low, option.high)) else []


def reaches(option: Alternative, flat: Flat, slack: list[Real]) -> bool:
    """Whether the exact answer is within the slack of passing."""
    limits = zip(flat.numbers, flat.kinds, option.low, option.high, slack, strict=True)
    return option.outcome == flat.layout and all(
        low - more <= number <= high + more if kind in FORMATS else number == low
        for number, kind, low, high, more in limits
    )


def with_either_sign(option: Alternative, flat: Flat) -> list[Alternative]:
    options = [option]
    for part in flat.either_sign:
        for known in list(options):
            value, low, high = list(known.value), list(known.low), list(known.high)
            for target, source in ((value, known.value), (low, known.high), (high, known.low)):
                target[part] = [0.0 - number for number in source[part]]
            options.append(known._replace(value=value, low=low, high=high))
    return options


def overflows(flat: Flat, rounded: list[float]) -> bool:
    """Whether a finite answer is so near the end of its format that a rounding could make it infinite."""
    return any(
        kind in FORMATS
        and abs(number) > FORMATS[kind].largest * (1 - 2**-16)
        and (math.isfinite(number) or exact.dyadic(real) is not None)
        for number, real, kind in zip(rounded, flat.numbers, flat.kinds, strict=True)
        if abs(number) > 1e38
    )
