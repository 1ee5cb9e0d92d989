"""Headless Chromium for tests of the pages that mathspec writes.

    from browser import browser, visit  # noqa: F401

    def test_title(visit, tmp_path):
        page = visit(tmp_path / "report.html")

A test that uses `visit` fails if a page asks the network for anything, lacks a file or raises a script error.
"""

import shutil
from pathlib import Path

import pytest

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 375, "height": 740}
LOCAL_SCHEMES = ("file:", "data:", "blob:", "about:")
# A busy machine must not fail a test.
_PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def browser():
    """Per module, because Playwright allows one instance at a time and each module imports its own copy."""
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        pytest.skip("there is no Chromium on PATH")
    with playwright.sync_playwright() as driver:
        chromium = driver.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """Open a file, with a "?query" or "#anchor" as `suffix`, and give its Playwright page."""
    contexts, problems = [], []

    def keep_local(route):
        if route.request.url.startswith(LOCAL_SCHEMES):
            route.continue_()
        else:
            problems.append(f"asked the network for {route.request.url}")
            route.abort()

    def note_failure(request):
        if "ERR_ABORTED" not in (request.failure or ""):
            problems.append(f"could not load {request.url}")

    def open_page(path, suffix="", *, phone=False, dark=False):
        context = browser.new_context(
            viewport=PHONE if phone else DESKTOP, color_scheme="dark" if dark else "light"
        )
        contexts.append(context)
        context.set_default_timeout(_PATIENCE_MS)
        context.route("**/*", keep_local)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(f"script error: {error}"))
        page.on("requestfailed", note_failure)
        page.goto(Path(path).resolve().as_uri() + suffix)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems, problems
