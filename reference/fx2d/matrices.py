from mathspec import Vec

from ..vectors import dot, vec


def inv_transform(matrix: Vec) -> Vec:
    """Solving y = R x + t for x gives R^T y - R^T t."""
    first, second, translation = (vec(matrix[0][column], matrix[1][column]) for column in range(3))
    return vec(vec(*first, -dot(first, translation)), vec(*second, -dot(second, translation)), vec(0, 0, 1))
