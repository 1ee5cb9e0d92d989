"""Searching beyond the fixed cases for calls that fail, and making them small."""
