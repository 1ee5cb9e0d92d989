"""Calls in which an argument is also the output, or two arguments are one object."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mathspec
from mathspec.kit import harness_folder
from mathspec.spec.aliasing import aliases_of
from mathspec.spec.suite import open_suite

CROSS, PRODUCT, COMPOSE = "std.vec3.cross", "std.mat3.multiply", "std.quat.multiply"
FEW = ("--count", 30, "--jobs", 1)

# Each writes its answer number by number, as C does. CAREFUL computes them all before it writes one.
PORT = """
alias, CAREFUL = True, {careful}

def written(out, parts):
    for (row, place), part in [(at, (lambda v=part(): v)) for at, part in parts] if CAREFUL else parts:
        row[place] = part()
    return out

def cross(a, b, out=None):
    out = [0] * 3 if out is None else out
    part = lambda i: lambda: a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2]
    return written(out, [((out, i), part(i)) for i in range(3)])

def product(a, b, out=None):
    out = [[0] * 3 for _ in range(3)] if out is None else out
    part = lambda i, j: lambda: sum(a[i][k] * b[k][j] for k in range(3))
    return written(out, [((out[i], j), part(i, j)) for i in range(3) for j in range(3)])

def compose(a, b, out=None):
    out = [0] * 4 if out is None else out
    def part(i, j, k):
        return lambda: a[3] * b[i] + a[i] * b[3] + a[j] * b[k] - a[k] * b[j]
    last = lambda: a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2]
    return written(out, [*(((out, i), part(i, (i + 1) % 3, (i + 2) % 3)) for i in range(3)), ((out, 3), last)])

operations = {{"std.vec3.cross": cross, "std.mat3.multiply": product, "std.quat.multiply": compose}}
"""

PROGRAM = """
import json, sys
options = json.loads(sys.argv[1])
print(json.dumps({"mathspec": 1, "ops": ["std.vec3.cross"], **options}), flush=True)

def answer(a, b, alias):
    if alias and "alias" not in options:
        sys.exit("an old backend was sent a key that it does not know")
    b = a if alias[:2] == [0, 1] else b
    out = [a, b][alias[0]] if "out" in alias else [0] * 3
    for i in range(3):
        out[i] = a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2]
    return {"result": out}

for call in map(json.loads, sys.stdin):
    answers = [answer(*args, call.get("alias", [])) for args in call.get("calls") or [call["args"]]]
    print(json.dumps({"answers": answers} if "calls" in call else answers[0]), flush=True)
