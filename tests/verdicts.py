"""Judging single calls and small recordings, for tests."""

import json

from mathspec.cases.case import CaseSet
from mathspec.cases.oracle import Oracle
from mathspec.judging.failures import explain
from mathspec.judging.judge import Judge
from mathspec.spec.suite import open_suite
from mathspec.values.table import Table


def judged(op, args, answer, level="core", precision=None, root=None):
    """ "pass", "outside", or the Failure. `answer` is a result, or {"error": ...}."""
    suite = open_suite(root)
    operation = suite.spec.operation(op)
    precision = operation.precision_for(precision)
    oracle = Oracle(suite, operation, level, precision)
    if (case := oracle.case(oracle.signature.read_arguments(args))) is None:
        return "outside"
    reply = answer if isinstance(answer, dict) and "error" in answer else {"result": answer}
    judge = Judge(suite.spec, operation, level, precision)
    verdicts = judge.judge(CaseSet.of([case]), Table.of([oracle.signature.read_answer(reply)]))
    return "pass" if verdicts.passed[0] else explain(judge, verdicts, 0)


def exact(op, *args, precision="f64", alternative=0):
    """The reference's answer, rounded to the precision whatever the operation's own is."""
    suite = open_suite()
    oracle = Oracle(suite, suite.spec.operation(op), "strict", precision)
    case = oracle.case(oracle.signature.read_arguments(list(args)))
    return case.alternatives[alternative].answer.value


def write_recording(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path


def run_json(cli, folder, *words, **more):
    """Run a command with --json, and give its result and the report."""
    report = folder / "report.json"
    report.unlink(missing_ok=True)
    result = cli(*words, "--json", report, **more)
    return result, json.loads(report.read_text()) if report.exists() else None
