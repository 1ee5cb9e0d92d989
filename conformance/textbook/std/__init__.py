"""The textbook formulas for `std`."""

from . import bounds, cameras, color, curves, flats, geometry, matrices, numbers, rotations, vectors

_TOPICS = (matrices, cameras, numbers, vectors, curves, color, geometry, rotations, bounds, flats)

FORMULAS = {known: formulas for topic in _TOPICS for known, formulas in topic.FORMULAS.items()}

# These really lose digits, and `pure` shows that none of it is needed. A port may be `imprecise` here, and no worse.
LOSSY_FORMULAS = {
    "an arc cosine, or the sine of one, near 1 or -1": (
        *("std.vec?.angle", "std.vec?.unit_angle", "std.vec?.signed_angle", "std.vec?.slerp"),
        *("std.*.to_axis_angle", "std.*.to_rotation_vector", "std.quat.angle", "std.quat.axis"),
        *("std.quat.*_between", "std.quat.slerp.as_given", "std.quat.rotate_toward"),
        *("std.quat.log.*", "std.quaternion.log", "std.quat.power"),
    ),
    "the quadratic formula, near a tangent": ("std.ray2.circle.*", "std.ray3.sphere.*"),
    "Gram's matrix, for nearly parallel sides": (
        *("std.triangle?.barycentric", "std.triangle?.distance"),
        *("std.segment?.nearest_points", "std.segment?.distance_to_segment"),
    ),
    "a difference taken after the products, far from the origin": (
        "std.ray3.transform",
        "std.segment2.intersection_of_lines",
    ),
    "the root of 1 - (1 - t)^2, near 0": ("std.ease.circ_out",),
    "a division by 1 - |2L - 1|, near black": ("std.color.rgb_to_hsl.*",),
}
