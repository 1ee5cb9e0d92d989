"""A C++17 header library of every operation, compiled on first use and run as a process.

`include/` is the library, and `bindings/` joins it to mathspec's C++ harness.
"""

from pathlib import Path

from mathspec.kit import compile_cpp, harness_folder

FOLDER = Path(__file__).parent


def command() -> list[str]:
    """The harness's command line. It is built first unless the cache holds it."""
    return [str(compile_cpp(FOLDER / "main.cpp", include=[FOLDER / "include", harness_folder("cpp")]))]
