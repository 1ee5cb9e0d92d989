"""The maths of the tecs engine."""
