import json
import math

import numpy as np
import pytest
from verdicts import judged, run_json, write_recording

import mathspec
from mathspec import Failure, OperationResult, Report, summary
from mathspec.judging.results import Severity

f32 = np.float32

# No scale here hides that an angle near 0, or a fraction near 0, is tiny.
SPEC = """\
mathspec: 1
prefix: toy
manual: The toy manual
domains:
  number: {type: float, says: Up to 1000., core: abs(value) <= 1000, draws: ["uniform(-1000, 1000)"]}
  fraction: {type: float, says: From 0 to 1., core: 0 <= value <= 1, draws: ["uniform(0, 1)"]}
operations:
  heading:
    summary: The angle of a direction.
    params: {x: number, y: number}
    returns: ranged_angle
    gives: atan2(abs(y), x)
    tolerance: {roundings: 16, of: abs(result), why: A few steps.}
    rules:
      range: {says: It is from 0 to pi., basis: documented, kind: policy, within: [0, pi]}
    inputs:
      flat: {set: {y: "x * magnitude(1e-7, 1e-2)"}}
  ease:
    summary: A slow start.
    params: {t: fraction}
    returns: float
    gives: 2 * sin(t * pi / 4) ** 2
    tolerance: {roundings: 16, of: abs(result), why: A few steps.}
    inputs:
      early: {set: {t: "magnitude(1e-7, 1e-2)"}}
  sine:
    summary: The sine.
    params: {x: number}
    returns: float
    gives: sin(x)
    tolerance: {roundings: 16, of: abs(x) + 1, why: The argument is reduced.}
  cancel:
    summary: A difference of products.
    params: {a: number, b: number, c: number}
    returns: float
    gives: a * b - a * c
    tolerance: {roundings: 4, of: abs(a * b) + abs(a * c), why: Two products.}
    rules:
      negative: {says: A negative factor counts., basis: observed, kind: policy, when: a < 0}
      large: {says: A large term counts., basis: observed, when: b > 500}
    inputs:
      close: {set: {c: "b * (1 - magnitude(1e-9, 1e-4))"}}
      same: {set: {c: b}}
"""


@pytest.fixture(scope="module")
def suite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suite")
    (folder / "spec").mkdir()
    (folder / "spec" / "toy.yaml").write_text(SPEC)
    return folder


@pytest.fixture
def check(suite):
    def run(name, function, precision="f64", **settings):
        port = type("Port", (), {"prefix": "toy", "precision": precision, name: staticmethod(function)})
        report = mathspec.check(port, ops=f"toy.{name}", suite=suite, count=200, **settings)
        return report, report.operations[f"toy.{name}"]

    return run


def right(a, b, c):
    return a * (b - c)


@pytest.mark.parametrize(
    ("name", "formula", "precision"),
    [
        ("heading", lambda x, y: np.arccos(f32(x) / np.hypot(f32(x), f32(y))) if x or y else 0, "f32"),
        ("ease", lambda t: f32(1) - np.cos(f32(t) * f32(math.pi / 2)), "f32"),
        ("cancel", lambda a, b, c: float(f32(a) * f32(b) - f32(a) * f32(c)), "f64"),
        ("cancel", lambda a, b, c: a * b * 1.0003 - a * c, "f32"),
        ("sine", lambda x: round(math.sin(x), 3), "f64"),
    ],
)
def test_lost_digits_are_imprecise(check, name, formula, precision):
    report, result = check(name, formula, precision, fail_on=["wrong", "breaks"])
    assert result.failed and result.grade == "imprecise" and result.status == "pass" and report.conforms
    assert list(result.failed_by_rule) == ["definition"] and result.failures[0].digits >= 2
    assert f"NOTE toy.{name}" in summary(report) and "digits right]" in summary(report)
    assert not check(name, formula, precision)[0].conforms


@pytest.mark.parametrize(
    ("formula", "charged"),
    [
        (lambda a, b, c: a * (b + c), {"definition": "wrong"}),
        (lambda a, b, c: math.nan if 700 < c < 900 else right(a, b, c), {"definition": "wrong"}),
        (lambda a, b, c: math.nan if b == c else right(a, b, c), {"definition": "breaks"}),
        (lambda a, b, c: math.nan if b == c < 0 and a < 0 else right(a, b, c), {"definition": "breaks"}),
        (lambda a, b, c: right(a, min(b, 500), c), {"large": "wrong"}),
        (lambda a, b, c: math.nan if a < 0 else right(a, b, c), {"negative": "differs"}),
    ],
)
def test_the_grade_and_the_rule_follow_from_the_failing_calls(check, formula, charged):
    _, result = check("cancel", formula)
    assert {rule: severity.grades[0] for rule, severity in result.severities.items()} == charged
    assert result.failures[0].manual == "The toy manual"


