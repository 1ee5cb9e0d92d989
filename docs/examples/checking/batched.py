import numpy as np

name = "my shader maths"
batch = True
precision = "f32"


def turn(x, y, radians):
    cos, sin = np.cos(radians), np.sin(radians)
    return x * cos - y * sin, x * sin + y * cos


operations = {"tecs.vec2.rotate": turn, "tecs.vec2.length": np.hypot}
