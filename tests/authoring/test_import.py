import re
from pathlib import Path

import pytest

from mathspec.authoring.manuals.snippets import SnippetReader
from mathspec.authoring.manuals.tokens import tokenize
from mathspec.spec.suite import open_suite

GRID = Path(__file__).parents[1] / "manuals" / "grid.md"
DOCS = Path(__file__).parents[2] / "docs"
PORT = """
import math
def cell(x, y, size=16): return math.floor(x / size), math.floor(y / size)
def is_even(n): return n % 2 == 0
def label(column, before, loud): return (before or "") + chr(column + (65 if loud else 97))
def mean(heights): return sum(heights) / len(heights)
"""


@pytest.fixture
def imported(cli, tmp_path):
    def run(text):
        (manual := tmp_path / "manual.md").write_text(text, encoding="utf-8")
        result = cli("import", manual, "--out", tmp_path / "suite")
        assert result.exit_code == 0, result.output
        return open_suite(tmp_path / "suite").spec, result.output

    return run


def examples_of(operation):
    return [(e.args, e.answer["result"], e.exact, e.within) for e in operation.examples]


def test_signatures_tables_and_examples_become_drafts(imported):
    spec, output = imported(GRID.read_text())
    cell, is_even, label, mean, draw = spec.operations.values()
    assert [op.id for op in spec.operations.values() if op.draft] == [
        f"tiles.grid.{name}" for name in ("cell", "isEven", "label", "mean", "draw")
    ]
    assert cell.signature == "function tiles.grid.cell(x: number, y: number, size?: number): integer, integer"
    assert (cell.summary, is_even.summary[:13]) == ("Finds the tile under a point.", "Tells the two")
    assert [(p.says, p.optional, p.default) for p in cell.params[1:]] == [
        ("Down.", False, None),
        ("A tile's side. Defaults to 16.", True, 16),
    ]
    assert (label.params[1].nullable, label.params[1].optional) == (True, False)
    assert examples_of(cell) == [([40, -1], [2, -1], True, None), ([16, 24, 8], [2, 3], True, None)]
    assert examples_of(is_even) == [([4], True, True, None), ([7], False, True, None)]
    assert examples_of(label) == [([0, None, True], "A", True, None), ([1, "1e5", False], "1e5b", True, None)]
    assert examples_of(mean) == [([[1, 2, 2]], 1.667, False, 0.001)]
    assert [todo[:25] for todo in draw.todo[1:]] == [
        *("Choose a type for `canvas", "It takes any number of fu", "It returns nothing: say i"),
        *("Write a summary; the manu", "Add an example; until the"),
    ]
    assert [(note.name, note.says) for note in spec.pages[0].notes] == [
        ("conventions", "Columns count from zero.")
    ]
    assert re.findall(r"manual.md:(\d+): not read: .*[`:] (.*)", output) == [
        ("58", "it states 1 of the signature's 2 results"),
        ("73", "it is inside a branch, a loop or a function"),
        ("75", "expected an integer, found 0.5"),
        ("109", "has no signature"),
    ]
    assert "Read 5 signatures and 7 examples; 4 not read." in output


def test_check_runs_a_drafts_examples(cli, imported, tmp_path):
    imported(GRID.read_text())
    for name, source, status in (("right", PORT, 0), ("wrong", PORT.replace("math.floor", "int"), 1)):
        (port := tmp_path / f"{name}.py").write_text(source)
        result = cli("check", "--suite", tmp_path / "suite", "--backend", port)
        assert result.exit_code == status, result.output
    assert "tiles.grid.cell(40, -1)" in result.output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_manual_reads_alike_however_it_was_saved(cli, tmp_path, encoding):
    (saved := tmp_path / "grid.md").write_bytes(GRID.read_text().replace("\n", "\r\n").encode(encoding))
    ours, plain = cli("import", saved), cli("import", GRID)
    assert ours.stdout == plain.stdout and "prefix: tiles.grid" in ours.stdout
    assert ours.stderr.replace(str(saved), str(GRID)) == plain.stderr


