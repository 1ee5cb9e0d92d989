"""Public names for the code that users write or copy: adapters, harness builds and fault catalogues."""

from pathlib import Path
from typing import Literal

from .backends.compiler import compile_cpp
from .judging.diagnosis.catalogue import BiasedSampler, Fault, Size
from .spec.suite import bundled_root
from .support.extras import require

__all__ = ["BiasedSampler", "Fault", "Size", "compile_cpp", "harness_folder", "require"]


def harness_folder(language: Literal["cpp", "js", "lua"]) -> Path:
    """The folder of the files that speak the process protocol in a language."""
    if language == "cpp":
        return bundled_root() / "conformance" / "backends" / "cpp" / "harness"
    return Path(__file__).parent / "authoring" / "scaffold" / "backend" / "templates" / language
