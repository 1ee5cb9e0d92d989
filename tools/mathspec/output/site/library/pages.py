"""The front page, the list of functions, and each function's entry."""

import re
from collections import Counter
from collections.abc import Iterator

from ....backends.libraries.binding import RETURNED, Binding, topics_in
from ....backends.libraries.model import Library
from ....judging.results import Failure, OperationResult
from ....runs.observing import Observation, own_names
from ....spec.description.markup import (
    Content,
    aside,
    badge,
    code,
    details,
    item,
    joined,
    line,
    link,
    listing,
    part,
    prose,
    strong,
)
from ....spec.model import DEFINITION
from ....support.wording import counted, shortened
from ..markup import source_code, table
from ..operations import formula
from ..writer import Writer
from .contents import Contents, Described, Meaning

KIND = "bound"
_LEXERS = {"c": "cpp", "dotnet": "csharp"}
_CONVENTIONS = {
    ("matrices", "by rows"): "A matrix's numbers are the rows of the matrix that multiplies column vectors.",
    ("matrices", "by columns"): "A matrix's numbers are the columns of the matrix that multiplies column "
    "vectors, which are the rows of the one that row vectors multiply.",
    (
        "matrices",
        "by rows, translation last",
    ): "A 2D affine matrix is its two rows, and then its translation.",
    ("matrix products", "right first"): "A product of matrices applies its right factor first.",
    ("matrix products", "left first"): "A product of matrices applies its left factor first.",
    ("quaternions", "xyzw"): "A quaternion is x, y, z, w.",
    ("quaternions", "wxyz"): "A quaternion is w, x, y, z.",
    ("quaternion products", "right first"): "A product of quaternions applies its right factor first.",
    ("quaternion products", "left first"): "A product of quaternions applies its left factor first.",
    ("2D rotations", "cos sin"): "A 2D rotation is its cosine and its sine.",
    ("2D rotations", "sin cos"): "A 2D rotation is its sine and its cosine.",
    ("angles", "radians"): "Angles are in radians.",
    ("angles", "degrees"): "Angles are in degrees.",
    ("planes", "n.p + d = 0"): "A plane is the points with `n.p + d = 0`.",
    ("planes", "n.p = d"): "A plane is the points with `n.p = d`.",
    ("boxes", "min max"): "A box is its least and its greatest corner.",
    ("boxes", "center extents"): "A box is its centre and half of its size.",
    ("boxes", "center size"): "A box is its centre and its size.",
    ("boxes", "min size"): "A box is its least corner and its size.",
}
_GRADES = {
    "wrong": "Wrong on ordinary calls",
    "breaks": "Breaks on special calls",
    "differs": "Differs from the usual policy",
    "imprecise": "Loses digits",
}


def _choices(binding: Binding) -> list[tuple[str, str]]:
    return [(topic, binding.spelling[topic]) for topic in topics_in(binding.operation)]


def _convention(choice: tuple[str, str]) -> Content:
    return prose(_CONVENTIONS.get(choice, f"{choice[0].capitalize()}: {choice[1]}."))


def _has_bug(result: OperationResult) -> bool:
    return result.grade in ("wrong", "breaks")


def _grade(result: OperationResult) -> Content:
    return result.grade and badge(result.grade, "observed" if _has_bug(result) else "")


def _meanings(contents: Contents) -> Iterator[Meaning]:
    return (meaning for group in contents.groups.values() for own in group for meaning in own.meanings)


def _linked(meaning: Meaning) -> Content:
    return link(KIND, meaning.binding.function.key, code(meaning.binding.key))


