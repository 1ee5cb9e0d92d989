import json
from pathlib import Path

import pytest
from ports import write_port

from mathspec.judging.results import Failure, OperationResult, Report
from mathspec.runs.known_failures import KnownFailures
from mathspec.spec.suite import open_suite

FILE = Path("known.yaml")
ZERO = "mathspec: 1\ncore:\n  tecs.vec2.normalize:\n    zero-vector: We pick +x.\n"


@pytest.fixture
def check(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *more, ops=("tecs.vec2.normalize", "tecs.vec2.dot"), **faults):
        write_port(tmp_path, **faults)
        if text is not None:
            FILE.write_text(text)
        chosen = [word for op in ops for word in ("--op", op)]
        return cli("check", "--backend", "port.py", *chosen, "--known-failures", FILE, *more)

    return run


def test_a_known_failure_passes_and_is_still_reported(check):
    result = check(ZERO, "--json", "out.json", zero_direction=(1, 0))
    assert result.exit_code == 0
    assert "apart from known failures" in result.stdout.splitlines()[-1]
    entry = json.loads(Path("out.json").read_text())["operations"]["tecs.vec2.normalize"]
    assert entry["status"] == "fail" and entry["known"] == {"zero-vector": "We pick +x."}


def test_it_hides_nothing_else(check):
    result = check(ZERO, zero_direction=(1, 0), dot_factor=2)
    assert result.exit_code == 1 and "FAIL tecs.vec2.dot" in result.stdout
    result = check(ZERO.replace("zero-vector", "definition"), zero_direction=(1, 0))
    assert result.exit_code == 1 and "FAIL tecs.vec2.normalize" in result.stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ZERO, "tecs.vec2.normalize now passes `zero-vector`"),
        (ZERO.replace("zero-vector", "zero-vektor"), "did you mean `zero-vector`"),
        (ZERO.replace("normalize", "normalise"), "is not an operation; did you mean `tecs.vec2.normalize`"),
        (ZERO.replace("normalize", "cross").replace("zero-vector", "definition"), "cross is unsupported"),
    ],
)
def test_a_stale_entry_fails_the_run(check, text, cause):
    result = check(text, ops=["tecs.*"])
    assert result.exit_code == 1 and "stale: known.yaml:4: " in result.stdout and cause in result.stdout


def test_other_operations_and_levels_are_left_alone(check):
    assert check(ZERO, ops=["tecs.vec2.dot"]).exit_code == 0
    assert check(ZERO.replace("core", "strict")).exit_code == 0


def test_one_call_shows_its_failure_and_makes_nothing_stale(check):
    only = {"ops": ["tecs.vec2.normalize"], "zero_direction": (1, 0)}
    assert check(ZERO, "--call", "[0, 0]", **only).exit_code == 1
    assert check(ZERO.replace("zero-vector", "definition"), "--call", "[3, 4]", **only).exit_code == 0


def test_writing_creates_the_file_and_the_next_run_passes(check):
    assert check(None, dot_factor=2).exit_code == 2
    assert check(None, "--write-known-failures", dot_factor=2).exit_code == 0
    assert "mathspec: 2\ncore:\n  tecs.vec2.dot:\n    definition:\n      reason: " in FILE.read_text()
    assert check(None, dot_factor=2).exit_code == 0


def test_writing_keeps_reasons_comments_and_other_entries(check):
    before = """# Our list.
mathspec: 1
core:
  # Until the next release.
  tecs.vec2.normalize:
    zero-vector: "We pick +x: see #12" # agreed
    definition: Mended since.
  tecs.vec2.cross: {definition: Not selected.}
strict:
  tecs.vec2.dot:
    definition: >-
      Another
      # level.
# The end.
"""
    result = check(before, "--write-known-failures", zero_direction=(1, 0), dot_factor=2)
    assert result.exit_code == 0 and "1 added, 1 removed, 4 in all" in result.stderr
    after = FILE.read_text()
    for kept in ("# Our list.\nmathspec", "  # Until the next release.\n  tecs.vec2.normalize", "# agreed"):
        assert kept in after
    assert after.endswith("# The end.\n") and "Mended" not in after
    core, strict = (KnownFailures(FILE, open_suite().spec, level) for level in ("core", "strict"))
    assert core.listed("tecs.vec2.normalize") == {"zero-vector": "We pick +x: see #12"}
    assert core.listed("tecs.vec2.cross") == {"definition": "Not selected."}
    assert strict.listed("tecs.vec2.dot") == {"definition": "Another # level."}


def test_a_run_that_judged_nothing_writes_nothing(check):
    text = ZERO.replace("normalize", "cross")
    assert check(text, "--write-known-failures", ops=["tecs.vec2.cross"]).exit_code == 2
    assert FILE.read_text() == text


@pytest.mark.parametrize(
    "reason", ["1e5", "NULL", "a: b # c", "[x", "é \x1b[31m\t'", "it ends ...", "yes", "a\u2028b"]
)
def test_any_reason_reads_back(tmp_path, reason):
    result = OperationResult(
        "tecs.vec2.dot", cases=1, failures=[Failure("definition", "", "", reason, [], {})]
    )
    opened = (tmp_path / FILE, open_suite().spec, "core")
    KnownFailures(*opened, may_be_new=True).update(Report("port", "core", operations={result.id: result}))
    assert KnownFailures(*opened).listed(result.id) == {"definition": reason}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ZERO.replace("mathspec: 1", "mathspec: 3"), "known.yaml:1: format version 3"),
        (ZERO.replace("mathspec: 1\n", ""), "known.yaml:1: a known-failures file starts with `mathspec: 2`"),
        (ZERO.replace("core", "coer"), "known.yaml:2: unknown level `coer`; did you mean `core`"),
        (ZERO.replace(" We pick +x.", ""), "known.yaml:4: `zero-vector` needs a reason"),
        ("mathspec: 1\ncore:\n  tecs.vec2.dot: broken\n", "known.yaml:3: expected lines of `rule: reason`"),
        ("mathspec: 1\ncore: [tecs.vec2.dot]\n", "known.yaml:2: expected operation ids"),
    ],
)
def test_a_bad_file_is_refused_and_kept(check, text, cause):
    result = check(text, "--write-known-failures")
    assert result.exit_code == 2 and cause in result.stderr
    assert FILE.read_text() == text


def test_verify_reads_a_file_saved_by_powershell(cli, tmp_path):
    (tmp_path / FILE).write_text(ZERO, encoding="utf-16", newline="\r\n")
    call = '{"op": "tecs.vec2.normalize", "args": [0, 0], "result": [1, 0]}'
    assert cli("verify", "-", input=call).exit_code == 1
    assert cli("verify", "-", "--known-failures", tmp_path / FILE, input=call).exit_code == 0
