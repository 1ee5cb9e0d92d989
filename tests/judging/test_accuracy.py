import json
import math

import pytest

import mathspec
from mathspec.output.reports.document import to_document
from mathspec.output.reports.reading import from_document


@pytest.fixture
def verified(tmp_path):
    def verify(op, *calls):
        lines = [json.dumps({"op": op, "args": args, **answer}) for args, answer in calls]
        (tmp_path / "calls.jsonl").write_text("\n".join(lines))
        report = mathspec.verify(tmp_path / "calls.jsonl")
        saved = from_document(json.loads(json.dumps(to_document(report), allow_nan=False)), "saved")
        found, read = report.operations[op], saved.operations[op]
        assert (read.accuracy, read.raised) == (found.accuracy, found.raised)
        return found

    return verify


@pytest.mark.parametrize(
    ("op", "args", "result", "status", "told"),
    [
        ("tecs.vec2.length", [3, 4], 5, "pass", "exact"),
        ("tecs.vec2.length", [3, 4], math.nextafter(5, 6), "pass", "15 digits (1 ulp)"),
        ("tecs.vec2.length", [3, 4], 5.000001, "fail", "6 digits right"),
        ("tecs.vec2.length", [3, 4], 7, "fail", "0 digits right"),
        ("tecs.vec2.length", [3, 4], "nan", "fail", "no valid number"),
        ("tecs.vec2.length", [3, 4], [5, 5], "fail", "no valid number"),
        ("fx2d.FxVec2f.norm", [[3, 4]], 5 + 2**-21, "pass", "7 digits (1 ulp)"),
        # A component that should be 0 is measured at the vector's length, and cancelled terms at their own size.
        ("tecs.vec2.rotate", [1, 0, math.pi / 2], [0, 1], "pass", "15 digits (1 ulp)"),
        ("tecs.vec2.dot", [1, 1, 1, -1], 2**-52, "pass", "15 digits (1 ulp)"),
        # An angle that has a range is wrong on another turn.
        ("tecs.vec2.angle", [0, -1], 1.5 * math.pi, "fail", "0 digits right"),
        ("moud.quat.identity", [], [0, 0, 0, 1], "pass", "exact"),
    ],
)
def test_the_error_of_one_answer(verified, op, args, result, status, told):
    found = verified(op, (args, {"result": result}))
    assert (found.status, str(found.accuracy)) == (status, told)


def test_the_worst_counts_and_an_error_is_counted_apart(verified):
    answers = [{"result": 5}, {"result": 5.001}, {"error": "runtime_error"}, {"error": "oops"}]
    found = verified("tecs.vec2.length", *(([3, 4], answer) for answer in answers))
    assert found.accuracy.error == pytest.approx(2e-4) and (found.accuracy.digits, found.raised) == (3, 2)
    assert verified("tecs.vec2.length", ([3, 4], {"error": "oops"})).accuracy is None


def test_a_random_draw_has_no_error(verified):
    assert verified("moud.random.range", ([0, 1], {"result": 0.3})).accuracy is None
