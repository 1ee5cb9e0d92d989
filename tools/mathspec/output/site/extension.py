"""Registering the domain, its nodes and its style sheet with Sphinx."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from ...spec.suite import open_suite
from ...support.cache import digest_of_files
from ...support.digests import files_under
from .directives import DIRECTIVES
from .domain import SpecDomain
from .markup import folded, spec_code, typeset
from .rendering import ExpandForOtherFormats, described, write_html

_SUITE_FOLDERS = ("spec", "reference", "docs/figures")


class _Domain(SpecDomain):
    directives = DIRECTIVES


def install(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("mathspec_suite", "", "env", types=(str, type(Path())))
    app.add_domain(_Domain)
    app.add_node(spec_code, html=(_open_code, _close_code))
    app.add_node(typeset, html=(_write_typeset, None))
    app.add_node(folded, html=(_open_details, _close_details))
    app.add_node(described, html=(write_html, None))
    app.add_post_transform(ExpandForOtherFormats)
    app.add_css_file("mathspec.css")
    app.add_js_file("mathspec.js")
    app.connect("builder-inited", _note_format)
    app.connect("config-inited", _configure)
    app.connect("env-get-outdated", _outdated)
    return {"env_version": 2, "parallel_read_safe": True, "parallel_write_safe": True}


def _configure(app: Sphinx, config: Config) -> None:
    root = config.mathspec_suite and Path(app.confdir, config.mathspec_suite)
    config.mathspec_suite = str(open_suite(root or None).root)
    config.html_static_path = [*config.html_static_path, str(Path(__file__).with_name("static"))]


def _note_format(app: Sphinx) -> None:
    domain = app.env.domains["mathspec"]
    assert isinstance(domain, SpecDomain)
    domain.writes_html = app.builder.format == "html"


def _outdated(app: Sphinx, env: BuildEnvironment, *_: object) -> Iterable[str]:
    """Every page that shows the suite, if any file of the suite has changed since the last build."""
    root, data = Path(env.config.mathspec_suite), env.domains["mathspec"].data
    digest = digest_of_files(root, [path for name in _SUITE_FOLDERS for path in files_under(root / name)])
    before, data["digest"] = data["digest"], digest
    return [] if before == digest else sorted(data["readers"] & env.found_docs)


def _open_code(writer: Any, node: spec_code) -> None:
    writer.body.append('<code class="literal">')


def _close_code(writer: Any, node: spec_code) -> None:
    writer.body.append("</code>")


def _open_details(writer: Any, node: folded) -> None:
    writer.body.append(f'<details class="ms-details"><summary>{writer.encode(node["summary"])}</summary>')


def _close_details(writer: Any, node: folded) -> None:
    writer.body.append("</details>\n")


def _write_typeset(writer: Any, node: typeset) -> None:
    writer.body.append(writer.starttag(node, "div", "") + node["html"] + "</div>\n")
    raise nodes.SkipNode
