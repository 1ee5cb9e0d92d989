"""The program `mathspec`."""

import gc
import sys
import traceback

from .cli import main
from .support.workers import COLLECTION_THRESHOLD


def run() -> None:
    gc.set_threshold(COLLECTION_THRESHOLD)
    try:
        main(prog_name="mathspec")
    except Exception:
        # Python's own status would be 1, which says that the implementation is wrong.
        traceback.print_exc()
        print("error: this is a fault in mathspec, and no verdict on the implementation", file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()  # the process is about to end, so a last search for garbage would only cost time


if __name__ == "__main__":
    run()
