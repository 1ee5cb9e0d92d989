import json
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from shipped_faults import REPORTED, SLIPS, UNREPORTED
from wrong_ports import euler, lerp, rotate

import mathspec
from mathspec.backends.python import PythonBackend
from mathspec.judging.diagnosis import evidence, naming
from mathspec.judging.diagnosis.catalogue import Catalogue, load_catalogue
from mathspec.runs.check import Checker
from mathspec.runs.settings import Settings
from mathspec.spec.suite import open_suite

MATRICES = """\
mathspec: 1
prefix: m
types:
  row: [float, float, float, float]
  mat4: [row, row, row, row]
  hit: {fields: {distance: float, point: [float, float], normal: [float, float]}}
domains:
  number: {type: float, says: From 1 to 9., core: 1 <= value <= 9, draws: ["uniform(1, 9)"]}
  point: {type: [float, float], says: A point., draws: ["[uniform(1, 9), uniform(1, 9)]"]}
  matrix: {type: mat4, says: A matrix., draws: ["[[uniform(-9, 9) for j in range(4)] for i in range(4)]"]}
tolerances:
  small: {roundings: 16, of: "400", why: No term is over 400.}
operations:
  product: {summary: a b., params: {a: matrix, b: matrix}, returns: mat4, tolerance: auto}
  polar:
    summary: Polar coordinates.
    params: {p: point}
    returns: [float, angle]
    gives: '[length(p), atan2(p.y, p.x)]'
    tolerance: auto
  sum: {summary: a + b., params: {a: matrix, b: matrix}, returns: mat4, gives: a + b, tolerance: small}
  difference: {summary: a - b., params: {a: matrix, b: matrix}, returns: mat4, gives: a - b, tolerance: small}
  shear: {summary: A shear., params: {s: number, t: number}, returns: mat4, tolerance: small}
  hit: {summary: A hit., params: {origin: point, t: number}, returns: hit, tolerance: small}
  below: {summary: s < t., params: {s: number, t: number}, returns: bool, gives: s < t, tolerance: exact}
"""
REFERENCE = """\
def product(a, b):
    return [[sum(a[i][k] * b[k][j] for k in range(4)) for j in range(4)] for i in range(4)]

def shear(s, t):
    return [[1, s, 0, s * t], [0, 1, t, s + t], [0, 0, s / t, s - t], [0, 0, -1, 0]]

def hit(origin, t):
    return {"distance": 3 * t, "point": origin + t, "normal": origin / t}
"""


@pytest.fixture(scope="module")
def matrices(tmp_path_factory):
    folder = tmp_path_factory.mktemp("matrices")
    for name, text in (("spec/m.yaml", MATRICES), ("reference/m.py", REFERENCE)):
        (folder / name).parent.mkdir()
        (folder / name).write_text(text)
    return open_suite(folder)


def checked(operation, function, precision=None, suite=None, **settings):
    suite = suite or open_suite()
    owner = SimpleNamespace(operations={operation: function}, precision=precision)
    checker = Checker(suite, PythonBackend(suite.spec, owner, "port"), Settings(**settings))
    return checker.check(suite.spec.operation(operation), ["cases"])


def assert_told(result, is_named, words):
    assert result.failed
    found = result.diagnosis
    assert "could be sought" not in str(found)
    assert bool(found and found.cause) == is_named, found
    assert words is None or words in found.says, found
    assert is_named or not found or "as if" not in found.says, found


@pytest.mark.parametrize(("operation", "port", "precision", "is_named", "words"), REPORTED)
def test_a_reported_fault(operation, port, precision, is_named, words):
    assert_told(checked(operation, partial(port, False), precision), is_named, words)
    assert not checked(operation, partial(port, True), precision).failed


@pytest.mark.long
@pytest.mark.parametrize("precision", [None, "f32"])
@pytest.mark.parametrize(("operation", "port", "is_named", "words"), UNREPORTED)
def test_a_fault_that_the_catalogue_was_not_written_from(operation, port, is_named, words, precision):
    assert_told(checked(operation, partial(port, False), precision), is_named, words)
    assert not checked(operation, partial(port, True), precision).failed


