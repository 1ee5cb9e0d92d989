"""Turns library functions into operations, which take and give JSON-shaped values."""

import dataclasses
import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import Any

Function = Callable[..., Any]
Table = dict[str, Function]


def bind(function: Function, *readers: Function) -> Function:
    """Each reader converts one argument. A nil argument stays nil, and trailing ones may be absent."""

    def operation(*arguments: Any) -> object:
        pairs = zip(readers, arguments, strict=False)
        return _plain(function(*(None if value is None else read(value) for read, value in pairs)))

    return operation


def prefixed(prefix: str, table: Mapping[str, Function]) -> Table:
    return {f"{prefix}.{name}": operation for name, operation in table.items()}


def nil_is_default(function: Function) -> Function:
    """As in Lua, passing nil for an optional parameter is the same as leaving it out."""
    parameters = inspect.signature(function).parameters.values()
    defaults = [None if p.default is p.empty else p.default for p in parameters]

    def call(*arguments: Any) -> Any:
        pairs = zip(arguments, defaults, strict=False)
        return function(*(default if value is None else value for value, default in pairs))

    return call


def afterwards(action: Function) -> Function:
    """Answers with the receiver as `action` leaves it."""

    def call(receiver: Any, *arguments: Any) -> Any:
        action(receiver, *arguments)
        return receiver

    return call


def setter(attribute: str) -> Function:
    return afterwards(lambda receiver, value: setattr(receiver, attribute, value))


def _plain(value: Any) -> object:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Iterable):
        return [_plain(item) for item in value]
    if dataclasses.is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    return value
