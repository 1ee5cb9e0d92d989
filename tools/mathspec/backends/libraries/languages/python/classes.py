"""Learning, by trying, how to build an instance of a class from numbers and to read them back."""

import math
import numbers
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

# No other class is ever constructed, since it might open a window or a file.
_GEOMETRIC = re.compile(
    r"vec|point|mat|quat|versor|plane|(?<!ar)ray|box|aabb|bound|rect|sphere|circle|line|segment|triangle|affine|"
    r"transform|euler|rot|colou?r|^(v|m|float|double)\d",
    re.IGNORECASE,
)
_COUNTS = (16, 9, 6, 4, 3, 2)
_DEEPEST = 3

Step = str | int
Route = tuple[Step, ...]
"""Attributes and indices."""


class Recipe(NamedTuple):
    build: Callable[[Sequence[float]], Any]
    routes: list[Route]
    paths: list[str]
    template: str
    """An expression that builds one, for `str.format`."""
    kind: str

    def read(self, value: Any) -> list[float]:
        return [float(_follow(value, route)) for route in self.routes]


def _follow(value: Any, route: Route) -> Any:
    for step in route:
        value = getattr(value, step) if isinstance(step, str) else value[step]
    return value


def _steps(value: Any) -> Sequence[Step]:
    if fields := getattr(value, "_fields", None):
        return list(fields)
    slots = [vars(kind).get("__slots__", ()) for kind in reversed(type(value).__mro__)]
    names = [name for own in slots for name in ([own] if isinstance(own, str) else own)]
    names = [
        name
        for name in [*names, *getattr(value, "__dict__", ())]
        if name[:2] != "__" and hasattr(value, name)
    ]
    if names and not isinstance(value, list | tuple) and not hasattr(value, "ndim"):
        return list(dict.fromkeys(names))
    with suppress(Exception):
        return range(min(len(value), max(_COUNTS) + 1))
    return []


def _numbers_in(value: Any, route: Route = ()) -> Iterator[tuple[Route, float]]:
    if isinstance(value, numbers.Real) and not isinstance(value, bool):
        yield route, float(value)
    elif len(route) < _DEEPEST and not isinstance(value, str | bytes):
        for step in _steps(value):
            with suppress(Exception):
                yield from _numbers_in(_follow(value, (step,)), (*route, step))


def _sample(count: int, place: int = 0) -> list[float]:
    """Distinct numbers of unit length, which a constructor that normalises keeps. Later places are greater."""
    raw = [(1.1 + at + place / 3) * (1 if place else -1) for at in range(count)]
    return [number / math.hypot(*raw) for number in raw] if count > 1 else [0.3 + place / 7]


def _path(value: Any, route: Route, number: float, count: int) -> str:
    if len(route) == 1 and isinstance(route[0], int) and count <= 4:
        for name in ("x", "y", "z", "w", "r", "g", "b", "a"):
            with suppress(Exception):
                if float(getattr(value, name)) == number:
                    return f".{name}"
    return "".join(f".{step}" if isinstance(step, str) else f"[{step}]" for step in route)


def _tried(make: Callable[[Sequence[float]], Any], sample: list[float], template: str) -> Recipe | None:
    """A recipe, if each number that goes in is found once in what is made, and the rest do not depend on them."""
    try:
        value = make(sample)
        found = list(_numbers_in(value))
    except Exception:
        return None
    kept = [
        (route, at, number)
        for route, number in found
        for at, given in enumerate(sample)
        if abs(number - given) < 1e-6
    ]
    if sorted(at for _, at, _ in kept) != list(range(len(sample))):
        return None
    source = [[at for _, at, _ in kept].index(at) for at in range(len(sample))]
    is_exact = all(abs(number - sample[at]) < 1e-12 for _, at, number in kept)
    return Recipe(
        lambda row: make([row[at] for at in source]),
        [route for route, _, _ in kept],
        [_path(value, route, number, len(kept)) for route, _, number in kept],
        template.format(*(f"{{{at}}}" for at in source)),
        "f64" if is_exact else "f32",
    )


