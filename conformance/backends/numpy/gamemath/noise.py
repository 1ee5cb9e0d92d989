"""Perlin's improved noise, alone and in layers."""

import numpy as np

from .blending import lerp
from .components import vector
from .floats import Array
from .vectors import dot

# The reference permutation and gradients of Ken Perlin, "Improving Noise" (SIGGRAPH 2002).
# fmt: off
_PERMUTATION = np.array([
    151, 160, 137,  91,  90,  15, 131,  13, 201,  95,  96,  53, 194, 233,   7, 225,
    140,  36, 103,  30,  69, 142,   8,  99,  37, 240,  21,  10,  23, 190,   6, 148,
    247, 120, 234,  75,   0,  26, 197,  62,  94, 252, 219, 203, 117,  35,  11,  32,
     57, 177,  33,  88, 237, 149,  56,  87, 174,  20, 125, 136, 171, 168,  68, 175,
     74, 165,  71, 134, 139,  48,  27, 166,  77, 146, 158, 231,  83, 111, 229, 122,
     60, 211, 133, 230, 220, 105,  92,  41,  55,  46, 245,  40, 244, 102, 143,  54,
     65,  25,  63, 161,   1, 216,  80,  73, 209,  76, 132, 187, 208,  89,  18, 169,
    200, 196, 135, 130, 116, 188, 159,  86, 164, 100, 109, 198, 173, 186,   3,  64,
     52, 217, 226, 250, 124, 123,   5, 202,  38, 147, 118, 126, 255,  82,  85, 212,
    207, 206,  59, 227,  47,  16,  58,  17, 182, 189,  28,  42, 223, 183, 170, 213,
    119, 248, 152,   2,  44, 154, 163,  70, 221, 153, 101, 155, 167,  43, 172,   9,
    129,  22,  39, 253,  19,  98, 108, 110,  79, 113, 224, 232, 178, 185, 112, 104,
    218, 246,  97, 228, 251,  34, 242, 193, 238, 210, 144,  12, 191, 179, 162, 241,
     81,  51, 145, 235, 249,  14, 239, 107,  49, 192, 214,  31, 181, 199, 106, 157,
    184,  84, 204, 176, 115, 121,  50,  45, 127,   4, 150, 254, 138, 236, 205,  93,
    222, 114,  67,  29,  24,  72, 243, 141, 128, 195,  78,  66, 215,  61, 156, 180,
])
_GRADIENTS = np.array([
    (1, 1, 0), (-1,  1, 0), ( 1, -1,  0), (-1, -1,  0),
    (1, 0, 1), (-1,  0, 1), ( 1,  0, -1), (-1,  0, -1),
    (0, 1, 1), ( 0, -1, 1), ( 0,  1, -1), ( 0, -1, -1),
    (1, 1, 0), ( 0, -1, 1), (-1,  1,  0), ( 0, -1, -1),
], dtype=np.float64)
# fmt: on

# The eight corners of a cell, with x changing fastest.
_CORNERS = np.array([(x, y, z) for z in (0, 1) for y in (0, 1) for x in (0, 1)])


def noise(x: Array, y: Array | float = 0.0, z: Array | float = 0.0) -> Array:
    """Smooth noise that is zero at whole coordinates and repeats every 256."""
    point = vector(*np.broadcast_arrays(x, y, z))
    cell = np.floor(point)
    inside = point - cell
    corners = np.fmod(cell, 256).astype(np.intp)[..., None, :] + _CORNERS

    hashed = np.zeros_like(corners[..., 0])
    for axis in range(3):
        hashed = _PERMUTATION[(hashed + corners[..., axis]) & 255]
    values = dot(_GRADIENTS[hashed & 15], inside[..., None, :] - _CORNERS)

    fade = inside * inside * inside * (inside * (inside * 6 - 15) + 10)
    for axis in range(3):
        values = lerp(values[..., ::2], values[..., 1::2], fade[..., axis])
    return values[..., 0]


def fbm(
    x: Array,
    y: Array | float = 0.0,
    z: Array | float = 0.0,
    octaves: Array | int = 4,
    lacunarity: Array | float = 2.0,
    gain: Array | float = 0.5,
) -> Array:
    """A weighted mean of noise: each layer is `lacunarity` times as fine and `gain` times as strong."""
    # Layers run along a new first axis. Rows with fewer octaves give their spare layers no weight.
    layers = np.arange(np.max(octaves))[:, None]
    in_use = layers < octaves
    powers = np.where(in_use, layers, 0)
    frequency = np.power(lacunarity, powers)
    weight = np.where(in_use, np.power(gain, powers), 0)
    mean: Array = (weight * noise(x * frequency, y * frequency, z * frequency)).sum(axis=0) / weight.sum(
        axis=0
    )
    return mean
