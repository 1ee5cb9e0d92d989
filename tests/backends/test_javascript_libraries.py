"""Reading and calling JavaScript libraries. The fixtures in javascript/ are model-written."""

import json
import math
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from mathspec import MathspecError
from mathspec.backends.libraries.driver import Driver, call_once
from mathspec.backends.libraries.languages import javascript
from mathspec.backends.libraries.languages.javascript import LANGUAGE
from mathspec.backends.libraries.model import Slot, Source

pytestmark = pytest.mark.skipif(
    not shutil.which("node") and os.environ.get("MATHSPEC_REQUIRE_TOOLS") != "1", reason="this needs `node`"
)
FIXTURES = Path(__file__).with_name("javascript")
FLOAT, VECTOR, PAIR = Slot("float"), Slot("Vector3"), Slot("Array", (2,), "float")


def read(*targets):
    return LANGUAGE.read(Source("javascript", tuple(map(str, targets))))


def by_key(library):
    return {function.key: function for function in library.functions}


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
    return folder


@pytest.fixture(scope="module")
def classes(tmp_path_factory):
    with Driver(read(shutil.copy(FIXTURES / "classes.mjs", tmp_path_factory.mktemp("classes")))) as driver:
        yield driver


@pytest.fixture(scope="module")
def arrays():
    with Driver(read(FIXTURES / "arrays.cjs")) as driver:
        yield driver


@pytest.mark.parametrize(
    ("name", "paths", "shown"),
    [
        ("Vector3", ".x .y .z", "new Vector3(1, 2, 3)"),
        ("Quat", ".z .w", "Object.assign(new Quat(), {z: 1, w: 2})"),
        ("Point", ".x .y", "new Point(1, 2)"),
        ("Vec2", "[0] [1]", "new Vec2(1, 2)"),
        (
            "Matrix2",
            ".m[0] .m[1] .m[2] .m[3]",
            "((v) => (v.m[0] = 1, v.m[1] = 2, v.m[2] = 3, v.m[3] = 4, v))(new Matrix2())",
        ),
        (
            "Ray",
            ".origin.x .origin.y .origin.z .direction.x .direction.y .direction.z",
            "new Ray(new Vector3(1, 2, 3), new Vector3(4, 5, 6))",
        ),
    ],
)
def test_a_class_is_its_state_without_flags_caches_or_repeats(classes, name, paths, shown):
    components = classes.library.shapes[name].components
    assert [component.path for component in components] == paths.split()
    assert {component.kind for component in components} == {"f32" if name == "Matrix2" else "f64"}
    assert LANGUAGE.show_value(classes.library, Slot(name), "123456"[: len(components)]) == shown


def test_a_class_that_is_no_maths_is_listed_and_never_run(classes):
    assert by_key(classes.library)["Recorder.add"].obstacle
    assert not {"Recorder", "Line"} & set(classes.library.shapes)
    assert not Path(classes.library.source.targets[0]).with_name("touched").exists()


@pytest.mark.parametrize(
    ("key", "slots", "numbers", "expected", "shown"),
    [
        ("Vector3.length", [VECTOR], [2, 3, 6], [7], "a.length()"),
        ("Vector3.lengthSquared", [VECTOR], [2, 3, 6], [49], "a.lengthSquared"),
        ("Vector3.twice", [FLOAT], [4], [8], "Vector3.twice(a)"),
        ("Vector3.UP", [], [], [0, 1, 0], "Vector3.UP"),
        ("Vector3.add", [VECTOR, VECTOR], [1, 2, 3, 4, 5, 6], [5, 7, 9], "Vector3.add(a, b)"),
        ("Vector3.prototype.add", [VECTOR, Slot(same=0)], [1, 2, 3], [2, 4, 6], "a.add(b)"),
        ("new Vector3", [FLOAT], [5], [5, 0, 0], "new Vector3(a)"),
        ("Quat.norm", [Slot("Quat")], [3, 0], [3], "a.norm()"),
        ("Point.sum", [Slot("Point")], [3, 4], [7], "a.sum"),
        ("Matrix2.trace", [Slot("Matrix2")], [1, 2, 3, 4], [5], "a.trace()"),
        ("Ray.at", [Slot("Ray"), FLOAT], [1, 2, 3, 0, 0, 1, 2], [1, 2, 5], "a.at(b)"),
    ],
)
def test_each_kind_of_member_is_called_and_shown(classes, key, slots, numbers, expected, shown):
    assert call_once(classes, key, slots, numbers)[0] == expected
    assert LANGUAGE.show_call(classes.library, by_key(classes.library)[key], "ab"[: len(slots)]) == shown