def _blanks(count: int) -> str:
    return ", ".join(["{}"] * count)


def _ways_from_numbers(kind: type, name: str) -> Iterator[Recipe | None]:
    def in_rows(side: int) -> Callable[[Sequence[float]], Any]:
        return lambda row: kind([list(row[at : at + side]) for at in range(0, len(row), side)])

    # A class that keeps any sequence that it is given would take every count, so its name says which.
    digits = [int(digit) for digit in re.findall(r"[2-4]", name)][:2] or [4 if "quat" in name.lower() else 3]
    is_matrix = re.search(r"mat|^m\d", name, re.IGNORECASE)
    stated = digits[0] * digits[-1] if is_matrix else digits[0]
    for count in dict.fromkeys([stated, *_COUNTS]):
        yield _tried(lambda row: kind(*row), _sample(count), f"{name}({_blanks(count)})")
        if is_matrix and (side := math.isqrt(count)) ** 2 == count:
            rows = ", ".join([f"[{_blanks(side)}]"] * side)
            yield _tried(in_rows(side), _sample(count), f"{name}([{rows}])")
        if count == stated or is_matrix:
            yield _tried(lambda row: kind(list(row)), _sample(count), f"{name}([{_blanks(count)}])")


def _by_assignment(kind: type, name: str) -> Recipe | None:
    def make(row: Sequence[float]) -> Any:
        value = kind()
        for (*way, last), number in zip(routes, row, strict=True):
            holder = _follow(value, tuple(way))
            setattr(holder, last, number) if isinstance(last, str) else holder.__setitem__(last, number)
        return value

    try:
        routes = [route for route, _ in _numbers_in(kind())]
    except Exception:
        return None
    return _tried(make, _sample(len(routes)), f"{name}<{_blanks(len(routes))}>") if len(routes) > 1 else None


_NUMBER = Recipe(lambda row: row[0], [()], [""], "{0}", "f64")


def _from_parts(kind: type, name: str, parts: list[Recipe]) -> Recipe | None:
    spans = list(pairwise([0, *accumulate(len(part.routes) for part in parts)]))
    sample = [number for place, part in enumerate(parts) for number in _sample(len(part.routes), place)]
    template = ", ".join(re.sub(r"\{\d+\}", "{}", part.template) for part in parts)
    return _tried(
        lambda row: kind(
            *(part.build(row[start:end]) for part, (start, end) in zip(parts, spans, strict=True))
        ),
        sample,
        f"{name}({template})",
    )


def recipes_for(classes: dict[str, type]) -> dict[str, Recipe]:
    """For each class that is made of a fixed count of floats. Vectors come first, as others are made of them."""
    found: dict[str, Recipe] = {}
    is_vector = re.compile(r"vec|point|^(v|float|double)\d", re.IGNORECASE).search
    for key in sorted(classes, key=lambda key: not is_vector(key.rpartition(".")[2])):
        kind, name = classes[key], key.rpartition(".")[2]
        if not _GEOMETRIC.search(name):
            continue
        ways: list[list[Recipe]] = []
        if not is_vector(name) and not re.search(r"mat|quat|rot|colou?r|euler|^m\d", name, re.IGNORECASE):
            size = 2 if re.search("2|circle|rect", name, re.IGNORECASE) else 3
            vectors = [own for other, own in found.items() if is_vector(other.rpartition(".")[2])]
            vectors.sort(key=lambda own: len(own.routes) != size)
            plain = Recipe(tuple, [(at,) for at in range(size)], [], f"({_blanks(size)})", "f64")
            has_number = re.search("sphere|circle|plane", name, re.IGNORECASE)
            count = 3 if "triangle" in name.lower() else 2
            ways = [[own, _NUMBER] if has_number else [own] * count for own in [*vectors[:4], plain]]
        made = [_from_parts(kind, name, parts) for parts in ways]
        if (
            recipe := next(filter(None, made), None)
            or next(filter(None, _ways_from_numbers(kind, name)), None)
            or _by_assignment(kind, name)
        ):
            found[key] = recipe
    return {key: found[key] for key in classes if key in found}
