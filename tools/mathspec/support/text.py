"""Text files, whatever their encoding, line ends or compression."""

import codecs
import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, cast

from .errors import MathspecError

MAX_LINE_LENGTH = 16_000_000
MAX_TEXT_LENGTH = 16_000_000

_CHUNK = 1 << 16
_GZIP_MAGIC = b"\x1f\x8b"
_BOMS = (  # UTF-32 first: its little-endian mark starts with that of UTF-16.
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# A lone surrogate, which no decoder produces, marks the place where decoding failed.
_UNDECODABLE = "\udfff"
_NOT_TEXT = re.compile(f"[\x00-\x08\x0e-\x19\x1c-\x1f{_UNDECODABLE}]")
# Joining files leaves their byte order marks and Ctrl-Z end marks at the edges of lines.
_FILE_MARKS = "\ufeff\x1a"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def _as_undecodable(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return _UNDECODABLE, error.end


codecs.register_error("mathspec-1252", _as_windows_1252)
codecs.register_error("mathspec-mark", _as_undecodable)


def read_text(path: Path) -> str:
    """The whole of a small file, with "\\n" for every line end."""
    parts: list[str] = []
    length = 0
    for first, lines in _line_blocks(path):
        parts.append("\n".join(lines))
        length += len(parts[-1]) + 1
        if length > MAX_TEXT_LENGTH:
            raise _fault(
                path,
                first + len(lines) - 1,
                f"the file is longer than the limit of {MAX_TEXT_LENGTH:,} characters",
            )
    return "\n".join(parts)


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number. `Path("-")` is standard input."""
    for first, lines in _line_blocks(path):
        if any(lines):
            for number, line in enumerate(lines, first):
                if line and not line.isspace():
                    yield number, line


def decode_utf8(data: bytes) -> str:
    """UTF-8, where stray bytes are taken for Windows-1252."""
    return data.decode("utf-8", "mathspec-1252")


def _fault(path: Path, line: int | None, cause: str) -> MathspecError:
    name = "standard input" if path == Path("-") else str(path)
    return MathspecError(f"{name}:{line}: {cause}" if line else f"{name}: {cause}")


def _line_blocks(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Runs of lines, each with the number of its first. The lines before a fault still come."""
    number, unfinished = 1, ""
    try:
        for text in _decoded(path):
            junk = _NOT_TEXT.search(text)
            lines = (text[: junk.start()] if junk else text).split("\n")
            lines[0] = unfinished + lines[0]
            if len(lines[0]) > MAX_LINE_LENGTH:
                raise _fault(
                    path, number, f"the line is longer than the limit of {MAX_LINE_LENGTH:,} characters"
                )
            unfinished = lines.pop()
            if lines:
                if any(mark in text or mark in lines[0] for mark in _FILE_MARKS):
                    lines = [line.strip(_FILE_MARKS) for line in lines]
                yield number, lines
                number += len(lines)
            if junk:
                raise _fault(path, number, _why_not_text(junk.group()))
    except EOFError as error:
        raise _fault(path, number, "the gzip file is cut off here") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise _fault(path, number, f"the gzip file is damaged: {error}") from error
    except FileNotFoundError as error:
        raise _fault(path, None, "no such file") from error
    except OSError as error:
        # Windows reports a directory as "permission denied".
        cause = "it is a directory" if os.path.isdir(path) else error.strerror or error
        raise _fault(path, None, f"cannot be read: {cause}") from error
    yield number, [unfinished.strip(_FILE_MARKS)]


def _why_not_text(character: str) -> str:
    if character == _UNDECODABLE:
        return "the UTF-16 or UTF-32 text is cut off or damaged here"
    cause = f"this is not text: it holds the control character 0x{ord(character):02x}"
    if character == "\x00":
        cause += ". The file is binary, or mixes encodings (PowerShell's >> appends UTF-16)"
    return cause


def _decoded(path: Path) -> Iterator[str]:
    with ExitStack() as stack:
        if path != Path("-"):
            source: IO[bytes] = stack.enter_context(path.open("rb"))
        elif sys.stdin is None:
            raise OSError("it is closed")
        else:
            source = sys.stdin.buffer
        chunks = _chunks(source)
        head = b""
        for chunk in chunks:
            head += chunk
            if len(head) >= 4:
                break
        encoding = _encoding_of(head[:1024])
        errors = "mathspec-1252" if encoding == "utf-8" else "mathspec-mark"
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
        yield decoder.decode(head)
        for chunk in chunks:
            yield decoder.decode(chunk)
        yield decoder.decode(b"", True)


def _chunks(source: IO[bytes]) -> Iterator[bytes]:
    head = source.read(1024)
    if not head.startswith(_GZIP_MAGIC):
        yield head
        yield from iter(lambda: source.read(_CHUNK), b"")
        return
    with gzip.GzipFile(fileobj=cast(IO[bytes], _Rewound(head, source)), mode="rb") as unpacked:
        # read1 hands over what came before a cut, where read would lose it.
        yield from iter(lambda: unpacked.read1(_CHUNK), b"")


class _Rewound:
    """A stream with its first bytes put back, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def read(self, size: int) -> bytes:
        data = self._head.read(size)
        return data + self._rest.read(size - len(data))


def _encoding_of(head: bytes) -> str:
    for mark, encoding in _BOMS:
        if head.startswith(mark):
            return encoding
    # Without a mark, mostly-ASCII text shows its width and byte order by where its zero bytes fall.
    for width in (4, 2):
        columns = [head[offset::width] for offset in range(width)]
        zero = [column.count(0) * 2 > len(column) for column in columns]
        if zero == [False] + [True] * (width - 1):
            return f"utf-{width * 8}-le"
        if zero == [True] * (width - 1) + [False]:
            return f"utf-{width * 8}-be"
    return "utf-8"