"""


@pytest.fixture
def check(cli, tmp_path):
    def run(operation, *words):
        ran = cli("check", "--op", operation, *FEW, "--json", tmp_path / "report.json", *words)
        return ran, json.loads((tmp_path / "report.json").read_text())["operations"][operation]

    return run


def saved(path, text):
    path.write_text(text)
    return path


def test_the_ways_to_alias_come_from_the_types():
    def ways(operation):
        return list(map(str, aliases_of(open_suite().spec.operation(operation))))

    assert ways(CROSS) == ["0,out", "1,out", "0,1", "0,1,out"]
    assert ways("std.vec3.dot") == ["0,1"]
    assert ways("std.vec3.lerp") == ways(CROSS)
    assert ways("std.vec3.length") == ways("std.number.lerp") == ways("moud.vec3.cross") == []
    assert "a, b and the output are one object" in " ".join(mathspec.describe(CROSS).split())


@pytest.mark.parametrize("operation", [CROSS, PRODUCT, COMPOSE])
def test_writing_over_an_argument_that_is_still_needed_breaks(check, cli, tmp_path, operation):
    port = saved(tmp_path / "port.py", PORT.format(careful=False))
    ran, result = check(operation, "--backend", port)
    assert (ran.exit_code, result["grade"], list(result["failed_by_rule"])) == (1, "breaks", ["aliasing"])
    failure = result["failures"][0]
    assert "out" in failure["alias"] and "fails only when" in failure["message"]
    again = shlex.split(failure["command"], posix=sys.platform != "win32")[1:]
    assert "the output are one object" in " ".join(cli(*again).output.split())
    assert cli(*again[:-2]).exit_code == 0


@pytest.mark.parametrize("operation", [CROSS, PRODUCT, COMPOSE])
def test_careful_code_passes_more_calls_than_it_would_without_aliasing(check, tmp_path, operation):
    text = PORT.format(careful=True)
    aliased = check(operation, "--backend", saved(tmp_path / "a.py", text))[1]
    plain = check(operation, "--backend", saved(tmp_path / "b.py", f"{text}\nalias = False"))[1]
    assert aliased["status"] == plain["status"] == "pass"
    assert aliased["cases"] >= plain["cases"] + 2 * 30 + 2


def test_a_function_with_no_output_parameter_is_not_missing_anything(check, tmp_path):
    text = f"{PORT.format(careful=False)}\noperations = {{{CROSS!r}: lambda a, b: cross(a, b)}}"
    ran, result = check(CROSS, "--backend", saved(tmp_path / "port.py", text), "--require-all")
    assert ran.exit_code == 0 and "declined" not in result


def test_a_fault_that_needs_no_aliasing_is_not_charged_to_it(check, tmp_path):
    text = f"{PORT.format(careful=True)}\noperations = {{{CROSS!r}: lambda a, b, out=None: cross(b, a, out)}}"
    result = check(CROSS, "--backend", saved(tmp_path / "port.py", text))[1]
    assert result["grade"] == "wrong" and "aliasing" not in result["failed_by_rule"]


@pytest.mark.parametrize(
    ("greeting", "rules"),
    [
        ({}, []),
        ({"batch": True}, []),
        ({"alias": True}, ["aliasing"]),
        ({"alias": [CROSS], "batch": True}, ["aliasing"]),
        ({"alias": [PRODUCT]}, []),
    ],
)
def test_only_a_program_that_asks_is_sent_aliased_calls(check, tmp_path, greeting, rules):
    command = [
        Path(sys.executable).as_posix(),
        saved(tmp_path / "p.py", PROGRAM).as_posix(),
        json.dumps(greeting),
    ]
    ran, result = check(CROSS, "--exec", shlex.join(command))
    assert (ran.exit_code, list(result.get("failed_by_rule", []))) == (len(rules), rules)


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is absent")
def test_the_javascript_harness_aliases_in_binary_batches(check, tmp_path):
    script = f"""
        import {{ done, serve }} from "{(harness_folder("js") / "harness.mjs").as_uri()}";
        done("{CROSS}", (a, b, out = []) => {{
          for (const [i, j, k] of [[0, 1, 2], [1, 2, 0], [2, 0, 1]]) out[i] = a[j] * b[k] - a[k] * b[j];
          return out;
        }});
        serve({{ alias: true }});
    """
    result = check(CROSS, "--exec", f'node "{saved(tmp_path / "port.mjs", script).as_posix()}"')[1]
    assert list(result["failed_by_rule"]) == ["aliasing"]


@pytest.mark.skipif(not shutil.which("luajit"), reason="LuaJIT is absent")
@pytest.mark.parametrize(("into", "rules"), [("out or {}", ["aliasing"]), ("{}", [])])
def test_the_lua_harness_aliases(check, tmp_path, into, rules):
    script = f"""
        package.path = "{harness_folder("lua").as_posix()}/?.lua"
        local harness = require("harness")
        harness.done("{CROSS}", function(a, b, out)
          out = {into}
          for i = 1, 3 do
            local j, k = i % 3 + 1, (i + 1) % 3 + 1
            out[i] = a[j] * b[k] - a[k] * b[j]
          end
          return out
        end)
        harness.serve({{ alias = true }})
    """
    result = check(CROSS, "--exec", f'luajit "{saved(tmp_path / "port.lua", script).as_posix()}"')[1]
    assert result["aliased"] and list(result.get("failed_by_rule", [])) == rules


CPP_PORT = """
#include "server.hpp"
using Vec3 = std::array<double, 3>;
void cross(const Vec3& a, const Vec3& b, Vec3& out) {
    for (int i = 0; i < 3; ++i) out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}
