def triangle_area(a, b, c):
    (ax, ay), (bx, by), (cx, cy) = a, b, c
    return abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) / 2
