"""Whole runs: their settings, and check, verify, hunt, validate and selftest."""
