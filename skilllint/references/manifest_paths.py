"""The paths that manifests give."""

from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.components import Reading, classify, readings
from skilllint.catalog.subject import Subject
from skilllint.hosts.formats.fitting import PlacedValue
from skilllint.hosts.formats.shapes import PATH_ROLES, Role
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE
from skilllint.hosts.known import CLAUDE, COPILOT
from skilllint.hosts.plugins import plugin_root, source_origin
from skilllint.model.caching import derived
from skilllint.model.paths import normal
from skilllint.parse.ref import Ref, declared_path, span_in


class ManifestPath(NamedTuple):
    """`declaration` is the top of the file, or the marketplace's entry that holds the path."""

    ref: Ref
    role: Role
    host: str
    declaration: PlacedValue


@derived
def manifest_paths(subject: Subject, catalog: Catalog) -> list[ManifestPath]:
    return [path for reading in readings(subject, catalog) for path in _paths(subject, reading, catalog)]


def _paths(subject: Subject, reading: Reading, catalog: Catalog) -> Iterator[ManifestPath]:
    classification, host = classify(subject, catalog), reading.format.host
    folder = subject.folder if subject.kind == "skill" else classification.folder
    entries = {entry.value.span for entry in reading.fit.roles["entry"]}
    sources: dict[object, str | None] = {}
    for role in PATH_ROLES:
        for placed in reading.fit.roles[role]:
            text, declaration = placed.value.text, placed
            while declaration.holder and declaration.value.span not in entries:
                declaration = declaration.holder
            origin: str | None = folder
            if role == "source" and host == CLAUDE:
                origin = source_origin(folder, text, plugin_root(reading.fields))
            elif role == "source" and host == COPILOT:  # its `pluginRoot` applies to every source
                origin = normal(f"{folder}/{plugin_root(reading.fields)}")
            elif classification.location == CLAUDE_MARKETPLACE:  # an entry's paths start at its source, if that is here
                origin = sources.get(declaration.value.span)
            if origin and "://" not in text and (span := span_in(reading.document, placed.value, 0, len(text))):
                ref = declared_path(reading.document, span, "plugin", origin, catalog.tree)
                if role == "source":
                    sources[declaration.value.span] = ref.target
                yield ManifestPath(ref, role, host, declaration)
