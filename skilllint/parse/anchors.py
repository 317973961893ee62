"""The anchors that GitHub gives a Markdown page."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING

from skilllint.model.regex import regex
from skilllint.parse.document import Document

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

MAX_TITLE_CHARS = 1_000
_PLAIN_HEADING = regex(r"\n#{1,6}+ +(.*)")
_ANY_HEADING = regex(
    r"\n(?:[ \t>]|[-*+] |\d+[.)] )*+#{1,6}+[ \t]+(.*)|\n *+([^\s#].*+)(?=\n {0,3}(?:-+|=+)[ \r]*(?!.))"
)
_EXPLICIT = (r"\{#([^}\s]+)", r"""=(?:(?<=\sid=)|(?<=\sname=))["']?([^"'>\s]+)""")
_MARKUP = regex(r"[\[<&_]")  # the slug drops all other markup by itself


class PageAnchors:
    """Whatever may be a heading counts, in code samples too, so that no syntax tree is needed."""

    def __init__(self, document: Document) -> None:
        self._text = f"\n{document.body}"
        self._start = document.body_start

    def __contains__(self, anchor: str) -> bool:
        return anchor in self._plain or anchor in self.headings or anchor in self._explicit

    @cached_property
    def headings(self) -> dict[str, int]:
        """Each with the offset of its line."""
        found = list(_ANY_HEADING.finditer(self._text))
        slugs = _numbered(slug(self._rendered(_trimmed(match[1] or match[2] or ""))) for match in found)
        return {each: self._start + match.start() for each, match in zip(slugs, found, strict=True) if each}

    @cached_property
    def _plain(self) -> set[str]:
        """The headings that nearly every link leads to, at a fraction of the cost."""
        return {slug(_trimmed(title)) for title in _PLAIN_HEADING.findall(self._text) if not _MARKUP.search(title)}

    @cached_property
    def _explicit(self) -> set[str]:
        return {anchor.lower() for pattern in _EXPLICIT for anchor in re.findall(pattern, self._text)}

    @cached_property
    def _definitions(self) -> dict[str, dict[str, str]]:
        labels = re.findall(r"\n {0,3}\[([^]\n]+)\]:", self._text)
        return {" ".join(label.split()).upper(): {"href": "", "title": ""} for label in labels}

    def _rendered(self, title: str) -> str:
        if not _MARKUP.search(title):
            return title
        tokens = _parser().parseInline(title, {"references": self._definitions})[0].children or ()
        return "".join(token.content for token in tokens if token.type in ("text", "code_inline"))


def slug(title: str) -> str:
    """Letters, marks, digits, `_` and `-` stay, in lower case, and each space becomes a hyphen."""
    if title.isascii():
        return re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
    return "".join(filter(_is_kept, title.lower())).replace(" ", "-")


def _is_kept(character: str) -> bool:
    category = unicodedata.category(character)
    return character in " -" or category[0] in "LM" or category in ("Nd", "Nl", "Pc")


def _trimmed(title: str) -> str:
    title = title[:MAX_TITLE_CHARS].strip()
    return opened.rstrip() if (opened := title.rstrip("#")).endswith(" ") else title


def _numbered(slugs: Iterable[str]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for each in slugs:
        yield f"{each}-{seen[each]}" if seen[each] else each
        seen[each] += 1


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark")
