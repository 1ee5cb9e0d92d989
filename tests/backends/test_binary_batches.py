"""Binary batches give the answers that JSON would, and their faults are pinned on the same calls."""

import json
import math
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from mathspec.backends.process import ProcessBackend
from mathspec.backends.protocol.binary import answer_at, unpack
from mathspec.backends.replies import read_replies
from mathspec.kit import compile_cpp, csharp_command, harness_folder
from mathspec.spec.signature import Signature
from mathspec.spec.suite import open_suite
from mathspec.support.errors import MathspecError
from mathspec.values.answers import Declined, Malformed, Raised, Unanswered, to_answer
from mathspec.values.table import Table

TESTS = Path(__file__).parents[1]
LENGTH = "tecs.vec2.length"


def signature_of(op):
    operation = open_suite().spec.operations[op]
    return Signature(operation, operation.precision)


def start(*command, timeout=20):
    return ProcessBackend(open_suite().spec, list(map(str, command)), "port", timeout)


def misbehaving(*words, **more):
    return start(sys.executable, "-S", TESTS / "misbehaving" / "binary.py", *words, **more)


def call(backend, op, calls):
    signature = signature_of(op)
    answers = backend.call(signature, Table.of(map(signature.read_arguments, calls)))
    return [answers.answer(place) for place in range(len(answers))]


def unanswered(backend, count=60):
    """Why each call got no answer, having checked that every other call got its own."""
    answers = call(backend, LENGTH, [[x, 0] for x in range(count)])
    broken = {
        x: answer.outcome.why for x, answer in enumerate(answers) if isinstance(answer.outcome, Unanswered)
    }
    assert [answer.value for x, answer in enumerate(answers) if x not in broken] == [
        x for x in range(count) if x not in broken
    ]
    return broken


@pytest.mark.parametrize("trick", ["none", "json"])
def test_more_than_the_pipes_hold(trick):
    with misbehaving(trick) as backend:
        assert unanswered(backend, 20_000) == unanswered(backend, 0) == {}


@pytest.mark.parametrize(
    ("trick", "words"),
    [
        ("crash", "exited with code 3"),
        ("cut off", "exited with code 3"),
        ("print", "'debug: here'"),
        ("print without newline", "standard error"),
        ("print after", "'done'"),
        ("extra number", "2 numbers where its forms have 1"),
        ("no such form", "none of its 1 forms"),
    ],
)
def test_exactly_the_call_at_fault_fails(trick, words):
    with misbehaving(trick) as backend:
        [(x, why)] = unanswered(backend).items()
    assert x == 27
    assert words in why


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["hang"], "it hangs"), (["hang", "batch"], "it hangs"), (["short"], '3 fewer "bytes"')],
)
def test_a_call_without_a_whole_answer(words, cause):
    with misbehaving(*words, timeout=0.7) as backend:
        [(x, why)] = unanswered(backend).items()
    assert x == 27
    assert cause in why


@pytest.mark.long
def test_calls_that_are_too_slow_only_together_are_no_fault():
    with misbehaving("slow", timeout=0.6) as backend:
        assert unanswered(backend, 36) == {}


def test_a_crash_that_does_not_come_back_still_fails(tmp_path):
    with misbehaving("crash once", tmp_path / "done") as backend:
        [why] = unanswered(backend).values()
    assert "did not happen when the call was repeated alone" in why


def test_text_mode_is_refused_before_it_changes_a_number():
    with pytest.raises(MathspecError, match="binary mode"):
        misbehaving("text mode")


@pytest.mark.parametrize(
    ("op", "form"),
    [
        (LENGTH, {"result": 0}),
        (LENGTH, {"result": [0, 0]}),
        (LENGTH, {"result": False}),
        (LENGTH, {"result": "inf"}),
        (LENGTH, {"result": 0, "error": "out_of_range"}),
        ("tecs.vec2.add", {"result": [None, 0]}),
        ("fx2d.FxVec2f.add", {"result": [0, 0]}),
        ("fx2d.FxArray.i32.add", {"result": [0, 0, 0]}),
        ("fx2d.FxArray.i32.add", {"result": {}}),
        ("fx2d.FxArray.f32.argmin", {"result": [0, 0]}),
        ("fx2d.FxShape.is_circle", {"result": True}),
        ("moud.cframe.mul", {"result": {"rotation": [0] * 4, "scale": 0, "position": [0] * 3}}),
        ("moud.random.shuffle", {"result": [{"b": 0, "a": True}, "text", 0]}),
    ],
)
def test_a_form_is_read_as_its_answers_would_be_in_json(op, form):
    count, signature, dice = 60, signature_of(op), np.random.default_rng(1)
    width = sum(map(json.dumps(form).count, ["0", "true", "false"]))
    numbers = dice.choice([0.0, -0.0, 1, 2, -3, 7, 0.1, 1e300, 2.0**31, math.inf, math.nan], count * width)
    doubles = np.concatenate([[1] * count, [0], numbers]).astype("<f8")
    packed = unpack([{"unsupported": "no"}, form], doubles.tobytes(), count + 1)
    answers = read_replies(signature, [packed])
    for place in range(count + 1):
        assert repr(answers.answer(place)) == repr(signature.read_answer(answer_at(packed, place)))


