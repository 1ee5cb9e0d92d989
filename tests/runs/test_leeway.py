"""Checking a fixed-point port: absolute allowances and limits on inputs, in runs and in golden vectors."""

import json
import math

import pytest
from verdicts import run_json, write_recording

import mathspec

STEP = 2.0**-16


def fixed(number):
    """16.16, which wraps round."""
    return ((round(number / STEP) + 2**31) % 2**32 - 2**31) * STEP


def port(error=0.0):
    return {
        "tecs.vec2.add": lambda ax, ay, bx, by: [
            fixed(fixed(ax) + fixed(bx)) + error,
            fixed(fixed(ay) + fixed(by)),
        ],
        "tecs.vec2.length": lambda x, y: fixed(math.hypot(fixed(x), fixed(y))),
    }


def test_a_fixed_point_port_needs_both_and_a_real_error_still_fails():
    leeway = {"allow_absolute": {"tecs.*": 2 * STEP}, "max_input": 1000}
    assert not mathspec.check(port(), allow_absolute=leeway["allow_absolute"]).conforms
    assert not mathspec.check(port(), max_input=1000).conforms
    assert not mathspec.check(port(error=5 * STEP), **leeway).conforms
    report = mathspec.check(port(), **leeway)
    assert report.conforms and 0 < report.operations["tecs.vec2.add"].skipped < 400
    assert "with wider allowances, on inputs up to 1000 in size" in mathspec.summary(report)


def test_the_report_states_them_and_a_repeat_keeps_them(cli, tmp_path):
    calls = [[3, 4, 5.5], [3, 4, 5.05], [0.001, 0, 9], [300, 400, 9]]
    lines = [{"op": "tecs.vec2.length", "args": [x, y], "result": length} for x, y, length in calls]
    flags = ["--allow-absolute", "tecs.*=0.1", "--min-input", "0.01", "--max-input", "100"]
    _, report = run_json(cli, tmp_path, "verify", write_recording(tmp_path / "r.jsonl", lines), *flags)
    found = report["operations"]["tecs.vec2.length"]
    assert (found["cases"], found["failed"], found["skipped"], found["absolute_allowance"]) == (2, 1, 2, 0.1)
    assert report["input_limits"] == {"min_input": 0.01, "max_input": 100}
    assert (
        "--allow-absolute tecs.vec2.length=0.1 --min-input 0.01 --max-input 100"
        in found["failures"][0]["command"]
    )


def test_an_absolute_allowance_leaves_integers_exact(cli, tmp_path):
    lines = [
        {"op": "fx2d.FxArray.f32.argmax", "args": [[1, 5, 2]], "result": [index, 5.5]} for index in (1, 2)
    ]
    words = ["verify", write_recording(tmp_path / "r.jsonl", lines), "--allow-absolute", "*=3"]
    assert run_json(cli, tmp_path, *words)[1]["operations"]["fx2d.FxArray.f32.argmax"]["failed"] == 1


@pytest.mark.parametrize("from_file", [False, True])
def test_vectors_honour_them_and_say_so(cli, tmp_path, from_file):
    settings = tmp_path / "mathspec.toml"
    settings.write_text('max-input = 50\nallow = {"tecs.*" = 0.01}\nallow-absolute = {"*.length" = 0.001}\n')
    flags = ["--max-input", 50, "--allow", "tecs.*=0.01", "--allow-absolute", "*.length=0.001"]
    chosen = ["--op", "tecs.vec2.length", "--level", "core", "--precision", "f64", "--count", 60]
    assert (
        cli(
            "generate", "--out", tmp_path, *chosen, *(["--config", settings] if from_file else flags)
        ).exit_code
        == 0
    )
    header, *cases = map(json.loads, (tmp_path / "core/f64/tecs.vec2.length.jsonl").read_text().splitlines())
    assert (header["allow"], header["allow_absolute"]) == (
        {"tecs.vec2.length": 0.01},
        {"tecs.vec2.length": 0.001},
    )
    assert header["max_input"] == 50 and 10 < header["cases"] == len(cases) < 60
    for case in cases:
        assert max(map(abs, case["args"])) <= 50
        assert case["bounds"][1] - case["result"] == pytest.approx(max(0.01 * case["result"], 0.001))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--allow-absolute", "tecs.*"], "expected GLOB=DISTANCE"),
        (["--max-input", "nan"], "expected a number above 0"),
        (["--min-input", "2", "--max-input", "1"], "`min-input` is above `max-input`"),
        (["--allow-absolute", "tecz.*=1"], "no operation matches"),
    ],
)
def test_a_mistake_is_named(cli, flags, message):
    result = cli("check", "--backend", "pure", "--op", "tecs.vec2.add", *flags)
    assert result.exit_code == 2 and message in result.stderr
