"""The exact answers for spec/starter.yaml. Numbers are mpmath's, so a comparison decides its branch exactly."""

from mpmath import mp

from mathspec import Vec


def direction_to(start: Vec, target: Vec) -> Vec:
    offset = target - start
    return offset / mp.hypot(offset.x, offset.y) if any(offset) else offset
