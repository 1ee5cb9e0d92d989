import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from ports import write_port

ROOT = Path(__file__).parents[2]
TEST = "import pytest\n\n{marker}\ndef test_it(mathspec_check):\n    {body}\n"
OPS = [f"tecs.vec2.{name}" for name in ("add", "dot", "normalize", "scale")]
PORT = f'@pytest.mark.mathspec(backend="port.py", ops={OPS})'
KNOWN = "mathspec: 1\ncore:\n  tecs.vec2.normalize:\n    zero-vector: We pick +x.\n"
# Each is pasted at the end of a line of the port, and so can add lines to it.
ALLOWS_ITSELF = "1.1\nallow = {'*': 0.9}"
ENDS_BADLY = "1\nimport atexit, os\natexit.register(os._exit, 23)"


@pytest.fixture
def run(tmp_path):
    """Run pytest in a process of its own. Gives the exit status, the output and each item's outcome."""

    def run_pytest(*words, marker=PORT, body="mathspec_check()", cwd=tmp_path, **faults):
        write_port(tmp_path / "checks", **faults)
        (tmp_path / "checks" / "test_it.py").write_text(TEST.format(marker=marker, body=body))
        junit = tmp_path / "junit.xml"
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-ra",
            "-p",
            "no:cacheprovider",
            f"--junitxml={junit}",
            *words,
        ]
        done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
        cases = ElementTree.parse(junit).iter("testcase") if junit.exists() else ()
        outcomes = {case.get("name").partition("[")[2][:-1]: outcome(case) for case in cases}
        return done.returncode, done.stdout + done.stderr, outcomes

    return run_pytest


def outcome(case):
    if (skipped := case.find("skipped")) is not None:
        return skipped.get("type").removeprefix("pytest.")
    return "pass" if case.find("failure") is None and case.find("error") is None else "fail"


@pytest.mark.parametrize("workers", [[], ["-n", "2"]])
def test_each_kind_of_outcome(run, tmp_path, workers):
    (tmp_path / "known.yaml").write_text(KNOWN)
    status, text, outcomes = run(
        "--mathspec-known-failures=known.yaml", *workers, dot_factor=2, zero_direction=(1, 0)
    )
    assert status == 1
    assert outcomes["tecs.vec2.add-cases"] == outcomes["tecs.vec2.add-properties"] == "pass"
    assert outcomes["tecs.vec2.dot-cases"] == "fail"
    assert outcomes["tecs.vec2.normalize-cases"] == "xfail" and "We pick +x." in text
    assert outcomes["tecs.vec2.scale-cases"] == "skip" and "unsupported" in text
    for label in ("call", "answer", "right", "wrong", "rule", "repeat"):
        assert f"\n  {label} " in text
    assert "def test_it" not in text and "Traceback" not in text


def test_stale_entries_and_required_operations_fail(run, tmp_path):
    (tmp_path / "known.yaml").write_text(KNOWN + "  tecs.vec2.gone:\n    definition: Old.\n")
    (tmp_path / "mathspec.toml").write_text('known-failures = "known.yaml"\nrequire-all = true')
    status, text, outcomes = run()
    failed = {name for name, ending in outcomes.items() if ending == "fail"}
    assert status == 1 and failed == {"known-failures", "tecs.vec2.normalize-cases", "tecs.vec2.scale-cases"}
    assert "now passes `zero-vector`" in text and "`tecs.vec2.gone` is not an operation" in text


@pytest.mark.parametrize(
    ("words", "body"),
    [(["-k", "scale"], "mathspec_check()"), (["-k", "scale", "-n", "2"], "mathspec_check()"), ([], "pass")],
)
def test_a_run_that_judged_nothing_fails(run, words, body):
    status, text, _ = run(*words, body=body)
    assert status == 1 and "nothing was judged" in text


def test_a_test_that_never_calls_the_check_fails_beside_one_that_does(run, tmp_path):
    body = f"mathspec_check()\n\n{PORT}\ndef test_forgetful(mathspec_check):\n    mathspec_check"
    status, text, _ = run("-k", "add-cases", body=body)
    assert status == 1 and "1 failed, 1 passed" in text and "never called it" in text
    # The xunit2 schema gives a test case no properties.
    assert not ElementTree.parse(tmp_path / "junit.xml").findall(".//testcase/properties")


