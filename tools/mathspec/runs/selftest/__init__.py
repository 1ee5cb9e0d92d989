"""Measuring a suite: the faults that it catches, and the slack that it leaves."""
