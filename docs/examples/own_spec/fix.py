import math


def triangle_area(a, b, c):
    turns = [(a, b, c), (b, c, a), (c, a, b)]
    (ax, ay), (bx, by), (cx, cy) = max(turns, key=lambda turn: math.dist(turn[1], turn[2]))
    return abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) / 2
