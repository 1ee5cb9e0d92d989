import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mathspec.judging.results import Failure, OperationResult, Report
from mathspec.runs.hunting.regressions import save_failures
from mathspec.spec.suite import open_suite

SAVED = Path("mathspec-regressions.jsonl")
WRONG_ABOVE_TEN = "def scale(x, y, factor): return x * factor, y * min(factor, 10)\n"
SOUND = "def scale(x, y, factor): return x * factor, y * factor\n"
SERVER = """
import json, sys, time
print(json.dumps({"mathspec": 1, "ops": ["tecs.vec2.scale"]}), flush=True)
for line in sys.stdin:
    x, y, factor = json.loads(line)["args"]
    if factor > 10:
        %s
    print(json.dumps({"result": [x * factor, y * factor]}), flush=True)
"""


@pytest.fixture
def hunt(cli, tmp_path, monkeypatch):
    """Hunt a Python source text, or whatever the words name. Gives the result, with the JSON as `report`."""
    monkeypatch.chdir(tmp_path)

    def run(source, *words, calls=600):
        if source:
            Path("port.py").write_text(f'import math\nprefix = "tecs.vec2"\n{source}')
            words = ("--backend", "port.py", "--in-process", *words)
        result = cli("hunt", "--seed", 1, "--calls", calls, "--json", "hunt.json", *words)
        result.report = json.loads(Path("hunt.json").read_text()) if Path("hunt.json").exists() else None
        return result

    return run


def server(fault):
    Path("server.py").write_text(SERVER % fault)
    return "--exec", shlex.join([Path(sys.executable).as_posix(), "server.py"])


def failure_of(result, name="scale"):
    (failure,) = result.report["operations"][f"tecs.vec2.{name}"]["failures"]
    return failure


def saved_lines():
    return [json.loads(line) for line in SAVED.read_text().splitlines()]


def test_a_failure_is_shrunk_printed_and_saved_once(hunt, cli):
    result = hunt(WRONG_ABOVE_TEN)
    failure = failure_of(result)
    assert result.exit_code == 1
    assert failure["args"][:2] == [0, 1]
    assert failure["args"][2] == 20
    assert failure["command"] in result.stdout
    assert saved_lines() == [
        {"mathspec": 1},
        {"op": "tecs.vec2.scale", "args": failure["args"], "result": [0, 10]},
    ]
    assert "already holds" in hunt(WRONG_ABOVE_TEN).stderr
    assert len(saved_lines()) == 2
    assert cli("verify", SAVED).exit_code == 1
    assert cli(*shlex.split(failure["command"])[1:], "--in-process").exit_code == 1


def test_f32_is_hunted_and_saved_as_f32(hunt):
    SAVED.write_bytes('{"op": "tecs.vec2.length", "args": [3, 4], "result": 5}'.encode("utf-16"))
    result = hunt('precision = "f32"\ndef scale(x, y, f): return x * f, y * (f if not 0.1 < f < 0.4 else 1)')
    assert failure_of(result)["args"] in ([0, 1, 0.1], [0, 1, 0.2], [0, 1, 0.3])
    assert [line.get("op") or line["precision"] for line in saved_lines()] == [
        "tecs.vec2.length",
        "f32",
        "tecs.vec2.scale",
    ]


def test_hunts_that_save_at_once_lose_nothing(hunt):
    def save(number):
        result = OperationResult("tecs.vec2.length", cases=1)
        result.failed_by_rule["definition"] = 1
        result.failures = [Failure("definition", "", "", "", [number, 0.0], {"result": 9})]
        save_failures(SAVED, Report("port", "core", operations={result.id: result}), spec)

    spec, numbers = open_suite().spec, [0.0, -0.0, 1.0, 2.0, 3.0, 4.0]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(save, numbers * 2))
    assert sorted(repr(float(line["args"][0])) for line in saved_lines()[1:]) == sorted(map(repr, numbers))
    assert list(Path().iterdir()) == [SAVED]


def test_a_file_that_cannot_be_read_or_written_loses_nothing(hunt):
    SAVED.write_text("not json\n")
    result = hunt(WRONG_ABOVE_TEN)
    assert (result.exit_code, SAVED.read_text()) == (2, "not json\n")
    assert f"{SAVED}:1" in result.stderr
    result = hunt(WRONG_ABOVE_TEN, "--regressions", SAVED / "below.jsonl")
    assert result.exit_code == 1
    assert "the failing calls were not saved" in result.report["warnings"][0]


