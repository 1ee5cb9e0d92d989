"""Ordinary, sound ports, as a game programmer writes them: no extended precision and no scaling.

They were written from the manuals and the originals' conventions, without sight of the spec. Each must pass
`core`, but for `loses_digits`, and their errors show how much of each tolerance real code needs. To check one:

    mathspec check --backend conformance/textbook:plain_f32
"""

import numpy as np

from .port import Port
from .std import LOSSY_FORMULAS

plain_f64, plain_f32 = Port(np.float64, 0), Port(np.float32, 0)
second_f64, second_f32 = Port(np.float64, 1), Port(np.float32, 1)
third_f64, third_f32 = Port(np.float64, 2), Port(np.float32, 2)

ports = {port.name: port for port in (plain_f64, plain_f32, second_f64, second_f32, third_f64, third_f32)}


loses_digits = {glob: formula for formula, globs in LOSSY_FORMULAS.items() for glob in globs}
