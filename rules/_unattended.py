"""The commands that a host runs without asking the user."""

from collections.abc import Iterator
from typing import NamedTuple

from skilllint.api import Document, Project, Span, Subject
from skilllint.catalog.components import values_with_role
from skilllint.hosts.claude_syntax import load_commands
from skilllint.model.spans import span_holding
from skilllint.rules._bundled import is_script
from skilllint.rules._started import started_scripts

_AT_LOAD = "a load-time command"


class Unattended(NamedTuple):
    """`text` is what runs, and `span` is where that is written, perhaps with quotes and escapes."""

    document: Document
    span: Span
    text: str
    starter: str


def unattended_commands(subject: Subject, project: Project) -> Iterator[Unattended]:
    """Load-time commands, hooks and servers, and then the whole of each script that they name."""
    scripts = {
        script.ref.target: "a server" if launch.is_server else "a hook"
        for launch, script in started_scripts(subject, project.catalog)
        if script.ref.target
    }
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
        for reading, placed in found:
            if words := [word for key in ("command", "args") if (v := placed.value.get(key)) for word in v.scalars()]:
                span = Span(min(word.span.start for word in words), max(word.span.end for word in words))
                yield Unattended(reading.document, span, " ".join(word.text for word in words), starter)
    for path, starter in scripts.items():
        script = subject.read(path)
        yield Unattended(script, Span(0, len(script.text)), script.text, f"the script of {starter}")
