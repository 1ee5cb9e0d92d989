"""Building a suite's site with Sphinx, offline and with warnings as errors."""

import io
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace, patch_docutils

from ...spec.suite import Suite
from ...support.errors import MathspecError
from ...support.files import write_text
from .figures import drawings_of
from .outline import heading, reference_sources
from .publishing import Destination

_NOT_PAGES = ["examples", "figures", "_*", "**/_*", ".*", "**/.*"]
_MOST_PROBLEMS = 20


def build_site(suite: Suite, out: Path, extensions: Sequence[str] = ()) -> None:
    """The suite's reference and its own pages, with any more Sphinx extensions."""
    # What can be refused at once is refused before the long part.
    Destination(out).check_free("index.html")
    sources = reference_sources(suite.spec)
    drawings_of(suite)
    docs = suite.root / "docs"
    if not any((docs / name).is_file() for name in ("index.md", "index.rst")):
        sources["index"] = heading(_project_name(suite))
    build_pages(suite, _project_name(suite), sources, out, extensions, docs)


def build_pages(
    suite: Suite,
    name: str,
    sources: dict[str, str],
    out: Path,
    extensions: Sequence[str],
    docs: Path | None = None,
) -> None:
    """Build these reStructuredText pages, and any in `docs`, aside, and only then put them in `out`."""
    with tempfile.TemporaryDirectory(prefix="mathspec-site-") as folder:
        work = Path(folder).resolve()
        for page, source in sources.items():
            write_text(work / "generated" / f"{page}.rst", source)
        if not (docs and docs.is_dir()):
            (docs := work / "docs").mkdir()
        settings = _settings(suite, name, work / "generated", docs, out)
        settings["extensions"] += extensions
        _run_sphinx(docs, work, settings)
        Destination(out).receive(work / "html")


def _project_name(suite: Suite) -> str:
    return suite.spec.site_name or ("mathspec" if suite.is_bundled else suite.root.name)


def _settings(suite: Suite, name: str, generated: Path, docs: Path, out: Path) -> dict[str, Any]:
    inside = [out.resolve().relative_to(docs).as_posix()] if out.resolve().is_relative_to(docs) else []
    return {
        "project": name,
        "extensions": [
            "myst_parser",
            "sphinx.ext.githubpages",
            "sphinx_copybutton",
            "mathspec.output.site.standalone",
        ],
        "mathspec_suite": str(suite.root),
        "mathspec_generated": str(generated),
        "exclude_patterns": [*_NOT_PAGES, *inside],
        "nitpicky": True,
        "smartquotes": False,
        "highlight_language": "text",
        "myst_enable_extensions": ["colon_fence", "deflist", "dollarmath"],
        "myst_dmath_allow_space": False,
        "myst_dmath_allow_digits": False,
        "myst_heading_anchors": 3,
        # A console's prompts and output are not copied.
        "copybutton_exclude": ".linenos, .gp, .go",
        "html_theme": "furo",
        "html_title": name,
        "html_math_renderer": "mathml",
        "html_copy_source": False,
        "html_use_index": False,
        "html_show_copyright": False,
        "html_show_sphinx": False,
        # Summaries are fetched, which a browser refuses for a site that is opened from a folder.
        "html_show_search_summary": False,
    }


def _run_sphinx(docs: Path, work: Path, settings: dict[str, Any]) -> None:
    warnings = io.StringIO()
    try:
        with patch_docutils(), docutils_namespace():
            Sphinx(docs, None, work / "html", work / "doctrees", "html", settings, None, warnings).build()
    except (SphinxError, OSError, UnicodeError) as error:
        warnings.write(str(getattr(error, "orig_exc", None) or error))
    text = re.sub(r"\x1b\[[\d;]*m|\b(WARNING|ERROR|CRITICAL): ", "", warnings.getvalue())
    if problems := list(dict.fromkeys(filter(str.strip, text.splitlines()))):
        more = [f"... and {len(problems) - _MOST_PROBLEMS} more"] if problems[_MOST_PROBLEMS:] else []
        raise MathspecError("\n  ".join(["the site was not built:", *problems[:_MOST_PROBLEMS], *more]))
