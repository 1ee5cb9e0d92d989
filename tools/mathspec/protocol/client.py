"""Asking a backend process for answers, however it behaves."""

import os
import shlex
from collections.abc import Sequence
from typing import Self

from ..errors import MathspecError
from .channel import Channel
from .greeting import Greeting
from .inquiry import Breakdown, Inquiry, Reply
from .patience import Patience

__all__ = ["Breakdown", "Client", "Greeting", "Reply", "split_command"]

_SHORTEST_STARTUP = 10.0
_WINDOWS = os.name == "nt"


class Client:
    """A backend process that is restarted when it breaks.

    `timeout` is the longest time without an answer. `startup_timeout` is the longest time without a
    greeting: by default twice `timeout`, and at least ten seconds.
    """

    def __init__(
        self, command: Sequence[str], *, timeout: float = 10.0, startup_timeout: float | None = None
    ) -> None:
        if not command:
            raise MathspecError("the backend's command is empty")
        if startup_timeout is None:
            startup_timeout = max(2 * timeout, _SHORTEST_STARTUP)
        if not (timeout > 0 and startup_timeout > 0):
            raise MathspecError("a timeout must be a positive number of seconds")
        self._patience = Patience(timeout)
        self._channel = Channel(list(command), startup_timeout)
        self.greeting: Greeting = self._channel.greeting

    def ask(self, op: str, batches: Sequence[Sequence[Sequence[object]]]) -> list[Reply]:
        """One reply for each call, in order. The backend may be sent a call more than once."""
        if self.greeting.batch:
            requests = [batch for batch in batches if batch]
        else:
            requests = [(call,) for batch in batches for call in batch]
        return Inquiry(self._channel, self._patience, op, requests).replies()

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def split_command(command: str) -> list[str]:
    """Words as a shell would split them. On Windows a backslash is part of a path, not an escape."""
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split = True
    lexer.commenters = ""
    if _WINDOWS:
        lexer.escape = ""
        lexer.quotes = '"'
    try:
        words = list(lexer)
    except ValueError as error:
        raise MathspecError(f"the command {command!r} cannot be split: {str(error).lower()}") from error
    if not words or not words[0]:
        raise MathspecError("the backend's command is empty")
    return words
