import json
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml
from markdown_it import MarkdownIt
from saved_reports import HOSTILE, document, failing, passing, unsupported

from mathspec.output.reports.junit import write_junit
from mathspec.output.reports.markdown import write_run_markdown
from mathspec.output.reports.reading import from_document

WORKFLOW = Path(__file__).parents[2] / "docs/examples/ci/conformance.yml"
# Of xunit2's schema: the attributes that an element needs, those that it may have, and its children.
XUNIT2 = {
    "testsuites": ("", "name tests failures errors", "testsuite"),
    "testsuite": ("name tests failures errors", "skipped", "testcase system-out"),
    "testcase": ("name", "classname", "failure error skipped system-out"),
    "system-out": ("", "", ""),
} | dict.fromkeys(("failure", "error", "skipped"), ("", "type message", ""))


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    Path("calls.jsonl").write_text('{"op": "tecs.vec2.length", "args": [3, 4], "result": 5.001}')


def junit(path):
    root = ElementTree.parse(path).getroot()
    for element in root.iter():
        needed, optional, children = (set(names.split()) for names in XUNIT2[element.tag])
        assert needed <= element.attrib.keys() <= needed | optional
        assert {child.tag for child in element} <= children
    return root


@pytest.mark.parametrize(
    ("operation", "more", "counts"),
    [
        (passing(), {}, (1, 0, 0, 0)),
        (failing(), {}, (1, 1, 0, 0)),
        (failing("x", known={"x": "why"}), {}, (1, 0, 0, 1)),
        (failing("x", "y", known={"x": "why"}), {}, (1, 1, 0, 0)),
        (passing(declined=3), {"require_all": True}, (1, 1, 0, 0)),
        (passing(), {"stale": ["a.b passes"]}, (2, 1, 0, 0)),
        (passing(), {"input_errors": ["line 3"]}, (2, 0, 1, 0)),
        (passing(), {"backend_errors": ["exit status 1"]}, (2, 0, 1, 0)),
        (unsupported(), {}, (2, 0, 1, 1)),
    ],
)
def test_junit_is_red_exactly_when_the_run_is(operation, more, counts):
    report = from_document(document({"a.b": operation}, **more), "saved")
    write_junit(report, Path("run.xml"))
    (suite,) = junit("run.xml")
    assert tuple(int(suite.get(name)) for name in ("tests", "failures", "errors", "skipped")) == counts
    assert bool(counts[1] + counts[2]) == bool(report.exit_status)


def test_text_from_a_backend_stays_text():
    told = dict.fromkeys(("rule", "message", "says", "error"), HOSTILE)
    operations = {HOSTILE: failing(failures=[{"args": [HOSTILE], **told}], notes=[HOSTILE])}
    report = from_document(document(operations, warnings=[HOSTILE]), "saved")
    report.name = f"{HOSTILE}\n# ]]> \x00\x1b\ud800\uffff"
    write_junit(report, Path("run.xml"))
    case = junit("run.xml").find("*/testcase")
    assert case.get("name") == HOSTILE and HOSTILE in case.find("failure").text
    write_run_markdown(report, Path("run.md"))
    blocks = MarkdownIt().enable("table").parse(Path("run.md").read_text(encoding="utf-8"))
    inline = [token for block in blocks for token in block.children or ()]
    assert {token.type for token in inline} == {"text", "code_inline", "strong_open", "strong_close"}
    assert HOSTILE in [token.content for token in inline if token.type == "code_inline"]
    assert not set("<|@$\x1b") & set("".join(token.content for token in inline if token.type == "text"))


def test_a_step_summary_is_only_ever_added_to(cli, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(Path("summary").absolute()))
    for line, status in [
        ("verify calls.jsonl --json run.json", 1),
        ("report run.json", 0),
        ("verify calls.jsonl", 1),
        ("report absent.json", 2),
        ("check --level hard", 2),
    ]:
        assert cli(*line.split(), "--markdown", "summary").exit_code == status
    page = MarkdownIt().enable("table").render(Path("summary").read_text(encoding="utf-8"))
    assert page.count("<p><strong>Conformance report.") == 2
    assert page.count("<p><strong>Conformance matrix.") == 1
    assert "fail 1/1 imprecise</strong>, 3 digits right" in page


def test_any_other_file_is_replaced_and_never_left_stale(cli):
    outputs = ("--markdown", "run.md", "--junit", "run.xml")
    for _ in range(2):
        assert cli("verify", "calls.jsonl", *outputs).exit_code == 1
    assert Path("run.md").read_text(encoding="utf-8").count("Conformance report") == 1
    assert cli("verify", "calls.jsonl", "--level", "hard", *outputs).exit_code == 2
    assert not list(Path().glob("run.*"))
    assert (
        "uses this file for something else" in cli("verify", "calls.jsonl", "--junit", "calls.jsonl").stderr
    )


def test_the_workflows_check_runs(cli, monkeypatch):
    steps = yaml.safe_load(WORKFLOW.read_text(encoding="utf-8"))["jobs"]["check"]["steps"]
    (line,) = (step["run"] for step in steps if step.get("run", "").startswith("mathspec"))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary")
    Path("summary").write_text("Built.")
    Path("port.py").write_text("prefix = 'tecs.vec2'\ndef dot(ax, ay, bx, by): return ax * bx + ay * by\n")
    words = shlex.split(line.replace("$GITHUB_STEP_SUMMARY", "summary"))[1:]
    assert cli(*words, "--op", "tecs.vec2.dot").exit_code == 0
    assert Path("summary").read_text(encoding="utf-8").startswith("Built.\n\n**Conformance report.** PASS")
    assert "worst error: 15 digits" in junit("reports/junit.xml").findtext("*/testcase/system-out")
    assert json.loads(Path("reports/run.json").read_text())["exit_status"] == 0
