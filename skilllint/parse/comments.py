"""The HTML comments of a Markdown page. A `<!--` in code is only shown, and opens none."""

import re
from bisect import bisect_left

from skilllint.model.caching import derived
from skilllint.parse.document import Document


def is_in_comment(document: Document, offset: int) -> bool:
    return comment_start(document, offset) is not None


def comment_start(document: Document, offset: int) -> int | None:
    """Where the comment that holds `offset` opens, if there is one."""
    borders = _borders(document)
    following = bisect_left(borders, offset)
    if not following:
        return None
    start = _first_opener(document, borders[following - 1], borders[following])
    return start if start is not None and start < offset else None


@derived
def _borders(document: Document) -> list[int]:
    """The start of the body, each `-->`, and the end. At most one comment lies between two of them."""
    closers = re.compile("-->").finditer(document.text, document.body_start)
    return [document.body_start, *(closer.start() for closer in closers), len(document.text)]


@derived
def _first_opener(document: Document, start: int, end: int) -> int | None:
    openers = (opener.start() for opener in re.compile("<!--").finditer(document.text, start, end))
    return next((offset for offset in openers if not document.syntax.is_code_at(offset)), None)
