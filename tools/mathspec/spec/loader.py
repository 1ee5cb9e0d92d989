"""Loading and checking every file of a suite's spec."""

from collections.abc import Callable, Container, Iterator
from pathlib import Path
from typing import Any

from ..arithmetic.functions import REPLACEABLE
from ..support.errors import MathspecError, suggestion
from ..values.answers import Malformed
from . import model, schema
from .bundled import Bundled
from .families import expand_operations, substitute, without
from .libraries import LIBRARY_FILE, ByLibrary, library_of, module_of, page_path, part_of
from .operations import OperationBuilder
from .shared import Shared
from .signature import Signature
from .validation import validated
from .yamlfile import Mapping, read_yaml

MAX_OPERATIONS = 20_000


def load_spec(
    folder: Path,
    paths: list[Path],
    find_reference: Callable[[str, str], Callable[..., Any]],
    part: str | None = None,
    bundled: Bundled | None = None,
) -> model.Spec:
    """One optional library, which may use the other files' definitions, or by default all that is not optional."""
    libraries = _libraries(folder, paths)
    optional = tuple(name for name, library in libraries.items() if library.optional)
    parts = {path: part_of(path, folder, optional) for path in paths}
    read = {path: read_yaml(path) for path in paths if parts[path] in (None, part)}
    files = {page_path(path, folder): file for path, file in read.items() if parts[path] == part}
    for file in files.values():
        validated(schema.SpecFile, file)
    shared = Shared(read.values(), find_reference, bundled)
    operations: dict[str, model.Operation] = {}
    pages = []
    judged_alike: set[str] = set()
    for path, file in files.items():
        library = libraries.get(path.partition("/")[0], schema.Library())
        own = _operations_of(file, module_of(path), shared, library, judged_alike)
        _check_library(path, file, own, part, optional)
        for operation in own:
            if (first := operations.setdefault(operation.id, operation)) is not operation:
                raise MathspecError(
                    f"{operation.where}: `{operation.id}` is already defined at {first.where}"
                )
        if own or any(file.get(key) for key in ("notes", "title", "about", "library_types")):
            pages.append(_page(path, file, own, shared))
    alike = {op.origin: op.id for op in reversed(operations.values()) if op.origin and op.id in judged_alike}
    for operation in operations.values():
        _link_properties(operation, operations, alike, shared)
        _check_literals(operation)
    meanings = {name: entry["says"] for name, entry in shared.sections["functions"].items()}
    return model.Spec(
        ByLibrary(operations),
        pages,
        shared.domains,
        shared.functions,
        shared.reference_functions,
        meanings,
        folder.parent,
        () if part else optional,
        _site_name(list(files.values())),
    )


def _site_name(files: list[Mapping]) -> str | None:
    naming = [file for file in files if file.get("site")]
    if len(naming) > 1:
        raise MathspecError(
            f"{naming[1].place('site')}: the site is already named at {naming[0].place('site')}"
        )
    return naming[0]["site"] if naming else None


def _libraries(folder: Path, paths: list[Path]) -> dict[str, schema.Library]:
    stated = (path for path in paths if path.name == LIBRARY_FILE and path.parent.parent == folder)
    files = {path.parent.name: validated(schema.SpecFile, read_yaml(path)) for path in stated}
    return {name: file.library for name, file in files.items() if file.library}


def _check_library(
    path: str, file: Mapping, own: list[model.Operation], part: str | None, optional: tuple[str, ...]
) -> None:
    if "library" in file and f"{path.partition('/')[2]}.yaml" != LIBRARY_FILE:
        raise MathspecError(f"{file.place('library')}: `library` belongs in spec/NAME/{LIBRARY_FILE}")
    # The other libraries' expressions would change their meaning once this one is loaded.
    if part and (taken := sorted(REPLACEABLE & file.get("functions", {}).keys())):
        raise MathspecError(
            f"{file['functions'].place(taken[0])}: `{taken[0]}` is a built-in function, "
            "which an optional library cannot replace"
        )
    for operation in own:
        if (name := library_of(operation.id)) != part and (part or name in optional):
            name = part or name
            raise MathspecError(
                f"{operation.where}: {operation.id}: the library `{name}` is optional, so the ids in "
                f"spec/{name}/, and no others, start with `{name}.`"
            )


