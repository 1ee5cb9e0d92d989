"""The conformance suite: its backends, adapters, faults and published vectors."""
