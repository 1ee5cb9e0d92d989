"""The ways to plug in Python code, and what happens when that code goes wrong."""

import os
import shlex
import sys
import textwrap
from pathlib import Path

import pytest
from verdicts import run_json

from mathspec.backends.protocol.retries import MAX_CRASHES
from mathspec.runs.opening import open_backend
from mathspec.runs.settings import Settings
from mathspec.spec.suite import open_suite

ADD = "tecs.vec2.add"
FUNCTION = "def add(ax, ay, bx, by):\n    return ax + bx, ay + by\n"


@pytest.fixture
def check(cli, tmp_path, monkeypatch):
    """Check source code as port.py, and give the command's result and the report's operations."""
    monkeypatch.chdir(tmp_path)

    def run(source, *flags, backend="port.py"):
        (tmp_path / "port.py").write_text(textwrap.dedent(source))
        result, report = run_json(cli, tmp_path, "check", "--backend", backend, *(flags or ("--op", ADD)))
        return result, report and report["operations"]

    return run


@pytest.mark.parametrize(
    ("source", "backend"),
    [
        (f"prefix = 'tecs.vec2'\n{FUNCTION}", "port.py"),
        (f"{FUNCTION}def move_towards(*args): ...\n", "port"),
        (FUNCTION.replace("add", "tecs_vec2_add"), "port.py"),
        (f"{FUNCTION}table = {{'{ADD}': add}}\n", "port:table"),
        (
            "class Port:\n    prefix = 'tecs.vec2'\n    def add(self, a, b, c, d): return [a + c, b + d]\n",
            "port.py:Port",
        ),
        (f"prefix = 'tecs.vec2'\nbatch = True\n{FUNCTION}", "port.py"),
        (
            f"prefix = 'tecs.vec2'\nprint('loading')\n{FUNCTION}".replace("return", "print(ax); return"),
            "port.py",
        ),
    ],
)
def test_each_way_to_name_the_functions(check, source, backend):
    result, operations = check(source, backend=backend)
    assert (result.exit_code, operations[ADD]["cases"]) == (0, 580)


def test_an_entry_point(check, tmp_path, monkeypatch):
    (about := tmp_path / "port-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: port\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[mathspec.backends]\nmine = port\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    assert check(f"prefix = 'tecs.vec2'\n{FUNCTION}", backend="mine")[0].exit_code == 0


@pytest.mark.parametrize(
    ("source", "backend", "cause"),
    [
        (FUNCTION, "port.py", 'add `prefix = "'),
        ("def plus(): ...", "port.py", "none of its functions is named after an operation"),
        ("import no_such_module", "port.py", "port.py:1: ModuleNotFoundError"),
        ("def add(:", "port.py", "port.py:1: "),
        (f"precision = 'single'\nprefix = 'tecs.vec2'\n{FUNCTION}", "port.py", '"f32" or "f64"'),
        ("", "nunpy", "did you mean `numpy`?"),
        ("", "absent.py", "there is no such file"),
    ],
)
def test_a_backend_that_cannot_be_loaded_gets_a_clear_error(check, source, backend, cause):
    result, _ = check(source, backend=backend)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert "Traceback" not in result.output


@pytest.mark.parametrize("batch", [False, True])
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("1 / 0", "port.py:6: ZeroDivisionError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("import ctypes; ctypes.string_at(0)", "SIGSEGV"),
    ],
)
def test_an_exception_or_a_native_crash_fails_that_call_alone(check, fault, words, batch):
    source = f"""\
        import numpy as np
        prefix, batch = "tecs.vec2", {batch}
        def subtract(ax, ay, bx, by): return ax - bx, ay - by
        def add(ax, ay, bx, by):
            if np.any((ax == 1) & (ay == 2) & (bx == 3) & (by == 4)):
                {fault}
            return ax + bx, ay + by
    """
    _, operations = check(source, "--op", ADD, "--op", "tecs.vec2.subtract")
    [failure] = operations[ADD]["failures"]
    assert (operations[ADD]["failed"], failure["args"]) == (1, [1, 2, 3, 4])
    assert words in failure["message"]
    assert operations["tecs.vec2.subtract"]["status"] == "pass"


@pytest.mark.parametrize("answer", ["None", "4.0", "'46'", "(4, 6, 0)", "{'x': 4}", "(4j, 6)", "object()"])
def test_an_answer_of_the_wrong_form_fails_that_call_alone(check, answer):
    source = f"prefix = 'tecs.vec2'\ndef add(*c): return {answer} if c == (1, 2, 3, 4) else (c[0] + c[2], c[1] + c[3])"
    found = check(source)[1][ADD]
    assert found["failed"] == 1
    assert "wrong form" in found["failures"][0]["message"]


