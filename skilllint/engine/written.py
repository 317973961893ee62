"""The lines that a change wrote. Their author knew about its moves, so an old name on them is deliberate."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from skilllint.model.findings import Diagnostic, Span
from skilllint.model.tree import Tree
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref
from skilllint.references.cues import Cues, words

_REACH = 12  # how many lines above a name the words that introduce it may stand
_OF_THE_PAST = Cues("""renam*, moved, remov*, delet*, replac*, supersed*, retir*, deprecat*, dropped, merged,
    migrat*, former*, previous*, old, older, legacy, obsolete, stale, gone, was, were, used to, no longer, instead of,
    clean up, cleanup, now, rm""")


class DeliberateMention(NamedTuple):
    """An old name or path on a new line. In a note about the move, it is not expected to resolve."""

    path: str
    line: int
    columns: range
    is_a_note: bool


class WrittenLines:
    """`pairs` gives the new path of each file that has moved. No fix is staged on `now` yet."""

    def __init__(self, before: Tree, now: Tree, pairs: Mapping[str, str]) -> None:
        old_paths = {now.real(new): old for old, new in pairs.items() if now.exists(new)}
        self._old_lines = cache(lambda path: set(_lines(Document.read(before, old_paths.get(now.real(path)) or path))))
        self._new_lines = cache(lambda path: _lines(Document.read(now, path)))

    def deliberate_mention(self, document: Document, span: Span, ref: Ref | None) -> DeliberateMention | None:
        """None if the span's line was there before."""
        if (passage := self._passage(document, span)) is None:
            return None
        line, column, _, end_column = document.region(span)
        is_a_note = not (ref and ref.is_followed) and _speaks_of_the_past(passage)
        return DeliberateMention(document.path, line, range(column, end_column), is_a_note)

    def _passage(self, document: Document, span: Span) -> str | None:
        """The new lines around the span, or None if its line was there before."""
        from rapidfuzz import fuzz, process

        old, new = self._old_lines(document.path), self._new_lines(document.path)
        number = document.text.count("\n", 0, span.start)
        line = _lines(document)[number]
        if new[number : number + 1] != [line]:  # an earlier fix has changed the file
            closest = process.extractOne(line, new, scorer=fuzz.ratio)
            if not closest:
                return None
            number = closest[2]
        if new[number] in old:
            return None
        run = range(max(number - _REACH, 0), min(number + 3, len(new)))
        return "\n".join(new[each] for each in run if new[each] not in old)


def without_deliberate_mentions(
    diagnostics: list[Diagnostic], mentions: list[DeliberateMention]
) -> Iterator[Diagnostic]:
    """Remove the fixes that would rewrite such text, and drop the findings on a note about the move."""
    by_place = {(each.path, each.line, column): each for each in mentions for column in each.columns}
    for found in diagnostics:
        text = by_place.get((found.path, found.line, found.column))
        text = text or by_place.get((found.path, found.end_line, found.end_column - 1))
        if not (text and text.is_a_note):
            yield found._replace(fix=None) if text else found


def _speaks_of_the_past(passage: str) -> bool:
    """Whether its words, outside names and paths, are those of a note about a move or a removal."""
    return bool(_OF_THE_PAST.within(words(re.sub(r"\S*\w[/.]\w\S*", " ", passage))))


def _lines(document: Document) -> list[str]:
    """A line that was only indented, or given another line end, is the same line."""
    return [line.strip() for line in document.text.split("\n")]
