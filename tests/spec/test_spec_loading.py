import json
from pathlib import Path

import pytest
from small_suite import write_suite

from mathspec import MathspecError
from mathspec.spec.schema import json_schema
from mathspec.spec.suite import open_suite

ROOT = Path(__file__).parents[2]
BOMB = "".join(f"k{n}: &k{n} [{', '.join([f'*k{n - 1}' if n else '1'] * 9)}]\n" for n in range(12))


def test_the_traps_of_yaml_do_not_bite(tmp_path):
    halve = write_suite(tmp_path).spec.operation("toy.halve")
    assert [param.name for param in halve.params] == ["y"]
    assert halve.rules["no"].says == "on"
    assert halve.examples[0].args == [1e-6]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("tolerance: {", "tolerence: {", 14, "unknown key `tolerence`; did you mean `tolerance`?"),
        ("tolerance: exact", "tolerance: 1e-6", 28, "a tolerance is `exact`, a name"),
        ("roundings: 2", "rounding: 2", 14, "unknown key `rounding`; did you mean `roundings`?"),
        (", why: One step.", "", 14, "`why` is missing"),
        ("    returns: float\n", "    returns: float\n    returns: int\n", 14, "duplicate key `returns`"),
        ("abs(y) <", "abs(z) <", 19, "unknown name `z`"),
        ("abs(y) <", "uniform(0, 1) <", 19, "`uniform` is random"),
        ("basis: documented", "basis: guessed", 18, "'documented', 'observed' or 'open'"),
        ("{y: number}", "{y: numbr}", 12, "unknown domain `numbr`; did you mean `number`?"),
        ("{y: number}", "{y: number, z: number}", 10, "must take 2 arguments"),
        (
            "{x: number}",
            "{x: {domain: number, draw: z}, z: {domain: number, draw: x}}",
            23,
            "draws wait for each other: x, z",
        ),
        ("returns: float", "returns: real", 13, "unknown type `real`"),
        ("  halve:", "  third:", 10, "the reference function `third` is missing from reference/toy.py"),
        ("args: [1e-6]", "args: [1, 2]", 22, "an array of 1 arguments"),
        ("exactly: y / 2", "exactly: 0\n        raises: out_of_range", 17, "each stand alone"),
        ("exactly: y / 2", "free: true", 17, "nothing could fail"),
        ("Half a number.", "Half ${of}.", 11, "unknown variable ${of}"),
        ("Half a number.", "Half: a number.", 11, "not valid YAML"),
        ("    summary: Half", "\tsummary: Half", 11, "not tabs"),
        ("mathspec: 1", "mathspec: 2", 1, "upgrade mathspec"),
        ("    gives: 2 * x", "    like: triple", 27, "unknown template `triple`"),
        ("prefix: toy\n", f"prefix: toy\n{BOMB}", 8, "once aliases are expanded"),
        ("prefix: toy", "prefix: " + "[" * 50 + "]" * 50, 2, "nested more than 40 deep"),
        ("prefix: toy", "prefix: " + "[" * 100_000, 2, "nest"),
        ("prefix: toy", "prefix: &p [*p]", 2, "no anchor before it"),
        (
            "domains:",
            "functions:\n  f: {says: Loops., params: [n], gives: f(n)}\ndomains:",
            4,
            "calls itself",
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_is_reported_with_file_line_and_cause(tmp_path, old, new, line, cause):
    with pytest.raises(MathspecError) as fault:
        _ = write_suite(tmp_path, old, new).spec
    assert f"toy.yaml:{line}: " in str(fault.value)
    assert cause in str(fault.value)


def test_a_broken_reference_is_named_without_a_traceback(cli, tmp_path):
    write_suite(tmp_path, reference="def halve(y):\n    return y / 0\n")
    result = cli("eval", "--suite", tmp_path, "toy.halve", "3")
    assert result.exit_code == 2
    assert "toy.py:2: ZeroDivisionError" in result.stderr


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"---\n\n{text}\n\n...\n".encode(),
    ],
)
def test_a_spec_reads_the_same_however_it_was_saved(tmp_path, encode):
    clean, saved = write_suite(tmp_path / "a").spec, write_suite(tmp_path / "b", encode=encode).spec
    assert [op.fingerprint for op in saved.select()] == [op.fingerprint for op in clean.select()]


def test_the_schema_for_editors_is_current():
    assert json.loads((ROOT / "spec" / "schema.json").read_text()) == json_schema(), (
        "write mathspec.spec.schema.json_schema() to spec/schema.json"
    )


def test_every_rule_names_its_section_and_every_note_its_reason():
    spec = open_suite().spec
    manuals = spec.select(having=())
    assert [(op.id, name) for op in manuals for name, rule in op.rules.items() if not rule.source] == []
    assert all(note.untestable or note.out_of_scope for page in spec.pages for note in page.notes)


def test_tecs_has_its_18_functions_each_with_the_manuals_example():
    operations = open_suite().spec.select(["tecs.*"])
    assert len(operations) == 18
    assert all(any(example.source == "Examples" for example in op.examples) for op in operations)


def test_a_reference_that_computes_in_floats_gets_a_warning(cli, tmp_path):
    write_suite(tmp_path, reference="from math import sqrt\n\ndef halve(y):\n    return y / sqrt(4)\n")
    assert (
        "imports `sqrt`, which computes in floats" in cli("validate", "--suite", tmp_path, "--jobs", 1).output
    )


def test_a_division_by_zero_in_an_expression_is_named(cli, tmp_path):
    write_suite(tmp_path, "gives: 2 * x", "gives: clamp(2 / x, -9, 9)")
    assert (
        "toy.yaml:27: in `clamp(2 / x, -9, 9)`: ZeroDivisionError"
        in cli("eval", "--suite", tmp_path, "toy.double", 0).stderr
    )
