"""Exchanging a run of messages with a backend, and proving that answers and calls still pair up.

Answers carry no id, so one line too many would shift all that follow. After each run the channel
therefore repeats two earlier requests whose answers differed, its sentinels. The run is trusted only
when those answers come back in their places.
"""

import heapq
import shlex
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from enum import Enum, auto

from ...support.errors import MathspecError
from ...support.text import MAX_LINE_LENGTH, decode_utf8
from .binary import Packed
from .greeting import Greeting, read_greeting
from .process import Ended, Message, Overlong, Process, Silent
from .wire import HOW_TO_FLUSH, USE_STDERR, Answer, Request, excerpt, read_answers, write_requests

_EXIT_GRACE = 1.0
_QUIET = 0.25
_QUIET_AGAIN = 0.01
_SLOW_SENTINELS = 0.05


class FaultKind(Enum):
    CRASH = auto()
    JUNK = auto()
    TIMEOUT = auto()
    UNFLUSHED = auto()


class ProtocolFault(Exception):
    """A run that went wrong. Its first `suspect` requests seemed to be answered, but prove nothing."""

    def __init__(self, kind: FaultKind, cause: str, suspect: int) -> None:
        super().__init__(cause)
        self.kind = kind
        self.cause = cause
        self.suspect = suspect
        self.stderr_tail = ""

    def message(self, remark: str = "") -> str:
        return f"the backend {self.cause}{remark}{self.stderr_tail}"


def _longest_answer(requests: Iterable[bytes]) -> int:
    return MAX_LINE_LENGTH + 32 * max(map(len, requests))


