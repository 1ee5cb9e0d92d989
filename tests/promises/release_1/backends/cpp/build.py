"""Lets `mathspec check --backend build.py` compile port.cpp whenever it changes, and run it.

With a build system of your own, delete this file and give the program to --exec.
"""

from pathlib import Path

from mathspec.kit import compile_cpp

FOLDER = Path(__file__).parent
INCLUDE = []  # The folders that hold your library's headers, as paths.


def command():
    headers = [path for folder in [FOLDER, *INCLUDE] for path in sorted(folder.rglob("*.h*")) if path.is_file()]
    return [str(compile_cpp(FOLDER / "port.cpp", include=INCLUDE, depends=headers))]
