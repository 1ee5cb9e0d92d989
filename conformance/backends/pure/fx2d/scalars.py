"""Fx2D's number types. Each is a function that converts a Python number as a C++ cast would."""

import ctypes
import math


def f32(value: float) -> float:
    return ctypes.c_float(value).value


def uint32(value: float) -> int:
    return ctypes.c_uint32(int(value)).value


def uint8(value: float) -> int:
    return ctypes.c_uint8(int(value)).value


PI_F32 = f32(math.pi)


def angle_wrap(angle: float) -> float:
    """Into [-PI_F32, PI_F32]. An angle already there is unchanged, and the remainder needs no rounding."""
    return math.remainder(f32(angle), 2 * PI_F32)
