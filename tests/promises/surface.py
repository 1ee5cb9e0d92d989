"""Everything that a program can name. `python surface.py > release_N/surface.json` records it for a release."""

import dataclasses
import importlib
import inspect
import json

import click
import pytest

from mathspec.cli import main
from mathspec.pytest_plugin import pytest_addoption
from mathspec.spec.suite import open_suite


def parameters(function):
    """Each as [name, kind, default], with no default where it is required."""
    return [
        [p.name, p.kind.name, *([] if p.default is p.empty else [repr(p.default)])]
        for p in inspect.signature(function).parameters.values()
    ]


def python_names():
    found = {}
    for module in map(importlib.import_module, ("mathspec", "mathspec.kit", "mathspec.site")):
        for name in module.__all__:
            value = getattr(module, name)
            entry = found[f"{module.__name__}.{name}"] = {}
            if inspect.isfunction(value) or dataclasses.is_dataclass(value):
                entry["parameters"] = parameters(value)
            if inspect.isclass(value):
                members = {*dir(value), *getattr(value, "__dataclass_fields__", ())}
                entry["members"] = sorted(member for member in members if not member.startswith("_"))
    return found


def commands(command=main, path="mathspec"):
    """For each command, what each flag takes. An argument is known by its position."""
    arguments = [param for param in command.params if isinstance(param, click.Argument)]
    words = {}
    for param in command.params:
        names = [f"#{arguments.index(param)}"] if param in arguments else param.opts + param.secondary_opts
        for name in names:
            words[name] = {
                "switch": getattr(param, "is_flag", False) or getattr(param, "count", False),
                "many": param.multiple or param.nargs == -1,
                "required": param.required,
                "choices": list(getattr(param.type, "choices", ())),
            }
    found = {path: words}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            found |= commands(command.get_command(context, name), f"{path} {name}")
    return found


def pytest_options():
    parser = pytest.Parser(_ispytest=True)
    pytest_addoption(parser)
    return sorted(name for option in parser.getgroup("mathspec").options for name in option.names())


def operations():
    """Each id, with the names that a known-failures file may list under it."""
    return {
        operation.id: sorted([*operation.rules, *operation.properties])
        for operation in open_suite().spec.select()
    }


if __name__ == "__main__":
    sections = []
    for section in (python_names, commands, operations):
        lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in section().items())
        sections.append(f'"{section.__name__}": {{\n{lines}\n}}')
    print("{" + ",\n".join([*sections, f'"pytest_options": {json.dumps(pytest_options())}']) + "}")
