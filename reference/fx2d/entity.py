from mathspec import Record

from ..vectors import Real
from .shape import inertia


def set_inertia(visual: Record | None, collision: Record | None, mass: Real) -> Real:
    return inertia(visual, mass) if visual else 0
