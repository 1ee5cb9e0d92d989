"""The maths that every game library has."""
