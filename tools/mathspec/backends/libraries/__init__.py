"""A library called as it is, with no adapter: its functions, a driver for them, and bindings."""
