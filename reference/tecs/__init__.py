"""The reference for `spec/tecs`."""