@pytest.mark.long
@pytest.mark.parametrize("precision", [None, "f32"])
@pytest.mark.parametrize(("operation", "port", "is_named", "words"), SLIPS)
def test_a_slip(operation, port, is_named, words, precision):
    assert_told(checked(operation, port, precision), is_named, words)


def product(a, b):
    return np.array(a) @ np.array(b)


def shear(s, t):
    return np.array([[1, s, 0, s * t], [0, 1, t, s + t], [0, 0, s / t, s - t], [0, 0, -1, 0]])


def with_entry(function, place, entry):
    def port(*args):
        answer = function(*args)
        answer[place] = entry(answer, *args)
        return answer

    return port


def product_in_place(a, b):
    a = np.array(a)
    for i, j in np.ndindex(4, 4):
        a[i, j] = a[i] @ np.array(b)[:, j]
    return a


def hit(origin, t, **instead):
    return {"distance": 3 * t, "point": np.add(origin, t), "normal": np.divide(origin, t)} | instead


@pytest.mark.parametrize("precision", [None, "f32"])
@pytest.mark.parametrize(
    ("operation", "port", "is_named", "words"),
    [
        ("m.product", lambda a, b: product(a, b).T, True, "the answer were transposed"),
        ("m.product", lambda a, b: product(b, a), True, "`a` and `b` were swapped"),
        ("m.product", lambda a, b: product(a, np.transpose(b)), True, "`b` were transposed"),
        ("m.product", product_in_place, True, "written over `a` while that is still being read, row by row"),
        ("m.sum", np.subtract, True, "it were m.difference"),
        (
            "m.product",
            with_entry(product, (2, 1), lambda m, *_: m[1, 2]),
            True,
            "`answer[2][1]` were the right `answer[1][2]`",
        ),
        ("m.product", with_entry(product, 3, lambda m, a, b: b[3]), True, "`answer[3]` were `b[3]`"),
        (
            "m.product",
            with_entry(product, (0, 3), lambda m, a, b: m[0, 3] - a[0][3] * b[3][3]),
            False,
            "only `answer[0][3]` is wrong",
        ),
        ("m.shear", with_entry(shear, (3, 3), lambda *_: 1), True, "`answer[3][3]` were always 1 "),
        (
            "m.shear",
            with_entry(shear, (2, 3), lambda m, *_: m[2, 3] / 2),
            True,
            "`answer[2][3]` were 0.5 times the right value",
        ),
        (
            "m.shear",
            with_entry(shear, (2, 2), lambda m, s, t: t / s),
            True,
            "`answer[2][2]` were the reciprocal",
        ),
        ("m.shear", lambda s, t: shear(s, 3 * t), True, "`t` were multiplied by 3 "),
        ("m.hit", lambda o, t: hit(o, t, distance=t), True, "`answer.distance` were `t`"),
        (
            "m.hit",
            lambda o, t: hit(o, t, normal=np.divide(o, -t)),
            True,
            "`answer.normal` were minus the right value",
        ),
        (
            "m.polar",
            lambda p: [np.dot(p, p), np.arctan2(p[1], p[0]) - 2 * np.pi],
            True,
            "as if `answer[0]` were the square of the right value (",
        ),
        ("m.below", lambda s, t: True, True, "it always answered true"),
    ],
)
def test_matrices_and_records_in_any_suite(matrices, operation, port, is_named, words, precision):
    assert_told(checked(operation, port, precision, matrices, count=40), is_named, words)


def test_a_fault_of_rounding_is_named_in_f32_as_in_f64():
    def blend(kind, *args):
        a, b, t = np.array(args[:2], kind), np.array(args[2:4], kind), kind(args[4])
        return a + (b - a) * t

    for precision, kind in ((None, np.float64), ("f32", np.float32)):
        assert checked("tecs.vec2.lerp", partial(blend, kind), precision).diagnosis.cause == "lerp-misses-end"


def test_an_ignored_argument_is_not_taken_for_a_slip_with_the_same_effect(monkeypatch):
    sound = load_catalogue(open_suite()).sound
    monkeypatch.setattr(naming, "load_catalogue", lambda suite: Catalogue([], {}))
    result = checked("moud.quat.lookAt", lambda forward, up=None: sound["moud.quat.lookAt"](forward))
    assert_told(result, True, "behaves as if `up` were ignored (")


