"""Text files, whatever their encoding, line ends or compression."""

import codecs
import gzip
import io
import json
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO

from .errors import MathspecError, path_suggestion

MAX_LINE_LENGTH = 16_000_000
MAX_TEXT_LENGTH = 16_000_000

_GZIP_MAGIC = b"\x1f\x8b"
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Joining files leaves their byte order marks and Ctrl-Z end marks at the edges of lines.
_FILE_MARKS = "\ufeff\x1a"


def _as_windows_1252(error: Any) -> tuple[str, int]:
    """Version 1 of every format allows Windows-1252, and "replace" would lose a letter of a path or a reason."""
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("mathspec-1252", _as_windows_1252)


def read_text(path: Path) -> str:
    """The whole of a small file, with "\\n" for every line end."""
    text = io.StringIO()
    for number, line in _lines(path):
        text.write(line)
        if text.tell() > MAX_TEXT_LENGTH:
            raise _fault(path, number, f"the file is longer than the limit of {MAX_TEXT_LENGTH:,} characters")
    return text.getvalue()


def read_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number. `Path("-")` is standard input."""
    return ((number, line.removesuffix("\n")) for number, line in _lines(path) if line.strip())


def decode_utf8(data: bytes) -> str:
    """UTF-8, where stray bytes are taken for Windows-1252."""
    return data.decode("utf-8", "mathspec-1252")


def _fault(path: Path, line: int | None, cause: str) -> MathspecError:
    name = "standard input" if path == Path("-") else str(path)
    return MathspecError(f"{name}:{line}: {cause}" if line else f"{name}: {cause}")


@contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    with ExitStack() as stack:
        source: Any
        if path != Path("-"):
            source = stack.enter_context(path.open("rb"))
        elif sys.stdin is None:
            raise OSError("it is closed")
        else:
            source = sys.stdin.buffer
        data: Any = io.BufferedReader(source)  # peeking through a second buffer waits for a slow pipe
        stack.callback(data.detach)
        if data.peek().startswith(_GZIP_MAGIC):
            data = gzip.GzipFile(fileobj=data, mode="rb")
        # JSON's rule is exact for text that starts with a mark or in ASCII, where statistical detectors guess.
        encoding = json.detect_encoding(data.peek(4))
        text = io.TextIOWrapper(data, encoding, "mathspec-1252" if encoding.startswith("utf-8") else "strict")
        stack.callback(text.detach)
        yield text


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line, with its number and its end. The lines before a fault still come."""
    number = 1
    try:
        with _opened(path) as text:
            while line := text.readline(MAX_LINE_LENGTH + 1):
                if junk := _NOT_TEXT.search(line):
                    raise _fault(path, number, _why_not_text(junk.group()))
                body = line.removesuffix("\n")
                if len(body) > MAX_LINE_LENGTH:
                    cause = f"the line is longer than the limit of {MAX_LINE_LENGTH:,} characters"
                    raise _fault(path, number, cause)
                yield number, body.strip(_FILE_MARKS) + line[len(body) :]
                number += 1
    except UnicodeError as error:
        cause = "the UTF-16 or UTF-32 text is cut off or damaged, here or a little further on"
        raise _fault(path, number, cause) from error
    except EOFError as error:
        raise _fault(path, number, "the gzip file is cut off here") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise _fault(path, number, f"the gzip file is damaged: {error}") from error
    except FileNotFoundError as error:
        raise _fault(path, None, f"no such file{path_suggestion(path)}") from error
    except OSError as error:
        # Windows reports a directory as "permission denied".
        cause = "it is a directory" if os.path.isdir(path) else str(error.strerror or error)
        raise _fault(path, None, f"cannot be read: {cause}") from error


def _why_not_text(character: str) -> str:
    cause = f"this is not text: it holds the control character 0x{ord(character):02x}"
    if character == "\x00":
        cause += ". The file is binary, or mixes encodings (PowerShell's >> appends UTF-16)"
    return cause
