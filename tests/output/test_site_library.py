"""A discovered library's own reference, as a reader sees it in a browser."""

import pytest
from browser import browser, visit  # noqa: F401
from click.testing import CliRunner

from mathspec.cli import main

LIBRARY = '''
import math, os, time

class Vec3:
    def __init__(self, x, y, z):
        self.x, self.y, self.z = x, y, z

    def normalized(self):
        """Of length one. <script>document.title = "taken"</script> :ref:`nowhere` *plain*"""
        size = math.hypot(self.x, self.y, self.z)
        return Vec3(self.x / size, self.y / size, self.z / size)

    def __sub__(self, other):
        return Vec3(self.x - other.x, self.y - other.y, self.z + other.z)

    def describe(self):
        """In words."""

def inverse_lerp(low, high, value):
    while low == high:
        time.sleep(1)
    return (value - low) / (high - low)

def invert(m):
    determinant = m[0] * m[3] - m[1] * m[2]
    return [x / determinant for x in (m[3], -m[1], -m[2], m[0])] if determinant else os._exit(1)
'''
BINDINGS = """
mathspec: 1
library: {language: python, targets: ["./tiny.py"]}
precision: f64
spelling: {matrices: by columns}
types: {vec3: Vec3, mat2: "list[4]"}
functions:
  Vec3.normalized: std.vec3.normalize(v)
  Vec3.__sub__: std.vec3.subtract(a, b)
  Vec3.describe: unmatched
  inverse_lerp: std.number.inverse_lerp(a, b, value)
  invert: std.mat2.inverse(m)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    pytest.importorskip("sphinx")
    folder = tmp_path_factory.mktemp("library")
    (folder / "tiny.py").write_text(LIBRARY)
    (folder / "bindings.yaml").write_text(BINDINGS)
    (folder / "mathspec.toml").write_text('mathspec = 1\nbindings = "bindings.yaml"\n')
    words = [
        "docs",
        "--config",
        folder / "mathspec.toml",
        "--out",
        folder / "site",
        "--count",
        40,
        "--jobs",
        1,
    ]
    result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / "site"


def entry(page, name):
    return page.locator("dl.ms-entry", has=page.locator(f'[id="bound-{name}"]'))


@pytest.mark.long
def test_an_entry_says_what_the_function_really_does(site, visit):  # noqa: F811
    page = visit(site / "reference/vec3.html")
    normalized = entry(page, "Vec3.normalized")
    assert normalized.locator("math").count()
    text = normalized.inner_text()
    for expected in (
        "<script>",
        ":ref:",
        "*plain*",
        "Vec3(3, 4, 12).normalized()",
        "Vec3(0.2307",
        "at worst",
    ):
        assert expected in text
    assert "Vec3(0, 0, 0).normalized()" in text
    assert "raises ZeroDivisionError" in text
    assert page.title().startswith("Vec3")
    assert "Wrong on ordinary calls" in entry(page, "Vec3.__sub__").inner_text()
    assert "In words." in entry(page, "Vec3.describe").inner_text()

    page = visit(site / "reference/tiny.html")
    assert "It crashes." in entry(page, "invert").inner_text()
    assert "the columns of the matrix" in entry(page, "invert").inner_text()
    assert "does not return within" in entry(page, "inverse_lerp").inner_text()
    assert not [path for path in site.rglob("*.html") if str(site.parent) in path.read_text("utf-8")]


@pytest.mark.long
def test_bugs_and_search_lead_to_the_function(site, visit):  # noqa: F811
    page = visit(site / "index.html")
    assert page.locator("#bugs-found a.reference").all_inner_texts() == ["Vec3.__sub__"]
    page.locator("#bugs-found a.reference").click()
    page.wait_for_url("**/vec3.html#bound-Vec3.__sub__")
    page = visit(site / "search.html", "?q=normalized")
    assert "Vec3.normalized" in page.locator("ul.search li a").first.inner_text()


@pytest.mark.long
@pytest.mark.parametrize("name", ["index", "reference/index", "reference/vec3", "reference/tiny"])
def test_a_page_fits_a_phone(site, visit, name):  # noqa: F811
    page = visit(site / f"{name}.html", phone=True)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_librarys_options_need_a_library(cli, tmp_path):
    pytest.importorskip("sphinx")
    result = cli("docs", "--out", tmp_path, "--function", "lerp")
    assert result.exit_code == 2
    assert "are for a library" in result.stderr
