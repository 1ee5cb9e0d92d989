"""The spec's expression language: a small, checked subset of Python syntax that never goes through `eval`."""
