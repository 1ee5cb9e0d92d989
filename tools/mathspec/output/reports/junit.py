"""A run as JUnit XML in the xunit2 dialect. It holds a failure or an error exactly when the run does not conform."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ...judging.results import OperationResult, Report
from ...support.files import write_text
from ...support.wording import counted, printable
from .comparison.tables import by_group
from .console import verdict
from .wording import failure_lines, headline, simplest_of_each_rule

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def _add(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    """XML has no way to write most control characters, so they are spelt out."""
    child = SubElement(parent, tag, {name: printable(value) for name, value in attributes.items()})
    child.text = printable(text) or None
    return child


def _add_result(case: Element, result: OperationResult, report: Report) -> None:
    failures = simplest_of_each_rule(result.unexpected + result.failures)
    details = "\n\n".join("\n".join(failure_lines(result, failure)) for failure in failures)
    remarks = [
        counted(result.cases, "call") + " judged" if result.cases else "",
        f"worst error: {result.accuracy}" if result.accuracy else "",
        f"{result.raised:,} raised" if result.raised else "",
        f"judged with a wider allowance, {result.widening}" if result.widening else "",
        *result.notes,
    ]
    if result.unexpected or result.standing == "fail":
        _add(case, "failure", details, message=headline(result), type=result.grade or "fail")
    elif report.require_all and result.gap:
        _add(case, "failure", message=f"--require-all asks for it, but {result.gap}", type="required")
    elif result.standing == "known":
        _add(case, "skipped", details, message=f"known failure: {'; '.join(result.known.values())}")
    elif not result.judged:
        _add(case, "skipped", message=f"not judged: {result.gap or 'every call was left out'}")
    elif result.failed:
        remarks += [f"{headline(result)}, which does not fail the run", details]
    if any(remarks):
        _add(case, "system-out", "\n".join(filter(None, remarks)))


def _faults_of_the_run(report: Report) -> Iterator[tuple[str, str, list[str]]]:
    yield "known failures", "failure", report.stale
    yield "the backend's exit", "error", report.backend_errors
    yield "input", "error", report.input_errors
    yield "verdict", "error", [] if report.judged else [verdict(report)]


def _count(element: Element, *names: str) -> None:
    element.attrib |= {name: str(sum(1 for _ in element.iter(_COUNTED[name]))) for name in names}


def write_junit(report: Report, path: Path) -> None:
    root = Element("testsuites", name="mathspec")
    suite = _add(root, "testsuite", name=f"{report.name} ({report.terms})")
    for group, ids in by_group(report.operations, report).items():
        for known in ids:
            _add_result(
                _add(suite, "testcase", classname=group, name=known), report.operations[known], report
            )
    for name, tag, lines in _faults_of_the_run(report):
        if lines:
            case = _add(suite, "testcase", classname="mathspec", name=name)
            _add(case, tag, "\n".join(lines), message=lines[0].partition("\n")[0])
    _add(suite, "system-out", "\n".join([*(f"warning: {line}" for line in report.warnings), verdict(report)]))
    _count(suite, *_COUNTED)
    _count(root, "tests", "failures", "errors")
    indent(root)
    write_text(path, f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n')
