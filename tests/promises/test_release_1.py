"""What release 6ad3ce7 wrote still opens, and what was written against it still runs.

`release_1/` holds that release's own output, with ports and suites written as its manual taught. Never edit it.
"""

import csv
import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mathspec

RELEASE = Path(__file__).with_name("release_1")
THEN = json.loads((RELEASE / "surface.json").read_bytes())
VECTOR_OPS = ("--op", "tecs.vec2.normalize", "--op", "moud.quat.slerp", "--op", "fx2d.FxShape.area")


@pytest.fixture(scope="module")
def now():
    return runpy.run_path(str(RELEASE.with_name("surface.py")))


@pytest.fixture
def enter(tmp_path, monkeypatch):
    """Work in a copy of one of the release's folders."""
    return lambda name: monkeypatch.chdir(shutil.copytree(RELEASE / name, tmp_path / name))


def succeeds(result):
    assert result.exit_code == 0, result.output
    return result.stdout


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def read_json(path):
    return json.loads(Path(path).read_bytes())


@pytest.mark.parametrize("name", THEN["python_names"])
def test_a_public_name_takes_the_same_arguments_and_keeps_its_members(now, name):
    old, new = THEN["python_names"][name], now["python_names"]()[name]
    assert set(old.get("members", ())) <= set(new.get("members", ()))
    if "parameters" not in old:
        return
    by_name = {parameter[0]: parameter for parameter in new["parameters"]}
    for place, (parameter, kind, *default) in enumerate(old["parameters"]):
        _, new_kind, *new_default = by_name.pop(parameter)
        assert new_kind == kind or (kind, new_kind) == ("KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD")
        assert kind == "KEYWORD_ONLY" or new["parameters"][place][0] == parameter
        assert not default or new_default == default, parameter
    assert [added for added, kind, *default in by_name.values() if not default and "VAR" not in kind] == []


@pytest.mark.parametrize("command", THEN["commands"])
def test_a_command_takes_the_same_words(now, command):
    old, new = THEN["commands"][command], now["commands"]()[command]
    for word, takes in old.items():
        assert new[word]["switch"] == takes["switch"], word
        assert new[word]["many"] >= takes["many"], word
        if new[word]["choices"]:
            assert takes["choices"] and set(takes["choices"]) <= set(new[word]["choices"]), word
    assert {word for word in new if new[word]["required"]} <= {word for word in old if old[word]["required"]}


def test_pytest_keeps_its_options(now):
    assert set(THEN["pytest_options"]) <= set(now["pytest_options"]())


def test_every_operation_keeps_its_id_and_the_names_of_its_rules(now):
    operations = now["operations"]()
    assert set(THEN["operations"]) <= set(mathspec.operations())
    lost = {op: gone for op, names in THEN["operations"].items() if (gone := {*names} - {*operations[op]})}
    assert lost == {}


def test_a_program_that_uses_the_api_runs(enter):
    enter("adopting")
    runpy.run_path("with_api.py")


def test_vectors_verify_whole():
    report = mathspec.verify(*RELEASE.glob("vectors/core/*/*.jsonl"))
    assert (report.exit_status, report.cases) == (0, 15)


def test_calls_verify_once_they_are_answered(tmp_path):
    header, *calls = map(json.loads, next(RELEASE.rglob("*.calls.jsonl")).read_bytes().splitlines())
    for call in calls:
        ax, ay, bx, by = call["args"]
        call["result"] = [ax + bx, ay + by]
    (tmp_path / "answers.jsonl").write_text("\n".join(map(json.dumps, [header, *calls])))
    report = mathspec.verify(tmp_path / "answers.jsonl")
    assert (report.exit_status, report.cases) == (0, 4)


def test_generate_knows_the_old_vectors_for_its_own_and_keeps_their_layout(cli, enter):
    enter("vectors")
    formats = ("--format", "jsonl", "--format", "csv", "--format", "c")
    size = ("--count", 12, "--sample", 3, "--level", "core", "--precision", "native", "--jobs", 1)
    succeeds(cli("generate", "--out", ".", *VECTOR_OPS, *formats, *size))

    def both(suffix):
        name = f"core/f64/tecs.vec2.normalize.{suffix}"
        return [(folder / name).read_text("utf-8").splitlines() for folder in (RELEASE / "vectors", Path())]

    old, new = both("jsonl")
    for line in (0, 1):
        assert json.loads(old[line]).keys() <= json.loads(new[line]).keys()
    old, new = (next(csv.reader(lines)) for lines in both("csv"))
    assert new[: len(old)] == old


