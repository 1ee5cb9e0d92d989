"""The reference for `spec/fx2d`."""
