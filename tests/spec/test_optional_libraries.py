"""An optional library is loaded, selected and required only for those who have some of it."""

import json
import subprocess
import sys

import pytest

import mathspec
from mathspec import MathspecError
from mathspec.spec.suite import Suite, bundled_root, open_suite

OPERATIONS = """
mathspec: 1
prefix: {prefix}
operations:
  halve: {{summary: Half., params: {{x: small}}, returns: float, gives: x / 2}}
  {other}: {{summary: Twice., names: [times_two], params: {{x: small}}, returns: float, gives: 2 * x}}
"""
FILES = {
    "spec/common.yaml": "mathspec: 1\ndomains: {small: {type: float, says: Any., draws: ['uniform(-9, 9)']}}",
    "spec/main.yaml": OPERATIONS.format(prefix="main", other="twice"),
    "spec/more/library.yaml": "mathspec: 1\nlibrary: {optional: true}",
    "spec/more/numbers.yaml": OPERATIONS.format(prefix="more.number", other="double"),
    "port.py": "def halve(x): return x / 2\ndef twice(x): return 2 * x\n",
}
MAIN, MORE = ["main.halve", "main.twice"], ["more.number.halve", "more.number.double"]


@pytest.fixture
def root(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize(
    ("globs", "having", "selected"),
    [
        ([], None, MAIN + MORE),
        ([], ["main.halve"], MAIN),
        ([], ["more.number.halve"], MAIN + MORE),
        (["*"], [], MAIN),
        (["*.halve"], [], ["main.halve"]),
        (["*.halve"], ["more.number.double"], ["main.halve", "more.number.halve"]),
        (["*.double"], [], ["more.number.double"]),
        (["more.*"], [], MORE),
    ],
)
def test_what_is_selected(root, globs, having, selected):
    assert [operation.id for operation in Suite(root).spec.select(globs, having)] == selected


@pytest.mark.parametrize("command", ["check", "verify", "hunt", "generate"])
def test_a_port_of_the_rest_is_whole_and_never_reads_it(cli, root, command):
    (root / "spec/more/numbers.yaml").write_text("not: [yaml")
    calls = [{"op": "main.halve", "args": [3], "result": 1.5}, {"op": "main.twice", "args": [3], "result": 6}]
    (root / "calls.jsonl").write_text("\n".join(map(json.dumps, calls)))
    words = {
        "check": ["--backend", root / "port.py", "--require-all", "--count", 5, "--allow", "*=0.01"],
        "verify": [root / "calls.jsonl", "--require-all"],
        "hunt": ["--backend", root / "port.py", "--require-all", "--calls", 40],
        "generate": ["--out", root / "vectors", "--count", 2],
    }
    ran = cli(command, "--suite", root, "--jobs", 1, *words[command])
    assert ran.exit_code == 0, ran.output
    assert ('--op "more.*"' in ran.output) == (command == "generate")
    assert "numbers.yaml:" in cli("list", "--suite", root).output


def test_whoever_has_some_of_it_is_asked_for_the_rest(root):
    functions = {"main.halve": lambda x: x / 2, "main.twice": lambda x: 2 * x, MORE[0]: lambda x: x / 2}
    report = mathspec.check(functions, suite=root, count=5, require_all=True)
    assert (report.missing, report.conforms) == (MORE[1:], False)


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("def halve(x): return x / 2\ndef double(x): return 2 * x", ["main.halve"]),
        ("def double(x): return 2 * x", ["more.number.double"]),
        ("prefix = 'more.number'\ndef halve(x): return x / 2", ["more.number.halve"]),
        ("def more_number_halve(x): return x / 2", ["more.number.halve"]),
    ],
)
def test_python_names_that_fit_another_library_are_taken_for_that(root, source, found):
    (root / "port.py").write_text(source)
    report = mathspec.check(root / "port.py", suite=root, count=3)
    assert [result.id for result in report.with_status("pass")] == found


@pytest.mark.long
def test_pytest_skips_it_even_when_all_are_required(root):
    marker = f"backend={str(root / 'port.py')!r}, suite={str(root)!r}, count=3, require_all=True"
    test = f"import pytest\n@pytest.mark.mathspec({marker})\ndef test(mathspec_check): mathspec_check()"
    (root / "test_port.py").write_text(test)
    ran = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=root, capture_output=True, text=True)
    assert "2 passed, 2 skipped" in ran.stdout


def test_an_edit_to_it_is_seen(root):
    assert mathspec.evaluate(MORE[1], [3], suite=root).answers[0].result == 6
    path = root / "spec/more/numbers.yaml"
    path.write_text(path.read_text().replace("2 * x", "3 * x"))
    assert mathspec.evaluate(MORE[1], [3], suite=root).answers[0].result == 9


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("spec/main.yaml", "prefix: main", "prefix: more", "and no others, start with `more.`"),
        ("spec/more/numbers.yaml", "prefix: more.number", "prefix: other", "start with `more.`"),
        (
            "spec/main.yaml",
            "prefix:",
            "library: {optional: true}\nprefix:",
            "belongs in spec/NAME/library.yaml",
        ),
        (
            "spec/more/numbers.yaml",
            "prefix:",
            "functions: {exp: {says: One., gives: 1}}\nprefix:",
            "cannot replace",
        ),
    ],
)
def test_it_keeps_to_its_folder_and_its_names(root, name, old, new, cause):
    (root / name).write_text(FILES[name].replace(old, new))
    with pytest.raises(MathspecError, match=cause):
        open_suite(root).spec.whole()


def test_the_standard_suite_is_optional():
    spec = Suite(bundled_root()).spec
    assert {operation.id.partition(".")[0] for operation in spec.select(having=["tecs.vec2.add"])} == {
        *("fx2d", "moud", "tecs")
    }
    assert not any(known.startswith("std.") for known in spec.operations.loaded)


def test_list_searches_ids_other_names_and_summaries(cli, root):
    def found(*words):
        return cli("list", "--suite", root, *words).stdout.split()

    assert found("timesTwo") == ["main.twice", "more.number.double"]
    assert found("number", "HALF") == ["more.number.halve"]
    assert found("double") == found("twice", "--op", "more.*") == ["more.number.double"]
    nothing = cli("list", "--suite", root, "thrice")
    assert nothing.exit_code == 2 and "no operation has `thrice`" in nothing.output
    assert "std.quaternion.length" in cli("list", "magnitude").stdout.split()


@pytest.mark.parametrize("words", [("show",), ("list", "--op")])
def test_a_hint_knows_the_other_names(cli, root, words):
    assert "did you mean `more.number.double`?" in cli(*words, "more.number.timesTwo", "--suite", root).output
