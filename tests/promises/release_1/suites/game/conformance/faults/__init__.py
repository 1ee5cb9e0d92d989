from mathspec.kit import Fault, Size

faults = [
    Fault(
        "not-stretched",
        "game.deadZone",
        "the rest of the range were not stretched",
        lambda right, x, zone: right(x, zone) * (1 - zone),
        cause="no-stretch",
    ),
    Fault(
        "small-is-zero",
        "game.triangle*",
        "an area under {size} were zero",
        lambda right, a, b, c: 0.0,
        size=Size(1e-3, 1.0),
        zone=lambda a, b, c: abs((b - a).x * (c - a).y - (b - a).y * (c - a).x) / 2,
    ),
]
