"""Samples that Markdown reads as prose: their fence is escaped, or closes early at one of the same length."""

import re

from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.parse.document import Document

_PAGES = ("markdown", "md")
_LEAD_IN = (":\n", ":\r\n")  # after this, a bare fence opens a block


@derived
def escaped_samples(document: Document) -> list[Span]:
    fences = [fence.start() for fence in re.finditer(r"\\`\\`\\`", document.text)]
    return list(map(Span, fences[::2], fences[1::2]))


@derived
def spilled_samples(document: Document) -> list[Span]:
    """Find the samples of Markdown that an inner fence closes early, each as far as its author meant it to reach."""
    text, found = document.text, []
    languages: list[str] = []  # of the fences that are meant to be open
    start, marker, spills = 0, "", False
    for fence in re.finditer(r"(```(?<![^\n]```)`*)[ \t]*(\S*)", text) if re.search("```m", text) else ():
        if not languages:
            start, marker, spills = fence.start(), fence[1], False
            languages.append(fence[2])
        elif len(fence[1]) < len(marker):
            continue
        elif languages[-1] in _PAGES and (fence[2] or (spills and text.endswith(_LEAD_IN, 0, fence.start()))):
            languages.append(fence[2])
            spills = True
        elif not fence[2]:
            languages.pop()
            if spills and not languages:
                found.append(Span(start, fence.end()))
    return [] if languages else found