def test_parameters_come_from_the_source_and_its_comments(classes, arrays):
    add = by_key(classes.library)["Vector3.prototype.add"]
    assert [(p.name, p.shape, p.optional) for p in add.parameters] == [
        ("this", "Vector3", False),
        ("v", "Vector3", False),
        ("scale", "float", True),
    ]
    assert add.doc.startswith("Adds in place.\n@param")
    assert Path(add.file).read_text().splitlines()[add.line - 1].strip() == "add(v, scale = 1) {"
    assert by_key(classes.library)["Vector3.dot"].parameters[1].hint == "Vector3"
    subtract, turn = (by_key(arrays.library)[key] for key in ("vec2.subtract", "vec2.turn"))
    assert [p.hint for p in subtract.parameters] == ["vec2", "ReadonlyVec2", "ReadonlyVec2"]
    assert (turn.signature, turn.doc) == (
        "vec2.turn(v, out?, way?)",
        "Turns a quarter,\none way or the other.",
    )
    assert turn.parameters[2].choices == ("left", "right")


def test_an_alias_is_listed_apart_only_if_its_name_promises_something_else(arrays):
    assert {key for key in by_key(arrays.library) if "sub" in key or "div" in key} == {
        "vec2.subtract",
        "vec2.divide",
    }


def test_the_array_that_the_library_makes_is_the_likeliest(arrays, classes):
    first = [next(s for s in each.library.shapes.values() if s.sequence).name for each in (arrays, classes)]
    assert first == ["Float32Array", "Array"]
    single = Slot("Float32Array", (2,), "float32")
    results = [
        call_once(arrays, "vec2.subtract", [slot] * 3, [9, 9, 0.1, 1, 0, 0])[1] for slot in (PAIR, single)
    ]
    assert results == [[0.1, 1], [float(np.float32(0.1)), 1]]
    assert (
        LANGUAGE.show_value(arrays.library, single, ["nan", "-inf"]) == "new Float32Array([NaN, -Infinity])"
    )
    assert LANGUAGE.show_value(arrays.library, Slot("Array", (2, 2), "float"), "1234") == "[[1, 2], [3, 4]]"


def test_an_aliased_call_passes_one_object(arrays):
    assert call_once(arrays, "vec2.turn", [PAIR, PAIR, Slot(constant="right")], [1, 2, 0, 0])[0] == [2, -1]
    assert call_once(arrays, "vec2.turn", [PAIR, Slot(same=0)], [1, 2]) == [[-2, -2], [-2, -2], []]


def test_an_array_is_read_at_the_length_that_it_has_afterwards(arrays):
    one = Slot("Array", (1,), "float")
    first, second = call_once(arrays, "vec2.subtract", [one] * 3, [0, 5, 3])[1]
    assert first == 2
    assert math.isnan(second)


def test_plain_records_are_found_from_their_use(arrays):
    box = by_key(arrays.library)["centre"].parameters[0].hint
    assert box == "{min: {x, y}, max: {x, y}}"
    [replies] = arrays.call("centre", [Slot(box)], np.array([[0.0, 2, 4, 8]]))
    assert (replies.values[0].name, replies.numbers[0, :2].tolist()) == ("{x, y}", [2, 5])


def test_a_large_batch_keeps_its_order_across_forms(classes):
    rows = np.zeros((10_000, 7))
    rows[:, 3], rows[:, 6] = 1, np.arange(10_000) * np.resize([1, -1], 10_000)
    hits, misses = classes.call("Ray.at", [Slot("Ray"), FLOAT], rows)
    assert hits.numbers[:, 0].tolist() == hits.places.tolist() == list(range(0, 10_000, 2))
    assert (misses.values[0].kind, len(misses.places)) == ("nothing", 5_000)


