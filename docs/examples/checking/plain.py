import math

prefix = "tecs.vec2"


def length(x, y):
    return math.hypot(x, y)


def length_squared(x, y):
    return x * x + y * y


def normalize(x, y):
    size = length(x, y)
    return (x / size, y / size) if size else (0.0, 0.0)
