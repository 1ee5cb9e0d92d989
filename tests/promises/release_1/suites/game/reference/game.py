def triangle_area(a, b, c):
    first, second = b - a, c - a
    return abs(first.x * second.y - first.y * second.x) / 2
