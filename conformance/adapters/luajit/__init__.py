"""Any Lua module shaped like tecs `vec2`, run by LuaJIT.

MATHSPEC_LUA_MODULE names it, as a .lua file or as `require` would. The default is textbook.lua.
"""

import os
import shutil
from pathlib import Path

from mathspec import MathspecError
from mathspec.kit import harness_folder

FOLDER = Path(__file__).parent


def command() -> list[str]:
    if not (luajit := shutil.which("luajit")):
        raise MathspecError("this needs `luajit` on PATH: apt install luajit, or brew install luajit")
    module = os.environ.get("MATHSPEC_LUA_MODULE") or str(FOLDER / "textbook.lua")
    return [luajit, str(FOLDER / "adapter.lua"), str(harness_folder("lua")), module]
