"""Which format a file is held to, by what it is and where it lies."""

from collections.abc import Iterator

from skilllint.hosts import kinds
from skilllint.hosts.formats import gemini_cli, hooks, manifests, opencode, pages, servers
from skilllint.hosts.formats.shapes import FileFormat
from skilllint.hosts.kinds import Classification
from skilllint.hosts.other_plugins import codex_hook_files, is_agent_plugin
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


def json_formats(path: str, fields: Frontmatter, file: Classification, tree: Tree) -> tuple[FileFormat, ...]:
    """Choose a format for each host that reads a manifest, or a file of hooks or of servers.

    The formats of Codex and Copilot CLI are imported late, since most projects have none of their files.
    """
    if file.home == "portable":
        from skilllint.hosts.formats import agent_plugins

        return agent_plugins.MANIFESTS if file.kind == "manifest" else agent_plugins.SERVERS
    if file.home == "copilot" or file.location in (kinds.COPILOT_PLUGIN, kinds.COPILOT_MARKETPLACE):
        return _copilot_formats(file, tree)
    if file.location in (kinds.CODEX_PLUGIN, kinds.CODEX_MARKETPLACE):
        return (_codex_manifest_format(file, tree),)
    own = () if file.home == "codex" else (_json_format(fields, file),)
    if file.kind == "hooks" and (file.home == "codex" or path in codex_hook_files(tree, file.folder)):
        from skilllint.hosts.formats import codex_hooks

        return (*own, codex_hooks.HOOKS_FILE)
    return own


def _copilot_formats(file: Classification, tree: Tree) -> tuple[FileFormat, ...]:
    """Copilot CLI reads only the first of a plugin's manifests that it finds."""
    from skilllint.hosts.formats import copilot

    if file.location == kinds.COPILOT_MARKETPLACE:
        return (copilot.MARKETPLACE,)
    in_order = (".plugin/plugin.json", kinds.ROOT_PLUGIN, kinds.COPILOT_PLUGIN)
    first = next((location for location in in_order if tree.exists(f"{file.folder}/{location}")), file.location)
    return (copilot.PLUGIN,) if first == file.location else ()


def _codex_manifest_format(file: Classification, tree: Tree) -> FileFormat:
    from skilllint.hosts.formats import codex

    if file.location == kinds.CODEX_MARKETPLACE:
        return codex.MARKETPLACE
    return codex.OVERLAY if is_agent_plugin(tree, file.folder) else codex.PLUGIN


def _json_format(fields: Frontmatter, file: Classification) -> FileFormat:
    """Choose the format of a file of Claude Code or Gemini CLI."""
    if file.kind == "hooks" and file.home != "plugin":
        from skilllint.hosts.formats.settings import SETTINGS  # it is large, and most plugins have no such file

        return SETTINGS
    if file.kind == "hooks":
        return hooks.HOOKS_FILE
    if file.location == kinds.LANGUAGE_SERVERS:
        return servers.LANGUAGE_SERVERS
    if file.home == "state":
        return servers.USER_SERVERS
    if file.kind == "servers" and file.home != "plugin":
        return servers.PROJECT_SERVERS
    if file.kind == "servers":
        return servers.PLUGIN_SERVERS if fields.get("mcpServers") else servers.BARE_SERVERS
    if file.location == kinds.CLAUDE_MARKETPLACE:
        from skilllint.hosts.formats.marketplace import marketplace

        owner = fields.get("owner")
        is_anthropics = bool(owner and "anthropic" in fields.raw(owner.span).lower())
        return marketplace(bool(plugin_root(fields)), is_anthropics)
    return _MANIFEST_FORMATS[file.location]
