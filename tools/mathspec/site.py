"""The Sphinx extension that renders a suite's spec, and the `figure` decorator for a suite's drawings."""

from typing import TYPE_CHECKING, Any

from .output.site.figures import Reference, figure

if TYPE_CHECKING:
    from sphinx.application import Sphinx

__all__ = ["Reference", "figure", "setup"]


def setup(app: "Sphinx") -> dict[str, Any]:
    from .output.site.extension import install

    return install(app)
