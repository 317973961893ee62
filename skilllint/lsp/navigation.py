"""What the cursor is on, where that is defined, and what uses it."""

from typing import NamedTuple
from urllib.parse import unquote

from lsprotocol import types

from skilllint.api import Document, Span, Subject
from skilllint.catalog.subject import ENTRY_FILE, NAMED_KINDS
from skilllint.lsp.snapshot import Snapshot
from skilllint.parse.anchors import PageAnchors
from skilllint.references.moves.search import KnownNames, word_at


class Target(NamedTuple):
    """The file or folder that the text at `span` stands for."""

    span: Span
    path: str
    fragment: str = ""


def target_at(snapshot: Snapshot, position: types.Position) -> Target | None:
    if not snapshot.subject:
        return None
    offset = snapshot.here.offset(position)
    for ref in snapshot.project.refs(snapshot.subject, [snapshot.document]):
        end = ref.span.end + len(ref.fragment) + bool(ref.fragment)
        if ref.target and ref.span.start <= offset <= end:
            return Target(ref.span, ref.target, ref.fragment)
    # It may be what a rename would follow, though no rule needs it as a reference.
    found = snapshot.project.ref_at(snapshot.path, offset, KnownNames([word_at(snapshot.document, offset)]))
    return Target(found.span, found.target) if found and found.target else None


def own_name_at(snapshot: Snapshot, position: types.Position) -> Target | None:
    subject = snapshot.subject
    if not subject or subject.entry != snapshot.path or subject.kind not in NAMED_KINDS:
        return None
    name = subject.frontmatter.get("name")
    is_on_it = name and name.span.start <= snapshot.here.offset(position) <= name.span.end
    return Target(name.span, subject.folder) if name and is_on_it else None


def subject_at(snapshot: Snapshot, path: str) -> Subject | None:
    """The skill, agent or command that `path` itself is."""
    real = snapshot.tree.real(path.removesuffix(f"/{ENTRY_FILE}"))
    subjects = snapshot.project.catalog.survey.subjects
    return next((subject for subject in subjects if subject.real == real and subject.kind in NAMED_KINDS), None)


def definition(snapshot: Snapshot, params: types.DefinitionParams) -> types.Location | None:
    if not (target := target_at(snapshot, params.position)):
        return None
    path = f"{target.path}/{ENTRY_FILE}" if snapshot.tree.kind(target.path) == "folder" else target.path
    if snapshot.tree.kind(path) != "file":
        return None
    headings = PageAnchors(Document.read(snapshot.tree, path)).headings if target.fragment else {}
    offset = headings.get(unquote(target.fragment).lower(), 0)
    return snapshot.location(path, Span(offset, offset))


def references(snapshot: Snapshot, params: types.ReferenceParams) -> list[types.Location]:
    """The references to what the cursor is on, or else to this file."""
    if not snapshot.subject:
        return []
    target, project = target_at(snapshot, params.position), snapshot.project
    path = target.path if target else snapshot.path
    subject = subject_at(snapshot, path)
    refs = project.refs_to(subject.folder if subject else path)
    places = {(ref.document.path, ref.span) for _, ref in refs}
    if subject and params.context.include_declaration and (name := subject.frontmatter.get("name")):
        places.add((subject.entry, name.span))
    return [snapshot.location(*place) for place in sorted(places)]