def _operations_of(
    file: Mapping, module: str, shared: Shared, library: schema.Library, judged_alike: set[str]
) -> list[model.Operation]:
    if not file.get("operations"):
        return []
    if not file.get("prefix"):
        raise MathspecError(f"{file.where}: a file with operations needs a `prefix` for their ids")
    written = without(file, *(key for key in file if key not in ("prefix", "precision", "source")))
    written["aliasing"] = library.aliasing
    members = file.get("family") or [{}]
    if (
        len(members) * sum(len(entry.get("each", ())) or 1 for entry in file["operations"].values())
        > MAX_OPERATIONS
    ):
        raise MathspecError(f"{file.where}: the file expands to more than {MAX_OPERATIONS:,} operations")
    operations = []
    for variables in members:
        header = substitute(written, variables, file.where)
        entries = expand_operations(file["operations"], shared.template, variables)
        for name, entry in entries.items():
            validated(schema.Operation, without(entry, "origin"))
            if shared.bundled and shared.bundled.is_judged_alike(entry):
                judged_alike.add(f"{header['prefix']}.{name}")
            operations.append(
                OperationBuilder(shared, header, module, name, entry, entries.place(name)).build()
            )
    return operations


def _library_types(path: str, file: Mapping, shared: Shared) -> Iterator[model.LibraryType]:
    written = without(file, *(key for key in file if key not in ("prefix", "precision", "library_types")))
    for variables in (file.get("family") or [{}]) if file.get("library_types") else ():
        member = substitute(written, variables, file.where)
        prefix = member.get("prefix")
        library = library_of(prefix) if prefix else path.partition("/")[0]
        for name, entry in member["library_types"].items():
            kind = shared.type(entry["type"], entry.place("type")).at(member.get("precision", "f64"))
            ways = tuple(model.Constructor(**way) for way in entry.get("constructors", ()))
            yield model.LibraryType(library, name, kind, prefix, entry.get("about"), entry.get("usage"), ways)


def _page(path: str, file: Mapping, operations: list[model.Operation], shared: Shared) -> model.Page:
    notes = []
    for name, note in substitute(file.get("notes", {}), {}, file.where).items():
        reasons = note.get("untestable"), note.get("out_of_scope")
        notes.append(
            model.Note(name, note["says"], note.get("source"), tuple(note.get("names", ())), *reasons)
        )
    about = file.get("title") or path, file.get("summary"), file.get("manual"), file.get("language")
    ids, types = tuple(operation.id for operation in operations), tuple(_library_types(path, file, shared))
    return model.Page(path, *about, ids, tuple(notes), file.get("about"), file.get("usage"), types)


def _outward(start: str, name: str, known: Container[str]) -> str | None:
    parts = start.split(".")
    ids = (".".join([*parts[:size], name]) for size in range(len(parts), -1, -1))
    return next((found for found in ids if found in known), None)


def _link_properties(
    operation: model.Operation, operations: dict[str, model.Operation], alike: dict[str, str], shared: Shared
) -> None:
    """Give each step the full id of the operation that it calls, looking outward from its own prefix.

    An inherited step calls the operation that is `alike` the bundled one. If there is none, the property goes.
    """

    def target(call: model.Call) -> str | None:
        # `self` lets a template call whichever operation is like it.
        if call.operation == "self":
            return operation.id
        inherited = shared.is_inherited(call.args.where)
        if inherited and operation.origin:
            found = _outward(operation.origin.rpartition(".")[0], call.operation, alike)
            return operation.id if found == operation.origin else found and alike[found]
        if (found := _outward(operation.prefix, call.operation, operations)) or inherited:
            return found
        hint = suggestion(f"{operation.prefix}.{call.operation}", operations)
        raise MathspecError(f"{call.args.where}: unknown operation `{call.operation}`{hint}")

    def linked(call: model.Call) -> model.Call:
        return call._replace(operation=target(call) or "")

    for name, written in list(operation.properties.items()):
        loop = written.loop and written.loop._replace(call=linked(written.loop.call))
        steps = {step: linked(call) for step, call in written.steps.items()}
        operation.properties[name] = written._replace(steps=steps, loop=loop)
        if "" in operation.properties[name].operations:
            del operation.properties[name]


def _check_literals(operation: model.Operation) -> None:
    """Defaults, samples, illustrations and examples fit the signature."""
    where = operation.where
    try:
        signature = Signature(operation, operation.precision)
        for args, _ in operation.random.repeats if operation.random else []:
            signature.read_arguments(args)
        for args in operation.illustrations:
            signature.read_arguments(args)
        for example in operation.examples:
            where = example.where
            signature.read_arguments(example.args)
            if example.answer and isinstance(
                found := signature.read_answer(example.answer).outcome, Malformed
            ):
                raise ValueError(found.why)
    except ValueError as error:
        raise MathspecError(f"{where}: {operation.id}: {error}") from None
