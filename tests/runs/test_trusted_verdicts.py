"""Nothing around the judge may turn broken code, or no code at all, into a pass."""

import json
import shutil
import sys
from pathlib import Path

import pytest
from verdicts import run_json, write_recording

import mathspec
from mathspec.judging.growth import Baseline
from mathspec.output.reports.document import to_document
from mathspec.output.reports.reading import from_document
from mathspec.output.reports.tolerance_use import tolerance_use
from mathspec.support.shell import shell_line

LENGTH = "tecs.vec2.length"
ADD = {"op": "tecs.vec2.add", "args": [1, 2, 3, 4], "result": [4, 6]}


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    shutil.copytree(Path(__file__).parent / "verdict_inputs", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def check(cli):
    def run(backend, *more, known="known.yaml"):
        return cli(
            "check",
            "--backend",
            backend,
            "--op",
            LENGTH,
            *(["--known-failures", known] if known else []),
            *more,
        )

    return run


def port(body, name="port.py"):
    Path(name).write_text(f"import math, mathspec.kit\nprefix = 'tecs.vec2'\ndef length(x, y):\n    {body}\n")
    return name


def test_an_old_file_still_works_and_says_how_to_gain_protection(check):
    result = check("slightly_off.py")
    assert result.exit_code == 0 and "Run once with --write-known-failures" in result.stdout
    assert check("slightly_off.py", "--write-known-failures").exit_code == 0
    assert "the result is 885167.5596556592" in Path("known.yaml").read_text()
    result = check("slightly_off.py")
    assert result.exit_code == 0 and "warning" not in result.stdout
    result = check("all_nan.py")
    assert (
        result.exit_code == 1
        and "known.yaml:5 lists this failure, but its grade went from imprecise to wrong" in result.stdout
    )


@pytest.mark.parametrize(
    ("body", "growth"),
    [
        ("return math.hypot(x, y) * (1 + 1e-12)", "calls fail where"),
        (
            "return math.hypot(x, y) * (1 + 1e-6 if x > 1e5 else 1)",
            "its worst error went from 1e-12 to 1e-06",
        ),
        ("raise RuntimeError", "its grade went from imprecise to wrong"),
    ],
)
def test_a_known_failure_that_grows_is_a_regression(cli, check, body, growth):
    check("slightly_off.py", "--write-known-failures", "--json", "old.json")
    result = check(port(body), "--json", "new.json")
    assert result.exit_code == 1 and growth in result.stdout
    result = cli("report", "--regressions", "old.json", "new.json")
    assert result.exit_code == 1 and "Fails worse" in result.stdout
    assert cli("report", "--regressions", "old.json", "old.json").exit_code == 0


def test_the_margin():
    before = Baseline(100, 580, 1e-7, "imprecise")
    assert before.growth(Baseline(127, 580, 1e-6 * 0.99, "imprecise")) is None
    assert before.growth(Baseline(250, 1160, 1e-7, "imprecise")) is None
    assert "128 calls fail where 100 did" in before.growth(Baseline(128, 580, 1e-7, "imprecise"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [("faild: 1", "unknown key `faild`; did you mean"), ("grade: bad", "`grade` should be one of")],
)
def test_a_bad_measure_is_refused(check, line, cause):
    Path("known.yaml").write_text(
        f"mathspec: 1\ncore:\n  {LENGTH}:\n    definition:\n      reason: Ours.\n      {line}\n"
    )
    assert f"known.yaml:6: {cause}" in check("slightly_off.py").stderr


@pytest.mark.parametrize("backend", ["crashes.py", "port.py"])
def test_a_crash_or_a_lone_surrogate_can_be_written_as_known(check, backend):
    port(r"if x == 3: raise RuntimeError('\ud800')" + "\n    return math.hypot(x, y)")
    assert check(backend, "--write-known-failures", known="new.yaml").exit_code == 0
    result = check(backend, known="new.yaml")
    assert result.exit_code == 0 and "apart from known failures" in result.stdout


@pytest.mark.parametrize(("cap", "said"), [("0.001", "cuts to 0.001"), ("0", "refuses")])
def test_a_declared_allowance_can_be_capped(cli, cap, said):
    words = ("check", "--backend", "allows_itself.py", "--op", "tecs.*", "--allow", "tecs.*=0.001")
    assert "with wider allowances" in cli(*words).stdout
    result = cli(*words, "--max-declared-allowance", cap)
    assert (
        result.exit_code == 1
        and f"allows itself 0.99 for `*`, which --max-declared-allowance {said}" in result.stdout
    )


def test_the_allowance_of_a_joined_recording_is_reported(cli, tmp_path):
    result, report = run_json(cli, tmp_path, "verify", "joined.jsonl")
    assert "with wider allowances" in result.stdout and report["operations"][LENGTH]["allowance"] == 0.5
    assert cli("verify", "joined.jsonl", "--max-declared-allowance", "0").exit_code == 1


def test_an_operation_whose_calls_were_all_skipped_is_not_there(cli):
    words = ("verify", "skipped.jsonl", "--op", "tecs.vec2.add", "--op", LENGTH)
    assert cli(*words).exit_code == 0
    result = cli(*words, "--require-all")
    assert result.exit_code == 1 and f"asks for {LENGTH}, but every call was skipped" in result.stdout


def test_open_calls_alone_give_no_verdict(cli):
    result = cli("verify", "only-open.jsonl", "--json", "open.json")
    assert result.exit_code == 2 and "promises nothing" in result.stdout
    assert cli("report", "open.json").exit_code == 2
    words = (
        "verify",
        "only-open.jsonl",
        write_recording(Path("add.jsonl"), [ADD]),
        "--op",
        LENGTH,
        "--op",
        ADD["op"],
    )
    assert (cli(*words).exit_code, cli(*words, "--require-all").exit_code) == (0, 1)


def test_a_declined_call_is_counted_and_is_never_a_pass(cli, check, tmp_path):
    some = port("if x < 0: raise mathspec.kit.Unsupported('x is negative')\n    return math.hypot(x, y)")
    result, report = run_json(cli, tmp_path, "check", "--backend", some, "--op", LENGTH)
    found = report["operations"][LENGTH]
    assert (
        result.exit_code == 0 and "x is negative" in result.stdout and "apart from declined" in result.stdout
    )
    assert found["declined"] > 100 and found["cases"] + found["declined"] == 580 and not found["failed"]
    assert check(some, "--require-all", known=None).exit_code == 1
    check("pure", "--json", "whole.json", known=None)
    assert cli("report", "--regressions", "whole.json", "report.json").exit_code == 1
    assert check(port("raise mathspec.kit.Unsupported", "none.py"), known=None).exit_code == 2
    assert (
        cli("verify", "-", input=json.dumps({"op": LENGTH, "args": [3, 4], "unsupported": "no"})).exit_code
        == 2
    )


def test_a_bad_exit_after_the_last_answer_fails(cli, tmp_path):
    Path("leaks.py").write_text(
        "import json, math, sys\n"
        f"print(json.dumps({{'mathspec': 1, 'ops': ['{LENGTH}']}}), flush=True)\n"
        "for line in sys.stdin:\n"
        "    print(json.dumps({'result': math.hypot(*json.loads(line)['args'])}), flush=True)\n"
        "sys.exit('8 bytes leaked')\n"
    )
    command = shell_line([sys.executable, "leaks.py"])
    result, report = run_json(cli, tmp_path, "check", "--exec", command, "--op", LENGTH)
    assert result.exit_code == 1 and "8 bytes leaked" in result.stdout and report["backend_errors"]


def test_a_saved_report_reads_back_whole():
    report = mathspec.check("all_nan.py", ops=LENGTH, known_failures="known.yaml", fail_on=["wrong"])
    saved = json.loads(json.dumps(to_document(report), allow_nan=False))
    assert to_document(from_document(saved, "saved")) == saved


def test_the_table_of_tolerance_used():
    report = mathspec.check("pure", ops=["tecs.vec2.normalize", "tecs.vec2.dot"])
    rows = {line.split()[0]: line.split() for line in tolerance_use(report).splitlines()[2:]}
    for name, result in report.operations.items():
        assert rows[name][1:3] == [f"{result.cases:,}", f"{result.worst_share:.0%}"]
