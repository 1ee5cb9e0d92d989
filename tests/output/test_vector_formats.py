"""CSV and C carry the very numbers of the JSON Lines file."""

import csv
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from mathspec.output.vectors.plan import Request
from mathspec.output.vectors.writer import Writer
from mathspec.spec.suite import open_suite

KINDS = Path(__file__).parents[1] / "every_kind"
WARNINGS = ["-Wall", "-Wextra", "-pedantic", "-Wconversion", "-Werror"]
COMPILERS = [
    ["gcc", "-xc", "-std=c99"],
    ["clang", "-xc", "-std=c99"],
    ["g++", "-xc++", "-std=c++17"],
    ["clang++", "-xc++", "-std=c++17"],
]
DUMP = r"""
#include <stdio.h>
static void numbers(const double *x, size_t count) {
    while (count--) printf(" %a", *x++);
}
static void dump(const mathspec_case *test, size_t count) {
    for (; count--; ++test) {
        printf("%s\t%s\t%s\t", test->id, test->partial ? test->partial : "", test->form);
        numbers(test->args, test->count);
        for (const mathspec_answer *due = test->answers; due && due < test->answers + test->answer_count; ++due) {
            printf("\t%s\t", due->error ? due->error : due->form);
            numbers(due->result, due->count);
            numbers(due->low, due->count);
            numbers(due->high, due->count);
        }
        puts("");
    }
}
int main(void) {
    puts(mathspec_core_f64_odd_kinds_at_rules[0].says);
    puts(mathspec_core_f64_odd_kinds_at_rules[1].says);
    dump(mathspec_core_f64_odd_kinds, MATHSPEC_COUNT(mathspec_core_f64_odd_kinds));
    dump(mathspec_core_f32_odd_kinds, MATHSPEC_COUNT(mathspec_core_f32_odd_kinds));
    return mathspec_calls_core_f64_odd_kinds[0].repeat != 1;
}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, suite = tmp_path_factory.mktemp("vectors"), open_suite(KINDS)
    few = {"levels": ("core",), "count": 12}
    for request in (
        Request(formats=("jsonl", "csv", "c"), by_group=True, **few),
        Request(formats=("csv", "c"), by_group=True, calls_only=True, **few),
        Request(formats=("c",), **few),
    ):
        Writer(suite, request, folder).write()
    Writer(suite, Request(formats=("c",), seed=-1, **few), folder / "again").write()
    return folder


def cases_in(folder):
    files = (folder / "core" / precision / "odd.kinds.jsonl" for precision in ("f64", "f32"))
    return [json.loads(line) for file in files for line in file.read_text().splitlines()[1:]]


def answers_of(case):
    return [case, *case.get("alternatives", ())]


def bits(value):
    """Every number of a value, in a form that tells -0 from 0."""
    if isinstance(value, list | dict):
        return [n for item in (value.values() if isinstance(value, dict) else value) for n in bits(item)]
    return [float(value).hex()] if isinstance(value, int | float) or value == "inf" else []


def test_csv_holds_every_answer_exactly(folder):
    rows = []
    for precision in "f64", "f32":
        with (folder / "core" / precision / "odd.kinds.csv").open(newline="", encoding="utf-8") as stream:
            rows += csv.DictReader(stream, strict=True)
    wanted = [(case, *pair) for case in cases_in(folder) for pair in enumerate(answers_of(case))]
    for row, (case, place, answer) in zip(rows, wanted, strict=True):
        assert (row["id"], row["alternative"]) == (case["id"], str(place))
        assert (row["error"], row["partial"]) == (answer.get("error", ""), case.get("partial", ""))
        assert repr(json.loads(row["args"])) == repr(case["args"])
        assert repr(json.loads(row["result"] or "null")) == repr(answer.get("result"))
        ends = bits(answer.get("bounds"))
        assert [bits(json.loads(row[end] or "[]")) for end in ("low", "high")] == [ends[::2], ends[1::2]]
    assert json.loads(rows[0]["file"])["mathspec"] == 1 and rows[1]["file"] == ""


def test_text_in_a_csv_is_no_formula(folder):
    with (folder / "core/f64/odd.kinds.csv").open(newline="", encoding="utf-8") as stream:
        cells = {cell for row in csv.reader(stream) for cell in row}
    assert {"'-beyond", "'@ the end, it is an error.", '"=1+1"'} <= cells
    for cell in cells:
        assert not cell.startswith(("=", "+", "@")) and (not cell.startswith("-") or float(cell) <= 0)


def test_csv_calls_repeat_random_draws(folder):
    with (folder / "core/f64/odd.kinds.calls.csv").open(newline="", encoding="utf-8") as stream:
        rows = list(csv.DictReader(stream))
    assert list(rows[0]) == ["id", "op", "args", "file"]
    assert sum(row["op"] == "odd.kinds.unit.random" for row in rows) == 12_012


@pytest.mark.parametrize("compiler", COMPILERS, ids=lambda words: words[0])
def test_headers_compile_together_and_hold_every_float_exactly(folder, tmp_path, compiler):
    if not shutil.which(compiler[0]):
        pytest.skip(f"{compiler[0]} is absent")
    headers = [*folder.rglob("*.h")] * 2
    (tmp_path / "dump.c").write_text("".join(f'#include "{path.as_posix()}"\n' for path in headers) + DUMP)
    subprocess.run([*compiler, *WARNINGS, tmp_path / "dump.c", "-o", tmp_path / "dump"], check=True)
    printed = subprocess.run([tmp_path / "dump"], check=True, capture_output=True, encoding="utf-8").stdout
    operation = open_suite(KINDS).spec.operation("odd.kinds.at")
    says = [f"{text}\n" for text in (operation.summary, operation.rules["-beyond"].says)]
    assert printed.startswith(("".join(says), "".join(reversed(says))))
    forms = set()
    for line, case in zip(printed[len("".join(says)) :].splitlines(), cases_in(folder), strict=True):
        name, partial, *values = line.split("\t")
        assert (name, partial) == (case["id"], case.get("partial", ""))
        wanted = [bits(case["args"])]
        for answer in answers_of(case) if "bounds" in case or "error" in case else ():
            ends = bits(answer.get("bounds"))
            wanted.append(bits(answer.get("result")) + ends[::2] + ends[1::2])
        assert [[float.fromhex(n).hex() for n in numbers.split()] for numbers in values[1::2]] == wanted
        forms.update(values[::2])
    assert {"out_of_range", "null", "[[5 x #],#]", '[{"kind":"circle","radius":#}]', r'"*/ \"??/"'} <= forms


def test_operations_whose_names_meet_in_c_get_different_tables(folder):
    guards = [
        next(line for line in path.read_text().splitlines() if line.endswith("_INCLUDED"))
        for path in folder.rglob("*.h")
    ]
    assert len(set(guards)) == len(guards) > 40
