import ast
import json

import pytest

from mathspec.runs.selftest.mutations import mutants_of, mutated

# The draws never go below 1, nor their variations below -10, so the cases have a blind spot that the domain does not.
SPEC = """
mathspec: 1
title: Small
prefix: small
domains:
  number:
    type: float
    says: A number up to 100 in size.
    core: abs(value) <= 100
    draws: ["uniform(1, 100)"]
operations:
  third:
    summary: A third of a number's size.
    params: {x: number}
    returns: float
    gives: abs(x) / 3
    tolerance: {roundings: ROUNDINGS, of: abs(result), why: One division.}
    examples: [{args: [3], result: 1}]
"""
PURE = """\
def third(x):
    size = 0 - x if x < -50 else abs(max(x, -60))
    while size > 1000:
        pass
    return size / 3


def unused():
    return 1.5
"""
TEXTBOOK = 'ports = {"reciprocal": {"small.third": lambda x: abs(x) * (1 / DIVISOR)}}'
FAULTS = """
from mathspec.judging.diagnosis.catalogue import Fault

faults = [Fault("quarter", "small.*", "it took a quarter", lambda right, x: abs(x) / 4), MORE]
"""


@pytest.fixture
def selftest(cli, tmp_path):
    """Run selftest on the small suite with these files in conformance/, and give the result and its JSON."""

    def run(files, *words, roundings="4"):
        written = {f"conformance/{name}": text for name, text in files.items()}
        written |= {"spec/small.yaml": SPEC.replace("ROUNDINGS", roundings), "mathspec.toml": "timeout = 2"}
        for name, text in written.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        report = tmp_path / "score.json"
        where = ("--suite", tmp_path, "--config", tmp_path / "mathspec.toml", "--json", report)
        result = cli("selftest", *where, "--jobs", 1, *words)
        return result, json.loads(report.read_text()) if report.exists() else None

    return run


def test_each_kind_of_mutation_is_made_and_changes_only_its_own_place():
    source = "def f(a: int = 0, b=None):\n    if a < b:\n        raise ValueError(1 + 2)\n    return min(-a, 0.5 * b)"
    mutants = mutants_of("f.py", source)
    assert [(m.line, m.kind, m.before, m.after) for m in mutants] == [
        (1, "constant", "0", "1"),
        (1, "constant", "0", "-1"),
        (2, "comparison", "a < b", "a <= b"),
        (2, "comparison", "a < b", "a > b"),
        (2, "branch", "a < b", "False"),
        (2, "branch", "a < b", "True"),
        (4, "operator", "min(-a, 0.5 * b)", "max(-a, 0.5 * b)"),
        (4, "operator", "-a", "a"),
        (4, "operator", "0.5 * b", "0.5 / b"),
        (4, "constant", "0.5", "1.5"),
        (4, "constant", "0.5", "0.5005"),
    ]
    original = ast.unparse(ast.parse(source))
    for mutant in mutants:
        assert ast.unparse(mutated(source, mutant)) == original.replace(mutant.before, mutant.after, 1)


@pytest.mark.long
def test_mutants_are_classed_and_a_blind_spot_falls_short(selftest):
    result, score = selftest({"backends/pure/__init__.py": PURE}, "--part", "mutants")
    mutants = {(m["line"], m["before"], m["after"]): m for m in score["mutants"]["mutants"]}
    assert mutants[5, "size / 3", "size * 3"]["outcome"] == "core"
    assert mutants[5, "size / 3", "size * 3"]["evidence"] == "small.third"
    assert mutants[3, "size > 1000", "True"]["outcome"] == "core"
    assert "hangs" in mutants[3, "size > 1000", "True"]["evidence"]
    assert mutants[2, "x < -50", "x <= -50"]["outcome"] == "same"
    assert mutants[9, "1.5", "2.5"]["outcome"] == "unreached"
    missed = {key for key, mutant in mutants.items() if mutant["outcome"] == "missed"}
    assert missed == {(2, "0 - x", "0 + x"), (2, "x < -50", "False"), (2, "0", "1"), (2, "0", "-1")}
    assert result.exit_code == 1
    assert "__init__.py:2  0 - x  ->  0 + x" in result.stdout
    assert "Falls short: fewer than 98%" in result.stdout