@needs("c++")
def test_an_old_c_header_compiles_beside_a_new_one(cli, tmp_path):
    size = ("--count", 4, "--level", "core", "--precision", "f64", "--jobs", 1)
    succeeds(cli("generate", "--out", tmp_path, "--op", "tecs.vec2.add", "--format", "c", *size))
    headers = [RELEASE / "vectors/core/f64/moud.quat.slerp.h", tmp_path / "core/f64/tecs.vec2.add.h"]
    for order in (headers, headers[::-1]):
        (tmp_path / "both.cpp").write_text("".join(f'#include "{path.as_posix()}"\n' for path in order))
        subprocess.run(["c++", "-std=c++17", "-fsyntax-only", tmp_path / "both.cpp"], check=True)


@pytest.mark.parametrize("name", ["check", "verify", "hunt"])
def test_a_report_opens_whole(cli, enter, name):
    enter("adopting")
    succeeds(cli("report", f"{name}.json", "--html", "page.html"))
    page = Path("page.html").read_text("utf-8")
    for op, result in read_json(f"{name}.json")["operations"].items():
        assert op.rpartition(".")[2] in page
        assert all(rule in page for rule in result.get("failed_by_rule", ()))


def test_settings_known_failures_and_saved_calls_give_the_same_verdict(cli, enter):
    """The known failures charge a straight blend to `short-way`, `half-turn` and `unclamped`."""
    enter("adopting")
    succeeds(cli("check", "--json", "now.json"))
    old, new = read_json("check.json"), read_json("now.json")
    assert old.keys() <= new.keys()
    for op, result in old["operations"].items():
        assert result.keys() <= new["operations"][op].keys()
        assert [new["operations"][op][key] for key in ("status", "cases")] == [
            result["status"],
            result["cases"],
        ]
        for failure in result["failures"][:1]:
            assert failure.keys() <= {key for found in new["operations"][op]["failures"] for key in found}
    succeeds(cli("report", "--regressions", "check.json", "now.json"))


def test_settings_work_in_pyproject(cli, enter):
    enter("adopting")
    settings = Path("mathspec.toml").read_text().replace("[allow]", "[tool.mathspec.allow]")
    Path("mathspec.toml").unlink()
    Path("pyproject.toml").write_text(f"[tool.mathspec]\n{settings}")
    assert "our port" in succeeds(cli("check", "--op", "tecs.vec2.length"))


def test_a_pytest_file_runs(enter):
    enter("adopting")
    words = ["-m", "pytest", "-q", "-p", "mathspec.pytest_plugin", "with_pytest.py", "--mathspec-count", "40"]
    alone = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run([sys.executable, *words], capture_output=True, text=True, env=alone)
    assert run.returncode == 0 and "1 xfailed" in run.stdout, run.stdout


@pytest.mark.parametrize(
    "words",
    [
        pytest.param(("--backend", "python/port.py"), id="python"),
        pytest.param(("--exec", "node js/port.mjs"), id="js", marks=needs("node")),
        pytest.param(("--exec", "luajit lua/port.lua"), id="lua", marks=needs("luajit")),
        pytest.param(("--backend", "cpp/build.py"), id="cpp", marks=needs("c++")),
        pytest.param(("--backend", "borrowed/adapters.py:Js"), id="js-adapter", marks=needs("node")),
        pytest.param(("--backend", "borrowed/adapters.py:Lua"), id="lua-adapter", marks=needs("luajit")),
        pytest.param(("--backend", "borrowed/adapters.py:Cpp"), id="cpp-adapter", marks=needs("c++")),
    ],
)
def test_a_scaffolded_backend_passes(cli, enter, words):
    enter("backends")
    succeeds(cli("check", *words, "--op", "tecs.vec2.add", "--count", 20, "--jobs", 1, "--require-all"))


def test_the_starter_suite_is_valid_and_its_backend_passes(cli, enter):
    enter("suites/starter")
    succeeds(cli("validate", "--suite", ".", "--level", "core", "--precision", "f64", "--jobs", 1))
    succeeds(cli("check", "--suite", ".", "--backend", "plain", "--count", 40, "--jobs", 1, "--require-all"))


def test_a_suite_names_a_fault_from_its_own_catalogue(enter):
    enter("suites/game")
    results = mathspec.check("port.py", suite=".", count=60).operations
    assert results["game.triangleArea"].status == "pass"
    assert results["game.deadZone"].diagnosis.cause == "no-stretch"


def test_a_suite_builds_its_site_with_its_own_page_and_figure(cli, enter):
    enter("suites/game")
    succeeds(cli("docs", "--suite", ".", "--out", "site"))
    pages = "".join(page.read_text("utf-8") for page in Path("site").rglob("*.html"))
    assert "Sticks use" in pages and "A line with a flat middle." in pages
