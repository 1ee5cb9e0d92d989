"""One precision and one variant of every formula, as a backend."""

from collections.abc import Callable
from typing import Any

import numpy as np

from . import frames, fx2d, numbers, plane, rotations, sampling, shapes, space, std
from .style import Formula, Style

_VARIANTS = ("plain", "second", "third")
_FORMULAS = {
    known: formulas
    for module in (plane, space, rotations, frames, numbers, sampling, fx2d, shapes, std)
    for known, formulas in module.FORMULAS.items()
}
_DOUBLE_TYPES = ("FxVec2d", "FxVec3d", "FxArray.f64", "FxPid")


def _converted(value: Any, number: Any) -> Any:
    """Floats as `number`, and lists of floats, however deep, as arrays of it."""
    if isinstance(value, float):
        return number(value)
    if isinstance(value, dict):
        return {name: _converted(item, number) for name, item in value.items()}
    if isinstance(value, list) and (not value or isinstance(value[0], float | list)):
        return np.array(value, number)
    if isinstance(value, list):
        return [_converted(item, number) for item in value]
    return value


def _bound(formula: Formula, style: Style) -> Callable[..., Any]:
    def call(*args: Any) -> Any:
        with np.errstate(all="ignore"):
            return formula(style, *(_converted(value, style.number) for value in args))

    return call


class Port:
    def __init__(self, number: Any, variant: int) -> None:
        bits = np.finfo(number).bits
        self.name = f"{_VARIANTS[variant]}_f{bits}"
        self.precision = "f32" if bits == 32 else None
        self.operations = {}
        for known, formulas in _FORMULAS.items():
            always_single = known.startswith("fx2d.") and not any(name in known for name in _DOUBLE_TYPES)
            style = Style(np.float32 if always_single else number, variant)
            self.operations[known] = _bound(style.choose(*formulas), style)
