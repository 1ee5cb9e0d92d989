from mpmath import mp

from ..vectors import Real

_F32_BITS = 24


def angle_wrap(angle: Real) -> Real:
    half_turn = mp.pi(prec=_F32_BITS)
    return angle if abs(angle) <= half_turn else angle - 2 * half_turn * mp.nint(angle / (2 * half_turn))
