"""Which format a file is held to, by what it is and where it lies."""

from collections.abc import Iterator

from skilllint.hosts import kinds
from skilllint.hosts.formats import codex, gemini_cli, hooks, manifests, opencode, pages, servers
from skilllint.hosts.formats.shapes import FileFormat
from skilllint.hosts.kinds import Classification
from skilllint.hosts.plugins import plugin_root
from skilllint.model.paths import basename, parent
from skilllint.model.tree import Tree
from skilllint.parse.frontmatter import Frontmatter

_PAGE_FORMATS = {
    ("agent", "claude"): pages.PROJECT_AGENT,
    ("agent", "plugin"): pages.PLUGIN_AGENT,
    ("command", "claude"): pages.PROJECT_COMMAND,
    ("command", "plugin"): pages.PLUGIN_COMMAND,
}
_MANIFEST_FORMATS = {
    kinds.CLAUDE_PLUGIN: manifests.PLUGIN,
    kinds.CODEX_PLUGIN: codex.PLUGIN,
    kinds.CODEX_MARKETPLACE: codex.MARKETPLACE,
    kinds.GEMINI_EXTENSION: gemini_cli.EXTENSION,
}


def page_formats(path: str, fields: Frontmatter, file: Classification, tree: Tree) -> Iterator[FileFormat]:
    """Yield the formats of an agent or a command. It has two if its plugin is also a Gemini CLI extension."""
    if claudes := _PAGE_FORMATS.get((file.kind, file.home)):
        yield claudes
    if file.home == "opencode":
        yield opencode.AGENT if file.kind == "agent" else opencode.COMMAND
    elif _is_read_by_gemini(path, file, tree):
        yield gemini_cli.agent(fields) if file.kind == "agent" else gemini_cli.COMMAND


def _is_read_by_gemini(path: str, file: Classification, tree: Tree) -> bool:
    if file.kind == "command":
        return path.endswith(".toml")
    is_where_it_looks = parent(path) == f"{file.folder}/agents" and not basename(path).startswith("_")
    return is_where_it_looks and (file.home == "gemini" or kinds.GEMINI_EXTENSION in tree.listing(file.folder))


def json_format(fields: Frontmatter, file: Classification) -> FileFormat:
    """Choose the format of a manifest, or of a file of hooks or of servers."""
    if file.kind == "hooks":
        return hooks.HOOKS_FILE if file.home == "plugin" else hooks.SETTINGS
    if file.kind == "servers" and file.home != "plugin":
        return servers.PROJECT_SERVERS
    if file.kind == "servers":
        return servers.PLUGIN_SERVERS if fields.get("mcpServers") else servers.BARE_SERVERS
    if file.location == kinds.CLAUDE_MARKETPLACE:
        owner = fields.get("owner")
        is_anthropics = bool(owner and "anthropic" in fields.raw(owner.span).lower())
        return manifests.marketplace(bool(plugin_root(fields)), is_anthropics)
    return _MANIFEST_FORMATS[file.location]
