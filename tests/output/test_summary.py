import shlex
from collections import Counter

import pytest
from ports import write_port

from mathspec import Diagnosis, Failure, OperationResult, Report, summary
from mathspec.cli import output


def failing(name, message="it is off", **more):
    failure = Failure("definition", "The sum.", "documented", message, [1], {"result": 2}, {"result": 3})
    failure.command = f"mathspec check --op {name}"
    return OperationResult(name, cases=9, failed_by_rule=Counter(definition=4), failures=[failure], **more)


def report_of(*results, **more):
    return Report("port", "core", operations={result.id: result for result in results}, **more)


@pytest.mark.parametrize("others", [0, 50])
def test_it_fits_a_screen_however_much_fails(others):
    results = [failing(f"a.f{n}", "crashed\n" * others, notes=[f"n{n}"][:others]) for n in range(400)]
    lines = [f"line {n}" for n in range(others)]
    report = report_of(*results, warnings=lines, stale=lines, input_errors=lines)
    shown = summary(report).splitlines()
    assert len(shown) <= 40
    assert "  call    a.f0(1)" in shown and "  repeat  mathspec check --op a.f0" in shown
    named = sum(line.startswith("FAIL a.") for line in shown)
    assert f"... and {400 - named} more failing operations; -v shows them all" in shown
    whole = summary(report, verbose=True)
    assert whole.count("  repeat ") == 400 and whole.count("line 49") == (3 if others else 0)


def test_one_cause_is_told_once_and_an_erratum_is_named():
    shared = Diagnosis("behaves as if angles were degrees", "degrees")
    own = Diagnosis("behaves as the original does", "old", "bad-inertia")
    text = summary(
        report_of(failing("a.z", diagnosis=own), *(failing(f"a.{n}", diagnosis=shared) for n in "bcd"))
    )
    assert text.count("were degrees") == 1 and "for the same cause, a.c, a.d" in text
    assert "bad-inertia" in text
    assert (
        text.splitlines()[-1]
        == "FAIL port does not conform at core. 4 operations: 0 pass, 4 fail; 36 calls judged"
    )


def test_all_that_qualifies_a_pass_is_said():
    text = summary(
        report_of(
            failing("a.known", known={"definition": "Ours."}),
            OperationResult("a.wide", cases=1, allowance=0.002, skipped=3, notes=["few draws"]),
            OperationResult("a.fine", cases=1, notes=["few draws"]),
            OperationResult("a.absent", supported=False),
            warnings=["odd id"],
        )
    )
    for fact in (
        "note: a.wide, a.fine: few draws",
        "1 expected failure (a.known `definition`)",
        "a.wide 0.002",
        "3 calls outside the core domain, not judged",
        "unsupported: 1 operation (a.absent)",
        "warning: odd id",
    ):
        assert fact in text
    assert text.splitlines()[-1].startswith(
        "PASS port conforms at core, with wider allowances, apart from known"
    )


@pytest.mark.parametrize(
    ("report", "why"),
    [
        (report_of(), "there are no calls"),
        (report_of(OperationResult("a.b", supported=False)), "none of the selected operations"),
        (report_of(OperationResult("a.b", skipped=2)), "every call was skipped"),
        (
            report_of(OperationResult("a.b", cases=2), input_errors=["x:1: cut"]),
            "because of the errors above",
        ),
    ],
)
def test_the_last_line_says_why_there_is_no_verdict(report, why):
    last = summary(report).splitlines()[-1]
    assert last.startswith("NO VERDICT") and why in last


def test_a_backends_text_cannot_steer_the_terminal():
    assert "\\x1b[2J" in summary(report_of(failing("a.b", "\x1b[2J")))


def test_the_repeat_command_can_be_pasted(cli, tmp_path):
    folder = tmp_path / f"[bold] {'long ' * 20}name"
    write_port(folder, dot_factor=2)
    text = cli("check", "--backend", folder / "port.py", "--op", "tecs.vec2.dot").stdout
    (line,) = (line for line in text.splitlines() if line.startswith("  repeat"))
    again = cli(*(word.strip("'\"") for word in shlex.split(line, posix=False)[2:]))
    assert again.exit_code == 1 and "1 of 1 call fails" in again.stdout


def test_an_open_call_is_not_called_outside_the_domain(cli):
    result = cli("check", "--backend", "pure", "--op", "tecs.vec2.length", "--call", '["nan", 1]')
    assert result.exit_code == 2 and "nothing is promised" in result.stdout and "outside" not in result.stdout


@pytest.mark.parametrize(("seconds_a_step", "lines"), [(0.01, []), (1, [5, 15, 35, 75])])
def test_a_log_shows_progress_only_in_a_long_run(monkeypatch, capsys, seconds_a_step, lines):
    clock = iter(step * seconds_a_step for step in range(101))
    monkeypatch.setattr(output, "monotonic", lambda: next(clock))
    with output.progress("Checking", 100) as advance:
        for _ in range(100):
            advance(1)
    assert capsys.readouterr().err.splitlines() == [f"Checking: {done} of 100 done" for done in lines]


def test_a_library_that_is_missing_altogether_is_one_name():
    absent = [OperationResult(f"{library}.f{n}", supported=False) for library in "ab" for n in range(9)]
    text = summary(report_of(OperationResult("a.fine", cases=1), *absent))
    assert "unsupported: 18 operations (b.*, a.f0, a.f1, a.f2 and 6 more)" in text
