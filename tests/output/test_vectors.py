import json
import random
from collections import Counter
from pathlib import Path

import pytest

from mathspec.output.vectors import writer

KINDS = Path(__file__).parents[1] / "every_kind"
ADD = ("--op", "tecs.vec2.add")
ONE_FILE = (*ADD, "--level", "core", "--precision", "f64", "--count", 5)
ALL_FORMATS = ("--format", "jsonl", "--format", "csv", "--format", "c")


def tree(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.fixture
def generate(cli, tmp_path):
    def run(*words, out=tmp_path, jobs=1):
        result = cli("generate", "--out", out, "--jobs", jobs, *words)
        assert result.exit_code == 0, result.output
        return result

    return run


@pytest.fixture
def kind(generate, tmp_path):
    """The header and the cases of one operation of the suite that has every kind of value."""

    def run(name, *words):
        generate("--suite", KINDS, "--op", f"odd.kinds.{name}", "--level", "core", "--count", 30, *words)
        header, *cases = lines(tmp_path / "core" / "f64" / f"odd.kinds.{name}.jsonl")
        return header, cases

    return run


def test_a_case_has_its_rule_answer_and_bounds(generate, tmp_path):
    generate("--op", "tecs.vec2.normalize", "--count", 20)
    assert sorted(tree(tmp_path)) == [
        f"{level}/{precision}/tecs.vec2.normalize.jsonl"
        for level in ("core", "strict")
        for precision in ("f32", "f64")
    ]
    header, *cases = lines(tmp_path / "core/f32/tecs.vec2.normalize.jsonl")
    stated = {"mathspec": 1, "format": "vectors", "level": "core", "precision": "f32", "seed": 0, "cases": 20}
    assert stated.items() <= header.items() and len(cases) == 20
    assert cases[0]["id"] == "tecs.vec2.normalize/core-f32-0-0"
    assert (cases[0]["args"], cases[0]["result"]) == ([3, 4], [0.6000000238418579, 0.800000011920929])
    (low, high), _ = cases[0]["bounds"]
    assert 0.59999 < low < 0.6 < high < 0.60001
    used = {name for case in cases for name in (case["rule"], *case.get("more_rules", ()))}
    assert used == set(header["rules"]["tecs.vec2.normalize"]) and len(used) > 1
    assert lines(tmp_path / "strict/f64/tecs.vec2.normalize.jsonl")[1]["bounds"] == [[0.6, 0.6], [0.8, 0.8]]


def test_a_native_f32_operation_has_one_precision(cli, generate, tmp_path):
    radius = ("--suite", KINDS, "--op", "*.radius", "--count", 3)
    generate(*radius)
    assert sorted(tree(tmp_path)) == [f"{level}/f32/odd.kinds.radius.jsonl" for level in ("core", "strict")]
    result = cli("generate", "--out", tmp_path, *radius, "--precision", "f64")
    assert result.exit_code == 2 and "natively f32" in result.stderr


@pytest.mark.parametrize("level", ["core", "strict"])
@pytest.mark.parametrize("chosen", [("--op", "tecs.*"), ("--suite", KINDS)], ids=["tecs", "kinds"])
def test_vectors_are_a_recording_that_passes(cli, generate, tmp_path, level, chosen):
    generate(*chosen, "--level", level, "--by-group", "--count", 25)
    files = sorted(tmp_path.rglob("*.jsonl"))
    result = cli("verify", *files, *chosen, "--level", level, "--jobs", 1, "--json", tmp_path / "report.json")
    assert result.exit_code == 0, result.output
    report = json.loads((tmp_path / "report.json").read_text())["operations"]
    assert len(files) == 2
    assert sum(entry["cases"] for entry in report.values()) == sum(lines(f)[0]["cases"] for f in files)


@pytest.mark.long
def test_bytes_do_not_depend_on_jobs_and_a_larger_count_extends_a_smaller(generate, tmp_path):
    many = (*ADD, "--level", "core", "--count", 2100, *ALL_FORMATS)
    generate(*many, out=tmp_path / "one")
    generate(*many, out=tmp_path / "two", jobs=2)
    written = tree(tmp_path / "one")
    assert written == tree(tmp_path / "two") and len(written) == 6
    assert not any(b"\r" in content for content in written.values())
    generate(*ONE_FILE, out=tmp_path / "few")
    generate(*ONE_FILE, "--seed", 7, out=tmp_path / "other")
    whole, few, other = (
        lines(tmp_path / n / "core/f64/tecs.vec2.add.jsonl") for n in ("one", "few", "other")
    )
    assert whole[1:6] == few[1:] and whole[0]["cases"] == 2100 == len({case["id"] for case in whole[1:]})
    assert other[0]["seed"] == 7 and other[-1]["args"] != few[-1]["args"]


def test_errors_nil_and_infinity(kind):
    _, cases = kind("at")
    errors = [case for case in cases if case["args"][1] >= len(case["args"][0])]
    assert errors and all(case["error"] == "out_of_range" and "bounds" not in case for case in errors)
    _, cases = kind("first")
    assert {(case["result"], case["bounds"]) for case in cases if not case["args"][0]} == {(None, None)}
    _, (case,) = kind("infinity")
    assert (case["result"], case["bounds"]) == ("inf", ["inf", "inf"])


def test_a_set_of_answers_has_alternatives(kind):
    case = kind("either")[1][0]
    x, y = case["args"][0]
    assert case["alternatives"] == [{"result": [-x, -y], "bounds": [[-x, -x], [-y, -y]]}]


def test_cases_beyond_plain_bounds_are_marked_and_counted(kind):
    header, cases = kind("unit.random")
    assert header["partial"] == 30
    assert all(case["partial"] == "random" and case["bounds"] == [0, 1] for case in cases)
    header, cases = kind("member")
    assert header["partial"] == 30 and all(c["partial"] == "claims" and "bounds" not in c for c in cases)
    assert kind("third")[0]["partial"] == 0


def test_a_sample_shows_every_rule_in_few_cases(generate, tmp_path):
    chosen = ("--op", "tecs.vec2.moveTowards", "--level", "strict", "--precision", "f64")
    generate(*chosen, out=tmp_path / "all")
    generate(*chosen, "--sample", 1, out=tmp_path / "few")
    whole, few = (lines(next((tmp_path / name).rglob("*.jsonl"))) for name in ("all", "few"))
    rules = whole[0]["rules"]["tecs.vec2.moveTowards"]
    assert few[0]["rules"] == whole[0]["rules"] and 1 < few[0]["cases"] <= 1 + len(rules)
    assert all(case in whole for case in few[1:])


@pytest.mark.parametrize(("skew", "status"), [(1, 0), (1.15, 1)])
def test_calls_have_enough_draws_to_show_a_skew(cli, generate, tmp_path, skew, status):
    generate("--suite", KINDS, "--op", "*.unit.random", "--op", "*.radius", "--calls-only", "--count", 5)
    assert sorted(tree(tmp_path)) == [
        "core/f32/odd.kinds.radius.calls.jsonl",
        "core/f64/odd.kinds.unit.random.calls.jsonl",
    ]
    header, *calls = lines(path := tmp_path / "core/f64/odd.kinds.unit.random.calls.jsonl")
    assert header["cases"] == 12_005 and Counter(tuple(call) for call in calls) == {
        ("id", "op", "args"): 12_005
    }
    draw = random.Random(0).random
    answered = [header, *(call | {"result": draw() ** skew} for call in calls)]
    path.write_text("\n".join(map(json.dumps, answered)))
    assert cli("verify", path, "--suite", KINDS, "--jobs", 1).exit_code == status


@pytest.mark.parametrize("ending", ["jsonl", "csv", "h"])
def test_only_an_untouched_file_of_ours_is_replaced(cli, generate, tmp_path, ending):
    generate(*ONE_FILE, *ALL_FORMATS)
    first, path = tree(tmp_path), tmp_path / f"core/f64/tecs.vec2.add.{ending}"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    (tmp_path / "core/f64/notes.txt").write_bytes(b"mine")
    generate(*ONE_FILE, *ALL_FORMATS)
    assert tree(tmp_path) == first | {"core/f64/notes.txt": b"mine"}
    for content, cause in (path.read_bytes() + b"more\n", "was changed"), (b"mine\n", "did not write"):
        path.write_bytes(content)
        before = tree(tmp_path)
        result = cli("generate", "--out", tmp_path, *ADD, "--count", 9, *ALL_FORMATS)
        assert result.exit_code == 2 and str(path) in result.stderr and cause in result.stderr
        assert tree(tmp_path) == before


def test_a_failure_midway_leaves_the_old_file(cli, generate, tmp_path, monkeypatch):
    generate(*ONE_FILE)
    before = tree(tmp_path)

    def full_disk(*_):
        yield b"half"
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writer.JsonLines, "file", full_disk)
    result = cli("generate", "--out", tmp_path, *ONE_FILE)
    assert result.exit_code == 2 and "tecs.vec2.add.jsonl: cannot be written: No space" in result.stderr
    assert tree(tmp_path) == before


def test_a_file_in_place_of_a_folder_is_reported(cli, tmp_path):
    (tmp_path / "core").write_text("mine")
    result = cli("generate", "--out", tmp_path, *ONE_FILE)
    assert result.exit_code == 2 and "cannot be written" in result.stderr
    assert tree(tmp_path) == {"core": b"mine"}
