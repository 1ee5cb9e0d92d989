"""Colour conversions, by cases."""

from functools import partial

import numpy as np

from ..style import Formula, Formulas, Real, Style, Vector, under


def _decoded(s: Style, c: Real) -> Real:
    return c / 12.92 if c <= s.choose(0.04045, 0.03928) else s.over(c + 0.055, 1.055) ** 2.4


def _encoded(s: Style, c: Real) -> Real:
    return c * 12.92 if c <= s.choose(0.0031308, 0.00304) else 1.055 * c ** (1 / 2.4) - 0.055


def _on_channels(curve: Formula) -> list[Formula]:
    return [lambda s, color: s.vector(*(curve(s, c) for c in color[:3]), *color[3:])]


def _hue(s: Style, rgb: Vector, turn: int) -> Real:
    (r, g, b), most, chroma = rgb, max(rgb), np.ptp(rgb)
    if not chroma:
        return s.number(0)
    if s.variant == 1:
        r, g, b = (most - rgb) / chroma
        sextants = b - g if r == 0 else 2 + r - b if g == 0 else 4 + g - r
    else:
        sextants = (
            (g - b) / chroma if r == most else 2 + (b - r) / chroma if g == most else 4 + (r - g) / chroma
        )
    return (sextants + 6 if sextants < 0 else sextants) * (turn / 6)


def _to_hsv(s: Style, rgb: Vector, *, turn: int) -> Vector:
    most = max(rgb)
    return s.vector(_hue(s, rgb, turn), most and s.choose(np.ptp(rgb) / most, 1 - min(rgb) / most), most)


def _to_hsl(s: Style, rgb: Vector, *, turn: int) -> Vector:
    total, chroma = max(rgb) + min(rgb), np.ptp(rgb)
    room = s.choose(total if total <= 1 else 2 - total, 1 - abs(total - 1))
    return s.vector(_hue(s, rgb, turn), chroma and chroma / room, total / 2)


def _from_sextant(s: Style, sextants: Real, most: Real, chroma: Real) -> Vector:
    whole = np.floor(sextants)
    low, falling, rising = (
        most - chroma,
        most - chroma * (sextants - whole),
        most - chroma * (1 + whole - sextants),
    )
    levels = s.vector(most, falling, low, low, rising, most)
    return levels[(int(whole) - np.array([0, 2, 4])) % 6]


def _from_hsv(s: Style, hsv: Vector, *, turn: int) -> Vector:
    return _from_sextant(s, hsv[0] * 6 / turn, hsv[2], hsv[1] * hsv[2])


def _from_hsl(s: Style, hsl: Vector, *, turn: int) -> Vector:
    chroma = hsl[1] * s.choose(2 * min(hsl[2], 1 - hsl[2]), 1 - abs(2 * hsl[2] - 1))
    return _from_sextant(s, hsl[0] * 6 / turn, hsl[2] + chroma / 2, chroma)


_COLOR: Formulas = {}
for _name, _curve in {"srgb_to_linear": _decoded, "linear_to_srgb": _encoded}.items():
    _COLOR |= {_name: [_curve], f"{_name}_rgb": _on_channels(_curve), f"{_name}_rgba": _on_channels(_curve)}
for _unit, _turn in {"fraction": 1, "degrees": 360, "sextants": 6}.items():
    _COLOR |= {
        f"rgb_to_hsv.{_unit}": [partial(_to_hsv, turn=_turn)],
        f"rgb_to_hsl.{_unit}": [partial(_to_hsl, turn=_turn)],
        f"hsv_to_rgb.{_unit}": [partial(_from_hsv, turn=_turn)],
        f"hsl_to_rgb.{_unit}": [partial(_from_hsl, turn=_turn)],
    }
FORMULAS = under("std.color", _COLOR)
