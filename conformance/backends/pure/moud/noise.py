"""Perlin's improved noise, alone and in layers."""

import math

from ..floats import lerp

# The reference permutation from Ken Perlin, "Improving Noise" (SIGGRAPH 2002).
_PERMUTATION = (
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
)  # fmt: skip
_GRADIENTS = (
    (1, 1, 0), (-1, 1, 0), (1, -1, 0), (-1, -1, 0),
    (1, 0, 1), (-1, 0, 1), (1, 0, -1), (-1, 0, -1),
    (0, 1, 1), (0, -1, 1), (0, 1, -1), (0, -1, -1),
    (1, 1, 0), (0, -1, 1), (-1, 1, 0), (0, -1, -1),
)  # fmt: skip


def noise(x: float, y: float = 0.0, z: float = 0.0) -> float:
    """Smooth noise that is zero at whole coordinates and repeats every 256 units."""
    left, bottom, near = math.floor(x), math.floor(y), math.floor(z)
    u, v, w = _fade(x - left), _fade(y - bottom), _fade(z - near)

    def corner(i: int, j: int, k: int) -> float:
        gx, gy, gz = _gradient(i, j, k)
        return gx * (x - i) + gy * (y - j) + gz * (z - k)

    def edge(j: int, k: int) -> float:
        return lerp(corner(left, j, k), corner(left + 1, j, k), u)

    def face(k: int) -> float:
        return lerp(edge(bottom, k), edge(bottom + 1, k), v)

    return lerp(face(near), face(near + 1), w)


def fbm(
    x: float, y: float = 0.0, z: float = 0.0, octaves: int = 4, lacunarity: float = 2.0, gain: float = 0.5
) -> float:
    """A weighted mean of layers of noise, each `lacunarity` times finer and `gain` times as strong."""
    total = total_weight = 0.0
    for octave in range(octaves):
        frequency, weight = lacunarity**octave, gain**octave
        total += weight * noise(x * frequency, y * frequency, z * frequency)
        total_weight += weight
    return total / total_weight


def _gradient(*lattice_point: int) -> tuple[int, int, int]:
    hashed = 0
    for coordinate in lattice_point:
        hashed = _PERMUTATION[(hashed + coordinate) % len(_PERMUTATION)]
    return _GRADIENTS[hashed % len(_GRADIENTS)]


def _fade(t: float) -> float:
    return t * t * t * (t * (t * 6 - 15) + 10)