def test_a_policy_is_told_from_lost_digits_beside_it(check):
    _, result = check("cancel", lambda a, b, c: abs(a) * (b * (1 + 1e-9) - c))
    assert result.severities["definition"].grades == ["imprecise"] and result.grade == "differs"


def test_a_large_scale_does_not_hide_a_visible_error(check):
    _, result = check("sine", lambda x: math.sin(x) if abs(x) < 300 else 0.0)
    assert result.grade == "wrong"


def test_a_file_that_names_the_first_rules_is_still_accepted(cli, suite, tmp_path):
    known, port = tmp_path / "known.yaml", tmp_path / "port.py"
    known.write_text(
        "mathspec: 1\ncore:\n  toy.cancel:\n    negative: Ours.\n    large: Ours too.\n    definition: All.\n"
    )
    port.write_text("prefix = 'toy'\ndef cancel(a, b, c): return a * (b + c)\n")
    words = (
        "--suite",
        suite,
        "--op",
        "toy.cancel",
        "--backend",
        port,
        "--count",
        200,
        "--known-failures",
        known,
    )
    assert cli("check", *words).exit_code == 0
    assert "0 added, 2 removed" in cli("check", *words, "--write-known-failures").stderr
    assert "reason: All." in known.read_text() and "under: [large, negative]" in known.read_text()
    assert cli("check", *words).exit_code == 0


@pytest.mark.parametrize(
    ("op", "args", "answer", "grade"),
    [
        ("tecs.vec2.length", [3, 4], 7, "wrong"),
        ("tecs.vec2.length", [3, 4], 5.01, "imprecise"),
        ("tecs.vec2.length", [3, 4], {"error": "runtime_error"}, "wrong"),
        ("tecs.vec2.angleBetween", [1, 2, 2, 4], "nan", "breaks"),
        ("tecs.vec2.angleBetween", [1, 0, 1, 1e-9], 0, "imprecise"),
        ("moud.quat.slerp", [[0, 0.6, 0, 0.8], [0, 0.6, 0, 0.8], 0.5], [0, 0, 0, 0], "breaks"),
        ("tecs.vec2.angle", [-1, 0], -math.pi, "differs"),
        ("tecs.vec2.angle", [-1, -1e-3], math.pi + 1e-3, "differs"),
        ("moud.angle.wrap", [7], 7, "wrong"),
        ("moud.quat.identity", [], [0, 0, 1e-9, -1], "imprecise"),
    ],
)
def test_a_recorded_call_is_graded_by_itself(op, args, answer, grade):
    assert judged(op, args, answer).grade == grade


def test_an_angle_is_compared_as_a_direction(suite, tmp_path):
    call = {"op": "toy.heading", "args": [0, 1], "result": math.pi / 2 + math.tau + 0.25}
    report = mathspec.verify(write_recording(tmp_path / "a.jsonl", [call]), suite=suite)
    assert "a direction 0.25 away, but 1 turn higher" in summary(report)


def test_the_right_direction_in_another_range_only_differs(check):
    report, result = check("heading", lambda x, y: math.atan2(abs(y), x) - math.tau)
    assert result.grade == "differs" and "the same direction, but 1 turn lower" in summary(report)


def test_the_json_report_carries_grades(cli, tmp_path):
    call = json.dumps({"op": "tecs.vec2.length", "args": [3, 4], "result": 5.001})
    result, report = run_json(cli, tmp_path, "verify", "-", "--fail-on", "wrong,breaks", input=call)
    found = report["operations"]["tecs.vec2.length"]
    assert result.exit_code == 0 and (found["status"], found["grade"], found["failed"]) == (
        "pass",
        "imprecise",
        1,
    )
    assert "NOTE tecs.vec2.length" in result.stdout and "with 3 digits right here" in result.stdout
    assert (found["failures"][0]["grade"], found["failures"][0]["digits"]) == ("imprecise", 3)


def test_the_worst_grade_is_listed_first():
    report = Report("port", "core")
    for grade in ("imprecise", "differs", "wrong", "breaks"):
        result = report.operations[grade] = OperationResult(grade, cases=1)
        result.count_failures("definition", 1, Severity([grade], 1e-5))
        result.add_failures([Failure("definition", "", "", "off", [], {}, grade=grade)])
    listed = [line.split()[1] for line in summary(report).splitlines()[:-1] if line.startswith("FAIL")]
    assert listed == ["wrong", "breaks", "differs", "imprecise"]