int main() {
    mathspec::Server server("port");
    server.bind("std.vec3.cross", cross);
    server.bind("std.vec3.add", [](const Vec3& a, const Vec3& b, Vec3& out) {
        for (int i = 0; i < 3; ++i) out[i] = a[i] + b[i];
    });
    server.bind("std.vec3.negate", [](const std::vector<double>& v, Vec3& out) { out = {-v[0], -v[1], -v[2]}; });
    server.bind("std.vec3.subtract", [](Vec3 a, Vec3 b) { return Vec3{a[0] - b[0], a[1] - b[1], a[2] - b[2]}; });
    return server.serve();
}
"""


@pytest.mark.skipif(not shutil.which("c++"), reason="a C++ compiler is absent")
def test_the_cpp_harness_aliases_an_output_parameter(check, tmp_path):
    program, source = tmp_path / "port", saved(tmp_path / "port.cpp", CPP_PORT)
    flags = "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-I", harness_folder("cpp")
    subprocess.run(["c++", *flags, source, "-o", program], check=True)
    names = "cross", "add", "negate", "subtract"
    results = [check(f"std.vec3.{name}", "--exec", shlex.quote(program.as_posix()))[1] for name in names]
    assert [list(result.get("failed_by_rule", [])) for result in results] == [["aliasing"], [], [], []]
    assert [bool(result.get("aliased")) for result in results] == [True, True, False, False]


def recording(path, *lines):
    call = {"op": CROSS, "args": [[1, 2, 3], [4, 5, 7]], "result": [-1, 5, -3]}
    return saved(path, "".join(f"{json.dumps(call | line)}\n" for line in lines))


def test_a_recorded_call_can_say_that_it_was_aliased(tmp_path):
    wrong = {"result": [-1, 19, -81]}
    aliased = {"alias": ["out", 0]}
    assert mathspec.verify(recording(tmp_path / "right.jsonl", aliased)).conforms
    result = mathspec.verify(recording(tmp_path / "a.jsonl", aliased | wrong, {})).operations[CROSS]
    assert (result.cases, result.grade, dict(result.failed_by_rule)) == (2, "breaks", {"aliasing": 1})
    assert result.failures[0].place.endswith("a.jsonl:1")
    result = mathspec.verify(recording(tmp_path / "b.jsonl", aliased | wrong, wrong)).operations[CROSS]
    assert dict(result.failed_by_rule) == {"definition": 2}


@pytest.mark.parametrize(
    ("alias", "cause"),
    [([2, "out"], "can only be 0,out or 1,out"), ("out", "can only be"), ([0, 1], "must be equal")],
)
def test_an_impossible_alias_is_refused(tmp_path, alias, cause):
    (error,) = mathspec.verify(recording(tmp_path / "calls.jsonl", {"alias": alias})).input_errors
    assert f"calls.jsonl:1: {CROSS}: " in error and cause in error


def test_the_key_still_means_nothing_in_a_recording_of_the_manuals(tmp_path):
    assert mathspec.verify(
        recording(tmp_path / "c.jsonl", {"op": "moud.vec3.cross", "alias": "mine"})
    ).conforms


def test_a_known_failure_can_name_the_rule(check, tmp_path):
    port, known = saved(tmp_path / "port.py", PORT.format(careful=False)), tmp_path / "known.yaml"
    words = "--backend", port, "--known-failures", known
    check(CROSS, *words, "--write-known-failures")
    assert check(CROSS, *words)[0].exit_code == 0
    saved(port, PORT.format(careful=True) + "\n")
    assert "now passes `aliasing`" in check(CROSS, *words)[0].output
