"""The files that docs/checking.md and docs/vectors.md show."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
KINDS = Path(__file__).parents[1] / "every_kind"
TECS = ("--op", "tecs.*", "--jobs", 1)
HALF_TURN = (
    "return turn === Math.PI ? -Math.PI : turn;",
    "return Math.abs(turn) === Math.PI ? Math.PI : turn;",
)

node = pytest.mark.skipif(not shutil.which("node"), reason="node is absent")


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    for folder in "checking", "vectors":
        shutil.copytree(EXAMPLES / folder, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def plant(file, right, wrong):
    text = Path(file).read_text()
    assert right in text
    Path(file).write_text(text.replace(right, wrong))


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


def judged(cli, *words):
    result = cli(*words, *TECS, "--json", "report.json")
    report = json.loads(Path("report.json").read_text())["operations"]
    statuses = {op.removeprefix("tecs.vec2."): entry["status"] for op, entry in report.items()}
    return result, {s: sorted(op for op in statuses if statuses[op] == s) for s in ("pass", "fail")}


@pytest.mark.parametrize(
    ("file", "passing"),
    [("plain.py", ["length", "lengthSquared", "normalize"]), ("batched.py", ["length", "rotate"])],
)
def test_python_backends(cli, file, passing):
    result, found = judged(cli, "check", "--backend", file)
    assert (result.exit_code, found) == (0, {"pass": passing, "fail": []})


@node
@pytest.mark.parametrize("command", ["node serve.mjs", "node serve.mjs f32"])
def test_the_javascript_port_passes_until_a_half_turn_is_positive(cli, command):
    result, found = judged(cli, "check", "--exec", command)
    assert result.exit_code == 0 and len(found["pass"]) == 18
    plant("vec2.mjs", *HALF_TURN)
    result, found = judged(cli, "check", "--exec", command)
    assert result.exit_code == 1 and found["fail"] == ["signedAngleBetween"]
    assert all(words in result.stdout for words in ("half turn", " 3.141592", "-3.141592"))


def test_the_recording(cli):
    result, found = judged(cli, "verify", "recording.jsonl")
    assert (result.exit_code, found) == (0, {"pass": ["angle", "normalize"], "fail": []})


@node
def test_calls_answered_elsewhere(cli):
    assert (
        cli("generate", "--out", "calls", "--calls-only", "--by-group", "--count", 60, *TECS).exit_code == 0
    )
    for failing in [], ["signedAngleBetween"]:
        answered = run("node", "answer_calls.mjs", "calls/core/f64/tecs.vec2.calls.jsonl")
        Path("recording.jsonl").write_text(answered.stdout)
        _, found = judged(cli, "verify", "recording.jsonl")
        assert found["fail"] == failing and len(found["pass"]) == 18 - len(failing)
        if not failing:
            plant("vec2.mjs", *HALF_TURN)


@node
def test_the_javascript_consumer_catches_a_fault(cli):
    cli(
        "generate",
        "--out",
        "out",
        "--by-group",
        "--level",
        "core",
        "--precision",
        "f64",
        "--count",
        60,
        *TECS,
    )
    command = "node", "run_vectors.mjs", "vec2.mjs", "out/core/f64/tecs.vec2.jsonl"
    right = run(*command)
    assert (right.returncode, right.stdout) == (0, "1080 cases, 0 failed\n")
    plant("vec2.mjs", *HALF_TURN)
    wrong = run(*command)
    assert wrong.returncode == 1 and "half turn" in wrong.stdout
    assert all(line.startswith("tecs.vec2.signedAngleBetween/") for line in wrong.stdout.splitlines()[:-1])


@node
@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        (
            "at",
            "(a, i) => { if (i >= a.length) throw Error('out_of_range'); return a[i]; }",
            "(a, i) => a[i] ?? 0",
        ),
        ("first", "(a) => (a.length ? [0, a[0]] : null)", "(a) => [0, a[0] ?? 0]"),
        ("copy", "(a) => a", "(a) => (a.length ? a : null)"),
        ("either", "([x, y]) => [-x, -y]", "([x, y]) => [x, -y]"),
        ("same", "(f) => f", "(f) => f.position"),
        ("echo", "(text) => text", "(text) => text + ' '"),
        ("positive", "(x) => x > 0", "(x) => x >= 0"),
        ("infinity", "() => Infinity", "() => Number.MAX_VALUE"),
    ],
)
def test_the_javascript_consumer_reads_every_kind_of_answer(cli, name, right, wrong):
    cli("generate", "--out", "out", "--suite", KINDS, "--op", f"*.{name}", "--count", 30, "--jobs", 1)
    for source, status in (right, 0), (wrong, 1):
        Path("port.mjs").write_text(f"export const {name} = {source};")
        result = run("node", "run_vectors.mjs", "port.mjs", f"out/core/f64/odd.kinds.{name}.jsonl")
        assert (result.returncode, result.stderr) == (status, "")


@pytest.mark.skipif(not shutil.which("c++"), reason="c++ is absent")
def test_the_cpp_consumer_catches_a_fault(cli):
    chosen = (
        "--op",
        "tecs.vec2.normalize",
        "--op",
        "tecs.vec2.rotate",
        "--level",
        "core",
        "--precision",
        "f32",
    )
    cli("generate", "--out", "vectors", "--format", "c", *chosen, "--jobs", 1)

    def built_and_run():
        flags = ["-std=c++17", "-Wall", "-Wextra", "-Werror", "-I", "vectors"]
        subprocess.run(["c++", *flags, "run_vectors.cpp", "-o", "consumer"], check=True)
        return run("./consumer")

    right = built_and_run()
    assert right.returncode == 0 and right.stdout.count("580 cases, 0 failed") == 2
    plant("run_vectors.cpp", "size == 0 ?", "size < 1e-3f ?")
    wrong = built_and_run()
    assert wrong.returncode == 1 and "tecs.vec2.normalize/core-f32-0-" in wrong.stdout
    assert "tecs.vec2.rotate: 580 cases, 0 failed" in wrong.stdout
