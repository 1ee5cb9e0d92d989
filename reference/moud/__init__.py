"""The reference for `spec/moud`."""
