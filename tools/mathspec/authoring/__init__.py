"""Helping to write a spec or a backend: import, audit and new."""
