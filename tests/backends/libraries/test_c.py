"""Reading and calling C and C++."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from mathspec.backends.harnesses import harness_folder
from mathspec.backends.libraries.driver import Driver, call_once
from mathspec.backends.libraries.languages.c import LANGUAGE
from mathspec.backends.libraries.model import Slot, Source
from mathspec.support.errors import MathspecError

pytest.importorskip("clang")
pytestmark = pytest.mark.skipif(not (shutil.which("cc") and shutil.which("c++")), reason="needs cc and c++")

FIXTURES = Path(__file__).with_name("c")


def read(*targets, **settings):
    return LANGUAGE.read(Source("c", tuple(map(str, targets)), **settings))


def functions(library):
    return {function.key: function for function in library.functions}


def call(driver, key, *numbers, slots=None):
    slots = slots or [Slot(parameter.shape) for parameter in functions(driver.library)[key].parameters]
    return call_once(driver, key, slots, numbers)


def result(library, key, *numbers):
    with Driver(library) as driver:
        return call(driver, key, *numbers)[0]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture(scope="module")
def plain():
    with Driver(read(FIXTURES / "plain.h")) as driver:
        yield driver


@pytest.fixture(scope="module")
def classes():
    with Driver(read(FIXTURES / "classes.hpp")) as driver:
        yield driver


def test_a_function_is_described_as_it_is_declared(plain):
    found = functions(plain.library)
    add = found["vec3_add"]
    assert [(one.name, one.shape, one.passing) for one in add.parameters] == [
        ("a", "vec3", "const"),
        ("b", "vec3", "reference"),
        ("dest", "vec3", "reference"),
    ]
    assert (add.signature, add.doc) == (
        "void vec3_add(const vec3 a, vec3 b, vec3 dest)",
        "The sum of a and b.",
    )
    assert "vec3_add" in Path(add.file).read_text().splitlines()[add.line - 1]
    assert (found["bare_inline"].doc, found["bare_inline"].returns) == ("A third.", "double")
    assert [one.restrict for one in (*found["copy"].parameters, *found["swap_xy"].parameters)] == [1, 1, 0, 0]
    assert not {"sqrtf", "printf"} & found.keys()


@pytest.mark.parametrize(
    ("shape", "paths", "kinds"),
    [
        ("versor", "[0] [1] [2] [3]", "f32"),
        ("Box", ".min.x .min.y .max.x .max.y", "f32"),
        ("Point", ".x .y .z", "f32"),
        ("simd_vec3", ".value[0] .value[1] .value[2]", "f32"),
        ("padded_vec2", "[0] [1]", "f32"),
        ("my_bool", "", "bool"),
        ("Hit", ".hit .distance", "bool f64"),
    ],
)
def test_a_shape_has_its_numbers_and_no_padding(plain, shape, paths, kinds):
    components = plain.library.shapes[shape].components
    assert [one.path for one in components] == paths.split(" ")
    assert {one.kind for one in components} == set(kinds.split())


@pytest.mark.parametrize(
    ("key", "numbers", "expected"),
    [
        ("vec3_add", [1, 2, 3, 10, 20, 30, 7, 7, 7], [[], [1, 2, 3], [10, 20, 30], [11, 22, 33]]),
        ("bare_inline", [1], [[1 / 3], [1]]),
        ("misalignment", [1, 0, 0, 0, 1], [[0], [1], [0, 0, 0, 1]]),
        ("point_up", [1, 2, 3], [[1, 2, 4], [1, 2, 3]]),
        ("last_lane", [1, 2, 3], [[3], [1, 2, 3]]),
        ("cast", [1, 2, 3, 4, -1], [[1, 4], [1, 2, 3, 4], [-1]]),
        ("twice2", [1, 2], [[4], [1, 2]]),
        ("shadowed", [1], [[2], [1]]),
        ("noisy", [5], [[4], [5]]),
        ("checked", [-1], [[-1], [-1]]),
    ],
)
def test_a_c_call_gives_its_result_and_its_arguments(plain, key, numbers, expected):
    assert call(plain, key, *numbers) == expected


def test_two_arguments_can_be_one_object(plain):
    assert call(plain, "swap_xy", 1, 2, slots=[Slot("Vec2"), Slot(same=0)]) == [[], [2, 2], []]


def test_each_call_of_a_batch_has_its_own_form(plain):
    null, found = plain.call("positive", [Slot("Vec2")], np.array([[-1.0, 2], [3, 4], [-5, 6]]))
    assert (null.places.tolist(), null.values[0].kind) == ([0, 2], "nothing")
    assert found.numbers.tolist() == [[3, 4, 3, 4]]
    replies = plain.call("checked", [Slot("float")], np.array([[0.0], [1], [0]]))
    assert {tuple(one.places): bool(one.failure) for one in replies} == {(0, 2): True, (1,): False}


def test_a_pointer_is_as_long_as_the_request_says(plain):
    points = [Slot("Vec2[]", (3,), "Vec2"), Slot(constant=3)]
    assert call(plain, "sum_x", 1, 0, 2, 0, 4, 0, slots=points)[0] == [7]
    assert (
        call(plain, "fill_four", 0, 0, 0, 0, 9, slots=[Slot("float[]", (4,), "float"), Slot("float")])[1]
        == [9] * 4
    )
    short = call(plain, "fill_four", 0, 0, 0, 9, slots=[Slot("float[]", (3,), "float"), Slot("float")])
    assert "past the end" in str(short)


@pytest.mark.parametrize(
    ("key", "slots", "cause"),
    [
        ("parse", [Slot("float")], "no such function"),
        ("shadowed", [Slot("double")], "do not fit"),
        ("shadowed", [Slot("float"), Slot(same=0)], "do not fit"),
    ],
)
def test_a_request_that_cannot_be_served_is_an_error(plain, key, slots, cause):
    assert cause in str(call_once(plain, key, slots, [1]))


def test_what_is_never_called_says_why(plain):
    obstacles = {one.key: one.obstacle for one in plain.library.functions if one.obstacle}
    assert "do not call" in obstacles.pop("forbidden")
    assert obstacles == {
        "missing": "is declared but not defined",
        "missing_origin": "is declared but not defined",
        "helper": "needs missing, which is declared but not defined",
        "needs_missing": "needs missing, which is declared but not defined",
        "needs_origin": "needs missing_origin, which is declared but not defined",
        "save": "takes a FILE *",
        "parse": "takes a const char *",
        "wait_for": "gives no numbers",
        "close_handle": "has no floating-point numbers",
    }


@pytest.mark.parametrize(
    ("key", "numbers", "expected", "shown"),
    [
        ("Vec2.Vec2", [1, 2], [[1, 2], [1], [2]], "game::math::Vec2(a, b)"),
        ("Vec2.length", [3, 4], [[5], [3, 4]], "a.length()"),
        ("Vec2.operator*=", [1, 2, 3], [[3, 6], [3, 6], [3]], "a *= b"),
        ("Vec2.operator-", [1, 2], [[-1, -2], [1, 2]], "-a"),
        ("operator+", [1, 2, 3, 4], [[4, 6], [1, 2], [3, 4]], "a + b"),
        ("Vec2.up", [], [[0, 1]], "game::math::Vec2::up()"),
        ("ones", [], [[1, 1]], "game::math::ones"),
        ("half(float)", [3], [[1.5], [3]], "game::math::half(a)"),
        ("half(double)", [3], [[101.5], [3]], "game::math::half(a)"),
        ("part", [1, 2, 3, 4, 1], [[2], [1, 2, 3, 4], [1]], "game::math::part(a, b)"),
        ("corner", [1, 2, 3, 4, 5, 6, 7, 8], [[9], [1, 2, 3, 4], [5, 6, 7, 8]], "game::math::corner(a, b)"),
    ],
)
def test_cpp_is_called_and_shown_as_its_users_write_it(classes, key, numbers, expected, shown):
    assert call(classes, key, *numbers) == expected
    assert (
        LANGUAGE.show_call(classes.library, functions(classes.library)[key], "ab"[: len(expected) - 1])
        == shown
    )


def test_default_arguments_can_be_left_out(classes):
    assert call(classes, "scaled", 2, slots=[Slot("float")])[0] == [20]
    assert call(classes, "scaled", 2, 3)[0] == [6]
    given = [Slot("Triple"), Slot("double")]
    assert call(classes, "split", 1, 2, 4, 0, slots=[*given, Slot(constant=None)])[2] == [3]
    assert call(classes, "split", 1, 2, 4, 0, 0, slots=[*given, Slot("double[]", (1,), "double")])[3] == [4]


def test_a_vector_is_a_sequence_and_an_empty_optional_is_nothing(classes):
    assert call(classes, "last", 1, 2, 3, 4, slots=[Slot("Pair[]", (2,), "Pair")])[0] == [3, 4]
    assert call(classes, "last", 1, 2, slots=[Slot("Pair[]", (1,), "Pair")])[0] == []


def test_an_exception_is_an_error(classes):
    assert "zero" in call(classes, "Vec2.unit", 0, 0).message


def test_cpp_that_cannot_be_called_says_why(classes):
    found = functions(classes.library)
    assert not [key for key in found if "secret" in key or "square" in key]
    assert found["Vec2.undefined"].obstacle == "is declared but not defined"
    assert found["Shape.area"].obstacle == "belongs to Shape, which holds more than numbers"
    assert found["lerp"].obstacle == "is a template"
    assert "ambiguous" in found["ambiguous(Pair &)"].obstacle


@pytest.mark.parametrize(("name", "compiler", "suffix"), [("plain", "cc", "c"), ("classes", "c++", "cpp")])
def test_generated_code_and_shown_values_compile_without_warnings(request, tmp_path, name, compiler, suffix):
    library = request.getfixturevalue(name).library
    values = [
        LANGUAGE.show_value(library, Slot(key), ["1"] * len(shape.components))
        for key, shape in library.shapes.items()
        if not shape.sequence and key != "Vec2" and (suffix == "c" or "[" not in key)
    ]
    uses = "".join(f"(void)({value});" for value in values)
    (file := tmp_path / f"calls.{suffix}").write_text(
        f"{library.private['calls']}\nvoid use(void) {{ {uses} }}\n"
    )
    harness = harness_folder("c")
    flags = ["-Wall", "-Wextra", "-Werror", "-fsyntax-only", f"-I{harness}"]
    subprocess.run([compiler, *flags, file, harness / "driver.c"], check=True)


def test_values_are_shown_in_the_librarys_own_terms(plain, classes):
    def shown(driver, slot, numbers):
        return LANGUAGE.show_value(driver.library, slot, numbers.split())

    assert shown(plain, Slot("Box"), "1 2 -inf nan") == "(Box){{1, 2}, {-INFINITY, NAN}}"
    assert shown(plain, Slot("Point"), "1 2 3") == "(Point){.x = 1, .y = 2, .z = 3}"
    assert shown(plain, Slot("Vec2[]", (2,), "Vec2"), "1 2 3 4") == "(Vec2[]){{1, 2}, {3, 4}}"
    assert shown(plain, Slot("Order"), "-1") == "ORDER_ZYX"
    assert shown(classes, Slot("float"), "2") == "2.0f"
    assert shown(classes, Slot("Vec2"), "1 2") == "game::math::Vec2(1, 2)"
    assert "v.x = 1;" in shown(classes, Slot("Quat"), "1 2 3 4")  # Its constructor takes w first.
    assert LANGUAGE.show_call(plain.library, functions(plain.library)["copy"], ["a", "b"]) == "copy(&a, &b)"


@pytest.mark.long
def test_sources_are_built_with_the_users_folders_and_macros_and_never_stale(tmp_path):
    write(
        tmp_path,
        {
            "include/my lib/math.h": "#include <my lib/real.h>\n"
            "real gain(real x);\nreal absent(real x);\nreal broken(real x);",
            "include/my lib/real.h": "typedef REAL real;",
            "other/factor.h": "#define FACTOR 2",
            "gain.c": '#include "math.h"\n#include <factor.h>\n#include <math.h>\n'
            "real gain(real x) { return FACTOR * fabs(x); }\nreal broken(real x) { return absent(x); }\n"
            "int main(void) { return 1; }",
        },
    )
    targets = tmp_path / "include/my lib/math.h", tmp_path / "gain.c"
    library = read(*targets, include=(str(tmp_path / "other"),), defines=("REAL=double",))
    assert [one.key for one in library.functions if not one.obstacle] == ["gain"]
    assert result(library, "gain", 0.1) == [0.2]
    assert (library.functions[0].file, library.functions[0].line) == (str(targets[1]), 4)
    assert str(tmp_path / "other/factor.h") in library.files
    assert (
        str(tmp_path / "other/factor.h")
        in read(*targets, include=library.source.include, defines=("REAL=double",)).files
    )
    assert LANGUAGE.driver_command(library) == LANGUAGE.driver_command(library)
    write(tmp_path, {"other/factor.h": "#define FACTOR 4"})
    assert result(library, "gain", 0.1) == [0.4]


@pytest.mark.parametrize("kind", ["archive", "shared", "name"])
@pytest.mark.long
def test_a_built_library_is_linked(tmp_path, monkeypatch, kind):
    write(tmp_path, {"g.h": "float gain(float x);\ninline float one(float x) { return x; }"})

    def build(factor):
        write(tmp_path, {"g.c": f"float gain(float x) {{ return {factor} * x; }}"})
        subprocess.run(["cc", "-c", "-fPIC", "g.c"], cwd=tmp_path, check=True)
        words = ["cc", "-shared", "-o", "libgain.so"] if kind == "shared" else ["ar", "rc", "libgain.a"]
        subprocess.run([*words, "g.o"], cwd=tmp_path, check=True)

    monkeypatch.setenv("LIBRARY_PATH", str(tmp_path))
    build(2)
    library = read(
        tmp_path / "g.h",
        {"archive": tmp_path / "libgain.a", "shared": tmp_path / "libgain.so", "name": "gain"}[kind],
    )
    assert (result(library, "gain", 1), result(library, "one", 1)) == ([2], [1])
    build(3)
    assert result(library, "gain", 1) == [3]


def test_a_single_header_gets_its_implementation_and_the_usual_headers(tmp_path):
    text = "bool big(float x);\n#if defined(ONE_IMPLEMENTATION)\nbool big(float x) { return fabsf(x) > 1; }\n#endif"
    write(tmp_path, {"one.h": text})
    assert result(read(tmp_path / "one.h"), "big", -2) == [1]


@pytest.mark.long
def test_headers_that_are_included_only_on_request_are_read_if_they_compile(tmp_path):
    files = {f"{name}.h": f"static float {name}(float x) {{ return x; }}" for name in ("left", "unrelated")}
    write(
        tmp_path,
        files | {"windows.h": "#error", "all.h": '#if MORE\n#include "left.h"\n#include "windows.h"\n#endif'},
    )
    assert list(functions(read(tmp_path / "all.h"))) == ["left"]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("cp1252", "\n")])
@pytest.mark.long
def test_a_header_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    text = "#define result 1\n// Up to 90°\ninline float f(float x /* ° */ = 2) { return -x; }\n"
    (header := tmp_path / "géo #1.hpp").write_text(text, encoding, newline=newline)
    [function] = (library := read(header)).functions
    assert (function.line, function.doc[:8], function.parameters[0].optional) == (3, "Up to 90", True)
    assert result(library, "f", 3) == [-3]


@pytest.mark.long
def test_a_dot_h_file_may_be_cpp_and_a_source_needs_no_header(tmp_path):
    write(
        tmp_path,
        {"a.h": "inline float f(float &x) { return x; }", "b.c": "static float f(float x) { return -x; }"},
    )
    assert (result(read(tmp_path / "a.h"), "f", 2), result(read(tmp_path / "b.c"), "f", 2)) == ([2], [-2])


def test_a_header_that_does_not_compile_is_named_and_the_others_are_read(tmp_path):
    write(tmp_path, {"bad.h": '\n#include "absent.h"', "good.h": "static float f(float x) { return x; }"})
    with pytest.raises(MathspecError, match=r"(?s)bad\.h: does not compile as C\.\n.*bad\.h:2.*absent\.h"):
        read(tmp_path / "bad.h")
    library = read(tmp_path / "bad.h", tmp_path / "good.h")
    assert list(functions(library)) == ["f"]
    assert "bad.h: does not compile" in library.warnings[0]


@pytest.mark.long
def test_a_source_or_a_library_at_fault_is_named(tmp_path):
    write(tmp_path, {"a.h": "float f(float x);", "a.c": "float f(float x) { return y; }"})
    with pytest.raises(MathspecError, match=r"(?s)a\.c: does not compile.*a\.c:1"):
        read(tmp_path / "a.h", tmp_path / "a.c")
    with pytest.raises(MathspecError, match=r"(?s)a\.h: does not link.*absent"):
        read(tmp_path / "a.h", "absent")
    assert read(tmp_path / "a.h").warnings[0].endswith(f"such as {tmp_path / 'a.c'}.")


def test_a_missing_compiler_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CC", raising=False)
    with pytest.raises(MathspecError, match="No C compiler is on PATH"):
        read(FIXTURES / "plain.h")
