"""Several implementations in one matrix."""

from ....judging.results import GRADES, STANDINGS, Report, rank, worst_accuracy
from ....support.wording import counted
from .tables import Cell, Comparison, Table, by_group, operation_cell, why_it_fails


def _group_cell(run: Report, ids: list[str]) -> Cell:
    tally = run.tally(ids)
    if not (judged := tally.total() - tally["unsupported"]):
        return Cell("-", "unsupported")
    parts = [f"{tally['pass']}/{judged}"]
    parts += [f"{tally[standing]} {standing}" for standing in STANDINGS[:2] if tally[standing]]
    worst = worst_accuracy(run.operations[known].accuracy for known in ids if known in run.operations)
    tone = next(standing for standing in STANDINGS if tally[standing])
    return Cell(", ".join(parts), tone, str(worst or ""))


def _remarks(run: Report) -> list[str]:
    widened = sum(bool(operation.widening and operation.cases) for operation in run.operations.values())
    skipped = sum(operation.skipped for operation in run.operations.values())
    declined = sum(operation.declined for operation in run.operations.values())
    remarks = {
        f"a wider allowance for {counted(widened, 'operation')}": widened,
        f"{counted(skipped, 'call')} skipped": skipped,
        counted(len(run.stale), "stale known failure"): run.stale,
        f"{counted(declined, 'call')} declined": declined,
        f"failing only on {' and '.join(run.fail_on)}": run.fail_on != GRADES,
        "the backend ended badly": run.backend_errors,
        "some input could not be read": run.input_errors,
    }
    return [remark for remark, applies in remarks.items() if applies]


def overview(runs: dict[str, Report]) -> Table:
    rows = [
        [Cell(label), Cell(run.terms), Cell(f"{run.cases:,}"), Cell("; ".join(_remarks(run)))]
        for label, run in runs.items()
    ]
    width = 4 if any(row[3].text for row in rows) else 3
    return Table("Runs", ["Run", "Level", "Calls", "Remarks"][:width], [row[:width] for row in rows])


def compare_implementations(given: dict[str, Report]) -> Comparison:
    """Each run is under the label of its column. Libraries' functions meet in the rows of their operations."""
    runs = {label: run.by_operation() for label, run in given.items()}
    ids = list(dict.fromkeys(known for run in runs.values() for known in run.operations))
    groups = by_group(ids)
    matrix = [
        [Cell(name), Cell(str(len(members))), *(_group_cell(run, members) for run in runs.values())]
        for name, members in [*groups.items(), ("all", ids)]
    ]
    failing = [
        (operation, label)
        for label, run in given.items()
        for operation in run.operations.values()
        if operation.status == "fail"
    ]
    places = {known: place for place, known in enumerate(ids)}
    failing.sort(key=lambda pair: (rank(pair[0].grade), places[pair[0].operation or pair[0].id]))
    failures = [
        [
            Cell(result.operation, note=result.id) if result.operation else Cell(result.id),
            *(Cell(label), operation_cell(result), Cell(why_it_fails(result))),
        ]
        for result, label in failing
    ]
    details = [
        Table(
            name,
            ["Operation", *runs],
            [
                [Cell(known), *(operation_cell(run.operations.get(known)) for run in runs.values())]
                for known in members
            ],
            detail=True,
        )
        for name, members in groups.items()
    ]
    tables = [
        Table("Operations that pass, of those judged", ["Group", "Operations", *runs], matrix),
        overview(runs),
        Table("Failures", ["Operation", "Run", "Calls", "Why"], failures),
        *details,
    ]
    judged = any(run.judged for run in runs.values())
    summary = f"{counted(len(runs), 'run')} over {counted(len(ids), 'operation')}."
    return Comparison(
        "Conformance matrix", summary if judged else "Nothing was judged.", tables, 0 if judged else 2
    )
