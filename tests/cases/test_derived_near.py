"""With `auto`, a rule does not bind where floats might decide its condition the other way."""

from types import SimpleNamespace

import numpy as np
import pytest
from verdicts import judged

import mathspec

SPEC = """
mathspec: 1
prefix: my
types: {mat3: {items: [vec3, vec3, vec3]}, vec3: [float, float, float]}
domains:
  row: {type: vec3, says: Any., draws: ["direction(3) * uniform(1, 9)"]}
  matrix: {type: mat3, says: Any., draws: ["[draw('row'), draw('row'), draw('row')]"]}
  number: {type: float, says: Any., draws: ["uniform(1, 9)"]}
templates:
  inverse:
    summary: The inverse.
    params: {m: matrix}
    returns: {nullable: mat3}
    let:
      det: dot(m[0], cross(m[1], m[2]))
      inverse: transpose([cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])]) / det
    inputs:
      equal-rows: {set: {first: "draw('row')", m: "[first, first, draw('row')]"}}
      zero-row: {set: {m: "[draw('row'), draw('row'), [0, 0, 0]]"}}
operations:
  or_error:
    like: inverse
    gives: inverse
    rules: {singular: {says: An error., basis: documented, when: det == 0, raises: invalid_argument}}
  or_nil:
    like: inverse
    gives: nil if det == 0 else inverse
    rules: {singular: {says: Nil., basis: documented, when: det == 0, exactly: nil}}
    examples: [{args: [[[1, 2, 3], [4, 5, 6], [7, 8, 9]]], result: null}]
  or_nil_if_small:
    like: inverse
    gives: nil if abs(det) < 1e-9 else inverse
    rules: {singular: {says: Nil., basis: documented, when: abs(det) < 1e-9, exactly: nil}}
  or_nil_always:
    like: inverse
    gives: nil if det == 0 else inverse
    rules: {singular: {says: Nil., basis: documented, when: det == 0, near: false, exactly: nil}}
  step:
    summary: A step.
    params: {x: number, edge: number}
    returns: float
    gives: 0 if x < edge else 1
    rules: {on-the-edge: {says: One., basis: documented, when: x == edge, exactly: 1}}
"""
EQUAL_ROWS = [[0.1, 0.7, 0.3], [0.1, 0.7, 0.3], [0.9, 0.2, 0.6]]
HUGE = [[1e16] * 3] * 3


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("near")
    (root / "spec").mkdir()
    (root / "spec" / "my.yaml").write_text(SPEC)
    return root


def passes(root, name, args, answer, level="core"):
    verdict = judged(f"my.{name}", args, answer, level, root=root)
    assert verdict != "outside"
    return verdict == "pass"


def port(name, precision, *, has_guard=True):
    def invert(m):
        a, b, c = np.array(m, {"f32": np.float32, "f64": np.float64}[precision])
        columns = np.array([np.cross(b, c), np.cross(c, a), np.cross(a, b)])
        det = (a * columns[0]).sum()
        if has_guard and (abs(det) < 1e-9 if name == "or_nil_if_small" else det == 0):
            if name == "or_error":
                raise ValueError
            return None
        with np.errstate(all="ignore"):
            return (columns.T / det).tolist()

    return SimpleNamespace(precision=precision, **{name: invert})


@pytest.mark.parametrize("name", ["or_error", "or_nil", "or_nil_if_small"])
@pytest.mark.parametrize("precision", ["f64", "f32"])
def test_cofactors_pass_with_their_guard_and_fail_without(root, name, precision):
    for has_guard, status in ((True, "pass"), (False, "fail")):
        report = mathspec.check(port(name, precision, has_guard=has_guard), suite=root, count=60)
        assert [result.id for result in report.with_status(status)] == [f"my.{name}"]


def test_a_determinant_that_rounds_may_miss_zero_at_core_alone(root):
    assert passes(root, "or_nil", [EQUAL_ROWS], None)
    assert passes(root, "or_nil", [EQUAL_ROWS], HUGE)
    assert not passes(root, "or_nil", [EQUAL_ROWS], HUGE, level="strict")


@pytest.mark.parametrize(
    ("name", "args", "answer"),
    [
        pytest.param("or_nil", [[*EQUAL_ROWS[1:], [0, 0, 0]]], HUGE, id="nothing rounds"),
        pytest.param("or_nil", [[[1, 2, 3], [4, 5, 6], [7, 8, 9]]], HUGE, id="an example"),
        pytest.param("or_nil", [[[1, 0, 0], [0, 1, 0], [0, 0, 1e-3]]], None, id="far from the threshold"),
        pytest.param("or_nil_always", [EQUAL_ROWS], HUGE, id="near is false"),
        pytest.param("step", [0.3, 0.3], 0, id="arguments are compared"),
    ],
)
def test_where_the_rule_still_decides(root, name, args, answer):
    assert not passes(root, name, args, answer)


def test_eval_says_that_any_numbers_pass(root, cli):
    said = cli("eval", "--suite", root, "my.or_nil", str(EQUAL_ROWS)).output
    assert "any finite numbers pass" in said
