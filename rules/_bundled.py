"""The text that comes with a subject, and the commands in it that a host runs with no one asking."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.api import Catalog, Document, Project, Span, Subject, derived
from skilllint.catalog.components import values_with_role
from skilllint.hosts.claude_syntax import load_commands
from skilllint.hosts.kinds import SubjectKind
from skilllint.rules._components import WITH_HOOKS
from skilllint.scripts.launches import RUNNABLE_SUFFIXES, launches

WITH_SCRIPTS: tuple[SubjectKind, ...] = (*WITH_HOOKS, "servers")
_SCRIPT_SUFFIXES = (*RUNNABLE_SUFFIXES, ".ps1", ".bat", ".cmd")
_AT_LOAD = "a load-time command"
_NEVER_TEXT = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf", ".ttf", ".otf", ".woff", ".woff2", ".mp3", ".mp4")


class Unattended(NamedTuple):
    """`text` is what runs, and `span` is where that is written, perhaps with quotes and escapes."""

    document: Document
    span: Span
    text: str
    starter: str


@derived
def bundled_texts(subject: Subject, catalog: Catalog) -> list[Document]:
    """Its own text files and the scripts that it starts, less those that git keeps from everyone else."""
    repository = subject.place.repository
    paths = [path for path in subject.files() if not path.endswith(_NEVER_TEXT)]
    if subject.kind != "skill":
        paths += [path for path, _ in _launched_scripts(subject, catalog) if not catalog.owner(path)]
    if paths and catalog.ignored(repository):
        paths = [path for path in paths if not catalog.is_ignored(path, repository)]
    return [document for path in dict.fromkeys((subject.entry, *paths)) if (document := subject.read(path)).text]


def unattended_commands(subject: Subject, project: Project) -> Iterator[Unattended]:
    """Load-time commands, hooks and servers, and then the whole of each script that they name."""
    scripts = dict(_launched_scripts(subject, project.catalog))
    at_load = load_commands(subject.document) if subject.kind in ("skill", "command") else []
    yield from (Unattended(subject.document, span, command, _AT_LOAD) for span, command in at_load)
    spans = [span for span, _ in at_load]
    for ref in project.path_refs(subject, [subject.document]) if spans else ():
        if ref.target and span_holding(ref.span.start, spans) and is_script(subject.read(ref.target)):
            scripts[ref.target] = _AT_LOAD
    hooks, servers = (
        values_with_role("handler", subject, project.catalog),
        values_with_role("server", subject, project.catalog),
    )
    for found, starter in (hooks, "a hook"), (servers, "a server"):
        for reading, spot in found:
            if words := [word for key in ("command", "args") if (v := spot.value.get(key)) for word in v.scalars()]:
                span = Span(min(word.span.start for word in words), max(word.span.end for word in words))
                yield Unattended(reading.document, span, " ".join(word.text for word in words), starter)
    for path, starter in scripts.items():
        script = subject.read(path)
        yield Unattended(script, Span(0, len(script.text)), script.text, f"the script of {starter}")


def is_script(document: Document) -> bool:
    return document.text.startswith("#!") or document.path.endswith(_SCRIPT_SUFFIXES)


def span_holding(offset: int, spans: list[Span]) -> Span | None:
    """`spans` are in order, and do not overlap."""
    index = bisect_right(spans, offset, key=lambda span: span.start)
    return spans[index - 1] if index and offset < spans[index - 1].end else None


def _launched_scripts(subject: Subject, catalog: Catalog) -> Iterator[tuple[str, str]]:
    for launch in launches(subject, catalog):
        for script in launch.scripts:
            if script.runs and script.ref.target:
                yield script.ref.target, "a server" if launch.is_server else "a hook"
