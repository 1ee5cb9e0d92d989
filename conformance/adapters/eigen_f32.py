"""Eigen in single precision."""

from . import eigen_f64


def command() -> list[str]:
    return eigen_f64.command("f32")
