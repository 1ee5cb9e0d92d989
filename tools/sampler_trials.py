"""Measure the statistical tests: are biased samplers always caught, and right ones never?

    python tools/sampler_trials.py [--biased-runs 20] [--right-runs 200] [--op GLOB]

Each run is a default check of one random function with a generator seed of its own. The right samplers are
the NumPy backend's. The exit status is 1 if any run gave the wrong verdict.
"""

import sys

import click

from mathspec.judging.diagnosis.catalogue import BiasedSampler, Formula
from mathspec.runs.selftest.faults import check_sampler, plantings
from mathspec.runs.settings import Settings
from mathspec.spec.model import Operation
from mathspec.spec.suite import Suite, open_suite

_RIGHT = {
    "range": "between",
    "int": "integer",
    "chance": "chance",
    "pick": "pick",
    "shuffle": "shuffled",
    "unit": "direction",
    "onSphere": "on_sphere",
    "inSphere": "in_sphere",
    "inCircle": "in_circle",
    "inBox": "in_box",
}


def _right(suite: Suite, operation: Operation) -> Formula:
    sampler = getattr(suite.module("conformance.backends.numpy.gamemath.sampling"), _RIGHT[operation.name])
    return lambda generator, count, *args: sampler(generator, *(args or [count]))


def _failing_runs(suite: Suite, sampler: BiasedSampler, operation: Operation, runs: int) -> int:
    return sum(check_sampler(suite, sampler, operation, seed).failed > 0 for seed in range(runs))


@click.command(help=__doc__)
@click.option("--biased-runs", type=click.IntRange(0), default=20)
@click.option("--right-runs", type=click.IntRange(0), default=200)
@click.option("--op", "ops", multiple=True, default=["moud.random.*"])
def main(biased_runs: int, right_runs: int, ops: tuple[str, ...]) -> None:
    suite, wrong_verdicts = open_suite(), 0
    for entry, operation in plantings(suite, Settings(ops=ops)):
        if isinstance(entry, BiasedSampler):
            caught = _failing_runs(suite, entry, operation, biased_runs)
            click.echo(f"{entry.name}: caught in {caught} runs of {biased_runs}")
            wrong_verdicts += biased_runs - caught
    for operation in suite.spec.select(ops):
        if operation.random:
            right = BiasedSampler("right", operation.id, "it were right", _right(suite, operation))
            accused = _failing_runs(suite, right, operation, right_runs)
            click.echo(
                f"{operation.id}: the right sampler passed {right_runs - accused} runs of {right_runs}"
            )
            wrong_verdicts += accused
    sys.exit(wrong_verdicts > 0)


if __name__ == "__main__":
    main()
