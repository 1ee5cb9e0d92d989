"""Results kept on disk under a digest of everything that they depend on.

A file that is missing, corrupt or cannot be written costs time and nothing else.
"""

import hashlib
import os
import pickle
import re
import sys
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .digests import Digests, digest_of, digest_of_bytes, digests_of, stamps, unchanged
from .errors import MathspecError
from .files import cache_directory, replacing

_FILES_KEPT = 12
_ENGINE = Path(__file__).parents[1]
_MAKERS = {
    "spec": r"(spec|values|arithmetic)/|support/text",
    "cases": r"(spec|values|arithmetic|cases)/",
}
# These only judge, search or keep what the others make.
_MAKES_NOTHING = r"arithmetic/column_draws|cases/(shrinking|reshaping|fresh/|store)|spec/suite"
# Cases are made from the loaded spec, and an operation's fingerprint covers whatever these make of it.
_READS_YAML = (
    r"spec/(bundled|definitions|families|fingerprints|loader|operations|schema|shared|validation|yamlfile)"
)


def digest_of_files(folder: Path, paths: Iterable[Path]) -> str:
    digests = [(path.relative_to(folder).as_posix(), digest_of(str(path))) for path in paths]
    return digest_of_bytes(ascii(digests).encode())


def makes(product: str, file: str) -> bool:
    """Whether a file of the engine, such as "cases/oracle.py", has a part in making "spec" or "cases"."""
    left_out = re.match(_MAKES_NOTHING, file) or (product == "cases" and re.match(_READS_YAML, file))
    return bool(re.match(_MAKERS[product], file)) and file.endswith(".py") and not left_out


@cache
def engine_files(product: str) -> Digests:
    """The engine's sources that make "spec" or "cases", as they were when this process first asked."""
    found = (
        os.path.join(folder, name)
        for package in ("support", "values", "arithmetic", "spec", "cases")
        for folder, _, names in os.walk(_ENGINE / package)
        for name in names
        if name.endswith(".py")
    )
    start = len(str(_ENGINE)) + 1
    return digests_of(sorted(path for path in found if makes(product, path[start:].replace(os.sep, "/"))))


@cache
def engine_digest(product: str) -> str:
    return digest_of_bytes("".join(sorted(engine_files(product).values())).encode())


class CacheFile:
    def __init__(self, name: str, *key: object) -> None:
        self._key = hashlib.sha256(ascii((name, key)).encode()).digest()
        # Text, since a warm check names a thousand of these and a Path is slow to make.
        self.path = os.path.join(cache_directory(), name, self._key.hex()[:32])

    def _checksum(self, content: bytes | memoryview) -> bytes:
        return zlib.crc32(content, zlib.crc32(self._key)).to_bytes(4)

    def load(self) -> Any:
        """The stored value, or None."""
        # A file written by another version of NumPy may not load; it is then made again.
        with suppress(OSError, ImportError, AttributeError, ValueError, pickle.UnpicklingError, EOFError):
            with open(self.path, "rb", buffering=0) as stream:
                content = memoryview(stream.readall())
            if content[:4] == self._checksum(content[4:]):
                return pickle.loads(content[4:])
        return None

    def store(self, value: Any) -> None:
        content = pickle.dumps(value, protocol=5)
        with suppress(MathspecError, OSError):
            with replacing(Path(self.path)) as stream:
                stream.write(self._checksum(content))
                stream.write(content)
            by_age = sorted(Path(self.path).parent.iterdir(), key=lambda path: path.stat().st_mtime)
            for stale in by_age[:-_FILES_KEPT]:
                stale.unlink()


class Manifest:
    """The list of the files that a result was made from, which is known only once it has been made.

    The result is kept under those files' digests, so a list that is out of date finds nothing. A result made
    from Python modules under `root` alone also serves a copy of that folder.
    """

    def __init__(self, root: Path, name: str, *key: object) -> None:
        self._root = os.path.join(root, "")
        self._name = name
        self._key = key
        self._list = CacheFile(name, key)

    def _is_portable(self, paths: Iterable[str]) -> bool:
        return all(path.startswith(self._root) and path.endswith(".py") for path in paths)

    def _result(self, digests: Digests) -> CacheFile:
        if self._is_portable(digests):
            named = sorted((path.removeprefix(self._root), digest) for path, digest in digests.items())
            return CacheFile(self._name, self._key, named)
        # What a module finds can depend on where it really is. Which module is found depends on where Python looks.
        homes = sorted({os.path.dirname(path) for path in digests if path.endswith(".py")})
        outside = not all(os.path.join(home, "").startswith(self._root) for home in homes)
        search = outside and (sys.prefix, os.environ.get("PYTHONPATH"), str(_ENGINE))
        place = self._root, list(map(os.path.realpath, homes)), search
        return CacheFile(self._name, self._key, sorted(digests.items()), place)

    def find(self) -> tuple[CacheFile, Digests] | None:
        """Where the result is kept for the listed files as they are now, and their digests."""
        if not (listed := self._list.load()):
            return None
        root, paths, known = listed
        if root == self._root:
            stamps.update({path: stamped for path, stamped in known.items() if path not in stamps})
        digests = digests_of(
            self._root + path[len(root) :] if path.startswith(root) else path for path in paths
        )
        return self._result(digests), digests

    def record(self, digests: Digests) -> CacheFile | None:
        """Where to keep a result made from these files. None if one has been edited since it was read."""
        if not unchanged(digests):
            return None
        self._list.store((self._root, [*digests], {path: stamps[path] for path in digests if path in stamps}))
        return self._result(digests)
