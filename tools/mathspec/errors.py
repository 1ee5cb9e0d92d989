"""The one kind of error that reaches a user as a message instead of a traceback."""


class MathspecError(Exception):
    """Bad input or set-up. The message names the file, the place and the cause."""
