"""Rotations and rigid transforms of the plane, as f32 matrices stored by rows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .vectors import FxVec2f, FxVec3f


class FxMat2f:
    """[[a, b], [c, d]]"""

    def __init__(self, rows: Iterable[Iterable[float]]) -> None:
        (self.a, self.b), (self.c, self.d) = map(FxVec2f, rows)

    def __iter__(self) -> Iterator[FxVec2f]:
        return map(FxVec2f, ((self.a, self.b), (self.c, self.d)))

    def __matmul__(self, vector: FxVec2f) -> FxVec2f:
        return FxVec2f(row.dot(vector) for row in self)

    def inv_rotation(self) -> FxMat2f:
        """The transpose, which undoes a rotation."""
        return FxMat2f(((self.a, self.c), (self.b, self.d)))


class FxMat3f:
    """[[rotation, translation], [0, 1]], acting on homogeneous column vectors."""

    def __init__(self, rows: Iterable[Iterable[float]] = ((1, 0, 0), (0, 1, 0), (0, 0, 1))) -> None:
        self._top, self._middle, self._bottom = map(FxVec3f, rows)

    def __iter__(self) -> Iterator[FxVec3f]:
        return iter((self._top, self._middle, self._bottom))

    @property
    def rotation(self) -> FxMat2f:
        return FxMat2f((self._top.xy(), self._middle.xy()))

    @rotation.setter
    def rotation(self, block: FxMat2f) -> None:
        (self._top.x, self._top.y), (self._middle.x, self._middle.y) = block

    @property
    def translation(self) -> FxVec2f:
        return FxVec2f((self._top.z, self._middle.z))

    @translation.setter
    def translation(self, offset: FxVec2f) -> None:
        self._top.z, self._middle.z = offset

    def inv_transform(self) -> FxMat3f:
        """The inverse of a rigid transform."""
        inverse = FxMat3f()
        inverse.rotation = self.rotation.inv_rotation()
        inverse.translation = -(inverse.rotation @ self.translation)
        return inverse
