"""The start of a port, with one deviation and one approximation."""

import math

prefix = "tecs.vec2"


def length(x, y):
    large, small = max(abs(x), abs(y)), min(abs(x), abs(y))
    return 0.96 * large + 0.4 * small


def normalize(x, y):
    size = math.hypot(x, y)
    return (x / size, y / size) if size else (1.0, 0.0)
