import re

import pytest

SPEC = """\
mathspec: 1
prefix: geo
domains:
  number: {type: float, says: Any., draws: ["uniform(0, 1)"]}
  pair: {type: [float, float], says: Any., draws: ["direction(2)"]}
templates:
  plain: {summary: It., returns: float, tolerance: {roundings: 4, of: abs(result), why: Few steps.}}
notes:
  logging: {says: It can log., names: [setLogger], out_of_scope: No maths.}
operations:
  Vec.size: {like: plain, signature: "float Vec::size() const", params: {v: pair}, gives: length(v)}
  Vec.dot: {like: plain, signature: "float Vec::dot(const Vec& b) const", params: {a: pair, b: pair}, gives: sum(a * b)}
  Vec.flip: {like: plain, signature: "Vec Vec::flip() const", params: {v: pair}, returns: [float, float], gives: -v}
  Vec.add: {like: plain, signature: "a + b", params: {a: pair, b: pair}, returns: [float, float], gives: a + b}
  num.half: {like: plain, signature: "function geo.num.half(x: number): number", params: {x: number}, gives: x / 2}
  num.both:
    like: plain
    signature: "function geo.num.both(x: number): number, number"
    params: {x: number}
    returns: [float, float]
    gives: "[x, -x]"
  TAU_RADIANS: {like: plain, gives: 2 * pi}
"""
LUA = """\
Vectors
A Vec is two numbers. Ask world:find(name) for an entity, then read its position.

local v = Vec(3, 4)
v:size()             -- 5
v + w  v:dot(w)  w:flip()  w:size()
Vec(1, 1):size()     -- 1.414
  • size is how long it is.

num.half(math.pi)    -- about 1.6
num.half(9)          -- 4.5
local a, b = num.both(2)  -- 2, -2
setLogger(print)

TAU_RADIANS\tnumber\ta whole turn
"""
CPP = """\
Use these from any thread; none of them allocates.

Vec v(3.0f, 4.0f);
v.size();   // 5

float dot(const Vec& b) const;
Vec flip() const;  // a copy
float size() const;

The functions half() and both() are for plain numbers.

TAU_RADIANS\tfloat
"""
MARKDOWN = """\
# geo.num
```teal
world:spawn(geo.num.half(other.thing(1)))
```
## geo.num.half
```teal
function geo.num.half(
    x: number
): number
```
```teal
assert(geo.num.half(3) == 1.5)
```
## geo.num.both
```teal
function geo.num.both(x: number): number, number
```
```teal
local _, y = geo.num.both(2)
assert(math.abs(y + 2) < 0.001)
```
"""


@pytest.fixture
def audit(cli, tmp_path):
    (tmp_path / "spec").mkdir()
    (tmp_path / "spec" / "geo.yaml").write_text(SPEC)
    other = "mathspec: 1\nprefix: other\noperations:\n  size: {draft: true, summary: It., returns: float}\n"
    (tmp_path / "spec" / "another.yaml").write_text(other)

    def run(text, *more):
        (tmp_path / "manual.txt").write_text(text, encoding="utf-8")
        selected = ("--op", "geo.num.*") if text.startswith("# geo.num") else ()
        return cli("audit", tmp_path / "manual.txt", "--suite", tmp_path, *selected, *more)

    return run


def findings(result):
    return re.findall(r"[^/\\\n]+:\d+: (?:uncovered|dropped|changed|contradicted): .*", result.output)


@pytest.mark.parametrize(
    ("manual", "examples"), [(LUA, "5 examples"), (CPP, "1 example"), (MARKDOWN, "2 examples")]
)
def test_a_manual_that_matches(audit, manual, examples):
    result = audit(manual)
    assert result.exit_code == 0, result.output
    assert re.fullmatch(rf"Found nothing. Held against geo: .*, {examples}.\n", result.output)


