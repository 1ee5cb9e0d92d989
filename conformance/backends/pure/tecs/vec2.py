"""Plane vectors passed as separate coordinates. Angles are radians, and a positive one turns +x to +y."""

import math

from .. import floats

Pair = tuple[float, float]


def add(ax: float, ay: float, bx: float, by: float) -> Pair:
    return ax + bx, ay + by


def subtract(ax: float, ay: float, bx: float, by: float) -> Pair:
    return ax - bx, ay - by


def scale(x: float, y: float, factor: float) -> Pair:
    return x * factor, y * factor


def dot(ax: float, ay: float, bx: float, by: float) -> float:
    return ax * bx + ay * by


def cross(ax: float, ay: float, bx: float, by: float) -> float:
    """Positive when b is a positive turn away from a. Accurate for nearly parallel vectors too."""
    return floats.product_difference(ax, by, ay, bx)


def length(x: float, y: float) -> float:
    return math.hypot(x, y)


def length_squared(x: float, y: float) -> float:
    return dot(x, y, x, y)


def distance(ax: float, ay: float, bx: float, by: float) -> float:
    return length(bx - ax, by - ay)


def distance_squared(ax: float, ay: float, bx: float, by: float) -> float:
    return length_squared(bx - ax, by - ay)


def normalize(x: float, y: float) -> Pair:
    """Zero stays zero."""
    unit_x, unit_y = floats.normalized((x, y))
    return unit_x, unit_y


def lerp(ax: float, ay: float, bx: float, by: float, t: float) -> Pair:
    return floats.lerp(ax, bx, t), floats.lerp(ay, by, t)


def move_towards(x: float, y: float, target_x: float, target_y: float, max_distance: float) -> Pair:
    """Stops exactly on the target. A step of zero or less goes nowhere."""
    step = max(max_distance, 0.0)
    dx, dy = subtract(target_x, target_y, x, y)
    if length(dx, dy) <= step:
        return target_x, target_y
    return add(x, y, *scale(*normalize(dx, dy), step))


def project(x: float, y: float, onto_x: float, onto_y: float) -> Pair:
    """The part of (x, y) along an axis of any length. A zero axis gives zero."""
    axis_x, axis_y = floats.rescaled((onto_x, onto_y))
    squared = length_squared(axis_x, axis_y)
    return scale(axis_x, axis_y, dot(x, y, axis_x, axis_y) / squared) if squared else (0.0, 0.0)


def reflect(x: float, y: float, normal_x: float, normal_y: float) -> Pair:
    """Bounces off a surface whose normal has any length. A zero normal changes nothing."""
    along_x, along_y = project(x, y, normal_x, normal_y)
    return x - 2 * along_x, y - 2 * along_y


def rotate(x: float, y: float, radians: float) -> Pair:
    cos, sin = math.cos(radians), math.sin(radians)
    return x * cos - y * sin, x * sin + y * cos


def angle(x: float, y: float) -> float:
    """In [-pi, pi]. Zero for a zero vector, where atan2 would go by the signs of the zeros."""
    return math.atan2(y, x) if x or y else 0.0


def signed_angle_between(ax: float, ay: float, bx: float, by: float) -> float:
    """The turn from a to b, in [-pi, pi). Zero if either vector is zero."""
    a_and_b = floats.rescaled((ax, ay)) + floats.rescaled((bx, by))
    turn = angle(dot(*a_and_b), cross(*a_and_b))
    return -math.pi if turn == math.pi else turn


def angle_between(ax: float, ay: float, bx: float, by: float) -> float:
    """In [0, pi]. Zero if either vector is zero."""
    return abs(signed_angle_between(ax, ay, bx, by))
