"""What discovery needs to know of an operation, beyond its names and types."""

import re

from ...spec.model import Operation

# The spec does not record these three, so they are read from ids.
_NARROW = re.compile(
    r"_affine|_rigid|enclosing|unit|slide|std\.quat\.(multiply|inverse$|exp|log)|\.transform_point|from_mat[34]$"
)
_HAS_MIRROR = re.compile(r"row_mul|scalar_(sub|div)|(sub|div)\w*_scalar")
_PLACES_A_CAMERA = re.compile(r"(frame|rotation)_")


def is_camera(operation: Operation) -> bool:
    return operation.prefix == "std.camera"


def is_color(operation: Operation) -> bool:
    return operation.prefix == "std.color"


def is_easing(operation: Operation) -> bool:
    return operation.prefix == "std.ease"


def is_of_angles(operation: Operation) -> bool:
    return operation.prefix == "std.angle"


def is_euler(operation: Operation) -> bool:
    return "euler" in operation.variant


def is_view_or_projection(operation: Operation) -> bool:
    """Whether it has the library's handedness. Libraries that agree on that differ on which way objects face."""
    is_handed = is_camera(operation) and "handedness" in operation.variant
    return is_handed and not _PLACES_A_CAMERA.match(operation.name)


def is_narrow(operation: Operation) -> bool:
    """Whether another operation gives the same answers and takes more calls, and so checks more."""
    return bool(_NARROW.search(operation.id))


def has_mirror(operation: Operation) -> bool:
    """Whether another operation differs from it only in the order of its arguments."""
    return bool(_HAS_MIRROR.search(operation.id))