def front_page(writer: Writer, contents: Contents) -> Content:
    meanings, report = list(_meanings(contents)), contents.report
    uses = Counter(choice for own in meanings for choice in _choices(own.binding))
    usual = {topic: (topic, value) for (topic, value), _ in reversed(uses.most_common())}
    conventions = [
        item(
            line(
                _convention(choice),
                others and f" Not so in {counted(others, 'function')}, whose entries say.",
            )
        )
        for choice in sorted(usual.values())
        for others in [
            sum(count for other, count in uses.items() if other[0] == choice[0] and other != choice)
        ]
    ]
    bugs = [
        [[_linked(own), _grade(own.result)], prose(_cause(own.result))]
        for own in meanings
        if _has_bug(own.result)
    ]
    checked = len({own.binding.function.key for own in meanings})
    return writer.section(
        contents.library.name,
        line(
            f"A reference to {counted(checked, 'function')}, each checked against exact answers, in "
            f"{counted(report.cases, 'call')} altogether. Signatures and comments are the library's own. "
            "Every answer that is shown was given by the library itself."
        ),
        conventions and writer.section("Conventions", listing(conventions)),
        writer.section(
            "Bugs found", table(["Function", "What fails"], bugs, "contents") if bugs else line("None.")
        ),
        writer.section(
            "Reading an entry",
            listing(
                item(line(strong(title), " ", text))
                for title, text in (
                    (
                        "The formula",
                        "has column vectors and radians, whatever the library's own layout and units.",
                    ),
                    (
                        "Accuracy",
                        f"is the worst error on the calls that were checked ({report.terms}), as a "
                        "fraction of the size of the answer or of its terms. An ulp is one rounding of that size.",
                    ),
                    (
                        "Edge cases",
                        "are calls on which libraries differ, or that have no right answer. They show "
                        "what this build did, and are no promise.",
                    ),
                )
            ),
        ),
    )


def all_functions(writer: Writer, contents: Contents) -> Content:
    rows = [
        [
            [_linked(own), _grade(own.result)],
            prose(own.binding.operation.summary),
            str(own.result.accuracy or ""),
        ]
        for own in _meanings(contents)
    ]
    return writer.section("All checked functions", table(["Function", "Gives", "Accuracy"], rows, "contents"))


def group_page(writer: Writer, contents: Contents, name: str) -> Content:
    group = contents.groups[name]
    entries = [_entry(writer, contents.library, own) for own in group if own.meanings]
    others = [_entry(writer, contents.library, own) for own in group if not own.meanings]
    unchecked = line("No standard operation matches these, so they have only what the library says of them.")
    return writer.section(name, entries, others and writer.section("Not checked", unchecked, others))


def _comment(text: str) -> Content:
    """A doc comment's paragraphs and tags, as plain text."""
    paragraphs = re.split(r"\n\s*\n|\n(?=\s*(?:[@\\:]\w|[-*] |>>>))", text)
    return [line(prose(re.sub(r"^\s*[@\\]brief\b", "", each))) for each in paragraphs]


def _entry(writer: Writer, library: Library, described: Described) -> Content:
    function, language = described.function, library.source.language
    lexer = _LEXERS.get(language, language)
    return writer.entry(
        KIND,
        function.key,
        function.signature and source_code(function.signature, lexer),
        writer.described(
            part("Its comment", _comment(function.doc)),
            part("Also named", line(joined(map(code, function.aliases)))),
        ),
        [_meaning(writer, own, lexer) for own in described.meanings],
        prefix=f"{function.owner}." if function.key.startswith(f"{function.owner}.") else "",
        tags=[_grade(own.result) for own in described.meanings],
    )


def _meaning(writer: Writer, meaning: Meaning, lexer: str) -> Content:
    binding, result, example, open_calls = meaning
    operation = binding.operation
    variant = [f"{key.capitalize()}: {value}." for key, value in operation.variant.items()]
    conventions = [*map(_convention, _choices(binding)), *variant]
    accuracy = result.accuracy and [
        strong(str(result.accuracy)),
        f" at worst, in {counted(result.judged, 'call')} in {binding.precision}.",
        result.widening and f" It was allowed an error of {result.widening}.",
    ]
    return [
        part("Gives", line(prose(operation.summary)), formula(operation), aside(code(operation.id))),
        writer.described(part("Arguments", listing(_arguments(binding)))),
        part("Example", example and _observed(example, lexer, shows_right=result.grade == "wrong")),
        writer.described(
            part("Conventions", line(joined(conventions, " "))),
            part("Accuracy", line(accuracy), accuracy and _domain(binding)),
        ),
        part("Bugs" if _has_bug(result) else "Weak spots", _failures(result, lexer)),
        part("Edge cases", listing(item(_observed(own, lexer)) for own in open_calls)),
    ]


