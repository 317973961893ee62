"""Edits to frontmatter. YAML is spliced and never written back, so comments and order stay."""

import re

from skilllint.catalog.subject import Subject
from skilllint.hosts.faults import has_setting_below
from skilllint.model.findings import Edit, Fix, Span
from skilllint.model.wording import shorten
from skilllint.parse.document import BOM
from skilllint.parse.yaml_tree import Field, Value, quoted, scalar

MAX_DRAFT_CHARS = 200


def set_value(skill: Subject, value: Value, text: str) -> Edit:
    """Put `text` in place of a value, in the same kind of quotes."""
    if value.style == "'" and text.isprintable():
        written = "'" + text.replace("'", "''") + "'"
    else:
        written = quoted(text) if value.style == '"' else scalar(text)
    return Edit(skill.entry, value.span, written if value.span.end > value.span.start else f" {written}")


def replace_value(skill: Subject, field: Field, text: str) -> Edit:
    """Put one line of text in place of a value of any shape."""
    return Edit(skill.entry, Span(field.key_span.end, field.value.span.end), f": {scalar(text)}")


def add_field(skill: Subject, key: str, text: str) -> tuple[Edit, ...]:
    """Add a line: `name` goes first and any other key last. Frontmatter in braces gets no edit."""
    frontmatter, document = skill.frontmatter, skill.document
    if not frontmatter.fields:
        return ()
    first = frontmatter.fields[0].key_span.start
    line = document.line_at(first).start
    if document.text[line:first].strip():
        return ()
    at = line if key == "name" else frontmatter.span.end
    return (Edit(skill.entry, Span(at, at), f"{document.text[line:first]}{key}: {scalar(text)}{document.newline}"),)


def remove_byte_order_mark(path: str) -> Fix:
    return Fix("Remove the mark", (Edit(path, Span(0, 1), ""),), safe=True)


def add_frontmatter(skill: Subject) -> Edit | None:
    """Frontmatter for a file that has none, if its text offers a description and has no stray setting."""
    document = skill.document
    if has_setting_below(document.text, 0) or not (description := draft_description(skill)):
        return None
    top = int(document.text.startswith(BOM))
    lines = ("---", f"name: {scalar(skill.id)}", f"description: {scalar(description)}", "---", "")
    return Edit(skill.entry, Span(top, top), document.newline.join(lines))


def draft_description(skill: Subject) -> str:
    """The body's first paragraph, or else its first heading."""
    document = skill.document
    blocks = document.syntax.blocks(Span(document.body_start, min(len(document.text), document.body_start + 4000)))
    for kind in ("paragraph", "heading"):
        for block in blocks:
            text = re.sub(r"^[#>\s]+|\*\*|\s*-{3,}", "", document[block.span])
            if block.kind == kind and not block.in_item and text.strip() and text[0] not in "<![":
                return shorten(text, MAX_DRAFT_CHARS)
    return ""
