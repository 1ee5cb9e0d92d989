"""Game maths for many objects at once. The package needs only NumPy and can be copied as it is.

Every argument has the batch as its first axis: numbers are (B,), vectors (B, k), quaternions (B, 4) as
x, y, z, w, and lists (B, n) or (B, n, k). Answers keep the precision of their inputs. Only setters and
functions named `*_inplace` change an argument.
"""
