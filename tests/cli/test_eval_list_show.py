import json
import os
import subprocess
import sys

import pytest

import mathspec
from mathspec.arithmetic.syntax import Expression
from mathspec.cli.list_command import table
from mathspec.spec.description.folding import folded
from mathspec.spec.suite import open_suite


def evaluated(cli, *words):
    result = cli("eval", *words, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    "words", [["3", "-4"], ["[3, -4]"], ["3,", "-4e0"], ["+3", "-.4e1"], ["--level=core", "3", "-4"]]
)
def test_eval_reads_arguments_in_every_form(cli, words):
    found = evaluated(cli, "tecs.vec2.normalize", *words)
    assert found["args"] == [3, -4]
    assert found["exact"] == ["0.6", "-0.8"]
    (answer,) = found["answers"]
    assert answer["result"] == [0.6, -0.8]
    assert 0.6 - 1e-14 < answer["low"][0] < 0.6 < answer["high"][0] < 0.6 + 1e-14


def test_eval_gives_more_digits_than_a_float_has(cli):
    text = cli("eval", "tecs.vec2.length", 1, 1).stdout
    assert "exact   1.41421356237309504880168872421\n" in text
    assert "rounded 1.4142135623730951\n" in text
    assert "  low " in text and "  high " in text and "rule    definition: " in text


def test_eval_rounds_arguments_and_answer_to_f32(cli):
    found = evaluated(cli, "tecs.vec2.length", 0.1, 0, "--precision", "f32")
    assert found["args"][0] == found["answers"][0]["result"] == 0.10000000149011612
    assert found["exact"] == "0.100000001490116119384765625"


def test_eval_shows_a_rule_that_dictates_the_answer(cli):
    text = cli("eval", "tecs.vec2.normalize", 0, "-0.0").stdout
    assert "normalize(0, -0.0)" in text and "[0, 0] (no tolerance)" in text and "zero-vector" in text


def test_eval_says_when_a_call_is_open_or_outside(cli):
    assert evaluated(cli, "tecs.vec2.length", "-inf", 1)["status"] == "open"
    assert "any answer passes" in cli("eval", "tecs.vec2.length", "nan", 1).stdout
    text = cli("eval", "tecs.vec2.length", 1e30, 1).stdout
    assert "outside the core domain" in text and "1e-4 to 1e6" in text
    assert evaluated(cli, "tecs.vec2.length", 1e30, 1, "--level", "strict")["answers"][0]["result"] == 1e30


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["tecs.vec2.lenght", 1, 1], "did you mean `tecs.vec2.length`"),
        (["tecs.vec2.length", 1], "2 arguments (x, y)"),
        (["tecs.vec2.length", 1, '"a"'], "argument `y`: expected a number"),
        (["tecs.vec2.length", "[1, 2"], "cut off"),
        (["tecs.vec2.length", 1, 2, "--levle"], "--levle"),
    ],
)
def test_eval_refuses_a_bad_call(cli, words, cause):
    result = cli("eval", *words)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_lone_array_is_the_one_argument_where_it_cannot_be_all_of_them(cli):
    for word in ("[2, -3, 6]", "[[2, -3, 6]]"):
        assert evaluated(cli, "moud.vec3.magnitude", word)["exact"] == "7"


def test_eval_gives_alternatives_errors_and_claims(cli):
    answers = evaluated(cli, "moud.quat.identity")["answers"]
    assert [answer["result"] for answer in answers] == [[0, 0, 0, 1], [0, 0, 0, -1]]
    assert "answer  error out_of_range" in cli("eval", "fx2d.FxArray.f32.at", "[1]", 1).stdout
    opposite = evaluated(cli, "moud.quat.fromTo", "[1, 0, 0]", "[-1, 0, 0]")
    assert opposite["exact"] is None and "length(answer), is 1" in opposite["claims"][0]


def test_list_prints_one_id_a_line(cli):
    assert cli("list", "--op", "tecs.vec2.length*").stdout == "tecs.vec2.length\ntecs.vec2.lengthSquared\n"


def test_the_table_fits_the_terminal():
    lines = table(open_suite().spec.select(["tecs.*"]), 80)
    assert len(lines) == 19 and max(map(len, lines)) == 80
    assert lines[1].split()[:2] == ["tecs.vec2.add", "f64"]


def test_list_is_quiet_when_its_reader_has_gone():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, "-m", "mathspec", "list"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


def test_show_prints_the_entry(cli):
    text = cli("show", "tecs.vec2.moveTowards").stdout
    for fact in (
        "When maxDistance <= 0",
        "Within 12 * u * ",
        "arrives (documented, ",
        "chase",
        "gives [1.2, 1.6]",
        "1.2000000000000002",
    ):
        assert fact in text


@pytest.mark.long
def test_every_entry_names_all_its_rules_and_properties():
    for operation in open_suite().spec.operations.values():
        text = mathspec.describe(operation.id)
        assert all(f"\n  {name} (" in text for name in [*operation.rules, *operation.properties])
        assert "Expression(" not in text


@pytest.mark.parametrize("words", [["list"], ["show", "a.b"], ["eval", "a.b", 1]])
def test_each_takes_a_suite(cli, tmp_path, words):
    result = cli(*words, "--suite", tmp_path)
    assert result.exit_code == 2 and "not a suite" in result.stderr


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("atan2(--1 * y, x * 1)", "atan2(y, x)"),
        ("-b if true and dot(a, b) < 0 else b", "-b if dot(a, b) < 0 else b"),
        ("x < 0 or (false and y > 0)", "x < 0"),
        ("-1 * (a + b) if true else c", "-(a + b)"),
        ("0.1 * x if flag else   1e-6", "0.1 * x if flag else   1e-6"),
    ],
)
def test_what_a_template_leaves_in_an_expression_is_not_shown(written, shown):
    assert folded(Expression(written, "")) == shown
