"""A suite that uses the bundled definitions, and operations that are like bundled ones."""

from pathlib import Path

import numpy as np
import pytest

import mathspec
from mathspec import MathspecError
from mathspec.authoring.scaffold.suite import write_suite
from mathspec.cases import oracle_for
from mathspec.cases.case import Selection
from mathspec.cases.generator import generate
from mathspec.judging.diagnosis import catalogue
from mathspec.spec import suite as suites
from mathspec.spec.suite import Suite, open_suite

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "building"

BUNDLED = {
    "spec/base/library.yaml": "mathspec: 1\nlibrary: {optional: true, aliasing: true}",
    "spec/base/vectors.yaml": """
mathspec: 1
prefix: base.vec2
types: {pair: [float, float], disc: {fields: {middle: pair, reach: float}}}
functions:
  largest_part: {says: Nine., gives: 9}
  stretched: {says: By the gain., reference: base.vectors.stretch}
domains:
  part: {type: float, says: Small., draws: ['uniform(-1, 1) * largest_part()']}
  speck: {type: float, says: Tiny., draws: [tiny()]}
  pair: {type: pair, says: Any., draws: ["[draw('part'), draw(choice('part', 'speck'))]"]}
  disc: {type: disc, says: Any., draws: ["{'middle': draw('pair'), 'reach': 1}"]}
templates:
  of_a_pair: {params: {v: pair}, returns: pair}
  base.vec2.shrink: {summary: Shrunk.}
operations:
  stretch:
    like: of_a_pair
    summary: Stretched.
    names: [grow]
    rules:
      zero: {says: Zero is left open., basis: open, when: is_zero(v)}
    properties:
      undone:
        says: Shrinking undoes it.
        steps: {there: self(v), back: shrink(there)}
        holds: [{what: the vector, value: back, equals: v, tolerance: auto}]
    examples: [{args: [[1, 2]], result: [2, 4]}, {args: [[0, 0]], open: true}]
  shrink: {like: [of_a_pair, base.vec2.shrink], gives: v / 2}
""",
    "reference/base/gain.py": "GAIN = 2\n",
    "reference/base/vectors.py": "from .gain import GAIN\ndef stretch(v): return v * GAIN\n",
}
LIKE = "mathspec: 1\nprefix: my\noperations:\n  grow:\n    like: base.vec2.stretch\n"


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    root = write(tmp_path / "bundled", BUNDLED)
    monkeypatch.setattr(suites, "bundled_root", lambda: root)
    return root


@pytest.fixture
def own(tmp_path, bundled):
    return lambda text, **more: write(tmp_path / "own", {"spec/my.yaml": text, **more})


def answer(root, *args, op="my.grow"):
    return mathspec.evaluate(op, args, suite=root).answers[0].result


def calls_made(root, op="my.grow"):
    calls = []
    mathspec.check({op: lambda *args: calls.append(args)}, suite=root, count=30)
    return calls


def test_types_domains_functions_and_templates_need_no_copy(own):
    root = own("""
mathspec: 1
prefix: my
functions: {middle_of: {says: The middle., params: [d], gives: d.middle}}
operations:
  grow: {like: of_a_pair, summary: More., gives: stretched(v) * largest_part()}
  middle: {summary: The middle., params: {d: disc}, returns: pair, gives: middle_of(d)}
""")
    assert answer(root, [1, 2]) == [18, 36]
    assert answer(root, {"middle": [1, 2], "reach": 3}, op="my.middle") == [1, 2]


def test_own_names_win_but_do_not_change_what_bundled_definitions_mean(own):
    root = own(f"""{LIKE}  own: {{summary: Own., params: {{x: part, v: pair}}, returns: float, gives: largest_part()}}
types: {{pair: [float, float, float]}}
functions: {{largest_part: {{says: Large., gives: 1000}}}}
domains:
  part: {{type: float, says: Large., draws: ['uniform(100, 200)']}}
  pair: {{type: pair, says: Any., draws: ['[1, 2, 3]']}}
""")
    assert answer(root, 150, [1, 2, 3], op="my.own") == 1000
    assert calls_made(root, "my.own")[0][0] >= 100
    drawn = [v for (v,) in calls_made(root)[:5]]
    assert all(len(v) == 2 and max(map(abs, v)) <= 9 for v in drawn)


