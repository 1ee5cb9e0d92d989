"""Writing files so that a kill, a full disk or a second run never leaves half of one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_cache_path

from .errors import MathspecError


def cache_directory() -> Path:
    """Where cases and compiled backends are kept. It may not exist, and may not be writable."""
    return Path(os.environ.get("MATHSPEC_CACHE") or user_cache_path("mathspec"))


def same_file(first: str | Path, second: str | Path | int) -> bool:
    with suppress(OSError, ValueError):
        return os.path.samestat(os.stat(first), os.stat(second))
    return False


def _descriptor(path: Path) -> int | None:
    """The open descriptor that a path such as /dev/stdout stands for, when the shell has pointed it at a file."""
    if not os.path.isfile(path):
        return None
    if path.name.isdecimal() and same_file(path.parent, "/dev/fd"):
        return int(path.name)
    return next((number for number in (1, 2) if same_file(path, number)), None)


def _is_step_summary(path: Path) -> bool:
    """Whether GitHub Actions collects a step's summary in this file, which the step's other commands write too."""
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    return bool(summary and os.path.realpath(summary) == os.path.realpath(path))


def is_device(path: Path) -> bool:
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def is_added_to(path: Path) -> bool:
    """A device, a pipe, a redirected stream or a CI step summary is never replaced or removed."""
    return is_device(path) or _descriptor(path) is not None or _is_step_summary(path)


@contextmanager
def _trial_file(path: Path) -> Iterator[Path]:
    """An empty file in the nearest folder that exists, at or above `path`.

    Not from `tempfile`, which on Windows tries an unwritable folder two billion times (CPython gh-66305).
    """
    place = Path(os.path.realpath(path))
    folder = place if os.path.isdir(place) else next(filter(os.path.exists, place.parents), place.parent)
    trial = folder / f".mathspec-{os.urandom(4).hex()}"
    try:
        trial.touch(exist_ok=False)
    except OSError as error:
        raise MathspecError(f"{path}: cannot be written: {error.strerror or error}") from None
    try:
        yield trial
    finally:
        with suppress(OSError):
            trial.unlink()


def require_writable(path: Path) -> None:
    """Refuse a file that could not be made, or a folder that could not take one."""
    if not (is_added_to(path) and os.path.exists(path)):
        with _trial_file(path):
            pass


def folder_ignores_case(path: Path) -> bool:
    """Whether names that differ only in case are one file there, as is usual on Windows and macOS."""
    with _trial_file(path) as trial:
        return trial.with_name(trial.name.upper()).exists()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yield a stream whose content becomes `path` only if the block ends well."""
    try:
        if is_added_to(path):
            # A second opening of a redirected file would have a position of its own, and write over the first's.
            descriptor = _descriptor(path)
            with (
                suppress(BrokenPipeError),
                path.open("ab") if descriptor is None else open(descriptor, "wb", closefd=False) as stream,
            ):
                if _is_step_summary(path) and path.stat().st_size:
                    stream.write(b"\n\n")  # or it would continue a table or a paragraph
                yield stream
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{target.name}.{os.urandom(4).hex()}.partial")
        try:
            with partial.open("wb") as stream:
                yield stream
            partial.replace(target)
        finally:
            with suppress(OSError):
                partial.unlink()
    except OSError as error:
        raise MathspecError(f"{path}: cannot be written: {error.strerror or error}") from error


def write_text(path: Path, text: str) -> None:
    with replacing(path) as stream:
        stream.write(text.encode(errors="backslashreplace"))
