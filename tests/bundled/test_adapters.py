"""Each real library fails exactly where its known-failures file says, and an adapter can be copied."""

import os
import shutil
import sys
from pathlib import Path

import pytest
import yaml

import mathspec
from mathspec.spec.suite import open_suite
from mathspec.support.errors import MathspecError

ADAPTERS = Path(__file__).parents[2] / "conformance" / "adapters"
KNOWN = ADAPTERS / "known_failures"
# How many operations each adapter binds, so that one that is dropped cannot go unnoticed.
BOUND = {
    "eigen_f32": 127,
    "eigen_f64": 110,
    "luajit": 18,
    "pygame_ce": 74,
    "pyglm_f32": 125,
    "pyglm_f64": 110,
    "scipy_spatial": 42,
    "shapely_geos": 14,
    "threejs": 116,
}
MISSING = ("this needs", "No C++ compiler")


def check(backend, **settings):
    try:
        return mathspec.check(backend, timeout=60, **settings)
    except MathspecError as error:
        if str(error).startswith(MISSING) and os.environ.get("MATHSPEC_REQUIRE_TOOLS") != "1":
            pytest.skip(str(error))
        raise


@pytest.fixture(autouse=True)
def the_textbook_lua_module(monkeypatch):
    monkeypatch.delenv("MATHSPEC_LUA_MODULE", raising=False)


def test_every_adapter_has_a_known_failures_file():
    adapters = {path.stem for path in ADAPTERS.glob("[!_.]*") if path != KNOWN}
    assert adapters == {path.stem for path in KNOWN.iterdir()} == set(BOUND)


def long(*values):
    return pytest.param(*values, marks=pytest.mark.long)


@pytest.mark.parametrize("adapter", [name if name == "luajit" else long(name) for name in BOUND])
def test_a_library_fails_only_as_known(adapter):
    report = check(adapter, known_failures=KNOWN / f"{adapter}.yaml")
    unexpected = [
        f"{result.id} {failure.rule}: {failure.args}: {failure.message}"
        for result in report.operations.values()
        for failure in result.unexpected
    ]
    assert unexpected + report.stale + report.warnings == []
    assert report.conforms
    assert len(report.operations) - len(report.missing) == BOUND[adapter]


def test_a_library_fails_as_known_on_a_few_operations():
    report = check("pyglm_f64", ops="moud.vec3.[ud]*", known_failures=KNOWN / "pyglm_f64.yaml")
    assert report.conforms and report.operations["moud.vec3.unit"].known


@pytest.mark.parametrize("adapter", BOUND)
def test_no_reason_is_left_as_the_flag_wrote_it(adapter):
    listed = yaml.safe_load((KNOWN / f"{adapter}.yaml").read_text(encoding="utf-8")).get("core", {})
    reasons = [entry["reason"] for rules in listed.values() for entry in rules.values()]
    assert [reason for reason in reasons if "it should" in reason or not reason.endswith(".")] == []


@pytest.mark.parametrize(
    ("adapter", "operation", "call", "wrong"),
    [
        ("pyglm_f64", "moud.quat.lookAt", "[[0, -1, 0.001]]", "near-up"),
        ("pyglm_f32", "moud.vec3.unit", "[[0, 0, 0]]", "is nan"),
        ("pygame_ce", "tecs.vec2.rotate", "[1, 0, 5e-7]", "result[1] is 0"),
        long("eigen_f32", "moud.quat.fromTo", "[[1, 0, 0], [-1, 0.005, 0]]", "is 0.9993"),
        ("threejs", "moud.vec3.angleTo", "[[1, 0, 0], [0, 0, 0]]", "is 1.5707963267948966"),
        ("scipy_spatial", "moud.quat.slerp", "[[0, 0, 0, 1], [0, 0.6, 0, 0.8], 1.5]", "invalid_argument"),
        ("shapely_geos", "fx2d.FxShape.area", '[{"kind": "circle", "radius": 1}]', "is 3.1365"),
    ],
)
def test_an_adapter_leaves_a_deviation_unmended(cli, adapter, operation, call, wrong):
    check(adapter, ops=operation, count=1)  # Skips if the library is missing.
    result = cli("check", "--backend", adapter, "--op", operation, "--call", call)
    assert result.exit_code == 1
    assert wrong in " ".join(result.stdout.split())


