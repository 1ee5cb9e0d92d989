"""The whole site, built once, read as files and in a browser."""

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
    figure = entry.get_by_role("img")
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