def test_a_known_failure_is_passed_over_and_hides_nothing_else(hunt):
    Path("known.yaml").write_text("mathspec: 1\ncore:\n  tecs.vec2.angle:\n    zero-vector: plain atan2\n")
    result = hunt("def angle(x, y): return math.atan2(y, x)", "--known-failures", "known.yaml")
    assert (result.exit_code, SAVED.exists()) == (0, False)
    result = hunt("def angle(x, y): return math.atan2(y, min(x, 50))", "--known-failures", "known.yaml")
    assert failure_of(result, "angle")["args"][0] > 50


def test_a_declared_allowance_holds(hunt):
    source = "def length(x, y): return math.hypot(x, y) * 1.001"
    assert hunt(source, "--allow", "tecs.vec2.length=0.002").exit_code == 0
    assert hunt(source, "--allow", "tecs.vec2.length=0.0005").exit_code == 1


def test_a_fault_of_batches_alone_is_not_offered_as_one_call(hunt):
    source = (
        "batch = True\ndef length(x, y):\n import numpy\n out = numpy.hypot(x, y)\n out[8:] = 0\n return out"
    )
    failure = failure_of(hunt(source), "length")
    assert "passed when repeated alone" in failure["message"]
    assert failure["command"].startswith("mathspec hunt")


def test_a_crash_of_another_program_is_found_and_shrunk(hunt):
    failure = failure_of(hunt(None, *server("sys.exit(3)")))
    assert "exited with code 3" in failure["message"]
    assert failure["args"] == [0, 0, 20]


@pytest.mark.long
def test_a_hang_is_pinned_on_its_call(hunt):
    failure = failure_of(hunt(None, *server("time.sleep(600)"), "--timeout", 0.5))
    assert "gave no answer" in failure["message"]
    assert failure["args"][2] > 10


@pytest.mark.long
def test_a_hunt_ends_while_the_backend_hangs_and_leaves_nothing_behind(hunt):
    words = [sys.executable, "-m", "mathspec", "hunt", "--seconds", "4", "--seed", "1"]
    hanging = [*server("time.sleep(600)"), "--timeout", "600"]
    ended = subprocess.run([*words, *hanging], capture_output=True, text=True, timeout=120)
    assert ended.returncode == 2
    assert "a shorter --timeout finds the call" in " ".join((ended.stdout + ended.stderr).split())
    sound = ["--backend", "pure", "--op", "tecs.vec2.add", "--calls", "1000"]
    assert subprocess.run([*words, *sound], capture_output=True, timeout=120).returncode == 0
    assert [path.name for path in Path().iterdir()] == ["server.py"]


def test_the_budget_is_shared_and_those_left_out_are_named(hunt):
    operations = hunt(None, "--backend", "pure", "--op", "tecs.*", calls=1800).report["operations"]
    assert len(operations) == 18
    assert all(70 <= operation["cases"] <= 110 for operation in operations.values())
    report = hunt(None, "--backend", "pure", "--op", "tecs.*", calls=10).report
    assert len(report["operations"]) == 10
    assert any("before these got a turn" in line and "and 3 more" in line for line in report["warnings"])


def test_failing_operations_do_not_crowd_out_the_rest(hunt):
    names = ("dot", "cross", "length", "distance", "angle", "angleBetween")
    source = "".join(f"def {name}(*args): return 1234.5 + sum(args) % 1\n" for name in names)
    operations = hunt(source, calls=60).report["operations"]
    assert [operations[f"tecs.vec2.{name}"]["status"] for name in names] == ["fail"] * 6


def test_a_diagnosis_names_the_cause(hunt):
    source = "def rotate(x, y, a):\n c, s = math.cos(math.radians(a)), math.sin(math.radians(a))\n"
    result = hunt(source + " return x * c - y * s, x * s + y * c")
    assert "degrees" in result.report["operations"]["tecs.vec2.rotate"]["diagnosis"]["says"]


