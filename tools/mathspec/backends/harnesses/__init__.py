"""The backend's side of the process protocol, in each language."""

from pathlib import Path
from typing import Literal


def harness_folder(language: Literal["c", "cpp", "csharp", "js", "lua"]) -> Path:
    """The folder of the files that speak the process protocol in a language."""
    return Path(__file__).with_name(language)
