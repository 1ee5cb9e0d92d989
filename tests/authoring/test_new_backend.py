import json
import re
import runpy
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from mathspec.authoring.scaffold.backend.languages import LANGUAGES
from mathspec.kit import harness_folder
from mathspec.spec.suite import open_suite

KINDS = Path(__file__).parents[1] / "every_kind"
PROGRAMS = {"js": "node", "lua": "luajit", "cpp": "c++", "csharp": "mcs"}
LUAS = ["luajit", "lua5.1", "lua5.4"]

# The body of each operation of the suite that has every kind of value.
BODIES = {
    "at": {
        "python": "return items[end]",
        "js": 'if (end >= items.length) throw new Error("out_of_range"); return items[end];',
        "lua": 'return items[end_ + 1] or error("out_of_range")',
        "cpp": "return items.at(static_cast<std::size_t>(end));",
        "csharp": "return items[end];",
    },
    "first": {
        "python": "return (0, items[0]) if items else None",
        "js": "if (items.length) return [0, items[0]];",
        "lua": "if #items > 0 then return 0, items[1] end",
        "cpp": "if (items.empty()) return std::nullopt; return Values{0, items[0]};",
        "csharp": "if (items.Length == 0) return null; return (0L, items[0]);",
    },
    "copy": {
        "python": "print('noise'); return items",
        "js": "console.log('noise'); return Float64Array.from(items);",
        "lua": "print('noise') io.write('noise') return items",
        "cpp": "return items;",
        "csharp": 'Console.Write("noise"); return items;',
    },
    "echo": {"python": "return new", "js": "return new_;", "lua": "return new", "csharp": "return new_;"},
    "infinity": {
        "python": "return 1e999",
        "js": "return 1 / 0;",
        "lua": "return 1 / 0",
        "cpp": "return HUGE_VAL;",
        "csharp": "return double.PositiveInfinity;",
    },
    "positive": dict.fromkeys(LANGUAGES, "return x > 0;"),
    "same": dict.fromkeys(LANGUAGES, "return f;"),
    "radius": {
        "python": "return shape.get('radius', 0)",
        "js": "return shape.radius ?? 0;",
        "lua": "return shape.radius or 0",
        "cpp": 'return shape["kind"].name() == "dot" ? 0 : mathspec::decode<float>(shape["radius"]);',
        "csharp": 'return shape.ContainsKey("radius") ? Convert.ToSingle(shape["radius"]) : 0;',
    },
    "third": {
        "python": "return (1 if x is None else x) / 3",
        "js": "return (x ?? 1) / 3;",
        "lua": "assert(y) return (x or 1) / 3",
        "cpp": "(void)y, (void)z; return x.value_or(1) / 3;",
        "csharp": "return (x ?? 1) / 3;",
    },
}
UNWRITTEN = (
    r'raise NotImplementedError|(throw new E|e)rror\("not written yet"\);?|unwritten\(.*\);|throw new Not.*;'
)


def need(program):
    if program and not shutil.which(program):
        pytest.skip(f"{program} is absent")


