"""Random values, each uniform by length, area or volume."""

# Unevaluated annotations leave numpy.random unloaded until a generator is made.
from __future__ import annotations

import numpy as np

from .blending import lerp
from .components import vector
from .floats import Array
from .vectors import scale


def between(rng: np.random.Generator, low: Array, high: Array) -> Array:
    return lerp(low, high, rng.random(len(low)))


def integer(rng: np.random.Generator, low: Array, high: Array) -> Array:
    """A whole number, with both ends included."""
    return rng.integers(low, high, endpoint=True)


def chance(rng: np.random.Generator, probability: Array) -> Array:
    return rng.random(len(probability)) < probability


def pick(rng: np.random.Generator, items: Array) -> Array | None:
    """One entry of each list, or None if the lists are empty."""
    count, size = items.shape
    return items[np.arange(count), rng.integers(size, size=count)] if size else None


def shuffled(rng: np.random.Generator, items: Array) -> Array:
    return rng.permuted(items, axis=1)


def direction(rng: np.random.Generator, count: int) -> Array:
    # Slices of a sphere that are equally thick have equal areas, so the height is uniform.
    height = rng.uniform(-1, 1, count)
    return _on_ring(rng, np.sqrt((1 - height) * (1 + height)), height)


def on_sphere(rng: np.random.Generator, radius: Array) -> Array:
    return scale(direction(rng, len(radius)), radius)


def in_sphere(rng: np.random.Generator, radius: Array) -> Array:
    return on_sphere(rng, radius * np.cbrt(rng.random(len(radius))))


def in_circle(rng: np.random.Generator, radius: Array) -> Array:
    """A point of a disc on the ground, with y at 0."""
    return _on_ring(rng, radius * np.sqrt(rng.random(len(radius))), np.zeros_like(radius))


def in_box(rng: np.random.Generator, size: Array) -> Array:
    """A point of a box of that full size, centred on the origin."""
    point: Array = (rng.random(size.shape) - 0.5) * size
    return point


def _on_ring(rng: np.random.Generator, radius: Array, height: Array) -> Array:
    angle = rng.uniform(-np.pi, np.pi, len(radius))
    return vector(radius * np.cos(angle), height, radius * np.sin(angle))
