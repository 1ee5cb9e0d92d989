from math import atan2, hypot

from numpy import cross, dot, subtract


def invert(m):
    columns = cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])
    if abs(determinant := dot(m[0], columns[0])) < 1e-9:
        return None
    return [[column[row] / determinant for column in columns] for row in range(3)]


def to_euler(q):
    x, y, z, w = q
    sine, cosine = 2 * (x * w - y * z), 1 - 2 * (x * x + y * y)
    about_y = atan2(2 * (x * z + y * w), hypot(sine, cosine))
    if hypot(sine, cosine) < 1e-6:
        return atan2(2 * (y * z + x * w), 1 - 2 * (x * x + z * z)), about_y, 0
    return atan2(sine, cosine), about_y, atan2(2 * (z * w - x * y), 1 - 2 * (y * y + z * z))


def ray_triangle(ray, a, b, c):
    origin, direction = ray["origin"], ray["direction"]
    ab, ac, start = subtract(b, a), subtract(c, a), subtract(origin, a)
    p, q = cross(direction, ac), cross(start, ab)
    if not (determinant := dot(ab, p)):
        return -1, 0, 0
    u, v, t = (number / determinant for number in (dot(start, p), dot(direction, q), dot(ac, q)))
    return (t, u, v) if u >= 0 and v >= 0 and u + v <= 1 and t >= 0 else (-1, 0, 0)
