"""Completion of keys, values, paths, headings and names."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lsprotocol import types
from lsprotocol.types import CompletionItemKind

from skilllint.api import Document, Span, Subject
from skilllint.catalog.subject import TOOL_FOLDERS
from skilllint.hosts.keys import SPEC_KEYS
from skilllint.hosts.kinds import KINDS, SubjectKind
from skilllint.hosts.known import CLAUDE
from skilllint.lsp.fields import block_of, explanation, keys_in, known_keys
from skilllint.lsp.hover import summary
from skilllint.lsp.snapshot import Snapshot
from skilllint.model.paths import join, normal, parent
from skilllint.model.regex import regex
from skilllint.parse.anchors import PageAnchors
from skilllint.parse.document import MARKDOWN_SUFFIXES

TRIGGERS = ("/", "`", "(", "#")
MAX_TYPED_CHARS = 400
_LINK = regex(r"\]\(([^\s()#]*)(?:#([^\s()]*))?$")
_NAME = regex(r"""(?:(?:^|[\s`])/|Skill\(["']?)([\w:-]*)$""")
_PATH = regex(r"(?:\$\{CLAUDE_SKILL_DIR\}/|\./|(?<![\w./~}-]))((?:[\w.-]+/)*[\w.-]*)$")


class Completion(NamedTuple):
    """`text` takes the place of what has been `typed` before the cursor."""

    typed: str
    text: str
    kind: CompletionItemKind
    about: types.MarkupContent | None = None


def completions(snapshot: Snapshot, params: types.CompletionParams) -> list[types.CompletionItem]:
    subject, document = snapshot.subject, snapshot.document
    if not subject or not document.is_markdown:
        return []
    offset, block = snapshot.here.offset(params.position), block_of(document)
    before = document.text[max(document.line_at(offset).start, offset - MAX_TYPED_CHARS) : offset]
    if block and block.start <= offset <= block.end:
        found = _in_frontmatter(snapshot, subject, before, offset)
    else:
        found = _in_body(snapshot, subject, before)
    return [
        types.CompletionItem(
            text.removesuffix(": "),
            kind=kind,
            documentation=about,
            text_edit=types.TextEdit(snapshot.here.range(Span(offset - len(typed), offset)), text),
        )
        for typed, text, kind, about in {
            completion.text: completion for completion in found if completion.text.isprintable()
        }.values()
    ]


def _in_frontmatter(snapshot: Snapshot, subject: Subject, before: str, offset: int) -> Iterator[Completion]:
    known, present = known_keys(snapshot), keys_in(snapshot.document)
    if re.fullmatch(r"(?!-)[\w-]*", before):
        taken = {name for name, _ in present}
        is_on_key = any(span.start <= offset <= span.end for _, span in present)
        for name, key in () if is_on_key else known.items():
            if name not in taken and (CLAUDE in subject.hosts or list(key.hosts) != [CLAUDE] or name in SPEC_KEYS):
                about = explanation(snapshot, key, "text_document.completion.completion_item.documentation_format")
                yield Completion(before, f"{name}: ", CompletionItemKind.Property, about)
        return
    value = re.search(r"""[\s,\["']([\w:-]*)$""", before)
    above = [name for name, span in present if span.end < offset]
    if not value or not above or before.count("(") > before.count(")"):
        return
    typed, name = value[1], above[-1]
    if name == "name" and name in known:
        yield Completion(typed, subject.id, CompletionItemKind.Value)
    elif name in known:
        yield from (Completion(typed, each, CompletionItemKind.EnumMember) for each in known[name].values)
        if kind := known[name].names:
            yield from _names(snapshot, kind, typed)
    elif any(re.search(rf"\b{field.rpartition('.')[2]}:", before) for field in KINDS[subject.kind].references):
        yield from _names(snapshot, "skill", typed)


def _in_body(snapshot: Snapshot, subject: Subject, before: str) -> Iterator[Completion]:
    here = parent(snapshot.path)
    if link := _LINK.search(before):
        path, fragment = link.groups()
        if fragment is None:
            yield from _files(snapshot, here, path)
        elif not path or path.endswith(MARKDOWN_SUFFIXES):
            page = Document.read(snapshot.tree, join(here, path) if path else snapshot.path)
            yield from (Completion(fragment, each, CompletionItemKind.Reference) for each in PageAnchors(page).headings)
    elif name := _NAME.search(before):
        yield from _names(snapshot, "skill", name[1])
    elif word := _PATH.search(before):
        opens_code = before[: word.start()].endswith("`") and before.count("`") % 2 == 1
        if subject.kind == "skill" and ("/" in word[0] or opens_code):
            yield from _files(snapshot, subject.folder, word[1])
        if opens_code and "/" not in word[0]:
            yield from _names(snapshot, "skill", word[1])


def _files(snapshot: Snapshot, origin: str, typed: str) -> Iterator[Completion]:
    """What the folder typed so far holds."""
    folder, _, start = typed.rpartition("/")
    for name in sorted(snapshot.tree.listing(join(origin, folder))) if not typed.startswith("/") else ():
        path = normal(f"{origin}/{folder}/{name}")
        if path != snapshot.path and name not in TOOL_FOLDERS and (name[0] != "." or start.startswith(".")):
            is_folder = snapshot.tree.kind(path) == "folder"
            yield Completion(start, name, CompletionItemKind.Folder if is_folder else CompletionItemKind.File)


def _names(snapshot: Snapshot, kind: SubjectKind, typed: str) -> Iterator[Completion]:
    """The names of skills or agents, as Claude Code spells them. Within a plugin, only its agents need their prefix."""
    own = snapshot.subject and snapshot.subject.place.plugin
    catalog = snapshot.project.catalog
    for each in catalog.skills if kind == "skill" else catalog.of_kind(kind):
        name, plugin = each.id if kind == "skill" else each.name, each.place.plugin
        if plugin and (kind != "skill" or plugin != own):
            name = f"{plugin.name}:{name}"
        if each.entry != snapshot.path:
            yield Completion(typed, name, CompletionItemKind.Module, summary(each))
