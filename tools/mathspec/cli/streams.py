"""Standard streams that may be closed or full, without a traceback or a false exit status."""

import errno
import io
import os
import sys
import time
from typing import Any

# Windows reports a pipe that nobody reads as EINVAL.
_NOBODY_READS = (errno.EPIPE, errno.EINVAL)


class Outlet(io.FileIO):
    """A standard stream that drops what it cannot write, so that the run still ends as it would have."""

    fault: OSError | None = None
    """Why output was lost, unless its reader just stopped reading."""

    def write(self, data: Any) -> int:
        try:
            while (written := super().write(data)) is None:
                time.sleep(0.01)  # a pipe that does not block is full for now
            return written
        except OSError as error:
            if error.errno not in _NOBODY_READS:
                self.fault = error
            return len(data)


def _guarded(name: str, descriptor: int) -> Outlet | None:
    stream = getattr(sys, name)
    if stream is None:
        setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    if stream is None or stream.isatty():  # Windows has a stream of its own for a console
        return None
    outlet = Outlet(descriptor, "w", closefd=False)
    setattr(sys, name, io.TextIOWrapper(io.BufferedWriter(outlet), stream.encoding, line_buffering=True))
    return outlet


def guard_streams() -> Outlet | None:
    """Make writing to standard output and standard error safe, and give the outlet of the first."""
    # The number of a closed stream would go to the next file that is opened, and a backend would write into it.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    _guarded("stderr", 2)
    return _guarded("stdout", 1)