@pytest.mark.parametrize(
    "name",
    [
        "pyglm_f64.py",
        "pygame_ce.py",
        "scipy_spatial.py",
        "shapely_geos.py",
        long("eigen_f64"),
        "luajit",
        "threejs",
    ],
)
def test_a_copy_runs_from_anywhere(name, tmp_path, monkeypatch):
    if (source := ADAPTERS / name).is_dir():
        shutil.copytree(source, tmp_path / name, ignore=shutil.ignore_patterns("node_modules"))
    else:
        shutil.copy(source, tmp_path)
    modules = [str(ADAPTERS / "threejs" / "node_modules"), os.environ.get("NODE_PATH", "")]
    monkeypatch.setenv("NODE_PATH", os.pathsep.join(modules))
    assert check(tmp_path / name, ops="tecs.vec2.length").conforms


@pytest.mark.parametrize("by_file", [True, False])
def test_any_lua_module_can_be_checked(by_file, tmp_path, monkeypatch):
    (tmp_path / "json.lua").write_text("return { root = math.sqrt }")
    (tmp_path / "mine.lua").write_text(
        """print("loading")
        local root = require("json").root
        return {
          length = function(x, y) return root(x * x + y * y) end,
          cross = function(ax, ay, bx, by) return ay * bx - ax * by end,
        }"""
    )
    monkeypatch.setenv("LUA_PATH", "" if by_file else str(tmp_path / "?.lua"))
    monkeypatch.setenv("MATHSPEC_LUA_MODULE", str(tmp_path / "mine.lua") if by_file else "mine")
    report = check("luajit", ops=["tecs.vec2.length", "tecs.vec2.cross", "tecs.vec2.dot"])
    assert {known: result.status for known, result in report.operations.items()} == {
        "tecs.vec2.length": "pass",
        "tecs.vec2.cross": "fail",
        "tecs.vec2.dot": "unsupported",
    }


@pytest.mark.parametrize(("text", "cause"), [("return 1", "does not return a table"), ("(", "mine.lua:1")])
def test_a_lua_module_that_cannot_load_says_why(text, cause, tmp_path, monkeypatch):
    (tmp_path / "mine.lua").write_text(text)
    monkeypatch.setenv("MATHSPEC_LUA_MODULE", str(tmp_path / "mine.lua"))
    with pytest.raises(MathspecError, match=f"mine.lua cannot be loaded: .*{cause}"):
        check("luajit", ops="tecs.vec2.dot")


@pytest.mark.parametrize(
    ("adapter", "variable", "advice"),
    [
        ("luajit", "PATH", "apt install luajit"),
        ("threejs", "PATH", "install Node.js"),
        ("eigen_f32", "EIGEN3_INCLUDE_DIR", "apt install libeigen3-dev"),
    ],
)
def test_a_missing_tool_is_named(adapter, variable, advice, tmp_path, monkeypatch):
    monkeypatch.setenv(variable, str(tmp_path))
    with pytest.raises(MathspecError, match=f"^this needs .*{advice}"):
        mathspec.check(adapter, ops="tecs.vec2.dot")


def test_a_missing_three_is_named(tmp_path, monkeypatch):
    check("threejs", ops="tecs.vec2.dot")  # Skips without Node.
    shutil.copytree(ADAPTERS / "threejs", tmp_path / "copy", ignore=shutil.ignore_patterns("node_modules"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NODE_PATH", raising=False)
    with pytest.raises(MathspecError, match=r"npm install three@\d"):
        mathspec.check(tmp_path / "copy", ops="tecs.vec2.dot")


@pytest.mark.parametrize(
    ("adapter", "library"), [("pyglm_f64", "pyglm"), ("pygame_ce", "pygame"), ("shapely_geos", "shapely")]
)
def test_a_missing_python_library_is_named(adapter, library, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(MathspecError, match=f"^this needs {library}, from the `adapters` extra"):
        open_suite().module(f"conformance.adapters.{adapter}")
