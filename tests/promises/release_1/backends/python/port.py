"""A mathspec backend. Write an operation, then change its `todo` to `done`.

`mathspec show OPERATION` gives an operation's rules. For an error, raise ValueError (invalid_argument),
IndexError (out_of_range) or RuntimeError (runtime_error). Nil is None.
"""

name = "my port"
precision = None  # "f32" if the port computes in single precision throughout
operations = {}


def done(operation_id):
    def announce(function):
        operations[operation_id] = function
        return function

    return announce


def todo(operation_id):
    """Leave the function unannounced, so that it is reported as unsupported."""
    return lambda function: function


# The sum of two vectors.
# (ax: f64, ay: f64, bx: f64, by: f64) -> [f64, f64]
@done("tecs.vec2.add")
def vec2_add(ax, ay, bx, by):
    return ax + bx, ay + by


# Where the frame is.
# (f: {position: [f64, f64, f64], rotation: [f64, f64, f64, f64]}) -> [f64, f64, f64]
@todo("moud.cframe.position")
def cframe_position(f):
    raise NotImplementedError
