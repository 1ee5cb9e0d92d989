"""The exit status tells the truth, and no traceback comes, whatever became of the output streams."""

import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="it needs /dev/full and sh")

LINE = '{{"op": "tecs.vec2.length", "args": [3, 4], "result": {}}}\n'


@pytest.fixture
def run(tmp_path):
    (tmp_path / "right.jsonl").write_text(LINE.format(5))
    (tmp_path / "wrong.jsonl").write_text(LINE.format(6))

    def run_line(line, **streams):
        command = ["sh", "-c", f'exec "$0" -m mathspec {line}', sys.executable]
        done = subprocess.run(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True, **streams)
        assert "Traceback" not in done.stderr and "Exception ignored" not in done.stderr
        return done

    return run_line


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("verify right.jsonl --json /dev/stdout", 0),
        ("verify wrong.jsonl", 1),
        ("verify absent.jsonl 2>&1", 2),
        ("--help", 0),
    ],
)
def test_a_reader_that_has_gone_changes_no_status(run, line, status):
    reading, writing = os.pipe()
    os.close(reading)
    done = run(line, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, "")


@pytest.mark.parametrize(("line", "status"), [("list", 2), ("verify wrong.jsonl", 1)])
def test_output_lost_to_a_full_disk_is_no_success(run, line, status):
    done = run(f"{line} >/dev/full")
    assert done.returncode == status and "standard output cannot be written" in done.stderr


@pytest.mark.parametrize("line", ["list --op nothing 2>/dev/full", "list --nothing 2>&-"])
def test_an_error_that_cannot_be_shown_keeps_its_status(run, line):
    assert run(line).returncode == 2


def test_a_backend_is_checked_with_every_stream_closed(run, tmp_path):
    (tmp_path / "port.py").write_text(
        "prefix = 'tecs.vec2'\nadd = lambda a, b, c, d: print(a) or (a + c, b + d)"
    )
    line = "check --backend port.py --op tecs.vec2.add --count 20 --jobs 1 --json out.json <&- >&- 2>&-"
    assert run(line).returncode == 0
    assert json.loads((tmp_path / "out.json").read_text())["operations"]["tecs.vec2.add"]["status"] == "pass"


@pytest.mark.parametrize("device", ["/dev/stdout >>", "/dev/stderr >/dev/null 2>>", "/dev/fd/3 3>>"])
def test_a_redirected_stream_is_written_to_and_not_replaced(run, tmp_path, device):
    (tmp_path / "log").write_text(earlier := '{"mathspec": 1, "level": "core", "operations": {}}\n')
    assert run(f"verify wrong.jsonl --json {device}log").returncode == 1
    before, report = (tmp_path / "log").read_text().split("\n", 1)
    assert f"{before}\n" == earlier and json.loads(report)["exit_status"] == 1


def test_a_report_has_its_file_to_itself(run, tmp_path):
    done = run("verify right.jsonl --json /dev/stdout >run.json")
    assert json.loads((tmp_path / "run.json").read_text())["exit_status"] == 0 and "PASS" in done.stderr
