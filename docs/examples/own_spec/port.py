import math

prefix = "game"


def dead_zone(x, zone):
    if zone >= 1:
        raise ValueError("the zone covers the whole stick")
    return math.copysign(max(abs(x) - zone, 0) / (1 - zone), x)


def triangle_area(a, b, c):
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return abs(ax * by - bx * ay + bx * cy - cx * by + cx * ay - ax * cy) / 2
