"""Whole runs: of a backend against the cases, and of recordings."""
