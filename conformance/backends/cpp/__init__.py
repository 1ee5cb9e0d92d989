"""A C++17 header library of every operation, compiled on first use and run as a process.

`include/` is the library, `harness/` speaks the protocol for any library, and `bindings/` joins the two.
"""

from pathlib import Path

from mathspec.kit import compile_cpp

FOLDER = Path(__file__).parent


def command() -> list[str]:
    """The harness's command line. It is built first unless the cache holds it."""
    headers = sorted(FOLDER.rglob("*.hpp"))
    return [str(compile_cpp(FOLDER / "main.cpp", include=[FOLDER / "include"], depends=headers))]
