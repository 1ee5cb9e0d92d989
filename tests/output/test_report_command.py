import gzip
import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from saved_reports import HOSTILE, document, failing, passing, save, unsupported


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lines(result):
    return [" ".join(line.split()) for line in result.stdout.splitlines()]


def test_the_matrix_counts_by_group_and_lists_failures(cli):
    first = {"lib.vec.add": passing(), "lib.vec.dot.many": failing(), "lib.wrap": passing(allowance=0.002)}
    second = {"lib.vec.add": failing("zero", known={"zero": "on purpose"}), "lib.wrap": unsupported()}
    reports = save(Path("one.json"), first), save(Path("two.json"), second, name="[bold]port")
    result = cli("report", *reports)
    assert result.exit_code == 0
    assert {
        "Group Operations one [bold]port",
        "lib.vec 2 1/2, 1 fail 0/1, 1 known",
        "lib 1 1/1 -",
        "all 3 2/3, 1 fail 0/1, 1 known",
        "one core 1,200 a wider allowance for 1 operation",
        "lib.vec.add [bold]port known 1/400 on purpose",
        "lib.vec.dot.many one fail 1/400 definition: the result is 3.25; it should be 0",
    } <= set(lines(result))
    detail = {"lib.wrap pass (allowance 0.002) unsupported", "lib.vec.dot.many fail 1/400 not run"}
    assert detail <= set(lines(cli("report", *reports, "-v"))) - set(lines(result))
    assert "all 1 1/1 -" in lines(cli("report", *reports, "--op", "*.wrap"))


@pytest.mark.parametrize(
    ("before", "after", "heading", "status"),
    [
        (passing(), failing(), "Newly fails", 1),
        (unsupported(), failing(), "Newly fails", 1),
        (None, failing(), "Newly fails", 1),
        (failing("x"), failing("x", "y"), "Fails a further rule", 1),
        (failing("x", known={"x": "why"}), failing("x", "y", known={"x": "why"}), "Fails a further rule", 1),
        (passing(), unsupported(), "No longer supported", 1),
        (failing(), unsupported(), "No longer supported", 1),
        (passing(), None, "No longer in the report", 1),
        (passing(), failing("x", known={"x": "why"}), "Newly listed as a known failure", 0),
        (failing(), passing(allowance=0.01), "Has a wider allowance", 0),
        (failing(), passing(), "Fixed", 0),
        (unsupported(), passing(), "Newly supported", 0),
        (failing("x", "y"), failing("y"), "Still fails", 0),
        (failing("x", failed=90), failing("y"), "Still fails", 0),
    ],
)
def test_two_runs_of_one_implementation(cli, before, after, heading, status):
    for name, operation in (("old.json", before), ("new.json", after)):
        save(Path(name), {"a.b.same": passing()} | ({"a.b.c": operation} if operation else {}), name="port")
    result = cli("report", "old.json", "new.json", "-v")
    assert result.exit_code == status
    assert lines(result)[lines(result).index(heading) + 3].startswith("a.b.c ")
    assert "a.b.same" not in result.stdout
    assert lines(result)[-1].startswith("1 regression," if status else "No regressions,")


def test_flags_choose_the_comparison(cli):
    old, new = save(Path("old.json"), {"a.b": passing()}), save(Path("new.json"), {"a.b": failing()})
    assert cli("report", old, new).exit_code == 0
    assert cli("report", old, new, "--regressions").exit_code == 1
    assert "two reports" in cli("report", old, new, new, "--regressions").stderr
    core = save(Path("core.json"), {"a.b": passing()}, name="port")
    strict = save(Path("strict.json"), {"a.b": failing()}, name="port", level="strict")
    assert "Group Operations port (core) port (strict)" in lines(cli("report", core, strict))
    assert "use --matrix" in cli("report", core, strict, "--regressions").stderr
    assert "Group Operations port (1) port (2)" in lines(cli("report", core, core, "--matrix"))


def test_comparing_nothing_never_exits_0(cli):
    empty = save(Path("empty.json"), {"a.b": unsupported()}, name="port")
    assert cli("report", empty).exit_code == cli("report", empty, empty).exit_code == 2
    assert "no operation in the reports matches `z*`" in cli("report", empty, "--op", "z*").stderr


def test_a_report_is_not_overwritten(cli):
    report = save(Path("a.json"), {"a.b": passing()})
    assert cli("report", report, "--html", report).exit_code == 2
    assert json.loads(report.read_text())["operations"] == {"a.b": passing()}


