"""A quick pass over Markdown that finds where it can be cut, so that only small windows are parsed.

A line at the left margin that follows a blank line, or starts a bullet, always begins a top-level
block unless a fence is open. So only fences need tracking. Where indentation makes a fence
ambiguous the pass stops, and the rest of the file is left to the parser as one window.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator

from skilllint.model.findings import Span
from skilllint.model.regex import regex

_BACKTICKS = regex(r"(````*)(.*)")
_ANY_FENCE = regex(r"(````*|~~~~*)(.*)")
_CUT = regex(r"\n(?:[ \t\r]*\n(?=\S)|(?=[-*] [^\s-]))")
_CUT_BACKWARDS = regex(r"\S\n[ \t\r]*\n|[^\s-] [-*]\n")
# A list item above a table's delimiter row. Which of the two it is depends on what goes before.
_ITEM_OR_TABLE = regex(r"(?:[-*+]|\d{1,9}[.)])[ \t][^|\n]*+\|.*+\n[-|: \t]++\r?(?!.)")
_ITEM_MARKERS = regex(r" *(?:(?:[-*+]|\d{1,9}[.)]) +)*")


class Outline:
    def __init__(self, text: str, start: int) -> None:
        self.text = text
        self.start = start
        self.fences: list[Span] = []  # those at the left margin
        self.unsure_from = len(text) + 1  # from this offset on, the pass cannot tell where blocks start
        self.may_be_unclosed = False
        self._scan()

    def window(self, offset: int) -> Span:
        """A stretch around `offset` that parses alone as it does in the whole text."""
        if offset >= self.unsure_from:
            return Span(self.unsure_from, len(self.text))
        if fence := self.fence_at(offset):
            return fence
        index = bisect_right(self.fences, (offset,))
        floor = self.fences[index - 1].end if index else self.start
        ceiling = self.fences[index].start if index < len(self.fences) else min(self.unsure_from, len(self.text))
        cuts = (cut.end() for cut in _CUT.finditer(self.text, offset, ceiling))
        end = next((cut for cut in cuts if not _ITEM_OR_TABLE.match(self.text, cut)), ceiling)
        return Span(self._cut_before(offset, floor), end)

    def fence_at(self, offset: int) -> Span | None:
        index = bisect_right(self.fences, (offset, len(self.text) + 1))
        return self.fences[index - 1] if index and offset < self.fences[index - 1].end else None

    def heading_lines(self, offset: int) -> Iterator[int]:
        """The starts of the lines above `offset` that may be `#` headings, nearest first."""
        while offset > self.start:
            offset = self.text.rfind("\n#", self.start, offset) + 1 or self.start
            if fence := self.fence_at(offset):
                offset = fence.start
            elif self.text.startswith("#", offset):
                yield offset

    def _cut_before(self, offset: int, floor: int) -> int:
        reach = 400
        while True:
            low = max(floor, offset - reach)
            backwards = self.text[low : offset + 3][::-1]
            for cut in _CUT_BACKWARDS.finditer(backwards):
                line = low + len(backwards) - backwards.index("\n", cut.start())
                if line <= offset and not _ITEM_OR_TABLE.match(self.text, line):
                    return line
            if low == floor:
                return floor
            reach *= 8

    def _scan(self) -> None:
        text = self.text
        opener, opened_at, indent = "", 0, 0
        for match in (_ANY_FENCE if "~" in text and "~~~" in text else _BACKTICKS).finditer(text, self.start):
            marker, info = match.groups()
            line = position = match.start()
            prefix = ""
            if text[position - 1] != "\n":
                line = max(text.rfind("\n", 0, position) + 1, self.start)
                prefix = text[line:position]
            if not opener:
                if marker[0] == "`" and "`" in info:
                    continue
                if not prefix or _ITEM_MARKERS.fullmatch(prefix):
                    opener, opened_at, indent = marker, line, len(prefix)
                    if prefix.strip(" -*+"):  # after a line of text, `2.` starts no list
                        break
            elif marker.startswith(opener) and not info.strip(" \t\r") and not prefix.strip(" "):
                if indent and (len(prefix) != indent or _dedents(text, opened_at, line, indent)):
                    break
                if not indent and len(prefix) > 3:
                    continue
                if not indent:
                    self.fences.append(Span(opened_at, min(match.end() + 1, len(text))))
                opener = ""
        if opener:
            self.may_be_unclosed = True
            if indent:
                self.unsure_from = self._cut_before(opened_at, self.fences[-1].end if self.fences else self.start)
            else:
                self.fences.append(Span(opened_at, len(text)))


def _dedents(text: str, start: int, end: int, indent: int) -> bool:
    return re.compile(rf"\n(?! {{{indent}}}| *\r?\n)").search(text, start, end + indent) is not None
