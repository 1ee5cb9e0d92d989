"""The two float formats, and how a float is written."""

import math
import struct
from dataclasses import dataclass
from typing import Literal

Precision = Literal["f64", "f32"]
Level = Literal["core", "strict"]
PRECISIONS: tuple[Precision, ...] = ("f64", "f32")
LEVELS: tuple[Level, ...] = ("core", "strict")


@dataclass(frozen=True)
class Format:
    bits: int
    max_exponent: int

    @property
    def roundoff(self) -> float:
        return math.ldexp(1, -self.bits)

    @property
    def largest(self) -> float:
        return math.ldexp(1 - self.roundoff, self.max_exponent)

    @property
    def smallest(self) -> float:
        """The smallest normal number."""
        return math.ldexp(1, 2 - self.max_exponent)


FORMATS: dict[str, Format] = {"f64": Format(53, 1024), "f32": Format(24, 128)}

VISIBLE = 0.01
"""An error of more than this fraction of its part's size is visible."""

# JSON libraries write any non-finite number as null. This NaN stands for "one of them, we cannot tell which".
NON_FINITE_BITS = 0x7FF8_0000_0BAD_0000
NON_FINITE: float = struct.unpack("<d", struct.pack("<Q", NON_FINITE_BITS))[0]

_pack_f32, _unpack_f32 = struct.Struct("<f").pack, struct.Struct("<f").unpack


def to_f32(number: float) -> float:
    try:
        return _unpack_f32(_pack_f32(number))[0]  # type: ignore[no-any-return]
    except OverflowError:
        return math.copysign(math.inf, number)


def neighbour(number: float, steps: int, precision: str) -> float:
    """The float that lies `steps` places above `number` in the given format."""
    real, whole = ("<f", "<i") if precision == "f32" else ("<d", "<q")
    size = struct.unpack(whole, struct.pack(real, abs(number)))[0]
    place = (-size if number < 0 else size) + steps
    return math.copysign(struct.unpack(real, struct.pack(whole, abs(place)))[0], place)


def shortest_f32(number: float) -> float:
    """The number with the fewest digits that reads back as the same f32."""
    for digits in range(1, 10):
        if to_f32(short := float(f"{number:.{digits}g}")) == number:
            return short
    return number
