"""The summary in the terminal: what failed, what else the reader should know, and the verdict."""

import os
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from ...judging.results import GRADES, Failure, OperationResult, Report
from ...support.wording import counted, printable, shortened
from .wording import (
    Cause,
    by_cause,
    failure_lines,
    failure_rows,
    grade_in_words,
    headline,
    labelled,
    simplest_of_each_rule,
    unlisted,
)

SCREEN_LINES = 40
_WIDTH = 120
_CAUSES_IN_FULL = 3
_LINES_OF_A_FACT = 6
_LINES_OF_A_KIND = 3
_NAMES_IN_A_LINE = 4
_LEAD_STYLES = {
    "PASS": "bold green",
    "FAIL": "bold red",
    "NO VERDICT": "bold yellow",
    "KNOWN": "yellow",
    "NOTE": "yellow",
    "backend:": "red",
    "required:": "red",
    "error:": "red",
    "stale:": "red",
    "warning:": "yellow",
}


def summary(report: Report, *, verbose: bool = False) -> str:
    """Put a report into the words that `mathspec check` prints. The text is for people to read.

    Args:
        report: What `check` or `verify` gave.
        verbose: Show every failing operation and rule in full, rather than fit a screen.
    """
    ending = [*(remarks(report, verbose)), verdict(report)]
    causes = by_cause(report)
    if report.unmatched is not None and not verbose and len(report.operations) > 1:
        causes = [cause for cause in causes if cause[0].unexpected]
    failures = _in_full(report, causes) if verbose else _within(causes, SCREEN_LINES - len(ending))
    return printable("\n".join([*failures, *ending]))


def print_report(report: Report, *, verbose: bool = False) -> None:
    if not sys.stdout.isatty() and not os.environ.get("FORCE_COLOR"):
        print(summary(report, verbose=verbose), flush=True)  # without colour, rich would only cost its import
        return
    from rich.console import Console
    from rich.text import Text

    text = Text(summary(report, verbose=verbose))
    for lead, style in _LEAD_STYLES.items():
        text.highlight_regex(f"(?m)^{lead}", style)
    text.highlight_regex(r"(?m)^  [a-z]+", "dim")
    Console(highlight=False).print(text, soft_wrap=True)


def _names(names: Iterable[str], verbose: bool = False) -> str:
    names = list(names)
    if verbose or len(names) <= _NAMES_IN_A_LINE + 1:
        return ", ".join(names)
    return f"{', '.join(names[:_NAMES_IN_A_LINE])} and {len(names) - _NAMES_IN_A_LINE:,} more"


def _lead(result: OperationResult) -> str:
    return "FAIL" if result.unexpected else "NOTE"


def _heading(result: OperationResult, lead: str) -> str:
    return f"{lead} {result.id}  {headline(result)}"


def _clipped(text: str) -> str:
    lines = text.split("\n")
    if len(lines) <= _LINES_OF_A_FACT:
        return text
    # A backend's last words come at the end of a message.
    return "\n".join([lines[0], "...", *lines[2 - _LINES_OF_A_FACT :]])


def _block(cause: Cause) -> list[str]:
    first, *others = cause
    rows = [(label, _clipped(text)) for label, text in failure_rows(first, unlisted(first)[0])]
    if others:
        rows.append(("also", f"for the same cause, {_names(result.id for result in others)}"))
    return [_heading(first, _lead(first)), *labelled(rows), ""]


def _line(cause: Cause) -> str:
    first, diagnosis = cause[0], cause[0].diagnosis
    named = diagnosis and (
        f"erratum {diagnosis.erratum}" if diagnosis.erratum else diagnosis.cause and diagnosis.says
    )
    others = f" and {len(cause) - 1} more" if cause[1:] else ""
    grade = f" [{grade_in_words(first)}]" if named and first.grade else ""
    return (
        f"{_lead(first)} {first.id}{others}  {shortened(named, _WIDTH) if named else headline(first)}{grade}"
    )


