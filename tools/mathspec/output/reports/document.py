"""The JSON report."""

import json
import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...judging.results import SHARE_EDGES, Failure, OperationResult, Report
from ...support.files import write_text

FORMAT_VERSION = 1
ANSWER_KEYS = {"result": "result", "error": "error", "message": "error_message"}
"""A failure holds its answer's keys beside its own, under these names."""


def _failure(failure: Failure) -> dict[str, Any]:
    about = (
        "rule",
        "grade",
        "digits",
        "message",
        "says",
        "basis",
        "manual",
        "source",
        "expected",
        "alias",
        "written",
        "place",
        "command",
    )
    told = {key: value for key in about if (value := getattr(failure, key)) is not None}
    answer = {ANSWER_KEYS[key]: value for key, value in failure.answer.items()}
    return {"args": failure.args, **answer, **told}


def _finite(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: "inf" if value == math.inf else value for key, value in fields.items()}


def _operation(result: OperationResult) -> dict[str, Any]:
    counts = {
        "status": result.status,
        "cases": result.cases,
        "failed": result.failed,
        "skipped": result.skipped,
    }
    more = {
        "grade": result.grade,
        "severities": {rule: _finite(asdict(severity)) for rule, severity in result.severities.items()},
        "accuracy": result.accuracy and _finite(asdict(result.accuracy) | {"digits": result.accuracy.digits}),
        "raised": result.raised,
        "worsened": result.worsened,
        "open_calls": result.open_calls,
        "off_basis": result.off_basis,
        "declined": result.declined,
        "draws": result.draws,
        "trials": result.trials,
        "aliased": result.aliased,
        "failed_by_rule": dict(result.failed_by_rule),
        "worst_share": result.worst_share if math.isfinite(result.worst_share) else None,
        "share_counts": result.share_counts if result.cases else None,
        "diagnosis": result.diagnosis and asdict(result.diagnosis),
        "allowance": result.allowance,
        "absolute_allowance": result.absolute_allowance,
        "known": result.known,
        "notes": result.notes,
    }
    return counts | {"failures": list(map(_failure, result.failures))} | {k: v for k, v in more.items() if v}


def _by_function(report: Report) -> dict[str, Any]:
    """Each function's own result, and for each operation those of its functions together."""
    functions: dict[str, Any] = {
        key: {"op": own.operation, **_operation(own)} for key, own in report.operations.items()
    }
    functions |= {key: {"status": "unmatched"} for key in report.unmatched or ()}
    for key, aliases in report.aliases.items():
        functions |= {alias: functions[key] | {"alias_of": key} for alias in aliases if key in functions}
    return {
        "operations": {known: _operation(own) for known, own in report.by_operation().operations.items()},
        "functions": functions,
    }


def to_document(report: Report) -> dict[str, Any]:
    return {
        "mathspec": FORMAT_VERSION,
        "name": report.name,
        "level": report.level,
        "precision": report.precision,
        "basis": report.basis,
        "require_all": report.require_all,
        "fail_on": list(report.fail_on),
        **({"input_limits": report.input_limits} if report.input_limits else {}),
        "exit_status": report.exit_status,
        "share_edges": list(SHARE_EDGES),
        "warnings": report.warnings,
        "stale": report.stale,
        "input_errors": report.input_errors,
        "backend_errors": report.backend_errors,
        **(
            {"operations": {known: _operation(result) for known, result in report.operations.items()}}
            if report.unmatched is None
            else _by_function(report)
        ),
    }


def write_document(report: Report, path: Path) -> None:
    write_text(path, json.dumps(to_document(report), indent=1) + "\n")
