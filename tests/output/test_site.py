"""The whole site, built once, read as files and in a browser."""

import io

import numpy as np
import pytest
from browser import PHONE, browser, visit  # noqa: F401
from site_support import broken_links, page, text_of

import mathspec
from mathspec.cli import main
from mathspec.spec.suite import open_suite

pytest.importorskip("furo")
pytestmark = [pytest.mark.filterwarnings("ignore:::myst_parser"), pytest.mark.long]

# ruff: noqa: F811

LARGEST_PAGE = 600_000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    from mathspec.output.site.builder import build_site

    build_site(open_suite(), folder := tmp_path_factory.mktemp("site"), ["mathspec.cli.manual_directives"])
    return folder


@pytest.fixture(scope="module")
def inventory(site):
    from sphinx.util.inventory import InventoryFile

    with (site / "objects.inv").open("rb") as stream:
        kinds = InventoryFile.load(stream, "", lambda _, address: address)
    # Before Sphinx 8.2 an item is a plain tuple.
    return {
        kind: {name: item[2] if type(item) is tuple else item.uri for name, item in items.items()}
        for kind, items in kinds.items()
    }


@pytest.fixture
def visit_operation(site, inventory, visit):
    def open_entry(operation, **how):
        tab = visit(site / inventory["mathspec:op"][operation].partition("#")[0], **how)
        return tab, tab.locator(f'dl:has(> [id="{operation}"])')

    return open_entry


def test_no_link_or_anchor_is_broken_and_nothing_comes_from_the_network(site):
    assert broken_links(site) == []


def test_every_operation_rule_and_property_can_be_linked_to(inventory):
    operations = open_suite().spec.operations
    assert set(inventory["mathspec:op"]) == set(operations)
    rules = {f"{op.id}/{name}" for op in operations.values() for name in [*op.rules, *op.properties]}
    assert rules <= set(inventory["mathspec:rule"])
    assert inventory["mathspec:op"]["tecs.vec2.reflect"] == "reference/tecs/vec2.html#tecs.vec2.reflect"


def test_a_familys_members_have_pages_of_their_own_and_no_page_is_heavy(site, inventory):
    kinds = ("f32", "f64", "i32", "vec2f", "vec3f", "vec4f")
    assert (
        len({inventory["mathspec:op"][f"fx2d.FxArray.{kind}.add"].partition("#")[0] for kind in kinds}) == 6
    )
    assert max(path.stat().st_size for path in site.rglob("*.html")) < LARGEST_PAGE


def test_every_command_and_public_name_is_described(site, inventory):
    assert {f"mathspec {name}" for name in main.list_commands(None)} <= set(inventory["mathspec:command"])
    assert set(inventory["mathspec:api"]) == {f"mathspec.{name}" for name in mathspec.__all__}
    docs = text_of(page(site, "commands.html").find(id="command-mathspec-docs").parent)
    assert "--out DIRECTORY The folder for the site." in docs
    arguments = page(site, "api.html").find(id="api-mathspec.check").parent.select("li > p > strong")
    assert {"backend", "ops", "level"} <= set(map(text_of, arguments))


@pytest.mark.parametrize(
    ("query", "operation"),
    [
        ("tecs.vec2.angle", "tecs.vec2.angle"),
        ("fx2d.FxArray.vec3f.add", "fx2d.FxArray.vec3f.add"),
        ("moud.cframe.lookAt.static", "moud.cframe.lookAt.static"),
        ("smoothDamp", "moud.math.smoothDamp"),
        ("slerp", "moud.quat.slerp"),
    ],
)
def test_search_puts_the_operation_first(site, visit, query, operation):
    tab = visit(site / "index.html")
    tab.fill("input.sidebar-search", query)
    tab.keyboard.press("Enter")
    tab.locator("ul.search li a").first.click()
    tab.wait_for_url(f"**#{operation}")
    assert tab.locator("dt:target").inner_text().split()[0] == operation


def test_a_fraction_is_typeset(visit_operation):
    _, entry = visit_operation("tecs.vec2.project")
    top, bottom = (part.bounding_box() for part in entry.locator("mfrac > *").all())
    assert top["height"] > 0
    assert top["y"] + top["height"] <= bottom["y"]


@pytest.mark.parametrize(
    "operation",
    [
        *("tecs.vec2.reflect", "tecs.vec2.project", "tecs.vec2.signedAngleBetween", "moud.cframe.lookVector"),
        *("moud.quat.slerp", "moud.math.bezier.vec3", "moud.math.smoothDamp", "moud.math.noise"),
        *("fx2d.FxShape.set_world_pose", "moud.random.inSphere"),
    ],
)
def test_a_figure_shows_and_is_described(visit_operation, operation):
    _, entry = visit_operation(operation)
    figure = entry.locator(".ms-picture").get_by_role("img")
    assert min(figure.bounding_box()[side] for side in ("width", "height")) > 150
    assert len(figure.get_attribute("aria-label")) > 30
    assert figure.locator("path, use").count() > 5