def _within(causes: list[Cause], room: int) -> list[str]:
    """The first causes in full and the next in a line each, in about `room` lines."""
    lines: list[str] = []
    rest = list(causes)
    for cause in causes[:_CAUSES_IN_FULL]:
        # What does not fail the run gets one line, unless it is the one call that was asked about.
        if not cause[0].unexpected and cause[0].cases > 1:
            break
        block = _block(cause)
        if lines and len(lines) + len(block) + min(len(rest), _LINES_OF_A_KIND + 1) > room:
            break
        lines += block
        rest.pop(0)
    shown = max(0, room - len(lines) - 1)
    lines += map(_line, rest[:shown])
    if unseen := sum(map(len, rest[shown:])):
        noun = "function" if causes[0][0].operation else "operation"
        lines.append(f"... and {counted(unseen, f'more failing {noun}')}; -v shows them all")
    elif rest:
        lines.append("-v shows each of these in full")
    return lines


def _each_rule(result: OperationResult, failures: list[Failure], lead: str) -> Iterator[str]:
    yield _heading(result, lead)
    for failure in simplest_of_each_rule(failures):
        yield from (*failure_lines(result, failure), "")


def _in_full(report: Report, causes: list[Cause]) -> Iterator[str]:
    for result in report.operations.values():
        if known := [failure for failure in result.failures if failure.rule in result.known]:
            yield from _each_rule(result, known, "KNOWN")
    for result in (result for cause in causes for result in cause):
        yield from _each_rule(result, result.unexpected + result.tolerated, _lead(result))


def _listed(lead: str, lines: list[str], verbose: bool) -> list[str]:
    if verbose:
        return [f"{lead}: {line}" for line in lines]
    shown = lines if len(lines) <= _LINES_OF_A_KIND + 1 else lines[:_LINES_OF_A_KIND]
    more = [f"and {len(lines) - len(shown):,} more; -v shows them all"] if lines != shown else []
    return [f"{lead}: {' '.join(line.splitlines())}" for line in [*shown, *more]]


def _unsupported(report: Report, verbose: bool) -> str:
    names = report.missing
    if not verbose:
        # A library that is missing altogether is one name.
        present = {result.id.split(".")[0] for result in report.operations.values() if result.supported}
        libraries = [library for name in names if (library := name.split(".")[0]) not in present]
        names = [name for name in names if name.split(".")[0] in present]
        names = [*(f"{library}.*" for library in dict.fromkeys(libraries)), *names]
        names = report.missing if len(report.missing) <= _NAMES_IN_A_LINE else names
    required = ", and --require-all asks for every one" if report.require_all else ""
    return f"unsupported: {counted(len(report.missing), 'operation')} ({_names(names, verbose)}){required}"


