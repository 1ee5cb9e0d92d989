"""Discovery from end to end, on small Python libraries."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import mathspec

SMALL = (Path(__file__).parent / "small_library.txt").read_text()
CROSS = "def cross(a, b):\n    return (a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0])\n"
CLAMP = "def clamp(value, low, high):\n    return min(max(value, low), high)\n"
IN_PLACE = """
def vec3_cross(out, a, b):
    out[0] = a[1] * b[2] - a[2] * b[1]
    out[1] = a[2] * b[0] - a[0] * b[2]
    out[2] = a[0] * b[1] - a[1] * b[0]

def vec3_negate(v):
    v[0], v[1], v[2] = -v[0], -v[1], -v[2]

def vec3_distance(a, b):
    a[0] -= b[0]; a[1] -= b[1]; a[2] -= b[2]
    return (a[0] ** 2 + a[1] ** 2 + a[2] ** 2) ** 0.5
"""


@pytest.fixture
def library(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    class Library:
        bindings = Path("out/bindings.yaml")

        def discover(self, source, *flags):
            Path("mymath.py").write_text(source)
            return cli("discover", "mymath.py", "--out", "out", "--jobs", "1", *flags)

        def run(self, *flags, verb="check"):
            more = ["--count", "60"] if verb == "check" else []
            return cli(
                verb, "--config", "out/mathspec.toml", "--jobs", "1", "--json", "r.json", *more, *flags
            )

        @property
        def functions(self):
            return json.loads(Path("r.json").read_text())["functions"]

        @property
        def failing(self):
            return {key: own["grade"] for key, own in self.functions.items() if own["status"] == "fail"}

    return Library()


@pytest.mark.long
def test_a_right_library_is_bound_with_its_conventions_and_passes(library):
    found = library.discover(SMALL)
    assert found.exit_code == 0, found.output
    assert "right-handed, depth -1..1, column vectors, column-major storage, w first" in found.output
    assert "radians, degrees in a field of view, f64" in found.output
    assert "bound: 13 of 14 functions" in found.output
    assert library.run().exit_code == 0
    assert library.functions["save_everything"] == {"status": "unmatched"}
    assert library.functions["mat4_perspective"]["op"] == "std.camera.perspective.rh_no"


@pytest.mark.long
def test_broken_functions_are_bound_as_named_and_flip_no_convention(library):
    slips = {
        "(a[0] - b[0], a[1] - b[1], a[2] - b[2])": "(b[0] - a[0], b[1] - a[1], b[2] - a[2])",
        "(min(a[0], b[0]), min(a[1], b[1]), min(a[2], b[2]))": "a",
        " + a[2] * b[2]": "",
        "math.cos(angle), math.sin(angle)": "math.cos(angle), -math.sin(angle)",
    }
    source = SMALL
    for right, wrong in slips.items():
        assert right in source
        source = source.replace(right, wrong)
    found = library.discover(source)
    assert "vec3_sub: it is std.vec3.subtract only with its arguments swapped" in found.output
    assert "only with matrices by rows, unlike the rest" in found.output
    assert library.run().exit_code == 1
    broken = ["vec3_sub", "vec3_min", "vec3_dot", *(f"mat4_rotation_{axis}" for axis in "xyz")]
    assert library.failing == dict.fromkeys(broken, "wrong")


@pytest.mark.long
def test_aliased_calls_really_alias_and_a_changed_input_is_reported(library):
    library.discover(IN_PLACE)
    said = library.run("-v", "--html", "r.html").output
    assert library.failing == {"vec3_cross": "breaks", "vec3_distance": "wrong"}
    assert "vec3_cross(a, a, [" in said or "vec3_cross(b, [" in said
    assert "it changed its argument `a`" in said
    assert "mymath.py:2" in said
    assert "vec3_distance" in Path("r.html").read_text()


@pytest.mark.long
def test_a_right_call_with_fewer_arguments_does_not_excuse_a_broken_one(library):
    library.discover(
        """import math
def perspective(fov, aspect, near, far=None):
    f = 1 / math.tan(fov / 2)
    z, w = (-1, -2 * near) if far is None else ((far - near) / (near - far), 2 * far * near / (near - far))
    return (f / aspect, 0, 0, 0, 0, f, 0, 0, 0, 0, z, -1, 0, 0, w, 0)
"""
    )
    library.run()
    assert library.failing == {"perspective": "wrong"}
    assert library.functions["perspective"]["op"] == "std.camera.perspective.rh_no"


def test_code_that_takes_any_sequence_is_not_taken_for_that_of_planes_or_matrices(library):
    dot = "def vec3_dot(a, b):\n    return sum(x * y for x, y in zip(a, b))\n"
    add = "def add(a, b):\n    return [x + y for x, y in zip(a, b)]\n"
    assert "conventions: f64\n" in library.discover(dot + add).output
    bound = yaml.safe_load(library.bindings.read_text())["functions"].values()
    assert sorted(bound) == [
        "std.vec2.add(a, b)",
        "std.vec3.add(a, b)",
        "std.vec3.dot(a, b)",
        "std.vec4.add(a, b)",
    ]


@pytest.mark.long
def test_padded_matrices_are_found_out_and_a_broken_function_of_them_is_caught(library):
    source = """
def mat3_transpose(m):
    return [m[0], m[4], m[8], 0, m[1], m[5], m[9], 0, m[2], m[6], m[10], 0]

