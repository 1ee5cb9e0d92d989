"""Biased random functions, vectorised because each is asked for tens of thousands of draws."""

from typing import Any

import numpy as np
from numpy.random import Generator

from mathspec.kit import BiasedSampler

from ..backends.numpy.gamemath import sampling as fair
from .parts import Formula


def _biased(function: str, name: str, says: str, formula: Formula) -> BiasedSampler:
    return BiasedSampler(f"{function}-{name}", f"moud.random.{function}", says, formula)


def _unit(points: Any) -> Any:
    return points / np.linalg.norm(points, axis=1, keepdims=True)


def _from_cube(rng: Generator, n: int) -> Any:
    return _unit(rng.uniform(-1, 1, (n, 3)))


def _from_two_angles(rng: Generator, n: int) -> Any:
    polar, heading = rng.uniform(0, np.pi, n), rng.uniform(0, 2 * np.pi, n)
    return np.column_stack([np.sin(polar) * np.cos(heading), np.cos(polar), np.sin(polar) * np.sin(heading)])


def _on_ground(radius: Any, heading: Any) -> Any:
    return np.column_stack([radius * np.cos(heading), 0 * radius, radius * np.sin(heading)])


def _picking(index: Formula) -> Formula:
    return lambda rng, n, items: (
        items[np.arange(n), index(rng, n, items.shape[1])] if items.shape[1] else None
    )


def _swapping(partner: Formula, *, skipped: int = 0) -> Formula:
    """Swap each entry, from the last down, with the one that `partner` draws."""

    def shuffle(rng: Generator, n: int, items: Any) -> Any:
        rows, size = np.arange(n), items.shape[1]
        for place in range(size - 1, skipped - 1, -1):
            other = partner(rng, n, place, size)
            items[rows, place], items[rows, other] = items[rows, other], items[rows, place].copy()
        return items

    return shuffle


def _sorted_by_coin(rng: Generator, n: int, items: Any) -> Any:
    """An insertion sort whose comparison is a coin toss."""
    for end in range(1, items.shape[1]):
        moving = np.ones(n, bool)
        for place in range(end, 0, -1):
            moving &= rng.random(n) < 0.5
            items[moving, place - 1 : place + 1] = items[moving, place - 1 : place + 1][:, ::-1]
    return items