def test_a_suite_with_no_foreign_name_never_reads_the_bundled_one(own, bundled):
    write(bundled, {"spec/base/vectors.yaml": "not: [yaml"})
    root = own("""
mathspec: 1
prefix: my
types: {point: {fields: {across: float}}}
domains: {point: {type: point, says: Any., draws: ["{'across': uniform(1, 2)}"]}}
operations:
  grow: {summary: More., params: {p: point}, returns: angle, gives: 2 * abs(p.across) if not (false) else 0}
""")
    assert answer(root, {"across": 1}) == 2


@pytest.mark.parametrize(
    "files",
    [
        {"spec/my.yaml": LIKE},
        {"spec/my.yaml": f"{LIKE}    reference: bundled.base.vectors.stretch"},
        {
            "spec/my.yaml": f"{LIKE}    reference: grow",
            "reference/my.py": "from ..bundled.base.vectors import stretch as grow\n",
        },
    ],
)
def test_cached_cases_follow_an_edit_to_the_bundled_reference(own, bundled, files):
    root, port = write(own(""), files), {"my.grow": lambda v: [2 * x for x in v]}
    assert mathspec.check(port, suite=root, count=5).conforms
    write(bundled, {"reference/base/gain.py": "GAIN = 3\n"})
    assert not mathspec.check(port, suite=root, count=5).conforms


def test_the_cached_spec_follows_an_edit_to_the_bundled_one(own, bundled):
    root = own(LIKE.replace("stretch", "shrink"))
    assert answer(root, [4, 8]) == [2, 4]
    write(bundled, {"spec/base/vectors.yaml": BUNDLED["spec/base/vectors.yaml"].replace("v / 2", "v / 4")})
    assert Suite(root).spec.operation("my.grow").gives.source == "v / 4"
    assert answer(root, [4, 8]) == [1, 2]


def test_what_an_operation_inherits(own):
    alone = open_suite(own(LIKE)).spec.operation("my.grow")
    assert (alone.summary, alone.aliasing, alone.names, alone.properties) == ("Stretched.", True, (), {})
    assert alone.examples[0].answer == {"result": [2, 4]}
    both = open_suite(own(f"{LIKE}  less: {{like: base.vec2.shrink}}")).spec.operation("my.grow")
    assert both.properties["undone"].operations == {"my.grow", "my.less"}


@pytest.mark.parametrize("name", ["zero: {", "still: {when: is_zero(v), "])
def test_an_own_rule_decides_what_the_bundled_one_leaves_open(cli, own, name):
    rule = f"    rules:\n      {name}says: Zero gives x., basis: documented, exactly: '[1, 0]'}}\n"
    root = own(f"{LIKE}{rule}  less: {{like: base.vec2.shrink}}")
    assert answer(root, [0, 0]) == [1, 0]
    assert open_suite(root).spec.operation("my.grow").properties == {}
    assert mathspec.check(
        {"my.grow": lambda v: [2 * x for x in v] if any(v) else [1, 0]}, suite=root
    ).conforms
    report = mathspec.check({"my.grow": lambda v: [2 * x for x in v]}, suite=root)
    assert list(report.operations["my.grow"].failed_by_rule) == [name.partition(":")[0]]
    valid = cli(
        "validate", "--suite", root, "--op", "my.grow", "--level", "core", "--precision", "f64", "--jobs", 1
    )
    assert "Problems: 0, warnings: 0" in valid.output


@pytest.mark.parametrize(
    ("wrong", "hint"),
    [("base.vec2.strech", "base.vec2.stretch"), ("of_a_par", "of_a_pair")],
)
def test_a_misspelt_bundled_name_gets_a_hint(own, wrong, hint):
    with pytest.raises(MathspecError, match=rf"my\.yaml:5: .*did you mean `{hint}`"):
        open_suite(own(LIKE.replace("base.vec2.stretch", wrong))).spec.select()