def _arguments(binding: Binding) -> Iterator[Content]:
    """Only what the signature and the formula leave unsaid."""
    for param, name in zip(binding.operation.params, own_names(binding), strict=True):
        renamed = name != param.name and [" stands for ", code(param.name), "."]
        if renamed or param.says:
            yield item(line(code(name), renamed or ":", " ", prose(param.says)))
    names = [own.name or f"argument {at + 1}" for at, own in enumerate(binding.function.parameters)]
    if outputs := [names[at] + path for at, path in binding.result if at != RETURNED]:
        yield item(line("The answer is written to ", joined(map(code, outputs)), "."))
    if miss := binding.miss:
        where = "what it returns" if miss.place.argument == RETURNED else code(names[miss.place.argument])
        yield item(line("Where there is no answer, ", where, code(miss.place.part), f" is {miss.sign}."))


def _domain(binding: Binding) -> Content:
    operation = binding.operation
    # The spec's own order of a quaternion's numbers need not be the library's.
    limits = [
        line(code(name), ": ", prose(param.domain.limits.says.replace(" [x, y, z, w]", "")))
        for param, name in zip(operation.params, own_names(binding), strict=True)
    ]
    return details("On which arguments", limits, line(prose(operation.limits and operation.limits.says)))


def _code(call: str, lexer: str) -> Content:
    """The variables that the call fills come first."""
    call, *variables = call.split(", where ")
    return source_code("\n".join([*variables, call]), lexer)


def _observed(seen: Observation, lexer: str, *, shows_right: bool = False) -> Content:
    right = shows_right and seen.right and [" The right answer is ", code(seen.right), "."]
    return [aside(prose(seen.occasion)), _code(seen.call, lexer), line(prose(f"It {seen.outcome}."), right)]


def _cause(result: OperationResult) -> str:
    if result.diagnosis and result.diagnosis.cause:
        return (
            f"It {result.diagnosis.says}."
            if result.diagnosis.says.startswith("behaves")
            else result.diagnosis.says
        )
    worst = next(iter(result.failures), None)
    return (
        f"It breaks this rule: {worst.says}"
        if worst and worst.rule != DEFINITION
        else "Its answer is not its formula's."
    )


def _failure(failure: Failure, result: OperationResult, lexer: str) -> Content:
    written = failure.written or {}
    count = result.failed_by_rule[failure.rule]
    is_shown = "answer" in written and "right" in written
    return item(
        line(
            strong(_GRADES[failure.grade or "wrong"]),
            f" ({counted(count, 'call')}). ",
            failure.rule != DEFINITION and ["The rule: ", prose(failure.says)],
        ),
        "call" in written and _code(written["call"], lexer),
        line("It gives ", code(written["answer"]), ", and should give ", code(written["right"]), ".")
        if is_shown
        else line(prose(shortened(failure.message.partition("\n")[0], 300))),
        aside(failure.rule in result.known and f"Known: {result.known[failure.rule]}"),
    )


def _failures(result: OperationResult, lexer: str) -> Content:
    """The simplest failure of each rule. Beside a bug, lost digits are not worth a word."""
    first: dict[str, Failure] = {}
    for failure in result.failures:
        if failure.grade != "imprecise" or not _has_bug(result):
            first.setdefault(failure.rule, failure)
    cause = first and result.diagnosis and result.diagnosis.cause and line(prose(_cause(result)))
    return [cause, listing(_failure(own, result, lexer) for own in first.values())]
