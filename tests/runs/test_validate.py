"""Each fault that `validate` looks for, planted in a small suite."""

import pytest

from mathspec.runs.validating import validate
from mathspec.spec.suite import open_suite

SPEC = """\
mathspec: 1
prefix: lib
domains:
  size: {type: float, says: A size., core: -1 <= value <= 100, draws: ["uniform(0, 100)"]}
operations:
  root:
    summary: The square root.
    params: {x: size}
    returns: float
    tolerance: {roundings: 2, of: result, why: One step.}
    rules:
      negative: {says: Nothing is promised., basis: open, when: x < 0}
      one: {says: One stays one., basis: documented, when: x == 1, exactly: 1}
      range: {says: It is small., basis: documented, within: [0, 10]}
      squares:
        says: Its square is x.
        basis: documented
        holds: [{what: the square, value: answer * answer, equals: x, tolerance: {roundings: 8, of: x, why: Few.}}]
    inputs:
      plain: {set: {x: "uniform(0, 2)"}, weight: 20}
      one: {set: {x: 1}}
    properties:
      doubles:
        says: Four times the number has twice the root.
        when: x < 25
        steps: {small: root(x), large: root(4 * x)}
        holds: [{what: the larger root, value: large, equals: 2 * small}]
    examples:
      - {args: [2], result: 1.4142135623730951, exact: true}
      - {args: [3], result: 1.732, within: 0.001}
      - {args: [-1], open: true}
  share:
    summary: A random share of x.
    params: {x: size}
    returns: float
    tolerance: exact
    rules:
      support: {says: It is from 0 to x., basis: documented, free: true, within: ["min(0, x)", "max(0, x)"]}
    random:
      says: It is uniform.
      basis: documented
      samples: [[2]]
      uniform: [{what: the share, value: answer / x}]
"""
REFERENCE = """\
from mpmath import mp
def root(x):
    return mp.sqrt(x)
def share(x, draw):
    return x * draw()
"""


def suite_with(folder, *edit):
    assert not edit or (SPEC + REFERENCE).count(edit[0]) == 1
    for name, text in {"spec/lib.yaml": SPEC, "reference/lib.py": REFERENCE}.items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text.replace(*edit) if edit else text)
    return open_suite(folder)


def test_a_sound_suite_is_valid_everywhere(cli, tmp_path):
    suite_with(tmp_path)
    result = cli("validate", "--suite", tmp_path, "--jobs", 1)
    assert result.exit_code == 0
    assert result.stdout == (
        "Valid. Problems: 0, warnings: 0. Operations: 2, rules: 5, properties: 1, examples: 3, cases: 5,220.\n"
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (
            "1.4142135623730951, exact: true",
            "1.5",
            29,
            "gives 1.5, but the reference gives 1.4142135623730951",
        ),
        ("1.4142135623730951", "1.414213562373095", 29, "`exact` asks for the very bits"),
        ("within: 0.001", "within: 0.00001", 30, "not within 1e-05"),
        ("[3], result: 1.732", "[400], result: 20", 30, "outside the domain"),
        (
            "[3], result: 1.732, within: 0.001",
            "[4], open: true",
            30,
            "marked `open`, but root(4) must give 2",
        ),
        ("[3], result: 1.732", "[-0.5], result: 0", 30, "`negative` leaves root(-0.5) open"),
        ("[3], result: 1.732, within: 0.001", "[4], error: out_of_range", 30, "gives the error out_of_range"),
        ("exactly: 1", "exactly: 2", 13, "root(1) gives exactly 2, but the reference gives 1"),
        (
            "mp.sqrt(x)",
            "mp.sqrt(x) * (x - 1) / (x - 1)",
            13,
            "the reference fails there with ZeroDivisionError",
        ),
        ("within: [0, 10]", "within: [0, 9]", 14, "the reference breaks the rule `range`: it gives 9."),
        ("equals: x,", "equals: x if x < 50 else 0,", 18, "the square is"),
        ("equals: 2 * small", "equals: 3 * small", 27, "breaks the property `doubles` in 31 of 32 trials"),
        ("root(4 * x)", "root(-x)", 27, "a step is a call that `negative` leaves open"),
        ("when: x < 25", "when: x > 500", 27, "the property `doubles` is never tried"),
        ("x * draw()", "x * draw() ** 2", 32, "lacks the stated distribution"),
        ("samples: [[2]]", "samples: [[2], [2000]]", 32, "the sample share(2000) is open or outside"),
        ("mp.sqrt(x)", "mp.sqrt(x) if x < 90 else [][0]", 6, "lib.py:3: IndexError"),
    ],
)
def test_a_planted_fault_is_told_with_its_line(tmp_path, old, new, line, cause):
    suite = suite_with(tmp_path, old, new)
    found = validate(suite, ["lib.share" if line == 32 else "lib.root"], ["strict"], ["f64"])
    told = [problem for problem in found.problems if cause in problem.cause]
    assert [problem.where for problem in told] == [f"{tmp_path / 'spec' / 'lib.yaml'}:{line}"], found


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("when: x == 1,", "when: x == 77,", "no default case exercises the rule `one`"),
        (
            "when: x == 1,",
            "when: x == 1, near: abs(x - 1) < 1e-9,",
            "no default case exercises the rule `one`",
        ),
        (
            "when: x == 1,",
            "level: core, when: x == 1 and strict,",
            "no default case exercises the rule `one`",
        ),
        ("      - {args: [-1], open: true}\n", "", "no example shows the open rule `negative`"),
    ],
)
def test_a_rule_that_never_binds_fails_the_command(cli, tmp_path, old, new, cause):
    suite_with(tmp_path, old, new)
    whole = cli("validate", "--suite", tmp_path, "--op", "lib.root")
    assert (whole.exit_code, whole.output.count(cause)) == (1, 1)
    narrowed = cli("validate", "--suite", tmp_path, "--op", "lib.root", "--level", "core")
    assert (narrowed.exit_code, f"warning: lib.root: {cause}" in narrowed.output) == (0, True)


@pytest.mark.long
def test_a_fault_in_one_precision_names_it(tmp_path):
    suite = suite_with(tmp_path, "tolerance: {roundings: 8, of: x,", "tolerance: {plus: 1e-12,")
    assert not validate(suite, ["lib.root"], ["core"], ["f64"]).problems
    assert validate(suite, ["lib.root"], ["core"]).problems[-1].cause.endswith("(at core, in f32)")


def test_few_distinct_cases_are_a_warning_in_a_users_suite(tmp_path):
    found = validate(
        suite_with(tmp_path, "uniform(0, 100)", "integer(1, 9)"), ["lib.share"], ["core"], ["f64"]
    )
    assert not found.problems
    assert [warning.cause[:25] for warning in found.warnings] == ["only 69 of 580 default ca"]


def test_few_distinct_cases_are_a_problem_in_the_bundled_suite(tmp_path, monkeypatch):
    monkeypatch.setattr("mathspec.spec.suite.Suite.is_bundled", True)
    suite = suite_with(tmp_path, "uniform(0, 100)", "integer(1, 9)")
    assert len(validate(suite, ["lib.share"], ["core"], ["f64"]).problems) == 1


def test_a_spec_that_does_not_load_is_bad_input(cli, tmp_path):
    suite_with(tmp_path, "when: x < 25", "when: y < 25")
    result = cli("validate", "--suite", tmp_path)
    assert result.exit_code == 2
    assert "lib.yaml:25: in `y < 25`: unknown name `y`" in result.stderr
