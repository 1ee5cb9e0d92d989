"""The keys of a spec file. The JSON Schema for editors is made from these models."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

FORMAT_VERSION = 1

Expr = str | int | float | bool | list[Any] | None
Variable = Annotated[str, Field(pattern=r"^\$\{\w+\}$")]
Basis = Literal["documented", "observed", "open"]
Variables = dict[str, str | int | float | bool | list[Any] | dict[str, Any] | None]


class Node(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class Repeatable(Node):
    each: list[Variables] = []
    """Repeats this entry once for each set of variables, which it names as ${variable}."""
    only_if: bool | Variable = Field(True, alias="if")
    """Leaves the entry out when false; usually a ${variable}."""


class TypeForm(Node):
    items: list["TypeSpec"] | None = None
    """A fixed number of values."""
    either_sign: bool = False
    """The negated value is the same answer, as for a quaternion."""
    list_of: "TypeSpec | None" = None
    """Any number of values of this type."""
    nullable: "TypeSpec | None" = None
    """This type, or nil."""
    fields: dict[str, "TypeSpec"] | None = None
    """An object. A name that ends in ? may be left out."""
    kinds: dict[str, dict[str, "TypeSpec"]] | None = None
    """Objects told apart by "kind", each with its own fields; `fields` then holds those that all have."""


TypeSpec = str | list[Any] | TypeForm


class Draw(Repeatable):
    draw: Expr
    weight: Annotated[int, Field(ge=1, le=100)] = 1


class Domain(Repeatable):
    type: TypeSpec
    says: str
    """The domain in words."""
    core: Expr = True
    """Whether `value` is inside the domain at core."""
    strict: Expr = None
    """Whether `value` is inside the domain at strict, beyond what core holds."""
    draws: list[str | Draw] = Field(min_length=1)
    """Expressions that each draw a value."""
    strict_draws: list[str | Draw] = []
    """Expressions that draw from the wider domain of strict."""


class FunctionDefinition(Repeatable):
    says: str
    params: list[str] = []
    gives: Expr = None
    reference: str | None = None
    """A function of the reference, as module.function, in place of `params` and `gives`."""
    fields: list[str] = []
    """The fields of the record that the reference function answers with."""


class Tolerance(Repeatable):
    auto: bool = False
    """Derives S from how the exact answer moves with its inputs, and lets either side of a near jump pass."""
    parts: Literal["whole", "items", "numbers"] | None = None
    """With `auto`, which numbers share an S. By default, those of a vector, a matrix or a list."""
    roundings: float | Variable = 0
    """k in k x u x S. With `auto` it is 16 by default."""
    of: Expr = 1
    """S in k x u x S: one number, or one for each part of the answer. With `auto` it is added to the derived S."""
    plus: Expr = None
    """A further allowance that is not a count of roundings, such as a shortcut's own error."""
    precision: Literal["f32"] | None = None
    """Takes u from f32, whatever the operation's precision."""
    why: str | None = None
    """The reason for this tolerance. Only `auto` that is not widened needs none."""
    slack: str | None = None
    """Why no sound implementation comes near the tolerance, if none does."""


class Claim(Repeatable):
    what: str
    """What `value` measures, as a noun phrase: "the length of the answer"."""
    value: Expr
    equals: Expr = None
    at_most: Expr = None
    at_least: Expr = None
    tolerance: str | Tolerance = "exact"