@pytest.mark.long
def test_every_bundled_operation_can_be_restated_beside_names_that_clash(tmp_path):
    write_suite(tmp_path)
    originals = open_suite().spec.select()
    lines = [f"  op{n}: {{like: {op.id}, precision: {op.precision}}}" for n, op in enumerate(originals)]
    write(tmp_path, {"spec/all.yaml": "\n".join(["mathspec: 1", "prefix: my", "operations:", *lines])})
    suites_and_ids = [
        (open_suite(), [op.id for op in originals]),
        (open_suite(tmp_path), [f"my.op{n}" for n in range(len(originals))]),
    ]
    for n, original in enumerate(originals):
        theirs, ours = (
            oracle_for(suite, ids[n], "core", original.precision) for suite, ids in suites_and_ids
        )
        args = generate(
            suites_and_ids[1][0], f"my.op{n}", Selection("core", original.precision), range(20, 21)
        ).args.row(0)
        assert theirs.case(args) == ours.case(args), original.id


def test_the_bundled_faults_name_the_cause(own, bundled, monkeypatch):
    monkeypatch.setattr(catalogue, "bundled_root", lambda: bundled)
    fault = "Fault('shear', 'base.vec2.str*', 'it sheared', lambda right, v: [v[0] + v[1], v[1] * v[0]])"
    write(bundled, {"conformance/faults.py": f"from mathspec.kit import Fault\nfaults = [{fault}]"})
    report = mathspec.check({"my.grow": lambda v: [v[0] + v[1], v[1] * v[0]]}, suite=own(LIKE), count=40)
    assert report.operations["my.grow"].diagnosis.cause == "shear"


@pytest.mark.parametrize(
    ("returns", "says"), [("{nullable: pair}", "Valid."), ("pair", "only a `nullable` type")]
)
def test_an_edge_case_may_give_nil(own, cli, returns, says):
    rule = "{says: Nothing., basis: documented, when: v.x > 8, exactly: nil}"
    suite = own(f"{LIKE}    returns: {returns}\n    rules:\n      too-far: {rule}\n")
    assert (
        says in cli("validate", "--suite", suite, "--level", "core", "--precision", "f64", "--jobs", 1).output
    )


@pytest.mark.parametrize("short_way", [True, pytest.param(False, marks=pytest.mark.long)])
def test_five_lines_are_a_suite(tmp_path, short_way):
    def slerp(a, b, t):
        if short_way and np.dot(a, b) < 0:
            b = np.negative(b)
        arc = 2 * np.arctan2(np.linalg.norm(np.subtract(a, b)), np.linalg.norm(np.add(a, b)))
        weights = np.array([1 - t, t])
        return weights * np.sinc(weights * arc / np.pi) / np.sinc(arc / np.pi) @ [a, b]

    text = (EXAMPLE / "slerp.yaml").read_text()
    report = mathspec.check(
        {"mylib.slerp": slerp}, suite=write(tmp_path, {"spec/slerp.yaml": text}), count=60
    )
    assert len(text.splitlines()) == 5 and report.conforms == short_way


@pytest.mark.long
@pytest.mark.parametrize(
    ("right", "wrong", "operation"),
    [
        ("", "", None),
        ("return None", "return m", "invert"),
        ("(x * z + y * w)", "(x * z - y * w)", "toEuler"),
        (" and t >= 0", "", "rayTriangle"),
    ],
)
def test_the_port_on_the_page_passes_until_it_is_broken(tmp_path, right, wrong, operation):
    (port := tmp_path / "port.py").write_text((EXAMPLE / "port.py").read_text().replace(right, wrong))
    report = mathspec.check(port, suite=EXAMPLE, count=100)
    assert [result.id for result in report.with_status("fail")] == [f"mylib.{operation}"] * bool(operation)
    assert not report.missing and "tolerance" not in (EXAMPLE / "spec" / "mylib.yaml").read_text()


@pytest.mark.long
def test_the_suite_on_the_page_is_valid_and_its_port_passes(cli):
    assert "Valid. Problems: 0, warnings: 0." in cli("validate", "--suite", EXAMPLE).output
    assert mathspec.check(EXAMPLE / "port.py", suite=EXAMPLE, require_all=True).conforms


@pytest.mark.long
def test_the_inverse_on_the_page_passes_in_f32_too(tmp_path):
    rounded = 'import numpy\nprecision = "f32"\ndef invert(m):\n    m = numpy.array(m, numpy.float32)'
    (port := tmp_path / "port.py").write_text(
        (EXAMPLE / "port.py").read_text().replace("def invert(m):", rounded)
    )
    assert mathspec.check(port, suite=EXAMPLE, ops="mylib.invert").conforms
