"""Ending a process with all that it started, even when mathspec itself is killed.

Walking the tree, as psutil does, would miss orphans and could not act once mathspec is dead.
"""

import subprocess
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMIT_INFORMATION = 9
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x0101

    class ProcessTree:
        """A job object, which Windows ends when its last handle closes."""

        def __init__(self) -> None:
            self._kernel = ctypes.WinDLL("kernel32")
            self._kernel.CreateJobObjectW.restype = wintypes.HANDLE
            self._kernel.OpenProcess.restype = wintypes.HANDLE
            self._job = wintypes.HANDLE(self._kernel.CreateJobObjectW(None, None))
            # JOBOBJECT_EXTENDED_LIMIT_INFORMATION as 32-bit words, of which the fifth holds the flags.
            limits = (wintypes.DWORD * (36 if sys.maxsize > 2**32 else 28))()
            limits[4] = _KILL_ON_JOB_CLOSE
            self._kernel.SetInformationJobObject(
                self._job, _EXTENDED_LIMIT_INFORMATION, limits, ctypes.sizeof(limits)
            )

        def adopt(self, process: subprocess.Popen[bytes]) -> None:
            with suppress(OSError):
                handle = self._kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, process.pid)
                self._kernel.AssignProcessToJobObject(self._job, wintypes.HANDLE(handle))
                self._kernel.CloseHandle(wintypes.HANDLE(handle))

        def end(self) -> None:
            self._kernel.CloseHandle(self._job)

else:
    import os
    import signal

    class ProcessTree:
        """A process group, and a guard that kills it when the guard's pipe from mathspec closes.

        Unlike a signal handler, this works from any thread, and after SIGKILL.
        """

        def __init__(self) -> None:
            self._group: int | None = None
            self._guard = subprocess.Popen(
                'read group || exit; read _; kill -s KILL -- "-$group"',
                shell=True,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

        def adopt(self, process: subprocess.Popen[bytes]) -> None:
            """`process` must lead a session of its own."""
            assert self._guard.stdin is not None
            self._group = process.pid
            self._guard.stdin.write(b"%d\n" % process.pid)

        def end(self) -> None:
            if self._group is not None:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._group, signal.SIGKILL)
            self._guard.kill()
            self._guard.communicate()