class Rule(Repeatable):
    says: str
    basis: Basis | Variable
    kind: Literal["maths", "policy"] | Variable | None = None
    """policy where right libraries may differ, such as what a zero vector gives. By default, policy if the rule
    `raises`, and otherwise maths."""
    source: str | None = None
    """The section of the manual; by default the operation's."""
    level: Literal["core", "strict"] | None = None
    """Applies at this level alone."""
    when: Expr = True
    """Decided exactly."""
    near: Expr = None
    """True within rounding of the threshold, where the rule's outcome passes but does not bind. With `auto`, core
    derives it from `when`, unless it is written."""
    exactly: Expr = None
    raises: Literal["invalid_argument", "out_of_range", "runtime_error"] | None = None
    also: Expr = None
    """Another answer that passes, within the tolerance."""
    within: Expr = None
    """[low, high], which no part of the answer may leave."""
    allows: str | Tolerance | None = None
    """Adds to the tolerance."""
    holds: list[Claim] = []
    """Claims about `answer`."""
    free: bool = False
    """The reference's answer is only one of many, so `within` and `holds` alone decide."""


class Loop(Node):
    times: Annotated[int, Field(ge=1, le=1000)]
    start: dict[str, Expr]
    call: str
    next: dict[str, Expr]
    """The state after a step, from the state before it and `answer`."""
    holds: list[Claim] = []
    """Claims about every step."""


class Property(Repeatable):
    says: str
    basis: Literal["documented", "observed"] = "documented"
    kind: Literal["maths", "policy"] = "maths"
    given: dict[str, Expr] = {}
    """Values drawn beside the operation's arguments, or in their place."""
    when: Expr = True
    steps: dict[str, str] = {}
    """Calls of the implementation, in order, each naming its answer."""
    loop: Loop | None = None
    holds: list[Claim] = Field(min_length=1)


class Example(Repeatable):
    args: list[Any] | Variable
    result: Any = None
    error: str | None = None
    open: bool = False
    """Shows a call for which nothing is promised."""
    exact: bool = False
    """The manual compares with ==, so strict asks for these very bits."""
    within: float | None = None
    """The distance that the manual's own assertion allows."""
    says: str | None = None
    source: str | None = None
    """The section of the manual, if the example is the manual's."""


class Situation(Repeatable):
    set: dict[str, Expr]
    """Draws for some parameters, in order. Other names are scratch values."""
    weight: Annotated[int, Field(ge=1, le=100)] = 1
    level: Literal["strict"] | None = None
    rare: bool = False
    """Comes up only `weight` times in a default check. It suits costly calls, such as long lists."""


class Param(Repeatable):
    domain: str
    says: str | None = None
    spread: list[str] = Field([], alias="as")
    """Passes the value's components as separate arguments with these names."""
    draw: Expr = None
    """Draws the value in place of the domain's own draws. It may name the parameters before it."""
    nullable: bool = False
    optional: bool = False
    default: Any = None


class Coordinate(Node):
    what: str
    value: Expr
    steps: Expr = None
    """Makes `value` a whole number from 0 to steps - 1 instead of a fraction from 0 to 1."""
    when: Expr = None
    """Which calls have this quantity. By default, all."""


class Event(Node):
    says: str
    """Completes "12% of ...": "points lie within half the radius"."""
    when: Expr
    chance: Expr


class Distribution(Node):
    says: str
    basis: Literal["documented", "observed"]
    samples: list[list[Any]] = Field(min_length=1)
    """The calls that a check repeats."""
    brief_samples: list[list[Any]] = []
    """More calls, which it repeats only often enough to see a gross fault."""
    when: Expr = True
    """Which calls have a distribution that can be tested."""
    uniform: list[Coordinate] = []
    """Quantities that are uniform and independent of each other."""
    events: list[Event] = []
    permutation: Expr = None
    """A list of the numbers 0 to n - 1, in which every order is as likely as another."""


class Limits(Node):
    says: str
    core: Expr = True
    strict: Expr = None


