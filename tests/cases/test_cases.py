import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from small_suite import write_suite

import mathspec
from mathspec import MathspecError
from mathspec.cases import store
from mathspec.cases.case import Selection
from mathspec.spec.suite import open_suite
from mathspec.support.files import replacing


def cases_of(suite, op, **selection):
    cases = store.load(suite, suite.spec.operation(op), Selection(**selection))
    return [cases.case(index) for index in range(len(cases))]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MATHSPEC_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_larger_count_extends_a_smaller_one_and_a_seed_changes_it():
    few = cases_of(open_suite(), "moud.quat.slerp", count=30)
    assert cases_of(open_suite(), "moud.quat.slerp", count=60)[:30] == few
    assert cases_of(open_suite(), "moud.quat.slerp", count=30, seed=1)[5:] != few[5:]


def test_strict_makes_every_call_that_core_does():
    core, strict = (
        cases_of(open_suite(), "tecs.vec2.normalize", level=level) for level in ("core", "strict")
    )
    calls = [case.args for case in strict]
    assert all(case.args in calls for case in core)
    assert max(abs(number) for _, numbers in calls for number in numbers) > 1e200


def test_any_suite_gets_coincidences_that_stay_in_its_domain(tmp_path):
    suite = write_suite(tmp_path, "params: {x: number}", "params: {x: number, y: number}")
    calls = [case.args[1] for case in cases_of(suite, "toy.double")]
    assert any(x == y != round(x) for x, y in calls) and any(0 < abs(x - y) < 1e-6 for x, y in calls)
    assert any(x == 0 for x, _ in calls) and any(0 < abs(x - 1) < 1e-6 for x, _ in calls)
    assert any(a[0] == b[0] and a[1] != b[1] and a[0] != round(a[0]) for a, b in pairwise(calls))
    assert max(abs(number) for call in calls for number in call) <= 100


def test_a_case_is_the_same_when_it_is_made_alone():
    suite, selection = open_suite(), Selection(count=60)
    together = store.generate_chunk(suite, "moud.quat.slerp", selection, range(60))
    for index in reversed(range(60)):
        alone = store.generate_chunk(suite, "moud.quat.slerp", selection, range(index, index + 1))
        assert alone.case(0) == together.case(index)


def test_a_rare_situation_comes_up_as_often_as_its_weight(tmp_path):
    rare = "gives: 2 * x\n    inputs: {odd: {rare: true, weight: 3, set: {x: 77.125}}}"
    cases = cases_of(write_suite(tmp_path, "gives: 2 * x", rare), "toy.double")
    assert [case.args[1] for case in cases].count([77.125]) == 3


@pytest.mark.long
def test_workers_make_the_same_cases(cache):
    suite = open_suite()
    wanted = [(op, Selection(count=20)) for op in suite.spec.select(["tecs.vec2.[a-d]*"])]
    for (operation, selection), cases in zip(wanted, store.load_all(suite, wanted, jobs=2), strict=True):
        alone = store.generate_chunk(suite, operation.id, selection, range(20))
        assert list(map(cases.case, range(20))) == list(map(alone.case, range(20)))


def test_editing_one_operation_moves_and_uncaches_no_other(tmp_path, cache):
    before = write_suite(tmp_path / "a")
    halves, doubles = cases_of(before, "toy.halve"), cases_of(before, "toy.double")
    after = write_suite(tmp_path / "b", "2 * x", "3 * x")
    assert [store.is_cached(after, op, Selection()) for op in after.spec.select()] == [True, False]
    assert cases_of(after, "toy.halve") == halves
    assert cases_of(after, "toy.double") != doubles


@pytest.mark.parametrize(
    ("edit", "still_cached"),
    [
        ({"old": "Half a number.", "new": "A half."}, True),
        ({"old": "-100, 100", "new": "-9, 9"}, False),
        ({"old": "roundings: 2", "new": "roundings: 3"}, False),
        ({"reference": "def halve(y):\n    return y / 3\n"}, False),
    ],
)
def test_the_cache_follows_the_content_of_the_spec_and_the_reference(tmp_path, cache, edit, still_cached):
    cases_of(write_suite(tmp_path / "a"), "toy.halve")
    edited = write_suite(tmp_path / "b", **edit)
    assert store.is_cached(edited, edited.spec.operation("toy.halve"), Selection()) is still_cached


@pytest.mark.parametrize(
    "damage", [lambda b: b[: len(b) // 2], lambda b: b[:-900] + b"\x7f" * 8 + b[-892:], lambda b: b""]
)
def test_a_corrupt_cache_is_made_again(tmp_path, cache, damage):
    expected = cases_of(write_suite(tmp_path / "a"), "toy.halve")
    for entry in (path for path in cache.rglob("*") if path.is_file()):
        entry.write_bytes(damage(entry.read_bytes()))
    assert cases_of(write_suite(tmp_path / "a"), "toy.halve") == expected


def test_a_cache_that_cannot_be_written_costs_nothing_but_time(tmp_path, cache):
    cache.write_text("a file, where a folder should be")
    assert len(cases_of(write_suite(tmp_path / "a"), "toy.halve")) == 580


def check_in_a_new_process(*flags):
    command = [
        sys.executable,
        *flags,
        "-m",
        "mathspec",
        "check",
        "--backend",
        "numpy",
        "--op",
        "moud.quat.fromTo",
    ]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def test_two_runs_share_a_cold_cache_and_a_warm_check_loads_nothing_heavy(cache):
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: check_in_a_new_process().stdout, range(2))
    warm = check_in_a_new_process("-X", "importtime")
    assert first == second == warm.stdout
    assert [
        name for name in ("mpmath", "pydantic", "yaml", "scipy", "jinja2") if f" {name}\n" in warm.stderr
    ] == []


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(OSError(28, "No space left"), MathspecError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_write_that_breaks_off_leaves_the_old_file_whole(tmp_path, fault, raised):
    (target := tmp_path / "report.json").write_text("old")
    with pytest.raises(raised), replacing(target) as stream:
        stream.write(b"half of the new")
        raise fault
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_an_answer_with_exact_ties_in_many_of_its_numbers_settles():
    rows = [
        [-1.8447040729144453, 0.9452792323418737, 0.9077137822746602, 11.220425264650968],
        [-2.524795622529914, -0.9478076497885157, 2.9610206791456632, 1.2451649199624717],
        [2.10481411765623, 0.5766060471783978, 1.1492674483075622, -4.81118290812296],
    ]
    found = mathspec.evaluate("std.mat4.reflect.world", [[*rows, [0, 0, 0, 1]], [0.5773502691896258] * 3])
    mirrored = [x - 2 / 3 * sum(column) for x, column in zip(rows[0], zip(*rows, strict=True), strict=True)]
    assert found.answers[0].result[0] == pytest.approx(mirrored, rel=1e-14)
