"""Hiding what may be a secret. Text from a file is shown or stored only after `mask`."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.masking.by_shape import is_opaque
from skilllint.parse.masking.in_settings import secrets_in_settings
from skilllint.parse.masking.in_text import secrets_in_text

MASK = "***"

_VARIABLE = regex(r"(\$\{\w+\}|(?<![^\s\"'=:])\$[A-Z_][A-Z\d_]+\b)")
_WORD = regex(r"""[^\s"'`,=()\[\]{}\\]+""")
_COMMON_WORD = regex(r"[A-Z]?[a-z]{,11}|\*+")


def mask(text: str, path: str = "") -> str:
    """The text with an asterisk for each hidden character, so that offsets, lines and columns still hold.

    Give the `path` with a whole file, since its kind says more about where the secrets are.
    """
    return _hidden(text, [*secrets_in_text(text), *(secrets_in_settings(text, path) if path else ())])


class Masked:
    """A file's masked `text`, and the means to mask what is quoted from it, which has lost its position there."""

    def __init__(self, path: str, text: str) -> None:
        self._original = text
        self.text = mask(text, path)

    def hides(self, span: Span) -> bool:
        return self.text[span.start : span.end] != self._original[span.start : span.end]

    def quotation(self, text: str, span: Span) -> str:
        """Mask text that was taken from `span`, though it may have been unescaped, joined or cut short since."""
        return self._masked_quotes(text, span, [Span(0, len(text))])

    def message(self, text: str, span: Span) -> str:
        """Mask a sentence about `span`, which quotes it between backticks."""
        return self._masked_quotes(text, span, [Span(*quote.span()) for quote in re.finditer(r"`[^`]*`", text)])

    def _masked_quotes(self, text: str, span: Span, quotes: list[Span]) -> str:
        parts = self._parts_hidden_in(span)
        quoted = [found for quote in quotes for found in _occurrences(parts, text, quote)]
        return _hidden(text, [*_secrets_in_wording(text), *quoted, *self._repeated_secrets(text)])

    def _parts_hidden_in(self, span: Span) -> set[str]:
        if not self.hides(span):
            return set()
        return _word_parts(self._original[span.start : span.end]) - _word_parts(self.text[span.start : span.end])

    def _repeated_secrets(self, text: str) -> Iterator[Span]:
        """A value that is hidden anywhere in the file is hidden wherever it turns up."""
        if words := self._distinctive_words:
            yield from (Span(*word.span()) for word in _WORD.finditer(text) if word[0].rstrip(".:;") in words)
            yield from _occurrences(self._distinctive_parts, text, Span(0, len(text)))

    @cached_property
    def _distinctive_words(self) -> set[str]:
        """A value such as `1` or `Bearer` turns up in messages by chance, and so does a name that the file shows."""
        if self.text == self._original:
            return set()
        hidden = " ".join(self._original[slice(*stars.span())] for stars in re.finditer(r"\*\*\*\*\*\*+", self.text))
        words = {word for word in _WORD.findall(hidden) if len(word) >= 6 and not _COMMON_WORD.fullmatch(word)}
        plain = {word for word in words if not is_opaque(word)}
        return words - plain.intersection(_WORD.findall(self.text)) if plain else words

    @cached_property
    def _distinctive_parts(self) -> set[str]:
        parts = _word_parts(" ".join(self._distinctive_words))
        return {part for part in parts if len(part) >= 8 and re.search(r"\d", part)}


@lru_cache(256)  # many findings give the same advice
def _secrets_in_wording(text: str) -> tuple[Span, ...]:
    return tuple(secrets_in_text(text))


def _word_parts(text: str) -> set[str]:
    return set(re.findall(r"\w+", re.sub(r"\\[nrt]", " ", text)))


def _occurrences(parts: set[str], text: str, within: Span) -> Iterator[Span]:
    for match in re.compile(r"\w+").finditer(text, *within) if parts else ():
        is_cut = text.startswith("…", match.end())
        if match[0] in parts or (is_cut and any(part.startswith(match[0]) for part in parts)):
            yield Span(*match.span())


def _hidden(text: str, spans: list[Span]) -> str:
    pieces, position = [], 0
    for start, end in sorted(spans, key=lambda span: (span.start, -span.end)):
        if end > position:
            pieces += [text[position:start], _starred(text[max(start, position) : end])]
            position = end
    return "".join([*pieces, text[position:]])


def _starred(value: str) -> str:
    """Quotes stay, and so do references to variables, which are how secrets are kept out of a file."""
    quote = value[0] if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'" else ""
    pieces = _VARIABLE.split(value[len(quote) : len(value) - len(quote)])
    pieces[::2] = [re.sub(r"[^\r\n]", "*", piece) for piece in pieces[::2]]
    return quote + "".join(pieces) + quote
