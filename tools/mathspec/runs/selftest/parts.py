"""The three parts of the score. Each gives its figures in words and as data, and says where it falls short."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from typing import Any

from ...spec.suite import Suite
from ...support.wording import shortened
from ..settings import Settings
from .faults import plantings, score_faults
from .mutants import MutantScore, Outcome, score_mutants
from .progress import Progress
from .slack import TIGHT, TOO_LOOSE, measure_slack, sound_implementations
from .target import FOLDER

NAMED_GOAL = 90
CAUGHT_GOAL = 98

_SURVIVORS: dict[Outcome, str] = {
    "missed": "missed: a fresh call gets a wrong answer",
    "allowed": "differ only in ways that the spec allows",
    "same": "give the same answer to every fresh call",
    "unreached": "are in functions that no operation calls",
    "unloadable": "cannot be imported",
}


@dataclass
class Part:
    lines: list[str]
    data: dict[str, Any] = field(default_factory=dict)
    """Empty when nothing could be measured."""
    shortfalls: list[str] = field(default_factory=list)


def _percent(count: int, total: int) -> str:
    # Rounded down, so that a figure just short of its goal does not read as meeting it.
    return f"{count:,} of {total:,} ({1000 * count // total / 10:g}%)"


def _faults(suite: Suite, settings: Settings, progress: Progress, verbose: bool) -> Part:
    if not suite.has_module("conformance.faults"):
        return Part(["not measured: the suite has no catalogue in conformance/faults"])
    with progress("Catalogued faults", len(plantings(suite, settings))) as advance:
        scores = score_faults(suite, settings, lambda: advance(1))
    if not scores:
        return Part(["not measured: no catalogued fault applies to these operations"])
    total, caught, named = len(scores), sum(s.caught for s in scores), sum(s.named for s in scores)
    at_strict = sum(score.caught and score.level == "strict" for score in scores)
    part = Part(
        [
            f"faults: {len({score.fault for score in scores}):,}, planted in {total:,} places",
            f"caught: {_percent(caught, total)}, {at_strict:,} of them at strict",
            f"named rightly: {_percent(named, total)}",
        ],
        {"planted": total, "caught": caught, "named": named, "scores": list(map(asdict, scores))},
    )
    for score in scores:
        if not score.caught:
            part.lines.append(f"  missed: {score.fault} in {score.operation}")
        elif verbose and not score.named:
            part.lines.append(
                f"  not named: {score.fault} in {score.operation}; told: {score.told or 'nothing'}"
            )
    if caught < total:
        part.shortfalls.append("a catalogued fault is missed")
    if 100 * named < NAMED_GOAL * total:
        part.shortfalls.append(f"fewer than {NAMED_GOAL}% of the catalogued faults are named rightly")
    return part


def _survivor_lines(score: MutantScore) -> list[str]:
    mutant = score.mutant
    change = (
        f"  {mutant.file}:{mutant.line}  {shortened(mutant.before, 70)}  ->  {shortened(mutant.after, 70)}"
    )
    return [change, f"      {shortened(score.evidence, 300)}"] if score.evidence else [change]


def _mutant_data(score: MutantScore) -> dict[str, Any]:
    about = {name: getattr(score.mutant, name) for name in ("file", "line", "kind", "before", "after")}
    return about | {"outcome": score.outcome, "evidence": score.evidence}


def _mutants(suite: Suite, settings: Settings, progress: Progress, verbose: bool) -> Part:
    if not (suite.root / FOLDER / "__init__.py").is_file():
        return Part([f"not measured: the suite has no package {FOLDER} to mutate"])
    scores = score_mutants(suite, settings, progress)
    counts = Counter(score.outcome for score in scores)
    caught = counts["core"] + counts["strict"]
    if not (changing := caught + counts["missed"]):
        return Part([f"not measured: no mutant of {FOLDER} changes the answers of these operations"])
    part = Part(
        [
            f"made: {len(scores):,}, of which {sum(not s.mutant.function[1] for s in scores):,} are outside functions",
            f"caught at core: {_percent(counts['core'], changing)} of those that change behaviour",
            f"caught at core or strict: {_percent(caught, changing)}",
            f"the same, if every allowed difference counts as a miss: {_percent(caught, changing + counts['allowed'])}",
        ],
        {"counts": dict(counts), "mutants": list(map(_mutant_data, scores))},
    )
    for outcome, says in _SURVIVORS.items():
        if counts[outcome]:
            part.lines.append(f"{counts[outcome]:,} {says}")
        if verbose or outcome == "missed":
            part.lines += [
                line for score in scores if score.outcome == outcome for line in _survivor_lines(score)
            ]
    if 100 * caught < CAUGHT_GOAL * changing:
        part.shortfalls.append(f"fewer than {CAUGHT_GOAL}% of the mutants that change behaviour are caught")
    return part


def _slack(suite: Suite, settings: Settings, progress: Progress, verbose: bool) -> Part:
    if not sound_implementations(suite):
        return Part(["not measured: the suite has nothing in conformance/backends or conformance/textbook"])
    slack = measure_slack(suite, settings, progress)
    left_out = [f"left out: {why}" for why in slack.left_out]
    if not slack.implementations:
        return Part(
            ["not measured: no sound implementation has any of these operations that round", *left_out]
        )
    distant = [tolerance for tolerance in slack.operations if tolerance.ordinary < TOO_LOOSE]
    loose = [tolerance for tolerance in distant if tolerance.too_loose]
    tight = [tolerance for tolerance in slack.operations if tolerance.worst > TIGHT]
    lines = [
        f"implementations: {', '.join(slack.implementations)}",
        *left_out,
        f"false alarms: {len(slack.accused):,}",
        *(f"  {shortened(failure, 400)}" for failure in slack.accused),
        f"operations in which a textbook formula loses digits, as listed: {len(slack.imprecise):,}",
        *(f"  {operation}  {formula}" for operation, formula in slack.imprecise.items() if verbose),
        f"operations with a tolerance: {len(slack.operations):,}",
        f"under {TOO_LOOSE} of it is used: {len(distant):,}, of which {len(loose):,} give no reason in `slack`",
        *(f"  too loose: {tolerance.operation}  {tolerance.ordinary:.2g}" for tolerance in loose),
        f"over {TIGHT} of it is used: {len(tight):,}",
        *(
            f"  {tolerance.operation}  {tolerance.worst:.2f} by {tolerance.worst_by}"
            for tolerance in tight
            if verbose
        ),
    ]
    problems = {"a sound implementation fails": slack.accused, "a tolerance is too loose": loose}
    return Part(lines, asdict(slack), [says for says, found in problems.items() if found])


PARTS: dict[str, Callable[[Suite, Settings, Progress, bool], Part]] = {
    "faults": _faults,
    "mutants": _mutants,
    "slack": _slack,
}