@pytest.mark.parametrize("dark", [False, True])
def test_a_figures_words_take_the_pages_colour(visit_operation, dark):
    _, entry = visit_operation("moud.math.smoothDamp", dark=dark)
    fill = entry.locator("svg text", has_text="seconds").evaluate(
        "text => getComputedStyle(text).fill.replace('currentcolor', getComputedStyle(text).color)"
    )
    red = int(fill.removeprefix("rgb(").partition(",")[0])
    assert red > 180 if dark else red < 60


def test_no_page_is_wider_than_a_phone(site, visit):
    tab = visit(site / "index.html", phone=True)
    widths = {}
    for path in site.rglob("*.html"):
        tab.goto(path.as_uri())
        widths[path.relative_to(site).as_posix()] = tab.evaluate(
            "Math.max(document.documentElement.scrollWidth, document.querySelector('article').scrollWidth)"
        )
    assert {name: width for name, width in widths.items() if width > PHONE["width"]} == {}


def test_a_link_to_a_rule_opens_the_fold_that_holds_it(site, visit):
    rule = "fx2d.FxShape.area--too-few-vertices"
    for suffix, is_shown in (("", False), (f"#{rule}", True)):
        tab = visit(site / "reference/fx2d/shape.html", suffix)
        tab.locator(f'[id="{rule}"]').wait_for(state="visible" if is_shown else "hidden")
        assert "at least three vertices" in tab.locator(f'[id="{rule}"]').text_content()


def test_every_operation_opens_with_an_ordinary_example(site, inventory):
    firsts = {}
    for name in {address.partition("#")[0] for address in inventory["mathspec:op"].values()}:
        for examples in page(site, name).select('ul[id$="--example"]'):
            firsts[examples["id"].removesuffix("--example")] = text_of(examples.p)
    assert firsts.keys() == inventory["mathspec:op"].keys()
    assert {name: text for name, text in firsts.items() if " gives " not in text or "60.1" in text} == {}


def test_a_types_section_has_its_constructors_and_its_errors_in_sight(site, visit):
    section = visit(site / "reference/fx2d/shape.html").locator('dl:has(> [id="type-fx2d.FxShape"])')
    seen = section.inner_text()
    for fact in ("FxShape(float length, float radius)", "stored clockwise", "at least three vertices"):
        assert fact in seen


def test_what_raises_is_in_sight_and_the_testers_detail_is_not(visit_operation):
    seen = visit_operation("fx2d.FxShape.area")[1].inner_text()
    assert "invalid_argument" in seen
    assert "of the exact answer" not in seen


def test_types_have_the_librarys_names(site):
    returns = page(site, "reference/moud/cframe.html").find(id="moud.cframe.rotation").parent
    assert text_of(returns.select_one('a[href="quat.html#type-moud.Quat"]')) == "Quat"


def test_variants_stand_together(site):
    cameras = page(site, "reference/std/cameras.html")
    row = cameras.select_one('.ms-contents tr:has([href="#std.camera.look_at.lh"])')
    assert row.select('[href="#std.camera.look_at.rh"]')
    assert cameras.find(id="std.camera.look_at.rh").parent.select('[href="#std.camera.look_at.lh"]')


@pytest.mark.parametrize("rule", ["too-few-vertices", "zero-normal", "ring"])
def test_search_puts_a_rule_first(site, visit, rule):
    tab = visit(site / "search.html", f"?q={rule}")
    tab.locator("ul.search li a").first.click()
    tab.wait_for_url(f"**--{rule}")
    tab.locator("li:target").wait_for()


def test_a_search_leaves_a_figures_label_readable(site, visit):
    tab = visit(site / "reference/moud/math.html", "?highlight=seconds")
    mark = tab.locator("svg rect.highlighted").first
    assert float(mark.evaluate("mark => getComputedStyle(mark).fillOpacity")) < 0.5


def test_code_is_copied_without_its_prompts(site, visit):
    tab = visit(site / "publishing.html")
    tab.evaluate("document.addEventListener('copy', () => { window.copied = document.activeElement.value })")
    tab.locator("button.copybtn").first.click()
    assert tab.evaluate("window.copied").startswith("mathspec docs --out site")


def test_a_formula_of_many_clauses_wraps_on_a_phone(visit_operation):
    _, entry = visit_operation("fx2d.FxShape.area", phone=True)
    assert entry.locator(".ms-formula").evaluate("box => box.scrollWidth <= box.clientWidth")


@pytest.mark.parametrize(
    ("name", "selector"), [("libraries.html", ".table-wrapper"), ("reference/fx2d/shape.html", ".ms-formula")]
)
def test_what_is_too_wide_for_a_phone_has_a_shadow_where_it_goes_on(site, visit, name, selector):
    from matplotlib.image import imread

    boxes = visit(site / name, phone=True).locator(selector).all()
    box = next(box for box in boxes if box.evaluate("box => box.scrollWidth > box.clientWidth + 40"))
    pixels = imread(io.BytesIO(box.screenshot()))[:, :, 0]
    # Most of a column's pixels are its background.
    assert np.median(pixels[:, -2]) < 0.8 < np.median(pixels[:, 3])


def test_the_libraries_matrix_fits_a_desktop(site, visit):
    matrix = visit(site / "libraries.html").locator(".table-wrapper:has(th:nth-child(10))").first
    assert matrix.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert matrix.evaluate("box => box.getBoundingClientRect().right <= innerWidth")