def test_it_never_overwrites(cli, tmp_path):
    (mine := tmp_path / "mine.yaml").write_text("mine")
    result = cli("import", GRID, "--out", mine)
    assert (result.exit_code, mine.read_text()) == (2, "mine")
    assert [cli("import", GRID, "--out", tmp_path / "suite").exit_code for _ in range(2)] == [0, 2]


def test_it_does_not_break_a_suite_that_has_the_operations(cli, tmp_path):
    assert cli("import", GRID, "--out", tmp_path / "spec" / "mine.yaml").exit_code == 0
    result = cli("import", GRID, "--out", tmp_path)
    assert result.exit_code == 2 and "`tiles.grid.cell` is specified already" in result.stderr
    assert cli("import", GRID, "--out", tmp_path, "--prefix", "second").exit_code == 0
    assert len(open_suite(tmp_path).spec.operations) == 10


def test_a_text_without_signatures_is_refused(cli, tmp_path):
    (manual := tmp_path / "a.md").write_text("# a\n\n```teal\nfunction a.f(x y): number\n```\n")
    result = cli("import", manual, "--out", tmp_path / "suite")
    assert result.exit_code == 2 and "at line 4" in result.stderr
    assert not (tmp_path / "suite").exists()


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "a: b # c",
        "1e5",
        "nULL",
        "&a *b !!c",
        "x \x1b[2J \x7f y",
        "'\"",
        "é 日本",
    ],
)
def test_text_stays_text(imported, text):
    spec, output = imported(f"# lib\n## f\nIs {text}\n```\nfunction lib.f(s: string): string\n```\n")
    assert spec.operations["lib.f"].summary == f"Is {text}" and "\x1b" not in output


def test_names_that_mean_something_to_a_spec_still_load(imported):
    spec, _ = imported(
        "# ${t}\n${a}\n## ${b}\n${c}\n## f\n${d}\n```\n"
        "function each(each: number, if: number, _: T, _: T, result: number, default: {{number}}): string\n"
        "function each(true: string): string\nfunction V:null(): {number, integer}\n```\n"
        '```\nassert(each("nULL") == "1e5")\nassert(each("${e}") == "")\n```'
    )
    assert list(spec.operations) == ["manual.each", "manual.each.2", "manual.V.null"]
    assert examples_of(spec.operations["manual.each.2"]) == [(["nULL"], "1e5", True, None)]
    assert spec.operations["manual.V.null"].argument_names == ["self"]


@pytest.mark.parametrize(
    ("code", "stated"),
    [
        ("assert(f(math.pi / 2) == -2 ^ 2)", [([1.5707963267948966], {0: -4}, None)]),
        ("assert(math.abs(f(7 // 2) + 1) < 0.5)", [([3], {0: -1}, 0.5)]),
        ("local _, y = f({x = 1})\nassert(1e-6 > math.abs(y))", [([{"x": 1}], {1: 0}, 1e-6)]),
        ("local a = 1 --[[ assert(f(9) == 9)\n]] assert(f(a) == nil)", [([1], {0: None}, None)]),
        (
            "f(2) --> 1.41\nf(3) -- in the range\nlocal a, b = f(4) -- 2, -2",
            [([2], {0: 1.41}, 0.01), ([4], {0: 2, 1: -2}, None)],
        ),
    ],
)
def test_forms_of_example(code, stated):
    (reader := SnippetReader()).read(tokenize(code, 1))
    assert ([(call.args, call.results, call.within) for call in reader.calls], reader.unread) == (stated, [])