@pytest.mark.parametrize(
    ("manual", "old", "new", "told"),
    [
        (
            LUA,
            "v:dot",
            "v:dots",
            [":6: uncovered: the spec has no `v:dots`; is it a new name for `dot`?", ":12: dropped"],
        ),
        (LUA, "v + w", "v:half()", [":6: uncovered: the spec has no `v:half`"]),
        (LUA, "v + w", "w:half()", [":6: uncovered: the spec has no `w:half`"]),
        (LUA, "v + w", "color.size(c)", [":6: uncovered: the spec has no `color.size`"]),
        (LUA, "v + w", "v.end", [":6: uncovered: the spec has no `v.end`"]),
        (LUA, "setLogger", "setSeed", [":13: uncovered: the spec has no `setSeed`"]),
        (LUA, "a whole turn", "a turn\nHALF_TURN\tnumber", [":16: uncovered: the spec has no `HALF_TURN`"]),
        (LUA, "  w:flip()", "", [":13: dropped: the manual has no `flip`, for geo.Vec.flip"]),
        (LUA, "v:dot(w)", "v:dot(w, 2)", [":6: changed: the manual gives `v:dot` 2 arguments"]),
        (LUA, "(math.pi)", "()", [":10: changed: the manual gives `num.half` 0 arguments"]),
        (
            LUA,
            "-- 4.5",
            "-- 4.6",
            [":11: contradicted: the example says that num.half(9) gives 4.6, but the reference gives 4.5"],
        ),
        (LUA, "-- 5", "-- 7", [":5: contradicted"]),
        (LUA, "1.414", "1.416", [":7: contradicted"]),
        (LUA, "2, -2", "2, 2", [":12: contradicted"]),
        (CPP, "// 5", "// 25", [":4: contradicted"]),
        (CPP, "v.size();", "v.size(); v.norm<int>();\n", [":4: uncovered: the spec has no `v.norm`"]),
        (CPP, "float size", "float half() const;\nfloat size", [":8: uncovered: the spec has no `half`"]),
        (CPP, "float size", "Box b(1, 2);\nfloat size", [":8: uncovered: the spec has no `Box`"]),
        (CPP, "float dot", "double dot", [":6: changed: the manual has `double dot(const Vec& b) const`"]),
        (CPP, " and both()", "", [":16: dropped: the manual has no `both`"]),
        (MARKDOWN, "half", "halve", [":7: uncovered: the spec has no `geo.num.halve`", ":15: dropped"]),
        (MARKDOWN, "half(3) == 1.5", "half(3) == 1.5000000000000002", [":12: contradicted"]),
        (MARKDOWN, "y + 2)", "y + 2.01)", [":19: contradicted"]),
        (MARKDOWN, "half(3) == 1.5", "half(3) == 'x'", [":12: contradicted"]),
        (MARKDOWN, "    x: number", "    x: integer", [":7: changed"]),
        (MARKDOWN, "): number, number", "): number", [":16: changed"]),
        (MARKDOWN, "spawn(geo.num.half", "spawn(geo.num.third", [":3: uncovered"]),
        (MARKDOWN, "## geo.num.both\n", "## geo.num.ZERO\n## geo.num.both\n", [":14: uncovered"]),
    ],
    ids=lambda value: value[:12].replace("\n", " ") if isinstance(value, str) else "",
)
def test_a_planted_change_is_found(audit, manual, old, new, told):
    assert old in manual
    result = audit(manual.replace(old, new))
    assert result.exit_code == 1 and len(findings(result)) == len(told), result.output
    assert all(part in line for part, line in zip(told, findings(result), strict=True)), result.output


def test_op_narrows_the_findings(audit):
    changed = LUA.replace("v:dot", "v:dots").replace("-- 4.5", "-- 4")
    assert [len(findings(audit(changed, "--op", glob))) for glob in ("geo.*", "geo.Vec.*", "geo.num.*")] == [
        3,
        2,
        1,
    ]


