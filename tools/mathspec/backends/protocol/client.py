"""Asking a backend process for answers, however it behaves."""

from collections.abc import Sequence
from typing import Self

from ...support.errors import MathspecError
from .channel import Channel
from .greeting import Greeting
from .isolation import FaultIsolation, Reply
from .process import Process
from .retries import RetryBudget
from .wire import Request, single_calls

_SHORTEST_STARTUP = 10.0


class Client:
    """A backend process that is restarted when it breaks. It may have been started already.

    `timeout` is the longest time without an answer. `startup_timeout` is the longest time without a
    greeting: by default twice `timeout`, and at least ten seconds.
    """

    def __init__(
        self, command: Sequence[str] | Process, *, timeout: float = 10.0, startup_timeout: float | None = None
    ) -> None:
        if startup_timeout is None:
            startup_timeout = max(2 * timeout, _SHORTEST_STARTUP)
        if not (timeout > 0 and startup_timeout > 0):
            raise MathspecError("a timeout must be a positive number of seconds")
        self._budget = RetryBudget(timeout)
        self._channel = Channel(
            command if isinstance(command, Process) else Process(command), startup_timeout
        )
        self.greeting: Greeting = self._channel.greeting

    def ask(self, op: str, batches: Sequence[Request]) -> list[Reply]:
        """The replies in order: one for each call, or a table for a binary batch. A call may be sent twice."""
        if self.greeting.batch or self.greeting.binary:
            requests = [batch for batch in batches if batch]
        else:
            requests = [call for batch in batches for call in single_calls(batch)]
        return FaultIsolation(self._channel, self._budget, op, requests).replies()

    def finish(self) -> str | None:
        """Wait for it to exit. Gives a complaint if it ever exited badly after answering all it was asked."""
        self._channel.close(self._budget.timeout)
        return self._channel.bad_exit

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
