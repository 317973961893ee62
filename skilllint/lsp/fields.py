"""The frontmatter at the cursor. It is read line by line, since half-typed YAML does not parse."""

import re
from collections.abc import Mapping

from lsprotocol import types

from skilllint.api import Document, Span
from skilllint.hosts.keys import KEYS_OF, FrontmatterKey
from skilllint.hosts.known import CLAUDE, DEFAULT_HOSTS, HOSTS, titles
from skilllint.lsp.snapshot import Snapshot
from skilllint.model.regex import regex
from skilllint.parse.frontmatter import OPENER, bounds

_KEY = regex(r"(?m)^([\w-]+):")


def block_of(document: Document) -> Span | None:
    """A block that is not yet closed ends at the first blank line."""
    if closed := bounds(document.text):
        return Span(closed[0].start, closed[0].end - 1)
    if not (opener := OPENER.match(document.text)):
        return None
    blank = re.compile(r"\n\r?\n|\Z").search(document.text, opener.end())
    return Span(opener.end(), blank.start() + 1 if blank else opener.end())


def keys_in(document: Document) -> list[tuple[str, Span]]:
    block = block_of(document)
    return [(key[1], Span(*key.span(1))) for key in _KEY.finditer(document.text, *block)] if block else []


def known_keys(snapshot: Snapshot) -> Mapping[str, FrontmatterKey]:
    subject = snapshot.subject
    if not subject or subject.entry != snapshot.path or not (subject.kind == "skill" or subject.for_claude):
        return {}
    return KEYS_OF.get(subject.kind, {})


def explanation(snapshot: Snapshot, key: FrontmatterKey, formats: str) -> types.MarkupContent:
    """What the key means and what each host does with it. `formats` is the capability that may allow Markdown."""
    is_markdown = types.MarkupKind.Markdown in (snapshot.editor.can(formats) or ())
    kind, bold = (types.MarkupKind.Markdown, "**") if is_markdown else (types.MarkupKind.PlainText, "")
    hosts = DEFAULT_HOSTS if snapshot.subject and snapshot.subject.kind == "skill" else (CLAUDE,)
    lines = [
        f"- {bold}{HOSTS[host].title}{bold}: {key.hosts[host] or 'Reads it.'}" for host in hosts if host in key.hosts
    ]
    if others := [host for host in hosts if host not in key.hosts]:
        lines.append(f"- {bold}{titles(others)}{bold}: No known effect.")
    return types.MarkupContent(kind, "\n".join([key.meaning, "", *lines]))