@pytest.fixture
def start(cli, tmp_path, monkeypatch):
    """Write a backend. Gives what was printed, and a function that runs the printed command."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CXXFLAGS", "-O0 -Wall -Wextra -Werror")

    def run(language, *words):
        need(PROGRAMS.get(language))
        result = cli("new", "backend", "--lang", language, *words)
        assert result.exit_code == 0, result.output

        def check():
            command = shlex.split(result.stdout.splitlines()[-1])[1:]
            checked = cli(*command, "--count", 40, "--jobs", 1, "--json", "report.json")
            assert Path("report.json").exists(), checked.output
            report = json.loads(Path("report.json").read_text())["operations"]
            return checked.exit_code, {op: entry["status"] for op, entry in report.items()}

        return result.stdout, check

    return run


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("library", "done"),
    [
        ("tecs", "tecs.vec2.add"),
        ("moud", "moud.vec3.add"),
        ("fx2d", "fx2d.FxVec2f.add"),
        ("std", "std.vec3.add"),
    ],
)
def test_a_new_backend_passes_at_once(start, language, library, done):
    _, check = start(language, "--library", library, "my port's folder")
    ids = [operation.id for operation in open_suite().spec.select([f"{library}.*"])]
    assert check() == (0, dict.fromkeys(ids, "unsupported") | {done: "pass"})
    port = Path("my port's folder", LANGUAGES[language].port).read_text(encoding="utf-8")
    assert sorted(re.findall(r'(?:todo|done)\("([^"]+)"', port)) == sorted(ids)


def test_a_starter_joins_operations_that_have_none(start):
    _, check = start("python", "--op", "tecs.vec2.dot")
    assert check() == (0, {"tecs.vec2.add": "pass", "tecs.vec2.dot": "unsupported"})


@pytest.mark.parametrize("language", LANGUAGES)
def test_filled_in_signatures_carry_every_kind_of_value(start, language):
    told, check = start(language, "--suite", KINDS)
    assert "No operation is done" in told and check()[0] == 2
    port = Path("backend", LANGUAGES[language].port)
    head, *stubs = port.read_text(encoding="utf-8").split('todo("odd.kinds.')
    wanted = {}
    for stub in stubs:
        name = stub.partition('"')[0]
        body = BODIES.get(name, {}).get(language)
        head += 'done("odd.kinds.' + (re.sub(UNWRITTEN, body, stub, count=1) if body else stub)
        wanted[f"odd.kinds.{name}"] = "pass" if body else "fail"
    port.write_text(head, encoding="utf-8")
    assert check() == (1, wanted)


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_overwritten(cli, tmp_path, language):
    mine = tmp_path / [LANGUAGES[language].port, *LANGUAGES[language].copies][-1]
    mine.parent.mkdir(exist_ok=True)
    mine.write_text("mine")
    result = cli("new", "backend", "--lang", language, tmp_path)
    assert result.exit_code == 2 and str(mine) in result.stderr
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine] and mine.read_text() == "mine"


def test_a_misspelt_library_is_named(cli, tmp_path):
    result = cli("new", "backend", "--lang", "js", "--library", "tec", tmp_path)
    assert result.exit_code == 2 and "did you mean `tecs`" in result.stderr


@pytest.mark.parametrize(
    ("entry", "cause"),
    [("odd.kinds.cop: {args: [a]}", "unknown operation"), ("odd.kinds.copy: {args: []}", "not 0")],
)
def test_a_wrong_starter_is_placed(cli, tmp_path, entry, cause):
    suite = shutil.copytree(KINDS, tmp_path / "suite")
    (suite / "conformance/starters").mkdir(parents=True)
    (suite / "conformance/starters/operations.yaml").write_text(f"operations:\n  {entry}\n")
    result = cli("new", "backend", "--lang", "js", "--suite", suite, tmp_path / "port")
    assert result.exit_code == 2 and "operations.yaml:2: " in result.stderr and cause in result.stderr


def run_program(command, lines, **more):
    need(command[0])
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", check=True, **more
    ).stdout


@pytest.mark.parametrize("program", ["node", "mono", *LUAS])
def test_harnesses_keep_every_bit(start, program):
    language = {"node": "js", "mono": "csharp"}.get(program, "lua")
    start(language)
    command = [program, f"backend/{LANGUAGES[language].port}"]
    if language == "csharp":
        command = runpy.run_path("backend/build.py")["command"]()
    pairs = [(-0.0, -0.0), (0.1, 0.2), (5e-324, 0.0), (1.7e308, 1.7e308), ("-inf", 1), ("inf", "-inf")]
    calls = [json.dumps({"op": "tecs.vec2.add", "args": [a, 1, b, 2]}) for a, b in pairs]
    printed = run_program(command, [*calls, "{junk", calls[1]])
    _, *answers, junk, last = map(json.loads, printed.splitlines())
    assert repr([answer["result"][0] for answer in answers]) == repr(
        [-0.0, 0.30000000000000004, 5e-324, "inf", "-inf", "nan"]
    )
    assert list(junk) == ["error"] and last == answers[1]


@pytest.mark.parametrize("lua", LUAS)
def test_lua_json_reads_back_what_it_writes(lua):
    script = """local json = require("json")
        for line in io.lines() do
          local read, value = pcall(json.decode, line)
          print(json.encode(read and { value } or "refused"))
        end"""
    good = [[1, None, [], True, False], {"a": {"b": 1e-300}}, 'é€😀"\\/\n\0', 2.0**63, -0.0]
    bad = ["[1,]", "[1 2]", '{"a" 1}', '"open', "nul", "1 1", '"\\q"', "[", "{a:1}"]
    given = [*map(json.dumps, good), "-0", str(2**64), *bad]
    printed = run_program([lua, "-e", script], given, cwd=harness_folder("lua")).splitlines()
    assert list(map(json.loads, printed)) == [*([v] for v in [*good, 0, 2**64]), *["refused"] * len(bad)]
    assert printed[4:6] == ["[-0.0]", "[-0.0]"]


@pytest.mark.long
def test_a_csharp_port_takes_a_referenced_librarys_own_structs(start):
    _, check = start("csharp", "--op", "std.vec3.add")
    Path("My lib").mkdir()
    Path("Lib.cs").write_text(
        "public struct V { public double X, Y, Z; public static V operator +(V a, V b) "
        "=> new V { X = a.X + b.X, Y = a.Y + b.Y, Z = a.Z + b.Z }; }"
    )
    subprocess.run(["mcs", "-t:library", "-out:My lib/Lib.dll", "Lib.cs"], check=True)
    port, build = Path("backend/Port.cs"), Path("backend/build.py")
    port.write_text(re.sub("return new.*", "return a + b;", port.read_text()).replace("double[]", "V"))
    build.write_text(build.read_text().replace("= []", '= [FOLDER.parent / "My lib/Lib.dll"]'))
    assert check() == (0, {"std.vec3.add": "pass"})
