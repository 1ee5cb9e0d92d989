"""A warm run gives the verdict of a cold one, whatever was edited."""

import importlib
import os
import pickle
import py_compile
import random
import shutil
import subprocess
import sys

import pytest

import mathspec
from mathspec.cases import store
from mathspec.cases.case import Selection
from mathspec.judging.diagnosis.catalogue import load_catalogue
from mathspec.spec.suite import Suite, open_suite
from mathspec.support import cache, digests

DOMAINS = """\
mathspec: 1
domains:
  number: {type: float, says: A number., core: abs(value) <= 1000, draws: ["uniform(-1000, 1000)"]}
"""
OPERATION = """\
mathspec: 1
prefix: PREFIX
operations:
  f:
    summary: Twice a number.
    params: {x: number}
    returns: float
    tolerance: {roundings: 4, of: abs(result), why: One product.}
"""
G, H = (OPERATION.replace("PREFIX", prefix) for prefix in "gh")
GAIN = "functions:\n  gain: {says: Twice., params: [a], gives: 2 * a}\n"
HERE = "from pathlib import Path\nHERE = Path(__file__).parent\n"
ON_PATH = HERE + "import sys\nsys.path.insert(0, str(HERE.parents[1] / 'lib'))\n"
TIMES_K = "def f(x): return K * x\n"
FEW = Selection(count=5)


def both(files, reference):
    """A second operation, h.f, with the same reference as g.f. It is made later, and so loads nothing itself."""
    return {"spec/h.yaml": H, "reference/g.py": reference, "reference/h.py": reference, **files}


