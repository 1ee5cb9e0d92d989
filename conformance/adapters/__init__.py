"""Real libraries as backends. An adapter maps names and conventions, and never mends an answer."""
