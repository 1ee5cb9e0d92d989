"""A library in terms that suit every language, and what a language must provide.

A language *reads* a library into this model, and starts a *driver* that calls its functions. Neither knows any
maths: which argument is an output, how a matrix is stored and how a miss is told are all found from outside.

The driver's protocol
---------------------
It is the process protocol with binary batches (protocol/binary.py). Whatever the library prints must go to
standard error. The driver greets with `{"mathspec": 1, "binary": true, "ops": []}`, and adds `"failure": "why"` if
the library cannot be loaded. A request is one line, and then `bytes` bytes of little-endian doubles:

    {"bytes": 112, "count": 2, "op": "vec3.add", "forms": [[0, 0, 0, 0, 0, 0]],
     "slots": [{"shape": "vec3"}, {"same": 0}, {"shape": "Array", "dims": [3], "item": "float"}]}

`op` is a function's `key`. `slots` has a `Slot` for each argument, a receiver first; optional arguments at the end
may have none. `forms` can be ignored. The doubles are `count` zeros, and then one row for each call: the numbers
of each slot in turn. Every call gets fresh arguments, out parameters too, which are filled from the row like any.

The reply is one line that starts with `{"bytes": N, ` and N bytes of doubles: for each call the index of its form,
and then the numbers of each call in turn.

    {"bytes": 160, "forms": [{"result": [null, [0, 0, 0], null, [0, 0, 0]]}, {"error": "TypeError: ..."}]}

A `result` lists what was returned, and then each slot as it is after the call. Each of those is described as:

    null                    nothing: void, null, None, undefined; also a `same` or `constant` slot
    0                       a number, which is the next double
    true                    a boolean, which is the next double, 0 or 1
    [0, 0, 0]               an array, a tuple or a struct: its items, described in the same way
    {"Vector3": [0, 0, 0]}  a value of a shape of the library, with its numbers. Only needed where there are no types
    "Promise"               anything else, by the name of its type. It has no numbers

An array is described at the length that it has afterwards. An item of one that is no number is NaN. A call that
throws has an `error` form and no numbers: the exception's type and message, cut to 200 characters. A request that
cannot be served (no such function, slots that do not fit) gets such an error for each call. Crashes and hangs
need no care, and nor do restarts.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import prod
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

NumberKind: TypeAlias = Literal["f32", "f64", "int", "bool"]
Passing: TypeAlias = Literal["value", "const", "reference", "out"]
FunctionKind: TypeAlias = Literal["function", "method", "constructor", "property", "constant"]
ConstantValue: TypeAlias = str | float | bool | None

VOID = "void"


class Component(NamedTuple):
    """One number of a shape."""

    path: str
    """How a user reaches it: `.x`, `[2][1]`, `.min.y`, `.M41`, `.elements[12]`. Empty for a plain number."""
    kind: NumberKind


@dataclass(frozen=True)
class Shape:
    """A type that is made of numbers: a scalar, an enum, a struct, a class, or an array."""

    name: str
    """As users write it, with no const, pointer or reference: `float`, `vec3`, `Matrix4x4`, `vec3[2]`.

    Typedefs of one array keep their own names (`versor`, `vec4`), since a name says what the numbers mean."""
    components: tuple[Component, ...] = ()
    """In the order of declaration, which is the driver's order. Of a union, one member. No padding or caches."""
    sequence: bool = False
    """An array whose length each request chooses: `float[]` for a `float *`, `List<Vector3>`, `Array`, `tuple`."""
    item: str | None = None
    """The shape of a sequence's items, or None if each request chooses that too."""
    choices: Mapping[str, int] = field(default_factory=dict)
    """An enum's values, by name as users write them. An enum has one `int` component."""
    doc: str = ""


@dataclass(frozen=True)
class Parameter:
    name: str
    """Empty if it has none. A receiver is `this` or `self`."""
    shape: str | None = None
    """A key of `Library.shapes`. None where no type is declared: then shapes are tried, guided by `hint`.

    A pointer to a struct is that struct. A `float *` is the sequence `float[]`, tried at the lengths that fit."""
    passing: Passing = "reference"
    """`value`: a copy. `const`: the caller's own object, declared read-only (`const T *`, `const T &`, `in`).
    `reference`: the caller's own, and writable, as every object is in JavaScript and Python. `out`: declared so."""
    optional: bool = False
    """Whether the driver can leave it out, with all that follow it."""
    hint: str = ""
    """Its type as an annotation or a doc comment has it, where that names no one shape: `ReadonlyVec3`, `number`."""
    choices: tuple[ConstantValue, ...] = ()
    """For a parameter that selects and is no enum: the constants worth passing, such as "XYZ". The default first."""
    restrict: bool = False
    """Declared never to be the same object as another argument."""


