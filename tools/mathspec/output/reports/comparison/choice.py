"""Choosing and labelling the comparison that some report files call for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from ....judging.results import Report
from ....support.errors import MathspecError
from ....support.wording import printable
from .changes import compare_runs
from .matrix import compare_implementations
from .tables import Comparison


def _only(runs: Sequence[Report], names: set[str]) -> list[Report]:
    return [
        replace(run, operations={k: v for k, v in run.operations.items() if {k, v.operation} & names})
        for run in runs
    ]


def narrowed(runs: Sequence[Report], globs: Sequence[str]) -> list[Report]:
    """The runs with only the operations or functions that match a glob, or with all if there is no glob."""
    ids = {name for run in runs for r in run.operations.values() for name in (r.id, r.operation) if name}
    chosen = set() if globs else ids
    for glob in globs:
        if not (found := {known for known in ids if fnmatchcase(known, glob)}):
            raise MathspecError(f"no operation in the reports matches `{glob}`")
        chosen |= found
    return _only(runs, chosen)


def in_common(runs: Sequence[Report]) -> list[Report]:
    """The runs with only the operations that every one of them judged."""
    judged = [{r.operation or r.id for r in run.operations.values() if r.cases} for run in runs]
    if not (common := set.intersection(*judged)):
        raise MathspecError("--shared: no operation was judged in every one of the reports")
    return _only(runs, common)


def _labels(runs: Sequence[Report], paths: Sequence[Path]) -> list[str]:
    """Each run's name, with the first of its level, its file and its place that tells it from its namesakes."""
    names = [run.name or printable(path.stem) for run, path in zip(runs, paths, strict=True)]
    repeated = {name for name, count in Counter(names).items() if count > 1}
    for marks in ([run.terms for run in runs], [path.name for path in paths], paths):
        labels = [
            f"{name} ({printable(str(mark))})" if name in repeated else name
            for name, mark in zip(names, marks, strict=True)
        ]
        if len(set(labels)) == len(labels):
            return labels
    return [f"{name} ({place})" for place, name in enumerate(names, 1)]


def are_two_runs_of_one(runs: Sequence[Report]) -> bool:
    return len(runs) == 2 and bool(runs[0].name) and len({(run.name, run.terms) for run in runs}) == 1


def compare(runs: Sequence[Report], paths: Sequence[Path], regressions: bool | None = None) -> Comparison:
    if regressions is None:
        regressions = are_two_runs_of_one(runs)
    if regressions and len(runs) != 2:
        raise MathspecError("--regressions compares two reports: the earlier one, then the later one")
    labelled = dict(zip(_labels(runs, paths), runs, strict=True))
    return compare_runs(labelled) if regressions else compare_implementations(labelled)
