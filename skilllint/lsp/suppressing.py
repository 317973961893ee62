"""Where a suppression comment can stand without changing what a file means."""

import re
from collections.abc import Iterator

from skilllint.api import Diagnostic, Document, Edit, Fix, Span
from skilllint.engine import notices
from skilllint.engine.fixing import edited
from skilllint.engine.suppressions import MARKER, apply_suppressions, suppressions_in
from skilllint.lsp.snapshot import Snapshot
from skilllint.parse.document import encode
from skilllint.parse.frontmatter import parse_frontmatter, parse_whole

_HTML, _HASH = "<!-- {} -->", "# {}"
_YAML = (".yaml", ".yml")
_COMMENTS = {
    (*_YAML, ".py", ".sh", ".bash", ".zsh", ".rb", ".pl", ".ps1", ".toml"): _HASH,
    (".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".go", ".rs"): "// {}",
}


def suppression_fixes(snapshot: Snapshot, found: Diagnostic) -> Iterator[Fix]:
    """A fix for the line and one for the file, each only if the engine would heed it."""
    document = snapshot.document
    if found.path != document.path or found.rule in {notice.name for notice in notices.skilllint_rules()}:
        return
    line = document.line_at(snapshot.here.span_of(found).start)
    for scope, form, position in (
        ("here", "next-line", _above(document, line)),
        ("in this file", "file", _at_the_end(document)),
    ):
        if position:
            offset, template = position
            comment = template.format(f"{MARKER}-{form} {found.rule}")
            is_mid_line = offset > 1 and document.text[offset - 1] != "\n"
            lead = document.newline if is_mid_line else ""
            edit = Edit(document.path, Span(offset, offset), lead + comment + document.newline)
            after = Document(document.path, encode(edited(document.text, [edit])))
            moved = found._replace(line=found.line + 1) if offset <= line.start else found
            if (
                _fields(after) == _fields(document)
                and not apply_suppressions([moved], [*suppressions_in(after, [found.rule])])[0]
            ):
                yield Fix(f"Suppress `{found.rule}` {scope}", (edit,), safe=True)


def _above(document: Document, line: Span) -> tuple[int, str] | None:
    """The line before a finding's, or before the code block that holds it."""
    start, template = line.start, _template(document)
    if start <= 1 or not template or document.text.endswith(("\\\n", "\\\r\n"), 0, start):
        return None
    if document.is_markdown and start < document.body_start:
        template = _HASH
    elif document.is_markdown:
        block = document.syntax.block_at(start)
        if block.kind in ("row", "indented", "other"):
            return None
        start = block.span.start if block.kind == "fence" else start
    margin = re.compile(r"[ \t>]*" if template == _HTML else r"[ \t]*").match(document.text, start)
    return start, (margin[0] if margin else "") + template


def _at_the_end(document: Document) -> tuple[int, str] | None:
    """The end of the file, where it displaces no frontmatter, `#!` line or first paragraph."""
    template = _template(document)
    return (len(document.text), template) if template else None


def _template(document: Document) -> str | None:
    if document.is_markdown:
        return _HTML
    return next((template for suffixes, template in _COMMENTS.items() if document.path.endswith(suffixes)), None)


def _fields(document: Document) -> object:
    """A comment within a value of several lines would become part of it, or break it."""
    parsed = (parse_whole if document.path.endswith(_YAML) else parse_frontmatter)(document.text)
    return parsed.parsed, [(field.key, field.value.plain()) for field in parsed.fields]
