"""`mathspec docs --suite`, on a small suite of someone else's."""

import pytest
from site_support import HOSTILE, broken_links, files_in, page, small_suite, text_of

pytest.importorskip("furo")
pytestmark = pytest.mark.filterwarnings("ignore:::myst_parser")


@pytest.fixture
def suite(tmp_path):
    return small_suite(tmp_path / "my suite")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    from mathspec.output.site.builder import build_site
    from mathspec.spec.suite import open_suite

    folder = tmp_path_factory.mktemp("small")
    build_site(open_suite(small_suite(folder / "easing")), folder / "site")
    return folder / "site"


def entry(site, name, operation):
    return page(site, name).find(id=operation).parent


def test_a_suite_without_docs_gets_its_reference_and_not_our_manual(site):
    assert sorted(name for name in files_in(site) if name.endswith(".html")) == [
        "index.html",
        "reference/definitions.html",
        "reference/errata.html",
        "reference/index-2.html",
        "reference/index.html",
        "reference/sizes.html",
        "reference/sizes/double.html",
        "reference/sizes/single.html",
        "search.html",
    ]
    assert text_of(page(site, "index.html").h1) == "easing"
    assert broken_links(site) == []


def test_examples_are_computed_in_each_members_precision(site):
    double = text_of(entry(site, "reference/sizes/double.html", "my.double.third"))
    single = text_of(entry(site, "reference/sizes/single.html", "my.single.third"))
    assert (
        "third(1) gives 0.3333333333333333 core: ±2.8e-16 · strict: ±1.7e-16 · stated as 0.333 to within 0.001"
        in double
    )
    assert "third(1) gives 0.33333334 " in single
    assert "third(-1) raises invalid_argument" in double
    assert "third(0) has no promised answer" in double
    assert "Also for single" in double


def test_the_tolerance_is_given_at_each_level(site):
    text = text_of(entry(site, "reference/sizes/double.html", "my.double.third"))
    assert "core Within 4 * u * 2 * result of the exact answer." in text
    assert "strict Within 4 * u * result of the exact answer. One division." in text


def test_rules_have_a_basis_a_source_and_a_target_and_link_to_what_they_use(site):
    rule = page(site, "reference/sizes/double.html").find(id="my.double.third--negative")
    assert text_of(rule) == (
        "negative documented policy § Thirds invalid_argument: A negative size is refused."
    )
    assert not rule.find_parent("details")
    conditions = rule.find_parent("dl").select_one('details li:has([href$="--negative"])')
    assert text_of(conditions) == "negative When is_below(x, 0), the call raises invalid_argument."
    assert [link["href"] for link in conditions.find_all("a")] == [
        "#my.double.third--negative",
        "../definitions.html#function-is_below",
    ]


def test_a_draft_shows_its_stated_examples_and_what_is_left_to_decide(site):
    text = text_of(entry(site, "reference/index-2.html", "my.ease"))
    assert "ease(0.5) gives 0.25 as stated" in text
    assert "To decide Is t clamped?" in text


def test_notes_and_errata_are_shown_with_their_reasons(site):
    assert "fast untestable It is fast. No answer shows that." in text_of(page(site, "reference/sizes.html"))
    assert text_of(page(site, "reference/errata.html").find(id="erratum-halves")) == (
        "halves The original halves. Call: third(6) The original: 3 Right: 2 In: my.double.third, my.single.third"
    )


def test_text_from_a_spec_stays_text(site):
    hostile = page(site, "reference/index-2.html").article
    assert text_of(hostile.h1) == HOSTILE
    assert text_of(hostile.select_one(".ms-summary")) == f"{HOSTILE} with code"
    assert text_of(hostile.select_one(".ms-summary code")) == "code"
    assert text_of(hostile.pre) == HOSTILE
    for name in files_in(site):
        if name.endswith(".html"):
            assert "<script>alert" not in (site / name).read_text("utf-8"), name


