"""A subject's files as their hosts read them, and the plugin or project that they belong to."""

from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.hosts import kinds
from skilllint.hosts.codex import CODEX_METADATA, has_codex_metadata
from skilllint.hosts.formats.fitting import Fit, PlacedValue, fit
from skilllint.hosts.formats.shapes import FileFormat, Role
from skilllint.hosts.kinds import Classification
from skilllint.hosts.known import CLAUDE
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import parent
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import Frontmatter, parse_whole
from skilllint.parse.yaml_tree import Value


class Reading(NamedTuple):
    """One host's reading of one file. If the fields did not parse, `fit` is empty."""

    document: Document
    format: FileFormat
    fields: Frontmatter
    fit: Fit

    @property
    def top(self) -> PlacedValue:
        return PlacedValue(Value("mapping", self.fields.span, fields=self.fields.fields))


def classify(subject: Subject, catalog: Catalog) -> Classification:
    """Say what a host takes the subject for. A skill belongs to a plugin only if the plugin loads it."""
    if subject.kind != "skill":
        return _classify_file(catalog, subject.entry)
    plugin, root, folder = subject.place.plugin, subject.place.root, subject.folder
    if plugin and (plugin.declares(folder) or plugin.path == folder or parent(folder) == f"{plugin.path}/skills"):
        return Classification("skill", "plugin", plugin.path)
    if root and root.is_claudes:
        return Classification("skill", "plugin" if root.tier == "plugin" else "claude", parent(root.path))
    return Classification("skill")


@derived
def _classify_file(catalog: Catalog, path: str) -> Classification:
    return catalog.layout.classify(path)


def plugin_names(folder: str, catalog: Catalog) -> list[str]:
    """List what the plugin in a folder is called: by its manifest, or else by each marketplace's entry."""
    names = [plugin.name for plugin in catalog.layout.around(folder).plugins if plugin.path == folder]
    return names[:1] if catalog.tree.exists(f"{folder}/{kinds.CLAUDE_PLUGIN}") else names


@derived
def readings(subject: Subject, catalog: Catalog) -> list[Reading]:
    found = []
    for document, fields, file_format in _formats(subject, catalog):
        reading = Reading(document, file_format, fields, Fit())
        found.append(reading._replace(fit=fit(reading.top.value, file_format.shape)) if fields.parsed else reading)
    return found


def values_with_role(role: Role, subject: Subject, catalog: Catalog) -> list[tuple[Reading, PlacedValue]]:
    """List the valid values in the subject's files that their formats tag with `role`.

    A value that two hosts read is listed once, with the first reading.
    """
    found: dict[tuple[str, Span], tuple[Reading, PlacedValue]] = {}
    for reading in readings(subject, catalog):
        for placed in reading.fit.roles[role]:
            found.setdefault((reading.document.path, placed.value.span), (reading, placed))
    return list(found.values())


@derived
def claude_fields(subject: Subject) -> Frontmatter:
    """Return a page's fields as Claude Code gets them, since it puts up with some invalid YAML."""
    if subject.frontmatter.parsed or not subject.document.is_markdown:
        return subject.frontmatter
    from skilllint.hosts.faults import as_claude_parses

    return as_claude_parses(subject.document.text) or subject.frontmatter


def _fields_for(host: str, subject: Subject) -> Frontmatter:
    if host == CLAUDE or not subject.document.is_markdown:
        return claude_fields(subject)
    from skilllint.hosts.faults.other_hosts import as_host_parses

    return as_host_parses(subject.document.text, host)


def _formats(subject: Subject, catalog: Catalog) -> Iterator[tuple[Document, Frontmatter, FileFormat]]:
    """Yield each file with its fields and its format. Formats are imported late, as plain skills need none."""
    if subject.kind == "skill":
        if (hooks := subject.frontmatter.get("hooks")) and hooks.fields:
            from skilllint.hosts.formats import pages

            yield subject.document, subject.frontmatter, pages.SKILL
        if has_codex_metadata(subject.tree, subject.folder):
            from skilllint.hosts.formats import codex_metadata

            metadata = subject.read(f"{subject.folder}/{CODEX_METADATA}")
            yield metadata, parse_whole(metadata.text), codex_metadata.CODEX_METADATA
    elif subject.kind in ("agent", "command"):
        from skilllint.hosts.formats.choice import page_formats

        for file_format in page_formats(subject.entry, subject.frontmatter, classify(subject, catalog), subject.tree):
            yield subject.document, _fields_for(file_format.host, subject), file_format
    elif subject.kind in ("manifest", "hooks", "servers"):
        from skilllint.hosts.formats.choice import json_formats

        for file_format in json_formats(subject.entry, subject.frontmatter, classify(subject, catalog), subject.tree):
            yield subject.document, subject.frontmatter, file_format
