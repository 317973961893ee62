"""One file as the editor shows it, and its positions."""

import codecs
import re
from bisect import bisect_right
from functools import cached_property

from lsprotocol import types
from pygls.workspace import PositionCodec

from skilllint.api import Diagnostic, Refusal, Span
from skilllint.model.regex import regex
from skilllint.parse.document import BOM

_LINE = regex(r"[^\r\n]*(?:\r\n?|\n|\Z)")  # `splitlines` knows more line ends than the protocol does


def lines_of(text: str) -> list[str]:
    """The lines, each with its line end. The last is always empty."""
    return _LINE.findall(text)


def encoding_of(saved: bytes) -> str:
    """What an editor takes a file's encoding to be. It keeps that when it saves, and tells no server."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    try:
        return "utf-8-sig" if saved.decode().startswith(BOM) else "utf-8"
    except UnicodeError:
        return "latin-1"


class EditorFile:
    """Offsets are the engine's. The text begins at `start`, which is 1 if the editor hides a byte order mark."""

    def __init__(self, uri: str, version: int | None, text: str, encoding: str, units: PositionCodec) -> None:
        self.uri, self.version, self.text, self.encoding = uri, version, text, encoding
        self._units = units
        self.start = int(encoding == "utf-8-sig")

    @cached_property
    def data(self) -> bytes:
        """What saving it would write."""
        try:
            return self.text.encode(self.encoding)
        except UnicodeError:
            return self.text.encode(errors="replace")

    def showing(self, data: bytes) -> str:
        """The text that would be saved as `data`."""
        text = data.decode(self.encoding, "replace")
        if not self.encoding.startswith("utf-8") or text.encode(self.encoding) != data:
            raise Refusal(f"The editor cannot make this change to {self.uri}, because of its encoding.")
        return text

    def offset(self, position: types.Position) -> int:
        if position.line >= len(self._starts):
            return self.start + len(self.text)
        start, units = self._starts[position.line], 0
        line = self._lines[position.line].rstrip("\r\n")
        for column, character in enumerate(line):
            if units >= position.character:
                return self.start + start + column
            units += self._units.client_num_units(character)
        return self.start + start + len(line)

    def position(self, offset: int) -> types.Position:
        offset = max(offset - self.start, 0)
        line = bisect_right(self._starts, offset) - 1
        return types.Position(line, self._units.client_num_units(self.text[self._starts[line] : offset]))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(span.end))

    def span_of(self, found: Diagnostic) -> Span:
        """A diagnostic's lines end only at a line feed, and its columns skip a byte order mark."""
        starts, last = self._feeds, len(self._feeds)
        ends = (found.line, found.column), (found.end_line, found.end_column)
        return Span(*(self.start + starts[min(line, last) - 1] + column - 1 for line, column in ends))

    @cached_property
    def _lines(self) -> list[str]:
        return lines_of(self.text)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer(r"\r\n?|\n", self.text))]

    @cached_property
    def _feeds(self) -> list[int]:
        return [int(self.text.startswith(BOM)), *(end.end() for end in re.finditer("\n", self.text))]
