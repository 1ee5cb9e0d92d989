"""A discovered library's own reference, under its own names."""
