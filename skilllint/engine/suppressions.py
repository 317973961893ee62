"""Comments that silence a rule for the next line or for the file."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from skilllint.documents.document import Document
from skilllint.model.findings import Finding, Span
from skilllint.model.spelling import did_you_mean

MARKER = "skilllint-disable"
_COMMENT = r"(?:<!--|#|//|/\*|--|;)[ \t]*(skilllint-disable[\w-]*):?((?:[ \t,]+[A-Za-z]\w*(?:-\w+)*)*)"
_FORMS = ("skilllint-disable-next-line", "skilllint-disable-file")


class Suppression(NamedTuple):
    """One rule name in one comment. With no `line`, it covers the file."""

    path: str
    span: Span
    rule: str
    line: int | None
    problem: str | None = None


def suppressions_in(document: Document, rules: Collection[str]) -> Iterator[Suppression]:
    for match in re.finditer(_COMMENT, document.text) if MARKER in document.text else ():
        if document.is_markdown and _is_sample(document, match):
            continue
        span = Span(*match.span(1))
        names = [Span(*name.span()) for name in re.compile(r"[\w-]+").finditer(document.text, *match.span(2))]
        if match[1] not in _FORMS:
            yield Suppression(document.path, span, "", None, f"Write `{_FORMS[0]}` or `{_FORMS[1]}`.")
        elif not names:
            yield Suppression(document.path, span, "", None, "Name the rules to silence after it.")
        else:
            line = _next_line(document, match.end()) if match[1] == _FORMS[0] else None
            for name in names:
                rule = document[name]
                problem = None if rule in rules else f"There is no rule named `{rule}`.{did_you_mean(rule, rules)}"
                yield Suppression(document.path, name, rule, line, problem)


def complaint(suppression: Suppression) -> Finding:
    if suppression.problem:
        return Finding(suppression.path, suppression.span, f"This comment silences nothing. {suppression.problem}")
    where = "on the next line" if suppression.line else "in this file"
    return Finding(suppression.path, suppression.span, f"`{suppression.rule}` reports nothing {where}.", "Remove it.")


def _next_line(document: Document, offset: int) -> int:
    """Formatters put a blank line after a comment, and comments may be stacked."""
    gap = re.compile(rf".*(?:\n(?:.*{MARKER}.*|\s*?(?=\n)))*\n?").match(document.text, offset)
    end = gap.end() if gap else offset
    return document.region(Span(end, end)).line


def _is_sample(document: Document, match: re.Match[str]) -> bool:
    """An HTML comment in a code block, or any comment in a code span, is only being shown."""
    if any(inline.kind == "code" for inline in document.syntax.inlines_at(match.start())):
        return True
    return match[0].startswith("<!--") and document.syntax.block_at(match.start()).is_code
