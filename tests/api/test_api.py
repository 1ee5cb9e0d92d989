import importlib
import inspect
import math
import re
import shlex
import sys
from pathlib import Path

import pytest
from ports import write_port

import mathspec
from mathspec.spec.suite import bundled_root


class Lengths:
    prefix = "tecs.vec2"

    def length(self, x, y):
        return math.hypot(x, y)


@pytest.mark.parametrize("name", mathspec.__all__)
def test_every_public_name_loads_and_every_function_takes_options_by_keyword(name):
    public = getattr(mathspec, name)
    assert public.__doc__ and name in dir(mathspec)
    if inspect.isfunction(public):
        _, *rest = inspect.signature(public).parameters.values()
        assert all(p.kind is p.KEYWORD_ONLY for p in rest if p.default is not p.empty)


def test_operations_and_evaluate():
    assert mathspec.operations(ops="tecs.vec2.d?t", suite=bundled_root()) == ["tecs.vec2.dot"]
    found = mathspec.evaluate("tecs.vec2.dot", (2, 3, 4, 5))
    assert (found.status, found.exact, found.answers[0].result) == ("specified", "23", 23)


@pytest.mark.parametrize("backend", ["pure", Lengths, Lengths(), {"tecs.vec2.length": math.hypot}])
def test_check_takes_a_name_or_an_object(backend):
    report = mathspec.check(backend, ops="tecs.vec2.length")
    assert report.conforms and report.cases >= 400


def test_check_takes_a_path_or_a_command(tmp_path):
    write_port(tmp_path, dot_factor=2)
    serve = [sys.executable, "-m", "mathspec.backends.serve", str(bundled_root()), str(tmp_path / "port.py")]
    command = shlex.join(serve) if sys.platform != "win32" else " ".join(f'"{word}"' for word in serve)
    for how in ({"backend": tmp_path / "port.py"}, {"command": command}):
        report = mathspec.check(**how, ops=["tecs.vec2.dot"])
        assert report.exit_status == 1
        assert report.operations["tecs.vec2.dot"].failures[0].rule == "definition"


def test_the_grades_that_fail_and_the_cap_on_declared_allowances(tmp_path):
    rough = {"tecs.vec2.length": lambda x, y: math.hypot(x, y) * (1 + 1e-9)}
    assert not mathspec.check(rough, ops="tecs.vec2.length").conforms
    assert mathspec.check(rough, ops="tecs.vec2.length", fail_on="wrong,breaks").conforms
    (calls := tmp_path / "calls.jsonl").write_text(
        '{"mathspec": 1, "allow": {"*": 0.5}}\n{"op": "tecs.vec2.length", "args": [3, 4], "result": 7}'
    )
    assert mathspec.verify(calls).conforms and not mathspec.verify(calls, max_declared_allowance=0).conforms


def test_verify_with_known_failures(tmp_path):
    calls, known = tmp_path / "calls.jsonl", tmp_path / "known.yaml"
    calls.write_text('{"op": "tecs.vec2.length", "args": [3, 4], "result": 6}')
    known.write_text("mathspec: 1\ncore: {tecs.vec2.length: {definition: Rough.}}")
    assert "it should be 5" in mathspec.summary(mathspec.verify(calls))
    assert mathspec.verify(str(calls), known_failures=known).conforms


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mathspec.check(), "either a backend or a command"),
        (lambda: mathspec.check("pure", level="hard"), "`level`"),
        (lambda: mathspec.check("pure", ops="nothing"), "no operation matches"),
        (lambda: mathspec.verify(["a.jsonl"]), "the path of each recording"),
        (lambda: mathspec.evaluate("tecs.vec2.dot", [1]), "4 arguments"),
        (lambda: mathspec.evaluate("tecs.vec2.length", [1, 1], precision="f16"), "f16"),
    ],
)
def test_bad_arguments_raise_our_error(call, cause):
    with pytest.raises(mathspec.MathspecError, match=cause):
        call()


def test_code_that_users_copy_imports_public_names_alone():
    root = Path(__file__).parents[2]
    folders = ("conformance/adapters", "conformance/backends", "docs", "reference", "tools/mathspec/scaffold")
    files = [path for folder in folders for path in (root / folder).rglob("*.py*") if path.suffix != ".pyc"]
    imports = {
        found for path in files for found in re.findall(r"from (mathspec\S*) import (.*)", path.read_text())
    }
    used = {(module, name) for module, names in imports for name in names.split(", ")}
    assert ("mathspec.kit", "compile_cpp") in used
    assert {module for module, _ in used} <= {"mathspec", "mathspec.kit", "mathspec.site"}
    assert all(name in importlib.import_module(module).__all__ for module, name in used)