@pytest.mark.parametrize("text", [HOSTILE, "a\n# b\n\n```{include} c", "{ref}`x` `y`|`z` _a_ &amp; ~~b~~ \\"])
def test_text_stays_text_in_markdown_and_myst(cli, text):
    operations = {text: failing(diagnosis={"says": text, "cause": "c"})}
    cli("report", save(Path("a.json"), operations, name=text), "--markdown", "out.md", "-v")
    markdown = Path("out.md").read_text(encoding="utf-8")
    spans = [token.children for token in MarkdownIt().enable(["table", "strikethrough"]).parse(markdown)]
    spans = [children for children in spans if children]
    assert {child.type for span in spans for child in span} == {
        "text",
        "code_inline",
        "strong_open",
        "strong_close",
    }
    cells = ["".join(child.content for child in span) for span in spans]
    assert cells.count(" ".join(text.replace("`a`", "a").split())) >= 7

    myst = pytest.importorskip("myst_parser.parsers.docutils_")
    from docutils.core import publish_doctree

    settings = {"myst_enable_extensions": ["dollarmath", "substitution", "attrs_inline", "colon_fence"]}
    tree = publish_doctree(markdown, parser=myst.Parser(), settings_overrides=settings)
    tables = {"document", "table", "tgroup", "colspec", "thead", "tbody", "row", "entry"}
    assert {node.tagname for node in tree.findall()} - tables == {"paragraph", "strong", "literal", "#text"}


@pytest.mark.parametrize(
    "encode", [str.encode, lambda t: t.encode("utf-16"), lambda t: gzip.compress(t.encode())]
)
def test_reports_are_read_as_people_save_them(cli, encode):
    text = json.dumps(document({"a.b": passing(later=1)}, name="pört", later=2), indent=1, ensure_ascii=False)
    Path("a.json").write_bytes(encode(text.replace("\n", "\r\n")))
    assert "pört core 400" in lines(cli("report", "a.json"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "a.json: the file is empty"),
        ('{"mathspec": 1,\n"level": "co', "a.json:2: the file is cut off"),
        ("<html>", "a.json:1: not JSON at column 1"),
        ('{"mathspec": 1}\n{"op": "a"}', "For a recording, run `mathspec verify --json` first"),
        ("[" * 100_000, "nested too deeply"),
        ([], "not a mathspec report"),
        ({"mathspec": 2}, "format version 2 is not one that this mathspec reads; upgrade mathspec"),
        ({"mathspec": 1, "level": "core"}, "`operations` is missing"),
        (document({"a.b": 3}), "`operations > a.b` should be an object"),
        (document({"a.b": passing(status="ok")}), "`operations > a.b > status` should be 'pass', 'fail' or"),
        (document({"a.b": passing(cases=-1)}), "`operations > a.b > cases` should be greater"),
        (document({"a.b": passing(share_counts=[1])}), "`share_counts` of a.b needs one count more"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_report_is_a_clear_error(cli, content, message):
    Path("a.json").write_text(content if isinstance(content, str) else json.dumps(content))
    result = cli("report", "a.json")
    assert result.exit_code == 2
    assert message in result.stderr


def library(name, **functions):
    """A discovered library's report. Each function is an operation and its result."""
    entries = {key: {"op": op, **result} for key, (op, result) in functions.items()}
    return save(Path(f"{name}.json"), {}, name=name, functions=entries | {"str": {"status": "unmatched"}})


def test_libraries_meet_in_the_operations_that_they_share(cli):
    close, rough = {"error": 4e-16, "ulps": 1.8}, {"error": 3e-5, "ulps": 1e11}
    first = library(
        "one",
        lerp=("std.n.lerp", failing("x", known={"x": "why"}, accuracy=close)),
        mix=("std.n.lerp", failing("x", accuracy=rough, raised=7)),
        clamp=("std.n.clamp", passing()),
    )
    second = library(
        "two", Lerp=("std.n.lerp", passing(accuracy=close)), Clamp=("std.n.clamp", unsupported())
    )
    assert "all 2 1/2, 1 fail, 4 digits right 1/1, 15 digits (2 ulps)" in lines(cli("report", first, second))
    shared = lines(cli("report", first, second, "--shared", "-v"))
    assert (
        "std.n.lerp fail 2/800, 4 digits right, 7 raised, lerp, mix pass, 15 digits (2 ulps), Lerp" in shared
    )
    assert "clamp" not in "".join(shared)
    result = cli("report", first, second, "--shared", "--op", "*.clamp")
    assert result.exit_code == 2 and "no operation was judged in every one" in result.stderr


def test_a_function_regresses_though_another_of_its_operation_is_fixed(cli):
    old = library("old", lerp=("std.n.lerp", failing()), mix=("std.n.lerp", passing()))
    new = library("new", lerp=("std.n.lerp", passing()), mix=("std.n.lerp", failing()))
    result = cli("report", "--regressions", old, new)
    assert result.exit_code == 1 and "1 regression, 1 fixed, 0 still failing." in lines(result)