def test_a_call_that_prints_throws_exits_or_rejects_spoils_no_other(arrays):
    replies = arrays.call("misbehave", [FLOAT], np.array([[1.0], [2], [4], [5]]))
    thrown, ended, promised, plain = sorted(replies, key=lambda each: each.places[0])
    assert "RangeError: not that" in str(thrown.failure)
    assert ended.failure
    assert promised.values[0].name == "Promise"
    assert plain.numbers[0].tolist() == [1, 5, 5]
    assert "no function absent" in str(call_once(arrays, "absent", [], []))


ONE = "export const lerp = (a, b, t) => a + (b - a) * t;"
WRONG = "throw new Error('the wrong file')"
LAYOUTS = {
    "conditions": (
        {"package.json": {"main": "no.js", "exports": {".": {"types": "x.d.ts", "import": "./a.mjs"}}}}
        | {"a.mjs": "export * as scalar from './b.mjs'", "b.mjs": ONE, "no.js": WRONG},
        "scalar.lerp",
    ),
    "main without a suffix": (
        {"package.json": {"main": "lib/a", "module": "no.mjs"}, "no.mjs": WRONG}
        | {"lib/a.js": "exports.lerp = function (a, b, t) { return a + (b - a) * t; };"},
        "lerp",
    ),
    "source for a bundler": (
        {"package.json": {"main": "dist/a.js", "module": "a.js", "type": "module"}}
        | {"a.js": "export * from './b'", "b/index.js": ONE},
        "lerp",
    ),
    "subpaths": (
        {"package.json": {"exports": {"./scalar": "./a.mjs", "./other": "./b.mjs"}}}
        | {"a.mjs": ONE, "b.mjs": "export const one = () => 1;"},
        "scalar.lerp",
    ),
    "default object": (
        {"index.mjs": ONE[7:] + "export default { Lib: { scalar: { lerp } } };"},
        "scalar.lerp",
    ),
    "default function": ({"index.mjs": "export default function lerp(a, b, t) { return b * t; }"}, "lerp"),
    "page script": ({"index.js": "\ufeff// é\r\nfunction lerp(a, b, t) {\r\n return b * t;\r\n}"}, "lerp"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_of_a_package_is_read_and_driven(tmp_path, layout):
    files, key = LAYOUTS[layout]
    library = read(written(tmp_path / "my maths", files))
    function = by_key(library)[key]
    assert [parameter.name for parameter in function.parameters] == ["a", "b", "t"]
    assert function.file in library.files
    with Driver(library) as driver:
        assert call_once(driver, key, [FLOAT] * 3, [0, 8, 0.25])[0] == [2]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"index.mjs": "\nnull.x"}, r"index.mjs:2: throws when it is imported: TypeError"),
        ({"index.mjs": "import './b.mjs'", "b.mjs": "\n\nexport let = ;"}, r"b.mjs:3: .*SyntaxError"),
        ({"index.mjs": "import 'absent-package'"}, "Cannot find package 'absent-package'"),
        (
            {"index.js": "console.log('bye'); process.exit(4)"},
            "status 4 while importing it, and printed: bye",
        ),
        ({"index.mjs": "await new Promise(() => {})"}, "importing it never ends"),
        ({"index.mjs": "export const one = 1"}, "exports no functions or classes"),
        ({"package.json": {"main": "dist/a.js"}}, "names dist/a.js, which is missing: build"),
        ({"package.json": "{\n,"}, "package.json:2: is not JSON"),
    ],
)
def test_a_package_that_cannot_be_read_gets_its_cause(tmp_path, files, message):
    with pytest.raises(MathspecError, match=message):
        read(written(tmp_path, files))


def test_an_import_that_never_ends_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(javascript, "READING_SECONDS", 0.5)
    with pytest.raises(MathspecError, match=r"importing it did not end in 0\.5 s"):
        read(written(tmp_path, {"index.js": "for (;;);"}))


def test_a_module_that_prints_is_read_with_a_warning(tmp_path):
    library = read(written(tmp_path, {"index.mjs": f"console.log('hello');{ONE}"}))
    assert library.warnings[0].endswith("prints when it is imported: hello")
    with Driver(library) as driver:
        assert call_once(driver, "lerp", [FLOAT] * 3, [0, 8, 0.25])[0] == [2]


def test_a_missing_node_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(MathspecError, match=r"install Node\.js"):
        read(FIXTURES / "arrays.cjs")
