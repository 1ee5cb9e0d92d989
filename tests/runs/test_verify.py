"""Recordings as people really save them, and as they go wrong."""

import gzip

import pytest
from verdicts import run_json, write_recording

CLEAN = """\
{"mathspec": 1, "name": "my port"}
{"op": "tecs.vec2.add", "args": [1, 2, 3, 4], "result": [4, 6]}
{"op": "tecs.vec2.length", "args": [3, 4], "result": "nan"}
{"op": "fx2d.FxInfinityd", "args": [], "result": "inf"}
{"op": "fx2d.FxArray.i32.at", "args": [[7, 8], 1], "result": 8}
{"op": "moud.math.bezier.number", "args": [[], 0.5], "result": null}
"""
ADD = {"op": "tecs.vec2.add", "args": [1, 2, 3, 4], "result": [4, 6]}
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf-and-blank-lines": CLEAN.replace("\n", "\r\n \r\n").encode(),
    "powershell": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "gzip": gzip.compress(CLEAN.encode()),
    "no-last-newline": CLEAN.rstrip().encode(),
    "python": CLEAN.replace('"nan"', "NaN").replace('"inf"', "Infinity").encode(),
    "c": CLEAN.replace('"nan"', "-nan").replace('"inf"', "inf").encode(),
    "javascript": CLEAN.replace('"nan"', "null").replace('"inf"', "null").encode(),
    "lua": CLEAN.replace("[]", "{}").replace(', "result": null', "").encode(),
    "floats-for-integers": CLEAN.replace(
        '[[7, 8], 1], "result": 8', '[[7.0, 8.0], 1.0], "result": 8.0'
    ).encode(),
    "other-keys": CLEAN.replace('"op"', '"frame": 12, "op"').encode(),
}


def outcome(report):
    return {
        op: (found["status"], found["cases"], found["skipped"]) for op, found in report["operations"].items()
    }


@pytest.mark.parametrize("how", [*SAVED, "standard-input"])
def test_a_recording_reads_the_same_however_it_was_saved(cli, tmp_path, how):
    (path := tmp_path / "calls.jsonl").write_bytes(SAVED.get(how, b""))
    source, piped = (path, None) if how in SAVED else ("-", CLEAN)
    result, report = run_json(cli, tmp_path, "verify", source, input=piped)
    assert (result.exit_code, report["name"]) == (1, "my port")
    assert outcome(report) == {
        "tecs.vec2.add": ("pass", 1, 0),
        "tecs.vec2.length": ("fail", 1, 0),
        "fx2d.FxInfinityd": ("pass", 1, 0),
        "fx2d.FxArray.i32.at": ("pass", 1, 0),
        "moud.math.bezier.number": ("pass", 1, 0),
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"op": "tecs.vec2.add", "args": [1, 2, 3', "cut off"),
        ('{"op": "tecs.vec2.normalise", "args": [3, 4]}', "did you mean `tecs.vec2.normalize`?"),
        ('{"op": "tecs.vec2.add", "args": [1, 2, 3]}', "an array of 4 arguments (ax, ay, bx, by)"),
        ('{"op": "tecs.vec2.length", "args": [1, "two"]}', "argument `y`: expected a number"),
        ('{"op": "fx2d.FxShape.area", "args": [{"kind": "oval"}]}', '"kind" is one of default, circle'),
        ('{"op": "fx2d.FxArray.i32.min", "args": [[' + "1," * 10_000 + "1]]}", "at most 10000 items"),
        ('{"args": [1, 2]}', 'no "op"'),
        ("[1, 2]", "one object a line"),
        ('{"mathspec": 2}', "upgrade mathspec"),
        ('{"mathspec": 1, "precision": "half"}', '"f32" or "f64"'),
        ('{"mathspec": 1, "allow": 3}', "`allow` maps operation ids"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_and_the_others_are_still_judged(cli, tmp_path, line, cause):
    path = write_recording(tmp_path / "calls.jsonl", [ADD])
    path.write_text(path.read_text() + line)
    result, report = run_json(cli, tmp_path, "verify", path)
    assert result.exit_code == 2
    assert outcome(report)["tecs.vec2.add"] == ("pass", 1, 0)
    [error] = report["input_errors"]
    assert "calls.jsonl:2: " in error
    assert cause in error


def test_a_run_that_judges_nothing_never_passes(cli, tmp_path):
    outside = {"op": "tecs.vec2.length", "args": [3e200, 4e200], "result": 0}
    result, report = run_json(cli, tmp_path, "verify", write_recording(tmp_path / "far.jsonl", [outside]))
    assert (result.exit_code, outcome(report)) == (2, {"tecs.vec2.length": ("unsupported", 0, 1)})
    assert "in the header" not in result.stdout
    assert cli("verify", write_recording(tmp_path / "empty.jsonl", [])).exit_code == 2
    assert cli("verify", tmp_path / "absent.jsonl").exit_code == 2


def test_each_header_sets_the_precision_of_the_lines_after_it(cli, tmp_path):
    call = {"op": "tecs.vec2.length", "args": [1, 1], "result": 1.4142135}
    path = write_recording(
        tmp_path / "joined.jsonl", [{"mathspec": 1, "precision": "f32"}, call, {"mathspec": 1}, call]
    )
    _, report = run_json(cli, tmp_path, "verify", path)
    assert [failure["place"] for failure in report["operations"]["tecs.vec2.length"]["failures"]] == [
        f"{path}:4"
    ]


def test_a_long_recording_is_counted_whole_by_several_workers(cli, tmp_path):
    lines = [ADD | {"result": [4, 7]} if index % 1000 == 999 else ADD for index in range(12_000)]
    _, report = run_json(
        cli, tmp_path, "verify", write_recording(tmp_path / "long.jsonl", lines), "--jobs", 2
    )
    found = report["operations"]["tecs.vec2.add"]
    assert (found["cases"], found["failed"], len(found["failures"])) == (12_000, 12, 5)


def test_the_documented_basis_leaves_out_observed_rules(cli, tmp_path):
    zeroes = [{"op": "moud.vec3.unit", "args": [[0, 0, 0]], "result": ["nan"] * 3}]
    zeroes += [{"op": "tecs.vec2.normalize", "args": [0, 0], "result": ["nan"] * 2}]
    path = write_recording(tmp_path / "zeroes.jsonl", zeroes)
    _, report = run_json(cli, tmp_path, "verify", path, "--basis", "documented")
    assert outcome(report) == {"tecs.vec2.normalize": ("fail", 1, 0), "moud.vec3.unit": ("unsupported", 0, 1)}


def test_skipped_calls_are_explained(cli, tmp_path):
    in_f32 = {"op": "moud.quat.inverse", "args": [[0, 0.70710677, 0, 0.70710677]], "result": [0, 0, 0, 1]}
    exact = {"op": "moud.quat.inverse", "args": [[0, 0, 0, 1]], "result": [0, 0, 0, 1]}
    result = cli("verify", write_recording(tmp_path / "calls.jsonl", [exact, in_f32, in_f32]))
    assert "calls.jsonl:2. `q`: A quaternion" in result.stdout
    assert 'put "precision": "f32" in the header' in result.stdout
    assert "only 1 of its 3 calls could be judged" in result.stdout
