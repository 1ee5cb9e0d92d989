"""The test files that `generate` writes for a library: they run alone, pass, and fail once a function is broken."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

WARNINGS = "-Wall -Wextra -pedantic -Werror"


class Project:
    def __init__(self, cli, folder):
        self.cli, self.folder = cli, folder

    def bind(self, language, target, functions, more="precision: f64"):
        lines = "".join(f"  {line}\n" for line in functions.strip().splitlines())
        library = f'library: {{language: {language}, targets: ["{target}"]}}'
        self.write("bindings.yaml", f"mathspec: 1\n{library}\n{more}\nfunctions:\n{lines}")
        self.write(
            "mathspec.toml", 'mathspec = 1\nbindings = "bindings.yaml"\nfail-on = ["wrong", "breaks"]\n'
        )

    def write(self, name, text):
        (self.folder / name).write_text(text, "utf-8")

    def edit(self, name, old, new):
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def attempt(self, *flags):
        config = self.folder / "mathspec.toml"
        return self.cli(
            "generate", "--config", config, "--out", self.folder / "tests", "--count", 40, "--jobs", 1, *flags
        )

    def generate(self, *flags):
        result = self.attempt(*flags)
        assert result.exit_code == 0, result.output
        self.file = Path(re.search(r"functions? to (.*)", result.stdout)[1])
        return self.file.read_text("utf-8")

    def run(self, runner=None):
        """With the command at the top of the file. Python has no site-packages, and so no mathspec."""
        if self.file.suffix == ".py":
            words = [sys.executable, "-B", *(runner or ["-S"]), self.file.name]
        else:
            command = re.search(r"^//     (.*)", self.file.read_text("utf-8"), re.MULTILINE)[1]
            words = ["sh", "-c", re.sub(r"^(cc|c\+\+) ", rf"\1 {WARNINGS} ", command)]
        run = subprocess.run(words, cwd=self.file.parent, capture_output=True, text=True)
        return run.returncode, run.stdout + run.stderr

    def assert_passes(self, runner=None):
        status, output = self.run(runner)
        assert status == 0, output
        assert not re.search("warning|now passes", output, re.IGNORECASE), output
        return output

    def assert_fails(self, function, runner=None):
        status, output = self.run(runner)
        assert status == 1, output
        assert re.search(rf"{re.escape(function)}: .*\n.*with .*\n.*gives .*\n.*right ", output), output


@pytest.fixture
def project(cli, tmp_path):
    return Project(cli, tmp_path)


def needs(*programs):
    if not all(map(shutil.which, (*programs, "sh"))):
        pytest.skip(f"it needs {' and '.join(programs)}")


LERP = "def lerp(a, b, t):\n    return a + (b - a) * t\n"
CROSS = "def cross(a, b):\n    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]\n"
VECTORS = "precision: f64\ntypes: {vec2: 'list[2]', vec3: 'list[3]', quat: 'list[4]', mat3: 'list[9]'}"


@pytest.fixture
def small(project):
    project.write("small.py", LERP + CROSS)
    project.bind(
        "python", "./small.py", "lerp: std.number.lerp(a, b, t)\ncross: std.vec3.cross(a, b)", VECTORS
    )
    return project


def test_it_passes_alone_is_stable_and_fails_once_broken(small):
    text = small.generate()
    assert str(small.folder) not in text
    assert small.generate("--jobs", "2") == text
    small.assert_passes()
    small.edit("small.py", "- a[i - 1]", "+ a[i - 1]")
    small.assert_fails("cross")


def test_bounds_follow_fail_on_and_allowances(small):
    small.generate()
    small.edit("small.py", "* t", "* t * 1.0001")
    small.assert_passes()
    small.edit("small.py", " * 1.0001", "")
    for flags, status in [((), 1), (("--allow-absolute", "*lerp=5"), 0)]:
        text = small.generate("--fail-on", "wrong,breaks,imprecise", "--max-input", 100, *flags)
        assert "inputs up to 100" in re.sub(r"\n# ", " ", text)
        assert ("allowed an error of 5 absolute" in text) == bool(flags)
        small.edit("small.py", "* t", "* t * 1.0001")
        assert small.run()[0] == status
        small.edit("small.py", " * 1.0001", "")


def test_a_failing_call_is_marked_and_keeps_the_right_answer(small):
    small.edit("small.py", "* t", "* t + 1000")
    reason = r"""it's \" + exit(7) + " off"""
    small.write("known.yaml", f"mathspec: 2\ncore:\n  lerp:\n    definition: |\n      {reason}\n      more\n")
    text = small.generate("--known-failures", small.folder / "known.yaml")
    assert "[known]" in text
    assert "exit(7)" in text
    assert "lerp: known failures" in small.assert_passes()
    small.edit("small.py", " + 1000", "")
    status, output = small.run()
    assert (status, output.count("now passes")) == (0, len(re.findall(r'"\[known\] ', text)))


