"""The exact answers, as mpmath formulas. Modules mirror `spec/`.

Arguments are the binary floats that they were given as, and the working precision makes sums and products
of them exact, so a comparison here decides its branch exactly. Errors are the spec's rules, not raised here.
"""
