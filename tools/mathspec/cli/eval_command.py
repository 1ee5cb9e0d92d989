import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import click

from ..api.evaluation import Answer, Evaluation, evaluate
from ..output.reports.wording import labelled
from ..spec.description.tolerances import DERIVED
from ..spec.model import Operation
from ..spec.signature import Signature
from ..spec.suite import open_suite
from ..support.errors import MathspecError
from ..support.jsonlines import parse_line
from ..values.floats import FORMATS, PRECISIONS, Precision
from ..values.structures import leaves, show
from . import options

FORMAT_VERSION = 1


def _value(word: str) -> Any:
    if word.startswith("--"):
        raise click.NoSuchOption(word)
    try:
        return parse_line(word.removesuffix(","))
    except ValueError as error:
        with suppress(ValueError):
            return float(word)  # such as .5 or +1
        raise MathspecError(f"the argument `{word:.80}`: {error}") from None


def _arguments(operation: Operation, words: tuple[str, ...]) -> list[Any]:
    """A lone array is the list of arguments if it can be, and otherwise the one argument."""
    values = [_value(word) for word in words]
    if len(values) != 1 or not isinstance(values[0], list):
        return values
    signature = Signature(operation, operation.precision)
    for args in (values[0], values):
        with suppress(ValueError):
            signature.read_arguments(args)
            return args
    return values if len(operation.argument_names) == 1 and len(values[0]) != 1 else values[0]


def _answer_rows(label: str, answer: Answer, *, one_of_many: bool) -> Iterator[tuple[str, str]]:
    if answer.error:
        yield label, f"error {answer.error}"
    elif answer.low == answer.high:
        yield label, f"{show(answer.result)} (no tolerance)"
    else:
        yield label, show(answer.result)
        if not {form.largest for form in FORMATS.values()} >= set(leaves(answer.high)):
            yield from (("low", show(answer.low)), ("high", show(answer.high)))
        elif not one_of_many:
            yield "bounds", "None: the call is so near a singular one that any finite numbers pass."


def _rows(found: Evaluation, operation: Operation) -> Iterator[tuple[str, str]]:
    if found.status == "outside":
        yield "outside", f"This call is outside the {found.level} domain, so it is not judged."
        yield "limit", str(found.why_outside)
    elif found.status == "open":
        yield "open", "Nothing is promised for this call, so any answer passes."
    rounds = found.exact is not None and float in map(type, leaves(found.answers[0].result))
    if rounds:
        yield "exact", show(found.exact).replace('"', "")
    one_of_many = any(operation.rule(name).free for name in found.rules)
    for place, answer in enumerate(found.answers):
        first = "rounded" if rounds else "such as" if one_of_many and not answer.error else "answer"
        yield from _answer_rows("or" if place else first, answer, one_of_many=one_of_many)
    if found.answers and (places := found.answers[0].periodic):
        which = (
            "The answer" if isinstance(found.answers[0].result, float) else f"Each number at {show(places)}"
        )
        yield "angle", f"{which} may also be whole turns away."
    if found.derived_scale is not None and operation.tolerance:
        yield (
            "auto",
            f"{operation.tolerance.roundings:g} * u * S, with S = {show(found.derived_scale)}. {DERIVED}",
        )
    yield from (("claim", claim) for claim in found.claims)
    yield from (
        ("rule", f"{name}: {says} ({operation.rule(name).basis})") for name, says in found.rules.items()
    )


@click.command("eval", context_settings={"ignore_unknown_options": True})
@click.argument("op")
@click.argument("args", nargs=-1)
@options.level
@click.option("--precision", type=click.Choice(PRECISIONS), help="f32 judges as if a backend declared it.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@options.suite
@options.config
def command(op: str, args: tuple[str, ...], precision: Precision | None, as_json: bool, **given: Any) -> None:
    """Give the exact answer to a call, and its bounds.

    ARGS is one JSON array, or a word of JSON for each argument:

    \b
        mathspec eval tecs.vec2.normalize 3 -4
        mathspec eval tecs.vec2.normalize "[3, -4]"
    """
    settings = options.settings_from(given)
    operation = open_suite(settings.suite).spec.operation(op)
    values = _arguments(operation, args)
    found = evaluate(op, values, level=settings.level, precision=precision, suite=settings.suite)
    if as_json:
        click.echo(json.dumps({"mathspec": FORMAT_VERSION, **asdict(found)}))
    else:
        heading = f"{op}({show(found.args)[1:-1]}) at {found.level}, in {found.precision}"
        click.echo("\n".join([heading, *labelled(_rows(found, operation))]))
