"""Results kept on disk under a digest of everything that they depend on.

An entry that is missing, corrupt or cannot be written costs time and nothing else.
"""

import hashlib
import pickle
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .errors import MathspecError
from .files import cache_directory, replacing

_VERSIONS_KEPT = 6
_ENGINE_FOLDERS = ("cases", "arithmetic", "spec", "values")


def digest_of_files(folder: Path, paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        try:
            content = path.read_bytes()
        except OSError as error:
            raise MathspecError(f"{path}: cannot be read: {error.strerror}") from None
        digest.update(f"{path.relative_to(folder).as_posix()}\0{len(content)}\0".encode() + content)
    return digest.hexdigest()


@cache
def _engine_digest() -> str:
    engine = Path(__file__).parents[1]
    return digest_of_files(
        engine, sorted(path for name in _ENGINE_FOLDERS for path in (engine / name).glob("*.py"))
    )


class Entry:
    def __init__(self, name: str, *depends_on: object) -> None:
        self._key = hashlib.sha256(repr((name, _engine_digest(), depends_on)).encode()).digest()
        self._path = cache_directory() / name / self._key.hex()[:32]

    def exists(self) -> bool:
        with suppress(OSError):
            return self._path.is_file()
        return False

    def _checksum(self, content: bytes | memoryview) -> bytes:
        return zlib.crc32(content, zlib.crc32(self._key)).to_bytes(4)

    def load(self) -> Any:
        """The stored value, or None."""
        # An entry written by another version of NumPy may not load; it is then made again.
        with suppress(OSError, ImportError, AttributeError, ValueError, pickle.UnpicklingError, EOFError):
            content = memoryview(self._path.read_bytes())
            if content[:4] == self._checksum(content[4:]):
                return pickle.loads(content[4:])
        return None

    def store(self, value: Any) -> None:
        content = pickle.dumps(value, protocol=5)
        with suppress(MathspecError, OSError):
            with replacing(self._path) as stream:
                stream.write(self._checksum(content))
                stream.write(content)
            by_age = sorted(self._path.parent.iterdir(), key=lambda path: path.stat().st_mtime)
            for stale in by_age[:-_VERSIONS_KEPT]:
                stale.unlink()
