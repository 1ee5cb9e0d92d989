"""The .NET reader and driver. The sample is built with Mono, and read with Mono and with any .NET SDK."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from mathspec.backends import csharp
from mathspec.backends.libraries.driver import Driver, call_once
from mathspec.backends.libraries.languages.dotnet import LANGUAGE
from mathspec.backends.libraries.model import Slot, Source
from mathspec.support.errors import MathspecError

pytestmark = pytest.mark.skipif(
    not csharp.find_mono() and os.environ.get("MATHSPEC_REQUIRE_TOOLS") != "1", reason="this needs Mono"
)
needs_sdk = pytest.mark.skipif(not csharp.find_sdk(), reason="this needs the .NET SDK")
FIXTURES = Path(__file__).with_name("dotnet")
FLOAT, VECTOR = Slot("float"), Slot("Vec3")


def read(*targets, include=()):
    return LANGUAGE.read(Source("dotnet", tuple(map(str, targets)), tuple(map(str, include))))


def by_key(library):
    return {function.key: function for function in library.functions}


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my game's maths")
    for name, more in (("Parts", []), ("Sample", ["-r:Parts.dll", "-doc:Sample.xml"])):
        words = ["-t:library", "-unsafe", "-langversion:latest", f"-out:{name}.dll", *more]
        subprocess.run(["mcs", *words, FIXTURES / f"{name}.cs"], cwd=folder, check=True, capture_output=True)
    return folder / "Sample.dll"


@pytest.fixture(scope="module", params=["Mono", pytest.param(".NET", marks=[needs_sdk, pytest.mark.long])])
def driver(request, sample):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(csharp, "find_sdk" if request.param == "Mono" else "find_mono", lambda: None)
        library = read(sample)
        assert library.private["toolchain"].startswith(request.param) and not library.warnings
        with Driver(library) as started:
            yield started


@pytest.mark.parametrize(
    ("name", "paths", "shown"),
    [
        ("Vec3", ".X .Y .Z", "new Vec3(1f, 2f, 3f)"),
        ("Overlaid", ".A .B", "new Overlaid { A = 1f, B = 2f }"),
        ("Ball", ".Center.X .Center.Y .Center.Z .Radius", "new Ball(new Vec3(1f, 2f, 3f), 4.0)"),
        ("Buffered", ".M[0] .M[1] .M[2] .M[3]", "new Buffered { M = { 1f, 2f, 3f, 4f } }"),
        ("Cached", ".X .Y", "new Cached(1.0, 2.0)"),
        ("Pair<float>", ".First .Second", "new Pair<float> { First = 1f, Second = 2f }"),
        ("(bool hit, Vec3 point)", ".hit .point.X .point.Y .point.Z", "(true, new Vec3(2f, 3f, 4f))"),
    ],
)
def test_shapes_are_as_users_reach_and_write_them(driver, name, paths, shown):
    assert [own.path for own in driver.library.shapes[name].components] == paths.split()
    assert LANGUAGE.show_value(driver.library, Slot(name), "1234"[: len(paths.split())]) == shown


@pytest.mark.parametrize(
    ("key", "slots", "numbers", "after", "shown"),
    [
        ("Vec3.UnitY", [], [], [[0, 1, 0]], "Vec3.UnitY"),
        ("Vec3.One", [], [], [[1, 1, 1]], "Vec3.One"),
        ("new Vec3", [FLOAT] * 3, [1, 2, 3], [[1, 2, 3], [1], [2], [3]], "new Vec3(a, b, c)"),
        ("Vec3.LengthSquared", [VECTOR], [1, 2, 3], [[14], [1, 2, 3]], "a.LengthSquared"),
        ("Vec3.Negate", [VECTOR], [1, 2, 3], [[], [-1, -2, -3]], "a.Negate()"),
        ("Vec3.Dot", [VECTOR, Slot(same=0)], [1, 2, 3], [[14], [1, 2, 3], []], "Vec3.Dot(a, b)"),
        ("Vec3.operator-(Vec3)", [VECTOR], [1, 2, 3], [[-1, -2, -3], [1, 2, 3]], "-a"),
        (
            "Vec3.operator-(Vec3, Vec3)",
            [VECTOR, Slot(same=0)],
            [1, 2, 3],
            [[0, 0, 0], [1, 2, 3], []],
            "a - b",
        ),
        ("Vec3.operator Vec3", [FLOAT], [2], [[2, 2, 2], [2]], "(Vec3)a"),
        ("Overlaid.Difference", [Slot("Overlaid")], [5, 2], [[3], [5, 2]], "a.Difference()"),
        ("Ball.Top", [Slot("Ball")], [1, 2, 3, 0.1], [[2.1], [1, 2, 3, 0.1]], "a.Top"),
        ("Buffered.Last", [Slot("Buffered")], [1, 2, 3, 4], [[4], [1, 2, 3, 4]], "Buffered.Last(&a)"),
        ("Mat2.Doubled", [Slot("Mat2")], [1, 2, 3, 4], [[2, 4, 6, 8]] * 2, "a.Doubled()"),
        ("Cached.Norm", [Slot("Cached")], [3, 4], [[5], [3, 4]], "a.Norm()"),
        ("Pair<float>.Swapped", [Slot("Pair<float>")], [1, 2], [[2, 1], [1, 2]], "a.Swapped()"),
        ("Old.Helpers.Twice", [FLOAT], [2], [[4], [2]], "Old.Helpers.Twice(a)"),
    ],
)
def test_each_kind_of_member_is_called_and_shown(driver, key, slots, numbers, after, shown):
    assert call_once(driver, key, slots, numbers) == after
    assert LANGUAGE.show_call(driver.library, by_key(driver.library)[key], "abc"[: len(slots)]) == shown


@pytest.mark.parametrize(
    ("name", "slots", "numbers", "after"),
    [
        ("Along", [VECTOR], [1, 2, 3], [[3], [1, 2, 3]]),
        ("Along", [VECTOR, Slot(constant=1)], [1, 2, 3], [[2], [1, 2, 3], []]),
        ("Root", [FLOAT], [4], [[2], [4]]),
        ("Root", [FLOAT], [-4], [[], [-4]]),
        ("Probe", [FLOAT], [4], [[1, 4, 0, 0], [4]]),
        ("Reversed", [Slot("List<Vec3>", (2,), "Vec3")], [1, 2, 3, 4, 5, 6], [[4, 5, 6, 1, 2, 3]] * 2),
        ("Halve", [Slot("float[]", (2,), "float")], [2, 4], [[], [1, 2]]),
        ("Fill", [Slot("float[]", (2,), "float"), FLOAT], [0, 0, 7], [[], [7, 7], [7]]),
        ("Area", [Slot("Size")], [2, 3], [[6], [2, 3]]),
    ],
)
def test_each_kind_of_argument_and_result_gets_through(driver, name, slots, numbers, after):
    assert call_once(driver, f"Maths.Helpers.{name}", slots, numbers) == after


def test_a_ref_and_an_out_can_be_one_variable(driver):
    key = "Vec3.Cross(ref Vec3, ref Vec3, out Vec3)"
    assert call_once(driver, key, [VECTOR] * 3, [1, 2, 3, 4, 5, 6, 0, 0, 0])[3] == [-3, 6, -3]
    assert call_once(driver, key, [VECTOR, VECTOR, Slot(same=0)], [1, 2, 3, 4, 5, 6])[1] == [-3, 30, -135]
    cross = by_key(driver.library)[key]
    assert LANGUAGE.show_call(driver.library, cross, "aba") == "Vec3.Cross(ref a, ref b, out a)"
    assert [own.passing for own in cross.parameters] == ["reference", "reference", "out"]
    assert cross.doc == "Wrong if the result is an input."


def test_declarations_are_listed(driver):
    functions = by_key(driver.library)
    dot, along = functions["Vec3.Dot"], functions["Maths.Helpers.Along"]
    assert along.signature == "static float Maths.Helpers.Along(Vec3 v, Axis axis)"
    assert dot.doc == "The dot product of a and another Vec3.\na: The first."
    assert [(own.passing, own.optional) for own in along.parameters] == [("value", False), ("value", True)]
    assert LANGUAGE.show_call(driver.library, along, ["v", "5"]) == "Maths.Helpers.Along(v, Axis.Z)"


def test_only_functions_of_numbers_are_called(driver):
    found = {own.name: own.obstacle for own in driver.library.functions if own.obstacle}
    assert found == {"Load": "takes a string", "Save": "gives nothing back", "Age": "takes a DateTime"}
    assert "gives nothing back" in str(call_once(driver, "Maths.Helpers.Save", [FLOAT], [1]))
    assert "is not in the library" in str(call_once(driver, "Vec3.Gone", [], []))
    assert "takes 2 arguments" in str(call_once(driver, "Vec3.Dot", [VECTOR], [1, 2, 3]))


def test_an_exception_or_an_exit_costs_one_call(driver):
    replies = driver.call("Maths.Helpers.Picky", [FLOAT], np.array([[0.0], [1], [2], [3]]))
    told = {place: own for own in replies for place in own.places.tolist()}
    assert "InvalidOperationException: not one" in str(told[1].failure) and told[2].failure
    assert not told[0].failure and told[3].numbers[-1, 0] == 3


def test_a_missing_dependency_is_named_and_the_rest_is_read(driver, sample, tmp_path):
    alone = shutil.copy(sample, tmp_path)
    (tmp_path / "Sample.xml").write_text("<doc>")
    library = read(alone)
    assert "Parts.dll is left out" in library.warnings[0] and "Sample.xml" in library.warnings[-1]
    assert not by_key(library)["Maths.Helpers.Root"].obstacle and str(tmp_path / "Parts.dll") in library.files
    assert not by_key(read(alone, include=[sample.parent]))["Maths.Helpers.Area"].obstacle


def test_a_facade_lists_the_types_that_it_forwards(driver, sample):
    source = sample.with_name("Facade.cs")
    source.write_text("[assembly: System.Runtime.CompilerServices.TypeForwardedTo(typeof(Game.Maths.Vec3))]")
    subprocess.run(["mcs", "-t:library", "-r:Sample.dll", source.name], cwd=sample.parent, check=True)
    functions = by_key(read(source.with_suffix(".dll")))
    assert {own.owner for own in functions.values()} == {"Vec3"} and functions["Vec3.Dot"].doc


def test_a_native_library_is_told_apart(driver, tmp_path):
    (native := tmp_path / "native.dll").write_bytes(b"MZ" + bytes(200))
    with pytest.raises(MathspecError, match=r"native\.dll: is no \.NET assembly"):
        read(native)


def test_a_missing_toolchain_is_named(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("DOTNET_ROOT", raising=False)
    with pytest.raises(MathspecError, match=r"the \.NET SDK .* or Mono"):
        read(sample)
    (modern := tmp_path / "Modern.dll").write_bytes(sample.read_bytes() + b".NETCoreApp,Version=v8.0")
    with pytest.raises(
        MathspecError, match=r"Modern\.dll: is built for modern \.NET, so it needs the \.NET SDK"
    ):
        read(modern)


@pytest.mark.long
@needs_sdk
def test_the_sdks_build_gives_the_file_and_line(tmp_path):
    sdk, source, built = csharp.find_sdk(), FIXTURES / "Sample.cs", tmp_path / "Sample.dll"
    words = ["-t:library", "-unsafe", "-debug:portable", f"-r:{sdk.framework / 'System.Private.CoreLib.dll'}"]
    words += [f"-r:{sdk.framework / name}" for name in ("System.Console.dll", "System.Runtime.dll")]
    run = csharp.run_tool([*sdk.compiler, *words, f"-out:{built}", source, FIXTURES / "Parts.cs"])
    assert not run.returncode, run.stdout
    dot = by_key(read(built))["Vec3.Dot"]
    assert "float Dot(" in Path(dot.file).read_text().splitlines()[dot.line - 1]
    # mcs passes an `in` parameter by value, so only this build has any.
    assert [(own.name, own.passing) for own in dot.parameters] == [("a", "const"), ("b", "const")]


def discovered(cli, assembly, folder):
    """Each function's entry in the report of a first check."""
    found = cli("discover", assembly, "--out", folder, "--jobs", 1)
    assert found.exit_code == 0, found.output
    checked = cli(
        "check", "--config", folder / "mathspec.toml", "--jobs", 1, "--json", folder / "report.json"
    )
    return json.loads((folder / "report.json").read_bytes())["functions"], found.stdout + checked.stdout


