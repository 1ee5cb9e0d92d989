"""Colour conversions. Channels are from 0 to 1, and `turn` is the hue of a whole turn: 1, 6 or 360."""

import math

from ..floats import clamp
from .vectors import Vector


def srgb_to_linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else math.pow((channel + 0.055) / 1.055, 2.4)


def linear_to_srgb(channel: float) -> float:
    return channel * 12.92 if channel <= 0.0031308 else 1.055 * math.pow(channel, 1 / 2.4) - 0.055


def _hue(rgb: Vector, turn: float) -> float:
    r, g, b = rgb
    most, chroma = max(rgb), max(rgb) - min(rgb)
    if r == most:
        sextants = (g - b) / chroma % 6
    elif g == most:
        sextants = (b - r) / chroma + 2
    else:
        sextants = (r - g) / chroma + 4
    return sextants * turn / 6


def rgb_to_hsv(rgb: Vector, turn: float) -> Vector:
    most, least = max(rgb), min(rgb)
    if most == least:
        return [0.0, 0.0, most]
    return [_hue(rgb, turn), (most - least) / most, most]


def rgb_to_hsl(rgb: Vector, turn: float) -> Vector:
    most, least = max(rgb), min(rgb)
    if most == least:
        return [0.0, 0.0, most]
    total = most + least
    return [_hue(rgb, turn), (most - least) / min(total, 2 - total), total / 2]


def _from_hue(fraction: float, most: float, chroma: float) -> Vector:
    phases = [(offset + 6 * fraction) % 6 for offset in (5, 3, 1)]
    return [most - chroma * clamp(min(phase, 4 - phase), 0.0, 1.0) for phase in phases]


def hsv_to_rgb(hsv: Vector, turn: float) -> Vector:
    hue, saturation, value = hsv
    return _from_hue(hue / turn, value, value * saturation)


def hsl_to_rgb(hsl: Vector, turn: float) -> Vector:
    hue, saturation, lightness = hsl
    half_chroma = saturation * min(lightness, 1 - lightness)
    return _from_hue(hue / turn, lightness + half_chroma, 2 * half_chroma)
