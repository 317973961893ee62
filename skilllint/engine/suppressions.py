"""Comments that silence a rule for the next line or for the file."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from skilllint.api import Fix
from skilllint.engine.selection import TYPO_SIMILARITY, may_belong_to_a_plugin
from skilllint.fixers.guesses import guesses_in
from skilllint.model.findings import Diagnostic, Finding, Span
from skilllint.model.regex import regex
from skilllint.model.spelling import asking_about, nearest, similar
from skilllint.parse.document import Document

MARKER = "skilllint-disable"
MAX_GAP_LINES = 100
# Only an HTML comment may run over several lines.
_COMMENT = regex(
    r"(?:(?P<html><!--)\s*|(?:#|//|/\*|--|;)[ \t]*)(?P<form>skilllint-disable[\w-]*):?"
    r"(?P<names>(?:(?(html)[\s,]|[ \t,])+[A-Za-z]\w*(?:-\w+)*)*)"
)
# Formatters put a blank line after a comment, and comments may be stacked.
_GAP = regex(rf".*(?:\n(?:[ \t]*<!--\s*{MARKER}[^<]*?-->.*|.*{MARKER}.*|\s*?(?=\n))){{0,{MAX_GAP_LINES}}}\n?")
_NEXT_LINE, _FILE = "skilllint-disable-next-line", "skilllint-disable-file"
_NOTHING = "This comment silences nothing."


class Suppression(NamedTuple):
    """One rule name in one comment. With no `lines`, it covers the file."""

    path: str
    span: Span
    rule: str = ""
    lines: range | None = None
    problem: str | None = None
    guesses: tuple[Fix, ...] = ()


def suppressions_in(document: Document, rules: Collection[str]) -> Iterator[Suppression]:
    for match in _COMMENT.finditer(document.text) if MARKER in document.text else ():
        if document.is_markdown and _is_sample(document, match):
            continue
        span = Span(*match.span("form"))
        if match["form"] not in (_NEXT_LINE, _FILE):
            yield Suppression(document.path, span, problem=f"{_NOTHING} Write `{_NEXT_LINE}` or `{_FILE}`.")
        elif not match["names"]:
            yield Suppression(document.path, span, problem=f"{_NOTHING} Name the rules to silence after it.")
        else:
            yield from _named(document, match, rules)


def apply_suppressions(
    diagnostics: list[Diagnostic], comments: list[Suppression]
) -> tuple[list[Diagnostic], list[Suppression]]:
    """The diagnostics that no comment silences, and the comments that silence none."""
    silencing: dict[tuple[str, str, int | None], list[Suppression]] = defaultdict(list)
    for comment in comments:
        for line in () if comment.problem else comment.lines or [None]:
            silencing[comment.path, comment.rule, line].append(comment)
    kept, used = [], set()
    for diagnostic in diagnostics:
        if hits := silencing.keys() & {(diagnostic.path, diagnostic.rule, at) for at in (None, diagnostic.line)}:
            used |= hits
        else:
            kept.append(diagnostic)
    unused = set(comments).difference(*(silencing[key] for key in used))
    return kept, sorted(unused, key=lambda each: (each.path, each.span))


def finding_for_unused(suppression: Suppression) -> Finding:
    if suppression.problem:
        return Finding(suppression.path, suppression.span, suppression.problem, guesses=suppression.guesses)
    if not suppression.lines:
        where = "in this file"
    elif len(suppression.lines) == 1:
        where = "on the next line"
    else:
        where = "in the next code block"
    return Finding(suppression.path, suppression.span, f"`{suppression.rule}` reports nothing {where}.", "Remove it.")


def _named(document: Document, comment: re.Match[str], rules: Collection[str]) -> Iterator[Suppression]:
    lines = _next_lines(document, comment) if comment["form"] == _NEXT_LINE else None
    for match in re.compile(r"[\w-]+").finditer(document.text, *comment.span("names")):
        word, span = match[0], Span(*match.span())
        if word in rules or ("_" in word and may_belong_to_a_plugin(word, rules)):
            yield Suppression(document.path, span, word, lines)
        elif "_" in word or similar(word, rules, TYPO_SIMILARITY, limit=1):
            alike = nearest(word, rules)
            problem = f"{_NOTHING} There is no rule named `{word}`.{asking_about(alike)}"
            yield Suppression(document.path, span, problem=problem, guesses=guesses_in(document, span, word, alike))
        else:
            problem = f"There is no rule named `{word}`. If a reason starts here, put ` -- ` before it."
            yield Suppression(document.path, span, problem=problem)
            return


def _next_lines(document: Document, comment: re.Match[str]) -> range:
    """The line after the comment, or all of a fenced block that opens there."""
    end = max(comment.end(), document.text.find("-->", comment.end()) if comment["html"] else 0)
    gap = _GAP.match(document.text, end)
    start = end = gap.end() if gap else end
    block = document.syntax.block_at(start) if document.is_markdown else None
    if block and block.kind == "fence" and block.span.start == start:
        end = block.span.end - 1
    region = document.region(Span(start, end))
    return range(region.line, region.end_line + 1)


def _is_sample(document: Document, match: re.Match[str]) -> bool:
    """A comment in code is only being shown, except one in a block's own syntax about its next line."""
    if any(inline.kind == "code" for inline in document.syntax.inlines_at(match.start())):
        return True
    return (bool(match["html"]) or match["form"] == _FILE) and document.syntax.block_at(match.start()).is_code
