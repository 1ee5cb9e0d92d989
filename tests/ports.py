"""A port of four tecs functions, with faults that a test can switch on."""

SOURCE = """
prefix = "tecs.vec2"


def add(ax, ay, bx, by):
    return ax + bx, ay + by


def subtract(ax, ay, bx, by):
    return ax - bx, ay - by


def dot(ax, ay, bx, by):
    return (ax * bx + ay * by) * {dot_factor}


def normalize(x, y):
    import math

    size = math.hypot(x, y)
    return (x / size, y / size) if size else {zero_direction}
"""


def write_port(folder, *, dot_factor=1, zero_direction=(0, 0)):
    """Write port.py. A `dot_factor` breaks dot's definition; a `zero_direction` breaks normalize's zero-vector."""
    folder.mkdir(exist_ok=True)
    (folder / "port.py").write_text(SOURCE.format(dot_factor=dot_factor, zero_direction=zero_direction))
