"""A port with an approximation, a deviation, a straight blend for slerp and a rough sine."""

import math

name = "our port"


def length(x, y):
    large, small = max(abs(x), abs(y)), min(abs(x), abs(y))
    return 0.96 * large + 0.4 * small


def normalize(x, y):
    size = math.hypot(x, y)
    return (x / size, y / size) if size else (1.0, 0.0)


def slerp(q, r, t):
    side = -1 if sum(a * b for a, b in zip(q, r)) < 0 else 1
    blend = [a + (side * b - a) * t for a, b in zip(q, r)]
    return [part / math.hypot(*blend) for part in blend]


def rotate(x, y, angle):
    cos, sin = round(math.cos(angle), 4), round(math.sin(angle), 4)
    return x * cos - y * sin, x * sin + y * cos


operations = {
    "tecs.vec2.add": lambda ax, ay, bx, by: (ax + bx, ay + by),
    "tecs.vec2.length": length,
    "tecs.vec2.normalize": normalize,
    "tecs.vec2.rotate": rotate,
    "moud.quat.slerp": slerp,
}
