from mpmath import mp

from mathspec import Vec


def cross(a, b):
    return Vec([a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x])


def minor(m, row, column):
    return [[x for j, x in enumerate(line) if j != column] for i, line in enumerate(m) if i != row]


def determinant(m):
    if len(m) == 2:
        return m[0][0] * m[1][1] - m[0][1] * m[1][0]
    return mp.fsum((-1) ** j * m[0][j] * determinant(minor(m, 0, j)) for j in range(len(m)))


def inverse(m):
    whole = determinant(m)
    return [[(-1) ** (i + j) * determinant(minor(m, j, i)) / whole for j in range(4)] for i in range(4)]


def library_inverse(m):
    return mp.matrix(m) ** -1


def placed(scales, axis, angle, position):
    cosine, sine = mp.cos_sin(angle)
    units = Vec([1, 0, 0]), Vec([0, 1, 0]), Vec([0, 0, 1])
    columns = [e * cosine + cross(axis, e) * sine + axis * (axis @ e) * (1 - cosine) for e in units]
    return [[*(columns[j][i] * scales[j] for j in range(3)), position[i]] for i in range(3)] + [[0, 0, 0, 1]]


def plane_hit(o, d, a, b, c):
    normal = cross(b - a, c - a)
    t = (a - o) @ normal / (d @ normal)
    p = o + d * t
    weights = [cross(q - p, r - p) @ normal / (normal @ normal) for q, r in ((b, c), (c, a), (a, b))]
    return {"t": t, "weights": weights}


def ray_triangle(o, d, a, b, c):
    found = plane_hit(o, d, a, b, c)
    return found["t"] if found["t"] >= 0 and all(weight >= 0 for weight in found["weights"]) else None


def record(a, b):
    return {"first": a, "second": b}