@pytest.mark.long
def test_a_hang_fails_that_call_alone(check):
    hang = "    while (ax, ay, bx, by) == (1, 2, 3, 4): pass\n    return"
    source = f"prefix = 'tecs.vec2'\n{FUNCTION.replace('    return', hang)}"
    found = check(source, "--op", ADD, "--timeout", 2)[1][ADD]
    assert [failure["args"] for failure in found["failures"]] == [[1, 2, 3, 4]]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("x = ax + bx; x[len(x) // 8 * 8 :] *= len(x) < 8; return x, ay + by", "it should be"),
        ("return (ax + bx, ay + by) if ax + 1e9 else 0", "but no call alone does"),
        ("return (ax + bx)[:7], (ay + by)[:7]", "7 answers came back for a batch of"),
    ],
)
def test_a_fault_that_only_some_batch_lengths_show(check, body, words):
    found = check(f"prefix, batch = 'tecs.vec2', True\ndef add(ax, ay, bx, by): {body}")[1][ADD]
    assert 0 < found["failed"] < found["cases"]
    assert words in found["failures"][0]["message"]


def test_a_missing_operation_is_unsupported_and_never_a_pass(check):
    source, both = (
        f"{FUNCTION}operations = {{'{ADD}': add, 'tecs.vec2.dott': add}}",
        ("--op", ADD, "--op", "*2.dot"),
    )
    result, operations = check(source, *both)
    assert (result.exit_code, operations["tecs.vec2.dot"]["status"]) == (0, "unsupported")
    assert "did you mean `tecs.vec2.dot`?" in result.output
    assert check(source, *both, "--require-all")[0].exit_code == 1
    assert check(source, "--op", "tecs.vec2.dot")[0].exit_code == 2


def test_the_printed_command_repeats_the_failure(check, cli):
    _, operations = check("prefix = 'tecs.vec2'\ndef add(ax, ay, bx, by): return ax + bx, abs(ay + by)")
    failure = operations[ADD]["failures"][0]
    again = cli(*shlex.split(failure["command"])[1:])
    assert again.exit_code == 1
    assert failure["message"] in again.output


WRONG_IN_ONE_LANE = """
batch = True
def add(ax, ay, bx, by):
    y, whole = ay + by, len(ay) // 4 * 4
    y[3:whole:4] = y[2:whole:4]
    return ax + bx, y
"""
REMEMBERS_TOO_MUCH = """
sums = {}
def add(ax, ay, bx, by): return ax + bx, sums.setdefault((round(ay, 1), round(by, 1)), ay + by)
"""
RAISES_IN_A_BATCH = "batch = True\ndef add(ax, ay, bx, by): return (ax + bx, ay + by) if ax + 1e9 else 0"
CRASHES_IN_A_BATCH = (
    "import os\nbatch = True\ndef add(a, b, c, d): return os._exit(3) if len(a) == 7 else (a + c, b + d)"
)
SAYS_BATCH = "def add(*c): return 'batch' if c == (1, 2, 3, 4) else (c[0] + c[2], c[1] + c[3])"
WRONG_IN_ITS_OWN_WAY = "def add(ax, ay, bx, by): return ax + bx, ay + by + (ax > 3) * 0.37 * bx"


@pytest.mark.parametrize(
    ("source", "fails_alone", "words"),
    [
        pytest.param(WRONG_IN_ONE_LANE, False, "passed when repeated alone", id="lane"),
        pytest.param(REMEMBERS_TOO_MUCH, False, "passed when repeated alone", id="cache"),
        pytest.param(RAISES_IN_A_BATCH, False, "no call alone does", id="raises"),
        pytest.param(CRASHES_IN_A_BATCH, False, "pass one by one", id="crashes"),
        pytest.param(SAYS_BATCH, True, "wrong form", id="wording"),
        pytest.param(WRONG_IN_ITS_OWN_WAY, True, "it should be", id="plain"),
    ],
)
def test_a_failure_that_needs_other_calls_says_so_and_is_repeated_with_them(
    check, cli, source, fails_alone, words
):
    failure = check(f"prefix = 'tecs.vec2'\n{source}")[1][ADD]["failures"][0]
    assert words in failure["message"]
    assert ("--call" in failure["command"]) == fails_alone
    assert cli(*shlex.split(failure["command"])[1:]).exit_code == 1


