import json
from itertools import pairwise

import pytest
from browser import browser, visit  # noqa: F401
from saved_reports import HOSTILE, crowded, document, failing, passing, save, unsupported

from mathspec.output.reports.html import write_html


@pytest.fixture
def page_of(visit, tmp_path):  # noqa: F811
    def open_report(report, **how):
        write_html(report, tmp_path / "report.html")
        return visit(tmp_path / "report.html", **how)

    return open_report


def unfold(page):
    page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")


def bars(page, figure):
    """Each bar's label, value and drawn width."""
    rows = page.locator(f"#{figure} tr").all()
    return {
        row.locator("td").first.inner_text(): (
            row.locator("td").last.inner_text(),
            row.locator("rect").last.evaluate("bar => bar.getBoundingClientRect().width"),
        )
        for row in rows
    }


def test_a_real_run_shows_its_failure_and_its_plots(cli, page_of, tmp_path):
    port = tmp_path / "port.py"
    port.write_text("def dot(ax, ay, bx, by): return ax * bx + ay * by\ndef length(x, y): return x + y\n")
    ops = ("--op", "tecs.vec2.dot", "--op", "tecs.vec2.length")
    cli("check", "--backend", port, *ops, "--json", tmp_path / "run.json")
    report = json.loads((tmp_path / "run.json").read_text())
    page = page_of(report)
    assert page.inner_text(".verdict") == "Does not conform"
    assert report["operations"]["tecs.vec2.length"]["failures"][0]["message"] in page.inner_text("#failures")
    shown = bars(page, "all-errors").values()
    assert sum(int(value) for value, _ in shown) == sum(op["cases"] for op in report["operations"].values())
    assert all((width > 0) == (value != "0") for value, width in shown)
    assert list(bars(page, "nearest")) == ["tecs.vec2.dot"]


@pytest.mark.long
def test_a_crowded_report_tells_everything_and_a_cause_once(page_of):
    page = page_of(crowded())
    assert "473 operations: 60 fail 1 known 372 pass 40 unsupported" in " ".join(
        page.inner_text("header").split()
    )
    assert page.evaluate("document.documentElement.scrollHeight") < 3500
    errors, nearest = bars(page, "all-errors"), list(bars(page, "nearest").values())
    assert errors["up to 1,000\N{MULTIPLICATION SIGN}"][0] == "60"
    assert errors["up to 10%"][1] > errors["up to 1,000\N{MULTIPLICATION SIGN}"][1] > 20
    assert errors["up to 100%"] == ("0", 0)  # random draws are not errors
    track = page.locator("#nearest .track").first.bounding_box()["width"]
    assert nearest[0] == ("47%", pytest.approx(0.472 * track, abs=1))
    unfold(page)
    text = page.inner_text("body")
    assert text.count("behaves as if angles were in degrees") == text.count("E7 says so") == 1
    assert "One cause in 5 operations" in text
    assert "zero gives NaN on purpose" in page.inner_text("#known")
    assert "_100" not in page.inner_text("#failures")
    assert "0.002" in page.inner_text("#allowances")
    assert "17 calls" in page.inner_text("#skipped")
    assert "too few draws to test" in page.inner_text("#notes")
    assert page.locator("#operations :is(td, p) > code").count() == 473
    assert page.evaluate("[...document.links].every(link => document.querySelector(link.hash))")


