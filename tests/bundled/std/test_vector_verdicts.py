"""What `std` says of right, rough and wrong numbers, vectors, curves and colour."""

import math
from types import SimpleNamespace

import numpy as np
import pytest

import mathspec
from mathspec.backends.python import PythonBackend
from mathspec.runs.check import Checker
from mathspec.runs.selftest.faults import plantings, score_fault
from mathspec.runs.settings import Settings
from mathspec.runs.validating import validate
from mathspec.spec.suite import open_suite

SUITE = open_suite()
PURE = SUITE.module("conformance.backends.pure")
PORTS = SUITE.module("conformance.textbook").ports
FAMILIES = ("std.number.*", "std.angle.*", "std.vec[234].*", "std.ease.*", "std.color.*")
DELICATE = ("std.vec3.slerp", "std.vec3.angle", "std.number.mod", "std.angle.lerp", "std.color.*hsl*.degrees")
SCOPES = [
    pytest.param(DELICATE, 60, id="delicate"),
    pytest.param(FAMILIES, 150, id="all", marks=pytest.mark.long),
]


def report_of(backend, **settings):
    return Checker(SUITE, PythonBackend(SUITE.spec, backend, "tried"), Settings(**settings)).run()


def grade(known, function, **settings):
    backend = PythonBackend(SUITE.spec, SimpleNamespace(operations={known: function}), "tried")
    return Checker(SUITE, backend, Settings(**settings)).check(SUITE.spec.operation(known)).grade


@pytest.mark.parametrize("ops", [DELICATE, pytest.param(FAMILIES, marks=pytest.mark.long)])
def test_pure_passes_strict(ops):
    report = report_of(PURE, ops=ops, level="strict")
    assert (report.with_status("fail"), report.missing, report.conforms) == ([], [], True)


@pytest.mark.parametrize(("ops", "count"), SCOPES)
@pytest.mark.parametrize("port", ["plain_f32", "second_f32", "third_f32"])
def test_textbook_formulas_are_at_worst_imprecise(port, ops, count):
    report = report_of(PORTS[port], ops=ops, count=count)
    assert {
        result.id: result.grade for result in report.with_status("fail") if result.grade != "imprecise"
    } == {}
    assert report.missing == []


@pytest.mark.long
def test_the_reference_obeys_the_spec():
    ids = [
        operation.id for operation in SUITE.spec.select([*DELICATE, "std.vec3.any_p*", "std.ease.elastic_in"])
    ]
    assert validate(SUITE, ids).problems == []


@pytest.mark.long
def test_every_fault_is_caught_and_named():
    modules = [SUITE.module(f"conformance.faults.std.{name}") for name in ("numbers", "vectors", "curves")]
    names = {fault.name for module in modules for fault in module.faults}
    places = {e.name: (e, op) for e, op in plantings(SUITE, Settings(ops=FAMILIES)) if e.name in names}
    scores = [score_fault(SUITE, *place) for place in places.values()]
    assert set(places) == names
    assert [score for score in scores if not (score.caught and score.named)] == []


def taylor_sine(x):
    return x - x**3 / 6 + x**5 / 120 - x**7 / 5040


def multiply_add_without_w(v, a, b):
    return [v[i] * a[i] + b[i] for i in range(3)] + [v[3]]


def scale_by_hamilton_product(q, s):
    x, y, z, w = q
    return [s * (x + w + y - z), s * (y + w + z - x), s * (z + w + x - y), s * (w - x - y - z)]


def unguarded_slerp(a, b, t):
    turn = np.arccos(np.clip(np.dot(a, b), -1, 1))
    with np.errstate(all="ignore"):
        return (np.multiply(a, np.sin((1 - t) * turn)) + np.multiply(b, np.sin(t * turn))) / np.sin(turn)


SHIPPED = {
    "glm fastSin": ("std.number.sin", taylor_sine, [5], -5.29265873, -0.958924275, "wrong"),
    "JOML mulAdd": (
        *("std.vec4.multiply_add", multiply_add_without_w, [[1, 2, 3, 4], [2] * 4, [1] * 4]),
        *([3, 5, 7, 4], [3, 5, 7, 9], "wrong"),
    ),
    "raylib QuaternionScale": (
        *("std.vec4.scale", scale_by_hamilton_product, [[1, 2, 3, 4], 2]),
        *([8, 16, 12, -4], [2, 4, 6, 8], "wrong"),
    ),
    "gl-matrix vec3.slerp": (
        *("std.vec3.slerp", unguarded_slerp, [[0, 1, 0], [0, 1, 0], 0.5]),
        *([math.nan] * 3, [0, 1, 0], "breaks"),
    ),
}


