"""Saved JSON reports, side by side."""