CPP = """
#include <server.hpp>
struct Printed { double x; };
template <> struct mathspec::Codec<Printed> {
    static void write(std::string& out, const Printed& p) { out += std::to_string(p.x); }
};
int main() {
    mathspec::Server server("port");
    server.bind("tecs.vec2.length", [](double x, double y) {
        if (y == 1) throw mathspec::Unsupported("not that");
        if (y == 2) throw std::out_of_range("");
        return x;
    });
    server.bind("tecs.vec2.angle", [](double x, double) { return Printed{x}; });
    server.bind("moud.random.shuffle", [](mathspec::Json list) { return list; });
    return server.serve();
}
"""
CSHARP = """
using Mathspec;
static class Port {
    [done("tecs.vec2.length")] static double Length(double x, double y) {
        if (y == 1) throw new Unsupported("not that");
        if (y == 2) throw new System.ArgumentOutOfRangeException();
        return x;
    }
    [done("tecs.vec2.angle")] static double Angle(double x, double y) => x;
    [done("moud.random.shuffle")] static object Shuffle(System.Collections.Generic.List<object> list) => list;
    static void Main() => Harness.Serve(typeof(Port), "port");
}
"""
JS = """
import { done, serve, Unsupported } from "HARNESS";
done("tecs.vec2.length", (x, y) => {
  if (y === 1) throw new Unsupported("not that");
  if (y === 2) throw new Error("out_of_range");
  return x;
});
done("tecs.vec2.angle", (x) => x);
done("moud.random.shuffle", (list) => list);
serve({});
"""
PYTHON = """
from mathspec.kit import Unsupported
def length(x, y):
    if y == 1: raise Unsupported("not that")
    if y == 2: raise IndexError
    return x
operations = {"tecs.vec2.length": length, "tecs.vec2.angle": lambda x, y: x, "moud.random.shuffle": list}
"""
BATCH = (
    PYTHON.replace("if y == 1", "if 1 in y")
    .replace("if y == 2", "if 2 in y")
    .replace(": list", ": lambda x: x")
)
LUA = """
package.path = [[HARNESS/?.lua]]
local harness = require("harness")
harness.done("tecs.vec2.length", function(x, y)
  if y == 1 then harness.unsupported("not that") end
  if y == 2 then error("out_of_range") end
  return x
end)
harness.done("tecs.vec2.angle", function(x) return x end)
harness.done("moud.random.shuffle", function(list) return list end)
harness.serve({})
"""


@pytest.fixture(scope="module", params=["c++", "mcs", "node", "luajit", "python", "batch"])
def port(request, tmp_path_factory):
    path, language = tmp_path_factory.mktemp("port") / "port", request.param
    if language in ("python", "batch"):
        (path := path.with_suffix(".py")).write_text(
            PYTHON if language == "python" else f"{BATCH}batch = True"
        )
        command = [sys.executable, "-m", "mathspec.backends.serve", open_suite().root, path]
    elif not shutil.which(language):
        pytest.skip(f"{language} is absent")
    elif language == "c++":
        (path := path.with_suffix(".cpp")).write_text(CPP)
        command = [compile_cpp(path, include=[harness_folder("cpp")])]
    elif language == "mcs":
        (path := path.with_suffix(".cs")).write_text(CSHARP)
        command = csharp_command([path, *harness_folder("csharp").glob("*.cs")])
    elif language == "node":
        harness = harness_folder("js") / "harness.mjs"
        (path := path.with_suffix(".mjs")).write_text(JS.replace("HARNESS", harness.as_uri()))
        command = [language, path]
    else:
        path.write_text(LUA.replace("HARNESS", str(harness_folder("lua"))))
        command = [language, path]
    with start(*command) as backend:
        assert backend._client.greeting.binary == (language != "luajit")
        yield backend
        assert backend.finish() is None


def test_every_bit_survives_among_errors_and_declined_calls(port):
    line_ends = np.frombuffer(b"\r\n\x1a\n\r\n\x1a\x3f", "<f8").item()
    xs = [-0.0, 5e-324, 0.1, 1.7e308, line_ends] * 30
    answers = call(port, LENGTH, [[x, place % 7] for place, x in enumerate(xs)])
    for place, (x, answer) in enumerate(zip(xs, answers, strict=True)):
        if place % 7 == 1:
            assert answer.outcome == Declined("not that")
        elif place % 7 == 2:
            assert isinstance(answer.outcome, Raised) and answer.outcome.kind == "out_of_range"
        else:
            assert repr(answer.value) == repr(x)


def test_a_codec_may_print_its_own_numbers(port):
    assert [answer.value for answer in call(port, "tecs.vec2.angle", [[x, 0] for x in range(20)])] == [
        *range(20)
    ]


def test_values_of_mixed_forms_keep_their_places(port):
    lists = [[1, 2.5], ["a", 3], [7], [True, False, 4], [5, 6], [{"a": 1, "b": [2, True]}, "é"]] * 3
    answers = call(port, "moud.random.shuffle", [[items] for items in lists])
    assert [to_answer(*answer)["result"] for answer in answers] == lists


def test_the_manuals_c_program_conforms(cli, tmp_path):
    if not (compiler := shutil.which("cc")):
        pytest.skip("cc is absent")
    source, program = TESTS.parent / "docs/examples/checking/binary.c", tmp_path / "port.exe"
    subprocess.run([compiler, "-Wall", "-Wextra", "-Werror", source, "-o", program, "-lm"], check=True)
    assert cli("check", "--exec", program.as_posix(), "--op", LENGTH, "--require-all").exit_code == 0


def test_declining_never_hides_an_answer():
    read = signature_of(LENGTH).read_answer
    assert read({"unsupported": "why"}).outcome == Declined("why")
    assert read({"unsupported": "why", "result": 7}).value == 7
    assert isinstance(read({"unsupported": "why", "result": "x"}).outcome, Malformed)
    assert read({"unsupported": "why", "error": "boom"}).outcome == Raised("boom")
