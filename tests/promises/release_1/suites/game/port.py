import math

prefix = "game"


def dead_zone(x, zone):
    if zone >= 1:
        raise ValueError("the zone covers the whole stick")
    return math.copysign(max(abs(x) - zone, 0), x)


def triangle_area(a, b, c):
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) / 2