@pytest.mark.parametrize(
    "code",
    [
        "local x = f(1)\nx = x + 1\nassert(x == 2)",
        "local x = f(1)\nif big then x = 2 end\nassert(x == 2)",
        "local t = {1}\ntable.insert(t, 2)\nassert(f(t) == 2)",
        "local t = {1}\nlocal n = grow(t)\nassert(f(t) == 2)",
        "local x = f(1)\nassert(x == 1 and x == 2)",
        "assert(f(1) == 1 or f(1) == 2)",
        "assert(not f(1) == 2)",
        "assert(f(os.execute('x')) == 1)",
        "assert(f(1 / 0) == 1)",
        "f(3) -- 0 to 1",
        "local v = new(1)\nv.size() -- 1",
        "assert(f(9 ^ 9 ^ 9) == 1)",
        "assert(f('a' * 99) == 1)",
        f"assert(f({'(' * 300}1{')' * 300}) == 1)",
        f"assert(f(1{'+1' * 1900}) == 1)",
        "local a = {1, 1}\n" + "a = {a, a, a, a, a, a}\n" * 60 + "assert(f(a) == 1)",
    ],
    ids=lambda code: code[:30],
)
def test_an_example_that_is_not_understood_is_listed_and_never_guessed(code):
    (reader := SnippetReader()).read(tokenize(code, 1))
    assert (reader.calls, [entry.line for entry in reader.unread]) == ([], [code.count("\n") + 1])


def summaries(spec):
    return {operation.name: operation.summary for operation in spec.operations.values()}


def test_signatures_under_one_heading_keep_their_own_descriptions(imported):
    spec, output = imported((GRID.parent / "one-heading.md").read_text())
    assert summaries(spec) == {"abs": "Returns the absolute value.", "sign": "Returns the sign."}
    assert "0 not read" in output


A, B = (f"```lua\nfunction lib.{name}: number\n```" for name in ("up(x: number)", "down(y: number)"))


@pytest.mark.parametrize(
    "blocks",
    [
        [A, "Raises `x`.", B, "Lowers `y`."],
        ["Raises `x`.", A, "Lowers `y`.", B],
        ["An introduction.", A, "Raises `x`.", B, "Lowers `y`."],
        ["An introduction.", "Raises `x`.", A, "Lowers `y`.", B, "A last word."],
        [A, "Raises `x`.", "```lua\nlib.up(1) -- 2\n```", B, "Lowers `y`."],
        ["Raises `x`.", A, "```lua\nlib.up(1) -- 2\n```", "Lowers `y`.", B],
        [
            "```ts\n// Raises `x`.\nup(x: number): Array<number>\n/** Lowers `y`. */\ndown(y: number): number\n```"
        ],
        ["```c\nfloat up(float x); // Raises `x`.\nfloat down(float y); // Lowers `y`.\n```"],
        ["```lua\nfunction up(x)\n  -- Raises `x`.\nfunction down(y)\n  -- Lowers `y`.\n```"],
        [
            "- [up()](#up)\n- `down(y)`: in short",
            "### up(x)",
            "Raises `x`.",
            "### `z = down(y)`",
            "Lowers `y`.",
        ],
        ["### lib.up(x)", "Raises `x`.", A, "### down", "```js\nlib.down(y)\n```", "Lowers `y`."],
        ["- `up(x)` - Raises `x`.\n- **down(y)**: Lowers `y`."],
        ["**up**(x)", "Raises `x`.", "`down(y)`\nLowers `y`."],
        ['<a href="#up">#</a> lib.<b>up</b>(<i>x</i>)', "Raises `x`.", "lib.**down**(y)", "Lowers `y`."],
        ["| Function | Does |\n|-|-|\n| `up(x)` | Raises `x`. |\n| `down(y)` | Lowers `y`. |"],
    ],
)
def test_layouts_of_signatures_and_descriptions(imported, blocks):
    spec, output = imported("\n\n".join(["# lib", "## Option(s)", "## Install (npm)", *blocks]))
    assert summaries(spec) == {"up": "Raises `x`.", "down": "Lowers `y`."}
    assert "0 not read" in output


