"""Moving toward a target a step at a time."""

import math
from collections.abc import Callable
from typing import Any

from mathspec import Vec
from mathspec.kit import Fault, Size

from ..backends.pure.floats import clamp
from .parts import Formula, length, saturate, unit

_MOVE, _APPROACH, _DAMP = "tecs.vec2.moveTowards", "moud.math.approach", "moud.math.smoothDamp"


def _move_by_ratio(_: Any, start: Vec, target: Vec, step: float) -> Vec:
    if step <= 0:
        return start
    distance = length(target - start)
    return target if distance <= step else start + (target - start) * (step / distance)


def _spring(
    decay: Callable[[float], float] = lambda k: 1 / (1 + k + 0.48 * k**2 + 0.235 * k**3),
    *,
    stiffness: float = 2.0,
    shortest: float = 0.0001,
    on_passing: Callable[[float, float, float], Any] = lambda target, value, velocity: (target, 0.0),
) -> Formula:
    """smoothDamp, with any one of its parts replaced."""

    def damp(
        _: Any, x: float, target: float, v: float | None, time: float, dt: float, limit: float | None
    ) -> Any:
        time, v = max(time, shortest), v or 0.0
        w, reach = stiffness / time, math.inf if limit is None else limit * time
        d = clamp(x - target, -reach, reach)
        j, e = (v + w * d) * dt, decay(w * dt)
        value, velocity = (target if d == x - target else x - d) + (d + j) * e, (v - w * j) * e
        return (
            on_passing(target, value, velocity) if (x - target) * (value - target) < 0 else (value, velocity)
        )

    return damp


faults = [
    Fault(
        "move-overshoots",
        _MOVE,
        "it took the whole step even past the target",
        lambda _, start, target, step: start + unit(target - start) * max(step, 0),
        cause="overshoots",
    ),
    Fault(
        "move-backs-away",
        _MOVE,
        "a negative step moved away from the target; it should not move",
        lambda right, start, target, step: (
            start + unit(target - start) * step if step < 0 else right(start, target, step)
        ),
    ),
    Fault(
        "move-by-size-of-step",
        _MOVE,
        "a negative step moved toward the target; it should not move",
        lambda right, start, target, step: right(start, target, abs(step)),
    ),
    Fault(
        "move-by-component",
        _MOVE,
        "each axis moved by up to the whole step",
        lambda _, start, target, step: [
            clamp(to, at - max(step, 0), at + max(step, 0)) for at, to in zip(start, target, strict=True)
        ],
    ),
    Fault(
        "move-by-share",
        _MOVE,
        "the step were a share of the way, as in lerp",
        lambda _, start, target, step: start + (target - start) * saturate(step),
    ),
    Fault(
        "move-compares-square",
        _MOVE,
        "the squared distance were compared with the step itself",
        lambda _, start, target, step: (
            start
            if step <= 0
            else target
            if length(target - start) ** 2 <= step
            else start + unit(target - start) * step
        ),
    ),
    Fault(
        "move-on-target-unguarded",
        _MOVE,
        "a distance of zero were divided by",
        lambda right, start, target, step: (
            right(start, target, step) if start != target or step <= 0 else start * math.nan
        ),
    ),
    Fault(
        "move-lands-by-adding",
        _MOVE,
        "it arrived by adding the gap, which can miss the target by a rounding; return the target",
        lambda right, start, target, step: (
            start + (target - start) if length(target - start) <= step else right(start, target, step)
        ),
        cause="lands-by-adding",
    ),
    Fault(
        "move-snaps-to-target",
        _MOVE,
        "it jumped to the target when the step left it within {size}",
        lambda _, start, target, step: target,
        zone=lambda start, target, step: length(target - start) - step if step > 0 else math.inf,
        size=Size(1e-5, 0.05),
        cause="snaps-to-target",
    ),
    Fault(
        "move-by-ratio",
        _MOVE,
        "the gap were scaled by step / distance, which misses the manual's example by one bit; divide the gap first",
        _move_by_ratio,
        erratum="move-towards-example",
        level="strict",
    ),
    Fault(
        "approach-overshoots",
        _APPROACH,
        "it took the whole step even past the target",
        lambda _, x, target, step: x + step * ((target > x) - (target < x)),
        cause="overshoots",
    ),
    Fault(
        "approach-only-upward",
        _APPROACH,
        "it jumped straight to a target below the value",
        lambda _, x, target, step: min(x + step, target),
    ),
    Fault(
        "approach-lands-by-adding",
        _APPROACH,
        "it arrived by adding the gap, which can miss the target by a rounding; return the target",
        lambda _, x, target, step: x + clamp(target - x, -step, step),
        cause="lands-by-adding",
    ),
    Fault(
        "approach-snaps-to-target",
        _APPROACH,
        "it jumped to the target when the step left it within {size}",
        lambda _, x, target, step: target,
        zone=lambda x, target, step: abs(target - x) - step,
        size=Size(1e-5, 0.05),
        cause="snaps-to-target",
    ),
    Fault(
        "damp-by-exp",
        _DAMP,
        "the decay were exp(-k); the spec's is 1 / (1 + k + 0.48 k^2 + 0.235 k^3)",
        _spring(lambda k: math.exp(-k)),
    ),
    Fault(
        "damp-without-cubic",
        _DAMP,
        "the decay's last term, 0.235 k^3, were missing",
        _spring(lambda k: 1 / (1 + k + 0.48 * k * k)),
    ),
    Fault(
        "damp-by-taylor",
        _DAMP,
        "the decay's coefficients were 1/2 and 1/6; the spec's are 0.48 and 0.235",
        _spring(lambda k: 1 / (1 + k + k**2 / 2 + k**3 / 6)),
    ),
    Fault("damp-half-as-stiff", _DAMP, "the frequency were 1 / time; it is 2 / time", _spring(stiffness=1.0)),
    Fault(
        "damp-time-not-limited",
        _DAMP,
        "the time had no lower limit; it is at least 0.0001",
        _spring(shortest=-math.inf),
    ),
    Fault(
        "damp-overshoots",
        _DAMP,
        "the value could pass the target",
        _spring(on_passing=lambda target, value, velocity: (value, velocity)),
        cause="overshoots",
    ),
    Fault(
        "damp-keeps-velocity",
        _DAMP,
        "the velocity were kept on passing the target; it becomes 0",
        _spring(on_passing=lambda target, value, velocity: (target, velocity)),
    ),
    Fault(
        "damp-ignores-max-speed", _DAMP, "maxSpeed were ignored", lambda right, *args: right(*args[:5], None)
    ),
    Fault(
        "damp-forgets-velocity",
        _DAMP,
        "the velocity passed in were ignored",
        lambda right, x, target, v, *rest: right(x, target, 0.0, *rest),
    ),
    Fault(
        "damp-zero-by-zero",
        _DAMP,
        "the velocity on the target were (value - target) / dt, which is NaN when dt is 0",
        lambda right, x, target, v, time, dt, limit: (
            (x, math.nan) if x == target and not dt else right(x, target, v, time, dt, limit)
        ),
        erratum="smoothdamp-nan",
    ),
]
