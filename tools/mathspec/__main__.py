"""The program `mathspec`."""

import gc
import sys
import traceback

from .cli import main
from .cli.streams import guard_streams
from .support.workers import COLLECTION_THRESHOLD


def run() -> None:
    gc.set_threshold(COLLECTION_THRESHOLD)
    output = guard_streams()
    status: str | int | None = 0
    try:
        main(prog_name="mathspec")
    except SystemExit as ending:
        status = ending.code
    except Exception:
        # Python's own status would be 1, which says that the implementation is wrong.
        traceback.print_exc()
        print("error: this is a fault in mathspec, and no verdict on the implementation", file=sys.stderr)
        status = 2
    sys.stdout.flush()
    if output and output.fault:
        print(f"error: standard output cannot be written: {output.fault.strerror}", file=sys.stderr)
        status = status or 2
    gc.freeze()  # the process is about to end, so a last search for garbage would only cost time
    sys.exit(status)


if __name__ == "__main__":
    run()
