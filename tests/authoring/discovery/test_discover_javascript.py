"""Discovery on real JavaScript libraries, at the versions that .ci/run installs. Each bug was confirmed directly."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

pytestmark = pytest.mark.long
ROOT = Path(__file__).parents[3]
GL_MATRIX = ROOT / "tests/backends/javascript/node_modules/gl-matrix"
THREE = ROOT / "conformance/adapters/threejs/node_modules/three"


def installed(package):
    if not package.is_dir() and os.environ.get("MATHSPEC_REQUIRE_TOOLS") != "1":
        pytest.skip(f"this needs `npm install` in {package.parents[1]}")
    return package


def discover(cli, package, out):
    found = cli("discover", installed(package), "--out", out, "--jobs", 1)
    assert found.exit_code == 0, found.output
    return found.stdout


def check(cli, out, *words):
    checked = cli("check", "--config", out / "mathspec.toml", "--json", out / "r.json", "--jobs", 1, *words)
    assert checked.exit_code == 1, checked.output
    return json.loads((out / "r.json").read_text())["functions"]


def failing(functions):
    return {key: own["grade"] for key, own in functions.items() if own["status"] == "fail"}


def test_gl_matrix_is_bound_and_only_its_bugs_fail(cli, tmp_path):
    printed = discover(cli, GL_MATRIX, tmp_path)
    assert all(said in printed for said in ("column-major", "w last", "degrees in Euler angles", "f32"))
    functions = check(cli, tmp_path)
    assert sum(own["status"] != "unmatched" for own in functions.values()) >= 190
    assert failing(functions) == {
        "mat4.getRotation": "wrong",
        "mat4.decompose": "wrong",
        "vec3.slerp": "breaks",
        "quat.getAngle": "breaks",
        "quat.getAxisAngle": "breaks",
    }


def test_three_is_bound_with_no_suspect_and_its_aliasing_bugs_fail(cli, tmp_path):
    assert "suspect:" not in discover(cli, THREE, tmp_path)
    entries = yaml.safe_load((tmp_path / "bindings.yaml").read_text())["functions"]
    assert sum(entry != "unmatched" for entry in entries.values()) >= 275
    functions = check(cli, tmp_path, "--function", "Quaternion.slerp*", "--function", "Triangle.get*")
    assert failing(functions) == {"Quaternion.slerpQuaternions": "breaks", "Triangle.getNormal": "breaks"}


def test_mutants_of_gl_matrix_are_caught_by_a_fresh_discovery():
    tool = [sys.executable, ROOT / "tools" / "mutate_library.py", installed(GL_MATRIX), "cjs/vec3.js"]
    trial = subprocess.run([*tool, "--count", "8", "--together", "8"], capture_output=True, text=True)
    assert trial.stdout.endswith("caught 8 of 8\n"), trial.stdout + trial.stderr
