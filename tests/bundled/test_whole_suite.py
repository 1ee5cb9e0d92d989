"""The three manuals: the reference obeys it, and the bundled backends pass it. One prefix at a time."""

import shutil

import pytest

from mathspec.backends.compiler import USUAL_COMPILERS
from mathspec.runs.validating import validate
from mathspec.spec.suite import open_suite

HAS_COMPILER = any(map(shutil.which, USUAL_COMPILERS))
PREFIXES = [prefix for prefix in open_suite().spec.prefixes if not prefix.startswith("std")]
QUICK = ("moud.angle",)


def operations_of(prefix):
    return [operation.id for operation in open_suite().spec.select() if operation.prefix == prefix]


@pytest.mark.parametrize(
    "prefix", [each if each in QUICK else pytest.param(each, marks=pytest.mark.long) for each in PREFIXES]
)
def test_the_reference_obeys_the_spec_and_the_backends_pass_it(cli, prefix):
    ids = operations_of(prefix)
    assert validate(open_suite(), ids).problems == []
    chosen = [word for known in ids for word in ("--op", known)]
    # Strict makes all of core's calls, so one backend is enough to show that core accuses no right answer.
    runs = [
        ("numpy", "core"),
        ("numpy", "strict"),
        ("pure", "strict"),
        *([("cpp", "strict")] if HAS_COMPILER else []),
    ]
    for backend, level in runs:
        result = cli("check", "--backend", backend, "--level", level, "--require-all", *chosen)
        assert result.exit_code == 0, result.output
    if not HAS_COMPILER:
        pytest.skip("pure and numpy pass; there is no C++ compiler for cpp")
