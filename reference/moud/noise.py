"""Ken Perlin's improved noise (Improving Noise, SIGGRAPH 2002)."""

import json
from pathlib import Path

from mpmath import mp

from ..vectors import Real, dot, lerp, vec
from .math import powers

_PERMUTATION = json.loads(Path(__file__).with_name("perlin-permutation.json").read_bytes())["permutation"]
_GRADIENTS = [
    *((1, 1, 0), (-1, 1, 0), (1, -1, 0), (-1, -1, 0), (1, 0, 1), (-1, 0, 1), (1, 0, -1), (-1, 0, -1)),
    *((0, 1, 1), (0, -1, 1), (0, 1, -1), (0, -1, -1), (1, 1, 0), (0, -1, 1), (-1, 1, 0), (0, -1, -1)),
]


def _fade(t: Real) -> Real:
    """The quintic from 0 to 1 whose first and second derivatives are zero at both ends."""
    return t**3 * (t * (t * 6 - 15) + 10)


def noise(x: Real, y: Real, z: Real) -> Real:
    cell = [int(mp.floor(part)) for part in (x, y, z)]
    inside = vec(x, y, z) - vec(*cell)
    fades = [_fade(part) for part in inside]

    def blend(axis: int, hashed: int, offset: tuple[Real, ...]) -> Real:
        """Blend the cell's two faces along each axis in turn. At a corner, the gradient meets the offset."""
        if axis == 3:
            return dot(vec(*_GRADIENTS[hashed % 16]), vec(*offset))
        near, far = (
            blend(axis + 1, _PERMUTATION[(hashed + cell[axis] + side) % 256], (*offset, inside[axis] - side))
            for side in (0, 1)
        )
        return lerp(near, far, fades[axis])

    return blend(0, 0, ())


def fbm(x: Real, y: Real, z: Real, octaves: int, lacunarity: Real, gain: Real) -> Real:
    weights = powers(gain, octaves)
    layers = vec(*(noise(x * scale, y * scale, z * scale) for scale in powers(lacunarity, octaves)))
    return dot(weights, layers) / sum(weights)
