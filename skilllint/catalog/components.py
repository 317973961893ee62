"""A subject's files as their hosts read them, and the plugin or project that they belong to."""

from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.hosts import kinds
from skilllint.hosts.formats.fitting import Fit, PlacedValue, fit
from skilllint.hosts.formats.shapes import FileFormat, Role
from skilllint.hosts.kinds import Classification
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.outcomes import verdict
from skilllint.model.caching import derived
from skilllint.model.paths import parent
from skilllint.parse.document import Document
from skilllint.parse.frontmatter import Frontmatter, parse_frontmatter, parse_whole
from skilllint.parse.yaml_tree import Value

CODEX_METADATA = "agents/openai.yaml"


class Reading(NamedTuple):
    """One host's reading of one file. Unless the fields are `parsed`, `fit` is empty."""

    document: Document
    format: FileFormat
    fields: Frontmatter
    fit: Fit

    @property
    def top(self) -> PlacedValue:
        return PlacedValue(Value("mapping", self.fields.span, fields=self.fields.fields))


def classify(subject: Subject, catalog: Catalog) -> Classification:
    """A skill's home is a plugin only if the plugin loads it."""
    if subject.kind != "skill":
        return _file_standing(catalog, subject.entry)
    plugin, root, folder = subject.place.plugin, subject.place.root, subject.folder
    if plugin and (plugin.declares(folder) or plugin.path == folder or parent(folder) == f"{plugin.path}/skills"):
        return Classification("skill", "plugin", plugin.path)
    if root and root.hosts[:1] == (CLAUDE,):
        return Classification("skill", "plugin" if root.tier == "plugin" else "claude", parent(root.path))
    return Classification("skill")


@derived
def _file_standing(catalog: Catalog, path: str) -> Classification:
    return catalog.layout.classify(path)


def plugin_names(folder: str, catalog: Catalog) -> list[str]:
    """What the plugin in a folder is called: by its manifest, or else by each marketplace's entry."""
    names = [plugin.name for plugin in catalog.layout.around(folder).plugins if plugin.path == folder]
    return names[:1] if catalog.tree.exists(f"{folder}/{kinds.CLAUDE_PLUGIN}") else names


@derived
def readings(subject: Subject, catalog: Catalog) -> list[Reading]:
    found = []
    for document, fields, form in _formats(subject, catalog):
        reading = Reading(document, form, fields, Fit())
        found.append(reading._replace(fit=fit(reading.top.value, form.shape)) if fields.parsed else reading)
    return found


def values_with_role(role: Role, subject: Subject, catalog: Catalog) -> list[tuple[Reading, PlacedValue]]:
    """The sound values that have a role in the subject's files."""
    return [(reading, spot) for reading in readings(subject, catalog) for spot in reading.fit.roles[role]]


@derived
def claude_fields(subject: Subject) -> Frontmatter:
    """A page's fields as Claude Code gets them. It puts up with some invalid values, which here read as `xxx`."""
    if subject.frontmatter.parsed or not subject.document.is_markdown:
        return subject.frontmatter
    from skilllint.hosts.faults import frontmatter_faults

    text = subject.document.text
    for fault in frontmatter_faults(text):
        if verdict(fault.kind, (CLAUDE,)):
            return subject.frontmatter
        text = text[: fault.span.start] + "x" * (fault.span.end - fault.span.start) + text[fault.span.end :]
    return parse_frontmatter(text)


def _formats(subject: Subject, catalog: Catalog) -> Iterator[tuple[Document, Frontmatter, FileFormat]]:
    """The formats are imported here, as a run over plain skills needs none."""
    if subject.kind == "skill":
        if (hooks := subject.frontmatter.get("hooks")) and hooks.fields:
            from skilllint.hosts.formats import pages

            yield subject.document, subject.frontmatter, pages.SKILL
        if "agents" in subject.tree.listing(subject.folder) and subject.tree.exists(
            path := f"{subject.folder}/{CODEX_METADATA}"
        ):
            from skilllint.hosts.formats import pages

            yield subject.read(path), parse_whole(subject.read(path).text), pages.CODEX_METADATA
    elif subject.kind in ("agent", "command"):
        for form in _page_formats(subject, classify(subject, catalog)):
            yield subject.document, claude_fields(subject), form
    elif subject.kind in ("manifest", "hooks", "servers"):
        yield subject.document, subject.frontmatter, _json_format(subject.frontmatter, classify(subject, catalog))


def _page_formats(subject: Subject, stands: Classification) -> Iterator[FileFormat]:
    from skilllint.hosts.formats import pages

    if stands.home == "claude":
        yield pages.PROJECT_AGENT if subject.kind == "agent" else pages.PROJECT_COMMAND
    elif stands.home == "plugin":
        yield pages.PLUGIN_AGENT if subject.kind == "agent" else pages.PLUGIN_COMMAND
    is_seen = parent(subject.entry) == f"{stands.folder}/agents" and not subject.id.startswith("_")
    if is_seen and kinds.GEMINI_EXTENSION in subject.tree.listing(stands.folder):
        yield pages.GEMINI_AGENT


def _json_format(fields: Frontmatter, stands: Classification) -> FileFormat:
    from skilllint.hosts.formats import hooks, manifests, servers

    if stands.kind == "hooks":
        return hooks.HOOKS_FILE if stands.home == "plugin" else hooks.SETTINGS
    if stands.kind == "servers" and stands.home != "plugin":
        return servers.PROJECT_SERVERS
    if stands.kind == "servers":
        return servers.PLUGIN_SERVERS if fields.get("mcpServers") else servers.BARE_SERVERS
    if stands.location == kinds.CLAUDE_MARKETPLACE:
        owner = fields.get("owner")
        return manifests.marketplace(
            bool(plugin_root(fields)), bool(owner and "anthropic" in fields.raw(owner.span).lower())
        )
    return {
        kinds.CLAUDE_PLUGIN: manifests.PLUGIN,
        kinds.CODEX_PLUGIN: manifests.CODEX_PLUGIN,
        kinds.CODEX_MARKETPLACE: manifests.CODEX_MARKETPLACE,
        kinds.GEMINI_EXTENSION: manifests.GEMINI_EXTENSION,
    }[stands.location]


def plugin_root(marketplace: Frontmatter) -> str:
    about = marketplace.get("metadata")
    return PlacedValue(about).text("pluginRoot") if about else ""
