"""What must be edited for references to follow a project's moves, and what cannot be."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from skilllint.api import Edit, Project, Refusal, Subject
from skilllint.engine import notices
from skilllint.engine.registry import Registry
from skilllint.engine.strandings import Stranding, strandings
from skilllint.hosts.claude_settings import read_json_object
from skilllint.model.paths import inside, relative


class Following(NamedTuple):
    edits: list[Edit]
    left: list[Stranding]  # with no fix that is safe, or in a file that is not ours to edit


def follow(
    project: Project, subjects: Iterable[Subject], registry: Registry, may_edit: Callable[[str], bool]
) -> Following:
    edits, left = set[Edit](), []
    for stranding in strandings(project, subjects, registry):
        subject, rule, finding = stranding
        if rule == notices.plugin_error.name:
            raise Refusal(f"{finding.message} Nothing was changed.")
        if finding.span and registry.is_generated(subject.read(finding.path), finding.span):
            continue
        if finding.fix and finding.fix.safe and all(may_edit(edit.path) for edit in finding.fix.edits):
            edits.update(finding.fix.edits)
        else:
            left.append(stranding)
    return Following(without_overlaps(sorted(edits), project), left)


def without_overlaps(edits: Iterable[Edit], project: Project) -> list[Edit]:
    """Of the edits to one stretch of text, keep the widest or else the first. A file may have two paths."""
    kept: list[Edit] = []
    reached: dict[str, int] = {}
    for edit in sorted(edits, key=lambda edit: (edit.span.start, -edit.span.end)):
        real = project.tree.destination(edit.path)
        if edit.span.start >= reached.get(real, 0):
            kept.append(edit)
            reached[real] = edit.span.end
    return kept


def unread_paths(project: Project, subjects: Iterable[Subject]) -> Iterator[tuple[str, str]]:
    """Yield each file that spells a moved path where no edit reaches, with that path.

    That is in UTF-16, in a huge file, in JSON's escapes, or in the host's own state.
    """
    machine, tree = project.machine, project.tree
    tails = {
        f"/{relative(old, machine.home)}" if inside(old, machine.home) else old: old for old in project.moves.holders
    }

    def spelled_in(text: str) -> Iterator[str]:
        ends = ("", "/", '"', "'", " ", "\r", "\n")
        for tail, old in tails.items():
            if any(part[:1] in ends for part in text.split(tail)[1:]):
                yield old

    for subject in subjects:
        for path in (subject.entry, *subject.files()):
            document = subject.read(path)
            if document.is_utf16:
                yield from ((path, old) for old in spelled_in(document.data.decode("utf-16", "replace")))
            elif document.is_too_large and b"\0" not in (data := tree.read(path))[:8000]:
                yield from ((path, old) for old in spelled_in(data.decode(errors="replace")))
            elif subject.kind in ("hooks", "servers") and "\\u" in document.text:
                escaped = (tail for tail in tails if not tail.isascii() and json.dumps(tail)[1:-1] in document.text)
                yield from ((path, tails[tail]) for tail in escaped)
    # The rest of this file is history, which names paths that nothing uses any more.
    state = read_json_object(tree, machine.claude_state)
    scopes = [state, *(projects.values() if isinstance(projects := state.get("projects"), dict) else ())]
    servers = repr([scope.get("mcpServers") for scope in scopes if isinstance(scope, dict)])
    yield from ((machine.claude_state, old) for old in spelled_in(servers))
