"""Implementations of every operation, written independently of the reference and of each other."""