def test_op_narrows_what_is_uncovered(audit):
    more = LUA.replace("v + w", "v:spin()  num.third(x)  setSeed(1)")
    for glob, names in {
        "geo.*": ["v:spin", "num.third", "setSeed"],
        "geo.Vec.*": ["v:spin"],
        "geo.num.*": ["num.third"],
        "geo.num.half": [],
    }.items():
        assert re.findall(r"uncovered: the spec has no `(.*?)`", audit(more, "--op", glob).output) == names


@pytest.mark.parametrize(
    "example",
    [
        "num.half(300) -- Returns {}",
        "num.half(300)\n-- Returns {}.",
        "num.half(300); // => {}",
        "num.half(300)  # {} (exactly)",
        "num.half(300) /* {} */",
        "const x = num.half(300); // x is {}",
        "console.log(num.half(300)); // prints {}",
        "num.half(300) => {}",
        ">>> num.half(300)\n{}",
        "assert num.half(300) == {}",
        "assert.strictEqual(num.half(300), {});",
        "expect(num.half(300)).toBe({});",
        "For one, `num.half(300)` returns `{}`.",
    ],
)
@pytest.mark.parametrize("manual", [LUA + "\n{}\n", MARKDOWN + "\n```\n{}\n```\n"], ids=["free", "markdown"])
def test_an_example_in_any_usual_form_is_judged(audit, manual, example):
    manual = manual.replace("```\n{}\n```", "{}") if "`" in example else manual
    right, wrong = (audit(manual.format(example.format(answer))) for answer in (150, 151))
    assert right.output.startswith("Found nothing.") and "Found 1 contradicted." in wrong.output, wrong.output


@pytest.mark.parametrize(
    "example",
    [
        "num.half(300) -- Returns 150 or so",
        "num.half(300) -- the answer is 150",
        "num.half(y) -- 150",
        "local x = num.half(y) -- 150",
        "EXPECT_NEAR(num.half(300), 150, 1);",
    ],
)
def test_an_example_that_cannot_be_judged_is_listed(audit, example):
    assert ":16: not read: " in audit(LUA + example).output


@pytest.mark.parametrize("text", ["", "Only prose stands here.", "shader.compile(source)"])
def test_a_manual_about_something_else_is_bad_input(audit, text):
    result = audit(text)
    assert result.exit_code == 2 and "its code names none of the operations" in result.stderr


@pytest.mark.parametrize(
    ("file", "library", "name", "example"),
    [
        ("tecs-vec2.md", "tecs", "moveTowards", ("== 23", "== 24")),
        ("moud-math.txt", "moud", "clampMagnitude", ("-- 50", "-- 5")),
        ("fx2d-math.txt", "fx2d", "perpCW", ("v.perp();  ", "v.perp(); // (2, -1)\n")),
        ("fx2d-math.txt", "fx2d", "calc_inertia", ("v.cross(u);  ", "v.cross(v); // 1\n")),
    ],
)
def test_the_three_manuals(cli, shared, tmp_path, file, library, name, example):
    text = (shared / "manuals" / file).read_text(encoding="utf-8")

    def audited(changed):
        (tmp_path / file).write_text(changed, encoding="utf-8")
        return cli("audit", tmp_path / file).output

    assert audited(text).startswith(f"Found nothing. Held against {library}:")
    assert "Found 1 uncovered, 1 dropped." in audited(text.replace(name, f"{name}2"))
    assert "Found 1 contradicted." in audited(text.replace(*example))


@pytest.mark.parametrize("unit", ["a(", "a b(", '"\\', "float f(int a);g();"])
def test_code_that_never_closes_is_read_in_one_pass(audit, unit):
    assert audit(f"{MARKDOWN}```\n{unit * (60_000 // len(unit))}\n```").exit_code == 0


@pytest.mark.parametrize(
    ("text", "limit"),
    [("a" * 1_000_001, "1,000,000 characters"), ("```\n" + "function f()\n" * 2001, "2,000 functions")],
    ids=["characters", "functions"],
)
def test_a_manual_past_a_limit_is_refused(audit, text, limit):
    result = audit(text)
    assert result.exit_code == 2 and f"at most {limit}" in result.stderr