def test_it_fits_a_phone_and_follows_dark_mode(page_of):
    report = crowded()
    report["operations"]["a.b.long"] = failing(notes=["x" * 500], diagnosis={"says": "y" * 500})
    page = page_of(report, phone=True, dark=True)
    unfold(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    background = "getComputedStyle(document.body).backgroundColor"
    assert page.evaluate(background) == "rgb(18, 22, 28)"
    assert page_of(report).evaluate(background) == "rgb(255, 255, 255)"


def test_text_from_a_backend_stays_text(cli, page_of, visit, tmp_path):  # noqa: F811
    told = dict.fromkeys(("rule", "message", "says", "basis", "place", "command", "error"), HOSTILE)
    operations = {
        HOSTILE: failing(failures=[{"args": [HOSTILE], **told}], diagnosis={"says": HOSTILE, "cause": "c"}),
        "a.b.known": failing(HOSTILE, known={HOSTILE: HOSTILE}, notes=[HOSTILE + "\ud800\x00"]),
    }
    about = {"name": "<script>", "warnings": [HOSTILE], "stale": [HOSTILE], "input_errors": [HOSTILE]}
    reports = save(tmp_path / "a.json", operations, **about), save(tmp_path / "b.json", {}, name=HOSTILE)
    cli("report", *reports, "--html", tmp_path / "matrix.html")
    for page in (page_of(document(operations, **about)), visit(tmp_path / "matrix.html", phone=True)):
        unfold(page)
        assert page.locator("script, img").count() == 0
        assert page.get_by_text("<script>", exact=True).first.is_visible()
        assert HOSTILE in page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    ("report", "verdict"),
    [
        (document({"a.b": passing()}), "Conforms"),
        (document({"a.b": failing()}), "Does not conform"),
        (document({"a.b": failing("x", known={"x": "why"})}), "Conforms, apart from known failures"),
        (document({"a.b": failing("x", "y", known={"x": "why"})}), "Does not conform"),
        (document({"a.b": passing(), "a.c": unsupported()}, exit_status=1), "Does not conform"),
        (document({"a.b": passing()}, input_errors=["line 3"]), "The input is at fault"),
        (document({"a.b": unsupported()}), "Nothing was judged"),
        (document({}), "Nothing was judged"),
    ],
)
def test_the_verdict(report, verdict, tmp_path):
    write_html(report, tmp_path / "report.html")
    assert f'">{verdict}</p>' in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("phone", [False, True])
def test_a_row_tells_the_real_worst_error_and_a_total_its_parts(cli, visit, tmp_path, phone):  # noqa: F811
    port = tmp_path / "port.py"
    port.write_text(
        "import math\n"
        "def angle(x, y): return math.atan2(y, x) % math.tau\n"
        "def normalize(x, y): return x / math.hypot(x, y), y / math.hypot(x, y)\n"
    )
    files = ("--html", tmp_path / "run.html", "--json", tmp_path / "run.json")
    said = cli("check", "--backend", port, "--op", "tecs.vec2.angle", "--op", "tecs.vec2.normalize", *files)
    found = json.loads((tmp_path / "run.json").read_text())["operations"]["tecs.vec2.normalize"]
    page = visit(tmp_path / "run.html", phone=phone)
    angle, normalize = (page.locator(f"#op-tecs-vec2-{name}") for name in ("angle", "normalize"))
    assert angle.locator(".accuracy").inner_text() == "0 digits right"
    assert angle.get_by_text("fail, differs").is_visible()
    assert normalize.locator(".accuracy").inner_text().startswith("15 digits")
    assert normalize.locator(".raised").is_visible()
    assert normalize.locator(".raised").inner_text() == str(found["failed"])

    answers = found["cases"] - found["trials"]
    parts = f"{found['cases']} = {answers} answers + {found['trials']} property trials"
    for text in (said.stdout, page.inner_text("#failures")):
        assert f"all {answers} answers fit" in text and parts in text
    assert f"left out: {found['trials']} calls" in page.inner_text("#all-errors")

    labels = {label.text_content(): label.bounding_box() for label in angle.locator(".axis text").all()}
    limit = labels["100%"]["x"] + labels["100%"]["width"] / 2
    assert all(a["x"] + a["width"] < b["x"] for a, b in pairwise(labels.values())) and len(labels) > 2
    assert angle.locator("rect.pass").last.bounding_box()["x"] < limit
    assert angle.locator("rect.fail").first.bounding_box()["x"] > limit


@pytest.mark.long
def test_what_is_linked_to_opens(cli, page_of, visit, tmp_path):  # noqa: F811
    name = "engine-Type4-operation_with_a_long_name_59"
    page = page_of(crowded(), suffix=f"#op-{name}")
    failure = page.locator(f"#failure-{name}")
    assert not failure.is_visible()
    page.click(f"#op-{name} a")
    assert failure.is_visible()
    assert 0 <= failure.locator("xpath=../summary").bounding_box()["y"] < 200

    close = {"lib.vec.add": passing(accuracy={"error": 4e-16, "ulps": 1.8})}
    reports = save(tmp_path / "a.json", close), save(tmp_path / "b.json", {"lib.vec.add": failing()})
    cli("report", *reports, "--html", tmp_path / "matrix.html")
    for link in ("lib.vec", "lib.vec.add"):
        page = visit(tmp_path / "matrix.html", phone=True)
        cell = page.locator("#op-lib-vec-add").get_by_text("15 digits (2 ulps)")
        assert not cell.is_visible()
        page.get_by_role("link", name=link, exact=True).click()
        assert cell.is_visible()