@pytest.mark.parametrize(
    ("known", "function", "args", "wrong", "right", "due"), SHIPPED.values(), ids=SHIPPED
)
def test_a_fault_that_shipped_fails_a_default_check(known, function, args, wrong, right, due):
    assert function(*args) == pytest.approx(wrong, nan_ok=True)
    assert mathspec.evaluate(known, args).answers[0].result == pytest.approx(right)
    assert grade(known, function) == due


def bhaskara_sine(x):
    x = math.remainder(x, math.tau)
    arch = abs(x) * (math.pi - abs(x))
    return math.copysign(16 * arch / (5 * math.pi**2 - 4 * arch), x)


def table_sine(x):
    return math.sin(round(x * 4096 / math.tau) * math.tau / 4096)


def bit_trick_inverse_sqrt(x, steps=1):
    bits = int(np.float32(x).view(np.uint32))
    guess = float(np.uint32((0x5F3759DF - (bits >> 1)) % 2**32).view(np.float32))
    for _ in range(steps):
        guess *= 1.5 - 0.5 * x * guess * guess
    return guess


def cubic_atan2(y, x):
    ratio = min(abs(x), abs(y)) / max(abs(x), abs(y))
    turn = ratio * (0.97239411 - 0.19194795 * ratio * ratio)
    turn = math.pi / 2 - turn if abs(y) > abs(x) else turn
    return math.copysign(math.pi - turn if x < 0 else turn, y)


def polynomial_acos(x):
    size = abs(x)
    turn = math.sqrt(1 - size) * (1.5707288 + size * (-0.2121144 + size * (0.074261 - 0.0187293 * size)))
    return math.pi - turn if x < 0 else turn


def quadratic_exp(x):
    whole, rest = divmod(x / math.log(2), 1)
    return math.ldexp(1 + rest * (0.6565 + 0.3435 * rest), int(whole))


ROUGH = [
    ("sin", bhaskara_sine, "imprecise"),
    ("sin", table_sine, "imprecise"),
    ("cos", lambda x: bhaskara_sine(x + math.pi / 2), "imprecise"),
    ("tan", lambda x: table_sine(x) / table_sine(x + math.pi / 2), "imprecise"),
    ("atan2", cubic_atan2, "imprecise"),
    ("acos", polynomial_acos, "imprecise"),
    ("asin", lambda x: math.pi / 2 - polynomial_acos(x), "imprecise"),
    ("inverse_sqrt", bit_trick_inverse_sqrt, "imprecise"),
    ("sqrt", lambda x: x * bit_trick_inverse_sqrt(x), "imprecise"),
    ("exp", quadratic_exp, "imprecise"),
    ("log", lambda x: round(math.log2(x) * 256) / 256 * math.log(2), "imprecise"),
    ("inverse_sqrt", lambda x: bit_trick_inverse_sqrt(x, steps=0), "wrong"),
    ("exp", lambda x: sum(x**n / math.factorial(n) for n in range(6)), "wrong"),
    ("atan", lambda x: x - x**3 / 3 + x**5 / 5, "wrong"),
]


@pytest.mark.parametrize(("name", "function", "due"), ROUGH, ids=[f"{n}-{due}" for n, _, due in ROUGH])
def test_an_honest_approximation_is_imprecise_and_another_is_wrong(name, function, due):
    assert grade(f"std.number.{name}", function) == due


def test_only_strict_asks_that_a_blend_of_equal_ends_stays_put():
    def weighted(a, b, t):
        return a * (1 - t) + b * t

    assert grade("std.number.lerp", weighted) is None
    assert grade("std.number.lerp", weighted, level="strict") == "imprecise"


@pytest.mark.parametrize(
    ("known", "function"),
    [
        ("std.number.round", lambda x: float(round(x))),
        ("std.number.round", lambda x: float(math.floor(x + 0.5))),
        ("std.number.sign", lambda x: 1.0 if x >= 0 else -1.0),
        ("std.number.step", lambda edge, x: float(x > edge)),
        ("std.number.inverse_lerp", lambda a, b, x: min(max((x - a) / (b - a), 0.0), 1.0)),
        ("std.vec2.heading", lambda v: math.atan2(v[1], v[0]) % math.tau),
        ("std.angle.lerp", lambda a, b, t: (a + math.remainder(b - a, math.tau) * t) % math.tau),
        ("std.ease.elastic_out", lambda t: 2 ** (-10 * t) * math.sin((t - 0.1) * 5 * math.pi) + 1),
        ("std.ease.expo_out", lambda t: 1.001 * (1 - 2 ** (-10 * t)) if t < 1 else 1.0),
    ],
)
def test_a_policy_or_a_known_constant_passes(known, function):
    assert grade(known, function) is None
