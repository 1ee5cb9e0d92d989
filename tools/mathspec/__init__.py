"""mathspec."""
