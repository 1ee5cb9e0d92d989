"""A checksum inside each file, which tells what mathspec wrote from what someone else wrote or edited."""

import hashlib
import os
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from ...support.errors import MathspecError
from ...support.files import replacing

_DIGITS = 16
_LABEL = "mathspec:"
BLANK_SEAL = _LABEL + "0" * _DIGITS
_SEAL = re.compile(f"{_LABEL}([0-9a-f]{{{_DIGITS}}})".encode())
_LONGEST_PIECE = 1 << 24


def _survey(pieces: Iterable[bytes]) -> tuple[int, bytes | None, bytes]:
    """Where the first seal's digits are, what they are, and the checksum of everything else."""
    digest, place, found = hashlib.sha256(), 0, None
    for piece in pieces:
        if found is None:
            if match := _SEAL.search(piece):
                found, place = match[1], place + match.start(1)
                piece = piece[: match.start(1)] + piece[match.end(1) :]
            else:
                place += len(piece)
        # Git may have changed the line endings, which is no edit.
        digest.update(piece.replace(b"\r", b""))
    return place, found, digest.hexdigest()[:_DIGITS].encode()


def write_sealed(path: Path, pieces: Iterable[bytes]) -> None:
    with replacing(path) as stream:

        def written(piece: bytes) -> bytes:
            stream.write(piece)
            return piece

        place, _, checksum = _survey(map(written, pieces))
        stream.seek(place)
        stream.write(checksum)


def objection(path: Path) -> str | None:
    """Why the path may not be replaced, if it may not."""
    if not os.path.lexists(path):
        return None
    found = None
    try:
        if path.is_file():
            with path.open("rb") as stream:
                _, found, checksum = _survey(iter(partial(stream.readline, _LONGEST_PIECE), b""))
            if found == checksum:
                return None
    except OSError as error:
        raise MathspecError(f"{path}: cannot be read: {error.strerror or error}") from error
    return "it was changed after mathspec wrote it" if found else "mathspec did not write it"