@dataclass(frozen=True)
class LibraryFunction:
    key: str
    """Unique, and as users write it: `Vector3Lerp`, `mat4.invert`, `Quaternion.slerp`, `b2Vec2.operator+=`.

    No package or namespace that the whole library shares. Where a name is overloaded, each key adds its
    parameters' types: `Vector3.Transform(Vector3, Quaternion)`."""
    name: str
    """Its own name alone: `Vector3Lerp`, `invert`. An operator's is its symbol (`*`, `+=`); a constructor's `new`."""
    owner: str = ""
    """The class, namespace or module that holds it, as in the key: `mat4`, `Quaternion`."""
    kind: FunctionKind = "function"
    """A `method` or a `property` has its receiver as its first parameter. A static method is a `function`, and a
    static field or property a `constant`. An operator is a `function` or a `method`, as it is declared."""
    parameters: tuple[Parameter, ...] = ()
    returns: str | None = None
    """A key of `Library.shapes`, or VOID, or None if unknown. A pointer, reference or Nullable of T is T."""
    signature: str = ""
    """The declaration, on one line."""
    doc: str = ""
    file: str = ""
    """Absolute, or empty if unknown."""
    line: int = 0
    obstacle: str = ""
    """Why it is never called, such as "takes a FILE *" or "is declared but not defined". It is listed as unmatched."""
    aliases: tuple[str, ...] = ()
    """Other keys of this very function."""


@dataclass(frozen=True)
class Source:
    """What the user pointed at. Paths are absolute here, and relative in a bindings file."""

    language: str
    targets: tuple[str, ...]
    """Files and folders. A word that is no path is a module or a package, or for C a library to link."""
    include: tuple[str, ...] = ()
    """Folders to search, for headers, modules or assemblies."""
    defines: tuple[str, ...] = ()
    """`NAME` or `NAME=VALUE`."""
    folder: str = "."
    """Where a package's name is looked up from."""

    @property
    def is_statically_typed(self) -> bool:
        """Then every type is declared, and even a number can be passed by reference."""
        return self.language in ("c", "dotnet")


@dataclass(frozen=True)
class Library:
    """Plain data, which is cached for as long as `files` are unchanged."""

    name: str
    source: Source
    shapes: Mapping[str, Shape]
    """Where there are no types, it has `float`, the library's classes, any plain records such as `{x, y, z}`,
    and the language's sequences, the likeliest first."""
    functions: Sequence[LibraryFunction]
    """Every public function, in the order of the source."""
    files: tuple[str, ...] = ()
    """Every file that was read. With none, the library is read afresh each time."""
    warnings: tuple[str, ...] = ()
    """What the user should know, such as a part that could not be read."""
    private: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else the language needs to start the driver or to show a call, as JSON values."""


@dataclass(frozen=True)
class Slot:
    """One argument of a request. In JSON it has `same`, or `constant`, or `shape` with any `dims` and `item`."""

    shape: str | None = None
    """Build a value of this shape from the row's next numbers."""
    dims: tuple[int, ...] = ()
    """A sequence's length, or the lengths of nested ones, outermost first."""
    item: str | None = None
    """The shape of a sequence's innermost items. Always given with `dims`."""
    same: int | None = None
    """Pass the very object that was built for this earlier slot."""
    constant: ConstantValue = None
    """With neither a shape nor `same`, pass this: one of `Parameter.choices`, or null for an optional pointer."""

    def width(self, shapes: Mapping[str, Shape]) -> int:
        """How many numbers of a row it takes."""
        if self.shape is None:
            return 0
        return prod(self.dims) * len(shapes[self.item or self.shape].components)

    def to_json(self) -> dict[str, Any]:
        if self.shape is None:
            return {"constant": self.constant} if self.same is None else {"same": self.same}
        return {"shape": self.shape, **({"dims": list(self.dims), "item": self.item} if self.dims else {})}


class Language(ABC):
    """Each module of `languages` has one, as `LANGUAGE`. A method's only error is a MathspecError.

    The module is imported for every `check` of bindings in its language, so it imports its parser only in `read`.
    """

    @abstractmethod
    def read(self, source: Source) -> Library:
        """The library's shapes and functions. None of its code runs in this process.

        A missing toolchain, a header that does not compile and a module that throws are each named, with the cause.
        Where only a part fails, the rest is read, and `Library.warnings` says so."""

    @abstractmethod
    def driver_command(self, library: Library) -> list[str]:
        """The command that starts the driver, which is built first if need be, and never stale.

        It serves every function that has no `obstacle`. Several may run at once, in any working folder."""

    @abstractmethod
    def show_value(self, library: Library, slot: Slot, numbers: Sequence[str]) -> str:
        """An expression for a slot's value, given its numbers as text: `(vec3){1, 2, 3}`, `new Vector3(1, 2, 3)`.

        The numbers are decimals, `true`, `false`, `nan`, `inf` or `-inf`. A `constant` slot has none."""

    @abstractmethod
    def show_call(self, library: Library, function: LibraryFunction, arguments: Sequence[str]) -> str:
        """The call as a user would write it: `glm_vec3_add(a, b, dest)`, `a.cross(b)`, `a * b`, `Invert(m, out r)`.

        Each argument is a variable's name or comes from `show_value`. This adds any `&`, `ref` or `out`."""


def is_path(target: str) -> bool:
    return Path(target).is_absolute()
