"""Public names for the code that users write or copy: adapters, harness builds and fault catalogues."""

from .backends.base import Unsupported
from .backends.compiler import compile_cpp
from .backends.csharp import csharp_command
from .backends.harnesses import harness_folder
from .judging.diagnosis.catalogue import BiasedSampler, Fault, Size
from .support.extras import require

__all__ = [
    "BiasedSampler",
    "Fault",
    "Size",
    "Unsupported",
    "compile_cpp",
    "csharp_command",
    "harness_folder",
    "require",
]