def test_a_gap_in_a_suite_of_ones_own_is_told_and_blames_no_backend(hunt, cli):
    cli("new", "suite", "own")
    words = ("--suite", "own", "--backend", "plain", "--in-process")
    assert hunt(None, *words).exit_code == 0
    cli("new", "suite", "broken")
    with Path("broken/reference/starter.py").open("a") as reference:
        reference.write(
            "\nglobals().update({k: lambda *_: 1 / 0 for k in list(globals()) if k[0].islower()})\n"
        )
    result = hunt(None, "--suite", "broken", *words[2:])
    # The calls that a rule decides need no reference, and are still judged.
    assert {found["status"] for found in result.report["operations"].values()} == {"pass"}
    assert any(
        "could not judge" in line and "ZeroDivisionError" in line for line in result.report["warnings"]
    )


def test_a_seed_repeats_a_hunt(hunt):
    words = ("--backend", "pure", "--op", "tecs.vec2.project")
    first, again, other = (hunt(None, *words, "--seed", seed, calls=1000).report for seed in (5, 5, 6))
    assert first == again != other


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_bad_seconds_are_refused(hunt, seconds):
    result = hunt(None, "--backend", "pure", "--seconds", seconds)
    assert result.exit_code == 2
    assert "--seconds" in result.stderr


def test_a_hunt_that_judged_nothing_never_exits_0(hunt):
    assert hunt(WRONG_ABOVE_TEN, "--op", "tecs.vec2.add").exit_code == 2


@pytest.mark.long
def test_the_number_of_jobs_changes_nothing(hunt):
    Path("port.py").write_text(
        'prefix = "tecs.vec2"\nbatch = True\ndef add(a, b, c, d): return a + c, b + d\n'
        "def scale(x, y, f): return x * f, y * (f + (abs(f - 77) < 0.01))\n"
    )
    one, three = (hunt(None, "--backend", "port.py", "--jobs", n, calls=1_500_000).report for n in (1, 3))
    assert one == three
    assert one["operations"]["tecs.vec2.scale"]["status"] == "fail"
    assert one["operations"]["tecs.vec2.add"]["cases"] > 1_000_000


@pytest.mark.long
def test_a_backend_that_runs_only_once_at_a_time_is_hunted_on_one_core(hunt):
    Path("port.py").write_text(f'open("lock", "x")\nprefix = "tecs.vec2"\n{SOUND}')
    result = hunt(None, "--backend", "port.py", "--jobs", 2, "--seconds", 6, calls=10**9)
    assert result.exit_code == 0
    assert any("another copy of the backend did not start" in line for line in result.report["warnings"])


@pytest.mark.parametrize("wait", ["time.sleep(600)", "while True: pass"])
def test_a_hunt_in_this_process_ends_while_the_backend_hangs(hunt, wait):
    result = hunt(f"import time\ndef scale(x, y, factor):\n {wait}", "--seconds", 2)
    assert result.exit_code == 2
    assert "time ran out" in result.output


def test_a_slow_backend_is_not_taken_for_a_hanging_one(hunt):
    source = f"import time\n{SOUND}def add(a, b, c, d): return time.sleep(0.15) or (a + c, b + d)"
    result = hunt(source, "--seconds", 2.5, calls=10**9)
    assert result.exit_code == 0
    assert result.report["operations"]["tecs.vec2.add"]["cases"] > 0


def test_a_bad_exit_after_the_last_answer_fails_the_hunt(hunt):
    words = server("pass")
    Path("server.py").write_text(SERVER % "pass" + "sys.exit(23)\n")
    result = hunt(None, *words, calls=50)
    assert result.exit_code == 1
    assert "23" in result.output


def test_a_failure_that_does_not_fail_the_run_hides_no_worse_one(hunt):
    imprecise = "def scale(x, y, f): return x * f * (1 + 1e-12), y * f"
    result = hunt(imprecise, "--fail-on", "wrong,breaks", calls=3000)
    assert (result.exit_code, SAVED.exists()) == (0, False)
    assert result.report["operations"]["tecs.vec2.scale"]["failures"][0]["grade"] == "imprecise"
    result = hunt(f"{imprecise} * (1 + (70 < f < 71))", "--fail-on", "wrong,breaks", calls=200_000)
    assert result.exit_code == 1
    assert [70 < line["args"][2] < 71 for line in saved_lines()[1:]] == [True]


def test_declined_calls_are_counted_and_accuse_nobody(hunt):
    result = hunt(None, *server('print(json.dumps({"unsupported": "too large"}), flush=True); continue'))
    assert result.exit_code == 0
    assert result.report["operations"]["tecs.vec2.scale"]["declined"] > 10
