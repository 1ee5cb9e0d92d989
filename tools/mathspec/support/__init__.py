"""Plumbing that every other package uses: errors, files, the cache, the worker pool and extras."""