def test_a_difference_within_the_tolerance_is_not_a_miss(selftest):
    pure = "def third(x):\n    return abs(x) / 3 if x > 50 else abs(x) * (1 / 3)"
    _, score = selftest({"backends/pure/__init__.py": pure}, "--part", "mutants")
    branches = [m for m in score["mutants"]["mutants"] if m["kind"] == "branch"]
    assert [m["outcome"] for m in branches] == ["allowed", "allowed"]
    assert branches[0]["evidence"].startswith("small.third(")


@pytest.mark.parametrize(
    ("pure", "says"),
    [
        ("def third(x):\n    return x / 4", "fails small.third at core as it is"),
        ("import no_such_module", "cannot be imported"),
        ("def third(x:", "cannot be read as Python"),
    ],
)
def test_a_backend_that_is_already_wrong_is_refused(selftest, pure, says):
    result, score = selftest({"backends/pure/__init__.py": pure}, "--part", "mutants")
    assert (result.exit_code, score) == (2, None)
    assert says in result.stderr


@pytest.mark.parametrize(
    ("roundings", "divisor", "shortfalls"),
    [
        ("4", "3", []),
        ("4000", "3", ["a tolerance is too loose"]),
        ("4000, slack: Some hardware divides roughly", "3", []),
        ("4", "3.000001", ["a sound implementation fails"]),
    ],
)
def test_slack(selftest, roundings, divisor, shortfalls):
    files = {"textbook/__init__.py": TEXTBOOK.replace("DIVISOR", divisor)}
    result, score = selftest(files, roundings=roundings)
    assert (result.exit_code, score["shortfalls"]) == (int(bool(shortfalls)), shortfalls)
    assert (score["faults"], score["mutants"]) == (None, None)
    assert "not measured: the suite has no catalogue in conformance/faults" in result.stdout
    if (roundings, divisor) == ("4", "3"):
        [entry] = score["slack"]["operations"]
        assert (entry["worst"], entry["worst_by"]) == (0.5, "reciprocal")  # one float, of the two allowed


@pytest.mark.parametrize(
    ("glob", "divisor", "status"),
    [("small.*", "3.000001", 0), ("small.*", "4", 1), ("other.*", "3.000001", 1)],
)
def test_a_textbook_formula_that_is_listed_may_be_imprecise_and_no_worse(selftest, glob, divisor, status):
    listed = f"\nloses_digits = {{'{glob}': 'a rough divisor'}}"
    result, score = selftest({"textbook/__init__.py": TEXTBOOK.replace("DIVISOR", divisor) + listed})
    assert (result.exit_code, len(score["slack"]["accused"])) == (status, status)
    assert score["slack"]["imprecise"] == ({} if status else {"small.third": "a rough divisor"})


@pytest.mark.parametrize(("roundings", "status"), [("16", 0), ("200", 1)])
def test_a_correctly_rounded_answer_counts_as_half_a_rounding_off(selftest, roundings, status):
    files = {"textbook/__init__.py": 'ports = {"divided": {"small.third": lambda x: abs(x) / 3}}'}
    assert selftest(files, roundings=roundings)[0].exit_code == status


@pytest.mark.parametrize(
    ("more", "status", "counts"),
    [
        ("", 0, [1, 1, 1]),
        (
            'Fault("sign", "small.*", "it kept the sign", lambda right, x: x / 3 if x < -50 else right(x))',
            1,
            [2, 1, 1],
        ),
    ],
)
def test_every_catalogued_fault_must_be_caught(selftest, more, status, counts):
    result, score = selftest({"faults/__init__.py": FAULTS.replace("MORE", more)}, "--part", "faults")
    assert result.exit_code == status
    assert [score["faults"][name] for name in ("planted", "caught", "named")] == counts
    assert ("missed: sign in small.third" in result.stdout) == bool(status)


@pytest.mark.parametrize("words", [(), ("--part", "mutants")])
def test_measuring_nothing_is_never_a_pass(selftest, words):
    result, _ = selftest({}, *words)
    assert result.exit_code == 2
    assert "the suite has no package conformance/backends/pure to mutate" in result.stdout


@pytest.mark.long
def test_the_bundled_suite_catches_every_mutant_of_one_operation(cli, tmp_path):
    words = ("--part", "mutants", "--op", "tecs.vec2.rotate", "--jobs", 1, "--json", tmp_path / "score.json")
    assert cli("selftest", *words).exit_code == 0
    mutants = json.loads((tmp_path / "score.json").read_text())["mutants"]["mutants"]
    assert len(mutants) >= 6
    assert {(mutant["file"], mutant["outcome"]) for mutant in mutants} == {("tecs/vec2.py", "core")}
