"""The original libraries' own answers, and wrong answers of kinds that libraries have shipped."""

import json
from collections import Counter
from pathlib import Path

import pytest
from verdicts import judged, run_json

import mathspec
from mathspec.spec.suite import open_suite

EXCERPTS = Path(__file__).parents[1] / "recordings"


def calls_in(path):
    return [call for call in map(json.loads, path.read_text().splitlines()) if "op" in call]


def assert_only_errata_fail(cli, folder, path):
    calls = calls_in(path)
    errata = [call for call in calls if "erratum" in call]
    result, report = run_json(cli, folder, "verify", path)
    operations = report["operations"]
    assert {op: found["cases"] for op, found in operations.items()} == Counter(call["op"] for call in calls)
    assert +Counter({op: found["failed"] for op, found in operations.items()}) == Counter(
        c["op"] for c in errata
    )
    for call in errata:
        assert judged(call["op"], call["args"], call.get("result", call)) not in ("pass", "outside")
    assert result.exit_code == bool(errata)
    return len(calls), len(errata)


@pytest.mark.parametrize("name", ["tecs", "moud", "luau-noise", "fx2d", "fx2d-unpromised"])
def test_an_excerpt_of_each_original(cli, tmp_path, name):
    assert_only_errata_fail(cli, tmp_path, EXCERPTS / f"{name}.jsonl")


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("tecs", (720, 0)),
        ("moud", (2283, 2)),
        ("luau-noise", (60, 0)),
        ("moud-random", (15000, 0)),
        ("fx2d", (4502, 60)),
    ],
)
def test_the_whole_of_each_original(cli, tmp_path, shared, name, counts):
    assert assert_only_errata_fail(cli, tmp_path, shared / "recordings" / f"{name}.jsonl") == counts


def test_a_mass_that_an_entity_takes_is_still_judged():
    circle = {"kind": "circle", "radius": 1}
    assert judged("fx2d.FxEntity.set_inertia", [circle, None, 1e5], 1e5) not in ("pass", "outside")
    assert judged("fx2d.FxShape.calc_inertia", [circle, 1e6], 1e6) not in ("pass", "outside")


@pytest.mark.parametrize(("op", "size"), [("fx2d.FxVec2ui.fill", 2), ("fx2d.FxVec4ui8.fill", 4)])
def test_an_integer_fill_is_judged_by_its_type_at_core_and_by_its_value_at_strict(op, size):
    def statuses(fill):
        return [
            mathspec.check({op: fill}, ops=op, level=at, count=20).exit_status for at in ("core", "strict")
        ]

    assert statuses(lambda s: [s] * size) == [0, 0]
    assert statuses(lambda s: [s] + [0] * (size - 1)) == [0, 1]
    assert statuses(lambda s: [s] * 3) == [1, 1]
    assert statuses(lambda s: [-1] * size) == [1, 1]


def test_the_operations_that_do_not_compile_against_fx2d_have_errata():
    listed = {
        op.id
        for op in open_suite().spec.select(["fx2d.*"])
        if any(erratum.original == "does not compile" for erratum in op.errata)
    }
    products = ["fx2d.FxArray.vec[34]f.*mul*", "fx2d.FxArray.vec[34]f.div*"]
    others = ["fx2d.FxVec2d.scalar_div", "fx2d.FxShape.set_world_pose.out"]
    assert listed == set(mathspec.operations(ops=products + others)) and len(listed) == 20


def test_at_strict_tecs_fails_its_own_example(cli, tmp_path):
    _, report = run_json(cli, tmp_path, "verify", EXCERPTS / "tecs.jsonl", "--level", "strict")
    failures = [
        (op, f["args"], f["rule"]) for op, found in report["operations"].items() for f in found["failures"]
    ]
    assert failures == [("tecs.vec2.moveTowards", [0, 0, 3, 4, 2], "example")]


@pytest.mark.parametrize("line", calls_in(EXCERPTS / "wrong-answers.jsonl"), ids=lambda line: line["fault"])
def test_a_wrong_answer_fails_at_its_level_and_the_right_one_passes(line):
    op, args, right = line["op"], line["args"], line["right"]
    fails = {
        level: judged(op, args, line["result"], level) not in ("pass", "outside")
        for level in ("core", "strict")
    }
    assert fails == {"core": line["fails_at"] == "core", "strict": True}
    assert judged(op, args, right.get("result", right), line["fails_at"]) == "pass"
