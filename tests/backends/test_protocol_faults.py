import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from mathspec.backends.protocol import retries
from mathspec.backends.protocol.client import Client
from mathspec.values.answers import Unanswered

BACKEND = [sys.executable, "-S", str(Path(__file__).parents[1] / "misbehaving" / "backend.py")]
SHORT = 0.7
posix = pytest.mark.skipif(os.name == "nt", reason="uses POSIX signals")
both_modes = pytest.mark.parametrize("mode", ["single", "batch"])


def start(*flags, timeout=20):
    return Client([*BACKEND, *flags], timeout=timeout)


def ask(client, tricks=None, count=60, op="a", size=8):
    """The unanswered by call, having checked that every other call got its own answer."""
    calls = [[x, *(tricks or {}).get(x, [])] for x in range(count)]
    replies = client.ask(op, [calls[first : first + size] for first in range(0, count, size)])
    assert len(replies) == count
    broken = {x: reply for x, reply in enumerate(replies) if isinstance(reply, Unanswered)}
    assert all(reply == {"result": x} for x, reply in enumerate(replies) if x not in broken)
    return broken


@both_modes
def test_more_than_the_pipes_hold_in_every_direction(mode):
    with start(mode) as client:
        assert ask(client, {5: ["shout"], 9: ["pad", "x" * 300_000]}, count=20_000) == {}
        assert client.ask("a", []) == client.ask("a", [[]]) == []


@both_modes
@pytest.mark.parametrize(
    ("trick", "words"),
    [
        (["crash"], "exited with code 3 without answering\nIts standard error ended with:\n  cannot do "),
        (["exit"], "exited with code 0"),
        pytest.param(["kill"], "SIGKILL", marks=posix),
        (["print", "debug: here\n"], "'debug: here'"),
        (["print", "debug: "], "standard error"),
        (["flood", "junk\n"], "'junk'"),
        (["flood", "x"], "without a newline"),
        (["print", '{"result": -1}\n'], '{"result": '),
        (["print", "{}\n"], "the backend"),
        (["flood", '{"result": -1}\n'], '{"result": -1}'),
    ],
)
def test_exactly_the_calls_at_fault_fail(mode, trick, words):
    with start(mode) as client:
        broken = ask(client, dict.fromkeys([0, 27, 59], trick))
        assert list(broken) == [0, 27, 59]
        assert all(words in reply.why and reply.sent for reply in broken.values())
        assert ask(client) == {}


@pytest.mark.parametrize(
    ("trick", "words"),
    [
        (["after", "done\n"], "more than one line for this call, the next being 'done'"),
        (["after", '{"result": 30}\n'], "more than one line"),
        (["instead", "30\n"], "not an object"),
        (["instead", '{"reslt": 30}\n'], "Is 'reslt' a misspelling?"),
        (["instead", '{"result": 0,5}\n'], "decimal comma"),
        (["instead", '{"op": "a", "args": [30]}\n'], "echoed the call"),
    ],
)
@pytest.mark.parametrize("count", [31, 60])
def test_wrong_lines(trick, words, count):
    with start() as client:
        broken = ask(client, {30: trick}, count)
        assert list(broken) == [30]
        assert words in broken[30].why
        assert ask(client) == {}


def test_a_stray_answer_is_not_hidden_by_a_crash_or_a_slow_last_call():
    stray = ["print", '{"result": -1}\n']
    with start() as client:
        assert list(ask(client, {10: stray, 40: ["crash"]})) == [10, 40]
        assert list(ask(client, {10: stray, 59: ["exit"]})) == [10, 59]
        assert list(ask(client, {10: stray, 59: ["sleep", 0.4]})) == [10]


def test_answers_lost_in_a_buffer_are_not_blamed():
    with Client([sys.executable, "-S", "-c", FLUSHES_WHEN_IDLE]) as client:
        assert list(ask(client, {250: ["crash"]}, count=300)) == [250]


FLUSHES_WHEN_IDLE = """
import json, os
print('{"mathspec": 1, "ops": []}', flush=True)
rest = b""
while data := os.read(0, 65536):
    *lines, rest = (rest + data).split(b"\\n")
    calls = [json.loads(line)["args"] for line in lines]
    answers = [json.dumps({"result": x}) if not trick else os._exit(1) for x, *trick in calls]
    print(*answers, sep="\\n", flush=True)
"""


def test_an_operation_that_wears_out_does_not_fail_others():
    with start() as client:
        assert ask(client, {x: ["wear"] for x in range(12)}, count=12)
        assert not any(ask(client, op=f"op{number}") for number in range(12))


def test_forgivable_answers():
    lines = ["[]\n", "{}\r\n", '\n\n{"result": -nan}\n', '{"error": "out_of_range"}\n', '{"result": -0}\n']
    with start() as client:
        replies = client.ask("a", [[[0, "instead", line] for line in lines]])
    assert repr(replies) == "[{}, {}, {'result': nan}, {'error': 'out_of_range'}, {'result': -0.0}]"


@both_modes
def test_random_answers_are_no_fault(mode):
    with start(mode) as client:
        replies = [reply for _ in range(3) for reply in client.ask("a", [[[0, "random"]] * 50])]
    assert len({reply["result"] for reply in replies}) == 150


