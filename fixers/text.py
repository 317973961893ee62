"""Fixes that replace one piece of a file's text."""

from skilllint.model.findings import Edit, Fix, Span
from skilllint.parse.document import Document
from skilllint.parse.yaml_tree import Value


def replace_text(document: Document, span: Span, text: str, safe: bool = False) -> Fix:
    return Fix(f"Write `{text}`", (Edit(document.path, span, text),), safe)


def replace_in_string(document: Document, value: Value, span: Span, text: str, safe: bool) -> Fix | None:
    """Put text with double quotes in place of a piece of a string, if the string's style can hold it."""
    if not value.style and text[0] == '"' and span.start == value.span.start:
        return None
    written = text.replace('"', '\\"') if value.style == '"' else text
    return Fix(f"Write `{text}`", (Edit(document.path, span, written),), safe)
