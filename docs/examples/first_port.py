prefix = "tecs.vec2"


def reflect(x: float, y: float, nx: float, ny: float) -> tuple[float, float]:
    along = x * nx + y * ny
    return x - 2 * along * nx, y - 2 * along * ny