def test_a_grade_that_does_not_fail_passes_with_a_remark(run):
    marker = '@pytest.mark.mathspec(backend="port.py", ops="tecs.vec2.dot", fail_on=["wrong", "breaks"])'
    status, text, _ = run(marker=marker, dot_factor=1 + 1e-9)
    assert status == 0 and "tecs.vec2.dot, with a grade that does not fail the run" in text
    assert run("--mathspec-fail-on=imprecise", marker=marker, dot_factor=1 + 1e-9)[0] == 1


def test_a_declared_allowance_can_be_refused(run):
    status, text, outcomes = run("-k", "dot", "--mathspec-max-declared-allowance=0", dot_factor=ALLOWS_ITSELF)
    assert status == 1 and outcomes["tecs.vec2.dot-cases"] == "fail" and "allows itself 0.9" in text


@pytest.mark.parametrize("workers", [[], pytest.param(["-n", "1"], marks=pytest.mark.long)])
def test_a_backend_that_ends_badly_fails_the_run(run, workers):
    status, text, _ = run("-k", "add-cases", *workers, dot_factor=ENDS_BADLY)
    assert status == 1 and "1 passed" in text and "1 error" in text and re.search("mathspec: .* 23", text)


def test_a_marker_may_hold_an_object(run):
    marker = (
        'import math\n@pytest.mark.mathspec(backend={"tecs.vec2.length": math.hypot}, ops="tecs.vec2.length")'
    )
    status, _, outcomes = run("--strict-markers", marker=marker)
    assert status == 0 and outcomes["tecs.vec2.length-cases"] == "pass"


@pytest.mark.parametrize(
    ("words", "marker", "cause"),
    [
        (["--mathspec-level=hard"], PORT, 'expected "core" or "strict"'),
        (["--mathspec-backend=absent.py"], PORT, "there is no such file"),
        (["--mathspec-backend=absent.py", "-n", "1"], PORT, "there is no such file"),
        (["--mathspec-count=1000001"], PORT, "at most 1,000,000"),
        ([], "", "name what to check"),
        (["-n", "2"], '@pytest.mark.mathspec(bakend="pure")', "did you mean `backend`?"),
    ],
)
def test_bad_settings_are_a_usage_error(run, words, marker, cause):
    status, text, _ = run(*words, marker=marker)
    assert status == pytest.ExitCode.USAGE_ERROR and cause in text
    assert "Traceback" not in text and "MathspecError" not in text


def test_unrelated_tests_load_nothing_heavy_and_read_no_settings(run, tmp_path):
    (tmp_path / "mathspec.toml").write_text("not toml")
    (tmp_path / "test_other.py").write_text(
        "import sys\ndef test_light():\n    assert 'mathspec.pytest_plugin' in sys.modules\n"
        "    assert not {'numpy', 'click', 'yaml', 'rich', 'mpmath', 'mathspec.spec.suite'} & set(sys.modules)"
    )
    status, text, _ = run("test_other.py", "-q")
    assert status == 0 and "mathspec" not in text


@pytest.mark.parametrize("words", [[], ["--backend", "numpy", "--level", "strict", "--require-all"]])
def test_the_checkouts_own_suite(run, words):
    status, _, outcomes = run("conformance", "--op", "tecs.vec2.add", *words, cwd=ROOT)
    assert status == 0 and outcomes == {"tecs.vec2.add-cases": "pass", "tecs.vec2.add-properties": "pass"}


def test_the_example_in_the_docs(run, cli, tmp_path):
    folder = shutil.copytree(ROOT / "docs" / "examples" / "adopting", tmp_path / "example")
    status, text, outcomes = run(cwd=folder)
    assert status == 0 and outcomes["tecs.vec2.normalize-cases"] == "xfail"
    assert "tecs.vec2.length was judged with a wider allowance, 0.05" in text
    assert cli("check", "--config", folder / "mathspec.toml").exit_code == 0
