"""Eigen in double precision. adapter.hpp holds the bindings, and is compiled on first use."""

import os
import sys
from pathlib import Path

from mathspec import MathspecError
from mathspec.kit import compile_cpp, harness_folder

FOLDER = Path(__file__).parent
HARNESS = harness_folder("cpp")
PREFIXES = (sys.prefix, Path(sys.prefix, "Library"), "/usr/local", "/opt/homebrew", "/usr")


def find_eigen() -> Path:
    chosen = os.environ.get("EIGEN3_INCLUDE_DIR")
    places = [Path(chosen)] if chosen else [Path(prefix, "include", "eigen3") for prefix in PREFIXES]
    for place in places:
        if (place / "Eigen" / "Geometry").is_file():
            return place
    raise MathspecError(
        f"this needs Eigen's headers, which are not in {' or '.join(map(str, places))}. Install Eigen "
        "(apt install libeigen3-dev, brew install eigen), or set EIGEN3_INCLUDE_DIR to the folder that holds Eigen/"
    )


def command(precision: str = "f64") -> list[str]:
    eigen = find_eigen()
    return [str(compile_cpp(FOLDER / f"{precision}.cpp", include=[eigen, HARNESS]))]
