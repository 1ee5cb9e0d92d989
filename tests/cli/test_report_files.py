import json
import tempfile
from pathlib import Path

import pytest

from mathspec.cli import report_files


@pytest.fixture(autouse=True)
def after_a_good_run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("calls.jsonl").write_text('{"op": "tecs.vec2.length", "args": [3, 4], "result": 5}')
    assert cli("verify", "calls.jsonl", "--json", "out.json", "--html", "out.html").exit_code == 0


@pytest.mark.parametrize(
    "line",
    [
        "check --backend absent.py",
        "check --backend pure --op nothing",
        "check --level hard",
        "check --no-such-flag",
        "check --config absent.toml",
        "verify",
        "hunt --seconds never",
        "chekc",
    ],
)
def test_a_run_that_exits_2_leaves_no_earlier_report(cli, line):
    assert cli(*line.split(), "--json", "out.json", "--html=out.html").exit_code == 2
    assert [path.name for path in Path().iterdir()] == ["calls.jsonl"]


@pytest.mark.parametrize("reports", [["out.json"], ["out.json", "out.json"]])
def test_nor_an_earlier_comparison(cli, reports):
    outputs = ["--html", "all.html", "--markdown", "all.md"]
    assert cli("report", *reports, *outputs).exit_code == 0
    assert cli("report", *reports, "absent.json", *outputs).exit_code == 2
    assert not list(Path().glob("all.*")) and Path("out.json").exists()


def test_nor_an_earlier_score(cli):
    Path("score.json").write_text('{"mathspec": 1, "shortfalls": []}')
    assert cli("selftest", "--op", "nothing", "--json", "score.json").exit_code == 2
    assert not Path("score.json").exists()


def test_a_report_that_cannot_be_removed_is_emptied(cli, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(report_files.os, "unlink", refuse)
    assert cli("check", "--level", "hard", "--json", "out.json").exit_code == 2
    assert Path("out.json").read_text() == ""


@pytest.mark.parametrize(
    "line",
    [
        "check --help --json out.json",
        "verify out.json --json ./out.json",
        "report --json out.json",
        "report --html out.json absent.json",
        "eval --json out.json",
        "check --level hard --json calls.jsonl --html notes.html",
        "check --level hard --json package.json",
        "report absent.json --markdown notes.md",
    ],
)
def test_inputs_and_other_files_stay(cli, line):
    Path("package.json").write_text(json.dumps({"name": "mine", "operations": {}}))
    Path("notes.html").write_text("<!doctype html><title>On mathspec</title>")
    Path("notes.md").write_text("**Notes.** Mine.")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    cli(*line.split())
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(
    "words",
    [
        ["--json", "a.rep", "--html", "A.rep"],
        ["--json", "CALLS.jsonl"],
        ["--html", "K", "--known-failures", "k"],
    ],
)
def test_names_that_differ_in_case_clash_where_the_folder_ignores_case(cli, monkeypatch, words):
    monkeypatch.setattr(
        Path,
        "exists",
        lambda path: path.name.lower() in (other.name.lower() for other in path.parent.iterdir()),
    )
    result = cli("verify", "calls.jsonl", *words)
    assert result.exit_code == 2 and "uses this file for something else" in result.stderr


def test_and_only_there(cli):
    clashes = Path("CALLS.JSONL").exists()
    assert cli("verify", "calls.jsonl", "--json", "a.rep", "--html", "A.rep").exit_code == (
        2 if clashes else 0
    )


@pytest.mark.parametrize(
    "line", ["verify calls.jsonl --json locked/out.json", "generate --op tecs.vec2.add --out locked"]
)
def test_an_unwritable_folder_is_refused_before_tempfile_can_hang_on_it(cli, monkeypatch, line):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    Path("locked").mkdir()
    monkeypatch.setattr(Path, "touch", refuse)
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    result = cli(*line.split())
    assert result.exit_code == 2 and "cannot be written: Permission denied" in result.stderr
