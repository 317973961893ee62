"""One reason why frontmatter does not parse."""

from typing import NamedTuple

from skilllint.model.findings import Span


class Fault(NamedTuple):
    """`repair` holds replacements for spans. A `sure` repair is the only sensible one."""

    kind: str
    span: Span
    cause: str
    advice: str
    repair: tuple[tuple[Span, str], ...] = ()
    sure: bool = False


def line_at(text: str, offset: int) -> Span:
    start = text.rfind("\n", 0, offset) + 1
    end = text.find("\n", offset)
    return Span(start, start + len(text[start : end if end >= 0 else None].rstrip("\r")))


def newline_of(text: str) -> str:
    return "\r\n" if "\r\n" in text[:200] else "\n"