@pytest.mark.long
def test_the_samples_two_bugs_are_found(cli, sample, tmp_path):
    functions, printed = discovered(cli, sample, tmp_path)
    assert {key: own["grade"] for key, own in functions.items() if own["status"] == "fail"} == {
        "Vec3.Min": "wrong",
        "Vec3.Cross(ref Vec3, ref Vec3, out Vec3)": "breaks",
    }
    assert "Vec3.Min(new Vec3(" in printed


@pytest.mark.long
def test_system_numerics_is_bound_and_passes(cli, tmp_path):
    functions, printed = discovered(cli, csharp.find_mono().compiler[-1].removeprefix("-r:"), tmp_path)
    assert "row vectors" in printed and "depth 0..1" in printed
    assert [key for key, own in functions.items() if own["status"] == "fail"] == []
    bound = {key: own["op"] for key, own in functions.items() if "op" in own}
    assert len([key for key in bound if not key.startswith("Complex")]) >= 200
    assert bound["Matrix4x4.Decompose"] == "std.mat4.decompose"
    assert bound["Matrix4x4.CreateLookAt"] == "std.camera.look_at.rh"
    assert bound["Quaternion.CreateFromYawPitchRoll"] == "std.quat.from_euler.yxz"
    assert bound["Vector3.Transform(Vector3, Quaternion)"] == "std.quat.rotate_vector"
