"""A JSON report read back. Only the keys of the public interface are needed; unknown ones are ignored."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from ...judging.results import SHARE_EDGES, UNNAMED_RULE, Count, Report, Status
from ...support.errors import MathspecError
from ...support.text import read_text
from ...support.wording import printable
from .document import ANSWER_KEYS, FORMAT_VERSION

_adapter = cache(TypeAdapter)


def _printable(value: Any) -> Any:
    if isinstance(value, dict):
        return {printable(key): _printable(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_printable, value))
    return printable(value) if isinstance(value, str) else value


def _validated(kind: Any, value: Any, *place: str) -> Any:
    try:
        return _adapter(kind).validate_python(value)
    except ValidationError as failure:
        error = failure.errors()[0]
    steps = " > ".join(f"{step!s:.200}" for step in (*place, *error["loc"]))
    cause = "should be an object" if error["type"] == "dict_type" else error["msg"]
    raise ValueError(f"`{steps}` {cause.removeprefix('Input ').replace('Field required', 'is missing')}")


def _failure_fields(saved: dict[str, Any]) -> dict[str, Any]:
    answer = {key: saved[name] for key, name in ANSWER_KEYS.items() if saved.get(name) is not None}
    told = {key: value for key, value in saved.items() if value is not None}
    return dict.fromkeys(("rule", "says", "basis", "message"), "") | {"args": []} | told | {"answer": answer}


def _operation_fields(operation_id: str, saved: dict[str, Any]) -> dict[str, Any]:
    def read(key: str, kind: Any, default: Any = None) -> Any:
        return _validated(kind, saved.get(key, default), "operations", operation_id, key)

    status, failures = (
        read("status", Status),
        list(map(_failure_fields, read("failures", list[dict[str, Any]], []))),
    )
    supported = status != "unsupported" or bool(saved.get("skipped") or saved.get("declined"))
    fields = saved | {"id": operation_id, "supported": supported, "failures": failures}
    if status == "fail" and not saved.get("failed_by_rule"):
        listed = Counter(str(failure["rule"]) for failure in failures)
        unlisted = max(read("failed", Count, 0), 1) - len(failures)
        fields["failed_by_rule"] = listed + Counter({UNNAMED_RULE: unlisted})
    if len(read("share_counts", list[Count], [])) not in (0, len(SHARE_EDGES) + 1):
        raise ValueError(
            f"`share_counts` of {operation_id} needs one count more than there are `share_edges`"
        )
    return fields


def from_document(document: Any, origin: str) -> Report:
    if not isinstance(document, dict) or "mathspec" not in document:
        raise MathspecError(f'{origin}: not a mathspec report: it has no "mathspec" key; --json writes one')
    if type(version := document["mathspec"]) is bool or version != FORMAT_VERSION:
        raise MathspecError(
            f"{origin}: format version {version!r:.40} is not one that this mathspec reads; upgrade mathspec"
        )
    # A report of version 1 need not say that every operation was required, but its exit status shows it.
    fields = {"name": "", "require_all": document.get("exit_status") == 1} | _printable(
        _by_function(document)
    )
    try:
        if "operations" not in fields:
            raise ValueError("`operations` is missing")
        saved = _validated(dict[str, dict[str, Any]], fields["operations"], "operations")
        fields["operations"] = {known: _operation_fields(known, each) for known, each in saved.items()}
        report: Report = _validated(Report, fields)
    except ValueError as error:
        raise MathspecError(f"{origin}: not a valid report: {error}") from None
    for result in report.operations.values():
        result.fail_on = report.fail_on
    return report


def _by_function(document: dict[str, Any]) -> dict[str, Any]:
    """A report of bindings, with its functions in the place of its operations."""
    if not isinstance(functions := document.get("functions"), dict):
        return document
    own = {key: each for key, each in functions.items() if isinstance(each, dict) and "alias_of" not in each}
    return document | {
        "operations": {key: each | {"operation": each["op"]} for key, each in own.items() if "op" in each},
        "unmatched": [key for key, each in own.items() if "op" not in each],
    }


def read_report(path: Path) -> Report:
    if not (text := read_text(path)).strip():
        raise MathspecError(f"{path}: the file is empty")
    try:
        return from_document(json.loads(text), str(path))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            cause = "more follows the first JSON value. For a recording, run `mathspec verify --json` first"
        elif error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            cause = "the file is cut off"
        else:
            cause = f"not JSON at column {error.colno}: {error.msg.removesuffix(' at').lower()}"
        raise MathspecError(f"{path}:{error.lineno}: {cause}") from None
    except (RecursionError, ValueError):
        raise MathspecError(
            f"{path}: not a report: it is nested too deeply, or a number is too long"
        ) from None
