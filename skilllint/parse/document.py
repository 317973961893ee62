"""One text file."""

import codecs
import errno
from functools import cached_property
from typing import TYPE_CHECKING

from skilllint.model.caching import Cache
from skilllint.model.findings import Region, Span
from skilllint.model.tree import Tree
from skilllint.parse.frontmatter import body_start, text_start
from skilllint.parse.outline import Outline

if TYPE_CHECKING:
    from skilllint.parse.masking import Masked
    from skilllint.parse.syntax import Syntax

MAX_FILE_BYTES = 4 << 20
BOM = "\ufeff"
MARKDOWN_SUFFIXES = (".md", ".mdx", ".markdown", ".MD")


def decode(data: bytes) -> str:
    """Bytes that are not UTF-8 survive the round trip, so an edit changes nothing else."""
    return data.decode("utf-8", "surrogateescape")


def encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def line_at(text: str, offset: int) -> Span:
    """The line around `offset`, without its line end or a byte order mark."""
    start = text.rfind("\n", 0, offset) + 1 or text_start(text)
    end = text.find("\n", offset)
    if end < 0:
        end = len(text)
    return Span(start, end - 1 if text.endswith("\r", 0, end) else end)


def newline_of(text: str) -> str:
    return "\r\n" if text[: text.find("\n") + 1].endswith("\r\n") else "\n"


class Document:
    """A file's bytes and its text. The text is empty if the file is binary or cannot be read."""

    def __init__(self, path: str, data: bytes, error: OSError | None = None) -> None:
        self.path = path
        self.data = data
        self._problem = error.strerror if error else None
        self.is_too_large = bool(error and error.errno == errno.EFBIG)
        self.is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        self.is_binary = self.is_utf16 or data.find(b"\0", 0, 8000) >= 0 or data.startswith(b"%PDF-")
        self.is_markdown = path.endswith(MARKDOWN_SUFFIXES)
        self.cache: Cache = {}
        self._counted = 0, 1  # an offset, and its line
        self.first_bad_byte: int | None = None  # as an offset into the text
        try:
            self.text = "" if self.is_binary else data.decode()
        except UnicodeDecodeError as error:
            self.text = decode(data)
            self.first_bad_byte = len(decode(data[: error.start]))

    @classmethod
    def read(cls, tree: Tree, path: str) -> "Document":
        try:
            return cls(path, tree.read(path, MAX_FILE_BYTES))
        except OSError as error:
            return cls(path, b"", error)

    @property
    def problem(self) -> str | None:
        """Why the file could not be read, or parsed to its end."""
        return self._problem or (self.syntax.problem if "syntax" in vars(self) else None)

    @cached_property
    def body_start(self) -> int:
        return body_start(self.text)

    @property
    def body(self) -> str:
        return self.text[self.body_start :]

    @property
    def newline(self) -> str:
        return newline_of(self.text)

    @cached_property
    def masked(self) -> "Masked":
        """The text as it may be shown or stored, without the values that may be secrets."""
        from skilllint.parse.masking import Masked

        return Masked(self.path, self.text)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.text, self.body_start)

    @cached_property
    def syntax(self) -> "Syntax":
        """The Markdown tree. Most files never need it, nor the import behind it."""
        from skilllint.parse.syntax import Syntax

        return Syntax(self.outline)

    def line_at(self, offset: int) -> Span:
        return line_at(self.text, offset)

    def region(self, span: Span) -> Region:
        return Region(*self._position(span.start), *self._position(span.end))

    def __getitem__(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def _position(self, offset: int) -> tuple[int, int]:
        # Findings mostly come in order, so lines are counted on from the last one.
        known, line = self._counted
        line += self.text.count("\n", known, offset) - self.text.count("\n", offset, known)
        self._counted = offset, line
        return line, max(offset - line_at(self.text, offset).start, 0) + 1
