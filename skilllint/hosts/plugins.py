"""Claude Code's plugins, as their manifests and marketplaces declare them."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from skilllint.hosts.claude_settings import read_json_object
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN, LANGUAGE_SERVERS, Classification, SubjectKind
from skilllint.model.json_values import as_list, as_table, as_texts
from skilllint.model.paths import basename, inside, normal, parent
from skilllint.model.tree import Tree
from skilllint.parse.frontmatter import Frontmatter
from skilllint.parse.yaml_tree import Value

# For each key that lists files: what kind they are, and how their paths end. Commands may be listed by their folder.
_FILE_KEYS: dict[str, tuple[SubjectKind, str]] = {
    "agents": ("agent", ".md"),
    "commands": ("command", ""),
    "hooks": ("hooks", ".json"),
    "mcpServers": ("servers", ".json"),
    "lspServers": ("servers", ".json"),
}


class Plugin(NamedTuple):
    """A Claude Code plugin. `declared` holds the skill paths that its manifest adds."""

    path: str
    name: str
    declared: Collection[str] = ()

    def declares(self, folder: str) -> bool:
        return folder in self.declared or parent(folder) in self.declared


class Declaration(NamedTuple):
    """What a manifest, or an entry of a marketplace, says of the plugin in `folder`."""

    folder: str
    fields: dict[str, Any]

    def plugin(self) -> Plugin:
        skills = frozenset(path.removesuffix("/SKILL.md") for path in self._paths("skills"))
        return Plugin(self.folder, str(self.fields.get("name") or basename(self.folder)), skills)

    def listed_files(self) -> dict[str, Classification]:
        """Classify each file, or folder of commands, that it names. The plugin's own folder is taken for a mistake."""
        return {
            path: Classification(kind, "plugin", self.folder, LANGUAGE_SERVERS if key == "lspServers" else "")
            for key, (kind, suffix) in _FILE_KEYS.items()
            for path in self._paths(key)
            if path.endswith(suffix) and not inside(self.folder, path) and basename(path) != "SKILL.md"
        }

    def _paths(self, key: str) -> Iterator[str]:
        return (normal(f"{self.folder}/{path}") for path in as_texts(self.fields.get(key)))


def declarations_in(tree: Tree, folder: str) -> Iterator[Declaration]:
    """Yield the folder's own manifest, and then each entry of its marketplace that has a local source."""
    if tree.exists(f"{folder}/{CLAUDE_PLUGIN}"):
        yield Declaration(folder, read_json_object(tree, f"{folder}/{CLAUDE_PLUGIN}"))
    marketplace = read_json_object(tree, f"{folder}/{CLAUDE_MARKETPLACE}")
    root = str(as_table(marketplace.get("metadata")).get("pluginRoot", ""))
    for entry in map(as_table, as_list(marketplace.get("plugins"))):
        if isinstance(source := entry.get("source"), str):
            yield Declaration(normal(f"{source_origin(folder, source, root)}/{source}"), entry)


def listed_commands(tree: Tree, plugin: str) -> list[str] | None:
    """Return the paths that the manifest gives in place of `commands/`, or None if it lacks that key."""
    manifest = read_json_object(tree, f"{plugin}/{CLAUDE_PLUGIN}")
    return as_texts(manifest["commands"]) if "commands" in manifest else None


def is_language_server(server: Value) -> bool:
    return server.get("extensionToLanguage") is not None


def plugin_root(marketplace: Frontmatter) -> str:
    """Return the folder in which a marketplace says that its plugins lie, or nothing."""
    metadata = marketplace.get("metadata")
    root = metadata.get("pluginRoot") if metadata else None
    return root.text if root and root.kind == "text" else ""


def source_origin(marketplace: str, source: str, plugin_root: str) -> str:
    """Return the folder from which an entry's `source` starts. `pluginRoot` applies to bare names only."""
    return marketplace if source.startswith(".") or "/" in source else normal(f"{marketplace}/{plugin_root}")