def remarks(report: Report, verbose: bool) -> Iterator[str]:
    results = list(report.operations.values())
    notes = defaultdict(list)
    for result in results:
        for note in result.notes:
            if verbose or report.unmatched is None or not note.startswith("the property"):
                notes[note].append(result.id)
    yield from _listed("note", [f"{_names(ids, verbose)}: {note}" for note, ids in notes.items()], verbose)
    if known := [f"{result.id} `{rule}`" for result in results for rule in result.known]:
        yield f"known: {counted(len(known), 'expected failure')} ({_names(known, verbose)})"
    if wider := [
        f"{result.id} {result.absolute_allowance:g}" for result in results if result.absolute_allowance
    ]:
        yield f"allowance: widened by a distance ({_names(wider, verbose)})"
    if wider := [f"{result.id} {result.allowance:g}" for result in results if result.allowance]:
        yield f"allowance: widened by declaration, as a fraction of the scale ({_names(wider, verbose)})"
    if skipped := sum(result.skipped for result in results):
        observed = " or under an observed rule" if report.basis == "documented" else ""
        observed += " or past the limits on inputs" if report.limits else ""
        where = _names((result.id for result in results if result.skipped), verbose)
        yield f"skipped: {counted(skipped, 'call')} outside the {report.level} domain{observed}, not judged ({where})"
    if open_calls := report.cases - report.judged:
        where = _names((result.id for result in results if result.open_calls), verbose)
        yield f"open: {counted(open_calls, 'call')} for which nothing is promised, so that any answer passes ({where})"
    if declined := sum(result.declined for result in results):
        where = _names((result.id for result in results if result.declined), verbose)
        yield f"declined: {counted(declined, 'call')} that it does not support, not judged ({where})"
    if report.unmatched is not None and not verbose:
        for grade in GRADES:
            if mild := [
                r.id for r in results if not r.unexpected and r.tolerated and r.tolerated[0].grade == grade
            ]:
                yield f"{grade}, which does not fail the run: {counted(len(mild), 'function')} ({_names(mild)})"
    if report.unmatched:
        yield f"unmatched, and not judged: {counted(len(report.unmatched), 'function')}"
    if report.missing:
        yield _unsupported(report, verbose)
    if report.require_all:
        gaps = [f"--require-all asks for {r.id}, but {r.gap}" for r in results if r.supported and r.gap]
        yield from _listed("required", gaps, verbose)
    for complaint in report.backend_errors:
        yield from f"backend: {complaint if verbose else _clipped(complaint)}".split("\n")
    yield from _listed("warning", report.warnings, verbose)
    yield from _listed("stale", report.stale, verbose)
    yield from _listed("error", report.input_errors, verbose)


def _why_no_verdict(report: Report) -> str:
    results = report.operations.values()
    if report.input_errors:
        return "of the errors above" if report.judged else "nothing was judged: see the errors above"
    if any(result.declined for result in results):
        return "nothing was judged: it declined the calls"
    if not report.cases and any(result.skipped for result in results):
        return "nothing was judged: every call was skipped"
    if not results:
        return "nothing was judged: there are no calls"
    if len(report.missing) == len(results):
        return "nothing was judged: it has none of the selected operations"
    return "nothing was judged: the spec promises nothing for these calls"


def _tally(report: Report) -> str:
    failing = report.with_status("fail")
    unexpected = sum(bool(result.unexpected) for result in failing)
    others = {
        "fail": unexpected,
        "fail as known": len(failing) - unexpected,
        "unsupported": len(report.missing),
        "not judged": len(report.with_status("unsupported")) - len(report.missing),
    }
    counts = [
        f"{len(report.with_status('pass')):,} pass",
        *(f"{n:,} {word}" for word, n in others.items() if n),
    ]
    stale = f"; {counted(len(report.stale), 'stale known failure')}" if report.stale else ""
    operations, calls = counted(len(report.operations), report.noun), counted(report.cases, "call")
    found = Counter(result.grade for result in report.operations.values() if unlisted(result))
    grades = ", ".join(f"{found[grade]:,} {grade}" for grade in GRADES if found[grade])
    return f"{operations}: {', '.join(counts)}; {calls} judged{f'; {grades}' if grades else ''}{stale}"


def verdict(report: Report) -> str:
    name, results = shortened(report.name, _WIDTH), report.operations.values()
    terms = {
        f" in {report.precision}": report.precision == "f32",
        ", on documented rules only": report.basis == "documented",
        f", failing only on {' and '.join(report.fail_on)}": report.fail_on != GRADES,
        ", with wider allowances": any(result.widening for result in results),
        f", on {report.limits}": report.limits,
        ", apart from declined calls": report.conforms and any(result.declined for result in results),
        ", apart from known failures": report.conforms and any(result.known for result in results),
    }
    level = f"at {report.level}{''.join(term for term, applies in terms.items() if applies)}"
    if report.exit_status == 2:
        tally = f" {_tally(report)}" if report.judged else ""
        return f"NO VERDICT on {name} {level}, because {_why_no_verdict(report)}.{tally}"
    outcome = f"PASS {name} conforms" if report.conforms else f"FAIL {name} does not conform"
    return f"{outcome} {level}. {_tally(report)}"