@pytest.mark.parametrize(
    ("mode", "trick", "words"),
    [
        ("single", ["hang"], "no answer in 0.7 s: it hangs"),
        ("batch", ["hang"], "spinning"),
        ("single", ["flood", "\n"], "no answer"),
        ("single", ["instead", ""], "no answer"),
    ],
)
def test_a_call_without_an_answer(mode, trick, words):
    with start(mode, timeout=SHORT) as client:
        broken = ask(client, {27: trick})
    assert list(broken) == [27]
    assert words in broken[27].why


def test_an_answer_without_a_newline():
    with start(timeout=SHORT) as client:
        assert "no newline" in ask(client, {0: ["instead", '{"result": 0}']}, count=1)[0].why


@both_modes
def test_slow_progress_and_slow_batches_are_no_fault(mode):
    with start(mode, timeout=SHORT) as client:
        assert ask(client, {x: ["sleep", 0.04] for x in range(25)}, count=30, size=25) == {}


def test_not_flushing_is_named_once_for_all_operations():
    with start("unflushed", timeout=1.5) as client:
        first, second = ask(client), ask(client, op="b")
    assert [x for x, reply in first.items() if reply.sent] == [0]
    assert len(second) == 60
    assert all("flush" in reply.why for reply in [*first.values(), *second.values()])


def test_faults_of_a_whole_batch():
    with start("batch", "tail") as client:
        assert "gave 0 answers to a batch of 1" in ask(client, {11: ["omit"]})[11].why
        broken = ask(client, count=15)
    assert list(broken) == [8]
    assert "code 5" in broken[8].why
    assert "batch of 7" in broken[8].why


@pytest.mark.parametrize("trick", ["crash-once", "hang-once"])
def test_a_fault_that_does_not_come_back_still_fails(tmp_path, trick):
    with start(timeout=SHORT) as client:
        assert list(ask(client, {27: [trick, str(tmp_path / "done")]})) == [27]


def test_a_backend_that_always_exits_early_is_restarted():
    with start("tires") as client:
        broken = ask(client)
    assert 18 <= min(broken) <= 20  # The two sentinels after a run count towards its twenty lines.
    assert len(broken) < 10
    assert "exited with code 4" in broken[min(broken)].why


@pytest.mark.long
def test_an_operation_that_keeps_hanging_is_given_up():
    with start(timeout=SHORT) as client:
        broken = ask(client, {x: ["hang"] for x in range(5, 60, 5)})
        assert [x for x, reply in broken.items() if reply.sent] == [5, 10, 15]
        assert list(broken) == [5, 10, *range(15, 60)]
        assert "given up after repeated timeouts" in ask(client)[0].why
        assert ask(client, op="b") == {}


def test_an_operation_that_keeps_crashing_is_given_up_across_asks():
    crashes = {x: ["crash"] for x in range(20)}
    with start() as client:
        replies = [*ask(client, crashes, 20).values(), *ask(client, crashes, 20).values()]
        assert [reply.sent for reply in replies] == [True] * 24 + [False] * 16
        assert ask(client, op="b") == {}


def test_a_backend_that_hangs_on_everything_is_abandoned(monkeypatch):
    monkeypatch.setattr(retries, "MAX_SILENT_OPERATIONS", 4)
    hangs = {x: ["hang"] for x in range(9)}
    with start(timeout=0.1) as client:
        asked = [ask(client, hangs, 9, f"op{number}").values() for number in range(400)]
    assert [sum(reply.sent for reply in replies) for replies in asked] == [3, 1, 1, 1] + [0] * 396


def test_a_failed_restart_is_reported_on_the_calls_left(tmp_path):
    script = tmp_path / "backend.py"
    script.write_text(Path(BACKEND[-1]).read_text())
    with Client([sys.executable, "-S", str(script)]) as client:
        script.unlink()
        broken = ask(client, {27: ["crash"]})
    assert "code 3" in broken[27].why
    assert "a restart failed" in broken[28].why


def assert_gone(pids):
    for _ in range(400):
        states = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(map(str, pids))], capture_output=True)
        if all(state.startswith(b"Z") for state in states.stdout.split()):
            return
        time.sleep(0.05)
    pytest.fail(f"still running: {pids}")


@posix
def test_nothing_outlives_a_crash_or_close():
    with start("lingers") as client:
        [first] = client.ask("a", [[[0, "child"]]])
        assert "code 3" in ask(client, {0: ["crash"]}, 1)[0].why
        assert_gone(first["result"])
        [second] = client.ask("a", [[[0, "child"]]])
    assert_gone(second["result"])


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_nothing_outlives_mathspec(name):
    program = f"""
import signal
from mathspec.backends.protocol.client import Client
signal.signal(signal.SIGINT, signal.default_int_handler)
client = Client({[*BACKEND, "lingers"]!r}, timeout=600)
print(*client.ask("a", [[[0, "child"]]])[0]["result"], flush=True)
client.ask("a", [[[0, "hang"]]])
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as runner:
        backend, child = map(int, runner.stdout.readline().split())
        runner.send_signal(getattr(signal, name))
    assert_gone([backend, child])


def test_a_bad_exit_is_reported_however_slow_and_after_a_restart(tmp_path):
    with start("leaks-once", str(tmp_path / "done")) as client:
        assert ask(client) == {}
        first = client.finish()
        assert ask(client) == {}
        assert client.finish() == first
    assert (
        "exited with code 23 after its last answer\nIts standard error ended with:\n  40 bytes leaked"
        in first
    )


def test_a_clean_exit_or_a_crash_that_was_blamed_is_no_complaint():
    with start() as client:
        assert list(ask(client, {59: ["crash"]})) == [59]
        assert client.finish() is None
