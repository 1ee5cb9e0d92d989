"""Functions, matrix products, plain values and YAML forms, wherever a spec may use them."""

import csv
import json
import math
from pathlib import Path

import numpy as np
import pytest
from small_suite import write_suite

from mathspec import MathspecError, Vec, evaluate
from mathspec.arithmetic import draws, exact, functions
from mathspec.spec.yamlfile import read_yaml

DERIVED = Path(__file__).parents[1] / "derived"
DOUBLE = "    gives: 2 * x\n    tolerance: exact\n"


@pytest.mark.parametrize(
    ("name", "args", "right"),
    [
        *((name, [0.3], getattr(math, name)(0.3)) for name in ("tan", "asin", "acos", "atan", "exp", "log")),
        ("pow", [2.0, 0.5], math.sqrt(2)),
        ("pow", [-2.0, 3.0], -8),
        *(("ceil", [x], whole) for x, whole in ((1.25, 2), (-1.25, -1), (3.0, 3))),
        *(("round", [x], whole) for x, whole in ((2.5, 3), (-2.5, -3), (0.49999999999999994, 0))),
    ],
)
def test_a_function_agrees_in_every_kind_of_number(name, args, right):
    found = [
        functions.for_claims("f64")[name](*args),
        functions.for_columns("f64")[name](*(np.array([x]) for x in args))[0],
        draws.for_draws("f64", None, None)[name](*args),
        float(exact.functions("f64")[name](*map(exact.lift, args))),
    ]
    assert found == pytest.approx([right] * 4, rel=1e-15, abs=0)


def test_matrix_products():
    m, v = Vec([Vec([1, 2, 3]), Vec([4, 5, 6])]), Vec([1, 0, 2])
    assert (m @ v, Vec([1, 1]) @ m, v @ v) == ((7, 16), (5, 7, 9), 5)
    assert m @ functions.for_floats("f64")["transpose"](m) == ((14, 32), (32, 77))
    with pytest.raises(ValueError, match="3 columns by 2 rows"):
        m @ m


def test_a_result_that_is_not_real_is_an_error(tmp_path):
    write_suite(tmp_path, "gives: 2 * x", "gives: acos(x)")
    with pytest.raises(MathspecError, match=r"toy.yaml:\d+: in `acos\(x\)`: the result is not a real number"):
        evaluate("toy.double", [2], suite=tmp_path)


def test_a_suites_own_names_win(tmp_path):
    own = """\
    gives: "[round(x), exp(x)]"
    tolerance: auto
types: {angle: [float, float]}
tolerances: {auto: {plus: 1, why: Mine.}}
functions:
  round: {says: Mine., params: [x], gives: x + 100}
  exp: {says: Mine., reference: toy.halve}
"""
    write_suite(tmp_path, "    returns: float\n" + DOUBLE, "    returns: angle\n" + own)
    (answer,) = evaluate("toy.double", [4], suite=tmp_path).answers
    assert (answer.result, answer.high) == ([104, 2], [105, 3])


def test_limits_and_rules_call_a_reference_that_returns_plain_values(tmp_path):
    calls = """\
    gives: sum(split(x).parts * 2)
    limits: {says: Small parts., core: length(split(x).parts) < 5}
functions:
  split: {says: Two halves., reference: toy.split, fields: [parts]}
"""
    reference = """\
from mpmath import mp
halve = abs
def split(x):
    assert isinstance(x, mp.mpf)
    return {"parts": [x / 2, x / 2]}
"""
    write_suite(tmp_path, DOUBLE, calls, reference)
    assert evaluate("toy.double", [3], suite=tmp_path).answers[0].result == 6
    assert evaluate("toy.double", [30], suite=tmp_path).status == "outside"


def test_merged_lists_and_based_integers(tmp_path):
    (path := tmp_path / "a.yaml").write_text(
        "a: &a {x: 0x10, y: 012}\nb: &b {y: 2, z: -0o17, w: 0}\nc: {<<: [*a, *b], w: '0x10'}\n"
    )
    assert read_yaml(path)["c"] == {"x": 16, "y": 12, "z": -15, "w": "0x10"}
    path.write_text("a: {<<: [1]}\n")
    with pytest.raises(MathspecError, match=r"a.yaml:1: `<<` merges a mapping"):
        read_yaml(path)


def test_show_and_eval_explain_auto(cli):
    told = " ".join(cli("eval", "--suite", DERIVED, "d.heading", 3, 0).stdout.split())
    assert "16 * u * S, with S = [6, 3.14]. S is derived" in told
    assert "Each number at [1] may also be whole turns away" in told
    told = " ".join(cli("show", "--suite", DERIVED, "d.widened").stdout.split())
    assert "32 * u * (S + 2) + 8 * u" in told
    assert "S is derived" in told


def test_exported_vectors_mark_angles(cli, tmp_path):
    formats = "--format", "jsonl", "--format", "csv", "--format", "c"
    chosen = "--op", "d.heading", "--level", "core", "--precision", "f64", "--count", 3, "--jobs", 1
    assert cli("generate", "--suite", DERIVED, "--out", tmp_path, *formats, *chosen).exit_code == 0
    jsonl, table, header = (
        (tmp_path / f"core/f64/d.heading.{end}").read_text() for end in ("jsonl", "csv", "h")
    )
    assert [ends[2:] for ends in json.loads(jsonl.splitlines()[1])["bounds"]] == [[], [math.tau]]
    assert {row["angles"] for row in csv.DictReader(table.splitlines())} == {"[1]"}
    assert '"[#,@]"' in header


@pytest.mark.parametrize(
    ("written", "warns"),
    [
        ("gives: 2 * x\n    tolerance: {plus: 30, why: Wide.}", True),
        ("gives: x - 50\n    inputs: {close: {set: {x: near(50)}, weight: 9}}", False),
        ("gives: 1 / (3 * x - 1)\n    inputs: {close: {set: {x: near(1 / 3)}}}", True),
    ],
    ids=["written", "cancelling", "pole"],
)
def test_validate_warns_where_zero_passes(cli, tmp_path, written, warns):
    write_suite(tmp_path, DOUBLE, f"    {written}\n")
    chosen = "--op", "toy.double", "--level", "core", "--precision", "f64", "--jobs", 1
    told = cli("validate", "--suite", tmp_path, *chosen)
    assert (told.exit_code, "so wide that zero passes" in told.stdout) == (0, warns)


def test_validate_notes_what_cannot_run_on_columns(cli, tmp_path):
    write_suite(
        tmp_path,
        reference="from mpmath import mp\ndef halve(y):\n    return mp.ldexp(mp.erfc(0) * mp.matrix([y])[0], -1)\n",
    )
    told = cli("validate", "--suite", tmp_path, "--level", "core", "--precision", "f64", "--jobs", 1).stdout
    assert "note: toy.halve cannot run on columns" in told
    assert "toy.double" not in told
