"""Judging answers. `check`, `verify` and `hunt` all come through here."""
