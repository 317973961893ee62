"""The markers that git leaves in a file when a merge fails."""

import re
from collections.abc import Iterator

from skilllint.api import Document, Span
from skilllint.model.regex import regex

_MARKER = regex(r"(?m)^(?:<{7} (?!SEARCH)\S.*?|={7}|>{7} \S.*?)(?=\r?$)")


def conflicts(document: Document) -> Iterator[list[Span]]:
    """The three markers of each conflict."""
    found = _MARKER.finditer(document.text) if "<<<<<<< " in document.text else ()
    markers = [Span(*match.span()) for match in found]
    initials = "".join(document.text[marker.start] for marker in markers)
    for run in re.finditer("<=+>", initials):  # a heading's underline may add a `=`
        yield [markers[run.start()], markers[run.start() + 1], markers[run.end() - 1]]
