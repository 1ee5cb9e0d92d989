import json
from dataclasses import fields
from pathlib import Path

import pytest
from ports import write_port

from mathspec.cli.options import settings_from
from mathspec.runs.settings import Settings
from mathspec.spec.suite import bundled_root
from mathspec.support.shell import split_command

FILE = Path("mathspec.toml")
DOT = ("check", "--backend", "port.py", "--op", "tecs.vec2.dot")


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_port(tmp_path)


def test_a_file_sets_every_field_with_paths_from_its_folder():
    write_port(Path("sub"))
    Path("sub/other.toml").write_text(
        f"""mathspec = 1
suite = '{bundled_root()}'
backend = "port.py:Port"
ops = ["tecs.*"]
level = "strict"
basis = "documented"
seed = 3
count = 7
require-all = true
timeout = 2
in_process = true
jobs = 5
allow-absolute = {{"moud.*" = 2}}
min-input = 0.5
max-input = 9
max-declared-allowance = 0
fail-on = ["breaks", "wrong"]
known-failures = "known.yaml"
regressions = "found.jsonl"
[allow]
tecs.vec2.dot = 0.5
"tecs.*" = 1e-3
""",
        encoding="utf-16",
    )
    found = settings_from({"config": Path("sub/other.toml")})
    assert found == Settings(
        suite=bundled_root(), backend=f"{Path('sub/port.py')}:Port", ops=("tecs.*",),
        level="strict", basis="documented", seed=3, count=7, require_all=True, timeout=2, in_process=True, jobs=5,
        allow={"tecs.vec2.dot": 0.5, "tecs.*": 1e-3}, allow_absolute={"moud.*": 2.0}, min_input=0.5, max_input=9.0,
        max_declared_allowance=0.0, fail_on=("wrong", "breaks"), known_failures=Path("sub/known.yaml"),
        regressions=Path("sub/found.jsonl"),
    )  # fmt: skip
    untouched = [
        field.name
        for field in fields(Settings)
        if getattr(found, field.name) == getattr(Settings(), field.name)
    ]
    assert untouched == ["command", "bindings", "functions"]


def test_the_files_in_a_command_are_found_from_the_settings_file():
    write_port(Path("my sub"))
    Path("my sub", FILE).write_text('exec = "python -u port.py"')
    command = settings_from({"config": Path("my sub", FILE)}).command
    assert split_command(command) == ["python", "-u", str(Path("my sub/port.py"))]


def test_flags_win():
    Path("pyproject.toml").write_text(
        '[tool.mathspec]\nexec = "x"\nseed = 4\nrequire-all = true\nlevel = "strict"'
    )
    found = settings_from({"backend": "pure", "seed": 0, "require_all": False, "level": None})
    assert (found.backend, found.command, found.seed, found.require_all) == ("pure", None, 0, False)
    assert found.level == "strict"
    Path("pyproject.toml").write_text('[tool.mathspec]\nbackend = "pure"')
    assert settings_from({"command": "x"}).backend is None


def test_a_pyproject_without_our_table_is_not_our_business(cli):
    Path("pyproject.toml").write_text("[project\nbroken")
    assert cli(*DOT).exit_code == 0
    assert "there is no [tool.mathspec]" in cli(*DOT, "--config", "pyproject.toml").stderr


