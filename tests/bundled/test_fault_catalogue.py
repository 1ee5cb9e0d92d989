import ast
from collections import Counter
from types import SimpleNamespace

import pytest

import mathspec
from mathspec import kit
from mathspec.backends.python import PythonBackend
from mathspec.judging.diagnosis.catalogue import BiasedSampler, Fault, load_catalogue
from mathspec.judging.diagnosis.planting import Right, planted
from mathspec.runs.check import Checker
from mathspec.runs.selftest.faults import plantings, score_fault, score_faults
from mathspec.runs.settings import Settings
from mathspec.spec.signature import Signature
from mathspec.spec.suite import open_suite

SUITE = open_suite()
ENTRIES = load_catalogue(SUITE).entries
FAULTS = [entry for entry in ENTRIES if isinstance(entry, Fault)]


def test_the_catalogue_is_large_and_its_names_are_distinct():
    assert [name for name, count in Counter(entry.name for entry in ENTRIES).items() if count > 1] == []
    assert sum(fault.level == "core" for fault in FAULTS) >= 170


def test_the_catalogue_imports_only_public_names():
    public = {"mathspec": mathspec.__all__, "mathspec.kit": kit.__all__}
    used = set()
    for path in (SUITE.root / "conformance" / "faults").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and not node.level:
                used |= {(node.module, alias.name) for alias in node.names}
            elif isinstance(node, ast.Import):
                used |= {(alias.name, None) for alias in node.names}
    ours = {(module, name) for module, name in used if module.split(".")[0] == "mathspec"}
    assert ("mathspec.kit", "Fault") in ours
    assert [(module, name) for module, name in ours if name not in public.get(module, ())] == []


def test_every_glob_names_an_operation():
    for entry in ENTRIES:
        assert SUITE.spec.select(entry.operations.split()), entry.name


def test_a_size_is_worded_exactly_where_there_is_one():
    assert [fault.name for fault in FAULTS if ("{size}" in fault.says) != bool(fault.size)] == []


def test_every_erratum_is_a_fault_of_its_operations():
    errata = [(erratum, op.id) for op in SUITE.spec.operations.values() for erratum in op.errata]
    stated = {(erratum.key, op) for erratum, op in errata if erratum.original != "does not compile"}
    catalogued = {(e.erratum, op.id) for e, op in plantings(SUITE, Settings()) if getattr(e, "erratum", None)}
    assert {key for key, _ in catalogued} == {key for key, _ in stated}
    assert catalogued - stated == set()


def test_every_random_function_has_biased_samplers():
    counts = Counter(op.id for entry, op in plantings(SUITE, Settings()) if isinstance(entry, BiasedSampler))
    assert set(counts) == {op.id for op in SUITE.spec.operations.values() if op.random}
    assert min(counts.values()) >= 3


@pytest.mark.long
@pytest.mark.parametrize(
    "ops", [("tecs.vec2.r*",), pytest.param((), marks=pytest.mark.long)], ids=["some", "all"]
)
def test_every_fault_is_caught_and_named_in_its_first_operation(ops):
    """`mathspec selftest` plants each fault in all of its operations."""
    first = {}
    for entry, operation in plantings(SUITE, Settings(ops=ops)):
        first.setdefault(entry.name, (entry, operation))
    scores = [score_fault(SUITE, *pair) for pair in first.values()]
    assert [score for score in scores if not score.caught or score.misnamed] == []
    assert sum(score.named for score in scores) >= 0.95 * len(scores) > 0


def fails(operation_id, fault, level="core"):
    operation = SUITE.spec.operation(operation_id)
    function = planted(fault, Right(SUITE, Signature(operation, operation.precision), level))
    backend = PythonBackend(SUITE.spec, SimpleNamespace(operations={operation_id: function}), fault.name)
    return Checker(SUITE, backend, Settings(level=level)).check(operation).failed


@pytest.mark.long
@pytest.mark.parametrize("fault", [f for f in FAULTS if f.level == "strict"], ids=lambda fault: fault.name)
def test_a_fault_marked_strict_passes_core(fault):
    assert fails(SUITE.spec.select(fault.operations.split())[0].id, fault) == 0


@pytest.mark.long
@pytest.mark.parametrize(
    "query",
    [
        "area",
        *(
            pytest.param(query, marks=pytest.mark.long)
            for query in ("is_edge", "calc_inertia", "vertices", "set_world_pose")
        ),
    ],
)
def test_the_shape_model_is_right_until_a_step_is_replaced(query):
    """Otherwise a shape's fault could be caught for a mistake that is not its own."""
    unchanged = SUITE.module("conformance.faults.shape_model").shape_fault("none", query, "", {})
    assert fails(f"fx2d.FxShape.{query}", unchanged) == 0


def test_scores_keep_to_the_selected_operations():
    steps = []
    scores = score_faults(SUITE, Settings(ops=("moud.quat.euler",)), lambda: steps.append(1))
    assert {score.operation for score in scores} == {"moud.quat.euler"} and len(steps) == len(scores)
    told = {score.fault: score.told for score in scores}
    assert told["euler-xyz"] == "behaves as if the order were XYZ; the spec's is YXZ (all 580 answers fit)"


def test_a_formula_that_is_right_is_scored_as_a_survivor():
    right = Fault("right", "tecs.vec2.add", "it were right", lambda _, a, b: a + b)
    score = score_fault(SUITE, right, SUITE.spec.operation("tecs.vec2.add"))
    assert (score.caught, score.named, score.told) == (False, False, None)