def test_a_property_fails_where_each_fixed_call_passes(check, tmp_path):
    """A backend that is right only on the calls that it was first shown."""
    source = """\
        prefix, seen = "tecs.vec2", []
        def add(ax, ay, bx, by): return ax + bx, ay + by
        def subtract(ax, ay, bx, by):
            seen.append(ax)
            return (0, 0) if len(seen) < 20 else (ax - bx, ay - by)
    """
    [failure, *_] = check(source, "--op", ADD, "--in-process")[1][ADD]["failures"]
    assert failure["rule"] == "undone-by-subtract"
    assert "the vector that comes back is [0, 0]" in failure["message"]


def test_a_property_does_not_accuse_one_operation_of_anothers_fault(check):
    found = check(f"prefix = 'tecs.vec2'\n{FUNCTION}subtract = add")[1][ADD]
    assert found["status"] == "pass"
    assert "tecs.vec2.subtract fails on its own" in found["notes"][0]


def test_the_report_in_the_manual_is_real(cli, monkeypatch):
    root = Path(__file__).parents[2]
    monkeypatch.chdir(root / "docs" / "examples")
    shown = Path("first_port.txt").read_text()
    command, _, output = shown.partition("\n")
    assert cli(*command.split()[2:]).stdout == output


@pytest.mark.long
def test_calls_that_were_given_up_are_not_counted_and_no_rule_of_maths_is_blamed(check):
    source = "import os\nprefix = 'tecs.vec2'\ndef normalize(x, y): os._exit(9)"
    found = check(source, "--op", "tecs.vec2.normalize")[1]["tecs.vec2.normalize"]
    assert (found["cases"], found["failed_by_rule"]) == (MAX_CRASHES, {"no-answer": MAX_CRASHES})
    assert "the remaining calls were not made" in found["notes"][0]


def test_a_backend_may_print_what_its_code_page_lacks(check, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    source = f"prefix = 'tecs.vec2'\n{FUNCTION}".replace("return", r"print('\u03b8 \ud800'); return")
    assert check(source)[0].exit_code == 0


@pytest.mark.parametrize("flags", [(), ("--in-process",)])
def test_a_misspelt_function_gets_a_hint_and_a_helper_none(check, flags):
    source = f"prefix = 'tecs.vec2'\n{FUNCTION}def lenght(x, y): ...\ndef clamp(x): ...\ndef add_all(): ..."
    result, _ = check(source, "--op", ADD, *flags)
    assert "`lenght` is not the name of an operation; did you mean `length`?" in result.output
    assert result.output.count("did you mean") == 1


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("def move_toward(): ...", "`move_towards`"),
        ("prefix = 'tecs.vec2'\ndef normalise(): ...", "`normalize`"),
        (f"prefix = 'tec.vec2'\n{FUNCTION}", "`tecs.vec2`"),
    ],
)
def test_a_backend_with_only_misspelt_names_gets_a_hint(check, source, hint):
    assert f"did you mean {hint}?" in check(source)[0].stderr


def test_an_unfinished_function_is_not_taken_for_a_declined_call(check):
    result, operations = check("prefix = 'tecs.vec2'\ndef add(*args): raise NotImplementedError")
    assert (result.exit_code, operations[ADD]["status"]) == (1, "fail")


def test_an_edit_that_keeps_the_size_and_the_time_is_noticed(check, cli):
    assert check(f"prefix = 'tecs.vec2'\n{FUNCTION}")[0].exit_code == 0
    before = (port := Path("port.py")).stat()
    port.write_text(port.read_text().replace("ax + bx", "ax - bx"))
    os.utime(port, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert cli("check", "--backend", port, "--op", ADD).exit_code == 1


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("sys.exit(23)", "exited with code 23"),
        pytest.param(
            "os.kill(os.getpid(), 9)",
            "Killed",
            marks=pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals"),
        ),
    ],
)
def test_a_bad_exit_of_a_command_comes_through(tmp_path, ending, words):
    program = (
        f"""import os, sys; print('{{"mathspec": 1, "ops": []}}', flush=True); sys.stdin.read(); {ending}"""
    )
    (port := tmp_path / "port.py").write_text(f"def command(): return {[sys.executable, '-c', program]!r}")
    with open_backend(open_suite(), Settings(backend=str(port))) as backend:
        assert words in backend.finish()
