"""A running backend: its pipes, served by threads so that none of them can block us."""

import errno
import os
import queue
import re
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import IO

from ...support.errors import MathspecError, path_suggestion
from ...support.text import MAX_LINE_LENGTH, decode_utf8
from .process_tree import ProcessTree

Message = tuple[str, bytes | None]  # A line, and the bytes that follow it if it heads a binary batch.

_CHUNK = 1 << 16
_CHUNKS_AHEAD = 64
_MANY_LINES = 32
_SMALL_CHUNK = 4096
_GATHER = 0.0005
_POLL = 0.1
_SILENCE_AFTER_EXIT = 0.5
_STDERR_BYTES = 4096
_STDERR_LINES = 8
_STDERR_WIDTH = 300
_BINARY_HEADER = re.compile(rb'\s*\{\s*"bytes"\s*:\s*(\d{1,18})\s*,')
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Silent(Exception):
    """No whole line came in time."""


class Ended(Exception):
    """The backend's output is at its end."""


class Overlong(Exception):
    """A line passed the length limit."""


class Process:
    def __init__(self, command: Sequence[str]) -> None:
        if not command:
            raise MathspecError("the backend's command is empty")
        self.command = list(command)
        self._tree = ProcessTree()
        try:
            self._child = _start(self.command)
            self._tree.adopt(self._child)
        except BaseException:
            self._tree.end()
            raise
        self.unfinished = bytearray()
        self.binary = False  # Whether a line may announce bytes that follow it.
        self.bytes_missing = 0
        self.wrote_crlf = False
        self.lines_due = 0
        self._stopped = False
        self._ended = False
        self._stderr = b""
        self._input: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._output: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._room = threading.Semaphore(_CHUNKS_AHEAD)
        self._stderr_reader = threading.Thread(
            target=self._keep_stderr, args=[self._child.stderr], daemon=True
        )
        self._stderr_reader.start()
        threading.Thread(target=self._write, args=[self._child.stdin], daemon=True).start()
        threading.Thread(target=self._read, args=[self._child.stdout], daemon=True).start()

    def send(self, messages: Iterable[bytes]) -> None:
        self._input.put(b"".join(messages))

    def close_input(self) -> None:
        self._input.put(None)

    def receive(self, seconds: float, limit: int = MAX_LINE_LENGTH) -> list[Message]:
        """The messages that have come, at least one and none blank. Raises Silent, Ended or Overlong."""
        deadline = time.monotonic() + seconds
        while not self._ended:
            chunk = self._next_chunk(deadline)
            self._ended = not chunk
            if not chunk and self.bytes_missing:
                break
            self.unfinished += chunk or b"\n"
            if (self.bytes_missing or not chunk or b"\n" in chunk) and (messages := self._take_messages()):
                return messages
            if len(self.unfinished) > limit:
                raise Overlong
            if chunk and time.monotonic() > deadline:
                raise Silent
        raise Ended

    def _take_messages(self) -> list[Message]:
        buffer, start = self.unfinished, 0
        messages: list[Message] = []
        while end := buffer.find(b"\n", start) + 1:
            header = _BINARY_HEADER.match(buffer, start, end) if self.binary else None
            stop = end + int(header[1]) if header else end
            self.bytes_missing = max(0, stop - len(buffer))
            if self.bytes_missing:
                break
            if line := decode_utf8(bytes(buffer[start:end])).replace("\ufeff", "").strip():
                messages.append((line, bytes(buffer[end:stop]) if header else None))
                self.wrote_crlf = buffer.endswith(b"\r\n", start, end)
            start = stop
        del buffer[:start]
        return messages

    def exit_code(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(seconds)
        return self._child.returncode

    def how_it_ended(self) -> str:
        code = self.exit_code(1.0)
        if code is None:
            return "closed its standard output"
        if code < 0:
            with suppress(ValueError):
                return f"was killed by {signal.Signals(-code).name}"
            return f"was killed by signal {-code}"
        # Windows reports a crash as a status such as 0xc0000005.
        return f"exited with code {code:#x}" if code > 0xFFFF else f"exited with code {code}"

    def stop(self) -> None:
        if self._stopped:
            return
        self._stopped = True
        self._tree.end()
        self._child.kill()
        self._child.wait()
        self.close_input()
        self._room.release()

    def stderr_tail(self) -> str:
        """Stop it, and give the end of its standard error as a suffix for a message."""
        self.stop()
        self._stderr_reader.join(_SILENCE_AFTER_EXIT)
        lines = [_TERMINAL_CODES.sub("", line).rstrip() for line in decode_utf8(self._stderr).splitlines()]
        shown = [
            line
            if len(line) <= _STDERR_WIDTH
            else f"{line[: _STDERR_WIDTH // 2]}...{line[-_STDERR_WIDTH // 2 :]}"
            for line in lines
            if line
        ]
        return "\n  ".join(["\nIts standard error ended with:", *shown[-_STDERR_LINES:]]) if shown else ""

    def _next_chunk(self, deadline: float) -> bytes:
        since_exit = 0.0
        while True:
            try:
                chunk = self._output.get(timeout=min(_POLL, max(0.0, deadline - time.monotonic())))
            except queue.Empty:
                late = time.monotonic() >= deadline
                # A child of the backend can hold the pipe open after the backend has gone.
                if self._child.poll() is not None:
                    since_exit += _POLL
                    if late or since_exit >= _SILENCE_AFTER_EXIT:
                        return b""
                if late:
                    raise Silent from None
            else:
                self._room.release()
                return chunk

    def _write(self, pipe: IO[bytes]) -> None:
        # A broken pipe needs no report here: the reader sees the backend end.
        with suppress(OSError), pipe:
            while (data := self._input.get()) is not None:
                view = memoryview(data)
                while view:
                    view = view[pipe.write(view) :]

    def _read(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while self._room.acquire() and not self._stopped and (chunk := pipe.read(_CHUNK)):
                self._output.put(chunk)
                # Letting lines gather in the pipe saves waking two threads for each of them.
                if self.lines_due > _MANY_LINES and len(chunk) < _SMALL_CHUNK:
                    time.sleep(_GATHER)
        self._output.put(b"")

    def _keep_stderr(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while chunk := pipe.read(_CHUNK):
                self._stderr = (self._stderr + chunk)[-_STDERR_BYTES:]


def _start(command: Sequence[str]) -> subprocess.Popen[bytes]:
    program = command[0]
    try:
        return subprocess.Popen(
            # Windows finds npx.cmd and its like only by their full names.
            [shutil.which(program) or program, *command[1:]] if os.name == "nt" else command,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
    except (OSError, ValueError) as error:
        raise MathspecError(f"cannot start {program!r}: {_why_not_started(program, error)}") from error


def _why_not_started(program: str, error: Exception) -> str:
    if os.path.isdir(program):
        return "it is a directory"
    if isinstance(error, FileNotFoundError):
        if shutil.which(program):
            return "the interpreter on its #! line was not found (or that line ends in CRLF)"
        if os.path.isfile(program):
            return f"command not found. For the file in this directory, write ./{program}"
        if "=" in program:
            return "command not found. No shell runs the command, so set variables with `env NAME=value ...`"
        if os.path.dirname(program) and (hint := path_suggestion(program)):
            return f"command not found{hint}"
        return "command not found. Check its spelling and PATH, or give its full path"
    if isinstance(error, PermissionError) or getattr(error, "errno", None) == errno.ENOEXEC:
        return "it is not executable. Name its interpreter first, or give it a #! line and `chmod +x`"
    return str(error)
