"""From a spec to cases: inputs, the exact answer to each, and what passes."""
