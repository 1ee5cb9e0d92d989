"""Claims judged on columns give the verdicts that they give one by one."""

import numpy as np
import pytest

from mathspec.backends.python import PythonBackend
from mathspec.cases.fresh import FreshCalls
from mathspec.cases.screen import screen_for
from mathspec.judging import claims_on_columns, judge
from mathspec.spec.suite import open_suite
from mathspec.values.table import Table


@pytest.mark.parametrize(
    "operation_id", ["moud.quat.fromTo", "moud.quat.lookAt", "moud.cframe.lookAt.static"]
)
def test_columns_and_single_calls_agree(monkeypatch, operation_id):
    suite, generator = open_suite(), np.random.default_rng(1)
    operation = suite.spec.operations[operation_id]
    drawn = max(FreshCalls(suite.spec, operation, "core", "f64").batch(generator, 1500), key=lambda g: g.rows)
    cases = (
        screen_for(suite, operation_id, "core", "f64")
        .cases(Table.of_matrix(drawn.layout, drawn.columns.T))
        .cases
    )
    the_judge = judge.Judge(suite.spec, operation, "core", "f64")
    answers = PythonBackend(suite.spec, suite.module("conformance.backends.pure"), "").call(
        the_judge.signature, cases.args
    )
    answers.numbers[:] *= 1 + generator.choice([0, 0, 0, 2e-15, 2e-14, 1e-9], len(answers.numbers))
    alone = the_judge.judge(cases, answers)

    sure, sure_ratios = [], claims_on_columns.sure_ratios
    monkeypatch.setattr(claims_on_columns, "sure_ratios", lambda *a: sure.append(sure_ratios(*a)) or sure[-1])
    monkeypatch.setattr(claims_on_columns, "_FEWEST_ROWS", 1)
    monkeypatch.setattr(judge, "_MANY_CALLS", 1)
    together = the_judge.judge(cases, answers)
    assert np.isfinite(np.concatenate(sure)).sum() > 10
    assert 0 < alone.passed.sum() < len(cases)
    assert np.array_equal(together.passed, alone.passed)
    assert np.allclose(together.error_ratio, alone.error_ratio, atol=0.05)