class Operation(Repeatable):
    like: str | list[str] = []
    """Templates to start from."""
    variables: Variables = Field({}, alias="with")
    """Values for the templates' ${variables}."""
    summary: str | None = None
    about: str | None = None
    """Longer prose, with a blank line between paragraphs."""
    signature: str | None = None
    """In the library's own language."""
    usage: str | None = None
    """Code that shows it in use, in the library's own language."""
    illustrations: list[list[Any]] = []
    """The arguments of calls that the site shows first, with the reference's answers. They are never cases."""
    math: str | None = None
    """The formula in LaTeX."""
    source: str | None = None
    """The section of the manual."""
    names: list[str] | Variable = []
    """The names that the manual, or other libraries, give it, where its id does not spell them."""
    variant: dict[str, str | int | bool] = {}
    """The choices that tell it from its variants, in words, such as handedness: right."""
    draft: bool = False
    """Has no reference yet, so only its examples are checked."""
    todo: list[str] = []
    """What a person must still decide."""
    precision: str | None = None
    params: dict[str, str | Param] = {}
    limits: Limits | None = None
    """Limits on the domain that involve several parameters."""
    returns: TypeSpec | None = None
    reference: str | None = None
    """The reference function, as function or module.function; by default the operation's name in snake case."""
    gives: Expr = None
    """The exact answer as an expression, in place of a reference function."""
    let: dict[str, Expr] = {}
    """Names for values that the rules and the tolerance share."""
    tolerance: str | Tolerance | None = None
    """auto, which is the default; exact; a name from `tolerances`; or one written out."""
    rules: dict[str, Rule] = {}
    inputs: dict[str, Situation] = {}
    """Situations to draw inputs from, beside plain draws of each parameter."""
    properties: dict[str, Property] = {}
    random: Distribution | None = None
    examples: list[Example] = []
    errata: list[str] | Variable = []
    aliasing: bool = False
    """It must also be right when an argument is the output, or two are one object. By default, as its library."""


class Note(Repeatable):
    says: str
    source: str | None = None
    names: list[str] = []
    untestable: str | None = None
    """Why no call can show it."""
    out_of_scope: str | None = None
    """Why it is not part of the maths."""


class Erratum(Node):
    says: str
    call: str
    original: str
    right: str


class Constructor(Repeatable):
    signature: str
    says: str
    written: str | None = None
    """How a call writes a value that is built in this way."""


class LibraryType(Repeatable):
    type: TypeSpec
    """The spec's type that stands for it, in the file's precision."""
    about: str | None = None
    """Prose, with a blank line between paragraphs."""
    usage: str | None = None
    constructors: list[Constructor] = []
    """The ways to build one that are not operations."""


class Library(Node):
    optional: bool = False
    """A run takes it in only when --op asks for it, or the implementation has some of it."""
    aliasing: bool = False
    """Its operations must also be right when an argument is the output, or two arguments are one object."""


class SpecFile(Node):
    """A file of a mathspec suite."""

    mathspec: Literal[1]
    """The version of this format."""
    title: str | None = None
    summary: str | None = None
    about: str | None = None
    """Longer prose for the file's page, with a blank line between paragraphs."""
    usage: str | None = None
    """Code that shows the file's operations in use."""
    site: str | None = None
    """The name of the suite's site. One file states it."""
    manual: str | None = None
    """The manual that this file specifies."""
    language: str | None = None
    """The language of the signatures."""
    prefix: str | None = None
    """What the ids of this file's operations start with."""
    precision: str = "f64"
    """f64 or f32."""
    source: str | None = None
    """The section of the manual, for operations that name none."""
    library: Library | None = None
    """Only in spec/NAME/library.yaml: what holds for the library NAME, which is the files of that folder."""
    family: list[Variables] = []
    """Repeats the operations once for each set of variables, which they name as ${variable}."""
    types: dict[str, TypeSpec] = {}
    library_types: dict[str, LibraryType] = {}
    """The library's own types, as it spells them. Each gets a section, and names its type throughout the library."""
    domains: dict[str, Domain] = {}
    functions: dict[str, FunctionDefinition] = {}
    tolerances: dict[str, Tolerance] = {}
    templates: dict[str, Operation] = {}
    errata: dict[str, Erratum] = {}
    notes: dict[str, Note] = {}
    operations: dict[str, Operation] = {}


TypeForm.model_rebuild()


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **SpecFile.model_json_schema()}
