import math
import random

import numpy as np
import pytest
from scipy import stats
from verdicts import run_json, write_recording

from mathspec.judging.statistics import Tally


def verified(cli, folder, op, draw, count):
    """Verify draws of a random function. `draw` gives a call's arguments and its answer."""
    source = random.Random(5)
    lines = [
        dict(zip(("args", "result"), draw(source), strict=True), op=f"moud.random.{op}") for _ in range(count)
    ]
    _, report = run_json(cli, folder, "verify", write_recording(folder / "draws.jsonl", lines), "--jobs", 1)
    return report["operations"][f"moud.random.{op}"]


def in_circle(radius, share, source):
    bearing = source.uniform(0, math.tau)
    return [radius], [radius * share * math.cos(bearing), 0, radius * share * math.sin(bearing)]


def test_a_skew_is_put_into_words(cli, tmp_path):
    found = verified(cli, tmp_path, "inCircle", lambda r: in_circle(5, r.random(), r), 1000)
    [failure] = found["failures"]
    assert failure["rule"] == "distribution"
    assert "% of points lie within half the radius; 25% should (of 1,000 draws)" in failure["message"]


def test_few_draws_are_said_to_be_too_few(cli, tmp_path):
    found = verified(cli, tmp_path, "inCircle", lambda r: in_circle(5, r.random(), r), 12)
    assert (found["status"], found["cases"]) == ("pass", 12)
    assert "12 draws are too few to tell" in found["notes"][0]


def test_draws_with_no_distribution_are_not_called_too_few(cli, tmp_path):
    [note] = verified(cli, tmp_path, "inCircle", lambda _: ([0], [0, 0, 0]), 200)["notes"]
    assert "only the support of 200 draws was judged" in note and "radius > 0" in note


@pytest.mark.parametrize(
    ("op", "draw", "status"),
    [
        ("inBox", lambda r: ([[4, 0, 4]], [r.uniform(-2, 2), 0, r.uniform(-2, 2)]), "pass"),
        ("inBox", lambda r: ([[4, 0, 4]], [r.uniform(-2, 2), 0, r.uniform(0, 2)]), "fail"),
        ("pick", lambda r: ([[1, 1, 1, 2]], r.choice([1, 1, 1, 2])), "pass"),
        ("pick", lambda r: ([[1, 1, 1, 2]], r.choice([1, 2])), "fail"),
        ("shuffle", lambda r: ([[1, 1, 2, 2]], r.sample([1, 1, 2, 2], 4)), "pass"),
        ("shuffle", lambda r: ([[1, 1, 2, 2]], r.choice([[1, 1, 2, 2], [2, 2, 1, 1]])), "fail"),
        ("inCircle", lambda r: in_circle(r.uniform(1, 9), math.sqrt(r.random()), r), "pass"),
        ("inCircle", lambda r: in_circle(r.uniform(1, 9), r.random(), r), "fail"),
        (
            "int",
            lambda r: ([low := r.randint(0, 999), high := low + r.randint(1, 4)], r.randint(low, high)),
            "pass",
        ),
        (
            "int",
            lambda r: ([low := r.randint(0, 999), high := low + r.randint(1, 4)], r.randrange(low, high)),
            "fail",
        ),
        ("chance", lambda r: ([p := r.random()], r.random() < p), "pass"),
        ("chance", lambda r: ([p := r.random()], r.random() < p * p), "fail"),
        ("chance", lambda r: ([p := r.random()], r.random() > p), "fail"),
    ],
)
def test_draws_with_different_arguments_are_pooled(cli, tmp_path, op, draw, status):
    assert verified(cli, tmp_path, op, draw, 1500)["status"] == status


def test_coordinates_that_are_each_uniform_but_tied_together_fail(cli, tmp_path):
    found = verified(
        cli, tmp_path, "inBox", lambda r: ([[2, 2, 2]], [x := r.uniform(-1, 1), r.uniform(-1, 1), x]), 1000
    )
    assert "draws have x from" in found["failures"][0]["message"]
    assert "and z from" in found["failures"][0]["message"]


def test_a_counter_is_not_random(cli, tmp_path):
    turns = iter(range(1200))
    found = verified(cli, tmp_path, "int", lambda _: ([1, 6], next(turns) % 6 + 1), 1200)
    assert "pairs of successive draws" in found["failures"][0]["message"]


def test_p_values_are_never_too_small():
    """Over every way that 30 draws can fall in 3 cells, a p-value is at most alpha no more often than alpha."""
    chances = np.array([0.2, 0.3, 0.5])
    tables = [np.array([a, b, 30 - a - b]) for a in range(31) for b in range(31 - a)]
    p_values = np.array([Tally(counts, chances, 30, str, exhaustive=True).evidence()[0] for counts in tables])
    likelihoods = stats.multinomial.pmf(tables, 30, chances)
    for alpha in (1e-2, 1e-5, 1e-9):
        assert 0 < likelihoods[p_values <= alpha].sum() <= alpha


def test_a_generator_with_the_commonest_seed_is_not_accused(cli, tmp_path):
    source = np.random.default_rng(0)
    assert (
        verified(cli, tmp_path, "int", lambda _: ([1, 4], 1 + int(source.random() * 4)), 3000)["status"]
        == "pass"
    )