def test_an_edited_file_is_kept_and_a_format_asks_for_vectors(small):
    small.generate()
    small.file.write_text(edited := small.file.read_text() + "# mine\n")
    assert "it was changed after mathspec wrote it" in small.attempt().stderr
    assert small.file.read_text() == edited
    assert "add --format" in small.attempt("--precision", "f32").stderr
    assert small.attempt("--format", "csv", "--level", "core", "--precision", "f64").exit_code == 0
    assert {path.stem for path in small.folder.rglob("*.csv")} == {"std.number.lerp", "std.vec3.cross"}


AWKWARD = """
import math, os

def heading(v):
    return math.degrees(math.atan2(v[1], v[0]))

def from_axis_angle(axis, angle):
    half = math.radians(angle) / 2
    return [math.cos(half), *(x * math.sin(half) for x in axis)]

def perpendicular(v):
    return [-v[1], v[0], 0] if abs(v[0]) > abs(v[2]) else [0, -v[2], v[1]]

def hit(origin, direction, center, radius):
    to = [c - o for c, o in zip(center, origin)]
    along = sum(a * b for a, b in zip(to, direction))
    inside = radius**2 - sum((a - along * b) ** 2 for a, b in zip(to, direction))
    return along - math.sqrt(inside) if inside >= 0 and along > 0 else None

def lerp(a, b, t):
    return os._exit(3) if t == 1 else a + (b - a) * t
"""


@pytest.mark.long
def test_alternatives_periods_misses_free_answers_and_crashes(project):
    project.write("awkward.py", AWKWARD)
    functions = """
heading: std.vec2.heading(v)
from_axis_angle: std.quat.from_axis_angle(axis, angle)
perpendicular: std.vec3.any_perpendicular(v)
hit: {call: "std.ray3.sphere.distance(ray.origin, ray.direction, sphere.center, sphere.radius)", miss: return is null}
lerp: std.number.lerp(a, b, t)
"""
    project.bind(
        "python", "./awkward.py", functions, VECTORS + "\nspelling: {angles: degrees, quaternions: wxyz}"
    )
    text = project.generate()
    for sign in ('"[pinned] ', '"[skip] ', "-> miss", " mod 360"):
        assert sign in text
    assert "xfailed" in project.assert_passes(["-m", "pytest", "-p", "no:cacheprovider"])
    project.edit("awkward.py", "v[1], v[0]))", "v[1], v[0])) + 360")
    project.edit("awkward.py", "[math.cos(half), *(x", "[-math.cos(half), *(-x")
    project.assert_passes()
    project.edit("awkward.py", "else None", "else 0")
    project.assert_fails("hit")
    project.edit("awkward.py", "[0, -v[2], v[1]]", "[0, v[2], v[1]]")
    project.assert_fails("perpendicular")


@pytest.mark.long
def test_pygame(project):
    pytest.importorskip("pygame")
    functions = """
lerp: std.number.lerp(a, b, t)
Vector2.rotate: std.vec2.rotate(v, angle)
Vector3.__iadd__: {call: "std.vec3.add(a, b)", result: a}
"""
    more = "precision: f64\nspelling: {angles: degrees}\ntypes: {vec2: Vector2, vec3: Vector3}"
    project.bind("python", "pygame.math", functions, more)
    project.generate()
    runner = ["-m", "pytest", "-p", "no:mathspec", "-p", "no:cacheprovider"]
    assert "3 passed" in project.assert_passes(runner)
    project.write(
        "tests/conftest.py", "import pygame.math\npygame.math.lerp = lambda a, b, t: b + (a - b) * t\n"
    )
    project.assert_fails("lerp", runner)


@pytest.mark.long
def test_cglm(project):
    needs("cc")
    pytest.importorskip("clang")
    if not Path("/usr/include/cglm").is_dir():
        pytest.skip("cglm is not installed")
    shutil.copytree("/usr/include/cglm", project.folder / "cglm")
    functions = """
glm_vec3_cross: std.vec3.cross(a, b, out)
glm_mat4_inv: std.mat4.inverse(m, out)
glm_quat_angle: std.quat.angle(q)
glm_quat_slerp: std.quat.slerp.short(a, b, t, out)
glm_euler_angles: std.mat4.to_euler.xyz(m, out)
"""
    project.bind("c", "./cglm/cglm.h", functions, "precision: f32\nspelling: {matrices: by columns}")
    assert '#include "../cglm/cglm.h"' in project.generate()
    project.assert_passes()
    project.edit("cglm/vec3.h", "a[1] * b[2] - a[2] * b[1]", "a[1] * b[2] + a[2] * b[1]")
    project.assert_fails("glm_vec3_cross")


