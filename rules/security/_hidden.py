"""The parts of a Markdown file that a model reads and a rendered page does not show."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from skilllint.api import Document, Span
from skilllint.parse.comments import comment_start

ALT_TEXT = "an image's description"
_UNSEEN = r""" hidden(?=[ >=])(?![^<>="]*")|display: ?none|visibility: ?hidden|(?:size|opacity): ?0(?![.\d]*[1-9])"""
_FORMS = {
    "a comment": r"(?s)<!--(?P<text>.*?)(?:-->|\Z)",
    "a hidden element": rf"(?s)<(?P<tag>[a-zA-Z]\w{{0,9}}+)(?= )(?=[^<>]{{0,300}}?(?i:{_UNSEEN}))[^<>]*+>"
    r"(?P<text>.*?)(?:</(?P=tag)>|\Z)",
    "a link's title": r"""\](?:(?P<definition>: ?(?:\#|<>|https?:)\S{0,500}+\s+[("'])|\([^\s()]{0,500}+ ")"""
    r"""(?P<text>(?(definition)[^\n]*+|[^"\n]*+))""",
    ALT_TEXT: r"!\[(?P<text>[^\[\]]{20,}+)\]\(",
}


class Hidden(NamedTuple):
    span: Span
    form: str
    text: str


def hidden_texts(document: Document, is_wanted: Callable[[str], object] = bool) -> Iterator[Hidden]:
    """`is_wanted` is asked first, which spares most files the parse that tells prose from code."""
    if not document.is_markdown:
        return
    for form, pattern in _FORMS.items():
        for match in re.compile(pattern).finditer(document.text, document.body_start):
            if not is_wanted(" ".join(match["text"].split())) or (start := _opener(document, match)) is None:
                continue
            text = " ".join(document.text[max(start, match.start("text")) : match.end("text")].split())
            if is_wanted(text):
                yield Hidden(Span(start, match.end()), form, text)


def _opener(document: Document, match: re.Match[str]) -> int | None:
    """Where it opens outside code. A `<!--` that is only shown may have swallowed a real one."""
    if match[0].startswith("<!--"):
        return comment_start(document, match.end("text"))
    return None if document.syntax.is_code_at(match.start()) else match.start()
