"""The references that a subject makes in its fields, which a host follows to the letter."""

import re
from collections.abc import Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.components import claude_fields
from skilllint.catalog.subject import Subject
from skilllint.hosts.kinds import KINDS, SKILL_KINDS
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.parse.ref import Ref
from skilllint.parse.yaml_tree import Value
from skilllint.references.agents import agent_called, subagent_refs
from skilllint.references.at_imports import imports_in
from skilllint.references.manifest_paths import manifest_paths
from skilllint.references.names import answer_to
from skilllint.scripts.launches import launches
from skilllint.scripts.plugin_root_paths import plugin_root_paths


@derived
def declared_refs(subject: Subject, catalog: Catalog) -> list[Ref]:
    """The references in the fields of its entry file, in the order of the text."""
    if subject.kind == "instructions":
        return imports_in(subject, subject.document)
    scripts = (script.ref for each in launches(subject, catalog) for script in each.scripts)
    # A path from `~` or `/` is left to the scan, which knows how it follows an installed skill that moves.
    refs = [*_named(subject, catalog), *(ref for ref in scripts if ref.base != "absolute")]
    if subject.kind in ("manifest", "hooks", "servers"):
        refs = list({ref.span: ref for ref in (*plugin_root_paths(subject, catalog), *refs)}.values())
    if subject.kind == "manifest":
        refs += [path.ref for path in manifest_paths(subject, catalog)]
    elif subject.document.is_markdown:
        refs += subagent_refs(subject, catalog)
    return sorted(refs, key=lambda ref: ref.span)


def _named(subject: Subject, catalog: Catalog) -> Iterator[Ref]:
    fields = subject.frontmatter if subject.kind in SKILL_KINDS or subject.place.other_host else claude_fields(subject)
    for field, kind in KINDS[subject.kind].references.items():
        if kind == "preload" and subject.place.other_host:
            continue
        first, *rest = field.split(".")
        resolve = agent_called if kind == "agent" else answer_to
        for value in _values(fields.get(first), rest):
            for span in _names(subject, value):
                yield Ref(
                    subject.document, span, kind, resolve(subject.document[span], subject, catalog), declared=True
                )


def _values(value: Value | None, keys: list[str]) -> Iterator[Value]:
    if value and not keys:
        yield from value.scalars()
    elif value:
        for inner in value.items if keys[0] == "*" else [value.get(keys[0])]:
            yield from _values(inner, keys[1:])


def _names(subject: Subject, value: Value) -> Iterator[Span]:
    """The names in a value, which may list several with commas."""
    offset = subject.document[value.span].find(value.text)
    if value.kind == "text" and offset >= 0 and "*" not in value.text:
        start = value.span.start + offset
        for name in re.finditer(r"[^,\s](?:[^,]*[^,\s])?", value.text):
            yield Span(start + name.start(), start + name.end())