faults = [
    _biased(
        "range",
        "mean-of-two",
        "two draws were averaged",
        lambda rng, n, low, high: low + (high - low) * rng.random((2, n)).mean(0),
    ),
    _biased(
        "range",
        "high-as-width",
        "the upper bound were the width",
        lambda rng, n, low, high: low + high * rng.random(n),
    ),
    _biased(
        "range",
        "coarse",
        "only ten values could come up",
        lambda rng, n, low, high: low + (high - low) * rng.integers(10, size=n) / 10,
    ),
    _biased(
        "range",
        "repeats",
        "the generator were seeded again for every other draw",
        lambda rng, n, low, high: low + (high - low) * np.repeat(rng.random(n), 2)[:n],
    ),
    _biased(
        "int",
        "high-left-out",
        "the upper bound never came up",
        lambda rng, n, low, high: rng.integers(low, np.maximum(high, low + 1)),
    ),
    _biased(
        "int",
        "rounded",
        "a real draw were rounded, so that each end has half its share",
        lambda rng, n, low, high: np.rint(rng.uniform(low, high)).astype(int),
    ),
    _biased(
        "int",
        "truncated",
        "a real draw were cut toward zero",
        lambda rng, n, low, high: np.clip(rng.uniform(low, high + 1).astype(int), low, high),
    ),
    _biased(
        "int",
        "byte-modulo",
        "a random byte were taken modulo the count",
        lambda rng, n, low, high: low + rng.integers(256, size=n) % (high - low + 1),
    ),
    _biased(
        "int",
        "rand-modulo",
        "a 15-bit rand() were taken modulo the count",
        lambda rng, n, low, high: low + rng.integers(2**15, size=n) % (high - low + 1),
    ),
    _biased(
        "chance", "inverted", "the comparison were the wrong way round", lambda rng, n, p: rng.random(n) > p
    ),
    _biased(
        "chance", "percent", "the probability were a percentage", lambda rng, n, p: rng.random(n) * 100 < p
    ),
    _biased(
        "chance",
        "whole-percent",
        "the probability were cut to whole percents",
        lambda rng, n, p: rng.integers(1, 101, n) <= p * 100,
    ),
    _biased(
        "chance",
        "off-by-one",
        "a draw from 0 to 99 were compared with <=",
        lambda rng, n, p: rng.integers(100, size=n) <= p * 100,
    ),
    _biased(
        "pick",
        "never-last",
        "the last entry never came up",
        _picking(lambda rng, n, size: rng.integers(max(1, size - 1), size=n)),
    ),
    _biased(
        "pick",
        "never-first",
        "the first entry never came up",
        _picking(lambda rng, n, size: rng.integers(min(1, size - 1), size, n)),
    ),
    _biased(
        "pick",
        "rounded",
        "the index were rounded, so that each end has half its share",
        _picking(lambda rng, n, size: np.rint(rng.random(n) * (size - 1)).astype(int)),
    ),
    _biased(
        "pick",
        "in-turn",
        "the entries came up in turn",
        _picking(lambda rng, n, size: (rng.integers(size) + np.arange(n)) % size),
    ),
    _biased(
        "shuffle",
        "swaps-with-any",
        "each entry were swapped with any other",
        _swapping(lambda rng, n, place, size: rng.integers(size, size=n)),
    ),
    _biased(
        "shuffle",
        "sattolo",
        "no entry could stay in place",
        _swapping(lambda rng, n, place, size: rng.integers(place, size=n), skipped=1),
    ),
    _biased(
        "shuffle",
        "stops-early",
        "the last swap were left out",
        _swapping(lambda rng, n, place, size: rng.integers(place + 1, size=n), skipped=2),
    ),
    _biased("shuffle", "sorted-by-coin", "the list were sorted with a random comparison", _sorted_by_coin),
    _biased("unit", "from-cube", "a point of a cube were normalised", _from_cube),
    _biased("unit", "two-angles", "both angles were uniform, which crowds the poles", _from_two_angles),
    _biased(
        "unit",
        "one-octant",
        "each component were drawn from 0 to 1",
        lambda rng, n: _unit(rng.random((n, 3))),
    ),
    _biased(
        "unit",
        "flat",
        "every direction lay on the ground",
        lambda rng, n: _on_ground(np.ones(n), rng.uniform(0, 2 * np.pi, n)),
    ),
    _biased(
        "onSphere",
        "from-cube",
        "a point of a cube were normalised",
        lambda rng, n, r: _from_cube(rng, n) * r[:, None],
    ),
    _biased(
        "onSphere",
        "two-angles",
        "both angles were uniform, which crowds the poles",
        lambda rng, n, r: _from_two_angles(rng, n) * r[:, None],
    ),
    _biased("onSphere", "inside", "points lay inside the sphere", lambda rng, n, r: fair.in_sphere(rng, r)),
    _biased(
        "inSphere",
        "uniform-radius",
        "the distance were uniform, which crowds the centre",
        lambda rng, n, r: fair.on_sphere(rng, r * rng.random(n)),
    ),
    _biased(
        "inSphere",
        "square-root",
        "the distance took a square root, not a cube root",
        lambda rng, n, r: fair.on_sphere(rng, r * np.sqrt(rng.random(n))),
    ),
    _biased(
        "inSphere",
        "from-cube",
        "the direction were a point of a cube, normalised",
        lambda rng, n, r: _from_cube(rng, n) * (r * np.cbrt(rng.random(n)))[:, None],
    ),
    _biased(
        "inSphere",
        "whole-cube",
        "points outside the sphere were not rejected",
        lambda rng, n, r: rng.uniform(-1, 1, (n, 3)) * r[:, None],
    ),
    _biased(
        "inCircle",
        "uniform-radius",
        "the distance were uniform, which crowds the centre",
        lambda rng, n, r: _on_ground(r * rng.random(n), rng.uniform(0, 2 * np.pi, n)),
    ),
    _biased(
        "inCircle",
        "half-disc",
        "the heading went only to pi",
        lambda rng, n, r: _on_ground(r * np.sqrt(rng.random(n)), rng.uniform(0, np.pi, n)),
    ),
    _biased(
        "inCircle",
        "one-draw",
        "one draw served for the distance and the heading",
        lambda rng, n, r: _on_ground(r * np.sqrt(share := rng.random(n)), 2 * np.pi * share),
    ),
    _biased(
        "inCircle",
        "upright",
        "the disc stood in x and y",
        lambda rng, n, r: fair.in_circle(rng, r)[:, [0, 2, 1]],
    ),
    _biased(
        "inCircle",
        "flattened-ball",
        "a point of a ball were flattened",
        lambda rng, n, r: fair.in_sphere(rng, r) * [1, 0, 1],
    ),
    _biased(
        "inBox", "from-corner", "the box began at the origin", lambda rng, n, size: rng.random((n, 3)) * size
    ),
    _biased(
        "inBox",
        "half-extents",
        "the size were the half extents",
        lambda rng, n, size: rng.uniform(-1, 1, (n, 3)) * size,
    ),
    _biased(
        "inBox",
        "one-draw",
        "one draw served for all three axes",
        lambda rng, n, size: (rng.random((n, 1)) - 0.5) * size,
    ),
    _biased(
        "inBox", "halved-twice", "the size were halved twice", lambda rng, n, size: fair.in_box(rng, size / 2)
    ),
]
