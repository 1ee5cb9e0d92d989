"""Serves a Python backend over the process protocol, so that a crash or a hang in it is not the runner's.

python -m mathspec.backends.serve SUITE BACKEND
"""

import gc
import io
import json
import os
import signal
import subprocess
import sys
from functools import cache, lru_cache
from itertools import repeat
from typing import BinaryIO, NoReturn

import numpy as np

from ..spec.aliasing import read_alias
from ..spec.signature import Signature
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from ..values.layouts import Layout
from ..values.table import Table
from .base import batch_lengths
from .importing import import_backend
from .protocol.binary import pack, unpack
from .python import PythonBackend
from .replies import pack_answers


def _exit_as(code: int) -> NoReturn:
    """End as a program did that was run in this one's place."""
    if code < 0:
        print(f"the program was killed by a signal: {signal.strsignal(-code)}", file=sys.stderr)
        sys.exit(128 - code)
    sys.exit(code if code < 2**31 else code - 2**32)  # A Windows crash status must fit a C long.


def serve(root: str, target: str, requests: BinaryIO, replies: BinaryIO) -> None:
    def greet(**keys: object) -> None:
        replies.write(f"{json.dumps({'mathspec': 1, **keys})}\n".encode())
        replies.flush()

    try:
        suite = open_suite(root)
        owner = import_backend(suite, target)
        if callable(command := getattr(owner, "command", None)):
            _exit_as(subprocess.call(command(), stdin=requests, stdout=replies))
        backend = PythonBackend(suite.spec, owner, target)
    except MathspecError as error:
        greet(ops=[], failure=str(error))
        return

    @cache
    def signature_of(operation_id: str) -> Signature:
        operation = suite.spec.operations[operation_id]
        return Signature(operation, operation.precision_for(backend.precision))

    @lru_cache(4096)
    def layout_of(signature: Signature, form: str) -> Layout:
        return signature.read_arguments(json.loads(form)).layout

    greeting = {
        "name": backend.name,
        "ops": backend.ids,
        "precision": backend.precision,
        "allow": backend.allow,
        "alias": backend.aliases,
    }
    greet(
        **greeting, **{"binary": True, "batch": backend.batch, "mathspec.serve": True, "hints": backend.hints}
    )
    for line in requests:
        header = json.loads(line)
        signature, count = signature_of(header["op"]), header["count"]
        calls = unpack(header["forms"], requests.read(header["bytes"]), count)
        layouts = [layout_of(signature, form) for form in calls.layouts]
        args = Table(layouts, calls.layout_of, calls.starts, calls.numbers)
        lengths = batch_lengths() if "short" in header else repeat(count)
        with np.errstate(all="ignore" if backend.batch else None):
            if alias := header.get("alias"):
                answers = backend.call_aliased(signature, args, read_alias(signature.operation, alias))
            else:
                answers = backend.call_in_batches(
                    signature, args, np.full(count, "raising" in header), lengths
                )
        replies.write(pack(pack_answers(answers)))
        replies.flush()


if __name__ == "__main__":
    # The protocol keeps the real streams. What the backend prints goes to standard error, and it reads nothing.
    with open(os.dup(0), "rb") as real_input, open(os.dup(1), "wb") as real_output:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        for stream in (sys.stdout, sys.stderr):
            # The runner reads UTF-8. In a Windows code page, printing a Greek letter would raise.
            assert isinstance(stream, io.TextIOWrapper)
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        serve(sys.argv[1], sys.argv[2], real_input, real_output)
    gc.freeze()  # The runner waits for the exit, and a last search for garbage would only cost time.
