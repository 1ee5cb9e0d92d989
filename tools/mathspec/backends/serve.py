"""Serves a Python backend over the process protocol, so that a crash or a hang in it is not the runner's.

python -m mathspec.backends.serve SUITE BACKEND
"""

import json
import os
import signal
import subprocess
import sys
from functools import cache
from typing import Any, NoReturn, TextIO

import numpy as np

from ..spec.signature import Signature
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from ..values.answers import Answer, Malformed, Unanswered, to_answer
from ..values.table import Table
from .importing import import_backend
from .python import PythonBackend


def _reply(answer: Answer) -> dict[str, Any]:
    match answer.outcome:
        case Malformed(why, text):
            return {"result": text, "unreadable": why}
        case Unanswered(why, alone=alone):
            return {"result": None, "unreadable": why, "alone": alone}
    return to_answer(*answer)


def _exit_as(code: int) -> NoReturn:
    """End as a program did that was run in this one's place."""
    if code < 0:
        print(f"the program was killed by a signal: {signal.strsignal(-code)}", file=sys.stderr)
        sys.exit(128 - code)
    sys.exit(code if code < 2**31 else code - 2**32)  # A Windows crash status must fit a C long.


def serve(root: str, target: str, requests: TextIO, replies: TextIO) -> None:
    def send(message: dict[str, Any]) -> None:
        print(json.dumps(message), file=replies, flush=True)

    try:
        suite = open_suite(root)
        owner = import_backend(suite, target)
        if callable(command := getattr(owner, "command", None)):
            _exit_as(subprocess.call(command(), stdin=requests, stdout=replies))
        backend = PythonBackend(suite.spec, owner, target)
    except MathspecError as error:
        send({"mathspec": 1, "ops": [], "failure": str(error)})
        return

    @cache
    def signature_of(operation_id: str) -> Signature:
        operation = suite.spec.operations[operation_id]
        return Signature(operation, operation.precision_for(backend.precision))

    declared = {"precision": backend.precision} if backend.precision else {}
    send(
        {
            "mathspec": 1,
            "name": backend.name,
            "ops": backend.ids,
            "batch": backend.batch,
            "allow": backend.allow,
        }
        | declared
    )
    for line in requests:
        request = json.loads(line)
        signature = signature_of(request["op"])
        if backend.batch:
            with np.errstate(all="ignore"):
                answers = backend.call(signature, Table.of(map(signature.read_arguments, request["calls"])))
            send({"answers": [_reply(answers.answer(place)) for place in range(len(answers))]})
        else:
            send(_reply(backend.call_one(signature, request["args"])))


if __name__ == "__main__":
    # The protocol keeps the real streams. What the backend prints goes to standard error, and it reads nothing.
    with (
        open(os.dup(0), encoding="utf-8") as real_input,
        open(os.dup(1), "w", encoding="utf-8") as real_output,
    ):
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        serve(sys.argv[1], sys.argv[2], real_input, real_output)
