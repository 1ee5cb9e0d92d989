"""The directives and roles in someone's own Sphinx project."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from site_support import broken_links, page, small_suite, text_of

pytest.importorskip("furo")

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs/examples/publishing"


def sphinx(source, out, builder="html"):
    words = [sys.executable, "-m", "sphinx", "-W", "-n", "-q", "-b", builder, source, out]
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


def project(folder, text, settings=""):
    folder.mkdir(exist_ok=True)
    (folder / "conf.py").write_text(f'extensions = ["mathspec.site"]\nmathspec_suite = ".."\n{settings}')
    (folder / "index.rst").write_text(f"Title\n=====\n\n{text}")
    return folder


@pytest.mark.long
def test_the_manuals_example_project(tmp_path):
    sphinx(EXAMPLE, tmp_path)
    index = page(tmp_path, "index.html")
    assert [heading["id"] for heading in index.select(".ms-entry > dt")] == [
        "tecs.vec2.length",
        "tecs.vec2.lengthSquared",
        "tecs.vec2.reflect",
    ]
    assert ("one of its rules", "#tecs.vec2.reflect--zero-normal") in [
        (text_of(a), a["href"]) for a in index("a")
    ]
    assert "reflect(1, -1, 0, 1) gives [1, 1]" in text_of(index)
    assert len(index.select(".ms-formula:has(math)")) == 3
    assert broken_links(tmp_path) == []


@pytest.mark.long
def test_the_manuals_example_figure(tmp_path):
    for folder in ("spec/common", "spec/tecs", "reference"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    docs = project(tmp_path / "docs", ".. mathspec:figure:: tecs.vec2.lerp\n\n" * 2)
    (docs / "figures").mkdir()
    shutil.copy(EXAMPLE / "lerp_figure.py", docs / "figures")
    sphinx(docs, tmp_path / "html")
    figures = page(tmp_path / "html", "index.html").select(".ms-figure")
    assert [figure.svg["aria-label"] for figure in figures] == ["Five evenly spaced points on a line."] * 2
    assert len(figures[0].select("g[clip-path] > use")) == 5
    assert broken_links(tmp_path / "html") == []


def test_a_changed_spec_is_read_again_and_other_formats_work(tmp_path):
    suite = small_suite(tmp_path / "suite")
    twice = ".. mathspec:operation:: my.double.third\n   :no-index:\n\n.. mathspec:page:: sizes\n\n"
    docs = project(suite / "docs", f"{twice}All\n---\n\n.. mathspec:contents::\n")
    sphinx(docs, tmp_path / "text", "text")
    assert (tmp_path / "text/index.txt").read_text("utf-8").count("\\frac{x}{3}") == 3
    sizes = suite / "spec/sizes.yaml"
    sizes.write_text(sizes.read_text().replace("One division.", "A lone quotient."))
    sphinx(docs, tmp_path / "text", "text")
    assert (tmp_path / "text/index.txt").read_text("utf-8").count("A lone quotient.") == 3


def test_intersphinx_links_to_a_site_built_elsewhere(cli, tmp_path):
    suite = small_suite(tmp_path / "suite")
    assert cli("docs", "--suite", suite, "--out", tmp_path / "site").exit_code == 0
    mapping = {"mine": ("../site", str(tmp_path / "site/objects.inv"))}
    settings = f'extensions += ["sphinx.ext.intersphinx"]\nintersphinx_mapping = {mapping!r}\n'
    sphinx(
        project(suite / "other", ":mathspec:rule:`my.single.third/negative`\n", settings), tmp_path / "html"
    )
    link = page(tmp_path / "html", "index.html").select_one("a.external")
    assert link["href"] == "../site/reference/sizes/single.html#my.single.third--negative"
