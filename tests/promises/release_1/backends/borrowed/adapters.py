"""Adapters that take their harness from the installed mathspec."""

from pathlib import Path

from mathspec.kit import compile_cpp, harness_folder

FOLDER = Path(__file__).parent


class Lua:
    def command(self):
        return ["luajit", str(FOLDER / "port.lua"), str(harness_folder("lua"))]


class Js:
    def command(self):
        return ["node", str(FOLDER / "port.mjs"), (harness_folder("js") / "harness.mjs").as_uri()]


class Cpp:
    def command(self):
        harness = harness_folder("cpp")
        return [str(compile_cpp(FOLDER / "port.cpp", include=[harness], depends=sorted(harness.glob("*.hpp"))))]