def test_own_pages_join_the_reference_and_may_include_the_suites_files(cli, suite, tmp_path):
    (suite / "docs").mkdir()
    (suite / "docs/index.md").write_text("# Easing\n\nSee {mathspec:op}`my.ease`, where $t^2$.\n")
    (suite / "docs/more.rst").write_text("More\n====\n\n.. literalinclude:: ../spec/sizes.yaml\n")
    before = files_in(suite)
    assert cli("docs", "--suite", suite, "--out", tmp_path / "site").exit_code == 0
    front = page(tmp_path / "site", "index.html").article
    links = {link["href"] for link in front.find_all("a")}
    assert {"reference/index-2.html#my.ease", "more.html", "reference/index.html"} <= links
    assert front.math.msup.get_text() == "t2"
    assert "One division." in text_of(page(tmp_path / "site", "more.html"))
    assert files_in(suite) == before


FIGURE = 'from mathspec.site import figure\n@figure("{}", alt="x")\ndef f(canvas, reference):\n    {}\n'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "docs/index.md",
            "# A\n\n{mathspec:op}`my.nothing`\n",
            "index.md:3: mathspec:op reference target not found",
        ),
        ("docs/index.md", "# A\n\n```{mathspec:operation} my.eas\n```\n", "did you mean `my.ease`?"),
        ("docs/reference/index.md", "# A\n", "index.md: the reference has a page of this name"),
        ("docs/figures/a.py", FIGURE.format("my.eas", "pass"), "a.py:2: unknown operation `my.eas`"),
        ("docs/figures/a.py", FIGURE.format("my.ease", "1 / 0"), "a.py:4: ZeroDivisionError"),
        (
            "docs/figures/a.py",
            FIGURE.format("my.ease", "reference('my.double.third', -1)"),
            "has no value to draw",
        ),
        (
            "spec/bad.yaml",
            "mathspec: 1\nprefix: b\noperations:\n  f: {draft: true, summary: F., returns: float, math: '\\frc a'}\n",
            "bad.yaml:4: b.f: `math` cannot be typeset: the command \\frc is unknown",
        ),
    ],
)
def test_a_fault_fails_the_build_with_its_place_and_leaves_the_old_site(
    cli, suite, site, name, content, message
):
    (suite / name).parent.mkdir(parents=True, exist_ok=True)
    (suite / name).write_text(content)
    before = files_in(site)
    result = cli("docs", "--suite", suite, "--out", site)
    assert result.exit_code == 2
    assert message in result.stderr
    assert files_in(site) == before


def test_someone_elses_front_page_is_refused(cli, suite, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    result = cli("docs", "--suite", suite, "--out", tmp_path)
    assert result.exit_code == 2
    assert "index.html: was not written by mathspec" in result.stderr
    assert (tmp_path / "index.html").read_text() == "mine"


NAMED = """\
mathspec: 1
site: Paint maths
prefix: paint
about: |
  First <b>.

  Second.
usage: mix(a, b)
library_types:
  Colour<3>: {type: vec3, about: Red comes first., constructors: [{signature: Colour(), says: Black.}]}
operations:
  dim:
    summary: Half as bright.
    usage: dim(red)
    params: {c: vector3}
    returns: vec3
    gives: c / 2
  double: {summary: Twice., params: {c: vector3}, returns: vec3, gives: c * 2, illustrations: [[[7, 0, 1]]]}
"""


def test_a_spec_names_its_site_and_its_types_and_carries_prose_and_usage(cli, tmp_path):
    (tmp_path / "spec").mkdir()
    (tmp_path / "spec/paint.yaml").write_text(NAMED)
    assert cli("docs", "--suite", tmp_path, "--out", tmp_path / "site").exit_code == 0
    assert text_of(page(tmp_path / "site", "index.html").h1) == "Paint maths"
    article = page(tmp_path / "site", "reference/paint.html").article
    assert {"First <b>.", "Second.", "Black.", "c: Colour<3>"} <= set(map(text_of, article("p")))
    assert list(map(text_of, article("pre"))) == ["mix(a, b)", "dim(red)"]
    assert "dim([3, 4, 2]) gives [1.5, 2, 1]" in text_of(article)
    assert "double([7, 0, 1]) gives [14, 0, 2]" in text_of(article)
    assert broken_links(tmp_path / "site") == []


def test_a_site_has_one_name(cli, suite, tmp_path):
    for name in "ab":
        (suite / f"spec/{name}.yaml").write_text(f"mathspec: 1\nsite: {name}\n")
    result = cli("docs", "--suite", suite, "--out", tmp_path / "site")
    assert result.exit_code == 2
    assert "b.yaml:2: the site is already named at" in result.stderr
