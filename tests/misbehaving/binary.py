"""A binary backend of tecs.vec2.length that misbehaves, as its arguments say, when x is 27."""

import json
import os
import struct
import sys
import time

trick, out = sys.argv[1], sys.stdout.buffer


def write(data):
    out.write(data)
    out.flush()


greeting = {"mathspec": 1, "ops": ["tecs.vec2.length"], "binary": True, "batch": "batch" in sys.argv}
write(json.dumps(greeting).encode() + (b"\r\n" if trick == "text mode" else b"\n"))
for line in sys.stdin.buffer:
    request = json.loads(line)
    count, data = request["count"], sys.stdin.buffer.read(request["bytes"])
    xs = struct.unpack(f"<{len(data) // 8}d", data)[count::2]
    time.sleep(0.04 * count if trick == "slow" else 0)
    doubles = struct.pack(f"<{2 * count}d", *[0] * count, *xs)
    forms, before, after = [{"result": 0}], b"", b""
    match trick if 27 in xs else None:
        case "crash":
            os._exit(3)
        case "crash once" if not os.path.exists(sys.argv[2]):
            open(sys.argv[2], "w").close()
            os._exit(3)
        case "hang":
            time.sleep(600)
        case "print":
            before = b"debug: here\n"
        case "print without newline":
            before = b"debug: "
        case "print after":
            after = b"done\n"
        case "extra number":
            doubles += doubles[-8:]
        case "no such form":
            doubles = struct.pack("<d", 1) + doubles[8:]
    header = json.dumps({"bytes": len(doubles), "forms": forms}).encode() + b"\n"
    if 27 in xs and trick == "json":
        write(json.dumps({"answers": [{"result": x} for x in xs]}).encode() + b"\n")
    elif 27 in xs and trick in ("cut off", "short"):
        write(header + doubles[:-3])
        if trick == "cut off":
            os._exit(3)
        time.sleep(600)
    else:
        write(before + header + doubles + after)
