"""The spec's expression language, a checked subset of Python syntax, and the kinds of number that it runs on."""