# In each, the first file holds the 2 that becomes a 3.
SUITES = {
    "multiline": {"spec/g.yaml": G + "    gives: |\n      (0 +\n      gain(x))\n" + GAIN},
    "nonascii": {"spec/g.yaml": (G + "    gives: gain(x)\n" + GAIN).replace("gain", "größe")},
    "ligature": {"spec/g.yaml": G + "    gives: ﬁt(x)\n" + GAIN.replace("gain", "fit")},
    "function named like prose": {"spec/g.yaml": (G + "    gives: gain(x)\n" + GAIN).replace("gain", "why")},
    "helper": {"constants.py": "K = 2", "reference/g.py": "from ..constants import K\n" + TIMES_K},
    "data": {
        "spec/tuning.json": '{"k": 2}',
        "reference/g.py": f"import json\n{HERE}K = json.loads((HERE / '../spec/tuning.json').read_text())['k']\n"
        + TIMES_K,
    },
    "reference of a function of a function": {
        "reference/other.py": "def twice(a): return 2 * a",
        "spec/g.yaml": f"{G}    gives: gain(x)\n{GAIN.replace('2 * a', 'twice(a)')}"
        "  twice: {says: Twice., reference: other.twice}\n",
    },
    "package": {"reference/__init__.py": "K = 2", "reference/g.py": "from . import K\n" + TIMES_K},
    "shared module": {"reference/k.py": "K = 2"} | both({}, "from . import k\nK = k.K\n" + TIMES_K),
    "import in a call": {"k.py": "K = 2"} | both({}, "def f(x):\n    from ..k import K\n    return K * x"),
    "dynamic import": {"k.py": "K = 2"}
    | both({}, "import importlib\nK = importlib.import_module('..k', __package__).K\n" + TIMES_K),
    "read once, in a call": {"../k.txt": "2"}
    | both(
        {"reference/k.py": f"import functools\n{HERE}k = functools.cache((HERE / '../../k.txt').read_text)"},
        "from .k import k\ndef f(x): return int(k()) * x",
    ),
    "module elsewhere": {"../lib/game_k.py": "K = 2"} | both({}, f"{ON_PATH}from game_k import K\n{TIMES_K}"),
    "data of a module elsewhere": {"../lib/k.txt": "2"}
    | both(
        {"../lib/game_k.py": HERE + "K = int((HERE / 'k.txt').read_text())"},
        f"{ON_PATH}from game_k import K\n{TIMES_K}",
    ),
}


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("MATHSPEC_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    yield tmp_path / "suite"
    sys.modules.pop("game_k", None)


def write(root, files):
    for name, text in ({"spec/d.yaml": DOMAINS, "spec/g.yaml": G} | files).items():
        (path := root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")


def edit(path, old="2", new="3"):
    """The hardest edit to see: it keeps the file's size and time."""
    text, before = path.read_text("utf-8"), path.stat()
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def failing(root, factor=2):
    """The operations that fail for a port that multiplies by `factor`."""
    port = {operation.id: lambda x: factor * x for operation in open_suite(root).spec.select()}
    report = mathspec.check(port, suite=root, count=5)
    return [known for known, result in report.operations.items() if result.failed]


def cached(root):
    suite = open_suite(root)
    return [operation.id for operation in suite.spec.select() if store.is_cached(suite, operation, FEW)]


def run_check(root, *words):
    command = [sys.executable, "-m", "mathspec", "check", "--suite", root, "--count", "5", *words]
    return subprocess.run([*command, "--backend", root / "port.py"], capture_output=True).returncode


@pytest.mark.parametrize("kind", SUITES)
def test_an_edit_between_two_calls_is_seen(root, kind):
    write(root, SUITES[kind])
    every = list(open_suite(root).spec.operations)
    assert failing(root) == []
    assert cached(root) == ([] if kind == "dynamic import" else every)
    edit(root / next(iter(SUITES[kind])))
    assert cached(root) == []
    assert (failing(root), failing(root, 3)) == (every, [])
    assert float(mathspec.evaluate("g.f", [5], suite=root).exact) == 15


@pytest.mark.long
@pytest.mark.parametrize("kind", SUITES)
def test_an_edit_between_two_commands_is_seen(root, kind):
    write(root, SUITES[kind] | {"port.py": "operations = {'g.f': lambda x: 2 * x}"})
    assert run_check(root) == 0
    edit(root / next(iter(SUITES[kind])))
    assert run_check(root) == 1


def test_an_edit_keeps_the_cases_that_it_cannot_touch_and_undoing_it_finds_the_old_ones(root):
    write(root, both({}, "K = 2\n" + TIMES_K))
    assert failing(root) == []
    suite = open_suite(root)
    assert open_suite(root) is suite
    edit(root / "reference/g.py")
    assert (cached(root), failing(root)) == (["h.f"], ["g.f"])
    edit(root / "reference/g.py", "3", "2")
    assert cached(root) == ["g.f", "h.f"]


@pytest.mark.parametrize(
    ("draw", "kept"), [("'other'", ["h.f"]), ("choice('other')", ["h.f"]), ("'number'", None)]
)
def test_a_drawn_domain_is_a_dependency(root, draw, kept):
    other = '  other: {type: float, says: Small., draws: ["uniform(1, 2)"]}\n'
    inputs = f'    gives: 2 * x\n    inputs: {{small: {{set: {{x: "draw({draw})"}}}}}}\n'
    write(
        root,
        {"spec/d.yaml": DOMAINS + other, "spec/g.yaml": G + inputs, "spec/h.yaml": H + "    gives: 2 * x"},
    )
    assert failing(root) == []
    edit(root / "spec/d.yaml", "(1, 2)", "(1, 3)")
    assert cached(root) == (kept or ["g.f", "h.f"])


def test_an_old_compiled_file_is_not_believed(root):
    write(root, {"reference/g.py": "K = 2\n" + TIMES_K})
    py_compile.compile(root / "reference/g.py", invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    edit(root / "reference/g.py")
    assert failing(root) == ["g.f"]


@pytest.mark.parametrize(
    ("reference", "file"),
    [
        ("try:\n    from .local import K\nexcept ImportError:\n    K = 2", "local.py"),
        ("try:\n    K = len((HERE / 'k.txt').read_text())\nexcept OSError:\n    K = 2", "k.txt"),
        ("K = 2 + len(list(HERE.glob('*.txt')))", "k.txt"),
        ("K = 2 + (HERE / 'k.txt').exists()", "k.txt"),
        ("K = 2", "g/__init__.py"),
    ],
)
def test_a_file_that_appears_is_seen(root, reference, file):
    write(root, {"reference/g.py": f"{HERE}{reference}\n{TIMES_K}"})
    assert failing(root) == []
    write(root, {f"reference/{file}": "K = 3\n" + TIMES_K})
    assert failing(root) == ["g.f"]


def test_cases_are_not_kept_when_a_module_was_loaded_out_of_sight(root, capsys):
    write(root, SUITES["data of a module elsewhere"])
    sys.path.insert(0, str(root.parent / "lib"))
    importlib.import_module("game_k")
    assert (failing(root), cached(root)) == ([], [])
    assert "game_k.py first" in capsys.readouterr().err


def test_a_copy_of_a_suite_does_not_get_cases_made_from_the_data_beside_the_original(tmp_path):
    write(tmp_path / "a/suite", SUITES["read once, in a call"])
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    edit(tmp_path / "b/k.txt")
    assert [failing(tmp_path / name / "suite") for name in "ab"] == [[], ["g.f", "h.f"]]


def test_a_reference_may_use_another_suites(root, tmp_path):
    write(tmp_path / "other", {"reference/g.py": "K = 2\n" + TIMES_K})
    name = open_suite(tmp_path / "other").module("reference.g").__name__
    write(root, {"reference/g.py": f"from {name} import f"})
    assert (failing(root), cached(root)) == ([], ["g.f"])
    edit(tmp_path / "other/reference/g.py")
    assert failing(root) == ["g.f"]


@pytest.mark.parametrize("undone", [False, True])
def test_a_reference_edited_during_a_run_leaves_no_wrong_cases(root, undone):
    write(root, {"reference/g.py": "K = 2\n" + TIMES_K})
    suite = open_suite(root)
    operation = suite.spec.operation("g.f")
    edit(root / "reference/g.py")
    store.load(suite, operation, FEW)
    if undone:
        edit(root / "reference/g.py", "3", "2")
    assert failing(root) == ([] if undone else ["g.f"])


def test_data_that_changes_between_two_reads_leaves_no_cases(root):
    flip = "    (HERE / 'k').write_text(str(5 - (K := int((HERE / 'k').read_text()))))\n"
    write(root, {"reference/k": "2", "reference/g.py": f"{HERE}def f(x):\n{flip}    return 2 * x"})
    assert (failing(root), cached(root)) == ([], [])


def test_a_worker_refuses_a_spec_that_is_not_the_runs(root):
    write(root, SUITES["multiline"])
    sent = pickle.dumps(Suite(root))
    edit(root / "spec/g.yaml")
    with pytest.raises(mathspec.MathspecError, match="edited during the run"):
        pickle.loads(sent)


def test_the_catalogue_of_faults_follows_its_file(root):
    write(root, SUITES["multiline"])
    assert not load_catalogue(open_suite(root)).entries
    fault = "from mathspec.kit import Fault\nfaults = [Fault('2', 'g.*', 'it is wrong', abs)]"
    write(root, SUITES["multiline"] | {"conformance/faults.py": fault})
    assert [fault.name for fault in load_catalogue(open_suite(root)).entries] == ["2"]
    edit(root / "conformance/faults.py")
    assert [fault.name for fault in load_catalogue(open_suite(root)).entries] == ["3"]


def test_linked_folders_are_read_once_and_followed(root, tmp_path):
    write(root, {"reference/g.py": "K = 2\n" + TIMES_K, "known.yaml": "not: a spec"})
    write(
        tmp_path, {"one/h.yaml": H, "formulas/h.py": "K = 2\n" + TIMES_K, "others/h.py": "K = 3\n" + TIMES_K}
    )
    links = {"spec/more": "one", "reference/more": "formulas", "spec/up": "suite", "spec/more/loop": "one"}
    try:
        for link, target in (links | {"spec/again": "suite/spec", "spec/more/self": "one/self"}).items():
            (root / link).symlink_to(tmp_path / target, target_is_directory=True)
    except OSError:
        pytest.skip("symbolic links need a privilege here")
    assert (failing(root), cached(root)) == ([], ["g.f", "h.f"])
    (root / "reference/more").unlink()
    (root / "reference/more").symlink_to(tmp_path / "others", target_is_directory=True)
    assert failing(root) == ["h.f"]


def test_a_settled_file_is_known_by_its_stamp_until_it_is_edited(root, monkeypatch):
    write(root, {"k": "2"})
    first = digests.digest_of(path := str(root / "k"))
    assert path not in digests.stamps
    monkeypatch.setattr(digests, "_SETTLED_NANOSECONDS", -1)
    assert digests.digest_of(path) == digests.stamps[path][1] == first
    (root / "k").write_text("33")
    assert digests.digest_of(path) != first


def test_the_engines_digest_covers_all_the_code_that_runs_to_make_cases():
    suite, ran = open_suite(), set()
    operations = [suite.spec.operation(name) for name in ("moud.quat.slerp", "tecs.vec2.normalize")]
    suite.module("reference")
    sys.setprofile(lambda frame, event, arg: ran.add(frame.f_code))
    try:
        for operation in operations:
            store.generate_chunk(suite, operation.id, Selection("strict", seed=77), range(20))
    finally:
        sys.setprofile(None)
    engine = os.path.dirname(mathspec.__file__) + os.sep
    files = {
        code.co_filename for code in ran if code.co_filename.startswith(engine) and code.co_name[0] != "<"
    }
    names = {
        file.removeprefix(engine).replace(os.sep, "/") for file in files - {*cache.engine_files("cases")}
    }
    assert os.path.join(engine, "cases", "oracle.py") in files
    assert {name for name in names if not name.startswith("support/")} <= {"cases/store.py", "spec/suite.py"}
    assert cache.makes("cases", "cases/any/depth.py") and not cache.makes("cases", "cases/shrinking.py")


@pytest.mark.parametrize("seed", range(3))
def test_warm_and_cold_verdicts_are_equal_after_random_edits(root, tmp_path, monkeypatch, seed):
    """Each operation multiplies by some of the factors, each of which is 1 or 2 and lives in a file of its own."""
    dice = random.Random(seed)
    sources = {
        "spec/gain.yaml": "mathspec: 1\nfunctions:\n  größe: {says: A factor., params: [a], gives: K * a}",
        "reference/shared.py": f"{HERE}A = K\nB = int((HERE / '../spec/b.txt').read_text())",
        "spec/b.txt": "K",
        "constants.py": "C = K",
        "d.txt": "K",
        "reference/g.py": "from .shared import A, B\ndef f(x): return K * A * B * x",
        "reference/h.py": f"{HERE}from .shared import A\nfrom ..constants import C\n"
        "def f(x): return K * A * C * int((HERE / '../d.txt').read_text()) * x",
    }
    others = {
        "spec/h.yaml": H,
        "spec/i.yaml": f"{OPERATION.replace('PREFIX', 'i')}    gives: |\n      (0 +\n      größe(via(x)))\n"
        "functions:\n  via: {says: As g., reference: g.f}",
    }
    factors, verdicts = dict.fromkeys(sources, 1), set()
    for step in range(8):
        edited = dice.choice(list(sources))
        factors[edited] = 3 - factors[edited]
        files = others | {name: text.replace("K", str(factors[name])) for name, text in sources.items()}
        for folder in (root, cold := tmp_path / f"cold{step}"):
            write(folder, files)
        warm = failing(root, factor := dice.choice((2, 4)))
        with monkeypatch.context() as patch:
            patch.setenv("MATHSPEC_CACHE", str(cold / "cache"))
            assert warm == failing(cold, factor), factors
        verdicts.add(tuple(warm))
    assert len(verdicts) > 1


def test_a_port_is_not_run_from_an_old_compiled_file(root):
    write(root, SUITES["multiline"] | {"port.py": "operations = {'g.f': lambda x: 2 * x}"})
    py_compile.compile(root / "port.py", invalidation_mode=py_compile.PycInvalidationMode.TIMESTAMP)
    edit(root / "port.py")
    assert run_check(root) == 1
