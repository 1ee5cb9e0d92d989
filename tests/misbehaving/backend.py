"""A backend that answers [x] with x, and misbehaves as the call's second argument says."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

flags = sys.argv[1:]
wear = []
out = open(1, "w", buffering=1 << 16, encoding="utf-8", closefd=False)  # noqa: SIM115


def write(text):
    out.write(text)
    if "unflushed" not in flags:
        out.flush()


def answer(x, trick=None, detail=None):
    if trick in ("crash-once", "hang-once") and not Path(detail).exists():
        Path(detail).touch()
        trick = trick.removesuffix("-once")
    match trick:
        case "crash":
            print(f"\x1b[31mcannot do {x}\x1b[0m", file=sys.stderr, flush=True)
            os._exit(3)
        case "kill":
            os.kill(os.getpid(), 9)
        case "exit":
            sys.exit(0)
        case "hang":
            print("spinning", file=sys.stderr, flush=True)
            time.sleep(600)
        case "sleep":
            time.sleep(detail)
        case "print":
            write(detail)
        case "flood":
            while True:
                write(detail * 20_000)
        case "wear":
            wear.append(x)
            if len(wear) > 10:
                write("worn out\n")
        case "shout":
            sys.stderr.write("e" * 5_000_000)
        case "random":
            return {"result": random.random()}
        case "child":
            child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
            return {"result": [os.getpid(), child.pid]}
    return {"result": x}


def reply(args):
    line = json.dumps(answer(*args)) + "\n"
    match args[1:]:
        case ["instead", text]:
            write(text)
        case ["after", text]:
            write(line)
            time.sleep(0.02)
            write(text)
        case _:
            write(line)


print(json.dumps({"mathspec": 1, "ops": ["a"], "batch": "batch" in flags}), flush=True)
for count, line in enumerate(sys.stdin):
    if "tires" in flags and count == 20:
        sys.exit(4)
    request = json.loads(line)
    if "batch" not in flags:
        reply(request["args"])
    elif "tail" in flags and len(request["calls"]) == 7:
        os._exit(5)
    else:
        answers = [answer(*args) for args in request["calls"] if args[1:] != ["omit"]]
        write(json.dumps({"answers": answers}) + "\n")
out.flush()
if "lingers" in flags:
    time.sleep(600)
if "leaks-once" in flags and not Path(flags[-1]).exists():
    Path(flags[-1]).touch()
    time.sleep(1.2)
    print("40 bytes leaked", file=sys.stderr)
    sys.exit(23)
