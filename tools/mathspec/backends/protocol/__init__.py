"""Our side of the process protocol."""
