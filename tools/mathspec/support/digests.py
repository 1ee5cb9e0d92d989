"""Telling whether files have changed."""

import hashlib
import os
import stat
import time
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

Digests = Mapping[str, str]
"""Paths, each with the digest that it had when it was read."""
Stamped = tuple[tuple[int, ...], str]

MISSING = "missing"
CHANGING = "changing"
"""Stands for the digest of a file that was read in two states. It matches nothing."""

# A file this young may be edited again without its time moving: FAT counts in steps of two seconds.
_SETTLED_NANOSECONDS = 3 * 10**9

stamps: dict[str, Stamped] = {}
"""The digests of settled files, each good for as long as the file's size, times and inode stay the same."""


def digest_of(path: str) -> str:
    """A digest of a file's content, or of the names in a folder."""
    try:
        status = os.stat(path)
        stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
        if (known := stamps.get(path)) and known[0] == stamp:
            return known[1]
        settled = time.time_ns() - max(status.st_mtime_ns, status.st_ctime_ns) > _SETTLED_NANOSECONDS
        if stat.S_ISDIR(status.st_mode):
            return digest_of_bytes(ascii(sorted({*os.listdir(path)} - {"__pycache__"})).encode())
        if not stat.S_ISREG(status.st_mode):
            return "device"  # reading it could block, or take what another reader is waiting for
        with open(path, "rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
    except (OSError, ValueError):
        return MISSING
    if settled:
        stamps[path] = stamp, digest
    return digest


def digest_of_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digests_of(paths: Iterable[str | Path]) -> dict[str, str]:
    return {path: digest_of(path) for path in map(str, paths)}


def unchanged(digests: Digests) -> bool:
    return all(digest_of(path) == digest for path, digest in digests.items())


def merge(into: dict[str, str], *others: Digests) -> dict[str, str]:
    for other in others:
        for path, digest in other.items():
            if into.setdefault(path, digest) != digest:
                into[path] = CHANGING
    return into


def files_under(folder: Path) -> list[Path]:
    """Every file, through symbolic links too. A folder is read once, and a link to one above it is a loop."""
    found: list[str] = []
    seen: set[Path] = set()
    waiting = deque([folder])
    while waiting:
        current = waiting.popleft()
        real = Path(os.path.realpath(current))
        above = (Path(os.path.realpath(inner)) for inner in (folder, current.parent))
        if real in seen or (seen and any(inner.is_relative_to(real) for inner in above)):
            continue
        seen.add(real)
        with suppress(OSError), os.scandir(current) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                if not os.path.isdir(entry):
                    found.append(entry.path)
                elif entry.name != "__pycache__":
                    # Links come last, so that a folder with two names is known by its own.
                    (waiting.append if entry.is_symlink() else waiting.appendleft)(Path(entry))
    return sorted(map(Path, found), key=Path.as_posix)
