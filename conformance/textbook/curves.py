"""Curves through numbers or vectors, and Perlin noise."""

import json
from math import comb
from pathlib import Path

import numpy as np

from .style import Real, Style, Vector

_TABLE = json.loads((Path(__file__).parents[2] / "reference/moud/perlin-permutation.json").read_bytes())
_PERMUTATION = 2 * _TABLE["permutation"]


def de_casteljau(s: Style, points: Vector, t: Real) -> Vector:
    while len(points) > 1:
        points = s.lerp(points[:-1], points[1:], t)
    return points[0] if len(points) else None


def bernstein(s: Style, points: Vector, t: Real) -> Vector:
    degree = len(points) - 1
    terms = [s.number(comb(degree, i)) * (1 - t) ** (degree - i) * t**i * p for i, p in enumerate(points)]
    return s.total(terms) if terms else None


def catmull_rom(s: Style, points: Vector, t: Real) -> Vector:
    last = len(points) - 1
    if last < 1:
        return points[0] if len(points) else None
    along = np.clip(t, 0, 1) * last
    segment = min(int(along), last - 1)
    t = along - segment
    a, b, c, d = (points[min(max(segment + step, 0), last)] for step in (-1, 0, 1, 2))
    square, cube = t * t, t * t * t
    if s.variant == 2:
        ends = (2 * cube - 3 * square + 1) * b + (3 * square - 2 * cube) * c
        return ends + (cube - 2 * square + t) * (c - a) / 2 + (cube - square) * (d - b) / 2
    second, third = 2 * a - 5 * b + 4 * c - d, -a + 3 * b - 3 * c + d
    if s.variant == 1:
        return b + t * (c - a + t * (second + t * third)) / 2
    return (2 * b + (c - a) * t + second * square + third * cube) / 2


def _slope(hashed: int, x: Real, y: Real, z: Real) -> Real:
    code = hashed % 16
    first, second = x if code < 8 else y, y if code < 4 else x if code in (12, 14) else z
    return (-first if code & 1 else first) + (-second if code & 2 else second)


def _noise_at(s: Style, point: Vector) -> Real:
    cell = np.floor(point)
    (i, j, k), (x, y, z), p = (int(index) % 256 for index in cell), point - cell, _PERMUTATION
    corners = [(a, b, c) for c in (0, 1) for b in (0, 1) for a in (0, 1)]
    values = s.vector(*(_slope(p[p[p[i + a] + j + b] + k + c], x - a, y - b, z - c) for a, b, c in corners))
    for t in (x, y, z):
        fade = s.choose(t * t * t * (t * (t * 6 - 15) + 10), 6 * t**5 - 15 * t**4 + 10 * t**3)
        values = s.lerp(values[::2], values[1::2], fade)
    return values[0]


def noise(s: Style, x: Real, y: Real = None, z: Real = None) -> Real:
    point = s.vector(x, y or 0, z or 0)
    # The second variant drops to f32 here, as Luau does.
    return (
        _noise_at(Style(np.float32, 1), point.astype(np.float32)) if s.variant == 1 else _noise_at(s, point)
    )


def fbm(
    s: Style,
    x: Real,
    y: Real = None,
    z: Real = None,
    octaves: int | None = None,
    lacunarity: Real = None,
    gain: Real = None,
) -> Real:
    lacunarity, gain = 2 if lacunarity is None else lacunarity, 0.5 if gain is None else gain
    start = point = s.vector(x, y or 0, z or 0)
    total, weights, weight, frequency = s.number(0), s.number(0), s.number(1), s.number(1)
    for _ in range(4 if octaves is None else int(octaves)):
        total += weight * noise(s, *s.choose(start * frequency, start * frequency, point))
        weights += weight
        weight, frequency, point = weight * gain, frequency * lacunarity, point * lacunarity
    return total / weights