def test_the_description_of_an_unread_signature_goes_to_no_other(imported):
    spec, output = imported(f"# lib\n{A}\nRaises `x`.\n```\nfunction lib.g(1)\n```\nOther.\n{B}\nLowers `y`.")
    assert summaries(spec) == {"up": "Raises `x`.", "down": "Lowers `y`."} and "1 not read" in output


@pytest.mark.parametrize(
    ("heading", "params"),
    [
        ("lib.f(a [, b [, c]])", "a b? c?"),
        ("f(a, [b], c = 2)", "a b? c?"),
        ("`f(a: [number, number], b?: number[]): number`", "a b?"),
        ("Vec#f(a) ⇒ number", "self a"),
        ("Vec.prototype.f(a, ...rest)", "self a"),
        ("static float f(const Vec& a, float b = 0.5f)", "a b?"),
        ("def f(a: float, *, b: int = 1) -> float", "a b?"),
        ("Vec f(a)", "a"),
    ],
)
def test_a_heading_as_a_signature(imported, heading, params):
    (operation,) = imported(f"# lib\n### {heading}\nIt.")[0].operations.values()
    assert operation.name == "f"
    assert " ".join(param.name + "?" * param.optional for param in operation.params) == params


@pytest.mark.parametrize(
    "text",
    [
        "### g({x, y})",
        "### Using g(x)",
        "```ts\nclass V {\n  g(x: number): number;\n}\n```",
        "function g(x: number): number",
        "<h3>g(x)</h3>",
        f"## More\n\nOne.\n\n{A}\n\nTwo.\n\n{B}\n\nThree.",
        "```js\nf(1)\n// Returns 2\nf(2)\n```",
    ],
)
def test_what_may_be_misread_is_listed(imported, text):
    assert "; 1 not read." in imported(f"# lib\n### f(x)\nIt.\n\n{text}\n")[1]


def test_a_readme_passes_an_audit_against_its_own_draft(cli, imported, tmp_path):
    text = "# lib\n```js\nconsole.log(other(1))\n```\n### mix(a, b, t)\nIt.\n```js\nmix(100, 200, .5) // 150\n```"
    assert examples_of(imported(text)[0].operations["manual.mix"]) == [([100, 200, 0.5], 150, False, None)]
    for old, new, found in (
        ("", "", "nothing"),
        ("a, b, t", "t, a, b", "1 changed"),
        ("150", "15", "1 contra"),
    ):
        (tmp_path / "manual.md").write_text(text.replace(old, new))
        assert f"Found {found}" in cli("audit", tmp_path / "manual.md", "--suite", tmp_path / "suite").output


@pytest.mark.parametrize("command", ["import", "audit"])
@pytest.mark.parametrize("name", ["vec.h", "index.d.ts", "Maths.dll"])
def test_a_library_is_sent_to_discover(cli, tmp_path, command, name):
    (tmp_path / name).write_bytes(b"MZ\x90\0")
    result = cli(command, tmp_path / name)
    assert result.exit_code == 2 and "mathspec discover" in result.stderr


def test_the_page_shows_what_the_commands_print(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(DOCS / "examples" / "own_spec")
    page = (DOCS / "manuals.md").read_text(encoding="utf-8")
    assert cli("import", "ease.md", "--out", tmp_path).output.partition("Wrote")[0] in page
    assert cli("audit", "ease.md", "--suite", tmp_path).output in page


def test_the_tecs_manual(imported, shared):
    spec, output = imported((shared / "manuals" / "tecs-vec2.md").read_text(encoding="utf-8"))
    assert "Read 18 signatures and 18 examples; 0 not read." in output
    for draft in spec.operations.values():
        written = open_suite().spec.operations[f"tecs.vec2.{draft.name}"]
        assert (draft.signature, draft.argument_names) == (written.signature, written.argument_names)
        assert examples_of(draft) == examples_of(written)[:1]