def mat3_add(a, b):
    return [a[i] + b[i] for i in range(12)]

def mat3_trace(m):
    return m[0] + m[5] - m[10]
"""
    assert "bound: 3 of 3" in library.discover(source).output
    library.run()
    assert library.failing == {"mat3_trace": "wrong"}


def test_two_functions_of_one_operation_have_their_own_verdicts_and_known_failures(library):
    library.discover(CLAMP + CLAMP.replace("def clamp", "def clip").replace("max(value", "min(value"))
    assert library.run().exit_code == 1
    assert library.failing == {"clip": "wrong"}
    assert library.functions["clamp"]["op"] == library.functions["clip"]["op"] == "std.number.clamp"
    assert library.run("--known-failures", "known.yaml", "--write-known-failures").exit_code == 0
    assert list(yaml.safe_load(Path("known.yaml").read_text())["core"]) == ["clip"]
    assert library.run("--function", "clip", "--call", "[2, 1, 3]").exit_code == 1


@pytest.mark.long
def test_hunt_and_pytest_take_the_settings(library):
    library.discover(CLAMP + CROSS + CLAMP.replace("def clamp", "def clip").replace("max(value", "min(value"))
    assert library.run("--calls", "900", verb="hunt").exit_code == 1
    assert set(library.failing) == {"clip"}
    assert library.functions["cross"]["cases"] > 100
    Path("test_it.py").write_text("def test_maths(mathspec_check):\n    mathspec_check()\n")
    run = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-q",
            "--mathspec-config",
            "out/mathspec.toml",
            "--mathspec-count",
            "40",
        ],
        capture_output=True,
        text=True,
    )
    assert "1 failed, 2 passed" in run.stdout
    assert "test_maths[clip]" in run.stdout


def test_the_python_api_takes_bindings(library):
    library.discover(CLAMP.replace("min(max(value, low), high)", "max(value, low)"))
    report = mathspec.check(bindings=library.bindings, count=60)
    assert not report.conforms and report.operations["clamp"].operation == "std.number.clamp"


def test_running_again_keeps_edits_and_lists_what_is_new_or_gone(library):
    library.discover(CLAMP + "def saturate(x):\n    return clamp(x, 0, 1)\n")
    line = "  clamp: std.number.clamp(x, min, max)"
    edited = library.bindings.read_text().replace(line, "  # Mine.\n  clamp: unmatched  # not yet")
    assert "Mine" in edited
    library.bindings.write_text(edited)
    found = library.discover(CLAMP + CROSS)
    text = library.bindings.read_text()
    assert "  # Mine.\n  clamp: unmatched  # not yet\n  # gone: saturate:" in text
    assert "new: cross" in found.output
    assert "gone, and turned into comments: saturate" in found.output
    assert 'targets: ["../mymath.py"]' in text
    assert library.run().exit_code == 0
    assert library.functions["cross"]["status"] == "pass"


def test_a_mistake_in_the_bindings_gets_a_file_a_line_and_a_cause(library):
    library.discover(CLAMP)
    text = library.bindings.read_text()
    for right, wrong, cause in [
        ("number.clamp", "number.clmap", "did you mean `std.number.clamp`"),
        ("x, min, max", "x, low, max", "`low` is not `out` or a parameter"),
        ("x, min, max", "x, min", "the call has 2 arguments, but the function takes (value, low, high)"),
        ("x, min, max", "x, min, min", "no argument takes `max`"),
        ("  clamp:", "  clamb:", "has no function `clamb`; did you mean `clamp`"),
        ("precision: f", "precision: g", "`precision` is"),
        ("mathspec: 1", "mathspec: 2", "upgrade mathspec"),
        ("../mymath.py", "../gone.py", "there is no"),
    ]:
        library.bindings.write_text(text.replace(right, wrong))
        refused, line = library.run(), text[: text.index(right)].count("\n") + 1
        assert refused.exit_code == 2
        assert f"bindings.yaml:{line}: " in refused.output
        assert cause in refused.output


def test_a_module_that_throws_is_named_with_its_line(library):
    found = library.discover("import math\nraise RuntimeError('no GPU')\n")
    assert found.exit_code == 2
    assert "mymath.py:2: RuntimeError: no GPU" in found.output


def test_nothing_is_written_if_nothing_is_bound(library):
    assert library.discover("def greet(name):\n    print(name)\n").exit_code == 2
    assert not library.bindings.exists()


@pytest.mark.long
def test_a_crash_and_a_hang_are_named_and_the_rest_is_bound(library):
    broken = "import os\ndef sign(x):\n    os._exit(3)\ndef saturate(x):\n    while True: pass\n"
    found = library.discover(broken + CLAMP, "--timeout", "1")
    assert found.exit_code == 0
    assert "sign exited with code 3" in found.output
    assert "saturate gave no answer in 1 s" in found.output
    assert "clamp: std.number.clamp" in library.bindings.read_text()


@pytest.mark.long
def test_pygame_has_degrees_and_nothing_wrong(library, cli):
    pytest.importorskip("pygame")
    found = cli("discover", "pygame.math", "--out", "out")
    assert "conventions: degrees, radians in some functions, f64" in found.output
    assert library.run().exit_code == 0
    assert sum("op" in own for own in library.functions.values()) >= 94