def test_settings_in_two_files_are_refused(cli):
    FILE.write_text("seed = 1")
    Path("pyproject.toml").write_text("[tool.mathspec]\nseed = 2")
    assert "keep them in one file" in cli(*DOT).stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('levle = "core"', "unknown setting `levle`; did you mean `level`?"),
        ('level = "hard"', '`level`: expected "core" or "strict"'),
        ("count = 0", "`count`: expected a whole number from 1 up"),
        ("count = 1_000_001", "`count`: expected at most 1,000,000 cases"),
        ('fail-on = "wrong,brakes"', "`fail-on`: expected one or more of wrong,breaks,differs,imprecise"),
        ("fail-on = []", "`fail-on`: expected one or more of"),
        ("max-declared-allowance = -1", "`max-declared-allowance`: expected a fraction from 0 to 1"),
        ("seed = true", "`seed`: expected a whole number"),
        ("timeout = nan", "`timeout`: expected seconds"),
        ('require-all = "yes"', "`require-all`: expected true or false"),
        ('ops = ["tecs"]', "`ops`: no operation matches `tecs`; did you mean `tecs.*`?"),
        ('allow = {"tecs.*" = 2}', "`allow`: expected a fraction between 0 and 1"),
        ('allow = {"nothing" = 0.1}', "`allow`: no operation matches `nothing`"),
        ('suite = "nowhere"', "`suite`: "),
        ('exec = "x"', "give `backend` or `exec`, not both"),
        ("mathspec = 2", "format version 2"),
        ("level = core", "not valid TOML"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(cli, line, cause):
    other = '[tool.other]\nlevel = 1\ncount = 1\n\n[tool.mathspec]\n# level = 2\nbackend = "port.py"\n\n'
    Path("pyproject.toml").write_text(f"{other}{line}\n")
    result = cli("check")
    assert result.exit_code == 2 and f"pyproject.toml:9: {cause}" in result.stderr


def test_a_wider_allowance_passes_and_is_shown(cli, tmp_path):
    write_port(tmp_path, dot_factor=1.001)
    assert cli(*DOT, "--allow", "tecs.*=1e-4").exit_code == 1
    result = cli(*DOT, "--allow", "tecs.*=0.002", "--json", "out.json")
    assert result.exit_code == 0 and "tecs.vec2.dot 0.002" in result.stdout
    assert "with wider allowances" in result.stdout.splitlines()[-1]
    assert json.loads(Path("out.json").read_text())["operations"]["tecs.vec2.dot"]["allowance"] == 0.002
    assert "GLOB=FRACTION" in cli(*DOT, "--allow", "tecs.*").stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--fail-on", "wrong,brakes"], "did you mean `breaks`?"),
        (["--fail-on", ""], "--fail-on"),
        (["--max-declared-allowance", "nan"], "a fraction from 0 to 1"),
        (["--count", "99999999999999999999"], "at most 1,000,000 cases"),
        (["--count", "0"], "from 1 up"),
    ],
)
def test_flags_obey_the_rules_of_the_settings(cli, words, cause):
    result = cli(*DOT, *words)
    assert result.exit_code == 2 and cause in result.stderr


def test_a_repeat_command_keeps_the_grades_and_the_cap(cli, tmp_path):
    write_port(tmp_path, dot_factor=2)
    shown = cli(*DOT, "--fail-on", "breaks", "--fail-on", "wrong", "--max-declared-allowance", "0").stdout
    assert "--max-declared-allowance 0 --fail-on wrong,breaks" in shown


@pytest.mark.parametrize(("cap", "used"), [(None, 0.9), (0.01, 0.01), (0, 0.001)])
def test_the_cap_binds_what_is_declared_and_not_what_the_user_allows(cap, used):
    settings = Settings(allow={"tecs.*": 0.001}, max_declared_allowance=cap)
    assert settings.allowance("tecs.vec2.dot", {"*": 0.9}).relative == used


def test_saved_calls_are_replayed(cli):
    Path("port.py").write_text("prefix = 'tecs.vec2'\ndot = lambda a, b, c, d: a * c + b * d + (a == 123.25)")
    assert cli(*DOT).exit_code == 0
    Path("mathspec-regressions.jsonl").write_text('{"op": "tecs.vec2.dot", "args": [123.25, 0, 1, 0]}\n')
    assert "dot(123.25, 0, 1, 0)" in cli(*DOT).stdout
    result = cli(*DOT, "--regressions", "absent.jsonl")
    assert result.exit_code == 0 and "absent.jsonl: no such file" in result.stdout


@pytest.mark.parametrize("flag", ["--json", "--html"])
def test_an_unwritable_report_is_refused_before_the_backend_starts(cli, flag):
    result = cli("check", "--backend", "absent.py", flag, "port.py/report")
    assert result.exit_code == 2 and "cannot be written" in result.stderr


def test_a_report_never_replaces_its_recording(cli):
    Path("calls.jsonl").write_text(line := '{"op": "tecs.vec2.length", "args": [3, 4], "result": 5}')
    assert cli("verify", "calls.jsonl", "--json", "calls.jsonl").exit_code == 2
    assert Path("calls.jsonl").read_text() == line


def test_the_use_of_tolerances_comes_before_the_verdict(cli):
    lines = cli(*DOT, "--tolerance-use").stdout.splitlines()
    assert lines[2].startswith("tecs.vec2.dot") and lines[-1].startswith("PASS")


def test_html_is_written(cli):
    assert cli(*DOT, "--html", "new/report.html").exit_code == 0
    assert "tecs.vec2.dot" in Path("new/report.html").read_text(encoding="utf-8")
