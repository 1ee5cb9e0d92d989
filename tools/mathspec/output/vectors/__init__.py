"""Golden vectors: cases written out with their bounds, for tests that run without mathspec."""
