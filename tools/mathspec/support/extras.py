"""Optional dependencies, and the command that installs a missing one."""

import json
import sys
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import find_spec

from .errors import MathspecError


def install_command(extra: str) -> str:
    """mathspec is not on PyPI, so the command names the place that this copy was installed from."""
    try:
        installed = distribution("mathspec")
    except PackageNotFoundError:
        return f'pip install ".[{extra}]"'
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    by_uv = (installed.read_text("INSTALLER") or "").strip() == "uv"
    pip = f'uv pip install --python "{sys.executable}"' if by_uv else f'"{sys.executable}" -m pip install'
    if "url" not in origin:
        return f'{pip} ".[{extra}]" (in a clone of mathspec)'
    scheme = f"{origin['vcs_info']['vcs']}+" if "vcs_info" in origin else ""
    # Older versions of pip refuse a git URL that has no host.
    url = origin["url"].replace("file:///", "file://localhost/") if scheme else origin["url"]
    editable = " -e" if origin.get("dir_info", {}).get("editable") else ""
    return f'{pip}{editable} "mathspec[{extra}] @ {scheme}{url}"'


def require(extra: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        raise MathspecError(
            f"this needs {', '.join(missing)}, from the `{extra}` extra: {install_command(extra)}"
        )
