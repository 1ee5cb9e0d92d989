"""What differs on Windows, with the platform simulated."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mathspec.cli import main
from mathspec.cli.options import settings_from
from mathspec.runs.settings import Settings
from mathspec.support import shell

QUOTED = {
    "tecs.vec2.dot": "tecs.vec2.dot",
    r"C:\ports\port.py": r"C:\ports\port.py",
    "--seed=-5": "--seed=-5",
    "-": "-",
    "-a.b": '"-a.b"',
    "": '""',
    "tecs.*": '"tecs.*"',
    "wrong,breaks": '"wrong,breaks"',
    "[1,2]": '"[1,2]"',
    "@a;b&(c)": '"@a;b&(c)"',
    "Ann's port.py": '"Ann\'s port.py"',
    "$HOME`s": "'$HOME`s'",
    '[{"kind": "it\'s"}]': "'[{\"kind\": \"it''s\"}]'",
    "\u201ca\u2019": "'\u201ca\u2019\u2019'",
}


@pytest.fixture(autouse=True)
def on_windows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(shell, "_WINDOWS", True)


def test_wildcards_name_files_but_not_in_an_operation_glob(monkeypatch, capsys):
    for name in ("tecs.one.jsonl", "tecs.two.jsonl"):
        Path(name).write_text('{"op": "tecs.vec2.length", "args": [3, 4], "result": 5}')
    monkeypatch.setattr(sys, "argv", ["mathspec", "verify", "*.jsonl", "--op", "tecs.*"])
    with pytest.raises(SystemExit) as ending:
        main()
    assert ending.value.code == 0 and "2 calls judged" in capsys.readouterr().out


def test_a_program_is_found_from_the_settings_file_without_its_exe():
    Path("sub/build").mkdir(parents=True)
    Path("sub/build/port.exe").touch()
    Path("sub/mathspec.toml").write_text('exec = "build/port build/port"')
    command = settings_from({"config": Path("sub/mathspec.toml")}).command
    assert shell.split_command(command) == [str(Path("sub/build/port")), "build/port"]


@pytest.mark.parametrize(("word", "quoted"), QUOTED.items())
def test_a_repeat_line_is_quoted_for_powershell(word, quoted):
    assert Settings().command_line("check", "a.b", word) == f"mathspec check --op a.b --level core {quoted}"


@pytest.mark.skipif(not shutil.which("pwsh"), reason="PowerShell is not installed")
def test_powershell_passes_on_the_same_words():
    Path("echo.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    line = shell.prompt_line([sys.executable, "echo.py", *QUOTED])
    Path("line.ps1").write_text(f"& {line}", encoding="utf-8-sig")
    assert json.loads(subprocess.check_output(["pwsh", "-NoProfile", "-File", "line.ps1"])) == list(QUOTED)