def fast_length(v):
    """About as close as the fast inverse square root."""
    return np.linalg.norm(v) * (1 - 0.0017 * abs(np.sin(1e3 * sum(v))))


@pytest.mark.parametrize(
    ("operation", "port", "words"),
    [
        ("moud.quat.euler", lambda *angles: euler("XYZ")(*angles).round(4), "the order were XYZ"),
        ("tecs.vec2.rotate", lambda x, y, a: rotate(x, y, round(a * 2048) / 4096), "`radians` were halved"),
        (
            "moud.vec3.unit",
            lambda v: np.array(v)[[0, 1, 1]] / (fast_length(v) or 1),
            "`answer[2]` were the right `answer[1]`",
        ),
        ("moud.math.lerp", lambda a, b, t: lerp(b, a, t) + (hash((a, b, t)) % 40 == 0), "as if"),
    ],
)
def test_a_fault_is_named_beside_a_second_small_one(operation, port, words):
    result = checked(operation, port)
    assert_told(result, True, words)
    assert "a second, smaller fault" in result.diagnosis.says


def recorded(tmp_path, suite, calls):
    lines = (json.dumps({"op": op, "args": args, **answer}) for op, args, answer in calls)
    (tmp_path / "calls.jsonl").write_text("\n".join(lines))
    (result,) = mathspec.verify(tmp_path / "calls.jsonl", suite=suite.root).with_status("fail")
    return result


@pytest.mark.parametrize(("count", "is_named"), [(6, False), (30, True)])
def test_a_few_booleans_name_no_cause(matrices, tmp_path, count, is_named):
    pairs = np.random.default_rng(1).uniform(1, 9, (count, 2)).tolist()
    calls = [("m.below", [s, t], {"result": s > t}) for s, t in pairs]
    assert_told(recorded(tmp_path, matrices, calls), is_named, None)


@pytest.mark.parametrize(("count", "is_named"), [(5, False), (12, True)])
def test_a_few_answers_name_no_component(matrices, tmp_path, count, is_named):
    port = with_entry(shear, (0, 3), lambda m, *_: m[1, 3])
    pairs = np.random.default_rng(1).uniform(1, 9, (count, 2)).tolist()
    calls = [("m.shear", pair, {"result": port(*pair).tolist()}) for pair in pairs]
    assert_told(recorded(tmp_path, matrices, calls), is_named, None)


def test_declined_calls_are_no_evidence(matrices, tmp_path):
    pairs = np.random.default_rng(1).uniform(1, 9, (30, 2)).tolist()
    calls = [("m.shear", pair, {"result": shear(*pair).T.tolist()}) for pair in pairs[:10]]
    calls += [("m.shear", pair, {"unsupported": "not here"}) for pair in pairs[10:]]
    assert_told(recorded(tmp_path, matrices, calls), True, "transposed (all 10 answers")


def test_work_ends_the_search_and_the_clock_does_not(matrices, monkeypatch):
    hours = iter(range(0, 10**9, 3600))
    for clock in ("monotonic", "perf_counter", "process_time"):
        monkeypatch.setattr(f"time.{clock}", lambda: next(hours))
    swapped = partial(checked, "m.product", lambda a, b: product(b, a), None, matrices, count=40)
    assert_told(swapped(), True, "swapped")
    monkeypatch.setattr(evidence, "_WORK", 100)
    assert_told(swapped(), False, None)


@pytest.mark.parametrize("error", [ValueError, ZeroDivisionError, NotImplementedError])
@pytest.mark.parametrize("operation", ["std.mat4.inverse", "std.number.sqrt", "std.mat4.get_rotation"])
def test_errors_are_no_evidence_for_a_formula_that_breaks_down_too(operation, error):
    def refuse(*_):
        raise error("not yet")

    result = checked(operation, refuse, count=60)
    assert result.raised == result.failed > 0
    assert not (result.diagnosis and result.diagnosis.cause)
