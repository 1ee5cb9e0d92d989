"""Getting a reply for every call, and pinning each fault on the call that causes it.

A fault in a run of many requests proves little: answers before it may have been shifted, or lost in a
buffer. So the requests before the suspect are asked again, then the suspect alone, then runs of doubling
length. A call is blamed when it fails alone, or when the fault never comes back and it was the suspect.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from ...support.errors import MathspecError
from ...values.answers import Unanswered
from ...values.table import Table
from .binary import Packed, answer_at
from .channel import Channel, FaultKind, ProtocolFault
from .retries import RetryBudget
from .wire import Answer, Request, single_calls

# So many calls are sent ahead, or so many batches if that is more.
_CALLS_AHEAD = 8192
_BATCHES_AHEAD = 24

Reply = Answer | Packed | Unanswered


@dataclass(frozen=True)
class _Suspicion:
    fault: ProtocolFault
    reply: int  # The suspect's place among the calls.
    end: int  # The culprit is a request before this one.


def _one_per_call(reply: Reply) -> list[Reply]:
    return [answer_at(reply, place) for place in range(len(reply))] if isinstance(reply, Table) else [reply]


class FaultIsolation:
    """One pass over some requests of one operation."""

    def __init__(self, channel: Channel, budget: RetryBudget, op: str, requests: Sequence[Request]) -> None:
        self._channel = channel
        self._budget = budget
        self._op = op
        self._history = budget.histories[op]
        self._requests = requests
        self._replies: list[Reply] = []
        self._suspicions: list[_Suspicion] = []
        self._position = 0
        self._suspect = -1
        self._hang: ProtocolFault | None = None
        self._widest = max(_BATCHES_AHEAD, _CALLS_AHEAD * len(requests) // max(1, sum(map(len, requests))))
        self._window = self._widest

    def replies(self) -> list[Reply]:
        while self._position < len(self._requests):
            if reason := self._budget.reason_to_give_up(self._op, len(self._suspicions)):
                unsent = sum(map(len, self._requests[self._position :]))
                self._replies += [Unanswered(reason, sent=False)] * unsent
                # The search was cut short, so one suspect stands only if the operation has no other.
                del self._suspicions[0 if self._history.failure else 1 :]
                break
            try:
                self._advance()
            except MathspecError as error:
                self._budget.abandoned = f"not asked, because a restart failed: {error}"
        if self._suspicions:
            self._replies = [each for reply in self._replies for each in _one_per_call(reply)]
        for suspicion in self._suspicions:
            remark = ". That was at or near this call, and did not happen when the call was repeated alone"
            self._replies[suspicion.reply] = self._blame(suspicion.fault, remark, alone=False)
        return self._replies

    def _advance(self) -> None:
        start = self._position
        # Once a call has hung, going one at a time lets each further wait name its culprit.
        window = 1 if self._history.timeouts else self._window
        end = self._suspect if start < self._suspect else start + window
        run = self._requests[start:end]
        decisive = len(run) == 1 and len(run[0]) == 1
        seconds = self._budget.seconds(self._op, decisive, self._channel.slowest_answer)
        try:
            if self._hang and start == self._suspect and not decisive and not self._channel.greeting.batch:
                # Its calls run one at a time, so a wait for the batch alone would tell nothing new.
                self._history.timeouts -= 1
                raise self._hang
            if self._history.slow_batches and len(run[0]) > 1:
                run = run[:1]
                self._replies += self._call_by_call(run[0])
            else:
                self._replies += self._channel.exchange(self._op, run, seconds)
                self._budget.note_answers(self._op)
        except ProtocolFault as fault:
            self._history.timeouts += fault.kind in (FaultKind.TIMEOUT, FaultKind.UNFLUSHED)
            shortened = fault.kind is FaultKind.TIMEOUT and seconds < self._budget.timeout
            self._window = 1
            if len(run) > 1:
                self._narrow(fault, run, shortened)
                return
            if decisive:
                remark = ". The wait was shortened because other operations hung" if shortened else ""
                self._replies.append(self._blame(fault, remark))
            else:
                self._split_batch(fault, run[0], seconds, shortened)
            self._suspicions = [other for other in self._suspicions if other.end <= start]
        else:
            if start >= self._suspect:
                self._window = min(2 * self._window, self._widest)
        self._position += len(run)

    def _narrow(self, fault: ProtocolFault, run: Sequence[Request], shortened: bool) -> None:
        if self._position >= self._suspect and not shortened:
            reply = sum(map(len, self._requests[: self._position + fault.suspect]))
            self._suspicions.append(_Suspicion(fault, reply, self._position + len(run)))
        self._hang = fault if fault.kind is FaultKind.TIMEOUT and self._history.timeouts == 1 else None
        # After a second timeout, repeating a run again would only spend more waits.
        self._suspect = self._position + (0 if self._history.timeouts > 1 else fault.suspect)

    def _split_batch(self, fault: ProtocolFault, batch: Request, seconds: float, shortened: bool) -> None:
        started = time.monotonic()
        replies = self._call_by_call(batch)
        if not any(isinstance(reply, Unanswered) for reply in replies):
            slow = time.monotonic() - started > seconds / 2
            if fault.kind is FaultKind.TIMEOUT and slow:
                self._history.slow_batches = True
                self._history.timeouts = 0
            elif not shortened:
                remark = (
                    f". That was for the batch of {len(batch)} that starts here; its calls pass one by one"
                )
                replies[0] = self._blame(fault, remark, alone=False)
        self._replies += replies

    def _call_by_call(self, batch: Request) -> list[Reply]:
        return FaultIsolation(self._channel, self._budget, self._op, single_calls(batch)).replies()

    def _blame(self, fault: ProtocolFault, remark: str, *, alone: bool = True) -> Unanswered:
        message = fault.message(remark)
        self._budget.note_failure(self._op, fault, message)
        return Unanswered(message, alone=alone)
