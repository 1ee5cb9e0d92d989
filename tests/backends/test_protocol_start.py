import os
import re
import sys

import pytest

from mathspec.backends.protocol.client import Client, Greeting
from mathspec.support import shell
from mathspec.support.errors import MathspecError
from mathspec.support.shell import split_command

HELLO = '{"mathspec": 1, "ops": ["a"]}'


def python(code):
    return [sys.executable, "-I", "-S", "-c", f"import sys\n{code}\nsys.stdin.read()"]


def saying(text):
    return python(f"sys.stdout.buffer.write({text.encode()!r}); sys.stdout.flush()")


def test_a_full_greeting():
    line = '\ufeff{"mathspec": 1, "name": "é", "ops": ["a", "b"], "precision": "f32", "batch": true, "x": 2}'
    with Client(saying(line + "\r\n")) as backend:
        assert backend.greeting == Greeting("é", ("a", "b"), "f32", True, {"x": 2})


def test_the_least_greeting():
    with Client(saying('{"mathspec": 1, "ops": {}}\n')) as backend:
        assert backend.greeting == Greeting(None, (), None, False, {})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Engine 4.2\n{HELLO}", "printed 'Engine 4.2' before its greeting"),
        ("Engine 4.2", "printed 'Engine 4.2' and no greeting"),
        ('{"ops": ["a"]}', "and no greeting"),
        ('{"mathspec": 2, "ops": []}', "protocol version 2"),
        ('{"mathspec": "1", "ops": []}', "protocol version '1'"),
        ('{"mathspec": 1, "operations": []}', 'without "ops"'),
        ('{"mathspec": 1, "ops": "a"}', "not a list of operation ids"),
        ('{"mathspec": 1, "ops": [], "precision": "float"}', 'must be "f32" or "f64"'),
        ('{"mathspec": 1, "ops": [], "batch": "yes"}', "must be true or false"),
        ("{'mathspec': 1}", "a greeting that cannot be read"),
        ("\x00".join(HELLO), "UTF-16"),
    ],
)
def test_each_wrong_greeting_has_its_message(text, words):
    with pytest.raises(MathspecError, match=re.escape(words)):
        Client(saying(text + "\n"))


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["no-such-mathspec-backend"], "command not found"),
        (python("sys.exit('no module')"), r"(?s)exited with code 1 with no greeting.*\n  no module"),
        (python(""), "wrote no greeting in 1.5 s"),
        (python(f"print({HELLO!r})"), "only when its input was closed.*flush"),
        (saying(HELLO), "did not end its greeting with a newline"),
    ],
)
def test_each_failed_start_has_its_message(command, words):
    with pytest.raises(MathspecError, match=words):
        Client(command, startup_timeout=1.5)


@pytest.mark.skipif(os.name == "nt", reason="uses POSIX permissions")
def test_a_script_that_cannot_be_run(tmp_path):
    script = tmp_path / "backend.lua"
    script.write_text("#!/no/such/lua\n")
    with pytest.raises(MathspecError, match="not executable"):
        Client([str(script)])
    script.chmod(0o755)
    with pytest.raises(MathspecError, match="the interpreter on its #! line"):
        Client([str(script)])


@pytest.mark.parametrize(
    ("windows", "command", "words"),
    [
        (False, r"""lua 'my port.lua' a\ b "c" #d""", ["lua", "my port.lua", "a b", "c", "#d"]),
        (True, r'"C:\Program Files\lua.exe" \\pc\Jo' + "'s", [r"C:\Program Files\lua.exe", r"\\pc\Jo's"]),
    ],
)
def test_split_command(monkeypatch, windows, command, words):
    monkeypatch.setattr(shell, "_WINDOWS", windows)
    assert split_command(command) == words


@pytest.mark.parametrize(
    ("command", "words"), [(" ", "empty"), ('""', "empty"), ('lua "a', "no closing quot")]
)
def test_commands_that_cannot_be_split(command, words):
    with pytest.raises(MathspecError, match=words):
        split_command(command)