CLASSES = """
#include <cmath>
#include <optional>
#include <vector>
namespace game {
class Vec2 {
public:
    Vec2(float x, float y) : m_x(x), m_y(y) {}
    Vec2 operator+(const Vec2 &b) const { return {m_x + b.m_x, m_y + b.m_y}; }
    Vec2 &operator*=(float s) { m_x *= s, m_y *= s; return *this; }
private:
    float m_x, m_y;
};
struct Vec3 { float x, y, z; };
inline float dot(const Vec3 *a, const Vec3 *b) { return a->x * b->x + a->y * b->y + a->z * b->z; }
inline std::optional<float> hit(Vec3 o, Vec3 d, Vec3 c, float r) {
    Vec3 to{c.x - o.x, c.y - o.y, c.z - o.z};
    float along = dot(&to, &d), inside = r * r - dot(&to, &to) + along * along;
    return inside >= 0 && along > 0 ? std::optional(along - std::sqrt(inside)) : std::nullopt;
}
}
"""


@pytest.mark.long
def test_cpp_classes(project):
    needs("c++")
    pytest.importorskip("clang")
    project.write("game.hpp", CLASSES)
    functions = """
Vec2.operator+: std.vec2.add(a, b)
Vec2.operator*=: {call: "std.vec2.scale(v, s)", result: v}
dot: std.vec3.dot(a, b)
hit: {call: "std.ray3.sphere.distance(ray.origin, ray.direction, sphere.center, sphere.radius)", miss: return is null}
"""
    project.bind("c", "./game.hpp", functions, "precision: f32")
    project.generate()
    assert project.file.suffix == ".cpp"
    project.assert_passes()
    project.edit("game.hpp", "m_y + b.m_y", "m_y + b.m_x")
    project.assert_fails("Vec2.operator+")


@pytest.mark.long
def test_gl_matrix(project):
    needs("node")
    homes = [
        Path(__file__).parents[2] / "backends/javascript/node_modules",
        *map(Path, os.environ.get("NODE_PATH", "").split(os.pathsep)),
    ]
    if not (installed := next((home / "gl-matrix" for home in homes if (home / "gl-matrix").is_dir()), None)):
        pytest.skip("gl-matrix is not installed: run `npm install` in tests/backends/javascript")
    shutil.copytree(installed, project.folder / "gl-matrix")
    functions = """
vec3.cross: std.vec3.cross(out, a, b)
quat.rotationTo: std.quat.from_to(out, a, b)
mat2.invert: std.mat2.inverse(out, m)
"""
    types = "types: {vec3: 'Array[3]', quat: 'Array[4]', mat2: 'Array[4]'}"
    project.bind(
        "javascript", "./gl-matrix", functions, f"precision: f32\nspelling: {{matrices: by columns}}\n{types}"
    )
    project.generate()
    project.assert_passes()
    for build in ("esm", "cjs"):
        project.edit(f"gl-matrix/{build}/vec3.js", "ay * bz - az * by", "ay * bz + az * by")
    project.assert_fails("vec3.cross")


@pytest.mark.long
def test_a_script_with_no_exports(project):
    needs("node")
    project.write("old.js", "function lerp(a, b, t) { return a + (b - a) * t; }\n")
    project.bind("javascript", "./old.js", "lerp: std.number.lerp(a, b, t)")
    project.generate()
    project.assert_passes()
    project.edit("old.js", "b - a", "b + a")
    project.assert_fails("lerp")


@pytest.mark.long
def test_system_numerics(project):
    needs("mono", "mcs")
    if not (installed := Path("/usr/lib/mono/4.5/System.Numerics.dll")).is_file():
        pytest.skip("Mono's System.Numerics is not installed")
    assembly = Path(shutil.copy(installed, project.folder))
    functions = """
Quaternion.Conjugate: std.quaternion.conjugate(q)
Matrix4x4.Invert: std.mat4.inverse(m, out)
Vector3.Cross: std.vec3.cross(a, b)
"""
    project.bind(
        "dotnet", f"./{assembly.name}", functions, "precision: f32\nspelling: {matrices: by columns}"
    )
    project.generate()
    project.assert_passes()
    # Between loading a field and storing one, IL's `neg` becomes `nop`.
    assembly.write_bytes(re.sub(rb"(?s)(\x7b..\0\x04)\x65\x7d", rb"\1\000}", assembly.read_bytes()))
    project.assert_fails("Quaternion.Conjugate")
