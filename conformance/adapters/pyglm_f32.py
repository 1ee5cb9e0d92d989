"""PyGLM with its single-precision types."""

from .pyglm_f64 import Adapter

_adapter = Adapter("f32")
name, precision, operations = _adapter.name, _adapter.precision, _adapter.operations
