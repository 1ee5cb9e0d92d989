"""Putting a built site in a folder that may also hold an older site, and other people's files."""

import hashlib
import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from ...support.errors import MathspecError
from ...support.files import write_text

MANIFEST = ".mathspec-site.json"
"""The digests of the files that mathspec wrote. A file with any other content is someone else's."""


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)
    return not path.anchor and ".." not in path.parts


class Destination:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._written = self._read_manifest()

    def _read_manifest(self) -> dict[str, list[str]]:
        path = self._folder / MANIFEST
        try:
            files = json.loads(path.read_bytes())["files"]
            return {name: list(digests) for name, digests in files.items() if _stays_inside(name)}
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise self._unwritable(error) from error
        except (ValueError, LookupError, TypeError, AttributeError):
            raise MathspecError(
                f"{path}: damaged, so the site's files cannot be told from others; choose another --out"
            ) from None

    def _write_manifest(self, files: dict[str, list[str]]) -> None:
        write_text(self._folder / MANIFEST, json.dumps({"mathspec": 1, "files": files}, sort_keys=True))

    def _unwritable(self, error: OSError) -> MathspecError:
        return MathspecError(f"{self._folder}: cannot be written: {error.strerror or error}")

    def _obstacle(self, name: str) -> Path | None:
        """A link or a file that stands where the name needs a folder."""
        folders = (self._folder / parent for parent in Path(name).parents[:-1])
        return next((path for path in folders if path.is_symlink() or path.is_file()), None)

    def _holds(self, name: str, digests: list[str]) -> bool:
        path = self._folder / name
        return (
            path.is_file() and not path.is_symlink() and not self._obstacle(name) and _digest(path) in digests
        )

    def _is_ours(self, name: str) -> bool:
        return self._holds(name, self._written.get(name, []))

    def check_free(self, name: str) -> None:
        """Refuse to write over anything but an unchanged file of an earlier build."""
        path = self._obstacle(name) or self._folder / name
        try:
            if not (path.exists() or path.is_symlink()) or self._is_ours(name):
                return
        except OSError as error:
            raise self._unwritable(error) from error
        cause = (
            "was changed since mathspec wrote it" if name in self._written else "was not written by mathspec"
        )
        raise MathspecError(
            f"{path}: {cause}, and the site would replace it; move it, or choose another --out"
        )

    def receive(self, built: Path) -> None:
        try:
            found = {p.relative_to(built).as_posix(): [_digest(p)] for p in built.rglob("*") if p.is_file()}
            changed = [name for name in sorted(found) if not self._holds(name, found[name])]
            for name in changed:
                self.check_free(name)
            owned = {name: found[name] for name in found if name in changed or name in self._written}
            stale = [name for name in self._written if name not in found and self._is_ours(name)]
            self._swap(built, changed, stale, owned)
        except OSError as error:
            raise self._unwritable(error) from error
        for name in stale:
            for parent in Path(name).parents[:-1]:
                with suppress(OSError):
                    (self._folder / parent).rmdir()

    def _swap(self, built: Path, changed: list[str], stale: list[str], owned: dict[str, list[str]]) -> None:
        """Copy beside the site first, so that only renames remain, and undo those if one fails."""
        self._folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".mathspec-", dir=self._folder) as name:
            aside = Path(name)
            moves = [(self._folder / old, aside / "old" / old) for old in stale]
            for new in changed:
                (aside / "new" / new).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(built / new, aside / "new" / new)
                if (self._folder / new).exists():
                    moves.append((self._folder / new, aside / "old" / new))
                moves.append((aside / "new" / new, self._folder / new))
            # Both builds' files count as ours meanwhile, so the next build can finish what a kill cut short.
            both = {n: [*self._written.get(n, []), *owned.get(n, [])] for n in {*self._written, *owned}}
            self._write_manifest(both)
            _move_all(moves)
        self._write_manifest(owned)


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.replace(source)
        raise
