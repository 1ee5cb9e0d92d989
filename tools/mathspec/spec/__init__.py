"""Reading a suite's YAML into checked operations."""
