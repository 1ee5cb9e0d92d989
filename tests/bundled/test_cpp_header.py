"""The C++ library's own claims, and its harness's side of the process protocol."""

import json
import math
import platform
import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

from mathspec.backends.compiler import USUAL_COMPILERS
from mathspec.kit import harness_folder

TESTS = Path(__file__).parents[1]
BACKEND = TESTS.parent / "conformance" / "backends" / "cpp"
FLAGS = ["-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{BACKEND / 'include'}"]
FLAGS.append(f"-I{harness_folder('cpp')}")
# ARM compilers fuse multiply-adds unasked; on x86 they must be told that the processor can.
FUSING = ["-O2", "-ffp-contract=fast"] + ["-march=native"] * (platform.machine() in ("x86_64", "AMD64"))


@pytest.fixture(params=["g++", "clang++"])
def compiler(request):
    return shutil.which(request.param) or pytest.skip(f"{request.param} is not installed")


@pytest.fixture(scope="module")
def harness():
    if not any(map(shutil.which, USUAL_COMPILERS)):
        pytest.skip("no C++ compiler is installed")
    return runpy.run_path(str(BACKEND / "__init__.py"))["command"]()


def run(*words, text=""):
    done = subprocess.run(words, input=text, capture_output=True, encoding="utf-8", timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def talk(harness, *lines):
    return [json.loads(line) for line in run(*harness, text="\n".join(lines)).splitlines()]


def ask(harness, op, *args):
    return talk(harness, json.dumps({"op": op, "args": args}))[1]


def polygon(*vertices):
    return {"kind": "polygon", "vertices": vertices}


@pytest.mark.long
def test_the_claims_hold_with_fused_multiply_adds(compiler, tmp_path):
    program = tmp_path / "claims.exe"
    sources = [TESTS / "cpp" / name for name in ("claims.cpp", "allocator.cpp")]
    run(compiler, *FLAGS, *FUSING, *sources, "-o", program)
    assert run(program) == "0 failures\n"


@pytest.mark.long
def test_the_harness_has_no_warnings(compiler):
    assert run(compiler, *FLAGS, "-fsyntax-only", BACKEND / "main.cpp") == ""


def test_the_greeting_offers_batches(harness):
    [greeting] = talk(harness)
    assert {"tecs.vec2.add", "moud.quat.slerp", "fx2d.FxArray.vec4f.scalar_div"} < set(greeting.pop("ops"))
    assert greeting == {"mathspec": 1, "name": "cpp", "batch": True, "binary": True}


def test_an_error_in_a_batch_spares_its_neighbours(harness):
    calls = [[[7, 8], 1], [[7, 8], -1], [{}, 0], [[7, 8], 0.0]]
    _, reply = talk(harness, json.dumps({"op": "fx2d.FxArray.i32.at", "calls": calls}))
    missing = {"error": "out_of_range"}
    assert reply == {"answers": [{"result": 8}, missing, missing, {"result": 7}]}


def test_numbers_come_back_exactly(harness):
    numbers = [-0.0, 0.1, 5e-324, 2.2250738585072014e-308, 1.7976931348623157e308, 1e23, 2.0**70, 100.0]
    numbers += ["inf", "-inf", "nan"]
    assert repr(ask(harness, "fx2d.FxArray.f64.iterate", numbers)["result"]) == repr(numbers)
    assert ask(harness, "fx2d.FxVec2f.new", 0.1, None) == {"result": [0.10000000149011612, "nan"]}


def test_list_entries_pass_through_untouched(harness):
    entries = ['a "quoted" \\', "\u00e9\U0001f3b2\n", 2**63 + 1]
    assert sorted(ask(harness, "moud.random.shuffle", entries)["result"], key=str) == sorted(entries, key=str)


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ('{"op": "moud.vec3.x", "args": [[1, 2', "invalid JSON"),
        ('{"op": "moud.vec3.x\\', "invalid JSON"),
        pytest.param("[" * 100_000, "invalid JSON", id="deep"),
        ('{"op": "nothing", "args": []}', "unknown operation"),
        ('{"op": "tecs.vec2.length", "args": [1]}', "expected other arguments"),
        ('{"op": "tecs.vec2.length", "args": [1, "two"]}', 'expected a number, got "two"'),
        ('{"op": "fx2d.FxVec4ui8.fill", "args": [256]}', "expected an integer in range"),
        ('{"op": "fx2d.FxArray.f32.index", "args": [[], 0]}', "undefined"),
        ('{"op": "fx2d.FxArray.i32.div", "args": [[1], [0]]}', "division by zero"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_next_an_answer(harness, line, error):
    _, first, second = talk(harness, line, '{"op": "tecs.vec2.length", "args": [3, 4]}')
    assert error in first["error"]
    assert second == {"result": 5}


@pytest.mark.parametrize(
    ("op", "args", "expected"),
    [
        ("moud.math.noise", [3.14, 42, 7], 0.13691995878400012),
        ("moud.vec3.angleTo", [[1e300, 0, 0], [1e-200, 1e-209, 0]], 1e-9),
        ("moud.math.smoothDamp", [5, 5, None, 0.3, 0], [5, 0]),
        ("fx2d.FxVec2d.rotate", [[1, 0], -9990], [0, 1]),
        ("fx2d.FxArray.i32.div", [[-(2**31), -7], [-1, 2]], [-(2**31), -3]),
        ("fx2d.FxArray.i32.mean", [[2**31 - 1, 2**31 - 3]], 2**31 - 2),
        ("fx2d.FxArray.f64.stddev", [[1, math.nextafter(1, 2)]], 2**-53),
        ("fx2d.FxShape.area", [polygon([0, 0], [1, 0], [2, 0], [2, 2], [2, 2], [0, 0])], 2),
        ("fx2d.FxShape.area", [polygon([2**23, 2**23], [2**23 + 1, 2**23], [2**23, 2**23 + 1])], 0.5),
    ],
)
def test_hard_places(harness, op, args, expected):
    assert ask(harness, op, *args)["result"] == pytest.approx(expected, rel=1e-14, abs=0)


@pytest.mark.parametrize(
    "shape",
    [
        pytest.param(polygon([0, 7], [-4, -6], [7, 2], [-7, 2], [4, -6]), id="star"),
        pytest.param(polygon(*[[0, 0], [1, 0], [1, 1], [0, 1]] * 2), id="twice round"),
        pytest.param(polygon([0, 0], [2, 0], [1, 0], [3, 0], [0, 3]), id="doubles back"),
        pytest.param(polygon([0, 0], [1e6, 1e-30], [2e6, 0], [0, 1e6]), id="tiny dent"),
    ],
)
def test_convexity_is_exact(harness, shape):
    assert ask(harness, "fx2d.FxShape.area", shape) == {"error": "invalid_argument"}
