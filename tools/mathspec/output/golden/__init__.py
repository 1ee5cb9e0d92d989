"""A discovered library's golden tests: one file in its own language, which needs nothing of mathspec."""
