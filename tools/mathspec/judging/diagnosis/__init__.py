"""Naming the cause of an operation's failures. A run that passes loads nothing but this file."""

from ...spec.suite import Suite, describe_exception
from ..judge import Judge, Verdicts
from ..results import Diagnosis


def diagnose(suite: Suite, judge: Judge, verdicts: Verdicts) -> Diagnosis | None:
    """The cause that the answers fit, or else what the failing calls share, or None."""
    from .naming import name_cause

    try:
        return name_cause(suite, judge, verdicts)
    except Exception as error:
        # The verdicts stand without a diagnosis, so a broken catalogue must not end the run.
        return Diagnosis(f"no cause could be sought: {describe_exception(error)}")
