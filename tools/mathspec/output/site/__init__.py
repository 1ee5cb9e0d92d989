"""The reference site, as Sphinx extensions."""
