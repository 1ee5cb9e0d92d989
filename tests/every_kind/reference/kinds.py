from mpmath import inf


def infinity():
    return inf


def uniform(draw):
    return draw()
