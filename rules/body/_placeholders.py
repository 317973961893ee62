"""Each `$0` to `$9` that Claude Code replaces with an argument, and what the author meant by it."""

import re
from bisect import bisect
from enum import Enum

from skilllint.api import Document, Span, Subject, derived
from skilllint.model.regex import regex

# Claude Code skips an escaped one, an amount, a spreadsheet's cell, and an awk program that only prints fields.
_PLACEHOLDER = regex(r"\$(?<![\\A-Z]\$)\d(?!\w|[.,]\d)")
_PRINTS_FIELDS = regex(r"awk +(-F ?\S+ +)?'\{ ?print( ?\$\d+,?)* ?\0( ?,? ?\$\d+)* ?\}'")
_PRICE_BEFORE = regex(
    r"(?i)(\b(costs?|fee|price[sd]?|pay|spend|charges?|worth|about|under|over|only|at|of)|[~≈<>+])\W{0,3}$"
)
_PRICE_NEARBY = regex(r"(?i)cost|fee|price|pay|spend|charge|budget|[~≈]")
_PRICE_AFTER = regex(
    r"(?i)\s*(/(mo|month|yr|year|day|user|seat|hour|hr|M|GB)\b|[-–]\s?\$?\d|\+"
    r"|(each|per|an?|million|billion|USD|dollars?|fee)\b)"
)
_SHELLS = ("", "bash", "sh", "shell", "zsh", "!")
_TEXTS = ("text", "markdown", "md")


class Meaning(Enum):
    ARGUMENT = "an argument"
    PRICE = "a price"
    AWK_FIELD = "an awk field"
    SHELL_PARAMETER = "a parameter of the script"
    CODE = "part of the code"


@derived
def placeholders(document: Document) -> list[tuple[Span, Meaning]]:
    spans = (Span(*match.span()) for match in _PLACEHOLDER.finditer(document.text, document.body_start))
    found = [(span, meaning) for span in spans if (meaning := _meaning(document, span))]
    arguments = {document[span] for span, meaning in found if meaning is Meaning.ARGUMENT}
    # One that stands for an argument in the text does so in a template of code too.
    return [
        (span, Meaning.ARGUMENT if meaning is Meaning.CODE and document[span] in arguments else meaning)
        for span, meaning in found
    ]


@derived
def takes_arguments(skill: Subject) -> bool:
    return "$ARGUMENTS" in skill.document.text or any(map(skill.frontmatter.get, ("argument-hint", "arguments")))


def _meaning(document: Document, span: Span) -> Meaning | None:
    before = document.text[max(span.start - 200, 0) : span.start].rpartition("\n")[2]
    after = document.text[span.end : span.end + 30].partition("\n")[0]
    if re.search(r"awk\b[^|]*'[^']*$", before):
        return None if _PRINTS_FIELDS.search(f"{before}\0{after}") else Meaning.AWK_FIELD
    block = document.syntax.block_at(span.start)
    is_priced = _PRICE_BEFORE.search(before[-80:]) and _PRICE_NEARBY.search(before[-80:])
    in_shell = block.is_code and block.language in _SHELLS[1:]
    if (is_priced or _PRICE_AFTER.match(after)) and not in_shell and not document.syntax.inlines_at(span.start):
        return Meaning.PRICE
    if not block.is_code or block.language in _TEXTS:
        return Meaning.ARGUMENT
    if block.language not in _SHELLS:
        return Meaning.CODE
    if bisect(_awk_bounds(document, block.span), span.start) % 2:
        return Meaning.AWK_FIELD
    is_parameter = _script_start(document, block.span) < span.start or re.search(r"\blocal\b", before)
    return Meaning.SHELL_PARAMETER if is_parameter else Meaning.ARGUMENT


@derived
def _awk_bounds(document: Document, block: Span) -> list[int]:
    """The start and the end of each program that runs over several lines."""
    programs = re.compile(r"awk\b[^|\n]{0,80}?'[^'\n]*\n[^']*'").finditer(document.text, *block)
    return [bound for program in programs for bound in program.span()]


@derived
def _script_start(document: Document, block: Span) -> int:
    found = re.compile(r"(?m)^[ \t]*(#!/|function \w|\w+ ?\(\) ?\{)|sh -c '").search(document.text, *block)
    return found.start() if found else block.end


def count_hinted(skill: Subject) -> int:
    """How many arguments the hint lists. An option counts too, since it takes a number like any other word."""
    hint = skill.frontmatter.get("argument-hint")
    written = skill.frontmatter.raw(hint.span).strip("\"'") if hint else ""
    return len(re.findall(r"\[[^\]]*\]+|<[^>]*>|[^\s\[<]+", written))
