extensions = ["mathspec.site"]

# mathspec_suite = ".."  # your own suite's folder, from this file; by default the bundled suite
