"""Finding which operation each function of a library is, from its signature, its name and its answers."""
