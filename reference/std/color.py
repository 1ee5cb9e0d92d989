"""Colour conversions. A hue is a fraction of a turn."""

from collections.abc import Callable
from typing import Any

from mpmath import mp

from mathspec import Vec

from ..vectors import Real, vec


def _on_channels(curve: Callable[[Real], Real], color: Any) -> Any:
    return vec(*map(curve, color[:3]), *color[3:]) if isinstance(color, Vec) else curve(color)


def _decoded(c: Real) -> Real:
    return c * 100 / 1292 if c * 100_000 <= 4045 else ((1000 * c + 55) / 1055) ** (mp.mpf(12) / 5)


def _encoded(c: Real) -> Real:
    return c * 1292 / 100 if c * 10_000_000 <= 31308 else (1055 * c ** (mp.mpf(5) / 12) - 55) / 1000


def srgb_to_linear(color: Any) -> Any:
    return _on_channels(_decoded, color)


def linear_to_srgb(color: Any) -> Any:
    return _on_channels(_encoded, color)


def _hue(rgb: Vec, most: Real, chroma: Real) -> Real:
    r, g, b = rgb
    if r >= most:
        return ((g - b) / chroma + (6 if g < b else 0)) / 6
    return ((b - r) / chroma + 2 if g >= most else (r - g) / chroma + 4) / 6


def rgb_to_hsv(rgb: Vec) -> Vec:
    most, least = max(rgb), min(rgb)
    chroma = most - least
    return vec(_hue(rgb, most, chroma), chroma / most, most) if chroma else vec(0, 0, most)


def rgb_to_hsl(rgb: Vec) -> Vec:
    most, least = max(rgb), min(rgb)
    chroma, total = most - least, most + least
    return (
        vec(_hue(rgb, most, chroma), chroma / min(total, 2 - total), total / 2) if chroma else vec(0, 0, most)
    )


def _from_hue(hue: Real, most: Real, chroma: Real) -> Vec:
    phases = ((offset + 6 * hue) % 6 for offset in (5, 3, 1))
    return Vec(most - chroma * max(0, min(k, 4 - k, 1)) for k in phases)


def hsv_to_rgb(hsv: Vec) -> Vec:
    hue, saturation, value = hsv
    return _from_hue(hue, value, value * saturation)


def hsl_to_rgb(hsl: Vec) -> Vec:
    hue, saturation, lightness = hsl
    half_chroma = saturation * min(lightness, 1 - lightness)
    return _from_hue(hue, lightness + half_chroma, 2 * half_chroma)
