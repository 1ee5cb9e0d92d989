"""Perlin noise, alone and in layers."""

import math
from collections.abc import Callable
from itertools import product
from typing import Any

from mathspec.kit import Fault

from ..backends.pure.moud import noise as perlin
from .parts import Formula

_NOISE, _FBM = "moud.math.noise", "moud.math.fbm"
_DEFAULTS: tuple[Any, ...] = (0.0, 0.0, 0.0, 4, 2.0, 0.5)


def _noise(
    *,
    cell: Callable[[float], int] = math.floor,
    fade: Callable[[float], float] = perlin._fade,
    gradient: Callable[..., tuple[int, int, int]] = perlin._gradient,
) -> Formula:
    """Noise, with any one of its parts replaced."""

    def noise(_: Any, *given: float | None) -> float:
        point = [coordinate or 0.0 for coordinate in given]
        cells = [cell(coordinate) for coordinate in point]
        within = [coordinate - start for coordinate, start in zip(point, cells, strict=True)]
        weights = [(1 - fade(share), fade(share)) for share in within]
        total = 0.0
        for i, j, k in product((0, 1), repeat=3):
            x, y, z = gradient(cells[0] + i, cells[1] + j, cells[2] + k)
            slope = x * (within[0] - i) + y * (within[1] - j) + z * (within[2] - k)
            total += slope * weights[0][i] * weights[1][j] * weights[2][k]
        return total

    return noise


def _layered(combine: Callable[[list[float], list[float]], float], first: int = 0) -> Formula:
    """`combine` takes each layer's noise and each layer's weight. `first` is the first layer's number."""

    def fbm(_: Any, *given: Any) -> float:
        x, y, z, octaves, lacunarity, gain = (
            d if v is None else v for v, d in zip(given, _DEFAULTS, strict=True)
        )
        numbers = range(first, first + octaves)
        layers = [perlin.noise(x * lacunarity**i, y * lacunarity**i, z * lacunarity**i) for i in numbers]
        return combine(layers, [gain**i for i in numbers])

    return fbm


def _total(layers: list[float], weights: list[float]) -> float:
    return sum(layer * weight for layer, weight in zip(layers, weights, strict=True))


def _mean(layers: list[float], weights: list[float]) -> float:
    return _total(layers, weights) / sum(weights)


faults = [
    Fault(
        "noise-cell-truncated",
        _NOISE,
        "the cell were found by cutting toward zero; use floor",
        _noise(cell=math.trunc),
    ),
    Fault(
        "noise-cubic-fade",
        _NOISE,
        "the fade were 3t^2 - 2t^3; the spec's is 6t^5 - 15t^4 + 10t^3",
        _noise(fade=lambda t: t * t * (3 - 2 * t)),
    ),
    Fault(
        "noise-without-fade", _NOISE, "the corners were blended straight, with no fade", _noise(fade=float)
    ),
    Fault(
        "noise-hashes-z-first",
        _NOISE,
        "the hash took z, y, x; the spec's takes x, y, z",
        _noise(gradient=lambda i, j, k: perlin._gradient(k, j, i)),
    ),
    Fault(
        "noise-table-from-one",
        _NOISE,
        "the cell's coordinates were one too high, as by counting from 1",
        _noise(gradient=lambda i, j, k: perlin._gradient(i + 1, j + 1, k + 1)),
    ),
    Fault(
        "noise-period-255",
        _NOISE,
        "cells were taken modulo 255; the period is 256",
        _noise(gradient=lambda i, j, k: perlin._gradient(i % 255, j % 255, k % 255)),
    ),
    Fault(
        "noise-mirrored",
        _NOISE,
        "negative coordinates were made positive",
        lambda right, *point: right(*(abs(c or 0.0) for c in point)),
    ),
    Fault(
        "noise-from-zero-to-one",
        f"{_NOISE} {_FBM}",
        "the answer were moved into [0, 1]; the spec's is centred on 0",
        lambda right, *args: (right(*args) + 1) / 2,
    ),
    Fault(
        "noise-ignores-z",
        f"{_NOISE} {_FBM}",
        "z were ignored",
        lambda right, x, y, z, *rest: right(x, y, 0.0, *rest),
    ),
    Fault("fbm-not-normalised", _FBM, "the sum were not divided by the sum of the weights", _layered(_total)),
    Fault(
        "fbm-divides-by-octaves",
        _FBM,
        "the sum were divided by the number of octaves, not by the sum of the weights",
        _layered(lambda layers, weights: _total(layers, weights) / len(layers)),
    ),
    Fault(
        "fbm-starts-at-one",
        _FBM,
        "the first layer were already scaled by the lacunarity",
        _layered(_mean, first=1),
    ),
    Fault(
        "fbm-turbulence",
        _FBM,
        "each layer's sign were dropped",
        _layered(lambda layers, weights: _mean(list(map(abs, layers)), weights)),
    ),
    Fault(
        "fbm-extra-octave",
        _FBM,
        "there were one octave too many",
        lambda right, x, y, z, octaves, *rest: right(x, y, z, (octaves or 4) + 1, *rest),
    ),
    Fault(
        "fbm-one-octave-by-default",
        _FBM,
        "the default were 1 octave; it is 4",
        lambda right, x, y, z, octaves, *rest: right(x, y, z, octaves or 1, *rest),
    ),
    Fault(
        "fbm-zero-gain-is-default",
        _FBM,
        "a gain of 0 were taken for a missing one",
        lambda right, *args: right(*args[:5], args[5] or None),
    ),
]
