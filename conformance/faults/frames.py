"""Frames and matrices: composing, inverting and changing space."""

from mathspec.kit import Fault

from .parts import NO_TURN, conjugate, frame, product, rotated

_COMPOSE = "moud.cframe.mul moud.cframe.toWorldSpace"
_RELATIVE, _INVERSE = "moud.cframe.toObjectSpace", "moud.cframe.inverse"
_INVERSE_2D = "fx2d.FxMat3f.inv_transform"
_NOT_TURNED = "the position were negated but not turned by the inverse rotation"

faults = [
    Fault(
        "look-vector-plus-z",
        "moud.cframe.lookVector",
        "forward were +z; the spec's is -z",
        lambda right, f: -right(f),
        cause="plus-z-forward",
    ),
    Fault(
        "axes-from-rows",
        "moud.cframe.*Vector",
        "the axis were read from a row of the matrix, and not a column",
        lambda right, f: right(frame(f.position, conjugate(f.rotation))),
    ),
    Fault(
        "axes-as-points",
        "moud.cframe.*Vector",
        "the frame's position were added to the direction",
        lambda right, f: right(f) + f.position,
        cause="direction-as-point",
    ),
    Fault("compose-reversed", _COMPOSE, "it were g * f", lambda right, f, g: right(g, f)),
    Fault(
        "compose-adds-positions",
        _COMPOSE,
        "g's position were added without being turned by f",
        lambda right, f, g: frame(f.position + g.position, right(f, g).rotation),
    ),
    Fault(
        "compose-rotations-reversed",
        _COMPOSE,
        "the rotations were multiplied as g f; it is f g",
        lambda right, f, g: frame(right(f, g).position, product(g.rotation, f.rotation)),
    ),
    Fault(
        "compose-turns-by-result",
        _COMPOSE,
        "g's position were turned by the new rotation; keep f's own for that",
        lambda right, f, g: frame(f.position + rotated(turn := right(f, g).rotation, g.position), turn),
    ),
    Fault(
        "inverse-only-negates", _INVERSE, _NOT_TURNED, lambda right, f: frame(-f.position, right(f).rotation)
    ),
    Fault(
        "inverse-turns-forward",
        _INVERSE,
        "the position were turned by the rotation, and not by its inverse",
        lambda right, f: frame(-rotated(f.rotation, f.position), right(f).rotation),
    ),
    Fault(
        "inverse-keeps-sign",
        _INVERSE,
        "the turned position were not negated",
        lambda right, f: frame(-right(f).position, right(f).rotation),
    ),
    Fault("relative-reversed", _RELATIVE, "it gave f as g sees it", lambda right, f, g: right(g, f)),
    Fault(
        "relative-not-turned",
        _RELATIVE,
        "the positions were subtracted but not turned into f's axes",
        lambda right, f, g: frame(g.position - f.position, right(f, g).rotation),
    ),
    Fault(
        "relative-inverse-on-the-right",
        _RELATIVE,
        "it were g * f:inverse(); it is f:inverse() * g",
        lambda _, f, g: frame(
            g.position - rotated(turn := product(g.rotation, conjugate(f.rotation)), f.position), turn
        ),
    ),
    Fault(
        "point-moved-then-turned",
        "moud.cframe.pointToWorldSpace",
        "the point were moved first and turned after",
        lambda _, f, v: rotated(f.rotation, v + f.position),
    ),
    Fault(
        "point-turned-then-moved",
        "moud.cframe.pointToObjectSpace",
        "the position were subtracted after turning; subtract it first",
        lambda _, f, v: rotated(conjugate(f.rotation), v) - f.position,
    ),
    Fault(
        "point-as-direction",
        "moud.cframe.pointTo*",
        "the frame's position were ignored, as for a direction",
        lambda right, f, v: right(frame(v * 0, f.rotation), v),
    ),
    Fault(
        "direction-as-point",
        "moud.cframe.vectorToWorldSpace",
        "the frame's position were added to the direction",
        lambda right, f, v: right(f, v) + f.position,
    ),
    Fault(
        "space-turned-backwards",
        "moud.cframe.pointTo* moud.cframe.vectorTo*",
        "the rotation and its inverse were swapped",
        lambda right, f, v: right(frame(f.position, conjugate(f.rotation)), v),
    ),
    Fault(
        "frame-lerp-keeps-rotation",
        "moud.cframe.lerp",
        "only the position moved",
        lambda right, f, g, t: frame(right(f, g, t).position, f.rotation),
    ),
    Fault(
        "frame-lerp-drops-rotation",
        "moud.cframe.lerp",
        "the answer had no rotation",
        lambda right, f, g, t: frame(right(f, g, t).position, NO_TURN),
    ),
    Fault(
        "matrix-by-columns",
        "fx2d.FxMat2f.[bc]",
        "the matrix were stored by columns; the spec's is by rows",
        lambda right, m: right(list(zip(*m, strict=True))),
    ),
    Fault(
        "block-by-columns",
        "fx2d.FxMat3f.Rot fx2d.FxMat3f.t",
        "the matrix were stored by columns; the spec's is by rows",
        lambda right, m: right(list(zip(*m, strict=True))),
        cause="matrix-by-columns",
    ),
    Fault(
        "transpose-in-place",
        "fx2d.FxMat2f.inv_rotation",
        "b were overwritten before it was copied to c",
        lambda _, m: [[m[0][0], m[1][0]], [m[1][0], m[1][1]]],
    ),
    Fault(
        "matrix-inverse-only-negates",
        _INVERSE_2D,
        _NOT_TURNED,
        lambda _, m: [[m[0][0], m[1][0], -m[0][2]], [m[0][1], m[1][1], -m[1][2]], [0, 0, 1]],
        cause="inverse-only-negates",
    ),
    Fault(
        "matrix-inverse-transposes",
        _INVERSE_2D,
        "the whole matrix were transposed, translation too",
        lambda _, m: list(zip(*m, strict=True)),
    ),
    Fault(
        "set-rotation-clears-translation",
        "fx2d.FxMat3f.set_Rot",
        "setting the rotation cleared the translation",
        lambda _, m, r: [[*r[0], 0], [*r[1], 0], m[2]],
    ),
    Fault(
        "set-translation-adds",
        "fx2d.FxMat3f.set_t",
        "the translation were added to the old one",
        lambda right, m, t: right(m, [m[0][2] + t.x, m[1][2] + t.y]),
    ),
]
