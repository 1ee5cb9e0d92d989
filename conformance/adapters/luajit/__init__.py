"""Any Lua module shaped like tecs `vec2`, run by LuaJIT.

MATHSPEC_LUA_MODULE names it, as a .lua file or as `require` would. The default is textbook.lua.
"""

import os
import shutil
from pathlib import Path

from mathspec.errors import MathspecError
from mathspec.scaffold.backend.languages import TEMPLATES

FOLDER = Path(__file__).parent


def command() -> list[str]:
    if not (luajit := shutil.which("luajit")):
        raise MathspecError("this needs `luajit` on PATH: apt install luajit, or brew install luajit")
    module = os.environ.get("MATHSPEC_LUA_MODULE") or str(FOLDER / "textbook.lua")
    return [luajit, str(FOLDER / "adapter.lua"), str(TEMPLATES / "lua"), module]
