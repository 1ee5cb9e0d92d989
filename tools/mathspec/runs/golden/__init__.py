"""Golden calls of a library's own functions, in its own layout and units."""