class Channel:
    def __init__(self, process: Process, startup_timeout: float) -> None:
        self._command = process.command
        self._startup_timeout = startup_timeout
        self._sentinels: dict[Message, bytes] = {}  # answer: request
        self._received: list[Message] = []
        self._longest_wait = 0.0
        self._varying: set[str] = set()
        self._faulty_op: str | None = None
        self._process: Process | None = None
        self._lingers = False
        self.slowest_answer = 0.0
        self.bad_exit: str | None = None
        self.greeting = self._start(process)

    def exchange(self, op: str, requests: Sequence[Request], seconds: float) -> list[Answer | Packed]:
        """The answers in order, or a ProtocolFault. MathspecError if the backend cannot be restarted."""
        sent = write_requests(op, requests, self.greeting.batch)
        if self._faulty_op not in (None, op):
            # A sentinel from an operation that breaks could get another operation blamed.
            self._sentinels, self._faulty_op = {}, None
        try:
            answers = self._run(requests, sent, seconds)
            if not self.greeting.is_serve:
                self._check_sentinels(op, sent, seconds)
            return answers
        except BaseException:
            self._faulty_op = op
            self._stop()
            raise

    def close(self, seconds: float = _EXIT_GRACE) -> None:
        """Let it finish as the protocol says, then end whatever is left."""
        try:
            if self._process is not None:
                self._process.close_input()
                code = self._process.exit_code(min(seconds, _EXIT_GRACE) if self._lingers else seconds)
                self._lingers = code is None
                if code and not self.bad_exit:
                    ending = f"{self._process.how_it_ended()} after its last answer"
                    self.bad_exit = f"the backend {ending}{self._process.stderr_tail()}"
        finally:
            self._stop()

    def _stop(self) -> None:
        if self._process is not None:
            self._process.stop()
            self._process = None

    @property
    def _running(self) -> Process:
        assert self._process is not None
        return self._process

    def _start(self, process: Process | None = None) -> Greeting:
        self._process = process = process or Process(self._command)
        self._fresh = True
        try:
            return read_greeting(process, self._startup_timeout)
        except BaseException as error:
            self._stop()
            if isinstance(error, ValueError):
                message = f"the backend `{shlex.join(self._command)}` {error}{process.stderr_tail()}"
                raise MathspecError(message) from None
            raise

    def _run(self, requests: Sequence[Request], sent: list[bytes], seconds: float) -> list[Answer | Packed]:
        if self._process is not None and (self._heard_within(0) or self._process.exit_code(0) is not None):
            self.close()
        if self._process is None:
            self._start()
        process = self._running
        process.send(sent)
        batch = self.greeting.batch or self.greeting.binary
        limit = _longest_answer(sent)
        answers: list[Answer | Packed] = []
        messages = self._received
        messages.clear()
        self._longest_wait = 0.0
        try:
            while len(messages) < len(sent):
                process.lines_due = len(sent) - len(messages)
                started = time.monotonic()
                received = process.receive(seconds, limit)
                self._longest_wait = max(self._longest_wait, time.monotonic() - started)
                for message in received:
                    if len(messages) == len(sent):
                        raise self._surplus(message[0], len(sent))
                    answers += read_answers(message, len(requests[len(messages)]) if batch else None)
                    messages.append(message)
        except ValueError as error:
            # A crash can cut a line in two.
            if process.exit_code(0.01):
                raise self._fault(
                    FaultKind.CRASH, f"{process.how_it_ended()}, and {error}", len(messages)
                ) from None
            raise self._fault(FaultKind.JUNK, str(error), len(messages)) from None
        except Ended:
            raise self._fault(
                FaultKind.CRASH, f"{process.how_it_ended()} without answering", len(messages)
            ) from None
        except Overlong:
            cause = f"printed over {limit:,} bytes without a newline. {USE_STDERR}"
            raise self._fault(FaultKind.JUNK, cause, len(messages)) from None
        except Silent:
            raise self._explain_silence(sent, seconds) from None
        process.lines_due = 0
        self.slowest_answer = max(self.slowest_answer, self._longest_wait)
        return answers

    def _check_sentinels(self, op: str, sent: list[bytes], seconds: float) -> None:
        """Raises a ProtocolFault if the backend is out of step."""
        sentinels = self._sentinels
        if len(sentinels) < 2:
            candidates = dict(zip(self._received, sent, strict=True)) | sentinels
            sentinels = dict(heapq.nsmallest(2, candidates.items(), key=lambda pair: len(pair[1])))
        started = time.monotonic()
        self._running.send(sentinels.values())
        seen: list[Message] = []
        try:
            while len(seen) < len(sentinels):
                seen += self._running.receive(seconds, _longest_answer(sentinels.values()))
        except Ended:
            cause = f"{self._running.how_it_ended()} after answering"
            raise self._fault(FaultKind.CRASH, cause, len(sent) - 1) from None
        except (Silent, Overlong) as error:
            kind = FaultKind.TIMEOUT if isinstance(error, Silent) else FaultKind.JUNK
            raise self._fault(kind, "answered this call, and then no other", len(sent) - 1) from None
        quick = time.monotonic() - started < _SLOW_SENTINELS
        matched = seen == list(sentinels)
        # Random answers never match, and a lone sentinel matches its own double: silence must tell.
        if len(seen) == len(sentinels) and (not matched or (len(sentinels) < 2 and self._fresh)):
            quiet = _QUIET_AGAIN if matched or op in self._varying else _QUIET
            seen += self._heard_within(min(seconds, quiet + 3 * self._longest_wait))
        if len(seen) > len(sentinels):
            raise self._surplus(seen[0][0], len(sent))
        if not matched:
            self._varying.add(op)
        self._fresh = False
        self._sentinels = sentinels if matched and quick else {}

    def _heard_within(self, seconds: float) -> list[Message]:
        with suppress(Silent, Ended, Overlong):
            return self._running.receive(seconds)
        return []

    def _surplus(self, line: str, count: int) -> ProtocolFault:
        cause = f"wrote more than one line for this call, the next being {excerpt(line)}. {USE_STDERR}"
        # A line that passes for an answer may have come anywhere in the run.
        return self._fault(FaultKind.JUNK, cause, 0 if line.startswith(("{", "[")) else count - 1)

    def _explain_silence(self, sent: list[bytes], seconds: float) -> ProtocolFault:
        process, answered = self._running, len(self._received)
        cause = f"gave no answer in {seconds:g} s"
        if process.bytes_missing:
            cause += (
                f': it wrote {process.bytes_missing:,} fewer "bytes" than it announced, or did not flush them'
            )
            return self._fault(FaultKind.TIMEOUT, cause, answered)
        if process.unfinished and len(sent) == 1:
            start = excerpt(decode_utf8(bytes(process.unfinished[:200])))
            cause += f": it printed {start} and no newline. It must end each answer with one, and flush it"
            return self._fault(FaultKind.TIMEOUT, cause, 0)
        process.close_input()
        grace = min(_EXIT_GRACE, seconds / 2)
        if not self._heard_within(grace):
            if process.exit_code(0.05) != 0:
                return self._fault(
                    FaultKind.TIMEOUT, f"{cause}: it hangs, or needs a longer timeout", answered
                )
            # It was waiting for more input, so it has passed over a call, which may be any of them.
            return self._fault(FaultKind.TIMEOUT, f"{cause}: it read the call and wrote no line for it", 0)
        late = self._fault(FaultKind.TIMEOUT, f"{cause}: it needs a longer timeout", 0)
        if len(sent) == 1:
            # The answer may have been just too slow. An unflushed one comes at once if input ends at once.
            self._start()
            self._running.send(sent)
            self._running.close_input()
            if self._heard_within(seconds / 2):
                cause = f"answered only when its input was closed. {HOW_TO_FLUSH}"
                return self._fault(FaultKind.UNFLUSHED, cause, 0)
        return late

    def _fault(self, kind: FaultKind, cause: str, suspect: int) -> ProtocolFault:
        fault = ProtocolFault(kind, cause, suspect)
        fault.stderr_tail = self._running.stderr_tail()
        self._stop()
        return fault
