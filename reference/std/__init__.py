"""The standard suite: the maths that game libraries have in common."""
